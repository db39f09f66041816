//! A checked query: a filter that runs in the workers, the steps behind it, and the columns of the result.

mod aggregate;
mod explain;
mod roles;
pub(crate) mod types;

use std::collections::HashSet;
use std::ops::RangeInclusive;
use std::sync::Arc;

use etlq_core::{Time, Trace, Value};
use uuid::Uuid;

pub(crate) use self::aggregate::Aggregate;
pub use self::roles::ColumnRole;
use crate::error::Place;
use crate::expr::derived::packet;
use crate::expr::key::Identity;
use crate::expr::{Arithmetic, Comparison, Constant, Expr, Field, Op, Site};
use crate::extent::Extent;
use crate::needs::Needs;

#[derive(Clone, Debug)]
pub(crate) struct Plan {
    pub(crate) filter: Expr,
    pub(crate) steps: Vec<Step>,
    pub(crate) names: Vec<String>,
    pub(crate) columns: Vec<Expr>,
    pub(crate) mentions: Vec<Mention>,
    /// The operators that the run watches, by number, with their places in `text`.
    pub(crate) operators: Vec<(Operator, Place)>,
    pub(crate) text: Arc<str>,
    pub(crate) identity: Identity,
    /// What the memory for patterns allows.
    pub(crate) most_threads: usize,
    /// False if the rows are groups.
    pub(crate) has_events: bool,
    /// True if the query itself names its columns.
    pub(crate) has_columns: bool,
    /// If `data.*` still stands for fields that only the traces can tell: its place, and the number of steps before it.
    pub(crate) all_fields: Option<(Place, usize)>,
}

#[derive(Clone, Debug)]
pub(crate) enum Step {
    Where(Expr),
    /// Drops each captured packet that is a copy of one in an earlier row.
    UniquePackets,
    /// Drops each row whose event is that of an earlier one.
    UniqueEvents,
    /// Keeps the neighbours of each match too, and attaches whether a row is one.
    Context {
        matches: Expr,
        before: Extent,
        after: Extent,
    },
    Span(Span),
    /// Makes a row of each element of a list, which it attaches.
    Expand {
        list: Expr,
        is_distinct: bool,
    },
    /// Attaches, for each expression, its percentage of the total over all rows.
    Shares(Vec<[Expr; 2]>),
    /// Replaces the rows by groups: their keys, then their aggregates.
    Stats {
        keys: Vec<Expr>,
        aggregates: Vec<(Aggregate, Expr)>,
    },
    /// Each key with true for descending.
    Sort(Vec<(Expr, bool)>),
    Limit(u64),
}

/// Pairs events. It attaches the duration, the start's number, the places of the other events, and `taken`.
#[derive(Clone, Debug)]
pub(crate) struct Span {
    /// The start, the end, and the event of `with`, if there is one. Each is a condition, followed by its keys.
    pub(crate) sides: Vec<Vec<Expr>>,
    /// The values of `@end` and `@with`, each with the number of its side.
    pub(crate) taken: Vec<(usize, Expr)>,
    /// The payload fields that later stages ask of the start.
    pub(crate) asked_of_start: Vec<String>,
}

impl Span {
    pub(crate) const START: usize = 0;
    pub(crate) const END: usize = 1;
    pub(crate) const WITH: usize = 2;
    /// Where the attached values lie.
    pub(crate) const NUMBER: usize = 1;
    pub(crate) const PLACES: usize = 2;
    pub(crate) const TAKEN: usize = 3;
}

/// Something that the query names, and that is worth a warning if no event has it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Mention {
    ProviderGuid(Uuid),
    Provider(String),
    Event(String),
    Action(String),
    Field(String),
    /// A subtraction that is spelt like one name.
    Hyphenated(String),
    /// A built-in field without `@`, where a payload field may have been meant.
    BuiltIn(&'static str),
    Join(Site),
    /// A user is compared with a text that is no SID.
    AccountName,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Operator {
    Comparison,
    Arithmetic,
    Member,
    /// An input of `stats`.
    Grouping,
    Function,
    /// A built-in name, with what it takes to have a value.
    Derived(&'static str),
}

impl Step {
    /// How many values it adds to those of each row.
    pub(crate) fn attaches(&self) -> usize {
        match self {
            Self::Context { .. } | Self::Expand { .. } => 1,
            Self::Span(span) => Span::TAKEN + span.taken.len(),
            Self::Shares(shares) => shares.len(),
            Self::Where(_)
            | Self::UniquePackets
            | Self::UniqueEvents
            | Self::Stats { .. }
            | Self::Sort(_)
            | Self::Limit(_) => 0,
        }
    }

    /// The values that the step needs of each row, in the order that its stage reads them.
    pub(crate) fn inputs(&self) -> Vec<Expr> {
        match self {
            Self::Where(condition) | Self::Context { matches: condition, .. } => {
                vec![condition.clone()]
            }
            Self::Span(Span { sides, taken, .. }) => sides
                .iter()
                .flatten()
                .chain(taken.iter().map(|(_, value)| value))
                .cloned()
                .collect(),
            Self::Expand { list, .. } => vec![list.clone()],
            Self::Shares(shares) => shares.concat(),
            Self::Stats { keys, aggregates } => {
                keys.iter().chain(aggregates.iter().map(|(_, input)| input)).cloned().collect()
            }
            Self::Sort(keys) => keys.iter().map(|(key, _)| key.clone()).collect(),
            Self::UniquePackets => packet::inputs_for_copies(),
            Self::UniqueEvents | Self::Limit(_) => Vec::new(),
        }
    }
}

impl Plan {
    /// The filter, the inputs of the steps, and the columns.
    pub(crate) fn expressions(&self) -> impl Iterator<Item = Expr> {
        let inputs = self.steps.iter().flat_map(Step::inputs);
        [self.filter.clone()].into_iter().chain(inputs).chain(self.columns.iter().cloned())
    }

    pub(crate) fn needs(&self) -> Needs {
        let needs = self.expressions().fold(Needs::NOTHING, |needs, expr| needs | expr.needs());
        // The events that joins are made from may have their schemas in the trace.
        if needs.has_joins() { needs | Needs::SCHEMAS } else { needs }
    }

    /// Drops the mentions of fields that no expression reads any more.
    pub(crate) fn forget_unused_mentions(&mut self) {
        let mut used = HashSet::new();
        for expr in self.expressions() {
            expr.walk(&mut |part| {
                used.extend(if let Expr::Payload(name) = part { Some(name.clone()) } else { None })
            });
        }
        self.mentions.retain(
            |mention| !matches!(mention, Mention::Field(name) if !used.contains(name.as_str())),
        );
    }

    /// True if the first step can run in the workers, in no order.
    pub(crate) fn starts_with_stats(&self) -> bool {
        matches!(self.steps.first(), Some(Step::Stats { .. }))
    }

    /// The bounds that the filter puts on `time` or `elapsed`, each with true if it is an upper one.
    fn time_bounds(&self) -> Vec<(bool, Field, Value<'static>)> {
        let mut bounds = Vec::new();
        for condition in self.filter.conjuncts() {
            let Expr::Apply(op, operands) = condition else { continue };
            let [Expr::Field(field @ (Field::Time | Field::Elapsed)), limits @ ..] =
                operands.as_slice()
            else {
                continue;
            };
            let sides: &[(bool, usize)] = match op {
                Op::Compare(Comparison::Greater | Comparison::AtLeast, _) => &[(false, 0)],
                Op::Compare(Comparison::Less | Comparison::AtMost, _) => &[(true, 0)],
                Op::Compare(Comparison::Equal, _) => &[(false, 0), (true, 0)],
                Op::Between(_) => &[(false, 0), (true, 1)],
                _ => &[],
            };
            for &(is_upper, index) in sides {
                if let Some(Expr::Constant(Constant::Plain(limit))) = limits.get(index) {
                    bounds.push((is_upper, *field, *limit));
                }
            }
        }
        bounds
    }

    /// If the filter has a range of times: a function that gives it for each trace.
    pub(crate) fn time_range(&self) -> Option<impl Fn(&Trace) -> RangeInclusive<Time>> {
        let bounds = Some(self.time_bounds()).filter(|bounds| !bounds.is_empty())?;
        Some(move |trace: &Trace| {
            let start = trace
                .header()
                .and_then(|header| header.start_time)
                .map_or(Value::Null, Value::Time);
            bounds.iter().fold(Time::MIN..=Time::MAX, |range, &(is_upper, field, limit)| {
                let limit = if field == Field::Time {
                    Some(limit)
                } else {
                    Arithmetic::Add.apply(start, limit)
                };
                match limit {
                    Some(Value::Time(time)) if is_upper => *range.start()..=time.min(*range.end()),
                    Some(Value::Time(time)) => time.max(*range.start())..=*range.end(),
                    _ => range,
                }
            })
        })
    }
}
