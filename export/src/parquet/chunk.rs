//! One column of a row group. Its pages are compressed as they fill, so a row group takes little memory.
//!
//! A chunk starts with a dictionary, and gives that up for its later pages if values turn out not to repeat.

use bytes::Bytes;
use foldhash::fast::RandomState;
use indexmap::IndexSet;
use parquet::basic::{Compression, Encoding};
use parquet::column::page::{CompressedPage, PageWriter};
use parquet::column::writer::ColumnCloseResult;
use parquet::errors::Result;
use parquet::file::metadata::ColumnChunkMetaData;
use parquet::file::statistics::Statistics;
use parquet::file::writer::{SerializedPageWriter, TrackedWrite};
use parquet::schema::types::ColumnDescPtr;

use super::compressor::{Content, Pages, Snappy};
use super::runs;
use crate::table::Type;

/// A page has at most this many rows. With [`MOST_ENTRIES`], that keeps indexes below [`Entry::NULL`].
pub(super) const PAGE_ROWS: usize = 16 << 10;
const MOST_ENTRIES: usize = 16 << 10;
const MOST_DICTIONARY_BYTES: usize = 1 << 20;
/// About what the dictionary spends on an entry, besides its bytes.
const ENTRY_OVERHEAD: usize = 64;

/// The place of a value in the dictionary.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Entry(u16);

impl Entry {
    const NULL: Self = Self(u16::MAX);
    /// Stands for any value of a page that has no dictionary.
    const PLAIN: Self = Self(0);
}

pub(super) struct Chunk {
    pub(super) of: Type,
    dictionary: IndexSet<Box<[u8]>, RandomState>,
    dictionary_bytes: usize,
    uses_dictionary: bool,
    /// The entry that was last looked up, which is likely to be the next too.
    last: usize,
    /// For each row of the open page.
    entries: Vec<u16>,
    /// The values of the open page, if it has no dictionary.
    values: Vec<u8>,
    pages: Vec<CompressedPage>,
    page_bytes: usize,
    rows: usize,
    nulls: usize,
    /// The least and the greatest time or integer, by which readers skip row groups.
    range: Option<(i64, i64)>,
}

#[inline]
fn write_plain(of: Type, value: &[u8], out: &mut Vec<u8>) {
    if of.is_counted() {
        out.extend_from_slice(&(value.len() as u32).to_le_bytes());
    }
    out.extend_from_slice(value);
}

fn widen_range(range: &mut Option<(i64, i64)>, of: Type, plain: &[u8]) {
    if matches!(of, Type::Signed | Type::Time) {
        for number in plain.as_chunks().0.iter().map(|&word| i64::from_le_bytes(word)) {
            let (least, greatest) = range.unwrap_or((number, number));
            *range = Some((least.min(number), greatest.max(number)));
        }
    }
}

/// Most values are one word, and comparing that takes less than a call of `memcmp`.
#[inline(always)]
fn is_same(one: &[u8], other: &[u8]) -> bool {
    match (<[u8; 8]>::try_from(one), <[u8; 8]>::try_from(other)) {
        (Ok(one), Ok(other)) => one == other,
        _ => one == other,
    }
}

impl Chunk {
    pub(super) fn new(of: Type) -> Self {
        Self {
            of,
            dictionary: IndexSet::default(),
            dictionary_bytes: 0,
            // Readers take no dictionary of booleans.
            uses_dictionary: of != Type::Bool,
            last: 0,
            entries: Vec::new(),
            values: Vec::new(),
            pages: Vec::new(),
            page_bytes: 0,
            rows: 0,
            nulls: 0,
            range: None,
        }
    }

    /// The bytes held, besides those of the open page.
    pub(super) fn size(&self) -> usize {
        self.page_bytes + self.dictionary_bytes
    }

    /// Adds a row, with a value from [`Type::plain`].
    #[inline(always)]
    pub(super) fn push(&mut self, value: Option<&[u8]>) -> Entry {
        let entry = match value {
            None => Entry::NULL,
            Some(value) if self.uses_dictionary => self.look_up(value),
            Some(value) => {
                write_plain(self.of, value, &mut self.values);
                Entry::PLAIN
            }
        };
        self.entries.push(entry.0);
        entry
    }

    /// Like [`Chunk::push`], for a value that is added often. `known` has to be kept with it, for this chunk only.
    #[inline]
    pub(super) fn push_constant(&mut self, value: Option<&[u8]>, known: &mut Option<Entry>) {
        match *known {
            Some(entry) if self.uses_dictionary || entry == Entry::NULL => {
                self.entries.push(entry.0)
            }
            _ => *known = Some(self.push_rarely(value)),
        }
    }

    #[inline(never)]
    fn push_rarely(&mut self, value: Option<&[u8]>) -> Entry {
        self.push(value)
    }

    #[inline(always)]
    fn look_up(&mut self, value: &[u8]) -> Entry {
        if self.dictionary.get_index(self.last).is_none_or(|last| !is_same(last, value)) {
            self.last = self.dictionary.get_index_of(value).unwrap_or_else(|| {
                self.dictionary_bytes += ENTRY_OVERHEAD + value.len();
                self.dictionary.insert_full(value.into()).0
            });
        }
        Entry(self.last as u16)
    }

    /// Adds the open page to `pages`. It has to come back, [compressed](Self::keep).
    pub(super) fn close_page(&mut self, levels: &mut Vec<u16>, pages: &mut Pages) {
        let (rows, page) = (self.entries.len(), &mut pages.bytes);
        levels.clear();
        levels.extend(self.entries.iter().map(|&entry| u16::from(entry != Entry::NULL.0)));
        let present = usize::from(levels.iter().sum::<u16>());
        // First come the definition levels, which say which rows are null, behind their length.
        page.extend([0; size_of::<u32>()]);
        let start = page.len();
        runs::encode(levels, 1, page);
        let length = (page.len() - start) as u32;
        page[start - size_of::<u32>()..start].copy_from_slice(&length.to_le_bytes());

        let is_indexed = self.uses_dictionary && present > 0;
        if is_indexed {
            if present < rows {
                self.drop_nulls();
            }
            let width = (self.dictionary.len() - 1).max(1).ilog2() as usize + 1;
            page.push(width as u8);
            runs::encode(&self.entries, width, page);
        } else if self.of == Type::Bool {
            runs::pack_bits(&self.values, 1, page);
        } else {
            widen_range(&mut self.range, self.of, &self.values);
            page.extend_from_slice(&self.values);
        }
        let encoding = if is_indexed { Encoding::RLE_DICTIONARY } else { Encoding::PLAIN };
        pages.end_page(Content::Rows(rows as u32, encoding));
        self.entries.clear();
        // Each column in turn could have a large page.
        self.values.shrink_to(4 * self.values.len());
        self.values.clear();
        (self.rows, self.nulls) = (self.rows + rows, self.nulls + rows - present);

        let entries = self.dictionary.len();
        self.uses_dictionary &= entries <= MOST_ENTRIES.min(self.rows / 2)
            && self.dictionary_bytes <= MOST_DICTIONARY_BYTES;
    }

    /// `retain`, without its branch.
    fn drop_nulls(&mut self) {
        let mut kept = 0;
        for index in 0..self.entries.len() {
            let entry = self.entries[index];
            self.entries[kept] = entry;
            kept += usize::from(entry != Entry::NULL.0);
        }
        self.entries.truncate(kept);
    }

    pub(super) fn keep(&mut self, page: CompressedPage) {
        self.page_bytes += size_of::<CompressedPage>() + page.compressed_size();
        self.pages.push(page);
    }

    /// The bytes of the closed pages, and their description for the footer.
    pub(super) fn finish(
        mut self,
        column: ColumnDescPtr,
        snappy: &mut Snappy,
    ) -> Result<(Bytes, ColumnCloseResult)> {
        let mut sink = TrackedWrite::new(Vec::with_capacity(self.size()));
        let mut writer = SerializedPageWriter::new(&mut sink);
        let mut metadata = ColumnChunkMetaData::builder(column);
        let mut encodings = vec![Encoding::PLAIN, Encoding::RLE];
        let (mut data_offset, mut uncompressed) = (0, 0);
        if !self.dictionary.is_empty() {
            let (mut page, entries) = (Vec::new(), self.dictionary.len() as u32);
            self.dictionary.iter().for_each(|value| write_plain(self.of, value, &mut page));
            widen_range(&mut self.range, self.of, &page);
            let written = writer.write_page(snappy.page(&page, Content::Dictionary(entries))?)?;
            (data_offset, uncompressed) = (written.bytes_written, written.uncompressed_size);
            metadata = metadata.set_dictionary_page_offset(Some(0));
            encodings.push(Encoding::RLE_DICTIONARY);
        }
        for page in self.pages {
            uncompressed += writer.write_page(page)?.uncompressed_size;
        }
        if let Some((least, greatest)) = self.range {
            let nulls = Some(self.nulls as u64);
            metadata = metadata.set_statistics(Statistics::int64(
                Some(least),
                Some(greatest),
                None,
                nulls,
                false,
            ));
        }
        let bytes = Bytes::from(sink.into_inner()?);
        let metadata = metadata
            .set_compression(Compression::SNAPPY)
            .set_encodings(encodings)
            .set_num_values(self.rows as i64)
            .set_data_page_offset(data_offset as i64)
            .set_total_compressed_size(bytes.len() as i64)
            .set_total_uncompressed_size(uncompressed as i64);
        let described = ColumnCloseResult {
            bytes_written: bytes.len() as u64,
            rows_written: self.rows as u64,
            metadata: metadata.build()?,
            bloom_filter: None,
            column_index: None,
            offset_index: None,
        };
        Ok((bytes, described))
    }
}
