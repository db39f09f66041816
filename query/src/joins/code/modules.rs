//! The modules whose functions a run has asked for, and what came of that.

use std::collections::BTreeSet;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use etlq_core::Progress;
use etlq_symbols::{PdbId, Search, Symbols};
use indexmap::IndexMap;

use crate::report::{Note, UnnamedModule};

/// A note names this many, which is enough to start with.
const MOST_NAMED: usize = 5;
/// A folder can hold any number of wrong files.
const MOST_PROBLEMS: usize = 10;

/// One build of an image.
#[derive(Clone, Debug)]
pub(super) struct Module {
    /// Its place among those of the run.
    pub(super) number: usize,
    /// `None` if the trace names no PDB, or the run is cancelled.
    search: Option<Arc<Search>>,
}

impl Module {
    pub(super) fn function_at(&self, offset: u64) -> Option<&str> {
        self.search.as_ref()?.functions.as_ref()?.at(offset.try_into().ok()?)
    }
}

/// By name in lower case, and PDB.
type Asked = IndexMap<(String, Option<PdbId>), Option<Arc<Search>>>;

#[derive(Debug)]
pub(super) struct Modules {
    symbols: Symbols,
    progress: Progress,
    asked: Mutex<Asked>,
}

impl Modules {
    pub(super) fn new(symbols: Symbols, progress: Progress) -> Self {
        Self { symbols, progress, asked: Mutex::default() }
    }

    fn asked(&self) -> MutexGuard<'_, Asked> {
        self.asked.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Loads its PDB, unless that has been done.
    pub(super) fn get(&self, name: &str, pdb: Option<PdbId>) -> Module {
        let search = pdb.as_ref().and_then(|pdb| self.symbols.search(pdb, &self.progress).ok());
        let (number, _) = self.asked().insert_full((name.to_lowercase(), pdb), search.clone());
        Module { number, search }
    }

    /// `unnamed` has the frames without a function by the number of their module, and `frames` counts them all.
    pub(super) fn notes(&self, unnamed: &[u64], frames: u64, is_whole: bool) -> Vec<Note> {
        let asked = self.asked();
        let problems: BTreeSet<_> = asked.values().flatten().flat_map(|it| &it.problems).collect();
        let shown = problems.iter().take(MOST_PROBLEMS).map(ToString::to_string);
        let others = problems.len().checked_sub(MOST_PROBLEMS).filter(|&others| others > 0);
        let others = others.map(|count| format!("{count} more PDBs could not be used"));
        let mut notes = Vec::from_iter(shown.chain(others).map(Note::UnusablePdb));

        let counted = asked.iter().zip(unnamed).filter(|&(_, &count)| count > 0);
        let mut modules: Vec<_> =
            counted.map(|((key, search), &count)| (count, key, search)).collect();
        modules.sort_unstable_by_key(|&(count, key, _)| (u64::MAX - count, key));
        // A run that stops early has named frames beyond its rows, and how many depends on the threads.
        let listed = modules.iter().take(if is_whole { MOST_NAMED } else { 0 });
        let listed = listed.map(|&(frames, (name, pdb), search)| UnnamedModule {
            name: name.clone(),
            frames,
            pdb: pdb.as_ref().map(ToString::to_string),
            has_pdb: search.as_ref().is_some_and(|search| search.functions.is_some()),
        });
        notes.extend((!modules.is_empty()).then(|| Note::UnnamedFrames {
            counts: is_whole.then(|| (unnamed.iter().sum(), frames)),
            modules: listed.collect(),
        }));
        notes
    }
}
