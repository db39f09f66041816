//! Damage and notes, with the advice that only Python's interface can give.

use std::fmt::Display;

use etlq_core::text::escape::printable;
use etlq_core::{Advice, Damage, OpenError};
use etlq_export::Exported;
use etlq_query::{Hunt, Note, Report};
use etlq_session::{InputProblem, Reason, SavedQuery, Session, Severity, sift_process_notes};
use pyo3::prelude::*;

/// Who wrote a query, which decides what is worth saying about it.
#[derive(Clone)]
pub(crate) enum Author {
    User,
    Processes,
    /// The user, for a hunt.
    Hunter(Hunt),
    /// With the sentence that it hides another of its name, if it does.
    Report(SavedQuery, Option<String>),
}

/// What there is to say besides the rows. Python gets it as a dict.
#[derive(Default, IntoPyObject)]
pub(crate) struct Findings {
    damage: Vec<Fault>,
    notes: Vec<String>,
}

/// The arguments of `etlq.Damage`: the message, and where they are known, the file, the offset and the length.
type Fault = (String, Option<String>, Option<u64>, Option<u64>);

impl Findings {
    /// What is wrong with the inputs, the schemas and the plugins.
    pub(crate) fn of_session(session: &Session) -> Self {
        let mut findings = Self::default();
        for problem in session.input_problems() {
            let text = with_advice(problem);
            match problem.severity() {
                Severity::Fault => findings.fault(text, Some(problem.name())),
                Severity::Warning | Severity::Note => findings.note(text),
            }
        }
        if session.traces().is_empty() && findings.damage.is_empty() {
            findings.fault("no input has given a trace", None);
        }
        for notice in session.notices() {
            if notice.is_fault() {
                findings.fault(&notice, notice.subject());
            } else {
                findings.note(notice);
            }
        }
        findings
    }

    pub(crate) fn of_run(session: &Session, author: &Author, mut report: Report) -> Self {
        let mut findings = Self::of_session(session);
        findings.damage_in(session, &report.damage);
        let own = match author {
            Author::User => Vec::new(),
            Author::Hunter(hunt) => hunt.problems().iter().map(ToString::to_string).collect(),
            Author::Processes => sift_process_notes(&mut report.notes),
            Author::Report(saved, hiding) => {
                saved.sift_notes(&mut report.notes);
                let empty =
                    "nothing was found for this report; its `query` shows which events it takes";
                hiding.iter().cloned().chain((report.rows == 0).then(|| empty.to_owned())).collect()
            }
        };
        report.losses.iter().for_each(|loss| findings.note(loss));
        report.notes.iter().map(worded).chain(own).for_each(|note| findings.note(note));
        findings
    }

    pub(crate) fn of_export(session: &Session, author: &Author, exported: Exported) -> Self {
        let mut findings = Self::of_run(session, author, exported.run);
        exported.remarks.iter().for_each(|remark| findings.note(remark));
        findings
    }

    pub(crate) fn damage_in(&mut self, session: &Session, damage: &[Damage]) {
        self.damage.extend(damage.iter().map(|place| {
            let name = session.traces()[place.trace_index()].name();
            let message = shown(format_args!("{name}: {place}"));
            (message, Some(name.to_owned()), Some(place.offset()), Some(place.length()))
        }));
    }

    pub(crate) fn note(&mut self, what: impl Display) {
        self.notes.push(shown(what));
    }

    fn fault(&mut self, what: impl Display, file: Option<&str>) {
        let file = file.filter(|name| !name.is_empty()).map(str::to_owned);
        self.damage.push((shown(what), file, None, None));
    }
}

/// Messages quote names from traces and archives, and go to terminals.
pub(crate) fn shown(what: impl Display) -> String {
    printable(&what.to_string()).into_owned()
}

pub(crate) fn worded(note: &Note) -> String {
    let hint = match note {
        Note::AssumedCodePage(_) => "; code_page= names another",
        Note::FieldNotInMatches(_) => "; fields() shows which events do",
        Note::UnknownField { nearest: None, .. } => ", and fields() lists the fields",
        _ if note.needs_pdbs() => "; symbols= says where to look",
        _ => "",
    };
    let advice = note.advice().first().map(|advice| match advice {
        Advice::ManifestOrWindows | Advice::SameWindowsBuild => {
            format!("; try schemas= or windows= with {advice}")
        }
        _ => format!("; try schemas= with {advice}"),
    });
    format!("{note}{hint}{}", advice.unwrap_or_default())
}

pub(crate) fn with_advice(problem: &InputProblem) -> String {
    let can_be_carved = match problem.reason() {
        Reason::NoValidTrace(error) => matches!(**error, OpenError::NotATrace),
        Reason::Unopened(container) | Reason::MayHoldTraces(container) => container.can_be_carved(),
        _ => false,
    };
    let advice = if can_be_carved { "; carve=True searches any file for buffers" } else { "" };
    format!("{problem}{advice}")
}
