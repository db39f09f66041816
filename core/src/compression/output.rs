//! What the algorithms share: an output that takes literals and matches, and never overflows.

use crate::bytes::ReadAt;

/// Copies of this many bytes compile to vector moves. What they write beyond the item is overwritten by the next.
const BLOCK: usize = 32;

pub(super) struct Output<'a> {
    pub(super) bytes: &'a mut [u8],
    pub(super) filled: usize,
}

impl Output<'_> {
    #[inline(always)]
    pub(super) fn room(&self) -> usize {
        self.bytes.len() - self.filled
    }

    /// Appends the first `count` bytes of `input`.
    #[inline(always)]
    pub(super) fn literals(&mut self, input: &[u8], count: usize) -> Option<()> {
        let free = self.bytes.get_mut(self.filled..)?;
        match (free.first_chunk_mut::<BLOCK>(), input.first_chunk()) {
            (Some(to), Some(from)) if count <= BLOCK => *to = *from,
            _ => free.get_mut(..count)?.copy_from_slice(input.get(..count)?),
        }
        self.filled += count;
        Some(())
    }

    /// Appends `length` bytes, each a copy of the one `distance` before it. Up to `USUAL` are copied as one block.
    #[inline(always)]
    pub(super) fn repeat<const USUAL: usize>(
        &mut self,
        distance: usize,
        length: usize,
    ) -> Option<()> {
        let (from, to) = (self.filled.checked_sub(distance)?, self.filled);
        if length <= USUAL && length <= distance && self.room() >= USUAL {
            self.bytes.copy_within(from..from + USUAL, to);
        } else {
            repeat_long(self.bytes.get_mut(from..to.checked_add(length)?)?, distance);
        }
        self.filled += length;
        Some(())
    }
}

/// Repeats the first `filled` bytes to the end. Each round can copy twice as much as the last.
#[inline(never)]
fn repeat_long(bytes: &mut [u8], mut filled: usize) {
    while filled < bytes.len() {
        let count = filled.min(bytes.len() - filled);
        bytes.copy_within(..count, filled);
        filled += count;
    }
}

/// The last resort of both XPRESS forms for a match length: a u16, or if that is zero a u32, of at least `least`.
pub(super) fn wide_length(input: &[u8], position: &mut usize, least: u32) -> Option<usize> {
    let mut length = u32::from(input.u16_at(*position)?);
    *position += 2;
    if length == 0 {
        length = input.u32_at(*position)?;
        *position += 4;
    }
    (length >= least).then(|| (length as usize).saturating_add(3))
}
