//! A query that is bound to a session.

use std::sync::Arc;

use etlq_core::{Progress, Record};
use etlq_query::{Lists, Query, QueryError, Run, RunError};

use crate::report::Report;
use crate::rows::{Rows, Typing};
use crate::session::Session;

/// A checked query with its session. It can be run any number of times, and keeps the session open.
#[derive(Clone, Debug)]
#[must_use]
pub struct PreparedQuery {
    session: Session,
    query: Arc<Query>,
    progress: Option<Progress>,
}

impl Session {
    /// Parses and checks a query. An empty one gives every event, with the columns of the command's JSON.
    pub fn query(&self, text: &str) -> Result<PreparedQuery, QueryError> {
        self.query_with_lists(text, Lists::new())
    }

    /// The same for a query that may refer to `lists`, as `list("NAME")`.
    ///
    /// A query with `data.*` reads the traces once here, to find its columns.
    pub fn query_with_lists(&self, text: &str, lists: Lists) -> Result<PreparedQuery, QueryError> {
        let query =
            self.with_all_columns(Query::parse_with_lists(text, lists)?, &Progress::new())?;
        Ok(self.prepare(query))
    }

    /// The same for a query that has been parsed, and perhaps given context or numbers. `progress` watches the pass
    /// for `data.*`, and the query's runs.
    pub fn complete(&self, query: Query, progress: &Progress) -> Result<PreparedQuery, QueryError> {
        Ok(self.prepare(self.with_all_columns(query, progress)?).watched_by(progress))
    }

    pub(crate) fn with_all_columns(
        &self,
        query: Query,
        progress: &Progress,
    ) -> Result<Query, QueryError> {
        // What stops this pass stops the query's own run too, which then says why.
        let fields = self.run(&query).watched_by(progress).payload_fields().unwrap_or_default();
        self.with_origin_columns(query.with_payload_fields(fields)?)
    }

    /// For a query that runs on many sessions, whose rows are to make one table. Its columns do not depend on the
    /// traces: `data.*` stays `data`, and the default ones always end in `file` and `offset`.
    pub fn prepare_uniform(&self, query: Query) -> Result<PreparedQuery, QueryError> {
        Ok(self.prepare(self.with_origin_columns_for(true, query)?))
    }

    /// Takes a query with the columns that it has.
    pub fn prepare(&self, query: Query) -> PreparedQuery {
        PreparedQuery { session: self.clone(), query: query.into(), progress: None }
    }
}

impl PreparedQuery {
    /// Keeps `progress` up to date, and ends with [`RunError::Cancelled`] soon after that is cancelled.
    pub fn watched_by(self, progress: &Progress) -> Self {
        Self { progress: Some(progress.clone()), ..self }
    }

    /// The rows, in order. Each column has one type in all of them: where events disagree, it is text.
    ///
    /// Only the events tell the type of a payload field. So a query whose columns may be such fields runs twice,
    /// and the first row comes after the first run.
    pub fn rows(&self) -> Rows {
        self.rows_with(Typing::ByColumn)
    }

    /// The rows without that first run: each value keeps its own type, as in the command's JSON.
    pub fn untyped_rows(&self) -> Rows {
        self.rows_with(Typing::ByValue)
    }

    fn rows_with(&self, typing: Typing) -> Rows {
        Rows::new(self.session.clone(), Arc::clone(&self.query), typing, self.progress.clone())
    }

    /// Calls `visit` with each row, in order, on this thread. A row borrows its values, and nothing is allocated for it.
    pub fn for_each(&self, visit: impl FnMut(&Record<'_>)) -> Result<Report, RunError> {
        Ok(self.session.report(self.run().for_each(visit)?))
    }

    /// Finds only the number of rows, which is in the report.
    pub fn count(&self) -> Result<Report, RunError> {
        Ok(self.session.report(self.run().count()?))
    }

    /// The run behind the methods above, for all else that it can do.
    pub fn run(&self) -> Run<'_> {
        let run = self.session.run(&self.query);
        self.progress.as_ref().map_or(run, |progress| run.watched_by(progress))
    }

    /// The query, which knows the names of the columns.
    pub fn query(&self) -> &Query {
        &self.query
    }

    /// The session, which has the traces and the time zone.
    pub fn session(&self) -> &Session {
        &self.session
    }

    /// The handle that [watches](Self::watched_by) it.
    pub fn progress(&self) -> Option<&Progress> {
        self.progress.as_ref()
    }
}
