//! LZNT1: independent chunks of 4 KiB, in which distances take more bits as the chunk grows.

use super::matcher::{MIN_MATCH, Matcher, Token};

const CHUNK_SIZE: usize = 4096;
const STORED: u16 = 0x3000;
const COMPRESSED: u16 = 0xb000;

/// Compresses with LZNT1. A chunk that would grow is stored.
#[must_use]
pub fn lznt1(input: &[u8]) -> Vec<u8> {
    let mut out = Vec::new();
    for chunk in input.chunks(CHUNK_SIZE) {
        let packed = compress_chunk(chunk);
        let (kind, body) =
            if packed.len() < chunk.len() { (COMPRESSED, &packed[..]) } else { (STORED, chunk) };
        out.extend((kind | (body.len() - 1) as u16).to_le_bytes());
        out.extend_from_slice(body);
    }
    out
}

fn compress_chunk(chunk: &[u8]) -> Vec<u8> {
    let mut matcher = Matcher::new(chunk);
    let mut out = Vec::new();
    while matcher.position() < chunk.len() {
        let flags_at = out.len();
        out.push(0);
        for bit in 0..u8::BITS {
            let distance_bits = usize::BITS - matcher.position().saturating_sub(1).leading_zeros();
            let length_bits = u16::BITS - distance_bits.max(4);
            match matcher.next_token(CHUNK_SIZE, (1 << length_bits) - 1 + MIN_MATCH) {
                Some(Token::Literal(byte)) => out.push(byte),
                Some(Token::Match { distance, length }) => {
                    out[flags_at] |= 1 << bit;
                    let token = ((distance - 1) << length_bits) | (length - MIN_MATCH);
                    out.extend((token as u16).to_le_bytes());
                }
                None => break,
            }
        }
    }
    out
}
