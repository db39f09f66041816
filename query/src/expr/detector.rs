//! The operators that a hunt is made of.

use etlq_core::{Shape, Value};

use super::{Expr, Scope};

/// The value of a field that the event's schema does not have. Null would say that nobody can tell.
pub(crate) const ABSENT: Value<'static> = Value::List(&[]);

/// Equal for the spellings of one field: rules write `Threat Name` as `ThreatName` or `Threat_Name`.
pub(crate) fn loose_name(name: &str) -> String {
    name.chars().filter(|char| !matches!(char, ' ' | '_')).flat_map(char::to_lowercase).collect()
}

/// The slot of the field whose [`loose_name`] is `name`.
pub(super) fn field_like(name: &str, shape: &Shape) -> Expr {
    let index = shape.fields.iter().position(|own| loose_name(own) == name);
    index.map_or(Expr::plain(ABSENT), Expr::Slot)
}

/// The findings of some [`Op::Detect`](super::Op::Detect)s, in one list. Null without any.
pub(super) fn gather<'a>(detections: &'a [Expr], scope: &Scope<'a>) -> Value<'a> {
    let mut found = Vec::new();
    for detection in detections {
        if let Expr::Apply(super::Op::Detect(detector), operands) = detection
            && let [guard, inputs @ ..] = operands.as_slice()
            && guard.holds(scope)
        {
            detector.detect(inputs, scope, &mut found);
        }
    }
    if found.is_empty() { Value::Null } else { Value::List(scope.arena.slice(&found)) }
}
