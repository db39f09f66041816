//! Finds the return addresses that belong to an event.
//!
//! A stack names its event by raw time stamp and thread, and can come seconds later on another processor. It may be
//! in parts, the kernel's first; and a part may be only a key. Other events carry their stack in extended items.

mod assemble;
mod gather;
mod keys;
mod parts;
mod requests;
mod targets;

use std::collections::BTreeSet;

use etlq_core::scan::Scan;
use etlq_core::spill::{Pile, SlicePool, Storage, Table};
use etlq_core::{Arena, Cancelled, Decoder, Event, ExtendedItem, RecordPlace, Value};
use uuid::Uuid;

use self::assemble::{NamedParts, Piece, assemble};
use self::keys::{Definition, KeyUse, Keys};
pub(crate) use self::parts::IMAGE_IDENTITY;
use self::parts::{Frames, Part, Thread};
use self::requests::{Request, Requests};
use self::targets::{Targets, Wanted, following_order};
use super::lookup::{Lookup, moment_of};
use super::machines::Machines;

/// A clone is another thread's handle on the same facts.
#[derive(Clone, Debug)]
pub(super) struct StackFacts {
    /// The parts that name their event.
    named: Pile<Part>,
    /// With the provider whose previous event they belong to.
    following: Pile<(Uuid, Part)>,
    /// The user halves of stacks in extended items.
    halves: Pile<Part>,
    definitions: Pile<Definition>,
    requests: Pile<Request>,
    addresses: SlicePool<u64>,
}

#[derive(Debug, Default)]
pub(super) struct Stacks {
    /// By event, and then innermost first.
    pieces: Table<Piece>,
    /// By thread, match id and time.
    halves: Table<Part>,
    keys: Keys,
    requests: Requests,
    addresses: Table<u64>,
}

/// The stack of an event.
pub(crate) struct Stack<'a> {
    pub(crate) addresses: &'a [u64],
    /// The process that it was taken in, if its records say.
    pub(crate) process: Option<u32>,
    /// The circumstances in which it was taken.
    pub(crate) lookup: Lookup<'a, 'a>,
}

/// The match id and the frames or key in an extended item, if it is about a stack.
fn stack_item<'a>(item: ExtendedItem<'a>, arena: &'a Arena) -> Option<(i64, Value<'a>)> {
    let ("stack" | "stack_key", Value::Record(stack)) = item.decode(arena) else { return None };
    let &[match_id, content] = stack.values() else { return None };
    Some((match_id.integer()? as i64, content))
}

impl StackFacts {
    pub(super) fn new(storage: &Storage, threads: usize) -> Self {
        Self {
            named: Pile::new(storage),
            following: Pile::new(storage),
            halves: Pile::new(storage),
            definitions: Pile::new(storage),
            requests: Pile::new(storage),
            addresses: SlicePool::new(storage, threads),
        }
    }

    pub(super) fn sorted(self, machines: &Machines, storage: &Storage) -> SortedStackFacts {
        let gaps = (0..machines.of_trace.len()).map(|trace| machines.gaps_in_trace(trace));
        let (addresses, mut providers) = (self.addresses.finish(), BTreeSet::new());
        let keys = Keys::new(self.definitions, gaps.collect(), storage);
        let (named, instants) = NamedParts::new(self.named, &keys, storage);
        let following = self.following.sorted(following_order);
        let following = storage.table(following.inspect(|it| providers.extend([it.0])));
        let halves = self.halves.sorted(|it| (it.thread, it.target, it.logged, it.record));
        let (halves, requests) =
            (storage.table(halves), Requests::new(self.requests, &keys.gaps, storage));
        SortedStackFacts {
            named,
            wanted: Wanted { instants, following, providers: Vec::from_iter(providers) },
            stacks: Stacks { pieces: Table::default(), halves, keys, requests, addresses },
        }
    }
}

/// The facts in order, ready for the pass that finds their events.
pub(super) struct SortedStackFacts {
    named: NamedParts,
    wanted: Wanted,
    /// Without any pieces yet.
    stacks: Stacks,
}

impl SortedStackFacts {
    pub(super) fn find_targets(
        &self,
        scan: &Scan<'_>,
        decoder: &dyn Decoder,
        storage: &Storage,
    ) -> Result<Targets, Cancelled> {
        Targets::find(scan, decoder, &self.wanted, storage)
    }

    pub(super) fn assemble(self, targets: Targets, storage: &Storage) -> Stacks {
        let Self { named, wanted: Wanted { following, instants, .. }, mut stacks } = self;
        drop(instants);
        stacks.pieces = assemble(named, following, targets, &mut stacks.keys, storage);
        stacks
    }
}

impl Stacks {
    /// Each stack that names no event, with the event that it follows.
    pub(super) fn owners(&self) -> impl Iterator<Item = (RecordPlace, RecordPlace)> {
        self.pieces.iter().filter(|it| !it.names_event).map(|piece| (piece.record, piece.event))
    }

    pub(super) fn of<'a>(&'a self, event: &Event<'a>, lookup: Lookup<'a, 'a>) -> Option<Stack<'a>> {
        if event.extended_items().any(|item| stack_item(item, lookup.arena).is_some()) {
            return Some(Stack {
                addresses: self.carried_by(event, lookup)?,
                process: None,
                lookup,
            });
        }
        self.in_other_records(event.place(), lookup).or_else(|| {
            let (start, ticks) = self.requests.start_of(event.place())?;
            lookup.cite([start]);
            self.in_other_records(start, Lookup { at: moment_of(event.trace(), ticks), ..lookup })
        })
    }

    fn in_other_records<'a>(
        &'a self,
        event: RecordPlace,
        lookup: Lookup<'a, 'a>,
    ) -> Option<Stack<'a>> {
        let (mut pieces, mut process) = (self.pieces.cursor(), None);
        let first = pieces.partition_point(|piece| piece.event < event);
        let count =
            (first..).take_while(|&it| pieces.get(it).is_some_and(|it| it.event == event)).count();
        let parts = (first..first + count).map(|index| {
            let piece = pieces.get(index)?;
            lookup.cite([piece.record].into_iter().chain(piece.definition));
            process = process.or(piece.process);
            Some(self.addresses.slice(piece.addresses, lookup.arena))
        });
        Some(Stack { addresses: concatenated(parts, count, lookup.arena)?, process, lookup })
    }

    /// The addresses of `frames`, unless they come from a key that is in doubt.
    fn certain<'a>(
        &'a self,
        (frames, key_use): (Frames, Option<KeyUse>),
        lookup: Lookup<'a, '_>,
    ) -> Option<&'a [u64]> {
        lookup.cite(key_use.map(|key_use| key_use.definition));
        let is_certain = key_use.is_none_or(|key_use| self.keys.is_certain(key_use));
        is_certain.then(|| self.addresses.slice(frames.addresses, lookup.arena))
    }

    /// The stack in the event's own extended items, and in the later event that their match id pairs it with.
    fn carried_by<'a>(&'a self, event: &Event<'a>, lookup: Lookup<'a, '_>) -> Option<&'a [u64]> {
        let (arena, ticks) = (lookup.arena, event.ticks()?);
        let items = || event.extended_items().filter_map(|item| stack_item(item, arena));
        let own = items().map(|(_, content)| match content {
            Value::List(frames) => Some(addresses_in(frames, arena)),
            key => {
                let (frames, key_use) =
                    self.keys.likely(event.trace_index(), key.integer()? as u64, ticks)?;
                self.certain((frames, Some(key_use)), lookup)
            }
        });
        let user_half =
            items().last().filter(|&(match_id, _)| match_id != 0).and_then(|(match_id, _)| {
                let wanted = (Thread::new(event, event.tid()?), match_id);
                let next = (self.halves.cursor()).first_after(|half| {
                    ((half.thread, half.target), half.logged) < (wanted, ticks)
                });
                next.filter(|half| (half.thread, half.target) == wanted)
            });
        let user_half = user_half.map(|half| {
            lookup.cite([half.record]);
            self.certain(self.keys.frames_of(&half)?, lookup)
        });
        concatenated(own.chain(user_half), event.extended_items().count() + 1, arena)
    }
}

fn addresses_in<'a>(frames: &[Value<'_>], arena: &'a Arena) -> &'a [u64] {
    let addresses = arena.filled(frames.len());
    addresses.iter_mut().zip(frames).for_each(|(to, it)| *to = it.integer().unwrap_or(0) as u64);
    addresses
}

/// `None` if one of the up to `most` parts is missing, or there is no frame.
fn concatenated<'a>(
    parts: impl Iterator<Item = Option<&'a [u64]>>,
    most: usize,
    arena: &'a Arena,
) -> Option<&'a [u64]> {
    let known = arena.filled::<&[u64]>(most);
    for (slot, part) in known.iter_mut().zip(parts) {
        *slot = part?;
    }
    let all = arena.filled(known.iter().map(|part| part.len()).sum());
    all.iter_mut()
        .zip(known.iter().copied().flatten())
        .for_each(|(slot, &address)| *slot = address);
    (!all.is_empty()).then_some(all)
}
