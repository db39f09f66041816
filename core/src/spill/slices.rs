//! Texts and lists, which lie back to back in a table so that records of one size can refer to them.

use std::hash::Hash;
use std::sync::{Arc, Mutex, PoisonError};

use foldhash::HashMap;

use super::fixed::Fixed;
use super::storage::Storage;
use super::table::Table;
use super::writer::TableWriter;
use crate::value::Arena;

/// The low bits of an extent hold its length. A payload has at most 64 KiB, or three times that as UTF-8.
const LENGTH_BITS: u32 = 20;
/// The memory in which all handles together remember what they have added, and the least for one.
const REMEMBERED_BYTES: usize = 8 << 20;
const LEAST_REMEMBERED_BYTES: usize = 256 << 10;

/// Where a slice lies in its table. Equal extents mean equal slices, but a slice can have several extents.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Extent {
    start_and_length: u64,
}

crate::fixed_fields!(Extent: start_and_length);

impl Extent {
    fn start(self) -> usize {
        (self.start_and_length >> LENGTH_BITS) as usize
    }

    /// The number of items in the slice.
    pub fn length(self) -> usize {
        self.start_and_length as usize % (1 << LENGTH_BITS)
    }
}

/// A handle by which one thread adds slices to a table. It adds none again that it has added lately. A clone is
/// another handle on the same table.
#[derive(Debug)]
pub struct SlicePool<T> {
    shared: Arc<Mutex<TableWriter<T>>>,
    remembered: HashMap<Box<[T]>, Extent>,
    bytes: usize,
    most_bytes: usize,
}

impl<T: Fixed + Eq + Hash> SlicePool<T> {
    /// The first of about `handles` on an empty table.
    pub fn new(storage: &Storage, handles: usize) -> Self {
        let most_bytes = (REMEMBERED_BYTES / handles.max(1)).max(LEAST_REMEMBERED_BYTES);
        let shared = Arc::new(TableWriter::new(storage).into());
        Self { shared, remembered: HashMap::default(), bytes: 0, most_bytes }
    }

    /// `None` for a slice of more than a million items.
    pub fn add(&mut self, items: &[T]) -> Option<Extent> {
        if let Some(&extent) = self.remembered.get(items) {
            return Some(extent);
        }
        if items.len() >> LENGTH_BITS != 0 {
            return None;
        }
        let mut shared = self.shared.lock().unwrap_or_else(PoisonError::into_inner);
        let start = shared.next_index() as u64;
        shared.push_all(items);
        drop(shared);
        let extent = Extent { start_and_length: start << LENGTH_BITS | items.len() as u64 };
        if self.bytes > self.most_bytes {
            self.remembered.clear();
            self.bytes = 0;
        }
        self.bytes += size_of_val(items) + 2 * size_of::<(Box<[T]>, Extent)>();
        self.remembered.insert(items.into(), extent);
        Some(extent)
    }

    /// The slices of all handles, for [`Table::slice`].
    pub fn finish(self) -> Table<T> {
        self.shared.lock().unwrap_or_else(PoisonError::into_inner).take()
    }
}

impl<T> Clone for SlicePool<T> {
    fn clone(&self) -> Self {
        let (shared, most_bytes) = (Arc::clone(&self.shared), self.most_bytes);
        Self { shared, remembered: HashMap::default(), bytes: 0, most_bytes }
    }
}

impl<T: Fixed + Default> Table<T> {
    /// A slice that the table's [`SlicePool`] has added. If it is in a file, it is copied to `arena`.
    #[inline]
    pub fn slice<'a>(&'a self, extent: Extent, arena: &'a Arena) -> &'a [T] {
        let (start, length) = (extent.start(), extent.length());
        if let Some(all) = self.as_slice() {
            return all.get(start..start + length).unwrap_or_default();
        }
        let (copy, mut cursor, mut filled) = (arena.filled(length), self.cursor(), 0);
        while filled < length {
            let run = cursor.run_from(start + filled);
            let count = run.len().min(length - filled);
            if count == 0 {
                return &[];
            }
            copy[filled..filled + count].copy_from_slice(&run[..count]);
            filled += count;
        }
        copy
    }
}
