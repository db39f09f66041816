//! Values as JSON.

use etlq_core::Value;
use etlq_core::text::{Appender, Snippet};
use etlq_query::{Column, TimeWriter};

use super::string::{Quotes, Single, write_quoted};

/// Appends `value`. Integers are exact; what JSON has no type for is a string.
#[inline]
pub fn write(value: Value<'_>, times: &mut TimeWriter, out: &mut Vec<u8>) {
    Appender::to(out, |out| append::<Single>(&value, times, out));
}

/// The same without a copy of the value, and with the commonest types tested first.
#[inline(always)]
pub(crate) fn append<Q: Quotes>(value: &Value<'_>, times: &mut TimeWriter, out: &mut Appender<'_>) {
    match *value {
        Value::UInt(number) => out.decimal(number),
        Value::Hex(number) => out.hex(Q::BEFORE_HEX, number, Q::MARK),
        Value::Text(text) => out.aside(|out| write_quoted::<Q>(text, out)),
        Value::Named(named) => out.aside(|out| write_quoted::<Q>(named.name, out)),
        Value::Null => out.put(b"null"),
        _ => out.aside(|out| write_rarer::<Q>(value, times, out)),
    }
}

#[inline(never)]
fn write_rarer<Q: Quotes>(value: &Value<'_>, times: &mut TimeWriter, out: &mut Vec<u8>) {
    match *value {
        Value::Bool(_) | Value::Int(_) | Value::Duration(_) => value.write_text(out),
        Value::Float(number) if number.is_finite() => value.write_text(out),
        Value::List(items) => write_list::<Q>(items, times, out),
        Value::Record(record) => bracketed(*b"{}", out, |out| {
            for (name, member) in record.iter() {
                write_key::<Q>(name, out);
                Appender::to(out, |out| append::<Q>(&member, times, out));
            }
        }),
        _ => {
            out.extend_from_slice(Q::MARK);
            times.write_value(*value, out);
            out.extend_from_slice(Q::MARK);
        }
    }
}

#[inline(never)]
fn write_list<Q: Quotes>(items: &[Value<'_>], times: &mut TimeWriter, out: &mut Vec<u8>) {
    Appender::to(
        out,
        #[inline(always)]
        |out| {
            let start = out.position();
            for item in items {
                out.put(b",");
                // Most lists are stacks, or other numbers.
                match *item {
                    Value::Hex(frame) => append::<Q>(&Value::Hex(frame), times, out),
                    Value::UInt(number) => out.decimal(number),
                    _ => append::<Q>(item, times, out),
                }
            }
            out.set(start, b'[');
            out.put(b"]");
        },
    );
}

/// Appends `,"name":`.
pub(crate) fn key(name: &str, out: &mut Vec<u8>) {
    write_key::<Single>(name, out);
}

fn write_key<Q: Quotes>(name: &str, out: &mut Vec<u8>) {
    out.push(b',');
    write_quoted::<Q>(name, out);
    out.push(b':');
}

/// The rendered keys of `data`, if that is the column.
pub(crate) struct FieldKeys(Option<Box<[Snippet]>>);

impl FieldKeys {
    pub(crate) fn new(column: &Column<'_>) -> Self {
        Self::quoted::<Single>(column)
    }

    pub(crate) fn quoted<Q: Quotes>(column: &Column<'_>) -> Self {
        let render = |name: &String| {
            let mut key = Snippet::default();
            key.replace(|out| write_key::<Q>(name, out));
            key
        };
        Self(column.members.map(|names| names.iter().map(render).collect()))
    }

    pub(crate) fn are_known(&self) -> bool {
        self.0.is_some()
    }

    /// Appends an object with these keys, which must have the same quotes.
    #[inline(always)]
    pub(crate) fn append<Q: Quotes>(
        &self,
        values: &[Value<'_>],
        times: &mut TimeWriter,
        out: &mut Appender<'_>,
    ) {
        let start = out.position();
        for (key, value) in self.0.as_deref().unwrap_or_default().iter().zip(values) {
            key.write(out);
            append::<Q>(value, times, out);
        }
        out.set(start, b'{');
        out.put(b"}");
    }
}

/// Puts brackets around what `members` appends. Each member starts with a comma; the first makes way for the bracket.
#[inline(always)]
pub(crate) fn bracketed(
    [open, close]: [u8; 2],
    out: &mut Vec<u8>,
    members: impl FnOnce(&mut Vec<u8>),
) {
    let start = out.len();
    members(out);
    match out.get_mut(start) {
        Some(comma) => *comma = open,
        None => out.push(open),
    }
    out.push(close);
}

/// Makes JSON objects, each with a line break behind it, into one array.
#[derive(Debug, Default)]
pub struct Array {
    has_begun: bool,
}

impl Array {
    /// Writes the next object.
    pub fn add(&mut self, line: &[u8], out: &mut impl std::io::Write) -> std::io::Result<()> {
        out.write_all(if std::mem::replace(&mut self.has_begun, true) { b",\n" } else { b"[\n" })?;
        out.write_all(line.strip_suffix(b"\n").unwrap_or(line))
    }

    /// Writes the end of the array.
    pub fn finish(&self, out: &mut impl std::io::Write) -> std::io::Result<()> {
        out.write_all(if self.has_begun { b"\n]\n" } else { b"[]\n" })
    }
}
