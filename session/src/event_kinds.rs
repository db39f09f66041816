//! The kinds of event in traces, with the names, types and an example of their fields.

use std::io;

use etlq_core::{Arena, Progress, Record, Value};
use etlq_query::{Lists, Query, QueryError, Run, RunError};

use crate::report::Report;
use crate::row::Row;
use crate::session::Session;

const FIELD_PARTS: [&str; 4] = ["name", "type", "example", "description"];

const STAGES: &str = "stats count() as events, first(@data) as example, first(schema()) as schema, \
    first(descriptions()) as descriptions, first(@feeds) as feeds, max(len(@payload)) as bytes \
    by @provider, @name, @id, @hook, @opcode, @version, field_types() as types";

/// A query for the kinds of event that match a filter.
///
/// Each kind has `provider`, `name`, `id`, `hook`, `opcode`, `version`, `events`, `bytes` (of the largest payload),
/// `schema`, `description`, `fields` (a list of records of `name`, `type`, `example` and `description`), `feeds` (the
/// built-in names that it gives a value, as `@net`) and `actions` (what its `@action` can be).
#[derive(Clone, Debug)]
pub struct EventKinds(Query);

/// Why a text does not choose events.
#[derive(Debug, thiserror::Error)]
pub enum FilterError {
    /// It is no valid query.
    #[error(transparent)]
    Query(#[from] QueryError),
    /// It gives columns or groups.
    #[error("whole events are listed: leave `select`, `stats` and `count` out of the query")]
    HasColumns,
}

impl EventKinds {
    /// Takes the events that the query `filter` gives, which are all if it is empty.
    pub fn matching(filter: &str) -> Result<Self, FilterError> {
        Self::matching_with_lists(filter, Lists::new())
    }

    /// The same for a filter that may refer to `lists`.
    pub fn matching_with_lists(filter: &str, lists: Lists) -> Result<Self, FilterError> {
        if Query::parse_with_lists(filter, lists.clone())?.has_columns() {
            return Err(FilterError::HasColumns);
        }
        let is_empty =
            filter.lines().all(|line| line.trim().is_empty() || line.trim().starts_with('#'));
        let text = if is_empty { STAGES.to_owned() } else { format!("{filter}\n| {STAGES}") };
        Ok(Self(Query::parse_with_lists(&text, lists)?))
    }

    /// Gives numbers as examples, in place of the names from maps and status codes.
    pub fn with_numbers(self) -> Result<Self, QueryError> {
        self.0.with_numbers().map(Self)
    }

    /// A row for each kind in the traces of `session`.
    pub fn list(
        &self,
        session: &Session,
        progress: &Progress,
    ) -> Result<(Vec<Row>, Report), RunError> {
        let mut rows = Vec::new();
        let report = self.try_for_each(
            |query| session.run(query).watched_by(progress),
            |kind| {
                rows.push(Row::copy_of(kind, session.zone()));
                Ok(())
            },
        )?;
        Ok((rows, session.report(report)))
    }

    /// Shows `visit` each kind, until it fails. `start` pairs the query with traces, as [`Session::run`] does.
    pub fn try_for_each<'a>(
        &'a self,
        start: impl FnOnce(&'a Query) -> Run<'a>,
        mut visit: impl FnMut(&Record<'_>) -> io::Result<()>,
    ) -> Result<etlq_query::Report, RunError> {
        start(&self.0).try_for_each(|group| visit(&describe(group, &Arena::default())))
    }
}

fn describe<'a>(kind: &Record<'a>, arena: &'a Arena) -> Record<'a> {
    let example = |index| {
        if let Value::Record(data) = kind.get("example") {
            data.values().get(index).copied()
        } else {
            None
        }
    };
    let member = |record, name: &str| match record {
        Value::Record(record) => {
            record.iter().find(|(own, _)| *own == name).unzip().1.unwrap_or_default()
        }
        _ => Value::Null,
    };
    let described = |part| member(kind.get("descriptions"), part);
    let field = |(index, (name, type_name))| {
        let (example, description) =
            (example(index).unwrap_or_default(), member(described("fields"), name));
        let values = arena.slice(&[Value::Text(name), type_name, example, description]);
        Value::Record(arena.keep(Record::with_names(&FIELD_PARTS, values)))
    };
    let fields: Vec<_> = if let Value::Record(types) = kind.get("types") {
        types.iter().enumerate().map(field).collect()
    } else {
        Vec::new()
    };
    const NAMES: [&str; 13] = [
        "provider",
        "name",
        "id",
        "hook",
        "opcode",
        "version",
        "events",
        "bytes",
        "schema",
        "fields",
        "description",
        "feeds",
        "actions",
    ];
    let value = |name| match name {
        "fields" => Value::List(arena.slice(&fields)),
        "description" => described("event"),
        "feeds" => member(kind.get("feeds"), "names"),
        "actions" => member(kind.get("feeds"), "actions"),
        _ => kind.get(name),
    };
    Record::with_names(&NAMES, arena.slice(&NAMES.map(value)))
}
