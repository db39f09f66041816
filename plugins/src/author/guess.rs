//! Guesses a layout from sample payloads.
//!
//! Only strings can be recognised. All samples are read in step: where each has a string, that is a field, and the
//! bytes between strings become one field each. The result accounts for every byte of every sample.

use std::ops::Range;

use super::{hex_preview, text_preview};
use crate::model::{Encoding, Field, Format, Length};

/// Shorter runs of letters are too often numbers by chance.
const LEAST_CHARS: usize = 3;
const MOST_FIELDS: usize = 64;
const PREVIEW_BYTES: usize = 16;

/// The fields, each with how it looks in one sample.
pub(super) fn fields(samples: &[Vec<u8>]) -> Vec<(Field, String)> {
    let mut fields = Fields::default();
    let mut rests: Vec<&[u8]> = samples.iter().map(Vec::as_slice).collect();
    while fields.0.len() < MOST_FIELDS && !rests.is_empty() {
        let shortest = rests.iter().map(|rest| rest.len()).min().unwrap_or(0);
        let text = (0..shortest).find_map(|gap| {
            [2, 1].into_iter().find_map(|unit| Some((gap, unit, texts(&rests, gap, unit)?)))
        });
        let gap = text.as_ref().map_or(shortest, |&(gap, ..)| gap);
        fields.add_gap(&rests[0][..gap]);
        rests.iter_mut().for_each(|rest| *rest = &rest[gap..]);
        let Some((_, unit, texts)) = text else { break };
        let shown = rests.iter().zip(&texts).find(|(_, text)| !text.characters.is_empty());
        let arena = etlq_core::Arena::default();
        let bytes = shown.map_or(&[][..], |(rest, text)| &rest[text.characters.clone()]);
        match unit {
            2 => fields.add("Text", Encoding::WideText(None), text_preview(arena.utf16(bytes))),
            _ => fields.add("Text", Encoding::AnsiText(None), text_preview(arena.ansi(bytes))),
        }
        rests.iter_mut().zip(texts).for_each(|(rest, text)| *rest = &rest[text.size..]);
    }
    if let Some(rest) = rests.iter().find(|rest| !rest.is_empty()) {
        fields.add("Rest", Encoding::Bytes(Length::Rest), hex_preview(rest, PREVIEW_BYTES));
    }
    fields.0
}

#[derive(Default)]
struct Fields(Vec<(Field, String)>);

impl Fields {
    fn add(&mut self, stem: &str, encoding: Encoding, example: String) {
        let name = format!("{stem}{}", self.0.len() + 1);
        self.0.push((Field::new(name, encoding, Format::Plain), example));
    }

    fn add_gap(&mut self, bytes: &[u8]) {
        let (stem, encoding) = match bytes.len() {
            0 => return,
            1 => ("Number", Encoding::U8),
            2 => ("Number", Encoding::U16),
            4 => ("Number", Encoding::U32),
            8 => ("Number", Encoding::U64),
            size => ("Bytes", Encoding::Bytes(Length::Fixed(size as u32))),
        };
        self.add(stem, encoding, hex_preview(bytes, PREVIEW_BYTES));
    }
}

struct Text {
    /// Their bytes.
    characters: Range<usize>,
    /// With the NUL.
    size: usize,
}

/// The text of `unit` bytes a character that each sample has behind `gap` bytes, if enough of them are long.
fn texts(rests: &[&[u8]], gap: usize, unit: usize) -> Option<Vec<Text>> {
    let texts = rests.iter().map(|rest| text(&rest[gap..], unit)).collect::<Option<Vec<_>>>()?;
    let long = texts.iter().filter(|text| text.characters.len() >= LEAST_CHARS * unit).count();
    (2 * long >= texts.len()).then_some(texts)
}

/// It may be empty, and may end with the payload.
fn text(bytes: &[u8], unit: usize) -> Option<Text> {
    /// Beyond this, a search from every byte of a large payload would take too long.
    const MOST_CHECKED: usize = 256;
    /// Latin, Greek and Cyrillic letters.
    const LETTERS: Range<u16> = 0xA0..0x530;
    let code = |bytes: &[u8]| bytes.iter().rev().fold(0, |code, &byte| code << 8 | u16::from(byte));
    let units = || bytes.chunks_exact(unit).map(code);
    // The last byte of a number is often a sign by chance, as `@` is for most floating-point numbers.
    let first = u8::try_from(units().next()?).ok()?;
    let starts_well = first.is_ascii_alphanumeric() || b"\0\\/{[<(\"'%$_".contains(&first);
    let is_letter = |code: u16| {
        matches!(code, 0x09 | 0x0A | 0x0D | 0x20..0x7F) || unit == 2 && LETTERS.contains(&code)
    };
    if !starts_well || !units().take(MOST_CHECKED).take_while(|&code| code != 0).all(is_letter) {
        return None;
    }
    let length = units().take_while(|&code| code != 0).count() * unit;
    let has_nul = bytes.len() >= length + unit;
    Some(Text { characters: 0..length, size: if has_nul { length + unit } else { length } })
}

#[cfg(test)]
mod tests {
    use etlq_testdata::Payload;

    use super::*;
    use crate::yaml::type_label;

    fn guessed(samples: impl IntoIterator<Item = Payload>) -> Vec<String> {
        let samples: Vec<_> = samples.into_iter().map(Payload::into_bytes).collect();
        fields(&samples).iter().map(|(field, _)| type_label(field)).collect()
    }

    #[test]
    fn strings_are_found_between_numbers() {
        let sample = |(id, name, price): (u64, &str, f64)| {
            Payload::new().u64(id).wstr(name).f64(price).astr("visa").zeros(id as usize)
        };
        let samples = [(1, "Ada", 1.5), (2, "Größe", 100.0), (3, "", 20.25)];
        assert_eq!(guessed(samples.map(sample)), ["u64", "wstr", "u64", "astr", "u8", "bytes"]);
    }

    #[test]
    fn zeros_and_small_numbers_are_no_strings() {
        assert_eq!(guessed([65, 66].map(|number| Payload::new().u32(number).zeros(8))), ["bytes"]);
        assert_eq!(guessed([Payload::new()]), [""; 0]);
    }
}
