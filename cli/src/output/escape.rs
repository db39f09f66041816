//! Keeps text from a trace from being anything but text, in a terminal and in JSON.

use std::io::Write;

/// True for characters that move the cursor, start an escape sequence, or reorder what is shown around them.
fn is_unsafe(char: char) -> bool {
    char.is_control()
        || matches!(char, '\u{61C}' | '\u{200E}' | '\u{200F}' | '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

/// Appends `text`, calling `special` for each character that is not printable ASCII or is one of `also`.
#[inline]
pub(super) fn with(
    text: &str,
    also: [u8; 2],
    out: &mut Vec<u8>,
    special: impl Fn(char, &mut Vec<u8>),
) {
    let mut rest = text;
    loop {
        let plain = rest
            .bytes()
            .position(|byte| !(b' '..=b'~').contains(&byte) || also.contains(&byte))
            .unwrap_or(rest.len());
        out.extend_from_slice(&rest.as_bytes()[..plain]);
        let mut chars = rest[plain..].chars();
        let Some(char) = chars.next() else { return };
        special(char, out);
        rest = chars.as_str();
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
#[inline]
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
