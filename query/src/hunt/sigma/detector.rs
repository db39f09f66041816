//! Runs the rules of one log source on an event.

use std::cell::Cell;
use std::sync::Arc;

use etlq_core::Value;

use super::coverage;
use super::group::Group;
use super::lowered::Known;
use crate::expr::{Detector, Expr, Op, Scope};
use crate::hunt::sources::{Events, Form, Reading};

/// A group, on one of the entries of its log source. For each field, its inputs are the value and whether that is whole.
#[derive(Debug)]
pub(super) struct GroupDetector {
    group: Arc<Group>,
    forms: Vec<Form>,
}

impl GroupDetector {
    pub(super) fn operator(group: &Arc<Group>, guard: Expr, events: &Events) -> Expr {
        let (mut operands, mut forms) = (vec![guard], Vec::new());
        for origin in group.fields.iter().map(|name| events.origin(name)) {
            operands.extend([origin.value, origin.is_whole]);
            forms.push(origin.form);
        }
        Op::Detect(Arc::new(Self { group: Arc::clone(group), forms })).of(operands)
    }
}

impl Detector for GroupDetector {
    fn name(&self) -> String {
        let rules = &self.group.rules;
        let source = rules.first().map_or("", |rule| &rule.description.source);
        format!("{} for {source}", etlq_core::text::counted(rules.len(), "rule"))
    }

    fn detect<'a>(&'a self, inputs: &'a [Expr], scope: &Scope<'a>, found: &mut Vec<Value<'a>>) {
        let (group, arena, inputs) = (&*self.group, scope.arena, inputs.as_chunks::<2>().0);
        let (fields, readings) = (arena.filled(inputs.len()), arena.filled(inputs.len()));
        let columns = arena.filled(inputs.len() * Known::COUNT);
        for (field, [value, is_whole]) in inputs.iter().enumerate() {
            let (value, form) = (value.value(scope), &self.forms[field]);
            let reading = form.read(value, scope);
            let reading = if is_whole.holds(scope) { reading } else { Reading::part(reading.part) };
            let shown = if matches!(form, Form::Names(_)) { reading.part } else { value };
            (fields[field], readings[field]) = ((group.fields[field].as_str(), shown), reading);
            columns.as_chunks_mut().0[field] = Known::columns(reading);
        }
        coverage::record(group, inputs, readings, scope);
        let scope = &Scope { columns, process_by_thread: Cell::default(), ..*scope };
        let candidates = group.rules.iter().zip(group.candidates(readings, scope));
        let matching =
            candidates.filter(|(rule, can_match)| can_match.get() && rule.condition.holds(scope));
        found.extend(matching.map(|(rule, _)| rule.finding(fields, scope)));
    }
}
