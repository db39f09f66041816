//! What a hunt could and could not look for. A rule that never had its events or fields says nothing by being silent.

use std::collections::BTreeMap;

use etlq_core::text::counted;

use super::note::{Note, heaviest_first};
use super::wording::first_few;

/// What a hunt could and could not look for.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Coverage {
    /// Each rule that was loaded.
    pub rules: Vec<RuleCoverage>,
    /// The number of rules, or files of them, that are broken or not supported.
    pub refused: usize,
    /// The number of rules that their authors have marked as deprecated or unsupported. They do not run.
    pub retired: usize,
    /// The number of indicators.
    pub indicators: usize,
    /// False if the run has stopped early. The rest of the traces may then serve more rules.
    pub is_whole: bool,
}

/// One rule, and how far the traces could serve it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RuleCoverage {
    /// Its id, if it has one.
    pub id: Option<String>,
    /// Its title.
    pub title: String,
    /// Its level, if it has one.
    pub level: Option<&'static str>,
    /// The file that it is from.
    pub file: String,
    /// Its log source, as `process_creation`.
    pub source: String,
    /// Whether it could have matched.
    pub reach: Reach,
    /// The fields that it names, and that some of its events had only in part or not at all.
    pub lacking: Vec<String>,
}

/// How far the traces could serve a rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reach {
    /// All its events had all its fields.
    Whole,
    /// It could have matched, but on some events it may have missed for lack of a field.
    Partial,
    /// No event had the fields that it needs.
    NoFields,
    /// The traces have none of the events that it is about.
    NoEvents,
    /// No mapping says which events its log source stands for.
    NoMapping,
}

impl Reach {
    /// True if some event had all that it takes for the rule to match.
    pub fn could_match(self) -> bool {
        self <= Self::Partial
    }

    /// Its word, as `no_events`.
    pub fn name(self) -> &'static str {
        ["whole", "partial", "no_fields", "no_events", "no_mapping"][self as usize]
    }
}

impl Coverage {
    /// The number of rules that could have matched.
    pub fn could_match(&self) -> usize {
        self.rules.iter().filter(|rule| rule.reach.could_match()).count()
    }

    /// The number of rules with this reach, and their most frequent causes.
    fn tally(&self, reach: Reach) -> Option<(usize, String)> {
        let (mut rules, mut causes) = (0, BTreeMap::new());
        for rule in self.rules.iter().filter(|rule| rule.reach == reach) {
            let by_source = std::slice::from_ref(&rule.source);
            let own = if reach < Reach::NoEvents { &rule.lacking } else { by_source };
            own.iter().for_each(|cause| *causes.entry(cause).or_default() += 1);
            rules += 1;
        }
        let causes =
            heaviest_first(causes).into_iter().map(|(it, count)| format!("{it} ({count})"));
        (rules > 0).then(|| (rules, first_few(causes)))
    }

    pub(crate) fn notes(&self) -> Vec<Note> {
        let looked_for = (self.indicators > 0)
            .then(|| format!("the hunt looked for {}", counted(self.indicators, "indicator")));
        if self.rules.len() + self.refused + self.retired == 0 {
            return Vec::from_iter(looked_for.map(Note::Coverage));
        }
        let why = [
            (Reach::NoMapping, "could not match, as no log source is mapped for"),
            (Reach::NoEvents, "could not match, as the traces have none of the events for"),
            (Reach::NoFields, "could not match, as the events lack"),
            (Reach::Partial, "could match but may have missed, as some events lack all or part of"),
        ];
        let reasons = why.into_iter().filter_map(|(reach, why)| {
            self.tally(reach)
                .map(|(rules, causes)| format!("{} {why} {causes}", counted(rules, "rule")))
        });
        let left_out = [(self.refused, "broken or not supported"), (self.retired, "retired")];
        let left_out = left_out.into_iter().filter(|&(count, _)| count > 0);
        let total = format!(
            "of {} loaded, {} could have matched in {}{}",
            counted(self.rules.len(), "rule"),
            self.could_match(),
            if self.is_whole { "these traces" } else { "what was read before the query stopped" },
            String::from_iter(
                left_out.map(|(count, why)| format!("; {count} more left out as {why}"))
            )
        );
        looked_for.into_iter().chain(reasons).chain([total]).map(Note::Coverage).collect()
    }
}
