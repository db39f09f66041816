//! Chooses the records of a smaller trace: the matches, and just those that the joins used to answer for them.

mod support;

use std::cell::{Cell, RefCell};
use std::ops::ControlFlow;

use etlq_core::scan::{Scan, Selection, Visitor};
use etlq_core::spill::{Storage, Table, TableCursor, TableWriter};
use etlq_core::{Event, RecordPlace, Uuid, Value};

use super::Run;
use crate::expr::{Expr, Field, Join, Op, Scope};
use crate::joins::Citations;
use crate::needs::Needs;
use crate::plan::{Plan, Span, Step};
use crate::read::{Column, Encoder, Program, Reader, RowEncoder, RunContext};
use crate::{Report, RunError};

impl Run<'_> {
    /// The matching events of this run's only trace, for an [`Excerpt`](etlq_core::scan::Excerpt). With them come the records that
    /// give them their schema, `pid`, `process`, parent, `path` and `stack`, and whatever else the query looks up, without
    /// their command lines.
    ///
    /// Where `serves` gives a provider for a kind of event, those events are added if any match is of that provider.
    pub fn select_records(
        &self,
        serves: fn(&Event<'_>) -> Option<Uuid>,
    ) -> Result<(Selection, Report), RunError> {
        let (lookups, columns) = (lookups(self.plan), span_ends(self.plan));
        let needs = lookups.iter().fold(Needs::SCHEMAS, |needs, lookup| needs | lookup.needs());
        let mut plan =
            Plan { names: vec![String::new(); columns.len()], columns, ..self.plan.clone() };
        plan.forget_unused_mentions();
        let storage =
            Storage::new("choose records in", &self.progress.cloned().unwrap_or_default());
        let (matches, mut selection) =
            (RefCell::new(TableWriter::new(&storage)), Selection::default());
        let add = |places: &[u8]| {
            let places = places.chunks(RecordPlace::BYTES).filter_map(RecordPlace::from_bytes);
            matches.borrow_mut().extend(places);
            storage.check().map(ControlFlow::Continue)
        };
        let report =
            Run { plan: &plan, ..*self }.execute(needs, &Places, add, |shared, scan| {
                let matches = matches.replace(TableWriter::new(&storage)).finish();
                let matches = Selection::new(&mut { matches }.iter(), &storage);
                let cited = cited_by(&matches, &lookups, shared, scan, &storage)?;
                selection = support::add(matches, cited, (shared.decoder, serves), scan, &storage)?;
                Ok(storage.check()?)
            })?;
        Ok((selection, report))
    }
}

/// What has to resolve for each match.
fn lookups(plan: &Plan) -> Vec<Expr> {
    let mut all = [Field::Pid, Field::Process, Field::Path, Field::Stack].map(Expr::Field).to_vec();
    all.push(Join::process_name_of(Expr::Field(Field::NamedParent)));
    for expr in plan.expressions() {
        expr.walk(&mut |part| all.extend(is_lookup(part).then(|| part.clone())));
    }
    all
}

fn is_lookup(part: &Expr) -> bool {
    match part {
        Expr::Apply(Op::Join(_), _) => true,
        Expr::Apply(Op::OnEvent(function), _) => function.needs.has_joins(),
        Expr::Derived(derived, _) => derived.needs.includes(Needs::PROCESS_DETAILS),
        _ => false,
    }
}

/// The columns in which spans attach the places of their ends.
fn span_ends(plan: &Plan) -> Vec<Expr> {
    let (mut ends, mut width) = (Vec::new(), 0);
    for step in &plan.steps {
        ends.extend(matches!(step, Step::Span(_)).then_some(Expr::Column(width + Span::PLACES)));
        width += step.attaches();
    }
    ends
}

/// Writes the place of a row's event, and those in its columns.
struct Places;

impl Encoder for Places {
    fn prepare(&self, _columns: &[Column<'_>]) -> RowEncoder {
        Box::new(|row, out| {
            out.extend(row.event().into_iter().flat_map(|event| event.place().to_bytes()));
            row.values().for_each(|end| {
                out.extend_from_slice(if let Value::Bytes(place) = end { place } else { &[] })
            });
        })
    }
}

/// The records that the answers for the matches rest on.
fn cited_by(
    matches: &Selection,
    lookups: &[Expr],
    shared: RunContext<'_>,
    scan: &Scan<'_>,
    storage: &Storage,
) -> Result<Table<(RecordPlace, bool)>, RunError> {
    let program = || Program { filter: Expr::TRUE, columns: lookups.to_vec() };
    let mut citations = Citations::new(storage);
    matches.narrow(scan).walk(|| EvidenceFinder {
        matches: matches.records().cursor(),
        reader: Reader::new(shared, program(), Box::new(|_, _| ())),
        cited: RefCell::default(),
        citations: citations.clone(),
    })?;
    let mut matches = matches.records().cursor();
    citations.add_owners_of_stacks(&shared.environment.joins, |stack| matches.contains(&stack));
    Ok(citations.finish())
}

struct EvidenceFinder<'a> {
    matches: TableCursor<'a, RecordPlace>,
    reader: Reader<'a, ()>,
    /// For one answer.
    cited: RefCell<Vec<RecordPlace>>,
    citations: Citations,
}

impl Visitor for EvidenceFinder<'_> {
    type Summary = ();

    fn visit(&mut self, event: &Event<'_>) {
        if !self.matches.contains(&event.place()) {
            return;
        }
        self.reader.read(event, |(), row| {
            let scope = Scope {
                evidence: Some(&self.cited),
                process_by_thread: Cell::new(None),
                ..row.scope
            };
            for lookup in row.columns {
                let (answer, mut records) = (lookup.value(&scope), self.cited.borrow_mut());
                // Half of a stack that has lost its other half would pass for all of it in the excerpt.
                if !answer.is_null() {
                    self.citations.add(&records, matches!(lookup, Expr::Owned(Field::Stack, _)));
                }
                records.clear();
            }
        });
    }

    fn finish(self) {}
}
