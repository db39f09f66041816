//! Why a file is of no use as a PDB.

use std::io;

use etlq_core::{Cancelled, UnexpectedEnd};

/// Why a PDB cannot be used. The text does not name the file.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum PdbError {
    /// It could not be read or unpacked, or the work was [cancelled](Cancelled::is_cause_of).
    #[error(transparent)]
    Io(#[from] io::Error),
    /// It does not start like any PDB.
    #[error("it is not a PDB")]
    NotAPdb,
    /// It is a zip archive, which may hold PDBs.
    #[error("it is not a PDB but a zip archive; give it as an input, beside the trace")]
    Zip,
    /// It is in the format of .NET.
    #[error("it is a portable PDB, which describes no native code")]
    Portable,
    /// It is in the compressed container MSFZ.
    #[error(
        "it is a compressed PDB (MSFZ), which etlq cannot read; Microsoft's pdbtool unpacks it"
    )]
    Compressed,
    /// It is in the format from before 2002, which has no GUID.
    #[error("it is a PDB of version 2, which etlq cannot read")]
    TooOld,
    /// It is smaller than its header says.
    #[error("the PDB is cut short: it has {size} of {expected} bytes")]
    CutShort {
        /// Its size in bytes.
        size: u64,
        /// What its header says.
        expected: u64,
    },
    /// Its parts contradict each other.
    #[error("the PDB is damaged: {0}")]
    Damaged(String),
    /// Its names would be plausible and wrong.
    #[error("not used: it is of the build {found}, and the trace needs {wanted}")]
    OtherBuild {
        /// Its GUID and age, as a store writes them.
        found: String,
        /// Those that were asked for.
        wanted: String,
    },
}

impl PdbError {
    pub(super) fn damaged(why: impl ToString) -> Self {
        Self::Damaged(why.to_string())
    }
}

impl From<UnexpectedEnd> for PdbError {
    fn from(error: UnexpectedEnd) -> Self {
        Self::damaged(error)
    }
}

impl From<Cancelled> for PdbError {
    fn from(cancelled: Cancelled) -> Self {
        Self::Io(cancelled.into())
    }
}
