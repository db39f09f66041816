//! Front ends for the schema files that Windows' tools use. Each reads its source into the layout model.

mod compiled;
pub(crate) mod draft;
mod entries;
mod hive;
mod listers;
pub(crate) mod manifest;
mod mof;
mod parameters;
mod publishers;
mod resources;
#[cfg(test)]
mod tests;
mod windows;
mod wpp;

pub(crate) use listers::{LISTERS, Lister, list_any_pdb, list_open_pdb, lister_by_content};
pub(crate) use windows::WindowsProviders;
