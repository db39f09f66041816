//! Takes in the texts of rules, indicators and log sources.

use std::sync::Arc;

use super::indicators::Indicators;
use super::problem::{HuntError, HuntProblem};
use super::sigma::{RuleFiles, Rules};
use super::sources::{self, Sources};
use super::{Compiled, Hunt};
use crate::check::Settings;
use crate::expr::{Expr, Op, Patterns, Site, derived};
use crate::list::Lists;

/// Gathers what a [`Hunt`] is made of. Each text comes with the name of its file, for messages.
#[derive(Debug, Default)]
pub struct HuntBuilder {
    rules: RuleFiles,
    indicators: Indicators,
    sources: Vec<(String, String)>,
    lists: Lists,
    problems: Vec<HuntProblem>,
}

impl Hunt {
    /// Starts without rules or indicators.
    pub fn builder() -> HuntBuilder {
        HuntBuilder::default()
    }
}

impl HuntBuilder {
    /// Adds the Sigma rules and filters in a YAML text. One that is broken becomes a [problem](Hunt::problems).
    pub fn rules(&mut self, file: &str, text: &str) {
        self.rules.add(file, text, &mut self.problems);
    }

    /// The same for a file that was found among others, as in a repository. It is passed over if it is other YAML,
    /// and so are the rules in it that are marked as deprecated or unsupported.
    pub fn found_rules(&mut self, file: &str, text: &str) {
        self.rules.add_found(file, text, &mut self.problems);
    }

    /// Counts a file of rules that gave no text among those that are broken.
    pub fn unreadable_rules(&mut self, file: &str, cause: impl ToString) {
        self.rules.refuse(file, cause.to_string(), &mut self.problems);
    }

    /// Adds a list of indicators: one on each line, or a table with a header.
    pub fn indicators(&mut self, file: &str, text: &str) -> Result<(), HuntError> {
        let added = self.indicators.add(file, text, &mut self.problems);
        added.map_err(|cause| HuntError::File(HuntProblem::new(file, cause)))
    }

    /// Adds a mapping from log sources to events. It ranks before earlier ones and the built-in one.
    pub fn sources(&mut self, file: &str, text: &str) {
        self.sources.push((file.to_owned(), text.to_owned()));
    }

    /// Gives the values of the placeholders in rules, by name, and the lists that mappings name.
    pub fn lists(&mut self, lists: Lists) {
        self.lists = lists;
    }

    /// Lowers the rules. It fails if a mapping is wrong, or if there is nothing to hunt with.
    pub fn build(self) -> Result<Hunt, HuntError> {
        let Self { rules, indicators, sources: mappings, lists, mut problems } = self;
        let patterns = Patterns::default();
        let settings = Settings { lists, patterns: patterns.clone(), ..Settings::default() };
        let mut sources = Sources::default();
        let own = mappings.iter().map(|(file, text)| (file.as_str(), text.as_str()));
        for (file, text) in [("the built-in sources", sources::BUILT_IN)].into_iter().chain(own) {
            let wrong = |cause| HuntError::File(HuntProblem::new(file, cause));
            sources.add(text, &settings).map_err(wrong)?;
        }
        let (rules, mut detections) = Rules::new(rules, &sources, &settings, &mut problems);
        let count = indicators.count();
        if count > 0 {
            let searched = Expr::Derived(&derived::SEARCHED, Site::NONE);
            let too_many = |cause| HuntError::File(HuntProblem::new("the indicators", cause));
            let search = Arc::new(indicators.into_search().map_err(too_many)?);
            detections.push(Op::Detect(search).of([Expr::TRUE, searched]));
        } else if detections.is_empty() {
            problems.extend(rules.why_none_runs());
            return Err(HuntError::Nothing(problems));
        }
        let findings = Op::Gather.of(detections);
        Ok(Hunt(Arc::new(Compiled { findings, rules, indicators: count, patterns, problems })))
    }
}
