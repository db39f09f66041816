//! Runs a filter and some expressions over events, on one thread, doing once for each kind all that can be.
//!
//! For an event that the header rules out, the cost is one look-up in the kind cache.

use std::cell::OnceCell;
use std::sync::Arc;

use etlq_core::{Arena, Binding, Decoded, Decoder, Event, KindCache, Shape, Trace, Value, Wanted};

use super::Row;
use super::clock::ClockChanges;
use super::ledger::{Fit, Ledger};
use super::mentions::{Look, Mentions};
use crate::expr::key::Identity;
use crate::expr::{Constant, Environment, Expr, Needs, Op, Outcome, Scope, Site};
use crate::joins::Owner;
use crate::stages::Item;

/// A binding whose shape varies keeps programs for this many shapes, with this many terms in all.
const MOST_SHAPES: usize = 256;
const MOST_TERMS_OF_SHAPES: usize = 1 << 14;

/// What all readers of a run share.
#[derive(Clone, Copy)]
pub(crate) struct Shared<'a> {
    pub(crate) traces: &'a [Trace],
    pub(crate) decoder: &'a dyn Decoder,
    pub(crate) environment: &'a Environment,
    pub(crate) identity: Identity,
    pub(crate) ledger: &'a Ledger,
    pub(super) mentions: &'a Mentions,
}

#[derive(Clone, Debug)]
pub(crate) struct Program {
    pub(crate) filter: Expr,
    pub(crate) columns: Vec<Expr>,
}

impl Program {
    fn map(&self, change: impl Fn(&Expr) -> Expr) -> Self {
        let filter = change(&self.filter);
        let columns = if filter.truth() == Some(false) {
            Vec::new()
        } else {
            self.columns.iter().map(change).collect()
        };
        Self { filter, columns }
    }

    fn size(&self) -> usize {
        self.columns.iter().chain([&self.filter]).map(Expr::size).sum()
    }

    fn needs(&self) -> Needs {
        self.columns.iter().fold(self.filter.needs(), |needs, column| needs | column.needs())
    }
}

/// Makes the caller's own state for a specialised program, from its columns and shape.
pub(crate) type Prepare<'a, S> = Box<dyn Fn(&[Expr], Option<&Shape>) -> S + 'a>;

/// A program for one shape of one kind.
struct Special<S> {
    shape: Option<Arc<Shape>>,
    /// The conditions that need no payload, and the others. `None` if there are none.
    early: Option<Expr>,
    late: Option<(Expr, Wanted)>,
    columns: Vec<Expr>,
    columns_want: Wanted,
    owner: Owner,
    /// True if every event passes, and no column depends on it.
    is_constant: bool,
    has_matched: bool,
    tag: u32,
    /// `None` if no event passes.
    state: Option<S>,
}

enum Kind<S> {
    /// All events have one shape, or none, or the program does not care.
    Fixed(Option<Box<dyn Binding>>, Special<S>),
    /// Only decoding tells an event's shape.
    Varying {
        binding: Box<dyn Binding>,
        early: Option<Expr>,
        program: Program,
        specials: Vec<Special<S>>,
    },
}

/// What the events of one kind give.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reach {
    /// No row.
    None,
    /// Each the same row.
    Constant,
    /// Only the event tells.
    Varying,
}

/// Specialises a program. Apart from the caches, so that it can be borrowed beside them.
struct Specialiser<'a, S> {
    shared: Shared<'a>,
    program: Program,
    prepare: Prepare<'a, S>,
    skips_constant_kinds: bool,
}

pub(crate) struct Reader<'a, S> {
    specialiser: Specialiser<'a, S>,
    /// `None` for a kind of which no event passes.
    kinds: KindCache<Option<Box<Kind<S>>>>,
    /// The state for rows that are no events.
    table: Option<S>,
    arena: Arena,
}

/// The conditions of `filter` for which `is_early` holds, and the others.
fn split(filter: &Expr, is_early: impl Fn(&Expr) -> bool) -> [Option<Expr>; 2] {
    let (early, late): (Vec<_>, Vec<_>) = filter.conjuncts().iter().cloned().partition(is_early);
    [early, late]
        .map(|conditions| Some(Op::And.of(conditions)).filter(|all| all.truth() != Some(true)))
}

impl<S> Specialiser<'_, S> {
    fn kind(&self, event: &Event<'_>) -> Option<Box<Kind<S>>> {
        let Shared { decoder, mentions, environment, .. } = self.shared;
        if ClockChanges::may_be_told_by(event) {
            environment.observations.record(Site::CLOCK, Outcome::Possible);
        }
        let provider = OnceCell::new();
        let provider = || provider.get_or_init(|| super::provider_label(event, decoder)).as_deref();
        mentions.saw_provider(event, provider);
        let program = self.program.map(|expr| {
            expr.with_header(
                event,
                &|| Constant::of(provider().map_or(Value::Null, Value::Text)),
                decoder,
            )
        });
        if program.filter.truth() == Some(false) {
            return None;
        }
        let binding = program.needs().has_binding().then(|| decoder.bind(event)).flatten();
        match binding {
            Some(binding) if binding.shape().is_none() => {
                let [early, late] =
                    split(&program.filter, |condition| !condition.needs().has_binding());
                let program = Program { filter: late.unwrap_or(Expr::TRUE), ..program };
                Some(Box::new(Kind::Varying { binding, early, program, specials: Vec::new() }))
            }
            binding => {
                let special = self.special(
                    &program,
                    event,
                    binding.as_ref().and_then(|binding| binding.shape()),
                );
                let is_skipped = special.is_constant && self.skips_constant_kinds;
                (special.state.is_some() && !is_skipped)
                    .then(|| Box::new(Kind::Fixed(binding, special)))
            }
        }
    }

    #[cold]
    fn saw_match(&self, shape: Option<&Shape>) {
        self.shared.mentions.saw_match(shape, self.program.filter.truth().is_none());
    }

    #[cold]
    fn special(
        &self,
        general: &Program,
        event: &Event<'_>,
        kept_shape: Option<&Arc<Shape>>,
    ) -> Special<S> {
        let Shared { decoder, ledger, mentions, environment, .. } = self.shared;
        let shape = kept_shape.map(|shape| &**shape);
        let specialise = |expr: &Expr| expr.with_shape(event, shape, environment);
        let Program { filter, columns } = general.map(specialise);
        let is_constant = filter.truth() == Some(true)
            && columns.iter().all(|it| matches!(it, Expr::Constant(_)));
        if general.needs().has_binding() {
            mentions.saw_kind(
                &Look { event, shape, general, passes: filter.truth(), specialise: &specialise },
                decoder,
            );
        }
        if is_constant {
            self.saw_match(shape);
        }
        let [early, late] = split(&filter, |condition| condition.wanted() == Wanted::NOTHING);
        let columns_want =
            columns.iter().fold(Wanted::NOTHING, |wanted, column| wanted | column.wanted());
        let reads_payload = late.is_some() || columns_want != Wanted::NOTHING;
        let uses_schema = general.needs().includes(Needs::SHAPE);
        Special {
            shape: kept_shape.cloned(),
            is_constant,
            has_matched: is_constant,
            early,
            late: late.map(|late| (late.clone(), late.wanted())),
            tag: if uses_schema {
                ledger.saw_kind(event, shape, reads_payload, decoder)
            } else {
                Ledger::UNTRACKED
            },
            state: (filter.truth() != Some(false)).then(|| (self.prepare)(&columns, shape)),
            columns,
            columns_want,
            owner: Owner::new(shape),
        }
    }
}

impl<'a, S> Reader<'a, S> {
    pub(crate) fn new(shared: Shared<'a>, program: Program, prepare: Prepare<'a, S>) -> Self {
        Self {
            specialiser: Specialiser { shared, program, prepare, skips_constant_kinds: false },
            kinds: KindCache::weighing(|kind| {
                kind.as_ref().map_or(0, |kind| kind.size() * size_of::<Expr>())
            }),
            table: None,
            arena: Arena::default(),
        }
    }

    /// Gives no rows for the kinds that are [`Reach::Constant`].
    pub(crate) fn skip_constant_kinds(&mut self) {
        self.specialiser.skips_constant_kinds = true;
    }

    pub(crate) fn forget_kinds(&mut self) {
        self.kinds.clear();
    }

    pub(crate) fn reach(&mut self, event: &Event<'_>) -> Reach {
        match self.kinds.get(event, |event| self.specialiser.kind(event)).as_deref() {
            None => Reach::None,
            Some(Kind::Fixed(_, Special { is_constant: true, .. })) => Reach::Constant,
            Some(_) => Reach::Varying,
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
        if let Kind::Fixed(_, Special { is_constant: true, state: Some(state), columns, tag, .. }) =
            kind
        {
            let scope = Scope { event: Some(event), ..Scope::new(&self.arena) };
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
                &Row { columns: &program.columns, scope, owner: None, tag: Ledger::UNTRACKED },
            )
        })
    }
}

/// A scope without its payload.
#[derive(Clone, Copy)]
struct Surroundings<'a> {
    event: &'a Event<'a>,
    columns: &'a [Value<'a>],
    environment: &'a Environment,
    arena: &'a Arena,
}

impl<'a> Surroundings<'a> {
    #[inline(always)]
    fn with(self, decoded: Option<Decoded<'a>>) -> Scope<'a> {
        Scope {
            event: Some(self.event),
            decoded,
            columns: self.columns,
            environment: Some(self.environment),
            ..Scope::new(self.arena)
        }
    }

    #[inline(always)]
    fn passes(self, condition: Option<&'a Expr>, decoded: Option<Decoded<'a>>) -> Option<()> {
        condition.is_none_or(|condition| condition.holds(&self.with(decoded))).then_some(())
    }

    #[inline(always)]
    fn decode(
        self,
        binding: &'a mut Option<Box<dyn Binding>>,
        wanted: Wanted,
    ) -> Option<Decoded<'a>> {
        binding
            .as_mut()
            .filter(|_| wanted != Wanted::NOTHING)?
            .decode(self.event, wanted, self.arena)
    }
}

impl<S> Kind<S> {
    /// The number of terms that it holds.
    fn size(&self) -> usize {
        match self {
            Self::Fixed(_, Special { early, late, columns, .. }) => columns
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
        let around = Surroundings {
            event: &event,
            columns,
            environment: specialiser.shared.environment,
            arena,
        };
        let (special, decoded) = match self {
            Self::Fixed(binding, special) => {
                around.passes(special.early.as_ref(), None)?;
                if let Some((late, wanted)) = &special.late {
                    around.passes(Some(late), around.decode(binding, *wanted))?;
                }
                let decoded = around.decode(binding, special.columns_want);
                (special, decoded)
            }
            Self::Varying { binding, early, program, specials } => {
                around.passes(early.as_ref(), None)?;
                let decoded = binding.decode(&event, Wanted::ALL, arena);
                let shape = decoded.map(|decoded| decoded.shape);
                let known = specials.iter().position(|special| {
                    special.shape.as_ref().map(Arc::as_ptr) == shape.map(Arc::as_ptr)
                });
                let index = known.unwrap_or_else(|| {
                    specials.truncate((MOST_TERMS_OF_SHAPES / program.size()).min(MOST_SHAPES - 1));
                    specials.push(specialiser.special(program, &event, shape));
                    specials.len() - 1
                });
                let special = &mut specials[index];
                around.passes(special.early.as_ref(), decoded)?;
                around.passes(special.late.as_ref().map(|(late, _)| late), decoded)?;
                (special, decoded)
            }
        };
        if !std::mem::replace(&mut special.has_matched, true) {
            specialiser.saw_match(special.shape.as_deref());
        }
        let fit = decoded
            .as_ref()
            .filter(|_| special.columns_want.includes(Wanted::END))
            .map_or(Fit::Exact, Fit::of);
        let row = Row {
            columns: &special.columns,
            scope: around.with(decoded),
            owner: Some(&special.owner),
            tag: special.tag + fit as u32,
        };
        Some(consume(special.state.as_mut()?, &row))
    }
}

/// All the values that are packed in `bytes`.
pub(crate) fn unpack_all<'a>(bytes: &'a [u8], arena: &'a Arena) -> &'a [Value<'a>] {
    let values = |mut bytes: &'a [u8]| std::iter::from_fn(move || Value::unpack(&mut bytes, arena));
    let all = arena.filled(values(bytes).count());
    all.iter_mut().zip(values(bytes)).for_each(|(slot, value)| *slot = value);
    all
}
