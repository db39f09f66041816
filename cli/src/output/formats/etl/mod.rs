//! A smaller trace: the matching records, and those that give them their names, fields, paths and stacks.
//!
//! The query chooses its records. Further passes add what those refer to, then what the added ones refer to.

mod neighbours;
mod support;
mod wants;

use etlq_core::scan::{Excerpt, Scan};
use etlq_core::{Time, Value};
use etlq_query::{Query, Report};

use self::wants::Wants;
use super::export::{self, mention, number};
use crate::failure::{Failure, Outcome};
use crate::job::Job;
use crate::output::Destination;

const COLUMNS: &str = "pid, tid, stack";
const STACK: usize = 2;
/// `duration` and `matched` may follow.
const MOST_COLUMNS: usize = STACK + 3;

pub(super) fn write(query: Query, job: &Job<'_>, out: &mut Destination) -> Outcome<Report> {
    export::refuse_groups("an ETL trace", &query)?;
    export::refuse_terminal("an ETL trace", "write a file with -o NAME.etl", out)?;
    let [trace] = job.traces.as_slice() else {
        return Err(Failure::usage(format!(
            "an ETL file has one header and one clock, so it is made from one trace, not {}; run the query on each",
            job.traces.len()
        )));
    };
    let excerpt = Excerpt::new(trace).ok_or_else(|| {
        Failure::Fault(format!(
            "{}: the log file header is lost, and an ETL file needs one; use -f jsonl",
            trace.name()
        ))
    })?;

    let query = query.with_columns(COLUMNS)?;
    let duration = export::duration_column(&query, STACK);
    let mut wants = Wants::default();
    let mut report = export::for_each_event(&query, job, |event, values: [_; MOST_COLUMNS]| {
        let [process, thread, stack, ..] = values;
        excerpt.add(event);
        wants.processes.extend(number::<u32>(process));
        wants.threads.extend(number::<u32>(thread));
        if let Value::List(frames) = stack {
            wants.addresses.extend(frames.iter().filter_map(|&frame| number::<u64>(frame)));
            wants.with_stack.insert((event.buffer().offset(), event.offset()));
        }
        if let (Some(time), Some(Value::Duration(units))) =
            (event.time(), duration.map(|column| values[column]))
        {
            wants.span_ends.extend(Time::from_filetime(time.filetime() + units));
        }
    })?;

    let cores = || std::thread::available_parallelism().map_or(1, usize::from);
    let scan = Scan::new(&job.traces)
        .threads(job.options.threads.map_or_else(cores, |threads| threads.get().into()));
    support::add(&excerpt, &scan, job, wants);
    let added = excerpt.write(out)?.saturating_sub(report.rows);
    mention(&mut report, added, "more record", "kept for the header, schemas, names and stacks");
    Ok(report)
}
