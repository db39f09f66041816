//! What a run could not look at, or did not find.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fmt;

use etlq_core::Time;
use etlq_core::text::counted;

use super::unnamed::{self, UnnamedModule};
use super::wording::{first_few, first_of, total_and_names};

pub(crate) type Advice = etlq_core::Advice;

/// A remark on a run. It displays as a sentence, which may suggest another query, but names no option of a program.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Note {
    /// The system time was changed while a trace's own clock ran on.
    ClockChanged {
        /// The names of the traces.
        traces: Vec<String>,
        /// When the first change was made.
        at: Time,
        /// The same as text, in the run's time zone.
        at_in_zone: String,
        /// By how much, in units of 100 ns.
        by: i64,
    },
    /// 8-bit text was read as Windows-1252 in the traces of these names, as no code page was given.
    AssumedCodePage(Vec<String>),
    /// Versions without a schema were read with the layout of another.
    BorrowedLayouts(Vec<BorrowedLayout>),
    /// Events had bytes beyond their schema: their names and numbers, the most frequent first.
    LongerThanSchema(Vec<(String, u64)>),
    /// Events ended before their schema did: their names and numbers, the most frequent first.
    ShorterThanSchema(Vec<(String, u64)>),
    /// Events of the result had no schema.
    NoSchema {
        /// Their providers and numbers, the most frequent first.
        providers: Vec<(String, u64)>,
        /// True if their fields were guessed.
        are_guessed: bool,
        /// What would decode them, the most useful first.
        advice: Vec<Advice>,
    },
    /// Events that `span` found no partner for.
    UnpairedSpans {
        /// The starts without an end.
        starts: u64,
        /// The ends without a start.
        ends: u64,
    },
    /// So many events gave no span, because a key was null.
    NullSpanKeys(u64),
    /// Behind `span`, the query names this field, which only the ends have.
    FieldOfEnd(String),
    /// The query has a subtraction that seems meant as the name of a field.
    HyphenInName(String),
    /// A function gave null in place of a text of more than so many bytes.
    TextTooLong(usize),
    /// The aggregate of this name got values, but no number.
    NothingToAdd(String),
    /// No record names a process in the traces of these names.
    NoProcessRecords(Vec<String>),
    /// The traces name processes, but none that the query looked up.
    NoProcessFound,
    /// Nothing matched, and some events had no `process`.
    PassedOverUnknownProcesses,
    /// Nothing matched, and some events had no `path`.
    PassedOverUnknownPaths,
    /// No record says whose the threads are.
    NoThreadFound,
    /// No event had a `path`.
    NoPathFound,
    /// No event had a `stack`.
    NoStackFound,
    /// A PDB, or a place for them, could not be used. The text names it and says why. It deserves a warning.
    UnusablePdb(String),
    /// Frames in images have only an offset.
    UnnamedFrames {
        /// Their number, and that of all frames. `None` if the run has stopped early.
        counts: Option<(u64, u64)>,
        /// Those with the most such frames first. Empty if the run has stopped early.
        modules: Vec<UnnamedModule>,
    },
    /// The query compares a user with a text that is no SID.
    UserIsSid,
    /// With a schema, more events might have matched.
    PassedOverWithoutSchema {
        /// Their providers, by name.
        providers: Vec<String>,
        /// What would decode them, the most useful first.
        advice: Vec<Advice>,
    },
    /// The query names a built-in field where a payload field may be meant.
    BuiltInHidesField {
        /// The name in the query.
        built_in: &'static str,
        /// The name of the payload field.
        field: String,
        /// True if `process_id` has that field's value.
        gives_process_id: bool,
    },
    /// Some events have the field of this name, but none that matches.
    FieldNotInMatches(String),
    /// No event has a field that the query names.
    UnknownField {
        /// As the query has it.
        name: String,
        /// What may be meant.
        nearest: Option<String>,
    },
    /// No event has a name that the query asks for.
    UnknownEvent {
        /// As the query has it.
        name: String,
        /// What may be meant.
        nearest: Option<String>,
    },
    /// No event is of a kind that can have this `@action`.
    UnknownAction(String),
    /// This call of a function was given values, and never had one.
    Unreadable(String),
    /// No event is from a provider that the query asks for.
    UnknownProvider {
        /// Its name or GUID.
        name: String,
        /// What may be meant.
        nearest: Option<String>,
    },
    /// No event had a value for a built-in name.
    NeverKnown {
        /// As the query has it.
        name: String,
        /// What a trace needs for it.
        takes: &'static str,
    },
    /// No event has the member that this part of the query names.
    UnknownMember(String),
    /// The sides of this comparison never had types that compare.
    Incomparable(String),
    /// This arithmetic never had a value.
    Incalculable(String),
    /// In this part of the query, a number of unknown unit met a duration or a time.
    UnknownUnit(String),
    /// Rules were given `C:` for paths whose drive the traces do not tell.
    AssumedDrive,
    /// A sentence on what a hunt could and could not look for. [`Coverage`](crate::Coverage) has it for each rule.
    Coverage(String),
}

/// A version of an event that was read with the layout of another.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct BorrowedLayout {
    /// The event's name.
    pub name: String,
    /// The version in the trace.
    pub version: u32,
    /// The version of the layout.
    pub read_as: u32,
}

impl fmt::Display for BorrowedLayout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} version {} as {}", self.name, self.version, self.read_as)
    }
}

impl Note {
    /// True if it says only that the traces lack something which the query names. That helps whoever wrote the query,
    /// but not the user of one that is written for many kinds of trace.
    pub fn is_about_wording(&self) -> bool {
        matches!(
            self,
            Self::UnknownField { .. }
                | Self::UnknownEvent { .. }
                | Self::UnknownProvider { .. }
                | Self::UnknownMember(_)
                | Self::UnknownAction(_)
                | Self::Unreadable(_)
                | Self::FieldNotInMatches(_)
                | Self::BuiltInHidesField { .. }
                | Self::NeverKnown { .. }
                | Self::Incomparable(_)
        )
    }

    /// What would decode the events that it is about, the most useful first. The sentence leaves that out.
    pub fn advice(&self) -> &[Advice] {
        match self {
            Self::NoSchema { advice, .. } | Self::PassedOverWithoutSchema { advice, .. } => advice,
            _ => &[],
        }
    }

    /// True if it tells of PDBs that a trace names and that were not found.
    pub fn needs_pdbs(&self) -> bool {
        let Self::UnnamedFrames { modules, .. } = self else { return false };
        modules.iter().any(|module| module.pdb.is_some() && !module.has_pdb)
    }
}

/// The entries by falling weight.
pub(crate) fn heaviest_first<T: Clone>(weights: BTreeMap<&T, u64>) -> Vec<(T, u64)> {
    let mut all: Vec<_> = weights.into_iter().map(|(key, weight)| (key.clone(), weight)).collect();
    all.sort_by_key(|&(_, weight)| Reverse(weight));
    all
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const NO_EVENT: &str = "no event that the query looked at";
        let nearest_or = |nearest: &Option<String>, otherwise: &str| match nearest {
            Some(meant) => format!("the nearest is `{meant}`"),
            None => otherwise.to_owned(),
        };
        match self {
            Self::ClockChanged { traces, at_in_zone, by, .. } => write!(
                f,
                "{}: the system time was changed by {:+} s at {at_in_zone}; the trace's clock ran on, so later times differ from other logs",
                first_of(traces),
                by / Time::UNITS_PER_SECOND
            ),
            Self::AssumedCodePage(traces) => write!(
                f,
                "{}: 8-bit text that is not UTF-8 was read as Windows-1252",
                first_of(traces)
            ),
            Self::BorrowedLayouts(all) => write!(
                f,
                "versions without a schema fitted the layout of another: {}",
                first_few(all.iter())
            ),
            Self::LongerThanSchema(events) => {
                let (total, names) = total_and_names(events);
                write!(f, "{total} had bytes beyond the schema (see `undecoded`): {names}")
            }
            Self::ShorterThanSchema(events) => {
                let (total, names) = total_and_names(events);
                write!(
                    f,
                    "{total} could not be read to the end of the schema (see `undecoded`): {names}"
                )
            }
            Self::NoSchema { providers, are_guessed, .. } => {
                let (total, names) = total_and_names(providers);
                let guessed = if *are_guessed { ", so the fields are guesses" } else { "" };
                write!(f, "{total} had no schema{guessed}: {names}")
            }
            Self::UnpairedSpans { starts, ends } => write!(
                f,
                "{} and {} had no partner, and gave no span",
                counted(*starts, "start"),
                counted(*ends, "end")
            ),
            Self::NullSpanKeys(events) => {
                write!(f, "{} had a null key after `by`, and gave no span", counted(*events, "event"))
            }
            Self::FieldOfEnd(name) => write!(
                f,
                "a span is its start event, and only the ends have the field `{name}`; write `@end.{name}`"
            ),
            Self::HyphenInName(name) => write!(
                f,
                "{name} is read as a subtraction; for a field of this name, write it in backticks: `{name}`"
            ),
            Self::TextTooLong(bytes) => write!(f, "a function gave null in place of a text of over {} MiB", bytes >> 20),
            Self::NothingToAdd(name) => write!(
                f,
                "`{name}` takes numbers and durations, and got none; text needs `number(..)`"
            ),
            Self::NoProcessRecords(traces) => write!(
                f,
                "{}: no record names a process, so process names are null; use `process_id`, or add a kernel trace of the same time",
                first_of(traces)
            ),
            Self::NoProcessFound => {
                f.write_str("the traces name none of the processes that the query looked up")
            }
            Self::PassedOverUnknownProcesses => f.write_str(
                "the filter passed over events whose process has no known name; `not process | count by process_id` lists them",
            ),
            Self::PassedOverUnknownPaths => {
                f.write_str("the filter passed over events whose file or key has no known `path`")
            }
            Self::NoThreadFound => f.write_str(
                "`pid` is null where an event names only its thread: no record says whose that is",
            ),
            Self::NoPathFound => write!(
                f,
                "{NO_EVENT} has a `path`: it takes file, registry or image events, and the records that name their objects"
            ),
            Self::UnusablePdb(sentence) | Self::Coverage(sentence) => f.write_str(sentence),
            Self::AssumedDrive => f.write_str(
                "the traces do not tell the drive of some paths, so rules were tested as if it were C:",
            ),
            Self::UnnamedFrames { counts, modules } => unnamed::write(*counts, modules, f),
            Self::UserIsSid => f.write_str("a user is a SID, as traces have no account names; SYSTEM is \"S-1-5-18\""),
            Self::NoStackFound => {
                write!(f, "{NO_EVENT} has a `stack`: `stack | count by name` shows which do, if any")
            }
            Self::PassedOverWithoutSchema { providers, .. } => write!(
                f,
                "the filter passed over events that have no schema, from {}",
                first_few(providers.iter())
            ),
            Self::BuiltInHidesField { built_in, field, gives_process_id } => {
                let also = if *gives_process_id { ", which `process_id` follows" } else { "" };
                write!(
                    f,
                    "`{built_in}` is the built-in field, and some of these events also have `data.{field}`{also}; `@{built_in}` says which is meant"
                )
            }
            Self::FieldNotInMatches(name) => write!(f, "no matching event has the field `{name}`"),
            Self::UnknownField { name, nearest } => {
                let hint = nearest_or(nearest, "text needs quotes");
                write!(f, "{NO_EVENT} has the field `{name}`; {hint}")
            }
            Self::UnknownEvent { name, nearest } => {
                let hint = nearest_or(nearest, "`count by name` lists them");
                write!(f, "{NO_EVENT} has the name `{name}`; {hint}")
            }
            Self::UnknownProvider { name, nearest } => {
                let hint = nearest_or(nearest, "`count by provider` lists them");
                write!(f, "no event is from the provider `{name}`; {hint}")
            }
            Self::NeverKnown { name, takes } => write!(f, "{NO_EVENT} has `{name}`: it takes {takes}"),
            Self::UnknownAction(word) => write!(f, "{NO_EVENT} is of a kind that can be a `{word}`; `count by @action` lists what there is"),
            Self::Unreadable(text) => write!(f, "`{text}` never had a value, as it could make nothing of what it was given"),
            Self::UnknownMember(text) => write!(f, "{NO_EVENT} has the member `{text}`"),
            Self::Incomparable(text) => {
                write!(f, "`{text}` never held, as its sides were of types that do not compare")
            }
            Self::Incalculable(text) => write!(
                f,
                "`{text}` never had a value: a time takes only a duration or a time, and text needs `number(..)`"
            ),
            Self::UnknownUnit(text) => write!(
                f,
                "in `{text}`, a number of unknown unit cannot count as a duration or a time; multiply it by what it counts, as in `x * 1ms`, or give its field a `unit` in the schema"
            ),
        }
    }
}
