//! The one text form of each value. `std::fmt` is too slow for the common ones.

use std::fmt;
use std::io::Write;
use std::net::IpAddr;

use super::{Arena, Value};
use crate::Time;

impl<'a> Value<'a> {
    /// Appends the value as UTF-8, without quotes or escapes. Null appends nothing.
    #[inline]
    pub fn write_text(&self, out: &mut Vec<u8>) {
        match *self {
            Self::UInt(number) => {
                out.extend_from_slice(itoa::Buffer::new().format(number).as_bytes())
            }
            Self::Hex(number) => write_hex(number, out),
            Self::Text(text) => out.extend_from_slice(text.as_bytes()),
            _ => self.write_rarer_text(out),
        }
    }

    fn write_rarer_text(&self, out: &mut Vec<u8>) {
        let mut put = |text: &str| out.extend_from_slice(text.as_bytes());
        match *self {
            Self::Null => {}
            Self::UInt(_) | Self::Hex(_) | Self::Text(_) => self.write_text(out),
            Self::Bool(truth) => put(if truth { "true" } else { "false" }),
            Self::Int(number) => put(itoa::Buffer::new().format(number)),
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

/// The eight hex digits of `number`, found for all nibbles at once.
#[inline]
fn hex_digits(number: u32) -> [u8; 8] {
    const EACH_BYTE: u64 = 0x0101_0101_0101_0101;
    let mut nibbles = u64::from(number);
    nibbles = (nibbles | nibbles << 16) & 0x0000_FFFF_0000_FFFF;
    nibbles = (nibbles | nibbles << 8) & 0x00FF_00FF_00FF_00FF;
    nibbles = (nibbles | nibbles << 4) & (0x0F * EACH_BYTE);
    let letters = (nibbles + 6 * EACH_BYTE) >> 4 & EACH_BYTE;
    (nibbles + u64::from(b'0') * EACH_BYTE + letters * u64::from(b'a' - b'9' - 1)).to_be_bytes()
}

#[inline]
fn write_hex(number: u64, out: &mut Vec<u8>) {
    // Writing all 16 digits and cutting back avoids a copy of varying length.
    let zeros = (number | 1).leading_zeros() / 4;
    let aligned = number << (4 * zeros);
    let mut text = [b'0'; 18];
    text[1] = b'x';
    text[2..10].copy_from_slice(&hex_digits((aligned >> 32) as u32));
    text[10..].copy_from_slice(&hex_digits(aligned as u32));
    out.extend_from_slice(&text);
    out.truncate(out.len() - zeros as usize);
}

fn write_bytes(bytes: &[u8], out: &mut Vec<u8>) {
    let start = out.len();
    out.resize(start + 2 * bytes.len(), 0);
    let digit = |nibble: u8| nibble + if nibble < 10 { b'0' } else { b'a' - 10 };
    for (pair, byte) in out[start..].as_chunks_mut().0.iter_mut().zip(bytes) {
        *pair = [digit(byte >> 4), digit(byte & 15)];
    }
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
    }

    #[test]
    fn other_values_have_their_usual_text() {
        let record =
            Record::with_names(&["a"], &[Value::List(&[Value::Int(-1), Value::Bool(true)])]);
        let cases = [
            (Value::Duration(7027), "0.0007027"),
            (Value::Duration(-15_000_000), "-1.5"),
            (Value::Duration(100_000_000), "10.0"),
            (Value::Bytes(&[0, 0x9A, 0xFF]), "009aff"),
            (Value::Float(f64::NAN), "NaN"),
            (Value::Ip([10, 0, 0, 255].into()), "10.0.0.255"),
            (Value::Record(&record), "{a=[-1, true]}"),
        ];
        for (value, text) in cases {
            assert_eq!(value.to_string(), text);
        }
    }
}
