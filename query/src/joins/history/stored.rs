//! A history in tables that move to disk when they are large.

use std::ops::RangeInclusive;

use etlq_core::spill::{Fixed, Storage, Table, TableWriter};

use super::lives::{Fact, Key, Life, Meaning, Phase, Sink, Stretch, build};
use crate::joins::gaps::Gaps;
use crate::joins::texts::Texts;

/// A [`Meaning`] that refers to its texts.
pub(in crate::joins) trait StoredMeaning: Fixed {
    const TRAILS_FOR: i64;

    fn agrees_with(&self, other: &Self, texts: &Texts) -> bool;

    fn absorb(&mut self, _later: Self) {}
}

struct WithTexts<'t, V>(V, &'t Texts);

impl<V: StoredMeaning> Meaning for WithTexts<'_, V> {
    const TRAILS_FOR: i64 = V::TRAILS_FOR;

    fn agrees_with(&self, other: &Self) -> bool {
        self.0.agrees_with(&other.0, self.1)
    }

    fn absorb(&mut self, later: Self) {
        self.0.absorb(later.0);
    }
}

#[derive(Debug)]
pub(in crate::joins) struct StoredHistory<V> {
    lives: Table<Life<V>>,
    stretches: Table<(Key, Stretch)>,
}

impl<V> Default for StoredHistory<V> {
    fn default() -> Self {
        Self { lives: Table::default(), stretches: Table::default() }
    }
}

struct Writers<V>(TableWriter<Life<V>>, TableWriter<(Key, Stretch)>);

impl<V: Fixed> Sink<WithTexts<'_, V>> for Writers<V> {
    fn life(&mut self, life: Life<WithTexts<'_, V>>) {
        self.0.push(life.map(|value| value.0));
    }

    fn stretch(&mut self, key: Key, stretch: Stretch) {
        self.1.push((key, stretch));
    }
}

impl<V: StoredMeaning> StoredHistory<V> {
    /// As [`History::new`](super::History::new).
    pub(in crate::joins) fn new<'g>(
        sorted: impl Iterator<Item = (u32, Fact<V>)>,
        gaps: impl Fn(u32) -> &'g Gaps,
        texts: &Texts,
        storage: &Storage,
    ) -> Self {
        let mut writers = Writers(TableWriter::new(storage), TableWriter::new(storage));
        let facts = sorted.map(|(scope, fact)| (scope, fact.map(|value| WithTexts(value, texts))));
        build(facts, gaps, &mut writers);
        Self { lives: writers.0.finish(), stretches: writers.1.finish() }
    }

    /// The owner of the id at that moment.
    pub(in crate::joins) fn life(&self, key: Key, at: i64) -> Option<Life<V>> {
        self.life_within(key, at, Phase::Live, &mut (i64::MIN..=i64::MAX))
    }

    /// The same if it is no further on than `latest`. `moments` shrinks to those that have this answer too.
    pub(in crate::joins) fn life_within(
        &self,
        key: Key,
        at: i64,
        latest: Phase,
        moments: &mut RangeInclusive<i64>,
    ) -> Option<Life<V>> {
        let mut stretches = self.stretches.cursor();
        let next = stretches.partition_point(|(own, stretch)| (*own, stretch.from) <= (key, at));
        let [stretch, next] = [next.checked_sub(1), Some(next)]
            .map(|index| stretches.get(index?).filter(|(own, _)| *own == key).map(|it| it.1));
        let from = stretch.map_or(i64::MIN, |stretch| stretch.from);
        let until = next.map_or(i64::MAX, |next| next.from - 1);
        *moments = from.max(*moments.start())..=until.min(*moments.end());
        self.lives.cursor().get(stretch.filter(|it| it.phase <= latest)?.life as usize)
    }
}
