//! Nearly all text in traces is ASCII. Finding that out, 16 characters at a time, makes a check for UTF-8 needless.
#![expect(unsafe_code, reason = "bytes become text without a check only by `from_utf8_unchecked`")]

use wide::{i8x16, i16x8, u8x16};

/// Characters that are looked at together.
pub(crate) const BLOCK: usize = 16;

/// Fewer bytes than a block, with zeros behind them. Overlapping loads spare a loop.
#[inline(always)]
pub(super) fn padded(bytes: &[u8]) -> [u8; BLOCK] {
    let (low, high) = if let (Some(&first), Some(&last)) = (bytes.first_chunk(), bytes.last_chunk())
    {
        (
            u64::from_le_bytes(first),
            u64::from_le_bytes(last) >> 8 >> (8 * (BLOCK - 1 - bytes.len())),
        )
    } else if let (Some(&first), Some(&last)) = (bytes.first_chunk(), bytes.last_chunk()) {
        (
            u64::from(u32::from_le_bytes(first))
                | u64::from(u32::from_le_bytes(last)) << (8 * (bytes.len() - 4)),
            0,
        )
    } else {
        (bytes.iter().rev().fold(0, |word, &byte| word << 8 | u64::from(byte)), 0)
    };
    (u128::from(high) << 64 | u128::from(low)).to_le_bytes()
}

#[inline(always)]
pub(super) fn signed(block: &[u8; BLOCK]) -> i8x16 {
    i8x16::from_array(block.map(u8::cast_signed))
}

/// The start of `bytes`, up to the first that is NUL or not ASCII.
#[inline(always)]
pub fn ascii_start(bytes: &[u8]) -> &str {
    // As signed numbers, the bytes beyond ASCII are below one too.
    let ends = |block: &[u8; BLOCK]| signed(block).simd_lt(i8x16::splat(1)).to_bitmask();
    let mut rest = bytes;
    let found = loop {
        let Some((block, behind)) = rest.split_first_chunk() else { break ends(&padded(rest)) };
        match ends(block) {
            0 => rest = behind,
            found => break found,
        }
    };
    let length = bytes.len() - rest.len() + found.trailing_zeros() as usize;
    // SAFETY: Each byte before the first that `ends` marks is ASCII.
    unsafe { str::from_utf8_unchecked(&bytes[..length]) }
}

/// UTF-16 units as text in `room`, which has a byte for each. `None` unless all are ASCII.
#[inline(always)]
pub(crate) fn narrowed<'a>(units: &[[u8; 2]], room: &'a mut [u8]) -> Option<&'a str> {
    const LANES: usize = BLOCK / 2;
    let room = &mut room[..units.len()];
    let mut bits = i16x8::ZERO;
    let mut narrow = |block: &[[u8; 2]; LANES]| {
        let block = i16x8::from_array(block.map(i16::from_le_bytes));
        bits |= block;
        let bytes = u8x16::narrow_i16x8(block, i16x8::ZERO).to_array();
        std::array::from_fn(|lane| bytes[lane])
    };
    let is_ascii = if let (Some(to), Some(from)) = (room.last_chunk_mut(), units.last_chunk()) {
        *to = narrow(from);
        for (to, from) in room.as_chunks_mut::<LANES>().0.iter_mut().zip(units.as_chunks().0) {
            *to = narrow(from);
        }
        (bits & i16x8::splat(!0x7F)).simd_eq(i16x8::ZERO).all()
    } else {
        room.iter_mut().zip(units).all(|(to, &[low, high])| {
            *to = low;
            low.is_ascii() && high == 0
        })
    };
    // SAFETY: Every byte of `room` has been set from a unit, and all those are ASCII.
    is_ascii.then(|| unsafe { str::from_utf8_unchecked(room) })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_start_ends_at_the_first_odd_byte_at_every_length_and_place() {
        for (length, odd) in (0..50).flat_map(|length| [0, 0x80, 0xFF].map(|odd| (length, odd))) {
            for place in 0..=length {
                let byte = |at| if at == place { odd } else { [1, 0x7F][at % 2] };
                let bytes = Vec::from_iter((0..length).map(byte));
                assert_eq!(ascii_start(&bytes).as_bytes(), &bytes[..place]);
            }
        }
    }
}
