//! Keeps text from a trace from being anything but text, in a terminal and in JSON.

use std::io::Write;

use wide::i8x16;

/// True for characters that move the cursor, start an escape sequence, or reorder what is shown around them.
fn is_unsafe(char: char) -> bool {
    char.is_control()
        || matches!(char, '\u{61C}' | '\u{200E}' | '\u{200F}' | '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

/// Bytes that are looked at together.
const BLOCK: usize = 16;

/// The first bytes of `bytes`, with zeros behind them if there are too few. Overlapping loads spare a loop.
#[inline(always)]
fn block(bytes: &[u8]) -> [u8; BLOCK] {
    let shifted = |last: u128, size: usize| last << (8 * (bytes.len() - size));
    let word = if let Some(whole) = bytes.first_chunk() {
        return *whole;
    } else if let (Some(&first), Some(&last)) = (bytes.first_chunk(), bytes.last_chunk()) {
        u128::from(u64::from_le_bytes(first)) | shifted(u64::from_le_bytes(last).into(), 8)
    } else if let (Some(&first), Some(&last)) = (bytes.first_chunk(), bytes.last_chunk()) {
        u128::from(u32::from_le_bytes(first)) | shifted(u32::from_le_bytes(last).into(), 4)
    } else {
        bytes.iter().rev().fold(0, |word, &byte| word << 8 | u32::from(byte)).into()
    };
    word.to_le_bytes()
}

/// Appends `text`, calling `special` for each character that is not printable ASCII or is one of `also`.
#[inline(always)]
pub(super) fn with(
    text: &str,
    also: [u8; 2],
    out: &mut Vec<u8>,
    special: impl Fn(char, &mut Vec<u8>),
) {
    let mut position = 0;
    while let Some(rest) = text.as_bytes().get(position..).filter(|rest| !rest.is_empty()) {
        // A whole block is written, and cut back to what was plain in it.
        let block = block(rest);
        out.extend_from_slice(&block);
        let bytes = i8x16::from_array(block.map(u8::cast_signed));
        let is = |byte: u8| bytes.simd_eq(i8x16::splat(byte.cast_signed()));
        // As signed numbers, the bytes beyond ASCII are below the space too.
        let found =
            (bytes.simd_lt(i8x16::splat(0x20)) | is(0x7F) | is(also[0]) | is(also[1])).to_bitmask();
        if found == 0 {
            position += BLOCK;
            continue;
        }
        let plain = found.trailing_zeros() as usize;
        out.truncate(out.len() - BLOCK + plain);
        let Some(char) = text.get(position + plain..).and_then(|rest| rest.chars().next()) else {
            return;
        };
        special(char, out);
        position += plain + char.len_utf8();
    }
}

pub(super) fn push(char: char, out: &mut Vec<u8>) {
    out.extend_from_slice(char.encode_utf8(&mut [0; 4]).as_bytes());
}

/// `\n`, `\r` or `\t`, which all formats spell alike.
#[inline]
pub(super) fn common(char: char) -> Option<&'static [u8; 2]> {
    match char {
        '\n' => Some(b"\\n"),
        '\r' => Some(b"\\r"),
        '\t' => Some(b"\\t"),
        _ => None,
    }
}

pub(super) fn char_for_terminal(char: char, out: &mut Vec<u8>) {
    match common(char) {
        Some(escape) => out.extend_from_slice(escape),
        None if is_unsafe(char) => drop(write!(out, "{}", char.escape_unicode())),
        None => push(char, out),
    }
}

/// Appends `text` as one line. Backslashes stay as they are, so that paths can be read.
#[inline]
pub(crate) fn for_terminal(text: &str, out: &mut Vec<u8>) {
    with(text, [0; 2], out, char_for_terminal);
}

/// [`for_terminal`] as a string.
pub(crate) fn shown(text: &str) -> String {
    let mut out = Vec::new();
    for_terminal(text, &mut out);
    String::from_utf8_lossy(&out).into_owned()
}

/// Appends a JSON string. JSON is often read in a terminal, so it escapes more than it has to.
pub(super) fn for_json(text: &str, out: &mut Vec<u8>) {
    out.push(b'"');
    with(text, [b'"', b'\\'], out, |char, out| match common(char) {
        _ if matches!(char, '"' | '\\') => out.extend_from_slice(&[b'\\', char as u8]),
        Some(escape) => out.extend_from_slice(escape),
        None if is_unsafe(char) => drop(write!(out, "\\u{:04x}", u32::from(char))),
        None => push(char, out),
    });
    out.push(b'"');
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_terminal_gets_no_control_character() {
        assert_eq!(
            shown("C:\\new\n\u{1B}[2J\u{9B}\u{202E}exe.é"),
            r"C:\new\n\u{1b}[2J\u{9b}\u{202e}exe.é"
        );
    }

    #[test]
    fn json_reads_back_at_every_length_and_place() {
        for odd in ['"', '\\', '\0', '\n', '\u{1F}', '\u{7F}', '\u{85}', 'é', '\u{2028}', '😀'] {
            for (before, after) in
                (0..70).flat_map(|before| [0, 1, 15, 16, 40].map(|after| (before, after)))
            {
                let text = format!("{}{odd}{}", "x".repeat(before), "y".repeat(after));
                let mut json = Vec::new();
                for_json(&text, &mut json);
                assert_eq!(serde_json::from_slice::<String>(&json).unwrap(), text);
                assert!(!String::from_utf8(json).unwrap().contains(is_unsafe));
            }
        }
    }
}
