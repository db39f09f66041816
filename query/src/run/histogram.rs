//! Counts the events of a query over time, by level, in bars that start at round times.

use etlq_core::{Time, Value};

use super::Run;
use super::typed::Extras;
use crate::RunError;
use crate::expr::{Arithmetic, Expr, Field, Op, Site};
use crate::literal::DAY;
use crate::plan::{Aggregate, Plan, Step};

const SECOND: i64 = Time::UNITS_PER_SECOND;
/// The lengths of a bar between a second and a day, in seconds.
const ROUND_SECONDS: [i64; 17] =
    [1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600, 7200, 10_800, 21_600, 43_200];

/// How a query's events are spread over time.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Histogram {
    /// When the first bar starts.
    pub start: Time,
    /// The length of a bar, in units of 100 ns.
    pub step: i64,
    /// For each bar, the number of events of each level from 1 to 5. At index 0 are all others, and those without one.
    pub bars: Vec<[u64; 6]>,
    /// True if the bars count the rows that `expand` makes, and so an event any number of times.
    pub repeats_events: bool,
}

impl Run<'_> {
    /// Counts the rows that the query gives, or the events before its grouping, in about `most_bars` bars or fewer.
    ///
    /// The bars reach as far as `bounds` say; else over a lone trace, or from the first match in several to the last.
    /// `None` if there are no such times.
    pub fn histogram(
        &self,
        most_bars: usize,
        bounds: (Option<Time>, Option<Time>),
    ) -> Result<Option<Histogram>, RunError> {
        let extent = if let (Some(first), Some(last)) = bounds {
            Some((first, last))
        } else {
            self.extent()?
                .map(|(first, last)| (bounds.0.unwrap_or(first), bounds.1.unwrap_or(last)))
        };
        let Some((first, last)) = extent.filter(|(first, last)| first <= last) else {
            return Ok(None);
        };
        let step = round_step((last.filetime() - first.filetime()) / most_bars.max(1) as i64 + 1);
        let start = self.zone.and_then(|zone| zone.round_down(first, step)).unwrap_or(first);
        let mut bars = vec![[0; 6]; ((last.filetime() - start.filetime()) / step + 1) as usize];

        let since_start = Op::Arithmetic(Arithmetic::Subtract, Site::NONE)
            .of([Expr::Field(Field::Time), Expr::plain(Value::Time(start))]);
        let bar = Op::Bin(Site::NONE).of([since_start, Expr::plain(Value::Duration(step))]);
        let keys = vec![bar, Expr::Field(Field::Level)];
        self.group_events(keys, vec![(Aggregate::Count, Expr::TRUE)], |group| {
            let &[Value::Duration(offset @ 0..), level, count] = group else { return };
            let level = level.integer().filter(|level| *level <= 5).unwrap_or(0);
            if let Some(bar) = bars.get_mut((offset / step) as usize) {
                bar[level as usize] += count.integer().unwrap_or(0) as u64;
            }
        })?;
        let repeats_events =
            self.counted_steps().iter().any(|it| matches!(it, Step::Expand { .. }));
        Ok(Some(Histogram { start, step, bars, repeats_events }))
    }

    fn extent(&self) -> Result<Option<(Time, Time)>, RunError> {
        if let [_] = self.traces {
            // The index has the times, and a run that wants no rows gives that.
            let (steps, names, columns) = (vec![Step::Limit(0)], Vec::new(), Vec::new());
            let plan = Plan { filter: Expr::TRUE, steps, names, columns, ..self.plan.clone() };
            return Ok(Run { plan: &plan, ..*self }.for_each(|_| ())?.index.times(0));
        }
        let ends = [Aggregate::Min, Aggregate::Max].map(|end| (end, Expr::Field(Field::Time)));
        let mut extent = None;
        self.group_events(Vec::new(), ends.to_vec(), |group| {
            if let &[Value::Time(first), Value::Time(last)] = group {
                extent = Some((first, last));
            }
        })?;
        Ok(extent)
    }

    /// The steps that give what the bars count.
    fn counted_steps(&self) -> Vec<Step> {
        let of_events = self.plan.steps.iter().take_while(|it| !matches!(it, Step::Stats { .. }));
        let mut steps = Vec::from_iter(of_events.cloned());
        // An `expand` that only feeds groups would make an event count as often as its stack is deep.
        let is_idle = |step: &mut Step| match step {
            Step::Expand { .. } => !self.plan.has_events,
            _ => matches!(step, Step::Sort(_)),
        };
        while steps.pop_if(is_idle).is_some() {}
        steps
    }

    /// Makes these groups of the query's events, in place of any that the query makes.
    fn group_events(
        &self,
        keys: Vec<Expr>,
        aggregates: Vec<(Aggregate, Expr)>,
        mut visit: impl FnMut(&[Value<'_>]),
    ) -> Result<(), RunError> {
        let mut steps = self.counted_steps();
        let columns = Vec::from_iter((0..keys.len() + aggregates.len()).map(Expr::Column));
        steps.push(Step::Stats { keys, aggregates });
        let names = vec![String::new(); columns.len()];
        let plan = Plan { steps, names, columns, ..self.plan.clone() };
        Run { plan: &plan, extras: Extras::default(), ..*self }
            .for_each(|group| visit(group.values()))
            .map(drop)
    }
}

/// The shortest round length that is at least `least`.
fn round_step(least: i64) -> i64 {
    let decimal =
        |unit: i64| (0..7).flat_map(move |power| [1, 2, 5].map(|it| it * 10_i64.pow(power) * unit));
    let mut steps = decimal(1).chain(ROUND_SECONDS.map(|it| it * SECOND)).chain(decimal(DAY));
    steps.find(|&step| step >= least).unwrap_or(least)
}
