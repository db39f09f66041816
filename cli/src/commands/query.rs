//! The main job: run a query, and print its rows.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use etlq_export::Source;
use etlq_query::{Query, Report};
use etlq_session::Session;

use super::search;
use crate::args::{Args, Around, Options};
use crate::failure::{Failure, Outcome};
use crate::job::Job;
use crate::messages::Messages;
use crate::output::{Destination, Format};

const PCAPNG: Format = Format::Export(etlq_export::Format::Pcapng);

pub(super) fn run(args: &Args, messages: &Messages) -> Outcome {
    let (text, paths) = args.search.split(!args.explain, messages)?;
    let Around { after_context, before_context, context } = args.around;
    let [before, after] =
        [before_context, after_context].map(|extent| extent.or(context).unwrap_or_default());
    let mut query = Query::parse_with_lists(&text, search::lists(&args.options)?)?;
    if (before, after) != Default::default() {
        query = query.with_context(before, after)?;
    }
    let query = with_options(query, &args.options, args.count)?;
    if args.explain {
        let Args { search, options, .. } = args;
        let inputs = paths
            .iter()
            .chain(&search.query_file)
            .chain(&options.schema)
            .chain(&options.plugin)
            .chain(options.list.iter().map(|list| &list.path));
        return Destination::with(options, inputs.map(PathBuf::as_path), |out| {
            Ok(out.write_all(query.explain().as_bytes())?)
        });
    }

    let job = open(&paths, &args.options, args.count, messages)?;
    job.report(&print(query, &job, args.search.query_file.as_deref(), args.count)?);
    Ok(())
}

/// `only_counts` is true for `-c`, here and below.
pub(super) fn with_options(
    mut query: Query,
    options: &Options,
    only_counts: bool,
) -> Outcome<Query> {
    // pcapng drops the copies itself, so that it can count them.
    let is_pcapng = !only_counts && Format::chosen(options) == Some(PCAPNG);
    if options.unique_packets && !is_pcapng {
        query = query.with_unique_packets()?;
    }
    if options.numeric {
        query = query.with_numbers()?;
    }
    Ok(query)
}

/// Opens the traces, unless the options contradict each other.
pub(super) fn open<'a>(
    paths: &[PathBuf],
    options: &'a Options,
    only_counts: bool,
    messages: &'a Messages,
) -> Outcome<Job<'a>> {
    let format = Format::chosen(options).unwrap_or(Format::Text);
    if only_counts && options.format.is_none() && format.is_binary() {
        return Err(Failure::usage(
            "-c writes a number as text, which is not what the name behind -o promises; end it in .txt",
        ));
    }
    Job::new(Session::builder().guess(options.guess), paths, options, messages)
}

pub(super) fn print(
    query: Query,
    job: &Job<'_>,
    query_file: Option<&Path>,
    only_counts: bool,
) -> Outcome<Report> {
    let chosen = Format::chosen(job.options);
    let report = job.write(query_file, |out| {
        if !only_counts {
            return export(chosen.unwrap_or(Format::Text), query, job, out);
        }
        let report = job.run(&query).count()?;
        writeln!(out, "{}", report.rows)?;
        Ok(report)
    })?;
    let extension = job.options.output.as_deref().and_then(Path::extension);
    if let Some(extension) = extension.filter(|_| chosen.is_none() && !only_counts) {
        job.messages.note(format!(
            "no format is called .{}, so this is text; -f chooses another",
            extension.display()
        ));
    }
    Ok(report)
}

pub(super) fn export(
    format: Format,
    query: Query,
    job: &Job<'_>,
    out: &mut Destination,
) -> Outcome<Report> {
    let options = etlq_export::Options {
        no_formula_guard: job.options.no_formula_guard,
        unique_packets: job.options.unique_packets,
        ..Default::default()
    };
    let query = job.session.complete(query, job.progress())?;
    let damage = Mutex::default();
    let exported = format.write(options, Source::from(&query).noting_damage_in(&damage), out);
    *job.damage() = damage.into_inner().unwrap_or_default();
    let exported = exported?;
    for remark in exported.remarks {
        if remark.is_warning() {
            job.messages.warning(remark);
        } else {
            job.remarks().push(remark.to_string());
        }
    }
    Ok(exported.run)
}
