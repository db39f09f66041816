//! What the session holds: its traces, and their providers and kinds of event.

use etlq_core::{Progress, Value};
use etlq_query::Query;
use etlq_session::Overview;
use serde_json::{Value as Json, json};

use super::leads;
use super::notes::{self, Message};
use super::values::{count, in_cell, one_line};
use crate::problem::Outcome;
use crate::workspace::Workspace;

const MOST_TRACES: usize = 5000;
const MOST_KINDS: usize = 20_000;
const FAILURES: &str = "level <= warning";

/// What is known without reading the traces.
pub(super) fn session(workspace: &Workspace) -> Outcome<Json> {
    let Workspace { session, settings, .. } = workspace;
    let mut messages = notes::of_inputs(session.input_problems());
    if session.traces().len() > MOST_TRACES {
        let cut = format!("only the first {MOST_TRACES} traces are listed; `etlq info` has all");
        messages.push(Message::new("warning", cut));
    }
    Ok(json!({
        "inputs": Vec::from_iter(settings.command_inputs.iter().map(|input| one_line(input))),
        "traces": session.traces().len(),
        "shared_path": one_line(workspace.shared_path()),
        "has_hunt": settings.hunt.is_some(),
        "messages": messages,
    }))
}

pub(super) fn traces(workspace: &Workspace, progress: &Progress) -> Outcome<Json> {
    let overviews = workspace.session.overviews(progress).take(MOST_TRACES);
    let described = overviews.map(|overview| Ok(describe(workspace, &overview?)));
    Ok(described.collect::<Outcome<Vec<_>>>()?.into())
}

fn describe(workspace: &Workspace, overview: &Overview<'_>) -> Json {
    let (trace, zone) = (overview.trace(), workspace.session.zone());
    overview.to_line().with_record(|line| {
        let text = |name| in_cell(line.get(name), zone);
        let messages = [
            text("losses").map(|losses| Message::new("warning", format!("Lost while logging: {losses}"))),
            notes::of_damage(overview.damage()).map(|it| Message::new("fault", format!("Damaged: {it}"))),
            text("duplicates").map(|other| Message::new("note", format!("Shares events with {other}"))),
        ];
        let length = overview.times().map(|(first, last)| last.filetime() - first.filetime());
        json!({
            "name": text("file"),
            "host": text("host"),
            "build": text("build"),
            "session": text("session"),
            "first": text("first_event"),
            "last": text("last_event"),
            "seconds": length.and_then(|units| etlq_session::Listing::amount(Value::Duration(units))),
            "bytes": trace.size(),
            "events": overview.events(),
            "bars": overview.chart().map(|chart| &chart.events),
            "messages": Vec::from_iter(messages.into_iter().flatten()),
            "query": leads::matching([("file", Value::Text(trace.name()))]),
        })
    })
}

/// The providers with their kinds of event, the most frequent first.
pub(super) fn providers(workspace: &Workspace, progress: &Progress) -> Outcome<Json> {
    let totals =
        format!("count() as events, count(@decoded) as decoded, count({FAILURES}) as failures");
    let kinds = "@provider, @name, if(not @name, @id) as id, if(not @name, @hook) as hook, \
        if(not @name and not @id, @opcode) as opcode";
    let query = Query::parse(&format!("stats {totals} by {kinds} | sort events desc"))?;
    let (mut providers, mut numbers) = (Vec::<Provider>::new(), std::collections::HashMap::new());
    let (zone, mut kinds, mut failures) = (workspace.session.zone(), 0, 0);
    let report = workspace.session.run(&query).watched_by(progress).for_each(|kind| {
        let (provider, events) = (kind.get("provider"), count(kind.get("events")));
        let lead = leads::matching([("provider", provider)]);
        // Queries compare without case, so two spellings of a name lead to the same events.
        let number = *numbers.entry(lead.to_lowercase()).or_insert(providers.len());
        if number == providers.len() {
            providers.push(Provider {
                name: in_cell(provider, zone),
                query: lead,
                ..Provider::default()
            });
        }
        let (provider, decoded) = (&mut providers[number], count(kind.get("decoded")));
        provider.events += events;
        provider.decoded += decoded;
        provider.failures += count(kind.get("failures"));
        failures += count(kind.get("failures"));
        kinds += 1;
        let by_number = |name| in_cell(kind.get(name), zone).map(|it| format!("{name} {it}"));
        let name = in_cell(kind.get("name"), zone)
            .or_else(|| ["id", "hook", "opcode"].into_iter().find_map(by_number));
        provider.kinds.extend((kinds <= MOST_KINDS).then(|| {
            json!({
                "name": name,
                "events": events,
                "decoded": decoded,
                "failures": count(kind.get("failures")),
                "query": leads::to_kind(kind),
            })
        }));
    })?;
    providers.sort_by_key(|provider| std::cmp::Reverse(provider.events));
    let (events, decoded) =
        providers.iter().fold((0, 0), |sum, it| (sum.0 + it.events, sum.1 + it.decoded));
    let notes = report.notes.iter().rev().map(workspace.settings.word_note);
    let cut = (kinds > MOST_KINDS)
        .then(|| format!("only the {MOST_KINDS} most frequent kinds are listed"));
    Ok(json!({
        "events": events,
        "decoded": decoded,
        "failures": { "events": failures, "query": FAILURES },
        "providers": providers[..providers.len().min(MOST_KINDS)],
        "messages": Vec::from_iter(notes.chain(cut).map(|note| Message::new("note", note))),
    }))
}

#[derive(Debug, Default, serde::Serialize)]
struct Provider {
    name: Option<String>,
    events: u64,
    decoded: u64,
    failures: u64,
    query: String,
    kinds: Vec<Json>,
}
