//! An owned row, and its ways into and out of serde.

mod columns;
mod deserialize;
mod error;
mod serialize;

use std::fmt;
use std::sync::Arc;

pub(crate) use columns::Columns;
pub use error::RowError;
use etlq_core::{Arena, Record, Value};
use etlq_query::{ColumnType, Zone};
use serde::de::DeserializeOwned;
use serde::{Serialize, Serializer};

use self::deserialize::{CellReader, RowReader};
use self::serialize::CellWriter;

/// One row of a result, which owns its values.
///
/// It serializes as a map, with the types of the command's JSON: pointers, masks, times, GUIDs, bytes and named
/// numbers are strings, and a duration is a number of seconds.
#[derive(Clone)]
pub struct Row {
    columns: Arc<Columns>,
    /// The values, packed one after the other, so that a row is one allocation.
    packed: Box<[u8]>,
}

impl Row {
    pub(crate) fn new(columns: &Arc<Columns>, values: &[Value<'_>], scratch: &mut Vec<u8>) -> Self {
        scratch.clear();
        values.iter().for_each(|value| value.pack(scratch));
        Self { columns: Arc::clone(columns), packed: scratch.as_slice().into() }
    }

    /// A row with the names and values of `record`, whose times are serialized in `zone`.
    pub fn copy_of(record: &Record<'_>, zone: &Zone) -> Self {
        let columns =
            Columns::named(record.iter().map(|(name, _)| name.to_owned()).collect(), zone);
        Self::new(&columns.into(), record.values(), &mut Vec::new())
    }

    /// The names of the columns, in order.
    pub fn columns(&self) -> &[String] {
        &self.columns.names
    }

    /// The type that each column has in all rows of the query. `None` for untyped rows.
    pub fn column_types(&self) -> Option<&[ColumnType]> {
        self.columns.types.as_deref()
    }

    /// Makes a struct of the columns by their names, or a tuple of them in order.
    ///
    /// | Value | Goes into |
    /// |---|---|
    /// | An integer, pointer or mask | Any number that holds it |
    /// | A named number | A number, or by its name a `String` or an enum |
    /// | A time | `SystemTime`, or whatever reads RFC 3339, as the types of chrono and jiff do |
    /// | A duration | `Duration`, or `f64` as seconds |
    /// | A GUID, an address | `Uuid`; `IpAddr` or `SocketAddr` |
    /// | Bytes | `Vec<u8>` |
    /// | A list, a record | A `Vec` or an array; a struct or a map |
    /// | Null, or a column that is not there | `None` |
    ///
    /// Anything but null also goes into a `String`. The error names the column.
    pub fn deserialize<T: DeserializeOwned>(&self) -> Result<T, RowError> {
        self.with_record(|record| {
            T::deserialize(RowReader { columns: &self.columns, record: *record })
        })
    }

    /// The same for one column.
    pub fn get<T: DeserializeOwned>(&self, column: &str) -> Result<T, RowError> {
        let index = self.columns().iter().position(|name| name == column);
        let index = index.ok_or_else(|| RowError::missing(column))?;
        self.with_record(|record| {
            let value = record.values().get(index).copied().unwrap_or_default();
            T::deserialize(CellReader::in_column(value, index, &self.columns))
                .map_err(|error| error.within(column))
        })
    }

    /// Shows `look` the values as the events have them.
    pub fn with_record<T>(&self, look: impl FnOnce(&Record<'_>) -> T) -> T {
        let (arena, mut packed) = (Arena::default(), &*self.packed);
        let unpack = |_| Value::unpack(&mut packed, &arena).unwrap_or_default();
        let values: Vec<_> = self.columns().iter().map(unpack).collect();
        look(&Record::new(self.columns(), &values))
    }
}

impl Serialize for Row {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Columns { forms, zone, keeps_nulls, .. } = &*self.columns;
        self.with_record(|record| {
            let cells =
                record.iter().zip(forms).filter(|((_, value), _)| *keeps_nulls || !value.is_null());
            // Some formats need to know the number of members first.
            let cells = Vec::from_iter(
                cells.map(|((name, value), &form)| (name, CellWriter { value, form, zone })),
            );
            serializer.collect_map(cells)
        })
    }
}

impl fmt::Debug for Row {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.with_record(|record| f.debug_map().entries(record.iter()).finish())
    }
}
