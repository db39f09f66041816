//! The output of the commands that describe things: their own text, JSON, or for a table also CSV.

use std::io::{self, Write};

use etlq_core::{Record, Value};
use etlq_export::{DelimitedTable, Format as Export, json};

use super::wrap::Wrapped;
use super::{Destination, Format, Zone};
use crate::args::Options;
use crate::failure::{Failure, Outcome};

#[derive(Debug)]
pub(crate) struct Description {
    format: Format,
    array: json::Array,
    options: etlq_export::Options,
    table: Option<DelimitedTable>,
}

impl Description {
    pub(crate) fn new(options: &Options) -> Outcome<Self> {
        let refusal = || Failure::usage("this command writes text, json or jsonl");
        Self::of_table(options)
            .ok()
            .filter(|it| !it.is_delimited() && !it.is_long())
            .ok_or_else(refusal)
    }

    /// For records that make the rows of a table.
    pub(crate) fn of_table(options: &Options) -> Outcome<Self> {
        let format = Format::chosen(options).unwrap_or(Format::Text);
        if !matches!(
            format,
            Format::Text
                | Format::Long
                | Format::Export(Export::Json | Export::JsonLines | Export::Csv | Export::Tsv)
        ) {
            return Err(Failure::usage("this command writes text, long, json, jsonl, csv or tsv"));
        }
        let options = etlq_export::Options {
            no_formula_guard: options.no_formula_guard,
            ..Default::default()
        };
        Ok(Self { format, array: json::Array::default(), options, table: None })
    }

    pub(crate) fn is_text(&self) -> bool {
        matches!(self.format, Format::Text | Format::Long)
    }

    pub(crate) fn is_long(&self) -> bool {
        self.format == Format::Long
    }

    pub(crate) fn is_delimited(&self) -> bool {
        matches!(self.format, Format::Export(Export::Csv | Export::Tsv))
    }

    fn is_array(&self) -> bool {
        self.format == Format::Export(Export::Json)
    }

    /// Writes `record` for another program, or has `text` write it.
    pub(crate) fn write(
        &mut self,
        record: &Record<'_>,
        zone: &Zone,
        out: &mut Destination,
        text: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> io::Result<()> {
        if self.is_text() {
            return text(&mut Wrapped { columns: out.columns(), out });
        }
        if let Format::Export(format @ (Export::Csv | Export::Tsv)) = self.format {
            let options = etlq_export::Options { for_terminal: out.is_terminal(), ..self.options };
            return self
                .table
                .get_or_insert_with(|| DelimitedTable::new(format, options))
                .write(record, zone, out);
        }
        let mut line = Vec::new();
        json::write(Value::Record(record), &mut zone.writer(), &mut line);
        line.push(b'\n');
        if self.is_array() { self.array.add(&line, out) } else { out.write_all(&line) }
    }

    pub(crate) fn finish(&self, out: &mut Destination) -> io::Result<()> {
        if self.is_array() { self.array.finish(out) } else { Ok(()) }
    }
}
