//! What can go wrong: a mistake in the query, or a failure while it runs.

use std::{fmt, io};

use etlq_core::Cancelled;
use etlq_core::text::escape::{is_unsafe, printable};
use unicode_width::UnicodeWidthStr;

/// A range of bytes in the query.
pub(crate) type Place = std::ops::Range<usize>;

pub(crate) type Checked<T> = Result<T, Mistake>;

/// A mistake, before it is put together with the text of its query.
#[derive(Clone, Debug)]
pub(crate) struct Mistake {
    place: Place,
    message: String,
    hint: Option<String>,
    lacks_list: bool,
    lacks_hunt: bool,
}

impl Mistake {
    pub(crate) fn new(place: Place, message: impl Into<String>) -> Self {
        Self { place, message: message.into(), hint: None, lacks_list: false, lacks_hunt: false }
    }

    pub(crate) fn hint(self, hint: impl Into<String>) -> Self {
        Self { hint: Some(hint.into()), ..self }
    }

    pub(crate) fn about_missing_list(self) -> Self {
        Self { lacks_list: true, ..self }
    }

    pub(crate) fn about_missing_hunt(self) -> Self {
        Self { lacks_hunt: true, ..self }
    }

    pub(crate) fn within(self, text: &str) -> QueryError {
        QueryError { mistake: self, text: text.to_owned() }
    }
}

/// A mistake in a query. It is displayed with a caret under its place, and a hint.
#[derive(Clone, Debug)]
pub struct QueryError {
    mistake: Mistake,
    text: String,
}

impl QueryError {
    /// The bytes of the query that are wrong.
    pub fn place(&self) -> std::ops::Range<usize> {
        self.mistake.place.clone()
    }

    /// The text that [`place`](Self::place) is in: the query, or the columns that were given for it.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// What is wrong.
    pub fn message(&self) -> &str {
        &self.mistake.message
    }

    /// True if the query names a list that it was not given.
    pub fn lacks_list(&self) -> bool {
        self.mistake.lacks_list
    }

    /// True if the query names `@rule`, `@indicator` or `@evidence`, and is not that of a hunt.
    pub fn lacks_hunt(&self) -> bool {
        self.mistake.lacks_hunt
    }

    /// What may put it right.
    pub fn hint(&self) -> Option<&str> {
        self.mistake.hint.as_deref()
    }
}

impl fmt::Display for QueryError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        /// How many characters of a long line are shown on each side.
        const CONTEXT: usize = 50;
        let Mistake { place, message, hint, .. } = &self.mistake;
        let shown = |text: &str| {
            text.chars()
                .take(CONTEXT)
                .map(|c| if is_unsafe(c) { ' ' } else { c })
                .collect::<String>()
        };
        let (earlier, later) = self.text.split_at_checked(place.start).unwrap_or((&self.text, ""));
        let (before, after) =
            (earlier.rsplit('\n').next().unwrap_or(""), later.lines().next().unwrap_or(""));
        let before =
            before.char_indices().rev().nth(CONTEXT - 1).map_or(before, |(at, _)| &before[at..]);
        let (before, wrong) = (shown(before), shown(after.get(..place.len()).unwrap_or(after)));

        if self.text.trim_end().contains('\n') {
            write!(f, "line {}: ", earlier.matches('\n').count() + 1)?;
        }
        // They may quote a file that somebody else has written.
        let (message, hint) = (printable(message), hint.as_deref().map(printable));
        write!(f, "{message}\n  {before}{}\n", shown(after).trim_end())?;
        write!(f, "  {}{}", " ".repeat(before.width()), "^".repeat(wrong.width().max(1)))?;
        hint.as_ref().map_or(Ok(()), |hint| write!(f, "\n  hint: {hint}"))
    }
}

impl std::error::Error for QueryError {}

/// Why a query stopped before its end.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum RunError {
    /// The rows, or a temporary file, could not be written.
    #[error(transparent)]
    Io(io::Error),
    /// The query needs more than a limit allows.
    #[error(transparent)]
    Limit(#[from] Limit),
    /// [`Progress::cancel`](crate::Progress::cancel) was called. Any rows so far are the first of the result.
    #[error("the query was cancelled")]
    Cancelled,
}

/// A bound on memory that a query has run into. Its sentence says what to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Limit {
    /// The most groups.
    #[error(
        "the query makes more than {0} groups; filter first, or group more coarsely with `bin`"
    )]
    Groups(usize),
    /// The most bytes for groups and the values that they keep.
    #[error(
        "the groups and the values that they keep take over {} MiB; filter first, or group more coarsely with `bin`",
        .0 >> 20
    )]
    GroupBytes(usize),
    /// The most bytes for the starts of spans that wait for their end.
    #[error("the starts that wait for an end take over {} MiB; check the keys after `by`", .0 >> 20)]
    OpenSpanBytes(usize),
    /// The memory for the events before a match.
    #[error("the events before a match take over {} MiB; ask for fewer than {events}", .bytes >> 20)]
    Context {
        /// The most bytes.
        bytes: usize,
        /// The number of events that took more.
        events: usize,
    },
}

impl From<Cancelled> for RunError {
    fn from(_: Cancelled) -> Self {
        Self::Cancelled
    }
}

impl From<io::Error> for RunError {
    fn from(error: io::Error) -> Self {
        if Cancelled::is_cause_of(&error) { Self::Cancelled } else { Self::Io(error) }
    }
}
