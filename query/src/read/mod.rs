//! Makes rows of events on one thread, and keeps what the closing notes need.

mod context;
mod item;
mod mentions;
mod program;
mod provider;
mod reader;
mod repeats;
mod row;
mod shortfalls;
mod specialiser;

pub(crate) use context::RunContext;
pub(crate) use item::{Item, unpack_all};
pub(crate) use mentions::Mentions;
pub(crate) use program::Program;
pub(crate) use reader::{Reader, RowsOfKind};
pub use repeats::RepeatTracker;
pub use row::{AtHand, Column, Encoder, Row, RowEncoder};
pub(crate) use shortfalls::{Shortfalls, TagCounts};
