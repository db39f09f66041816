//! Stack keys, each of which stands for a list of frames.
//!
//! A key is defined after its uses, and then reused. So where a definition is missing, the next would give a use the
//! frames of another stack. Samples show that, since a sample's stack starts at its own address.

use etlq_core::spill::{Pile, Storage, Table};
use etlq_core::{RecordPlace, fixed_fields};

use super::parts::{Frames, Part};
use crate::joins::gaps::Gaps;

#[derive(Clone, Copy, Debug)]
pub(super) struct Definition {
    pub(super) key: u64,
    pub(super) ticks: i64,
    pub(super) record: RecordPlace,
    pub(super) frames: Frames,
    /// True if it is for the uses that follow it.
    pub(super) comes_first: bool,
}

fixed_fields!(Definition: key, ticks, record, frames, comes_first);

impl Definition {
    fn name(&self) -> (usize, u64) {
        (self.record.trace_index(), self.key)
    }
}

/// A use of a key, with the definition that it would have if none were missing.
#[derive(Clone, Copy, Debug)]
pub(super) struct KeyUse {
    pub(super) definition: RecordPlace,
    ticks: i64,
    /// True if records may be missing between the two.
    is_parted: bool,
}

fixed_fields!(KeyUse: definition, ticks, is_parted);

impl KeyUse {
    /// Whether the definition starts with the address of the sample that used it.
    pub(super) fn check(self, agrees: bool) -> SampleCheck {
        SampleCheck { definition: self.definition, ticks: self.ticks, agrees }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct SampleCheck {
    definition: RecordPlace,
    ticks: i64,
    agrees: bool,
}

fixed_fields!(SampleCheck: definition, ticks, agrees);

#[derive(Debug, Default)]
pub(super) struct Keys {
    /// By trace, key and time.
    definitions: Table<Definition>,
    /// By trace.
    pub(super) gaps: Vec<Gaps>,
    /// The traces in which so many samples disagree that only a sample can vouch for a definition.
    doubted_traces: Vec<usize>,
    /// The definitions in doubt that samples have met, in order, each with the use from which on it is proven.
    proofs: Table<(RecordPlace, i64)>,
}

impl Keys {
    pub(super) fn new(definitions: Pile<Definition>, gaps: Vec<Gaps>, storage: &Storage) -> Self {
        let definitions = storage.table(definitions.sorted(|it| (it.name(), it.ticks, it.record)));
        Self { definitions, gaps, ..Self::default() }
    }

    /// The frames that a key would stand for if no definition were missing.
    pub(super) fn likely(&self, trace: usize, key: u64, ticks: i64) -> Option<(Frames, KeyUse)> {
        let mut all = self.definitions.cursor();
        let next = all.partition_point(|it| (it.name(), it.ticks) < ((trace, key), ticks));
        let mut of_key = |index: usize, comes_first: bool| {
            all.get(index).filter(|it| it.name() == (trace, key) && it.comes_first == comes_first)
        };
        let found = of_key(next, false).or_else(|| of_key(next.checked_sub(1)?, true))?;
        let is_parted = !self.gaps[trace].unbroken_around(found.ticks).contains(&ticks);
        Some((found.frames, KeyUse { definition: found.record, ticks, is_parted }))
    }

    /// The part's own frames, or the likely ones of its key.
    pub(super) fn frames_of(&self, part: &Part) -> Option<(Frames, Option<KeyUse>)> {
        let Some(key) = part.key else { return Some((part.frames?, None)) };
        let (frames, key_use) = self.likely(part.record.trace_index(), key, part.logged)?;
        Some((frames, Some(key_use)))
    }

    /// True if no missing definition can lie between the use and its likely one.
    pub(super) fn is_certain(&self, KeyUse { definition, ticks, is_parted }: KeyUse) -> bool {
        let proof = self.proofs.cursor().first_after(|&(other, _)| other < definition);
        !is_parted
            && match proof.filter(|&(other, _)| other == definition) {
                Some((_, proven_from)) => ticks >= proven_from,
                None => self.doubted_traces.binary_search(&definition.trace_index()).is_err(),
            }
    }

    /// Learns from samples which definitions are in doubt.
    pub(super) fn judge(&mut self, checks: Table<SampleCheck>, storage: &Storage) {
        /// Now and then a stack starts a few instructions off. Beyond one in so many, definitions are missing.
        const TOLERATED: usize = 100;
        let mut verdicts = vec![[0; 2]; self.gaps.len()];
        for check in checks.iter() {
            verdicts[check.definition.trace_index()][usize::from(check.agrees)] += 1;
        }
        if verdicts.iter().all(|&[failed, _]| failed == 0) {
            return;
        }
        let is_doubted = |&trace: &usize| verdicts[trace][0] * TOLERATED > verdicts[trace][1];
        self.doubted_traces = (0..verdicts.len()).filter(is_doubted).collect();
        let mut checks = storage.sorted(&mut checks.iter(), |&check| check).peekable();
        let proofs = std::iter::from_fn(|| {
            let definition = checks.peek()?.definition;
            let (mut is_in_doubt, mut proven_from) = (is_doubted(&definition.trace_index()), None);
            while let Some(check) = checks.next_if(|check| check.definition == definition) {
                is_in_doubt |= !check.agrees;
                proven_from = proven_from.or(Some(check.ticks)).filter(|_| check.agrees);
            }
            Some(is_in_doubt.then_some((definition, proven_from.unwrap_or(i64::MAX))))
        });
        self.proofs = storage.table(proofs.flatten());
    }
}
