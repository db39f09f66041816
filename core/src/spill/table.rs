//! An array that never changes, and takes the same memory however long it is.
//!
//! A short one is a vector. A long one is a file, of which a fixed number of blocks are kept as they were last read.
//! The file is not mapped, since pages that are touched at random would all count as the process's memory.

use std::fmt;
use std::ops::Range;
use std::sync::{Arc, Mutex, PoisonError};

use super::file::SharedFile;
use super::fixed::Fixed;
use super::storage::Storage;

/// Bytes that a look-up reads at a time.
const BLOCK: usize = 4 << 10;
/// Bytes that an iterator reads at a time.
const READ_AHEAD: usize = 64 << 10;

pub(super) const fn per_block<T: Fixed>() -> usize {
    BLOCK.div_ceil(T::SIZE)
}

/// Records of one size, in memory or in a temporary file. Any number of threads can read it.
pub struct Table<T>(Place<T>);

enum Place<T> {
    Memory(Vec<T>),
    File(Box<Filed<T>>),
}

/// The records of a file from `start` on.
struct Block<T> {
    start: usize,
    items: Vec<T>,
}

struct Filed<T> {
    file: SharedFile,
    len: usize,
    /// Every record whose index is a multiple of `stride`, for a search to start with.
    samples: Vec<T>,
    stride: usize,
    /// A block has one place here, by its number.
    kept: Box<[Slot<T>]>,
    storage: Storage,
}

type Slot<T> = Mutex<Option<Arc<Block<T>>>>;

impl<T> Default for Table<T> {
    fn default() -> Self {
        Self(Place::Memory(Vec::new()))
    }
}

impl<T: Fixed> Table<T> {
    pub(super) fn in_memory(items: Vec<T>) -> Self {
        Self(Place::Memory(items))
    }

    pub(super) fn in_file(
        file: SharedFile,
        len: usize,
        (samples, stride): (Vec<T>, usize),
        storage: Storage,
    ) -> Self {
        let places = storage.memory().div_ceil(per_block::<T>() * size_of::<T>());
        let kept = (0..places).map(|_| Mutex::default()).collect();
        Self(Place::File(Filed { file, len, samples, stride, kept, storage }.into()))
    }

    /// The number of records.
    pub fn len(&self) -> usize {
        match &self.0 {
            Place::Memory(items) => items.len(),
            Place::File(filed) => filed.len,
        }
    }

    /// True if it has no record.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// For look-ups. Those that lie near the one before are quick.
    #[inline]
    pub fn cursor(&self) -> TableCursor<'_, T> {
        TableCursor { table: self, held: None }
    }

    /// The records in order.
    pub fn iter(&self) -> impl Iterator<Item = T> {
        let step = READ_AHEAD.div_ceil(T::SIZE);
        let starts = (0..self.len()).step_by(step);
        starts.flat_map(move |start| self.read_once(start..self.len().min(start + step)))
    }

    /// Copies records that will not be wanted again soon.
    pub(super) fn read_once(&self, range: Range<usize>) -> Vec<T> {
        match &self.0 {
            Place::Memory(items) => items[range].to_vec(),
            // What is being built from them is lost anyway.
            Place::File(filed) if filed.storage.has_failed() => Vec::new(),
            Place::File(filed) => filed.read(range).unwrap_or_default(),
        }
    }

    /// All records, if they are in memory.
    #[inline]
    pub(super) fn as_slice(&self) -> Option<&[T]> {
        if let Place::Memory(items) = &self.0 { Some(items) } else { None }
    }
}

impl<T: Fixed> Filed<T> {
    fn read(&self, range: Range<usize>) -> Option<Vec<T>> {
        let mut bytes = vec![0; range.len() * T::SIZE];
        self.storage.note(self.file.read(range.start as u64 * T::SIZE as u64, &mut bytes))?;
        Some(bytes.chunks_exact(T::SIZE).map(T::read).collect())
    }

    fn block_with(&self, index: usize) -> Option<Arc<Block<T>>> {
        let number = index / per_block::<T>();
        let start = number * per_block::<T>();
        let mut kept =
            self.kept[number % self.kept.len()].lock().unwrap_or_else(PoisonError::into_inner);
        if kept.as_ref().is_none_or(|block| block.start != start) {
            let items = self.read(start..self.len.min(start + per_block::<T>()))?;
            *kept = Some(Arc::new(Block { start, items }));
        }
        kept.clone()
    }
}

/// Looks records up in a [`Table`], and holds on to those around the last.
pub struct TableCursor<'a, T> {
    table: &'a Table<T>,
    held: Option<Arc<Block<T>>>,
}

impl<T: Fixed> TableCursor<'_, T> {
    /// The record at `index` and some that follow it. Empty at the end.
    #[inline]
    pub(super) fn run_from(&mut self, index: usize) -> &[T] {
        let filed = match &self.table.0 {
            Place::Memory(items) => return items.get(index..).unwrap_or_default(),
            Place::File(filed) if index >= filed.len => return &[],
            Place::File(filed) => filed,
        };
        let holds = |block: &Arc<Block<T>>| index.wrapping_sub(block.start) < block.items.len();
        if !self.held.as_ref().is_some_and(holds) {
            self.held = filed.block_with(index);
        }
        self.held.as_ref().map_or(&[], |block| &block.items[index - block.start..])
    }

    /// The record at `index`.
    #[inline]
    pub fn get(&mut self, index: usize) -> Option<T> {
        self.run_from(index).first().copied()
    }

    /// The index of the first record that is not `is_before`, in a table that has all those first.
    #[inline]
    pub fn partition_point(&mut self, is_before: impl Fn(&T) -> bool) -> usize {
        match &self.table.0 {
            Place::Memory(items) => items.partition_point(is_before),
            Place::File(filed) => self.search(filed, is_before),
        }
    }

    /// The first record that is not `is_before`, in a table that has all those first.
    #[inline]
    pub fn first_after(&mut self, is_before: impl Fn(&T) -> bool) -> Option<T> {
        let index = self.partition_point(is_before);
        self.get(index)
    }

    fn search(&mut self, filed: &Filed<T>, is_before: impl Fn(&T) -> bool) -> usize {
        if let Some(block) = &self.held {
            let index = block.start + block.items.partition_point(&is_before);
            let end = block.start + block.items.len();
            if (index > block.start || index == 0) && (index < end || end == filed.len) {
                return index;
            }
        }
        let Some(sample) = filed.samples.partition_point(&is_before).checked_sub(1) else {
            // Holding the first block spares the next such search the samples.
            self.run_from(0);
            return 0;
        };
        // The answer lies behind the first record of block `low`, and not behind that of block `high`.
        let (per_block, start) = (per_block::<T>(), sample * filed.stride);
        let (mut low, mut high) =
            (start / per_block, filed.len.min(start + filed.stride).div_ceil(per_block));
        while high - low > 1 {
            let middle = low.midpoint(high);
            match self.get(middle * per_block) {
                Some(first) if is_before(&first) => low = middle,
                _ => high = middle,
            }
        }
        low * per_block + self.run_from(low * per_block).partition_point(is_before)
    }
}

impl<T: Fixed + Ord> TableCursor<'_, T> {
    /// True if the table, which has to be in order, has `item`.
    #[inline]
    pub fn contains(&mut self, item: &T) -> bool {
        self.first_after(|other| other < item).as_ref() == Some(item)
    }
}

impl<T> fmt::Debug for Table<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Place::Memory(items) => write!(f, "Table({} in memory)", items.len()),
            Place::File(filed) => write!(f, "Table({} in a file)", filed.len),
        }
    }
}

impl<T> fmt::Debug for TableCursor<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("TableCursor").field(self.table).finish()
    }
}
