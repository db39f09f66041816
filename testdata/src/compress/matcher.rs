//! Greedy LZ77 match finding, with one candidate for each hash of three bytes.

pub(super) const MIN_MATCH: usize = 3;
const HASH_BITS: u32 = 13;

#[derive(Clone, Copy)]
pub(super) enum Token {
    Literal(u8),
    Match { distance: usize, length: usize },
}

pub(super) struct Matcher<'a> {
    input: &'a [u8],
    position: usize,
    last_seen: Vec<u32>,
}

impl<'a> Matcher<'a> {
    pub(super) fn new(input: &'a [u8]) -> Self {
        Self { input, position: 0, last_seen: vec![u32::MAX; 1 << HASH_BITS] }
    }

    /// The number of bytes that the tokens so far stand for.
    pub(super) fn position(&self) -> usize {
        self.position
    }

    pub(super) fn next_token(&mut self, max_distance: usize, max_length: usize) -> Option<Token> {
        let here = self.position;
        let rest = &self.input[here..];
        let &literal = rest.first()?;
        if let &[a, b, c, ..] = rest {
            let hash =
                u32::from_le_bytes([a, b, c, 0]).wrapping_mul(0x9e37_79b1) >> (32 - HASH_BITS);
            let earlier =
                std::mem::replace(&mut self.last_seen[hash as usize], here as u32) as usize;
            if earlier < here && here - earlier <= max_distance {
                let pairs = rest.iter().zip(&self.input[earlier..]).take(max_length);
                let length = pairs.take_while(|(new, old)| new == old).count();
                if length >= MIN_MATCH {
                    self.position += length;
                    return Some(Token::Match { distance: here - earlier, length });
                }
            }
        }
        self.position += 1;
        Some(Token::Literal(literal))
    }
}
