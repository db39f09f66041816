//! Checks the names behind `@`, and members.

use etlq_core::text::{Tolerance, nearest};

use super::state::side_named;
use super::{Checked, Checker};
use crate::error::Mistake;
use crate::expr::derived::finding;
use crate::expr::{Derived, Expr, Field, Op, derived};
use crate::plan::{Mention, Operator};
use crate::syntax::{Form, Node};

impl Checker {
    /// `@name`. In a table, that is the column which it has become.
    pub(super) fn built_in(&mut self, name: &str, node: &Node) -> Checked<Expr> {
        if let Some(part) = self.part_of_finding(name, node)? {
            return Ok(part);
        }
        let in_stats = self.aggregates.is_some();
        let is_of_finding = || finding::named(&format!("@{name}")).is_some();
        match (Field::named(name), derived::named(name)) {
            (None, None) if side_named(&node.form).is_none() && !is_of_finding() => {
                Err(unknown_built_in(name, node))
            }
            (Some(field), _) if !self.is_among_groups() => {
                self.mentions.extend(field.site().map(Mention::Join));
                Ok(Expr::Field(field))
            }
            (_, Some(derived)) if !self.is_among_groups() => Ok(match self.span {
                Some(span) if name == "duration" => Expr::Column(span.first),
                _ => self.derived(derived, node),
            }),
            _ => self.names.resolve(name, false, &node.place, in_stats),
        }
    }

    pub(super) fn derived(&mut self, derived: &'static Derived, node: &Node) -> Expr {
        Expr::Derived(derived, self.site(Operator::Derived(derived.takes), node))
    }

    pub(super) fn member(&mut self, name: &str, node: &Node) -> Checked<Expr> {
        // `count by a.b` makes a column called `a.b`.
        let is_table = self.is_among_groups();
        if let Some(column) = dotted_name(node, is_table)
            .and_then(|path| self.names.column(&path, self.aggregates.is_some()))
        {
            return self.names.inline(&column, &node.place);
        }
        let owner = self.value(&node.operands[0])?;
        if let Some(found) = self.process_member(&owner, name, node)? {
            return Ok(found);
        }
        if let Some(found) = Self::member_of_finding(&owner, name, node)? {
            return Ok(found);
        }
        Ok(match owner {
            Expr::Column(_) if self.field_of(&owner) == Some(Field::Process) => {
                let mistake =
                    Mistake::new(node.place.clone(), "a group has only the name of its process");
                return Err(mistake.hint(format!("group by `process.{name}` too")));
            }
            Expr::Field(Field::Data) => {
                self.mention_field(name);
                Expr::Payload(name.into())
            }
            Expr::Derived(whole, _) => {
                let found = derived::named(&format!("{}.{}", whole.path, name.to_lowercase()));
                let members = || derived::members(whole.path);
                self.derived(
                    found.ok_or_else(|| {
                        no_member(&format!("@{}", whole.path), name, members, node)
                    })?,
                    node,
                )
            }
            owner => Op::Member(name.into(), self.site(Operator::Member, node)).of([owner]),
        })
    }
}

/// `node` asks `owner` for the member `name`, which is not one of its `members`.
pub(super) fn no_member<I: Iterator<Item = &'static str>>(
    owner: &str,
    name: &str,
    members: impl Fn() -> I,
    node: &Node,
) -> Mistake {
    let place = node.place.end.saturating_sub(name.len())..node.place.end;
    let hint =
        match nearest(name, members(), Tolerance::Typo).filter(|meant| !meant.ends_with(name)) {
            Some(meant) => format!("write `{meant}`"),
            None if members().next().is_none() => "it is a single value".to_owned(),
            None => format!("its members are {}", members().collect::<Vec<_>>().join(", ")),
        };
    Mistake::new(place, format!("`{owner}` has no member `{name}`")).hint(hint)
}

fn unknown_built_in(name: &str, node: &Node) -> Mistake {
    let whole = derived::all().map(|derived| derived.path).filter(|path| !path.contains('.'));
    let known = Field::NAMED.map(|(name, _)| name).into_iter().chain(whole).chain([
        "end",
        "with",
        "rule",
        "indicator",
        "evidence",
    ]);
    let hint = nearest(name, known, Tolerance::Resemblance).map_or_else(
        || format!("for a payload field, write `data.{name}`"),
        |meant| format!("write `@{meant}`"),
    );
    Mistake::new(node.place.clone(), format!("there is no built-in field `@{name}`")).hint(hint)
}

/// Only in a table does `@a.b` mean the column `a.b`.
fn dotted_name(node: &Node, is_table: bool) -> Option<String> {
    match &node.form {
        Form::Name { name, .. } => Some(name.clone()),
        Form::Member(name) => {
            Some(format!("{}.{name}", dotted_name(node.operands.first()?, is_table)?))
        }
        Form::BuiltIn(name) if is_table => Some(name.clone()),
        _ => None,
    }
}
