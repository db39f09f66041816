//! CSV, TSV and raw values. Lists and structs are JSON text in all three.

use std::io::{self, Write};

use etlq_core::text::{Appender, escape};
use etlq_core::{Record, Value};
use etlq_query::{Column, Query, TimeWriter, Zone};

use crate::json::{self, Doubled, FieldKeys, Single};
use crate::row_text::{Lines, Syntax};
use crate::{ExportError, Exported, Format, Options, Source};

pub(crate) fn write(
    format: Format,
    options: Options,
    query: &Query,
    source: Source<'_>,
    out: &mut impl Write,
) -> Result<Exported, ExportError> {
    let mut dialect = Dialect::new(format, options);
    out.write_all(&dialect.heading(query.columns().iter().map(String::as_str)))?;
    let encoder = Lines { syntax: dialect, zone: source.zone().clone() };
    Ok(Exported::new(source, source.run(query).encode(&encoder, |line| out.write_all(line))?))
}

/// Writes records that come from no query, and that all have the same members, as CSV, TSV or raw values.
#[derive(Debug)]
pub struct DelimitedTable {
    dialect: Dialect,
    has_heading: bool,
}

impl DelimitedTable {
    /// Any other `format` is taken for TSV.
    pub fn new(format: Format, options: Options) -> Self {
        Self { dialect: Dialect::new(format, options), has_heading: false }
    }

    /// Writes one line, and before the first the names of its members.
    pub fn write(
        &mut self,
        record: &Record<'_>,
        zone: &Zone,
        out: &mut impl Write,
    ) -> io::Result<()> {
        if !std::mem::replace(&mut self.has_heading, true) {
            out.write_all(&self.dialect.heading(record.iter().map(|(name, _)| name)))?;
        }
        out.write_all(&self.dialect.line(record.values().iter().copied(), zone))
    }
}

#[derive(Clone, Debug)]
struct Dialect {
    format: Format,
    guards_formulas: bool,
    is_terminal: bool,
    /// For the JSON of a list or a struct.
    scratch: Vec<u8>,
}

impl Dialect {
    fn new(format: Format, options: Options) -> Self {
        Self {
            format,
            guards_formulas: !options.no_formula_guard,
            is_terminal: options.for_terminal,
            scratch: Vec::new(),
        }
    }

    /// One line of `values`, outside a query's rows.
    fn line<'a>(&mut self, values: impl Iterator<Item = Value<'a>>, zone: &Zone) -> Vec<u8> {
        let (mut line, mut times) = (Vec::new(), zone.writer());
        Appender::to(&mut line, |out| {
            for (index, value) in values.enumerate() {
                out.aside(|out| self.lead(index, "", out));
                self.value(&value, &mut times, out);
            }
            self.end(0, out);
        });
        line
    }

    /// Raw values have none.
    fn heading<'a>(&mut self, names: impl Iterator<Item = &'a str>) -> Vec<u8> {
        if self.format == Format::Raw {
            return Vec::new();
        }
        self.line(names.map(Value::Text), &Zone::UTC)
    }

    /// Appends as text what `as_json` writes.
    #[inline(never)]
    fn nested(&mut self, as_json: impl FnOnce(&mut Vec<u8>), out: &mut Vec<u8>) {
        self.scratch.clear();
        as_json(&mut self.scratch);
        self.text(str::from_utf8(&self.scratch).unwrap_or_default(), out);
    }

    /// True if a spreadsheet would run `text`. It ignores leading space, and takes the quotes off a TSV cell.
    fn is_formula(&self, text: &str) -> bool {
        let starts = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];
        text.starts_with(['\t', '\r'])
            || text
                .trim_start_matches(|char: char| char.is_whitespace() || char.is_control())
                .starts_with(starts)
            || self.format == Format::Tsv && text.starts_with('"')
    }

    #[inline(always)]
    fn needs_guard(&self, text: &str) -> bool {
        let is_word = text.as_bytes().first().is_some_and(u8::is_ascii_alphanumeric);
        self.guards_formulas && !is_word && self.is_formula(text)
    }

    #[inline(never)]
    fn rare_char(&self, char: char, out: &mut Vec<u8>) {
        if self.is_terminal {
            escape::char_for_terminal(char, out)
        } else {
            escape::push(char, out)
        }
    }

    #[inline(always)]
    fn csv_text(&self, text: &str, out: &mut Vec<u8>) {
        let needs_guard = self.needs_guard(text);
        Appender::to(
            out,
            #[inline(always)]
            |out| {
                let start = out.position();
                let rest = escape::plain_start(text.as_bytes(), *b",;\"", out);
                if rest.is_empty() && !needs_guard {
                    return;
                }
                out.take_back(out.position() - start);
                // Spreadsheets in much of the world split at semicolons.
                let is_quoted = rest
                    .iter()
                    .any(|byte| matches!(byte, b',' | b';' | b'"' | b'\n' | b'\r' | b'\t'));
                out.put_start(b"\"", is_quoted.into());
                out.put_start(b"'", needs_guard.into());
                escape::append_with(
                    text,
                    [b'"'],
                    out,
                    #[inline(always)]
                    |char, out| match char {
                        '"' => out.put(b"\"\""),
                        '\r' | '\n' if !self.is_terminal => out.put(&[char as u8]),
                        _ => out.aside(|out| self.rare_char(char, out)),
                    },
                );
                out.put_start(b"\"", is_quoted.into());
            },
        );
    }

    fn tsv_text(&self, text: &str, out: &mut Vec<u8>) {
        out.extend(self.needs_guard(text).then_some(b'\''));
        escape::with(text, [b'\\'], out, |char, out| match escape::common(char) {
            _ if char == '\\' => out.extend_from_slice(b"\\\\"),
            Some(escape) => out.extend_from_slice(escape),
            None => self.rare_char(char, out),
        });
    }
}

impl Syntax for Dialect {
    const TIME_QUOTE: &'static [u8] = b"";

    fn omits_nulls(&self) -> bool {
        false
    }

    fn lead(&self, index: usize, _name: &str, out: &mut Vec<u8>) {
        out.extend((index > 0).then_some(if self.format == Format::Csv { b',' } else { b'\t' }));
    }

    fn keys(&self, column: &Column<'_>) -> FieldKeys {
        match self.format {
            Format::Csv => FieldKeys::quoted::<Doubled>(column),
            _ => FieldKeys::new(column),
        }
    }

    #[inline(never)]
    fn text(&self, text: &str, out: &mut Vec<u8>) {
        match self.format {
            Format::Raw if self.is_terminal => escape::lines_for_terminal(text, out),
            Format::Raw => out.extend_from_slice(text.as_bytes()),
            Format::Csv => self.csv_text(text, out),
            _ => self.tsv_text(text, out),
        }
    }

    #[inline(always)]
    fn value(&mut self, value: &Value<'_>, times: &mut TimeWriter, out: &mut Appender<'_>) {
        match (value, value.as_str()) {
            (Value::Null, _) => {}
            (_, Some(text)) => out.aside(|out| self.text(text, out)),
            (Value::List(_) | Value::Record(_), _) => {
                out.aside(|out| self.nested(|json| json::write(*value, times, json), out));
            }
            (Value::Time(time), _) => times.append(*time, out),
            _ => value.append_text(out),
        }
    }

    #[inline(always)]
    fn members(
        &mut self,
        keys: &FieldKeys,
        values: &[Value<'_>],
        times: &mut TimeWriter,
        out: &mut Appender<'_>,
    ) {
        if self.format == Format::Csv && !values.is_empty() {
            // Every key has quotation marks, so the cell needs them too, and JSON leaves nothing else to escape.
            out.put(b"\"");
            keys.append::<Doubled>(values, times, out);
            return out.put(b"\"");
        }
        let as_json =
            |json: &mut _| Appender::to(json, |json| keys.append::<Single>(values, times, json));
        out.aside(|out| self.nested(as_json, out));
    }

    #[inline(always)]
    fn end(&self, start: usize, out: &mut Appender<'_>) {
        // A line with nothing on it would be skipped by CSV readers.
        if out.position() == start && self.format == Format::Csv {
            out.put(b"\"\"");
        }
        out.put(b"\n");
    }
}
