//! Checks what only a hunt has: its findings, and the expressions in its log sources.

use etlq_core::Value;
use etlq_core::text::{Tolerance, nearest};

use super::member::no_member;
use super::{Checked, Checker, Settings};
use crate::error::Mistake;
use crate::expr::derived::finding::{self, RULE_LEVELS};
use crate::expr::{Constant, Expr, Op};
use crate::plan::{Aggregate, Step};
use crate::syntax::{self, Form, Node, Stage};

/// What an expression of a log source is used as.
#[derive(Clone, Copy)]
pub(crate) enum Usage {
    Condition,
    Value,
}

/// One expression over an event. No closing note is about it, as the user has not written it in the query.
pub(crate) fn expression(text: &str, usage: Usage, settings: &Settings) -> Checked<Expr> {
    let mut checker = Checker { operators: None, ..Checker::new(&[], settings) };
    let mistake = || Mistake::new(0..text.len(), "write one expression, without stages");
    match usage {
        Usage::Condition => match syntax::parse_query(text)?.as_slice() {
            [(Stage::Where(node), _)] => checker.condition(node),
            _ => Err(mistake()),
        },
        Usage::Value => match syntax::parse_columns(text)?.as_slice() {
            [column] => checker.value(&column.node),
            _ => Err(mistake()),
        },
    }
}

impl Checker {
    /// Makes a row of each finding in an event, which is the first value that it carries.
    pub(super) fn begin_hunt(&mut self, findings: &Expr) {
        self.filter = Op::NotNull.of([findings.clone()]);
        self.steps.push(Step::Expand { list: findings.clone(), is_distinct: false });
        self.width = 1;
    }

    /// `None` unless `@name` is a part of a finding, where rows are events.
    pub(super) fn part_of_finding(&self, name: &str, node: &Node) -> Checked<Option<Expr>> {
        let found = finding::named(&format!("@{name}")).filter(|_| !self.is_among_groups());
        if found.is_some() && self.settings.findings.is_none() {
            let message = format!("only a hunt has `@{name}`");
            return Err(Mistake::new(node.place.clone(), message).about_missing_hunt());
        }
        Ok(found)
    }

    /// `None` unless `owner` is `@rule` or `@indicator`.
    pub(super) fn member_of_finding(
        owner: &Expr,
        name: &str,
        node: &Node,
    ) -> Checked<Option<Expr>> {
        let Some(whole) = finding::name_of(owner).filter(|&whole| whole != "@evidence") else {
            return Ok(None);
        };
        let members =
            || finding::names().filter_map(|it| it.strip_prefix(whole)?.strip_prefix('.'));
        let found = finding::named(&format!("{whole}.{}", name.to_lowercase()));
        found.map(Some).ok_or_else(|| no_member(whole, name, members, node))
    }

    /// If `subject` is the level of a rule, and `node` a word: the number of the level that it names.
    pub(super) fn rule_level(&self, subject: &Expr, node: &Node) -> Checked<Option<Expr>> {
        let word = match &node.form {
            _ if !self.is_rule_level(subject) => return Ok(None),
            Form::Name { name, .. } if self.names.column(name, false).is_none() => name.as_str(),
            Form::Literal(Constant::Text(text)) => text,
            _ => return Ok(None),
        };
        let word = word.to_lowercase();
        let is_named = |level: &&str| *level == word || word == "info" && level.starts_with("info");
        let place = RULE_LEVELS.iter().position(is_named).ok_or_else(|| {
            let hint = nearest(&word, RULE_LEVELS, Tolerance::Typo).map_or_else(
                || format!("the levels are {}", RULE_LEVELS.join(", ")),
                |meant| format!("write `{meant}`"),
            );
            Mistake::new(node.place.clone(), "no rule has this level").hint(hint)
        })?;
        Ok(Some(Expr::plain(Value::UInt(place as u64 + 1))))
    }

    /// True also for a column of `stats` that has been made of it.
    fn is_rule_level(&self, subject: &Expr) -> bool {
        let mut source = subject;
        for step in self.steps.iter().rev() {
            let (Step::Stats { keys, aggregates }, Expr::Column(index)) = (step, source) else {
                continue;
            };
            let keeps_value = |it| !matches!(it, Aggregate::Count | Aggregate::Distinct);
            let aggregates = aggregates.iter().map(|(it, input)| keeps_value(*it).then_some(input));
            match keys.iter().map(Some).chain(aggregates).nth(*index).flatten() {
                Some(input) => source = input,
                None => return false,
            }
        }
        finding::name_of(source) == Some("@rule.level")
    }
}
