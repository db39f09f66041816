//! Memory for the values of one event, reused for the next, so that no event allocates.

use std::cell::Cell;
use std::fmt;

use bumpalo::Bump;

use super::{Named, Value};
use crate::CodePage;
use crate::text::ascii_start;

/// Holds whatever a [`Value`] cannot borrow from its event: converted text, lists and records.
#[derive(Default)]
pub struct Arena {
    /// Text that starts at a whole word is validated a word at a time.
    bump: Bump<8>,
    scratch: Cell<Vec<u8>>,
}

impl Arena {
    /// Frees all values, and keeps the memory.
    #[inline]
    pub fn reset(&mut self) {
        self.bump.reset();
    }

    /// The bytes that it has taken from the system.
    #[inline]
    pub fn capacity(&self) -> usize {
        self.bump.allocated_bytes()
    }

    /// Moves one item in.
    #[inline]
    pub fn keep<T: Copy>(&self, item: T) -> &T {
        self.bump.alloc(item)
    }

    /// Copies a slice in.
    #[inline]
    pub fn slice<T: Copy>(&self, items: &[T]) -> &[T] {
        self.bump.alloc_slice_copy(items)
    }

    /// Copies a slice in, to be changed in place.
    #[inline]
    pub fn copied<T: Copy>(&self, items: &[T]) -> &mut [T] {
        self.bump.alloc_slice_copy(items)
    }

    /// Room for `count` items, each the default: null for values.
    #[inline]
    pub fn filled<T: Copy + Default>(&self, count: usize) -> &mut [T] {
        self.bump.alloc_slice_fill_copy(count, T::default())
    }

    /// Copies text in.
    #[inline]
    pub fn str(&self, text: &str) -> &str {
        self.str_mut(text)
    }

    /// Copies text in, to be changed in place.
    #[inline]
    pub fn str_mut(&self, text: &str) -> &mut str {
        self.bump.alloc_str(text)
    }

    /// A number with a name.
    #[inline]
    pub fn named<'a>(&'a self, name: &'a str, number: Value<'a>) -> Value<'a> {
        Value::Named(self.keep(Named { name, number }))
    }

    /// The text that `write` appends, as UTF-8, to an empty vector.
    #[inline]
    pub fn text(&self, write: impl FnOnce(&mut Vec<u8>)) -> &str {
        self.text_with_nuls_as(0, write)
    }

    /// The same, with the ASCII character `substitute` in place of each NUL.
    #[inline]
    pub fn text_with_nuls_as(&self, substitute: u8, write: impl FnOnce(&mut Vec<u8>)) -> &str {
        let mut scratch = self.scratch.take();
        scratch.clear();
        write(&mut scratch);
        let text = self.keep_text(&mut scratch, substitute);
        self.scratch.set(scratch);
        text
    }

    fn keep_text(&self, bytes: &mut [u8], nul: u8) -> &str {
        let ascii = ascii_start(bytes);
        if ascii.len() == bytes.len() {
            return self.str(ascii);
        }
        bytes.iter_mut().for_each(|byte| *byte = if *byte == 0 { nul } else { *byte });
        match simdutf8::basic::from_utf8(bytes) {
            Ok(text) => self.str(text),
            Err(_) => self.str(&String::from_utf8_lossy(bytes)),
        }
    }

    /// Eight-bit text: UTF-8 if it is valid as that, else Windows-1252. For a payload's, see
    /// [`Trace::text`](crate::Trace::text).
    #[inline]
    pub fn ansi<'a>(&'a self, bytes: &'a [u8]) -> &'a str {
        simdutf8::basic::from_utf8(bytes)
            .unwrap_or_else(|_| self.in_code_page(bytes, CodePage::WESTERN))
    }

    #[cold]
    pub(crate) fn in_code_page(&self, bytes: &[u8], code_page: CodePage) -> &str {
        self.str(&code_page.decode(bytes))
    }

    /// Collects characters.
    pub fn chars(&self, chars: impl Iterator<Item = char>) -> &str {
        self.text(|out| {
            chars.for_each(|char| out.extend_from_slice(char.encode_utf8(&mut [0; 4]).as_bytes()))
        })
    }

    /// The SID that `bytes` starts with, as `S-1-5-18`, and its size in bytes.
    pub fn sid(&self, bytes: &[u8]) -> Option<(&str, usize)> {
        let (&[revision, count, a, b, c, d, e, f], rest) = bytes.split_first_chunk()?;
        let parts = rest.as_chunks().0.get(..count.into())?;
        let authority = u64::from_be_bytes([0, 0, a, b, c, d, e, f]);
        let authority = if authority > u32::MAX.into() {
            Value::Hex(authority)
        } else {
            Value::UInt(authority)
        };
        let parts = parts.iter().map(|&part| Value::UInt(u32::from_le_bytes(part).into()));
        let text = self.text(|out| {
            out.push(b'S');
            for number in [Value::UInt(revision.into()), authority].into_iter().chain(parts) {
                out.push(b'-');
                number.write_text(out);
            }
        });
        Some((text, 8 + 4 * usize::from(count)))
    }
}

impl fmt::Debug for Arena {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Arena").field("bytes", &self.bump.allocated_bytes()).finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn eight_bit_text_is_utf8_or_else_windows_1252() {
        let arena = Arena::default();
        assert_eq!(arena.ansi("Größe".as_bytes()), "Größe");
        assert_eq!(arena.ansi(b"Gr\xF6\xDFe \x80\x9F"), "Größe €Ÿ");
    }

    #[test]
    fn reads_a_sid_and_refuses_one_cut_short() {
        let arena = Arena::default();
        let sid = [1, 2, 0, 0, 0, 0, 0, 5, 32, 0, 0, 0, 0x20, 2, 0, 0, 0xEE];
        assert_eq!(arena.sid(&sid), Some(("S-1-5-32-544", 16)));
        assert_eq!(arena.sid(&sid[..15]), None);
    }
}
