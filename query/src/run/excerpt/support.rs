//! Adds to an excerpt the records that its matches cite, and those that describe them all.

use std::collections::{BTreeSet, HashSet};

use etlq_core::scan::{Excerpt, Scan, Visitor};
use etlq_core::{
    Arena, Binding, Decoder, Event, HeaderKind, KindCache, Place, Role, Subject, Uuid, Wanted,
};

use crate::joins::IMAGE_IDENTITY;

/// A time stamp, a processor and a base address.
type Image = (Option<i64>, u16, u64);

/// The records that the joins have used.
#[derive(Default)]
pub(super) struct Cited {
    pub(super) all: BTreeSet<Place>,
    for_stacks: BTreeSet<Place>,
}

impl Cited {
    pub(super) fn add(&mut self, records: &[Place], is_for_stack: bool) {
        self.all.extend(records);
        self.for_stacks.extend(records.iter().filter(|_| is_for_stack));
    }

    pub(super) fn merge(mut self, mut other: Self) -> Self {
        self.all.append(&mut other.all);
        self.for_stacks.append(&mut other.for_stacks);
        self
    }
}

/// Returns the cited records that are kept with another payload.
pub(super) fn add(
    excerpt: &Excerpt<'_>,
    cited: &Cited,
    decoder: &dyn Decoder,
    scan: &Scan<'_>,
    serves: fn(&Event<'_>) -> Option<Uuid>,
) -> Vec<(Place, Vec<u8>)> {
    let citing = || Citing {
        excerpt,
        cited,
        decoder,
        kinds: KindCache::default(),
        arena: Arena::default(),
        kept: Kept::default(),
    };
    let kept = scan.walk(citing).summaries.into_iter().reduce(Kept::merge).unwrap_or_default();
    if kept.has_any {
        scan.walk(|| Describing {
            excerpt,
            kept: &kept,
            decoder,
            serves,
            kinds: KindCache::default(),
        });
    }
    kept.changed
}

/// What is in the excerpt so far.
#[derive(Default)]
struct Kept {
    has_any: bool,
    has_wpp: bool,
    providers: HashSet<Uuid>,
    images: HashSet<Image>,
    changed: Vec<(Place, Vec<u8>)>,
}

impl Kept {
    fn merge(mut self, other: Self) -> Self {
        self.providers.extend(other.providers);
        self.images.extend(other.images);
        self.changed.extend(other.changed);
        Self {
            has_any: self.has_any || other.has_any,
            has_wpp: self.has_wpp || other.has_wpp,
            ..self
        }
    }
}

struct Citing<'a> {
    excerpt: &'a Excerpt<'a>,
    cited: &'a Cited,
    decoder: &'a dyn Decoder,
    kinds: KindCache<Option<Box<dyn Binding>>>,
    arena: Arena,
    kept: Kept,
}

impl Visitor for Citing<'_> {
    type Summary = Kept;

    fn visit(&mut self, event: &Event<'_>) {
        let (place, kept) = (event.place(), &mut self.kept);
        let is_match = self.excerpt.contains(place);
        if !is_match && !self.cited.all.contains(&place) {
            return;
        }
        kept.has_any = true;
        kept.has_wpp |= event.kind() == HeaderKind::Message;
        kept.providers.extend(event.provider_guid());
        self.arena.reset();
        let Some(binding) = self.kinds.get(event, |event| self.decoder.bind(event)) else {
            return self.excerpt.add(place);
        };
        let wanted = binding.shape().map_or(Wanted::FIELDS, |shape| shape.role_fields());
        let decoded = binding.decode(event, wanted, &self.arena);
        let image =
            decoded.filter(|decoded| matches!(decoded.shape.effect, Some((_, Subject::Image))));
        let base = image.and_then(|image| image.role(Role::Base)?.integer());
        kept.images.extend(base.map(|base| (event.ticks(), event.cpu(), base as u64)));
        let secret = decoded.filter(|_| !is_match).and_then(|decoded| {
            // Such a stack is there only to show whose its thread is.
            let is_other_stack = matches!(decoded.shape.effect, Some((_, Subject::Stack)))
                && !self.cited.for_stacks.contains(&place);
            let roles: &[Role] =
                if is_other_stack { &[Role::Frames, Role::StackKey] } else { &[Role::CommandLine] };
            let index = roles.iter().find_map(|&role| decoded.shape.role(role))?;
            Some((index, decoded.shape.types.get(index)?.clone()))
        });
        match secret {
            None => self.excerpt.add(place),
            // A record from which it cannot be taken out is left out.
            Some((index, type_name)) => kept
                .changed
                .extend(emptied(event, &mut **binding, index, &type_name).map(|it| (place, it))),
        }
    }

    fn finish(self) -> Kept {
        self.kept
    }
}

/// The payload with nothing in the field at `index`.
fn emptied(
    event: &Event<'_>,
    binding: &mut dyn Binding,
    index: usize,
    type_name: &str,
) -> Option<Vec<u8>> {
    let (payload, field) = (event.payload(), binding.locate(event, index)?);
    let zeros = match type_name {
        "wstr" => 2,
        "astr" => 1,
        "ptr" => field.len(),
        // A list that runs to the payload's end needs no count.
        _ if field.end == payload.len() => 0,
        _ => return None,
    };
    Some(
        [payload.get(..field.start)?, &vec![0; zeros.min(field.len())], payload.get(field.end..)?]
            .concat(),
    )
}

/// When the events of a kind are needed.
#[derive(Clone, Copy)]
enum Need {
    Always,
    /// If the provider that they describe occurs.
    AsSchema,
    WithProvider(Uuid),
    WithImage,
    Never,
}

struct Describing<'a> {
    excerpt: &'a Excerpt<'a>,
    kept: &'a Kept,
    decoder: &'a dyn Decoder,
    serves: fn(&Event<'_>) -> Option<Uuid>,
    kinds: KindCache<Need>,
}

impl Visitor for Describing<'_> {
    type Summary = ();

    fn visit(&mut self, event: &Event<'_>) {
        let (decoder, kept) = (self.decoder, self.kept);
        let need = *self.kinds.get(event, |event| match (event.hook(), (self.serves)(event)) {
            _ if decoder.carries_schemas(event) => Need::AsSchema,
            // The header's group describes the session.
            (Some(hook), _) if hook.0 >> 8 == 0 => Need::Always,
            (_, Some(provider)) => Need::WithProvider(provider),
            _ if event.provider_guid() == Some(IMAGE_IDENTITY) => Need::WithImage,
            _ => Need::Never,
        });
        let is_needed = match need {
            Need::Always => true,
            Need::AsSchema => decoder
                .described_provider(event)
                .map_or(kept.has_wpp, |it| kept.providers.contains(&it)),
            Need::WithProvider(provider) => kept.providers.contains(&provider),
            Need::WithImage => {
                let base = event.payload().get(..event.pointer_size()).unwrap_or_default();
                let base = base.iter().rfold(0, |base, &byte| base << 8 | u64::from(byte));
                kept.images.contains(&(event.ticks(), event.cpu(), base))
            }
            Need::Never => false,
        };
        if is_needed {
            self.excerpt.add(event.place());
        }
    }

    fn finish(self) {}
}
