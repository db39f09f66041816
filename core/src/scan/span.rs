//! What a pass notes of each buffer.

use crate::event::RecordPlace;

/// The raw time stamps in one buffer.
#[derive(Clone, Copy, Debug)]
pub(super) struct Span {
    pub(super) first: i64,
    pub(super) last: i64,
    pub(super) trace: u32,
    pub(super) buffer: u32,
    pub(super) events: u32,
    pub(super) is_damaged: bool,
    /// How many events are earlier than one stored before them.
    pub(super) backward: u32,
}

impl Span {
    pub(super) fn new(place: RecordPlace) -> Self {
        Self {
            first: i64::MAX,
            last: i64::MIN,
            trace: place.trace,
            buffer: place.buffer,
            events: 0,
            is_damaged: false,
            backward: 0,
        }
    }

    #[inline(always)]
    pub(super) fn add(&mut self, ticks: i64) {
        if ticks >= self.last && self.events > 0 {
            self.last = ticks;
        } else {
            std::hint::cold_path();
            self.backward += u32::from(ticks < self.last);
            (self.first, self.last) = (self.first.min(ticks), self.last.max(ticks));
        }
        self.events += 1;
    }

    pub(super) fn place(&self) -> RecordPlace {
        RecordPlace { trace: self.trace, buffer: self.buffer, position: 0 }
    }
}
