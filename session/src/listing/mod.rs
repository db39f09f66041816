//! A result of any size, of which any rows can be had at once, also while the query still runs.
//!
//! The query runs once, on a thread of its own. Its rows go to a temporary file in brief, an event in 16 bytes, and
//! are made whole again from the traces when they are asked for.

mod series;
mod spool;

use std::ops::Range;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use std::{io, panic, thread};

use etlq_core::{Arena, Progress, RecordPlace, Time, Value};
use etlq_query::{BriefRow, ColumnRole, RestoredRow, RunError, SlowColumns};

pub use self::series::{Point, Series, TimeSeries};
use self::spool::Spool;
use crate::prepared::PreparedQuery;
use crate::report::Report;
use crate::rows::STACK_SIZE;

/// The rows of a query, to be read in any order. Dropping it stops the query.
#[derive(Debug)]
pub struct Listing {
    query: PreparedQuery,
    progress: Progress,
    shared: Arc<Shared>,
}

#[derive(Debug)]
struct Shared {
    kept: Mutex<Kept>,
    has_grown: Condvar,
}

#[derive(Debug)]
struct Kept {
    spool: Spool,
    status: ListingStatus,
    /// The number of rows at which somebody wants to be woken.
    awaited: u64,
}

/// How far a [`Listing`] has come.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ListingStatus {
    /// The number of rows so far.
    pub rows: u64,
    /// How many of them can be read: all, unless they take more than [`Listing::MOST_BYTES`].
    pub readable: u64,
    /// For each column that sums up a group: the largest amount in it so far. Zero for any other.
    pub largest: Vec<f64>,
    /// Whether there will be more.
    pub state: ListingState,
}

/// Whether the query of a [`Listing`] still runs, or how it has ended.
#[derive(Clone, Debug)]
pub enum ListingState {
    /// It runs.
    Running,
    /// It has given all its rows.
    Finished(Arc<Report>),
    /// It was stopped. The rows are the first of the result.
    Stopped,
    /// It has failed. The rows are the first of the result.
    Failed(Arc<RunError>),
}

impl Shared {
    fn kept(&self) -> MutexGuard<'_, Kept> {
        self.kept.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn fill(&self, query: &PreparedQuery) -> Result<Report, RunError> {
        let (run, mut arena) = (query.run(), Arena::default());
        let roles = query.query().column_roles();
        let has_totals = roles.contains(&ColumnRole::Total);
        let report = run.for_each_brief(|row| {
            let mut kept = self.kept();
            if has_totals {
                arena.reset();
                let columns = kept.status.largest.iter_mut().zip(row.values(&arena)).zip(&roles);
                for ((largest, value), _) in columns.filter(|(_, it)| **it == ColumnRole::Total) {
                    *largest = largest.max(Listing::amount(value).unwrap_or(0.0));
                }
            }
            if kept.spool.bytes() < Listing::MOST_BYTES {
                kept.spool.push(row)?;
                kept.status.readable = kept.spool.rows();
            }
            kept.status.rows += 1;
            if kept.status.rows >= kept.awaited {
                kept.awaited = u64::MAX;
                self.has_grown.notify_all();
            }
            Ok(())
        })?;
        Ok(query.session().report(report))
    }
}

impl PreparedQuery {
    /// Starts the query, and keeps its rows for reading in any order.
    pub fn listing(&self) -> io::Result<Listing> {
        let progress = self.progress().map_or_else(Progress::new, Progress::child);
        let largest = vec![0.0; self.query().columns().len()];
        let status = ListingStatus { rows: 0, readable: 0, largest, state: ListingState::Running };
        let kept = Kept { spool: Spool::default(), status, awaited: u64::MAX };
        let shared = Arc::new(Shared { kept: kept.into(), has_grown: Condvar::new() });
        let (query, filled) = (self.clone().watched_by(&progress), Arc::clone(&shared));
        thread::Builder::new().name("etlq listing".into()).stack_size(STACK_SIZE).spawn(
            move || {
                // Nobody joins this thread, so readers would otherwise wait for ever.
                let ended = panic::catch_unwind(panic::AssertUnwindSafe(|| filled.fill(&query)));
                let ended =
                    ended.unwrap_or_else(|_| Err(io::Error::other("etlq has a bug").into()));
                filled.kept().status.state = match ended {
                    Ok(report) => ListingState::Finished(report.into()),
                    Err(RunError::Cancelled) => ListingState::Stopped,
                    Err(error) => ListingState::Failed(error.into()),
                };
                filled.has_grown.notify_all();
            },
        )?;
        Ok(Listing { query: self.clone(), progress, shared })
    }
}

impl Listing {
    /// The most that is kept in the temporary folder. Further rows are only counted.
    pub const MOST_BYTES: u64 = 4 << 30;

    /// The query.
    pub fn query(&self) -> &PreparedQuery {
        &self.query
    }

    /// Tells how much the query has read, and stops it.
    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    /// How far it has come.
    pub fn status(&self) -> ListingStatus {
        self.shared.kept().status.clone()
    }

    /// Waits until there are so many `rows`, the query has ended, or `patience` has run out.
    pub fn wait_for(&self, rows: u64, patience: Duration) -> ListingStatus {
        let waited =
            self.shared.has_grown.wait_timeout_while(self.shared.kept(), patience, |kept| {
                let has_to_wait =
                    kept.status.rows < rows && matches!(kept.status.state, ListingState::Running);
                kept.awaited = kept.awaited.min(if has_to_wait { rows } else { u64::MAX });
                has_to_wait
            });
        waited.unwrap_or_else(PoisonError::into_inner).0.status.clone()
    }

    /// Calls `visit` with those of `rows` that are there, and gives the indexes of the columns that it has left out.
    pub fn read(
        &self,
        rows: Range<u64>,
        slow: SlowColumns,
        progress: &Progress,
        visit: impl FnMut(RestoredRow<'_>),
    ) -> Result<Vec<usize>, RunError> {
        let stretch = self.shared.kept().spool.read(rows)?;
        let run = self.query.session().run(self.query.query()).watched_by(progress);
        run.restore(&Vec::from_iter(stretch.rows()), slow, visit)
    }

    /// The number of the first row so far whose event lies at `place`.
    pub fn find(&self, place: RecordPlace, progress: &Progress) -> Result<Option<u64>, RunError> {
        const ROWS_AT_A_TIME: u64 = 10_000;
        let rows = if self.query.query().has_events() { self.status().readable } else { 0 };
        for start in (0..rows).step_by(ROWS_AT_A_TIME as usize) {
            progress.check()?;
            let stretch = self.shared.kept().spool.read(start..start + ROWS_AT_A_TIME)?;
            if let Some(index) =
                stretch.rows().map(BriefRow::place).position(|it| it == Some(place))
            {
                return Ok(Some(start + index as u64));
            }
        }
        Ok(None)
    }

    /// A value as something that a bar can show: a plain number, or the seconds of a duration.
    pub fn amount(value: Value<'_>) -> Option<f64> {
        match value {
            Value::Int(_) | Value::UInt(_) => value.integer().map(|number| number as f64),
            Value::Float(number) => Some(number).filter(|number| number.is_finite()),
            Value::Duration(units) => Some(units as f64 / Time::UNITS_PER_SECOND as f64),
            _ => None,
        }
    }
}

impl Drop for Listing {
    fn drop(&mut self) {
        self.progress.cancel();
    }
}
