//! The tree of processes.

use etlq_core::{Progress, Value};
use etlq_session::{ProcessNode, ProcessTree};
use serde_json::{Value as Json, json};

use super::leads;
use super::notes::{self, Message};
use super::values::{in_cell, in_full, one_line};
use crate::problem::Outcome;
use crate::workspace::Workspace;

const MOST_PROCESSES: usize = 50_000;

/// The processes of all machines in one list, each followed by its descendants.
pub(super) fn tree(workspace: &Workspace, progress: &Progress) -> Outcome<Json> {
    let session = &workspace.session;
    let query = session.prepare(workspace.processes()?).watched_by(progress);
    let (tree, report) = ProcessTree::of(&query)?;
    let mut messages = notes::of_processes(workspace, session.report(report));
    let mut nodes = tree.machines().flatten();
    let processes =
        Vec::from_iter(nodes.by_ref().take(MOST_PROCESSES).map(|it| describe(workspace, it)));
    messages.extend(nodes.next().map(|_| {
        Message::new(
            "warning",
            format!("only the first {MOST_PROCESSES} are shown; `etlq processes` has all"),
        )
    }));
    Ok(
        json!({ "processes": processes, "shared_path": one_line(workspace.shared_path()), "messages": messages }),
    )
}

fn describe(workspace: &Workspace, node: &ProcessNode) -> Json {
    let zone = workspace.session.zone();
    node.row.with_record(|row| {
        let (brief, full) =
            (|name| in_cell(row.get(name), zone), |name| in_full(row.get(name), zone));
        let lifetime = match (row.get("start"), row.get("end")) {
            (Value::Time(start), Value::Time(end)) => {
                Value::Duration(end.filetime() - start.filetime())
            }
            _ => Value::Null,
        };
        let identity = ["name", "key", "id", "machine"].map(|name| row.get(name));
        json!({
            "depth": node.depth,
            "key": brief("key"),
            "id": brief("id"),
            "name": brief("name"),
            "parent": brief("parent"),
            "parent_id": brief("parent_id"),
            "path": full("path"),
            "command_line": full("command_line"),
            "user": brief("user"),
            "session": brief("session"),
            "start": brief("start"),
            "end": brief("end"),
            "lifetime": in_cell(lifetime, zone),
            "exit_status": brief("exit_status"),
            "machine": brief("machine"),
            "host": brief("host"),
            "file": brief("file"),
            "query": leads::to_process(&workspace.session, identity),
        })
    })
}
