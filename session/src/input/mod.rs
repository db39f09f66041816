//! Finds the traces in files, folders, wildcards, archives and streams, and the PDBs that travel with them.

mod allowance;
mod archive;
mod content;
mod finder;
mod pdbs;
mod problem;
mod readers;

pub use content::{Container, claims_to_be_archive, is_pdb, may_hold_trace};
pub(crate) use finder::{Finder, Input};
pub use problem::{InputProblem, Reason, Severity};
