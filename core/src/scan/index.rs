//! The time span of each buffer, and the one total order of events that follows from it.
//!
//! A file is not in time order: each buffer is written when it is full, and an idle processor's can stay open for
//! the whole trace. Sorting buffers by their earliest event tells the merge when it has to open each.

use std::ops::RangeInclusive;

use super::gaps;
use super::span::Span;
use crate::event::RecordPlace;
use crate::{ClockKind, Event, LogFileHeader, Time, Trace};

/// An event's place in time order: by time, then by trace, then by processor, then as stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Order {
    time: i64,
    /// Finer than `time` for a fast clock.
    ticks: i64,
    /// Trace, processor, buffer and position, from the highest bits down.
    tie: u128,
}

impl Order {
    /// The place of `event`.
    #[inline]
    pub fn of(event: &Event<'_>) -> Self {
        Self::of_buffer(event.trace, event.place).with(event)
    }

    /// What the events of a buffer have in common.
    #[inline]
    pub(super) fn of_buffer(of: &Trace, RecordPlace { trace, buffer, .. }: RecordPlace) -> Self {
        let stored = &of.buffers()[buffer as usize];
        // The header's buffer wins ties. In a circular file the sequence number tells which buffer came first.
        let stream = if buffer == 0 { 0 } else { u32::from(stored.cpu()) + 1 };
        let is_circular = of.header().is_some_and(LogFileHeader::is_circular);
        let turn = if is_circular { stored.sequence() as u32 } else { 0 };
        let tie = [(trace, 23), (stream, 17), (turn, 32), (buffer, 32), (0, 24)];
        let tie = tie.into_iter().fold(0, |tie, (part, bits)| tie << bits | u128::from(part));
        Self { time: 0, ticks: 0, tie }
    }

    /// Before every event with this time stamp, and after every earlier one.
    pub(super) fn before(trace: &Trace, ticks: i64) -> Self {
        Self { time: trace.order_time(ticks), ticks, tie: 0 }
    }

    /// The place of `event`, given [that of its buffer](Self::of_buffer).
    #[inline(always)]
    pub(super) fn with(self, event: &Event<'_>) -> Self {
        let tie = self.tie | u128::from(event.place.position >> 3);
        Self { time: event.trace.order_time(event.order_ticks), ticks: event.order_ticks, tie }
    }

    pub(super) const FIRST: Self = Self { time: i64::MIN, ticks: i64::MIN, tie: 0 };
    pub(super) const LAST: Self = Self { time: i64::MAX, ticks: i64::MAX, tie: u128::MAX };

    pub(super) fn to_words(self) -> [u64; 4] {
        [self.time as u64, self.ticks as u64, (self.tie >> 64) as u64, self.tie as u64]
    }

    pub(super) fn from_words([time, ticks, high, low]: [u64; 4]) -> Self {
        Self {
            time: time as i64,
            ticks: ticks as i64,
            tie: u128::from(high) << 64 | u128::from(low),
        }
    }
}

/// What a pass has learnt about the times in the traces.
#[derive(Debug, Default)]
pub struct Index {
    /// The buffers that hold events, earliest first.
    pub(super) spans: Vec<Span>,
    totals: Vec<Totals>,
}

#[derive(Clone, Debug, Default)]
struct Totals {
    events: u64,
    times: Option<(Time, Time)>,
    clock_set_back: bool,
    gaps: Vec<RangeInclusive<i64>>,
}

impl Index {
    pub(super) fn new(traces: &[Trace], mut spans: Vec<Span>) -> Self {
        spans.sort_unstable_by_key(|span| (span.trace, span.buffer));
        let mut totals = vec![Totals::default(); traces.len()];
        for spans in spans.chunk_by(|one, other| one.trace == other.trace) {
            let index = spans[0].trace as usize;
            let trace = &traces[index];
            let filled = || spans.iter().filter(|span| span.events > 0);
            let times = || {
                filled()
                    .flat_map(|span| [span.first, span.last])
                    .filter_map(|ticks| trace.time_of(ticks))
            };
            totals[index] = Totals {
                events: spans.iter().map(|span| u64::from(span.events)).sum(),
                times: times().min().zip(times().max()),
                clock_set_back: was_set_back(trace, filled()),
                gaps: gaps::find(trace, spans),
            };
        }
        spans.retain(|span| span.events > 0);
        spans.sort_by_cached_key(|span| Order::before(&traces[span.trace as usize], span.first));
        Self { spans, totals }
    }

    /// The number of events in a trace.
    pub fn events(&self, trace_index: usize) -> u64 {
        self.totals.get(trace_index).map_or(0, |totals| totals.events)
    }

    /// The times of a trace's earliest and latest events. Its header's start and end are no bounds.
    pub fn times(&self, trace_index: usize) -> Option<(Time, Time)> {
        self.totals.get(trace_index)?.times
    }

    /// The raw time stamps in which a trace is known to lack events, or may by its damage, in no order. It takes a
    /// pass over all buffers to tell. A loss that is only counted in the header has no place here.
    pub fn gaps(&self, trace_index: usize) -> &[RangeInclusive<i64>] {
        self.totals.get(trace_index).map_or(&[], |totals| &totals.gaps)
    }

    /// True if a trace follows the system time, and that was set back. Time order is then not the order of logging.
    pub fn clock_was_set_back(&self, trace_index: usize) -> bool {
        self.totals.get(trace_index).is_some_and(|totals| totals.clock_set_back)
    }
}

/// `spans` are the trace's, in file order.
fn was_set_back<'a>(trace: &Trace, spans: impl Iterator<Item = &'a Span>) -> bool {
    let Some(header) = trace.header().filter(|header| header.clock == ClockKind::SystemTime) else {
        return false;
    };
    let mut latest = std::collections::HashMap::new();
    spans.filter(|span| span.buffer > 0).any(|span| {
        let before = latest.insert(trace.buffers()[span.buffer as usize].cpu(), span.last);
        span.backward > 0
            || !header.is_circular() && before.is_some_and(|before| span.first < before)
    })
}
