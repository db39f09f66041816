//! Text files as editors and shells save them.

use etlq_core::Arena;

const UTF8_MARK: &[u8] = "\u{FEFF}".as_bytes();

/// The text of a file in UTF-8 or UTF-16 of either byte order, with or without a byte order mark. What is none of
/// those is read as Windows-1252. Without a mark, UTF-16 is known by an ASCII first character.
pub(crate) fn decode(bytes: Vec<u8>) -> String {
    let utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        let units = bytes.as_chunks().0.iter().map(|&pair| unit(pair));
        char::decode_utf16(units).map(|char| char.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
    };
    let ansi = |bytes: &[u8]| Arena::default().ansi(bytes).to_owned();
    match bytes.as_slice() {
        [0xFF, 0xFE, text @ ..] | text @ [1..0x80, 0, ..] => utf16(text, u16::from_le_bytes),
        [0xFE, 0xFF, text @ ..] | text @ [0, 1..0x80, ..] => utf16(text, u16::from_be_bytes),
        marked if marked.starts_with(UTF8_MARK) => ansi(&marked[UTF8_MARK.len()..]),
        _ => String::from_utf8(bytes).unwrap_or_else(|error| ansi(error.as_bytes())),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_encoding_gives_the_same_text() {
        const TEXT: &str = "a: Größe €";
        for mark in ["", "\u{FEFF}"] {
            let marked = format!("{mark}{TEXT}");
            for unit in [u16::to_le_bytes, u16::to_be_bytes] {
                assert_eq!(decode(marked.encode_utf16().flat_map(unit).collect()), TEXT);
            }
            assert_eq!(decode(marked.into_bytes()), TEXT);
        }
        assert_eq!(decode(b"a: Gr\xF6\xDFe \x80".to_vec()), TEXT);
    }
}
