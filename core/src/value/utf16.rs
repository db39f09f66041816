//! UTF-16 to UTF-8, quick for the ASCII that nearly all trace text is.

use super::Arena;

/// The index of the first zero unit.
#[inline]
pub(super) fn find_nul(units: &[[u8; 2]]) -> Option<usize> {
    units.iter().position(|&unit| unit == [0, 0])
}

#[inline]
pub(super) fn convert<'a>(units: &[[u8; 2]], arena: &'a Arena) -> &'a str {
    let narrow = arena.filled::<u8>(units.len());
    let mut bits = 0;
    for (byte, &unit) in narrow.iter_mut().zip(units) {
        bits |= u16::from_le_bytes(unit);
        *byte = unit[0];
    }
    if bits < 0x80
        && let Ok(ascii) = str::from_utf8(narrow)
    {
        return ascii;
    }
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
