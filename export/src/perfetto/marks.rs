//! What an event is on a timeline.

use etlq_core::{Event, Time, Value};
use etlq_query::{Query, QueryError, TypedRow, Zone};
use foldhash::HashMap;

use super::arguments::{ArgumentColumns, Arguments, DEFAULT_ARGUMENTS};
use super::labels::{Labels, Life};
use crate::events::{self, number};

const COLUMNS: &str =
    "provider, name, process, process_id, pid, tid, coalesce(TThreadId, ThreadId) as thread";
const PROVIDER: usize = 0;
const NAME: usize = 1;
const PROCESS: usize = 2;
const PROCESS_ID: usize = 3;
const PID: usize = 4;
const TID: usize = 5;
/// The thread that a start or stop of a thread is about.
const THREAD: usize = 6;
/// The arguments come from here on.
const ARGUMENTS: usize = 7;

/// So many labels are kept at most.
const MOST_LABELS: usize = 1 << 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Phase {
    Instant,
    Start,
    Stop,
    /// A row of `span`, with its duration.
    Span(i64),
}

pub(super) struct Mark<'a> {
    pub(super) phase: Phase,
    pub(super) time: Time,
    pub(super) trace: usize,
    pub(super) process: Option<u32>,
    pub(super) process_name: Option<&'a str>,
    /// `None` if no thread of that process has logged it.
    pub(super) thread: Option<u32>,
    /// The JSON members that name it as an instant, and as a slice.
    pub(super) label: &'a [u8],
    pub(super) slice_label: &'a [u8],
    /// What a start and its stop share, besides their process and `slice_label`.
    pub(super) identity: &'a [u8],
    /// A JSON object.
    pub(super) args: &'a [u8],
}

/// All that labels depend on: the row's kind, and the event's id, hook, opcode and task.
type LabelsKey = (usize, Option<u16>, Option<u16>, Option<u8>, Option<u16>);

/// Makes a mark of each row.
pub(super) struct Marks {
    duration: Option<usize>,
    arguments: Arguments,
    labels: HashMap<LabelsKey, Labels>,
    identity: Vec<u8>,
}

impl Marks {
    /// The query with the columns that marks need.
    pub(super) fn for_query(query: &Query, zone: &Zone) -> Result<(Query, Self), QueryError> {
        let mut selected = query.has_columns().then(|| query.columns().len());
        let query = match (selected, query.hunt()) {
            (Some(_), _) => query.clone().with_leading_columns(COLUMNS)?,
            (None, Some(hunt)) => {
                let columns = format!("{COLUMNS}, {}, @rundown, @evidence", hunt.what_matched());
                selected = Some(columns.split(", ").count() - COLUMNS.split(", ").count());
                query.clone().with_columns(&columns)?
            }
            (None, None) => {
                query.clone().with_columns(&format!("{COLUMNS}, {DEFAULT_ARGUMENTS}"))?
            }
        };
        let duration = events::duration_column(&query, ARGUMENTS + selected.unwrap_or(0));
        let columns = ArgumentColumns { first: ARGUMENTS, selected, zone: zone.clone() };
        let arguments = Arguments::new(columns);
        Ok((query, Self { duration, arguments, labels: HashMap::default(), identity: Vec::new() }))
    }

    /// What the run has to be rendered by.
    pub(super) fn renderer(&self) -> ArgumentColumns {
        self.arguments.columns.clone()
    }

    /// `None` for an event without a time.
    pub(super) fn of<'a>(&'a mut self, event: &Event<'_>, row: &TypedRow<'a>) -> Option<Mark<'a>> {
        let (time, kind) = (event.time()?, row.kind());
        let key = (
            kind.number(),
            event.id(),
            event.hook().map(|hook| hook.0),
            event.opcode(),
            event.task(),
        );
        if self.labels.len() >= MOST_LABELS {
            self.labels.clear();
        }
        if !kind.is_constant(PROVIDER) || !kind.is_constant(NAME) {
            self.labels.remove(&key);
        }
        let labels = (self.labels.entry(key)).or_insert_with(|| {
            Labels::new(row.get(PROVIDER).as_str(), row.get(NAME).as_str(), event)
        });
        let phase = match (self.duration.map(|column| row.get(column)), labels.starts) {
            (Some(Value::Duration(duration @ 0..)), _) => Phase::Span(duration),
            (Some(_), _) | (None, None) => Phase::Instant,
            (None, Some(true)) => Phase::Start,
            (None, Some(false)) => Phase::Stop,
        };
        let life =
            labels.life.filter(|&life| life == Life::OfProcess || !row.get(THREAD).is_null());
        self.identity.clear();
        match life {
            _ if labels.starts.is_none() => {}
            Some(Life::OfThread) => row.get(THREAD).pack(&mut self.identity),
            Some(Life::OfProcess) => {}
            None => {
                self.identity.extend(event.activity().into_iter().flat_map(|it| it.into_bytes()))
            }
        }
        let is_own = life.is_none() && row.get(PROCESS_ID) == row.get(PID);
        Some(Mark {
            phase,
            time,
            trace: event.trace_index(),
            process: number(row.get(PROCESS_ID)),
            process_name: row.get(PROCESS).as_str(),
            thread: number(row.get(TID)).filter(|_| is_own),
            label: &labels.label,
            slice_label: &labels.slice_label,
            identity: &self.identity,
            args: self.arguments.of(row),
        })
    }
}
