//! Evaluates an expression for one row.

use std::cell::RefCell;
use std::collections::BTreeSet;

use etlq_core::{Arena, Record, Value};

use super::compare::some_leaf;
use super::{
    Comparison, Expr, Field, Op, Outcome, Scope, Set, Site, TextTest, detector, float, function,
    text, units,
};

impl Expr {
    /// Inlined, with all that default rows ask for: a value that is returned through memory is slow to read back.
    #[inline(always)]
    pub(crate) fn eval<'a>(&'a self, scope: &Scope<'a>) -> Value<'a> {
        let id = |id: Option<u32>| id.map_or(Value::Null, |id| Value::UInt(id.into()));
        let slot = |index: &usize| scope.decoded?.values.get(*index);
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
            Self::Payload(_) | Self::FieldOrPayload(_) | Self::Derived(..) => Value::Null,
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
        let sourced = |index: usize| (operand(index), &operands[index]);
        let text_of = |index| {
            Some(operand(index)).filter(|value| !value.is_null()).map(|value| scope.text(value))
        };
        let truth = match self {
            Self::And => !any_is(false, operands, scope),
            Self::Or => any_is(true, operands, scope),
            Self::Not => !matches!(operand(0), Value::Bool(true)),
            Self::Present => !matches!(operand(0), Value::Null | Value::Bool(false)),
            Self::NonZero => match operand(0) {
                Value::Null | Value::Bool(false) | Value::Duration(0) => false,
                value => float(value) != Some(0.0),
            },
            Self::NotNull => !operand(0).is_null(),
            Self::Compare(comparison, site) => {
                units::compares(*comparison, sourced(0), sourced(1), *site, scope)
            }
            Self::In(set, site) => some_leaf(operand(0), &|leaf| {
                let holds = set.contains(leaf, arena);
                observe_membership(set, leaf, holds, *site, scope);
                holds
            }),
            Self::Between(site) => {
                let (low, high) = (sourced(1), sourced(2));
                some_leaf(operand(0), &|leaf| {
                    let is = |comparison, bound| {
                        units::compares(comparison, (leaf, &operands[0]), bound, *site, scope)
                    };
                    is(Comparison::AtLeast, low) && is(Comparison::AtMost, high)
                })
            }
            Self::Text(test) => operand(1).as_str().is_some_and(|part| {
                let holds = |text| test.holds(text::fold(text, arena), part);
                some_text(operand(0), *test == TextTest::StartsWith, scope, holds)
            }),
            Self::Matches(pattern) => {
                some_text(operand(0), false, scope, |text| pattern.is_match(text))
            }
            Self::AnyOf(many) => {
                some_text(operand(0), many.is_from_start(), scope, |text| many.holds(text, arena))
            }

            Self::Which(many) => {
                let found = RefCell::new(BTreeSet::new());
                some_text(operand(0), false, scope, |text| {
                    many.find_all(text, arena, &mut found.borrow_mut());
                    false
                });
                let found = found.into_inner();
                return list_of(
                    found.len(),
                    found.into_iter().map(|number| many.entry(number)),
                    arena,
                );
            }
            Self::Keep { pattern, if_matching } => {
                let list = operand(0);
                let items =
                    if let Value::List(items) = list { items } else { std::slice::from_ref(&list) };
                let matches = |&item: &Value<'a>| {
                    !item.is_null()
                        && some_text(item, false, scope, |text| pattern.is_match(text))
                            == *if_matching
                };
                return list_of(items.len(), items.iter().copied().filter(matches), arena);
            }
            Self::Fold => {
                return text_of(0).map_or(Value::Null, |text| Value::Text(text::fold(text, arena)));
            }
            Self::Extract(pattern) => {
                return text_of(0)
                    .and_then(|text| pattern.extract(text))
                    .map_or(Value::Null, Value::Text);
            }
            Self::Arithmetic(arithmetic, site) => {
                return units::calculate(*arithmetic, sourced(0), sourced(1), *site, scope)
                    .unwrap_or_default();
            }
            Self::Bin(site) => {
                let [value, size] = units::aligned(sourced(0), sourced(1), *site, scope);
                return function::bin(value, size, scope.zone()).unwrap_or_default();
            }
            Self::Measured(_) | Self::IntoGroups(_) | Self::OutOfGroups(_) => return operand(0),
            Self::Member(name, site) => {
                let found = Some(member(operand(0), name, arena)).filter(|found| !found.is_null());
                return scope.observe_answer(*site, found).unwrap_or_default();
            }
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
            Self::Function(function) => {
                return function.apply(operand, operands.len(), scope).unwrap_or_default();
            }
            Self::OnEvent(function) => {
                return (function.apply)(operands, scope).unwrap_or_default();
            }
            Self::Record(names) => {
                let values = arena.filled(operands.len());
                values.iter_mut().zip(operands).for_each(|(slot, it)| *slot = it.value(scope));
                return Value::Record(arena.keep(Record::with_names(names, values)));
            }
            Self::Watched(site) => {
                let found = Some(operand(0)).filter(|found| !found.is_null());
                return scope.observe_answer(*site, found).unwrap_or_default();
            }
            Self::Attempt(site) => {
                let (found, given) = (operand(0), operands[0].operands().first());
                if !found.is_null() || given.is_some_and(|given| !given.value(scope).is_null()) {
                    scope.observe_answer(*site, (!found.is_null()).then_some(()));
                }
                return found;
            }
            Self::Gather => return detector::gather(operands, scope),
            Self::Detect(_) | Self::FieldLike(_) => return Value::Null,
            Self::Join(join) => return join.apply(operand, scope).unwrap_or_default(),
        };
        Value::Bool(truth)
    }
}

/// Notes whether the set has anything of the value's type. Finding that out takes long, so one value has to do.
#[inline]
fn observe_membership(set: &Set, value: Value<'_>, holds: bool, site: Site, scope: &Scope<'_>) {
    let has = |outcome| scope.environment.is_none_or(|it| it.observations.has(site, outcome));
    if holds || value.as_str().is_some() {
        scope.observe(site, Outcome::Answered);
    } else if !has(Outcome::Answered) && !has(Outcome::Unanswered) {
        scope.observe_answer(site, set.could_hold(value, scope.arena).then_some(()));
    }
}

/// True if some condition comes out as `truth`.
#[inline]
fn any_is<'a>(truth: bool, conditions: &'a [Expr], scope: &Scope<'a>) -> bool {
    const ROOM: usize = 4 << 20;
    for (index, condition) in conditions.iter().enumerate() {
        if scope.arena.capacity() > ROOM {
            return any_is_in_own_memory(truth, &conditions[index..], scope);
        }
        if condition.holds(scope) == truth {
            return true;
        }
    }
    false
}

/// Each condition may copy the payload, and the row's arena would keep thousands of copies until the next row.
#[cold]
fn any_is_in_own_memory(truth: bool, conditions: &[Expr], scope: &Scope<'_>) -> bool {
    let mut arena = Arena::default();
    conditions.iter().any(|condition| {
        arena.reset();
        let process_by_thread = scope.process_by_thread.clone();
        condition.holds(&Scope { arena: &arena, process_by_thread, ..*scope }) == truth
    })
}

/// True if `test` holds for the text of any value in `value`. Bytes are their hex digits, and the text in them.
#[inline]
fn some_text<'a>(
    value: Value<'a>,
    is_from_start: bool,
    scope: &Scope<'a>,
    test: impl Fn(&'a str) -> bool,
) -> bool {
    some_leaf(value, &|leaf| {
        test(scope.text(leaf))
            || matches!(leaf, Value::Bytes(bytes @ [_, ..])
                if scope.readings(bytes).into_iter().take(if is_from_start { 2 } else { 3 }).any(&test))
    })
}

/// A list of at most `room` items. Null without any, so that it can stand as a condition.
fn list_of<'a>(room: usize, items: impl Iterator<Item = Value<'a>>, arena: &'a Arena) -> Value<'a> {
    let list = arena.filled(room);
    let count = list.iter_mut().zip(items).map(|(slot, item)| *slot = item).count();
    if count == 0 { Value::Null } else { Value::List(&list[..count]) }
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
