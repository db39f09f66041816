//! The file around the records: its header, its buffers, and how to find them when some are damaged.

mod buffer;
pub(crate) mod carve;
pub(crate) mod chain;
mod logfile;
pub(crate) mod records;
mod search;

pub use buffer::Buffer;
pub(crate) use buffer::Dialect;
pub use logfile::{ClockKind, LogFileHeader, TimeZone};
