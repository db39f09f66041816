//! Groups rows and aggregates them. Each worker has its own groups, which are merged at the end.

use etlq_core::scan::{Order, Visitor};
use etlq_core::{Arena, Event, Value};
use indexmap::IndexSet;

use super::aggregate::{Aggregate, ENTRY_OVERHEAD, State};
use super::{Flow, Item, MORE, Next, Stage, pass_all};
use crate::RunError;
use crate::expr::{Expr, key};
use crate::plan::Step;
use crate::run::{Program, Reach, Reader, Row, Shared, Tally, unpack_all};

const MAX_GROUPS: usize = 2_000_000;
/// For the groups, and the values that `distinct` and percentiles keep.
const MAX_BYTES: usize = 1 << 30;
/// Kinds beyond this many count through their groups, so that countless kinds take no more memory.
const MOST_COUNTERS: usize = 1 << 16;

#[derive(Debug)]
pub(crate) struct Groups {
    key_count: usize,
    aggregates: Vec<Aggregate>,
    /// The packed keys of each group.
    keys: IndexSet<Box<[u8]>, foldhash::fast::RandomState>,
    /// For each group, one for each aggregate.
    states: Vec<State>,
    bytes: usize,
    scratch: Vec<u8>,
}

/// What is known of the group of all rows of one kind.
#[derive(Clone, Copy)]
enum Membership {
    DependsOnRow,
    /// The keys are constant, but no row has come yet.
    NotLookedUp {
        is_only_counted: bool,
    },
    Known(usize),
    /// Every aggregate just counts every row, so a counter of the kind's own does for all of them.
    Counted(usize),
}

impl Groups {
    fn group(&mut self, row: &Row<'_>) -> usize {
        self.scratch.clear();
        for value in row.values().take(self.key_count) {
            // One schema's signed 1 is another's unsigned 1.
            match (value, value.unnamed()) {
                (Value::Named(named), Value::Int(number @ 0..)) => {
                    row.arena().named(named.name, Value::UInt(number.unsigned_abs()))
                }
                (_, Value::Int(number @ 0..)) => Value::UInt(number.unsigned_abs()),
                _ => value,
            }
            .pack(&mut self.scratch);
        }
        self.keys
            .get_index_of(self.scratch.as_slice())
            .unwrap_or_else(|| self.insert(self.scratch.as_slice().into()))
    }

    fn size_of_group(&self, key: &[u8]) -> usize {
        ENTRY_OVERHEAD * (1 + self.aggregates.len()) + key.len()
    }

    #[cold]
    fn insert(&mut self, key: Box<[u8]>) -> usize {
        self.bytes += self.size_of_group(&key);
        self.states.extend(self.aggregates.iter().map(|aggregate| aggregate.start()));
        self.keys.insert_full(key).0
    }

    #[inline]
    fn add(&mut self, group: usize, row: &Row<'_>, number: u64) {
        let states = &mut self.states[group * self.aggregates.len()..];
        for (index, (state, &aggregate)) in states.iter_mut().zip(&self.aggregates).enumerate() {
            match (state, row.get(self.key_count + index)) {
                (_, Value::Null) => {}
                (State::Count(count), _) => *count += 1,
                (state, value) => {
                    self.bytes += state.add(
                        aggregate,
                        value,
                        || (number, row.event().map(Order::of)),
                        &mut self.scratch,
                    )
                }
            }
        }
    }

    fn check_limits(&self) -> Result<(), RunError> {
        let advice = "filter first, or group more coarsely with `bin`";
        if self.keys.len() > MAX_GROUPS {
            Err(RunError::Limit(format!("the query makes more than {MAX_GROUPS} groups; {advice}")))
        } else if self.bytes > MAX_BYTES {
            Err(RunError::Limit(format!(
                "the groups and their distinct values take over {} MiB; {advice}",
                MAX_BYTES >> 20
            )))
        } else {
            Ok(())
        }
    }

    pub(crate) fn merge(mut self, other: Self) -> Self {
        let mut states = other.states.into_iter();
        self.bytes += other.bytes;
        for key in other.keys {
            self.bytes -= self.size_of_group(&key);
            let group = self.keys.get_index_of(&key).unwrap_or_else(|| self.insert(key));
            for (own, &aggregate) in
                self.states[group * self.aggregates.len()..].iter_mut().zip(&self.aggregates)
            {
                self.bytes -= states.next().map_or(0, |other| own.merge(aggregate, other));
            }
        }
        self
    }

    /// Passes on one row for each group, in the order of their keys. Without keys there is always one.
    pub(crate) fn emit(mut self, next: Next<'_>) -> Flow {
        self.check_limits()?;
        if self.key_count == 0 && self.keys.is_empty() {
            self.insert(Box::default());
        }
        let mut arena = Arena::default();
        let mut order: Vec<_> = (0..self.keys.len()).collect();
        order.sort_by_cached_key(|&group| {
            arena.reset();
            let mut sortable = Vec::new();
            unpack_all(&self.keys[group], &arena)
                .iter()
                .for_each(|&value| key::write(value, false, &mut sortable));
            (sortable, &self.keys[group])
        });
        pass_all(order, |group| {
            arena.reset();
            self.keys[group][..].clone_into(&mut self.scratch);
            for (state, &aggregate) in
                self.states[group * self.aggregates.len()..].iter().zip(&self.aggregates)
            {
                state.result(aggregate, &arena).pack(&mut self.scratch);
            }
            next(Item { event: &[], columns: &self.scratch })
        })
    }
}

/// Feeds one thread's rows to its groups.
pub(crate) struct Grouper<'a> {
    reader: Reader<'a, Membership>,
    intake: Intake<'a>,
    only_counts: bool,
}

struct Intake<'a> {
    groups: Groups,
    tally: Tally<'a>,
    /// The number of the row, behind other stages.
    rows: u64,
    counters: Vec<Counter>,
}

/// Rows that are still to be added to their group and to the tally.
struct Counter {
    group: usize,
    tag: u32,
    rows: u64,
}

impl<'a> Grouper<'a> {
    /// `step` is the `stats` to run.
    pub(crate) fn new(shared: Shared<'a>, filter: Expr, step: &Step) -> Self {
        let columns = step.inputs();
        let aggregates: Vec<_> = if let Step::Stats { aggregates, .. } = step {
            aggregates.iter().map(|one| one.0).collect()
        } else {
            Vec::new()
        };
        let key_count = columns.len() - aggregates.len();
        let only_counts = aggregates.iter().all(|&aggregate| aggregate == Aggregate::Count);
        let membership = move |columns: &[Expr], _: Option<&_>| {
            let is_constant = |column: &Expr| matches!(column, Expr::Constant(_));
            let is_only_counted = only_counts
                && columns
                    .iter()
                    .skip(key_count)
                    .all(|input| is_constant(input) && !input.is_null());
            if columns.iter().take(key_count).all(is_constant) {
                Membership::NotLookedUp { is_only_counted }
            } else {
                Membership::DependsOnRow
            }
        };
        let groups = Groups {
            key_count,
            aggregates,
            keys: IndexSet::default(),
            states: Vec::new(),
            bytes: 0,
            scratch: Vec::new(),
        };
        Self {
            reader: Reader::new(shared, Program { filter, columns }, Box::new(membership)),
            intake: Intake {
                groups,
                tally: Tally::new(shared.ledger),
                rows: 0,
                counters: Vec::new(),
            },
            only_counts,
        }
    }

    /// Deals with all `count` events of this one's kind, unless that takes a look at each.
    pub(crate) fn settle(&mut self, event: &Event<'_>, count: u64) -> bool {
        match self.reader.reach(event) {
            Reach::None => true,
            Reach::Constant if self.only_counts => {
                let add = |membership: &mut _, row: &Row<'_>| {
                    self.intake.add_copies(membership, row, count)
                };
                self.reader.read(event, add).is_some()
            }
            _ => false,
        }
    }

    /// Passes over the events that [`settle`](Self::settle) deals with.
    pub(crate) fn without_settled_kinds(mut self) -> Self {
        if self.only_counts {
            self.reader.skip_constant_kinds();
        }
        self
    }
}

impl Intake<'_> {
    #[inline(always)]
    fn add(&mut self, membership: &mut Membership, row: &Row<'_>) {
        match *membership {
            Membership::Counted(counter) => self.counters[counter].rows += 1,
            _ => self.add_to_group(membership, row),
        }
    }

    fn add_copies(&mut self, membership: &mut Membership, row: &Row<'_>, count: u64) {
        for left in (1..=count).rev() {
            if let Membership::Counted(counter) = *membership {
                self.counters[counter].rows += left;
                break;
            }
            self.add_to_group(membership, row);
        }
    }

    #[inline(never)]
    fn add_to_group(&mut self, membership: &mut Membership, row: &Row<'_>) {
        let group =
            if let Membership::Known(group) = *membership { group } else { self.groups.group(row) };
        match *membership {
            Membership::NotLookedUp { is_only_counted: true }
                if self.counters.len() < MOST_COUNTERS =>
            {
                *membership = Membership::Counted(self.counters.len());
                self.counters.push(Counter { group, tag: row.tag, rows: 0 });
            }
            Membership::NotLookedUp { .. } => *membership = Membership::Known(group),
            _ => {}
        }
        self.tally.add(row.tag, 1);
        self.groups.add(group, row, self.rows);
    }

    fn into_groups(mut self) -> Groups {
        let width = self.groups.aggregates.len();
        for Counter { group, tag, rows } in self.counters {
            self.tally.add(tag, rows);
            for state in &mut self.groups.states[group * width..][..width] {
                state.merge(Aggregate::Count, State::Count(rows));
            }
        }
        self.groups
    }
}

impl Visitor for Grouper<'_> {
    type Summary = Groups;

    #[inline(always)]
    fn visit(&mut self, event: &Event<'_>) {
        self.reader.read(
            event,
            #[inline(always)]
            |membership, row| self.intake.add(membership, row),
        );
    }

    fn has_failed(&self) -> bool {
        self.intake.groups.check_limits().is_err()
    }

    fn finish(self) -> Groups {
        self.intake.into_groups()
    }
}

impl Stage for Grouper<'_> {
    fn push(&mut self, item: Item<'_>, _next: Next<'_>) -> Flow {
        self.intake.rows += 1;
        self.reader.read_item(item, |membership, row| self.intake.add(membership, row));
        self.intake.groups.check_limits().and(MORE)
    }

    fn finish(self: Box<Self>, next: Next<'_>) -> Flow {
        self.intake.into_groups().emit(next)
    }
}
