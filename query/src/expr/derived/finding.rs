//! `@rule`, `@indicator` and `@evidence`: what a hunt has found in the event of a row.

use std::ptr;

use etlq_core::{Arena, Record, Value};

use crate::column_type::ColumnType;
use crate::expr::{EventFunction, Expr, Op};
use crate::needs::Needs;

/// From the least to the most severe. A level's number is its place here, from 1.
pub(crate) const RULE_LEVELS: [&str; 5] = ["informational", "low", "medium", "high", "critical"];

const PARTS: &[&str] = &["rule", "indicator", "evidence"];
const OF_RULE: &[&str] =
    &["id", "title", "level", "status", "author", "tags", "description", "file"];
const OF_INDICATOR: &[&str] = &["value", "type", "note", "file"];

fn record<'a>(names: &'a [&'a str], values: &[Value<'a>], arena: &'a Arena) -> Value<'a> {
    Value::Record(arena.keep(Record::with_names(names, arena.slice(values))))
}

/// `rule` has the members of `@rule`, in order.
pub(crate) fn of_rule<'a>(
    rule: [Value<'a>; OF_RULE.len()],
    evidence: &[(&'a str, Value<'a>)],
    arena: &'a Arena,
) -> Value<'a> {
    let parts = [record(OF_RULE, &rule, arena), Value::Null, fields(evidence, arena)];
    record(PARTS, &parts, arena)
}

/// `indicator` has its text, and then the members of `@indicator`.
pub(crate) fn of_indicator<'a>(
    indicator: [Value<'a>; OF_INDICATOR.len()],
    evidence: &[(&'a str, Value<'a>)],
    arena: &'a Arena,
) -> Value<'a> {
    let parts = [Value::Null, record(OF_INDICATOR, &indicator, arena), fields(evidence, arena)];
    record(PARTS, &parts, arena)
}

fn fields<'a>(named: &[(&'a str, Value<'a>)], arena: &'a Arena) -> Value<'a> {
    let (names, values): (Vec<_>, Vec<_>) = named.iter().copied().unzip();
    record(arena.slice(&names), &values, arena)
}

fn member<'a>(whole: Value<'a>, name: &str) -> Option<Value<'a>> {
    if let Value::Record(record) = whole { Some(record.get(name)) } else { None }
}

macro_rules! name {
    ($written:literal, $type:ident, $($step:literal).+) => {
        EventFunction {
            name: $written,
            needs: Needs::NOTHING,
            result: Some(ColumnType::$type),
            apply: |finding, scope| {
                [$($step),+].into_iter().try_fold(finding.first()?.value(scope), member)
            },
        }
    };
}

/// Each takes a finding.
static NAMES: [EventFunction; 14] = [
    name!("@rule", Nested, "rule"),
    name!("@rule.id", Text, "rule"."id"),
    name!("@rule.title", Text, "rule"."title"),
    name!("@rule.level", Text, "rule"."level"),
    name!("@rule.status", Text, "rule"."status"),
    name!("@rule.author", Text, "rule"."author"),
    name!("@rule.tags", Nested, "rule"."tags"),
    name!("@rule.description", Text, "rule"."description"),
    name!("@rule.file", Text, "rule"."file"),
    name!("@indicator", Text, "indicator"."value"),
    name!("@indicator.type", Text, "indicator"."type"),
    name!("@indicator.note", Text, "indicator"."note"),
    name!("@indicator.file", Text, "indicator"."file"),
    name!("@evidence", Nested, "evidence"),
];

/// As a query writes them.
pub(crate) fn names() -> impl Iterator<Item = &'static str> {
    NAMES.iter().map(|function| function.name)
}

/// The value of that name. A hunt attaches the finding to each row before all else.
pub(crate) fn named(written: &str) -> Option<Expr> {
    let function = NAMES.iter().find(|function| function.name == written)?;
    Some(Op::OnEvent(function).of([Expr::Column(0)]))
}

/// Which of the names `value` is.
pub(crate) fn name_of(value: &Expr) -> Option<&'static str> {
    let Expr::Apply(Op::OnEvent(function), _) = value else { return None };
    NAMES.iter().any(|own| ptr::eq(own, *function)).then_some(function.name)
}
