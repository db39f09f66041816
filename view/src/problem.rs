//! Why a call of the page has no answer.

use std::fmt::Display;
use std::io;

use etlq_core::text::escape::printable;
use etlq_export::ExportError;
use etlq_query::{QueryError, RunError};
use etlq_session::CallTreeError;
use serde::Serialize;

#[derive(Debug, Serialize)]
pub(crate) struct Problem {
    message: String,
    hint: Option<String>,
    /// Of a mistake in a query: its start and end, counted as JavaScript counts characters.
    place: Option<[usize; 2]>,
    /// True if a result has made room for newer ones, so that the page has to run its query again.
    is_expired: bool,
}

pub(crate) type Outcome<T> = Result<T, Problem>;

impl Problem {
    pub(crate) fn new(message: impl Display) -> Self {
        let message = printable(&message.to_string()).into_owned();
        Self { message, hint: None, place: None, is_expired: false }
    }

    pub(crate) fn expired() -> Self {
        Self { is_expired: true, ..Self::new("this result is no longer kept") }
    }
}

/// The length in UTF-16 of the first `bytes` of `text`.
pub(crate) fn units_before(text: &str, bytes: usize) -> usize {
    text[..text.floor_char_boundary(bytes)].encode_utf16().count()
}

impl From<QueryError> for Problem {
    fn from(error: QueryError) -> Self {
        let of_list = error.lacks_list().then_some("start the viewer with --list NAME=FILE");
        let of_hunt = error.lacks_hunt().then_some("start the viewer with --rules or --iocs");
        let hint = of_list.or(of_hunt).or(error.hint()).map(|hint| printable(hint).into_owned());
        let place =
            [error.place().start, error.place().end].map(|at| units_before(error.text(), at));
        Self { hint, place: Some(place), ..Self::new(error.message()) }
    }
}

impl From<RunError> for Problem {
    fn from(error: RunError) -> Self {
        Self::new(error)
    }
}

impl From<io::Error> for Problem {
    fn from(error: io::Error) -> Self {
        Self::new(error)
    }
}

impl From<CallTreeError> for Problem {
    fn from(error: CallTreeError) -> Self {
        Self::new(error)
    }
}

impl From<ExportError> for Problem {
    fn from(error: ExportError) -> Self {
        Self::new(error)
    }
}
