//! A plain folder: PDBs at any depth, as a build leaves them. It may be a store too, and is never written to.

use std::path::Path;
use std::sync::OnceLock;

use walkdir::WalkDir;

use super::index::Index;
use super::store::Store;
use crate::candidate::{Candidate, is_named_like_pdb};
use crate::id::StoreKey;
use crate::problem::Problem;

/// The folder may be a whole disk.
const MOST_ENTRIES: usize = 500_000;

#[derive(Debug)]
pub(crate) struct Folder {
    as_store: Store,
    walked: OnceLock<(Index, Vec<Problem>)>,
}

impl Folder {
    pub(crate) fn new(root: &Path) -> Self {
        Self { as_store: Store::new(root), walked: OnceLock::new() }
    }

    pub(super) fn candidates(
        &self,
        key: StoreKey<'_>,
        problems: &mut Vec<Problem>,
    ) -> Vec<Candidate> {
        let mut candidates = self.as_store.candidates(key, problems);
        candidates.extend(self.index(problems).candidates(key));
        candidates
    }

    pub(super) fn loose_pdbs(&self, problems: &mut Vec<Problem>) -> Vec<Candidate> {
        self.index(problems).loose_pdbs()
    }

    fn index(&self, problems: &mut Vec<Problem>) -> &Index {
        let (index, met) = self.walked.get_or_init(|| self.walk());
        problems.extend_from_slice(met);
        index
    }

    fn walk(&self) -> (Index, Vec<Problem>) {
        let (root, mut index, mut problems) = (self.as_store.root(), Index::default(), Vec::new());
        // A store can have millions of files, and its own folders say where each is.
        let depth = if self.as_store.is_marked() { 1 } else { usize::MAX };
        let walk = WalkDir::new(root).max_depth(depth).follow_links(true).sort_by_file_name();
        let mut entries = walk.into_iter().filter_entry(|entry| {
            let name = entry.file_name().to_string_lossy();
            let is_of_store = entry.depth() == 1 && is_named_like_pdb(&name);
            entry.depth() == 0
                || !(name.starts_with('.') || is_of_store && entry.file_type().is_dir())
        });
        for entry in entries.by_ref().take(MOST_ENTRIES) {
            match entry {
                Ok(entry) if !entry.file_type().is_file() => {}
                Ok(entry) if !is_named_like_pdb(&entry.file_name().to_string_lossy()) => {}
                Ok(entry) => index.add(Candidate::at(entry.path())),
                // One is enough. A link that leads nowhere, or in a circle, hides nothing.
                Err(error) if problems.is_empty() => {
                    let folder = error.path().filter(|path| path.is_dir()).zip(error.io_error());
                    problems.extend(folder.map(|(path, why)| Problem::new(path.display(), why)));
                }
                Err(_) => {}
            }
        }
        if entries.next().is_some() {
            let what = format!(
                "only its first {MOST_ENTRIES} files were searched for PDBs; name a folder inside it"
            );
            problems.push(Problem::new(root.display(), what));
        }
        (index, problems)
    }
}
