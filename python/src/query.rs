//! A checked query, and each way of running it.

use std::ops::ControlFlow;
use std::path::PathBuf;
use std::sync::Arc;

use etlq_core::Value;
use etlq_export::arrow::{Typing, for_each_batch_with};
use etlq_session::PreparedQuery;
use pyo3::prelude::*;

use crate::batches::{BatchTask, Batches};
use crate::failure::Outcome;
use crate::findings::{Author, Findings, shown};
use crate::output::{self, Target};
use crate::rows::{self, Rows};
use crate::task::{Outlet, Task, Tasks};

/// A query with its case. Each method that gives rows runs it anew.
#[pyclass(module = "etlq._native", frozen)]
#[derive(Clone)]
pub(crate) struct Query {
    pub(crate) prepared: PreparedQuery,
    pub(crate) author: Author,
    pub(crate) tasks: Arc<Tasks>,
    /// The files that no output may replace.
    pub(crate) inputs: Arc<[PathBuf]>,
    pub(crate) is_uniform: bool,
}

impl Query {
    /// `work` gets this query, watched by the task.
    fn start<Item: Send + 'static, End: Send + 'static>(
        &self,
        work: impl FnOnce(&Self, &Outlet<Item, End>) -> Outcome<End> + Send + 'static,
    ) -> PyResult<Task<Item, End>> {
        let query = self.clone();
        self.tasks.start(move |outlet| {
            let prepared = query.prepared.watched_by(&outlet.progress);
            work(&Self { prepared, ..query }, outlet)
        })
    }

    fn run<End: Send + 'static>(
        &self,
        py: Python<'_>,
        work: impl FnOnce(&Self) -> Outcome<End> + Send + 'static,
    ) -> PyResult<End> {
        self.start(|query, _| work(query))?.for_each(py, |()| Ok(()))
    }

    fn findings_of(&self, report: etlq_query::Report) -> Findings {
        Findings::of_run(self.prepared.session(), &self.author, report)
    }

    fn findings_of_export(&self, exported: etlq_export::Exported) -> Findings {
        Findings::of_export(self.prepared.session(), &self.author, exported)
    }

    fn start_batches(&self) -> PyResult<BatchTask> {
        let typing = if self.is_uniform { Typing::ByQuery } else { Typing::ByValues };
        self.start(move |query, outlet| {
            let send = |batch| Ok(outlet.send(batch));
            Ok(query.findings_of_export(for_each_batch_with(typing, &query.prepared, send)?))
        })
    }
}

#[pymethods]
impl Query {
    /// The names of the columns.
    fn columns(&self) -> &[String] {
        self.prepared.query().columns()
    }

    /// The query as it is written.
    fn text(&self) -> &str {
        self.prepared.query().text()
    }

    /// The plan.
    fn explain(&self, py: Python<'_>) -> PyResult<String> {
        self.run(py, |query| Ok(query.prepared.query().explain()))
    }

    /// The number of rows.
    fn count(&self, py: Python<'_>) -> PyResult<(u64, Findings)> {
        self.run(py, |query| {
            let report = query.prepared.run().count()?;
            Ok((report.rows, query.findings_of(report)))
        })
    }

    /// Runs it only for the damage and the notes.
    fn findings(&self, py: Python<'_>) -> PyResult<Findings> {
        self.run(py, |query| Ok(query.findings_of(query.prepared.run().for_each(|_| ())?)))
    }

    /// The first rows as texts for people, each cut to `length` characters.
    fn preview(
        &self,
        py: Python<'_>,
        rows: usize,
        length: usize,
    ) -> PyResult<(Vec<Vec<Option<String>>>, Findings)> {
        self.run(py, move |query| {
            let cell = |&value: &Value<'_>| {
                let text = query.prepared.session().zone().shown(value);
                let end = text.char_indices().nth(length).map(|(end, _)| end);
                let cut = end.map(|end| format!("{}…", &text[..end]));
                (!value.is_null()).then(|| shown(cut.unwrap_or(text)))
            };
            let mut table = Vec::new();
            let report = query.prepared.run().visit(|row| {
                table.push(row.values().iter().map(cell).collect());
                Ok(if table.len() < rows {
                    ControlFlow::Continue(())
                } else {
                    ControlFlow::Break(())
                })
            })?;
            Ok((table, query.findings_of(report)))
        })
    }

    /// The rows as dicts.
    fn rows(&self, py: Python<'_>) -> PyResult<Rows> {
        let task = self.start(|query, outlet| {
            Ok(query.findings_of(rows::produce(&query.prepared, |chunk| outlet.send(chunk))?))
        })?;
        Rows::new(py, self.columns(), task)
    }

    /// The rows as Arrow batches, made as they are asked for. Each stream calls `ended` with its findings.
    fn stream(&self, py: Python<'_>, ended: Py<PyAny>) -> PyResult<Batches> {
        let query = self.clone();
        Batches::streamed(py, move || query.start_batches(), ended)
    }

    /// All rows as Arrow batches in memory.
    fn collect(&self, py: Python<'_>) -> PyResult<(Batches, Findings)> {
        Batches::collected(py, self.start_batches()?)
    }

    /// Writes the rows to a file, which appears whole or not at all.
    fn write_file(
        &self,
        py: Python<'_>,
        path: PathBuf,
        format: Option<&str>,
        formula_guard: bool,
        force: bool,
    ) -> PyResult<Findings> {
        let target = Target::new(format, Some(&path), formula_guard)?;
        self.run(py, move |query| {
            let exported = target.write_file(&query.prepared, &path, &query.inputs, force)?;
            Ok(query.findings_of_export(exported))
        })
    }

    /// Hands the rows in a format to `write`, some bytes at a time.
    fn write_stream(
        &self,
        write: &Bound<'_, PyAny>,
        format: Option<&str>,
        formula_guard: bool,
    ) -> PyResult<Findings> {
        let target = Target::new(format, None, formula_guard)?;
        let task = self.start(move |query, outlet| {
            let out = output::Pieces(|bytes| outlet.send(bytes));
            Ok(query.findings_of_export(target.write(&query.prepared, out)?))
        })?;
        task.for_each(write.py(), |bytes: Vec<u8>| write.call1((bytes,)).map(drop))
    }
}
