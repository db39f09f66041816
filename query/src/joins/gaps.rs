//! The times in which records may be missing, so that an id can have changed hands unseen.

use std::ops::RangeInclusive;

#[derive(Debug, Default)]
pub(super) struct Gaps {
    /// In order, and apart from each other.
    located: Vec<RangeInclusive<i64>>,
    /// True if events were also lost at a time that nothing tells.
    pub(super) has_unlocated: bool,
}

impl Gaps {
    pub(super) fn new(mut ranges: Vec<RangeInclusive<i64>>, has_unlocated: bool) -> Self {
        ranges.retain(|range| !range.is_empty());
        ranges.sort_unstable_by_key(|range| *range.start());
        ranges.dedup_by(|later, earlier| {
            let overlaps = later.start() <= earlier.end();
            if overlaps {
                *earlier = *earlier.start()..=*later.end().max(earlier.end());
            }
            overlaps
        });
        Self { located: ranges, has_unlocated }
    }

    /// The moments around `at` that no gap parts from it. Inside a gap, that is `at` alone.
    pub(super) fn unbroken_around(&self, at: i64) -> RangeInclusive<i64> {
        let (past, coming) =
            self.located.split_at(self.located.partition_point(|gap| *gap.end() < at));
        match coming.first() {
            Some(gap) if gap.contains(&at) => at..=at,
            next => {
                past.last().map_or(i64::MIN, |gap| gap.end() + 1)
                    ..=next.map_or(i64::MAX, |gap| gap.start() - 1)
            }
        }
    }

    pub(super) fn any_within(&self, moments: RangeInclusive<i64>) -> bool {
        let next =
            self.located.get(self.located.partition_point(|gap| gap.end() < moments.start()));
        next.is_some_and(|gap| gap.start() <= moments.end())
    }
}
