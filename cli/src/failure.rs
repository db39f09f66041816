//! Why a command ends early, by what that means for the exit status.

use std::fmt::Display;
use std::io;

use etlq_plugins::LoadError;
use etlq_query::{HuntError, QueryError, RunError};
use etlq_session::{SavedQueryError, SessionError};

#[derive(Debug)]
pub(crate) enum Failure {
    /// The arguments, the query, a schema or a plugin is wrong, and nothing ran: status 2.
    Usage(String),
    /// The same in several lines, from a library that has escaped the names in them.
    Mistakes(String),
    /// Something failed on the way: status 1.
    Fault(String),
    /// The same, and it has been reported already.
    Reported,
    /// Whoever reads the output has had enough, which is no fault.
    ClosedPipe,
}

pub(crate) type Outcome<T = ()> = Result<T, Failure>;

impl Failure {
    pub(crate) fn usage(what: impl Into<String>) -> Self {
        Self::Usage(what.into())
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        if error.kind() == io::ErrorKind::BrokenPipe {
            Self::ClosedPipe
        } else {
            Self::Fault(error.to_string())
        }
    }
}

impl From<RunError> for Failure {
    fn from(error: RunError) -> Self {
        match error {
            RunError::Io(error) => error.into(),
            other => Self::Fault(other.to_string()),
        }
    }
}

impl From<SessionError> for Failure {
    fn from(error: SessionError) -> Self {
        match error {
            SessionError::Load(error) => error.into(),
            SessionError::Io(error) => error.into(),
            other => Self::Fault(other.to_string()),
        }
    }
}

fn mistake_in_query(error: impl Display, lacks_list: bool) -> Failure {
    let advice = if lacks_list { "\n  hint: --list NAME=FILE gives one" } else { "" };
    Failure::Mistakes(format!("{error}{advice}"))
}

impl From<QueryError> for Failure {
    fn from(error: QueryError) -> Self {
        match error.lacks_hunt() {
            true => Self::Mistakes(format!(
                "{error}\n  hint: write `etlq hunt`, with --rules or --iocs"
            )),
            false => mistake_in_query(&error, error.lacks_list()),
        }
    }
}

impl From<HuntError> for Failure {
    fn from(error: HuntError) -> Self {
        match error {
            HuntError::Nothing(_) => Self::Mistakes(error.to_string()),
            other => Self::Usage(other.to_string()),
        }
    }
}

impl From<SavedQueryError> for Failure {
    fn from(error: SavedQueryError) -> Self {
        mistake_in_query(&error, error.lacks_list())
    }
}

impl From<LoadError> for Failure {
    fn from(error: LoadError) -> Self {
        Self::Mistakes(error.to_string())
    }
}
