//! Finds the events that stacks may belong to. They can be in any buffer, so this takes a pass of its own.

use etlq_core::scan::{Scan, Visitor};
use etlq_core::spill::{Pile, Storage, Table, TableCursor};
use etlq_core::{
    Arena, Binding, Cancelled, Decoder, Event, KindCache, PayloadParts, RecordPlace, Role, Subject,
    fixed_fields,
};
use uuid::Uuid;

use super::parts::{IMAGE_IDENTITY, Instant, Part, Thread};

/// An event at a time stamp that some stack names. One that names two threads is here twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Candidate {
    pub(super) instant: Instant,
    /// `None` if its header does not say which thread was running.
    thread: Option<Thread>,
    cpu: u16,
    pub(super) event: RecordPlace,
    pub(super) instruction: Option<u64>,
}

fixed_fields!(Candidate: instant, thread, cpu, event, instruction);

/// The event that `part` belongs to, among those of its instant in their order. A part that `starts_in_kernel` is
/// logged right behind its event.
pub(super) fn event_of<'a>(
    part: &Part,
    starts_in_kernel: bool,
    candidates: &'a [Candidate],
) -> Option<&'a Candidate> {
    let of = |thread: Option<Thread>| {
        let from = &candidates[candidates.partition_point(|it| it.thread < thread)..];
        &from[..from.partition_point(|it| it.thread == thread)]
    };
    let last_before = |thread: Option<Thread>| {
        let all = of(thread);
        let earlier = all.partition_point(|it| (it.cpu, it.event) < (part.cpu, part.record));
        all[..earlier].last().filter(|it| it.cpu == part.cpu)
    };
    match (last_before(Some(part.thread)), last_before(None), of(Some(part.thread))) {
        (Some(own), Some(nameless), _) if starts_in_kernel && nameless.event > own.event => {
            Some(nameless)
        }
        // The thread may have moved to another processor before its stack was taken.
        (Some(own), ..) | (None, _, [own]) => Some(own),
        (None, nameless, []) => nameless,
        _ => None,
    }
}

/// The index of a stack that names no event, and when and where its provider logged before on that thread.
pub(super) type Predecessor = (usize, (i64, RecordPlace));

/// What the stacks want to know.
pub(super) struct Wanted {
    /// Each that a stack names, in order.
    pub(super) instants: Table<Instant>,
    /// The stacks that name no event, in [`following_order`].
    pub(super) following: Table<(Uuid, Part)>,
    /// Their providers, in order.
    pub(super) providers: Vec<Uuid>,
}

pub(super) fn following_order(
    (provider, part): &(Uuid, Part),
) -> ((Uuid, Thread), (i64, RecordPlace)) {
    ((*provider, part.thread), (part.logged, part.record))
}

#[derive(Clone)]
pub(in crate::joins) struct Targets {
    pub(super) candidates: Pile<Candidate>,
    pub(super) predecessors: Pile<Predecessor>,
}

impl Targets {
    pub(super) fn find(
        scan: &Scan<'_>,
        decoder: &dyn Decoder,
        wanted: &Wanted,
        storage: &Storage,
    ) -> Result<Self, Cancelled> {
        let found = Self { candidates: Pile::new(storage), predecessors: Pile::new(storage) };
        if !wanted.instants.is_empty() || !wanted.following.is_empty() {
            scan.walk(|| Finder {
                decoder,
                instants: wanted.instants.cursor(),
                following: wanted.following.cursor(),
                providers: &wanted.providers,
                kinds: KindCache::default(),
                arena: Arena::default(),
                latest: None,
                found: found.clone(),
            })?;
        }
        Ok(found)
    }
}

struct Finder<'a> {
    decoder: &'a dyn Decoder,
    instants: TableCursor<'a, Instant>,
    following: TableCursor<'a, (Uuid, Part)>,
    providers: &'a [Uuid],
    /// `None` for a kind that never has a stack.
    kinds: KindCache<Option<Option<Box<dyn Binding>>>>,
    arena: Arena,
    /// Held back, since the next event is often a later one before the same stack.
    latest: Option<Predecessor>,
    found: Targets,
}

impl Finder<'_> {
    fn add_candidate(&mut self, event: &Event<'_>, ticks: i64) -> Option<()> {
        let bind = |event: &Event<'_>| {
            let binding = self.decoder.bind(event);
            let effect = binding.as_ref().and_then(|binding| binding.shape()?.effect);
            let is_stack = matches!(effect, Some((_, Subject::Stack | Subject::StackKey)));
            (!is_stack && event.provider_guid() != Some(IMAGE_IDENTITY)).then_some(binding)
        };
        self.arena.reset();
        let decoded = self.kinds.get(event, bind).as_mut()?.as_mut().and_then(|binding| {
            let wanted = binding.shape().map_or(PayloadParts::FIELDS, |shape| shape.role_fields());
            binding.decode(event, wanted, &self.arena)
        });
        let number = |role| decoded?.role(role)?.integer();
        let named = number(Role::Thread)
            .and_then(|id| u32::try_from(id).ok())
            .filter(|&id| Some(id) != event.tid());
        let instruction = number(Role::Instruction).map(|address| address as u64);
        // A sample names the thread that ran. Other events may name one that they only concern.
        let logger = Some(event.tid()).filter(|id| id.is_some() || instruction.is_none());
        let candidates = logger.into_iter().chain(named.map(Some)).map(|thread| Candidate {
            instant: (event.trace_index() as u32, ticks),
            thread: thread.map(|id| Thread::new(event, id)),
            cpu: event.cpu(),
            event: event.place(),
            instruction,
        });
        self.found.candidates.extend(candidates);
        Some(())
    }

    fn offer_as_predecessor(&mut self, event: &Event<'_>, ticks: i64) -> Option<()> {
        let provider =
            event.provider_guid().filter(|it| self.providers.binary_search(it).is_ok())?;
        let (own, logged) = ((provider, Thread::new(event, event.tid()?)), (ticks, event.place()));
        let next = self.following.partition_point(|stack| following_order(stack) <= (own, logged));
        self.following.get(next).filter(|stack| following_order(stack).0 == own)?;
        match &mut self.latest {
            Some((stack, latest)) if *stack == next => *latest = logged.max(*latest),
            latest => self.found.predecessors.extend(latest.replace((next, logged))),
        }
        Some(())
    }
}

impl Visitor for Finder<'_> {
    type Summary = ();

    fn visit(&mut self, event: &Event<'_>) {
        let Some(ticks) = event.ticks() else { return };
        if self.instants.contains(&(event.trace_index() as u32, ticks)) {
            self.add_candidate(event, ticks);
        }
        if !self.providers.is_empty() {
            self.offer_as_predecessor(event, ticks);
        }
    }

    fn finish(mut self) {
        self.found.predecessors.extend(self.latest);
    }
}
