//! Work on a thread of its own, while Python's thread waits without the GIL and answers Ctrl-C.
//!
//! The thread also gives the work a stack of known size, whatever Python's is, and keeps a panic to itself.

use std::any::Any;
use std::convert::Infallible;
use std::ops::ControlFlow;
use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicU32, AtomicUsize, Ordering::SeqCst};
use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, sync_channel};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};
use std::{process, thread};

use etlq_core::Progress;
use pyo3::prelude::*;

use crate::failure::{Failure, Outcome};

/// That of a main thread, so that what nests deeply in the command does so here.
const STACK_SIZE: usize = 8 << 20;
/// How many items the work may be ahead.
const QUEUE_LENGTH: usize = 2;
/// How often Python gets to handle its signals.
const POLL: Duration = Duration::from_millis(20);
/// How long cancelled work gets to clean up. A read that blocks cannot be cancelled, and is left behind.
const GRACE: Duration = Duration::from_millis(500);

pub(crate) enum Step<Item, End> {
    Item(Item),
    End(End),
}

type Message<Item, End> = Outcome<Step<Item, End>>;

/// The tasks of one case. A forked process has none of their threads, so it would wait for their locks for ever.
#[derive(Default)]
pub(crate) struct Tasks {
    running: AtomicUsize,
    /// The process that started them.
    process: AtomicU32,
}

impl Tasks {
    /// Starts `work`, which hands items to its [`Outlet`], and ends with a result.
    pub(crate) fn start<Item: Send + 'static, End: Send + 'static>(
        self: &Arc<Self>,
        work: impl FnOnce(&Outlet<Item, End>) -> Outcome<End> + Send + 'static,
    ) -> PyResult<Task<Item, End>> {
        let process = process::id();
        if self.running.load(SeqCst) > 0 && self.process.load(SeqCst) != process {
            return Err(Failure::forked().into());
        }
        self.process.store(process, SeqCst);
        let (running, (queue, arrivals)) = (Running::among(self), sync_channel(QUEUE_LENGTH));
        let progress = Progress::new();
        let outlet = Outlet { queue, progress: progress.clone() };
        thread::Builder::new().name("etlq".into()).stack_size(STACK_SIZE).spawn(move || {
            let ended = without_panic(|| work(&outlet));
            drop(running);
            _ = outlet.queue.send(ended.map(Step::End));
        })?;
        Ok(Task { arrivals: arrivals.into(), progress, process })
    }

    /// Waits for work that gives only a result.
    pub(crate) fn run<End: Send + 'static>(
        self: &Arc<Self>,
        py: Python<'_>,
        work: impl FnOnce(&Progress) -> Outcome<End> + Send + 'static,
    ) -> PyResult<End> {
        self.start(|outlet| work(&outlet.progress))?.for_each(py, |none: Infallible| match none {})
    }
}

struct Running(Arc<Tasks>);

impl Running {
    fn among(tasks: &Arc<Tasks>) -> Self {
        tasks.running.fetch_add(1, SeqCst);
        Self(Arc::clone(tasks))
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.0.running.fetch_sub(1, SeqCst);
    }
}

pub(crate) fn without_panic<T>(work: impl FnOnce() -> Outcome<T>) -> Outcome<T> {
    let explain = |payload: Box<dyn Any + Send>| {
        let literal = payload.downcast_ref::<&str>().copied();
        let text = literal.or_else(|| payload.downcast_ref::<String>().map(String::as_str));
        Err(Failure::run(format_args!("etlq has a bug: {}", text.unwrap_or("it has panicked"))))
    };
    panic::catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(explain)
}

/// The work's end of a [`Task`].
pub(crate) struct Outlet<Item, End> {
    queue: SyncSender<Message<Item, End>>,
    pub(crate) progress: Progress,
}

impl<Item, End> Outlet<Item, End> {
    /// Waits for room. Breaks if nobody wants the item.
    pub(crate) fn send(&self, item: Item) -> ControlFlow<()> {
        if self.progress.is_cancelled() || self.queue.send(Ok(Step::Item(item))).is_err() {
            return ControlFlow::Break(());
        }
        ControlFlow::Continue(())
    }
}

/// Python's end. Dropping it cancels the work.
pub(crate) struct Task<Item, End> {
    /// Never locked: the mutex only makes this `Sync`, which Python's objects have to be.
    arrivals: Mutex<Receiver<Message<Item, End>>>,
    progress: Progress,
    process: u32,
}

impl<Item: Send, End: Send> Task<Item, End> {
    /// Waits for the next item, or the end. If a signal's handler raises an exception, the work is stopped.
    pub(crate) fn next(&mut self, py: Python<'_>) -> PyResult<Step<Item, End>> {
        self.next_unless(py, || false)
    }

    /// The same, but it fails if it `has_to_leave` while it waits.
    pub(crate) fn next_unless(
        &mut self,
        py: Python<'_>,
        has_to_leave: fn() -> bool,
    ) -> PyResult<Step<Item, End>> {
        if self.process != process::id() {
            return Err(Failure::forked().into());
        }
        loop {
            py.check_signals().inspect_err(|_| self.stop(py))?;
            let arrivals = self.arrivals.get_mut().unwrap_or_else(PoisonError::into_inner);
            // Giving up the GIL costs a whole switch interval if another thread is busy.
            let ready = arrivals.try_recv();
            match ready.or_else(|_| py.detach(move || arrivals.recv_timeout(POLL))) {
                Ok(message) => return Ok(message?),
                Err(RecvTimeoutError::Timeout) if !has_to_leave() => {}
                Err(_) => {
                    return Err(Failure::run("the query has been stopped").into());
                }
            }
        }
    }

    /// Shows `visit` each item, and gives the result.
    pub(crate) fn for_each(
        mut self,
        py: Python<'_>,
        mut visit: impl FnMut(Item) -> PyResult<()>,
    ) -> PyResult<End> {
        loop {
            match self.next(py)? {
                Step::Item(item) => visit(item).inspect_err(|_| self.stop(py))?,
                Step::End(end) => return Ok(end),
            }
        }
    }

    /// Cancels the work, and waits until it has removed its temporary files.
    pub(crate) fn stop(&mut self, py: Python<'_>) {
        self.progress.cancel();
        if self.process == process::id() {
            let arrivals = self.arrivals.get_mut().unwrap_or_else(PoisonError::into_inner);
            let deadline = Instant::now() + GRACE;
            let left = move || deadline.saturating_duration_since(Instant::now());
            py.detach(move || while arrivals.recv_timeout(left()).is_ok() {});
        }
    }
}

impl<Item, End> Drop for Task<Item, End> {
    fn drop(&mut self) {
        self.progress.cancel();
    }
}
