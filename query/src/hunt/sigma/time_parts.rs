//! The modifiers that take a part of a time, such as its hour. They count in UTC.

use chrono::{DateTime, Datelike, Timelike, Utc};
use etlq_core::Value;
use rsigma_parser::Modifier;

use super::modifiers::Modifiers;
use crate::column_type::ColumnType;
use crate::expr::{EventFunction, Expr, Op};
use crate::literal;
use crate::needs::Needs;

type Part = fn(DateTime<Utc>) -> u32;

const PARTS: [(Modifier, Part); 6] = [
    (Modifier::Minute, |time| time.minute()),
    (Modifier::Hour, |time| time.hour()),
    (Modifier::Day, |time| time.day()),
    (Modifier::Week, |time| time.iso_week().week()),
    (Modifier::Month, |time| time.month()),
    (Modifier::Year, |time| time.year().unsigned_abs()),
];

/// Of a time or its text, and the number of a part.
static TIME_PART: EventFunction = EventFunction {
    name: "time_part",
    needs: Needs::NOTHING,
    result: Some(ColumnType::Integer),
    apply: |operands, scope| {
        let time = match operands.first()?.value(scope) {
            Value::Time(time) => time,
            other => literal::time(other.as_str()?.trim())?,
        };
        let (_, part) = PARTS.get(operands.get(1)?.value(scope).integer()? as usize)?;
        Some(Value::UInt(part(time.to_utc()).into()))
    },
};

fn number_of(modifiers: &Modifiers<'_>) -> Option<usize> {
    PARTS.iter().position(|&(modifier, _)| modifiers.has(modifier))
}

pub(super) fn is_among(modifiers: &Modifiers<'_>) -> bool {
    number_of(modifiers).is_some()
}

/// The part of `value` that the modifiers ask for, or else all of it.
pub(super) fn applied(modifiers: &Modifiers<'_>, value: Expr) -> Expr {
    match number_of(modifiers) {
        Some(part) => Op::OnEvent(&TIME_PART).of([value, Expr::plain(Value::UInt(part as u64))]),
        None => value,
    }
}
