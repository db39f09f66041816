//! A history whose look-ups take a hash and a short search.

use foldhash::HashMap;

use super::lives::{Fact, Key, Life, Meaning, Phase, Sink, Stretch, build};
use crate::joins::gaps::Gaps;

#[derive(Debug)]
pub(in crate::joins) struct History<V> {
    lives: Vec<Life<V>>,
    stretches: HashMap<Key, Vec<Stretch>>,
}

impl<V> Default for History<V> {
    fn default() -> Self {
        Self { lives: Vec::new(), stretches: HashMap::default() }
    }
}

impl<V> Sink<V> for History<V> {
    fn life(&mut self, life: Life<V>) {
        self.lives.push(life);
    }

    fn stretch(&mut self, key: Key, stretch: Stretch) {
        self.stretches.entry(key).or_default().push(stretch);
    }
}

impl<V> History<V> {
    /// The facts are in [`order`](super::order). Each comes with the first part of its key, for which `gaps` gives
    /// the gaps.
    pub(in crate::joins) fn new<'g>(
        sorted: impl Iterator<Item = (u32, Fact<V>)>,
        gaps: impl Fn(u32) -> &'g Gaps,
    ) -> Self
    where
        V: Meaning,
    {
        let mut history = Self::default();
        build(sorted, gaps, &mut history);
        history
    }

    pub(in crate::joins) fn lives(&self) -> &[Life<V>] {
        &self.lives
    }

    pub(in crate::joins) fn value_mut(&mut self, life: usize) -> &mut V {
        &mut self.lives[life].value
    }

    /// The moments at which some answer changes, in order.
    pub(in crate::joins) fn turns(&self) -> Vec<i64> {
        let mut turns: Vec<_> = self.stretches.values().flatten().map(|it| it.from).collect();
        turns.sort_unstable();
        turns.dedup();
        turns
    }

    /// The index of the life that holds the id at that moment, or that held it last, and how it stands.
    #[inline]
    pub(in crate::joins) fn find(&self, key: Key, at: i64) -> Option<(usize, Phase)> {
        let stretches = self.stretches.get(&key)?;
        let stretch =
            stretches[..stretches.partition_point(|stretch| stretch.from <= at)].last()?;
        Some((stretch.life as usize, stretch.phase))
    }

    /// The owner of the id at that moment, if it is no further on than `latest`.
    #[inline]
    pub(in crate::joins) fn life(&self, key: Key, at: i64, latest: Phase) -> Option<&Life<V>> {
        self.lives.get(self.find(key, at).filter(|&(_, phase)| phase <= latest)?.0)
    }
}

#[cfg(test)]
mod tests {
    use etlq_core::Change::{self, Ends, Lists, Starts};
    use etlq_core::RecordPlace;

    use super::*;

    impl Meaning for char {
        const TRAILS_FOR: i64 = 2;

        fn agrees_with(&self, other: &Self) -> bool {
            self == other
        }
    }

    /// A character for each moment from 0: the owner, in lower case once it has ended, and a dot where unknown.
    fn answers(facts: &[(i64, Change, char)], gaps: &Gaps) -> String {
        let record = RecordPlace::from_bytes(&[0; 12]).unwrap();
        let fact =
            |&(at, change, value)| (0, Fact { id: 7, at, record, change, value: Some(value) });
        let history = History::new(facts.iter().map(fact), |_| gaps);
        let answer = |at| match [Phase::Live, Phase::Trailing]
            .map(|phase| history.life((0, 7), at, phase))
        {
            [Some(life), _] => life.value,
            [None, life] => life.map_or('.', |life| life.value.to_ascii_lowercase()),
        };
        (0..16).map(answer).collect()
    }

    #[test]
    fn a_life_reaches_as_far_as_no_other_can() {
        let whole = &Gaps::default();
        assert_eq!(
            answers(&[(2, Lists, 'A'), (4, Ends, 'A'), (10, Starts, 'B')], whole),
            "AAAAAaa...BBBBBB"
        );
        assert_eq!(answers(&[(2, Starts, 'A'), (10, Ends, 'B')], whole), "..A.......Bbb...");
        assert_eq!(answers(&[(2, Ends, 'A'), (10, Lists, 'B')], whole), "AAA..BBBBBBBBBBB");
        assert_eq!(
            answers(&[(2, Starts, 'A'), (5, Starts, 'B'), (5, Ends, 'A')], whole),
            "..AAA.BBBBBBBBBB"
        );
    }

    #[test]
    fn only_records_on_both_sides_bridge_a_gap() {
        let gaps = &Gaps::new(vec![6..=8], false);
        assert_eq!(answers(&[(2, Starts, 'A')], gaps), "..AAAA..........");
        assert_eq!(answers(&[(12, Lists, 'A')], gaps), ".........AAAAAAA");
        assert_eq!(answers(&[(2, Starts, 'A'), (12, Lists, 'A')], gaps), "..AAAAAAAAAAAAAA");
        assert_eq!(answers(&[(2, Starts, 'A'), (12, Starts, 'A')], gaps), "..AAAA......AAAA");
    }
}
