//! The position in a decorated name, what its digits refer back to, and the limits. Every failure is `None`.

use std::mem;

/// A digit refers to one of so many earlier names or types.
const MOST_REMEMBERED: usize = 10;
const MAX_DEPTH: usize = 64;
/// How many bytes all references together may stand for.
const MAX_REPEATED_BYTES: usize = 64 << 10;

pub(super) struct Parser<'a> {
    pub(super) rest: &'a str,
    remembered: Remembered<'a>,
    depth: usize,
    repeated_bytes: usize,
}

#[derive(Default)]
struct Remembered<'a> {
    /// Each as it was written, and as it is shown.
    names: Vec<(&'a str, String)>,
    parameters: Vec<String>,
}

impl<'a> Parser<'a> {
    pub(super) fn new(symbol: &'a str) -> Self {
        Self { rest: symbol, remembered: Remembered::default(), depth: 0, repeated_bytes: 0 }
    }

    /// Passes `prefix` if it comes next.
    pub(super) fn eat(&mut self, prefix: &str) -> bool {
        self.rest.strip_prefix(prefix).map(|rest| self.rest = rest).is_some()
    }

    pub(super) fn expect(&mut self, prefix: &str) -> Option<()> {
        self.eat(prefix).then_some(())
    }

    /// Passes the first code of `table` that comes next, and gives what it stands for.
    pub(super) fn one_of<T: Copy>(&mut self, table: &[(&str, T)]) -> Option<T> {
        table.iter().find(|(code, _)| self.eat(code)).map(|&(_, meaning)| meaning)
    }

    pub(super) fn letter(&mut self) -> Option<u8> {
        let (letter, rest) = self.rest.split_at_checked(1)?;
        self.rest = rest;
        letter.bytes().next()
    }

    pub(super) fn digit(&mut self) -> Option<usize> {
        let digit = self.rest.chars().next()?.to_digit(10)?;
        self.rest = &self.rest[1..];
        Some(digit as usize)
    }

    /// Text, and the `@` that ends it.
    pub(super) fn word(&mut self) -> Option<&'a str> {
        let (word, rest) = self.rest.split_once('@')?;
        self.rest = rest;
        Some(word)
    }

    /// A digit stands for 1 to 10. Other numbers are in hex, with the digits `A` to `P`.
    pub(super) fn number(&mut self) -> Option<i128> {
        let sign = if self.eat("?") { -1 } else { 1 };
        let add = |sum: u64, letter: u8| match letter {
            b'A'..=b'P' => Some(sum.checked_mul(16)? + u64::from(letter - b'A')),
            _ => None,
        };
        let size = match self.digit() {
            Some(digit) => digit as u64 + 1,
            None => self.word()?.bytes().try_fold(0, add)?,
        };
        Some(sign * i128::from(size))
    }

    /// What has been passed since [`rest`](Self::rest) was `earlier`.
    pub(super) fn since(&self, earlier: &'a str) -> &'a str {
        &earlier[..earlier.len() - self.rest.len()]
    }

    /// Every circle of calls has to lead through this.
    pub(super) fn deeper<T>(&mut self, parse: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        self.depth += 1;
        let parsed = if self.depth <= MAX_DEPTH { parse(self) } else { None };
        self.depth -= 1;
        parsed
    }

    /// A template counts its references anew.
    pub(super) fn in_template<T>(
        &mut self,
        parse: impl FnOnce(&mut Self) -> Option<T>,
    ) -> Option<T> {
        let outer = mem::take(&mut self.remembered);
        let parsed = self.deeper(parse);
        self.remembered = outer;
        parsed
    }

    pub(super) fn remember_name(&mut self, written: &'a str, shown: &str) {
        let names = &mut self.remembered.names;
        if names.len() < MOST_REMEMBERED && names.iter().all(|&(known, _)| known != written) {
            names.push((written, shown.to_owned()));
        }
    }

    pub(super) fn remember_parameter(&mut self, shown: &str) {
        if self.remembered.parameters.len() < MOST_REMEMBERED {
            self.remembered.parameters.push(shown.to_owned());
        }
    }

    pub(super) fn earlier_name(&mut self, index: usize) -> Option<String> {
        self.repeat(self.remembered.names.get(index)?.1.clone())
    }

    pub(super) fn earlier_parameter(&mut self, index: usize) -> Option<String> {
        self.repeat(self.remembered.parameters.get(index)?.clone())
    }

    /// Accounts for text that is shown once more.
    pub(super) fn repeat(&mut self, text: String) -> Option<String> {
        self.repeated_bytes += text.len();
        (self.repeated_bytes <= MAX_REPEATED_BYTES).then_some(text)
    }
}
