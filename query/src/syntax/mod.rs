//! A query as it was written: text in, a tree with places out. Nothing here knows what a name means.

mod diagnose;
mod grammar;
mod outline;
mod parse;
mod tokens;

use std::net::IpAddr;

pub(crate) use diagnose::{OPERATORS, STAGES};
pub(crate) use outline::{ColumnPlaces, Outline, outline};
pub(crate) use parse::{parse_columns, parse_query};
pub use tokens::{Token, TokenKind, in_one_line, tokens};

use crate::error::Place;
use crate::expr::{Arithmetic, Comparison, Constant};

/// The longest query, in bytes. It leaves room for some ten thousand indicators in a list.
pub(crate) const MAX_LENGTH: usize = 1 << 20;
/// The deepest nesting of brackets and operators. It bounds every recursion over an expression.
pub(crate) const MAX_DEPTH: usize = 64;

#[derive(Clone, Debug)]
pub(crate) enum Stage {
    Where(Node),
    Select(Vec<Column>),
    Stats {
        columns: Vec<Column>,
        by: Vec<Column>,
    },
    Count {
        by: Vec<Column>,
    },
    Sort(Vec<SortKey>),
    Limit(u64),
    /// The start, the end, and perhaps an event between them.
    Span(Vec<Side>),
    Extend(Vec<Column>),
    Expand {
        list: Column,
        is_distinct: bool,
    },
}

/// One of the events of a span.
#[derive(Clone, Debug)]
pub(crate) struct Side {
    pub(crate) condition: Node,
    pub(crate) by: Vec<Column>,
}

impl Stage {
    /// Calls `visit` with every part of every expression.
    pub(crate) fn walk(&self, visit: &mut impl FnMut(&Node)) {
        let mut each = |columns: &[Column]| columns.iter().for_each(|it| it.node.walk(visit));
        match self {
            Self::Select(columns) | Self::Extend(columns) | Self::Count { by: columns } => {
                each(columns)
            }
            Self::Stats { columns, by } => [columns, by].into_iter().for_each(|it| each(it)),
            Self::Where(node) | Self::Expand { list: Column { node, .. }, .. } => node.walk(visit),
            Self::Sort(keys) => keys.iter().for_each(|key| key.node.walk(visit)),
            Self::Span(sides) => {
                sides.iter().for_each(|side| each(&side.by));
                sides.iter().for_each(|side| side.condition.walk(visit));
            }
            Self::Limit(_) => {}
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Column {
    pub(crate) name: String,
    pub(crate) node: Node,
}

#[derive(Clone, Debug)]
pub(crate) struct SortKey {
    pub(crate) node: Node,
    pub(crate) descending: bool,
}

/// An expression: what it is, and its operands.
#[derive(Clone, Debug)]
pub(crate) struct Node {
    pub(crate) form: Form,
    pub(crate) operands: Vec<Node>,
    pub(crate) place: Place,
    /// True for a date without a time.
    pub(crate) is_day: bool,
    depth: usize,
}

#[derive(Clone, Debug)]
pub(crate) enum Form {
    Literal(Constant),
    /// A quoted name is never built in.
    Name {
        name: String,
        quoted: bool,
    },
    /// A name behind `@`.
    BuiltIn(String),
    Member(String),
    Index,
    /// A list, and the first and last index of a part of it.
    Slice,
    /// Several values in brackets.
    List,
    /// `data.*`
    AllFields,
    /// With its whole text, without white space.
    Call {
        function: String,
        written: String,
    },
    Not,
    And,
    Or,
    Negative,
    Arithmetic(Arithmetic),
    Compare(Comparison),
    /// `contains` and its like, by their keyword.
    Text {
        operator: String,
        negated: bool,
    },
    /// The first operand against the others, which may be ranges and networks.
    In {
        negated: bool,
    },
    Range,
    Network(IpAddr, u8),
}

impl Node {
    pub(crate) fn leaf(form: Form, place: Place) -> Self {
        Self { form, operands: Vec::new(), place, is_day: false, depth: 1 }
    }

    pub(crate) fn walk(&self, visit: &mut impl FnMut(&Self)) {
        visit(self);
        self.operands.iter().for_each(|operand| operand.walk(visit));
    }
}
