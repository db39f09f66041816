//! Sorts any number of records in fixed memory: in runs, which are then merged.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::collections::binary_heap::PeekMut;
use std::ops::Range;
use std::{fmt, vec};

use super::fixed::Fixed;
use super::storage::Storage;
use super::table::{Table, per_block};
use super::writer::TableWriter;

/// A run takes the memory of this many tables.
const RUN_SIZE: usize = 4;

/// Takes records, and gives them back in the order of their keys. Those with equal keys come in any order.
pub struct Sorter<T, F> {
    key: F,
    open: Vec<T>,
    run_length: usize,
    /// All full runs, back to back.
    runs: TableWriter<T>,
}

impl<T: Fixed, K: Ord, F: Fn(&T) -> K> Sorter<T, F> {
    /// A sorter with no records.
    pub fn new(storage: &Storage, key: F) -> Self {
        let run_length = (RUN_SIZE * storage.memory()).div_ceil(size_of::<T>());
        Self { key, open: Vec::new(), run_length, runs: TableWriter::new(storage) }
    }

    /// Adds a record.
    #[inline]
    pub fn push(&mut self, item: T) {
        if self.open.len() == self.run_length {
            self.end_run();
        }
        self.open.push(item);
    }

    fn end_run(&mut self) {
        if self.runs.storage().may_go_on() {
            self.open.sort_unstable_by_key(&self.key);
            self.runs.push_all(&self.open);
        }
        self.open.clear();
    }

    /// The records in order.
    pub fn finish(mut self) -> impl Iterator<Item = T> + use<T, K, F> {
        if self.runs.next_index() > 0 {
            self.end_run();
            self.open = Vec::new();
        }
        self.open.sort_unstable_by_key(&self.key);
        let Self { key, open, run_length, runs } = self;
        open.into_iter().chain(merged(runs.finish(), run_length, key))
    }
}

/// What is left of one run.
struct Run<T> {
    read: vec::IntoIter<T>,
    unread: Range<usize>,
}

impl<T: Fixed> Run<T> {
    fn peek(&mut self, table: &Table<T>, read_ahead: usize) -> Option<&T> {
        if self.read.len() == 0 && !self.unread.is_empty() {
            let end = self.unread.end.min(self.unread.start + read_ahead);
            self.read = table.read_once(self.unread.start..end).into_iter();
            self.unread.start = end;
        }
        self.read.as_slice().first()
    }
}

fn merged<T: Fixed, K: Ord>(
    table: Table<T>,
    run_length: usize,
    key: impl Fn(&T) -> K,
) -> impl Iterator<Item = T> {
    let run = |start: usize| Run {
        read: Vec::new().into_iter(),
        unread: start..table.len().min(start + run_length),
    };
    let mut runs: Vec<_> = (0..table.len()).step_by(run_length).map(run).collect();
    // All runs together read ahead as much as one table holds.
    let read_ahead =
        (run_length / RUN_SIZE / runs.len().max(1)).clamp(per_block::<T>(), 16 * per_block::<T>());
    let mut heads = BinaryHeap::new();
    for (number, run) in runs.iter_mut().enumerate() {
        heads.extend(run.peek(&table, read_ahead).map(|first| Reverse((key(first), number))));
    }
    std::iter::from_fn(move || {
        let mut least = heads.peek_mut()?;
        let run = &mut runs[least.0.1];
        let item = run.read.next();
        match run.peek(&table, read_ahead) {
            Some(next) => least.0.0 = key(next),
            None => drop(PeekMut::pop(least)),
        }
        item
    })
}

impl Storage {
    /// `items` in the order of their keys. They are all taken before this returns.
    pub fn sorted<T: Fixed, K: Ord, F: Fn(&T) -> K>(
        &self,
        items: &mut dyn Iterator<Item = T>,
        key: F,
    ) -> impl Iterator<Item = T> + use<T, K, F> {
        let mut sorter = Sorter::new(self, key);
        items.for_each(|item| sorter.push(item));
        sorter.finish()
    }

    /// A table of `items` in order, each once.
    pub fn set<T: Fixed + Ord>(&self, items: &mut dyn Iterator<Item = T>) -> Table<T> {
        let mut last = None;
        self.table(
            self.sorted(items, |&item| item).filter(|&item| last.replace(item) != Some(item)),
        )
    }
}

impl<T, F> fmt::Debug for Sorter<T, F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Sorter").finish_non_exhaustive()
    }
}
