//! The groups of a query as lines over time, if one of their keys is a time or a duration.

use etlq_core::{Progress, Value};
use etlq_query::{ColumnRole, RestoredRow, RunError, SlowColumns};
use indexmap::IndexMap;

use super::{Listing, ListingState};

/// The amounts in one column, over the times in another.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct TimeSeries {
    /// The index of the column of times.
    pub time_column: usize,
    /// The index of the column of amounts.
    pub amount_column: usize,
    /// The indexes of all columns that have amounts.
    pub amount_columns: Vec<usize>,
    /// True if a series has 0 at a time without a point. Otherwise it is not known what it has there.
    pub has_zero_in_gaps: bool,
    /// One for each combination of the other keys, the one with the largest sum first.
    pub series: Vec<Series>,
}

/// One line of a [`TimeSeries`].
#[derive(Clone, Debug)]
pub struct Series {
    /// The values of its other keys.
    pub label: String,
    /// In order of time.
    pub points: Vec<Point>,
}

/// One group in a [`Series`].
#[derive(Clone, Copy, Debug)]
pub struct Point {
    /// The number of its row.
    pub row: u64,
    /// A time or a duration.
    pub time: Value<'static>,
    /// The same in units of 100 ns.
    pub units: i64,
    /// See [`Listing::amount`].
    pub amount: f64,
}

fn moment(value: Value<'_>) -> Option<(Value<'static>, i64)> {
    match value {
        Value::Time(time) => Some((Value::Time(time), time.filetime())),
        Value::Duration(units) => Some((Value::Duration(units), units)),
        _ => None,
    }
}

impl Listing {
    /// The most rows that [`time_series`](Self::time_series) takes.
    pub const MOST_POINTS: u64 = 20_000;

    /// The rows so far over time, with the amounts in `column`, or else in the first that has any. `None` if they are
    /// not grouped by time, or are too many.
    pub fn time_series(
        &self,
        column: Option<usize>,
        progress: &Progress,
    ) -> Result<Option<TimeSeries>, RunError> {
        let (status, roles) = (self.status(), self.query.query().column_roles());
        let has_amounts = |&index: &usize| status.largest[index] > 0.0;
        let amount_columns = Vec::from_iter((0..roles.len()).filter(has_amounts));
        let chosen =
            column.filter(|it| amount_columns.contains(it)).or(amount_columns.first().copied());
        let Some(amount_column) = chosen.filter(|_| status.rows <= Self::MOST_POINTS) else {
            return Ok(None);
        };
        let keys = || (0..roles.len()).filter(|&index| roles[index] == ColumnRole::Key);
        let (mut time_column, mut lines) = (None, IndexMap::<String, Vec<Point>>::new());
        let (zone, mut rows) = (self.query.session().zone(), 0..);
        let add = |RestoredRow { values, .. }: RestoredRow<'_>| {
            let row = rows.next().unwrap_or_default();
            time_column = time_column.or_else(|| keys().find(|&it| moment(values[it]).is_some()));
            let time = time_column.and_then(|index| moment(values[index]));
            if let Some(((time, units), amount)) = time.zip(Self::amount(values[amount_column])) {
                let others = keys().filter(|&index| Some(index) != time_column);
                let label =
                    Vec::from_iter(others.map(|index| zone.shown(values[index]))).join(", ");
                lines.entry(label).or_default().push(Point { row, time, units, amount });
            }
        };
        self.read(0..status.rows, SlowColumns::WaitFor, progress, add)?;

        let sum = |points: &[Point]| points.iter().map(|point| point.amount.abs()).sum::<f64>();
        lines.sort_by(|_, one, _, other| sum(other).total_cmp(&sum(one)));
        lines.values_mut().for_each(|points| points.sort_by_key(|point| point.units));
        let series = lines.into_iter().map(|(label, points)| Series { label, points }).collect();
        Ok(time_column.map(|time_column| TimeSeries {
            time_column,
            amount_column,
            amount_columns,
            has_zero_in_gaps: matches!(status.state, ListingState::Finished(_))
                && self.query.query().is_zero_without_group(amount_column),
            series,
        }))
    }
}
