//! Checks comparisons, and spells out what `level` and `provider` mean in them.

use std::net::IpAddr;
use std::sync::Arc;

use etlq_core::{Arena, Time, Value};
use etlq_schemas::Codes;
use uuid::Uuid;

use super::mistakes::{check_choice, is_bare_word, is_user};
use super::{Checked, Checker, lists};
use crate::error::Mistake;
use crate::expr::{
    Comparison, Constant, Derived, Expr, Field, Function, Op, Set, Site, TextTest, compare,
};
use crate::list::List;
use crate::literal::{self, LEVELS};
use crate::plan::{Mention, Operator};
use crate::syntax::{Form, Node};

/// The level that a node names, as `warning` does.
fn level(node: &Node, in_quotes_too: bool) -> Option<u64> {
    let position = match &node.form {
        Form::Name { name, quoted: false } if !in_quotes_too => {
            LEVELS.iter().position(|level| level == name)
        }
        Form::Name { name, quoted: false } => {
            LEVELS.iter().position(|level| level.eq_ignore_ascii_case(name))
        }
        Form::Literal(Constant::Text(text)) if in_quotes_too => {
            LEVELS.iter().position(|level| level.eq_ignore_ascii_case(text))
        }
        _ => None,
    };
    position.map(|position| position as u64 + 1)
}

impl Checker {
    pub(super) fn comparison(&mut self, node: &Node) -> Checked<Expr> {
        let site = self.site(Operator::Comparison, node);
        let (test, subject, negated) = match (&node.form, node.operands.as_slice()) {
            (Form::Compare(comparison), [left, right]) => {
                let is_swapped = matches!(left.form, Form::Literal(_))
                    || level(left, false).is_some() && !matches!(right.form, Form::Literal(_));
                let (comparison, left, right) = if is_swapped {
                    (comparison.mirrored(), right, left)
                } else {
                    (*comparison, left, right)
                };
                let subject = self.value(left)?;
                return self.compare(comparison, &subject, right, site);
            }
            (Form::In { negated }, [left, members @ ..]) => {
                let subject = self.value(left)?;
                (self.membership(&subject, members, site)?, subject, *negated)
            }
            (Form::Text { operator, negated }, [left, right]) => {
                let subject = self.value(left)?;
                let test = if lists::is_list(right) {
                    self.test_against_list(operator, &subject, right)?
                } else {
                    self.text_test(operator, subject.clone(), right)?
                };
                (test, subject, *negated)
            }
            _ => return Err(Mistake::new(node.place.clone(), "the comparison is incomplete")),
        };
        Ok(if negated { Op::And.of([has_value(subject), Op::Not.of([test])]) } else { test })
    }

    fn compare(
        &mut self,
        comparison: Comparison,
        subject: &Expr,
        node: &Node,
        site: Site,
    ) -> Checked<Expr> {
        use Comparison::{Equal, Identical, NotIdentical, Unequal};
        let (ranked, other) = self.operand(subject, node)?;
        let unless = |test| Op::And.of([has_value(ranked.clone()), Op::Not.of([test])]);
        Ok(match (comparison, day(subject, node)) {
            (Equal | Identical, Some(day)) => {
                Op::Between(site).of([ranked, start_of(day), end_of(day)])
            }
            (Unequal | NotIdentical, Some(day)) => {
                unless(Op::Between(site).of([ranked.clone(), start_of(day), end_of(day)]))
            }
            (Identical, _) if matches!(other, Expr::Constant(Constant::Plain(Value::Guid(_)))) => {
                self.equality(ranked, vec![other], site)
            }
            (Equal, _) => self.equality(ranked, vec![other], site),
            (Unequal, _)
                if matches!(subject, Expr::Field(Field::Provider))
                    || status_code(&other).is_some() =>
            {
                unless(self.equality(ranked.clone(), vec![other], site))
            }
            _ => Op::Compare(comparison, site).of([ranked, other]),
        })
    }

    /// What `subject` is compared with, and `subject` as it counts against that.
    fn operand(&mut self, subject: &Expr, node: &Node) -> Checked<(Expr, Expr)> {
        if let Some(level) = self.rule_level(subject, node)? {
            return Ok((subject.clone(), level));
        }
        let field = self.field_of(subject);
        let is_level = field == Some(Field::Level);
        let is_column = matches!(&node.form, Form::Name { name, .. } if self.names.column(name, self.aggregates.is_some()).is_some());
        if let Some(level) = level(node, is_level).filter(|_| !is_column) {
            let ranked = if is_level {
                Op::Function(Function::Rank).of([subject.clone()])
            } else {
                subject.clone()
            };
            return Ok((ranked, Expr::plain(Value::UInt(level))));
        }
        if matches!(&node.form, Form::Name { name, quoted: false } if name == "null") {
            let mistake = Mistake::new(node.place.clone(), "nothing compares with null");
            return Err(mistake.hint(
                "a name alone tests that it is present, and `not` before it that it is missing",
            ));
        }
        let other = self.value(node)?;
        // `bin` starts its days in the zone of the output, so that is where a date has to find them.
        if node.is_day && self.is_binned(subject) {
            return Ok((Op::Function(Function::WallClock).of([subject.clone()]), other));
        }
        let mistake = |what: &str| Mistake::new(node.place.clone(), what);
        if matches!(field, Some(Field::Name | Field::Kind | Field::Provider))
            && is_bare_word(node)
            && !is_column
        {
            return Err(mistake("this is read as a field")
                .hint("text needs quotes; for a payload field, write `data.` before it"));
        }
        if let (
            Some(Field::Provider),
            Expr::Column(_),
            Expr::Constant(Constant::Plain(Value::Guid(_))),
        ) = (field, subject, &other)
        {
            return Err(mistake("a group has only the provider's name")
                .hint("filter before grouping, or group by `provider_guid`"));
        }
        if let Expr::Derived(derived, _) = subject {
            check_choice(derived, &other, node, is_column)?;
        }
        if let Expr::Constant(Constant::Text(text)) = &other
            && is_user(subject)
            && !text.starts_with("S-")
            && !text.starts_with("s-")
        {
            self.mentions.push(Mention::AccountName);
        }
        let arena = Arena::default();
        if let (Some(field), Expr::Constant(constant)) = (subject.field(), &other)
            && let Some((example, what)) = field.example()
            && compare(example, constant.value(&arena), &arena).is_none()
        {
            let mistake =
                Mistake::new(node.place.clone(), format!("`{field}` cannot be compared with this"));
            return Err(mistake.hint(format!(
                "`{field}` is {what}; a payload field of that name is `data.{field}`"
            )));
        }
        Ok((subject.clone(), other))
    }

    /// True if `subject` equals one of `others`.
    fn equality(&mut self, subject: Expr, mut others: Vec<Expr>, site: Site) -> Expr {
        let one_of = |subject, others| one_of(subject, others, site);
        let text = |other: &Expr| {
            if let Expr::Constant(Constant::Text(text)) = other {
                Some(text.to_string())
            } else {
                None
            }
        };
        let guid = |other: &Expr| match other {
            Expr::Constant(Constant::Plain(Value::Guid(guid))) => Some(*guid),
            other => Uuid::try_parse(&text(other)?).ok(),
        };
        match subject {
            Expr::Field(Field::Name) => {
                self.mentions.extend(others.iter().filter_map(text).map(Mention::Event))
            }
            Expr::Field(Field::Provider | Field::ProviderGuid) => {
                self.mentions.extend(others.iter().filter_map(|other| {
                    guid(other)
                        .map(Mention::ProviderGuid)
                        .or_else(|| text(other).map(Mention::Provider))
                }))
            }
            Expr::Derived(Derived { path: "action", .. }, _) => self.mentions.extend(
                others.iter().filter_map(text).map(|word| Mention::Action(word.to_lowercase())),
            ),
            Expr::Field(_) | Expr::FieldOrPayload(_) => {}
            // Many schemas give a status code as a plain number, and many codes have two symbols.
            _ => others.extend(others.iter().filter_map(status_code).collect::<Vec<_>>()),
        }
        if !matches!(subject, Expr::Field(Field::Provider)) {
            return one_of(subject, others);
        }
        // A GUID needs only the header, where a name may need a schema from anywhere in the trace.
        let names = others.iter().filter(|other| guid(other).is_none()).cloned().collect();
        let guids: Vec<_> = others
            .into_iter()
            .filter(|other| guid(other).is_some() || text(other).is_none())
            .collect();
        let by_guid = [Field::ProviderGuid, Field::KernelGuid]
            .map(|field| one_of(Expr::Field(field), guids.clone()));
        Op::Or.of([by_guid.to_vec(), vec![one_of(subject, names)]].concat())
    }

    fn membership(&mut self, subject: &Expr, members: &[Node], site: Site) -> Checked<Expr> {
        let (mut tests, mut values, mut networks) =
            (Vec::new(), Vec::new(), Vec::<(IpAddr, u8)>::new());
        for member in members {
            if let Some(list) = self.named_list(member)? {
                self.names.inline(subject, &member.place)?;
                tests.push(self.in_named_list(subject, &list, member, site)?);
                continue;
            }
            // In quotes, it may also be just what a text field holds.
            if let Form::Literal(Constant::Text(text)) = &member.form {
                networks.extend(literal::network(text));
            }
            let test = match (&member.form, member.operands.as_slice()) {
                (Form::Network(network, bits), _) => {
                    networks.push((*network, *bits));
                    continue;
                }
                (Form::Range, [first, last]) => {
                    let ((for_low, low), (for_high, high)) =
                        (self.operand(subject, first)?, self.operand(subject, last)?);
                    let ranked = if is_converted(&for_low) { for_low } else { for_high };
                    Op::Between(site).of([ranked, low, day(subject, last).map_or(high, end_of)])
                }
                _ => match self.operand(subject, member)? {
                    _ if member.is_day => self.compare(Comparison::Equal, subject, member, site)?,
                    (ranked, value)
                        if is_converted(&ranked)
                            || !matches!(&value, Expr::Constant(member) if Set::takes(member)) =>
                    {
                        self.equality(ranked, vec![value], site)
                    }
                    (_, value) => {
                        values.push(value);
                        continue;
                    }
                },
            };
            // Each such test holds the subject once more.
            self.names.inline(subject, &member.place)?;
            tests.push(test);
        }
        if !networks.is_empty() {
            tests.push(
                Op::In(Arc::new(Set::new(Vec::new(), &networks)), site).of([subject.clone()]),
            );
        }
        tests.push(self.equality(subject.clone(), values, site));
        Ok(Op::Or.of(tests))
    }

    /// `subject in list("NAME")`
    fn in_named_list(
        &mut self,
        subject: &Expr,
        list: &List,
        node: &Node,
        site: Site,
    ) -> Checked<Expr> {
        let entries = list.spellings();
        let texts = || entries.iter().map(|entry| Constant::Text(Arc::clone(entry)));
        // These are compared or checked in their own ways, and have few values.
        if matches!(self.field_of(subject), Some(Field::Provider | Field::Level))
            || matches!(subject, Expr::Derived(derived, _) if !derived.choices.is_empty())
        {
            let members: Vec<_> =
                texts().map(|text| Node::leaf(Form::Literal(text), node.place.clone())).collect();
            return self.membership(subject, &members, site);
        }
        let op = self.compiled(node, || {
            let networks: Vec<_> =
                entries.iter().filter_map(|entry| literal::network(entry)).collect();
            let codes = texts().filter_map(|text| status_code(&Expr::Constant(text)));
            let codes = codes
                .filter_map(|code| if let Expr::Constant(code) = code { Some(code) } else { None });
            let set = Set::new(texts().chain(codes).collect(), &networks);
            match subject.field().and_then(|field| Some((field, field.example()?))) {
                Some((field, (example, what))) if !set.could_hold(example, &Arena::default()) => {
                    let message =
                        format!("`{field}` cannot be compared with any entry of this list");
                    Err(Mistake::new(node.place.clone(), message)
                        .hint(format!("`{field}` is {what}")))
                }
                _ => Ok(Op::In(Arc::new(set), site)),
            }
        })?;
        Ok(op.of([subject.clone()]))
    }

    pub(super) fn text_test(
        &mut self,
        operator: &str,
        subject: Expr,
        other: &Node,
    ) -> Checked<Expr> {
        let Some(test) = TextTest::named(operator) else {
            return Ok(Op::Matches(self.pattern(other, operator == "like")?).of([subject]));
        };
        Ok(Op::Text(test).of([subject, Op::Fold.of([self.value(other)?])]))
    }
}

/// `others` are a single value, or constants that a set takes.
fn one_of(subject: Expr, mut others: Vec<Expr>, site: Site) -> Expr {
    match others.len() {
        0 => Expr::FALSE,
        1 => Op::Compare(Comparison::Equal, site).of([subject, others.remove(0)]),
        _ => {
            let constant =
                |other| if let Expr::Constant(constant) = other { Some(constant) } else { None };
            Op::In(Arc::new(Set::new(others.into_iter().filter_map(constant).collect(), &[])), site)
                .of([subject])
        }
    }
}

/// The start of the day that `node` names, if it is a date alone.
fn day(subject: &Expr, node: &Node) -> Option<Time> {
    match &node.form {
        Form::Literal(Constant::Plain(Value::Time(time))) if node.is_day => Some(*time),
        Form::Literal(Constant::Text(text)) if subject.field() == Some(Field::Time) => {
            literal::day(text.trim())
        }
        _ => None,
    }
}

fn start_of(day: Time) -> Expr {
    Expr::plain(Value::Time(day))
}

fn end_of(day: Time) -> Expr {
    Expr::plain(Value::Time(
        Time::from_filetime(day.filetime() + literal::DAY - 1).unwrap_or(Time::MAX),
    ))
}

/// The number of the status code that `literal` names, as `"STATUS_ACCESS_DENIED"` does.
fn status_code(literal: &Expr) -> Option<Expr> {
    let Expr::Constant(Constant::Text(text)) = literal else { return None };
    let is_symbol = (text.contains('_') || text.to_uppercase().starts_with("WSA"))
        && text.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_');
    is_symbol.then(|| Codes::number(text))?.map(|code| Expr::plain(Value::Hex(code.into())))
}

fn is_converted(subject: &Expr) -> bool {
    matches!(subject, Expr::Apply(Op::Function(Function::Rank | Function::WallClock), _))
}

/// Every comparison with null is false, the negative ones too.
fn has_value(subject: Expr) -> Expr {
    match subject {
        Expr::Field(Field::Provider) => {
            Op::Or
                .of([Field::ProviderGuid, Field::KernelGuid]
                    .map(|field| has_value(Expr::Field(field))))
        }
        other => Op::NotNull.of([other]),
    }
}
