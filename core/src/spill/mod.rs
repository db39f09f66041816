//! Keeps what does not fit in memory in nameless temporary files, which the system removes however the process ends.
//!
//! | For | Use |
//! |---|---|
//! | Runs of records of any length, each read back once | [`Spill`] |
//! | Records of one size, to be looked up or read many times | [`Table`], from a [`TableWriter`], a [`Pile`] or a [`Sorter`] |
//! | A stream that has to be mapped | [`copy`] |
//!
//! Each takes an `action`, which completes the message of an error: "cannot *sort in* /tmp: disk full".

mod copy;
mod file;
mod fixed;
mod pile;
mod runs;
mod slices;
mod sorter;
mod storage;
mod table;
#[cfg(test)]
mod tests;
mod writer;

pub use copy::{copy, is_zeros};
pub use file::SpillError;
pub(crate) use file::read_at;
pub use fixed::{Fixed, size_of_field};
pub use pile::Pile;
pub use runs::{Spill, SpilledRun};
pub use slices::{Extent, SlicePool};
pub use sorter::Sorter;
pub use storage::Storage;
pub use table::{Table, TableCursor};
pub use writer::TableWriter;
