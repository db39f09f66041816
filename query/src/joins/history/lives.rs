//! Makes lives of facts, and of lives the stretches of time in which an id has one answer.

use etlq_core::spill::Fixed;
use etlq_core::{Change, RecordPlace, Time, fixed_fields};

use crate::joins::gaps::Gaps;

/// How long after its end a thread or process may still log, and how far apart two providers log one start.
pub(in crate::joins) const MOMENT: i64 = Time::UNITS_PER_SECOND;

/// An id, behind the number of what it is an id in: a machine, or an address space.
pub(in crate::joins) type Key = (u32, u64);

/// What an id stands for.
pub(in crate::joins) trait Meaning {
    /// How long after its end it may still be referred to.
    const TRAILS_FOR: i64 = MOMENT;

    /// False if two records cannot be about the same thing.
    fn agrees_with(&self, other: &Self) -> bool;

    /// A stricter test, for where a new owner is likely: at a second start, and behind a gap.
    fn agrees_in_detail(&self, _later: &Self) -> bool {
        true
    }

    /// True if a rundown may still list it after its end.
    fn lingers(&self) -> bool {
        false
    }

    /// Takes what a later record of the same life adds.
    fn absorb(&mut self, _later: Self)
    where
        Self: Sized,
    {
    }
}

/// One event's word on an id.
#[derive(Clone, Copy, Debug)]
pub(in crate::joins) struct Fact<V> {
    pub(in crate::joins) id: u64,
    pub(in crate::joins) at: i64,
    pub(in crate::joins) record: RecordPlace,
    pub(in crate::joins) change: Change,
    /// An end may not repeat what the id stood for.
    pub(in crate::joins) value: Option<V>,
}

fixed_fields!(Fact<V>: id, at, record, change, value);

impl<V> Fact<V> {
    pub(super) fn map<W>(self, convert: impl FnOnce(V) -> W) -> Fact<W> {
        let Self { id, at, record, change, value } = self;
        Fact { id, at, record, change, value: value.map(convert) }
    }
}

/// One owner of an id.
#[derive(Clone, Copy, Debug)]
pub(in crate::joins) struct Life<V> {
    pub(in crate::joins) value: V,
    /// The moments of the first and last record that name it.
    pub(in crate::joins) first: i64,
    pub(in crate::joins) last: i64,
    pub(in crate::joins) has_start: bool,
    pub(in crate::joins) end: Option<i64>,
    /// Its first and last record, which alone would give the same answers.
    pub(in crate::joins) records: [RecordPlace; 2],
}

fixed_fields!(Life<V>: value, first, last, has_start, end, records);

impl<V> Life<V> {
    pub(super) fn map<W>(self, convert: impl FnOnce(V) -> W) -> Life<W> {
        let Self { value, first, last, has_start, end, records } = self;
        Life { value: convert(value), first, last, has_start, end, records }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Phase {
    Live,
    /// It has just ended, and its last events may still come.
    Trailing,
    /// It has ended, and nobody has taken the id since.
    Gone,
    Unknown,
}

impl Fixed for Phase {
    const SIZE: usize = 1;

    fn write(&self, to: &mut [u8]) {
        to[0] = *self as u8;
    }

    fn read(from: &[u8]) -> Self {
        [Self::Live, Self::Trailing, Self::Gone, Self::Unknown][usize::from(from[0]) % 4]
    }
}

/// It lasts until the next of its id.
#[derive(Clone, Copy, Debug)]
pub(super) struct Stretch {
    pub(super) from: i64,
    /// An index into the lives. Where the phase is unknown, it tells the unknown stretches apart.
    pub(super) life: u32,
    pub(super) phase: Phase,
}

fixed_fields!(Stretch: from, life, phase);

/// Takes what [`build`] makes: the lives by their index, and the stretches by key and time.
pub(super) trait Sink<V> {
    fn life(&mut self, life: Life<V>);

    fn stretch(&mut self, key: Key, stretch: Stretch);
}

/// The order that [`build`] needs.
pub(in crate::joins) fn order<V>((scope, fact): &(u32, Fact<V>)) -> (Key, i64, RecordPlace) {
    ((*scope, fact.id), fact.at, fact.record)
}

/// Each fact comes with the first part of its key, for which `gaps` gives the gaps. It holds two lives at a time.
pub(super) fn build<'g, V: Meaning>(
    sorted: impl Iterator<Item = (u32, Fact<V>)>,
    gaps: impl Fn(u32) -> &'g Gaps,
    sink: &mut dyn Sink<V>,
) {
    let (mut facts, mut instant, mut index) = (sorted.peekable(), Vec::new(), 0);
    while let Some((key, ..)) = facts.peek().map(order) {
        let mut builder = Builder {
            sink,
            key,
            gaps: gaps(key.0),
            previous: None,
            current: None,
            index,
            floor_of_current: i64::MIN,
            floor: i64::MIN,
            unsettled: Vec::new(),
        };
        while let Some((_, fact)) = facts.next_if(|(scope, fact)| (*scope, fact.id) == key) {
            let at = fact.at;
            instant.push(fact);
            if facts.peek().is_none_or(|(scope, next)| ((*scope, next.id), next.at) != (key, at)) {
                builder.add_instant(&mut instant);
            }
        }
        index = builder.finish();
    }
}

/// Makes the lives of one id.
struct Builder<'a, V> {
    sink: &'a mut dyn Sink<V>,
    key: Key,
    gaps: &'a Gaps,
    previous: Option<Life<V>>,
    current: Option<Life<V>>,
    /// That of the current life.
    index: u32,
    /// The last moment at which the id is known to have ended without saying as what: before the current life, and
    /// so far.
    floor_of_current: i64,
    floor: i64,
    /// The stretches that a later life may still cut off.
    unsettled: Vec<Stretch>,
}

impl<V: Meaning> Builder<'_, V> {
    fn open_life(&mut self) -> Option<&mut Life<V>> {
        self.current.as_mut().filter(|life| life.end.is_none())
    }

    /// Processors keep no order within one tick, and an owner's end must come before its successor's start.
    fn add_instant(&mut self, facts: &mut Vec<Fact<V>>) {
        if let Some(open) = self.open_life().filter(|_| facts.len() > 1) {
            let ends_it = |fact: &Fact<V>| {
                fact.change == Change::Ends
                    && fact.value.as_ref().is_some_and(|it| it.agrees_with(&open.value))
            };
            facts.sort_by_key(|fact| !ends_it(fact));
        }
        facts.drain(..).for_each(|fact| self.add(fact));
    }

    fn add(&mut self, Fact { at, record, change, value, .. }: Fact<V>) {
        let Some(value) = value else {
            // A start without a name still ends what was there.
            let end = if change == Change::Ends { at } else { at.saturating_sub(1) };
            if let Some(open) = self.open_life().filter(|_| change != Change::Lists) {
                (open.end, open.records[1]) = (Some(end.max(open.last)), record);
            } else if change != Change::Lists {
                self.floor = at;
            }
            return;
        };
        let (gaps, end) = (self.gaps, (change == Change::Ends).then_some(at));
        let is_repeat =
            |earlier: i64| at.saturating_sub(earlier) <= MOMENT && !gaps.any_within(earlier..=at);
        let continued = self.current.as_mut().filter(|life| {
            let is_unbroken = || !gaps.any_within(life.last..=at);
            life.value.agrees_with(&value)
                && (life.value.agrees_in_detail(&value)
                    || change != Change::Starts && is_unbroken())
                && match (change, life.end) {
                    (Change::Starts, None) => life.has_start && is_repeat(life.first),
                    (_, None) => true,
                    (Change::Ends, Some(end)) => is_repeat(end),
                    (Change::Lists, Some(_)) => life.value.lingers() && is_unbroken(),
                    (Change::Starts, Some(_)) => false,
                }
        });
        if let Some(life) = continued {
            life.value.absorb(value);
            (life.last, life.end, life.records[1]) = (at, end.or(life.end), record);
            return;
        }
        let has_start = change == Change::Starts;
        // Without its start, the next owner may have come at any time.
        self.close_current(!has_start);
        self.current =
            Some(Life { value, first: at, last: at, has_start, end, records: [record; 2] });
        self.floor_of_current = self.floor;
    }

    /// The first moment that belongs to the current `life`.
    fn beginning(&self, life: &Life<V>) -> i64 {
        let after_previous = match &self.previous {
            _ if life.has_start => life.first,
            None => i64::MIN,
            Some(previous) => {
                let trail = if previous.value.agrees_with(&life.value) { 0 } else { V::TRAILS_FOR };
                previous.end.map_or(life.first, |end| end.saturating_add(trail + 1))
            }
        };
        let unbroken = *self.gaps.unbroken_around(life.first).start();
        after_previous.max(unbroken).max(self.floor_of_current.saturating_add(1)).min(life.first)
    }

    /// Ends what came before.
    fn begin_stretch(&mut self, from: i64, phase: Phase) {
        while self.unsettled.pop_if(|last| last.from >= from).is_some() {}
        self.unsettled.push(Stretch { from, life: self.index, phase });
    }

    fn close_current(&mut self, is_contested: bool) {
        let Some(life) = self.current.take() else { return };
        let mut beginning = self.beginning(&life);
        // No later life begins before this one.
        let settled = self.unsettled.drain(..).filter(|stretch| stretch.from < beginning);
        settled.for_each(|stretch| self.sink.stretch(self.key, stretch));
        let shares_tick = |previous: &Life<V>| previous.end.unwrap_or(previous.last) >= life.first;
        if self
            .previous
            .as_ref()
            .is_some_and(|it| shares_tick(it) && !it.value.agrees_with(&life.value))
        {
            self.begin_stretch(beginning, Phase::Unknown);
            beginning = beginning.saturating_add(1);
        }
        self.begin_stretch(beginning, Phase::Live);

        let unbroken = *self.gaps.unbroken_around(life.last).end();
        let (live, known) = match life.end {
            Some(end) if is_contested || self.gaps.has_unlocated => {
                (end.min(unbroken), end.min(unbroken))
            }
            Some(end) => (end.min(unbroken), unbroken),
            None if is_contested => (life.last, life.last),
            None => (unbroken, unbroken),
        };
        let trailing = live.saturating_add(V::TRAILS_FOR).min(known);
        let known = if V::TRAILS_FOR == 0 { live } else { known };
        for (until, phase) in
            [(live, Phase::Trailing), (trailing, Phase::Gone), (known, Phase::Unknown)]
        {
            until.checked_add(1).inspect(|&from| self.begin_stretch(from, phase));
        }
        self.previous.replace(life).into_iter().for_each(|life| self.sink.life(life));
        self.index += 1;
    }

    /// Returns the index of the next life.
    fn finish(mut self) -> u32 {
        self.close_current(false);
        self.previous.into_iter().for_each(|life| self.sink.life(life));
        self.unsettled.into_iter().for_each(|stretch| self.sink.stretch(self.key, stretch));
        self.index
    }
}
