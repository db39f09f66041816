//! Lowers the test of one field against its values.

use std::net::IpAddr;
use std::sync::Arc;

use etlq_core::Value;
use rsigma_parser::{DetectionItem, Modifier, SigmaString, SigmaValue};

use super::lowered::{FieldNumbers, Known, Lowered};
use super::modifiers::{Method, Modifiers};
use super::texts::{Texts, either};
use super::time_parts;
use crate::check::Settings;
use crate::expr::{Comparison, Constant, Expr, Op, Set, Site, TextTest};
use crate::hunt::sources::KEYWORDS;
use crate::literal;

pub(super) struct FieldTest<'a> {
    field: usize,
    modifiers: Modifiers<'a>,
    /// Each value as it is written, with all that its placeholders stand for.
    values: Vec<Vec<Operand>>,
    settings: &'a Settings,
}

enum Operand {
    Null,
    Plain(Value<'static>),
    Text(SigmaString),
    Field(usize),
}

impl<'a> FieldTest<'a> {
    pub(super) fn new(
        item: &'a DetectionItem,
        fields: &mut FieldNumbers,
        settings: &'a Settings,
    ) -> Result<Self, String> {
        let name = item.field.name.as_deref();
        let usual = name.map_or(Method::Text(TextTest::Contains), |_| Method::Equals);
        let modifiers = Modifiers::new(&item.field.modifiers, usual)?;
        let mut operands = |value: &SigmaValue| {
            let text = match value {
                SigmaValue::Null => return Ok(vec![Operand::Null]),
                // The parser makes such a text of a map or a list that stands where a value should.
                SigmaValue::String(text)
                    if ["Mapping {", "Sequence [", "TaggedValue {"]
                        .iter()
                        .any(|it| text.original.starts_with(it)) =>
                {
                    return Err(
                        "a value is a map or a list; see to its indent and its quotes".to_owned()
                    );
                }
                SigmaValue::String(text) => text.clone(),
                other if modifiers.needs_text() => SigmaString::from_raw(&other.to_string()),
                SigmaValue::Integer(number) => {
                    return Ok(vec![Operand::Plain(literal::integer_value((*number).into()))]);
                }
                SigmaValue::Float(number) => {
                    return Ok(vec![Operand::Plain(Value::Float(*number))]);
                }
                SigmaValue::Bool(truth) => return Ok(vec![Operand::Plain(Value::Bool(*truth))]),
            };
            let operand = |text: SigmaString| match modifiers.has(Modifier::FieldRef) {
                true => Operand::Field(fields.of(&text.original)),
                false => Operand::Text(text),
            };
            Ok(modifiers.expanded(text, &settings.lists)?.into_iter().map(operand).collect())
        };
        let values = match item.values.as_slice() {
            [] => vec![vec![Operand::Null]],
            values => values.iter().map(&mut operands).collect::<Result<_, _>>()?,
        };
        Ok(Self { field: fields.of(name.unwrap_or(KEYWORDS)), modifiers, values, settings })
    }

    pub(super) fn size(&self) -> usize {
        self.values.iter().map(Vec::len).sum()
    }

    /// What holds where the test is known to be true, or if not `truth`, false.
    pub(super) fn lowered(&self, truth: bool) -> Result<Lowered, String> {
        let truth = truth != self.modifiers.has(Modifier::Neq);
        if self.modifiers.has(Modifier::All) {
            let each = self.values.iter().map(|value| self.any_of(value.iter(), truth));
            return Ok(Lowered::joined(truth, each.collect::<Result<_, _>>()?));
        }
        self.any_of(self.values.iter().flatten(), truth)
    }

    fn any_of<'v>(
        &self,
        values: impl Iterator<Item = &'v Operand>,
        truth: bool,
    ) -> Result<Lowered, String> {
        let (modifiers, field) = (&self.modifiers, self.field);
        let [whole, part, absence] =
            [Known::Whole, Known::Part, Known::Absence].map(|it| it.of(field));
        let (is_there, is_absent) = (Op::NotNull.of([part]), Op::NotNull.of([absence]));
        let subject = time_parts::applied(modifiers, whole.clone());
        let mut texts = Texts::new(field, modifiers.has(Modifier::Cased), &self.settings.patterns);
        let (mut parts, mut networks, mut tests) = (Vec::new(), Vec::new(), Vec::new());
        let mut presence = |wanted: bool| {
            parts.push(Lowered::from(if wanted == truth { &is_there } else { &is_absent }.clone()));
        };
        let mut references = Vec::new();
        for value in values {
            match (modifiers.method, value) {
                (Method::Exists, Operand::Plain(Value::Bool(wanted))) => presence(*wanted),
                (Method::Exists, _) => return Err("`exists` takes true or false".into()),
                (_, Operand::Null) => presence(false),
                (method, Operand::Field(other)) => references.push((method, *other)),
                (Method::Equals, Operand::Plain(value)) => {
                    tests.push(
                        Op::Compare(Comparison::Equal, Site::NONE)
                            .of([subject.clone(), Expr::plain(*value)]),
                    );
                }
                (Method::Order(order), value) => {
                    tests
                        .push(Op::Compare(order, Site::NONE).of([subject.clone(), number(value)?]));
                }
                (Method::Equals, value) if time_parts::is_among(modifiers) => {
                    tests.push(
                        Op::Compare(Comparison::Equal, Site::NONE)
                            .of([subject.clone(), number(value)?]),
                    );
                }
                (Method::Network, Operand::Text(text)) => networks.push(network(&text.original)?),
                (Method::Regex, Operand::Text(text)) => {
                    texts.add_regex(modifiers.regex(&text.original))?
                }
                (_, Operand::Text(text)) => {
                    modifiers.wildcards(text)?.iter().for_each(|pattern| texts.add(pattern));
                }
                (_, Operand::Plain(_)) => return Err("a value has to be text".into()),
            }
        }
        if !networks.is_empty() {
            tests.push(
                Op::In(Arc::new(Set::new(Vec::new(), &networks)), Site::NONE).of([whole.clone()]),
            );
        }
        if !tests.is_empty() {
            parts.push(either(truth, Op::Or.of(tests), &[field]).into());
        }
        for (method, other) in references {
            let test = reference(method, modifiers, whole.clone(), Known::Whole.of(other))?;
            parts.push(either(truth, test, &[field, other]).into());
        }
        parts.extend(texts.lowered(truth)?);
        Ok(Lowered::joined(!truth, parts))
    }
}

fn number(value: &Operand) -> Result<Expr, String> {
    let number = match value {
        Operand::Plain(value) => Some(*value).filter(|value| !matches!(value, Value::Bool(_))),
        Operand::Text(text) => literal::number(text.original.trim()),
        Operand::Null | Operand::Field(_) => None,
    };
    Ok(Expr::Constant(Constant::Plain(number.ok_or("a value has to be a number")?)))
}

fn network(text: &str) -> Result<(IpAddr, u8), String> {
    let single = |address: IpAddr| (address, if address.is_ipv4() { 32 } else { 128 });
    (literal::network(text.trim()).or_else(|| text.trim().parse().ok().map(single)))
        .ok_or_else(|| format!("`{text}` is no network, as 10.0.0.0/8 is"))
}

/// The test of one field against another.
fn reference(
    method: Method,
    modifiers: &Modifiers<'_>,
    one: Expr,
    other: Expr,
) -> Result<Expr, String> {
    let compare = |comparison| Op::Compare(comparison, Site::NONE);
    Ok(match (method, modifiers.has(Modifier::Cased)) {
        (Method::Equals, false) => compare(Comparison::Equal).of([one, other]),
        (Method::Equals, true) => compare(Comparison::Identical).of([one, other]),
        (Method::Order(order), _) => compare(order).of([one, other]),
        (Method::Text(test), false) => Op::Text(test).of([one, Op::Fold.of([other])]),
        _ => return Err("`fieldref` does not go with the other modifiers".into()),
    })
}
