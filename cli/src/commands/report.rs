//! `etlq report`: runs a saved query, shows it, or lists those that fit.

use std::ffi::OsString;
use std::io::Write;
use std::path::PathBuf;

use anstyle::Style;
use etlq_core::text::escape;
use etlq_plugins::Registry;
use etlq_session::{SavedQuery, Session, Zone};

use super::{query, search};
use crate::args::{Options, ReportArgs};
use crate::failure::{Failure, Outcome};
use crate::job::{self, Job};
use crate::messages::Messages;
use crate::output::{Description, Destination, Table};

pub(super) fn run(args: &ReportArgs, options: &Options, messages: &Messages) -> Outcome {
    let (name, paths) = split(args);
    if args.arguments.first().is_some_and(|first| first.as_encoded_bytes().ends_with(b".etlq")) {
        return Err(Failure::usage(
            "a report is asked for by its name; to run a file, write `etlq --query-file FILE TRACE...`",
        ));
    }
    let registry = || {
        let registry = job::registry(options).build()?;
        job::report_notices(&registry, messages);
        Outcome::Ok(registry)
    };
    match name {
        None if args.explain || args.count => {
            Err(Failure::usage("name a report, as in `etlq report timeline trace.etl`"))
        }
        None if paths.is_empty() => {
            let (registry, description) = (registry()?, Description::of_table(options)?);
            Destination::with(options, registry.files(), |out| {
                list(&SavedQuery::usable(&registry), description, out)
            })
        }
        None => list_those_that_fit(&paths, options, messages),
        Some(name) if args.explain => {
            let registry = registry()?;
            let (report, mut text) = (find(&name, &registry, messages)?, Vec::new());
            escape::lines_for_terminal(&report.text()?.replace("\r\n", "\n"), &mut text);
            let inputs = registry.files().chain(paths.iter().map(PathBuf::as_path));
            Destination::with(options, inputs, |out| Ok(out.write_all(&text)?))
        }
        Some(name) if paths.is_empty() => {
            find(&name, &registry()?, messages)?;
            Err(Failure::usage(format!(
                "name at least one trace, as in `etlq report {name} trace.etl`"
            )))
        }
        Some(name) => {
            let lists = search::lists(options)?;
            let job = query::open(&paths, options, args.count, messages)?;
            let saved = find(&name, job.session.registry(), messages)?;
            let query = saved.parse(lists)?;
            let query = query::with_options(query, options, args.count)?;
            let mut report = query::print(query, &job, None, args.count)?;
            saved.sift_notes(&mut report.notes);
            if report.rows == 0 {
                job.remarks().push(format!("nothing was found for this report; `etlq report {name} --explain` shows which events it takes"));
            }
            job.report(&report);
            Ok(())
        }
    }
}

/// The name of the report, and the traces. A folder may well be called `files` or `dns`, so a built-in name goes first.
fn split(args: &ReportArgs) -> (Option<String>, Vec<PathBuf>) {
    let is_name = |first: &OsString| {
        let is_built_in =
            SavedQuery::built_in().any(|report| first.eq_ignore_ascii_case(report.name()));
        let has_folder = first.as_encoded_bytes().iter().any(|byte| matches!(byte, b'/' | b'\\'));
        is_built_in && (args.explain || args.arguments.len() > 1)
            || !has_folder && !search::is_trace(first)
    };
    let name = args.arguments.first().filter(|first| is_name(first));
    let paths = args.arguments[usize::from(name.is_some())..].iter().map(PathBuf::from).collect();
    (name.map(|name| name.to_string_lossy().to_lowercase()), paths)
}

fn find(name: &str, registry: &Registry, messages: &Messages) -> Outcome<SavedQuery> {
    let (found, hiding) = SavedQuery::find(name, registry).map_err(|unknown| {
        let hint = match unknown.nearest {
            Some(meant) => format!("the nearest is `{meant}`"),
            None => "`etlq report` lists them".to_owned(),
        };
        Failure::usage(format!("no report and no file is called `{name}`; {hint}"))
    })?;
    hiding.inspect(|sentence| messages.note(sentence));
    Ok(found)
}

fn list_those_that_fit(paths: &[PathBuf], options: &Options, messages: &Messages) -> Outcome {
    let (description, lists) = (Description::of_table(options)?, search::lists(options)?);
    let job = Job::new(Session::builder(), paths, options, messages)?;
    let count = job.write(None, |out| {
        let fitting = SavedQuery::fitting(
            SavedQuery::usable(job.session.registry()),
            &lists,
            |query| job.run(query).has_match(),
            |mistake| messages.warning(mistake.in_one_line()),
        )?;
        list(&fitting, description, out).map(|()| fitting.len())
    })?;
    messages.damage(job.session.traces(), &job.damage());
    if count == 0 {
        messages.note("these traces have none of the events that the reports take; `etlq fields` shows what they have");
    }
    Ok(())
}

fn list(reports: &[SavedQuery], mut description: Description, out: &mut Destination) -> Outcome {
    if description.is_text() {
        let palette = out.palette();
        let mut table = Table::new(out);
        for report in reports {
            let path = report.path().map(|_| (report.origin(), palette.faint));
            table.add(
                [(report.name().into(), palette.name), (report.title().into(), Style::new())]
                    .into_iter()
                    .chain(path),
            )?;
        }
        return Ok(table.finish()?);
    }
    for report in reports {
        report.to_row().with_record(|row| description.write(row, &Zone::UTC, out, |_| Ok(())))?;
    }
    Ok(description.finish(out)?)
}
