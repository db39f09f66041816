//! Turns one buffer after another into events, in memory that does not grow with the file.

use super::pages::TouchedPages;
use crate::container::records;
use crate::event::RecordPlace;
use crate::source::PREFETCH_DISTANCE;
use crate::{Damage, Event, Progress, Trace};

/// One for each worker.
pub(super) struct BufferReader<'a> {
    /// For a trace whose file is closed, and which is read through its mapping.
    pages: TouchedPages<'a>,
    copied: Vec<u8>,
    unpacked: Vec<u8>,
}

impl<'a> BufferReader<'a> {
    /// One of as many as there are `threads`.
    pub(super) fn new(threads: usize) -> Self {
        Self { pages: TouchedPages::new(threads), copied: Vec::new(), unpacked: Vec::new() }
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
        let stored = source.copy(range.clone(), &mut self.copied).unwrap_or_else(|| {
            let with_next = range.start..range.end + PREFETCH_DISTANCE;
            self.pages.touch(source, with_next.clone());
            source.map_pages(with_next);
            &source.bytes()[range]
        });
        records::walk(
            stored,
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
