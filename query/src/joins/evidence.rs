//! What a smaller trace needs of the records that the joins have used, to give the same answers.

use std::hash::BuildHasher;

use etlq_core::spill::{Pile, Storage, Table, TableCursor};
use etlq_core::{Decoded, Event, RecordPlace, Role, Shape, Subject, fixed_fields};
use foldhash::fast::FixedState;

use super::stacks::IMAGE_IDENTITY;
use super::tables::Joins;

/// Most answers cite the same few records of a process and its images, so a thread remembers this many.
const RECENT: usize = 1 << 14;

/// A record, and whether it gave a stack its frames.
type Citation = (RecordPlace, bool);

/// Collects the records that some answers rest on. A clone is another thread's handle on the same ones.
#[derive(Clone, Debug)]
pub(crate) struct Citations {
    all: Pile<Citation>,
    recent: Vec<Option<Citation>>,
}

impl Citations {
    pub(crate) fn new(storage: &Storage) -> Self {
        Self { all: Pile::new(storage), recent: vec![None; RECENT] }
    }

    /// Adds the records that were cited for one answer.
    pub(crate) fn add(&mut self, records: &[RecordPlace], is_stack: bool) {
        for citation in records.iter().map(|&record| (record, is_stack)) {
            let recent =
                &mut self.recent[FixedState::default().hash_one(citation) as usize % RECENT];
            if recent.replace(citation) != Some(citation) {
                self.all.push(citation);
            }
        }
    }

    /// Adds the event of each stack that `is_kept` and names none. Without it, that would go to an earlier event.
    pub(crate) fn add_owners_of_stacks(
        &mut self,
        joins: &Joins,
        mut is_kept: impl FnMut(RecordPlace) -> bool,
    ) {
        let kept = joins.stack_owners().filter(|&(stack, _)| is_kept(stack));
        self.all.extend(kept.map(|(_, event)| (event, false)));
    }

    /// In order, for an [`Evidence`].
    pub(crate) fn finish(self) -> Table<Citation> {
        self.all.into_set()
    }
}

/// Looks records up among the cited ones.
#[derive(Debug)]
pub(crate) struct Evidence<'a>(pub(crate) TableCursor<'a, Citation>);

impl Evidence<'_> {
    pub(crate) fn contains(&mut self, record: RecordPlace) -> bool {
        self.0.first_after(|&(cited, _)| cited < record).is_some_and(|(cited, _)| cited == record)
    }

    /// The field of a cited record that no answer rests on, and that tells what nobody has asked for.
    pub(crate) fn needless_field(&mut self, record: RecordPlace, shape: &Shape) -> Option<usize> {
        // Such a stack is there only to show whose its thread is.
        let is_other_stack =
            matches!(shape.effect, Some((_, Subject::Stack))) && !self.0.contains(&(record, true));
        let roles: &[Role] =
            if is_other_stack { &[Role::Frames, Role::StackKey] } else { &[Role::CommandLine] };
        roles.iter().find_map(|&role| shape.role(role))
    }
}

/// Ties an image's record to those that a merge has added to identify its file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct ImageLoad {
    ticks: Option<i64>,
    cpu: u16,
    base: u64,
}

fixed_fields!(ImageLoad: ticks, cpu, base);

impl ImageLoad {
    /// `None` unless `event` is an image's record.
    pub(crate) fn of(event: &Event<'_>, decoded: &Decoded<'_>) -> Option<Self> {
        let (_, Subject::Image) = decoded.shape.effect? else { return None };
        let base = decoded.role(Role::Base)?.integer()? as u64;
        Some(Self { ticks: event.ticks(), cpu: event.cpu(), base })
    }

    /// `None` unless `event` identifies an image. All such events start with the base address.
    pub(crate) fn identified_by(event: &Event<'_>) -> Option<Self> {
        event.provider_guid().filter(|&provider| provider == IMAGE_IDENTITY)?;
        let base = event.payload().get(..event.pointer_size()).unwrap_or_default();
        let base = base.iter().rfold(0, |base, &byte| base << 8 | u64::from(byte));
        Some(Self { ticks: event.ticks(), cpu: event.cpu(), base })
    }
}
