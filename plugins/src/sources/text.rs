//! Text as Windows' tools save it, and the numbers and GUIDs in it.

use std::borrow::Cow;

use etlq_core::Arena;
use uuid::Uuid;

/// UTF-16 of either byte order, with or without a mark; else UTF-8; else Windows-1252.
pub(crate) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        let units = bytes.as_chunks().0.iter().map(|&pair| unit(pair));
        char::decode_utf16(units).map(|char| char.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
    };
    match bytes {
        [0xFF, 0xFE, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [1..=0x7F, 0, 1..=0x7F, 0, ..] => utf16(bytes, u16::from_le_bytes),
        [0, 1..=0x7F, 0, 1..=0x7F, ..] => utf16(bytes, u16::from_be_bytes),
        _ => {
            let bytes = bytes.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(bytes);
            str::from_utf8(bytes)
                .map_or_else(|_| Arena::default().ansi(bytes).to_owned().into(), Cow::Borrowed)
        }
    }
}

/// A decimal number, or a hex one after `0x`. `None` if it does not fit.
pub(crate) fn number<T: TryFrom<u64>>(text: &str) -> Option<T> {
    let text = text.trim();
    let number = match text.strip_prefix("0x").or_else(|| text.strip_prefix("0X")) {
        Some(digits) => u64::from_str_radix(digits, 16),
        None => text.parse(),
    };
    number.ok()?.try_into().ok()
}

/// The key of a map. A negative one stands for its 32 bits.
pub(super) fn map_key(text: &str) -> Option<u64> {
    number(text).or_else(|| Some(text.trim().parse::<i32>().ok()?.cast_unsigned().into()))
}

/// With or without braces.
pub(super) fn guid(text: &str) -> Option<Uuid> {
    Uuid::try_parse(text.trim()).ok()
}

/// The trimmed text, unless that is empty.
pub(super) fn filled(text: &str) -> Option<&str> {
    Some(text.trim()).filter(|text| !text.is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_encoding_gives_the_same_text() {
        let wide = |text: &str, bytes: fn(u16) -> [u8; 2]| {
            text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>()
        };
        for bytes in [
            "<aö>".into(),
            "\u{FEFF}<aö>".into(),
            b"<a\xF6>".into(),
            wide("<aö>", u16::to_le_bytes),
            wide("<aö>", u16::to_be_bytes),
            wide("\u{FEFF}<aö>", u16::to_le_bytes),
            wide("\u{FEFF}<aö>", u16::to_be_bytes),
        ] {
            assert_eq!(decode(&bytes), "<aö>", "{bytes:x?}");
        }
    }
}
