//! XPRESS: words of 32 flags, each flag for one literal byte or one match. The hot loop on compressed traces.
//!
//! Its time goes to branches that cannot be predicted. Two thirds of the matches are short, so a branch for those
//! pays, and the lengths of the others are worked out without one.

use std::hint::select_unpredictable;

use super::output::{Output, wide_length};
use crate::bytes::ReadAt;

/// The lengths that say: add the next four bits; add the next byte too; read the length anew.
const WITH_NIBBLE: usize = 10;
const WITH_BYTE: usize = WITH_NIBBLE + 15;
const WIDE: usize = WITH_BYTE + 255;

#[inline(always)]
pub(super) fn unpack(mut input: &[u8], output: &mut Output<'_>) -> Option<()> {
    // Flags are shifted out at the top. A one behind the last marks their end.
    let mut flags = 1_u64 << 63;
    // Two matches share one byte for their four bits. This holds the second's below a one, or is zero.
    let mut spare_nibble = 0;
    loop {
        let literals = flags.leading_zeros() as usize % 64;
        if literals >= output.room() {
            return output.literals(input, output.room());
        }
        output.literals(input, literals)?;
        input = input.get(literals..)?;
        flags = flags << literals << 1;
        if flags == 0 {
            flags = u64::from(input.u32_at(0)?) << 32 | 1 << 31;
            input = input.get(4..)?;
            continue;
        }

        let token = usize::from(input.u16_at(0)?);
        input = input.get(2..)?;
        let (distance, mut length) = ((token >> 3) + 1, (token & 7) + 3);
        if length < WITH_NIBBLE {
            output.repeat::<16>(distance, length)?;
            continue;
        }
        let byte_at = |offset| usize::from(input.u8_at(offset).unwrap_or(0));
        let is_first = spare_nibble == 0;
        length += select_unpredictable(is_first, byte_at(0), spare_nibble) & 15;
        spare_nibble = select_unpredictable(is_first, 16 | byte_at(0) >> 4, 0);
        let has_byte = length == WITH_BYTE;
        length += select_unpredictable(has_byte, byte_at(is_first.into()), 0);
        input = input.get(usize::from(is_first) + usize::from(has_byte)..)?;
        if length == WIDE {
            let mut used = 0;
            length = wide_length(input, &mut used, 22)?;
            input = input.get(used..)?;
        }
        output.repeat::<64>(distance, length)?;
    }
}
