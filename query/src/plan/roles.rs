//! Which columns of a result tell its groups apart, and which sum them up.

use super::{Aggregate, Plan, Step};
use crate::expr::Expr;

/// What a column is to its row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ColumnRole {
    /// The row is an event.
    OfEvent,
    /// It tells one group from another.
    Key,
    /// It sums up the rows of a group.
    Total,
}

impl Plan {
    /// The number of expressions behind the last `by`.
    pub(crate) fn key_count(&self) -> usize {
        let keys =
            |step: &Step| if let Step::Stats { keys, .. } = step { Some(keys.len()) } else { None };
        self.steps.iter().rev().find_map(keys).unwrap_or(0)
    }

    pub(crate) fn column_roles(&self) -> Vec<ColumnRole> {
        let keys = self.key_count();
        let is_total = |part: &Expr| matches!(part, Expr::Column(index) if *index >= keys);
        let role = |column: &Expr| match (self.has_events, column.has(&is_total)) {
            (true, _) => ColumnRole::OfEvent,
            (false, false) => ColumnRole::Key,
            (false, true) => ColumnRole::Total,
        };
        self.columns.iter().map(role).collect()
    }

    pub(crate) fn is_zero_without_group(&self, column: usize) -> bool {
        let mut steps = self.steps.iter().rev();
        let last = steps.find(|step| !matches!(step, Step::Sort(_) | Step::Shares(_)));
        let (Some(Step::Stats { keys, aggregates }), Some(Expr::Column(index))) =
            (last, self.columns.get(column))
        else {
            return false;
        };
        let aggregate = index.checked_sub(keys.len()).and_then(|index| aggregates.get(index));
        matches!(aggregate, Some((Aggregate::Count, _)))
    }
}
