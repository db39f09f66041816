//! The closing notes on the traces as a whole, and on parts of a query that never had a value.

use etlq_core::scan::Index;
use etlq_core::{Losses, Time, Trace, Value};

use super::clock::ClockChanges;
use super::wording::first_of;
use crate::expr::{Environment, Outcome, Site};
use crate::plan::{Mention, Operator, Plan};

/// The most characters of a query that a note quotes.
const LONGEST_QUOTE: usize = 60;

/// Names the traces for whose index `test` holds.
fn which_of(traces: &[Trace], test: &dyn Fn(usize) -> bool) -> Option<String> {
    first_of((0..traces.len()).filter(|&trace| test(trace)).map(|trace| traces[trace].name()))
}

pub(super) fn on_losses(traces: &[Trace], index: &Index) -> Vec<String> {
    let which = |test: &dyn Fn(usize) -> bool| which_of(traces, test);
    let losses: Vec<_> = traces.iter().map(Trace::losses).collect();
    let total = |count: fn(&Losses) -> u32| {
        losses.iter().map(|losses| u64::from(count(losses))).sum::<u64>()
    };
    let is_counted = |trace: usize| losses[trace].events > 0 || losses[trace].buffers > 0;
    let notes = [
        which(&is_counted).map(|which| {
            let (events, buffers) = (total(|losses| losses.events), total(|losses| losses.buffers));
            format!("{which}: Windows lost {events} events and {buffers} buffers while logging")
        }),
        which(&|trace| losses[trace].flagged_buffers > 0 && !is_counted(trace)).map(|which| {
            format!("{which}: buffers are flagged to say that Windows lost events while logging")
        }),
        which(&|trace| losses[trace].has_wrapped).map(|which| {
            format!(
                "{which}: the circular file has wrapped, and its oldest events were overwritten"
            )
        }),
        which(&|trace| index.clock_was_set_back(trace)).map(|which| {
            format!(
                "{which}: the system clock was set back, so time order is not the order of logging"
            )
        }),
    ];
    notes.into_iter().flatten().collect()
}

pub(super) fn on_times_and_text(
    traces: &[Trace],
    clock_changes: ClockChanges,
    environment: &Environment,
) -> Vec<String> {
    let (which, changes) =
        (|test: &dyn Fn(usize) -> bool| which_of(traces, test), clock_changes.in_order());
    let notes = [
        which(&|trace| changes.binary_search_by_key(&trace, |change| change.0).is_ok()).zip(changes.first()).map(|(which, &(_, at, by))| {
            format!(
                "{which}: the system time was changed by {:+} s at {}; the trace's clock ran on, so later times differ from other logs",
                by / Time::UNITS_PER_SECOND,
                environment.zone.shown(Value::Time(at))
            )
        }),
        which(&|trace| traces[trace].has_assumed_code_page()).map(|which| {
            format!("{which}: 8-bit text that is not UTF-8 was read as Windows-1252; --code-page names another")
        }),
    ];
    notes.into_iter().flatten().collect()
}

pub(super) fn on_joins(
    plan: &Plan,
    traces: &[Trace],
    environment: &Environment,
    has_filtered_out_all: bool,
) -> Vec<String> {
    let Environment { joins, observations, .. } = environment;
    let is_asked = |site| plan.mentions.contains(&Mention::Join(site));
    let is_in_vain = |site| is_asked(site) && observations.was_in_vain(site);
    let may_hide_match = |site| {
        is_asked(site) && has_filtered_out_all && observations.has(site, Outcome::Unanswered)
    };
    let has_missed = [Outcome::Impossible, Outcome::Unanswered]
        .iter()
        .any(|&it| observations.has(Site::PROCESS, it));
    let process = match which_of(traces, &|trace| !joins.knows_processes_of(trace)) {
        Some(which) if is_asked(Site::PROCESS) && has_missed => Some(format!(
            "{which}: no record names a process, so process names are null; use `process_id`, or add a kernel trace of the same time"
        )),
        _ if is_in_vain(Site::PROCESS) => Some("the traces name none of the processes that the query looked up".into()),
        _ => may_hide_match(Site::PROCESS)
            .then(|| "the filter passed over events whose process has no known name; `not process | count by process_id` lists them".into()),
    };
    let lacks_threads = observations.has(Site::THREAD, Outcome::Unanswered)
        && !observations.has(Site::THREAD, Outcome::Answered);
    let others = [
        (
            may_hide_match(Site::PATH) && !is_in_vain(Site::PATH),
            "the filter passed over events whose file or key has no known `path`",
        ),
        (
            lacks_threads && is_asked(Site::THREAD),
            "`pid` is null where an event names only its thread: no record says whose that is",
        ),
        (
            is_in_vain(Site::PATH),
            "no event that the query looked at has a `path`: it takes file, registry or image events, and the records that name their objects",
        ),
        (
            is_in_vain(Site::STACK),
            "no event that the query looked at has a `stack`: `stack | count by name` shows which do, if any",
        ),
    ];
    process
        .into_iter()
        .chain(others.into_iter().filter(|(holds, _)| *holds).map(|(_, note)| note.into()))
        .collect()
}

/// One note for each cause, on the first operator that it holds for.
pub(super) fn on_operators(plan: &Plan, environment: &Environment) -> Vec<String> {
    let observations = &environment.observations;
    let first = |test: &dyn Fn(Operator, Site) -> bool| {
        let mut all = plan.operators.iter().enumerate();
        let (_, (_, place)) =
            all.find(|&(number, &(operator, _))| test(operator, Site::of_operator(number)))?;
        let words = plan.text.get(place.clone())?.split_whitespace().collect::<Vec<_>>().join(" ");
        Some(
            words
                .char_indices()
                .nth(LONGEST_QUOTE)
                .map_or(words.clone(), |(end, _)| format!("{}..", &words[..end])),
        )
    };
    let in_vain =
        |wanted| first(&|operator, site| operator == wanted && observations.was_in_vain(site));
    let notes = [
        in_vain(Operator::Member).map(|text| format!("no event that the query looked at has the member `{text}`")),
        in_vain(Operator::Comparison).map(|text| format!("`{text}` never held, as its sides were of types that do not compare")),
        in_vain(Operator::Arithmetic).map(|text| {
            format!("`{text}` never had a value: a time takes only a duration or a time, and text needs `number(..)`")
        }),
        first(&|_, site| observations.has(site, Outcome::Unitless)).map(|text| {
            format!(
                "in `{text}`, a number of unknown unit cannot count as a duration or a time; multiply it by what it counts, as in `x * 1ms`, or give its field a `unit` in the schema"
            )
        }),
    ];
    notes.into_iter().flatten().collect()
}
