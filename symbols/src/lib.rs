//! Finds the PDBs that a trace names, and the functions in them.
//!
//! [`Symbols`] holds the places to look in: folders, symbol stores, single files, what travels with a trace, and, with
//! the feature `server`, symbol servers. A PDB is used only if it is of the very build that a [`PdbId`] names, and an
//! offset that no symbol covers has no name.
//!
//! ```no_run
//! use etlq_core::Progress;
//! use etlq_symbols::{PdbId, Symbols};
//!
//! let symbols = Symbols::builder().path("build/;srv*store")?.build();
//! let id = PdbId::new(r"D:\build\app.pdb", "2eced4e7-24f9-404f-a16d-412d50a517ce".parse()?, 1);
//! let search = symbols.search(&id, &Progress::new())?;
//! search.problems.iter().for_each(|problem| eprintln!("{problem}"));
//! println!("{:?}", search.functions.as_ref().and_then(|functions| functions.at(0x1810)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
#![forbid(unsafe_code)]

mod builder;
pub mod cabinet;
mod candidate;
mod demangle;
mod id;
mod once_each;
mod path;
mod pdb;
mod places;
mod problem;
mod search;
#[cfg(feature = "server")]
mod server;

pub use builder::SymbolsBuilder;
pub use candidate::{Candidate, is_named_like_pdb};
pub use demangle::demangle;
pub use id::PdbId;
pub use path::PathError;
pub use pdb::{Annotation, Functions, PdbError, PdbFile};
pub use problem::Problem;
pub use search::{Search, Symbols};
