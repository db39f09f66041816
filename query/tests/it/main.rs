//! The query language, run on synthetic traces.

mod allocation;
mod cache;
mod cancel;
mod completion;
mod edits;
mod functions;
mod hunt;
mod joins;
mod kind_index;
mod language;
mod limits;
mod lists;
mod meanings;
mod mistakes;
mod notes;
mod oracle;
mod packets;
mod process_context;
mod simulation;
mod spans;
mod stacks;
mod stages;
mod typed_rows;
mod vocabulary;

use etlq_core::Trace;
use etlq_plugins::Registry;
use etlq_query::{Query, Report};
use etlq_testdata::Event;

fn trace(events: impl IntoIterator<Item = Event>) -> Trace {
    Trace::new("test", etlq_testdata::Trace::new().build(events)).unwrap()
}

fn sample() -> Trace {
    Trace::new("sample", etlq_testdata::sample()).unwrap()
}

/// One tick apart, from tick 1.
fn in_turn(events: impl IntoIterator<Item = Event>) -> Trace {
    trace((1..).zip(events).map(|(tick, event)| event.at(tick)))
}

/// Each row as the texts of its values, with `|` between them.
#[track_caller]
fn run(query: &Query, traces: &[Trace], threads: usize) -> (Vec<String>, Report) {
    let (mut rows, registry) = (Vec::new(), Registry::builtin());
    let text = |row: &etlq_core::Record<'_>| {
        row.values().iter().map(ToString::to_string).collect::<Vec<_>>().join("|")
    };
    let report = query
        .over(traces, &registry)
        .threads(threads)
        .for_each(|row| rows.push(text(row)))
        .unwrap();
    (rows, report)
}

fn sentences(report: &Report) -> Vec<String> {
    report.notes.iter().map(ToString::to_string).collect()
}

#[track_caller]
fn parse(query: &str) -> Query {
    Query::parse(query).unwrap_or_else(|error| panic!("{error}"))
}

/// The rows of a query, whose count must agree with them.
#[track_caller]
fn rows(query: &str, trace: &Trace) -> Vec<String> {
    let (query, traces) = (parse(query), std::slice::from_ref(trace));
    let (rows, _) = run(&query, traces, 1);
    assert_eq!(query.over(traces, &Registry::builtin()).count().unwrap().rows, rows.len() as u64);
    rows
}
