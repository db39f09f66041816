//! The arguments that several commands share: a query, and the traces to run it on.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::ValueHint;

/// A query, and the traces to run it on.
#[derive(Debug, clap::Args)]
pub(crate) struct Search {
    /// A query, then files, folders, archives, or - for standard input
    ///
    /// The first argument is a trace if it is the only one, is -, exists, or is named like a trace or archive. Without a
    /// query, nothing is left out. Several traces are merged into one timeline.
    #[arg(value_name = "QUERY|TRACE", value_hint = ValueHint::AnyPath)]
    pub(crate) arguments: Vec<OsString>,

    /// The query; every argument is then a trace
    #[arg(short, long, help_heading = "Query", allow_hyphen_values = true, hide_short_help = true)]
    pub(crate) query: Option<String>,

    /// Read the query from a file; every argument is then a trace
    #[arg(
        long,
        value_name = "PATH",
        conflicts_with = "query",
        help_heading = "Query",
        hide_short_help = true
    )]
    pub(crate) query_file: Option<PathBuf>,
}
