//! Puts the stages of a plan in a row.

use std::ops::ControlFlow;

use etlq_core::{Event, RecordPlace, Trace};
use foldhash::HashSet;

use super::stage::{Flow, MORE, Next, Stage};
use super::stats::Grouper;
use super::{context, expand, shares, sort, span, unique_packets};
use crate::cancel::Cancellation;
use crate::error::RunError;
use crate::expr::Expr;
use crate::plan::Step;
use crate::read::{Item, Program, Reader, RunContext};

fn reader<'a>(shared: RunContext<'a>, step: &Step) -> Reader<'a, ()> {
    Reader::new(shared, Program { filter: Expr::TRUE, columns: step.inputs() }, Box::new(|_, _| ()))
}

fn filter<'a>(shared: RunContext<'a>, condition: &Expr) -> Reader<'a, ()> {
    Reader::new(
        shared,
        Program { filter: condition.clone(), columns: Vec::new() },
        Box::new(|_, _| ()),
    )
}

struct Where<'a>(Reader<'a, ()>);

impl Stage for Where<'_> {
    fn push(&mut self, item: Item<'_>, next: Next<'_>) -> Flow {
        if self.0.read_item(item, |(), _| ()).is_some() { next(item) } else { MORE }
    }
}

struct UniqueEvents<'a>(&'a [Trace], HashSet<RecordPlace>);

impl Stage for UniqueEvents<'_> {
    fn push(&mut self, item: Item<'_>, next: Next<'_>) -> Flow {
        let is_new = Event::unpack(item.event, self.0).is_none_or(|it| self.1.insert(it.place()));
        if is_new { next(item) } else { MORE }
    }
}

struct FirstRows(u64);

impl Stage for FirstRows {
    fn push(&mut self, item: Item<'_>, next: Next<'_>) -> Flow {
        let Some(left) = self.0.checked_sub(1) else { return Ok(ControlFlow::Break(())) };
        self.0 = left;
        next(item).map(|flow| if left == 0 { ControlFlow::Break(()) } else { flow })
    }
}

struct End<F>(F);

impl<F: FnMut(Item<'_>) -> Flow> Stage for End<F> {
    fn push(&mut self, item: Item<'_>, _next: Next<'_>) -> Flow {
        (self.0)(item)
    }
}

/// Stages in a row.
pub(crate) struct Chain<'a> {
    stages: Vec<Box<dyn Stage + 'a>>,
    cancellation: Cancellation<'a>,
}

impl<'a> Chain<'a> {
    pub(crate) fn new(
        steps: &[Step],
        shared: RunContext<'a>,
        end: impl FnMut(Item<'_>) -> Flow + 'a,
    ) -> Self {
        let stage = |(index, step): (usize, &Step)| -> Box<dyn Stage + 'a> {
            match step {
                Step::Where(condition) => Box::new(Where(filter(shared, condition))),
                Step::UniquePackets => {
                    Box::new(unique_packets::UniquePackets::new(reader(shared, step)))
                }
                Step::UniqueEvents => Box::new(UniqueEvents(shared.traces, HashSet::default())),
                Step::Limit(rows) => Box::new(FirstRows(*rows)),
                Step::Context { matches, before, after } => Box::new(context::Context::new(
                    filter(shared, matches),
                    shared.traces,
                    *before,
                    *after,
                )),
                Step::Span(span) => Box::new(span::Pairing::new(step, span, shared)),
                Step::Expand { is_distinct, .. } => Box::new(expand::Expand::new(
                    reader(shared, step),
                    is_distinct.then_some(shared.identity),
                    shared.cancellation,
                )),
                Step::Shares(shares) => {
                    let unsorted = reader(shared, &Step::Sort(Vec::new()));
                    let waiting =
                        sort::Sort::new(unsorted, Vec::new(), u64::MAX, shared.cancellation);
                    Box::new(shares::Shares::new(
                        reader(shared, step),
                        shared.shortfalls,
                        shares.len(),
                        waiting,
                    ))
                }
                Step::Stats { .. } => Box::new(Grouper::new(shared, Expr::TRUE, step)),
                Step::Sort(keys) => {
                    let top = if let Some(Step::Limit(rows)) = steps.get(index + 1) {
                        *rows
                    } else {
                        u64::MAX
                    };
                    Box::new(sort::Sort::new(
                        reader(shared, step),
                        keys.iter().map(|key| key.1).collect(),
                        top,
                        shared.cancellation,
                    ))
                }
            }
        };
        let stages = steps.iter().enumerate().map(stage).chain([Box::new(End(end)) as _]).collect();
        Self { stages, cancellation: shared.cancellation }
    }

    pub(crate) fn push(&mut self, item: Item<'_>) -> Flow {
        self.cancellation.check()?;
        push(&mut self.stages, item)
    }

    pub(crate) fn finish(mut self) -> Result<(), RunError> {
        while !self.stages.is_empty() {
            self.cancellation.check()?;
            // A break stops only the stages before a limit; those behind it still have their say.
            let _ = self.stages.remove(0).finish(&mut |item| self.push(item))?;
        }
        Ok(())
    }
}

impl Drop for Chain<'_> {
    fn drop(&mut self) {
        self.stages.drain(..).for_each(Stage::abandon);
    }
}

fn push(stages: &mut [Box<dyn Stage + '_>], item: Item<'_>) -> Flow {
    let Some((first, rest)) = stages.split_first_mut() else { return MORE };
    first.push(item, &mut |item| push(rest, item))
}
