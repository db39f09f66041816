//! Finds the return addresses that belong to an event.
//!
//! A stack names its event by raw time stamp and thread, and can come seconds later on another processor. It may be
//! in parts, the kernel's first; and a part may be only a key, which is defined after its uses and then reused.

use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering};

use etlq_core::scan::{Scan, Visitor};
use etlq_core::{Arena, Event, ExtendedItem, Value};
use uuid::Uuid;

/// Return addresses, innermost first.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Frames {
    pub(super) addresses: Arc<[u64]>,
    pub(super) ends_in_kernel: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Content {
    Frames(Frames),
    Key(u64),
}

/// A thread of one trace. Each processor has an idle thread 0, which its number tells apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Thread {
    trace: u32,
    id: u32,
    idle_on: u16,
}

impl Thread {
    pub(super) fn new(event: &Event<'_>, id: u32) -> Self {
        Self {
            trace: event.trace_index() as u32,
            id,
            idle_on: if id == 0 { event.cpu() } else { 0 },
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Part {
    pub(super) thread: Thread,
    /// The time stamp of the event that it belongs to.
    pub(super) target: i64,
    /// Its own time stamp and offset.
    pub(super) logged: (i64, u64),
    pub(super) content: Content,
}

/// A trace, a key, when it was defined, and as what.
pub(super) type Definition = (u32, u64, i64, Frames);

#[derive(Debug, Default)]
pub(super) struct Stacks {
    /// Sorted, and all resolved to frames.
    parts: Vec<(Thread, i64, Frames)>,
    definitions: Vec<Definition>,
}

impl Stacks {
    pub(super) fn new(mut parts: Vec<Part>, mut definitions: Vec<Definition>) -> Self {
        parts.sort_unstable();
        definitions.sort_unstable();
        let mut stacks = Self { parts: Vec::new(), definitions };
        for of_thread in parts.chunk_by(|one, other| one.thread == other.thread) {
            stacks.add_thread(of_thread);
        }
        stacks
    }

    fn add_thread(&mut self, parts: &[Part]) {
        let resolve = |part: &Part| match &part.content {
            Content::Frames(frames) => Some(frames.clone()),
            Content::Key(key) => self.definition(part.thread.trace, *key, part.logged.0).cloned(),
        };
        let resolved: Vec<_> =
            parts.iter().filter_map(|part| Some((part, resolve(part)?))).collect();
        // The user part is taken once, on the way back to user mode, for all that happened in the kernel before.
        let is_late = |(part, frames): &&(&Part, Frames)| {
            !frames.ends_in_kernel && part.logged.0 > part.target
        };
        let mut user_parts: Vec<_> = resolved.iter().filter(is_late).collect();
        user_parts.sort_by_key(|(part, _)| part.logged);
        for of_event in resolved.chunk_by(|one, other| one.0.target == other.0.target) {
            let (thread, target) = (of_event[0].0.thread, of_event[0].0.target);
            let lacks_user_part = of_event.iter().all(|(_, frames)| frames.ends_in_kernel);
            let next =
                user_parts.get(user_parts.partition_point(|(part, _)| part.logged.0 < target));
            let shared = next.filter(|(part, frames)| {
                lacks_user_part && part.target < target && !frames.addresses.is_empty()
            });
            self.parts.extend(
                of_event
                    .iter()
                    .chain(shared.copied())
                    .map(|(_, frames)| (thread, target, frames.clone())),
            );
        }
    }

    /// The first definition of `key` from `ticks` on.
    fn definition(&self, trace: u32, key: u64, ticks: i64) -> Option<&Frames> {
        let next = self
            .definitions
            .partition_point(|(in_trace, own, at, _)| (*in_trace, *own, *at) < (trace, key, ticks));
        self.definitions
            .get(next)
            .filter(|(in_trace, own, ..)| (*in_trace, *own) == (trace, key))
            .map(|(.., frames)| frames)
    }

    /// The stack that other events give for this one, if it is of that thread.
    pub(super) fn of<'a>(
        &self,
        event: &Event<'_>,
        thread: u32,
        arena: &'a Arena,
    ) -> Option<&'a [u64]> {
        let wanted = (Thread::new(event, thread), event.ticks()?);
        let from = &self.parts[self.parts.partition_point(|part| (part.0, part.1) < wanted)..];
        let parts = from.iter().take_while(|part| (part.0, part.1) == wanted);
        collected(parts.flat_map(|part| part.2.addresses.iter().copied()), arena)
    }

    /// The stack in the event's own extended items.
    pub(super) fn carried_by<'a>(&self, event: &Event<'a>, arena: &'a Arena) -> Option<&'a [u64]> {
        let addresses = |item: ExtendedItem<'a>| {
            let Value::Record(stack) = item.decode(arena).1 else { return None };
            match (item.item_type, stack.get("frames"), stack.get("key")) {
                (
                    ExtendedItem::STACK_TRACE32 | ExtendedItem::STACK_TRACE64,
                    Value::List(frames),
                    _,
                ) => collected(
                    frames.iter().filter_map(|frame| Some(frame.integer()? as u64)),
                    arena,
                ),
                (_, _, Value::Hex(key)) => Some(arena.slice(
                    &self.definition(event.trace_index() as u32, key, event.ticks()?)?.addresses,
                )),
                _ => None,
            }
        };
        let parts = arena.filled::<&[u64]>(event.extended_items().count());
        parts
            .iter_mut()
            .zip(event.extended_items().filter_map(addresses))
            .for_each(|(slot, part)| *slot = part);
        collected(parts.iter().flat_map(|part| part.iter().copied()), arena)
    }
}

fn collected(addresses: impl Iterator<Item = u64> + Clone, arena: &Arena) -> Option<&[u64]> {
    let all = arena.filled(addresses.clone().count());
    all.iter_mut().zip(addresses).for_each(|(slot, address)| *slot = address);
    (!all.is_empty()).then_some(all)
}

/// Gives each stack that names no event the time stamp of its thread's previous event of the same provider, as
/// .NET's stacks need. That event can be in any buffer, so this takes a pass of its own.
pub(super) fn find_targets(scan: &Scan<'_>, mut waiting: Vec<(Uuid, Part)>) -> Vec<Part> {
    struct Finder<'a>(&'a [(Uuid, Part)], &'a [AtomicI64]);

    impl Visitor for Finder<'_> {
        type Summary = ();

        fn visit(&mut self, event: &Event<'_>) {
            let (Some(provider), Some(thread), Some(ticks)) =
                (event.provider_guid(), event.tid(), event.ticks())
            else {
                return;
            };
            let (own, logged) = ((provider, Thread::new(event, thread)), (ticks, event.offset()));
            let next = self.0.partition_point(|(provider, part)| {
                ((*provider, part.thread), part.logged) < (own, logged)
            });
            if self.0.get(next).is_some_and(|(provider, part)| {
                (*provider, part.thread) == own && part.logged != logged
            }) {
                self.1[next].fetch_max(ticks, Ordering::Relaxed);
            }
        }

        fn finish(self) {}
    }

    if waiting.is_empty() {
        return Vec::new();
    }
    waiting.sort_unstable_by_key(|(provider, part)| (*provider, part.thread, part.logged));
    let targets: Vec<_> = waiting.iter().map(|_| AtomicI64::new(i64::MIN)).collect();
    scan.walk(|| Finder(&waiting, &targets));
    let found = waiting
        .into_iter()
        .zip(targets)
        .map(|((_, part), target)| Part { target: target.into_inner(), ..part });
    found.filter(|part| part.target != i64::MIN).collect()
}
