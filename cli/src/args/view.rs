//! The arguments of `etlq view`.

use std::path::PathBuf;

#[derive(Debug, clap::Args)]
pub(crate) struct ViewArgs {
    /// Files, folders, archives, or - for standard input
    #[arg(value_name = "TRACE", required = true)]
    pub(crate) traces: Vec<PathBuf>,

    /// Only print the address, and do not open it in the browser
    #[arg(long)]
    pub(crate) no_open: bool,
}
