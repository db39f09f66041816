//! Text as a JSON string.

use std::io::Write;

use etlq_core::text::Appender;
use etlq_core::text::escape::{append_with, is_unsafe, push};

/// How the quotation marks of JSON are written.
pub(crate) trait Quotes {
    const MARK: &'static [u8];
    /// The mark and `0x`.
    const BEFORE_HEX: &'static [u8];
}

/// As they are.
pub(crate) struct Single;
/// As inside a cell of CSV.
pub(crate) struct Doubled;

impl Quotes for Single {
    const MARK: &'static [u8] = b"\"";
    const BEFORE_HEX: &'static [u8] = b"\"0x";
}

impl Quotes for Doubled {
    const MARK: &'static [u8] = b"\"\"";
    const BEFORE_HEX: &'static [u8] = b"\"\"0x";
}

const ESCAPED: [u8; 2] = [b'"', b'\\'];

/// For each ASCII character that has a short escape, what follows the backslash.
static JSON_ESCAPES: [u8; 128] = {
    let mut escapes = [0; 128];
    (escapes[b'\n' as usize], escapes[b'\r' as usize], escapes[b'\t' as usize]) =
        (b'n', b'r', b't');
    (escapes[b'"' as usize], escapes[b'\\' as usize]) = (b'"', b'\\');
    escapes
};

#[inline(never)]
fn write_rare_char(char: char, out: &mut Vec<u8>) {
    if is_unsafe(char) { drop(write!(out, "\\u{:04x}", u32::from(char))) } else { push(char, out) }
}

/// Appends a JSON string. JSON is often read in a terminal, so it escapes more than it has to.
#[inline(always)]
pub(crate) fn write_string(text: &str, out: &mut Vec<u8>) {
    write_quoted::<Single>(text, out);
}

#[inline(never)]
pub(super) fn write_quoted<Q: Quotes>(text: &str, out: &mut Vec<u8>) {
    Appender::to(
        out,
        #[inline(always)]
        |out| {
            out.put(Q::MARK);
            append_with(
                text,
                ESCAPED,
                out,
                #[inline(always)]
                |char, out| match JSON_ESCAPES.get(char as usize) {
                    Some(b'"') if Q::MARK.len() > 1 => out.put(b"\\\"\""),
                    Some(&letter) if letter != 0 => out.put(&[b'\\', letter]),
                    _ => out.aside(|out| write_rare_char(char, out)),
                },
            );
            out.put(Q::MARK);
        },
    );
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn json_reads_back_at_every_length_and_place() {
        for odd in ['"', '\\', '\0', '\n', '\u{1F}', '\u{7F}', '\u{85}', 'é', '\u{2028}', '😀'] {
            for (before, after) in
                (0..70).flat_map(|before| [0, 1, 15, 16, 40].map(|after| (before, after)))
            {
                let text = format!("{}{odd}{}", "x".repeat(before), "y".repeat(after));
                let mut json = Vec::new();
                write_string(&text, &mut json);
                assert_eq!(serde_json::from_slice::<String>(&json).unwrap(), text);
                assert!(!String::from_utf8(json).unwrap().contains(is_unsafe));
            }
        }
    }
}
