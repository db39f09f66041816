//! Finds which of many byte strings a text contains.
//!
//! An automaton does that in one pass, but waits for memory at every byte. Few texts contain any needle, so a sieve
//! comes first: it looks at one short piece of the text every few bytes, and each needle is long enough to cover one.

use aho_corasick::{AhoCorasick, AhoCorasickKind, BuildError};

/// Needles are sieved in classes that start at these lengths, so that one short needle does not slow the rest.
const CLASSES: [usize; 3] = [0, 4, 10];
const LONGEST_STEP: usize = 16;
/// Bits in a sieve for each piece, and in all. The most fit a processor's second cache.
const BITS_PER_PIECE: usize = 512;
const MOST_BITS: usize = 1 << 23;

#[derive(Debug)]
pub(crate) struct Needles(Vec<Class>);

#[derive(Debug)]
struct Class {
    sieve: Sieve,
    automaton: AhoCorasick,
    /// For each of the automaton's patterns, its number among all needles.
    numbers: Vec<usize>,
}

impl Needles {
    pub(crate) fn new(needles: &[Vec<u8>]) -> Result<Self, BuildError> {
        let class = |class| {
            let is_in = |&number: &usize| {
                CLASSES.partition_point(|&least| least <= needles[number].len()) == class
            };
            let numbers: Vec<_> = (0..needles.len()).filter(is_in).collect();
            let own: Vec<_> = numbers.iter().map(|&number| needles[number].as_slice()).collect();
            let sieve = Sieve::new(&own)?;
            let automaton =
                AhoCorasick::builder().kind(Some(AhoCorasickKind::ContiguousNFA)).build(own);
            Some(automaton.map(|automaton| Class { sieve, automaton, numbers }))
        };
        (1..=CLASSES.len()).filter_map(class).collect::<Result<_, _>>().map(Self)
    }

    /// Calls `visit` with the number of a needle each time that it occurs, until that gives true.
    #[inline]
    pub(crate) fn any_in(&self, text: &[u8], mut visit: impl FnMut(usize) -> bool) -> bool {
        self.0.iter().filter(|class| class.sieve.lets_through(text)).any(|class| {
            class
                .automaton
                .find_overlapping_iter(text)
                .any(|found| visit(class.numbers[found.pattern()]))
        })
    }
}

#[derive(Debug)]
struct Sieve {
    /// Two bits of one word for each piece that a needle can show.
    words: Box<[u64]>,
    shortest: usize,
    /// The length of a piece, and the distance between two.
    piece: usize,
    step: usize,
}

impl Sieve {
    /// `None` without needles.
    fn new(needles: &[&[u8]]) -> Option<Self> {
        let shortest = needles.iter().map(|needle| needle.len()).min()?;
        let piece = shortest.min(size_of::<u64>());
        let step = (shortest - piece + 1).min(LONGEST_STEP);
        let bits = (needles.len() * step * BITS_PER_PIECE).next_power_of_two().min(MOST_BITS);
        let mut sieve = Self { words: vec![0; bits / 64].into(), shortest, piece, step };
        for (needle, at) in needles.iter().flat_map(|needle| (0..step).map(move |at| (needle, at)))
        {
            let (word, bits) = sieve.place_of(&needle[at..]);
            sieve.words[word] |= bits;
        }
        Some(sieve)
    }

    /// Of the piece that `bytes` start with.
    #[inline]
    fn place_of(&self, bytes: &[u8]) -> (usize, u64) {
        const ODD_AND_MIXED: u64 = 0x9E37_79B9_7F4A_7C15;
        let padded = || bytes.iter().rev().fold(0, |word, &byte| word << 8 | u64::from(byte));
        let word = bytes.first_chunk().map_or_else(padded, |&word| u64::from_le_bytes(word));
        let piece = word & !u64::MAX.unbounded_shl(8 * self.piece as u32);
        let hash = (piece ^ piece >> 29).wrapping_mul(ODD_AND_MIXED);
        ((hash >> 32) as usize & (self.words.len() - 1), 1 << (hash >> 58) | 1 << (hash >> 52 & 63))
    }

    /// False only if `text` contains no needle.
    #[inline]
    fn lets_through(&self, text: &[u8]) -> bool {
        text.len() >= self.shortest
            && (self.step - 1..text.len() - self.piece + 1).step_by(self.step).any(|at| {
                let (word, bits) = self.place_of(&text[at..]);
                self.words[word] & bits == bits
            })
    }
}
