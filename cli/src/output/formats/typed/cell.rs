//! A value as a table holds it, and its bytes on the way from a worker. All text is rendered before that.

use etlq_core::{Time, Value};

use crate::output::TimeWriter;
use crate::output::formats::json::FieldKeys;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::output::formats) enum Cell<'a> {
    Null,
    Bool(bool),
    Int(i64),
    /// An integer above `i64::MAX`.
    Huge(u64),
    Hex(u64),
    Float(f64),
    Time(Time),
    Duration(i64),
    Text(&'a [u8]),
    Json(&'a [u8]),
    Bytes(&'a [u8]),
}

mod tag {
    pub(super) const NULL: u8 = 0;
    // Eight bytes follow.
    pub(super) const BOOL: u8 = 1;
    pub(super) const INT: u8 = 2;
    pub(super) const UINT: u8 = 3;
    pub(super) const HEX: u8 = 4;
    pub(super) const FLOAT: u8 = 5;
    pub(super) const TIME: u8 = 6;
    pub(super) const DURATION: u8 = 7;
    // A length of eight bytes follows, then that many.
    pub(super) const TEXT: u8 = 8;
    pub(super) const JSON: u8 = 9;
    pub(super) const BYTES: u8 = 10;
}

/// Appends `value` in the form that [`Cell::unpack`] reads.
#[inline]
pub(super) fn pack(value: Value<'_>, keys: &FieldKeys, times: &mut TimeWriter, out: &mut Vec<u8>) {
    fn word(tag: u8, word: u64, out: &mut Vec<u8>) {
        let mut bytes = [tag; 1 + size_of::<u64>()];
        bytes[1..].copy_from_slice(&word.to_le_bytes());
        out.extend_from_slice(&bytes);
    }
    fn counted(tag: u8, out: &mut Vec<u8>, write: impl FnOnce(&mut Vec<u8>)) {
        word(tag, 0, out);
        let start = out.len();
        write(out);
        let length = (out.len() - start) as u64;
        out[start - size_of::<u64>()..start].copy_from_slice(&length.to_le_bytes());
    }
    match value {
        Value::Null => out.push(tag::NULL),
        Value::Bool(truth) => word(tag::BOOL, truth.into(), out),
        Value::Int(number) => word(tag::INT, number.cast_unsigned(), out),
        Value::UInt(number) => word(tag::UINT, number, out),
        Value::Hex(number) => word(tag::HEX, number, out),
        Value::Float(number) => word(tag::FLOAT, number.to_bits(), out),
        Value::Time(time) => word(tag::TIME, time.filetime().cast_unsigned(), out),
        Value::Duration(units) => word(tag::DURATION, units.cast_unsigned(), out),
        Value::Bytes(bytes) => counted(tag::BYTES, out, |out| out.extend_from_slice(bytes)),
        Value::List(_) | Value::Record(_) => {
            counted(tag::JSON, out, |out| keys.write(value, times, out));
        }
        _ => counted(tag::TEXT, out, |out| value.write_text(out)),
    }
}

impl<'a> Cell<'a> {
    /// Takes a cell off the front of `bytes`. Null if there is none.
    #[inline]
    pub(in crate::output::formats) fn unpack(bytes: &mut &'a [u8]) -> Self {
        Self::unpack_value(bytes).unwrap_or(Self::Null)
    }

    #[inline]
    fn unpack_value(bytes: &mut &'a [u8]) -> Option<Self> {
        let tag = *bytes.split_off_first().filter(|&&tag| tag != tag::NULL)?;
        let word = u64::from_le_bytes(bytes.split_off(..size_of::<u64>())?.try_into().ok()?);
        Some(match tag {
            tag::BOOL => Self::Bool(word != 0),
            tag::INT => Self::Int(word.cast_signed()),
            tag::UINT => i64::try_from(word).map_or(Self::Huge(word), Self::Int),
            tag::HEX => Self::Hex(word),
            tag::FLOAT => Self::Float(f64::from_bits(word)),
            tag::TIME => Self::Time(Time::from_filetime(word.cast_signed())?),
            tag::DURATION => Self::Duration(word.cast_signed()),
            tag::TEXT => Self::Text(bytes.split_off(..word as usize)?),
            tag::JSON => Self::Json(bytes.split_off(..word as usize)?),
            _ => Self::Bytes(bytes.split_off(..word as usize)?),
        })
    }

    /// The cell as the other formats print it.
    #[inline]
    pub(in crate::output::formats) fn text(self, scratch: &'a mut Vec<u8>) -> &'a [u8] {
        let value = match self {
            Self::Text(text) | Self::Json(text) => return text,
            Self::Null => Value::Null,
            Self::Bool(truth) => Value::Bool(truth),
            Self::Int(number) => Value::Int(number),
            Self::Huge(number) => Value::UInt(number),
            Self::Hex(number) => Value::Hex(number),
            Self::Float(number) => Value::Float(number),
            Self::Time(time) => Value::Time(time),
            Self::Duration(units) => Value::Duration(units),
            Self::Bytes(bytes) => Value::Bytes(bytes),
        };
        scratch.clear();
        value.write_text(scratch);
        scratch
    }

    /// The number of a float, or the seconds of a duration, if a double holds them to 100 ns.
    pub(in crate::output::formats) fn double(self) -> Option<f64> {
        /// About 14 years.
        const MOST_UNITS: u64 = 1 << 52;
        match self {
            Self::Float(number) => Some(number),
            Self::Duration(units) if units.unsigned_abs() <= MOST_UNITS => {
                Some(units as f64 / Time::UNITS_PER_SECOND as f64)
            }
            _ => None,
        }
    }
}
