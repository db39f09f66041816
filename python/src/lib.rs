//! The native part of the Python package, `etlq._native`. `etlq/` has what users see, and the types of this module.
//!
//! All work is a `task` on a thread of its own, which knows nothing of Python. The calling thread waits without the
//! GIL, and turns what arrives into Python's objects.
#![cfg(feature = "module")]
#![forbid(unsafe_code)]

mod batches;
mod case;
mod exit;
mod failure;
mod findings;
mod hunt;
mod lists;
mod objects;
mod opening;
mod output;
mod query;
mod rows;
mod task;

#[pyo3::pymodule]
mod _native {
    use std::ffi::OsString;
    use std::path::PathBuf;

    use pyo3::prelude::*;

    #[pymodule_export]
    use crate::{
        batches::Batches, case::Case, exit::begin_exit, hunt::Hunt, lists::List, opening::open,
        query::Query, rows::Rows,
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    /// Runs the `etlq` command, and gives its exit status.
    #[pyfunction]
    fn run_command(py: Python<'_>, arguments: Vec<OsString>) -> u8 {
        /// That of a Rust program.
        const PANICKED: u8 = 101;
        py.detach(|| std::panic::catch_unwind(|| etlq::run(arguments)).unwrap_or(PANICKED))
    }

    /// True if the file starts like a trace or an archive, or is named like a trace.
    #[pyfunction]
    fn may_hold_trace(py: Python<'_>, path: PathBuf) -> bool {
        py.detach(|| etlq_session::may_hold_trace(&path))
    }

    /// The text with escapes for the characters that control a terminal or reorder text.
    #[pyfunction]
    fn printable(text: &str) -> String {
        etlq_core::text::escape::printable(text).into_owned()
    }
}
