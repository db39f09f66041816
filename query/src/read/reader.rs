//! Runs a filter and some expressions over events, on one thread, doing once for each kind all that can be.
//!
//! For an event that the header rules out, the cost is one look-up in the kind cache.

use std::sync::Arc;

use etlq_core::{Arena, Binding, Decoded, Event, KindCache, PayloadParts, Value};

use super::item::{Item, unpack_all};
use super::shortfalls::{Fit, Shortfalls};
use super::specialiser::{KindProgram, Prepare, ShapeProgram, Specialiser};
use super::{Program, Row, RunContext};
use crate::expr::{Environment, Expr, Scope};

/// A binding whose shape varies keeps programs for this many shapes, with this many terms in all.
const MOST_SHAPES: usize = 256;
const MOST_TERMS_OF_SHAPES: usize = 1 << 14;

/// What the events of one kind give.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RowsOfKind {
    /// No row.
    None,
    /// Each the same row.
    Constant,
    /// Only the event tells.
    Varying,
}

pub(crate) struct Reader<'a, S> {
    specialiser: Specialiser<'a, S>,
    /// `None` for a kind of which no event passes.
    kinds: KindCache<Option<Box<KindProgram<S>>>>,
    /// The state for rows that are no events.
    table: Option<S>,
    arena: Arena,
}

impl<'a, S> Reader<'a, S> {
    pub(crate) fn new(shared: RunContext<'a>, program: Program, prepare: Prepare<'a, S>) -> Self {
        Self {
            specialiser: Specialiser { shared, program, prepare, skips_constant_kinds: false },
            kinds: KindCache::weighing(|kind| {
                kind.as_ref().map_or(0, |kind| kind.size() * size_of::<Expr>())
            }),
            table: None,
            arena: Arena::default(),
        }
    }

    /// Gives no rows for the kinds that are [`RowsOfKind::Constant`].
    pub(crate) fn skip_constant_kinds(&mut self) {
        self.specialiser.skips_constant_kinds = true;
    }

    pub(crate) fn forget_kinds(&mut self) {
        self.kinds.clear();
    }

    pub(crate) fn rows_of_kind(&mut self, event: &Event<'_>) -> RowsOfKind {
        match self.kinds.get(event, |event| self.specialiser.kind(event)).as_deref() {
            None => RowsOfKind::None,
            Some(KindProgram::Fixed(_, ShapeProgram { is_constant: true, .. })) => {
                RowsOfKind::Constant
            }
            Some(_) => RowsOfKind::Varying,
        }
    }

    /// Calls `consume` with the event's row, if it passes the filter.
    #[inline(always)]
    pub(crate) fn read<R>(
        &mut self,
        event: &Event<'_>,
        consume: impl FnOnce(&mut S, &Row<'_>) -> R,
    ) -> Option<R> {
        let kind = self.kinds.get(event, |event| self.specialiser.kind(event)).as_deref_mut()?;
        // Counting by name comes down to this: the row is the same for every event of the kind.
        if let KindProgram::Fixed(
            _,
            ShapeProgram { is_constant: true, state: Some(state), columns, tag, .. },
        ) = kind
        {
            // Only a copy has its address taken, so that the caller's can stay in registers.
            let event = *event;
            let scope = Scope { event: Some(&event), ..Scope::new(&self.arena) };
            return Some(consume(state, &Row { columns, scope, owner: None, tag: *tag }));
        }
        kind.read(*event, &[], &self.specialiser, &mut self.arena, consume)
    }

    /// The same for a row that has come through earlier stages.
    pub(crate) fn read_item<R>(
        &mut self,
        item: Item<'_>,
        consume: impl FnOnce(&mut S, &Row<'_>) -> R,
    ) -> Option<R> {
        let Specialiser { shared, program, prepare, .. } = &self.specialiser;
        if let Some(event) = Event::unpack(item.event, shared.traces) {
            let kind =
                self.kinds.get(&event, |event| self.specialiser.kind(event)).as_deref_mut()?;
            return kind.read(event, item.columns, &self.specialiser, &mut self.arena, consume);
        }
        self.arena.reset();
        let (columns, environment) =
            (unpack_all(item.columns, &self.arena), Some(shared.environment));
        let scope = Scope { columns, environment, ..Scope::new(&self.arena) };
        let state = self.table.get_or_insert_with(|| prepare(&program.columns, None));
        program.filter.holds(&scope).then(|| {
            consume(
                state,
                &Row { columns: &program.columns, scope, owner: None, tag: Shortfalls::UNTRACKED },
            )
        })
    }
}

/// A scope without its payload.
#[derive(Clone, Copy)]
struct ScopeWithoutPayload<'a> {
    event: &'a Event<'a>,
    columns: &'a [Value<'a>],
    environment: &'a Environment,
    arena: &'a Arena,
}

impl<'a> ScopeWithoutPayload<'a> {
    #[inline(always)]
    fn with(self, decoded: Option<&'a Decoded<'a>>) -> Scope<'a> {
        Scope {
            event: Some(self.event),
            decoded,
            columns: self.columns,
            environment: Some(self.environment),
            ..Scope::new(self.arena)
        }
    }

    #[inline(always)]
    fn passes(self, condition: Option<&'a Expr>, decoded: Option<&'a Decoded<'a>>) -> Option<()> {
        condition.is_none_or(|condition| condition.holds(&self.with(decoded))).then_some(())
    }

    #[inline(always)]
    fn decode(
        self,
        binding: &'a mut Option<Box<dyn Binding>>,
        wanted: PayloadParts,
    ) -> Option<Decoded<'a>> {
        binding
            .as_mut()
            .filter(|_| wanted != PayloadParts::NOTHING)?
            .decode(self.event, wanted, self.arena)
    }
}

impl<S> KindProgram<S> {
    #[inline(never)]
    fn read<R>(
        &mut self,
        event: Event<'_>,
        attached: &[u8],
        specialiser: &Specialiser<'_, S>,
        arena: &mut Arena,
        consume: impl FnOnce(&mut S, &Row<'_>) -> R,
    ) -> Option<R> {
        arena.reset();
        let columns = if attached.is_empty() { &[] } else { unpack_all(attached, arena) };
        let around = ScopeWithoutPayload {
            event: &event,
            columns,
            environment: specialiser.shared.environment,
            arena,
        };
        // Each arm lends its payload where it is made: a copy of what was just stored would stall the processor.
        match self {
            Self::Fixed(binding, special) => {
                around.passes(special.early.as_ref(), None)?;
                if let Some((late, wanted)) = &special.late {
                    around.passes(Some(late), around.decode(binding, *wanted).as_ref())?;
                }
                let wanted = special.fields_for_columns;
                let Some(binding) = binding.as_mut().filter(|_| wanted != PayloadParts::NOTHING)
                else {
                    return special.give_row(around.with(None), specialiser, consume);
                };
                let decoded = binding.decode(&event, wanted, arena);
                special.give_row(around.with(decoded.as_ref()), specialiser, consume)
            }
            Self::Varying { binding, early, program, by_shape } => {
                around.passes(early.as_ref(), None)?;
                let decoded = binding.decode(&event, PayloadParts::ALL, arena);
                let decoded = decoded.as_ref();
                let shape = decoded.map(|decoded| decoded.shape);
                let known = by_shape.iter().position(|special| {
                    special.shape.as_ref().map(Arc::as_ptr) == shape.map(Arc::as_ptr)
                });
                let index = known.unwrap_or_else(|| {
                    by_shape.truncate((MOST_TERMS_OF_SHAPES / program.size()).min(MOST_SHAPES - 1));
                    by_shape.push(specialiser.special(program, &event, shape));
                    by_shape.len() - 1
                });
                let special = &mut by_shape[index];
                around.passes(special.early.as_ref(), decoded)?;
                around.passes(special.late.as_ref().map(|(late, _)| late), decoded)?;
                special.give_row(around.with(decoded), specialiser, consume)
            }
        }
    }
}

impl<S> ShapeProgram<S> {
    /// Calls `consume` with the row of an event that has passed.
    #[inline(always)]
    fn give_row<R>(
        &mut self,
        scope: Scope<'_>,
        specialiser: &Specialiser<'_, S>,
        consume: impl FnOnce(&mut S, &Row<'_>) -> R,
    ) -> Option<R> {
        if !self.has_matched {
            self.has_matched = true;
            specialiser.saw_match(self.shape.as_deref());
        }
        let ended = scope.decoded.filter(|_| self.fields_for_columns.includes(PayloadParts::END));
        let tag = self.tag + ended.map_or(Fit::Exact, Fit::of) as u32;
        let row = Row { columns: &self.columns, scope, owner: Some(&self.owner), tag };
        Some(consume(self.state.as_mut()?, &row))
    }
}
