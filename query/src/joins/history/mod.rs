//! What each id stood for over time. Windows reuses ids, so an answer holds only for one life of its id.
//!
//! Records that agree make one life. Beyond its first and last record, a life reaches only as far as nothing
//! suggests another owner: not into a gap in the trace, and not towards an owner whose start is missing.
//!
//! ```text
//! records    start A ...... end A .. start B ...... listed C ...... gap ......
//! answers    | A            | A, ended | B |  unknown  | C           | unknown
//! ```
//!
//! Processes and threads are few, and are asked for by most rows, so their [`History`] is in memory. Files, keys and
//! code can be millions, and have a [`StoredHistory`].

mod in_memory;
mod lives;
mod stored;

pub(super) use in_memory::History;
pub(crate) use lives::Phase;
pub(super) use lives::{Fact, Life, MOMENT, Meaning, order};
pub(super) use stored::{StoredHistory, StoredMeaning};
