//! Arrow batches for other libraries, through the PyCapsule interface.
//!
//! A consumer calls a stream from C, on any thread, with or without the GIL. A panic there would abort the process.

use std::sync::{Arc, Mutex, PoisonError};

use arrow_array::ffi::FFI_ArrowSchema;
use arrow_array::ffi_stream::FFI_ArrowArrayStream;
use arrow_array::{RecordBatch, RecordBatchIterator};
use arrow_schema::{ArrowError, SchemaRef};
use pyo3::exceptions::PyKeyboardInterrupt;
use pyo3::prelude::*;
use pyo3::types::PyCapsule;

use crate::exit;
use crate::failure::Failure;
use crate::findings::{Findings, shown};
use crate::task::{Step, Task, without_panic};

pub(crate) type BatchTask = Task<RecordBatch, Findings>;

/// A table of which any number of streams can be made.
#[pyclass(module = "etlq._native", frozen)]
pub(crate) struct Batches {
    schema: SchemaRef,
    source: Source,
}

enum Source {
    Memory(Vec<RecordBatch>),
    Query(Arc<Runs>),
}

/// Gives each stream a run of the query.
struct Runs {
    start: Box<dyn Fn() -> PyResult<BatchTask> + Send + Sync>,
    /// The run that has told the schema. DuckDB opens several streams and reads one, which thus needs no other run.
    unread: Mutex<Option<Run>>,
    ended: Py<PyAny>,
}

struct Run {
    first: Option<RecordBatch>,
    task: BatchTask,
}

/// Even a result without rows has a batch.
fn no_batch() -> PyErr {
    Failure::run("the query has given no batch").into()
}

impl Batches {
    pub(crate) fn collected(py: Python<'_>, task: BatchTask) -> PyResult<(Self, Findings)> {
        let mut batches = Vec::new();
        let findings = task.for_each(py, |batch| {
            batches.push(batch);
            Ok(())
        })?;
        let schema = batches.first().ok_or_else(no_batch)?.schema();
        Ok((Self { schema, source: Source::Memory(batches) }, findings))
    }

    /// Waits for the first batch, which tells the schema.
    pub(crate) fn streamed(
        py: Python<'_>,
        start: impl Fn() -> PyResult<BatchTask> + Send + Sync + 'static,
        ended: Py<PyAny>,
    ) -> PyResult<Self> {
        let mut task = start()?;
        let Step::Item(first) = task.next(py)? else { return Err(no_batch()) };
        let (schema, unread) = (first.schema(), Some(Run { first: Some(first), task }).into());
        Ok(Self {
            schema,
            source: Source::Query(Runs { start: Box::new(start), unread, ended }.into()),
        })
    }

    fn exported_schema(&self) -> PyResult<FFI_ArrowSchema> {
        Ok(FFI_ArrowSchema::try_from(&*self.schema).map_err(Failure::export)?)
    }
}

#[pymethods]
impl Batches {
    fn __arrow_c_schema__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyCapsule>> {
        PyCapsule::new_with_value(py, self.exported_schema()?, c"arrow_schema")
    }

    /// The interface allows a producer to keep its own schema.
    #[pyo3(signature = (requested_schema = None))]
    fn __arrow_c_stream__<'py>(
        &self,
        py: Python<'py>,
        requested_schema: Option<Bound<'py, PyAny>>,
    ) -> PyResult<Bound<'py, PyCapsule>> {
        drop(requested_schema);
        // A name that C cannot hold has to fail here, and not in the consumer's call.
        self.exported_schema()?;
        let schema = Arc::clone(&self.schema);
        let batches: Box<dyn Iterator<Item = _> + Send> = match &self.source {
            Source::Memory(batches) => Box::new(batches.clone().into_iter().map(Ok)),
            Source::Query(runs) => Box::new(
                Stream { runs: Arc::clone(runs), schema: schema.clone(), run: None }.fuse(),
            ),
        };
        let stream = FFI_ArrowArrayStream::new(Box::new(RecordBatchIterator::new(batches, schema)));
        PyCapsule::new_with_value(py, stream, c"arrow_array_stream")
    }
}

struct Stream {
    runs: Arc<Runs>,
    schema: SchemaRef,
    run: Option<Run>,
}

impl Stream {
    fn next_batch(&mut self, py: Python<'_>) -> PyResult<Option<RecordBatch>> {
        let unread = || self.runs.unread.lock().unwrap_or_else(PoisonError::into_inner).take();
        let run = match self.run.take().or_else(unread) {
            Some(run) => self.run.insert(run),
            None => self.run.insert(Run { first: None, task: (self.runs.start)()? }),
        };
        let first = run.first.take().map(|first| Ok(Step::Item(first)));
        match first.unwrap_or_else(|| run.task.next_unless(py, exit::has_begun))? {
            // The consumer would read the memory by the types that it was told.
            Step::Item(batch) if *batch.schema_ref() != self.schema => {
                Err(Failure::run("a trace has changed since the query last ran; ask anew").into())
            }
            Step::Item(batch) => Ok(Some(batch)),
            Step::End(findings) => self.runs.ended.call1(py, (findings,)).map(|_| None),
        }
    }
}

impl Iterator for Stream {
    type Item = Result<RecordBatch, ArrowError>;

    fn next(&mut self) -> Option<Self::Item> {
        let next = exit::visit(|py| {
            without_panic(|| Ok(self.next_batch(py)?))
                .map_err(|failure| explain(py, &failure.into()))
        });
        let next = next.unwrap_or_else(|| Err("Python is ending".into()));
        next.map_err(|text| ArrowError::ExternalError(text.into())).transpose()
    }
}

/// Only a text reaches the consumer, which raises an exception of its own. So Ctrl-C is made to arrive once more.
fn explain(py: Python<'_>, error: &PyErr) -> String {
    let text = shown(error);
    if error.is_instance_of::<PyKeyboardInterrupt>(py) {
        _ = py.import("_thread").and_then(|thread| thread.call_method0("interrupt_main"));
    }
    text
}
