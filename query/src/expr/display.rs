//! Writes a checked expression much as a query would, to explain a plan.

use std::fmt::{self, Display, Formatter};

use super::constant::in_brackets;
use super::{Constant, Expr, Field, Function, Join, ManyTexts, Op};

/// `StartsWith` as `starts_with`.
fn snake_case(name: impl fmt::Debug) -> String {
    let mut text = String::new();
    for char in format!("{name:?}").chars() {
        text.extend((char.is_uppercase() && !text.is_empty()).then_some('_'));
        text.extend(char.to_lowercase());
    }
    text
}

impl Display for Field {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(&if *self == Self::Types { "field_types".into() } else { snake_case(self) })
    }
}

impl Display for Expr {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Constant(constant) => constant.fmt(f),
            Self::Field(field) | Self::FieldOrPayload(field) | Self::Owned(field, _) => {
                field.fmt(f)
            }
            Self::Derived(derived, _) => write!(f, "@{}", derived.path),
            Self::Payload(name) => write!(f, "data.{name}"),
            Self::Slot(index) | Self::TextSlot(index) => write!(f, "data[{index}]"),
            Self::Column(index) => write!(f, "${}", index + 1),
            Self::Apply(op, operands) => f.write_str(&applied(op, operands)),
        }
    }
}

fn entries(many: &ManyTexts) -> String {
    in_brackets(many.entries().iter().map(|entry| Constant::Text(entry.clone()).to_string()))
}

fn applied(op: &Op, operands: &[Expr]) -> String {
    let needs_brackets =
        |operand: &Expr| matches!(operand, Expr::Apply(Op::And | Op::Or | Op::Arithmetic(..), _));
    let shown = |operand| {
        if needs_brackets(operand) { format!("({operand})") } else { operand.to_string() }
    };
    let parts: Vec<_> = operands.iter().map(shown).collect();
    let infix = |symbol: &str| parts.join(&format!(" {symbol} "));
    let call = |name: String| format!("{name}({})", parts.join(", "));
    let (first, rest) = parts.split_first().map_or(("", &[][..]), |(first, rest)| (first, rest));
    match op {
        Op::And => infix("and"),
        Op::Or => infix("or"),
        Op::Compare(comparison, _) => infix(comparison.symbol()),
        Op::Arithmetic(arithmetic, _) => infix(arithmetic.symbol()),
        Op::Text(test) => infix(&snake_case(test).replace('_', "")),
        Op::In(set, _) => format!("{first} in {set}"),
        Op::Between(_) => format!("{first} in {}", rest.join("..")),
        Op::Matches(pattern) => format!("{first} matches \"{}\"", pattern.source),
        Op::Extract(pattern) => format!("extract({first}, \"{}\")", pattern.source),
        Op::Keep { pattern, if_matching: false } => {
            format!("omit({first}, \"{}\")", pattern.source)
        }
        Op::Keep { pattern, .. } => format!("keep({first}, \"{}\")", pattern.source),
        Op::AnyOf(many) => format!("{first} {} {}", many.keyword(), entries(many)),
        Op::Which(many) => format!("which({first}, {})", entries(many)),
        Op::Function(Function::Slice) => format!("{first}[{}]", rest.join("..")),
        Op::Bin(_) => call("bin".into()),
        Op::Measured(_)
        | Op::IntoGroups(_)
        | Op::OutOfGroups(_)
        | Op::Watched(_)
        | Op::Attempt(_) => first.to_owned(),
        Op::OnEvent(function) if function.name.contains("{}") => function.name.replace("{}", first),
        Op::OnEvent(function) => call(function.name.into()),
        Op::Gather => call("findings".into()),
        Op::Detect(detector) => detector.name(),
        Op::FieldLike(name) => format!("data.{name}"),
        Op::Record(_) => call("struct".into()),
        Op::Member(name, _) => format!("{first}.{name}"),
        Op::Index => format!("{first}[{}]", rest.concat()),
        Op::Function(function) => call(snake_case(function)),
        Op::Join(Join::ProcessName) => format!("process_name({first})"),
        Op::Join(join) => call(snake_case(join)),
        Op::Not | Op::Present | Op::NonZero | Op::NotNull | Op::Fold | Op::Coalesce | Op::If => {
            call(snake_case(op))
        }
    }
}
