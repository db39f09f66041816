//! Values as byte strings that sort as the values do, and that are equal if the values are the same.
//!
//! No key is the start of another, so the keys of several values can be joined and still sort by the first.

use std::net::IpAddr;

use etlq_core::Value;

use super::text::fold_char;

/// The first byte of a key, which orders values of different types.
#[derive(Clone, Copy)]
enum Class {
    Bool = 1,
    Number,
    Duration,
    Time,
    Text,
    Address,
    Guid,
    Bytes,
    Several,
}

/// Nulls come last in either direction.
const NULL: u8 = 0xFF;

/// What tells values apart in `by` and `distinct`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Identity {
    /// A named number is its name.
    AsNamed,
    AsNumber,
}

impl Identity {
    /// Appends bytes that are the same for values which `==` finds equal. They have no useful order.
    pub(crate) fn write(self, value: Value<'_>, out: &mut Vec<u8>) {
        match value {
            Value::Named(named) if self == Self::AsNamed => folded(named.name, out),
            Value::Text(text) => folded(text, out),
            Value::Bool(truth) => ascending(Value::UInt(truth.into()), out),
            Value::List(items) => {
                out.push(Class::Several as u8);
                items.iter().for_each(|&item| self.write(item, out));
                out.push(0);
            }
            Value::Record(record) => {
                out.push(Class::Several as u8);
                for (name, member) in record.iter() {
                    folded(name, out);
                    self.write(member, out);
                }
                out.push(0);
            }
            other => ascending(other, out),
        }
    }
}

fn folded(text: &str, out: &mut Vec<u8>) {
    out.push(Class::Text as u8);
    for char in text.chars() {
        escaped(fold_char(char).encode_utf8(&mut [0; 4]).as_bytes(), out);
    }
    out.extend_from_slice(&END);
}

pub(crate) fn write(value: Value<'_>, descending: bool, out: &mut Vec<u8>) {
    let start = out.len();
    ascending(value, out);
    if descending && !value.is_null() {
        out[start..].iter_mut().for_each(|byte| *byte = !*byte);
    }
}

fn ascending(value: Value<'_>, out: &mut Vec<u8>) {
    let signed = |number: i64| (number as u64 ^ 1 << 63).to_be_bytes();
    let mut put = |class: Class, bytes: &[u8]| {
        out.push(class as u8);
        out.extend_from_slice(bytes);
    };
    match value.unnamed() {
        Value::Bool(truth) => put(Class::Bool, &[truth.into()]),
        Value::Float(number) => put(Class::Number, [float_bits(number), signed(0)].as_flattened()),
        Value::Int(_) | Value::UInt(_) | Value::Hex(_) => {
            // The nearest float orders it among floats, and what that leaves out, among large integers.
            let exact = value.integer().unwrap_or(0);
            let nearest = exact as f64;
            put(
                Class::Number,
                [float_bits(nearest), signed((exact - nearest as i128) as i64)].as_flattened(),
            );
        }
        Value::Duration(units) => put(Class::Duration, &signed(units)),
        Value::Time(time) => put(Class::Time, &signed(time.filetime())),
        Value::Guid(guid) => put(Class::Guid, guid.as_bytes()),
        Value::Ip(address) => put(Class::Address, &address_bytes(address, 0)),
        Value::Socket(socket) => put(Class::Address, &address_bytes(socket.ip(), socket.port())),
        Value::Text(text) => {
            folded(text, out);
            terminated(text.as_bytes(), out);
        }
        Value::Bytes(bytes) => {
            put(Class::Bytes, &[]);
            terminated(bytes, out);
        }
        Value::List(items) => several(items, out),
        Value::Record(record) => several(record.values(), out),
        _ => out.push(NULL),
    }
}

/// Sorts before any byte of content, as a zero in the content is followed by one.
const END: [u8; 2] = [0, 0];

fn escaped(bytes: &[u8], out: &mut Vec<u8>) {
    for &byte in bytes {
        out.push(byte);
        if byte == 0 {
            out.push(1);
        }
    }
}

fn terminated(bytes: &[u8], out: &mut Vec<u8>) {
    escaped(bytes, out);
    out.extend_from_slice(&END);
}

fn several(items: &[Value<'_>], out: &mut Vec<u8>) {
    out.push(Class::Several as u8);
    items.iter().for_each(|&item| ascending(item, out));
    out.push(0);
}

fn float_bits(number: f64) -> [u8; 8] {
    // Adding zero makes -0 into 0.
    let bits = if number.is_nan() { f64::NAN.abs() } else { number + 0.0 }.to_bits();
    (if bits >> 63 == 0 { bits | 1 << 63 } else { !bits }).to_be_bytes()
}

fn address_bytes(address: IpAddr, port: u16) -> [u8; 18] {
    let wide = match address {
        IpAddr::V4(narrow) => narrow.to_ipv6_mapped(),
        IpAddr::V6(wide) => wide,
    };
    let mut bytes = [0; 18];
    bytes[..16].copy_from_slice(&wide.octets());
    bytes[16..].copy_from_slice(&port.to_be_bytes());
    bytes
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_sort_as_values_do_with_null_last() {
        let values = [
            Value::Float(f64::NEG_INFINITY),
            Value::Int(i64::MIN),
            Value::Int(-1),
            Value::Float(0.5),
            Value::Hex(1),
            Value::UInt(u64::MAX - 1),
            Value::UInt(u64::MAX),
            Value::Text(""),
            Value::Text("A"),
            Value::Text("a"),
            Value::Text("a\0"),
            Value::Text("B"),
            Value::Ip([9, 0, 0, 1].into()),
            Value::Ip([10, 0, 0, 1].into()),
            Value::List(&[Value::UInt(1)]),
            Value::List(&[Value::UInt(1), Value::UInt(0)]),
        ];
        let key = |value, descending| {
            let mut key = Vec::new();
            write(value, descending, &mut key);
            key
        };
        for pair in values.windows(2) {
            assert!(key(pair[0], false) < key(pair[1], false), "{pair:?}");
            assert!(key(pair[0], true) > key(pair[1], true), "{pair:?}");
            assert!(
                [false, true]
                    .iter()
                    .all(|&descending| key(pair[1], descending) < key(Value::Null, descending))
            );
        }
        assert_eq!(key(Value::Hex(7), false), key(Value::Float(7.0), false));
    }
}
