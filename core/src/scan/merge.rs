//! Merges sorted runs of rows into one sorted stream, in bounded memory.
//!
//! The caller adds runs in the order of their lower bounds, and after each drains what is earlier than the next:
//!
//! ```text
//! run 1  |--a---b------------e--|
//! run 2       |---c--d-|
//! run 3                    |--f---g--|
//!         a, b, c, d may leave ^ before run 3 is added
//! ```
//!
//! So only runs that overlap in time are held, which in a real trace is one for each processor. If they outgrow
//! the budget, they are merged into one run on disk.

use std::cmp::Ordering;
use std::collections::BinaryHeap;
use std::collections::binary_heap::PeekMut;
use std::io;
use std::ops::ControlFlow;

use super::Order;
use crate::source::prefetch;
use crate::spill::{Spill, SpilledRun};
use crate::{ByteCursor, Progress};

/// Memory for rows that wait for earlier ones.
pub(super) const MERGE_BUDGET: usize = 32 << 20;
/// Cancelling is looked for at least once in this many rows.
const ROWS_BETWEEN_CHECKS: usize = 1024;
/// A few rows.
const PREFETCH_DISTANCE: usize = 2 << 10;
/// How much of a run on disk is read at a time.
const READ_AHEAD: usize = 8 << 10;
/// The rows that are unpacked from that at a time.
const ROWS_AHEAD: usize = 4;

/// Rows, back to back, each with its place in the order.
#[derive(Debug, Default)]
pub(super) struct Run {
    pub(super) bytes: Vec<u8>,
    pub(super) rows: Vec<Row>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Row {
    pub(super) order: Order,
    pub(super) start: usize,
    pub(super) length: u32,
    pub(super) tag: u32,
}

impl Run {
    pub(super) fn clear(&mut self) {
        self.bytes.clear();
        self.rows.clear();
    }

    pub(super) fn push(&mut self, order: Order, tag: u32, bytes: &[u8]) {
        self.rows.push(Row { order, start: self.bytes.len(), length: bytes.len() as u32, tag });
        self.bytes.extend_from_slice(bytes);
    }

    #[inline(always)]
    pub(super) fn bytes_of(&self, row: &Row) -> &[u8] {
        &self.bytes[row.start..][..row.length as usize]
    }

    /// Replaces the rows by the next few of `spilled`: at least one, unless it is used up.
    fn refill(&mut self, spilled: &mut SpilledRun) -> io::Result<()> {
        self.clear();
        while self.rows.len() < ROWS_AHEAD
            && self.bytes.len() < READ_AHEAD
            && let Some(record) = spilled.next_record()?
        {
            let mut record = ByteCursor::new(record);
            let [a, b, c, d, tag] = std::array::from_fn(|_| record.u64().unwrap_or(0));
            self.push(Order::from_words([a, b, c, d]), tag as u32, record.rest());
        }
        Ok(())
    }

    fn memory(&self) -> usize {
        self.bytes.capacity() + self.rows.capacity() * size_of::<Row>()
    }
}

/// A run that is being read. It is never at its end.
struct OpenRun {
    run: Run,
    next: usize,
    /// For a run on disk: what is left there.
    on_disk: Option<SpilledRun>,
}

/// A run in the heap, under the order of its next row.
struct Head(Order, Box<OpenRun>);

impl Ord for Head {
    fn cmp(&self, other: &Self) -> Ordering {
        other.0.cmp(&self.0)
    }
}

impl PartialOrd for Head {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Head {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl Eq for Head {}

pub(super) struct Merge {
    heap: BinaryHeap<Head>,
    /// The memory of the runs that are not on disk.
    memory: usize,
    budget: usize,
    spill: Option<Spill>,
    progress: Progress,
    /// Runs that have been read to their end, for the caller to fill again.
    pub(super) spent: Vec<Run>,
}

impl Merge {
    pub(super) fn new(budget: usize, progress: &Progress) -> Self {
        Self {
            heap: BinaryHeap::new(),
            memory: 0,
            budget,
            spill: None,
            progress: progress.clone(),
            spent: Vec::new(),
        }
    }

    pub(super) fn add(&mut self, run: Run) -> io::Result<()> {
        let Some(first) = run.rows.first() else {
            self.spent.push(run);
            return Ok(());
        };
        if self.memory > self.budget {
            self.spill()?;
        }
        self.memory += run.memory();
        self.heap.push(Head(first.order, Box::new(OpenRun { run, next: 0, on_disk: None })));
        Ok(())
    }

    /// Hands `emit` every row up to `bound`, in order. After a break, the next call goes on with the next row.
    #[inline]
    pub(super) fn drain(
        &mut self,
        bound: Order,
        mut emit: impl FnMut(&Row, &[u8]) -> io::Result<ControlFlow<()>>,
    ) -> io::Result<ControlFlow<()>> {
        let mut flow = ControlFlow::Continue(());
        while flow.is_continue() {
            self.progress.check()?;
            // Many rows in a row come from one processor. Until the runner-up is due, the heap is left alone.
            let runner_up = self
                .heap
                .as_slice()
                .iter()
                .skip(1)
                .take(2)
                .map(|head| head.0)
                .fold(bound, Order::min);
            let Some(mut head) = self.heap.peek_mut().filter(|head| head.0 <= bound) else {
                break;
            };
            let cursor = &mut *head.1;
            let rows =
                &cursor.run.rows[..cursor.run.rows.len().min(cursor.next + ROWS_BETWEEN_CHECKS)];
            while let Some(row) = rows.get(cursor.next).filter(|row| row.order <= runner_up) {
                cursor.next += 1;
                // The runs of many processors wait here, and have left the nearest cache by their turn.
                let bytes = cursor.run.bytes_of(row);
                prefetch(bytes, PREFETCH_DISTANCE);
                if emit(row, bytes)?.is_break() {
                    flow = ControlFlow::Break(());
                    break;
                }
            }
            if cursor.next == cursor.run.rows.len()
                && let Some(spilled) = &mut cursor.on_disk
            {
                cursor.run.refill(spilled)?;
                cursor.next = 0;
            }
            if let Some(row) = cursor.run.rows.get(cursor.next) {
                head.0 = row.order;
                continue;
            }
            let OpenRun { run, on_disk, .. } = *PeekMut::pop(head).1;
            if on_disk.is_none() {
                self.memory -= run.memory();
                self.spent.push(run);
            }
        }
        Ok(flow)
    }

    /// Replaces the runs in memory by one on disk.
    #[cold]
    fn spill(&mut self) -> io::Result<()> {
        let (on_disk, in_memory) = self.heap.drain().partition(|head| head.1.on_disk.is_some());
        let mut inner =
            Self { heap: in_memory, memory: self.memory, ..Self::new(usize::MAX, &self.progress) };
        (self.heap, self.memory) = (on_disk, 0);
        let spill = match &mut self.spill {
            Some(spill) => spill,
            none => none.insert(Spill::new("keep overlapping buffers in")?),
        };
        _ = inner.drain(Order::LAST, |row, bytes| {
            let [a, b, c, d] = row.order.to_words();
            let head = [a, b, c, d, row.tag.into()].map(u64::to_le_bytes);
            spill.push(&[head.as_flattened(), bytes]).map(ControlFlow::Continue)
        })?;
        let mut spilled = spill.end_run(READ_AHEAD)?;
        self.spent.append(&mut inner.spent);
        let mut run = Run::default();
        run.refill(&mut spilled)?;
        if let Some(first) = run.rows.first() {
            self.heap.push(Head(
                first.order,
                Box::new(OpenRun { run, next: 0, on_disk: Some(spilled) }),
            ));
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn overlapping_runs_come_out_sorted_with_and_without_the_disk() {
        const RUNS: u64 = 40;
        const ROWS: u64 = 500;
        for budget in [usize::MAX, 100_000, 0] {
            let mut merge = Merge::new(budget, &Progress::new());
            let mut seen = Vec::new();
            let mut note = |row: &Row, bytes: &[u8]| {
                seen.push((row.tag, bytes.to_vec()));
                Ok(ControlFlow::Continue(()))
            };
            for first in 0..RUNS {
                let mut run = Run::default();
                for number in (first..RUNS * ROWS).step_by(RUNS as usize) {
                    let (text, start) = (number.to_string().repeat(20), run.bytes.len());
                    run.bytes.extend_from_slice(text.as_bytes());
                    let order = Order::from_words([number, 0, 0, 0]);
                    run.rows.push(Row {
                        order,
                        start,
                        length: text.len() as u32,
                        tag: number as u32,
                    });
                }
                merge.add(run).unwrap();
                assert!(
                    merge
                        .drain(Order::from_words([first, 0, 0, 0]), &mut note)
                        .unwrap()
                        .is_continue()
                );
            }
            assert_eq!(merge.spill.is_some(), budget != usize::MAX);
            assert!(merge.drain(Order::LAST, &mut note).unwrap().is_continue());
            let expected = (0..(RUNS * ROWS) as u32)
                .map(|number| (number, number.to_string().repeat(20).into_bytes()));
            assert!(seen.into_iter().eq(expected));
        }
    }
}
