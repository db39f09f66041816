//! Gathers the rules of many files, and sorts out what cannot run.

use std::hash::BuildHasher;
use std::sync::Arc;

use foldhash::HashSet;
use foldhash::quality::RandomState;
use rsigma_parser::{CorrelationRule, FilterRule, SigmaCollection, SigmaRule, Status};

use super::document::{Mistake, documents};
use crate::hunt::problem::HuntProblem;

/// Each rule comes with the name of its file.
#[derive(Debug, Default)]
pub(in crate::hunt) struct RuleFiles {
    pub(super) rules: Vec<(Arc<str>, SigmaRule)>,
    pub(super) filters: Vec<(Arc<str>, FilterRule)>,
    correlations: Vec<CorrelationRule>,
    pub(super) refused: usize,
    pub(super) retired: usize,
    /// The hashes of the texts so far. A rule that is given twice would match twice.
    texts: (RandomState, HashSet<u64>),
}

impl RuleFiles {
    pub(in crate::hunt) fn add_found(
        &mut self,
        file: &str,
        text: &str,
        problems: &mut Vec<HuntProblem>,
    ) {
        const KEYS: [&str; 3] = ["detection", "correlation", "logsource"];
        let key = |line: &'_ str| {
            let name =
                line.split(':').next().unwrap_or_default().trim_matches([' ', '\t', '"', '\'']);
            KEYS.iter().any(|key| key.eq_ignore_ascii_case(name))
        };
        if text.split(['\n', '\r']).any(key) {
            let known = self.rules.len();
            self.add(file, text, problems);
            let is_retired = |(_, rule): &mut (_, SigmaRule)| {
                matches!(rule.status, Some(Status::Deprecated | Status::Unsupported))
            };
            self.retired += self.rules.extract_if(known.., is_retired).count();
        }
    }

    pub(in crate::hunt) fn add(&mut self, file: &str, text: &str, problems: &mut Vec<HuntProblem>) {
        if !self.texts.1.insert(self.texts.0.hash_one(text)) {
            return;
        }
        if !text.contains(char::is_alphanumeric) {
            return self.refuse(file, "it holds no rule".to_owned(), problems);
        }
        let name = Arc::<str>::from(file);
        for document in documents(text) {
            let (parsed, mistakes) = document.parse();
            for Mistake { cause, is_fatal } in mistakes {
                self.refused += usize::from(is_fatal);
                problems.push(HuntProblem::new(file, cause));
            }
            self.take(&name, parsed, problems);
        }
    }

    fn take(&mut self, file: &Arc<str>, parsed: SigmaCollection, problems: &mut Vec<HuntProblem>) {
        for correlation in parsed.correlations {
            let cause =
                format!("`{}` cannot run: a correlation needs several events", correlation.title);
            self.refuse(file, cause, problems);
            self.correlations.push(correlation);
        }
        self.rules.extend(parsed.rules.into_iter().map(|rule| (Arc::clone(file), lean(rule))));
        self.filters.extend(parsed.filters.into_iter().map(|it| (Arc::clone(file), it)));
    }

    pub(in crate::hunt) fn refuse(
        &mut self,
        file: &str,
        cause: String,
        problems: &mut Vec<HuntProblem>,
    ) {
        self.refused += 1;
        problems.push(HuntProblem::new(file, cause));
    }

    /// Such a rule is one step, as a single failed logon is, and no alarm by itself.
    pub(super) fn drop_parts_of_correlations(&mut self, problems: &mut Vec<HuntProblem>) {
        let names = |generates| {
            let correlations = self.correlations.iter().filter(|it| it.generate == generates);
            HashSet::from_iter(correlations.flat_map(|it| it.rules.iter().map(String::as_str)))
        };
        let (parts, wanted) = (names(false), names(true));
        let is_part = |(_, rule): &mut (_, SigmaRule)| {
            let is_in = |names: &HashSet<&str>| names_of(rule).any(|name| names.contains(name));
            is_in(&parts) && !is_in(&wanted)
        };
        for (file, rule) in self.rules.extract_if(.., is_part) {
            self.refused += 1;
            let cause =
                format!("`{}` is left out, as it is only a part of a correlation", rule.title);
            problems.push(HuntProblem::new(&file, cause));
        }
    }
}

fn names_of(rule: &SigmaRule) -> impl Iterator<Item = &str> {
    rule.id.iter().chain(&rule.name).map(String::as_str)
}

pub(super) fn is_called(rule: &SigmaRule, name: &str) -> bool {
    names_of(rule).any(|own| own.eq_ignore_ascii_case(name))
}

/// Thousands of rules wait to be lowered, so they keep only what is used.
fn lean(rule: SigmaRule) -> SigmaRule {
    SigmaRule {
        related: Vec::new(),
        references: Vec::new(),
        falsepositives: Vec::new(),
        custom_attributes: Default::default(),
        ..rule
    }
}
