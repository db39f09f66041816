//! Opens Windows .etl traces in files, folders and archives, and queries them.
//!
//! A [`Session`] holds the traces, their schemas, and what queries have learned of them. A [`PreparedQuery`] gives
//! owned [`Row`]s through an iterator, or borrowed ones through a callback. Nothing is ever printed: what went wrong
//! on the way is in the [`Report`].
//!
//! ```no_run
//! #[derive(serde::Deserialize)]
//! struct Read { process: Option<String>, size: u64 }
//!
//! let session = etlq_session::Session::builder().input("triage.zip").schema("packs/").open()?;
//! for row in session.query("name == 'DiskIo/Read' | select process, TransferSize as size")?.rows() {
//!     let read: Read = row?.deserialize()?;
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
#![forbid(unsafe_code)]

mod builder;
mod call_tree;
mod event_kinds;
mod hunt;
mod input;
mod listing;
mod overview;
mod prepared;
mod processes;
mod report;
mod row;
mod rows;
mod saved_query;
mod session;
mod text_file;
mod vocabulary;

pub use builder::{SessionBuilder, SessionError};
pub use call_tree::{Block, CallTree, CallTreeError, FunctionWeight, Profile};
pub use etlq_core::{CodePage, Progress, Record, Value};
pub use etlq_query::{
    ColumnType, Coverage, Hunt, HuntError, List, Lists, Query, QueryError, RunError, Zone,
    name_in_query,
};
pub use event_kinds::{EventKinds, FilterError};
pub use hunt::{HuntFiles, coverage_row};
pub use input::{
    Container, InputProblem, Reason, Severity, claims_to_be_archive, is_pdb, may_hold_trace,
};
pub use listing::{Listing, ListingState, ListingStatus, Point, Series, TimeSeries};
pub use overview::{Chart, Overview, ProviderCount};
pub use prepared::PreparedQuery;
pub use processes::{ProcessNode, ProcessTree, sift_process_notes};
pub use report::Report;
pub use row::{Row, RowError};
pub use rows::Rows;
pub use saved_query::{SavedQuery, SavedQueryError, UnknownReport};
pub use session::Session;
pub use text_file::{TextFileError, read_list, read_query};
