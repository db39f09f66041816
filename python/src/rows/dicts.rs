//! Python's thread: it makes a dict of each packed row.

use std::sync::{Mutex, PoisonError};

use etlq_core::{Arena, Value};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyString};

use super::chunk::{Cell, Chunk};
use crate::findings::Findings;
use crate::objects::Objects;
use crate::task::{Step, Task};

/// An iterator of dicts.
#[pyclass(module = "etlq._native")]
pub(crate) struct Rows {
    /// `None` once it has ended.
    task: Option<Task<Chunk, Findings>>,
    findings: Option<Findings>,
    columns: Vec<Py<PyString>>,
    kinds: Vec<Kind>,
    bytes: Vec<u8>,
    bytes_read: usize,
    objects: Objects,
    /// Never locked: the mutex only makes this `Sync`.
    arena: Mutex<Arena>,
}

/// What the rows of a kind share.
struct Kind {
    /// With the constants, and `None` for the other columns.
    template: Py<PyDict>,
    varying: Vec<(Py<PyString>, Option<Members>)>,
}

struct Members {
    names: Vec<Py<PyString>>,
    /// With `None` for each.
    template: Py<PyDict>,
}

impl Members {
    fn new(py: Python<'_>, names: &[String]) -> PyResult<Self> {
        let (names, template) = (keys(py, names), PyDict::new(py));
        names.iter().try_for_each(|name| template.set_item(name, py.None()))?;
        Ok(Self { names, template: template.unbind() })
    }
}

/// Interned, as the keys in a program are, so that a look-up compares only addresses.
fn keys(py: Python<'_>, names: &[String]) -> Vec<Py<PyString>> {
    names.iter().map(|name| PyString::intern(py, name).unbind()).collect()
}

impl Rows {
    pub(crate) fn new(
        py: Python<'_>,
        columns: &[String],
        task: Task<Chunk, Findings>,
    ) -> PyResult<Self> {
        Ok(Self {
            task: Some(task),
            findings: None,
            columns: keys(py, columns),
            kinds: Vec::new(),
            bytes: Vec::new(),
            bytes_read: 0,
            objects: Objects::new(py)?,
            arena: Mutex::default(),
        })
    }

    fn add_kind(&mut self, py: Python<'_>, cells: &[Cell]) -> PyResult<()> {
        let (template, mut varying, arena) = (PyDict::new(py), Vec::new(), Arena::default());
        for (name, cell) in self.columns.iter().zip(cells) {
            let mut value = Value::Null;
            match cell {
                Cell::Constant(packed) => value = unpack(&mut &packed[..], &arena),
                Cell::Varying => varying.push((name.clone_ref(py), None)),
                Cell::Members(names) => {
                    varying.push((name.clone_ref(py), Some(Members::new(py, names)?)))
                }
            }
            template.set_item(name, self.objects.of(py, &value)?)?;
        }
        self.kinds.push(Kind { template: template.unbind(), varying });
        Ok(())
    }

    fn next_row<'py>(&mut self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyDict>>> {
        while self.bytes_read == self.bytes.len() {
            let Some(task) = &mut self.task else { return Ok(None) };
            match task.next(py)? {
                Step::Item(Chunk { kinds, bytes }) => {
                    kinds.iter().try_for_each(|cells| self.add_kind(py, cells))?;
                    (self.bytes, self.bytes_read) = (bytes, 0);
                }
                Step::End(findings) => (self.task, self.findings) = (None, Some(findings)),
            }
        }
        self.unpack_row(py).map(Some)
    }

    fn unpack_row<'py>(&mut self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let arena = self.arena.get_mut().unwrap_or_else(PoisonError::into_inner);
        arena.reset();
        let (bytes, arena) = (&mut &self.bytes[self.bytes_read..], &*arena);
        let kind = &self.kinds[unpack(bytes, arena).integer().unwrap_or_default() as usize];
        let row = kind.template.bind(py).copy()?;
        for (column, members) in &kind.varying {
            match (unpack(bytes, arena), members) {
                (Value::Null, _) => {}
                (Value::UInt(count), Some(Members { names, template })) => {
                    let is_whole = count as usize == names.len();
                    let record = if is_whole { template.bind(py).copy()? } else { PyDict::new(py) };
                    for name in &names[..count as usize] {
                        record
                            .set_item(name.bind(py), self.objects.of(py, &unpack(bytes, arena))?)?;
                    }
                    row.set_item(column.bind(py), record)?;
                }
                (value, _) => row.set_item(column.bind(py), self.objects.of(py, &value)?)?,
            }
        }
        self.bytes_read = self.bytes.len() - bytes.len();
        Ok(row)
    }
}

#[inline(always)]
fn unpack<'a>(bytes: &mut &'a [u8], arena: &'a Arena) -> Value<'a> {
    Value::unpack(bytes, arena).unwrap_or_default()
}

#[pymethods]
impl Rows {
    fn __iter__(this: PyRef<'_, Self>) -> PyRef<'_, Self> {
        this
    }

    fn __next__<'py>(&mut self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyDict>>> {
        self.next_row(py)
    }

    /// Stops the query. Gives the findings if all rows were taken.
    fn finish(&mut self, py: Python<'_>) -> Option<Findings> {
        self.bytes_read = self.bytes.len();
        if let Some(mut task) = self.task.take() {
            task.stop(py);
        }
        self.findings.take()
    }
}
