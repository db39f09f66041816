//! The default output of a hunt: a summary by level and rule, and then a line for each match.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::io::{self, BufRead, BufReader, BufWriter, Seek, Write};
use std::ops::ControlFlow;

use anstyle::Style;
use etlq_core::text::escape;
use etlq_core::{Record, Value};
use etlq_export::Source;
use etlq_query::{Query, Report};

use super::readable;
use crate::failure::Outcome;
use crate::output::table::{Aligner, cell, codes, last_cell, styled};
use crate::output::wrap::Wrapped;
use crate::output::{Destination, Palette, Table, TimeWriter};

/// Those of `extend` and `expand` follow.
const COLUMNS: [&str; 13] = [
    "time",
    "@rule.level",
    "@rule.title",
    "@rule.id",
    "@rule.author",
    "@indicator",
    "@indicator.type",
    "@indicator.note",
    "@rundown",
    "process",
    "process_id",
    "file",
    "@evidence",
];
const WIDEST: usize = 50;
/// The lines wait for the summary, and past so many bytes they do that in a temporary file.
const MOST_IN_MEMORY: usize = 8 << 20;

/// What has matched. The order is that of the summary.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Finding {
    severity: Reverse<Option<i128>>,
    /// That of a rule, or the type of an indicator.
    level: String,
    title: String,
    id: String,
    /// The author of a rule, or the note on an indicator.
    remark: String,
    is_rule: bool,
}

impl Finding {
    fn of(row: &Record<'_>) -> Self {
        let is_rule = row.get("indicator").is_null();
        let text = |of_rule, of_indicator| {
            row.get(if is_rule { of_rule } else { of_indicator })
                .as_str()
                .unwrap_or_default()
                .to_owned()
        };
        let level = row.get("rule.level");
        Self {
            severity: Reverse(level.integer().or(is_rule.then_some(0))),
            level: match level {
                _ if !is_rule => row.get("indicator.type").to_string(),
                Value::Null => "no level".into(),
                level => level.to_string(),
            },
            title: text("rule.title", "indicator"),
            id: text("rule.id", "indicator"),
            remark: text("rule.author", "indicator.note"),
            is_rule,
        }
    }

    fn style(&self, palette: Palette) -> Style {
        match self.severity.0 {
            Some(4..) => palette.error,
            Some(3) | None => palette.warning,
            Some(_) => Style::new(),
        }
    }

    fn credit(&self) -> String {
        let by = if self.is_rule && !self.remark.is_empty() { "by " } else { "" };
        format!("{by}{}", self.remark)
    }
}

pub(super) fn write(query: &Query, source: Source<'_>, out: &mut Destination) -> Outcome<Report> {
    let query = query.clone().with_columns(&COLUMNS.join(", "))?;
    let mut line = Line {
        times: source.session().zone().writer(),
        palette: out.palette(),
        names_file: source.session().may_have_several_traces(),
    };
    let mut waiting = BufWriter::new(tempfile::spooled_tempfile(MOST_IN_MEMORY));
    let (mut aligner, mut counts, mut cells) = (Aligner::new(WIDEST), BTreeMap::new(), Vec::new());
    let report = source.run(&query).visit(|row| {
        let (row, finding) = (row.record(), Finding::of(&row.record()));
        cells.clear();
        line.write(&row, &finding, &mut cells);
        *counts.entry(finding).or_default() += 1;
        aligner.add(&cells, &mut waiting).map(ControlFlow::Continue)
    })?;
    aligner.finish(&mut waiting)?;
    write_summary(counts, out)?;
    let mut waiting = waiting.into_inner().map_err(io::Error::from)?;
    waiting.rewind()?;
    let (mut lines, mut out) = (BufReader::new(waiting), Wrapped { columns: out.columns(), out });
    cells.clear();
    while lines.read_until(b'\n', &mut cells)? > 0 {
        out.write_all(&cells)?;
        cells.clear();
    }
    Ok(report)
}

fn write_summary(counts: BTreeMap<Finding, u64>, out: &mut Destination) -> io::Result<()> {
    let mut counts = Vec::from_iter(counts);
    if counts.is_empty() {
        return Ok(());
    }
    counts.sort_by_key(|(finding, count)| (finding.severity, Reverse(*count)));
    let total = |part: &[(Finding, u64)]| part.iter().map(|(_, count)| count).sum::<u64>();
    let levels = counts.chunk_by(|one, other| one.0.severity == other.0.severity).map(|part| {
        let (first, _) = &part[0];
        format!("{} {}", total(part), if first.is_rule { &first.level } else { "of indicators" })
    });
    let (palette, all) = (out.palette(), total(&counts));
    let matches = format!("{all} {}", if all == 1 { "match" } else { "matches" });
    writeln!(out, "{0}{matches}{0:#}: {1}", palette.name, Vec::from_iter(levels).join(", "))?;
    let (width, mut table) = (all.to_string().len() + 2, Table::new(out));
    for (finding, count) in &counts {
        table.add([
            (format!("{count:>width$}"), Style::new()),
            (finding.level.clone(), finding.style(palette)),
            (finding.title.clone(), palette.name),
            (finding.credit(), palette.faint),
        ])?;
    }
    table.finish()?;
    writeln!(out)
}

struct Line {
    times: TimeWriter,
    palette: Palette,
    names_file: bool,
}

impl Line {
    fn write(&mut self, row: &Record<'_>, finding: &Finding, out: &mut Vec<u8>) {
        let (palette, times) = (self.palette, &mut self.times);
        let text = |text: &str, style, out: &mut Vec<u8>| {
            cell(&codes(style), false, out, |out| escape::for_terminal(text, out));
        };
        cell(&codes(palette.faint), false, out, |out| match row.get("time") {
            Value::Null => out.push(b'-'),
            time => times.write_value(time, out),
        });
        text(
            row.get("file").as_str().filter(|_| self.names_file).unwrap_or_default(),
            palette.faint,
            out,
        );
        text(&finding.level, finding.style(palette), out);
        text(&finding.title, palette.name, out);
        let id = row.get("process_id").integer().map(|id| format!("({id})")).unwrap_or_default();
        text(
            &format!("{}{id}", row.get("process").as_str().unwrap_or_default()),
            palette.process,
            out,
        );
        last_cell(out, |out| {
            if row.get("rundown") == Value::Bool(true) {
                styled(&codes(palette.warning), out, |out| out.extend_from_slice(b"(rundown) "));
            }
            let evidence =
                if let Value::Record(all) = row.get("evidence") { Some(all.iter()) } else { None };
            let added = row.iter().skip(COLUMNS.len()).filter(|(_, value)| !value.is_null());
            for (name, value) in evidence.into_iter().flatten().chain(added) {
                styled(&codes(palette.faint), out, |out| {
                    escape::for_terminal(&format!("{name}="), out)
                });
                readable::write_delimited(value, times, out);
                out.push(b' ');
            }
            match finding.credit() {
                credit if credit.is_empty() => _ = out.pop_if(|last| *last == b' '),
                credit => {
                    styled(&codes(palette.faint), out, |out| {
                        escape::for_terminal(&format!("({credit})"), out)
                    });
                }
            }
        });
    }
}
