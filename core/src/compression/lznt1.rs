//! LZNT1: independent chunks of 4,096 bytes, in which a match's split into distance and length moves as they fill.

use super::output::Output;
use crate::bytes::ReadAt;

const CHUNK: usize = 4096;
const IS_COMPRESSED: u16 = 0x8000;

pub(super) fn unpack(mut input: &[u8], output: &mut Output<'_>) -> Option<()> {
    while output.room() > 0 {
        let head = input.split_off(..2)?.u16_at(0).filter(|&head| head != 0)?;
        // A chunk that gave less than its 4,096 bytes stands for zeros up to there.
        let padding = (output.filled.next_multiple_of(CHUNK) - output.filled).min(output.room());
        output.literals(&[0; CHUNK], padding)?;

        let size = usize::from(head & 0xFFF) + 1;
        let body = input.split_off(..size.min(input.len()))?;
        if head & IS_COMPRESSED == 0 {
            output.literals(body, body.len().min(output.room()))?;
        } else {
            unpack_chunk(body, output)?;
        }
    }
    Some(())
}

fn unpack_chunk(mut body: &[u8], output: &mut Output<'_>) -> Option<()> {
    let start = output.filled;
    while let Some(flags) = body.split_off_first() {
        for bit in 0..8 {
            if body.is_empty() || output.room() == 0 {
                return Some(());
            }
            if flags >> bit & 1 == 0 {
                output.literals(body.split_off(..1)?, 1)?;
                continue;
            }
            let token = usize::from(body.split_off(..2)?.u16_at(0)?);
            let made = Some(output.filled - start).filter(|made| (1..=CHUNK).contains(made))?;
            let length_bits = 16 - (usize::BITS - (made - 1).leading_zeros()).max(4);
            let distance = Some((token >> length_bits) + 1).filter(|&distance| distance <= made)?;
            output.repeat::<32>(distance, (token & ((1 << length_bits) - 1)) + 3)?;
        }
    }
    Some(())
}
