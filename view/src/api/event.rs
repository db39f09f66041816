//! One event, in three answers: what it holds itself comes at once, and what takes a pass over the traces later.

use std::cell::Cell;

use etlq_core::{Progress, Value};
use etlq_query::{FoundEvent, Query, Zone, member_in_query, name_in_query};
use serde::Deserialize;
use serde_json::{Value as Json, json};

use super::leads;
use super::values::{EventKey, in_cell, in_full, one_line, style_of};
use crate::problem::{Outcome, Problem};
use crate::workspace::Workspace;

const HEADER: [&str; 19] = [
    "time",
    "elapsed",
    "provider",
    "provider_guid",
    "name",
    "id",
    "hook",
    "version",
    "level",
    "opcode",
    "task",
    "channel",
    "keywords",
    "keyword_names()",
    "kind",
    "cpu",
    "ext",
    "file",
    "offset",
];
const CONTEXT: [&str; 10] = [
    "path",
    "@action",
    "@net",
    "@packet",
    "@duration",
    "pid",
    "tid",
    "activity",
    "related_activity",
    "@host",
];
const OF_PROCESS: [&str; 9] =
    ["name", "key", "id", "path", "command_line", "user", "start", "end", "exit_status"];
/// The process, and so many less one of its ancestors.
const MOST_GENERATIONS: usize = 12;
/// The members and elements of one event's values that are listed. The text of their owner has the others.
const MOST_PARTS: usize = 2000;

#[derive(Debug, Deserialize)]
pub(super) struct OfEvent {
    event: EventKey,
}

/// `query` gives only the columns.
pub(super) fn look_up<T>(
    workspace: &Workspace,
    query: Query,
    EventKey(place): EventKey,
    progress: &Progress,
    look: impl FnMut(FoundEvent<'_>) -> T,
) -> Outcome<T> {
    let query = if workspace.settings.numeric { query.with_numbers()? } else { query };
    let seen = workspace.session.run(&query).watched_by(progress).look_up(place, look)?;
    seen.ok_or_else(|| Problem::new("these traces have no such event"))
}

fn with_columns(columns: &[&str]) -> Outcome<Query> {
    Ok(Query::parse("")?.with_columns(&columns.join(", "))?)
}

pub(super) fn fields(workspace: &Workspace, asked: OfEvent, progress: &Progress) -> Outcome<Json> {
    let more =
        ["message", "decoded", "undecoded", "schema()", "data", "field_types()", "descriptions()"];
    let query = with_columns(&[&HEADER[..], &more].concat())?;
    let describer = Describer::new(workspace);
    look_up(workspace, query, asked.event, progress, |found| {
        let (row, zone, ranges) = (found.row, describer.zone, found.field_ranges());
        let (types, descriptions) = (row.get("field_types"), row.get("descriptions"));
        let field = |(index, (name, value)): (usize, (&str, _))| {
            let mut field = describer.field(name, &name_in_query(name), value);
            field["type"] = in_cell(member(types, name), zone).into();
            field["description"] =
                in_cell(member(member(descriptions, "fields"), name), zone).into();
            field["range"] =
                json!(ranges.get(index).cloned().flatten().map(|it| [it.start, it.end]));
            field
        };
        let data = if let Value::Record(data) = row.get("data") { Some(data) } else { None };
        json!({
            "name": in_cell(row.get("name"), zone),
            "id": in_cell(row.get("id"), zone).or_else(|| in_cell(row.get("hook"), zone)),
            "provider": in_cell(row.get("provider"), zone),
            "time": in_cell(row.get("time"), zone),
            "level": found.event.level(),
            "message": in_full(row.get("message"), zone),
            "description": in_full(member(descriptions, "event"), zone),
            "schema": in_cell(row.get("schema"), zone),
            "is_decoded": row.get("decoded") == Value::Bool(true),
            "undecoded": if let Value::Bytes(rest) = row.get("undecoded") { rest.len() } else { 0 },
            "fields": Vec::from_iter(data.iter().flat_map(|data| data.iter()).enumerate().map(field)),
            "header": describer.known(&HEADER, row.values()),
            "payload": Value::Bytes(found.event.payload()).to_string(),
            "header_bytes": Value::Bytes(found.event.header()).to_string(),
        })
    })
}

pub(super) fn context(workspace: &Workspace, asked: OfEvent, progress: &Progress) -> Outcome<Json> {
    let of_ancestor =
        |generation| OF_PROCESS.map(|it| format!("process{}.{it}", ".parent".repeat(generation)));
    let of_processes = Vec::from_iter((0..MOST_GENERATIONS).flat_map(of_ancestor));
    let of_processes = Vec::from_iter(of_processes.iter().map(String::as_str));
    let query = with_columns(&[&CONTEXT[..], &["time", "@machine"], &of_processes].concat())?;
    let (session, describer, editor) =
        (&workspace.session, Describer::new(workspace), workspace.editor("")?);
    look_up(workspace, query, asked.event, progress, |FoundEvent { row, .. }| {
        let (zone, machine) = (describer.zone, row.get("machine"));
        let process = |values: &[Value<'_>; OF_PROCESS.len()]| {
            let [name, key, id, ..] = *values;
            let mut process =
                json!({ "query": leads::to_process(session, [name, key, id, machine])? });
            OF_PROCESS
                .iter()
                .zip(values)
                .for_each(|(&it, &value)| process[it] = in_full(value, zone).into());
            Some(process)
        };
        let generations = row.values()[row.values().len() - of_processes.len()..].as_chunks().0;
        let around = if let Value::Time(time) = row.get("time") {
            leads::seconds_around(time)
        } else {
            None
        };
        json!({
            "fields": describer.known(&CONTEXT, row.values()),
            "processes": Vec::from_iter(generations.iter().map_while(process)),
            "around": around.and_then(|times| editor.within_times(Some(times)).ok()),
            "thread": leads::to_thread(session, [row.get("tid"), row.get("pid"), machine]),
            "activity": leads::to_activity(row.get("activity")),
        })
    })
}

/// Innermost first.
pub(super) fn stack(workspace: &Workspace, asked: OfEvent, progress: &Progress) -> Outcome<Json> {
    look_up(workspace, with_columns(&["stack"])?, asked.event, progress, |found| {
        let frames = if let Value::List(frames) = found.row.get("stack") { frames } else { &[] };
        Vec::from_iter(frames.iter().map(|&frame| in_cell(frame, workspace.session.zone()))).into()
    })
}

fn member<'a>(owner: Value<'a>, name: &str) -> Value<'a> {
    if let Value::Record(record) = owner { record.get(name) } else { Value::Null }
}

struct Describer<'a> {
    zone: &'a Zone,
    parts_left: Cell<usize>,
}

impl<'a> Describer<'a> {
    fn new(workspace: &'a Workspace) -> Self {
        Self { zone: workspace.session.zone(), parts_left: MOST_PARTS.into() }
    }

    /// The fields among `expressions` that have a value.
    fn known(&self, expressions: &[&str], values: &[Value<'_>]) -> Vec<Json> {
        let known = expressions.iter().zip(values).filter(|(_, value)| !value.is_null());
        known.map(|(expression, &value)| self.field(expression, expression, value)).collect()
    }

    /// `expression` is how a query asks for it.
    fn field(&self, name: &str, expression: &str, value: Value<'_>) -> Json {
        let has_room = |count| {
            self.parts_left.get().checked_sub(count).map(|left| self.parts_left.set(left)).is_some()
        };
        let parts: Vec<_> = match value {
            Value::Record(record) if has_room(record.values().len()) => (record.iter())
                .map(|(name, value)| self.field(name, &member_in_query(expression, name), value))
                .collect(),
            Value::List(items) if has_room(items.len()) => (items.iter().enumerate())
                .map(|(index, &it)| {
                    self.field(&format!("[{index}]"), &format!("{expression}[{index}]"), it)
                })
                .collect(),
            _ => Vec::new(),
        };
        json!({
            "name": one_line(name),
            "expression": expression,
            "style": style_of(value),
            "text": if parts.is_empty() { in_full(value, self.zone) } else { in_cell(value, self.zone) },
            "number": if let Value::Named(named) = value { in_cell(named.number, self.zone) } else { None },
            "parts": parts,
        })
    }
}
