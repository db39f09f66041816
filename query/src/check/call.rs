//! Checks calls of functions and aggregates.

use std::ops::RangeInclusive;
use std::sync::Arc;

use etlq_core::Value;
use etlq_core::text::{Tolerance, nearest};

use super::mistakes::{misplaced_list, refused};
use super::{Checked, Checker, process};
use crate::error::Mistake;
use crate::expr::{Constant, Expr, Field, Function, Join, Op, Pattern, Site, float, of_event};
use crate::plan::{Aggregate, Mention, Operator};
use crate::syntax::{Form, Node};

/// Functions that are more than a value of their arguments.
const SPECIAL: [&str; 15] = [
    "bin",
    "coalesce",
    "descriptions",
    "extract",
    "field_types",
    "if",
    "keep",
    "keyword_names",
    "list",
    "omit",
    "percent",
    "percentile",
    "process_name",
    "schema",
    "which",
];

const OF_EVENTS: [&str; 5] =
    ["process_name", "schema", "field_types", "descriptions", "keyword_names"];

impl Checker {
    pub(super) fn call(&mut self, name: &str, node: &Node) -> Checked<Expr> {
        let arguments = node.operands.as_slice();
        let takes = |counts| check_count(name, counts, node);
        if let Some(aggregate) = Aggregate::named(name) {
            takes(usize::from(aggregate != Aggregate::Count)..=1)?;
            return self.aggregate(aggregate, name, node);
        }
        if name == "join" && self.aggregates.is_some() && !arguments.iter().any(has_aggregate) {
            takes(2..=2)?;
            let all = self.aggregate(Aggregate::All, name, node)?;
            return Ok(Op::Function(Function::Join).of([all, self.value(&arguments[1])?]));
        }
        if let Some(function) = of_event::FUNCTIONS.iter().find(|function| function.name == name) {
            takes(1..=1)?;
            self.need_event(name, node)?;
            let call = Op::OnEvent(function).of(self.values(arguments)?);
            return Ok(match name {
                // Most activities have no path.
                "activity_path" => call,
                "file_version" => {
                    let takes = Operator::Derived("a merged trace, and the path of an image in it");
                    Op::Watched(self.site(takes, node)).of([call])
                }
                _ => self.attempt(call, node),
            });
        }
        if OF_EVENTS.contains(&name) || process::FUNCTIONS.contains(&name) {
            self.need_event(name, node)?;
        }
        if let Some((_, function, counts)) =
            Function::NAMED.into_iter().find(|(own, ..)| *own == name)
        {
            takes(counts)?;
            let call = Op::Function(function).of(self.values(arguments)?);
            return Ok(if function.can_refuse() { self.attempt(call, node) } else { call });
        }
        match name {
            "bin" => takes(2..=2).and_then(|()| self.bin(node)),
            "coalesce" => {
                takes(1..=usize::MAX).and_then(|()| Ok(Op::Coalesce.of(self.values(arguments)?)))
            }
            "if" => {
                takes(2..=3)?;
                Ok(Op::If
                    .of([vec![self.condition(&arguments[0])?], self.values(&arguments[1..])?]
                        .concat()))
            }
            "extract" => {
                takes(2..=2)?;
                Ok(Op::Extract(self.pattern(&arguments[1], false)?)
                    .of([self.value(&arguments[0])?]))
            }
            "percentile" => {
                takes(2..=2)?;
                let percent = match arguments[1].form {
                    Form::Literal(Constant::Plain(value)) => {
                        float(value).filter(|percent| (0.0..=100.0).contains(percent))
                    }
                    _ => None,
                };
                let wrong = || {
                    Mistake::new(
                        arguments[1].place.clone(),
                        "a percentile is a number from 0 to 100",
                    )
                };
                self.aggregate(Aggregate::Percentile(percent.ok_or_else(wrong)?), name, node)
            }
            "keep" | "omit" => {
                takes(2..=2)?;
                let pattern = self.pattern(&arguments[1], false)?;
                Ok(Op::Keep { pattern, if_matching: name == "keep" }
                    .of([self.value(&arguments[0])?]))
            }
            "which" => takes(2..=2).and_then(|()| self.which(&arguments[0], &arguments[1])),
            "list" => Err(misplaced_list(node)),
            "percent" => takes(1..=2).and_then(|()| self.percent(node)),
            _ if process::FUNCTIONS.contains(&name) => {
                takes(1..=1)?;
                let argument = self.value(&arguments[0])?;
                self.process_function(name, argument, node)
            }
            "process_name" => {
                takes(1..=1)?;
                self.mentions.push(Mention::Join(Site::PROCESS));
                Ok(Join::process_name_of(self.value(&arguments[0])?))
            }
            "schema" => takes(0..=0).map(|()| Expr::Field(Field::Schema)),
            "field_types" => takes(0..=0).map(|()| Expr::Field(Field::Types)),
            "descriptions" => takes(0..=0).map(|()| Expr::Field(Field::Descriptions)),
            "keyword_names" => takes(0..=0).map(|()| Expr::Field(Field::KeywordNames)),
            _ => Err(unknown(name, node)),
        }
    }

    fn need_event(&self, name: &str, node: &Node) -> Checked<()> {
        if !self.is_among_groups() {
            return Ok(());
        }
        let mistake = Mistake::new(
            node.place.clone(),
            format!("`{name}` needs an event, and a group is none"),
        );
        let arguments = if node.operands.is_empty() { "" } else { ".." };
        Err(mistake.hint(format!(
            "group by it instead, `by {name}({arguments})`, or put it inside an aggregate"
        )))
    }

    fn bin(&mut self, node: &Node) -> Checked<Expr> {
        let arguments = self.values(&node.operands)?;
        if let [Expr::Field(Field::Time), Expr::Constant(size)] = arguments.as_slice()
            && !matches!(size, Constant::Plain(Value::Duration(1..)))
        {
            let mistake = Mistake::new(
                node.operands[1].place.clone(),
                "times are binned by a duration above zero",
            );
            return Err(mistake.hint("write it with a unit, as in bin(time, 1s)"));
        }
        Ok(Op::Bin(self.site(Operator::Comparison, node)).of(arguments))
    }

    /// The regular expression or wildcard pattern that `node` spells.
    pub(super) fn pattern(&self, node: &Node, is_wildcard: bool) -> Checked<Arc<Pattern>> {
        let mistake = |message| Mistake::new(node.place.clone(), message);
        let Form::Literal(Constant::Text(text)) = &node.form else {
            return Err(mistake("a pattern is text in quotes".to_owned()));
        };
        (self.settings.patterns.compile(text, is_wildcard))
            .map_err(|refusal| refused(refusal, "this", text, node))
    }

    fn aggregate(&mut self, aggregate: Aggregate, name: &str, node: &Node) -> Checked<Expr> {
        // Taking the list lets the argument see the rows, and makes an aggregate inside it an error.
        let Some(mut found) = self.aggregates.take() else {
            let mistake = Mistake::new(
                node.place.clone(),
                format!("`{name}` sums up many rows, and only `stats` does that"),
            );
            return Err(mistake.hint(format!(
                "write `stats {name}(..) as total`, and use `total` in later stages"
            )));
        };
        let argument = match (node.operands.first(), aggregate) {
            (None | Some(Node { form: Form::Literal(_), .. }), Aggregate::Count) | (None, _) => {
                Expr::TRUE
            }
            // As in a filter, a name alone holds where it is present and not false.
            (Some(condition), Aggregate::Count) => {
                Op::If.of([self.condition(condition)?, Expr::TRUE])
            }
            (Some(value), Aggregate::Distinct | Aggregate::Values) => {
                self.value(value).map(|value| self.as_shown(value))?
            }
            (Some(value), _) => self.value(value)?,
        };
        let column = Expr::Column(self.names.group_count() + found.len());
        found.push((aggregate, argument));
        self.aggregates = Some(found);
        Ok(column)
    }
}

/// Of the list that an aggregate gives, `join` is a plain function.
fn has_aggregate(node: &Node) -> bool {
    let mut found = false;
    node.walk(&mut |part| found |= matches!(&part.form, Form::Call { function, .. } if Aggregate::named(function).is_some()));
    found
}

fn check_count(name: &str, counts: RangeInclusive<usize>, node: &Node) -> Checked<()> {
    let given = node.operands.len();
    let takes = match (*counts.start(), *counts.end()) {
        _ if counts.contains(&given) => return Ok(()),
        (1, 1) => "1 argument".to_owned(),
        (least, usize::MAX) => format!("{least} or more arguments"),
        (least, most) if least == most => format!("{least} arguments"),
        (least, most) => format!("{least} or {most} arguments"),
    };
    Err(Mistake::new(node.place.clone(), format!("`{name}` takes {takes}, not {given}")))
}

/// The names of all functions and aggregates.
pub(crate) fn function_names() -> impl Iterator<Item = &'static str> {
    Function::NAMED
        .into_iter()
        .map(|(name, ..)| name)
        .chain(SPECIAL)
        .chain(process::FUNCTIONS)
        .chain(of_event::FUNCTIONS.iter().map(|function| function.name))
        .chain(Aggregate::NAMED.map(|(name, _)| name))
}

fn unknown(name: &str, node: &Node) -> Mistake {
    let known = function_names;
    let hint = match nearest(
        name,
        known().chain(["contains", "startswith", "endswith", "matches", "not"]),
        Tolerance::Resemblance,
    ) {
        Some(operator) if !known().any(|function| function == operator) => {
            format!("`{operator}` is an operator, in lower case")
        }
        Some(meant) => format!("write `{meant}`"),
        None => format!("the functions are {}", known().collect::<Vec<_>>().join(", ")),
    };
    Mistake::new(
        node.place.start..node.place.start + name.len(),
        format!("there is no function `{name}`"),
    )
    .hint(hint)
}
