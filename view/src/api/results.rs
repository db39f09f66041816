//! Starts a query, and gives the rows of its result page by page.

use std::time::Duration;

use etlq_core::Progress;
use etlq_query::{ColumnRole, ColumnType, RestoredRow, SlowColumns, SortOrder};
use etlq_session::{Listing, ListingState, ListingStatus};
use serde::Deserialize;
use serde_json::{Value as Json, json};

use super::notes::{self, Message};
use super::reports;
use super::values::{EventKey, in_cell, one_line, share_done, style_of};
use crate::problem::Outcome;
use crate::workspace::{OpenResult, Workspace};

const MOST_ROWS: u64 = 200;
const MOST_COLUMNS: usize = 200;
/// How long a call waits for rows that are still to come, before it gives what there is.
const PATIENCE: Duration = Duration::from_millis(250);

#[derive(Debug, Deserialize)]
pub(super) struct Open {
    query: String,
    tab: u32,
}

#[derive(Debug, Deserialize)]
pub(super) struct OfResult {
    result: u32,
}

#[derive(Debug, Deserialize)]
pub(super) struct Rows {
    result: u32,
    first: u64,
    count: u64,
    /// True to wait for the columns that would otherwise come later.
    whole: bool,
}

#[derive(Debug, Deserialize)]
pub(super) struct Find {
    result: u32,
    event: EventKey,
}

pub(super) fn open(workspace: &Workspace, open: Open, progress: &Progress) -> Outcome<Json> {
    let result = workspace.open(&open.query, open.tab, progress)?;
    let (prepared, editor) = (result.listing.query(), workspace.editor(&open.query)?);
    let sorting = editor.sorting();
    let (query, roles) = (prepared.query(), prepared.query().column_roles());
    let describe = |&index: &usize| {
        let name = &query.columns()[index];
        let order = sorting.filter(|(sorted, _)| sorted == name).map(|(_, order)| match order {
            SortOrder::Ascending => "ascending",
            SortOrder::Descending => "descending",
        });
        json!({ "name": one_line(name), "is_total": roles[index] == ColumnRole::Total, "order": order })
    };
    let row_name = match query.has_events() {
        false => "group",
        true if query.repeats_events() => "row",
        true if editor.has_spans() => "span",
        true => "event",
    };
    let is_by_time = roles.iter().zip(query.column_types()).any(|column| {
        matches!(column, (ColumnRole::Key, Some(ColumnType::Time | ColumnType::Duration)))
    });
    Ok(json!({
        "result": result.number,
        "row_name": row_name,
        "is_by_time": is_by_time,
        "caption": reports::caption(workspace, &open.query),
        "shared_path": one_line(workspace.shared_path()),
        "columns": Vec::from_iter(result.order.iter().take(MOST_COLUMNS).map(describe)),
    }))
}

pub(super) fn rows(workspace: &Workspace, asked: Rows, progress: &Progress) -> Outcome<Json> {
    let (result, zone) = (workspace.result(asked.result)?, workspace.session.zone());
    let end = asked.first.saturating_add(asked.count.min(MOST_ROWS));
    let status = result.listing.wait_for(end, PATIENCE);
    let slow = if asked.whole { SlowColumns::WaitFor } else { SlowColumns::LeaveOut };
    let mut rows = Vec::new();
    let add = |RestoredRow { values, place, .. }: RestoredRow<'_>| {
        let cell = |(&value, &largest): (_, &f64)| match Listing::amount(value)
            .filter(|_| largest > 0.0)
        {
            Some(amount) => json!([style_of(value), in_cell(value, zone), amount / largest]),
            None => json!([style_of(value), in_cell(value, zone)]),
        };
        let shown = result.order.iter().take(MOST_COLUMNS);
        let cells =
            Vec::from_iter(shown.map(|&index| cell((&values[index], &status.largest[index]))));
        rows.push(json!({ "event": place.map(|place| EventKey(place).text()), "cells": cells }));
    };
    let pending =
        result.listing.read(asked.first..end.min(status.readable), slow, progress, add)?;
    let pending =
        Vec::from_iter((0..result.order.len()).filter(|&it| pending.contains(&result.order[it])));
    Ok(json!({ "rows": rows, "pending": pending, "status": describe(workspace, &result, &status) }))
}

/// While the query runs, this waits a moment for its end.
pub(super) fn status(workspace: &Workspace, asked: OfResult) -> Outcome<Json> {
    let result = workspace.result(asked.result)?;
    Ok(describe(workspace, &result, &result.listing.wait_for(u64::MAX, PATIENCE)))
}

pub(super) fn stop(workspace: &Workspace, asked: OfResult) -> Outcome<Json> {
    workspace.result(asked.result)?.listing.progress().cancel();
    Ok(json!({}))
}

pub(super) fn find(workspace: &Workspace, asked: Find, progress: &Progress) -> Outcome<Json> {
    Ok(json!({ "row": workspace.result(asked.result)?.listing.find(asked.event.0, progress)? }))
}

fn describe(workspace: &Workspace, result: &OpenResult, status: &ListingStatus) -> Json {
    let (state, mut messages) = match &status.state {
        ListingState::Running => ("running", Vec::new()),
        ListingState::Finished(report) => {
            ("finished", notes::of_run(workspace, &result.text, report))
        }
        ListingState::Stopped => ("stopped", Vec::new()),
        ListingState::Failed(error) => ("failed", vec![Message::new("fault", error)]),
    };
    let limits = [
        (status.readable < status.rows).then(|| format!("{} rows", status.readable)),
        (status.largest.len() > MOST_COLUMNS).then(|| format!("{MOST_COLUMNS} columns")),
    ];
    let warn = |part| {
        Message::new("warning", format!("only the first {part} are shown; a saved file has all"))
    };
    messages.splice(..0, limits.into_iter().flatten().map(warn));
    json!({
        "state": state,
        "rows": status.rows,
        "readable": status.readable,
        "progress": share_done(result.listing.progress()),
        "messages": messages,
    })
}
