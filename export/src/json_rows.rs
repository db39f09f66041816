//! JSON rows.

use std::io::Write;

use etlq_core::Value;
use etlq_core::text::Appender;
use etlq_query::{Column, Query, TimeWriter};

use crate::json::{self, FieldKeys, Single};
use crate::row_text::{Lines, Syntax};
use crate::{ExportError, Exported, Source};

pub(crate) fn write_lines(
    query: &Query,
    source: Source<'_>,
    out: &mut impl Write,
) -> Result<Exported, ExportError> {
    Ok(Exported::new(
        source,
        source.run(query).encode(&lines(query, source), |line| out.write_all(line))?,
    ))
}

pub(crate) fn write_array(
    query: &Query,
    source: Source<'_>,
    out: &mut impl Write,
) -> Result<Exported, ExportError> {
    let mut array = json::Array::default();
    let report = source.run(query).encode(&lines(query, source), |line| array.add(line, out))?;
    array.finish(out)?;
    Ok(Exported::new(source, report))
}

fn lines(query: &Query, source: Source<'_>) -> Lines<Json> {
    Lines { syntax: Json { omits_nulls: !query.has_columns() }, zone: source.zone().clone() }
}

#[derive(Clone)]
struct Json {
    /// Selected columns are always there; the default ones only if they have a value.
    omits_nulls: bool,
}

impl Syntax for Json {
    const TIME_QUOTE: &'static [u8] = b"\"";

    fn omits_nulls(&self) -> bool {
        self.omits_nulls
    }

    fn lead(&self, _index: usize, name: &str, out: &mut Vec<u8>) {
        json::key(name, out);
    }

    fn keys(&self, column: &Column<'_>) -> FieldKeys {
        FieldKeys::new(column)
    }

    #[inline(always)]
    fn text(&self, text: &str, out: &mut Vec<u8>) {
        json::write_string(text, out);
    }

    #[inline(always)]
    fn value(&mut self, value: &Value<'_>, times: &mut TimeWriter, out: &mut Appender<'_>) {
        json::append::<Single>(value, times, out);
    }

    #[inline(always)]
    fn members(
        &mut self,
        keys: &FieldKeys,
        values: &[Value<'_>],
        times: &mut TimeWriter,
        out: &mut Appender<'_>,
    ) {
        keys.append::<Single>(values, times, out);
    }

    #[inline(always)]
    fn end(&self, start: usize, out: &mut Appender<'_>) {
        // The first member's comma makes way for the brace.
        out.set(start, b'{');
        out.put(b"}\n");
    }
}
