//! The built-in names that have only the `@` form. Each family has a table of them, and a member is a row of its own.
//!
//! A name costs nothing unless a query has it. It is then spelt out once for each kind of event.

pub(crate) mod finding;
pub(crate) mod packet;
pub(crate) mod process;
mod record;
mod searched;
mod vocabulary;

use super::Derived;
pub(crate) use searched::SEARCHED;

pub(crate) fn all() -> impl Iterator<Item = &'static Derived> {
    [vocabulary::NAMES, process::NAMES, packet::NAMES, record::HEADER, record::BUFFER]
        .into_iter()
        .flatten()
}

/// `path` is written without its `@`.
pub(crate) fn named(path: &str) -> Option<&'static Derived> {
    all().find(|derived| derived.path == path)
}

/// The names of the members of `path`. None if it is no struct.
pub(crate) fn members(path: &str) -> impl Iterator<Item = &'static str> {
    all().filter_map(move |derived| derived.path.strip_prefix(path)?.strip_prefix('.'))
}
