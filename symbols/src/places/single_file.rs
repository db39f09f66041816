//! A PDB that was named itself. It may have been renamed, so only its build tells what it is.

use std::path::{Path, PathBuf};

use etlq_core::{Cancelled, Progress};

use crate::candidate::Candidate;
use crate::id::{Build, PdbId, last_part};
use crate::once_each::OnceEach;
use crate::problem::Problem;

#[derive(Debug)]
pub(crate) struct SingleFile {
    path: PathBuf,
    /// Every module of a trace asks for it.
    build: OnceEach<(), Result<Build, Problem>>,
}

impl SingleFile {
    pub(crate) fn new(path: &Path) -> Self {
        Self { path: path.to_owned(), build: OnceEach::default() }
    }

    pub(super) fn path(&self) -> &Path {
        &self.path
    }

    /// The file, if it may have been meant for `id`.
    pub(super) fn candidate(
        &self,
        id: &PdbId,
        progress: &Progress,
        problems: &mut Vec<Problem>,
    ) -> Result<Option<Candidate>, Cancelled> {
        let candidate = Candidate::at(&self.path);
        let build = self.build.get(&(), progress, || {
            let build = candidate.open(progress).map(|pdb| pdb.build());
            progress.check()?;
            Ok(build.map_err(|error| Problem::new(candidate.name(), error)))
        })?;
        let has_its_name = last_part(candidate.name()).eq_ignore_ascii_case(id.name());
        match &*build {
            Ok(build) if has_its_name || build.guid == id.build().guid => {
                return Ok(Some(candidate));
            }
            Ok(_) => {}
            Err(problem) => problems.push(problem.clone()),
        }
        Ok(None)
    }
}
