//! The lists that a query refers to as `list("NAME")`.

use std::collections::BTreeMap;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use etlq_query::{ListError, Lists};
use etlq_session::TextFileError;
use pyo3::prelude::*;

use crate::failure::Failure;
use crate::task::Tasks;

/// The entries of a list.
#[pyclass(module = "etlq._native", frozen)]
pub(crate) struct List {
    entries: etlq_query::List,
    file: Option<PathBuf>,
}

#[pymethods]
impl List {
    /// Takes each entry as it is.
    #[staticmethod]
    fn of(entries: Vec<String>) -> PyResult<Self> {
        if entries.iter().map(String::len).sum::<usize>() > etlq_query::List::MAX_BYTES {
            return Err(Failure::argument(ListError::TooLarge).into());
        }
        Ok(Self { entries: entries.iter().collect(), file: None })
    }

    /// Reads an entry from each line of a file.
    #[staticmethod]
    fn read(py: Python<'_>, path: PathBuf) -> PyResult<Self> {
        Arc::<Tasks>::default().run(py, move |_| {
            let entries = etlq_session::read_list(&path).map_err(|why| {
                let is_missing =
                    matches!(&why, TextFileError::Io(it) if it.kind() == ErrorKind::NotFound);
                Failure::input(
                    format!("cannot read the list in {}: {why}", path.display()),
                    is_missing,
                )
            })?;
            Ok(Self { entries, file: Some(std::path::absolute(path)?) })
        })
    }
}

/// A dict of lists by their names.
#[derive(FromPyObject)]
pub(crate) struct NamedLists(BTreeMap<String, Py<List>>);

impl NamedLists {
    pub(crate) fn entries(&self) -> Lists {
        self.0.iter().map(|(name, list)| (name.clone(), list.get().entries.clone())).collect()
    }

    pub(crate) fn files(&self) -> impl Iterator<Item = &Path> {
        self.0.values().filter_map(|list| list.get().file.as_deref())
    }
}
