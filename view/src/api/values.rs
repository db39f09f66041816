//! Values, and the places of events, as the page gets them: as text, which keeps all 64 bits of a number.

use etlq_core::text::escape::{lines_for_terminal, printable};
use etlq_core::{Progress, RecordPlace, Value};
use etlq_query::Zone;
use serde::{Deserialize, Deserializer};

/// The most characters of a value in a table, and where one value is shown alone.
const LONGEST_CELL: usize = 400;
const LONGEST_TEXT: usize = 100_000;

/// How the page is to set a value.
pub(super) fn style_of(value: Value<'_>) -> &'static str {
    match value {
        Value::Null => "null",
        Value::Int(_) | Value::UInt(_) | Value::Float(_) => "number",
        Value::Time(_) => "time",
        Value::Duration(_) => "duration",
        Value::Hex(_) | Value::Guid(_) | Value::Bytes(_) | Value::Ip(_) | Value::Socket(_) => {
            "code"
        }
        Value::Bool(_) | Value::Text(_) | Value::Named(_) | Value::List(_) | Value::Record(_) => {
            "text"
        }
    }
}

fn cut(mut text: String, most: usize) -> String {
    if let Some((end, _)) = text.char_indices().nth(most) {
        text.replace_range(end.., "…");
    }
    text
}

/// Characters that would hide or reorder text are spelt out, as in a terminal.
pub(super) fn one_line(text: &str) -> String {
    printable(&cut(text.to_owned(), LONGEST_CELL)).into_owned()
}

/// `None` for null.
pub(super) fn in_cell(value: Value<'_>, zone: &Zone) -> Option<String> {
    (!value.is_null()).then(|| one_line(&zone.shown(value)))
}

/// The same with its lines, and hardly ever cut.
pub(super) fn in_full(value: Value<'_>, zone: &Zone) -> Option<String> {
    let mut text = Vec::new();
    lines_for_terminal(&cut(zone.shown(value), LONGEST_TEXT), &mut text);
    (!value.is_null()).then(|| String::from_utf8_lossy(&text).into_owned())
}

/// A count, which no trace can make too large for JavaScript.
pub(super) fn count(value: Value<'_>) -> u64 {
    value.integer().unwrap_or(0) as u64
}

/// From 0 to 1.
pub(crate) fn share_done(progress: &Progress) -> f64 {
    let (done, total) = progress.bytes();
    done as f64 / total.max(1) as f64
}

/// What the page calls an event.
#[derive(Clone, Copy, Debug)]
pub(super) struct EventKey(pub(super) RecordPlace);

impl EventKey {
    pub(super) fn text(self) -> String {
        let mut bytes = [0; size_of::<u128>()];
        bytes[..RecordPlace::BYTES].copy_from_slice(&self.0.to_bytes());
        format!("{:x}", u128::from_le_bytes(bytes))
    }
}

impl<'de> Deserialize<'de> for EventKey {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let number = u128::from_str_radix(&String::deserialize(deserializer)?, 16).ok();
        let place = number.and_then(|number| RecordPlace::from_bytes(&number.to_le_bytes()));
        place.map(Self).ok_or_else(|| serde::de::Error::custom("this names no event"))
    }
}
