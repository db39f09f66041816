//! Runs a query for its stacks, and grows their tree.

use std::ops::ControlFlow;

use etlq_core::{Arena, Value};
use etlq_query::{Query, QueryError, column_in_query};

use super::tree::{CallTree, CallTreeError, Growing, Names};
use crate::prepared::PreparedQuery;
use crate::report::Report;

/// The stacks of a query, from [`PreparedQuery::profile`].
#[derive(Debug)]
#[non_exhaustive]
pub struct Profile {
    /// Its root has an empty name. Below that are the processes, if the rows tell them.
    pub tree: CallTree,
    /// The column that gives each row its weight. Without one, a row weighs 1.
    pub weighed_by: Option<String>,
    /// True if the weights are durations, in units of 100 ns.
    pub is_duration: bool,
    /// The names of the events that have stacks, with their numbers, the most frequent first.
    pub events: Vec<(String, u64)>,
    /// The number of rows without a stack or a weight.
    pub left_out: u64,
    /// What there is to say of the run.
    pub report: Report,
}

impl Profile {
    /// True if the rows of `query` can have stacks: they are events, or have a column such as `stack` or `@end.stack`.
    pub fn can_be_of(query: &Query) -> bool {
        query.has_events() || stack_column(query).is_some()
    }

    /// The stage that `query` needs at its end for the formats `folded` and `svg` to have the same stacks and weights
    /// as its profile, since they make a frame of every column. `None` if it needs none.
    pub fn stage_for_export(query: &Query) -> Result<Option<String>, QueryError> {
        if !query.has_columns() && !query.repeats_events() && stack_column(query).is_none() {
            return Ok(None);
        }
        let (parts, whole) = Parts::of(query.clone())?;
        let written = |index: usize| column_in_query(&whole.columns()[index]);
        let stack = match parts.stack.map(written) {
            Some(other) if other != "stack" => format!("{other} as stack"),
            _ => "stack".to_owned(),
        };
        let process = match (parts.process.map(written), parts.process_id.map(written)) {
            _ if whole.has_events() => "coalesce(@process, @process_id) as process, ".to_owned(),
            (Some(name), Some(id)) => format!("coalesce({name}, {id}) as process, "),
            (Some(name), None) => format!("{name}, "),
            (None, _) => String::new(),
        };
        Ok(Some(match parts.weight.map(written) {
            Some(weight) => format!("stats sum({weight}) by {process}{stack}"),
            None => format!("count by {process}{stack}"),
        }))
    }

    /// True if the stacks are known to be of several kinds of event, so that their shares measure no one thing.
    pub fn is_mixed(&self) -> bool {
        let with_stacks = self.report.rows - self.left_out;
        self.events.first().is_some_and(|(_, count)| *count < with_stacks)
    }
}

fn stack_column(query: &Query) -> Option<usize> {
    query.columns().iter().rposition(|name| name == "stack" || name.ends_with(".stack"))
}

/// The indexes of the columns that a tree is made of.
struct Parts {
    stack: Option<usize>,
    weight: Option<usize>,
    process: Option<usize>,
    process_id: Option<usize>,
    name: Option<usize>,
}

impl Parts {
    /// With the query that has them.
    fn of(query: Query) -> Result<(Self, Query), QueryError> {
        const OF_EVENT: &str = "process, process_id, name";
        let query = match stack_column(&query) {
            Some(_) => query.with_leading_columns(OF_EVENT)?,
            None => query.with_columns(&format!("{OF_EVENT}, stack"))?,
        };
        let (stack, last) = (stack_column(&query), query.columns().len() - 1);
        let named = |wanted: &str| query.columns().iter().position(|name| name == wanted);
        let weight = match query.has_events() {
            true => named("duration"),
            false => Some(last).filter(|_| stack != Some(last)),
        };
        let name = named("name").filter(|_| query.has_events());
        Ok((
            Self {
                stack,
                weight,
                process: named("process"),
                process_id: named("process_id"),
                name,
            },
            query,
        ))
    }
}

impl PreparedQuery {
    /// Merges the stacks of the rows. A span weighs its duration, and a group what its last column has.
    pub fn profile(&self) -> Result<Profile, CallTreeError> {
        let (parts, query) = Parts::of(self.query().clone())?;
        let (mut names, mut tree) = (Names::from_iter(["".into()]), Growing::with_root(0));
        let mut number_of = |name: &str| match names.get_index_of(name) {
            Some(index) => index as u32,
            None => names.insert_full(name.into()).0 as u32,
        };
        let mut events = foldhash::HashMap::<String, u64>::default();
        let mut processes = foldhash::HashSet::default();
        let (mut left_out, mut is_duration, mut grown) = (0, false, Ok(()));
        let (progress, mut arena) =
            (self.progress().cloned().unwrap_or_default(), Arena::default());
        let report = self.session().run(&query).watched_by(&progress).visit(|row| {
            arena.reset();
            let get = |column: Option<usize>| column.map_or(Value::Null, |index| row.get(index));
            let weight = parts.weight.map_or(Some(1), |index| weight_in(row.get(index)));
            let (Value::List(frames), Some(weight)) = (get(parts.stack), weight) else {
                left_out += 1;
                return Ok(ControlFlow::Continue(()));
            };
            is_duration |= matches!(get(parts.weight), Value::Duration(_));
            if let Some(name) = get(parts.name).as_str() {
                match events.get_mut(name) {
                    Some(count) => *count += 1,
                    None => _ = events.insert(name.into(), 1),
                }
            }
            let process =
                parts.process.map(|_| match (get(parts.process), get(parts.process_id)) {
                    (Value::Null, Value::Null) => "(unknown process)",
                    (Value::Null, id) => arena.str(&format!("(process {id})")),
                    (name, _) => name.text(&arena),
                });
            let process = process.map(&mut number_of);
            processes.extend(process);
            let frames = frames.iter().rev().map(|frame| number_of(frame.text(&arena)));
            grown = tree.add(process.into_iter().chain(frames), weight);
            Ok(if grown.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) })
        })?;
        grown?;
        let mut events = Vec::from_iter(events);
        events.sort_by(|one, other| other.1.cmp(&one.1).then(one.0.cmp(&other.0)));
        Ok(Profile {
            tree: tree.finish(names.into(), processes.into()),
            weighed_by: parts.weight.map(|index| query.columns()[index].clone()),
            is_duration,
            events,
            left_out,
            report: self.session().report(report),
        })
    }
}

fn weight_in(value: Value<'_>) -> Option<u64> {
    match value {
        Value::Duration(units) => units.try_into().ok(),
        Value::Float(number) if number >= 0.0 => Some(number.round() as u64),
        _ => value.integer()?.try_into().ok(),
    }
}
