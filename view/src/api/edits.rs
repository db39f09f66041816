//! Turns a click into the text of a new query.

use etlq_core::{Progress, Time, Value};
use etlq_query::{Query, RestoredRow, SlowColumns, SortOrder, Subject};
use serde::Deserialize;
use serde_json::{Value as Json, json};

use super::event::look_up;
use super::values::EventKey;
use crate::problem::{Outcome, Problem};
use crate::workspace::Workspace;

/// A value that the page shows.
#[derive(Debug, Deserialize)]
#[serde(untagged)]
pub(super) enum Target {
    Cell { result: u32, row: u64, column: usize },
    Field { event: EventKey, expression: String },
}

#[derive(Debug, Deserialize)]
pub(super) struct Edit {
    query: String,
    #[serde(flatten)]
    change: Change,
}

#[derive(Debug, Deserialize)]
#[serde(tag = "change", rename_all = "snake_case")]
enum Change {
    Only {
        target: Target,
    },
    Except {
        target: Target,
    },
    CountBy {
        target: Target,
    },
    WithinGroup {
        result: u32,
        row: u64,
    },
    Sort {
        result: u32,
        column: usize,
        is_descending: Option<bool>,
    },
    AddColumns {
        columns: String,
    },
    RemoveColumn {
        result: u32,
        column: usize,
    },
    /// Two edges of a histogram.
    Times {
        edges: Option<[String; 2]>,
    },
    /// To the events of one name.
    Named {
        name: String,
    },
}

pub(super) fn edit(workspace: &Workspace, edit: Edit, progress: &Progress) -> Outcome<Json> {
    let editor = workspace.editor(&edit.query)?;
    let edited = match edit.change {
        Change::Only { target } => {
            at(workspace, &target, progress, |it, value| editor.only(it, value))?
        }
        Change::Except { target } => {
            at(workspace, &target, progress, |it, value| editor.except(it, value))?
        }
        Change::CountBy { target: Target::Cell { result, column, .. } } => {
            editor.count_by(Subject::Column(&column_name(workspace, result, column)?))
        }
        Change::CountBy { target: Target::Field { expression, .. } } => {
            editor.count_by(Subject::Field(&expression))
        }
        Change::WithinGroup { result, row } => {
            in_row(workspace, result, row, progress, |row| editor.within_group(row.keys))?
        }
        Change::Sort { result, column, is_descending } => {
            let order = is_descending
                .map(|it| if it { SortOrder::Descending } else { SortOrder::Ascending });
            editor.sorted_by(&column_name(workspace, result, column)?, order)
        }
        Change::AddColumns { columns } => editor.with_columns(&columns),
        Change::RemoveColumn { result, column } => {
            let name = column_name(workspace, result, column)?;
            editor.without_column(&name, &workspace.result(result)?.column_names())
        }
        Change::Times { edges: None } => editor.within_times(None),
        Change::Times { edges: Some([start, end]) } => {
            editor.within_times(Some(time_at(&start)?..time_at(&end)?))
        }
        Change::Named { name } => editor.only(Subject::Field("name"), Value::Text(&name)),
    }?;
    workspace.parse(&edited)?;
    Ok(json!({ "query": edited }))
}

/// The whole text of a value, for the clipboard.
pub(super) fn value(workspace: &Workspace, target: Target, progress: &Progress) -> Outcome<Json> {
    let text = at(workspace, &target, progress, |_, value| workspace.session.zone().shown(value))?;
    Ok(json!({ "text": text }))
}

fn at<T>(
    workspace: &Workspace,
    target: &Target,
    progress: &Progress,
    look: impl Fn(Subject<'_>, Value<'_>) -> T,
) -> Outcome<T> {
    match *target {
        Target::Cell { result, row, column } => {
            let name = column_name(workspace, result, column)?;
            let index = workspace.result(result)?.order[column];
            in_row(workspace, result, row, progress, |row| {
                look(Subject::Column(&name), row.values[index])
            })
        }
        Target::Field { event, ref expression } => {
            let query = Query::parse("")?.with_columns(expression)?;
            look_up(workspace, query, event, progress, |found| {
                look(
                    Subject::Field(expression),
                    found.row.values().first().copied().unwrap_or_default(),
                )
            })
        }
    }
}

fn in_row<T>(
    workspace: &Workspace,
    result: u32,
    row: u64,
    progress: &Progress,
    look: impl Fn(RestoredRow<'_>) -> T,
) -> Outcome<T> {
    let (listing, mut seen) = (&workspace.result(result)?.listing, None);
    listing.read(row..row.saturating_add(1), SlowColumns::WaitFor, progress, |row| {
        seen = Some(look(row))
    })?;
    seen.ok_or_else(|| Problem::new("there is no such row"))
}

fn column_name(workspace: &Workspace, result: u32, column: usize) -> Outcome<String> {
    let name = workspace.result(result)?.column_names().into_iter().nth(column);
    name.ok_or_else(|| Problem::new("there is no such column"))
}

fn time_at(edge: &str) -> Outcome<Time> {
    edge.parse()
        .ok()
        .and_then(Time::from_filetime)
        .ok_or_else(|| Problem::new("there is no such time"))
}
