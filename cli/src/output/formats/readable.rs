//! Values as people read them, safe to show in a terminal.

use etlq_core::Value;
use etlq_core::text::escape;

use crate::output::TimeWriter;

/// What the readable texts in `undecoded` are shown as.
pub(super) const UNDECODED_TEXTS: &str = "undecoded_texts";

/// Appends a value that stands alone.
#[inline]
pub(super) fn write(value: Value<'_>, times: &mut TimeWriter, out: &mut Vec<u8>) {
    match (value, value.as_str()) {
        (_, Some(text)) => escape::for_terminal(text, out),
        (Value::List(_) | Value::Record(_), _) => write_nested(value, times, out),
        _ => times.write_value(value, out),
    }
}

/// Appends a value among others: text gets quotes if its end could be mistaken.
#[inline]
pub(super) fn write_delimited(value: Value<'_>, times: &mut TimeWriter, out: &mut Vec<u8>) {
    let needs_quotes = |text: &str| {
        text.is_empty()
            || text.bytes().fold(false, |found, byte| found | matches!(byte, b' ' | b'"' | b','))
    };
    let Some(text) = value.as_str().filter(|text| needs_quotes(text)) else {
        return write(value, times, out);
    };
    // A quote inside is doubled, as in a query.
    out.push(b'"');
    escape::with(text, [b'"'], out, |char, out| {
        if char == '"' {
            out.extend_from_slice(b"\"\"")
        } else {
            escape::char_for_terminal(char, out)
        }
    });
    out.push(b'"');
}

fn write_nested(value: Value<'_>, times: &mut TimeWriter, out: &mut Vec<u8>) {
    let separate =
        |index, out: &mut Vec<u8>| out.extend_from_slice(if index > 0 { b", " } else { b"" });
    if let Value::List(items) = value {
        out.push(b'[');
        for (index, &item) in items.iter().enumerate() {
            separate(index, out);
            write_delimited(item, times, out);
        }
        out.push(b']');
    } else if let Value::Record(record) = value {
        out.push(b'{');
        for (index, (name, member)) in record.iter().enumerate() {
            separate(index, out);
            escape::for_terminal(name, out);
            out.push(b'=');
            write_delimited(member, times, out);
        }
        out.push(b'}');
    }
}

/// Appends a duration as seconds with all seven decimals, so that a column of them lines up.
pub(super) fn write_duration(value: Value<'_>, out: &mut Vec<u8>) {
    let start = out.len();
    value.write_text(out);
    if let Some(point) = out[start..].iter().position(|&byte| byte == b'.') {
        out.resize(start + point + 1 + TimeWriter::FRACTION_DIGITS, b'0');
    }
}
