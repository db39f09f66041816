//! Gives mapped pages back behind a worker, so that resident memory does not grow with the file.

use std::ops::Range;

use crate::{Buffer, Source};

/// How much all workers together may keep mapped. Releasing more often costs system calls, and gains nothing.
const BUDGET: usize = 16 << 20;
/// Touching one page maps about this much around it.
const FAULT_AROUND: usize = 64 << 10;

/// The pages that one worker has touched since it last released any.
pub(super) struct Pages<'a> {
    source: Option<&'a Source>,
    range: Range<usize>,
    bytes: usize,
    budget: usize,
}

impl<'a> Pages<'a> {
    pub(super) fn new(threads: usize) -> Self {
        Self { source: None, range: 0..0, bytes: 0, budget: (BUDGET / threads).max(1 << 20) }
    }

    /// Call before reading `buffer`.
    pub(super) fn touch(&mut self, source: &'a Source, buffer: &Buffer) {
        let range = buffer.range();
        if self.bytes >= self.budget || !self.source.is_some_and(|last| std::ptr::eq(last, source))
        {
            self.release();
            (self.source, self.range, self.bytes) = (Some(source), range.start..range.start, 0);
        }
        self.bytes +=
            if range.start == self.range.end { range.len() } else { range.len().max(FAULT_AROUND) };
        self.range = self.range.start.min(range.start)..self.range.end.max(range.end);
    }

    fn release(&self) {
        if let Some(source) = self.source {
            source.release(self.range.start..self.range.end.saturating_add(FAULT_AROUND));
        }
    }
}

impl Drop for Pages<'_> {
    fn drop(&mut self) {
        self.release();
    }
}
