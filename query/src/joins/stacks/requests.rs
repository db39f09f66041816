//! Pairs the end of a request with its start. A disk answers in an interrupt, so only the start has a telling stack.

use etlq_core::spill::{Pile, Sorter, Storage, Table};
use etlq_core::{RecordPlace, fixed_fields};

use crate::joins::gaps::Gaps;

/// The record of a request's start or end.
#[derive(Clone, Copy, Debug)]
pub(super) struct Request {
    pub(super) id: u64,
    pub(super) ticks: i64,
    pub(super) record: RecordPlace,
    /// The one that has asked.
    pub(super) thread: Option<u32>,
    pub(super) is_end: bool,
}

fixed_fields!(Request: id, ticks, record, thread, is_end);

impl Request {
    fn name(&self) -> (usize, u64) {
        (self.record.trace_index(), self.id)
    }
}

/// By the record of each end: that of its start, and the time stamp of that.
#[derive(Debug, Default)]
pub(super) struct Requests(Table<(RecordPlace, (RecordPlace, i64))>);

impl Requests {
    /// `gaps` are by trace.
    pub(super) fn new(requests: Pile<Request>, gaps: &[Gaps], storage: &Storage) -> Self {
        let (mut pairs, mut previous) = (Sorter::new(storage, |&pair| pair), None::<Request>);
        for next in requests.sorted(|it| (it.name(), it.ticks, it.record)) {
            // Ids are reused at once, so across a gap the start may be that of an earlier request.
            let start = previous.replace(next).filter(|start| {
                (start.name(), start.is_end, next.is_end) == (next.name(), false, true)
                    && start.thread.zip(next.thread).is_none_or(|(one, other)| one == other)
                    && !gaps[next.record.trace_index()].any_within(start.ticks..=next.ticks)
            });
            start.inspect(|start| pairs.push((next.record, (start.record, start.ticks))));
        }
        Self(storage.table(pairs.finish()))
    }

    pub(super) fn start_of(&self, end: RecordPlace) -> Option<(RecordPlace, i64)> {
        let pair = self.0.cursor().first_after(|&(other, _)| other < end);
        pair.filter(|&(other, _)| other == end).map(|(_, start)| start)
    }
}
