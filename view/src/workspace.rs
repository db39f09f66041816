//! All that the server keeps: the session, and the latest results, call tree and saved files.

use std::collections::VecDeque;
use std::fs::File;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use etlq_core::Progress;
use etlq_query::{Editor, Hunt, Query, QueryError, RunError, Vocabulary};
use etlq_session::{Listing, ListingState, PreparedQuery, Profile, Session};

use crate::problem::{Outcome, Problem};
use crate::settings::Settings;

/// Results that are kept, so that Back is instant.
const MOST_RESULTS: usize = 6;
/// Saved files that wait to be fetched.
const MOST_SAVED: usize = 2;

#[derive(Debug)]
pub(crate) struct Workspace {
    pub(crate) session: Session,
    pub(crate) settings: Settings,
    pub(crate) vocabulary: OnceLock<Vocabulary>,
    /// Those of an event, if the query names none.
    default_columns: String,
    /// The same for a match of the hunt.
    hunt_columns: String,
    kept: Mutex<Kept>,
}

#[derive(Debug, Default)]
struct Kept {
    last_number: u32,
    /// The one that was used last is last.
    results: VecDeque<Arc<OpenResult>>,
    /// With the text of its query.
    profile: Option<(String, Arc<Profile>)>,
    saved: VecDeque<(u32, SavedFile)>,
}

#[derive(Debug)]
pub(crate) struct OpenResult {
    pub(crate) number: u32,
    pub(crate) text: String,
    pub(crate) listing: Listing,
    /// For each column of the page, its index in the listing.
    pub(crate) order: Vec<usize>,
    /// The browser tab that has started it.
    tab: u32,
}

/// An export, in a temporary file without a name.
#[derive(Debug)]
pub(crate) struct SavedFile {
    pub(crate) file: File,
    pub(crate) length: u64,
    /// What the browser is to call it.
    pub(crate) name: String,
}

impl OpenResult {
    /// In the page's order.
    pub(crate) fn column_names(&self) -> Vec<String> {
        self.order
            .iter()
            .map(|&index| self.listing.query().query().columns()[index].clone())
            .collect()
    }

    fn is_running(&self) -> bool {
        matches!(self.listing.status().state, ListingState::Running)
    }

    /// True if it has all rows of its query, or is going to.
    fn is_sound(&self) -> bool {
        matches!(self.listing.status().state, ListingState::Finished(_))
            || self.is_running() && !self.listing.progress().is_cancelled()
    }
}

impl Workspace {
    pub(crate) fn new(session: Session, settings: Settings) -> Self {
        let guesses = if session.is_guessing() { " decoded," } else { "" };
        let file = if session.traces().len() > 1 { ", file" } else { "" };
        let default_columns =
            format!("time, level, process, pid, name,{guesses} @summary, provider{file}");
        let has =
            |count: fn(&Hunt) -> usize| settings.hunt.as_ref().is_some_and(|it| count(it) > 0);
        let [rule, author] = if has(Hunt::rule_count) {
            [" @rule.level, @rule.title,", ", @rule.author"]
        } else {
            [""; 2]
        };
        let indicator = if has(Hunt::indicator_count) { " @indicator," } else { "" };
        Self {
            hunt_columns: format!(
                "time,{rule}{indicator} process, @rundown, @evidence{author}{file}"
            ),
            session,
            settings,
            vocabulary: OnceLock::new(),
            default_columns,
            kept: Mutex::default(),
        }
    }

    fn kept(&self) -> MutexGuard<'_, Kept> {
        self.kept.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// With the settings, but for `unique_packets`.
    pub(crate) fn parse(&self, text: &str) -> Result<Query, QueryError> {
        let Settings { lists, hunt, .. } = &self.settings;
        let query = match (Query::parse_with_lists(text, lists.clone()), hunt) {
            (Err(error), Some(hunt)) if error.lacks_hunt() => {
                Query::parse_hunt(text, lists.clone(), hunt)
            }
            (parsed, _) => parsed,
        }?;
        if self.settings.numeric { query.with_numbers() } else { Ok(query) }
    }

    /// As the command would run it. A query with `data.*` reads the traces here, to find its columns.
    pub(crate) fn prepare(&self, query: Query, progress: &Progress) -> Outcome<PreparedQuery> {
        let query =
            if self.settings.export.unique_packets { query.with_unique_packets()? } else { query };
        Ok(self.session.complete(query, progress)?)
    }

    /// The query that gives a row for each process.
    pub(crate) fn processes(&self) -> Result<Query, QueryError> {
        let query = self.session.processes()?.query().clone();
        if self.settings.numeric { query.with_numbers() } else { Ok(query) }
    }

    /// The folders and archives that the names of all traces start with. Empty if there is only one trace.
    pub(crate) fn shared_path(&self) -> &str {
        let [first, others @ ..] = self.session.traces() else { return "" };
        let ends = first.name().rmatch_indices(['/', '\\', '!']);
        let mut paths = ends.map(|(index, _)| &first.name()[..=index]);
        paths
            .find(|path| !others.is_empty() && others.iter().all(|it| it.name().starts_with(path)))
            .unwrap_or_default()
    }

    /// Makes the pass that every screen needs first, so that the time in which the browser starts is not lost.
    pub(crate) fn warm_up(&self) -> Outcome<()> {
        let query = Query::parse("limit 0")?.with_columns(&self.default_columns)?;
        self.session.run(&query).for_each_brief(|_| Ok(()))?;
        Ok(())
    }

    pub(crate) fn editor<'a>(&self, text: &'a str) -> Result<Editor<'a>, QueryError> {
        Editor::new(text, self.default_columns_of(self.parse(text).ok().as_ref()))
    }

    fn default_columns_of(&self, query: Option<&Query>) -> &str {
        if query.and_then(Query::hunt).is_some() {
            &self.hunt_columns
        } else {
            &self.default_columns
        }
    }

    /// The result of `text`, which is started unless it is kept. Any other that `tab` has running is stopped.
    pub(crate) fn open(
        &self,
        text: &str,
        tab: u32,
        progress: &Progress,
    ) -> Outcome<Arc<OpenResult>> {
        let query = self.parse(text)?;
        let mut kept = self.kept();
        for replaced in kept.results.iter().filter(|it| it.tab == tab && it.text != text) {
            if replaced.is_running() {
                replaced.listing.progress().cancel();
            }
        }
        let known = kept.results.iter().find(|it| it.text == text && it.is_sound());
        if let Some(number) = known.map(|known| known.number) {
            return kept.result(number);
        }
        drop(kept);
        let query = self.prepare(query, progress)?.query().clone();
        // The pass for `data.*` may have been stopped, and then the columns are not all there.
        progress.check().map_err(RunError::from)?;
        let columns = self.default_columns_of(Some(&query));
        let query = if query.has_columns() { query } else { query.with_columns(columns)? };
        let order = self.editor(text)?.column_order(query.columns());
        let listing = self.session.prepare(query).listing()?;
        kept = self.kept();
        let result = Arc::new(OpenResult {
            number: kept.next_number(),
            text: text.into(),
            listing,
            order,
            tab,
        });
        kept.results.push_back(Arc::clone(&result));
        if kept.results.len() > MOST_RESULTS {
            kept.results.pop_front();
        }
        Ok(result)
    }

    pub(crate) fn result(&self, number: u32) -> Outcome<Arc<OpenResult>> {
        self.kept().result(number)
    }

    /// `text` if its rows can have stacks, and else the query for the events behind them.
    pub(crate) fn with_stacks<'a>(&self, text: &'a str) -> Outcome<&'a str> {
        Ok(if Profile::can_be_of(&self.parse(text)?) { text } else { self.editor(text)?.events() })
    }

    pub(crate) fn profile(&self, text: &str, progress: &Progress) -> Outcome<Arc<Profile>> {
        let mut kept = self.kept();
        // The last one goes before the next is made, as they can be large.
        kept.profile.take_if(|(own, _)| own != text);
        if let Some((_, profile)) = &kept.profile {
            return Ok(Arc::clone(profile));
        }
        drop(kept);
        let profile = Arc::new(self.prepare(self.parse(text)?, progress)?.profile()?);
        self.kept().profile = Some((text.into(), Arc::clone(&profile)));
        Ok(profile)
    }

    /// Gives the number by which the file can be taken.
    pub(crate) fn keep_saved(&self, saved: SavedFile) -> u32 {
        let mut kept = self.kept();
        let number = kept.next_number();
        kept.saved.push_back((number, saved));
        if kept.saved.len() > MOST_SAVED {
            kept.saved.pop_front();
        }
        number
    }

    pub(crate) fn take_saved(&self, number: u32) -> Option<SavedFile> {
        let saved = &mut self.kept().saved;
        Some(saved.remove(saved.iter().position(|(own, _)| *own == number)?)?.1)
    }
}

impl Kept {
    fn next_number(&mut self) -> u32 {
        self.last_number = self.last_number.wrapping_add(1);
        self.last_number
    }

    fn result(&mut self, number: u32) -> Outcome<Arc<OpenResult>> {
        let index = self.results.iter().position(|result| result.number == number);
        let result =
            index.and_then(|index| self.results.remove(index)).ok_or_else(Problem::expired)?;
        self.results.push_back(Arc::clone(&result));
        Ok(result)
    }
}
