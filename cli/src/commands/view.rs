//! `etlq view`: serves the viewer until Ctrl-C.

use std::io::{self, Write};

use clap::CommandFactory;
use clap::parser::ValueSource;
use etlq_session::{HuntFiles, Session};
use etlq_view::{Settings, Viewer};

use super::{hunt, search};
use crate::args::{Args, Options, ViewArgs};
use crate::failure::{Failure, Outcome};
use crate::job::Job;
use crate::messages::Messages;

pub(crate) fn run(args: &ViewArgs, options: &Options, messages: &Messages) -> Outcome {
    if options.output.is_some() || options.format.is_some() || options.force {
        return Err(Failure::usage(
            "the viewer takes no -o, -f or --force; its page has a button that saves a result",
        ));
    }
    let (lists, files) = (search::lists(options)?, args.hunt.files());
    let hunt =
        files.as_ref().map(|files| hunt::load(files, lists.clone(), messages)).transpose()?;
    let settings = Settings {
        lists,
        hunt,
        hunt_options: files.map(hunt_options).unwrap_or_default(),
        numeric: options.numeric,
        export: etlq_export::Options {
            no_formula_guard: options.no_formula_guard,
            unique_packets: options.unique_packets,
            ..Default::default()
        },
        command_options: global_options(),
        command_inputs: args.traces.iter().map(|path| path.display().to_string()).collect(),
        word_note: crate::notes::worded,
    };
    let session =
        Job::new(Session::builder().guess(options.guess), &args.traces, options, messages)?.session;
    // Every input has failed, and has said why.
    if session.traces().is_empty() && messages.has_fault() {
        return Err(Failure::Reported);
    }
    let viewer = Viewer::bind(session, settings)?;
    writeln!(io::stdout(), "{}", viewer.address())?;
    if !args.no_open
        && let Err(error) = open::that_detached(viewer.address())
    {
        messages.warning(format_args!("cannot start a browser ({error}); open the address in one"));
    }
    messages.note("the viewer runs until Ctrl-C");
    match viewer.serve()? {}
}

/// The options that were typed and that a query takes too, each as one argument.
fn global_options() -> Vec<String> {
    let (command, mut typed) = (Args::command(), Vec::new());
    let matches = command.clone().get_matches();
    let matches = matches.subcommand().map_or(&matches, |(_, own)| own);
    for option in command.get_arguments().filter(|option| option.is_global_set()) {
        let (id, name) = (option.get_id().as_str(), option.get_long().unwrap_or_default());
        let is_typed = matches.value_source(id) == Some(ValueSource::CommandLine);
        for value in matches.get_raw(id).filter(|_| is_typed).into_iter().flatten() {
            typed.push(match option.get_action().takes_values() {
                true => format!("--{name}={}", value.display()),
                false => format!("--{name}"),
            });
        }
    }
    typed
}

fn hunt_options(HuntFiles { rules, indicators, sources }: HuntFiles) -> Vec<String> {
    let named = [("rules", rules), ("iocs", indicators), ("sources", sources)].into_iter();
    named
        .flat_map(|(name, all)| all.into_iter().map(move |it| format!("--{name}={}", it.display())))
        .collect()
}
