//! Opens what the arguments name, and words the problems with it.

use std::path::PathBuf;

use etlq_core::OpenError;
use etlq_session::{InputProblem, Reason, Session, SessionBuilder, SessionError, Severity};

use crate::args::Options;
use crate::failure::{Failure, Outcome};
use crate::messages::Messages;

/// Opens `paths` with the schemas and settings of `builder`. One that does not open is reported, and the others are read.
pub(crate) fn open(
    mut builder: SessionBuilder,
    paths: &[PathBuf],
    options: &Options,
    messages: &Messages,
) -> Outcome<Session> {
    for path in paths {
        builder = if path.as_os_str() == "-" { builder.stdin() } else { builder.input(path) };
    }
    if let Some(code_page) = options.code_page {
        builder = builder.code_page(code_page);
    }
    let opened = builder.carve(options.carve).open_leniently(|problem| {
        let text = format_args!("{problem}{}", advice(problem));
        match problem.severity() {
            Severity::Note => messages.note(text),
            Severity::Warning => messages.warning(text),
            Severity::Fault => messages.fault(text),
        }
    });
    opened.map_err(|error| match error {
        SessionError::Symbols(error) => Failure::usage(format!("--symbols {error}")),
        other => other.into(),
    })
}

/// What only the command can add.
fn advice(problem: &InputProblem) -> &'static str {
    match problem.reason() {
        Reason::NotFound(_) if looks_like_query(problem.name()) => {
            "; a query comes first, in one pair of quotes, and a trace behind it"
        }
        Reason::NoValidTrace(error) if matches!(**error, OpenError::NotATrace) => {
            "; --carve searches any file for buffers"
        }
        Reason::Unopened(container) | Reason::MayHoldTraces(container)
            if container.can_be_carved() =>
        {
            ", or search it with --carve"
        }
        _ => "",
    }
}

fn looks_like_query(name: &str) -> bool {
    name.contains([' ', '=', '<', '>', '|']) && !name.to_lowercase().ends_with(".etl")
}
