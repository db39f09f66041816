//! Finds the PDBs that a trace names, and the functions in them.
#![forbid(unsafe_code)]

use std::fmt;
use std::sync::Arc;

use etlq_core::{Cancelled, Progress};
use uuid::Uuid;

/// One build of a PDB. `Display` gives its place in a store, as `ntdll.pdb/6048FDB62DCD41C18835594844CE71432`.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct PdbId {
    name: String,
    guid: Uuid,
    age: u32,
}

impl PdbId {
    /// `path` is as the trace has it. Only its last part is kept.
    pub fn new(path: &str, guid: Uuid, age: u32) -> Self {
        Self { name: path.rsplit(['/', '\\']).next().unwrap_or(path).to_owned(), guid, age }
    }
}

impl fmt::Display for PdbId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{:X}{:X}", self.name, self.guid.simple(), self.age)
    }
}

/// The places where PDBs are looked for, and what has been read from them. Clones share everything.
#[derive(Clone, Debug, Default)]
pub struct Symbols {}

impl Symbols {
    /// True if there is no place to look in.
    pub fn is_empty(&self) -> bool {
        true
    }

    /// Looks for a PDB and reads it, once: later calls give the same answer. Threads that ask at once wait for one.
    pub fn search(&self, _id: &PdbId, progress: &Progress) -> Result<Arc<Search>, Cancelled> {
        progress.check().map(|()| Arc::default())
    }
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

/// The functions of one image.
#[derive(Debug)]
pub struct Functions {}

impl Functions {
    /// The name of the function that covers an offset from the image's base, demangled and without arguments.
    pub fn at(&self, _offset: u32) -> Option<&str> {
        None
    }
}

/// A file or a server that could not be used. `Display` names it and says why.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Problem {}

impl fmt::Display for Problem {
    fn fmt(&self, _f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Ok(())
    }
}
