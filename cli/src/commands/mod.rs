//! The commands, a file for each.

mod completions;
mod fields;
mod hunt;
mod info;
mod plugins;
mod processes;
mod query;
mod report;
mod schema;
mod search;
mod view;

use crate::args::{Args, Command};
use crate::failure::{Failure, Outcome};
use crate::messages::Messages;

pub(crate) fn run(args: Args, messages: &Messages) -> Outcome {
    let options = &args.options;
    match &args.command {
        None => query::run(&args, messages),
        Some(_) if args.has_query_options() => Err(Failure::usage(
            "-q, -c, -A, -B, -C and --explain do not go before a command; for a trace with a command's name, write ./NAME",
        )),
        Some(Command::Info { traces }) => info::run(traces, options, messages),
        Some(Command::Fields(search)) => fields::run(search, options, messages),
        Some(Command::Processes { traces }) => processes::run(traces, options, messages),
        Some(Command::Report(report)) => report::run(report, options, messages),
        Some(Command::Hunt(hunt)) => hunt::run(hunt, options, messages),
        Some(Command::View(view)) => view::run(view, options, messages),
        Some(Command::Schema(command)) => schema::run(command, options, messages),
        Some(Command::Completions { shell }) => completions::script(*shell, options),
        Some(Command::Plugins) => plugins::run(options, messages),
        Some(Command::Man) => completions::manual(options),
    }
}
