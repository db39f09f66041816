//! The rows of a query as Arrow batches, with the names, types and values that a Parquet export has.

mod batches;
mod builder;
mod reader;

pub use arrow_array::{RecordBatch, RecordBatchReader};
pub use batches::{for_each_batch, for_each_batch_with};
pub use reader::BatchReader;

pub use crate::table::Typing;
