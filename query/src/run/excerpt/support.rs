//! Adds to an excerpt the records that its matches cite, and those that describe them all.

use std::collections::HashSet;

use etlq_core::scan::{Scan, Selection, Visitor};
use etlq_core::spill::{Extent, Pile, SlicePool, Storage, Table, TableCursor};
use etlq_core::{
    Arena, Binding, Cancelled, Decoder, Event, HeaderKind, KindCache, PayloadParts, RecordPlace,
    Uuid,
};

use crate::joins::{Evidence, ImageLoad};

/// Gives the provider whose events those of a kind are needed for.
type Serves = fn(&Event<'_>) -> Option<Uuid>;

/// `cited` is for an [`Evidence`].
pub(super) fn add(
    matches: Selection,
    cited: Table<(RecordPlace, bool)>,
    (decoder, serves): (&dyn Decoder, Serves),
    scan: &Scan<'_>,
    storage: &Storage,
) -> Result<Selection, Cancelled> {
    let (added, changed, images) = (Pile::new(storage), Pile::new(storage), Pile::new(storage));
    let payloads = SlicePool::new(storage, scan.most_threads());
    let citing = || CitedRecords {
        matches: matches.records().cursor(),
        evidence: Evidence(cited.cursor()),
        decoder,
        kinds: KindCache::default(),
        arena: Arena::default(),
        contents: Contents::default(),
        added: added.clone(),
        changed: changed.clone(),
        payloads: payloads.clone(),
        images: images.clone(),
    };
    let contents =
        scan.walk(citing)?.summaries.into_iter().reduce(Contents::merge).unwrap_or_default();
    drop(cited);
    if contents.has_any {
        let images = images.into_set();
        scan.walk(|| DescribingRecords {
            added: added.clone(),
            contents: &contents,
            images: images.cursor(),
            decoder,
            serves,
            kinds: KindCache::default(),
        })?;
    }
    let all = Selection::new(&mut matches.records().iter().chain(added.finish().iter()), storage);
    Ok(all.with_payloads(changed.into_set(), payloads.finish()))
}

/// What is in the excerpt so far.
#[derive(Default)]
struct Contents {
    has_any: bool,
    has_wpp: bool,
    providers: HashSet<Uuid>,
}

impl Contents {
    fn merge(mut self, other: Self) -> Self {
        self.providers.extend(other.providers);
        Self {
            has_any: self.has_any || other.has_any,
            has_wpp: self.has_wpp || other.has_wpp,
            ..self
        }
    }
}

struct CitedRecords<'a> {
    matches: TableCursor<'a, RecordPlace>,
    evidence: Evidence<'a>,
    decoder: &'a dyn Decoder,
    kinds: KindCache<Option<Box<dyn Binding>>>,
    arena: Arena,
    contents: Contents,
    added: Pile<RecordPlace>,
    /// Those of the added records that are kept with another payload.
    changed: Pile<(RecordPlace, Extent)>,
    payloads: SlicePool<u8>,
    images: Pile<ImageLoad>,
}

impl Visitor for CitedRecords<'_> {
    type Summary = Contents;

    fn visit(&mut self, event: &Event<'_>) {
        let (place, contents) = (event.place(), &mut self.contents);
        let is_match = self.matches.contains(&place);
        if !is_match && !self.evidence.contains(place) {
            return;
        }
        self.arena.reset();
        let binding = self.kinds.get(event, |event| {
            contents.has_any = true;
            contents.has_wpp |= event.kind() == HeaderKind::Message;
            contents.providers.extend(event.provider_guid());
            self.decoder.bind(event)
        });
        let Some(binding) = binding else {
            return self.added.extend((!is_match).then_some(place));
        };
        let wanted = binding.shape().map_or(PayloadParts::FIELDS, |shape| shape.role_fields());
        let decoded = binding.decode(event, wanted, &self.arena);
        self.images.extend(decoded.and_then(|decoded| ImageLoad::of(event, &decoded)));
        if is_match {
            return;
        }
        let needless = decoded.and_then(|decoded| {
            let index = self.evidence.needless_field(place, decoded.shape)?;
            Some((index, decoded.shape.types.get(index)?.clone()))
        });
        if let Some((index, type_name)) = needless {
            let payload = emptied(event, &mut **binding, index, &type_name);
            // A record from which it cannot be taken out is left out.
            let Some(payload) = payload.and_then(|it| self.payloads.add(&it)) else { return };
            self.changed.push((place, payload));
        }
        self.added.push(place);
    }

    fn finish(self) -> Contents {
        self.contents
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
enum WhenNeeded {
    Always,
    /// If the provider that they describe occurs.
    AsSchema,
    WithProvider(Uuid),
    WithImage,
    Never,
}

struct DescribingRecords<'a> {
    added: Pile<RecordPlace>,
    contents: &'a Contents,
    images: TableCursor<'a, ImageLoad>,
    decoder: &'a dyn Decoder,
    serves: Serves,
    kinds: KindCache<WhenNeeded>,
}

impl Visitor for DescribingRecords<'_> {
    type Summary = ();

    fn visit(&mut self, event: &Event<'_>) {
        let (decoder, contents) = (self.decoder, self.contents);
        let need = *self.kinds.get(event, |event| match (event.hook(), (self.serves)(event)) {
            _ if decoder.carries_schemas(event) => WhenNeeded::AsSchema,
            // The header's group describes the session.
            (Some(hook), _) if hook.0 >> 8 == 0 => WhenNeeded::Always,
            (_, Some(provider)) => WhenNeeded::WithProvider(provider),
            _ if ImageLoad::identified_by(event).is_some() => WhenNeeded::WithImage,
            _ => WhenNeeded::Never,
        });
        let is_needed = match need {
            WhenNeeded::Always => true,
            WhenNeeded::AsSchema => decoder
                .described_provider(event)
                .map_or(contents.has_wpp, |it| contents.providers.contains(&it)),
            WhenNeeded::WithProvider(provider) => contents.providers.contains(&provider),
            WhenNeeded::WithImage => {
                ImageLoad::identified_by(event).is_some_and(|it| self.images.contains(&it))
            }
            WhenNeeded::Never => false,
        };
        if is_needed {
            self.added.push(event.place());
        }
    }

    fn finish(self) {}
}
