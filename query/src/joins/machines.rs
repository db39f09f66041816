//! Which traces were taken together, such as a kernel trace and its user-mode companion, and what they cover.
//!
//! Among those, ids mean the same. But a trace vouches for an id only while it ran, and not across what it has lost.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

use etlq_core::scan::Index;
use etlq_core::spill::{Fixed, Sorter, Storage, Table};
use etlq_core::{RecordPlace, Time, Trace};

use super::gaps::Gaps;
use super::history::{Fact, order};
use super::lookup::{Machine, moment_of};

pub(crate) struct Machines {
    /// For each trace.
    pub(super) of_trace: Vec<Machine>,
    /// For each trace: one of those from the same run of Windows, however long before or after.
    pub(super) boot_of_trace: Vec<usize>,
    coverage: Vec<Coverage>,
}

/// The times that one trace covers.
struct Coverage {
    /// Where records may be missing: in raw time stamps, and as moments.
    lost_ticks: Vec<RangeInclusive<i64>>,
    lost_moments: Vec<RangeInclusive<i64>>,
    /// True if its header counts losses, without saying when they were.
    counts_losses: bool,
    /// The first and last moment at which it may have run.
    running: Option<(i64, i64)>,
}

impl Coverage {
    fn new(trace: &Trace, index: &Index, number: usize) -> Self {
        let moment = |&ticks: &i64| match ticks {
            i64::MIN | i64::MAX => ticks,
            _ => moment_of(trace, ticks),
        };
        let running = index.times(number).map(|(first, last)| {
            let end = trace.header().and_then(|header| header.end_time);
            let last = last.max(end.unwrap_or(Time::MIN));
            (first.filetime() - Trace::LONGEST_PAUSE, last.filetime() + Trace::LONGEST_PAUSE)
        });
        let (gaps, losses) = (index.gaps(number), trace.losses());
        Self {
            lost_ticks: gaps.to_vec(),
            lost_moments: gaps.iter().map(|gap| moment(gap.start())..=moment(gap.end())).collect(),
            counts_losses: losses.events() > 0 || losses.buffers() > 0,
            running,
        }
    }
}

/// Whether a trace's records also speak for times at which it did not run.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Validity {
    WhileRunning,
    /// For code, which goes with its process. Its rundown is often written to a file of its own.
    Always,
}

impl Machines {
    pub(crate) fn new(traces: &[Trace], index: &Index) -> Self {
        let describe = |trace: usize| {
            let header = traces[trace].header().filter(|header| header.boot_time.is_some())?;
            Some((header, index.times(trace)?, trace))
        };
        let mut described: Vec<_> = (0..traces.len()).filter_map(describe).collect();
        described.sort_by_key(|(header, ..)| (header.build, header.boot_time));
        let mut of_trace: Vec<_> = (0..traces.len() as Machine).collect();
        let mut boot_of_trace: Vec<_> = (0..traces.len()).collect();
        for one_boot in described.chunk_by_mut(|one, other| one.0.is_of_same_boot(other.0)) {
            one_boot.sort_unstable_by_key(|&(_, (first, _), trace)| (first, trace));
            let (mut machine, mut until) = (0, i64::MIN);
            for &(_, (first, last), trace) in &*one_boot {
                boot_of_trace[trace] = one_boot[0].2;
                if first.filetime() > until {
                    machine = trace as Machine;
                }
                (of_trace[trace], until) =
                    (machine, until.max(last.filetime() + Trace::LONGEST_PAUSE));
            }
        }
        let coverage = traces.iter().zip(0..).map(|(trace, at)| Coverage::new(trace, index, at));
        Self { of_trace, boot_of_trace, coverage: coverage.collect() }
    }

    pub(super) fn of(&self, record: RecordPlace) -> Machine {
        self.of_trace[record.trace_index()]
    }

    /// In raw time stamps.
    pub(super) fn gaps_in_trace(&self, trace: usize) -> Gaps {
        Gaps::new(self.coverage[trace].lost_ticks.clone(), false)
    }

    /// The facts in the order that a history needs, each with the scope that `place` gives it, and the gaps of the
    /// traces that hold them.
    pub(super) fn sorted<T: Fixed, V: Fixed>(
        &self,
        facts: Table<T>,
        place: &mut dyn FnMut(T) -> (u32, Fact<V>),
        validity: Validity,
        storage: &Storage,
    ) -> (impl Iterator<Item = (u32, Fact<V>)> + use<T, V>, BTreeMap<Machine, Gaps>) {
        let (mut sorter, mut of_each_trace) =
            (Sorter::new(storage, order), vec![None; self.of_trace.len()]);
        for (scope, fact) in facts.iter().map(place) {
            of_each_trace[fact.record.trace_index()] = Some(fact.record);
            sorter.push((scope, fact));
        }
        (sorter.finish(), self.gaps_among(of_each_trace.into_iter().flatten(), validity))
    }

    /// For each machine, the gaps in those of its traces that hold any of `records`.
    pub(super) fn gaps_among(
        &self,
        records: impl Iterator<Item = RecordPlace>,
        validity: Validity,
    ) -> BTreeMap<Machine, Gaps> {
        let mut by_machine = BTreeMap::<_, BTreeSet<_>>::new();
        for record in records {
            by_machine.entry(self.of(record)).or_default().insert(record.trace_index());
        }
        let gaps = |traces: BTreeSet<usize>| {
            let mut ranges: Vec<_> = traces
                .iter()
                .flat_map(|&trace| self.coverage[trace].lost_moments.clone())
                .collect();
            if validity == Validity::WhileRunning {
                ranges.extend(self.moments_outside(&traces));
            }
            Gaps::new(ranges, traces.iter().any(|&trace| self.coverage[trace].counts_losses))
        };
        by_machine.into_iter().map(|(machine, traces)| (machine, gaps(traces))).collect()
    }

    /// When none of `traces` was running.
    fn moments_outside(&self, traces: &BTreeSet<usize>) -> Vec<RangeInclusive<i64>> {
        let running = |&trace: &usize| self.coverage[trace].running;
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
