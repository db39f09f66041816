//! The arguments of `etlq view`.

use std::path::PathBuf;

use super::format::Format;
use super::hunt::HuntFileArgs;

#[derive(Debug, clap::Args)]
pub(crate) struct ViewArgs {
    /// Files, folders, archives, or - for standard input
    #[arg(value_name = "TRACE", required = true)]
    pub(crate) traces: Vec<PathBuf>,

    /// Only print the address, and do not open it in the browser
    #[arg(long)]
    pub(crate) no_open: bool,

    // The viewer refuses these three. They stand in for the global options, which its help would list.
    #[arg(short, long, hide = true, ignore_case = true)]
    format: Option<Format>,
    #[arg(short, long, hide = true)]
    output: Option<PathBuf>,
    #[arg(long, hide = true)]
    force: bool,

    #[command(flatten)]
    pub(crate) hunt: HuntFileArgs,
}
