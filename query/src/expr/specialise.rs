//! Rewrites an expression for one kind of event: names become constants or indexes, and constants are folded.
//!
//! It goes in two steps, so that a kind which the header rules out never has its schema loaded.

use etlq_core::{Arena, Decoder, Event, HeaderKind, Record, Role, Shape, Subject, Value};

use super::derived::{packet, process};
use super::observations::Scale;
use super::units::{per_second, unit_of};
use super::{
    Constant, Derived, Environment, EventKind, Expr, Field, Function, Join, Op, Outcome, Owner,
    Scope, Site, detector,
};
use crate::joins::IMAGE_IDENTITY;

impl Expr {
    /// Replaces the parts for which `replace` has something, and folds the result.
    fn rewrite(&self, replace: &impl Fn(&Self) -> Option<Self>) -> Self {
        replace(self).unwrap_or_else(|| match self {
            // Few kinds of event get past the guard, and there can be many inputs.
            Self::Apply(op @ Op::Detect(_), operands) => match operands[0].rewrite(replace) {
                guard if guard.truth() == Some(false) => Self::NULL,
                guard => {
                    let inputs = operands[1..].iter().map(|input| input.rewrite(replace));
                    Self::Apply(op.clone(), [guard].into_iter().chain(inputs).collect())
                }
            },
            Self::Apply(op, operands) => {
                fold(op.clone(), operands.iter().map(|operand| operand.rewrite(replace)).collect())
            }
            leaf => leaf.clone(),
        })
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
            Self::FieldOrPayload(field) => {
                field.of_kind(event).filter(|value| !value.is_null()).map(Self::constant)
            }
            _ => None,
        })
    }

    /// Fills in what the schema says, or that there is none.
    pub(crate) fn with_shape(
        &self,
        event: &Event<'_>,
        shape: Option<&Shape>,
        environment: &Environment,
    ) -> Self {
        EventKind { event, shape, environment }.specialised(self)
    }
}

/// Spells out the built-in fields that depend on a schema, in terms of its slots.
impl EventKind<'_> {
    fn specialised(&self, expr: &Expr) -> Expr {
        let measured = self.shape.filter(|shape| !shape.units.is_empty());
        expr.rewrite(&|part| match part {
            Expr::Payload(name) => Some(self.slot(name)),
            Expr::Apply(Op::FieldLike(name), _) => {
                Some(self.schema().map_or(Expr::NULL, |shape| detector::field_like(name, shape)))
            }
            Expr::Apply(op @ Op::Member(_, site), operands) => {
                let member = op.clone().of([self.specialised(&operands[0])]);
                // No event will be asked for a member that is the same for its whole kind.
                if matches!(member, Expr::Constant(_)) && !member.is_null() {
                    self.environment.observations.record(*site, Outcome::Answered);
                }
                Some(member)
            }
            Expr::Apply(Op::IntoGroups(site), operands) => {
                let (input, unit) = (
                    self.specialised(&operands[0]),
                    measured.and_then(|it| unit_of(&operands[0], it)),
                );
                let scale = unit.and_then(|unit| per_second(unit, Some(self.event.trace())));
                if !input.is_null() {
                    self.environment
                        .observations
                        .record_scale(*site, scale.map_or(Scale::Unknown, Scale::PerSecond));
                }
                Some(input)
            }
            Expr::Field(field) => Some(self.watched(*field, None)),
            Expr::Derived(derived, site) => Some(self.derived(derived, *site)),
            Expr::FieldOrPayload(field) => {
                let namesake = self
                    .schema()
                    .and_then(|it| it.fields.iter().position(|name| name == field.name()));
                Some(self.watched(*field, namesake))
            }
            Expr::Apply(
                op @ (Op::Compare(..) | Op::Between(_) | Op::Arithmetic(..) | Op::Bin(_)),
                operands,
            ) => {
                let shape = measured?;
                let with_unit = |operand| match unit_of(operand, shape) {
                    Some(unit) => Op::Measured(unit).of([self.specialised(operand)]),
                    None => self.specialised(operand),
                };
                Some(fold(op.clone(), operands.iter().map(with_unit).collect()))
            }
            _ => None,
        })
    }

    /// A built-in field, and the slot that stands in where it is null.
    fn watched(&self, field: Field, namesake: Option<usize>) -> Expr {
        let own = self.field(field);
        let outcome = match namesake {
            Some(_) => Outcome::Answered,
            None if own.is_null() => Outcome::Impossible,
            None => Outcome::Possible,
        };
        self.environment.observations.record(field.site().unwrap_or(Site::NONE), outcome);
        Op::Coalesce.of([own, namesake.map_or(Expr::NULL, Expr::Slot)])
    }

    fn derived(&self, derived: &Derived, site: Site) -> Expr {
        let value = (derived.for_kind)(self);
        let outcome = match value {
            _ if value.is_null() => Outcome::Impossible,
            Expr::Constant(_) => Outcome::Answered,
            _ => Outcome::Possible,
        };
        self.environment.observations.record(site, outcome);
        Op::Watched(site).of([value])
    }

    /// The shape, unless it is a guess: no built-in field is made from one.
    pub(super) fn schema(&self) -> Option<&Shape> {
        self.shape.filter(|shape| !shape.is_guess)
    }

    pub(super) fn slot(&self, name: &str) -> Expr {
        self.shape.and_then(|shape| shape.field(name)).map_or(Expr::NULL, Expr::Slot)
    }

    pub(super) fn role(&self, role: Role) -> Expr {
        self.shape.and_then(|shape| shape.role(role)).map_or(Expr::NULL, Expr::Slot)
    }

    pub(super) fn field(&self, field: Field) -> Expr {
        let of_shape = |get: &dyn Fn(&Shape) -> Expr| self.shape.map_or(Expr::NULL, get);
        let of_schema = |get: &dyn Fn(&Shape) -> Expr| self.schema().map_or(Expr::NULL, get);
        match field {
            Field::Name => of_schema(&|shape| Expr::constant(Value::Text(&shape.name))),
            Field::Schema => of_shape(&|shape| Expr::constant(Value::Text(&shape.origin))),
            Field::Types => of_shape(&|shape| {
                let types: Vec<_> = shape.types.iter().map(|name| Value::Text(name)).collect();
                Expr::constant(Value::Record(&Record::new(&shape.fields, &types)))
            }),
            Field::Descriptions => of_shape(&|shape| {
                let described = shape.field_descriptions.iter();
                let (names, texts): (Vec<_>, Vec<_>) =
                    described.map(|(name, text)| (name.as_str(), Value::Text(text))).unzip();
                let fields = Record::with_names(&names, &texts);
                let event = shape.description.as_deref().map_or(Value::Null, Value::Text);
                let both = [event, Value::Record(&fields)];
                Expr::constant(Value::Record(&Record::with_names(&["event", "fields"], &both)))
            }),
            Field::Data if self.shape.is_none() => Expr::NULL,
            Field::Decoded if self.schema().is_none() => Expr::FALSE,
            Field::SchemaMessage if !self.shape.is_some_and(|shape| shape.has_message) => {
                Expr::NULL
            }
            Field::Message => Op::Coalesce.of([
                self.field(Field::SchemaMessage),
                of_schema(&|shape| shape.field("Message").map_or(Expr::NULL, Expr::TextSlot)),
            ]),
            // A wrong guess must not hide a text from a search.
            Field::Any => Op::Function(Function::Any).of([
                Field::Data,
                Field::Message,
                Field::Path,
                if self.shape.is_some_and(|shape| shape.is_guess) {
                    Field::Payload
                } else {
                    Field::Undecoded
                },
            ]
            .map(|part| self.field(part))
            .into_iter()
            .chain([packet::searchable(self)])
            .collect::<Vec<_>>()),
            Field::Path => self.path(),
            Field::Stack if !self.can_have_stack() => Expr::NULL,
            Field::NamedProcess => self.role(Role::Process),
            Field::NamedParent if self.subject() == Some(Subject::Process) => {
                self.role(Role::Parent)
            }
            Field::NamedParent => Expr::NULL,
            Field::Process if !self.can_name_process() => Expr::NULL,
            Field::Tid | Field::Pid | Field::ProcessId | Field::Process | Field::Stack => {
                let owner = Owner::new(self.shape);
                let has_no_ids = self.event.kind() == HeaderKind::PerfInfo && owner.is_unknown();
                if has_no_ids && field != Field::Stack {
                    Expr::NULL
                } else {
                    Expr::Owned(field, owner)
                }
            }
            _ => field.of_kind(self.event).map_or(Expr::Field(field), Expr::constant),
        }
    }

    pub(super) fn subject(&self) -> Option<Subject> {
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
            _ => self.role(Role::Path),
        }
    }

    fn can_name_process(&self) -> bool {
        self.environment.joins.knows_processes_of(self.event.trace_index())
            || self.subject() == Some(Subject::Process)
    }

    fn can_have_stack(&self) -> bool {
        self.event.provider_guid() != Some(IMAGE_IDENTITY)
            && !matches!(self.subject(), Some(Subject::Stack | Subject::StackKey))
    }
}

impl Op {
    /// This operator on `operands`, folded as far as they are constant.
    pub(crate) fn of(self, operands: impl Into<Vec<Expr>>) -> Expr {
        fold(self, operands.into())
    }
}

/// `op` on `operands`, made as simple as their constants allow.
fn fold(op: Op, mut operands: Vec<Expr>) -> Expr {
    let is_constant = |operand: &Expr| matches!(operand, Expr::Constant(_));
    let first_is_null = operands.first().is_some_and(Expr::is_null);
    super::stack_use::narrow(&op, &mut operands);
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
        Op::Coalesce | Op::Gather => operands.retain(|operand| !operand.is_null()),
        Op::If if operands.first().is_some_and(is_constant) => {
            let chosen = if operands[0].truth() == Some(true) { 1 } else { 2 };
            return operands.into_iter().nth(chosen).unwrap_or(Expr::NULL);
        }
        Op::Compare(..) | Op::Between(_) | Op::Text(_) if operands.iter().any(Expr::is_null) => {
            return Expr::FALSE;
        }
        Op::Measured(_) | Op::Member(..) if first_is_null => return Expr::NULL,
        Op::Arithmetic(..) | Op::Bin(_) | Op::Index if operands.iter().any(Expr::is_null) => {
            return Expr::NULL;
        }
        Op::Join(Join::ProcessName) if first_is_null => return Expr::NULL,
        // A join depends on the event's time, whatever its operands.
        Op::Join(_) => return Expr::Apply(op, operands),
        Op::Detect(_) | Op::FieldLike(_) => return Expr::Apply(op, operands),
        Op::OnEvent(function) => return process::folded(function, operands),
        _ => {}
    }
    if matches!(op, Op::And | Op::Or | Op::Coalesce) && operands.len() == 1 {
        return operands.remove(0);
    }
    let is_time =
        |operand: &Expr| matches!(operand, Expr::Constant(Constant::Plain(Value::Time(_))));
    let needs_zone = operands.iter().any(is_time)
        && matches!(
            op,
            Op::Bin(_)
                | Op::Function(_)
                | Op::Fold
                | Op::Text(_)
                | Op::Matches(_)
                | Op::Extract(_)
                | Op::Keep { .. }
                | Op::AnyOf(_)
                | Op::Which(_)
        );
    if operands.iter().all(is_constant) && !needs_zone {
        let value = Expr::constant(op.apply(&operands, &Scope::new(&Arena::default())));
        // What fails is left to the run, which says so.
        let can_fail = matches!(
            op,
            Op::Arithmetic(..)
                | Op::Member(..)
                | Op::Function(Function::Concat | Function::Join | Function::Replace)
        );
        if !value.is_null() || !can_fail || first_is_null {
            return value;
        }
    }
    Expr::Apply(op, operands)
}
