//! Why an export fails.

use std::io;

use etlq_query::{QueryError, RunError};

use crate::Format;
use crate::file::{OutputError, Refusal};

/// Why an export has failed. Only after [`Run`](Self::Run) and [`Database`](Self::Database) can there be some output.
#[derive(Debug, thiserror::Error)]
pub enum ExportError {
    /// The query has stopped, or the output could not be written.
    #[error(transparent)]
    Run(#[from] RunError),
    /// The query cannot have the columns that the format needs.
    #[error(transparent)]
    Query(#[from] QueryError),
    /// The format holds events, and the query gives groups.
    #[error("{} holds events, and there are none after `stats` or `count`", .0.noun())]
    NeedsEvents(Format),
    /// The format holds each event once, and the query gives one several rows.
    #[error("{} would hold an event again for each row of `expand`", .0.noun())]
    RepeatsEvents(Format),
    /// The query gives groups with a weight and nothing else.
    #[error(
        "stacks need frames as well as a weight; add `by stack`, as in `count by process, stack`"
    )]
    NeedsFrames,
    /// The query gives groups whose last column is a key, so that their totals would be drawn as frames.
    #[error(
        "the last column has to be the weight of a stack, and here it is a key; draw the events themselves, as with `name == 'PerfInfo/SampleProf'`, or `select` the weight last"
    )]
    NeedsWeightLast,
    /// The distinct stacks of a flame graph take more than so many bytes.
    #[error(
        "the distinct stacks take over {} MiB, too much for one picture; filter first, or group by `function_of(stack)`",
        .0 >> 20
    )]
    TooManyStacks(usize),
    /// An ETL file was to be made from this many traces.
    #[error(
        "an ETL file has one header and one clock, so it is made from one trace, not {0}; run the query on each"
    )]
    NeedsOneTrace(usize),
    /// An ETL file was to be made from the trace of this name, which has no header.
    #[error("{0}: the log file header is lost, and an ETL file needs one")]
    NeedsHeader(String),
    /// The format needs this cargo feature.
    #[error("this etlq was built without the {0} format")]
    NeedsFeature(&'static str),
    /// Packets were to be written from a session that guesses fields.
    #[error("pcapng cannot mark a packet as a guess")]
    GuessedPackets,
    /// The file that is at the path has to stay.
    #[error("the file {0}")]
    Refused(#[from] Refusal),
    /// SQLite has failed, for this reason.
    #[error("cannot write the database: {0}")]
    Database(String),
}

impl From<io::Error> for ExportError {
    fn from(error: io::Error) -> Self {
        Self::Run(error.into())
    }
}

impl From<OutputError> for ExportError {
    fn from(error: OutputError) -> Self {
        match error {
            OutputError::Refused(refusal) => refusal.into(),
            OutputError::Io(error) => error.into(),
        }
    }
}
