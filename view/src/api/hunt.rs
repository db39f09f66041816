//! What the rules and indicators have found, for the first screen.

use etlq_core::{Progress, Value};
use etlq_query::Note;
use serde_json::{Value as Json, json};

use super::notes::Message;
use super::values::one_line;
use crate::problem::{Outcome, Problem};
use crate::workspace::Workspace;

/// It holds for every match, and keeps a query a hunt through any edit.
const MATCHES: &str = "@rule or @indicator";
const MOST_LISTED: usize = 200;
const MOST_PROBLEMS: usize = 5;

/// The matches by level and rule.
pub(super) fn summary(workspace: &Workspace, progress: &Progress) -> Outcome<Json> {
    let hunt = workspace.settings.hunt.as_ref().ok_or_else(|| Problem::new("there is no hunt"))?;
    let text = format!("{MATCHES} | {}", hunt.summary());
    let (query, editor) = (workspace.parse(&text)?, workspace.editor(&text)?);
    let (mut findings, mut matches) = (Vec::new(), 0);
    let report = workspace.session.run(&query).watched_by(progress).for_each(|row| {
        let count = row.get("count").integer().unwrap_or(0) as u64;
        matches += count;
        if findings.len() < MOST_LISTED {
            let shown = |names: [&str; 2]| {
                let value = names.map(|name| row.get(name)).into_iter().find(|it| !it.is_null());
                value.as_ref().map(Value::to_string).map(|text| one_line(&text))
            };
            findings.push(json!({
                "level": shown(["rule.level", "indicator.type"]),
                "title": shown(["rule.title", "indicator"]),
                "remark": shown(["rule.author", "indicator.note"]),
                "count": count,
                "query": editor.within_group(row.values()).ok(),
            }));
        }
    })?;
    let coverage =
        report.notes.iter().rev().filter(|it| matches!(it, Note::Coverage(_) | Note::AssumedDrive));
    let problems = hunt.problems().iter().take(MOST_PROBLEMS).map(ToString::to_string);
    let others = hunt.problems().len().checked_sub(MOST_PROBLEMS + 1);
    let others = others.map(|count| format!("and {} more, which the terminal lists", count + 1));
    let messages = (coverage.map(|note| Message::new("note", note)))
        .chain(problems.chain(others).map(|problem| Message::new("warning", problem)));
    Ok(json!({
        "matches": matches,
        "query": MATCHES,
        "summary": text,
        "is_all": report.rows <= MOST_LISTED as u64,
        "findings": findings,
        "messages": Vec::from_iter(messages),
    }))
}
