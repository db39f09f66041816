//! The one text form of each value. `std::fmt` is too slow for the common ones.

use std::fmt;
use std::io::Write;
use std::net::IpAddr;

use wide::u8x16;

use super::{Arena, Value};
use crate::Time;

impl<'a> Value<'a> {
    /// Appends the value as UTF-8, without quotes or escapes. Null appends nothing.
    #[inline(always)]
    pub fn write_text(&self, out: &mut Vec<u8>) {
        match *self {
            Self::UInt(number) => write_decimal(number, out),
            Self::Hex(number) => write_hex(number, out),
            Self::Text(text) => out.extend_from_slice(text.as_bytes()),
            _ => self.write_rarer_text(out),
        }
    }

    #[inline(never)]
    fn write_rarer_text(&self, out: &mut Vec<u8>) {
        let mut put = |text: &str| out.extend_from_slice(text.as_bytes());
        match *self {
            Self::Null => {}
            Self::UInt(_) | Self::Hex(_) | Self::Text(_) => self.write_text(out),
            Self::Bool(truth) => put(if truth { "true" } else { "false" }),
            Self::Int(number) => {
                put(if number < 0 { "-" } else { "" });
                write_decimal(number.unsigned_abs(), out);
            }
            Self::Float(f64::INFINITY) => put("Infinity"),
            Self::Float(f64::NEG_INFINITY) => put("-Infinity"),
            Self::Float(number) => put(ryu::Buffer::new().format(number)),
            Self::Named(named) => put(named.name),
            Self::Guid(guid) => put(guid.hyphenated().encode_lower(&mut [0; 36])),
            Self::Bytes(bytes) => write_bytes(bytes, out),
            Self::Time(time) => out.extend_from_slice(&time.text()),
            Self::Duration(units) => write_seconds(units, out),
            Self::Ip(IpAddr::V4(address)) => {
                write_joined(address.octets(), b".", out, |octet, out| {
                    Self::UInt(octet.into()).write_text(out)
                });
            }
            Self::Ip(address) => drop(write!(out, "{address}")),
            Self::Socket(address) => drop(write!(out, "{address}")),
            Self::List(items) => {
                out.push(b'[');
                write_joined(items, b", ", out, Self::write_text);
                out.push(b']');
            }
            Self::Record(record) => {
                out.push(b'{');
                write_joined(record.iter(), b", ", out, |(name, value), out| {
                    out.extend_from_slice(name.as_bytes());
                    out.push(b'=');
                    value.write_text(out);
                });
                out.push(b'}');
            }
        }
    }

    /// The value as text, as [`Value::write_text`] gives it.
    #[inline]
    pub fn text(self, arena: &'a Arena) -> &'a str {
        self.as_str().unwrap_or_else(|| arena.text(|out| self.write_text(out)))
    }
}

impl fmt::Display for Value<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = Vec::new();
        self.write_text(&mut text);
        f.pad(&String::from_utf8_lossy(&text))
    }
}

fn write_joined<T>(
    items: impl IntoIterator<Item = T>,
    separator: &[u8],
    out: &mut Vec<u8>,
    write: impl Fn(T, &mut Vec<u8>),
) {
    for (index, item) in items.into_iter().enumerate() {
        if index > 0 {
            out.extend_from_slice(separator);
        }
        write(item, out);
    }
}

const EACH_BYTE: u64 = 0x0101_0101_0101_0101;
const EIGHT_DIGITS: u64 = 100_000_000;

/// The eight decimal digits of a number below 10^8, one to a byte and the first in the lowest, found all at once.
#[inline(always)]
fn decimal_digits(number: u64) -> u64 {
    // Each multiplication and shift divides every lane: by 100, then by 10.
    let fours = (number / 10_000) | ((number % 10_000) << 32);
    let hundreds = ((fours * 10_486) >> 20) & 0x7F_0000_007F;
    let twos = hundreds | ((fours - 100 * hundreds) << 16);
    let tens = ((twos * 103) >> 10) & 0x000F_000F_000F_000F;
    tens | ((twos - 10 * tens) << 8)
}

/// Writing all eight digits and cutting back avoids a copy of varying length.
#[inline(always)]
fn write_decimal(number: u64, out: &mut Vec<u8>) {
    if number < 10 {
        return out.push(b'0' + number as u8);
    }
    if number >= EIGHT_DIGITS {
        return write_long_decimal(number, out);
    }
    // Found apart from the digits, so that what is written next need not wait for them.
    let zeros = 7 - (number as u32).ilog10();
    let digits = decimal_digits(number);
    let end = out.len() + 8 - zeros as usize;
    out.extend_from_slice(&((digits + u64::from(b'0') * EACH_BYTE) >> (8 * zeros)).to_le_bytes());
    out.truncate(end);
}

fn write_long_decimal(number: u64, out: &mut Vec<u8>) {
    write_decimal(number / EIGHT_DIGITS, out);
    out.extend_from_slice(
        &(decimal_digits(number % EIGHT_DIGITS) + u64::from(b'0') * EACH_BYTE).to_le_bytes(),
    );
}

/// The sixteen hex digits of eight bytes.
#[inline(always)]
fn hex_digits(bytes: [u8; 8]) -> [u8; 16] {
    let spread = |word: u64| u8x16::from_array(u128::from(word & (0x0F * EACH_BYTE)).to_le_bytes());
    let word = u64::from_le_bytes(bytes);
    let nibbles = u8x16::interleave_low(spread(word >> 4), spread(word));
    let letters = nibbles.simd_eq(nibbles.max(u8x16::splat(10))) & u8x16::splat(b'a' - b'9' - 1);
    (nibbles + u8x16::splat(b'0') + letters).to_array()
}

#[inline(always)]
fn write_hex(number: u64, out: &mut Vec<u8>) {
    let zeros = (number | 1).leading_zeros() / 4;
    let end = out.len() + 18 - zeros as usize;
    out.extend_from_slice(b"0x");
    out.extend_from_slice(&hex_digits((number << (4 * zeros)).to_be_bytes()));
    out.truncate(end);
}

fn write_bytes(bytes: &[u8], out: &mut Vec<u8>) {
    let end = out.len() + 2 * bytes.len();
    let (blocks, tail) = bytes.as_chunks();
    blocks.iter().for_each(|&block| out.extend_from_slice(&hex_digits(block)));
    out.extend_from_slice(&hex_digits(std::array::from_fn(|index| {
        tail.get(index).copied().unwrap_or(0)
    })));
    out.truncate(end);
}

fn write_seconds(units: i64, out: &mut Vec<u8>) {
    const SECOND: u64 = Time::UNITS_PER_SECOND.unsigned_abs();
    if units < 0 {
        out.push(b'-');
    }
    Value::UInt(units.unsigned_abs() / SECOND).write_text(out);
    // The leading 1 keeps the fraction's zeros, and then makes way for the point.
    let point = out.len();
    Value::UInt(SECOND + units.unsigned_abs() % SECOND).write_text(out);
    out[point] = b'.';
    while out.len() > point + 2 && out.last() == Some(&b'0') {
        out.pop();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Record;

    #[test]
    fn numbers_agree_with_the_standard_library() {
        let powers =
            (0..20).map(|exponent| 10_u64.pow(exponent)).chain((0..64).map(|shift| 1 << shift));
        for number in
            powers.flat_map(|power| [power - 1, power, 0xFEDC_BA98_7654_3210 / power, u64::MAX])
        {
            assert_eq!(Value::Hex(number).to_string(), format!("{number:#x}"));
            assert_eq!(Value::UInt(number).to_string(), number.to_string());
        }
        for number in (0..10_000).map(|four| four * 10_001) {
            assert_eq!(Value::Int(-number).to_string(), (-number).to_string());
        }
    }

    #[test]
    fn other_values_have_their_usual_text() {
        let record =
            Record::with_names(&["a"], &[Value::List(&[Value::Int(-1), Value::Bool(true)])]);
        let cases = [
            (Value::Duration(7027), "0.0007027"),
            (Value::Duration(-15_000_000), "-1.5"),
            (Value::Duration(100_000_000), "10.0"),
            (Value::Bytes(&[0, 0x9A, 0xFF, 3, 4, 5, 6, 7, 0x8B]), "009aff03040506078b"),
            (Value::Float(f64::NAN), "NaN"),
            (Value::Ip([10, 0, 0, 255].into()), "10.0.0.255"),
            (Value::Record(&record), "{a=[-1, true]}"),
        ];
        for (value, text) in cases {
            assert_eq!(value.to_string(), text);
        }
    }
}
