//! Puts the parts of each stack together, and drops a stack of which a part is missing or in doubt.
//!
//! Each step reads a sorted stream, and holds only the parts of one time stamp.

use etlq_core::spill::{Extent, Pile, Sorter, Storage, Table, TableWriter};
use etlq_core::{RecordPlace, fixed_fields};
use uuid::Uuid;

use super::keys::{KeyUse, Keys, SampleCheck};
use super::parts::{Frames, Instant, Part};
use super::targets::{Candidate, Predecessor, Targets, event_of};
use crate::joins::code::KERNEL_PROCESSES;
use crate::joins::groups::groups;

/// A part of an event's stack.
#[derive(Clone, Copy, Debug)]
pub(super) struct Piece {
    pub(super) event: RecordPlace,
    pub(super) addresses: Extent,
    pub(super) record: RecordPlace,
    /// That of the key in `record`.
    pub(super) definition: Option<RecordPlace>,
    pub(super) process: Option<u32>,
    /// False if it follows its event, and does not name it.
    pub(super) names_event: bool,
}

fixed_fields!(Piece: event, addresses, record, definition, process, names_event);

/// A piece before it is known whether its stack can be trusted. Without addresses, it cannot.
#[derive(Clone, Copy, Debug)]
struct DraftPiece {
    piece: Piece,
    /// Numbers the stacks, and the pieces in each.
    stack: u64,
    position: u32,
    key_use: Option<KeyUse>,
}

fixed_fields!(DraftPiece: piece, stack, position, key_use);

/// A part whose `frames` are the likely ones of its key, if it has a key.
#[derive(Clone, Copy, Debug)]
struct Resolved {
    part: Part,
    key_use: Option<KeyUse>,
    /// Where the frames are unknown, the first part of a stack is taken for the kernel's.
    starts_in_kernel: bool,
    ends_in_kernel: bool,
}

fixed_fields!(Resolved: part, key_use, starts_in_kernel, ends_in_kernel);

impl Resolved {
    fn new(part: Part, is_first: bool, keys: &Keys) -> Self {
        let (frames, key_use) = keys.frames_of(&part).unzip();
        Self {
            part: Part { frames, ..part },
            key_use: key_use.flatten(),
            starts_in_kernel: frames.map_or(is_first, |it| it.starts_in_kernel()),
            ends_in_kernel: frames.map_or(is_first, |it| it.ends_in_kernel),
        }
    }
}

/// The parts that name their event.
pub(super) struct NamedParts {
    /// By the instant that they name, thread, and time of logging.
    all: Table<Resolved>,
    /// The user parts that were logged after their event, by thread and time of logging.
    late: Table<Resolved>,
}

impl NamedParts {
    /// With each instant that they name.
    pub(super) fn new(parts: Pile<Part>, keys: &Keys, storage: &Storage) -> (Self, Table<Instant>) {
        let (mut all, mut instants) = (TableWriter::new(storage), TableWriter::new(storage));
        let (mut late, mut previous) = (Pile::new(storage), None::<Part>);
        for part in parts.sorted(|part| (part.instant(), part.thread, part.logged, part.record)) {
            let peer = previous.replace(part).filter(|it| it.instant() == part.instant());
            instants.extend(peer.is_none().then(|| part.instant()));
            let resolved =
                Resolved::new(part, peer.is_none_or(|it| it.thread != part.thread), keys);
            late.extend(
                (!resolved.starts_in_kernel && part.logged > part.target).then_some(resolved),
            );
            all.push(resolved);
        }
        let late = late
            .sorted(|Resolved { part, .. }| (part.thread, part.logged, part.target, part.record));
        (Self { all: all.finish(), late: storage.table(late) }, instants.finish())
    }

    /// The user part is taken once, on the way back to user mode, for all that happened in the kernel before.
    fn user_part_for(&self, Part { thread, target, .. }: Part) -> Option<Resolved> {
        let next = (self.late.cursor())
            .first_after(|it| (it.part.thread, it.part.logged) < (thread, target));
        next.filter(|it| it.part.thread == thread && it.part.target < target)
    }
}

/// A stack while it is put together.
struct Draft<'a> {
    target: &'a Candidate,
    parts: Vec<Resolved>,
    lacks_user_part: bool,
}

impl Draft<'_> {
    fn complete(&mut self, user_part: Resolved) {
        if std::mem::take(&mut self.lacks_user_part) {
            self.parts.push(user_part);
        }
    }

    /// Holds a sample's address against the key that should start with it.
    fn check(&self) -> Option<SampleCheck> {
        let instruction = self.target.instruction?;
        let is_its_side = |it: &Frames| it.starts_in_kernel() == it.is_in_kernel(instruction);
        let (frames, key_use) = (self.parts.iter())
            .find_map(|it| Some((it.part.frames.filter(is_its_side)?, it.key_use)))?;
        Some(key_use?.check(frames.innermost == instruction))
    }

    fn is_whole(&self, keys: &Keys) -> bool {
        let first = self.parts[0].part;
        let Some(frames) = first.frames else { return false };
        let gaps = &keys.gaps[first.record.trace_index()];
        let may_lack_kernel_part = !frames.starts_in_kernel()
            && match self.target.instruction {
                Some(instruction) => frames.is_in_kernel(instruction),
                None => gaps.any_within(first.target..=first.logged),
            };
        let may_lack_user_part = self.lacks_user_part
            && first.process.is_none_or(|process| !KERNEL_PROCESSES.contains(&process))
            && gaps.any_within(first.target..=i64::MAX);
        !may_lack_kernel_part && !may_lack_user_part
    }
}

/// `parts` name one thread at one instant, at which `candidates` were logged.
fn drafts<'a>(parts: &[Resolved], candidates: &'a [Candidate]) -> Vec<Draft<'a>> {
    // From `waiting_from` on, the drafts may wait for their user part.
    let (mut drafts, mut waiting_from) = (Vec::<Draft<'a>>::new(), 0);
    for &resolved in parts {
        let Resolved { part, starts_in_kernel, ends_in_kernel, .. } = resolved;
        let waiting = &mut drafts[waiting_from..];
        if !starts_in_kernel && !waiting.is_empty() {
            waiting.iter_mut().for_each(|draft| draft.complete(resolved));
        } else if let Some(target) = event_of(&part, starts_in_kernel, candidates) {
            match waiting.last_mut().filter(|last| last.target.event == target.event) {
                Some(last) => {
                    last.parts.push(resolved);
                    last.lacks_user_part = ends_in_kernel;
                }
                None => drafts.push(Draft {
                    target,
                    parts: vec![resolved],
                    lacks_user_part: ends_in_kernel,
                }),
            }
        }
        if !ends_in_kernel {
            waiting_from = drafts.len();
        }
    }
    drafts
}

/// Shows `visit` the stack of each event that parts name.
fn for_each_named(
    named: NamedParts,
    candidates: Pile<Candidate>,
    mut visit: impl FnMut(&Draft<'_>),
) {
    let mut candidates = groups(candidates.sorted(|&it| it), |it| it.instant).peekable();
    for parts in groups(named.all.iter(), |it| it.part.instant()) {
        let Some(candidates) = candidates.next_if(|it| it[0].instant == parts[0].part.instant())
        else {
            continue;
        };
        for of_thread in parts.chunk_by(|one, other| one.part.thread == other.part.thread) {
            for mut draft in drafts(of_thread, &candidates) {
                if draft.lacks_user_part
                    && let Some(user_part) = named.user_part_for(draft.parts[0].part)
                {
                    draft.complete(user_part);
                }
                visit(&draft);
            }
        }
    }
}

/// The stacks that name no event, as .NET's, go with their thread's previous event of the same provider.
fn for_each_following(
    following: Table<(Uuid, Part)>,
    predecessors: Pile<Predecessor>,
    keys: &Keys,
    mut visit: impl FnMut(RecordPlace, Resolved),
) {
    let (mut stacks, mut predecessors) =
        (following.cursor(), predecessors.sorted(|&it| it).peekable());
    while let Some((stack, (ticks, event))) = predecessors.next() {
        if predecessors.peek().is_none_or(|&(next, _)| next != stack)
            && let Some((_, part)) = stacks.get(stack)
            && !keys.gaps[event.trace_index()].any_within(ticks..=part.logged)
        {
            visit(event, Resolved::new(part, true, keys));
        }
    }
}

/// The pieces of all stacks, by event and then innermost first. `keys` learns which of its definitions can be trusted.
pub(super) fn assemble(
    named: NamedParts,
    following: Table<(Uuid, Part)>,
    targets: Targets,
    keys: &mut Keys,
    storage: &Storage,
) -> Table<Piece> {
    let mut sorter =
        Sorter::new(storage, |it: &DraftPiece| (it.piece.event, it.stack, it.position));
    let (mut checks, mut stack) = (TableWriter::new(storage), 0);
    let mut add = |event, parts: &[Resolved], names_event| {
        stack += 1;
        for (position, &Resolved { part, key_use, .. }) in (0..).zip(parts) {
            let piece = Piece {
                event,
                addresses: part.frames.map(|frames| frames.addresses).unwrap_or_default(),
                record: part.record,
                definition: key_use.map(|key_use| key_use.definition),
                process: part.process,
                names_event,
            };
            sorter.push(DraftPiece { piece, stack, position, key_use });
        }
    };
    for_each_named(named, targets.candidates, |draft| {
        checks.extend(draft.check());
        if draft.is_whole(keys) {
            add(draft.target.event, &draft.parts, true);
        }
    });
    for_each_following(following, targets.predecessors, keys, |event, part| {
        add(event, &[part], false)
    });
    keys.judge(checks.finish(), storage);

    let is_certain = |draft: &DraftPiece| {
        draft.piece.addresses.length() > 0 && draft.key_use.is_none_or(|it| keys.is_certain(it))
    };
    let mut pieces = TableWriter::new(storage);
    for drafts in groups(sorter.finish(), |draft| draft.piece.event) {
        let first = &drafts[..drafts.partition_point(|it| it.stack == drafts[0].stack)];
        if first.iter().all(is_certain) {
            pieces.extend(first.iter().map(|draft| draft.piece));
        }
    }
    pieces.finish()
}
