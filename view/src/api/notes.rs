//! The closing notes of a run, and the problems with a session, as the page lists them.

use etlq_core::Damage;
use etlq_core::text::counted;
use etlq_core::text::escape::printable;
use etlq_query::Note;
use etlq_session::{InputProblem, Report, SavedQuery, Severity, sift_process_notes};
use serde::Serialize;

use crate::workspace::Workspace;

/// Of the damaged traces, and of each other kind of problem.
const MOST_LISTED: usize = 20;

#[derive(Debug, Serialize)]
pub(super) struct Message {
    /// `note`, `warning` or `fault`.
    weight: &'static str,
    text: String,
}

impl Message {
    pub(super) fn new(weight: &'static str, text: impl ToString) -> Self {
        Self { weight, text: printable(&text.to_string()).into_owned() }
    }
}

fn first_few(all: impl Iterator<Item = Message>) -> Vec<Message> {
    let mut all = Vec::from_iter(all);
    if all.len() > MOST_LISTED {
        let others = all.split_off(MOST_LISTED).len();
        all.push(Message::new(
            "warning",
            format!("and {others} more like these; `etlq info` lists them"),
        ));
    }
    all
}

pub(super) fn of_inputs(problems: &[InputProblem]) -> Vec<Message> {
    let weight = |problem: &InputProblem| match problem.severity() {
        Severity::Note => "note",
        Severity::Warning => "warning",
        Severity::Fault => "fault",
    };
    first_few(problems.iter().map(|problem| Message::new(weight(problem), problem)))
}

/// The places are all in one trace. `None` if there are none.
pub(super) fn of_damage(places: &[Damage]) -> Option<String> {
    let (first, others) = places.split_first()?;
    let bytes = others.iter().map(Damage::length).sum::<u64>();
    Some(match others.len() as u64 {
        0 => first.to_string(),
        more => format!(
            "{first}; and {} with {}",
            counted(more, "more damaged place"),
            counted(bytes, "byte")
        ),
    })
}

/// The most useful first. `query` is the text that was run.
pub(super) fn of_run(workspace: &Workspace, query: &str, report: &Report) -> Vec<Message> {
    let mut notes = report.notes.clone();
    let is_run = |saved: &SavedQuery| saved.body() == query.trim();
    if let Some(saved) = SavedQuery::built_in().find(is_run) {
        saved.sift_notes(&mut notes);
    }
    let by_trace = report.damage.chunk_by(|one, other| one.trace_index() == other.trace_index());
    let damage = by_trace.filter_map(|places| {
        let name = workspace.session.traces().get(places[0].trace_index())?.name();
        Some(Message::new("fault", format!("{name}: {}", of_damage(places)?)))
    });
    let notices = (report.notices.iter())
        .map(|notice| Message::new(if notice.is_fault() { "fault" } else { "warning" }, notice));
    let inputs = of_inputs(&report.input_problems).into_iter().filter(|it| it.weight != "note");
    let word = |note: &Note| {
        let weight = if matches!(note, Note::UnusablePdb(_)) { "warning" } else { "note" };
        Message::new(weight, (workspace.settings.word_note)(note))
    };
    (first_few(damage).into_iter())
        .chain(inputs)
        .chain(first_few(notices))
        .chain(notes.iter().rev().map(word))
        .chain(report.losses.iter().map(|loss| Message::new("warning", loss)))
        .collect()
}

/// Those on the list of processes, whose query the user has not written.
pub(super) fn of_processes(workspace: &Workspace, mut report: Report) -> Vec<Message> {
    let remarks = sift_process_notes(&mut report.notes);
    let remarks = remarks.into_iter().map(|remark| Message::new("note", remark));
    of_run(workspace, "", &report).into_iter().chain(remarks).collect()
}
