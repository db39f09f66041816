//! Sigma rules and indicators.

mod indicators;
mod logic;
mod modifiers;
mod sources;

use etlq_core::Trace;
use etlq_query::{Hunt, List, Lists, Query, Report};
use etlq_testdata::{Event, TraceLogging};

use crate::run;

/// Each field of the provider `App` is known, but a name that it lacks is unknown.
const APP_SOURCE: &str = "sources: [{category: app, when: provider == 'App', payload: true}]";

fn logged(fields: &[(&str, &str)]) -> Event {
    let add = |event: TraceLogging, (name, value): &(&str, &str)| event.wstr(name, value);
    fields.iter().fold(TraceLogging::new("App", "E"), add).event()
}

/// `detection` is what stands inside its braces.
fn rule(title: &str, source: &str, detection: &str) -> String {
    format!(
        "title: {title}\nlogsource: {{product: windows, {source}}}\ndetection: {{{detection}}}\n"
    )
}

fn builder_with(rules: &[String]) -> etlq_query::HuntBuilder {
    let mut builder = Hunt::builder();
    builder.sources("app.yaml", APP_SOURCE);
    builder.lists(Lists::from([("hosts".to_owned(), List::from_iter(["a", "b*"]))]));
    builder.rules("rules.yml", &rules.join("---\n"));
    builder
}

#[track_caller]
fn hunt_of(rules: &[String]) -> Hunt {
    let hunt = builder_with(rules).build().unwrap_or_else(|error| panic!("{error}"));
    assert_eq!(hunt.problems(), []);
    hunt
}

#[track_caller]
fn hunted(hunt: &Hunt, query: &str, trace: &Trace) -> (Vec<String>, Report) {
    let query =
        Query::parse_hunt(query, Lists::new(), hunt).unwrap_or_else(|error| panic!("{error}"));
    run(&query, std::slice::from_ref(trace), 1)
}
