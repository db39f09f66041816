//! Goes through the places until one has the PDB, in the right build and readable.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use etlq_core::{Cancelled, Progress};

use crate::candidate::Candidate;
use crate::id::PdbId;
use crate::once_each::OnceEach;
use crate::pdb::{Functions, PdbError, PdbFile};
use crate::places::{Place, Store};
use crate::problem::Problem;

/// The places where PDBs are looked for, and what has been read from them. Clones share everything.
#[derive(Clone, Debug, Default)]
pub struct Symbols(Arc<Shared>);

#[derive(Debug, Default)]
struct Shared {
    places: Vec<Place>,
    searches: OnceEach<PdbId, Search>,
}

/// What came of looking for one PDB.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Search {
    /// `None` if no place has a PDB of this build that can be read.
    pub functions: Option<Functions>,
    /// What was passed over, and why. A place that simply lacks the PDB is no problem.
    pub problems: Vec<Problem>,
}

impl Symbols {
    pub(crate) fn new(places: Vec<Place>) -> Self {
        Self(Arc::new(Shared { places, searches: OnceEach::default() }))
    }

    /// True if there is no place to look in.
    pub fn is_empty(&self) -> bool {
        self.0.places.is_empty()
    }

    /// The PDBs that were named one by one.
    pub fn files(&self) -> impl Iterator<Item = &Path> {
        self.0.places.iter().filter_map(|place| place.source.file())
    }

    /// Looks for a PDB and reads it, once: later calls give the same answer. Threads that ask at once wait for one.
    ///
    /// `progress` counts the bytes of downloads. A search that it cancels is begun anew by the next call.
    pub fn search(&self, id: &PdbId, progress: &Progress) -> Result<Arc<Search>, Cancelled> {
        self.0.searches.get(id, progress, || {
            let mut problems = Vec::new();
            let functions =
                self.read(id, progress, &mut problems, |pdb| pdb.functions(progress))?;
            Ok(Search { functions, problems })
        })
    }

    /// Gives `read` each PDB of this build, until it succeeds with one. Nothing is remembered but downloads.
    pub fn read<T>(
        &self,
        id: &PdbId,
        progress: &Progress,
        problems: &mut Vec<Problem>,
        mut read: impl FnMut(&mut PdbFile) -> Result<T, PdbError>,
    ) -> Result<Option<T>, Cancelled> {
        let (mut tried, mut other_builds) = (HashSet::new(), Vec::new());
        for place in &self.0.places {
            for candidate in place.source.candidates(id, progress, problems)? {
                if !tried.insert(candidate.name().to_owned()) {
                    continue;
                }
                let problem = |error| Problem::new(candidate.name(), error);
                match use_candidate(&candidate, id, &place.caches, progress, problems, &mut read) {
                    Ok(found) => return Ok(Some(found)),
                    // Beside the right build, another is nothing to speak of.
                    Err(error @ PdbError::OtherBuild { .. }) => other_builds.push(problem(error)),
                    Err(error) => problems.push(problem(error)),
                }
                progress.check()?;
            }
        }
        progress.check()?;
        problems.append(&mut other_builds);
        if id.key().is_none() && !id.name().is_empty() && !self.is_empty() {
            let what = "the trace gives this as the name of a PDB; it is no plain one, and is not looked up";
            problems.push(Problem::new(id.name(), what));
        }
        Ok(None)
    }

    /// The PDBs that can be found without an identity: those named one by one, and those that lie in folders or travel
    /// with a trace, unless they are laid out as in a store.
    pub fn loose_pdbs(&self, problems: &mut Vec<Problem>) -> Vec<Candidate> {
        let mut seen = HashSet::new();
        let all = self.0.places.iter().flat_map(|place| place.source.loose_pdbs(problems));
        all.filter(|candidate| seen.insert(candidate.name().to_owned())).collect()
    }
}

/// Only what has proved right and readable goes into `caches`.
fn use_candidate<T>(
    candidate: &Candidate,
    id: &PdbId,
    caches: &[PathBuf],
    progress: &Progress,
    problems: &mut Vec<Problem>,
    read: impl FnOnce(&mut PdbFile) -> Result<T, PdbError>,
) -> Result<T, PdbError> {
    let mut file = candidate.unpacked(progress)?;
    let mut pdb = PdbFile::open(candidate.name().to_owned(), file.try_clone()?)?;
    if pdb.build() != id.build() {
        let [found, wanted] = [pdb.build(), id.build()].map(|build| build.to_string());
        return Err(PdbError::OtherBuild { found, wanted });
    }
    let found = read(&mut pdb)?;
    for (cache, key) in caches.iter().filter_map(|cache| Some((cache, id.key()?))) {
        if let Err(error) = Store::new(cache).keep(key, &mut file) {
            // Without the path, so that it is one problem for all PDBs.
            let what = format!("PDBs cannot be kept in this cache: {}", error.kind());
            problems.push(Problem::new(cache.display(), what));
        }
    }
    Ok(found)
}
