//! Rules and indicators, loaded once for any number of queries.

use std::path::PathBuf;
use std::sync::Arc;

use etlq_query::{Editor, HuntError};
use etlq_session::HuntFiles;
use pyo3::prelude::*;

use crate::failure::{Failure, Outcome};
use crate::lists::NamedLists;
use crate::task::Tasks;

/// What a hunt looks for.
#[pyclass(module = "etlq._native", frozen)]
pub(crate) struct Hunt {
    pub(crate) hunt: etlq_query::Hunt,
    /// No output may replace these.
    pub(crate) files: Vec<PathBuf>,
}

#[pymethods]
impl Hunt {
    /// `indicators` are lines of a list, beside those in the files `iocs`.
    #[new]
    fn new(
        py: Python<'_>,
        rules: Vec<PathBuf>,
        iocs: Vec<PathBuf>,
        indicators: Vec<String>,
        sources: Vec<PathBuf>,
        lists: NamedLists,
    ) -> PyResult<Self> {
        let (files, lists) = (HuntFiles { rules, indicators: iocs, sources }, lists.entries());
        Arc::<Tasks>::default().run(py, move |_| {
            let paths = Vec::from_iter(files.paths().filter_map(|it| std::path::absolute(it).ok()));
            let load = || -> Result<_, HuntError> {
                let mut builder = files.read(lists)?;
                if !indicators.is_empty() {
                    builder.indicators("<indicators>", &indicators.join("\n"))?;
                }
                builder.build()
            };
            let is_missing = || paths.iter().any(|path| !path.exists());
            let hunt = load().map_err(|error| Failure::hunt(&error, is_missing()))?;
            Ok(Self { hunt, files: paths })
        })
    }

    /// The query that counts the matches of `query` by level and rule.
    fn summary(&self, query: &str) -> Outcome<String> {
        let events = Editor::new(query, "time")?.events();
        Ok(Editor::new(events, "time")?.followed_by(&self.hunt.summary()))
    }
}
