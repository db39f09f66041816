//! Turns one buffer after another into events.

use super::window::Window;
use crate::container::records;
use crate::event::RecordPlace;
use crate::{Damage, Event, Progress, Trace};

/// One for each worker.
pub(super) struct BufferReader<'a> {
    window: Window<'a>,
    /// The buffers up to this offset will be walked next, so they can be read together.
    pub(super) wanted_end: usize,
    unpacked: Vec<u8>,
}

impl<'a> BufferReader<'a> {
    /// One of as many as there are `threads`.
    pub(super) fn new(threads: usize) -> Self {
        Self { window: Window::new(threads), wanted_end: 0, unpacked: Vec::new() }
    }

    /// Calls `visit` with each event of one buffer, in stored order. Damage is reported without its trace's index.
    /// If `progress` is cancelled, the rest of the buffer is left out.
    #[inline(always)]
    pub(super) fn walk(
        &mut self,
        trace: &'a Trace,
        mut place: RecordPlace,
        progress: &Progress,
        report: &mut dyn FnMut(Damage),
        mut visit: impl FnMut(&Event<'_>),
    ) {
        let mut order_ticks = trace.header().map_or(0, |header| header.anchor);
        let (source, buffer) = (trace.source(), &trace.buffers()[place.buffer as usize]);
        let range = buffer.used_range(source.bytes().len());
        records::walk(
            self.window.bytes(source, range, self.wanted_end),
            buffer,
            trace.dialect(),
            &mut self.unpacked,
            progress,
            report,
            #[inline(always)]
            |frame, position| {
                place.position = position as u32;
                order_ticks = frame.ticks().unwrap_or(order_ticks);
                visit(&Event { frame, trace, place, order_ticks });
            },
        );
    }
}
