//! An SQLite database with one table, `events`. Values reach it only as bound parameters.

use std::io::{self, Write};
use std::ops::ControlFlow;
use std::path::Path;

use etlq_core::Value;
use etlq_query::{ColumnType, Query, RunError, TypedRow};
use rusqlite::types::ValueRef;
use rusqlite::{Connection, Statement};

use crate::file::private_file;
use crate::table::{self, Cell, CellTexts};
use crate::{ExportError, Exported, Source};

/// The file is new, and of no use unless it is whole, so a journal would protect nothing.
const SETTINGS: &str = "PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; \
    PRAGMA locking_mode = EXCLUSIVE; PRAGMA page_size = 16384;";

/// SQLite writes only to a file that it opens itself.
pub(crate) fn write(source: Source<'_>, out: &mut impl Write) -> Result<Exported, ExportError> {
    let mut temporary = private_file(&std::env::temp_dir()).map_err(|error| {
        io::Error::new(error.kind(), format!("cannot make a temporary file: {error}"))
    })?;
    let exported = write_database(source, temporary.path())?;
    io::copy(&mut temporary, out)?;
    Ok(exported)
}

/// Writes [`Format::Sqlite`](crate::Format::Sqlite) straight to a new or empty file, which spares a temporary copy.
pub fn write_database<'a>(
    query: impl Into<Source<'a>>,
    path: &Path,
) -> Result<Exported, ExportError> {
    // Without a journal, a failure would ruin a database that is there.
    if path.metadata().is_ok_and(|file| file.len() > 0) {
        return Err(ExportError::Database(format!("{} is not empty", path.display())));
    }
    let source = query.into();
    let query = source.query();
    let database = Connection::open(path).map_err(failed)?;
    let create = format!("{SETTINGS} BEGIN; CREATE TABLE events ({})", declarations(query));
    database.execute_batch(&create).map_err(failed)?;
    let parameters = vec!["?"; query.columns().len()].join(", ");
    let statement = database.prepare(&format!("INSERT INTO events VALUES ({parameters})"));
    let mut insert =
        Insert { statement: statement.map_err(failed)?, bound_kind: None, scratch: Vec::new() };
    let texts = CellTexts::new(query);
    let report = source
        .run(query)
        .rendered_by(&texts)
        .visit(|row| insert.add(row).map(ControlFlow::Continue).map_err(io::Error::other));
    let report = report.map_err(|error| match error {
        RunError::Io(error) => error.downcast().map_or_else(ExportError::from, failed),
        other => other.into(),
    })?;
    drop(insert);
    database.execute_batch("COMMIT").map_err(failed)?;
    database.close().map_err(|(_, error)| failed(error))?;
    Ok(Exported::new(source, report))
}

fn failed(error: rusqlite::Error) -> ExportError {
    ExportError::Database(match error {
        // This one would quote the whole statement.
        rusqlite::Error::SqlInputError { msg, .. } => msg,
        other => other.to_string(),
    })
}

fn declarations(query: &Query) -> String {
    let declare = |(name, known): (String, Option<ColumnType>)| {
        let declared = match known {
            Some(ColumnType::Bool | ColumnType::Integer | ColumnType::Mask) => " INTEGER",
            Some(ColumnType::Time | ColumnType::Text | ColumnType::Nested) => " TEXT",
            Some(ColumnType::Duration | ColumnType::Float) => " REAL",
            Some(ColumnType::Bytes) => " BLOB",
            // Without a type, SQLite converts nothing, so each value keeps its own.
            None => "",
        };
        format!("\"{}\"{declared}", name.replace('"', "\"\""))
    };
    let columns = table::column_names(query).into_iter().zip(query.column_types());
    columns.map(declare).collect::<Vec<_>>().join(", ")
}

struct Insert<'a> {
    statement: Statement<'a>,
    /// The kind whose constants are still bound from the last row.
    bound_kind: Option<usize>,
    scratch: Vec<u8>,
}

impl Insert<'_> {
    fn add(&mut self, row: &TypedRow<'_>) -> rusqlite::Result<()> {
        let kind = row.kind();
        let is_bound = self.bound_kind.replace(kind.number()) == Some(kind.number());
        for column in (0..row.values().len()).filter(|&it| !(is_bound && kind.is_constant(it))) {
            let value = stored(Cell::of(row, column), &mut self.scratch);
            self.statement.raw_bind_parameter(column + 1, value)?;
        }
        self.statement.raw_execute().map(drop)
    }
}

/// What SQLite has no number for is text. It would turn NaN into null.
fn stored<'a>(cell: Cell<'a>, scratch: &'a mut Vec<u8>) -> ValueRef<'a> {
    let Cell::Scalar(&value) = cell else { return ValueRef::Text(cell.text(scratch)) };
    match value {
        Value::Null => ValueRef::Null,
        Value::Bool(truth) => ValueRef::Integer(truth.into()),
        Value::Int(number) => ValueRef::Integer(number),
        Value::UInt(number) if number.cast_signed() >= 0 => ValueRef::Integer(number.cast_signed()),
        // As SQLite reads its own hex literals, so that `=` and `&` work on all 64 bits.
        Value::Hex(bits) => ValueRef::Integer(bits.cast_signed()),
        Value::Bytes(bytes) => ValueRef::Blob(bytes),
        _ => (table::double(value).filter(|number| !number.is_nan()))
            .map_or_else(|| ValueRef::Text(cell.text(scratch)), ValueRef::Real),
    }
}
