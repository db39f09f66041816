//! The libraries' errors as the exceptions of `etlq/_errors.py`. They can be made on any thread, without the GIL.

use std::fmt::Display;
use std::io;

use etlq_export::ExportError;
use etlq_session::{FilterError, HuntError, Reason, SavedQueryError, SessionError, UnknownReport};
use pyo3::PyErr;
use pyo3::exceptions::PyValueError;

use crate::findings::{shown, with_advice};

mod exception {
    pyo3::import_exception!(etlq._errors, ExportError);
    pyo3::import_exception!(etlq._errors, InputError);
    pyo3::import_exception!(etlq._errors, InputNotFoundError);
    pyo3::import_exception!(etlq._errors, QueryError);
    pyo3::import_exception!(etlq._errors, RunError);
    pyo3::import_exception!(etlq._errors, SchemaError);
}

pub(crate) struct Failure(PyErr);

pub(crate) type Outcome<T> = Result<T, Failure>;

impl Failure {
    pub(crate) fn argument(what: impl Display) -> Self {
        Self(PyValueError::new_err(shown(what)))
    }

    pub(crate) fn input(what: impl Display, is_missing: bool) -> Self {
        Self(if is_missing {
            exception::InputNotFoundError::new_err(shown(what))
        } else {
            exception::InputError::new_err(shown(what))
        })
    }

    pub(crate) fn hunt(error: &HuntError, is_missing: bool) -> Self {
        match error {
            // The library has escaped the names in these lines.
            HuntError::Nothing(_) => Self(exception::InputError::new_err(error.to_string())),
            other => Self::input(other, is_missing),
        }
    }

    pub(crate) fn export(what: impl Display) -> Self {
        Self(exception::ExportError::new_err(shown(what)))
    }

    pub(crate) fn run(what: impl Display) -> Self {
        Self(exception::RunError::new_err(shown(what)))
    }

    pub(crate) fn forked() -> Self {
        Self::run("a query was running on this case when the process forked; open the case anew")
    }

    fn query(text: impl Display, mistake: Option<&etlq_query::QueryError>) -> Self {
        let Some(mistake) = mistake else {
            return Self(exception::QueryError::new_err(text.to_string()));
        };
        let (query, place) = (mistake.text(), mistake.place());
        // Python counts characters.
        let index = |byte| query.char_indices().take_while(|&(start, _)| start < byte).count();
        let advice = match mistake {
            _ if mistake.lacks_list() => "\n  hint: lists={NAME: FILE} gives one",
            _ if mistake.lacks_hunt() => "\n  hint: call hunt() in place of query()",
            _ => "",
        };
        Self(exception::QueryError::new_err((
            format!("{text}{advice}"),
            mistake.message().to_owned(),
            mistake.hint().map(str::to_owned),
            query.to_owned(),
            (index(place.start), index(place.end)),
        )))
    }
}

impl From<Failure> for PyErr {
    fn from(failure: Failure) -> Self {
        failure.0
    }
}

impl From<PyErr> for Failure {
    fn from(error: PyErr) -> Self {
        Self(error)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self(error.into())
    }
}

impl From<etlq_query::QueryError> for Failure {
    fn from(error: etlq_query::QueryError) -> Self {
        Self::query(&error, Some(&error))
    }
}

impl From<SavedQueryError> for Failure {
    fn from(error: SavedQueryError) -> Self {
        Self::query(&error, error.in_query())
    }
}

impl From<UnknownReport> for Failure {
    fn from(error: UnknownReport) -> Self {
        let hint = match &error.nearest {
            Some(meant) => format!("the nearest is `{meant}`"),
            None => "reports() lists them".to_owned(),
        };
        Self::query(shown(format_args!("{error}; {hint}")), None)
    }
}

impl From<FilterError> for Failure {
    fn from(error: FilterError) -> Self {
        match error {
            FilterError::Query(error) => error.into(),
            FilterError::HasColumns => Self::query(error, None),
        }
    }
}

impl From<etlq_query::RunError> for Failure {
    fn from(error: etlq_query::RunError) -> Self {
        match error {
            etlq_query::RunError::Io(error) => error.into(),
            other => Self::run(other),
        }
    }
}

impl From<SessionError> for Failure {
    fn from(error: SessionError) -> Self {
        match error {
            SessionError::Input(problem) => {
                let is_missing =
                    matches!(problem.reason(), Reason::NotFound(None) | Reason::NoMatch);
                Self::input(with_advice(&problem), is_missing)
            }
            // The library has escaped the names in these lines.
            SessionError::Load(error) => Self(exception::SchemaError::new_err(error.to_string())),
            SessionError::Io(error) => error.into(),
            other => Self::input(other, false),
        }
    }
}

impl From<ExportError> for Failure {
    fn from(error: ExportError) -> Self {
        match error {
            ExportError::Run(error) => error.into(),
            ExportError::Query(error) => error.into(),
            ExportError::Database(_) => Self::run(error),
            other => Self::export(other),
        }
    }
}
