//! Rows in a brief form, so that millions can be kept and any few of them made whole again.
//!
//! A brief row has the place of its event, and the packed values of just those columns that the event alone cannot
//! give again. A group has no event, so it has all its columns, and behind them its keys.

use std::io;
use std::ops::ControlFlow;

use etlq_core::{Arena, RecordPlace, Value};

use super::Run;
use crate::expr::{Expr, Field, Function, Op, Site};
use crate::needs::Needs;
use crate::plan::Plan;
use crate::read::{Column, Encoder, RowEncoder};
use crate::survey::Request;
use crate::{Report, RunError};

/// A row from [`Run::for_each_brief`]. Its bytes mean something only to the same query over the same traces.
#[derive(Clone, Copy, Debug)]
pub struct BriefRow<'a>(pub &'a [u8]);

impl<'a> BriefRow<'a> {
    /// For a query that gives events: where this one lies.
    pub fn place(self) -> Option<RecordPlace> {
        RecordPlace::from_bytes(self.0)
    }

    /// For a query that gives groups: the values of the columns, and then those of the keys.
    pub fn values(self, arena: &'a Arena) -> impl Iterator<Item = Value<'a>> {
        let mut bytes = self.0;
        std::iter::from_fn(move || Value::unpack(&mut bytes, arena))
    }
}

/// A row from [`Run::restore`].
#[derive(Clone, Copy, Debug)]
pub struct RestoredRow<'a> {
    /// One for each column.
    pub values: &'a [Value<'a>],
    /// Where its event lies, unless it is a group.
    pub place: Option<RecordPlace>,
    /// For a group: the value of each expression behind `by`, whether or not a column shows it.
    pub keys: &'a [Value<'a>],
}

/// What [`Run::restore`] does about columns, such as `process`, that need a long pass which has not been made yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SlowColumns {
    /// It makes that pass.
    WaitFor,
    /// It leaves them null, and says which they are.
    LeaveOut,
}

/// Finding the process of each thread takes a look into every stack, and so thrice as long as any other survey.
fn is_slow(column: &Expr) -> bool {
    column.needs().includes(Needs::THREADS)
}

/// True for a built-in name as a front asks for it, which no closing note would tell of.
fn is_default(column: &Expr) -> bool {
    match column {
        Expr::Apply(Op::Function(Function::Numeric), inner) => is_default(&inner[0]),
        other => matches!(other, Expr::Field(_) | Expr::Derived(_, Site::NONE)),
    }
}

fn is_kept(plan: &Plan, column: &Expr) -> bool {
    !plan.has_events || column.has(&|part| matches!(part, Expr::Column(_)))
}

impl Run<'_> {
    /// Calls `visit` with each row in brief, in order, on this thread.
    pub fn for_each_brief(
        &self,
        mut visit: impl FnMut(BriefRow<'_>) -> io::Result<()>,
    ) -> Result<Report, RunError> {
        let all = self.plan.columns.iter().cloned();
        let (mut columns, mut left): (Vec<_>, Vec<_>) = all.partition(|it| is_kept(self.plan, it));
        columns.extend((0..self.plan.key_count()).map(Expr::Column));
        let kept = columns.len();
        let quick = left.iter().filter(|column| !is_slow(column));
        let needs = quick.fold(Needs::NOTHING, |needs, column| needs | column.needs());
        // The closing notes tell of the columns that the query itself names, and else only of what was not decoded.
        if !self.plan.has_columns {
            left.retain(|column| !is_default(column));
            left.push(Expr::Field(Field::Undecoded));
        }
        columns.append(&mut left);
        let plan = Plan { names: vec![String::new(); columns.len()], columns, ..self.plan.clone() };
        let sink = |bytes: &[u8]| visit(BriefRow(bytes)).map(ControlFlow::Continue);
        Run { plan: &plan, ..*self }.execute(needs, &Brief { kept }, sink, |_, _| Ok(()))
    }

    /// Calls `visit` with each of `rows` made whole, and gives the indexes of the columns that it has left out.
    ///
    /// With a [cache](Self::cached_in), it reads only the buffers that hold the rows' events.
    pub fn restore(
        &self,
        rows: &[BriefRow<'_>],
        slow: SlowColumns,
        mut visit: impl FnMut(RestoredRow<'_>),
    ) -> Result<Vec<usize>, RunError> {
        let (plan, mut arena) = (self.plan, Arena::default());
        if !plan.has_events || rows.is_empty() {
            for row in rows {
                arena.reset();
                let all = Vec::from_iter(row.values(&arena));
                let (values, keys) = all.split_at(plan.columns.len().min(all.len()));
                visit(RestoredRow { values, place: None, keys });
            }
            return Ok(Vec::new());
        }
        let are_kept = Vec::from_iter(plan.columns.iter().map(|column| is_kept(plan, column)));
        let is_left_out = |&index: &usize| {
            let column = &plan.columns[index];
            slow == SlowColumns::LeaveOut
                && !are_kept[index]
                && is_slow(column)
                && !self.knows(column)
        };
        let left_out = Vec::from_iter((0..plan.columns.len()).filter(is_left_out));
        let mut columns = plan.columns.clone();
        for (index, column) in columns.iter_mut().enumerate() {
            if are_kept[index] || left_out.contains(&index) {
                *column = Expr::NULL;
            }
        }
        let (places, mut found) = (Vec::from_iter(rows.iter().filter_map(|row| row.place())), 0);
        self.read_at(&places, columns, |index, row, _| {
            arena.reset();
            let mut kept = BriefRow(&rows[index].0[RecordPlace::BYTES..]).values(&arena);
            let choose =
                |(value, &is_kept)| if is_kept { kept.next().unwrap_or_default() } else { value };
            let values = Vec::from_iter(row.values().zip(&are_kept).map(choose));
            visit(RestoredRow { values: &values, place: Some(places[index]), keys: &[] });
            found += 1;
        })?;
        if found < rows.len() {
            return Err(io::Error::other("a trace has changed since the query ran").into());
        }
        Ok(left_out)
    }

    /// True if an earlier run has gathered all that `column` needs.
    fn knows(&self, column: &Expr) -> bool {
        let request = Request { needs: column.needs(), needs_kinds: false };
        self.cache.is_some_and(|cache| cache.get(self.traces, request).is_some())
    }
}

struct Brief {
    /// The number of leading columns whose values are written. The others are worked out for the closing notes.
    kept: usize,
}

impl Encoder for Brief {
    fn prepare(&self, columns: &[Column<'_>]) -> RowEncoder {
        let kept = self.kept;
        let varies = |&index: &usize| columns[index].constant.is_none();
        let for_notes = Vec::from_iter((kept..columns.len()).filter(varies));
        Box::new(move |row, out| {
            if let Some(event) = row.event() {
                out.extend_from_slice(&event.place().to_bytes());
            }
            (0..kept).for_each(|index| row.get(index).pack(out));
            for_notes.iter().for_each(|&index| _ = row.get(index));
        })
    }
}
