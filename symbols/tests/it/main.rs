//! The search for PDBs and their reading, through the public API.

mod places;
mod reading;
#[cfg(feature = "server")]
mod server;
mod support;
