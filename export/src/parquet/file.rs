//! Deals the cells of each row out to the columns, and cuts those into pages and row groups.

use std::io::{self, Write};
use std::mem;
use std::ops::ControlFlow;
use std::sync::Arc;

use parquet::errors::Result;
use parquet::file::metadata::KeyValue;
use parquet::file::properties::{EnabledStatistics, WriterProperties};
use parquet::file::writer::SerializedFileWriter;
use parquet::schema::types::Type as Field;

use super::chunk::{Chunk, Entry, PAGE_ROWS};
use super::compressor::Compressor;
use super::pandas;
use crate::per_kind::PerKind;
use crate::table::{Table, TableRow, Type};

/// The pages of all columns are closed when their values come to this, and so are compressed from the cache.
const PAGE_BYTES: usize = 1 << 20;
/// A row group is written when it holds this much, compressed.
const GROUP_BYTES: usize = 8 << 20;
/// Or this many rows. Readers give each thread a row group, but the footer's entry for each stays in memory here.
const GROUP_ROWS: usize = 500_000;
/// The last so many sets of pages do not count yet, with or without a thread to compress them, so that the file is
/// the same either way.
const SETS_BEHIND: usize = 4;

pub(super) struct ParquetFile<'a> {
    /// It takes only a writer that is `Send`, so each row group is moved on from here.
    file: SerializedFileWriter<Vec<u8>>,
    out: &'a mut dyn Write,
    plans: PerKind<RowPlan>,
    chunks: Vec<Chunk>,
    /// For each column: how many values its type could not hold.
    misfits: Vec<u64>,
    page_rows: usize,
    page_bytes: usize,
    group_rows: usize,
    scratch: Vec<u8>,
    levels: Vec<u16>,
    compressor: Compressor,
}

/// How the rows of one kind go into the chunks of this row group.
#[derive(Default)]
struct RowPlan {
    varying: Vec<usize>,
    constants: Vec<Constant>,
    constant_bytes: usize,
}

struct Constant {
    column: usize,
    value: Option<Box<[u8]>>,
    entry: Option<Entry>,
}

impl RowPlan {
    fn new(row: &impl TableRow, chunks: &[Chunk]) -> Self {
        let mut plan = Self::default();
        for (column, chunk) in chunks.iter().enumerate() {
            if !row.is_constant(column) {
                plan.varying.push(column);
                continue;
            }
            let (cell, mut scratch) = (row.cell(column), Vec::new());
            let value: Option<Box<[u8]>> = chunk.of.plain(cell, &mut scratch).map(Box::from);
            // One that does not fit has to be counted in each row.
            if value.is_none() && !cell.is_null() {
                plan.varying.push(column);
                continue;
            }
            plan.constant_bytes += value.as_deref().map_or(0, <[u8]>::len);
            plan.constants.push(Constant { column, value, entry: None });
        }
        plan
    }
}

impl<'a> ParquetFile<'a> {
    pub(super) fn new(
        names: &[String],
        types: &[Type],
        compressor: Compressor,
        out: &'a mut dyn Write,
    ) -> Result<Self> {
        let fields = names.iter().zip(types).map(|(name, of)| of.field(name).map(Arc::new));
        let schema =
            Field::group_type_builder("events").with_fields(fields.collect::<Result<_>>()?);
        let properties = WriterProperties::builder()
            .set_created_by(concat!("etlq version ", env!("CARGO_PKG_VERSION")).into())
            .set_key_value_metadata(Some(vec![KeyValue::new(
                "pandas".into(),
                pandas::metadata(names, types),
            )]))
            .set_statistics_enabled(EnabledStatistics::Chunk)
            .set_offset_index_disabled(true);
        Ok(Self {
            file: SerializedFileWriter::new(
                Vec::new(),
                schema.build()?.into(),
                properties.build().into(),
            )?,
            out,
            plans: PerKind::new(),
            chunks: types.iter().map(|&of| Chunk::new(of)).collect(),
            misfits: vec![0; types.len()],
            page_rows: 0,
            page_bytes: 0,
            group_rows: 0,
            scratch: Vec::new(),
            levels: Vec::new(),
            compressor,
        })
    }

    fn close_pages(&mut self) -> Result<()> {
        self.group_rows += mem::take(&mut self.page_rows);
        self.page_bytes = 0;
        self.compressor.give(|pages| {
            self.chunks.iter_mut().for_each(|chunk| chunk.close_page(&mut self.levels, pages));
        });
        self.keep_compressed(SETS_BEHIND)
    }

    fn keep_compressed(&mut self, left: usize) -> Result<()> {
        while let Some(pages) = self.compressor.take(left) {
            self.chunks.iter_mut().zip(pages?).for_each(|(chunk, page)| chunk.keep(page));
        }
        Ok(())
    }

    fn write_group(&mut self) -> io::Result<()> {
        self.keep_compressed(0)?;
        let columns = self.file.schema_descr().columns().to_vec();
        let mut group = self.file.next_row_group()?;
        for (chunk, column) in self.chunks.iter_mut().zip(columns) {
            let full = mem::replace(chunk, Chunk::new(chunk.of));
            let (bytes, described) = full.finish(column, &mut self.compressor.snappy)?;
            group.append_column(&bytes, described)?;
        }
        // The plans hold entries of the dictionaries that are gone.
        (self.plans, self.group_rows) = (PerKind::new(), 0);
        group.close()?;
        self.pass_on()
    }

    fn pass_on(&mut self) -> io::Result<()> {
        self.file.flush()?;
        self.out.write_all(self.file.inner_mut())?;
        self.file.inner_mut().clear();
        Ok(())
    }
}

impl Table for ParquetFile<'_> {
    #[inline]
    fn add(&mut self, row: &impl TableRow) -> io::Result<ControlFlow<()>> {
        let plan = self.plans.get(row.kind_number(), || RowPlan::new(row, &self.chunks));
        for Constant { column, value, entry } in &mut plan.constants {
            self.chunks[*column].push_constant(value.as_deref(), entry);
        }
        // Nulls count too, or a page of many empty columns would have no bound.
        self.page_bytes += plan.constant_bytes + self.chunks.len();
        for &column in &plan.varying {
            let (chunk, cell) = (&mut self.chunks[column], row.cell(column));
            let value = chunk.of.plain(cell, &mut self.scratch);
            match value {
                Some(value) => self.page_bytes += value.len(),
                None => self.misfits[column] += u64::from(!cell.is_null()),
            }
            chunk.push(value);
        }
        self.page_rows += 1;
        if self.page_rows == PAGE_ROWS || self.page_bytes >= PAGE_BYTES {
            self.close_pages()?;
            let held: usize = self.chunks.iter().map(Chunk::size).sum();
            if self.group_rows >= GROUP_ROWS || held >= GROUP_BYTES {
                self.write_group()?;
            }
        }
        Ok(ControlFlow::Continue(()))
    }

    fn finish(mut self) -> io::Result<Vec<u64>> {
        if self.page_rows > 0 {
            self.close_pages()?;
        }
        if self.group_rows > 0 {
            self.write_group()?;
        }
        self.file.finish()?;
        self.pass_on()?;
        Ok(self.misfits)
    }
}
