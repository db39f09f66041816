//! The parts of an event in which a hunt looks for indicators.

use etlq_core::{Record, Role, Shape, Value};

use super::packet;
use crate::column_type::ColumnType;
use crate::expr::{Derived, EventFunction, EventKind, Expr, Field, Function, Op};
use crate::needs::Needs;

/// A struct of the payload fields that can hold an indicator, the path, a captured packet's names, and `undecoded`.
pub(crate) static SEARCHED: Derived = Derived {
    path: "searched",
    column_type: ColumnType::Nested,
    choices: &[],
    needs: Needs::SHAPE.and(Needs::PATHS),
    is_from_schema: false,
    takes: "an event",
    for_kind,
};

/// Most of a trace is numbers, and these need not be decoded.
fn is_number(type_name: &str) -> bool {
    let stem =
        type_name.trim_end_matches(|char: char| char.is_ascii_digit() || "[]".contains(char));
    ["u", "i", "f", "hex", "ptr", "size", "bool", "guid", "filetime", "ntstatus", "hresult"]
        .contains(&stem)
        && !type_name.starts_with("u8[")
}

/// A report names a registry value by its whole path. The kernel's own records have its name in `KeyName`.
fn path_with_value(kind: &EventKind<'_>) -> Expr {
    let is_of_value =
        |shape: &Shape| shape.role(Role::Key).is_some() && shape.name.contains("Value");
    let (path, separator) = (kind.field(Field::Path), Expr::plain(Value::Text("\\")));
    if !kind.schema().is_some_and(is_of_value) {
        return path;
    }
    let name = Op::Coalesce.of([kind.slot("ValueName"), kind.slot("KeyName")]);
    Op::Coalesce.of([Op::Function(Function::Concat).of([path.clone(), separator, name]), path])
}

fn for_kind(kind: &EventKind<'_>) -> Expr {
    let fields = kind.schema().into_iter().flat_map(|shape| shape.fields.iter().zip(&shape.types));
    let slots = fields.enumerate().filter(|(_, (_, type_name))| !is_number(type_name));
    let rest = if kind.schema().is_some() { Field::Undecoded } else { Field::Payload };
    let others = [
        ("path", path_with_value(kind)),
        ("packet", packet::names_and_answers(kind)),
        ("undecoded", kind.field(rest)),
    ];
    let parts = slots.map(|(index, (name, _))| (name.as_str(), Expr::Slot(index))).chain(others);
    let pairs = parts.filter(|(_, value)| !value.is_null());
    let operands = pairs.flat_map(|(name, value)| [Expr::constant(Value::Text(name)), value]);
    Op::OnEvent(&STRUCT).of(Vec::from_iter(operands))
}

/// Of names, each followed by its value.
static STRUCT: EventFunction = EventFunction {
    name: "struct",
    needs: Needs::NOTHING,
    result: Some(ColumnType::Nested),
    apply: |operands, scope| {
        let (pairs, arena) = (operands.as_chunks::<2>().0, scope.arena);
        let (names, values) = (arena.filled(pairs.len()), arena.filled(pairs.len()));
        for (index, [name, value]) in pairs.iter().enumerate() {
            (names[index], values[index]) = (name.eval(scope).as_str()?, value.eval(scope));
        }
        Some(Value::Record(arena.keep(Record::with_names(names, values))))
    },
};
