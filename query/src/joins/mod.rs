//! What one event says about another: whose thread it is, what a process, file or key is called, and its stack.
//!
//! Such facts often come after the events that need them, in the rundown at a trace's end. So one survey gathers
//! them first, from all events whatever the filter, into tables that answer for any moment and never change.

mod code;
mod facts;
mod history;
mod owner;
mod paths;
mod stacks;
pub(crate) mod survey;

use std::ops::Range;
use std::sync::Arc;

use etlq_core::{Event, Value};

use self::code::Code;
use self::history::History;
pub(crate) use self::owner::Owner;
use self::paths::Paths;
use self::stacks::Stacks;
use crate::expr::{Needs, Scope};

/// A look-up in the tables, at the time of the event in scope.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Join {
    /// Of a process id.
    ProcessName,
    /// Of the event's own file name, file key and file object.
    FilePath,
    /// Of a key, the path below it, and the key that the event opens there, if any.
    KeyPath,
}

/// Stands for the traces that were taken on one machine at one time, among which ids mean the same.
type Machine = u32;

/// When an event happened. A trace without a clock is a machine of its own, so its ticks will do.
#[inline(always)]
pub(crate) fn moment(event: &Event<'_>) -> i64 {
    event.time().map_or_else(|| event.ticks().unwrap_or(0), |time| time.filetime())
}

#[derive(Debug, Default)]
pub(crate) struct Joins {
    /// For each trace.
    machines: Vec<Machine>,
    threads: History<u32>,
    processes: History<Arc<str>>,
    /// The moments at which the id of some thread or process changes its meaning, in order.
    turns: Vec<i64>,
    paths: Paths,
    stacks: Stacks,
    code: Code,
}

impl Joins {
    pub(crate) fn knows_processes(&self) -> bool {
        !self.processes.is_empty()
    }

    /// The moments around `at` in which every thread and process id keeps its meaning.
    pub(crate) fn calm_around(&self, at: i64) -> Range<i64> {
        let (past, coming) = self.turns.split_at(self.turns.partition_point(|&turn| turn <= at));
        past.last().copied().unwrap_or(i64::MIN)..coming.first().copied().unwrap_or(i64::MAX)
    }

    #[inline]
    fn machine_of(&self, event: &Event<'_>) -> Option<Machine> {
        self.machines.get(event.trace_index()).copied()
    }

    #[inline]
    fn process_name(&self, event: &Event<'_>, process: u64) -> Option<&str> {
        self.processes.latest(self.machine_of(event)?, process, moment(event)).map(|name| &**name)
    }

    #[inline]
    fn process_of(&self, machine: Machine, thread: u32, at: i64) -> Option<u32> {
        // Every processor has an idle thread 0, so their starts and ends say nothing.
        if thread == 0 { Some(0) } else { self.threads.latest(machine, thread.into(), at).copied() }
    }
}

impl Join {
    pub(crate) fn needs(self) -> Needs {
        match self {
            Self::ProcessName => Needs::PROCESSES,
            Self::FilePath | Self::KeyPath => Needs::PATHS,
        }
    }

    pub(crate) fn apply<'a>(
        self,
        operand: impl Fn(usize) -> Value<'a>,
        scope: &Scope<'a>,
    ) -> Option<Value<'a>> {
        let (joins, event, arena) = (scope.joins?, scope.event?, scope.arena);
        let (machine, at) = (joins.machine_of(event)?, moment(event));
        let number = |index| operand(index).integer().map(|number| number as u64);
        let name = |index| operand(index).as_str().filter(|name| !name.is_empty());
        let found = match self {
            Self::ProcessName => joins.process_name(event, number(0)?),
            Self::FilePath => {
                let of_key = |index| joins.paths.file(machine, number(index)?, at);
                let path = name(0).or_else(|| of_key(1)).or_else(|| of_key(2))?;
                Some(joins.paths.with_drive(machine, path, arena))
            }
            Self::KeyPath => {
                let key = number(0).filter(|&key| Some(key) != number(2));
                joins.paths.key(machine, key, name(1), at, arena)
            }
        };
        found.map(Value::Text)
    }
}

impl Owner {
    /// The call stack of the event in scope, as named frames.
    pub(crate) fn stack<'a>(self, scope: &Scope<'a>) -> Option<Value<'a>> {
        let (joins, event, arena) = (scope.joins?, scope.event?, scope.arena);
        let (machine, at) = (joins.machine_of(event)?, moment(event));
        let of_thread = |thread| joins.stacks.of(event, thread, arena);
        let own = joins.stacks.carried_by(event, arena).or_else(|| of_thread(self.tid(scope)?));
        let (addresses, process) =
            own.map(|addresses| (addresses, self.pid(scope))).or_else(|| {
                // A context switch has the stack of the incoming thread, whoever logged it.
                let thread = self.named_thread(scope)?;
                Some((of_thread(thread)?, joins.process_of(machine, thread, at)))
            })?;
        let frames = arena.filled(addresses.len());
        for (frame, &address) in frames.iter_mut().zip(addresses) {
            *frame = joins.code.frame(machine, process, address, at, arena);
        }
        Some(Value::List(frames))
    }
}
