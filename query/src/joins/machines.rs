//! Which traces were taken together, such as a kernel trace and its user-mode companion, and what they cover.
//!
//! Among those, ids mean the same. But a trace vouches for an id only while it ran, and not across what it has lost.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

use etlq_core::scan::Index;
use etlq_core::{Place, Time, Trace};

use super::gaps::Gaps;
use super::moment_of;

/// Stands for the traces that were taken on one machine at one time.
pub(super) type Machine = u32;

pub(super) struct Machines<'a> {
    traces: &'a [Trace],
    index: &'a Index,
    /// For each trace.
    pub(super) of_trace: Vec<Machine>,
}

/// Whether a trace's records also speak for times at which it did not run.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Vouching {
    WhileRunning,
    /// For code, which goes with its process. Its rundown is often written to a file of its own.
    Always,
}

impl<'a> Machines<'a> {
    pub(super) fn new(traces: &'a [Trace], index: &'a Index) -> Self {
        let describe = |trace: usize| {
            let header = traces[trace].header().filter(|header| header.boot_time.is_some())?;
            Some((header, index.times(trace)?, trace))
        };
        let mut described: Vec<_> = (0..traces.len()).filter_map(describe).collect();
        described.sort_by_key(|(header, ..)| (header.build, header.boot_time));
        let mut of_trace: Vec<_> = (0..traces.len() as Machine).collect();
        for one_boot in described.chunk_by_mut(|one, other| one.0.is_of_same_boot(other.0)) {
            one_boot.sort_unstable_by_key(|&(_, (first, _), trace)| (first, trace));
            let (mut machine, mut until) = (0, i64::MIN);
            for &(_, (first, last), trace) in &*one_boot {
                if first.filetime() > until {
                    machine = trace as Machine;
                }
                (of_trace[trace], until) =
                    (machine, until.max(last.filetime() + Trace::LONGEST_PAUSE));
            }
        }
        Self { traces, index, of_trace }
    }

    pub(super) fn of(&self, record: Place) -> Machine {
        self.of_trace[record.trace_index()]
    }

    /// In raw time stamps.
    pub(super) fn gaps_in_trace(&self, trace: usize) -> Gaps {
        Gaps::new(self.index.gaps(trace).to_vec(), false)
    }

    /// For each machine, the gaps in those of its traces that hold any of `records`.
    pub(super) fn gaps_among(
        &self,
        records: impl Iterator<Item = Place>,
        vouching: Vouching,
    ) -> BTreeMap<Machine, Gaps> {
        let mut by_machine = BTreeMap::<_, BTreeSet<_>>::new();
        for record in records {
            by_machine.entry(self.of(record)).or_default().insert(record.trace_index());
        }
        let gaps = |traces: BTreeSet<usize>| {
            let mut ranges: Vec<_> =
                traces.iter().flat_map(|&trace| self.lost_moments(trace)).collect();
            if vouching == Vouching::WhileRunning {
                ranges.extend(self.moments_outside(&traces));
            }
            let counts_losses = |&trace: &usize| {
                let losses = self.traces[trace].losses();
                losses.events > 0 || losses.buffers > 0
            };
            Gaps::new(ranges, traces.iter().any(counts_losses))
        };
        by_machine.into_iter().map(|(machine, traces)| (machine, gaps(traces))).collect()
    }

    fn lost_moments(&self, trace: usize) -> impl Iterator<Item = RangeInclusive<i64>> {
        let moment = move |ticks: i64| match ticks {
            i64::MIN | i64::MAX => ticks,
            _ => moment_of(&self.traces[trace], ticks),
        };
        self.index.gaps(trace).iter().map(move |gap| moment(*gap.start())..=moment(*gap.end()))
    }

    /// When none of `traces` was running.
    fn moments_outside(&self, traces: &BTreeSet<usize>) -> Vec<RangeInclusive<i64>> {
        let running = |&trace: &usize| {
            let (first, last) = self.index.times(trace)?;
            let end = self.traces[trace].header().and_then(|header| header.end_time);
            let last = last.max(end.unwrap_or(Time::MIN));
            Some((first.filetime() - Trace::LONGEST_PAUSE, last.filetime() + Trace::LONGEST_PAUSE))
        };
        let mut running: Vec<_> = traces.iter().filter_map(running).collect();
        running.sort_unstable();
        let (mut outside, mut from) = (Vec::new(), i64::MIN);
        for &(first, last) in &running {
            outside.push(from..=first);
            from = from.max(last);
        }
        outside.extend((!running.is_empty()).then_some(from..=i64::MAX));
        outside
    }
}
