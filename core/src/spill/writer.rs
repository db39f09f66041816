//! Fills a table from start to end.

use std::io::Write;

use super::file::SharedFile;
use super::fixed::Fixed;
use super::storage::Storage;
use super::table::{Table, per_block};

/// Bytes that are written at a time, once there is a file.
const WRITE_SIZE: usize = 128 << 10;
/// With this many, a search of a gigabyte looks at eight blocks.
const MOST_SAMPLES: usize = 2048;

/// Makes a [`Table`], which moves to a file when it outgrows its share of memory.
#[derive(Debug)]
pub struct TableWriter<T> {
    storage: Storage,
    unwritten: Vec<T>,
    most_unwritten: usize,
    file: Option<SharedFile>,
    written: usize,
    /// Every written record whose index is a multiple of `stride`.
    samples: Vec<T>,
    stride: usize,
}

impl<T: Fixed> TableWriter<T> {
    /// An empty table.
    pub fn new(storage: &Storage) -> Self {
        Self {
            storage: storage.clone(),
            unwritten: Vec::new(),
            most_unwritten: storage.memory() / size_of::<T>(),
            file: None,
            written: 0,
            samples: Vec::new(),
            stride: per_block::<T>(),
        }
    }

    /// The index that the next record will have.
    pub fn next_index(&self) -> usize {
        self.written + self.unwritten.len()
    }

    /// Adds a record.
    #[inline]
    pub fn push(&mut self, item: T) {
        self.push_all(&[item]);
    }

    /// Adds records.
    #[inline]
    pub fn push_all(&mut self, items: &[T]) {
        if self.unwritten.len() + items.len() <= self.most_unwritten {
            self.unwritten.extend_from_slice(items);
        } else {
            self.spill(items);
        }
    }

    /// Writes what waits, and then `items`.
    #[cold]
    fn spill(&mut self, items: &[T]) {
        let (mut waiting, per_write) =
            (std::mem::take(&mut self.unwritten), WRITE_SIZE.div_ceil(T::SIZE));
        waiting.chunks(per_write).chain(items.chunks(per_write)).for_each(|part| self.write(part));
        self.most_unwritten = self.most_unwritten.min(per_write);
        waiting.clear();
        waiting.shrink_to(self.most_unwritten);
        self.unwritten = waiting;
    }

    fn write(&mut self, items: &[T]) {
        let start = self.written;
        self.written += items.len();
        if !self.storage.may_go_on() {
            return;
        }
        while self.written > MOST_SAMPLES * self.stride {
            self.samples = self.samples.iter().step_by(2).copied().collect();
            self.stride *= 2;
        }
        let first_sample = start.next_multiple_of(self.stride) - start;
        self.samples.extend(items.iter().skip(first_sample).step_by(self.stride));

        let mut bytes = vec![0; items.len() * T::SIZE];
        items.iter().zip(bytes.chunks_exact_mut(T::SIZE)).for_each(|(item, to)| item.write(to));
        if self.file.is_none() {
            self.file = self.storage.note(SharedFile::new(self.storage.action()));
        }
        if let Some(file) = &self.file {
            let offset = start as u64 * T::SIZE as u64;
            self.storage.note(file.at(offset, |file| file.write_all(&bytes)));
        }
    }

    /// The table. It is empty if it needed a file, and the storage has failed.
    pub fn finish(mut self) -> Table<T> {
        if self.written == 0 {
            self.unwritten.shrink_to_fit();
            return Table::in_memory(self.unwritten);
        }
        self.spill(&[]);
        match self.file.filter(|_| !self.storage.has_failed()) {
            Some(file) => {
                Table::in_file(file, self.written, (self.samples, self.stride), self.storage)
            }
            None => Table::default(),
        }
    }

    /// The table, with an empty one left in its place.
    pub(super) fn take(&mut self) -> Table<T> {
        std::mem::replace(self, Self::new(&self.storage)).finish()
    }

    pub(super) fn storage(&self) -> &Storage {
        &self.storage
    }
}

impl<T: Fixed> Extend<T> for TableWriter<T> {
    fn extend<I: IntoIterator<Item = T>>(&mut self, items: I) {
        items.into_iter().for_each(|item| self.push(item));
    }
}

impl Storage {
    /// A table of `items`, in their order.
    pub fn table<T: Fixed>(&self, items: impl IntoIterator<Item = T>) -> Table<T> {
        let mut writer = TableWriter::new(self);
        writer.extend(items);
        writer.finish()
    }
}
