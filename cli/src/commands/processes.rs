//! `etlq processes`: a row for each process, or in text their tree.

use std::io::{self, Write};
use std::path::PathBuf;

use anstyle::Style;
use etlq_core::text::escape;
use etlq_core::{Record, Value};
use etlq_session::{ProcessNode, ProcessTree, Session, sift_process_notes};

use super::query::export;
use crate::args::Options;
use crate::failure::{Failure, Outcome};
use crate::job::Job;
use crate::messages::Messages;
use crate::output::{Format, Palette, Table, Zone};

/// Beyond this depth, a number takes the place of further indentation.
const MOST_LEVELS: usize = 16;

pub(super) fn run(paths: &[PathBuf], options: &Options, messages: &Messages) -> Outcome {
    let format = Format::chosen(options).unwrap_or(Format::Text);
    if matches!(format, Format::Export(format) if !format.is_table()) {
        return Err(Failure::usage(
            "this command writes text, long, jsonl, json, csv, tsv, raw, parquet or sqlite",
        ));
    }
    let job = Job::new(Session::builder(), paths, options, messages)?;
    let query = job.session.processes()?.query().clone();
    let query = if options.numeric { query.with_numbers()? } else { query };
    let mut report = job.write(None, |out| {
        if format != Format::Text {
            return export(format, query, &job, out);
        }
        let (tree, report) =
            ProcessTree::of(&job.session.prepare(query).watched_by(job.progress()))?;
        job.damage().clone_from(&report.damage);
        let palette = out.palette();
        for (index, machine) in tree.machines().enumerate() {
            out.write_all(if index > 0 { b"\n" } else { b"" })?;
            draw(machine, job.session.zone(), palette, out)?;
        }
        Ok(report)
    })?;
    job.remarks().extend(sift_process_notes(&mut report.notes));
    job.report(&report);
    Ok(())
}

/// The tree of one machine, without the columns that none of its processes has.
fn draw(
    nodes: &[ProcessNode],
    zone: &Zone,
    palette: Palette,
    out: &mut dyn Write,
) -> io::Result<()> {
    let value_of = |node: &ProcessNode, column| {
        node.row.with_record(|row| {
            Some(cell(row, column)).filter(|it| !it.is_null()).map(|it| zone.shown(it))
        })
    };
    let first = |column| nodes.iter().find_map(|node| value_of(node, column));
    let title = Vec::from_iter([first("host"), first("file")].into_iter().flatten()).join("  ");
    let Palette { name, faint, process, .. } = palette;
    let count = format!("{} process{}", nodes.len(), if nodes.len() == 1 { "" } else { "es" });
    writeln!(out, "{name}{}{name:#}  {faint}{count}{faint:#}", escape::printable(&title))?;

    let last = if first("command_line").is_some() { "command_line" } else { "path" };
    let all = ["id", "parent_id", "user", "start", "end", "lifetime", "exit_status", last];
    let columns = Vec::from_iter(all.into_iter().filter(|column| first(column).is_some()));
    let mut table = Table::new(out);
    table.add(["name"].iter().chain(&columns).map(|&heading| (heading.to_owned(), name)))?;
    let mut open_levels = Vec::new();
    for node in nodes {
        let branch = branch(node, &mut open_levels) + &value_of(node, "name").unwrap_or_default();
        let cells = columns.iter().map(|column| match value_of(node, column) {
            Some(text) => (text, Style::new()),
            None => ("-".to_owned(), faint),
        });
        table.add([(branch, process)].into_iter().chain(cells))?;
    }
    table.finish()
}

fn cell<'a>(row: &Record<'a>, column: &str) -> Value<'a> {
    match (column, row.get("start"), row.get("end")) {
        ("lifetime", Value::Time(start), Value::Time(end)) => {
            Value::Duration(end.filetime() - start.filetime())
        }
        _ => row.get(column),
    }
}

/// What stands before the name. `open_levels` says for each ancestor below the root whether it has a later sibling.
fn branch(node: &ProcessNode, open_levels: &mut Vec<bool>) -> String {
    let Some(level) = node.depth.checked_sub(1) else { return String::new() };
    open_levels.resize(level, false);
    let shown = open_levels.iter().take(MOST_LEVELS - 1);
    let mut text = String::from_iter(shown.map(|&is_open| if is_open { "│ " } else { "  " }));
    text += if node.has_later_sibling { "├ " } else { "└ " };
    if node.depth > MOST_LEVELS {
        text += &format!("({}) ", node.depth);
    }
    open_levels.push(node.has_later_sibling);
    text
}
