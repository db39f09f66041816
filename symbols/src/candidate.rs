//! A file that may be the PDB that is wanted.

use std::fmt;
use std::fs::File;
use std::io::{self, Read, Seek};
use std::path::{self, Path};
use std::sync::Arc;

use etlq_core::Progress;

use crate::cabinet;
use crate::id::has_ending;
use crate::pdb::{PdbError, PdbFile};

type Opener = dyn Fn(&Progress) -> io::Result<File> + Send + Sync;

/// A PDB, or one that is packed in a cabinet as `x.pd_`, before it is opened.
#[derive(Clone)]
pub struct Candidate {
    name: String,
    open: Arc<Opener>,
}

/// True for `x.pdb` and `x.pd_`, in any case.
pub fn is_named_like_pdb(name: &str) -> bool {
    has_ending(name, ".pdb") || has_ending(name, ".pd_")
}

impl Candidate {
    /// The file at `path`.
    pub fn at(path: &Path) -> Self {
        // It is opened later, when a notebook may have changed its working directory.
        let absolute = path::absolute(path).unwrap_or_else(|_| path.to_owned());
        Self::new(path.display().to_string(), move |_| File::open(&absolute))
    }

    /// The file that `open` gives, such as a member of an archive. `name` is its path for the user, as
    /// `run.zip!symbols/app.pdb`. Each call of `open` has to give a file with a position of its own.
    pub fn new(
        name: String,
        open: impl Fn(&Progress) -> io::Result<File> + Send + Sync + 'static,
    ) -> Self {
        Self { name, open: Arc::new(open) }
    }

    /// Its path for the user. Not escaped.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Opens it, whichever build it is of.
    pub fn open(&self, progress: &Progress) -> Result<PdbFile, PdbError> {
        PdbFile::open(self.name.clone(), self.unpacked(progress)?)
    }

    pub(crate) fn unpacked(&self, progress: &Progress) -> io::Result<File> {
        let (mut file, mut start) = ((self.open)(progress)?, Vec::new());
        file.rewind()?;
        (&mut file).take(cabinet::SIGNATURE.len() as u64).read_to_end(&mut start)?;
        if start == cabinet::SIGNATURE {
            cabinet::unpack_only_member(file, progress)
        } else {
            Ok(file)
        }
    }
}

impl fmt::Debug for Candidate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.name.fmt(f)
    }
}
