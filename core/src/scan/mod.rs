//! Reads many traces on many threads, in flat memory.
//!
//! A [`Scan`] makes two kinds of pass. [`Scan::walk`] visits every event in no order, which is all that counting
//! needs, and notes the time span of each buffer. [`Scan::in_order`] uses those spans to turn events into rows on all
//! threads and to merge the rows by time. Neither result depends on the number of threads.

mod buffer_reader;
mod excerpt;
mod gaps;
mod index;
mod merge;
mod ordered;
mod pages;
mod row_cursor;
mod selection;
mod span;
mod walk;
mod window;
mod workers;

use std::ops::{Range, RangeInclusive};

pub use excerpt::Excerpt;
pub use index::{Index, Order};
pub use ordered::RowRenderer;
pub(crate) use pages::TouchedPages;
pub(crate) use row_cursor::RowCursor;
pub use selection::Selection;
pub use walk::{Visitor, Walk};

use crate::{Progress, Time, Trace};

/// The traces to read, and how.
#[derive(Clone, Debug)]
pub struct Scan<'a> {
    traces: &'a [Trace],
    threads: usize,
    times: Option<Vec<RangeInclusive<Time>>>,
    /// By trace and buffer. `None` for all.
    chosen: Option<Vec<Vec<bool>>>,
    progress: Progress,
}

impl<'a> Scan<'a> {
    /// A scan of all of `traces` on the calling thread.
    pub fn new(traces: &'a [Trace]) -> Self {
        Self { traces, threads: 1, times: None, chosen: None, progress: Progress::new() }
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

    /// Reads only the buffers in `stretches`, each the index of a trace and a range of [its buffers](Trace::buffers).
    #[must_use]
    pub fn only(mut self, stretches: impl IntoIterator<Item = (usize, Range<usize>)>) -> Self {
        let mut chosen: Vec<_> =
            self.traces.iter().map(|trace| vec![false; trace.buffers().len()]).collect();
        for (trace, buffers) in stretches {
            if let Some(stretch) = chosen.get_mut(trace).and_then(|all| all.get_mut(buffers)) {
                stretch.fill(true);
            }
        }
        self.chosen = Some(chosen);
        self
    }

    /// Lets `progress` cancel each pass, and counts as done the stored size of each buffer that a pass has read or
    /// skipped. Only the caller knows how many passes there will be, so it [announces](Progress::add_total) them.
    #[must_use]
    pub fn watched_by(mut self, progress: &Progress) -> Self {
        self.progress = progress.clone();
        self
    }

    /// The handle that cancels the passes, for work between them to obey too.
    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    /// The bytes that one pass counts as done.
    pub fn bytes_per_pass(&self) -> u64 {
        self.traces.iter().flat_map(Trace::buffers).map(|buffer| u64::from(buffer.stored)).sum()
    }

    /// The most threads that a pass uses.
    pub fn most_threads(&self) -> usize {
        self.threads
    }

    fn advance(&self, bytes: u64) {
        self.progress.add_done(bytes);
    }

    /// True if a buffer whose events lie between these FILETIMEs is to be read. If not, the pass is done with it.
    fn takes(&self, trace: usize, buffer: usize, (first, last): (i64, i64)) -> bool {
        let range = self.times.as_ref().map(|times| &times[trace]);
        let is_taken = self.chosen.as_ref().is_none_or(|chosen| chosen[trace][buffer])
            && range.is_none_or(|range| {
                first <= range.end().filetime() && last >= range.start().filetime()
            });
        if !is_taken {
            self.advance(self.traces[trace].buffers()[buffer].stored.into());
        }
        is_taken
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
