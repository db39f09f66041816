//! Works out `percent`. The rows have to wait until their total is known.

use etlq_core::Value;

use super::sort::Sort;
use super::stage::{Flow, Next, Stage};
use super::sum::Sum;
use crate::expr::float;
use crate::read::{Item, Reader, Shortfalls};

pub(super) struct Shares<'a> {
    /// Gives for each share the part, and what adds up to the whole.
    reader: Reader<'a, ()>,
    shortfalls: &'a Shortfalls,
    totals: Vec<Sum>,
    /// A sort without keys keeps rows in their order, and in bounded memory.
    waiting: Box<Sort<'a>>,
}

impl<'a> Shares<'a> {
    pub(super) fn new(
        reader: Reader<'a, ()>,
        shortfalls: &'a Shortfalls,
        count: usize,
        waiting: Sort<'a>,
    ) -> Self {
        Self { reader, shortfalls, totals: vec![Sum::default(); count], waiting: waiting.into() }
    }
}

impl Stage for Shares<'_> {
    fn push(&mut self, item: Item<'_>, next: Next<'_>) -> Flow {
        self.reader.read_item(item, |(), row| {
            for (total, value) in self.totals.iter_mut().zip(row.values().skip(1).step_by(2)) {
                if !value.is_null() {
                    total.add(value);
                }
            }
        });
        self.waiting.push(item, next)
    }

    fn finish(self: Box<Self>, next: Next<'_>) -> Flow {
        let Self { mut reader, shortfalls, totals, waiting } = *self;
        if totals.iter().any(|total| total.has_worked() == Some(false)) {
            shortfalls.add_futile("percent".into());
        }
        let total = |sum: &Sum| float(sum.total()).filter(|&total| total != 0.0);
        let (totals, mut columns) = (Vec::from_iter(totals.iter().map(total)), Vec::new());
        waiting.finish(&mut |item| {
            item.columns.clone_into(&mut columns);
            reader.read_item(item, |(), row| {
                for (value, total) in row.values().step_by(2).zip(&totals) {
                    let share = float(value).zip(*total).map(|(part, total)| 100.0 * part / total);
                    share.map_or(Value::Null, Value::Float).pack(&mut columns);
                }
            });
            next(Item { columns: &columns, ..item })
        })
    }
}
