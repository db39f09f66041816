//! Changes the text of a query as a click on its result asks: only this value, count by that column, and so on.
//!
//! The text stays the only state. An edit changes as little of it as it can, and keeps comments and layout.

mod columns;
mod text;
mod time_range;
mod words;

use std::ops::Range;

use etlq_core::{Time, Value};

use self::columns::Origin;
use self::text::{QueryText, makes_groups};
pub(crate) use self::words::quoted;
pub use self::words::{column_in_query, condition_for, member_in_query, name_in_query};
use crate::error::{Mistake, QueryError};
use crate::syntax::{self, Stage};

/// A query's text, ready to be changed. Each method gives a new text.
///
/// ```
/// use etlq_core::Value;
/// use etlq_query::{Editor, Subject};
///
/// let editor = Editor::new("id == 1 or id == 2 | select time, pid as owner", "time, name")?;
/// assert_eq!(
///     editor.only(Subject::Column("owner"), Value::UInt(4))?,
///     "(id == 1 or id == 2) and pid == 4 | select time, pid as owner"
/// );
/// # Ok::<(), etlq_query::QueryError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Editor<'a> {
    query: QueryText<'a>,
    origins: Vec<Origin>,
}

/// What an edit is about.
#[derive(Clone, Copy, Debug)]
pub enum Subject<'a> {
    /// The column of the result that has this name.
    Column(&'a str),
    /// An expression that starts with a field of the event, whether or not the result shows it.
    Field(&'a str),
}

/// The direction of a sort.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SortOrder {
    /// The smallest first.
    Ascending,
    /// The largest first.
    Descending,
}

type Edited = Result<String, QueryError>;

fn parse(text: &str) -> Result<QueryText<'_>, QueryError> {
    QueryText::parse(text).map_err(|mistake| mistake.within(text))
}

fn appended(text: &str, stage: &str) -> Edited {
    let query = parse(text)?;
    Ok(query.with_stage(query.stages.len(), stage))
}

fn names_all_columns(stage: &Stage) -> bool {
    matches!(stage, Stage::Select(_)) || makes_groups(stage)
}

impl<'a> Editor<'a> {
    /// `default_columns` are those that the result has if the query names none, written as after `select`.
    pub fn new(text: &'a str, default_columns: &str) -> Result<Self, QueryError> {
        let (query, defaults) = (parse(text)?, format!("select {default_columns}"));
        Ok(Self { origins: query.origins(&parse(&defaults)?), query })
    }

    /// Keeps the rows in which `subject` has `value`. For the key of a group, that is decided before the grouping.
    pub fn only(&self, subject: Subject<'_>, value: Value<'_>) -> Edited {
        let Origin { stage, expression, .. } = self.origin(subject)?;
        Ok(self.query.with_condition(stage, &condition_for(&expression, value)))
    }

    /// Keeps all other rows, also those in which it is null.
    pub fn except(&self, subject: Subject<'_>, value: Value<'_>) -> Edited {
        let Origin { stage, expression, .. } = self.origin(subject)?;
        Ok(self.query.with_condition(stage, &words::negated(&condition_for(&expression, value))))
    }

    /// Counts the rows by `subject`. For the key of a group, it counts what went into the groups.
    pub fn count_by(&self, subject: Subject<'_>) -> Edited {
        let Origin { stage, expression, reference, .. } = self.origin(subject)?;
        let all = self.query.stages.len();
        let is_key = self.query.stages.get(stage).is_some_and(|(stage, _)| makes_groups(stage));
        if is_key || self.query.without_showing(all, "") <= stage {
            let kept = self.query.first_stages(self.query.without_showing(stage, &expression));
            return appended(kept, &format!("count by {expression}"));
        }
        appended(self.query.text, &format!("count by {reference}"))
    }

    /// The rows that went into the group whose keys have these values.
    pub fn within_group(&self, keys: &[Value<'_>]) -> Edited {
        let mut stages = self.query.stages.iter().enumerate().rev();
        let found = stages.find_map(|(index, (stage, outline))| match stage {
            Stage::Stats { by, .. } | Stage::Count { by } => {
                Some((index, self.query.written(index, by, &outline.by)))
            }
            _ => None,
        });
        let (index, origins) = found.ok_or_else(|| self.refusal("the query makes no groups"))?;
        let mut text = self.query.first_stages(index).to_owned();
        for (origin, &value) in origins.iter().zip(keys) {
            let query = parse(&text)?;
            text =
                query.with_condition(query.stages.len(), &condition_for(&origin.expression, value));
        }
        Ok(text)
    }

    /// The stages that choose the events. Those that only make groups or columns of them are left off, and so is a last
    /// `expand`, behind which an event would count many times.
    pub fn events(&self) -> &'a str {
        let chooses =
            |stage: &Stage| matches!(stage, Stage::Where(_) | Stage::Span(_) | Stage::Limit(_));
        let of_events = &self.query.stages[..self.query.end_of_events()];
        self.query.first_stages(
            of_events.iter().rposition(|(stage, _)| chooses(stage)).map_or(0, |last| last + 1),
        )
    }

    /// True if a stage pairs events.
    pub fn has_spans(&self) -> bool {
        self.query.stages.iter().any(|(stage, _)| matches!(stage, Stage::Span(_)))
    }

    /// The indexes of `all`, which are the names of the result's columns, in the order to show them in. Those that
    /// `span`, `expand` and `extend` add to the default columns follow the first of these.
    pub fn column_order(&self, all: &[String]) -> Vec<usize> {
        let index_of = |origin: &Origin| all.iter().position(|name| *name == origin.name);
        let order = self.origins.iter().map(index_of).collect::<Option<Vec<_>>>();
        order.filter(|it| it.len() == all.len()).unwrap_or_else(|| (0..all.len()).collect())
    }

    /// With one more stage at the end.
    pub fn followed_by(&self, stage: &str) -> String {
        self.query.with_stage(self.query.stages.len(), stage)
    }

    /// Sorts the rows by a column in place of any last `sort`. Without an order, it only takes that away.
    pub fn sorted_by(&self, column: &str, order: Option<SortOrder>) -> Edited {
        let reference = self.origin(Subject::Column(column))?.reference;
        let text = match self.last_sort() {
            Some(index) => self.query.without_stage(index),
            None => self.query.text.to_owned(),
        };
        match order {
            Some(SortOrder::Ascending) => appended(&text, &format!("sort {reference}")),
            Some(SortOrder::Descending) => appended(&text, &format!("sort {reference} desc")),
            None => Ok(text),
        }
    }

    /// The column that the rows are in the order of, if the query says so.
    pub fn sorting(&self) -> Option<(&str, SortOrder)> {
        let mut stages = self.query.stages.iter().rev();
        let (key, is_descending) = stages.find_map(|(stage, outline)| match stage {
            Stage::Sort(keys) => Some(Some((
                self.query.at(&outline.columns.first()?.expression),
                keys[0].descending,
            ))),
            Stage::Count { .. } => Some(Some(("count", true))),
            Stage::Stats { .. } | Stage::Span(_) => Some(None),
            _ => None,
        })??;
        let origin = self.origins.iter().find(|it| it.reference == key || it.expression == key)?;
        Some((
            &origin.name,
            if is_descending { SortOrder::Descending } else { SortOrder::Ascending },
        ))
    }

    /// Adds columns, which are written as after `select`.
    pub fn with_columns(&self, columns: &str) -> Edited {
        let parsed = syntax::parse_columns(columns).map_err(|mistake| mistake.within(columns))?;
        let columns = self.query.of_event(&syntax::in_one_line(columns));
        let is_harmless =
            |index| parsed.iter().all(|it| !self.query.is_used_behind(index, &it.name));
        match self.last_select() {
            Some(index) if is_harmless(index) => {
                let end = self.query.stages[index].1.whole.end;
                Ok(self.query.replaced(end..end, &format!(", {columns}")))
            }
            _ if self.query.stages.iter().any(|(stage, _)| names_all_columns(stage)) => {
                appended(self.query.text, &format!("extend {columns}"))
            }
            _ => {
                let known = self.origins.iter().map(|origin| origin.reference.as_str());
                let all = Vec::from_iter(known.chain([columns.as_str()]));
                appended(self.query.text, &format!("select {}", all.join(", ")))
            }
        }
    }

    /// Takes `column` out of `all`, which are the names of the result's columns.
    pub fn without_column(&self, column: &str, all: &[String]) -> Edited {
        if all.len() < 2 {
            return Err(self.refusal("the last column cannot be taken out"));
        }
        if let Some(place) = self.place_in_select(column) {
            return Ok(self.query.replaced(place, ""));
        }
        let others = all.iter().filter(|name| *name != column);
        let others = others.map(|name| Ok(self.origin(Subject::Column(name))?.reference));
        let others = others.collect::<Result<Vec<_>, QueryError>>()?;
        appended(self.query.text, &format!("select {}", others.join(", ")))
    }

    /// The first and last time that the query lets an event have, as far as [`within_times`](Self::within_times)
    /// would replace them.
    pub fn time_bounds(&self) -> (Option<Time>, Option<Time>) {
        self.query.time_bounds()
    }

    /// Keeps the events of a range of times in place of any earlier one. Without a range, it only takes that away.
    pub fn within_times(&self, times: Option<Range<Time>>) -> Edited {
        let text = self.query.without_time_bounds();
        let Some(Range { start, end }) = times else { return Ok(text) };
        let query = parse(&text)?;
        let time = query.of_event("time");
        let short = |time: Time| {
            let text = time.to_string();
            format!("{}Z", text.trim_end_matches(['Z', '0']).trim_end_matches('.'))
        };
        let condition = format!("{time} >= {} and {time} < {}", short(start), short(end));
        Ok(query.with_condition(query.end_of_events(), &condition))
    }

    fn origin(&self, subject: Subject<'_>) -> Result<Origin, QueryError> {
        let name = match subject {
            Subject::Field(expression) => return Ok(self.query.origin_in_event("", expression)),
            Subject::Column(name) => name,
        };
        match self.origins.iter().find(|origin| origin.name == name) {
            Some(origin) => Ok(origin.clone()),
            // Only the traces tell which columns `data.*` stands for.
            None if self.origins.iter().any(|origin| origin.expression == "data.*") => {
                let field = name_in_query(name.strip_prefix("data.").unwrap_or(name));
                Ok(self.query.origin_in_event(name, &field))
            }
            None => Err(self.refusal(&format!("there is no column `{name}`"))),
        }
    }

    /// The `sort` that only gives the result its order: nothing behind it depends on that.
    fn last_sort(&self) -> Option<usize> {
        let keeps_order =
            |stage: &Stage| matches!(stage, Stage::Where(_) | Stage::Select(_) | Stage::Extend(_));
        let index = self.query.stages.iter().rposition(|(stage, _)| !keeps_order(stage))?;
        matches!(self.query.stages[index].0, Stage::Sort(_)).then_some(index)
    }

    /// The `select` that names the result's columns.
    fn last_select(&self) -> Option<usize> {
        let index = self.query.stages.iter().rposition(|(stage, _)| names_all_columns(stage))?;
        matches!(self.query.stages[index].0, Stage::Select(_)).then_some(index)
    }

    /// What has to go from the last `select` to take `column` out. `None` if that is not enough, or does more.
    fn place_in_select(&self, column: &str) -> Option<Range<usize>> {
        let index = self.last_select().filter(|&it| !self.query.is_used_behind(it, column))?;
        self.origins.iter().find(|origin| origin.name == column && origin.stage == index)?;
        let (Stage::Select(columns), outline) = &self.query.stages[index] else { return None };
        let places = &outline.columns;
        let position =
            self.query.written(index, columns, places).iter().position(|it| it.name == column)?;
        Some(match position {
            0 => places[0].whole.start..places.get(1)?.whole.start,
            _ => places[position - 1].whole.end..places[position].whole.end,
        })
    }

    fn refusal(&self, message: &str) -> QueryError {
        Mistake::new(0..0, message).within(self.query.text)
    }
}
