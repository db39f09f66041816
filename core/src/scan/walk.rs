//! The unordered pass: workers take runs of buffers in file order, and share nothing until the end.

use std::collections::HashMap;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use super::buffer_reader::BufferReader;
use super::index::Index;
use super::pages::TouchedPages;
use super::span::Span;
use super::workers::join;
use super::{Scan, jobs};
use crate::event::RecordPlace;
use crate::{Cancelled, Damage, DamageCause, Event, LogFileHeader, Progress, Time, Trace};

/// Unpacked bytes in one job: enough to hide the cost of taking it, few enough that workers finish together.
const JOB_SIZE: usize = 2 << 20;
const UNBOUNDED: (i64, i64) = (i64::MIN, i64::MAX);

/// The work of one thread in [`Scan::walk`]. It stays on its thread; only its summary leaves.
pub trait Visitor {
    /// What the visitor has found.
    type Summary: Send;

    /// Called for each event. They come in stored order, with gaps where other threads have taken buffers.
    fn visit(&mut self, event: &Event<'_>);

    /// Asked after each buffer. True ends this thread's part in the pass, whose result is then incomplete.
    fn has_failed(&self) -> bool {
        false
    }

    /// Called once, at the end.
    fn finish(self) -> Self::Summary;
}

/// Looks at nothing: for a pass that is made for its index and its damage.
impl Visitor for () {
    type Summary = ();

    fn visit(&mut self, _event: &Event<'_>) {}

    fn finish(self) {}
}

/// The result of [`Scan::walk`].
#[derive(Debug)]
pub struct Walk<S> {
    /// One for each thread.
    pub summaries: Vec<S>,
    /// When each buffer's events were logged.
    pub index: Index,
    /// All damage, by trace and offset.
    pub damage: Vec<Damage>,
}

impl Scan<'_> {
    /// Shows every event to one of the visitors that `make` gives, one for each thread.
    pub fn walk<V: Visitor>(
        &self,
        make: impl Fn() -> V + Sync,
    ) -> Result<Walk<V::Summary>, Cancelled> {
        let buffers: Vec<_> =
            (0..self.traces.len()).flat_map(|trace| self.wanted_buffers(trace)).collect();
        let size = |&(trace, buffer): &(u32, u32)| {
            self.traces[trace as usize].buffers()[buffer as usize].filled as usize
        };
        let jobs = jobs(&buffers, JOB_SIZE, size);
        let (threads, next) = (self.threads_for(jobs.len()), AtomicUsize::new(0));
        let work = || {
            self.work(make(), threads, || jobs.get(next.fetch_add(1, Ordering::Relaxed)).copied())
        };
        let results = thread::scope(|scope| {
            // Threads that the system refuses leave their share to the others.
            let spawn = |_| thread::Builder::new().spawn_scoped(scope, work).ok();
            let others: Vec<_> = (1..threads).filter_map(spawn).collect();
            [work()].into_iter().chain(others.into_iter().map(join)).collect::<Vec<_>>()
        });

        self.progress.check()?;
        let (mut summaries, mut spans, mut damage) = (Vec::new(), Vec::new(), Vec::new());
        for (summary, mut own_spans, own_damage) in results {
            summaries.push(summary);
            spans.append(&mut own_spans);
            damage.extend(own_damage);
        }
        Ok(Walk {
            summaries,
            index: Index::new(self.traces, spans),
            damage: self.all_damage(damage),
        })
    }

    /// The damage that is known without a pass, such as a file that was truncated during the last one, and `found`.
    pub fn all_damage(&self, mut found: Vec<Damage>) -> Vec<Damage> {
        for (trace_index, trace) in self.traces.iter().enumerate() {
            found.extend(trace.damage().map(|damage| damage.in_trace(trace_index)));
        }
        found.sort_unstable();
        found.dedup();
        // What lay behind a truncation reads as blank, which would be reported buffer by buffer.
        let vanished = |damage: &Damage| self.traces[damage.trace_index].source().vanished_from();
        found.retain(|damage| {
            damage.cause == DamageCause::Vanished
                || vanished(damage).is_none_or(|from| damage.offset < from as u64)
        });
        found
    }

    fn work<'j, V: Visitor>(
        &self,
        mut visitor: V,
        threads: usize,
        next_job: impl Fn() -> Option<&'j [(u32, u32)]>,
    ) -> (V::Summary, Vec<Span>, Vec<Damage>) {
        let (mut spans, mut damage, mut reader) =
            (Vec::new(), Vec::new(), BufferReader::new(threads));
        let stretches = std::iter::from_fn(next_job)
            .flat_map(|job| job.chunk_by(|one, next| (one.0, one.1 + 1) == *next));
        let with_last = |stretch: &'j [(u32, u32)]| {
            stretch.iter().map(|&(trace, buffer)| (trace, buffer, stretch[stretch.len() - 1].1))
        };
        for (trace_index, buffer_index, last_of_stretch) in stretches.flat_map(with_last) {
            if self.progress.is_cancelled() {
                break;
            }
            let trace = &self.traces[trace_index as usize];
            let buffer = &trace.buffers()[buffer_index as usize];
            let place = RecordPlace { trace: trace_index, buffer: buffer_index, position: 0 };
            reader.wanted_end = trace.buffers()[last_of_stretch as usize].range().end;
            let mut span = Span::new(place);
            let earlier_damage = damage.len();
            let mut report =
                |found| damage.push(Damage { trace_index: trace_index as usize, ..found });
            reader.walk(
                trace,
                place,
                &self.progress,
                &mut report,
                #[inline(always)]
                |event| {
                    span.add(event.order_ticks);
                    visitor.visit(event);
                },
            );
            span.is_damaged = damage.len() > earlier_damage;
            spans.push(span);
            self.advance(buffer.stored.into());
            if visitor.has_failed() {
                break;
            }
        }
        (visitor.finish(), spans, damage)
    }

    /// The trace's buffers, without those that are left out or sure to lie outside the wanted times.
    fn wanted_buffers(&self, trace_index: usize) -> impl Iterator<Item = (u32, u32)> {
        let trace = &self.traces[trace_index];
        let can_skip =
            self.times.is_some() && trace.header().is_some_and(LogFileHeader::is_monotonic);
        let bounds = if can_skip { time_bounds(trace, &self.progress) } else { Vec::new() };
        let is_wanted = move |&buffer: &usize| {
            self.takes(trace_index, buffer, bounds.get(buffer).copied().unwrap_or(UNBOUNDED))
        };
        (0..trace.buffers().len())
            .filter(is_wanted)
            .map(move |buffer| (trace_index as u32, buffer as u32))
    }
}

/// Bounds on the FILETIMEs in each buffer, from its first event and that of its processor's next buffer.
fn time_bounds(trace: &Trace, progress: &Progress) -> Vec<(i64, i64)> {
    /// Threads that share a buffer can be stamped slightly out of order.
    const MARGIN: i64 = Time::UNITS_PER_SECOND;
    let mut bounds = vec![UNBOUNDED; trace.buffers().len()];
    let mut previous: HashMap<u16, usize> = HashMap::new();
    let mut pages = TouchedPages::new(1);
    // The events of the header's buffer keep no such order.
    for (index, buffer) in trace.buffers().iter().enumerate().skip(1) {
        if progress.is_cancelled() {
            break;
        }
        pages.touch(trace.source(), buffer.range());
        let Some(first) = trace.first_ticks(buffer).and_then(|ticks| trace.time_of(ticks)) else {
            continue;
        };
        bounds[index].0 = first.filetime() - MARGIN;
        if let Some(previous) = previous.insert(buffer.cpu(), index) {
            if bounds[previous].0 <= bounds[index].0 {
                bounds[previous].1 = first.filetime() + MARGIN;
            } else {
                // A circular file has wrapped here, or one of the two time stamps is damaged.
                (bounds[previous].0, bounds[index].0) = (i64::MIN, i64::MIN);
            }
        }
    }
    bounds
}
