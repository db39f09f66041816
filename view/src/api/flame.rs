//! The flame graph of a query, its functions, and the callers and callees of one.

use etlq_core::{Progress, Value};
use etlq_session::{Block, CallTree, FunctionWeight};
use serde::Deserialize;
use serde_json::{Value as Json, json};

use super::values::one_line;
use super::{notes, reports};
use crate::problem::Outcome;
use crate::workspace::Workspace;

/// A block of a smaller share would be less than two pixels wide.
const LEAST_SHARE: f64 = 0.002;
const MOST_BLOCKS: usize = 8000;
const MOST_FUNCTIONS: usize = 200;
const MOST_KINDS: usize = 12;

#[derive(Debug, Deserialize)]
pub(super) struct Flame {
    query: String,
    /// The node that fills the width: of the whole tree, or of the function's callees.
    zoom: u32,
    search: String,
    /// The number of the name of the function whose callers and callees are wanted.
    function: Option<u32>,
}

pub(super) fn graph(workspace: &Workspace, asked: Flame, progress: &Progress) -> Outcome<Json> {
    let with_stacks = workspace.with_stacks(&asked.query)?;
    let profile = workspace.profile(with_stacks, progress)?;
    let (tree, search) = (&profile.tree, asked.search.trim().to_lowercase());
    let is_found = |name: &str| !search.is_empty() && name.to_lowercase().contains(&search);
    let weight = |weight: u64| {
        let as_duration = i64::try_from(weight).ok().filter(|_| profile.is_duration);
        let text = as_duration.map_or(Value::UInt(weight), Value::Duration).to_string();
        json!({ "text": text, "share": weight as f64 / tree.total().max(1) as f64 })
    };
    let blocks = |part: &CallTree, zoom| {
        let block = |Block { node, name, function, depth, start, total, own }| {
            json!({
                "node": node,
                "name": one_line(name),
                "function": function,
                "depth": depth,
                "start": start as f64 / tree.total().max(1) as f64,
                "total": weight(total),
                "own": weight(own),
                "is_found": is_found(name),
            })
        };
        Vec::from_iter(part.blocks(zoom, LEAST_SHARE, MOST_BLOCKS).into_iter().map(block))
    };
    let (callers, callees) = match asked.function {
        Some(function) => (tree.callers(function)?, tree.callees(function)?),
        None => (None, None),
    };
    let mut functions = tree.functions();
    functions.retain(|function| search.is_empty() || is_found(function.name));
    let function = |&FunctionWeight { name, function, total, own }| {
        let (name, total, own) = (one_line(name), weight(total), weight(own));
        json!({ "name": name, "function": function, "total": total, "own": own })
    };
    let kind = |(name, count): &(String, u64)| {
        let label = one_line(name);
        json!({ "name": name, "label": label, "events": count })
    };
    Ok(json!({
        "of_events": (with_stacks != asked.query).then_some(with_stacks),
        "report": if tree.total() == 0 { reports::on_events(workspace, with_stacks) } else { None },
        "total": weight(tree.total()),
        "weighed_by": profile.weighed_by.as_deref().map(one_line),
        "is_duration": profile.is_duration,
        "rows": profile.report.rows,
        "left_out": profile.left_out,
        "is_mixed": profile.is_mixed(),
        "kinds": Vec::from_iter(profile.events.iter().take(MOST_KINDS).map(kind)),
        "blocks": blocks(callees.as_ref().unwrap_or(tree), asked.zoom),
        "callers": callers.map(|callers| blocks(&callers, 0)),
        "found": (!search.is_empty()).then(|| weight(tree.weight_of(is_found))),
        "functions": Vec::from_iter(functions.iter().take(MOST_FUNCTIONS).map(function)),
        "function_count": functions.len(),
        "messages": notes::of_run(workspace, &asked.query, &profile.report),
    }))
}
