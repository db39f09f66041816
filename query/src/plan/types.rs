//! The types of a plan's columns, as far as the query alone tells them.

use etlq_core::Arena;

use super::{Aggregate, Plan, Step};
use crate::column_type::{ColumnType, TypeFinder};
use crate::expr::{Arithmetic, Expr, Field, Function, Op};

/// Whether a payload field that stands in for a built-in one is taken to have its type.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum StandIns {
    OfSameType,
    OfAnyType,
}

pub(crate) fn of_plan(plan: &Plan, stand_ins: StandIns) -> Vec<Option<ColumnType>> {
    let mut attached = Vec::new();
    for step in &plan.steps {
        match step {
            Step::Context { .. } => attached.push(Some(ColumnType::Bool)),
            Step::Span(span) => {
                let own = [ColumnType::Duration, ColumnType::Integer, ColumnType::Bytes].map(Some);
                let taken =
                    span.taken.iter().map(|(_, value)| of_expr(value, &attached, stand_ins));
                attached.extend(own.into_iter().chain(taken).collect::<Vec<_>>());
            }
            Step::Expand { .. } => attached.push(None),
            Step::Shares(shares) => attached.extend(shares.iter().map(|_| Some(ColumnType::Float))),
            Step::Stats { keys, aggregates } => {
                let results = aggregates.iter().map(|(aggregate, input)| {
                    of_aggregate(*aggregate, of_expr(input, &attached, stand_ins))
                });
                attached = keys
                    .iter()
                    .map(|key| of_expr(key, &attached, stand_ins))
                    .chain(results)
                    .collect();
            }
            Step::Where(_)
            | Step::UniquePackets
            | Step::UniqueEvents
            | Step::Sort(_)
            | Step::Limit(_) => {}
        }
    }
    plan.columns.iter().map(|column| of_expr(column, &attached, stand_ins)).collect()
}

fn of_aggregate(aggregate: Aggregate, input: Option<ColumnType>) -> Option<ColumnType> {
    match aggregate {
        Aggregate::Count | Aggregate::Distinct => Some(ColumnType::Integer),
        Aggregate::Values | Aggregate::All => Some(ColumnType::Nested),
        // A sum can outgrow the type of its terms.
        Aggregate::Sum => input.filter(|&terms| terms == ColumnType::Float),
        Aggregate::Average => {
            matches!(input?, ColumnType::Integer | ColumnType::Mask | ColumnType::Float)
                .then_some(ColumnType::Float)
        }
        Aggregate::Min
        | Aggregate::Max
        | Aggregate::First
        | Aggregate::Last
        | Aggregate::Percentile(_) => input,
    }
}

fn of_expr(
    expr: &Expr,
    attached: &[Option<ColumnType>],
    stand_ins: StandIns,
) -> Option<ColumnType> {
    match expr {
        Expr::Field(field) => of_field(*field),
        Expr::Derived(derived, _) => Some(derived.column_type),
        Expr::FieldOrPayload(field) if stand_ins == StandIns::OfAnyType => {
            of_field(*field).filter(|&own| own == ColumnType::Text)
        }
        Expr::FieldOrPayload(field) => {
            of_field(*field).filter(|own| !matches!(own, ColumnType::Nested | ColumnType::Bytes))
        }
        Expr::Column(index) => *attached.get(*index)?,
        Expr::Apply(op, operands) => {
            let passes_on = matches!(
                op,
                Op::Function(Function::Numeric)
                    | Op::IntoGroups(_)
                    | Op::OutOfGroups(_)
                    | Op::Bin(_)
            );
            let stand_ins = if passes_on { stand_ins } else { StandIns::OfAnyType };
            let operands: Vec<_> =
                operands.iter().map(|it| of_expr(it, attached, stand_ins)).collect();
            of_operator(op, &operands)
                .filter(|&found| passes_on || !can_leave_a_tables_range(found))
        }
        Expr::Constant(constant) => {
            let mut finder = TypeFinder::default();
            finder.add(constant.value(&Arena::default()));
            finder.found().filter(|&found| !can_leave_a_tables_range(found))
        }
        Expr::Payload(_) | Expr::Slot(_) | Expr::TextSlot(_) | Expr::Owned(..) => None,
    }
}

/// A computed time or duration may be more than a table's type holds. Then only text keeps it, so its values decide.
fn can_leave_a_tables_range(column: ColumnType) -> bool {
    matches!(column, ColumnType::Time | ColumnType::Duration)
}

fn of_operator(op: &Op, operands: &[Option<ColumnType>]) -> Option<ColumnType> {
    use Arithmetic::{Add, Divide, Multiply, Remainder, Subtract};
    use ColumnType::{Bool, Bytes, Duration, Float, Integer, Mask, Text, Time};
    use Function as F;
    let first = operands.first().copied().flatten();
    let common = |all: &[Option<ColumnType>]| {
        all.iter().copied().reduce(|one, other| one.filter(|_| one == other))?
    };
    match op {
        Op::And | Op::Or | Op::Not | Op::Present | Op::NonZero | Op::NotNull => Some(Bool),
        Op::Compare(..)
        | Op::In(..)
        | Op::Between(_)
        | Op::Text(_)
        | Op::Matches(_)
        | Op::AnyOf(_) => Some(Bool),
        Op::Fold | Op::Extract(_) | Op::Join(_) => Some(Text),
        Op::Function(F::Basename | F::Dirname | F::Ip | F::Lower | F::Text | F::Upper) => {
            Some(Text)
        }
        Op::Function(F::Concat | F::Join | F::Replace | F::Substring | F::Trim) => Some(Text),
        Op::Function(F::ErrorName | F::Utf16 | F::Utf8) => Some(Text),
        Op::Function(F::Unbase64) => Some(Bytes),
        Op::Function(F::Json | F::Slice) => None,
        Op::Function(F::Len | F::Port) => Some(Integer),
        Op::Function(F::Numeric | F::WallClock) => first,
        Op::Measured(_) | Op::IntoGroups(_) | Op::OutOfGroups(_) => first,
        Op::Function(F::Hex) => match first? {
            Integer | Mask => Some(Mask),
            Bytes => Some(Bytes),
            _ => None,
        },
        Op::Function(F::Number) => match first? {
            Bool | Integer | Time => Some(Integer),
            Duration | Float => Some(Float),
            _ => None,
        },
        Op::Function(F::Abs | F::Negative) => first.filter(|it| matches!(it, Duration | Float)),
        Op::Bin(_) => match (first?, *operands.get(1)?) {
            (Time, _) => Some(Time),
            (Duration, Some(Duration)) => Some(Duration),
            _ => None,
        },
        Op::Arithmetic(arithmetic, _) => match (first?, arithmetic, (*operands.get(1)?)?) {
            (Time, Subtract, Time) | (Duration, Add | Subtract | Remainder, Duration) => {
                Some(Duration)
            }
            (Time, Add | Subtract, Duration) | (Duration, Add, Time) => Some(Time),
            (Duration, Multiply, Integer | Float) | (Integer | Float, Multiply, Duration) => {
                Some(Duration)
            }
            // Integers divide into integers where they can, and can outgrow their type.
            (Float, Add | Subtract | Multiply | Divide, Float) => Some(Float),
            _ => None,
        },
        Op::OnEvent(function) => function.result,
        Op::Record(_) | Op::Which(_) | Op::Keep { .. } | Op::Function(F::Split | F::Strings) => {
            Some(ColumnType::Nested)
        }
        Op::Watched(_) | Op::Attempt(_) => first,
        Op::Coalesce => common(operands),
        Op::If => common(operands.get(1..)?),
        Op::Function(F::Any | F::Names | F::Rank | F::Round) | Op::Member(..) | Op::Index => None,
        Op::Gather | Op::Detect(_) | Op::FieldLike(_) => None,
    }
}

fn of_field(field: Field) -> Option<ColumnType> {
    use Field as F;
    Some(match field {
        F::Time => ColumnType::Time,
        F::Elapsed => ColumnType::Duration,
        F::Decoded => ColumnType::Bool,
        F::Keywords => ColumnType::Mask,
        F::Id | F::Hook | F::Version | F::Level | F::Opcode | F::Task | F::Channel => {
            ColumnType::Integer
        }
        F::Cpu | F::Pid | F::Tid | F::ProcessId | F::Offset => ColumnType::Integer,
        F::Provider | F::Name | F::Kind | F::Process | F::Message | F::File | F::Path => {
            ColumnType::Text
        }
        F::ProviderGuid | F::Activity | F::RelatedActivity | F::Schema => ColumnType::Text,
        F::Payload | F::Undecoded => ColumnType::Bytes,
        F::Data | F::Ext | F::Stack | F::Any => ColumnType::Nested,
        F::Types | F::Descriptions | F::KeywordNames => ColumnType::Nested,
        F::KernelGuid | F::SchemaMessage | F::NamedProcess | F::NamedParent => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::ColumnType::{Bool, Duration, Integer, Mask, Text, Time};
    use crate::Query;
    use crate::expr::Field;

    #[test]
    fn every_built_in_field_has_a_type() {
        assert!(Field::NAMED.iter().all(|&(_, field)| super::of_field(field).is_some()));
    }

    #[test]
    fn the_values_of_a_computed_time_decide_its_type() {
        let query = Query::parse("select elapsed * 1e9, if(id == 1, 1601-01-02T00:00, time)");
        assert_eq!(query.unwrap().column_types(), [None, None]);
    }

    #[test]
    fn types_pass_through_the_stages() {
        let query = "span id == 1 to id == 2 by pid \
            | stats count() as n, max(duration) as d, sum(pid) as s by bin(time, 1s), keywords, X";
        assert_eq!(
            Query::parse(query).unwrap().with_numbers().unwrap().column_types(),
            [Some(Time), Some(Mask), None, Some(Integer), Some(Duration), None]
        );
        let query = Query::parse("id == 1 | select matched, text(X)");
        let query = query.unwrap().with_context(1, 1).unwrap();
        assert_eq!(query.column_types(), [Some(Bool), Some(Text)]);
    }
}
