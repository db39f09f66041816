//! Whose event it is: `tid`, `pid`, `process_id` and `process`.
//!
//! A default row has all four, so they are worked out on plain ids, not as expressions over values.

use etlq_core::{Role, Shape, Wanted};

use super::moment;
use crate::expr::Scope;

/// The fields of one kind of event that name a thread and a process, by index.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Owner {
    thread: Option<usize>,
    process: Option<usize>,
}

/// The id in a field, unless it is -1.
#[inline(always)]
fn id_in(slot: Option<usize>, scope: &Scope<'_>) -> Option<u32> {
    let slot = slot?;
    u32::try_from(scope.decoded.as_ref()?.values.get(slot)?.integer()?)
        .ok()
        .filter(|&id| id != u32::MAX)
}

impl Owner {
    pub(crate) fn new(shape: Option<&Shape>) -> Self {
        let [thread, process] = [Role::Thread, Role::Process].map(|role| shape?.role(role));
        Self { thread, process }
    }

    /// True if the payload names nobody.
    pub(crate) fn is_unknown(self) -> bool {
        self.thread.or(self.process).is_none()
    }

    pub(crate) fn wanted(self) -> Wanted {
        self.thread
            .into_iter()
            .chain(self.process)
            .fold(Wanted::NOTHING, |wanted, slot| wanted | Wanted::field(slot))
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
                let joins = scope.joins?;
                scope.process_by_thread.set(joins.process_of(
                    joins.machine_of(event)?,
                    self.tid(scope)?,
                    moment(event),
                ));
            }
            scope.process_by_thread.get()
        })
    }

    #[inline]
    pub(crate) fn process_id(self, scope: &Scope<'_>) -> Option<u32> {
        id_in(self.process, scope).or_else(|| self.pid(scope))
    }

    #[inline]
    pub(crate) fn process<'a>(self, scope: &Scope<'a>) -> Option<&'a str> {
        scope.joins?.process_name(scope.event?, self.process_id(scope)?.into())
    }
}
