//! Rewrites an expression for one kind of event: names become constants or indexes, and constants are folded.
//!
//! It goes in two steps, so that a kind which the header rules out never has its schema loaded.

use etlq_core::{Arena, Decoder, Event, HeaderKind, Record, Role, Shape, Subject, Value};
use uuid::{Uuid, uuid};

use super::{Constant, Expr, Field, Function, Op, Scope};
use crate::joins::{Join, Joins, Owner};

/// The records that a merge adds beside each image event. They copy its time and thread, but not its stack.
const IMAGE_IDENTITY: Uuid = uuid!("b3e675d7-2554-4f18-830b-2762732560de");

impl Expr {
    /// Replaces the leaves for which `replace` has something, and folds the result.
    fn rewrite(&self, replace: &impl Fn(&Self) -> Option<Self>) -> Self {
        match self {
            Self::Apply(op, operands) => {
                fold(op.clone(), operands.iter().map(|operand| operand.rewrite(replace)).collect())
            }
            leaf => replace(leaf).unwrap_or_else(|| leaf.clone()),
        }
    }

    /// Fills in what the header of `event` says for its whole kind.
    pub(crate) fn with_header(
        &self,
        event: &Event<'_>,
        provider: &impl Fn() -> Constant,
        decoder: &dyn Decoder,
    ) -> Self {
        self.rewrite(&|leaf| match leaf {
            Self::Field(Field::Provider) => Some(Self::Constant(provider())),
            Self::Field(Field::KeywordNames) => {
                let names = decoder.keyword_names(event);
                let names: Vec<_> = names.iter().map(|name| Value::Text(name)).collect();
                Some(if names.is_empty() {
                    Self::NULL
                } else {
                    Self::constant(Value::List(&names))
                })
            }
            Self::Field(field) => field.of_kind(event).map(Self::constant),
            _ => None,
        })
    }

    /// Fills in what the schema says, or that there is none.
    pub(crate) fn with_shape(
        &self,
        event: &Event<'_>,
        shape: Option<&Shape>,
        joins: &Joins,
    ) -> Self {
        let kind = Kind { event, shape, joins };
        self.rewrite(&|leaf| match leaf {
            Self::Payload(name) => Some(kind.slot(name)),
            Self::Field(field) => Some(kind.field(*field)),
            _ => None,
        })
    }
}

/// Spells out the built-in fields that depend on a schema, in terms of its slots.
struct Kind<'a> {
    event: &'a Event<'a>,
    shape: Option<&'a Shape>,
    joins: &'a Joins,
}

impl Kind<'_> {
    fn slot(&self, name: &str) -> Expr {
        self.shape.and_then(|shape| shape.field(name)).map_or(Expr::NULL, Expr::Slot)
    }

    fn role(&self, role: Role) -> Expr {
        self.shape.and_then(|shape| shape.role(role)).map_or(Expr::NULL, Expr::Slot)
    }

    fn field(&self, field: Field) -> Expr {
        let of_shape = |get: &dyn Fn(&Shape) -> Expr| self.shape.map_or(Expr::NULL, get);
        match field {
            Field::Name => of_shape(&|shape| Expr::constant(Value::Text(&shape.name))),
            Field::Schema => of_shape(&|shape| Expr::constant(Value::Text(&shape.origin))),
            Field::Types => of_shape(&|shape| {
                let types: Vec<_> = shape.types.iter().map(|name| Value::Text(name)).collect();
                Expr::constant(Value::Record(&Record::new(&shape.fields, &types)))
            }),
            Field::Data if self.shape.is_none() => Expr::NULL,
            Field::Decoded if self.shape.is_none() => Expr::FALSE,
            Field::SchemaMessage if !self.shape.is_some_and(|shape| shape.has_message) => {
                Expr::NULL
            }
            Field::Message => Op::Coalesce.of([
                self.field(Field::SchemaMessage),
                of_shape(&|shape| shape.field("Message").map_or(Expr::NULL, Expr::TextSlot)),
            ]),
            Field::Any => {
                Op::Function(Function::Any)
                    .of([Field::Data, Field::Message, Field::Undecoded]
                        .map(|part| self.field(part)))
            }
            Field::Path => self.path(),
            Field::Stack if !self.can_have_stack() => Expr::NULL,
            Field::Process if !self.joins.knows_processes() => Expr::NULL,
            Field::Tid | Field::Pid | Field::ProcessId | Field::Process | Field::Stack => {
                let owner = Owner::new(self.shape);
                let has_no_ids = self.event.kind() == HeaderKind::PerfInfo && owner.is_unknown();
                if has_no_ids { Expr::NULL } else { Expr::Owned(field, owner) }
            }
            _ => field.of_kind(self.event).map_or(Expr::Field(field), Expr::constant),
        }
    }

    fn subject(&self) -> Option<Subject> {
        Some(self.shape?.effect?.1)
    }

    fn path(&self) -> Expr {
        let [file, object, key, parent, name] =
            [Role::File, Role::FileObject, Role::Key, Role::Parent, Role::Name]
                .map(|role| self.role(role));
        match self.subject() {
            Some(Subject::Key) if !name.is_null() => {
                Op::Join(Join::KeyPath).of([parent, name, key])
            }
            _ if !key.is_null() => Op::Join(Join::KeyPath).of([key, name, Expr::NULL]),
            subject if subject == Some(Subject::Image) || !file.is_null() || !object.is_null() => {
                Op::Join(Join::FilePath).of([name, file, object])
            }
            _ => Expr::NULL,
        }
    }

    fn can_have_stack(&self) -> bool {
        self.event.provider_guid() != Some(IMAGE_IDENTITY)
            && !matches!(self.subject(), Some(Subject::Stack | Subject::StackKey))
    }
}

/// `op` on `operands`, made as simple as their constants allow.
pub(super) fn fold(op: Op, mut operands: Vec<Expr>) -> Expr {
    let is_constant = |operand: &Expr| matches!(operand, Expr::Constant(_));
    let first_is_null = operands.first().is_some_and(Expr::is_null);
    match op {
        Op::And | Op::Or => {
            let decisive = matches!(op, Op::Or);
            let same_op = |inner: &Op| std::mem::discriminant(inner) == std::mem::discriminant(&op);
            let flattened = operands.into_iter().flat_map(|operand| match operand {
                Expr::Apply(inner, nested) if same_op(&inner) => nested,
                other => vec![other],
            });
            operands = flattened.filter(|operand| operand.truth() != Some(!decisive)).collect();
            if operands.iter().any(|operand| operand.truth() == Some(decisive)) {
                return Expr::plain(Value::Bool(decisive));
            }
        }
        Op::Coalesce => operands.retain(|operand| !operand.is_null()),
        Op::If if operands.first().is_some_and(is_constant) => {
            let chosen = if operands[0].truth() == Some(true) { 1 } else { 2 };
            return operands.into_iter().nth(chosen).unwrap_or(Expr::NULL);
        }
        Op::Compare(_) | Op::Between | Op::Text(_) if operands.iter().any(Expr::is_null) => {
            return Expr::FALSE;
        }
        Op::In if first_is_null => return Expr::FALSE,
        Op::Arithmetic(_) | Op::Index if operands.iter().any(Expr::is_null) => return Expr::NULL,
        Op::Join(Join::ProcessName) if first_is_null => return Expr::NULL,
        // A join depends on the event's time, whatever its operands.
        Op::Join(_) => return Expr::Apply(op, operands),
        _ => {}
    }
    if matches!(op, Op::And | Op::Or | Op::Coalesce) && operands.len() == 1 {
        return operands.remove(0);
    }
    if operands.iter().all(is_constant) {
        return Expr::constant(op.apply(&operands, &Scope::new(&Arena::default())));
    }
    Expr::Apply(op, operands)
}
