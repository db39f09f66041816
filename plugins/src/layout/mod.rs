//! The one interpreter. An event's schema is compiled to flat steps once, and the steps are run for each payload.
//!
//! No payload can make it loop or allocate without bound: every count is held against the bytes that are left, and
//! against fixed limits.

mod address;
mod alternatives;
mod compile;
mod context_switch;
pub(crate) mod json;
mod names;
mod read;
mod scope;
mod show;
mod step;

use std::ops::Range;
use std::sync::Arc;

use etlq_core::{Arena, Binding, Decoded, Event, PayloadParts, Shape, Value};

pub(crate) use alternatives::{FirstExactFit, or_else};
pub(crate) use compile::Context;
use read::Reader;
use step::{Op, Show, Slot, Step};

use crate::message::Template;
use crate::model::narrowed;

/// An event's schema, compiled for one pointer size. Threads share it.
pub(crate) struct Layout {
    /// At least one.
    variants: Vec<Program>,
    /// How many numbers must be remembered, because later fields depend on them.
    slots: usize,
    /// A payload has no schema unless it fits exactly, or as far as a field of unknown size.
    pub(crate) needs_exact_fit: bool,
}

struct Program {
    shape: Arc<Shape>,
    steps: Box<[Step]>,
    message: Option<Template>,
    /// The fields that the message shows in another way than `data` does.
    message_forms: Box<[MessageForm]>,
    /// The one size of payload that it fits, if all its fields have a fixed size.
    size: Option<usize>,
    /// The steps from here on are texts that the payload may leave out.
    first_omissible: usize,
    /// So many steps at the start are not optional.
    required_steps: usize,
}

/// Where the reading of a payload ended.
#[derive(Clone, Copy, PartialEq, Eq)]
enum End {
    Ordinary,
    /// Before texts that were left out.
    OmittedTexts,
    /// At a field of unknown size.
    Unknown,
}

struct MessageForm {
    /// Among the values.
    index: usize,
    slot: u16,
    /// In bytes.
    width: u8,
    signed: bool,
    show: Show,
}

/// The bytes of one top-level field.
pub(crate) struct Span<'a> {
    pub(crate) bytes: Range<usize>,
    /// `None` for a hidden field.
    pub(crate) field: Option<(&'a str, Value<'a>)>,
}

impl Layout {
    pub(crate) fn bind(self: Arc<Self>) -> Box<dyn Binding> {
        match self.needs_exact_fit {
            true => Box::new(WhereItFits(Interpreter::new(self))),
            false => self.bind_to_any_payload(),
        }
    }

    /// Reads as much of each payload as it can, also if the layout needs an exact fit.
    pub(crate) fn bind_to_any_payload(self: Arc<Self>) -> Box<dyn Binding> {
        Box::new(Interpreter::new(self))
    }

    /// True if the payload lacks room for the first field of every variant.
    pub(crate) fn is_too_long_for(&self, event: &Event<'_>) -> bool {
        // Only short payloads are told apart by their kind.
        let lacks_room = |first: &Step| {
            !first.optional
                && event.payload().len() < first.op.least_size().min(Event::SHORT_PAYLOAD)
        };
        self.variants.iter().all(|program| program.steps.first().is_some_and(lacks_room))
    }

    pub(crate) fn has_no_fields(&self) -> bool {
        self.variants.iter().all(|program| program.steps.is_empty())
    }

    /// The first variant that fits the payload exactly, or else the first.
    #[inline(always)]
    fn variant_for(&self, event: &Event<'_>, slots: &mut [Slot], arena: &Arena) -> &Program {
        if let [only] = self.variants.as_slice() {
            only
        } else {
            self.fitting_variant(event, slots, arena)
        }
    }

    #[inline(never)]
    fn fitting_variant(&self, event: &Event<'_>, slots: &mut [Slot], arena: &Arena) -> &Program {
        let mut with_omissions = None;
        for program in &self.variants {
            match program.exact_end(event, slots, arena) {
                Some(End::OmittedTexts) => with_omissions = with_omissions.or(Some(program)),
                Some(_) => return program,
                None => {}
            }
        }
        with_omissions.unwrap_or(&self.variants[0])
    }

    /// Where each field that fits lies in the payload, and the name of the first that does not.
    pub(crate) fn spans<'a>(
        &'a self,
        event: &Event<'a>,
        arena: &'a Arena,
    ) -> (Vec<Span<'a>>, Option<&'a str>) {
        let mut slots = vec![None; self.slots];
        let program = self.variant_for(event, &mut slots, arena);
        let mut reader = Reader::new(event, &mut slots, arena);
        let position = |reader: &Reader<'_, '_>| event.payload().len() - reader.rest.len();
        let mut names = program.shape.fields.iter().map(String::as_str);
        let mut spans = Vec::new();
        for step in program.steps.iter() {
            let start = position(&reader);
            let name = if step.hidden { None } else { names.next() };
            let mut value = Value::Null;
            if reader.field(step, true, &mut value).is_none() {
                let is_omitted = spans.len() >= program.first_omissible && reader.rest.is_empty();
                return (spans, name.filter(|_| !step.optional && !is_omitted));
            }
            spans.push(Span { bytes: start..position(&reader), field: name.zip(Some(value)) });
        }
        (spans, None)
    }
}

impl Program {
    /// `None` unless the payload fits exactly.
    fn exact_end(&self, event: &Event<'_>, slots: &mut [Slot], arena: &Arena) -> Option<End> {
        if let Some(size) = self.size {
            return (size == event.payload().len()).then_some(End::Ordinary);
        }
        let (decoded, end) = self.run(event, PayloadParts::END, slots, arena);
        decoded.fits_exactly().then_some(end)
    }

    #[inline(always)]
    fn run<'a>(
        &'a self,
        event: &Event<'a>,
        wanted: PayloadParts,
        slots: &mut [Slot],
        arena: &'a Arena,
    ) -> (Decoded<'a>, End) {
        let template = self.message.as_ref().filter(|_| wanted.includes(PayloadParts::MESSAGE));
        let wants_all = template.is_some() || wanted.includes(PayloadParts::FIELDS);
        // A hidden field uses the place of the next one.
        let values = arena.filled(self.steps.len());
        let mut reader = Reader::new(event, slots, arena);
        let (mut filled, mut complete, mut end) = (0, true, End::Ordinary);
        let mut done = 0;
        if wants_all {
            (done, filled) = reader.required_fields(&self.steps[..self.required_steps], values);
        }
        if done < self.steps.len() {
            let wanted = if wants_all { PayloadParts::ALL } else { wanted };
            (complete, end) = self.run_from(done, wanted, &mut reader, values, &mut filled);
        }
        let (values, mut rest) = (&values[..filled], reader.rest);
        if rest == [0] && self.ends_in_narrow_nul(event) && complete {
            (rest, end) = (&[], End::OmittedTexts);
        }
        let end = if reader.has_met_unknown { End::Unknown } else { end };
        let message = match template {
            Some(template) if self.message_forms.is_empty() => {
                template.render(event, values, arena)
            }
            Some(template) => template.render(event, self.inserts(values, slots, arena), arena),
            None => None,
        };
        (Decoded { shape: &self.shape, values, message, rest, complete }, end)
    }

    /// Runs the steps from `first` on, as far as they are `wanted`. Says whether the payload had all that it must.
    #[inline(never)]
    fn run_from<'a>(
        &'a self,
        first: usize,
        wanted: PayloadParts,
        reader: &mut Reader<'a, '_>,
        values: &mut [Value<'a>],
        filled: &mut usize,
    ) -> (bool, End) {
        let mut end = End::Ordinary;
        for (step, index) in self.steps[first..].iter().zip(first..) {
            if !wanted.needs_field(*filled) {
                break;
            }
            let keep = !step.hidden && wanted.includes(PayloadParts::field(*filled));
            let before = reader.rest;
            if reader.field(step, keep, &mut values[*filled]).is_none() {
                reader.rest = before;
                // One NUL byte is what some writers make of an empty wide text.
                if index < self.first_omissible || step.optional || !matches!(before, [] | [0]) {
                    let are_optional = || self.steps[index..].iter().all(|step| step.optional);
                    return (step.optional && (before.is_empty() || are_optional()), end);
                }
                (reader.rest, values[*filled], end) = (&[], Value::Text(""), End::OmittedTexts);
            }
            *filled += usize::from(!step.hidden);
        }
        (true, end)
    }

    /// A text without a length fits any bytes, so the fit alone does not show that they are one. False if a text is one
    /// control character, as a small number reads, or if the last has no NUL and is not plain ASCII.
    fn reads_real_texts(&self, event: &Event<'_>, values: &[Value<'_>]) -> bool {
        let is_control = |byte: &u8| byte.is_ascii_control() && !byte.is_ascii_whitespace();
        let shown = self.steps.iter().filter(|step| !step.hidden).zip(values);
        let mut texts =
            shown.filter(|(step, _)| step.is_ended_by_nul()).filter_map(|(_, it)| it.as_str());
        let last = self.steps.last().filter(|step| step.is_ended_by_nul());
        let nul: &[u8] =
            if last.is_some_and(|step| matches!(step.op, Op::WideText)) { &[0; 2] } else { &[0] };
        let is_cut = last.is_some() && !event.payload().ends_with(nul);
        let is_plain = |text: &str| text.bytes().all(|byte| byte.is_ascii() && !is_control(&byte));
        (!is_cut || texts.clone().last().is_none_or(is_plain))
            && !texts.any(|text| matches!(text.as_bytes(), [only] if is_control(only)))
    }

    /// True if the last field is a wide text, and the payload's last byte stands where its NUL should.
    #[cold]
    fn ends_in_narrow_nul(&self, event: &Event<'_>) -> bool {
        let last = self.steps[self.first_omissible..].last();
        last.is_some_and(|step| matches!(step.op, Op::WideText))
            && !event.payload().ends_with(&[0; 3])
    }

    /// The values as the message shows them.
    #[inline(never)]
    fn inserts<'a>(
        &'a self,
        values: &[Value<'a>],
        slots: &[Slot],
        arena: &'a Arena,
    ) -> &'a [Value<'a>] {
        let inserts = arena.filled(values.len());
        inserts.copy_from_slice(values);
        for MessageForm { index, slot, width, signed, show } in &self.message_forms {
            if let (Some(insert), Some(number)) =
                (inserts.get_mut(*index), slots[usize::from(*slot)])
            {
                let signed = signed.then_some(number.cast_signed());
                show.write(narrowed(number, *width), signed, arena, insert);
            }
        }
        inserts
    }
}

/// Runs a layout on one thread.
struct Interpreter {
    layout: Arc<Layout>,
    slots: Box<[Slot]>,
}

impl Interpreter {
    fn new(layout: Arc<Layout>) -> Self {
        Self { slots: vec![None; layout.slots].into(), layout }
    }
}

impl Binding for Interpreter {
    fn shape(&self) -> Option<&Arc<Shape>> {
        match self.layout.variants.as_slice() {
            [only] => Some(&only.shape),
            _ => None,
        }
    }

    fn decode<'a>(
        &'a mut self,
        event: &Event<'a>,
        wanted: PayloadParts,
        arena: &'a Arena,
    ) -> Option<Decoded<'a>> {
        let program = self.layout.variant_for(event, &mut self.slots, arena);
        Some(program.run(event, wanted, &mut self.slots, arena).0)
    }

    fn locate(&mut self, event: &Event<'_>, index: usize) -> Option<Range<usize>> {
        let arena = Arena::default();
        let mut shown =
            self.layout.spans(event, &arena).0.into_iter().filter(|it| it.field.is_some());
        Some(shown.nth(index)?.bytes)
    }
}

/// Runs a layout that needs an exact fit.
struct WhereItFits(Interpreter);

impl Binding for WhereItFits {
    fn shape(&self) -> Option<&Arc<Shape>> {
        None
    }

    fn decode<'a>(
        &'a mut self,
        event: &Event<'a>,
        wanted: PayloadParts,
        arena: &'a Arena,
    ) -> Option<Decoded<'a>> {
        let Interpreter { layout, slots } = &mut self.0;
        let program = layout.variant_for(event, slots, arena);
        let (decoded, end) =
            program.run(event, wanted | PayloadParts::FIELDS | PayloadParts::END, slots, arena);
        let fits = decoded.fits_exactly() || end == End::Unknown;
        (fits && program.reads_real_texts(event, decoded.values)).then_some(decoded)
    }

    fn locate(&mut self, event: &Event<'_>, index: usize) -> Option<Range<usize>> {
        self.0.locate(event, index)
    }
}
