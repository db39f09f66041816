//! What there is to say after a query, besides its rows.

use std::sync::Arc;

use etlq_core::Damage;
use etlq_plugins::Notice;
use etlq_query::{Coverage, Loss, Note};

use crate::input::{InputProblem, Severity};

/// What there is to say after a query, besides its rows. Each item displays as a sentence.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Report {
    /// The number of rows.
    pub rows: u64,
    /// What could not be read of the traces.
    pub damage: Vec<Damage>,
    /// What Windows has lost or overwritten, or logged out of order.
    pub losses: Vec<Loss>,
    /// What the query could not look at or did not find, the most useful last.
    pub notes: Vec<Note>,
    /// After a hunt: which rules could have matched.
    pub coverage: Option<Coverage>,
    /// What has gone wrong with schemas and plugins, in this query or an earlier one.
    pub notices: Vec<Notice>,
    /// What was met while the inputs were opened.
    pub input_problems: Arc<[InputProblem]>,
}

impl Report {
    /// True if events or fields may be missing, because an input or a trace is damaged or a plugin has failed.
    pub fn has_fault(&self) -> bool {
        !self.damage.is_empty()
            || self.notices.iter().any(Notice::is_fault)
            || self.input_problems.iter().any(|problem| problem.severity() == Severity::Fault)
    }
}
