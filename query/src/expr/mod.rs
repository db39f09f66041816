//! Checked expressions, and how they are evaluated.
//!
//! An expression is evaluated in three steps. [`specialise`] replaces what is the same for a whole kind of event by
//! constants and field indexes, and folds them; most filters become plain true or false. What is left runs for each
//! event, in [`Expr::eval`]. Both apply operators through [`Op::apply`], so they cannot disagree.

mod arithmetic;
mod compare;
mod constant;
pub(crate) mod derived;
pub(crate) mod detector;
mod display;
mod eval;
mod field;
mod function;
mod join;
pub(crate) mod key;
mod many;
mod observations;
pub(crate) mod of_event;
mod owner;
mod pattern;
mod scope;
mod set;
mod specialise;
mod stack_use;
mod text;
mod units;

use std::sync::Arc;

pub(crate) use arithmetic::{Arithmetic, float};
pub(crate) use compare::{Comparison, compare, readings_of, some_leaf};
pub(crate) use constant::Constant;
use etlq_core::{Event, PayloadParts, Shape, Unit, Value};
pub(crate) use field::Field;
pub(crate) use function::{Function, LONGEST_TEXT};
pub(crate) use many::{ManyTexts, Needles};
pub(crate) use observations::{Observations, Outcome, Site};
pub(crate) use owner::Owner;
pub(crate) use pattern::{Pattern, Patterns, Refusal, reason};
pub(crate) use scope::{Environment, Scope};
pub(crate) use set::Set;
pub(crate) use text::{TextTest, fold, folded};

use crate::column_type::ColumnType;
use crate::needs::Needs;

// A tag of its own is quicker to dispatch on than one folded into a variant's data.
#[repr(u8)]
#[derive(Clone, Debug)]
pub(crate) enum Expr {
    Constant(Constant),
    Field(Field),
    /// The same, but where it is null, the payload field of exactly its name. Until the event's kind is known.
    FieldOrPayload(Field),
    /// A built-in name that is made of other parts, until the event's kind is known.
    Derived(&'static Derived, Site),
    /// A payload field by name, until the event's kind is known.
    Payload(Arc<str>),
    /// A payload field by index.
    Slot(usize),
    /// The same, but null unless it is text.
    TextSlot(usize),
    /// `tid`, `pid`, `process_id`, `process` or `stack`, once the event's kind is known.
    Owned(Field, Owner),
    /// A value that an earlier stage has attached to the row.
    Column(usize),
    Apply(Op, Vec<Expr>),
}

#[derive(Clone, Debug)]
pub(crate) enum Op {
    And,
    Or,
    Not,
    /// A name alone as a condition: it is there, and not false.
    Present,
    /// A computed value as a condition.
    NonZero,
    NotNull,
    Compare(Comparison, Site),
    In(Arc<Set>, Site),
    /// The first operand lies between the other two.
    Between(Site),
    /// The second operand is already folded.
    Text(TextTest),
    /// Text in one case.
    Fold,
    Matches(Arc<Pattern>),
    Extract(Arc<Pattern>),
    /// The elements of a list that match, or those that do not.
    Keep {
        pattern: Arc<Pattern>,
        if_matching: bool,
    },
    /// `contains` and its like, against a list.
    AnyOf(Arc<ManyTexts>),
    /// The entries that its operand contains.
    Which(Arc<ManyTexts>),
    Arithmetic(Arithmetic, Site),
    Bin(Site),
    /// Its operand, marked with what that counts.
    Measured(Unit),
    /// Its operand, which goes into a `stats`. What it counts is noted for each kind of event.
    IntoGroups(Site),
    /// Its operand, which has come out of the `stats`, and counts what was noted.
    OutOfGroups(Site),
    Member(Arc<str>, Site),
    Index,
    Coalesce,
    If,
    Function(Function),
    Join(Join),
    OnEvent(&'static EventFunction),
    /// A struct of its operands, with these names.
    Record(&'static [&'static str]),
    /// Its operand, of which the site notes whether it ever has a value.
    Watched(Site),
    /// The same for a call, unless that is given null.
    Attempt(Site),
    /// The findings of its operands, each of which is a `Detect`.
    Gather,
    /// The first operand says whether the event is one for the detector, and the others are its inputs.
    Detect(Arc<dyn Detector>),
    /// The payload field of this [loose name](detector::loose_name), until the event's kind is known.
    FieldLike(Arc<str>),
}

/// A built-in name that has only the `@` form, or a member of one.
#[derive(Debug)]
pub(crate) struct Derived {
    /// Without the `@`, as `net.size`.
    pub(crate) path: &'static str,
    pub(crate) column_type: ColumnType,
    /// All the texts that it can be. Empty if there is no such list.
    pub(crate) choices: &'static [&'static str],
    pub(crate) needs: Needs,
    /// True if an event without a schema might have a value with one.
    pub(crate) is_from_schema: bool,
    /// What a trace needs for it to have a value. It follows "it takes".
    pub(crate) takes: &'static str,
    /// What it is for the events of one kind: null, a constant, or an expression over their slots.
    pub(crate) for_kind: fn(&EventKind<'_>) -> Expr,
}

/// An operator that also depends on the event in scope, and so is never folded.
#[derive(Debug)]
pub(crate) struct EventFunction {
    /// For `--explain`: a function's name, or a text in which `{}` stands for the first operand.
    pub(crate) name: &'static str,
    pub(crate) needs: Needs,
    pub(crate) result: Option<ColumnType>,
    pub(crate) apply: for<'a> fn(&'a [Expr], &Scope<'a>) -> Option<Value<'a>>,
}

/// One kind of event, for which expressions are specialised.
pub(crate) struct EventKind<'a> {
    /// It stands for all of its kind.
    pub(crate) event: &'a Event<'a>,
    /// `None` also if the query needs no schema.
    pub(crate) shape: Option<&'a Shape>,
    pub(crate) environment: &'a Environment,
}

/// A look-up in the tables, at the time of the event in scope.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Join {
    /// Of a process id; then the event's own process id and that of its parent, if it names one.
    ProcessName,
    /// Of the event's own file name, file key and file object.
    FilePath,
    /// Of a key, the path below it, and the key that the event opens there, if any.
    KeyPath,
}

impl Expr {
    pub(crate) const NULL: Self = Self::plain(Value::Null);
    pub(crate) const TRUE: Self = Self::plain(Value::Bool(true));
    pub(crate) const FALSE: Self = Self::plain(Value::Bool(false));

    pub(crate) const fn plain(value: Value<'static>) -> Self {
        Self::Constant(Constant::Plain(value))
    }

    pub(crate) fn constant(value: Value<'_>) -> Self {
        Self::Constant(Constant::of(value))
    }

    /// True or false, if this is that constant.
    #[inline]
    pub(crate) fn truth(&self) -> Option<bool> {
        if let Self::Constant(Constant::Plain(Value::Bool(truth))) = self {
            Some(*truth)
        } else {
            None
        }
    }

    pub(crate) fn is_null(&self) -> bool {
        matches!(self, Self::Constant(Constant::Plain(Value::Null)))
    }

    /// The built-in field that this is.
    pub(crate) fn field(&self) -> Option<Field> {
        if let Self::Field(field) | Self::FieldOrPayload(field) = self {
            Some(*field)
        } else {
            None
        }
    }

    /// The number of its parts.
    pub(crate) fn size(&self) -> usize {
        1 + self.operands().iter().map(Self::size).sum::<usize>()
    }

    /// True if `test` holds for this expression or any inside it.
    pub(crate) fn has(&self, test: &impl Fn(&Self) -> bool) -> bool {
        test(self) || self.operands().iter().any(|operand| operand.has(test))
    }

    pub(crate) fn operands(&self) -> &[Self] {
        if let Self::Apply(_, operands) = self { operands } else { &[] }
    }

    /// The conditions that must all hold.
    pub(crate) fn conjuncts(&self) -> &[Self] {
        if let Self::Apply(Op::And, operands) = self {
            operands
        } else {
            std::slice::from_ref(self)
        }
    }

    /// Calls `visit` with this expression and all inside it.
    pub(crate) fn walk<'a>(&'a self, visit: &mut impl FnMut(&'a Self)) {
        visit(self);
        self.operands().iter().for_each(|operand| operand.walk(visit));
    }

    /// What has to be known of the traces before this can be evaluated.
    pub(crate) fn needs(&self) -> Needs {
        let own = match self {
            Self::Field(field) | Self::Owned(field, _) => field.needs(),
            Self::FieldOrPayload(field) => field.needs_with_namesake(),
            Self::Payload(_) | Self::Slot(_) | Self::TextSlot(_) => Needs::SHAPE,
            Self::Apply(Op::FieldLike(_), _) => Needs::SHAPE,
            Self::Derived(derived, _) => derived.needs,
            Self::Apply(Op::Join(join), _) => join.needs(),
            Self::Apply(Op::OnEvent(function), _) => function.needs,
            _ => Needs::NOTHING,
        };
        self.operands().iter().fold(own, |needs, operand| needs | operand.needs())
    }

    /// How much of a payload a specialised expression reads.
    pub(crate) fn wanted(&self) -> PayloadParts {
        let own = match self {
            Self::Slot(index) | Self::TextSlot(index) => PayloadParts::field(*index),
            Self::Field(field) => field.wanted(),
            Self::Owned(_, owner) => owner.wanted(),
            _ => PayloadParts::NOTHING,
        };
        self.operands().iter().fold(own, |wanted, operand| wanted | operand.wanted())
    }
}

/// Tests an event against many rules or indicators at once.
pub(crate) trait Detector: std::fmt::Debug + Send + Sync {
    /// For `--explain`.
    fn name(&self) -> String;

    /// Adds a [finding](derived::finding) for each that matches.
    fn detect<'a>(&'a self, inputs: &'a [Expr], scope: &Scope<'a>, found: &mut Vec<Value<'a>>);
}
