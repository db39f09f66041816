//! The ordered pass: workers turn buffers into runs of rows, and the calling thread merges them.
//!
//! Filtering and rendering happen before the merge, so they use every core, and the merge sees only what is kept.

use std::io;
use std::ops::ControlFlow;
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::buffer_reader::BufferReader;
use super::index::{Index, Order};
use super::merge::{MERGE_BUDGET, Merge, Row, Run};
use super::span::Span;
use super::workers::in_parallel;
use super::{Scan, jobs};
use crate::{Event, Hook};

/// Unpacked bytes in one job. Its rows can be several times as large, and each worker holds a few jobs.
const JOB_SIZE: usize = 256 << 10;

/// The work of one thread in [`Scan::in_order`].
pub trait RowRenderer {
    /// Appends the event's row to `out` and returns a tag, which reaches the sink with it; or appends nothing and
    /// returns `None`.
    fn render(&mut self, event: &Event<'_>, out: &mut Vec<u8>) -> Option<u32>;
}

/// Runs that the merge is done with. Reusing them spares the page faults of fresh memory.
#[derive(Default)]
struct Pool(Mutex<Vec<Run>>);

impl Pool {
    fn lock(&self) -> MutexGuard<'_, Vec<Run>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Turns buffers into runs of rows, on one thread.
pub(super) struct Renderer<'a, R> {
    rows: R,
    reader: BufferReader<'a>,
}

impl<'a, R: RowRenderer> Renderer<'a, R> {
    /// One of as many as there are `threads`.
    pub(super) fn new(rows: R, threads: usize) -> Self {
        Self { rows, reader: BufferReader::new(threads) }
    }

    /// The sorted rows of one buffer, in the memory of `run`. If the scan is cancelled, some are missing.
    pub(super) fn render(&mut self, scan: &Scan<'a>, span: &Span, mut run: Run) -> Run {
        let trace = &scan.traces[span.trace as usize];
        let buffer = &trace.buffers()[span.buffer as usize];
        run.clear();
        // A lone trace starts with its header, as in Windows, even if other events are stamped earlier.
        let mut may_lead = span.buffer == 0 && scan.traces.len() == 1;
        let (mut latest, mut is_sorted) = (i64::MIN, true);
        let of_buffer = Order::of_buffer(trace, span.place());
        // The walk that made the index has reported the damage.
        self.reader.walk(
            trace,
            span.place(),
            &scan.progress,
            &mut drop,
            #[inline(always)]
            |event| {
                let start = run.bytes.len();
                let Some(tag) = self.rows.render(event, &mut run.bytes) else { return };
                let order = if may_lead && event.hook() == Some(Hook::LOG_FILE_HEADER) {
                    Order::FIRST
                } else {
                    is_sorted &= event.order_ticks >= latest;
                    (may_lead, latest) = (false, event.order_ticks);
                    of_buffer.with(event)
                };
                run.rows.push(Row { order, start, length: (run.bytes.len() - start) as u32, tag });
            },
        );
        if !is_sorted {
            run.rows.sort_by_key(|row| row.order);
        }
        scan.advance(buffer.stored.into());
        run
    }
}

impl<'a> Scan<'a> {
    /// Renders every event with one of the [`RowRenderer`] that `make` gives, and hands the rows and their tags to `sink`
    /// in time order, until it breaks or fails. `index` must be from a walk of the same traces.
    ///
    /// If the scan is cancelled, the error is [`Cancelled`](crate::Cancelled).
    pub fn in_order<R: RowRenderer>(
        &self,
        index: &Index,
        make: impl Fn() -> R + Sync,
        mut sink: impl FnMut(&[u8], u32) -> io::Result<ControlFlow<()>>,
    ) -> io::Result<()> {
        let spans = self.wanted_spans(index);
        let size = |span: &Span| {
            self.traces[span.trace as usize].buffers()[span.buffer as usize].filled as usize
        };
        // A lone thread merges each run while that is still in the cache.
        let jobs = jobs(&spans, if self.threads == 1 { 0 } else { JOB_SIZE }, size);
        let (threads, pool) = (self.threads_for(jobs.len()), Pool::default());
        let renderer = || Renderer::new(make(), threads);
        let work = |renderer: &mut Renderer<'a, R>, job: &[Span]| -> Vec<Run> {
            let spare = || pool.lock().pop().unwrap_or_default();
            let wanted = job.iter().take_while(|_| !self.progress.is_cancelled());
            wanted.map(|span| renderer.render(self, span, spare())).collect()
        };

        let mut merge_all = |results: &mut dyn Iterator<Item = Vec<Run>>| {
            let mut merge = Merge::new(MERGE_BUDGET, &self.progress);
            let bounds = (1..).map(|next| self.bound_before(spans.get(next)));
            let wanted = results.take_while(|_| !self.progress.is_cancelled());
            for (run, bound) in wanted.flatten().zip(bounds) {
                self.progress.check()?;
                merge.add(run)?;
                if merge.drain(bound, |row, bytes| sink(bytes, row.tag))?.is_break() {
                    return Ok(());
                }
                pool.lock().append(&mut merge.spent);
            }
            // Workers that were cancelled have left runs out.
            Ok(self.progress.check()?)
        };

        if threads == 1 {
            let mut renderer = renderer();
            return merge_all(&mut jobs.iter().map(|job| work(&mut renderer, job)));
        }
        // A worker goes on as soon as the merge has taken its runs, not when they have drained: an idle processor's
        // buffer drains only at the very end.
        let work = |renderer: &mut _, job: &&[Span]| work(renderer, job);
        in_parallel(&jobs, threads, renderer, work, merge_all)?
    }

    /// The rows up to this are in order once all buffers before `next` have been merged.
    pub(super) fn bound_before(&self, next: Option<&Span>) -> Order {
        next.map_or(Order::LAST, |next| {
            Order::before(&self.traces[next.trace as usize], next.first)
        })
    }

    /// The buffers to read, earliest first, except that the buffer with a lone trace's header leads.
    pub(super) fn wanted_spans(&self, index: &Index) -> Vec<Span> {
        let mut spans = index.spans.clone();
        // The index lacks the buffers that hold no events, or that its walk has skipped.
        let stored = |span: &Span| {
            u64::from(self.traces[span.trace as usize].buffers()[span.buffer as usize].stored)
        };
        self.advance(self.bytes_per_pass().saturating_sub(spans.iter().map(stored).sum()));
        spans.retain(|span| {
            let trace = &self.traces[span.trace as usize];
            let times = (trace.order_time(span.first), trace.order_time(span.last));
            self.takes(span.trace as usize, span.buffer as usize, times)
        });
        if let ([_], Some(header)) = (self.traces, spans.iter().position(|span| span.buffer == 0)) {
            spans[..=header].rotate_right(1);
        }
        spans
    }
}
