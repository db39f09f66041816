//! The query language of etlq: filters, projections, aggregates and joins over Windows ETL traces.
//!
//! A [`Query`] is parsed and checked once. [`Query::over`] pairs it with traces and a decoder, and the [`Run`] that
//! this gives yields the rows: as values on the calling thread ([`Run::for_each`], [`Run::visit`]), or as bytes that an
//! [`Encoder`] makes on all threads. The rows are the same for any number of threads. A [`SurveyCache`] spares later
//! queries the first pass over the traces, and a [`Progress`] watches and cancels a run.
#![forbid(unsafe_code)]

mod cancel;
mod check;
mod clock_changes;
mod column_type;
mod completion;
mod edit;
mod error;
mod expr;
mod extent;
mod hunt;
mod joins;
mod list;
mod literal;
mod logged_events;
mod needs;
mod packets;
mod plan;
mod query;
mod read;
mod report;
mod run;
mod stages;
mod survey;
mod syntax;
mod windows_path;
mod zone;

pub use column_type::{ColumnType, TypeFinder};
pub use completion::{Completion, CompletionKind, Completions, Vocabulary};
pub use edit::{
    Editor, SortOrder, Subject, column_in_query, condition_for, member_in_query, name_in_query,
};
pub use error::{Limit, QueryError, RunError};
pub use etlq_core::Progress;
pub use extent::{Extent, ExtentError};
pub use hunt::{Hunt, HuntBuilder, HuntError, HuntProblem};
pub use list::{List, ListError, Lists};
pub use plan::ColumnRole;
pub use query::Query;
pub use read::{AtHand, Column, Encoder, RepeatTracker, Row, RowEncoder};
pub use report::{
    BorrowedLayout, Coverage, Loss, Note, Reach, Report, RuleCoverage, UnnamedModule,
};
pub use run::{BriefRow, FoundEvent, Histogram, RestoredRow, SlowColumns};
pub use run::{CellRenderer, Renderer, RowKind, Run, TypedRow};
pub use survey::SurveyCache;
pub use syntax::{Token, TokenKind, in_one_line, tokens};
pub use zone::{TimeWriter, Zone, ZoneError};
