//! What a search has to pass over. Libraries do not print, so it is a value.

use std::fmt;

use etlq_core::text::escape::printable;

/// A file or a server that could not be used. `Display` names it and says why, in one line that is safe for a terminal.
///
/// What is wrong with a server as a whole is the same problem for every PDB, so a set has it once.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Problem {
    subject: String,
    what: String,
}

impl Problem {
    pub(crate) fn new(subject: impl fmt::Display, what: impl fmt::Display) -> Self {
        Self { subject: subject.to_string(), what: what.to_string() }
    }

    /// The file, folder or URL. Not escaped.
    pub fn subject(&self) -> &str {
        &self.subject
    }

    /// What is the matter. Not escaped.
    pub fn what(&self) -> &str {
        &self.what
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", printable(&self.subject), printable(&self.what))
    }
}
