//! One rule that can run, and what its matches show.

use std::sync::Arc;

use etlq_core::{Arena, Value};
use indexmap::IndexMap;
use rsigma_parser::{LogSource, SigmaRule};

use super::lowered::{Clue, Lowered, fields_in};
use crate::expr::derived::finding::{self, RULE_LEVELS};
use crate::expr::{Constant, Expr, Op, Scope, folded};
use crate::hunt::evidence::{excerpt, first_hit};
use crate::report::{Reach, RuleCoverage};

#[derive(Debug)]
pub(super) struct Description {
    id: Option<String>,
    pub(super) title: String,
    /// Its place in [`RULE_LEVELS`].
    pub(super) level: Option<usize>,
    status: Option<String>,
    author: Option<String>,
    tags: Vec<String>,
    description: Option<String>,
    pub(super) file: Arc<str>,
    pub(super) source: String,
}

impl Description {
    pub(super) fn new(rule: &SigmaRule, file: &Arc<str>) -> Self {
        let LogSource { product, category, service, .. } = &rule.logsource;
        let is_implied =
            |name: &&String| *name == "windows" && category.as_ref().or(service.as_ref()).is_some();
        let source = product.iter().filter(|name| !is_implied(name)).chain(category).chain(service);
        let source = Vec::from_iter(source.map(String::as_str)).join("/");
        let trimmed = |text: &Option<String>| text.as_ref().map(|text| text.trim().to_owned());
        Self {
            id: rule.id.clone(),
            title: rule.title.trim().to_owned(),
            level: rule.level.and_then(|own| RULE_LEVELS.iter().position(|&it| it == own.as_str())),
            status: rule.status.map(|status| format!("{status:?}").to_lowercase()),
            author: trimmed(&rule.author),
            tags: rule.tags.clone(),
            description: trimmed(&rule.description),
            file: Arc::clone(file),
            source: if source.is_empty() { "a rule without `logsource`".into() } else { source },
        }
    }

    pub(super) fn coverage(&self, reach: Reach, lacking: Vec<String>) -> RuleCoverage {
        RuleCoverage {
            id: self.id.clone(),
            title: self.title.clone(),
            level: self.level.map(|level| RULE_LEVELS[level]),
            file: self.file.to_string(),
            source: self.source.clone(),
            reach,
            lacking,
        }
    }

    fn finding<'a>(&'a self, evidence: &[(&'a str, Value<'a>)], arena: &'a Arena) -> Value<'a> {
        let text = |text: &'a Option<String>| text.as_deref().map_or(Value::Null, Value::Text);
        let level = self.level.map(|it| arena.named(RULE_LEVELS[it], Value::UInt(it as u64 + 1)));
        let tags = Vec::from_iter(self.tags.iter().map(|tag| Value::Text(tag)));
        let members = [
            text(&self.id),
            Value::Text(&self.title),
            level.unwrap_or_default(),
            text(&self.status),
            text(&self.author),
            Value::List(arena.slice(&tags)),
            text(&self.description),
            Value::Text(&self.file),
        ];
        finding::of_rule(members, evidence, arena)
    }
}

#[derive(Debug)]
pub(super) struct Rule {
    pub(super) description: Description,
    /// Holds where the rule is known to be true.
    pub(super) condition: Expr,
    pub(super) clues: Option<Vec<Clue>>,
}

impl Rule {
    pub(super) fn new(description: Description, lowered: Lowered) -> Self {
        Self { description, condition: lowered.expr, clues: lowered.clues }
    }

    /// For an event that it matches. `fields` has the name of each, and its value as the trace spells it.
    pub(super) fn finding<'a>(
        &'a self,
        fields: &[(&'a str, Value<'a>)],
        scope: &Scope<'a>,
    ) -> Value<'a> {
        let mut reasons = Reasons::default();
        gather_reasons(&self.condition, scope, &mut reasons);
        if reasons.is_empty() {
            // It has matched by what the fields are not.
            reasons.extend(fields_in(&self.condition).into_iter().map(|it| (it, Vec::new())));
        }
        let (arena, mut evidence) = (scope.arena, IndexMap::new());
        for (field, texts) in &reasons {
            let hit = |value| first_hit(scope.text(value), texts.iter().map(String::as_str), arena);
            let shown = |value| match value {
                Value::Text(text) => excerpt(text, hit(value).unwrap_or(0), arena),
                other => other,
            };
            match fields[*field] {
                (_, Value::Null | Value::List([])) => {}
                // Keywords are looked for in the whole payload.
                (_, Value::Record(all)) => {
                    let has_hit = all.values().iter().any(|&value| hit(value).is_some());
                    let members = all.iter().filter(|&(_, value)| !has_hit || hit(value).is_some());
                    evidence.extend(members.map(|(name, value)| (name, shown(value))));
                }
                (name, value) => _ = evidence.insert(name, shown(value)),
            }
        }
        self.description.finding(&Vec::from_iter(evidence), arena)
    }
}

/// The fields that have made a rule match, each with the folded texts that it was tested for.
type Reasons = IndexMap<usize, Vec<String>>;

fn gather_reasons<'a>(holding: &'a Expr, scope: &Scope<'a>, reasons: &mut Reasons) {
    let Expr::Apply(op, operands) = holding else { return };
    let texts = match (op, operands.as_slice()) {
        (Op::And | Op::Or, _) => {
            let parts = operands.iter().filter(|part| matches!(op, Op::And) || part.holds(scope));
            return parts.for_each(|part| gather_reasons(part, scope, reasons));
        }
        (Op::Not | Op::NotNull, _) => return,
        (Op::Text(_), [_, Expr::Constant(Constant::Text(text))]) => vec![text.to_string()],
        (Op::AnyOf(many), _) => {
            many.entries().iter().map(|entry| folded(plain_start(entry))).collect()
        }
        _ => Vec::new(),
    };
    for field in fields_in(holding) {
        reasons.entry(field).or_default().extend(texts.iter().filter(|it| !it.is_empty()).cloned());
    }
}

/// The first word of a text or a pattern, which is enough to find the place of a match.
fn plain_start(entry: &str) -> &str {
    const SHORTEST: usize = 4;
    entry
        .split(|char: char| !char.is_alphanumeric())
        .find(|word| word.len() >= SHORTEST)
        .unwrap_or("")
}
