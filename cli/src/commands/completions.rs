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
    Destination::with(options, [], |out| Ok(out.write_all(&script)?))
}

pub(super) fn manual(options: &Options) -> Outcome {
    let command = Args::command();
    // Indenting the reference makes roff keep its lines.
    let reference = command
        .get_after_long_help()
        .map(|help| help.to_string().replace('\n', "\n "))
        .unwrap_or_default();
    Destination::with(options, [], |out| {
        Ok(clap_mangen::Man::new(command.after_long_help(reference)).render(out)?)
    })
}
