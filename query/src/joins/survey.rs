//! The pass before a query: it indexes the buffers by time, takes a census, and gathers the schemas and facts that the query needs.

use std::sync::Arc;

use etlq_core::scan::{Index, Order, Scan, Visitor, Walk};
use etlq_core::{Arena, Binding, Damage, Decoder, Event, KindCache, Time, Trace, Wanted};

use super::facts::{self, Facts, Interner};
use super::{Joins, Machine};
use crate::expr::Needs;
use crate::run::census::{self, Census};

/// What a survey has found.
pub(crate) struct Survey {
    pub(crate) index: Index,
    pub(crate) damage: Vec<Damage>,
    /// The decoder with the schemas that the traces carry, if they carry any.
    pub(crate) informed: Option<Box<dyn Decoder>>,
    pub(crate) joins: Joins,
    /// `None` if none was asked for, or there were too many kinds.
    pub(crate) census: Option<Census>,
}

pub(crate) fn survey(
    scan: &Scan<'_>,
    traces: &[Trace],
    decoder: &dyn Decoder,
    needs: Needs,
    takes_census: bool,
) -> Survey {
    let gather = |decoder| {
        let Walk { summaries, index, damage, .. } =
            scan.walk(|| Surveyor::new(decoder, needs, Census::new(takes_census)));
        (summaries.into_iter().reduce(Found::merge).unwrap_or_default(), index, damage)
    };
    let (mut found, index, damage) = gather(decoder);

    let unpacked = found
        .carriers
        .iter()
        .map(|(header, payload)| Some(Event::unpack(header, traces)?.with_payload(payload)));
    let mut carriers: Vec<_> = unpacked.flatten().collect();
    carriers.sort_by_key(|event| (event.trace_index(), Order::of(event)));
    let informed = if carriers.is_empty() { None } else { decoder.informed_by(&carriers) };
    // Facts that were read by a guessed layout are read again, in case the trace carries the right one.
    if let Some(informed) = informed.as_deref().filter(|_| found.has_guessed) {
        found = gather(informed).0;
    }
    let joins = found.facts.into_joins(scan, machines(traces, &index));
    Survey {
        index,
        damage,
        informed,
        joins,
        census: Some(found.census).filter(Census::is_complete),
    }
}

/// Groups the traces that were taken together, such as a kernel trace and its user-mode companion.
fn machines(traces: &[Trace], index: &Index) -> Vec<Machine> {
    /// The boot time is worked out from the present one, so it wanders as the clock is adjusted.
    const SAME_BOOT: i64 = Time::UNITS_PER_SECOND;
    /// A rundown is often written to a file of its own, just after the trace.
    const LONGEST_GAP: i64 = 60 * Time::UNITS_PER_SECOND;
    let describe = |trace: usize| {
        let (header, (first, last)) = (traces[trace].header()?, index.times(trace)?);
        Some((header.build, header.boot_time?.filetime(), first.filetime(), last.filetime(), trace))
    };
    let mut described: Vec<_> = (0..traces.len()).filter_map(describe).collect();
    described.sort_unstable();
    let mut machines: Vec<_> = (0..traces.len() as Machine).collect();
    for one_boot in
        described.chunk_by_mut(|one, other| one.0 == other.0 && other.1 - one.1 <= SAME_BOOT)
    {
        one_boot.sort_unstable_by_key(|&(_, _, first, _, trace)| (first, trace));
        let (mut machine, mut until) = (0, i64::MIN);
        for &(_, _, first, last, trace) in &*one_boot {
            if first > until {
                machine = trace as Machine;
            }
            (machines[trace], until) = (machine, until.max(last + LONGEST_GAP));
        }
    }
    machines
}

#[derive(Default)]
struct Found {
    /// Events that describe others, packed without their payloads: every process sends the same manifests.
    carriers: Vec<(Vec<u8>, Arc<[u8]>)>,
    payloads: Interner<[u8]>,
    facts: Facts,
    has_guessed: bool,
    census: Census,
}

impl Found {
    fn merge(mut self, mut other: Self) -> Self {
        self.carriers.append(&mut other.carriers);
        Self {
            facts: self.facts.merge(other.facts),
            has_guessed: self.has_guessed || other.has_guessed,
            census: self.census.merge(other.census),
            ..self
        }
    }
}

/// Why the survey looks at a kind of event.
enum Interest {
    Schemas,
    Facts(Box<dyn Binding>, Wanted),
}

struct Surveyor<'a> {
    decoder: &'a dyn Decoder,
    needs: Needs,
    kinds: KindCache<(census::Number, Option<Box<Interest>>)>,
    arena: Arena,
    found: Found,
}

impl<'a> Surveyor<'a> {
    fn new(decoder: &'a dyn Decoder, needs: Needs, census: Census) -> Self {
        Self {
            decoder,
            needs,
            kinds: KindCache::default(),
            arena: Arena::default(),
            found: Found { census, ..Found::default() },
        }
    }
}

#[cold]
fn interest(event: &Event<'_>, decoder: &dyn Decoder, needs: Needs) -> Option<Box<Interest>> {
    if needs.includes(Needs::SCHEMAS) && decoder.carries_schemas(event) {
        return Some(Box::new(Interest::Schemas));
    }
    let binding = needs.has_joins().then(|| decoder.bind(event))??;
    let wanted =
        binding.shape().map_or(Some(Wanted::FIELDS), |shape| facts::wanted(shape, needs))?;
    Some(Box::new(Interest::Facts(binding, wanted | Wanted::END)))
}

impl Interest {
    #[inline(never)]
    fn note(&mut self, event: Event<'_>, needs: Needs, arena: &mut Arena, found: &mut Found) {
        match self {
            Self::Schemas => {
                let mut header = Vec::new();
                event.with_payload(&[]).pack(&mut header);
                found.carriers.push((header, found.payloads.get(event.payload())));
            }
            Self::Facts(binding, wanted) => {
                arena.reset();
                let decoded = binding.decode(&event, *wanted, arena);
                let Some(decoded) =
                    decoded.filter(|decoded| facts::wanted(decoded.shape, needs).is_some())
                else {
                    return;
                };
                let fits = decoded.complete
                    && decoded.rest.is_empty()
                    && decoded.shape.borrowed_version.is_none();
                // Traces carry schemas only for events that have an id.
                found.has_guessed |= !fits && event.id().is_some();
                found.facts.add(&event, &decoded);
            }
        }
    }
}

impl Visitor for Surveyor<'_> {
    type Summary = Found;

    #[inline(always)]
    fn visit(&mut self, event: &Event<'_>) {
        let (decoder, needs, census) = (self.decoder, self.needs, &mut self.found.census);
        let (number, interest) =
            self.kinds.get(event, |event| (census.enter(event), interest(event, decoder, needs)));
        census.count(*number, event);
        if let Some(interest) = interest {
            interest.note(*event, needs, &mut self.arena, &mut self.found);
        }
    }

    fn finish(self) -> Found {
        self.found
    }
}
