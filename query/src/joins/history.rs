//! What each id stood for over time. Windows reuses ids, so an answer holds only for a stretch.
//!
//! ```text
//! facts      start A ........ end A ........ end B ..... start C ....
//! answers    | A              | B (its start was lost) | B, ended | C
//! ```

use etlq_core::Change;
use foldhash::HashMap;

use super::Machine;

/// One event's word on an id.
#[derive(Clone, Debug)]
pub(super) struct Fact<V> {
    /// The index of the trace, until [`History::new`] makes that a machine.
    pub(super) trace: u32,
    pub(super) id: u64,
    pub(super) at: i64,
    pub(super) change: Change,
    /// An end may not repeat what the id stood for.
    pub(super) value: Option<V>,
}

#[derive(Debug)]
struct Stretch<V> {
    from: i64,
    value: V,
    has_ended: bool,
}

#[derive(Debug)]
pub(super) struct History<V>(HashMap<(Machine, u64), Box<[Stretch<V>]>>);

impl<V> Default for History<V> {
    fn default() -> Self {
        Self(HashMap::default())
    }
}

impl<V: Clone + Ord> History<V> {
    /// The order of `facts` makes no difference.
    pub(super) fn new(mut facts: Vec<Fact<V>>, machines: &[Machine]) -> Self {
        facts.iter_mut().for_each(|fact| fact.trace = machines[fact.trace as usize]);
        facts.sort_unstable_by(|a, b| {
            (a.trace, a.id, a.at, a.change, &a.value)
                .cmp(&(b.trace, b.id, b.at, b.change, &b.value))
        });
        let of_each_id =
            facts.chunk_by(|one, other| (one.trace, one.id) == (other.trace, other.id));
        Self(of_each_id.map(|facts| ((facts[0].trace, facts[0].id), stretches(facts))).collect())
    }
}

impl<V: PartialEq> History<V> {
    /// The same answers from [`History::latest`], out of fewer stretches.
    pub(super) fn without_ends(mut self) -> Self {
        for stretches in self.0.values_mut() {
            let mut changes = std::mem::take(stretches).into_vec();
            changes.dedup_by(|later, earlier| later.value == earlier.value);
            *stretches = changes.into();
        }
        self
    }
}

fn stretches<V: Clone + Ord>(facts: &[Fact<V>]) -> Box<[Stretch<V>]> {
    let mut stretches: Vec<Stretch<V>> = Vec::new();
    for fact in facts {
        let is_live = stretches.last().is_some_and(|last| !last.has_ended);
        // The name in an end event can be cut short, so it only counts if there is no other.
        if let Some(value) =
            fact.value.clone().filter(|_| !(is_live && fact.change == Change::Ends))
        {
            // What is found without its start has been there since its predecessor ended.
            let from = match stretches.last() {
                _ if is_live || fact.change == Change::Starts => fact.at,
                Some(ended) if ended.value == value && fact.change == Change::Ends => continue,
                Some(ended) => ended.from.min(fact.at),
                None => i64::MIN,
            };
            if !(is_live && stretches.last().is_some_and(|last| last.value == value)) {
                stretches.push(Stretch { from, value, has_ended: false });
            }
        }
        if let Some(last) =
            stretches.last().filter(|last| fact.change == Change::Ends && !last.has_ended)
        {
            stretches.push(Stretch {
                from: fact.at.saturating_add(1),
                value: last.value.clone(),
                has_ended: true,
            });
        }
    }
    // A start in the very instant of an end overtakes it.
    for index in (1..stretches.len()).rev() {
        stretches[index - 1].from = stretches[index - 1].from.min(stretches[index].from);
    }
    stretches.into()
}

impl<V> History<V> {
    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The moments at which some answer changes, in no order.
    pub(super) fn turns(&self) -> impl Iterator<Item = i64> {
        self.0.values().flatten().map(|stretch| stretch.from)
    }

    #[inline]
    fn stretch(&self, machine: Machine, id: u64, at: i64) -> Option<&Stretch<V>> {
        let stretches = self.0.get(&(machine, id))?;
        stretches[..stretches.partition_point(|stretch| stretch.from <= at)].last()
    }

    /// What `id` stands for at that moment, or last stood for: events trail behind the end of their process.
    #[inline]
    pub(super) fn latest(&self, machine: Machine, id: u64, at: i64) -> Option<&V> {
        self.stretch(machine, id, at).map(|stretch| &stretch.value)
    }

    /// What `id` stands for at that moment, unless that has ended.
    pub(super) fn live(&self, machine: Machine, id: u64, at: i64) -> Option<&V> {
        self.stretch(machine, id, at)
            .filter(|stretch| !stretch.has_ended)
            .map(|stretch| &stretch.value)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn answers_hold_under_reuse_and_lost_starts() {
        let facts = [
            (70, Change::Starts, 'd'),
            (10, Change::Lists, 'a'),
            (20, Change::Ends, 'x'),
            (30, Change::Starts, 'b'),
            (40, Change::Ends, 'b'),
            (60, Change::Ends, 'c'),
        ];
        let facts = facts.map(|(at, change, value)| Fact {
            trace: 0,
            id: 7,
            at,
            change,
            value: Some(value),
        });
        let history = History::new(facts.to_vec(), &[3]);
        let moments = [0, 20, 25, 30, 40, 41, 60, 65, 70];
        assert_eq!(
            moments.map(|at| *history.latest(3, 7, at).unwrap()),
            ['a', 'a', 'a', 'b', 'b', 'c', 'c', 'c', 'd']
        );
        assert_eq!([20, 25, 65].map(|at| history.live(3, 7, at)), [Some(&'a'), None, None]);
        assert_eq!(history.latest(0, 7, 10), None);
    }

    #[test]
    fn nothing_is_known_before_a_start() {
        let history = History::new(
            vec![Fact { trace: 0, id: 1, at: 5, change: Change::Starts, value: Some(()) }],
            &[0],
        );
        assert_eq!([4, 5].map(|at| history.latest(0, 1, at)), [None, Some(&())]);
    }
}
