//! A cursor for the types that ETW payloads are usually made of.

use crate::Value;

/// Reads packed little-endian values in turn. Each method gives `None`, and stays put, if too few bytes are left.
#[derive(Clone, Copy, Debug)]
pub struct Reader<'a> {
    rest: &'a [u8],
    pointer_size: usize,
}

macro_rules! numbers {
    ($($type:ident)*) => {$(
        #[doc = concat!("The next `", stringify!($type), "`.")]
        #[inline]
        pub fn $type(&mut self) -> Option<$type> {
            self.array().map($type::from_le_bytes)
        }
    )*};
}

impl<'a> Reader<'a> {
    /// A cursor at the start of `bytes`, in which a pointer takes `pointer_size` bytes.
    #[inline]
    pub fn new(bytes: &'a [u8], pointer_size: usize) -> Self {
        Self { rest: bytes, pointer_size }
    }

    /// The bytes that have not been read.
    #[inline]
    pub fn rest(&self) -> &'a [u8] {
        self.rest
    }

    /// The next `count` bytes.
    #[inline]
    pub fn bytes(&mut self, count: usize) -> Option<&'a [u8]> {
        self.rest.split_off(..count)
    }

    /// The next `N` bytes.
    #[inline]
    pub fn array<const N: usize>(&mut self) -> Option<[u8; N]> {
        self.bytes(N)?.try_into().ok()
    }

    numbers!(u8 u16 u32 u64 i8 i16 i32 i64 f32 f64);

    /// The next pointer.
    #[inline]
    pub fn pointer(&mut self) -> Option<u64> {
        if self.pointer_size == size_of::<u32>() { self.u32().map(u64::from) } else { self.u64() }
    }

    /// The 8-bit text up to the next NUL, or the end.
    #[inline]
    pub fn astr(&mut self) -> Option<Value<'a>> {
        self.text::<1>().map(Value::Ansi)
    }

    /// The UTF-16 text up to the next NUL, or the end.
    #[inline]
    pub fn wstr(&mut self) -> Option<Value<'a>> {
        self.text::<2>().map(Value::Utf16)
    }

    #[inline]
    fn text<const UNIT: usize>(&mut self) -> Option<&'a [u8]> {
        let units = Some(self.rest.as_chunks::<UNIT>().0).filter(|units| !units.is_empty())?;
        let length = units.iter().position(|unit| *unit == [0; UNIT]).unwrap_or(units.len());
        let text = self.bytes(length * UNIT);
        self.bytes(UNIT);
        text
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_ends_at_a_whole_nul_or_with_the_bytes() {
        let mut reader = Reader::new(b"a\0\0\x01\0\0\0xy", 8);
        assert_eq!(reader.wstr(), Some(Value::Utf16(b"a\0\0\x01")));
        assert_eq!(reader.astr(), Some(Value::Ansi(b"")));
        assert_eq!(reader.astr(), Some(Value::Ansi(b"xy")));
        assert_eq!(reader.astr(), None);
    }

    #[test]
    fn a_short_read_takes_nothing() {
        let mut reader = Reader::new(&[1, 0, 0, 0, 2], 4);
        assert_eq!(reader.u64(), None);
        assert_eq!(reader.pointer(), Some(1));
        assert_eq!(reader.rest(), [2]);
    }
}
