//! Evaluates an expression for one row.

use std::cell::Cell;

use etlq_core::{Arena, Decoded, Event, Value};

use super::compare::{in_network, some_leaf};
use super::{Comparison, Expr, Field, Op, float, text};
use crate::joins::Joins;

/// All that an expression can refer to.
pub(crate) struct Scope<'a> {
    /// `None` behind `stats`, and while constants are folded.
    pub(crate) event: Option<&'a Event<'a>>,
    pub(crate) decoded: Option<Decoded<'a>>,
    pub(crate) columns: &'a [Value<'a>],
    pub(crate) joins: Option<&'a Joins>,
    pub(crate) arena: &'a Arena,
    /// The event's process, once it has been looked up by its thread: a default row asks three times.
    pub(crate) process_by_thread: Cell<Option<u32>>,
}

impl<'a> Scope<'a> {
    #[inline]
    pub(crate) fn new(arena: &'a Arena) -> Self {
        Self {
            event: None,
            decoded: None,
            columns: &[],
            joins: None,
            arena,
            process_by_thread: Cell::new(None),
        }
    }
}

impl Expr {
    /// Inlined, with all that default rows ask for: a value that is returned through memory is slow to read back.
    #[inline(always)]
    pub(crate) fn eval<'a>(&'a self, scope: &Scope<'a>) -> Value<'a> {
        let id = |id: Option<u32>| id.map_or(Value::Null, |id| Value::UInt(id.into()));
        let slot = |index: &usize| scope.decoded.as_ref()?.values.get(*index);
        match self {
            Self::Constant(constant) => constant.value(scope.arena),
            Self::Slot(index) => slot(index).copied().unwrap_or_default(),
            Self::TextSlot(index) => match slot(index) {
                Some(&Value::Text(text)) => Value::Text(text),
                _ => Value::Null,
            },
            Self::Field(field) => field.read(scope),
            Self::Owned(Field::Tid, owner) => id(owner.tid(scope)),
            Self::Owned(Field::Pid, owner) => id(owner.pid(scope)),
            Self::Owned(Field::ProcessId, owner) => id(owner.process_id(scope)),
            Self::Owned(Field::Process, owner) => {
                owner.process(scope).map_or(Value::Null, Value::Text)
            }
            Self::Owned(_, owner) => owner.stack(scope).unwrap_or_default(),
            Self::Apply(op, operands) => op.apply(operands, scope),
            Self::Column(index) => scope.columns.get(*index).copied().unwrap_or_default(),
            Self::Payload(_) => Value::Null,
        }
    }

    /// The same as a call, for places that need not be quick enough to be worth the code.
    #[inline(never)]
    pub(crate) fn value<'a>(&'a self, scope: &Scope<'a>) -> Value<'a> {
        self.eval(scope)
    }

    /// True if this condition holds.
    #[inline]
    pub(crate) fn holds<'a>(&'a self, scope: &Scope<'a>) -> bool {
        self.truth().unwrap_or_else(|| matches!(self.value(scope), Value::Bool(true)))
    }
}

impl Op {
    pub(super) fn apply<'a>(&'a self, operands: &'a [Expr], scope: &Scope<'a>) -> Value<'a> {
        let arena = scope.arena;
        let operand =
            |index: usize| operands.get(index).map_or(Value::Null, |operand| operand.value(scope));
        let test = |comparison: Comparison, value, other| comparison.holds(value, other, arena);
        let truth = match self {
            Self::And => operands.iter().all(|operand| operand.holds(scope)),
            Self::Or => operands.iter().any(|operand| operand.holds(scope)),
            Self::Not => !matches!(operand(0), Value::Bool(true)),
            Self::Present => !matches!(operand(0), Value::Null | Value::Bool(false)),
            Self::NonZero => match operand(0) {
                Value::Null | Value::Bool(false) | Value::Duration(0) => false,
                value => float(value) != Some(0.0),
            },
            Self::NotNull => !operand(0).is_null(),
            Self::Compare(comparison) => test(*comparison, operand(0), operand(1)),
            Self::In => {
                let value = operand(0);
                (1..operands.len()).any(|index| test(Comparison::Equal, value, operand(index)))
            }
            Self::Between => {
                let (low, high) = (operand(1), operand(2));
                some_leaf(operand(0), &|leaf| {
                    test(Comparison::AtLeast, leaf, low) && test(Comparison::AtMost, leaf, high)
                })
            }
            Self::InNetwork(network, bits) => {
                some_leaf(operand(0), &|leaf| in_network(leaf, *network, *bits))
            }
            Self::Text(test) => operand(1).as_str().is_some_and(|part| {
                some_leaf(operand(0), &|leaf| test.holds(text::fold(leaf.text(arena), arena), part))
            }),
            Self::Matches(pattern) => {
                some_leaf(operand(0), &|leaf| pattern.is_match(leaf.text(arena)))
            }

            Self::Fold => {
                return text::map(operand(0), arena, |text| Value::Text(text::fold(text, arena)));
            }
            Self::Extract(pattern) => {
                return text::map(operand(0), arena, |text| text::extract(pattern, text));
            }
            Self::Arithmetic(arithmetic) => {
                return arithmetic.apply(operand(0), operand(1)).unwrap_or_default();
            }
            Self::Member(name) => return member(operand(0), name, arena),
            Self::Index => return element(operand(0), operand(1)).unwrap_or_default(),
            Self::Coalesce => {
                return (0..operands.len())
                    .map(operand)
                    .find(|value| !value.is_null())
                    .unwrap_or_default();
            }
            Self::If => {
                return operand(if matches!(operand(0), Value::Bool(true)) { 1 } else { 2 });
            }
            Self::Function(function) => return function.apply(operand, arena).unwrap_or_default(),
            Self::Join(join) => return join.apply(operand, scope).unwrap_or_default(),
        };
        Value::Bool(truth)
    }
}

/// A member of a struct, or of each struct in a list.
fn member<'a>(value: Value<'a>, name: &str, arena: &'a Arena) -> Value<'a> {
    match value {
        Value::Record(record) => record.get(name),
        Value::List(items) => {
            let members = arena.filled(items.len());
            members
                .iter_mut()
                .zip(items)
                .for_each(|(found, &item)| *found = member(item, name, arena));
            if members.iter().all(Value::is_null) { Value::Null } else { Value::List(members) }
        }
        _ => Value::Null,
    }
}

/// An element of a list, or a byte. A negative index counts from the end.
fn element<'a>(value: Value<'a>, index: Value<'_>) -> Option<Value<'a>> {
    let index = index.integer()?;
    let within = |length: usize| {
        usize::try_from(if index < 0 { index + length as i128 } else { index }).ok()
    };
    match value {
        Value::List(items) => items.get(within(items.len())?).copied(),
        Value::Bytes(bytes) => {
            bytes.get(within(bytes.len())?).map(|&byte| Value::UInt(byte.into()))
        }
        _ => None,
    }
}
