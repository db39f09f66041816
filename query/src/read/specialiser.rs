//! Makes a reader's program for one kind of event, and tells the closing notes what it has met.

use std::cell::OnceCell;
use std::sync::Arc;

use etlq_core::{Binding, Event, PayloadParts, Shape, Uuid, Value};

use super::mentions::KindFindings;
use super::{Program, RunContext, Shortfalls};
use crate::clock_changes::ClockChanges;
use crate::expr::{Constant, Expr, Field, Op, Outcome, Owner, Site};
use crate::needs::Needs;

/// Makes the caller's own state for a specialised program, from its columns and shape.
pub(crate) type Prepare<'a, S> = Box<dyn Fn(&[Expr], Option<&Shape>) -> S + 'a>;

/// A program for one shape of one kind.
pub(super) struct ShapeProgram<S> {
    pub(super) shape: Option<Arc<Shape>>,
    /// The conditions that need no payload, and the others. `None` if there are none.
    pub(super) early: Option<Expr>,
    pub(super) late: Option<(Expr, PayloadParts)>,
    pub(super) columns: Vec<Expr>,
    pub(super) fields_for_columns: PayloadParts,
    pub(super) owner: Owner,
    /// True if every event passes, and no column depends on it.
    pub(super) is_constant: bool,
    pub(super) has_matched: bool,
    pub(super) tag: u32,
    /// `None` if no event passes.
    pub(super) state: Option<S>,
}

pub(super) enum KindProgram<S> {
    /// All events have one shape, or none, or the program does not care.
    Fixed(Option<Box<dyn Binding>>, ShapeProgram<S>),
    /// Only decoding tells an event's shape.
    Varying {
        binding: Box<dyn Binding>,
        early: Option<Expr>,
        program: Program,
        by_shape: Vec<ShapeProgram<S>>,
    },
}

/// Specialises a program. Apart from the caches, so that it can be borrowed beside them.
pub(super) struct Specialiser<'a, S> {
    pub(super) shared: RunContext<'a>,
    pub(super) program: Program,
    pub(super) prepare: Prepare<'a, S>,
    pub(super) skips_constant_kinds: bool,
}

/// The conditions of `filter` for which `is_early` holds, and the others.
fn split(filter: &Expr, is_early: impl Fn(&Expr) -> bool) -> [Option<Expr>; 2] {
    let (early, late): (Vec<_>, Vec<_>) = filter.conjuncts().iter().cloned().partition(is_early);
    [early, late]
        .map(|conditions| Some(Op::And.of(conditions)).filter(|all| all.truth() != Some(true)))
}

impl<S> Specialiser<'_, S> {
    pub(super) fn kind(&self, event: &Event<'_>) -> Option<Box<KindProgram<S>>> {
        let RunContext { decoder, mentions, environment, .. } = self.shared;
        if ClockChanges::may_be_in(event) {
            environment.observations.record(Site::CLOCK, Outcome::Possible);
        }
        let provider = OnceCell::new();
        let provider =
            || provider.get_or_init(|| super::provider::provider_label(event, decoder)).as_deref();
        mentions.saw_provider(event, provider);
        let program = self.program.map(|expr| {
            expr.with_header(
                event,
                &|| Constant::of(provider().map_or(Value::Null, Value::Text)),
                decoder,
            )
        });
        if program.filter.truth() == Some(false) {
            let needs_names =
                |part: &Expr| matches!(part.field(), Some(Field::Provider | Field::KeywordNames));
            if self.program.filter.has(&needs_names)
                && provider().is_some_and(|label| Uuid::try_parse(label).is_ok())
            {
                mentions.pass_over(event, decoder);
            }
            return None;
        }
        let binding = program.needs().has_binding().then(|| decoder.bind_or_guess(event)).flatten();
        match binding {
            Some(binding) if binding.shape().is_none() => {
                let [early, late] =
                    split(&program.filter, |condition| !condition.needs().has_binding());
                // These need no schema, but may still name what is only spelt out for a kind, such as `@host`.
                let early = early.map(|early| early.with_shape(event, None, environment));
                let program = Program { filter: late.unwrap_or(Expr::TRUE), ..program };
                Some(Box::new(KindProgram::Varying {
                    binding,
                    early,
                    program,
                    by_shape: Vec::new(),
                }))
            }
            binding => {
                let special = self.special(
                    &program,
                    event,
                    binding.as_ref().and_then(|binding| binding.shape()),
                );
                let is_skipped = special.is_constant && self.skips_constant_kinds;
                (special.state.is_some() && !is_skipped)
                    .then(|| Box::new(KindProgram::Fixed(binding, special)))
            }
        }
    }

    #[cold]
    pub(super) fn saw_match(&self, shape: Option<&Shape>) {
        self.shared.mentions.saw_match(shape, self.program.filter.truth().is_none());
    }

    #[cold]
    pub(super) fn special(
        &self,
        general: &Program,
        event: &Event<'_>,
        kept_shape: Option<&Arc<Shape>>,
    ) -> ShapeProgram<S> {
        let RunContext { decoder, shortfalls, mentions, environment, .. } = self.shared;
        let shape = kept_shape.map(|shape| &**shape);
        let specialise = |expr: &Expr| expr.with_shape(event, shape, environment);
        let Program { filter, columns } = general.map(specialise);
        let is_constant = filter.truth() == Some(true)
            && columns.iter().all(|it| matches!(it, Expr::Constant(_)));
        if general.needs().has_binding() {
            mentions.saw_kind(
                &KindFindings {
                    event,
                    shape,
                    general,
                    passes: filter.truth(),
                    specialise: &specialise,
                },
                decoder,
            );
        }
        if is_constant {
            self.saw_match(shape);
        }
        let [early, late] = split(&filter, |condition| condition.wanted() == PayloadParts::NOTHING);
        let fields_for_columns =
            columns.iter().fold(PayloadParts::NOTHING, |wanted, column| wanted | column.wanted());
        let reads_payload = late.is_some() || fields_for_columns != PayloadParts::NOTHING;
        let uses_schema = general.needs().includes(Needs::SHAPE);
        ShapeProgram {
            shape: kept_shape.cloned(),
            is_constant,
            has_matched: is_constant,
            early,
            late: late.map(|late| (late.clone(), late.wanted())),
            tag: if uses_schema {
                shortfalls.saw_kind(event, shape, reads_payload, decoder)
            } else {
                Shortfalls::UNTRACKED
            },
            state: (filter.truth() != Some(false)).then(|| (self.prepare)(&columns, shape)),
            columns,
            fields_for_columns,
            owner: Owner::new(shape),
        }
    }
}

impl<S> KindProgram<S> {
    /// The number of terms that it holds.
    pub(super) fn size(&self) -> usize {
        match self {
            Self::Fixed(_, ShapeProgram { early, late, columns, .. }) => columns
                .iter()
                .chain(early)
                .chain(late.iter().map(|(late, _)| late))
                .map(Expr::size)
                .sum(),
            Self::Varying { early, program, .. } => {
                2 * program.size() + early.as_ref().map_or(0, Expr::size)
            }
        }
    }
}
