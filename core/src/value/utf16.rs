//! UTF-16 to UTF-8, quick for the ASCII that nearly all trace text is.

use wide::i16x8;

use super::Arena;
use crate::text::ascii;

impl Arena {
    /// Little-endian UTF-16 as text. A lone surrogate becomes U+FFFD; an odd last byte is left out.
    #[inline]
    pub fn utf16(&self, bytes: &[u8]) -> &str {
        convert(bytes.as_chunks().0, self)
    }

    /// The number of bytes before the first UTF-16 NUL, if there is one.
    #[inline]
    pub fn utf16_len(bytes: &[u8]) -> Option<usize> {
        find_nul(bytes.as_chunks().0).map(|units| units * 2)
    }
}

/// Units in a vector.
const LANES: usize = 8;

#[inline(always)]
fn vector(units: &[[u8; 2]; LANES]) -> i16x8 {
    i16x8::from_array(units.map(i16::from_le_bytes))
}

/// The index of the first zero unit.
#[inline]
fn find_nul(units: &[[u8; 2]]) -> Option<usize> {
    let first_in = |block| {
        Some(vector(block).simd_eq(i16x8::ZERO).to_bitmask())
            .filter(|&zeros| zeros != 0)
            .map(|zeros| zeros.trailing_zeros() as usize)
    };
    let Some(last) = units.last_chunk() else {
        return units.iter().position(|&unit| unit == [0, 0]);
    };
    for (index, block) in units.as_chunks().0.iter().enumerate() {
        if let Some(lane) = first_in(block) {
            return Some(index * LANES + lane);
        }
    }
    // The last block overlaps those before it, which hold no zero.
    first_in(last).map(|lane| units.len() - LANES + lane)
}

#[inline]
fn convert<'a>(units: &[[u8; 2]], arena: &'a Arena) -> &'a str {
    // Whole blocks are cleared without a call.
    let room = arena.filled::<[u8; 4 * LANES]>(units.len().div_ceil(4 * LANES));
    ascii::narrowed(units, room.as_flattened_mut()).unwrap_or_else(|| convert_any(units, arena))
}

#[cold]
fn convert_any<'a>(units: &[[u8; 2]], arena: &'a Arena) -> &'a str {
    let chars = char::decode_utf16(units.iter().copied().map(u16::from_le_bytes));
    arena.chars(chars.map(|char| char.unwrap_or(char::REPLACEMENT_CHARACTER)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn agrees_with_the_standard_library_at_every_length_and_place() {
        let arena = Arena::default();
        for length in 0..70 {
            for odd in [0, 0xE9, 0x100, 0x141, 0x8000, 0xD800] {
                for place in 0..=length {
                    let units: Vec<u16> =
                        (0..length).map(|at| if at == place { odd } else { 0x30 + at }).collect();
                    let bytes: Vec<_> = units.iter().map(|unit| unit.to_le_bytes()).collect();
                    assert_eq!(convert(&bytes, &arena), String::from_utf16_lossy(&units));
                    assert_eq!(find_nul(&bytes), units.iter().position(|&unit| unit == 0));
                }
            }
        }
    }
}
