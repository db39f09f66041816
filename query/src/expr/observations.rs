//! Remembers which parts of a query ever had a value, so that a closing note can name those that never did.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::atomic::{AtomicU8, AtomicU64, Ordering};
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};

/// A part of a query that is watched: a join, or an operator at one place in the text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Site(u32);

impl Site {
    /// For what the user did not write.
    pub(crate) const NONE: Self = Self(0);
    pub(crate) const PROCESS: Self = Self(1);
    pub(crate) const THREAD: Self = Self(2);
    pub(crate) const PATH: Self = Self(3);
    pub(crate) const STACK: Self = Self(4);
    /// Possible once a reader has met a kind of event that tells of changes to the system time.
    pub(crate) const CLOCK: Self = Self(5);
    /// Unanswered once a function has refused to make a very long text.
    pub(crate) const LENGTH: Self = Self(6);
    /// Unanswered once a hunt has taken a volume for drive C.
    pub(crate) const DRIVE: Self = Self(7);
    const FIXED: usize = 8;

    pub(crate) fn of_operator(number: usize) -> Self {
        Self((Self::FIXED + number) as u32)
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Outcome {
    Answered = 1,
    Unanswered = 2,
    /// A number of unknown unit has met a duration or a time.
    Unitless = 4,
    /// Some kind of event has what the join starts from.
    Possible = 8,
    /// Some kind of event lacks it.
    Impossible = 16,
}

#[derive(Debug)]
pub(crate) struct Observations {
    outcomes: Box<[AtomicU8]>,
    scales: Mutex<BTreeMap<Site, Scale>>,
    /// The distinct states in which a hunt has met its inputs, and the hashes of recent ones.
    states: Mutex<BTreeSet<Vec<u8>>>,
    recent_states: OnceLock<Box<[AtomicU64]>>,
}

/// What the numbers count that have gone into an aggregate or a key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Scale {
    Unknown,
    PerSecond(i64),
    Mixed,
}

impl Observations {
    pub(crate) fn new(operators: usize) -> Self {
        let outcomes = (0..Site::FIXED + operators).map(|_| AtomicU8::new(0)).collect();
        Self {
            outcomes,
            scales: Mutex::default(),
            states: Mutex::default(),
            recent_states: OnceLock::new(),
        }
    }

    /// Keeps the state that `describe` gives. That is seldom called again for the same `hash`.
    #[inline]
    pub(crate) fn record_state(&self, hash: u64, describe: impl FnOnce() -> Vec<u8>) {
        const RECENT: u64 = 4096;
        /// A real trace has a few dozen.
        const MOST_STATES: usize = 20_000;
        let recent = self.recent_states.get_or_init(|| (0..RECENT).map(|_| 0.into()).collect());
        let slot = &recent[(hash % RECENT) as usize];
        if slot.load(Ordering::Relaxed) != hash {
            let mut states = self.states();
            if states.insert(describe()) && states.len() > MOST_STATES {
                states.pop_last();
            }
            slot.store(hash, Ordering::Relaxed);
        }
    }

    pub(crate) fn states(&self) -> MutexGuard<'_, BTreeSet<Vec<u8>>> {
        self.states.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn scales(&self) -> MutexGuard<'_, BTreeMap<Site, Scale>> {
        self.scales.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn record_scale(&self, site: Site, scale: Scale) {
        let mixed = |known: &mut Scale| *known = if *known == scale { scale } else { Scale::Mixed };
        self.scales().entry(site).and_modify(mixed).or_insert(scale);
    }

    pub(super) fn scale(&self, site: Site) -> Scale {
        self.scales().get(&site).copied().unwrap_or(Scale::Unknown)
    }

    #[inline]
    pub(crate) fn record(&self, site: Site, outcome: Outcome) {
        // Reading first keeps threads from taking the cache line from each other.
        if let Some(seen) = self.outcomes.get(site.0 as usize).filter(|_| !self.has(site, outcome))
        {
            seen.fetch_or(outcome as u8, Ordering::Relaxed);
        }
    }

    #[inline]
    pub(crate) fn has(&self, site: Site, outcome: Outcome) -> bool {
        self.outcomes
            .get(site.0 as usize)
            .is_some_and(|seen| seen.load(Ordering::Relaxed) & outcome as u8 != 0)
    }

    /// True if an answer was wanted, and there never was one.
    pub(crate) fn was_in_vain(&self, site: Site) -> bool {
        let has = |outcome| self.has(site, outcome);
        !has(Outcome::Answered)
            && (has(Outcome::Unanswered) || has(Outcome::Impossible) && !has(Outcome::Possible))
    }
}
