//! Gives mapped pages back behind a worker, so that resident memory does not grow with the file.

use std::ops::Range;

use crate::Source;
use crate::source::NEIGHBOURHOOD;

/// How much all workers together may keep mapped. Releasing more often costs system calls, and gains nothing.
const BUDGET: usize = 16 << 20;

/// The pages that one worker has touched since it last released any.
pub(crate) struct TouchedPages<'a> {
    source: Option<&'a Source>,
    /// The numbers of the neighbourhoods that they lie in.
    touched: Vec<usize>,
    most: usize,
}

impl<'a> TouchedPages<'a> {
    pub(crate) fn new(threads: usize) -> Self {
        Self { source: None, touched: Vec::new(), most: (BUDGET / NEIGHBOURHOOD / threads).max(1) }
    }

    /// Call before reading `range` through the mapping.
    pub(crate) fn touch(&mut self, source: &'a Source, range: Range<usize>) {
        let needed = range.start / NEIGHBOURHOOD..range.end.div_ceil(NEIGHBOURHOOD);
        let is_same_source = self.source.is_some_and(|last| std::ptr::eq(last, source));
        if is_same_source && needed.clone().all(|number| self.touched.contains(&number)) {
            return;
        }
        if !is_same_source || self.touched.len() >= self.most {
            self.release();
        }
        self.source = Some(source);
        self.touched.extend(needed);
        self.touched.sort_unstable();
        self.touched.dedup();
    }

    fn release(&mut self) {
        let Some(source) = self.source else { return };
        for run in self.touched.chunk_by(|one, next| one + 1 == *next) {
            let start = run[0] * NEIGHBOURHOOD;
            source.release(start..start.saturating_add(run.len() * NEIGHBOURHOOD));
        }
        self.touched.clear();
    }
}

impl Drop for TouchedPages<'_> {
    fn drop(&mut self) {
        self.release();
    }
}
