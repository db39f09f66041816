//! Appends to a vector with its length and capacity held in registers.
//!
//! Any byte that is stored could be part of the vector's own length, for all the compiler knows. So each
//! `Vec::push` loads and stores that again, which costs more than the few bytes of a key or a number.
#![expect(unsafe_code, reason = "only `set_len` can claim what was written behind a vector's end")]

/// The end of a vector, during [`Appender::to`]. It is quick only in inlined code: see [`Appender::aside`].
#[derive(Debug)]
pub struct Appender<'a> {
    out: &'a mut Vec<u8>,
    /// These three are the vector's, except that `length` also counts what was appended. That many are initialised.
    start: *mut u8,
    length: usize,
    capacity: usize,
}

impl Appender<'_> {
    /// Lets `write` append to `out`.
    #[inline(always)]
    pub fn to<R>(out: &mut Vec<u8>, write: impl FnOnce(&mut Appender<'_>) -> R) -> R {
        let (start, length, capacity) = (out.as_mut_ptr(), out.len(), out.capacity());
        let mut appender = Appender { out, start, length, capacity };
        let result = write(&mut appender);
        appender.aside(|_| result)
    }

    /// Hands the vector itself to code that is not inlined, or that needs more than an appender can do.
    #[inline(always)]
    pub fn aside<R>(&mut self, work: impl FnOnce(&mut Vec<u8>) -> R) -> R {
        // SAFETY: `length` bytes are initialised, and that is within the capacity.
        unsafe { self.out.set_len(self.length) };
        // If `work` panics, `start` may be stale. Without capacity it is never used.
        (self.length, self.capacity) = (0, 0);
        let result = work(self.out);
        (self.start, self.length, self.capacity) =
            (self.out.as_mut_ptr(), self.out.len(), self.out.capacity());
        result
    }

    /// Appends `bytes`. Unless their number is a constant, that takes a call.
    #[inline(always)]
    pub fn put(&mut self, bytes: &[u8]) {
        self.put_between(bytes, &[], 0, &[]);
    }

    /// Appends the first `used` bytes of `block`. Storing all of it is quicker than a copy of varying length.
    #[inline(always)]
    pub fn put_start<const N: usize>(&mut self, block: &[u8; N], used: usize) {
        self.put_between(&[], block, used, &[]);
    }

    /// Appends `before`, the first `used` bytes of `block`, and `behind`, with one test for room.
    #[inline(always)]
    pub(super) fn put_between<const N: usize>(
        &mut self,
        before: &[u8],
        block: &[u8; N],
        used: usize,
        behind: &[u8],
    ) {
        #[cold]
        #[inline(never)]
        fn grow(out: &mut Vec<u8>, more: usize) {
            out.reserve(more);
        }
        let room = before.len().saturating_add(N).saturating_add(behind.len());
        if room > self.capacity - self.length {
            self.aside(|out| grow(out, room));
        }
        for (bytes, used) in [(before, before.len()), (block, used.min(N)), (behind, behind.len())]
        {
            // SAFETY: There is room for all three, and none can borrow from a vector that is borrowed mutably.
            unsafe {
                self.start.add(self.length).copy_from_nonoverlapping(bytes.as_ptr(), bytes.len());
            }
            self.length += used;
        }
    }

    /// The length of the vector, with what it held before.
    #[inline(always)]
    pub fn position(&self) -> usize {
        self.length
    }

    /// Takes back the last `count` bytes.
    #[inline(always)]
    pub fn take_back(&mut self, count: usize) {
        self.length = self.length.saturating_sub(count);
    }

    /// Replaces the byte at `position`, or appends `byte` if there is none.
    #[inline(always)]
    pub fn set(&mut self, position: usize, byte: u8) {
        if position >= self.length {
            return self.put(&[byte]);
        }
        // SAFETY: `position` is within the length.
        unsafe { self.start.add(position).write(byte) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn gives_what_a_vector_does_from_any_capacity() {
        for capacity in 0..80 {
            let mut out = Vec::with_capacity(capacity);
            out.push(b',');
            Appender::to(&mut out, |out| {
                out.put_start(&[b'a'; 32], 2);
                out.aside(|out| *out = [&out[..], b"bc"].concat());
                out.put_between(b"d", b"e", 9, b"");
                out.put(&[b'f'; 40]);
                out.take_back(39);
                out.set(0, b'[');
                out.set(out.position(), b']');
            });
            assert_eq!(out, b"[aabcdef]");
        }
    }
}
