//! Keeps text from a trace from being anything but text in a terminal, and lets other formats escape it as fast.

use std::borrow::Cow;
use std::io::Write;

use wide::i8x16;

use super::Appender;
use super::ascii::{BLOCK, padded, signed};

/// True for characters that move the cursor, start an escape sequence, or reorder what is shown around them.
#[inline]
pub fn is_unsafe(char: char) -> bool {
    char.is_control()
        || matches!(char, '\u{61C}' | '\u{200E}' | '\u{200F}' | '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

/// Like [`for_terminal`], but keeps lines and tabs.
pub fn lines_for_terminal(text: &str, out: &mut Vec<u8>) {
    with(&text.replace("\r\n", "\n"), [], out, |char, out| match char {
        '\n' | '\t' => push(char, out),
        _ => char_for_terminal(char, out),
    });
}

/// A bit for each byte that is not printable ASCII or is one of `also`.
#[inline(always)]
fn specials<const N: usize>(block: &[u8; BLOCK], also: [u8; N]) -> u32 {
    let bytes = signed(block);
    let is = |byte: u8| bytes.simd_eq(i8x16::splat(byte.cast_signed()));
    // As signed numbers, the bytes beyond ASCII are below the space too.
    let unprintable = bytes.simd_lt(i8x16::splat(0x20)) | is(0x7F);
    also.into_iter().fold(unprintable, |found, byte| found | is(byte)).to_bitmask()
}

/// Appends `rest` up to the first byte that is not printable ASCII or is one of `also`, and returns what is left.
#[inline(always)]
pub fn plain_start<'a, const N: usize>(
    mut rest: &'a [u8],
    also: [u8; N],
    out: &mut Appender<'_>,
) -> &'a [u8] {
    while let Some((block, behind)) = rest.split_first_chunk() {
        let found = specials(block, also);
        if found != 0 {
            let plain = found.trailing_zeros() as usize % BLOCK;
            out.put_start(block, plain);
            return &rest[plain..];
        }
        out.put(block);
        rest = behind;
    }
    // The padding is not plain.
    let block = padded(rest);
    let plain = specials(&block, also).trailing_zeros() as usize % BLOCK;
    out.put_start(&block, plain);
    &rest[plain..]
}

/// Appends `text`, calling `special` for each character that is not printable ASCII or is one of `also`.
#[inline(always)]
pub fn with<const N: usize>(
    text: &str,
    also: [u8; N],
    out: &mut Vec<u8>,
    special: impl Fn(char, &mut Vec<u8>),
) {
    Appender::to(
        out,
        #[inline(always)]
        |out| append_with(text, also, out, |char, out| out.aside(|out| special(char, out))),
    );
}

/// The same, amid other text.
#[inline(always)]
pub fn append_with<const N: usize>(
    text: &str,
    also: [u8; N],
    out: &mut Appender<'_>,
    special: impl Fn(char, &mut Appender<'_>),
) {
    let mut rest = text.as_bytes();
    loop {
        rest = plain_start(rest, also, out);
        loop {
            rest = match rest {
                [] => return,
                [byte @ ..0x80, others @ ..] => {
                    special(char::from(*byte), out);
                    others
                }
                _ => {
                    let Some(char) = text[text.len() - rest.len()..].chars().next() else { return };
                    special(char, out);
                    &rest[char.len_utf8()..]
                }
            };
            // Line breaks come in pairs, and other scripts in runs.
            if rest.first().is_some_and(|byte| (b' '..=b'~').contains(byte)) {
                break;
            }
        }
    }
}

/// Appends `char` as it is.
#[inline]
pub fn push(char: char, out: &mut Vec<u8>) {
    out.extend_from_slice(char.encode_utf8(&mut [0; 4]).as_bytes());
}

/// `\n`, `\r` or `\t`, which all formats spell alike.
#[inline]
pub fn common(char: char) -> Option<&'static [u8; 2]> {
    match char {
        '\n' => Some(b"\\n"),
        '\r' => Some(b"\\r"),
        '\t' => Some(b"\\t"),
        _ => None,
    }
}

/// Appends `char`, escaped if it is [unsafe](is_unsafe).
#[inline]
pub fn char_for_terminal(char: char, out: &mut Vec<u8>) {
    match common(char) {
        Some(escape) => out.extend_from_slice(escape),
        None if is_unsafe(char) => drop(write!(out, "{}", char.escape_unicode())),
        None => push(char, out),
    }
}

/// Appends `text` as one line. Backslashes stay as they are, so that paths can be read.
#[inline]
pub fn for_terminal(text: &str, out: &mut Vec<u8>) {
    with(text, [], out, char_for_terminal);
}

/// [`for_terminal`] as a string.
pub fn printable(text: &str) -> Cow<'_, str> {
    if !text.contains(is_unsafe) {
        return text.into();
    }
    let mut out = Vec::new();
    for_terminal(text, &mut out);
    String::from_utf8_lossy(&out).into_owned().into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_terminal_gets_no_control_character() {
        assert_eq!(
            printable("C:\\new\n\u{1B}[2J\u{9B}\u{202E}exe.é"),
            r"C:\new\n\u{1b}[2J\u{9b}\u{202e}exe.é"
        );
    }

    #[test]
    fn a_character_is_found_at_every_length_and_place() {
        for odd in ['\0', '\n', '\u{1F}', '\u{7F}', '\u{85}', 'é', '\u{2028}', '😀'] {
            for (before, after) in (0..40).flat_map(|before| [0, 1, 15, 16].map(|it| (before, it)))
            {
                let (before, after, mut out) = ("x".repeat(before), "y".repeat(after), Vec::new());
                for_terminal(&format!("{before}{odd}{after}"), &mut out);
                let odd =
                    if is_unsafe(odd) { odd.escape_default().to_string() } else { odd.into() };
                assert_eq!(out, format!("{before}{odd}{after}").as_bytes());
            }
        }
    }
}
