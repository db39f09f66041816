//! The traces, their schemas, and what queries have learned of them.

use std::collections::BTreeSet;
use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use etlq_core::Trace;
use etlq_plugins::{Notice, Registry};
use etlq_query::{Query, QueryError, Run, SurveyCache, Zone};
use etlq_symbols::Symbols;

use crate::input::InputProblem;
use crate::report::Report;

/// Open traces with their schemas. [`Session::builder`] makes one, and [`Session::query`] asks it.
///
/// The first query that needs them builds the index, the schemas that the traces carry and the tables for joins, and
/// later queries use those. Clones are cheap and share everything, and any number of threads can query at once.
#[derive(Clone)]
pub struct Session(pub(crate) Arc<Shared>);

pub(crate) struct Shared {
    pub(crate) traces: Arc<Vec<Trace>>,
    pub(crate) files: Vec<PathBuf>,
    pub(crate) may_be_several: bool,
    pub(crate) input_problems: Arc<[InputProblem]>,
    pub(crate) registry: Registry,
    pub(crate) symbols: Symbols,
    pub(crate) is_guessing: bool,
    pub(crate) zone: Zone,
    pub(crate) threads: Option<usize>,
    pub(crate) surveys: SurveyCache,
    /// A schema is parsed once, so only the first query that needs it would hear that it is broken.
    pub(crate) notices: Mutex<BTreeSet<Notice>>,
}

impl Session {
    /// The traces, in the order of the inputs. A [`Damage`](etlq_core::Damage) has an index into these.
    pub fn traces(&self) -> &[Trace] {
        &self.0.traces
    }

    /// The schemas and plugins.
    pub fn registry(&self) -> &Registry {
        &self.0.registry
    }

    /// The places where PDBs are looked for.
    pub fn symbols(&self) -> &Symbols {
        &self.0.symbols
    }

    /// The zone that times are written in.
    pub fn zone(&self) -> &Zone {
        &self.0.zone
    }

    /// True if the inputs could have given several traces, as a folder can, however many they did.
    pub fn may_have_several_traces(&self) -> bool {
        self.0.may_be_several
    }

    /// True if events without a schema get guessed fields.
    pub fn is_guessing(&self) -> bool {
        self.0.is_guessing
    }

    /// Every file that was read or was meant to be, schemas and plugins too. No output should replace one.
    pub fn files(&self) -> impl Iterator<Item = &Path> {
        self.0.files.iter().map(PathBuf::as_path).chain(self.registry().files())
    }

    /// What was met while the inputs were opened.
    pub fn input_problems(&self) -> &[InputProblem] {
        &self.0.input_problems
    }

    /// All that has gone wrong with schemas and plugins so far.
    pub fn notices(&self) -> Vec<Notice> {
        let mut notices = self.0.notices.lock().unwrap_or_else(PoisonError::into_inner);
        notices.extend(self.registry().take_notices());
        notices.iter().cloned().collect()
    }

    /// Adds to the default columns: `decoded` and `schema` if there can be guesses, and `file` and `offset` if there
    /// can be several traces. A hunt, or a query that names its columns, stays as it is.
    pub fn with_origin_columns(&self, query: Query) -> Result<Query, QueryError> {
        self.with_origin_columns_for(self.0.may_be_several, query)
    }

    pub(crate) fn with_origin_columns_for(
        &self,
        several_traces: bool,
        query: Query,
    ) -> Result<Query, QueryError> {
        if query.has_columns() || query.hunt().is_some() || !several_traces && !self.0.is_guessing {
            return Ok(query);
        }
        let guesses = if self.0.is_guessing { ", @decoded, schema() as schema" } else { "" };
        let place = if several_traces { ", file, offset" } else { "" };
        query.with_columns(&format!("{}{guesses}{place}", Query::DEFAULT_COLUMNS))
    }

    /// Pairs `query` with the traces, schemas and settings, and with what earlier queries have learned.
    pub fn run<'a>(&'a self, query: &'a Query) -> Run<'a> {
        self.run_over(self.traces(), query).cached_in(&self.0.surveys)
    }

    /// The same for some of the traces, for which nothing is kept.
    pub(crate) fn run_over<'a>(&'a self, traces: &'a [Trace], query: &'a Query) -> Run<'a> {
        let run =
            query.over(traces, self.registry()).in_zone(self.zone()).with_symbols(self.symbols());
        self.0.threads.map_or(run, |threads| run.threads(threads))
    }

    /// Adds to the report of a [`run`](Self::run) what the session knows.
    pub fn report(&self, of_run: etlq_query::Report) -> Report {
        let etlq_query::Report { rows, damage, losses, notes, coverage, .. } = of_run;
        let (notices, input_problems) = (self.notices(), Arc::clone(&self.0.input_problems));
        Report { rows, damage, losses, notes, coverage, notices, input_problems }
    }
}

impl fmt::Debug for Session {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names = Vec::from_iter(self.traces().iter().map(Trace::name));
        f.debug_struct("Session").field("traces", &names).finish_non_exhaustive()
    }
}
