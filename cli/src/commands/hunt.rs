//! `etlq hunt`: runs rules and indicators, or says which rules the traces can serve.

use std::io::Write;
use std::path::Path;

use anstyle::Style;
use etlq_query::{Coverage, Hunt, Lists, Query, RuleCoverage};
use etlq_session::{HuntFiles, Zone, coverage_row};

use super::{query, search};
use crate::args::{HuntArgs, Options};
use crate::failure::{Failure, Outcome};
use crate::messages::Messages;
use crate::output::{Description, Destination, Table};

pub(super) fn run(args: &HuntArgs, options: &Options, messages: &Messages) -> Outcome {
    if args.show_sources {
        let write = |out: &mut Destination| Ok(out.write_all(Hunt::BUILT_IN_SOURCES.as_bytes())?);
        return Destination::with(options, std::iter::empty::<&Path>(), write);
    }
    let files = args.files.files().ok_or_else(|| {
        Failure::usage(
            "name what to hunt with: --rules PATH for Sigma rules, or --iocs FILE for indicators",
        )
    })?;
    let ((text, paths), lists) = (args.search.split(true, messages)?, search::lists(options)?);
    let description = args.coverage.then(|| Description::of_table(options)).transpose()?;
    if args.coverage && (!text.is_empty() || files.rules.is_empty()) {
        return Err(Failure::usage(if text.is_empty() {
            "--coverage needs --rules"
        } else {
            "--coverage takes no query"
        }));
    }
    let hunt = load(&files, lists.clone(), messages)?;
    let query = query::with_options(Query::parse_hunt(&text, lists, &hunt)?, options, args.count)?;
    let mut job = query::open(&paths, options, args.count, messages)?;
    job.other_inputs.extend(options.output.iter().flat_map(|_| files.paths()));
    let report = match description {
        None => query::print(query, &job, args.search.query_file.as_deref(), args.count)?,
        Some(description) => job.write(None, |out| {
            let report = job.run(&query).count()?;
            list(report.coverage.clone().unwrap_or_default(), description, out).map(|()| report)
        })?,
    };
    job.report(&report);
    Ok(())
}

/// Names each rule and indicator that cannot be used.
pub(super) fn load(files: &HuntFiles, lists: Lists, messages: &Messages) -> Outcome<Hunt> {
    let hunt = files.load(lists)?;
    hunt.problems().iter().for_each(|problem| messages.warning(problem));
    Ok(hunt)
}

fn list(coverage: Coverage, mut description: Description, out: &mut Destination) -> Outcome {
    let mut rules = coverage.rules;
    rules.sort_by(|one, other| (one.reach, &one.source).cmp(&(other.reach, &other.source)));
    if !description.is_text() {
        for rule in &rules {
            coverage_row(rule)
                .with_record(|row| description.write(row, &Zone::UTC, out, |_| Ok(())))?;
        }
        return Ok(description.finish(out)?);
    }
    let (palette, plain) = (out.palette(), Style::new());
    let mut table = Table::new(out);
    table.add(
        ["reach", "source", "level", "title", "lacking"].map(|it| (it.into(), palette.name)),
    )?;
    for RuleCoverage { reach, source, level, title, lacking, .. } in rules {
        table.add([
            (reach.name().into(), if reach.could_match() { plain } else { palette.warning }),
            (source, palette.provider),
            (level.unwrap_or("-").into(), plain),
            (title, plain),
            (lacking.join(", "), palette.faint),
        ])?;
    }
    Ok(table.finish()?)
}
