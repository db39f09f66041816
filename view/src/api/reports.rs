//! The saved queries: those that fit the traces, and the one that a text is.

use etlq_core::Progress;
use etlq_core::text::escape::printable;
use etlq_session::SavedQuery;
use serde_json::{Value as Json, json};

use super::notes::Message;
use super::values::one_line;
use crate::problem::Outcome;
use crate::workspace::Workspace;

/// The report whose events are the samples of a profile.
const OF_SAMPLES: &str = "cpu";

/// Those that the traces can answer, and whether there is a tree of processes.
pub(super) fn fitting(workspace: &Workspace, progress: &Progress) -> Outcome<Json> {
    let (session, mut messages) = (&workspace.session, Vec::new());
    let has_match = |query: &_| session.run(query).watched_by(progress).has_match();
    let fitting = SavedQuery::fitting(
        SavedQuery::usable(session.registry()),
        &workspace.settings.lists,
        has_match,
        |mistake| messages.push(Message::new("warning", mistake.in_one_line())),
    )?;
    let describe = |report: &SavedQuery| {
        let (name, title) = (one_line(report.name()), one_line(report.title()));
        json!({ "name": name, "title": title, "query": report.body() })
    };
    let of_samples = fitting.iter().find(|report| report.name() == OF_SAMPLES);
    Ok(json!({
        "reports": Vec::from_iter(fitting.iter().map(describe)),
        "samples": of_samples.and_then(|report| events_of(workspace, report)),
        "has_processes": has_match(session.processes()?.query())?,
        "messages": messages,
    }))
}

/// The query for the samples of the processors, if the traces have any.
pub(super) fn samples(workspace: &Workspace, progress: &Progress) -> Outcome<Option<String>> {
    let found = SavedQuery::find(OF_SAMPLES, workspace.session.registry()).ok();
    let Some(events) = found.and_then(|(report, _)| events_of(workspace, &report)) else {
        return Ok(None);
    };
    let query = workspace.parse(&events)?;
    Ok(workspace.session.run(&query).watched_by(progress).has_match()?.then_some(events))
}

/// The first that sums up just these events. That on samples ranks functions without stacks too.
pub(super) fn on_events(workspace: &Workspace, events: &str) -> Option<Json> {
    let all = SavedQuery::usable(workspace.session.registry());
    let report = all.iter().find(|it| events_of(workspace, it).is_some_and(|it| it == events))?;
    Some(json!({ "title": one_line(report.title()), "query": report.body() }))
}

/// What the leading comments of a report say, if `query` is its unchanged text.
pub(super) fn caption(workspace: &Workspace, query: &str) -> Option<Json> {
    let all = SavedQuery::usable(workspace.session.registry());
    let report = all.iter().find(|it| !it.title().is_empty() && it.body() == query.trim())?;
    let description = printable(&report.description()).into_owned();
    let has_text = !query.trim().is_empty();
    has_text.then(|| json!({ "title": one_line(report.title()), "description": description }))
}

/// `None` if it has a mistake, or takes all events.
fn events_of(workspace: &Workspace, report: &SavedQuery) -> Option<String> {
    report.parse(workspace.settings.lists.clone()).ok()?;
    Some(workspace.editor(&report.body()).ok()?.events().to_owned()).filter(|it| !it.is_empty())
}
