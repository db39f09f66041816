//! A query from its text to its plan.

use etlq_core::{Decoder, Trace};

use crate::check::{self, Settings};
use crate::column_type::ColumnType;
use crate::error::{Place, QueryError};
use crate::expr;
use crate::extent::Extent;
use crate::hunt::Hunt;
use crate::list::Lists;
use crate::plan::types::{self, StandIns};
use crate::plan::{ColumnRole, Plan, Step};
use crate::run::Run;
use crate::syntax::{self, Stage};

/// A checked query.
#[derive(Clone, Debug)]
pub struct Query {
    text: String,
    stages: Vec<(Stage, Place)>,
    settings: Settings,
    plan: Plan,
    hunt: Option<Hunt>,
}

impl Query {
    /// The columns of an event if the query selects none.
    pub const DEFAULT_COLUMNS: &str = "time, provider, provider_guid, name, id, hook, version, level, opcode, task, \
        keywords, pid, tid, cpu, process, process_id, activity, related_activity, message, data, undecoded";

    /// Parses and checks `text`. An empty query gives every event.
    pub fn parse(text: &str) -> Result<Self, QueryError> {
        Self::parse_with_lists(text, Lists::new())
    }

    /// The same for a query that may refer to `lists`, as `list("NAME")`.
    pub fn parse_with_lists(text: &str, lists: Lists) -> Result<Self, QueryError> {
        Self::new(text, Settings { lists, ..Settings::default() }, None)
    }

    /// A query over the matches of `hunt`: there is a row for each event and each rule or indicator that matches it.
    /// `@rule`, `@indicator` and `@evidence` tell which, and why.
    pub fn parse_hunt(text: &str, lists: Lists, hunt: &Hunt) -> Result<Self, QueryError> {
        let (findings, patterns) = (Some(hunt.findings().clone()), hunt.patterns().clone());
        let settings = Settings { lists, findings, patterns, ..Settings::default() };
        Self::new(text, settings, Some(hunt.clone()))
    }

    fn new(text: &str, settings: Settings, hunt: Option<Hunt>) -> Result<Self, QueryError> {
        let stages = syntax::parse_query(text).map_err(|mistake| mistake.within(text))?;
        let plan = check::check(text, &stages, &settings).map_err(|it| it.within(text))?;
        let query = Self { text: text.to_owned(), stages, settings, plan, hunt };
        match query.hunt.as_ref().map(Hunt::default_columns) {
            _ if query.has_columns() => Ok(query),
            Some(columns) => query.with_columns(&columns),
            None => query.with_columns(Self::DEFAULT_COLUMNS),
        }
    }

    fn changed(mut self, change: impl FnOnce(&mut Settings)) -> Result<Self, QueryError> {
        change(&mut self.settings);
        self.plan = check::check(&self.text, &self.stages, &self.settings)
            .map_err(|mistake| mistake.within(&self.text))?;
        Ok(self)
    }

    /// The hunt whose matches are the rows.
    pub fn hunt(&self) -> Option<&Hunt> {
        self.hunt.as_ref()
    }

    /// The same events with these columns, written as after `select`, in place of the default or selected ones.
    /// `duration` and `matched` follow them where the query has those. It has no effect on a query that gives groups.
    ///
    /// Here a built-in name never gives way to a payload field, so that a format can rely on its columns.
    pub fn with_columns(self, columns: &str) -> Result<Self, QueryError> {
        let parsed = syntax::parse_columns(columns).map_err(|mistake| mistake.within(columns))?;
        let settings = Settings { columns: Some(parsed), ..self.settings.clone() };
        check::check(columns, &[], &settings).map_err(|mistake| mistake.within(columns))?;
        self.changed(|own| *own = settings)
    }

    /// Like [`with_columns`](Self::with_columns), but any columns that the query selects follow these.
    pub fn with_leading_columns(mut self, columns: &str) -> Result<Self, QueryError> {
        self.settings.keeps_selected = true;
        self.with_columns(columns)
    }

    /// Also keeps so many events, or so much time, before and after each that the leading filter matches, and tells them apart by a
    /// column `matched`.
    pub fn with_context(
        self,
        before: impl Into<Extent>,
        after: impl Into<Extent>,
    ) -> Result<Self, QueryError> {
        self.changed(|settings| settings.context = (before.into(), after.into()))
    }

    /// Has `data.*` stand for a column for each of these fields, which [`Run::payload_fields`] finds. Until then it is
    /// the one column `data`.
    pub fn with_payload_fields(self, fields: Vec<String>) -> Result<Self, QueryError> {
        if self.plan.all_fields.is_none() {
            return Ok(self);
        }
        self.changed(|settings| settings.payload_fields = Some(fields))
    }

    /// Gives numbers in place of the names from maps and status codes. Filters still take both.
    pub fn with_numbers(self) -> Result<Self, QueryError> {
        self.changed(|settings| settings.numeric = true)
    }

    /// Of the captured packets that the leading filter matches, drops those that are copies of earlier ones.
    pub fn with_unique_packets(self) -> Result<Self, QueryError> {
        self.changed(|settings| settings.unique_packets = true)
    }

    /// Of several rows for one event, as a hunt can give, keeps the first.
    pub fn with_unique_events(self) -> Result<Self, QueryError> {
        self.changed(|settings| settings.unique_events = true)
    }

    /// The query as it is written.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The names of the columns, in order.
    pub fn columns(&self) -> &[String] {
        &self.plan.names
    }

    /// The type of each column, or `None` where it depends on the events, as a payload field's does.
    ///
    /// A payload field that stands in for a built-in one may not be of its type. [`Run::column_types`] is exact.
    pub fn column_types(&self) -> Vec<Option<ColumnType>> {
        types::of_plan(&self.plan, StandIns::OfSameType)
    }

    /// True if the query's text names its columns, by `select`, `stats` or `count`.
    pub fn has_columns(&self) -> bool {
        self.plan.has_columns
    }

    /// True if each row is an event, not a group.
    pub fn has_events(&self) -> bool {
        self.plan.has_events
    }

    /// What each column is to its row.
    pub fn column_roles(&self) -> Vec<ColumnRole> {
        self.plan.column_roles()
    }

    /// True if a group that the result lacks would have 0 in this column: it counts rows, and no group is dropped.
    pub fn is_zero_without_group(&self, column: usize) -> bool {
        self.plan.is_zero_without_group(column)
    }

    /// True if `expand` or a hunt can make several rows of one event.
    pub fn repeats_events(&self) -> bool {
        self.plan.has_events
            && !self.settings.unique_events
            && self.plan.steps.iter().any(|step| matches!(step, Step::Expand { .. }))
    }

    /// The plan, for people to read. Its form may change.
    pub fn explain(&self) -> String {
        self.plan.to_string()
    }

    /// True if `name` is that of a built-in field.
    pub fn is_built_in(name: &str) -> bool {
        expr::Field::named(name).is_some()
    }

    /// Prepares to run the query over `traces`, merged into one timeline.
    pub fn over<'a>(&'a self, traces: &'a [Trace], decoder: &'a dyn Decoder) -> Run<'a> {
        Run::new(&self.plan, self.hunt.as_ref(), traces, decoder)
    }
}
