//! Collects records from many threads, in no order.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::fixed::Fixed;
use super::storage::Storage;
use super::table::Table;
use super::writer::TableWriter;

/// Records that a handle keeps to itself, so that threads seldom meet at the lock.
const BATCH: usize = 128;

/// A handle by which one thread adds to a table. A clone is another handle on the same table.
#[derive(Debug)]
pub struct Pile<T: Fixed> {
    shared: Arc<Mutex<TableWriter<T>>>,
    batch: Vec<T>,
}

impl<T: Fixed> Pile<T> {
    /// The first handle on an empty table.
    pub fn new(storage: &Storage) -> Self {
        Self { shared: Arc::new(TableWriter::new(storage).into()), batch: Vec::new() }
    }

    /// Adds a record.
    #[inline]
    pub fn push(&mut self, item: T) {
        self.batch.push(item);
        if self.batch.len() >= BATCH {
            drop(self.flush());
        }
    }

    fn flush(&mut self) -> MutexGuard<'_, TableWriter<T>> {
        let mut shared = self.shared.lock().unwrap_or_else(PoisonError::into_inner);
        shared.push_all(&self.batch);
        self.batch.clear();
        shared
    }

    /// The records of this handle and of those that have been dropped. Others may have handed in some of theirs.
    pub fn finish(mut self) -> Table<T> {
        self.flush().take()
    }

    /// The same in the order of their keys.
    pub fn sorted<K: Ord, F: Fn(&T) -> K>(
        mut self,
        key: F,
    ) -> impl Iterator<Item = T> + use<T, K, F> {
        let storage = self.flush().storage().clone();
        storage.sorted(&mut self.finish().iter(), key)
    }

    /// The same as a table in order, with each record once.
    pub fn into_set(mut self) -> Table<T>
    where
        T: Ord,
    {
        let storage = self.flush().storage().clone();
        storage.set(&mut self.finish().iter())
    }
}

impl<T: Fixed> Extend<T> for Pile<T> {
    fn extend<I: IntoIterator<Item = T>>(&mut self, items: I) {
        items.into_iter().for_each(|item| self.push(item));
    }
}

impl<T: Fixed> Clone for Pile<T> {
    fn clone(&self) -> Self {
        Self { shared: Arc::clone(&self.shared), batch: Vec::new() }
    }
}

impl<T: Fixed> Drop for Pile<T> {
    fn drop(&mut self) {
        drop(self.flush());
    }
}
