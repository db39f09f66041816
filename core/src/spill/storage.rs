//! What the tables of one piece of work share.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError};

use crate::progress::{Cancelled, Progress};

/// The size up to which a table stays in memory, and the first error that any of the tables has met.
///
/// No method of a table returns an error. After one, records are dropped or seem to be missing, so whoever hands a
/// result on has to [`check`](Self::check) first. Clones share everything.
#[derive(Clone, Debug)]
pub struct Storage(Arc<State>);

#[derive(Debug)]
struct State {
    action: &'static str,
    memory: usize,
    progress: Progress,
    has_failed: AtomicBool,
    failure: Mutex<Option<io::Error>>,
}

impl Storage {
    /// `progress` can cancel a sort.
    pub fn new(action: &'static str, progress: &Progress) -> Self {
        /// A query may have twenty tables, and a trace of some tens of megabytes should need no file.
        const MEMORY: usize = 2 << 20;
        Self::with_memory(action, progress, MEMORY)
    }

    pub(super) fn with_memory(action: &'static str, progress: &Progress, memory: usize) -> Self {
        let (progress, has_failed, failure) = (progress.clone(), false.into(), None.into());
        Self(Arc::new(State { action, memory, progress, has_failed, failure }))
    }

    /// True once a table has met an error, or a sort has been cancelled.
    #[inline]
    pub fn has_failed(&self) -> bool {
        self.0.has_failed.load(Ordering::Acquire)
    }

    /// That error.
    pub fn check(&self) -> io::Result<()> {
        if !self.has_failed() {
            return Ok(());
        }
        let mut failure = self.0.failure.lock().unwrap_or_else(PoisonError::into_inner);
        let Some(error) = &mut *failure else { return Ok(()) };
        // An error cannot be cloned, so later callers get only its kind and text.
        let copy = match Cancelled::is_cause_of(error) {
            true => Cancelled.into(),
            false => io::Error::new(error.kind(), error.to_string()),
        };
        Err(std::mem::replace(error, copy))
    }

    /// Keeps the error of `result`, unless there is an earlier one.
    pub(super) fn note<T>(&self, result: io::Result<T>) -> Option<T> {
        let keep = |error| {
            self.0.failure.lock().unwrap_or_else(PoisonError::into_inner).get_or_insert(error);
            self.0.has_failed.store(true, Ordering::Release);
        };
        result.map_err(keep).ok()
    }

    /// False if long work should stop.
    pub(super) fn may_go_on(&self) -> bool {
        !self.has_failed() && self.note(self.0.progress.check().map_err(Into::into)).is_some()
    }

    pub(super) fn action(&self) -> &'static str {
        self.0.action
    }

    pub(super) fn memory(&self) -> usize {
        self.0.memory
    }
}
