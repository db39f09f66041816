//! Finds a buffer at any offset. Buffers have no magic number, so a candidate must hold together in many ways.

use super::buffer::at;
use super::{Buffer, Dialect, records};
use crate::bytes::ReadAt;
use crate::{Compression, Source};

/// Candidates are sifted this many at a time.
const LANES: usize = 64;
/// The last byte that the sieve looks at: the marker of the first record.
const MARKER: usize = Buffer::HEADER_SIZE + 3;
/// Pages are released after each stretch.
const STRETCH: usize = 8 << 20;
/// The ETW_BUFFER_TYPE values end here.
const TYPES: u16 = 8;

/// The first convincing buffer that starts in `from..to`, and its algorithm if it is compressed.
pub(super) fn find(
    source: &Source,
    from: usize,
    to: usize,
    dialect: Dialect,
) -> Option<(Buffer, Dialect)> {
    let bytes = source.bytes();
    let to = to.min(bytes.len());
    (from..to).step_by(STRETCH).find_map(|start| {
        let end = to.min(start + STRETCH);
        let found = (start..end).step_by(LANES).find_map(|block| {
            let sifted = bytes[block..].first_chunk().map_or([1; LANES], sift);
            if sifted == [0; LANES] {
                return None;
            }
            let candidates = (block..end).zip(sifted).filter(|&(_, passed)| passed != 0);
            candidates.into_iter().find_map(|(offset, _)| convincing(bytes, offset, dialect))
        });
        if found.is_none() {
            source.release(start..end);
        }
        found
    })
}

/// Tests single bytes without a branch, so that it compiles to vector instructions.
fn sift(window: &[u8; LANES + MARKER]) -> [u8; LANES] {
    let mut passed = [0; LANES];
    for (lane, passed) in passed.iter_mut().enumerate() {
        let byte = |offset: usize| window[lane + offset];
        let small =
            (byte(at::SIZE + 3) <= 1) & (byte(at::OFFSET + 3) <= 1) & (byte(at::TYPE + 1) == 0);
        let plain = (byte(at::SIZE) == 0) & (byte(MARKER) >= 0x90);
        let compressed =
            (byte(at::FLAGS) & 0xC0 == 0x40) & (byte(at::SAVED_OFFSET) == byte(at::OFFSET));
        *passed = u8::from(small & (plain | compressed));
    }
    passed
}

/// The buffer at `offset`, if its header is in order and its records hold together.
pub(super) fn convincing(
    bytes: &[u8],
    offset: usize,
    dialect: Dialect,
) -> Option<(Buffer, Dialect)> {
    let rest = bytes.get(offset..)?;
    let buffer = Buffer::parse(rest, offset, dialect)?;
    let (stored, filled) = (buffer.stored as usize, buffer.filled as usize);
    if !Buffer::is_possible_size(buffer.stored)
        || filled <= Buffer::HEADER_SIZE
        || buffer.buffer_type() >= TYPES
    {
        return None;
    }
    let body = rest.get(Buffer::HEADER_SIZE..stored.min(rest.len()))?;
    let length = filled - Buffer::HEADER_SIZE;
    if !buffer.is_compressed() {
        // Sizes are whole kilobytes, except that the first buffer of a compressed file may be half of one.
        let sound = stored % 512 == 0 && records::hold_together(body, length, dialect);
        return sound.then_some((buffer, dialect));
    }
    if rest.u32_at(at::SAVED_OFFSET) != Some(buffer.filled)
        || usize::from(rest.u16_at(at::STATE + 2)?) != 0
    {
        return None;
    }
    let others = Compression::ALL.into_iter().filter(|&other| other != dialect.compression);
    [dialect.compression].into_iter().chain(others).find_map(|compression| {
        let dialect = Dialect { compression, ..dialect };
        let mut start = Vec::new();
        records::hold_together(
            records::unpack_start(body, length, compression, &mut start),
            length,
            dialect,
        )
        .then_some((buffer, dialect))
    })
}
