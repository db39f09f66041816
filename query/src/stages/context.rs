//! Keeps the events around each match, as grep does with lines.

use std::collections::VecDeque;

use etlq_core::Value;

use super::{Flow, Item, Kept, MORE, Next, Stage, pass_all};
use crate::run::Reader;

pub(super) struct Context<'a> {
    reader: Reader<'a, ()>,
    before: usize,
    after: usize,
    /// The latest events that have not been passed on.
    recent: VecDeque<Kept>,
    /// How many more follow the last match.
    owed: usize,
}

impl<'a> Context<'a> {
    pub(super) fn new(reader: Reader<'a, ()>, before: usize, after: usize) -> Self {
        Self { reader, before, after, recent: VecDeque::new(), owed: 0 }
    }
}

impl Stage for Context<'_> {
    fn push(&mut self, item: Item<'_>, next: Next<'_>) -> Flow {
        let matched = self.reader.read_item(item, |(), row| row.holds(0)) == Some(true);
        let mut kept = if self.recent.len() > self.before { self.recent.pop_front() } else { None }
            .unwrap_or_default();
        kept.set(item);
        Value::Bool(matched).pack(&mut kept.columns);
        self.recent.push_back(kept);
        if !matched && self.owed == 0 {
            return MORE;
        }
        self.owed = if matched { self.after } else { self.owed - 1 };
        pass_all(self.recent.drain(..), |kept| next(kept.item()))
    }
}
