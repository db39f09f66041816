//! Traces each column of a result back to where the query's text makes it.

use etlq_core::text::UniqueNames;

use super::text::QueryText;
use super::words::column_in_query;
use crate::syntax::{Column, ColumnPlaces, Stage};

#[derive(Clone, Debug)]
pub(super) struct Origin {
    pub(super) name: String,
    /// It gives the column's value in front of the stage at `stage`.
    pub(super) expression: String,
    pub(super) stage: usize,
    /// What gives the value behind the last stage.
    pub(super) reference: String,
}

impl Origin {
    /// A value that the stage at `index` has attached, and that has only its name.
    fn attached(name: &str, index: usize) -> Self {
        let written = column_in_query(name);
        Self {
            name: name.into(),
            expression: written.clone(),
            stage: index + 1,
            reference: written,
        }
    }
}

impl QueryText<'_> {
    /// The columns of the result, in the order to show them in. `defaults` is one `select`, with those of an event if the query names none.
    pub(super) fn origins(&self, defaults: &QueryText<'_>) -> Vec<Origin> {
        let (mut selected, mut attached, mut added) = (None, None, Vec::new());
        for (index, (stage, outline)) in self.stages.iter().enumerate() {
            let written = |columns, places| self.written(index, columns, places);
            let groups = |by, totals: Vec<&str>| {
                let keys = written(by, &outline.by);
                let names = keys.iter().map(|key| key.name.as_str()).chain(totals);
                let names = UniqueNames::new().claim_all(&Vec::from_iter(names));
                let totals = names[keys.len()..].iter().map(|name| Origin::attached(name, index));
                keys.iter().cloned().chain(totals).collect()
            };
            let more = match stage {
                Stage::Extend(columns) => written(columns, &outline.columns),
                Stage::Expand { list, .. } => vec![Origin::attached(&list.name, index)],
                _ => Vec::new(),
            };
            match stage {
                Stage::Select(columns) => selected = Some(written(columns, &outline.columns)),
                Stage::Count { by } => selected = Some(groups(by, vec!["count"])),
                Stage::Stats { columns, by } => {
                    selected = Some(groups(by, columns.iter().map(|it| &*it.name).collect()));
                }
                Stage::Span(_) => attached = Some(Origin::attached("duration", index)),
                _ => {}
            }
            let known = selected.as_mut().unwrap_or(&mut added);
            for column in more {
                match known.iter_mut().find(|it| it.name == column.name) {
                    Some(namesake) => *namesake = column,
                    None => known.push(column),
                }
            }
        }
        selected.unwrap_or_else(|| {
            let of_event = defaults.origins(defaults).into_iter();
            let of_event = of_event.map(|it| self.origin_in_event(&it.name, &it.expression));
            let made = attached.iter().len() + added.len();
            let all = Vec::from_iter(of_event.chain(attached).chain(added));
            let names = Vec::from_iter(all.iter().map(|it| it.name.clone()));
            let names = UniqueNames::new().claim_all(&names);
            let named = all.into_iter().zip(names).map(|(origin, name)| Origin { name, ..origin });
            let mut all = Vec::from_iter(named);
            // What the query has made is what it is about, so that comes second and not out of sight.
            all[1..].rotate_right(made);
            all
        })
    }

    pub(super) fn origin_in_event(&self, name: &str, expression: &str) -> Origin {
        let (expression, stage) = (self.of_event(expression), self.end_of_events());
        Origin { name: name.into(), reference: expression.clone(), expression, stage }
    }

    pub(super) fn written(
        &self,
        stage: usize,
        columns: &[Column],
        places: &[ColumnPlaces],
    ) -> Vec<Origin> {
        let names = Vec::from_iter(columns.iter().map(|column| &column.name));
        let origin = |(name, places): (String, &ColumnPlaces)| Origin {
            reference: column_in_query(&name),
            expression: self.at(&places.expression).to_owned(),
            name,
            stage,
        };
        UniqueNames::new().claim_all(&names).into_iter().zip(places).map(origin).collect()
    }
}
