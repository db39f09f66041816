//! Runs a plan: a survey if it needs one, then the pass that makes the rows.

mod all_fields;
mod brief;
mod excerpt;
mod execution;
mod histogram;
mod look_up;
mod notes;
mod typed;

use std::num::NonZero;
use std::ops::ControlFlow;
use std::sync::{Mutex, PoisonError};
use std::{fmt, io};

pub use brief::{BriefRow, RestoredRow, SlowColumns};
use etlq_core::scan::Scan;
use etlq_core::{Damage, Decoder, Progress, Record, Trace};
use etlq_symbols::Symbols;
pub use histogram::Histogram;
pub use look_up::FoundEvent;
pub use typed::{CellRenderer, Renderer, RowKind, TypedRow};

use self::execution::Execution;
use self::typed::{Extras, Receiver, Sender};
use crate::cancel::Cancellation;
use crate::column_type::{ColumnType, TypeFinder};
use crate::expr::{Environment, Expr, Observations, Op, Outcome, Site};
use crate::hunt::Hunt;
use crate::joins::FrameNamer;
use crate::needs::Needs;
use crate::plan::Aggregate;
use crate::plan::types::{self, StandIns};
use crate::plan::{Plan, Span, Step};
use crate::read::{Encoder, Mentions, RunContext, Shortfalls};
use crate::survey::{Request, Survey, SurveyCache, Surveyor};
use crate::{Coverage, Report, RunError, Zone};

/// A query with its traces, ready to run.
#[derive(Clone, Copy)]
pub struct Run<'a> {
    plan: &'a Plan,
    hunt: Option<&'a Hunt>,
    traces: &'a [Trace],
    decoder: &'a dyn Decoder,
    threads: Option<usize>,
    progress: Option<&'a Progress>,
    reports_when_cancelled: bool,
    zone: Option<&'a Zone>,
    damage: Option<&'a Mutex<Vec<Damage>>>,
    cache: Option<&'a SurveyCache>,
    symbols: Option<&'a Symbols>,
    extras: Extras<'a>,
}

impl<'a> Run<'a> {
    pub(crate) fn new(
        plan: &'a Plan,
        hunt: Option<&'a Hunt>,
        traces: &'a [Trace],
        decoder: &'a dyn Decoder,
    ) -> Self {
        Self {
            plan,
            hunt,
            traces,
            decoder,
            threads: None,
            progress: None,
            reports_when_cancelled: false,
            zone: None,
            damage: None,
            cache: None,
            symbols: None,
            extras: Extras::default(),
        }
    }

    /// Uses this many threads, in place of one for each core.
    #[must_use]
    pub fn threads(self, threads: usize) -> Self {
        Self { threads: Some(threads), ..self }
    }

    /// Keeps `progress` up to date, and ends with [`RunError::Cancelled`] soon after that is cancelled.
    #[must_use]
    pub fn watched_by(self, progress: &'a Progress) -> Self {
        Self { progress: Some(progress), ..self }
    }

    /// Once rows are being given, has a cancel end the run as a `limit` would: with a report, and no error.
    #[must_use]
    pub fn reporting_when_cancelled(self) -> Self {
        Self { reports_when_cancelled: true, ..self }
    }

    /// Has `bin` count days and hours in `zone`, and `text` write times in it, in place of UTC.
    #[must_use]
    pub fn in_zone(self, zone: &'a Zone) -> Self {
        Self { zone: Some(zone), ..self }
    }

    /// Sets `damage` to what has been met as soon as that is known. A run that fails later gives no report.
    #[must_use]
    pub fn noting_damage_in(self, damage: &'a Mutex<Vec<Damage>>) -> Self {
        Self { damage: Some(damage), ..self }
    }

    /// Takes from `cache` what earlier runs have learned of the traces, and leaves there what this one learns.
    #[must_use]
    pub fn cached_in(self, cache: &'a SurveyCache) -> Self {
        Self { cache: Some(cache), ..self }
    }

    /// Names the functions of frames by the PDBs that `symbols` finds.
    #[must_use]
    pub fn with_symbols(self, symbols: &'a Symbols) -> Self {
        Self { symbols: Some(symbols), ..self }
    }

    /// Has each [`TypedRow`] bring its [event](TypedRow::event).
    #[must_use]
    pub fn with_events(self) -> Self {
        Self { extras: Extras { has_headers: true, has_payloads: true, ..self.extras }, ..self }
    }

    /// The same, but with an empty payload, which is quicker.
    #[must_use]
    pub fn with_event_headers(self) -> Self {
        Self { extras: Extras { has_headers: true, has_payloads: false, ..self.extras }, ..self }
    }

    /// Lets `renderer` turn values of each [`TypedRow`] into bytes, on all threads.
    #[must_use]
    pub fn rendered_by(self, renderer: &'a dyn Renderer) -> Self {
        Self { extras: Extras { renderer: Some(renderer), ..self.extras }, ..self }
    }

    /// The most threads that it uses, which whoever takes its rows may go by.
    pub fn most_threads(&self) -> usize {
        self.scan().most_threads()
    }

    /// Calls `visit` with each row, in order, on this thread.
    pub fn for_each(&self, mut visit: impl FnMut(&Record<'_>)) -> Result<Report, RunError> {
        self.visit(|row| {
            visit(&row.record());
            Ok(ControlFlow::Continue(()))
        })
    }

    /// The same with all that is known of each row, until `visit` fails or breaks. A break is no error, and the
    /// report is then that of a query which ends in `limit`.
    pub fn visit(
        &self,
        mut visit: impl FnMut(&TypedRow<'_>) -> io::Result<ControlFlow<()>>,
    ) -> Result<Report, RunError> {
        let sender = Sender::new(self.plan.names.len(), self.extras);
        let mut receiver = Receiver::new(&sender, &self.plan.names, self.traces);
        let sink = |bytes: &[u8]| visit(&receiver.row(bytes));
        self.execute(Needs::NOTHING, &sender, sink, |_, _| Ok(()))
    }

    /// Like [`for_each`](Self::for_each), until `visit` fails.
    pub fn try_for_each(
        &self,
        mut visit: impl FnMut(&Record<'_>) -> io::Result<()>,
    ) -> Result<Report, RunError> {
        self.visit(|row| visit(&row.record()).map(ControlFlow::Continue))
    }

    /// For each column, the one type that holds all its values. Unless the query alone tells that for every column,
    /// this takes a run. A column that only the events could tell, and that has no value, is text.
    pub fn column_types(&self) -> Result<Vec<ColumnType>, RunError> {
        let known = types::of_plan(self.plan, StandIns::OfAnyType);
        let mut finders = vec![TypeFinder::default(); known.len()];
        if known.contains(&None) {
            let mut plan = self.plan.clone();
            let told = plan.columns.iter_mut().zip(&known).filter(|(_, known)| known.is_some());
            told.for_each(|(column, _)| *column = Expr::NULL);
            Run { plan: &plan, extras: Extras::default(), ..*self }.for_each(|row| {
                finders.iter_mut().zip(row.values()).for_each(|(finder, &value)| finder.add(value));
            })?;
        }
        let found = known.into_iter().zip(finders).map(|(known, finder)| known.or(finder.found()));
        let usual = types::of_plan(self.plan, StandIns::OfSameType);
        Ok(found
            .zip(usual)
            .map(|(found, usual)| found.or(usual).unwrap_or(ColumnType::Text))
            .collect())
    }

    /// Finds only the number of rows, which is in the report.
    pub fn count(&self) -> Result<Report, RunError> {
        // Order makes no difference to a count, and without it the workers can do all the counting.
        let (mut plan, mut most) = (self.plan.clone(), u64::MAX);
        while let Some(last) =
            plan.steps.pop_if(|step| matches!(step, Step::Sort(_) | Step::Limit(_)))
        {
            most = if let Step::Limit(rows) = last { most.min(rows) } else { most };
        }
        plan.steps.push(Step::Stats {
            keys: Vec::new(),
            aggregates: vec![(Aggregate::Count, Expr::TRUE)],
        });
        (plan.names, plan.columns) = (vec!["count".into()], vec![Expr::Column(0)]);
        // The fields of columns that are not worked out would be reported as missing.
        plan.forget_unused_mentions();
        let mut rows = 0;
        let report = Run { plan: &plan, extras: Extras::default(), ..*self }
            .for_each(|row| rows = row.get("count").integer().unwrap_or(0) as u64)?;
        Ok(Report { rows: rows.min(most), ..report })
    }

    /// True if any event passes the query's leading filter. If a `span` follows, it takes a start and an end.
    pub fn has_match(&self) -> Result<bool, RunError> {
        let conditions = match self.plan.steps.first() {
            Some(Step::Span(span)) => {
                [Span::START, Span::END].map(|side| span.sides[side][0].clone()).to_vec()
            }
            _ => vec![Expr::TRUE],
        };
        for condition in conditions {
            let filter = Op::And.of([self.plan.filter.clone(), condition]);
            let (steps, names, columns) = (vec![Step::Limit(1)], Vec::new(), Vec::new());
            let plan = Plan { filter, steps, names, columns, ..self.plan.clone() };
            if (Run { plan: &plan, extras: Extras::default(), ..*self }).for_each(|_| ())?.rows == 0
            {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Has `encoder` turn each row into bytes, and hands those to `sink`, in order, on this thread.
    pub fn encode(
        &self,
        encoder: &dyn Encoder,
        mut sink: impl FnMut(&[u8]) -> io::Result<()>,
    ) -> Result<Report, RunError> {
        self.execute(
            Needs::NOTHING,
            encoder,
            |row| sink(row).map(ControlFlow::Continue),
            |_, _| Ok(()),
        )
    }

    /// Also gathers what `afterwards` needs, and calls that while the joins are still there.
    fn execute(
        &self,
        more: Needs,
        encoder: &dyn Encoder,
        mut sink: impl FnMut(&[u8]) -> io::Result<ControlFlow<()>>,
        afterwards: impl FnOnce(RunContext<'_>, &Scan<'_>) -> Result<(), RunError>,
    ) -> Result<Report, RunError> {
        let (plan, traces, cancellation) = (self.plan, self.traces, Cancellation(self.progress));
        let whole = self.scan();
        let scan =
            plan.time_range().map_or_else(|| whole.clone(), |range| whole.clone().within(range));
        self.expect_pass();
        let survey = self.survey(plan.needs() | more, &whole, &scan)?;
        let is_surveyed = survey.is_some();
        let Survey {
            mut index,
            mut damage,
            decoder,
            joins,
            mut clock_changes,
            kinds,
            packet_copies,
            logged_events,
            ..
        } = survey.unwrap_or_default();
        let observations = Observations::new(plan.operators.len());
        let environment = Environment {
            joins,
            frames: FrameNamer::new(
                self.symbols.cloned().unwrap_or_default(),
                whole.progress().clone(),
            ),
            packet_copies,
            logged_events,
            zone: self.zone.cloned().unwrap_or_default(),
            observations,
        };
        let environment = &*cancellation.discarding(environment);
        let (shortfalls, mentions) = (&Shortfalls::new(), &Mentions::new(plan));
        let (decoder, identity) = (decoder.as_deref().unwrap_or(self.decoder), plan.identity);
        let shared = RunContext {
            traces,
            decoder,
            environment,
            identity,
            cancellation,
            shortfalls,
            mentions,
        };
        let execution = Execution { plan, scan: &scan, kinds: kinds.as_deref(), shared, encoder };

        let mut pool = None;
        if plan.starts_with_stats() {
            let (groups, walk) = execution.group_in_workers()?;
            pool = Some(groups);
            if !is_surveyed {
                (index, damage) = (walk.index.into(), walk.damage);
            }
            // Few traces have such events, so a pass of their own costs less than a test of every event.
            if !is_surveyed && environment.observations.has(Site::CLOCK, Outcome::Possible) {
                clock_changes =
                    self.surveyor(&scan).survey(Request::default(), None)?.clock_changes;
            }
        }
        if let Some(noted) = self.damage {
            *noted.lock().unwrap_or_else(PoisonError::into_inner) = scan.all_damage(damage.clone());
        }
        let mut rows = 0;
        let counting = |row: &[u8]| sink(row).inspect(|_| rows += 1);
        let ended = match (pool, plan.steps.as_slice()) {
            (Some(pool), _) => execution.run_on_groups(pool, counting),
            (None, []) => execution.encode_in_workers(&index, u64::MAX, counting),
            (None, [Step::Limit(most)]) => execution.encode_in_workers(&index, *most, counting),
            (None, _) => execution.run_in_order(&index, counting),
        };
        let is_whole = match ended {
            Err(RunError::Cancelled) if self.reports_when_cancelled => false,
            ended => ended?,
        };
        let coverage = self.hunt.map(|hunt| hunt.coverage(&environment.observations, is_whole));
        let notes = [
            notes::on_times_and_text(traces, clock_changes, environment),
            shortfalls.notes(),
            notes::on_joins(plan, traces, environment, mentions.has_filtered_out_all()),
            mentions.notes(is_whole && (rows == 0 || plan.time_range().is_none()), is_whole),
            notes::on_operators(plan, environment),
            environment.frames.notes(is_whole || plan.starts_with_stats()),
            coverage.as_ref().map(Coverage::notes).unwrap_or_default(),
        ];
        afterwards(shared, &whole)?;
        environment.joins.check()?;
        if !self.reports_when_cancelled {
            cancellation.check()?;
        }
        let losses = notes::on_losses(traces, &index);
        let (damage, notes) = (scan.all_damage(damage), notes.concat());
        Ok(Report { rows, damage, index, losses, notes, coverage })
    }

    /// `narrowed` is `whole` within the query's range of times. `None` if the query can do without a survey.
    fn survey(
        &self,
        needs: Needs,
        whole: &Scan<'_>,
        narrowed: &Scan<'_>,
    ) -> Result<Option<Survey>, RunError> {
        let is_unordered = self.plan.starts_with_stats();
        let request =
            Request { needs, needs_kinds: is_unordered || self.plan.filter.truth() != Some(true) };
        // What a join or a schema needs can lie outside the range of times.
        let is_whole = needs.has_survey() || self.plan.time_range().is_none();
        // A narrowed survey knows too little for other queries, and a whole one would report damage outside the range.
        let cache = self.cache.filter(|_| is_whole);
        if is_unordered && !needs.has_survey() {
            return Ok(cache.and_then(|cache| cache.get(self.traces, request)));
        }
        let surveyor = self.surveyor(if is_whole { whole } else { narrowed });
        match cache {
            Some(cache) => cache.get_or_survey(surveyor, request, || self.expect_pass()),
            None => {
                self.expect_pass();
                surveyor.survey(request, None)
            }
        }
        .map(Some)
    }

    fn surveyor<'s>(&'s self, scan: &'s Scan<'s>) -> Surveyor<'s> {
        let cancellation = Cancellation(self.progress);
        Surveyor { scan, traces: self.traces, decoder: self.decoder, cancellation }
    }

    fn stored_bytes(&self) -> u64 {
        Scan::new(self.traces).bytes_per_pass()
    }

    fn expect_pass(&self) {
        if let Some(progress) = self.progress {
            progress.add_total(self.stored_bytes());
        }
    }

    fn scan(&self) -> Scan<'a> {
        /// Below this, asking the system for its number of cores takes longer than the work.
        const TINY: u64 = 256 << 10;
        let cores = || {
            if self.stored_bytes() < TINY {
                1
            } else {
                std::thread::available_parallelism().map_or(1, NonZero::get)
            }
        };
        let scan = Scan::new(self.traces)
            .threads(self.threads.unwrap_or_else(cores).min(self.plan.most_threads));
        let Some(progress) = self.progress else { return scan };
        scan.watched_by(progress)
    }
}

impl fmt::Debug for Run<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Run")
            .field("plan", self.plan)
            .field("threads", &self.threads)
            .finish_non_exhaustive()
    }
}
