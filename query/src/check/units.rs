//! Lets numbers keep their unit on the way through a plan: into and out of `stats`, and when a duration is rounded.

use std::collections::HashMap;

use etlq_core::Unit;

use crate::column_type::ColumnType;
use crate::expr::{Arithmetic, Expr, Field, Function, Op, Site};
use crate::plan::{Aggregate, Operator, Plan, Span, Step};

/// What a value counts, as far as the query alone tells.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Measure {
    Duration,
    Seconds,
    /// What the events have that went into this site.
    AsGrouped(Site),
}

pub(super) fn carry(plan: &mut Plan) {
    // One for each value that a row carries.
    let mut columns: Vec<Option<Measure>> = Vec::new();
    let mut sites = HashMap::new();
    // What a value counts once a step has turned it into a column.
    let mut carried = |input: &mut Expr, keeps_unit: bool, columns: &[Option<Measure>]| {
        mark(input, columns);
        let known = measure(input, columns).filter(|_| keeps_unit);
        if known.is_some() || !keeps_unit || !input.has(&|part| matches!(part, Expr::Payload(_))) {
            return known;
        }
        // `max(x) - min(x)` has a unit only if both have the same site.
        let site = *sites.entry(input.to_string()).or_insert_with(|| {
            plan.operators.push((Operator::Grouping, 0..0));
            Site::of_operator(plan.operators.len() - 1)
        });
        wrap(input, Op::IntoGroups(site));
        Some(Measure::AsGrouped(site))
    };
    mark(&mut plan.filter, &columns);
    for step in &mut plan.steps {
        match step {
            Step::Where(condition) => mark(condition, &columns),
            Step::Context { matches, .. } => {
                mark(matches, &columns);
                columns.push(None);
            }
            Step::Span(Span { sides, taken, .. }) => {
                sides.iter_mut().flatten().for_each(|expr| mark(expr, &columns));
                let taken: Vec<_> =
                    taken.iter_mut().map(|(_, value)| carried(value, true, &columns)).collect();
                columns.extend(
                    (0..Span::TAKEN).map(|index| (index == 0).then_some(Measure::Duration)),
                );
                columns.extend(taken);
            }
            Step::Expand { list, .. } => columns.push(carried(list, true, &columns)),
            Step::Shares(shares) => {
                shares.iter_mut().flatten().for_each(|share| mark(share, &columns));
                columns.extend(shares.iter().map(|_| None));
            }
            Step::Stats { keys, aggregates } => {
                let aggregates = aggregates.iter_mut().map(|(aggregate, input)| {
                    (input, !matches!(aggregate, Aggregate::Count | Aggregate::Distinct))
                });
                let inputs = keys.iter_mut().map(|key| (key, true)).chain(aggregates);
                columns = inputs
                    .map(|(input, keeps_unit)| carried(input, keeps_unit, &columns))
                    .collect();
            }
            Step::Sort(keys) => keys.iter_mut().for_each(|(key, _)| mark(key, &columns)),
            Step::UniquePackets | Step::UniqueEvents | Step::Limit(_) => {}
        }
    }
    plan.columns.iter_mut().for_each(|column| mark(column, &columns));
}

fn wrap(expr: &mut Expr, op: Op) {
    *expr = Expr::Apply(op, vec![std::mem::replace(expr, Expr::NULL)]);
}

/// Marks the operands that may meet a duration.
fn mark(expr: &mut Expr, columns: &[Option<Measure>]) {
    let Expr::Apply(op, operands) = expr else { return };
    for operand in operands {
        mark(operand, columns);
        if matches!(op, Op::Compare(..) | Op::Between(_) | Op::Arithmetic(..) | Op::Bin(_)) {
            match measure(operand, columns) {
                Some(Measure::Seconds) => wrap(operand, Op::Measured(Unit::Seconds)),
                Some(Measure::AsGrouped(site)) => wrap(operand, Op::OutOfGroups(site)),
                Some(Measure::Duration) | None => {}
            }
        }
    }
}

fn measure(expr: &Expr, columns: &[Option<Measure>]) -> Option<Measure> {
    let operand = |index: usize| measure(expr.operands().get(index)?, columns);
    let as_number = |measure| if measure == Measure::Duration { Measure::Seconds } else { measure };
    match expr {
        Expr::Field(Field::Elapsed) => Some(Measure::Duration),
        Expr::Derived(derived, _) if derived.column_type == ColumnType::Duration => {
            Some(Measure::Duration)
        }
        Expr::Column(index) => *columns.get(*index)?,
        Expr::Apply(Op::Measured(_) | Op::OutOfGroups(_) | Op::Function(Function::Abs), _) => {
            operand(0)
        }
        Expr::Apply(Op::Function(Function::Round | Function::Number) | Op::Bin(_), _) => {
            operand(0).map(as_number)
        }
        Expr::Apply(Op::Arithmetic(Arithmetic::Add | Arithmetic::Subtract, _), _) => {
            operand(0).filter(|&first| operand(1) == Some(first))
        }
        _ => None,
    }
}
