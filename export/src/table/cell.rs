//! A value as a table holds it. Lists and records are JSON text, which the workers make.

use etlq_core::text::Appender;
use etlq_core::{Time, Value};
use etlq_query::{CellRenderer, Column, ColumnType, Query, Renderer, TypedRow, Zone};

use crate::json::{self, FieldKeys, Single};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Cell<'a> {
    /// Neither a list nor a record. A reference, as copying a value that has just been written stalls the processor.
    Scalar(&'a Value<'a>),
    /// UTF-8: the JSON of a list or record, or in a column that is known to be text, any text.
    Rendered(&'a [u8]),
}

impl<'a> Cell<'a> {
    /// A cell of a run that is rendered by [`CellTexts`].
    #[inline(always)]
    pub(crate) fn of(row: &TypedRow<'a>, column: usize) -> Self {
        row.rendered(column).map_or_else(|| Self::Scalar(&row.values()[column]), Self::Rendered)
    }

    /// The cell as the other formats print it.
    #[inline]
    pub(crate) fn text(self, scratch: &'a mut Vec<u8>) -> &'a [u8] {
        match self {
            Self::Rendered(text) => text,
            Self::Scalar(Value::Text(text)) => text.as_bytes(),
            Self::Scalar(value) => {
                scratch.clear();
                value.write_text(scratch);
                scratch
            }
        }
    }
}

/// The number of a float, or the seconds of a duration, if a double holds them to 100 ns.
pub(crate) fn double(value: Value<'_>) -> Option<f64> {
    /// About 14 years.
    const MOST_UNITS: u64 = 1 << 52;
    match value {
        Value::Float(number) => Some(number),
        Value::Duration(units) if units.unsigned_abs() <= MOST_UNITS => {
            Some(units as f64 / Time::UNITS_PER_SECOND as f64)
        }
        _ => None,
    }
}

/// Makes the [rendered](Cell::Rendered) cells.
pub(crate) struct CellTexts {
    types: Vec<Option<ColumnType>>,
    /// In a column that the query selects, a payload field of any type can stand in for a built-in one.
    are_certain: bool,
}

impl CellTexts {
    pub(crate) fn new(query: &Query) -> Self {
        Self { types: query.column_types(), are_certain: !query.has_columns() }
    }
}

impl Renderer for CellTexts {
    fn prepare(&self, index: usize, column: &Column<'_>) -> Option<CellRenderer> {
        let is_text = match self.types[index] {
            Some(ColumnType::Text) => true,
            Some(ColumnType::Nested) | None => false,
            Some(_) if self.are_certain => return None,
            Some(_) => false,
        };
        let (keys, mut times) = (FieldKeys::new(column), Zone::UTC.writer());
        Some(Box::new(move |value, out| {
            match value {
                Value::Record(data) if keys.are_known() => Appender::to(
                    out,
                    #[inline(always)]
                    |out| keys.append::<Single>(data.values(), &mut times, out),
                ),
                Value::List(_) | Value::Record(_) => json::write(value, &mut times, out),
                Value::Text(_) | Value::Named(_) | Value::Guid(_) if is_text => {
                    value.write_text(out)
                }
                _ => return false,
            }
            true
        }))
    }
}
