//! A query's text with its stages, and the cuts and insertions that leave all else as it was written.

use super::words::parsed;
use crate::error::{Checked, Place};
use crate::expr::Field;
use crate::syntax::{self, Column, Form, Node, Outline, Stage};

#[derive(Clone, Debug)]
pub(super) struct QueryText<'a> {
    pub(super) text: &'a str,
    pub(super) stages: Vec<(Stage, Outline)>,
}

impl<'a> QueryText<'a> {
    pub(super) fn parse(text: &'a str) -> Checked<Self> {
        let stages = syntax::parse_query(text)?.into_iter().map(|(stage, _)| stage);
        Ok(Self { text, stages: stages.zip(syntax::outline(text)?).collect() })
    }

    pub(super) fn at(&self, place: &Place) -> &'a str {
        &self.text[place.clone()]
    }

    /// The number of stages before the first that makes groups.
    pub(super) fn end_of_events(&self) -> usize {
        self.stages.iter().take_while(|(stage, _)| !makes_groups(stage)).count()
    }

    pub(super) fn replaced(&self, place: Place, with: &str) -> String {
        [&self.text[..place.start], with, &self.text[place.end..]].concat()
    }

    /// The first `count` stages, without the comments around them.
    pub(super) fn first_stages(&self, count: usize) -> &'a str {
        match &self.stages[..count] {
            [] => "",
            kept => &self.text[kept[0].1.whole.start..kept[count - 1].1.whole.end],
        }
    }

    /// With `stage` in front of the one at `index`, or at the end.
    pub(super) fn with_stage(&self, index: usize, stage: &str) -> String {
        let pipe = if self.text.trim().contains('\n') { "\n| " } else { " | " };
        match (self.stages.get(index), self.stages.last()) {
            (Some((_, next)), _) => {
                self.replaced(next.whole.start..next.whole.start, &format!("{stage}{pipe}"))
            }
            (None, Some((_, last))) => {
                self.replaced(last.whole.end..last.whole.end, &format!("{pipe}{stage}"))
            }
            // It may be a comment.
            (None, None) => format!("{}\n{stage}", self.text).trim_start().to_owned(),
        }
    }

    pub(super) fn without_stage(&self, index: usize) -> String {
        let place_of = |index: usize| self.stages.get(index).map(|(_, it)| it.whole.clone());
        let own = self.stages[index].1.whole.clone();
        let place = match (index.checked_sub(1).and_then(place_of), place_of(index + 1)) {
            (Some(previous), _) => previous.end..own.end,
            (None, Some(next)) => own.start..next.start,
            (None, None) => own,
        };
        self.replaced(place, "")
    }

    /// With `condition` on the rows that come to the stage at `index`. It goes as far to the front as it can.
    pub(super) fn with_condition(&self, index: usize, condition: &str) -> String {
        let index = self.place_for_condition(index, condition);
        let Some((Stage::Where(_), Outline { conditions, has_or, .. })) = self.stages.get(index)
        else {
            let keyword = if index == 0 { "" } else { "where " };
            return self.with_stage(index, &format!("{keyword}{condition}"));
        };
        match conditions.last() {
            Some(all) if *has_or => {
                self.replaced(all.clone(), &format!("({}) and {condition}", self.at(all)))
            }
            Some(last) if conditions.iter().all(|known| self.at(known) != condition) => {
                self.replaced(last.end..last.end, &format!(" and {condition}"))
            }
            _ => self.text.to_owned(),
        }
    }

    /// The first stage in front of which `condition` keeps the same rows as in front of the one at `index`.
    pub(super) fn place_for_condition(&self, index: usize, condition: &str) -> usize {
        let names = names_in(condition);
        let can_pass =
            |stage: &Stage| matches!(stage, Stage::Where(_)) || only_shows(stage, &names);
        index - self.stages[..index].iter().rev().take_while(|(stage, _)| can_pass(stage)).count()
    }

    /// `index`, less the stages in front of it that only order and show the rows, and that `expression` does not need.
    pub(super) fn without_showing(&self, index: usize, expression: &str) -> usize {
        let names = names_in(expression);
        let earlier = self.stages[..index].iter().rev();
        index - earlier.take_while(|(stage, _)| only_shows(stage, &names)).count()
    }

    /// `expression`, which starts with a field of the event, in a form that no column of the query can hide.
    pub(super) fn of_event(&self, expression: &str) -> String {
        let node = parsed(expression);
        let mut root = node.as_ref();
        while let Some(Node { form: Form::Member(_) | Form::Index, operands, .. }) = root {
            root = operands.first();
        }
        let Some(Node { form: Form::Name { name, quoted }, .. }) = root else {
            return expression.to_owned();
        };
        let is_hidden = self.stages.iter().any(|(stage, _)| redefines(stage, &|own| own == name));
        match (is_hidden, !quoted && Field::named(name).is_some()) {
            (false, _) => expression.to_owned(),
            (true, true) => format!("@{expression}"),
            (true, false) => format!("data.{expression}"),
        }
    }

    /// True if a stage behind the one at `index` may refer to a column called `name`.
    pub(super) fn is_used_behind(&self, index: usize, name: &str) -> bool {
        let mut is_used = false;
        for (stage, _) in &self.stages[index + 1..] {
            stage.walk(&mut |node| {
                is_used |=
                    matches!(&node.form, Form::Name { name: own, .. } if own.eq_ignore_ascii_case(name));
            });
        }
        is_used
    }
}

pub(super) fn makes_groups(stage: &Stage) -> bool {
    matches!(stage, Stage::Stats { .. } | Stage::Count { .. })
}

fn names_in(expression: &str) -> Vec<String> {
    let mut names = Vec::new();
    if let Some(node) = parsed(expression) {
        node.walk(&mut |part| {
            if let Form::Name { name, .. } = &part.form {
                names.push(name.clone());
            }
        });
    }
    names
}

/// True if the stage keeps every row, and the meaning of each of `names`.
fn only_shows(stage: &Stage, names: &[String]) -> bool {
    // A table matches its columns without case.
    let is_named = |own: &str| names.iter().any(|name| name.eq_ignore_ascii_case(own));
    matches!(stage, Stage::Sort(_) | Stage::Select(_) | Stage::Extend(_))
        && !redefines(stage, &is_named)
}

/// True if the stage gives a new meaning to a name that passes `test`.
fn redefines(stage: &Stage, test: &dyn Fn(&str) -> bool) -> bool {
    let is_new = |Column { name, node }: &Column| {
        !matches!(&node.form, Form::Name { name: own, quoted: false } if own == name) && test(name)
    };
    match stage {
        Stage::Select(columns) | Stage::Extend(columns) => columns.iter().any(is_new),
        Stage::Expand { list, .. } => test(&list.name),
        Stage::Span(_) => test("duration"),
        _ => false,
    }
}
