//! The closing notes on the traces as a whole, and on parts of a query that never had a value.

use etlq_core::scan::Index;
use etlq_core::{Losses, Trace, Value};

use crate::clock_changes::ClockChanges;
use crate::error::Place;
use crate::expr::{Environment, LONGEST_TEXT, Outcome, Site};
use crate::plan::{Mention, Operator, Plan};
use crate::report::{Loss, Note};

/// The most characters of a query that a note quotes.
const LONGEST_QUOTE: usize = 60;

/// The names of the traces for whose index `test` holds. `None` if there are none.
fn which_of(traces: &[Trace], test: &dyn Fn(usize) -> bool) -> Option<Vec<String>> {
    let chosen = (0..traces.len()).filter(|&trace| test(trace));
    let names: Vec<_> = chosen.map(|trace| traces[trace].name().to_owned()).collect();
    Some(names).filter(|names| !names.is_empty())
}

pub(super) fn on_losses(traces: &[Trace], index: &Index) -> Vec<Loss> {
    let which = |test: &dyn Fn(usize) -> bool| which_of(traces, test);
    let losses: Vec<_> = traces.iter().map(Trace::losses).collect();
    let total = |count: fn(&Losses) -> u32| {
        losses.iter().map(|losses| u64::from(count(losses))).sum::<u64>()
    };
    let is_counted = |trace: usize| losses[trace].events() > 0 || losses[trace].buffers() > 0;
    let (events, buffers) = (total(|losses| losses.events()), total(|losses| losses.buffers()));
    let notes = [
        which(&is_counted).map(|traces| Loss::Counted { traces, events, buffers }),
        which(&|trace| losses[trace].flagged_buffers() > 0 && !is_counted(trace))
            .map(Loss::Flagged),
        which(&|trace| losses[trace].has_wrapped()).map(Loss::Wrapped),
        which(&|trace| index.clock_was_set_back(trace)).map(Loss::ClockSetBack),
    ];
    notes.into_iter().flatten().collect()
}

pub(super) fn on_times_and_text(
    traces: &[Trace],
    clock_changes: ClockChanges,
    environment: &Environment,
) -> Vec<Note> {
    let changes = clock_changes.in_order();
    let has_change = |trace| changes.binary_search_by_key(&trace, |change| change.0).is_ok();
    let notes = [
        which_of(traces, &has_change).zip(changes.first()).map(|(traces, &(_, at, by))| {
            let at_in_zone = environment.zone.shown(Value::Time(at)).to_string();
            Note::ClockChanged { traces, at, at_in_zone, by }
        }),
        which_of(traces, &|trace| traces[trace].has_assumed_code_page()).map(Note::AssumedCodePage),
        (environment.observations.has(Site::LENGTH, Outcome::Unanswered))
            .then_some(Note::TextTooLong(LONGEST_TEXT)),
        environment
            .observations
            .has(Site::DRIVE, Outcome::Unanswered)
            .then_some(Note::AssumedDrive),
    ];
    notes.into_iter().flatten().collect()
}

pub(super) fn on_joins(
    plan: &Plan,
    traces: &[Trace],
    environment: &Environment,
    has_filtered_out_all: bool,
) -> Vec<Note> {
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
        Some(which) if is_asked(Site::PROCESS) && has_missed => Some(Note::NoProcessRecords(which)),
        _ if is_in_vain(Site::PROCESS) => Some(Note::NoProcessFound),
        _ => may_hide_match(Site::PROCESS).then_some(Note::PassedOverUnknownProcesses),
    };
    let lacks_threads = observations.has(Site::THREAD, Outcome::Unanswered)
        && !observations.has(Site::THREAD, Outcome::Answered);
    let notes = [
        process,
        (may_hide_match(Site::PATH) && !is_in_vain(Site::PATH))
            .then_some(Note::PassedOverUnknownPaths),
        (lacks_threads && is_asked(Site::THREAD)).then_some(Note::NoThreadFound),
        is_in_vain(Site::PATH).then_some(Note::NoPathFound),
        is_in_vain(Site::STACK).then_some(Note::NoStackFound),
        plan.mentions.contains(&Mention::AccountName).then_some(Note::UserIsSid),
    ];
    notes.into_iter().flatten().collect()
}

/// One note for each cause, on the first operator that it holds for.
pub(super) fn on_operators(plan: &Plan, environment: &Environment) -> Vec<Note> {
    let observations = &environment.observations;
    let sites = || {
        plan.operators
            .iter()
            .enumerate()
            .map(|(number, (operator, place))| (*operator, Site::of_operator(number), place))
    };
    let quoted = |place: &Place| {
        let words = plan.text.get(place.clone())?.split_whitespace().collect::<Vec<_>>().join(" ");
        let cut = words.char_indices().nth(LONGEST_QUOTE);
        Some(cut.map_or(words.clone(), |(end, _)| format!("{}..", &words[..end])))
    };
    let first = |test: &dyn Fn(Operator, Site) -> bool| {
        quoted(sites().find(|&(operator, site, _)| test(operator, site))?.2)
    };
    let in_vain =
        |wanted| first(&|operator, site| operator == wanted && observations.was_in_vain(site));
    let never_known = sites().find_map(|(operator, site, place)| match operator {
        Operator::Derived(takes) if observations.was_in_vain(site) => {
            Some(Note::NeverKnown { name: quoted(place)?, takes })
        }
        _ => None,
    });
    let notes = [
        never_known,
        in_vain(Operator::Member).map(Note::UnknownMember),
        in_vain(Operator::Function).map(Note::Unreadable),
        in_vain(Operator::Comparison).map(Note::Incomparable),
        in_vain(Operator::Arithmetic).map(Note::Incalculable),
        first(&|_, site| observations.has(site, Outcome::Unitless)).map(Note::UnknownUnit),
    ];
    notes.into_iter().flatten().collect()
}
