//! XPRESS Huffman: blocks of 64 KiB, each with its own canonical code for 256 literals and 256 kinds of match.

use super::output::{Output, wide_length};
use crate::bytes::ReadAt;

const BLOCK_OUTPUT: usize = 65_536;
const SYMBOLS: u16 = 512;
const LONGEST_CODE: u32 = 15;
/// Two code lengths to a byte.
const LENGTHS_SIZE: usize = SYMBOLS as usize / 2;

/// For each 15 bits of input, the symbol that they start with (above) and its code length (in the low four bits).
type Table = [u16; 1 << LONGEST_CODE];

pub(super) fn unpack(input: &[u8], output: &mut Output<'_>) -> Option<()> {
    let mut table = [0; 1 << LONGEST_CODE];
    let mut position = 0;
    while output.room() > 0 {
        fill_table(&input.array_at(position)?, &mut table)?;
        let mut bits = Bits { input, position: position + LENGTHS_SIZE, window: 0, held: 0 };
        bits.load()?;
        bits.load()?;
        let end = output.filled + output.room().min(BLOCK_OUTPUT);
        while output.filled < end {
            let entry = table[(bits.window >> (32 - LONGEST_CODE)) as usize];
            bits.take(u32::from(entry & 15))?;
            let symbol = entry >> 4;
            if let Ok(literal) = u8::try_from(symbol) {
                output.literals(&[literal], 1)?;
                continue;
            }
            let mut length = usize::from(symbol & 15) + 3;
            if length == 18 {
                let byte = input.u8_at(bits.position)?;
                bits.position += 1;
                length = if byte < 255 {
                    length + usize::from(byte)
                } else {
                    wide_length(input, &mut bits.position, 15)?
                };
            }
            let distance_bits = u32::from(symbol >> 4 & 15);
            output
                .repeat::<32>((1 << distance_bits) + bits.take(distance_bits)? as usize, length)?;
        }
        position = bits.position;
    }
    Some(())
}

fn fill_table(lengths: &[u8; LENGTHS_SIZE], table: &mut Table) -> Option<()> {
    let mut free = &mut table[..];
    for length in 1..=LONGEST_CODE as u16 {
        let length_of =
            |symbol: u16| u16::from(lengths[usize::from(symbol / 2)] >> (symbol % 2 * 4) & 15);
        for symbol in (0..SYMBOLS).filter(|&symbol| length_of(symbol) == length) {
            free.split_off_mut(..1 << (LONGEST_CODE - u32::from(length)))?
                .fill(symbol << 4 | length);
        }
    }
    free.is_empty().then_some(())
}

/// Bits from 16-bit words, high bit first. When a word is loaded matters: match lengths share the cursor.
struct Bits<'a> {
    input: &'a [u8],
    position: usize,
    window: u32,
    held: u32,
}

impl Bits<'_> {
    /// The reader runs ahead of the last symbol, and writers may leave out the words that it never uses.
    const READ_AHEAD: usize = 4;

    fn load(&mut self) -> Option<()> {
        self.window |= u32::from(self.input.u16_at(self.position).unwrap_or(0)) << (16 - self.held);
        self.held += 16;
        self.position += 2;
        (self.position <= self.input.len() + Self::READ_AHEAD).then_some(())
    }

    fn take(&mut self, count: u32) -> Option<u32> {
        let taken = self.window.checked_shr(32 - count).unwrap_or(0);
        self.window <<= count;
        self.held -= count;
        if self.held < 16 {
            self.load()?;
        }
        Some(taken)
    }
}
