//! An open session: what it tells of itself, and the queries that it prepares.

use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use etlq_core::{Progress, Value};
use etlq_query::Extent;
use etlq_session::{EventKinds, PreparedQuery, Row, SavedQuery, Session, coverage_row};
use pyo3::prelude::*;

use crate::failure::{Failure, Outcome};
use crate::findings::{Author, Findings, worded};
use crate::hunt::Hunt;
use crate::lists::NamedLists;
use crate::objects::Objects;
use crate::query::Query;
use crate::task::Tasks;

/// Open traces with their schemas.
#[pyclass(module = "etlq._native", frozen)]
pub(crate) struct Case {
    session: Session,
    tasks: Arc<Tasks>,
    /// The files that it has read. A notebook may change its working folder later.
    files: Vec<PathBuf>,
}

/// The dict `Choices` of `_native.pyi`.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
struct Choices {
    lists: NamedLists,
    numeric: bool,
    unique_packets: bool,
    before: String,
    after: String,
    /// True if the columns and their types must not depend on the traces.
    uniform: bool,
}

/// Dicts, with what was met on the way.
type Listing<'py> = (Vec<Bound<'py, PyAny>>, Findings);

impl Case {
    /// `streamed` are the files that Python has opened for it.
    pub(crate) fn new(session: Session, streamed: &[PathBuf]) -> Self {
        let files = session.files().chain(streamed.iter().map(PathBuf::as_path));
        let files = files.filter_map(|path| std::path::absolute(path).ok()).collect();
        Self { session, tasks: Arc::default(), files }
    }

    fn run<T: Send + 'static>(
        &self,
        py: Python<'_>,
        work: impl FnOnce(&Session, &Progress) -> Outcome<T> + Send + 'static,
    ) -> PyResult<T> {
        let session = self.session.clone();
        self.tasks.run(py, move |progress| work(&session, progress))
    }

    /// `parse` gives the query, before the choices apply.
    fn prepare(
        &self,
        py: Python<'_>,
        choices: Choices,
        parse: impl FnOnce(&Session, &Choices) -> Outcome<(etlq_query::Query, Author)> + Send + 'static,
    ) -> PyResult<Query> {
        let files = self.files.iter().cloned().chain(choices.lists.files().map(PathBuf::from));
        let (inputs, is_uniform) = (files.collect(), choices.uniform);
        let (prepared, author) = self.run(py, move |session, progress| {
            let (query, author) = parse(session, &choices)?;
            Ok((choices.apply(query, session, progress)?, author))
        })?;
        Ok(Query { prepared, author, tasks: Arc::clone(&self.tasks), inputs, is_uniform })
    }

    fn list<'py>(
        &self,
        py: Python<'py>,
        find: impl FnOnce(&Session, &Progress) -> Outcome<(Vec<Row>, Findings)> + Send + 'static,
    ) -> PyResult<Listing<'py>> {
        let ((rows, findings), mut objects) = (self.run(py, find)?, Objects::new(py)?);
        let dict = |row: &Row| row.with_record(|record| objects.of(py, &Value::Record(record)));
        Ok((rows.iter().map(dict).collect::<PyResult<_>>()?, findings))
    }
}

impl Choices {
    fn apply(
        &self,
        mut query: etlq_query::Query,
        session: &Session,
        progress: &Progress,
    ) -> Outcome<PreparedQuery> {
        let extent = |text: &str| {
            text.parse::<Extent>().map_err(|why| Failure::argument(format_args!("{text}: {why}")))
        };
        let (before, after) = (extent(&self.before)?, extent(&self.after)?);
        if (before, after) != Default::default() {
            query = query.with_context(before, after)?;
        }
        if self.unique_packets {
            query = query.with_unique_packets()?;
        }
        if self.numeric {
            query = query.with_numbers()?;
        }
        Ok(if self.uniform {
            session.prepare_uniform(query)
        } else {
            session.complete(query, progress)
        }?)
    }
}

#[pymethods]
impl Case {
    /// The names of the traces.
    fn traces(&self) -> Vec<&str> {
        self.session.traces().iter().map(|trace| trace.name()).collect()
    }

    /// What is wrong with the inputs, the schemas and the plugins.
    fn findings(&self) -> Findings {
        Findings::of_session(&self.session)
    }

    /// Checks a query.
    fn query(&self, py: Python<'_>, text: String, choices: Choices) -> PyResult<Query> {
        self.prepare(py, choices, move |_, choices| {
            Ok((etlq_query::Query::parse_with_lists(&text, choices.lists.entries())?, Author::User))
        })
    }

    /// Checks a query over the matches of a hunt.
    fn hunt(&self, py: Python<'_>, hunt: &Hunt, text: String, choices: Choices) -> PyResult<Query> {
        let (files, hunt) = (hunt.files.iter().cloned(), hunt.hunt.clone());
        let query = self.prepare(py, choices, move |_, choices| {
            let query = etlq_query::Query::parse_hunt(&text, choices.lists.entries(), &hunt)?;
            Ok((query, Author::Hunter(hunt)))
        })?;
        Ok(Query { inputs: query.inputs.iter().cloned().chain(files).collect(), ..query })
    }

    /// A dict for each rule of a hunt, with whether it could have matched.
    fn coverage<'py>(&self, py: Python<'py>, hunt: &Hunt) -> PyResult<Listing<'py>> {
        let hunt = hunt.hunt.clone();
        self.list(py, move |session, progress| {
            let report = session.hunt(&hunt, "")?.watched_by(progress).run().count()?;
            let rows = report.coverage.iter().flat_map(|it| &it.rules).map(coverage_row).collect();
            Ok((rows, Findings::of_run(session, &Author::Hunter(hunt), report)))
        })
    }

    /// Checks a saved query.
    fn report(&self, py: Python<'_>, name: String, choices: Choices) -> PyResult<Query> {
        self.prepare(py, choices, move |session, choices| {
            let (saved, hiding) = SavedQuery::find(&name, session.registry())?;
            Ok((saved.parse(choices.lists.entries())?, Author::Report(saved, hiding)))
        })
    }

    /// The query for a row for each process.
    fn processes(&self, py: Python<'_>, choices: Choices) -> PyResult<Query> {
        self.prepare(py, choices, |session, _| {
            Ok((session.processes()?.query().clone(), Author::Processes))
        })
    }

    /// A dict for each trace.
    fn info<'py>(&self, py: Python<'py>) -> PyResult<Listing<'py>> {
        self.list(py, |session, progress| {
            let (mut rows, mut damage) = (Vec::new(), Vec::new());
            for overview in session.overviews(progress) {
                let overview = overview?;
                damage.extend_from_slice(overview.damage());
                rows.push(overview.to_row(worded));
            }
            let mut findings = Findings::of_session(session);
            findings.damage_in(session, &damage);
            Ok((rows, findings))
        })
    }

    /// A dict for each kind of event that passes the filter.
    fn fields<'py>(
        &self,
        py: Python<'py>,
        filter: String,
        lists: NamedLists,
        numeric: bool,
    ) -> PyResult<Listing<'py>> {
        let lists = lists.entries();
        self.list(py, move |session, progress| {
            let kinds = EventKinds::matching_with_lists(&filter, lists)?;
            let kinds = if numeric { kinds.with_numbers()? } else { kinds };
            let mut rows = Vec::new();
            let report = kinds.try_for_each(
                |query| session.run(query).watched_by(progress),
                |kind| {
                    rows.push(Row::copy_of(kind, session.zone()));
                    Ok(())
                },
            )?;
            Ok((rows, Findings::of_run(session, &Author::User, report)))
        })
    }

    /// A dict for each saved query that the traces can answer.
    fn reports<'py>(&self, py: Python<'py>, lists: NamedLists) -> PyResult<Listing<'py>> {
        let lists = lists.entries();
        self.list(py, move |session, progress| {
            let (damage, mut mistakes) = (Mutex::default(), Vec::new());
            let fitting = SavedQuery::fitting(
                SavedQuery::usable(session.registry()),
                &lists,
                |query| session.run(query).watched_by(progress).noting_damage_in(&damage).has_match(),
                |mistake| mistakes.push(mistake.in_one_line()),
            )?;
            let mut findings = Findings::of_session(session);
            findings.damage_in(session, &damage.into_inner().unwrap_or_default());
            mistakes.iter().for_each(|mistake| findings.note(mistake));
            if fitting.is_empty() {
                findings.note("these traces have none of the events that the reports take; fields() shows what they have");
            }
            Ok((fitting.iter().map(SavedQuery::to_row).collect(), findings))
        })
    }
}
