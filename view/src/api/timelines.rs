//! The two pictures over time: the histogram of a query's events, and the chart of its groups.

use etlq_core::{Progress, Time, Value};
use etlq_query::Histogram;
use etlq_session::{Point, Series};
use serde::Deserialize;
use serde_json::{Value as Json, json};

use super::values::one_line;
use crate::problem::Outcome;
use crate::workspace::Workspace;

const MOST_BARS: usize = 400;
/// More lines cannot be told apart by their colours.
const MOST_SERIES: usize = 8;

#[derive(Debug, Deserialize)]
pub(super) struct OfEvents {
    query: String,
    bars: usize,
}

#[derive(Debug, Deserialize)]
pub(super) struct OfGroups {
    result: u32,
    column: Option<usize>,
}

/// Null if no event has a time.
pub(super) fn histogram(
    workspace: &Workspace,
    asked: OfEvents,
    progress: &Progress,
) -> Outcome<Json> {
    let bounds = workspace.editor(&asked.query)?.time_bounds();
    let query = workspace.prepare(workspace.parse(&asked.query)?, progress)?;
    let Some(Histogram { start, step, bars, repeats_events }) =
        query.run().histogram(asked.bars.min(MOST_BARS), bounds)?
    else {
        return Ok(Json::Null);
    };
    let edge =
        |index| Time::from_filetime(start.filetime() + index as i64 * step).unwrap_or(Time::MAX);
    let edges = Vec::from_iter((0..=bars.len()).map(edge));
    Ok(json!({
        "bars": bars,
        "times": Vec::from_iter(edges.iter().map(|&it| workspace.session.zone().shown(Value::Time(it)))),
        "edges": Vec::from_iter(edges.iter().map(|time| time.filetime().to_string())),
        "seconds": step as f64 / Time::UNITS_PER_SECOND as f64,
        "repeats_events": repeats_events,
        "has_range": bounds != (None, None),
    }))
}

/// Null unless the groups are by time.
pub(super) fn chart(workspace: &Workspace, asked: OfGroups, progress: &Progress) -> Outcome<Json> {
    let listing = &workspace.result(asked.result)?.listing;
    let Some(chart) = listing.time_series(asked.column, progress)? else { return Ok(Json::Null) };
    let mut times =
        Vec::from_iter(chart.series.iter().flat_map(|it| &it.points).map(|it| (it.units, it.time)));
    times.sort_by_key(|&(units, _)| units);
    times.dedup_by_key(|&mut (units, _)| units);
    // Places count in the shortest distance between two times, which is mostly the size of their `bin`.
    let step = times.windows(2).map(|pair| pair[1].0.abs_diff(pair[0].0)).min().unwrap_or(1);
    let place_of = |units: i64| units.abs_diff(times[0].0) as f64 / step as f64;
    let point =
        |it: &Point| json!({ "place": place_of(it.units), "amount": it.amount, "row": it.row });
    let line = |it: &Series| json!({ "label": one_line(&it.label), "points": Vec::from_iter(it.points.iter().map(point)) });
    let time = |&(units, time)| json!({ "place": place_of(units), "text": workspace.session.zone().shown(time) });
    Ok(json!({
        "column": chart.amount_column,
        "columns": chart.amount_columns,
        "times": Vec::from_iter(times.iter().map(time)),
        "series": Vec::from_iter(chart.series.iter().take(MOST_SERIES).map(line)),
        "has_zero_in_gaps": chart.has_zero_in_gaps,
        "more_series": chart.series.len().saturating_sub(MOST_SERIES),
    }))
}
