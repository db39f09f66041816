//! The one text form of each value.

use std::fmt;
use std::io::Write;
use std::net::IpAddr;

use super::{Arena, Value};
use crate::Time;
use crate::text::Appender;

impl<'a> Value<'a> {
    /// Appends the value as UTF-8, without quotes or escapes. Null appends nothing.
    #[inline(always)]
    pub fn write_text(&self, out: &mut Vec<u8>) {
        Appender::to(
            out,
            #[inline(always)]
            |out| self.append_text(out),
        );
    }

    /// The same, amid other text.
    #[inline(always)]
    pub fn append_text(&self, out: &mut Appender<'_>) {
        match *self {
            Self::UInt(number) => out.decimal(number),
            Self::Hex(number) => out.hex(b"0x", number, b""),
            Self::Text(text) => out.put(text.as_bytes()),
            _ => out.aside(|out| self.write_rarer_text(out)),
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
                Self::UInt(number.unsigned_abs()).write_text(out);
            }
            Self::Float(f64::INFINITY) => put("Infinity"),
            Self::Float(f64::NEG_INFINITY) => put("-Infinity"),
            Self::Float(number) => put(ryu::Buffer::new().format(number)),
            Self::Named(named) => put(named.name),
            Self::Guid(guid) => put(guid.hyphenated().encode_lower(&mut [0; 36])),
            Self::Bytes(bytes) => Appender::to(out, |out| out.hex_bytes(bytes)),
            Self::Time(time) => out.extend_from_slice(&time.text()),
            Self::Duration(units) => write_seconds(units, out),
            Self::Ip(IpAddr::V4(address)) => {
                write_joined(address.octets(), b".", out, |octet, out| {
                    Self::UInt(octet.into()).write_text(out)
                });
            }
            Self::Ip(address) => drop(write!(out, "{address}")),
            Self::Socket(address) => drop(write!(out, "{address}")),
            Self::List(items) => write_list(items, out),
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

#[inline(never)]
fn write_list(items: &[Value<'_>], out: &mut Vec<u8>) {
    Appender::to(
        out,
        #[inline(always)]
        |out| {
            out.put(b"[");
            for item in items {
                item.append_text(out);
                out.put(b", ");
            }
            out.take_back(if items.is_empty() { 0 } else { ", ".len() });
            out.put(b"]");
        },
    );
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

fn write_seconds(units: i64, out: &mut Vec<u8>) {
    const SECOND: u64 = Time::UNITS_PER_SECOND.unsigned_abs();
    if units < 0 {
        out.push(b'-');
    }
    Value::UInt(units.unsigned_abs() / SECOND).write_text(out);
    let point = out.len();
    Appender::to(out, |out| out.fraction_of_second((units.unsigned_abs() % SECOND) as u32));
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
