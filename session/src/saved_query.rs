//! Reports: query files with a title, which are built in or come with a pack of schemas.

use std::fmt;
use std::path::{Path, PathBuf};

use etlq_core::text::escape::printable;
use etlq_core::text::{EncodingError, Tolerance, decode_file, nearest};
use etlq_core::{Record, Value};
use etlq_plugins::{QueryFile, Registry};
use etlq_query::{Lists, Note, Query, QueryError, RunError, Zone};

use crate::row::Row;

/// The name and text of each file in the folder `reports`.
const BUILT_IN: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/reports.rs"));

/// A query that has a name. [`Run::has_match`](etlq_query::Run::has_match) tells if some traces can answer it.
#[derive(Clone, Debug)]
pub struct SavedQuery {
    name: String,
    path: Option<PathBuf>,
    text: Result<String, EncodingError>,
}

impl SavedQuery {
    /// Those among the registry's schemas and those that are built in, by name. Of several with one name, the first
    /// is the one to use.
    pub fn all(registry: &Registry) -> Vec<Self> {
        let mut all: Vec<_> =
            registry.query_files().iter().map(Self::of_file).chain(Self::built_in()).collect();
        all.sort_by(|one, other| one.name.cmp(&other.name));
        all
    }

    /// The first of each name.
    pub fn usable(registry: &Registry) -> Vec<Self> {
        let mut all = Self::all(registry);
        all.dedup_by(|later, earlier| later.name == earlier.name);
        all
    }

    /// The one to use for `name`, in any case, and a sentence if it hides another.
    pub fn find(name: &str, registry: &Registry) -> Result<(Self, Option<String>), UnknownReport> {
        let (name, all) = (name.to_lowercase(), Self::all(registry));
        let mut namesakes = all.iter().filter(|report| report.name == name);
        let Some(found) = namesakes.next() else {
            let meant = nearest(&name, all.iter().map(Self::name), Tolerance::Resemblance);
            return Err(UnknownReport { nearest: meant.map(str::to_owned), name });
        };
        let hiding = namesakes.next().map(|hidden| {
            format!("`{name}` is {}, which hides another ({})", found.origin(), hidden.origin())
        });
        Ok((found.clone(), hiding))
    }

    /// Those of `reports` that the traces can answer. `has_match` asks them, as
    /// [`Run::has_match`](etlq_query::Run::has_match) does, and `passed_over` is shown each mistake.
    pub fn fitting(
        reports: Vec<Self>,
        lists: &Lists,
        mut has_match: impl FnMut(&Query) -> Result<bool, RunError>,
        mut passed_over: impl FnMut(SavedQueryError),
    ) -> Result<Vec<Self>, RunError> {
        let mut fitting = Vec::new();
        for report in reports {
            match report.parse(lists.clone()) {
                Ok(query) => fitting.extend(has_match(&query)?.then_some(report)),
                Err(error) => passed_over(error),
            }
        }
        Ok(fitting)
    }

    /// Those that need no pack.
    pub fn built_in() -> impl Iterator<Item = Self> {
        BUILT_IN.iter().map(|&(name, text)| Self {
            name: name.into(),
            path: None,
            text: Ok(text.into()),
        })
    }

    /// It is called after its file, in lower case.
    pub fn of_file(file: &QueryFile) -> Self {
        let name = file.path.file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
        // Ctrl-Z ends a file that was typed with `copy con`.
        let text = decode_file(&file.bytes).map(|text| text.trim_end_matches('\u{1A}').to_owned());
        Self { name, path: Some(file.path.clone()), text }
    }

    /// What it is asked for by.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its file. `None` if it is built in.
    pub fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    /// Its file, or `built-in`.
    pub fn origin(&self) -> String {
        self.path().map_or("built-in".into(), |path| path.display().to_string())
    }

    /// Its `name`, `title` and `origin`.
    pub fn to_row(&self) -> Row {
        let origin = self.origin();
        let values = [self.name(), self.title(), &origin].map(Value::Text);
        Row::copy_of(&Record::with_names(&["name", "title", "origin"], &values), &Zone::UTC)
    }

    /// Takes out of the notes on its run those that only its author needs, unless the user may be that author.
    pub fn sift_notes(&self, notes: &mut Vec<Note>) {
        notes.retain(|note| self.path.is_some() || !note.is_about_wording());
    }

    /// The comment in its first line that is not blank. Empty if there is none.
    pub fn title(&self) -> &str {
        let first =
            self.text.as_deref().unwrap_or_default().trim_start().split(['\r', '\n']).next();
        first.and_then(|line| line.strip_prefix('#')).unwrap_or_default().trim()
    }

    /// The comments between its title and its query, as one paragraph.
    pub fn description(&self) -> String {
        let comments =
            self.parts().0.split(['\r', '\n']).filter_map(|it| it.trim().strip_prefix('#'));
        Vec::from_iter(comments.skip(1).flat_map(str::split_whitespace)).join(" ")
    }

    /// The query without the comments in front of it, and with the line ends of a text box.
    pub fn body(&self) -> String {
        self.parts().1.trim_end().replace("\r\n", "\n").replace('\r', "\n")
    }

    /// The leading comments, and the rest.
    fn parts(&self) -> (&str, &str) {
        let text = self.text.as_deref().unwrap_or_default();
        let mut rest = text.trim_start();
        while rest.starts_with('#') {
            rest = rest.trim_start_matches(|char| char != '\r' && char != '\n').trim_start();
        }
        text.split_at(text.len() - rest.len())
    }

    /// The query as it is written, with its comments.
    pub fn text(&self) -> Result<&str, SavedQueryError> {
        self.text.as_deref().map_err(|&error| self.error(Cause::Encoding(error)))
    }

    /// Checks it. It may refer to `lists`.
    pub fn parse(&self, lists: Lists) -> Result<Query, SavedQueryError> {
        // As a query file, that would be every event.
        if self
            .text()?
            .split(['\r', '\n'])
            .map(str::trim)
            .all(|line| line.is_empty() || line.starts_with('#'))
        {
            return Err(self.error(Cause::Empty));
        }
        Query::parse_with_lists(self.text()?, lists)
            .map_err(|error| self.error(Cause::Query(error.into())))
    }

    fn error(&self, cause: Cause) -> SavedQueryError {
        let place = self.path.as_ref().map_or(self.name.clone(), |path| path.display().to_string());
        SavedQueryError { place: printable(&place).into_owned(), cause }
    }
}

/// No saved query has a name.
#[derive(Clone, Debug, thiserror::Error)]
#[error("no report is called `{}`", printable(.name))]
#[non_exhaustive]
pub struct UnknownReport {
    /// What was asked for.
    pub name: String,
    /// What may be meant.
    pub nearest: Option<String>,
}

/// A saved query is wrong. It is displayed with its file, and as a [`QueryError`] is.
#[derive(Clone, Debug)]
pub struct SavedQueryError {
    place: String,
    cause: Cause,
}

#[derive(Clone, Debug)]
enum Cause {
    Empty,
    Encoding(EncodingError),
    Query(Box<QueryError>),
}

impl SavedQueryError {
    /// True if the query names a list that it was not given.
    pub fn lacks_list(&self) -> bool {
        self.in_query().is_some_and(QueryError::lacks_list)
    }

    /// The mistake with its place and hint, if the file holds a query at all.
    pub fn in_query(&self) -> Option<&QueryError> {
        if let Cause::Query(error) = &self.cause { Some(error) } else { None }
    }

    /// Without the caret and the hint.
    pub fn in_one_line(&self) -> String {
        self.to_string().lines().next().unwrap_or_default().to_owned()
    }
}

impl fmt::Display for SavedQueryError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.cause {
            Cause::Empty => write!(f, "{}: the report has no query", self.place),
            Cause::Encoding(error) => write!(f, "{}: {error}", self.place),
            Cause::Query(error) => write!(f, "{}: {error}", self.place),
        }
    }
}

impl std::error::Error for SavedQueryError {}
