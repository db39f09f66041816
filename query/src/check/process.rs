//! Checks the members of a process, and the functions that look up a thread, a module or a function.

use std::ptr;

use super::member::no_member;
use super::{Checked, Checker};
use crate::expr::derived::process::members::{self, Member};
use crate::expr::derived::process::{code, payload, thread};
use crate::expr::{Expr, Field, Op, Site};
use crate::plan::{Mention, Operator};
use crate::syntax::Node;

/// Each takes one argument, and needs an event.
pub(super) const FUNCTIONS: [&str; 4] = ["function_of", "module", "symbol", "thread_of"];

impl Checker {
    /// `None` if `owner` is no process or thread.
    pub(super) fn process_member(
        &mut self,
        owner: &Expr,
        name: &str,
        node: &Node,
    ) -> Checked<Option<Expr>> {
        let (subject, in_payload) = readings(owner);
        let (all, noun, operand): (&[&'static Member], _, _) = match subject {
            Expr::Apply(Op::OnEvent(function), id) if ptr::eq(function, &thread::WHOLE) => {
                (&thread::MEMBERS, "thread_of(..)", id[0].clone())
            }
            subject if members::is_process(&subject) => (&members::ALL, "process", subject),
            _ => return Ok(None),
        };
        let found = all.iter().find(|member| member.name().eq_ignore_ascii_case(name));
        let of_payload = |owner, site| Op::Member(name.into(), site).of([owner]);
        let Some(&member) = found else {
            let names = || all.iter().map(|member| member.name());
            // Only the events tell whether it is a mistake, so a closing note has to say that.
            let mut owner = in_payload.ok_or_else(|| no_member(noun, name, names, node))?;
            watch_field(&mut owner, self.site(Operator::Derived(payload::FIELD.takes), node));
            return Ok(Some(of_payload(owner, self.site(Operator::Member, node))));
        };
        let (value, site) = match (operand.field(), member.name()) {
            (Some(Field::Process), "id") if noun == "process" => {
                self.mentions.push(Mention::Join(Site::THREAD));
                (Expr::Field(Field::ProcessId), None)
            }
            (_, name) => {
                self.mentions.extend((name == "process").then_some(Mention::Join(Site::PROCESS)));
                let site = self.site(Operator::Derived(member.takes), node);
                (Op::OnEvent(&member.function).of([operand]), Some(site))
            }
        };
        let value = match in_payload {
            Some(owner) => {
                payload::or_else(of_payload(owner, Site::NONE), value, member.function.result)
            }
            None => value,
        };
        Ok(Some(site.into_iter().fold(value, |value, site| Op::Watched(site).of([value]))))
    }

    /// A call of one of [`FUNCTIONS`].
    pub(super) fn process_function(
        &mut self,
        name: &str,
        argument: Expr,
        node: &Node,
    ) -> Checked<Expr> {
        let (value, takes) = match name {
            "module" => (code::call(&code::MODULE, argument), code::MODULE_TAKES),
            "function_of" => (code::call(&code::FUNCTION_OF, argument), "a frame or an address"),
            "symbol" => (code::call(&code::SYMBOL, argument), code::SYMBOL_TAKES),
            _ => (Op::OnEvent(&thread::WHOLE).of([argument]), thread::TAKES),
        };
        Ok(Op::Watched(self.site(Operator::Derived(takes), node)).of([value]))
    }
}

/// What `owner` is as a built-in value, and what it is if an event's payload has a struct called `process`.
fn readings(owner: &Expr) -> (Expr, Option<Expr>) {
    match owner {
        Expr::Apply(Op::Watched(_), inner) => readings(&inner[0]),
        Expr::Apply(Op::OnEvent(function), both) if payload::is_choice(function) => {
            (both[0].clone(), Some(both[1].clone()))
        }
        Expr::FieldOrPayload(Field::Process) => {
            (Expr::Field(Field::Process), Some(Expr::Derived(&payload::FIELD, Site::NONE)))
        }
        other => (other.clone(), None),
    }
}

/// Has `site` note whether any event has the payload field that `member` is in.
fn watch_field(member: &mut Expr, site: Site) {
    match member {
        Expr::Derived(_, own) => *own = site,
        Expr::Apply(_, owner) => watch_field(&mut owner[0], site),
        _ => {}
    }
}
