//! Turns an event's schema into steps.

use std::sync::Arc;

use etlq_core::{Shape, Time, Unit};
use etlq_schemas::Codes;
use indexmap::IndexMap;

use super::names::Names;
use super::scope::{Earlier, Scope};
use super::step::{
    Address, Bits, Compared, Conditional, Integer, List, Op, Part, Show, Size, Step, Struct, Test,
    Text, Units,
};
use super::{Layout, MessageForm, Program};
use crate::message::Template;
use crate::model::{
    Alignment, Constant, Count, Encoding, EventSchema, Field, Format, Length, MOST_DEPTH,
    MOST_FIELDS, Maps,
};
use crate::yaml::type_label;

/// What a layout depends on besides its schema.
#[derive(Clone, Copy)]
pub(crate) struct Context<'a> {
    pub(crate) maps: &'a Maps,
    pub(crate) pointer_size: usize,
    pub(crate) borrowed_version: Option<u16>,
    pub(crate) origin: &'a str,
}

impl Layout {
    /// Compiles all that can be. A field that cannot be read ends the decoding there, and a message that cannot be
    /// filled in is left out; `flaws` says why.
    pub(crate) fn compile(
        schema: &EventSchema,
        context: Context<'_>,
        flaws: &mut Vec<String>,
    ) -> Self {
        let mut compiler = Compiler {
            context,
            flaws,
            scope: Scope::default(),
            names: IndexMap::new(),
            slots: 0,
            fields_left: 0,
        };
        let mut variants: Vec<_> =
            schema.variants.iter().map(|fields| compiler.program(schema, fields)).collect();
        if variants.is_empty() {
            variants.push(compiler.program(schema, &[]));
        }
        Self { variants, slots: compiler.slots, needs_exact_fit: false }
    }
}

struct Compiler<'a> {
    context: Context<'a>,
    flaws: &'a mut Vec<String>,
    scope: Scope<'a>,
    /// By the map's name and the integer's width.
    names: IndexMap<(&'a str, u8), Arc<Names>>,
    slots: usize,
    fields_left: usize,
}

impl<'a> Compiler<'a> {
    fn program(&mut self, schema: &EventSchema, fields: &'a [Field]) -> Program {
        self.fields_left = MOST_FIELDS;
        let Struct { names, steps } = self.members(fields, 0);
        let shown: Vec<_> = fields.iter().filter(|field| !field.hidden).take(names.len()).collect();
        let message = schema.message.as_ref().and_then(|text| {
            let flaw = |why| self.flaws.push(format!("its message is left out: {why}"));
            Template::compile(text, &names).map_err(flaw).ok()
        });
        let Context { maps, pointer_size, borrowed_version, .. } = self.context;
        let message = message
            .or_else(|| Template::of_only_text(&shown))
            .map(|template| template.fitted_to(&shown, maps, pointer_size));
        let place = |name: &String| names.iter().position(|field| field == name);
        let described = |field: &&Field| Some((field.name.clone(), field.description.clone()?));
        let shape = Shape {
            name: schema.display_name(),
            description: schema.description.clone(),
            field_descriptions: shown.iter().filter_map(described).collect(),
            types: shown.into_iter().map(type_label).collect(),
            units: units(fields, 0),
            has_message: message.is_some(),
            roles: schema
                .roles
                .iter()
                .filter_map(|(role, name)| Some((*role, place(name)?)))
                .collect(),
            effect: schema.effect,
            meaning: schema.meaning.clone(),
            borrowed_version,
            origin: self.context.origin.to_owned(),
            fields: names,
            is_guess: false,
        };
        let size = steps.iter().map(|step| step.op.stride().filter(|_| !step.optional)).sum();
        let message_forms = self.message_forms(&fields[..steps.len()]);
        // A layout of another version has to prove itself by every field.
        let may_omit = schema.may_omit_last_texts && borrowed_version.is_none();
        let last_texts = steps.iter().rev().take_while(|step| may_omit && step.is_ended_by_nul());
        let first_omissible = steps.len() - last_texts.count();
        let required_steps = steps.iter().take_while(|step| !step.optional).count();
        let shape = Arc::new(shape);
        Program { shape, steps, message, message_forms, size, first_omissible, required_steps }
    }

    fn message_forms(&mut self, fields: &'a [Field]) -> Box<[MessageForm]> {
        let shown = (0..).zip(fields).filter(|(_, field)| !field.hidden).enumerate();
        let forms = shown.filter_map(|(index, (slot, field))| {
            let format = field.message_format.as_ref().filter(|_| field.can_count())?;
            let (width, signed) = field.encoding.integer(self.context.pointer_size)?;
            let show = self.show(&field.encoding, format, width);
            Some(MessageForm { index, slot, width, signed, show })
        });
        forms.collect()
    }

    fn members(&mut self, fields: &'a [Field], depth: usize) -> Struct {
        let outer = self.scope.len();
        let (mut names, mut ops) = (Vec::new(), Vec::new());
        for field in fields {
            let is_past_limit = self.fields_left == 0;
            self.fields_left = self.fields_left.saturating_sub(1);
            let op = if is_past_limit {
                Err(format!("there are more than {MOST_FIELDS} fields"))
            } else {
                self.test(field).and_then(|test| Ok((self.op(field, depth)?, test)))
            };
            ops.push(op.unwrap_or_else(|why| {
                self.flaws.push(format!("decoding stops at `{}`: {why}", field.name));
                (Op::Unknown, None)
            }));
            names.extend((!field.hidden).then(|| field.name.clone()));
            self.scope.push(field, field.message_format.is_some() && field.can_count());
            if is_past_limit {
                break;
            }
        }
        let earlier = (outer..).zip(self.scope.close(outer)).zip(ops);
        let steps = earlier.map(|((slot, earlier), (op, test))| self.step(earlier, slot, op, test));
        Struct { names, steps: steps.collect() }
    }

    fn test(&mut self, field: &Field) -> Result<Option<(u16, Test)>, String> {
        let Context { maps, pointer_size, .. } = self.context;
        field.when.as_ref().map(|when| self.scope.test(when, maps, pointer_size)).transpose()
    }

    /// Wraps a field's `op` in what remembers it, aligns it and leaves it out.
    fn step(
        &mut self,
        earlier: Earlier<'a>,
        slot: usize,
        op: Op,
        test: Option<(u16, Test)>,
    ) -> Step {
        let Earlier { field, is_referred_to, choices } = earlier;
        if is_referred_to {
            self.slots = self.slots.max(slot + 1);
        }
        let slot = u16::try_from(slot).ok().filter(|_| is_referred_to);
        let mut op = match (slot, op) {
            (None, op) | (_, op @ Op::Unknown) => op,
            (_, Op::Part(part)) => Op::Part(Box::new(Part { slot, ..*part })),
            (Some(own), op) => match self.integer(field) {
                Some(integer) => Op::Integer(Integer { slot, ..integer }),
                None => Op::Compared(Box::new(Compared { op, choices: choices.into(), slot: own })),
            },
        };
        if let Some(alignment) = field.align {
            let bytes = match alignment {
                Alignment::Bytes(bytes) => bytes.max(1).into(),
                Alignment::Pointer => self.context.pointer_size,
            };
            op = Op::Aligned(bytes, Box::new(op));
        }
        if field.peeks {
            op = Op::Peek(slot, Box::new(op));
        }
        if let Some((tested, test)) = test {
            op = Op::Conditional(Box::new(Conditional { tested, test, slot, op }));
        }
        Step { op, optional: field.optional, hidden: field.hidden }
    }

    fn op(&mut self, field: &'a Field, depth: usize) -> Result<Op, String> {
        let count = match &field.count {
            None => None,
            Some(Count::Fixed(count)) => Some(Units::Fixed(*count)),
            Some(Count::Field(name)) => Some(Units::Slot(self.scope.integer(name)?)),
            Some(Count::U16Prefix) => Some(Units::U16Prefix),
            Some(Count::Rest) => Some(Units::Rest),
        };
        if matches!(field.encoding, Encoding::WideChar | Encoding::AnsiChar) {
            let wide = field.encoding == Encoding::WideChar;
            let units = count.unwrap_or(Units::Fixed(1));
            let unit = if wide && !matches!(units, Units::Rest) { 2 } else { 1 };
            return Ok(text(field, wide, Some(Size { units, minus: 0, unit })));
        }
        let wide = field.encoding == Encoding::WideTexts;
        let bound = field.bound.as_ref().map(|length| self.size(length, wide)).transpose()?;
        let mut element = self.single(field, depth)?;
        if let Some(size) = bound {
            element = Op::Bounded(size, Box::new(element));
        }
        Ok(match count {
            None => element,
            Some(count) => Op::List(Box::new(List { count, stride: element.stride(), element })),
        })
    }

    /// The step for one value of the field, whatever its count.
    fn single(&mut self, field: &'a Field, depth: usize) -> Result<Op, String> {
        if let Some(integer) = self.integer(field) {
            return Ok(match (&integer.show, integer.width, integer.signed) {
                _ if integer.big_endian => Op::Integer(integer),
                (Show::Decimal, 1, false) => Op::U8,
                (Show::Decimal, 2, false) => Op::U16,
                (Show::Decimal, 4, false) => Op::U32,
                (Show::Decimal, 8, false) => Op::U64,
                (Show::Hex, 4, _) => Op::Hex32,
                (Show::Hex, 8, _) => Op::Hex64,
                _ => Op::Integer(integer),
            });
        }
        Ok(match &field.encoding {
            Encoding::F32 => Op::F32,
            Encoding::F64 => Op::F64,
            Encoding::Guid => Op::Guid,
            Encoding::SystemTime => Op::SystemTime,
            Encoding::Sid => Op::Sid,
            Encoding::WbemSid => Op::WbemSid(2 * self.context.pointer_size),
            Encoding::WideText(None) if !matches!(field.format, Format::OneLine | Format::Json) => {
                Op::WideText
            }
            Encoding::WideText(length) | Encoding::AnsiText(length) => {
                let wide = matches!(field.encoding, Encoding::WideText(_));
                let size = length.as_ref().map(|length| self.size(length, wide)).transpose()?;
                text(field, wide, size)
            }
            Encoding::WideTexts => Op::Texts(true),
            Encoding::AnsiTexts => Op::Texts(false),
            Encoding::BitsOf(whole, bits) => {
                let (whole, show) = (self.scope.integer(whole)?, self.show_unsized(field));
                Op::Part(Box::new(Part { whole, bits: *bits, show, slot: None }))
            }
            Encoding::Bytes(length) => Op::Bytes(self.size(length, false)?, address(&field.format)),
            Encoding::Lznt1WideText => Op::Lznt1WideText,
            Encoding::ContextSwitches => Op::ContextSwitches,
            Encoding::Struct(_) if depth == MOST_DEPTH => {
                return Err(format!("structs lie more than {MOST_DEPTH} deep"));
            }
            Encoding::Struct(members) => Op::Struct(Box::new(self.members(members, depth + 1))),
            Encoding::Constant(Constant::Text(text)) => Op::Literal(text.as_str().into()),
            Encoding::Constant(Constant::Number(number)) => {
                Op::Number(*number, self.show_unsized(field))
            }
            _ => Op::Unknown,
        })
    }

    fn integer(&mut self, field: &'a Field) -> Option<Integer> {
        let (width, signed) = field.encoding.integer(self.context.pointer_size)?;
        let (show, big_endian) =
            (self.show(&field.encoding, &field.format, width), field.encoding.is_big_endian());
        let signed =
            signed || field.format == Format::Signed && field.format.suits(&field.encoding);
        Some(Integer { width, signed, big_endian, show, slot: None })
    }

    /// For a number that takes no bytes of its own.
    fn show_unsized(&mut self, field: &'a Field) -> Show {
        self.show(&field.encoding, &field.format, size_of::<u64>() as u8)
    }

    fn show(&mut self, encoding: &Encoding, format: &'a Format, width: u8) -> Show {
        let default = if *encoding == Encoding::Pointer { Show::Hex } else { Show::Decimal };
        match format {
            format if !format.suits(encoding) => default,
            Format::Decimal | Format::Signed => Show::Decimal,
            Format::Hex => Show::Hex,
            Format::Bool => Show::Bool,
            Format::Port => Show::Port,
            Format::Ipv4 => Show::Ipv4,
            Format::FileTime => Show::FileTime,
            Format::UnixSeconds => Show::UnixTime(Time::UNITS_PER_SECOND),
            Format::UnixMilliseconds => Show::UnixTime(Time::UNITS_PER_SECOND / 1000),
            Format::Duration => Show::Duration,
            Format::FourCc => Show::FourCc,
            Format::NtStatus => Show::Code(Codes::NtStatus),
            Format::Win32Error => Show::Code(Codes::Win32Error),
            Format::HResult => Show::Code(Codes::HResult),
            Format::NdisStatus => Show::Code(Codes::NdisStatus),
            Format::NdisOid => Show::Code(Codes::NdisOid),
            Format::Map(name) => self.context.maps.get(name).map_or(default, |map| {
                let names = self.names.entry((name, width));
                Show::Map(names.or_insert_with(|| Arc::new(Names::new(map, width))).clone())
            }),
            Format::Bits(members) => {
                let parts = members.iter().filter_map(|member| match member.encoding {
                    Encoding::BitsOf(_, bits) => {
                        Some((member.name.clone(), (bits, self.show_unsized(member))))
                    }
                    _ => None,
                });
                let (names, parts): (_, Vec<_>) = parts.unzip();
                Show::Bits(Box::new(Bits { names, parts: parts.into() }))
            }
            Format::Plain | Format::Ipv6 | Format::Mac => default,
            Format::SocketAddress | Format::OneLine | Format::Json => default,
        }
    }

    fn size(&mut self, length: &Length, wide: bool) -> Result<Size, String> {
        let character = if wide { 2 } else { 1 };
        let (units, unit) = match length {
            Length::Fixed(count) => (Units::Fixed(*count), character),
            Length::Field(name) => (Units::Slot(self.scope.integer(name)?), character),
            Length::Adjusted { field, is_in_bytes, minus } => {
                let units = Units::Slot(self.scope.integer(field)?);
                return Ok(Size {
                    units,
                    minus: *minus,
                    unit: if *is_in_bytes { 1 } else { character },
                });
            }
            Length::U16Prefix => (Units::U16Prefix, 1),
            Length::U16BigEndianPrefix => (Units::U16BigEndianPrefix, 1),
            Length::U32Prefix => (Units::U32Prefix, 1),
            Length::Rest => (Units::Rest, 1),
        };
        Ok(Size { units, minus: 0, unit })
    }
}

/// Of the fields and their members, by their dotted names.
fn units(fields: &[Field], depth: usize) -> Vec<(String, Unit)> {
    let of_field = |field: &Field| match &field.encoding {
        Encoding::Struct(members) if depth < MOST_DEPTH => {
            let dotted = |(member, unit)| (format!("{}.{member}", field.name), unit);
            units(members, depth + 1).into_iter().map(dotted).collect()
        }
        _ => Vec::from_iter(
            field.unit.filter(|_| field.can_have_unit()).map(|unit| (field.name.clone(), unit)),
        ),
    };
    fields.iter().flat_map(of_field).collect()
}

fn text(field: &Field, wide: bool, size: Option<Size>) -> Op {
    let text = Text { wide, size, one_line: field.format == Format::OneLine };
    if field.format == Format::Json { Op::Json(text) } else { Op::Text(text) }
}

fn address(format: &Format) -> Address {
    match format {
        Format::Ipv4 => Address::Ipv4,
        Format::Ipv6 => Address::Ipv6,
        Format::Mac => Address::Mac,
        Format::SocketAddress => Address::Socket,
        _ => Address::None,
    }
}
