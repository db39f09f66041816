//! What there is to say after a run, besides its rows.

mod coverage;
mod loss;
mod note;
mod unnamed;
mod wording;

use std::sync::Arc;

pub use coverage::{Coverage, Reach, RuleCoverage};
use etlq_core::Damage;
use etlq_core::scan::Index;
pub use loss::Loss;
pub(crate) use note::{Advice, heaviest_first};
pub use note::{BorrowedLayout, Note};
pub use unnamed::UnnamedModule;
pub(crate) use wording::MOST_NAMED;

/// What there is to say after a run, besides its rows.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Report {
    /// The number of rows.
    pub rows: u64,
    /// What could not be read.
    pub damage: Vec<Damage>,
    /// The number and times of each trace's events, without any that a range of times has let the run skip.
    pub index: Arc<Index>,
    /// What Windows has lost or overwritten, or logged out of order.
    pub losses: Vec<Loss>,
    /// What the run could not look at or did not find, the most useful last.
    pub notes: Vec<Note>,
    /// After a hunt: which rules could have matched.
    pub coverage: Option<Coverage>,
}
