//! The pass before a query: it indexes the buffers by time and by kind of event, and gathers the schemas and facts
//! that the query needs.

use std::sync::Arc;

use etlq_core::scan::{Index, Order, Scan, Visitor};
use etlq_core::spill::Storage;
use etlq_core::{Arena, Binding, Damage, Decoder, Event, KindCache, PayloadParts, Trace};

use super::kind_index::{KindIndex, KindNumber};
use crate::cancel::Cancellation;
use crate::clock_changes::ClockChanges;
use crate::error::RunError;
use crate::joins::{Facts, Interner, Joins, Machines, wanted_for_facts};
use crate::logged_events::LoggedEvents;
use crate::needs::Needs;
use crate::packets::{PacketCopies, may_hold_packets};

/// What a query wants of a survey, besides the index.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Request {
    pub(crate) needs: Needs,
    pub(crate) needs_kinds: bool,
}

/// What surveys have found. A clone shares all that is large.
#[derive(Clone, Default)]
pub(crate) struct Survey {
    pub(crate) index: Arc<Index>,
    pub(crate) damage: Vec<Damage>,
    pub(crate) clock_changes: ClockChanges,
    pub(crate) logged_events: Arc<LoggedEvents>,
    /// `None` if they were not asked for, or there were too many.
    pub(crate) kinds: Option<Arc<KindIndex>>,
    /// The decoder with the schemas that the traces carry, if they carry any.
    pub(crate) decoder: Option<Arc<dyn Decoder>>,
    pub(crate) joins: Joins,
    pub(crate) packet_copies: Arc<PacketCopies>,
    /// The schemas and tables that have been gathered.
    gathered: Needs,
}

impl Survey {
    pub(super) fn covers(&self, needs: Needs) -> bool {
        !needs.surveyed_beyond(self.gathered).has_survey()
    }

    /// Just what a survey for `request` alone would have found.
    pub(super) fn only(&self, request: Request) -> Self {
        Self {
            kinds: self.kinds.clone().filter(|_| request.needs_kinds),
            decoder: self.decoder.clone().filter(|_| request.needs.includes(Needs::SCHEMAS)),
            joins: self.joins.only(request.needs),
            gathered: request.needs,
            ..self.clone()
        }
    }
}

/// Makes surveys of some traces.
#[derive(Clone, Copy)]
pub(crate) struct Surveyor<'a> {
    pub(crate) scan: &'a Scan<'a>,
    pub(crate) traces: &'a [Trace],
    pub(crate) decoder: &'a dyn Decoder,
    pub(crate) cancellation: Cancellation<'a>,
}

impl Surveyor<'_> {
    /// Gathers what `request` needs and an `earlier` survey of the same scan lacks, and gives both together.
    pub(crate) fn survey(
        self,
        request: Request,
        earlier: Option<Survey>,
    ) -> Result<Survey, RunError> {
        let needs = request.needs.surveyed_beyond(Needs::PACKET_COPIES);
        let (survey, has_made_pass) = match earlier {
            Some(earlier) if earlier.covers(needs) => (earlier, false),
            earlier => (self.survey_in_no_order(Request { needs, ..request }, earlier)?, true),
        };
        if survey.covers(request.needs) {
            return Ok(survey);
        }
        // The caller has announced one pass.
        if has_made_pass {
            self.scan.progress().add_total(self.scan.bytes_per_pass());
        }
        self.with_packet_copies(survey)
    }

    /// Copies show only in time order, so they take a pass of their own, over the buffers that hold packets.
    fn with_packet_copies(self, survey: Survey) -> Result<Survey, RunError> {
        let decoder = survey.decoder.as_deref().unwrap_or(self.decoder);
        let scan = survey.kinds.as_ref().map_or_else(
            || self.scan.clone(),
            |kinds| {
                kinds.narrow(self.scan, self.traces, |event, _| !may_hold_packets(event, decoder))
            },
        );
        let packet_copies = PacketCopies::find(&scan, &survey.index, self.traces, decoder)?.into();
        Ok(Survey { packet_copies, gathered: survey.gathered | Needs::PACKET_COPIES, ..survey })
    }

    fn survey_in_no_order(
        self,
        request: Request,
        earlier: Option<Survey>,
    ) -> Result<Survey, RunError> {
        let missing = request
            .needs
            .surveyed_beyond(earlier.as_ref().map_or(Needs::NOTHING, |it| it.gathered));
        let takes_kinds = request.needs_kinds && earlier.is_none();
        let (mut found, mut facts, index, damage) =
            self.gather(self.decoder, missing, takes_kinds)?;
        let mut survey = earlier.unwrap_or_else(|| Survey {
            index: index.into(),
            damage,
            clock_changes: std::mem::take(&mut found.clock_changes),
            kinds: Some(std::mem::take(&mut found.kinds))
                .filter(KindIndex::is_complete)
                .map(Arc::new),
            ..Survey::default()
        });
        if missing.includes(Needs::LOGGED_EVENTS) {
            survey.logged_events = std::mem::take(&mut found.logged_events).into();
        }
        if !found.carriers.is_empty() {
            survey.decoder = self.with_carried_schemas(std::mem::take(&mut found.carriers));
        }
        if missing.has_joins() {
            // Facts that were read by a guessed layout are read again, in case the trace carries the right one.
            if let Some(decoder) = survey.decoder.as_deref().filter(|_| found.has_guessed) {
                drop(facts);
                facts = self.gather(decoder, missing, false)?.1;
            }
            let machines = Machines::new(self.traces, &survey.index);
            let reading = (self.scan, survey.decoder.as_deref().unwrap_or(self.decoder));
            survey.joins =
                survey.joins.with_tables(missing, facts, machines, reading, self.cancellation)?;
        }
        self.cancellation.check()?;
        Ok(Survey { gathered: survey.gathered | missing, ..survey })
    }

    fn gather(
        self,
        decoder: &dyn Decoder,
        needs: Needs,
        takes_kinds: bool,
    ) -> Result<(Found, Facts, Index, Vec<Damage>), RunError> {
        let storage = Storage::new("keep join tables in", self.scan.progress());
        let facts = Facts::new(&storage, self.scan.most_threads());
        let walk = self.scan.walk(|| Gatherer {
            cancellation: self.cancellation,
            decoder,
            needs,
            kinds: KindCache::default(),
            arena: Arena::default(),
            found: Found { kinds: KindIndex::new(takes_kinds), ..Found::default() },
            facts: facts.branch(),
        })?;
        storage.check()?;
        let (found, facts) = (walk.summaries.into_iter().flatten()).fold(
            (None, facts),
            |(found, facts), (more_found, more_facts)| {
                (
                    found.into_iter().chain([more_found]).reduce(Found::merge),
                    facts.merge(more_facts),
                )
            },
        );
        Ok((found.unwrap_or_default(), facts, walk.index, walk.damage))
    }

    fn with_carried_schemas(self, mut carriers: Vec<Carrier>) -> Option<Arc<dyn Decoder>> {
        let header = |packed| Event::unpack(packed, self.traces);
        carriers.sort_by_cached_key(|(packed, _)| {
            Event::unpack(packed, self.traces).map(|event| (event.trace_index(), Order::of(&event)))
        });
        let mut events = (carriers.iter())
            .take_while(|_| !self.cancellation.is_requested())
            .filter_map(|(packed, payload)| Some(header(packed)?.with_payload(payload)));
        self.decoder.with_carried_schemas(&mut events).map(Arc::from)
    }
}

/// An event that describes others. It is packed without its payload, as every process sends the same manifests.
type Carrier = (Vec<u8>, Arc<[u8]>);

#[derive(Default)]
struct Found {
    carriers: Vec<Carrier>,
    payloads: Interner<[u8]>,
    has_guessed: bool,
    logged_events: LoggedEvents,
    clock_changes: ClockChanges,
    kinds: KindIndex,
}

impl Found {
    fn merge(mut self, mut other: Self) -> Self {
        self.carriers.append(&mut other.carriers);
        Self {
            has_guessed: self.has_guessed || other.has_guessed,
            logged_events: self.logged_events.merge(other.logged_events),
            clock_changes: self.clock_changes.merge(other.clock_changes),
            kinds: self.kinds.merge(other.kinds),
            ..self
        }
    }
}

/// Why the survey looks at a kind of event.
enum Interest {
    Schemas,
    ClockChange,
    Facts(Box<dyn Binding>, PayloadParts),
}

struct Gatherer<'a> {
    decoder: &'a dyn Decoder,
    needs: Needs,
    kinds: KindCache<(KindNumber, Option<Box<Interest>>)>,
    arena: Arena,
    found: Found,
    facts: Facts,
    cancellation: Cancellation<'a>,
}

#[cold]
fn interest(event: &Event<'_>, decoder: &dyn Decoder, needs: Needs) -> Option<Box<Interest>> {
    if needs.includes(Needs::SCHEMAS) && decoder.carries_schemas(event) {
        return Some(Box::new(Interest::Schemas));
    }
    if ClockChanges::may_be_in(event) {
        return Some(Box::new(Interest::ClockChange));
    }
    let binding =
        (needs.has_joins() && decoder.may_give_roles(event)).then(|| decoder.bind(event))??;
    let wanted = binding
        .shape()
        .map_or(Some(PayloadParts::FIELDS), |shape| wanted_for_facts(shape, needs))?;
    Some(Box::new(Interest::Facts(binding, wanted | PayloadParts::END)))
}

impl Interest {
    #[inline(never)]
    fn note(
        &mut self,
        event: Event<'_>,
        needs: Needs,
        arena: &mut Arena,
        (found, facts): (&mut Found, &mut Facts),
    ) {
        match self {
            Self::Schemas => {
                let mut header = Vec::new();
                event.with_payload(&[]).pack(&mut header);
                found.carriers.push((header, found.payloads.get(event.payload())));
            }
            Self::ClockChange => found.clock_changes.note(&event),
            Self::Facts(binding, wanted) => {
                arena.reset();
                let decoded = binding.decode(&event, *wanted, arena);
                if decoded.is_some_and(|decoded| wanted_for_facts(decoded.shape, needs).is_none()) {
                    return;
                }
                let fits = decoded
                    .is_some_and(|it| it.fits_exactly() && it.shape.borrowed_version.is_none());
                // Traces carry schemas only for events that have an id.
                found.has_guessed |= !fits && event.id().is_some();
                // A layout that runs past the payload's end is not the payload's.
                if let Some(decoded) = decoded.filter(|decoded| decoded.complete) {
                    facts.add(&event, &decoded, needs, arena);
                }
            }
        }
    }
}

impl Visitor for Gatherer<'_> {
    /// `None` if the run is cancelled.
    type Summary = Option<(Found, Facts)>;

    #[inline(always)]
    fn visit(&mut self, event: &Event<'_>) {
        let (decoder, needs, index) = (self.decoder, self.needs, &mut self.found.kinds);
        let (number, interest) = self.kinds.get(event, |event| {
            if needs.includes(Needs::LOGGED_EVENTS) {
                self.found.logged_events.note(event);
            }
            (index.enter(event), interest(event, decoder, needs))
        });
        index.count(*number, event);
        if let Some(interest) = interest {
            interest.note(*event, needs, &mut self.arena, (&mut self.found, &mut self.facts));
        }
    }

    fn has_failed(&self) -> bool {
        self.facts.has_failed()
    }

    fn finish(self) -> Self::Summary {
        self.cancellation.wait_for(0, || (self.found, self.facts)).ok()
    }
}
