//! The `etlq` command, for the programs that start it: its own, and the Python package's.
//!
//! To read traces from a program, use `etlq-session`.

mod args;
mod commands;
mod failure;
mod input;
mod job;
mod messages;
mod notes;
mod output;
mod progress;

use std::ffi::OsString;
use std::io::{self, Write};

use clap::Parser;

use crate::args::Args;
use crate::failure::Failure;
use crate::messages::Messages;

/// Runs the command, and gives its exit status. The first argument is the program's name.
///
/// The command takes the process for its own: it prints, and may end the process on a signal.
pub fn run(arguments: impl IntoIterator<Item = OsString>) -> u8 {
    let status = Args::try_parse_from(arguments).map_or_else(|reply| print(&reply), dispatch);
    // Only a Rust program does this by itself when it ends.
    _ = io::stdout().flush();
    status
}

/// Prints the help, the version, or what is wrong with the arguments.
fn print(reply: &clap::Error) -> u8 {
    _ = reply.print();
    if reply.use_stderr() { 2 } else { 0 }
}

fn dispatch(args: Args) -> u8 {
    let messages = Messages::new(args.options.color);
    match commands::run(args, &messages) {
        Ok(()) | Err(Failure::ClosedPipe | Failure::Reported) => u8::from(messages.has_fault()),
        Err(Failure::Fault(what)) => {
            messages.fault(what);
            1
        }
        Err(Failure::Usage(what)) => {
            messages.error([what.as_str()]);
            2
        }
        Err(Failure::Mistakes(what)) => {
            messages.error(what.lines());
            2
        }
    }
}
