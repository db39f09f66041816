//! Whose event it is: `tid`, `pid`, `process_id` and `process`.
//!
//! A default row has all four, so they are worked out on plain ids, not as expressions over values.

use etlq_core::{Event, PayloadParts, Role, Shape, Subject, Value};

use super::{Scope, Site};
use crate::joins::{Naming, Phase, Stack};
use crate::windows_path::basename;

/// The fields of one kind of event that name a thread and a process, by index.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Owner {
    thread: Option<u16>,
    process: Option<u16>,
    /// In a record of the process itself: its name.
    name: Option<u16>,
    /// For `stack`.
    pub(super) naming: Naming,
}

/// The id in a field, unless it is -1.
#[inline(always)]
fn id_in(slot: Option<u16>, scope: &Scope<'_>) -> Option<u32> {
    let slot = usize::from(slot?);
    u32::try_from(scope.decoded?.values.get(slot)?.integer()?).ok().filter(|&id| id != u32::MAX)
}

/// A 32-bit process logs with its own pointer size, on any machine.
pub(super) fn machines_pointer_size(event: &Event<'_>) -> usize {
    event.trace().header().map_or(event.pointer_size(), |header| header.pointer_size)
}

impl Owner {
    pub(crate) fn new(shape: Option<&Shape>) -> Self {
        let roles = [Role::Thread, Role::Process, Role::Name];
        let [thread, process, name] = roles.map(|role| shape?.role(role)?.try_into().ok());
        let is_of_process =
            shape.is_some_and(|it| matches!(it.effect, Some((_, Subject::Process))));
        Self { thread, process, name: name.filter(|_| is_of_process), naming: Naming::ALL }
    }

    /// True if the payload names nobody.
    pub(crate) fn is_unknown(self) -> bool {
        self.thread.or(self.process).is_none()
    }

    pub(crate) fn wanted(self) -> PayloadParts {
        self.thread
            .into_iter()
            .chain(self.process)
            .chain(self.name)
            .fold(PayloadParts::NOTHING, |wanted, slot| wanted | PayloadParts::field(slot.into()))
    }

    /// The thread that the payload names.
    #[inline]
    pub(crate) fn named_thread(self, scope: &Scope<'_>) -> Option<u32> {
        id_in(self.thread, scope)
    }

    /// The process that the payload names.
    #[inline]
    pub(crate) fn named_process(self, scope: &Scope<'_>) -> Option<u32> {
        id_in(self.process, scope)
    }

    #[inline]
    pub(crate) fn tid(self, scope: &Scope<'_>) -> Option<u32> {
        scope.event?.tid().or_else(|| id_in(self.thread, scope))
    }

    #[inline]
    pub(crate) fn pid(self, scope: &Scope<'_>) -> Option<u32> {
        let event = scope.event?;
        event.pid().or_else(|| id_in(self.process, scope)).or_else(|| {
            if scope.process_by_thread.get().is_none() {
                let (joins, lookup) = scope.joins()?;
                let process = joins.process_of(self.tid(scope)?, lookup);
                scope.process_by_thread.set(scope.observe_answer(Site::THREAD, process));
            }
            scope.process_by_thread.get()
        })
    }

    #[inline]
    pub(crate) fn process_id(self, scope: &Scope<'_>) -> Option<u32> {
        id_in(self.process, scope).or_else(|| self.pid(scope))
    }

    /// How far the process may be past its end. A payload can mention one that is long gone, but none logs once it is.
    #[inline]
    pub(crate) fn latest_phase(self, scope: &Scope<'_>) -> Phase {
        if self.named_process(scope).is_some() { Phase::Gone } else { Phase::Trailing }
    }

    #[inline]
    pub(crate) fn process<'a>(self, scope: &Scope<'a>) -> Option<&'a str> {
        let (joins, lookup) = scope.joins()?;
        let latest = self.latest_phase(scope);
        let own = || scope.decoded?.values.get(usize::from(self.name?))?.as_str().map(basename);
        let known =
            self.process_id(scope).and_then(|process| joins.process_name(process, latest, lookup));
        scope.observe_answer(Site::PROCESS, known.or_else(|| own().filter(|name| !name.is_empty())))
    }

    /// The call stack of the event in scope, as named frames.
    pub(crate) fn stack<'a>(self, scope: &Scope<'a>) -> Option<Value<'a>> {
        let (joins, lookup) = scope.joins()?;
        let Stack { addresses, process, lookup } =
            scope.observe_answer(Site::STACK, joins.stack(scope.event?, lookup))?;
        let (process, pointer_size) =
            (process.or_else(|| self.pid(scope)), machines_pointer_size(scope.event?));
        let space = joins.address_space(process, pointer_size, lookup);
        Some(scope.environment?.frames.stack(addresses, space, self.naming))
    }
}
