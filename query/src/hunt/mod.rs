//! Sigma rules and lists of indicators, made into an expression of the language.
//!
//! That expression gives the list of all that is found in an event. A query over a hunt expands it into rows.

mod builder;
mod evidence;
mod indicators;
mod problem;
mod sigma;
mod sources;

use std::fmt;
use std::sync::Arc;

pub use self::builder::HuntBuilder;
pub use self::problem::{HuntError, HuntProblem};
use self::sigma::Rules;
use crate::expr::{Expr, Observations, Patterns};
use crate::report::Coverage;

/// Rules and indicators, ready for [`Query::parse_hunt`](crate::Query::parse_hunt). Clones are cheap.
#[derive(Clone)]
pub struct Hunt(Arc<Compiled>);

struct Compiled {
    findings: Expr,
    rules: Rules,
    indicators: usize,
    patterns: Patterns,
    problems: Vec<HuntProblem>,
}

impl Hunt {
    /// The built-in mapping from log sources to events, in the form that [`HuntBuilder::sources`] takes.
    pub const BUILT_IN_SOURCES: &str = sources::BUILT_IN;

    /// The stages that count the matches of a hunt by level and rule, the most severe first.
    pub fn summary(&self) -> String {
        let by_level = if self.rule_count() > 0 { "coalesce(rule.level, 0) desc, " } else { "" };
        format!("stats count() as count by {} | sort {by_level}count desc", self.what_matched())
    }

    /// The rules and indicators that could not be used, each with its file and cause.
    pub fn problems(&self) -> &[HuntProblem] {
        &self.0.problems
    }

    /// The number of rules that were loaded.
    pub fn rule_count(&self) -> usize {
        self.0.rules.count()
    }

    /// The number of distinct indicators.
    pub fn indicator_count(&self) -> usize {
        self.0.indicators
    }

    /// The columns that say which rule or indicator has matched. A rule's licence may require that its author is named.
    pub fn what_matched(&self) -> String {
        let of_rules = "@rule.level, @rule.title, @rule.id, @rule.author";
        let of_indicators = "@indicator, @indicator.type, @indicator.note";
        let both = [(self.rule_count(), of_rules), (self.indicator_count(), of_indicators)];
        Vec::from_iter(both.iter().filter(|(count, _)| *count > 0).map(|it| it.1)).join(", ")
    }

    pub(crate) fn default_columns(&self) -> String {
        let of_event = "@rundown, process, process_id, provider, name, @evidence, file, offset";
        format!("time, {}, {of_event}", self.what_matched())
    }

    pub(crate) fn findings(&self) -> &Expr {
        &self.0.findings
    }

    pub(crate) fn patterns(&self) -> &Patterns {
        &self.0.patterns
    }

    pub(crate) fn coverage(&self, observations: &Observations, is_whole: bool) -> Coverage {
        Coverage { indicators: self.0.indicators, is_whole, ..self.0.rules.coverage(observations) }
    }
}

impl fmt::Debug for Hunt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Hunt")
            .field("rules", &self.rule_count())
            .field("indicators", &self.indicator_count())
            .finish_non_exhaustive()
    }
}
