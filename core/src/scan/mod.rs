//! Reads many traces on many threads, in flat memory.
//!
//! A [`Scan`] makes two kinds of pass. [`Scan::walk`] visits every event in no order, which is all that counting
//! needs, and notes the time span of each buffer. [`Scan::in_order`] uses those spans to turn events into rows on all
//! threads and to merge the rows by time. Neither result depends on the number of threads.

mod excerpt;
mod index;
mod merge;
mod ordered;
mod pages;
mod spill;
mod walk;

use std::ops::RangeInclusive;
use std::sync::atomic::{AtomicU64, Ordering};

pub use excerpt::Excerpt;
pub use index::{Index, Order};
pub use ordered::Rows;
pub use walk::{Visitor, Walk};

use crate::{Time, Trace};

/// The traces to read, and how.
#[derive(Clone, Debug)]
pub struct Scan<'a> {
    traces: &'a [Trace],
    threads: usize,
    times: Option<Vec<RangeInclusive<Time>>>,
    progress: Option<&'a AtomicU64>,
}

impl<'a> Scan<'a> {
    /// A scan of all of `traces` on the calling thread.
    pub fn new(traces: &'a [Trace]) -> Self {
        Self { traces, threads: 1, times: None, progress: None }
    }

    /// Uses up to this many threads. Small inputs get fewer.
    #[must_use]
    pub fn threads(mut self, threads: usize) -> Self {
        self.threads = threads.max(1);
        self
    }

    /// Lets the scan skip buffers with no event in the range that `times` gives for their trace. Events outside it
    /// may still be visited, and damage in skipped buffers goes unseen.
    #[must_use]
    pub fn within(mut self, times: impl Fn(&Trace) -> RangeInclusive<Time>) -> Self {
        self.times = Some(self.traces.iter().map(times).collect());
        self
    }

    /// Adds to `bytes` the stored size of each buffer that a pass is done with.
    #[must_use]
    pub fn counting(mut self, bytes: &'a AtomicU64) -> Self {
        self.progress = Some(bytes);
        self
    }

    fn advance(&self, bytes: u64) {
        if let Some(progress) = self.progress {
            progress.fetch_add(bytes, Ordering::Relaxed);
        }
    }

    /// True if events of the trace between these FILETIMEs may be wanted.
    fn wants(&self, trace: usize, first: i64, last: i64) -> bool {
        let range = self.times.as_ref().map(|times| &times[trace]);
        range
            .is_none_or(|range| first <= range.end().filetime() && last >= range.start().filetime())
    }

    /// The number of threads worth starting for this many jobs.
    fn threads_for(&self, jobs: usize) -> usize {
        self.threads.min(jobs / 2).max(1)
    }
}

/// Splits `items` into runs that each weigh about `least`.
fn jobs<T>(items: &[T], least: usize, weight: impl Fn(&T) -> usize) -> Vec<&[T]> {
    let mut total = 0;
    let is_last = |item: &T| {
        total += weight(item);
        let full = total >= least;
        if full {
            total = 0;
        }
        full
    };
    items.split_inclusive(is_last).collect()
}

/// Waits for a worker, and passes its panic on.
fn join<T>(worker: std::thread::ScopedJoinHandle<'_, T>) -> T {
    worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
}
