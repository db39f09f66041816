//! A row of the result, and how an output format gets at it.

use std::fmt;

use etlq_core::{Event, Time, Value};

use super::shortfalls::Fit;
use crate::expr::{Expr, Field, Op, Owner, Scope};

/// Turns rows into bytes. It runs in the workers, before rows are put in order.
pub trait Encoder: Sync {
    /// Called once for each kind of event on each thread, with what all its rows have in common.
    fn prepare(&self, columns: &[Column<'_>]) -> RowEncoder;
}

/// Appends one row.
pub type RowEncoder = Box<dyn FnMut(&Row<'_>, &mut Vec<u8>)>;

/// What is known of a column for one kind of event.
#[derive(Clone, Copy, Debug)]
pub struct Column<'a> {
    /// Its name.
    pub name: &'a str,
    /// Its value, if that is the same in all rows of the kind.
    pub constant: Option<Value<'a>>,
    /// If it is `data`: the names of the fields. A row has the first so many of them.
    pub members: Option<&'a [String]>,
    /// True if it often repeats from row to row, as `process` does, and [`RepeatTracker`](super::RepeatTracker) tells when.
    pub often_repeats: bool,
}

/// One row. Its values are worked out when they are asked for.
pub struct Row<'a> {
    pub(crate) columns: &'a [Expr],
    pub(crate) scope: Scope<'a>,
    pub(super) owner: Option<&'a Owner>,
    /// For the closing notes: the event's kind, and how well it fitted its schema.
    pub(crate) tag: u32,
}

/// A value that a row has at hand, in the form that it has there.
#[derive(Clone, Copy, Debug)]
pub enum AtHand<'a> {
    /// No value.
    Null,
    /// The event's time.
    Time(Time),
    /// Its message.
    Text(&'a str),
    /// The values of `data`, whose names are the column's [members](Column::members).
    Members(&'a [Value<'a>]),
    /// One payload field.
    Field(&'a Value<'a>),
}

impl<'a> Row<'a> {
    /// A short cut to the commonest columns, for an encoder's inner loop. For the others, ask [`get`](Self::get).
    #[inline(always)]
    pub fn at_hand(&self, index: usize) -> Option<AtHand<'a>> {
        let decoded = self.scope.decoded;
        match self.columns.get(index)? {
            Expr::Field(Field::Time) => self.scope.event?.time().map(AtHand::Time),
            Expr::Field(Field::Data) => Some(AtHand::Members(decoded?.values)),
            Expr::Field(Field::Undecoded) => decoded?.rest.is_empty().then_some(AtHand::Null),
            Expr::Field(Field::SchemaMessage) => decoded?.message.map(AtHand::Text),
            Expr::Apply(Op::Coalesce, any) => match any.first()? {
                Expr::Field(Field::SchemaMessage) => decoded?.message.map(AtHand::Text),
                _ => None,
            },
            Expr::Slot(index) => decoded?.values.get(*index).map(AtHand::Field),
            _ => None,
        }
    }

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

    /// True if the event has no schema, and its fields are guessed. Only a row with payload fields can tell.
    #[inline]
    pub fn is_guessed(&self) -> bool {
        self.scope.decoded.is_some_and(|decoded| decoded.shape.is_guess)
    }

    /// What looks like text in `bytes`, as a list. Null if nothing does.
    pub fn readable_texts(&self, bytes: &'a [u8]) -> Value<'a> {
        let (arena, Some(event)) = (self.scope.arena, self.scope.event) else { return Value::Null };
        let (mut texts, mut count): (&mut [Value<'a>], _) = (&mut [], 0);
        for text in event.trace().readable_texts(bytes, arena) {
            if count == texts.len() {
                let larger = arena.filled(2 * count + 4);
                larger[..count].copy_from_slice(texts);
                texts = larger;
            }
            texts[count] = Value::Text(text);
            count += 1;
        }
        if count == 0 { Value::Null } else { Value::List(&texts[..count]) }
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
