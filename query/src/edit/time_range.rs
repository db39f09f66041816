//! Reads and replaces the conditions by which a query bounds the time of its events.

use etlq_core::{Time, Value};

use super::text::QueryText;
use super::words::parsed;
use crate::expr::{Comparison, Constant};
use crate::syntax::{Form, Node, Outline, Stage};

/// A first time and a last.
type Bounds = (Option<Time>, Option<Time>);

impl QueryText<'_> {
    /// The filter that a new condition on the time would join, with its index.
    fn filter_of_times(&self) -> Option<(usize, &Outline)> {
        let index = self.place_for_condition(self.end_of_events(), &self.of_event("time"));
        let (Stage::Where(_), outline) = self.stages.get(index)? else { return None };
        Some((index, outline))
    }

    /// `None` unless `condition` only compares the event's time with fixed ones.
    fn bounds_in(&self, condition: &str) -> Option<Bounds> {
        let time = |node: &Node| match node.form {
            Form::Literal(Constant::Plain(Value::Time(time))) if !node.is_day => Some(time),
            _ => None,
        };
        let Node { form, operands, .. } = parsed(condition)?;
        let [subject, limit] = operands.as_slice() else { return None };
        let is_time = match &subject.form {
            Form::BuiltIn(name) => name == "time",
            Form::Name { name, quoted: false } => name == "time" && self.of_event(name) == *name,
            _ => false,
        };
        let moved = |units: i64| Time::from_filetime(time(limit)?.filetime() + units);
        match (form, &limit.form, limit.operands.as_slice()) {
            _ if !is_time => None,
            (Form::Compare(Comparison::AtLeast), ..) => Some((Some(moved(0)?), None)),
            (Form::Compare(Comparison::Greater), ..) => Some((Some(moved(1)?), None)),
            (Form::Compare(Comparison::AtMost), ..) => Some((None, Some(moved(0)?))),
            (Form::Compare(Comparison::Less), ..) => Some((None, Some(moved(-1)?))),
            (Form::In { negated: false }, Form::Range, [first, last]) => {
                Some((Some(time(first)?), Some(time(last)?)))
            }
            _ => None,
        }
    }

    pub(super) fn time_bounds(&self) -> Bounds {
        let conditions = self.filter_of_times().into_iter().flat_map(|(_, it)| &it.conditions);
        let all = Vec::from_iter(conditions.filter_map(|place| self.bounds_in(self.at(place))));
        (all.iter().filter_map(|it| it.0).max(), all.iter().filter_map(|it| it.1).min())
    }

    pub(super) fn without_time_bounds(&self) -> String {
        let Some((index, Outline { conditions, .. })) = self.filter_of_times() else {
            return self.text.to_owned();
        };
        let (mut kept, mut previous_end) = (String::new(), 0);
        for place in conditions {
            if self.bounds_in(self.at(place)).is_none() {
                // Each brings along the `and` in front of it, with any comments.
                let start = if kept.is_empty() { place.start } else { previous_end };
                kept += &self.text[start..place.end];
            }
            previous_end = place.end;
        }
        match conditions.first().filter(|_| !kept.is_empty()) {
            Some(first) => self.replaced(first.start..previous_end, &kept),
            None => self.without_stage(index),
        }
    }
}
