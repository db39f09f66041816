//! The three algorithms of MS-XCA. Each stops when the output is full, and never writes beyond it.
//!
//! They are written here because the published crates reject valid buffers, take no limit, or panic on short input.

mod huffman;
mod lznt1;
mod xpress;

use crate::bytes::ReadAt;

/// How the buffers of a trace are compressed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Compression {
    /// LZNT1.
    Lznt1,
    /// XPRESS, also called plain LZ77. All known compressed traces use it.
    Xpress,
    /// XPRESS with Huffman coding.
    XpressHuffman,
}

/// The input ended early, or is not a valid stream.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the compressed data is broken after {unpacked} bytes of output")]
#[non_exhaustive]
pub struct UnpackError {
    /// How many bytes of the output were written.
    pub unpacked: usize,
}

impl Compression {
    pub(crate) const ALL: [Self; 3] = [Self::Xpress, Self::Lznt1, Self::XpressHuffman];

    /// The algorithm with this COMPRESSION_FORMAT number. A live logger leaves other numbers there, and uses XPRESS.
    pub(crate) fn from_format(format: u16) -> Self {
        match format {
            2 => Self::Lznt1,
            4 => Self::XpressHuffman,
            _ => Self::Xpress,
        }
    }

    /// Fills `output` from the start of `input`.
    pub fn unpack(self, input: &[u8], output: &mut [u8]) -> Result<(), UnpackError> {
        let mut output = Output { bytes: output, filled: 0 };
        let done = match self {
            Self::Lznt1 => lznt1::unpack(input, &mut output),
            Self::Xpress => xpress::unpack(input, &mut output),
            Self::XpressHuffman => huffman::unpack(input, &mut output),
        };
        done.ok_or(UnpackError { unpacked: output.filled })
    }
}

/// Copies of this many bytes compile to vector moves. What they write beyond the item is overwritten by the next.
const BLOCK: usize = 32;

struct Output<'a> {
    bytes: &'a mut [u8],
    filled: usize,
}

impl Output<'_> {
    #[inline(always)]
    fn room(&self) -> usize {
        self.bytes.len() - self.filled
    }

    /// Appends the first `count` bytes of `input`.
    #[inline(always)]
    fn literals(&mut self, input: &[u8], count: usize) -> Option<()> {
        let free = self.bytes.get_mut(self.filled..)?;
        match (free.first_chunk_mut::<BLOCK>(), input.first_chunk()) {
            (Some(to), Some(from)) if count <= BLOCK => *to = *from,
            _ => free.get_mut(..count)?.copy_from_slice(input.get(..count)?),
        }
        self.filled += count;
        Some(())
    }

    /// Appends `length` bytes, each a copy of the one `distance` before it.
    #[inline(always)]
    fn repeat(&mut self, distance: usize, length: usize) -> Option<()> {
        let (from, to) = (self.filled.checked_sub(distance)?, self.filled);
        if length <= distance.min(BLOCK) && self.room() >= BLOCK {
            self.bytes.copy_within(from..from + BLOCK, to);
        } else if length > self.room() {
            return None;
        } else {
            repeat_long(self.bytes, from, to, to + length);
        }
        self.filled += length;
        Some(())
    }
}

/// What has been copied repeats the pattern, so each round can copy twice as much as the last.
#[inline]
fn repeat_long(bytes: &mut [u8], from: usize, mut to: usize, end: usize) {
    while to < end {
        let count = (to - from).min(end - to);
        bytes.copy_within(from..from + count, to);
        to += count;
    }
}

/// The last resort of both XPRESS forms for a match length: a u16, or if that is zero a u32, of at least `least`.
fn wide_length(input: &[u8], position: &mut usize, least: u32) -> Option<usize> {
    let mut length = u32::from(input.u16_at(*position)?);
    *position += 2;
    if length == 0 {
        length = input.u32_at(*position)?;
        *position += 4;
    }
    (length >= least).then(|| (length as usize).saturating_add(3))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn unpacks_known_streams_and_refuses_each_cut_of_them() {
        let xpress = [0xFF, 0xFF, 0xFF, 0x1F, b'a', b'b', b'c', 0x17, 0x00, 0x0F, 0xFF, 0x26, 0x01];
        let lznt1 = [0x05, 0xB0, 0x08, b'a', b'b', b'c', 0x06, 0x20];
        for (algorithm, input, times) in
            [(Compression::Xpress, &xpress[..], 100), (Compression::Lznt1, &lznt1, 4)]
        {
            let mut output = vec![0; 3 * times];
            assert_eq!(algorithm.unpack(input, &mut output), Ok(()));
            assert_eq!(output, b"abc".repeat(times));
            assert!(
                (0..input.len()).all(|cut| algorithm.unpack(&input[..cut], &mut output).is_err())
            );
            assert_eq!(algorithm.unpack(input, &mut output[1..]), Err(UnpackError { unpacked: 3 }));
        }
    }
}
