//! Sigma rules, from their files to one detector for each log source.

mod condition;
mod coverage;
mod detector;
mod document;
mod files;
mod group;
mod lowered;
mod modifiers;
mod rule;
mod texts;
mod time_parts;
mod values;
mod wildcard;

use std::collections::BTreeMap;
use std::sync::Arc;

use rsigma_parser::{FilterRule, FilterRuleTarget, SigmaRule};

use self::condition::Lowering;
use self::detector::GroupDetector;
pub(super) use self::files::RuleFiles;
use self::group::Group;
use self::lowered::{FieldNumbers, Lowered};
use self::rule::{Description, Rule};
use super::problem::HuntProblem;
use super::sources::Sources;
use crate::check::Settings;
use crate::expr::{Expr, Observations};
use crate::report::{Coverage, Reach};

pub(super) struct Rules {
    groups: Vec<Arc<Group>>,
    /// Those whose log source has no mapping.
    unmapped: Vec<Description>,
    refused: usize,
    retired: usize,
}

impl Rules {
    /// Also gives the operators that run the rules.
    pub(super) fn new(
        mut files: RuleFiles,
        sources: &Sources,
        settings: &Settings,
        problems: &mut Vec<HuntProblem>,
    ) -> (Self, Vec<Expr>) {
        files.drop_parts_of_correlations(problems);
        let (mut by_source, mut unmapped) =
            (BTreeMap::<_, (FieldNumbers, Vec<Rule>)>::new(), Vec::new());
        let RuleFiles { rules, filters, mut refused, retired, .. } = files;
        let is_used = |filter| rules.iter().any(|(_, rule)| applies(filter, rule));
        let unused = filters.iter().filter(|(_, filter)| !is_used(filter));
        problems.extend(unused.map(|(file, filter)| {
            HuntProblem::new(
                file,
                format!("the filter `{}` is for none of the rules", filter.title),
            )
        }));
        for (file, rule) in rules {
            let description = Description::new(&rule, &file);
            let Some(source) = sources.find(&rule.logsource) else {
                unmapped.push(description);
                continue;
            };
            let (numbers, lowered) = by_source.entry(source).or_default();
            let mut lowering = Lowering::new(numbers, settings);
            let own_filters = filters.iter().filter(|(_, filter)| applies(filter, &rule));
            let of_filters = own_filters.map(|(file, filter)| (Some(file), &filter.detection));
            let conditions =
                [(None, &rule.detection)].into_iter().chain(of_filters).map(|(file, it)| {
                    let of_filter = file.map(|file| format!("in its filter in {file}, "));
                    lowering.detections(it).map_err(|why| of_filter.unwrap_or_default() + &why)
                });
            match conditions.collect::<Result<Vec<_>, _>>() {
                Ok(all) => lowered.push(Rule::new(description, Lowered::all(all))),
                Err(why) => {
                    refused += 1;
                    problems.push(HuntProblem::new(
                        &file,
                        format!("`{}` cannot run: {why}", rule.title),
                    ));
                }
            }
        }
        let (mut groups, mut detections) = (Vec::new(), Vec::new());
        for (source, (fields, rules)) in by_source.into_iter().filter(|(_, (_, it))| !it.is_empty())
        {
            let group = Arc::new(Group::new(groups.len(), fields.into_names(), rules));
            let each = sources.events(source);
            detections
                .extend(each.map(|(guard, events)| GroupDetector::operator(&group, guard, events)));
            groups.push(group);
        }
        (Self { groups, unmapped, refused, retired }, detections)
    }

    pub(super) fn count(&self) -> usize {
        self.groups.iter().map(|group| group.rules.len()).sum::<usize>() + self.unmapped.len()
    }

    /// Besides the rules that were refused.
    pub(super) fn why_none_runs(&self) -> impl Iterator<Item = HuntProblem> {
        self.unmapped.iter().map(|Description { file, title, source, .. }| {
            HuntProblem::new(
                file,
                format!("`{title}` cannot run: no log source is mapped for {source}"),
            )
        })
    }

    pub(super) fn coverage(&self, observations: &Observations) -> Coverage {
        let states = observations.states();
        let mapped = self.groups.iter().flat_map(|group| coverage::of_group(group, &states));
        let unmapped = self.unmapped.iter().map(|it| it.coverage(Reach::NoMapping, Vec::new()));
        let rules = mapped.chain(unmapped).collect();
        Coverage { rules, refused: self.refused, retired: self.retired, ..Coverage::default() }
    }
}

/// A filter adds its condition to those of the rules that it names.
fn applies(filter: &FilterRule, rule: &SigmaRule) -> bool {
    match &filter.rules {
        FilterRuleTarget::Specific(names) => names.iter().any(|name| files::is_called(rule, name)),
        FilterRuleTarget::Any => filter.logsource.iter().all(|own| {
            let other = &rule.logsource;
            [
                (&own.product, &other.product),
                (&own.category, &other.category),
                (&own.service, &other.service),
            ]
            .into_iter()
            .all(|(own, other)| own.is_none() || own == other)
        }),
    }
}
