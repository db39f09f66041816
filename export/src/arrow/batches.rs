//! Gathers rows into batches.

use std::io;
use std::ops::ControlFlow;
use std::sync::Arc;

use arrow_array::RecordBatch;
use arrow_schema::{Schema, SchemaRef};

use super::builder::{self, Builder};
use crate::table::{self, Table, TableRow, Type, Typing};
use crate::{ExportError, Exported, Source};

/// A batch ends with the row that brings it to this many rows, or to this many bytes.
const MOST_ROWS: usize = 8 << 10;
const MOST_BYTES: usize = 8 << 20;

/// Runs a query, and calls `visit` with each batch, in order, until that fails or breaks.
///
/// All batches have one schema. A result without rows is one empty batch, so that the schema is still known. If the
/// type of a column depends on the events, as a payload field's does, the rows wait in a temporary file, and the first
/// batch comes when the last row has been seen.
pub fn for_each_batch<'a>(
    query: impl Into<Source<'a>>,
    visit: impl FnMut(RecordBatch) -> io::Result<ControlFlow<()>>,
) -> Result<Exported, ExportError> {
    for_each_batch_with(Typing::ByValues, query, visit)
}

/// [`for_each_batch`] with a choice of how columns get their types.
pub fn for_each_batch_with<'a>(
    typing: Typing,
    query: impl Into<Source<'a>>,
    mut visit: impl FnMut(RecordBatch) -> io::Result<ControlFlow<()>>,
) -> Result<Exported, ExportError> {
    let source = query.into();
    let query = source.query();
    let names = table::column_names(query);
    table::fill(query, source, &names, typing, |types| Ok(Batches::new(&names, types, &mut visit)))
}

struct Batches<'a> {
    schema: SchemaRef,
    builders: Vec<Builder>,
    misfits: Vec<u64>,
    rows: usize,
    bytes: usize,
    is_first: bool,
    scratch: Vec<u8>,
    visit: &'a mut dyn FnMut(RecordBatch) -> io::Result<ControlFlow<()>>,
}

impl<'a> Batches<'a> {
    fn new(
        names: &[String],
        types: &[Type],
        visit: &'a mut dyn FnMut(RecordBatch) -> io::Result<ControlFlow<()>>,
    ) -> Self {
        let fields = names.iter().zip(types).map(|(name, &of)| builder::field(name, of));
        Self {
            schema: Arc::new(Schema::new(fields.collect::<Vec<_>>())),
            builders: types.iter().map(|&of| Builder::new(of)).collect(),
            misfits: vec![0; types.len()],
            rows: 0,
            bytes: 0,
            is_first: true,
            scratch: Vec::new(),
            visit,
        }
    }

    fn hand_over(&mut self) -> io::Result<ControlFlow<()>> {
        (self.rows, self.bytes, self.is_first) = (0, 0, false);
        let columns: Result<_, _> = self.builders.iter_mut().map(Builder::finish).collect();
        let batch = columns.and_then(|columns| RecordBatch::try_new(self.schema.clone(), columns));
        (self.visit)(batch.map_err(io::Error::other)?)
    }
}

impl Table for Batches<'_> {
    fn add(&mut self, row: &impl TableRow) -> io::Result<ControlFlow<()>> {
        for (column, builder) in self.builders.iter_mut().enumerate() {
            let cell = row.cell(column);
            let size = builder.push(cell, &mut self.scratch);
            self.misfits[column] += u64::from(size.is_none() && !cell.is_null());
            // A null takes room too.
            self.bytes += size.unwrap_or(0).max(size_of::<u64>());
        }
        self.rows += 1;
        if self.rows < MOST_ROWS && self.bytes < MOST_BYTES {
            return Ok(ControlFlow::Continue(()));
        }
        self.hand_over()
    }

    fn finish(mut self) -> io::Result<Vec<u64>> {
        if self.rows > 0 || self.is_first {
            _ = self.hand_over()?;
        }
        Ok(self.misfits)
    }
}
