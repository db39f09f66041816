//! Writes the result of an etlq query in a format for other programs.
//!
//! ```
//! use etlq_export::Format;
//!
//! # let trace = etlq_testdata::sample();
//! let session = etlq_session::Session::builder().bytes("sample.etl", trace).open()?;
//! let mut csv = Vec::new();
//! let exported = etlq_export::write(Format::Csv, &session.query("count by provider")?, &mut csv)?;
//! assert!(csv.starts_with(b"provider,count\n") && !exported.report().has_fault());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Parquet, SQLite and the module `arrow` each need the cargo feature of their name.
//!
//! To add a format: a module with a function `write`, a variant of [`Format`] that is in [`Format::ALL`], and an arm in
//! [`write_with`]. JSON and CSV are made whole on all threads, by an [`Encoder`](etlq_query::Encoder). The others take
//! typed rows in order.
#![forbid(unsafe_code)]

#[cfg(feature = "arrow")]
pub mod arrow;
mod delimited;
mod error;
mod etl;
mod events;
pub mod file;
mod flame_graph;
mod folded;
mod format;
pub mod json;
mod json_rows;
mod options;
#[cfg(feature = "parquet")]
mod parquet;
mod pcapng;
mod per_kind;
mod perfetto;
mod remark;
mod row_text;
mod source;
#[cfg(feature = "sqlite")]
mod sqlite;
#[cfg(any(feature = "arrow", feature = "sqlite"))]
mod table;
mod write;

pub use delimited::DelimitedTable;
pub use error::ExportError;
pub use format::{Format, UnknownFormat};
pub use options::Options;
pub use remark::{Exported, NoPackets, Remark};
pub use source::Source;
#[cfg(feature = "sqlite")]
pub use sqlite::write_database;
pub use write::{write, write_file, write_with};
