//! Comparisons. Text takes the type of what it is compared with, and nothing compares with null.

use std::cmp::Ordering;
use std::net::{IpAddr, Ipv4Addr};

use etlq_core::{Arena, Time, Value};
use uuid::Uuid;

use super::{float, text};
use crate::literal;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Comparison {
    Equal,
    Unequal,
    /// Equal, with the case of text.
    Identical,
    NotIdentical,
    Less,
    AtMost,
    Greater,
    AtLeast,
}

impl Comparison {
    const SYMBOLS: [(&str, Self); 8] = [
        ("==", Self::Equal),
        ("!=", Self::Unequal),
        ("===", Self::Identical),
        ("!==", Self::NotIdentical),
        ("<", Self::Less),
        ("<=", Self::AtMost),
        (">", Self::Greater),
        (">=", Self::AtLeast),
    ];

    pub(crate) fn from_symbol(symbol: &str) -> Option<Self> {
        Self::SYMBOLS.iter().find(|(own, _)| *own == symbol).map(|&(_, comparison)| comparison)
    }

    pub(super) fn symbol(self) -> &'static str {
        Self::SYMBOLS[self as usize].0
    }

    /// The comparison that says the same with its operands swapped.
    pub(crate) fn mirrored(self) -> Self {
        match self {
            Self::Less => Self::Greater,
            Self::AtMost => Self::AtLeast,
            Self::Greater => Self::Less,
            Self::AtLeast => Self::AtMost,
            symmetric => symmetric,
        }
    }

    /// A list or struct passes if any value in it does; for `!=`, if none is equal.
    pub(super) fn holds(self, left: Value<'_>, right: Value<'_>, arena: &Arena) -> bool {
        let unless =
            |other: Self| !left.is_null() && !right.is_null() && !other.holds(left, right, arena);
        let some_pair = |test: &dyn Fn(Value<'_>, Value<'_>) -> bool| {
            some_leaf(left, &|one| some_leaf(right, &|other| test(one, other)))
        };
        let ordered = |test: fn(Ordering) -> bool| {
            some_pair(&|one, other| compare(one, other, arena).is_some_and(test))
        };
        match self {
            Self::Equal => some_pair(&|one, other| equal(one, other, arena)),
            Self::Identical => some_pair(&|one, other| identical(one, other, arena)),
            Self::Unequal => unless(Self::Equal),
            Self::NotIdentical => unless(Self::Identical),
            Self::Less => ordered(Ordering::is_lt),
            Self::AtMost => ordered(Ordering::is_le),
            Self::Greater => ordered(Ordering::is_gt),
            Self::AtLeast => ordered(Ordering::is_ge),
        }
    }
}

/// True if `test` holds for the value or, in a list or struct, for any value at any depth.
#[inline]
pub(crate) fn some_leaf<'a>(value: Value<'a>, test: &impl Fn(Value<'a>) -> bool) -> bool {
    match value {
        Value::Null => false,
        Value::List(items) => items.iter().any(|&item| some_leaf(item, test)),
        Value::Record(record) => record.values().iter().any(|&item| some_leaf(item, test)),
        leaf => test(leaf),
    }
}

pub(super) fn equal(one: Value<'_>, other: Value<'_>, arena: &Arena) -> bool {
    match (one, other) {
        // Two maps can give one number different meanings.
        (Value::Named(one), Value::Named(other)) => {
            return text::compare(one.name, other.name).is_eq();
        }
        (Value::Time(time), Value::Text(text)) | (Value::Text(text), Value::Time(time)) => {
            if let Some(day) = literal::day(text.trim()) {
                return (0..literal::DAY).contains(&(time.filetime() - day.filetime()));
            }
        }
        _ => {}
    }
    match (one.unnamed(), other.unnamed()) {
        // Status codes are signed in one schema and hex in the next, or in the query.
        (Value::Int(signed), Value::Hex(bits)) | (Value::Hex(bits), Value::Int(signed)) => {
            signed as u64 == bits
                || i32::try_from(signed).is_ok_and(|signed| u64::from(signed as u32) == bits)
        }
        _ => compare(one, other, arena) == Some(Ordering::Equal),
    }
}

fn identical(one: Value<'_>, other: Value<'_>, arena: &Arena) -> bool {
    match (one, other) {
        (Value::Text(text), value) | (value, Value::Text(text)) if value.as_str().is_some() => {
            value.as_str() == Some(text)
        }
        _ => equal(one, other, arena),
    }
}

/// The order of two single values, if they have one.
pub(crate) fn compare(one: Value<'_>, other: Value<'_>, arena: &Arena) -> Option<Ordering> {
    match (one, other) {
        (Value::Text(one), Value::Text(other)) => Some(text::compare(one, other)),
        (Value::Text(_), _) => compare(other, one, arena).map(Ordering::reverse),
        (_, Value::Text(text)) => match read_as(one, text.trim()) {
            Some(read) => compare(one, read, arena),
            None => matches!(one, Value::Named(_) | Value::Bytes(_) | Value::Socket(_))
                .then(|| text::compare(one.text(arena), text)),
        },
        (Value::Named(named), _) => compare(named.number, other, arena),
        (_, Value::Named(named)) => compare(one, named.number, arena),
        (Value::Guid(one), Value::Guid(other)) => Some(one.cmp(&other)),
        (Value::Time(one), Value::Time(other)) => Some(one.cmp(&other)),
        (Value::Duration(one), Value::Duration(other)) => Some(one.cmp(&other)),
        (Value::Bytes(one), Value::Bytes(other)) => Some(one.cmp(other)),
        (Value::Socket(one), Value::Socket(other)) => Some(one.cmp(other)),
        (Value::Ip(_) | Value::Socket(_), _) => Some(address(one)?.cmp(&address(other)?)),
        _ => match one.integer().zip(other.integer()) {
            Some((one, other)) => Some(one.cmp(&other)),
            // Large integers that round to one float are not all equal to it.
            None => {
                let (near, other_near) = (float(one)?, float(other)?);
                let whole = |value: Value<'_>, near: f64| value.integer().unwrap_or(near as i128);
                Some(
                    near.partial_cmp(&other_near)?
                        .then(whole(one, near).cmp(&whole(other, other_near))),
                )
            }
        },
    }
}

/// `text` as a value of the same type as `like`.
fn read_as(like: Value<'_>, text: &str) -> Option<Value<'static>> {
    match like.unnamed() {
        Value::Guid(_) => Uuid::try_parse(text).ok().map(Value::Guid),
        Value::Time(_) => literal::time(text).map(Value::Time),
        Value::Ip(_) | Value::Socket(_) => text.parse().ok().map(Value::Ip),
        Value::Duration(_) => literal::quantity(text),
        Value::Bool(_) => [false, true]
            .into_iter()
            .find(|&truth| text.eq_ignore_ascii_case(if truth { "true" } else { "false" }))
            .map(Value::Bool),
        Value::Bytes(_) => None,
        _ => literal::number(text),
    }
}

/// All that a text can be read as. None for other values.
pub(crate) fn readings_of(value: Value<'_>) -> impl Iterator<Item = Value<'_>> {
    const TYPES: [Value<'static>; 5] = [
        Value::UInt(0),
        Value::Bool(true),
        Value::Guid(Uuid::nil()),
        Value::Time(Time::MIN),
        Value::Ip(IpAddr::V4(Ipv4Addr::UNSPECIFIED)),
    ];
    let text = if let Value::Text(text) = value { Some(text.trim()) } else { None };
    TYPES.into_iter().filter_map(move |like| read_as(like, text?))
}

/// The IP address in a value. Windows logs IPv4 peers of dual-stack sockets as `::ffff:a.b.c.d`.
pub(super) fn address(value: Value<'_>) -> Option<IpAddr> {
    let address = match value {
        Value::Ip(address) => address,
        Value::Socket(socket) => socket.ip(),
        Value::Text(text) => text
            .parse()
            .ok()
            .or_else(|| text.parse::<std::net::SocketAddr>().ok().map(|socket| socket.ip()))?,
        _ => return None,
    };
    Some(address.to_canonical())
}
