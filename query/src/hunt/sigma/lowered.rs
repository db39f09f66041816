//! A part of a rule as an expression, with the texts that an event must have for it to hold.
//!
//! A rule has three values: true, false, and unknown where the trace lacks a field. The language has two. So each part
//! is lowered either to "known to be true" or to "known to be false", and `not` swaps the two.

use std::sync::Arc;

use etlq_core::Value;
use indexmap::IndexMap;

use crate::expr::detector::loose_name;
use crate::expr::{Expr, Op};
use crate::hunt::sources::Reading;

/// What the expressions of a rule can ask of a field. Each is a column, and null if that much is not known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Known {
    Whole,
    End,
    Part,
    Absence,
}

impl Known {
    pub(super) const COUNT: usize = 4;

    /// The values of a field's columns.
    #[inline]
    pub(super) fn columns(reading: Reading<'_>) -> [Value<'_>; Self::COUNT] {
        let absence = if reading.is_absent { Value::Bool(true) } else { Value::Null };
        [reading.whole, reading.end, reading.part, absence]
    }

    pub(super) fn of(self, field: usize) -> Expr {
        Expr::Column(field * Self::COUNT + self as usize)
    }
}

/// The numbers of the fields that an expression names, with repeats.
pub(super) fn fields_in(expr: &Expr) -> Vec<usize> {
    let mut fields = Vec::new();
    expr.walk(&mut |part| {
        if let Expr::Column(column) = part {
            fields.push(column / Known::COUNT);
        }
    });
    fields
}

/// Numbers the fields that the rules of one log source name.
#[derive(Default)]
pub(super) struct FieldNumbers(IndexMap<String, String>);

impl FieldNumbers {
    pub(super) fn of(&mut self, name: &str) -> usize {
        let entry = self.0.entry(loose_name(name));
        let number = entry.index();
        entry.or_insert_with(|| name.to_owned());
        number
    }

    /// As the first rule with each has spelt it.
    pub(super) fn into_names(self) -> Vec<String> {
        self.0.into_values().collect()
    }
}

/// A field, and a folded text in it.
pub(super) type Clue = (usize, Arc<str>);

#[derive(Clone)]
pub(super) struct Lowered {
    pub(super) expr: Expr,
    /// It holds only for an event with one of these. `None` if there is no such list.
    pub(super) clues: Option<Vec<Clue>>,
}

impl From<Expr> for Lowered {
    fn from(expr: Expr) -> Self {
        Self { clues: (expr.truth() == Some(false)).then(Vec::new), expr }
    }
}

impl Lowered {
    pub(super) fn all(parts: Vec<Self>) -> Self {
        /// A longer text is hardly rarer.
        const LONG: usize = 10;
        let (exprs, clues): (Vec<_>, Vec<_>) =
            parts.into_iter().map(|it| (it.expr, it.clues)).unzip();
        let rarity = |clues: &Vec<Clue>| {
            let shortest = clues.iter().map(|(_, text)| text.len()).fold(LONG, usize::min);
            (shortest, std::cmp::Reverse(clues.len()))
        };
        Self { expr: Op::And.of(exprs), clues: clues.into_iter().flatten().max_by_key(rarity) }
    }

    pub(super) fn any(parts: Vec<Self>) -> Self {
        let (exprs, clues): (Vec<_>, Vec<_>) =
            parts.into_iter().map(|it| (it.expr, it.clues)).unzip();
        let clues: Option<Vec<_>> = clues.into_iter().collect();
        Self { expr: Op::Or.of(exprs), clues: clues.map(|each| each.concat()) }
    }

    /// All of `parts` if `is_and`, and otherwise any.
    pub(super) fn joined(is_and: bool, parts: Vec<Self>) -> Self {
        if is_and { Self::all(parts) } else { Self::any(parts) }
    }
}
