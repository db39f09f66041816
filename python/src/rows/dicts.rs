//! Python's thread: it makes a dict of each packed row.

use std::sync::{Mutex, PoisonError};

use etlq_core::{Arena, Value};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyString};

use super::chunk::{Cell, Chunk};
use crate::findings::Findings;
use crate::objects::Objects;
use crate::task::{Step, Task};

/// Longer values seldom repeat.
const LONGEST_COMPARED: usize = 64;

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
    /// The last row, of which the next is a copy once its varying columns are set.
    latest: Py<PyDict>,
    varying: Vec<(Entry, Option<Members>)>,
}

struct Members {
    entries: Vec<Entry>,
    /// The last record that had them all.
    latest: Py<PyDict>,
}

/// A key of a dict that is used again for each row. Threads, processes and flags seldom change from one to the next.
struct Entry {
    key: Py<PyString>,
    /// The packed value that the dict has there. Empty if rows cannot share it.
    packed: Vec<u8>,
}

impl Entry {
    fn new(key: Py<PyString>) -> Self {
        Self { key, packed: Vec::new() }
    }

    /// Takes a packed value off `bytes`, and puts it in `dict` unless it is there.
    #[inline(always)]
    fn update<'a>(
        &mut self,
        dict: &Bound<'_, PyDict>,
        bytes: &mut &'a [u8],
        (objects, arena): (&mut Objects, &'a Arena),
    ) -> PyResult<()> {
        let (start, mut value) = (*bytes, Value::Null);
        // A packed value tells its own length, so none is the start of another.
        if let Some(rest) = start.strip_prefix(&self.packed[..]).filter(|_| !self.packed.is_empty())
        {
            *bytes = rest;
            return Ok(());
        }
        value.unpack_in_place(bytes, arena);
        self.packed.clear();
        dict.set_item(self.key.bind(dict.py()), objects.of(dict.py(), &value)?)?;
        let packed = &start[..start.len() - bytes.len()];
        // Lists and dicts can be changed, so each row needs its own.
        if packed.len() <= LONGEST_COMPARED && !matches!(value, Value::List(_) | Value::Record(_)) {
            self.packed.extend_from_slice(packed);
        }
        Ok(())
    }
}

impl Members {
    fn new(py: Python<'_>, names: &[String]) -> Self {
        let entries = keys(py, names).into_iter().map(Entry::new).collect();
        Self { entries, latest: PyDict::new(py).unbind() }
    }

    /// Takes the number of members off `bytes`, and their values. `None` for null.
    fn record<'py, 'a>(
        &mut self,
        py: Python<'py>,
        bytes: &mut &'a [u8],
        (objects, arena): (&mut Objects, &'a Arena),
    ) -> PyResult<Option<Bound<'py, PyDict>>> {
        let Value::UInt(count) = unpack(bytes, arena) else { return Ok(None) };
        if count as usize == self.entries.len() {
            let latest = self.latest.bind(py);
            self.entries
                .iter_mut()
                .try_for_each(|it| it.update(latest, bytes, (objects, arena)))?;
            return latest.copy().map(Some);
        }
        let record = PyDict::new(py);
        for Entry { key, .. } in &self.entries[..count as usize] {
            record.set_item(key.bind(py), objects.of(py, &unpack(bytes, arena))?)?;
        }
        Ok(Some(record))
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
        let (latest, mut varying, arena) = (PyDict::new(py), Vec::new(), Arena::default());
        for (name, cell) in self.columns.iter().zip(cells) {
            let (entry, mut value) = (Entry::new(name.clone_ref(py)), Value::Null);
            match cell {
                Cell::Constant(packed) => value = unpack(&mut &packed[..], &arena),
                Cell::Varying => varying.push((entry, None)),
                Cell::Members(names) => varying.push((entry, Some(Members::new(py, names)))),
            }
            latest.set_item(name, self.objects.of(py, &value)?)?;
        }
        self.kinds.push(Kind { latest: latest.unbind(), varying });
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
        let kind = &mut self.kinds[unpack(bytes, arena).integer().unwrap_or_default() as usize];
        let (latest, objects) = (kind.latest.bind(py), &mut self.objects);
        for (entry, members) in &mut kind.varying {
            match members {
                None => entry.update(latest, bytes, (objects, arena))?,
                Some(members) => {
                    let record = members.record(py, bytes, (objects, arena))?;
                    latest.set_item(entry.key.bind(py), record)?;
                }
            }
        }
        self.bytes_read = self.bytes.len() - bytes.len();
        latest.copy()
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
