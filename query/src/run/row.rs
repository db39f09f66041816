//! A row of the result, and how an output format gets at it.

use std::fmt;

use etlq_core::{Event, Value};

use super::ledger::Fit;
use crate::expr::{Expr, Scope};
use crate::joins::Owner;

/// Turns rows into bytes. It runs in the workers, before rows are put in order.
pub trait Encoder: Sync {
    /// Called once for each kind of event on each thread, with what all its rows have in common.
    fn prepare(&self, columns: &[Column<'_>]) -> Encode;
}

/// Appends one row.
pub type Encode = Box<dyn FnMut(&Row<'_>, &mut Vec<u8>)>;

/// What is known of a column for one kind of event.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Column<'a> {
    /// Its name.
    pub name: &'a str,
    /// Its value, if that is the same in all rows of the kind.
    pub constant: Option<Value<'a>>,
    /// If it is `data`: the names of the fields. A row has the first so many of them.
    pub members: Option<&'a [String]>,
    /// True if it often repeats from row to row, as `process` does, and [`Steady`](super::Steady) tells when.
    pub is_steady: bool,
}

/// One row. Its values are worked out when they are asked for.
pub struct Row<'a> {
    pub(super) columns: &'a [Expr],
    pub(super) scope: Scope<'a>,
    pub(super) owner: Option<&'a Owner>,
    /// For the ledger: the event's kind, and how well it fitted its schema.
    pub(crate) tag: u32,
}

impl<'a> Row<'a> {
    /// The value of a column. Null if there is no such column.
    #[inline(always)]
    pub fn get(&self, index: usize) -> Value<'a> {
        let Some(column) = self.columns.get(index) else { return Value::Null };
        column.eval(&self.scope)
    }

    /// The values of all columns.
    pub fn values(&self) -> impl ExactSizeIterator<Item = Value<'a>> {
        self.columns.iter().map(|column| column.value(&self.scope))
    }

    /// The event, unless the row is a group.
    pub fn event(&self) -> Option<&'a Event<'a>> {
        self.scope.event
    }

    /// True if the payload ended before its layout did. Only a row with `undecoded` or `decoded` can tell.
    #[inline]
    pub fn is_incomplete(&self) -> bool {
        Fit::Shorter.is_in(self.tag)
    }

    #[inline]
    pub(crate) fn holds(&self, index: usize) -> bool {
        self.columns.get(index).is_some_and(|column| column.holds(&self.scope))
    }
}

impl fmt::Debug for Row<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.values()).finish()
    }
}
