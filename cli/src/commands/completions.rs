//! Shell completions and the manual page, from the argument definitions.

use std::io::Write;

use clap::CommandFactory;

use crate::args::{Args, Options};
use crate::failure::Outcome;
use crate::output::Destination;

pub(super) fn script(shell: clap_complete::Shell, options: &Options) -> Outcome {
    // The generator panics if it cannot write, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Args::command(), "etlq", &mut script);
    Destination::with(options, |out| Ok(out.write_all(&script)?))
}

pub(super) fn manual(options: &Options) -> Outcome {
    Destination::with(options, |out| Ok(clap_mangen::Man::new(Args::command()).render(out)?))
}
