//! Parquet and SQLite, read back and compared with what JSON says.

use std::fs::{self, File};

use etlq_testdata::tracelogging::In;
use etlq_testdata::{Event, Payload, Trace, TraceLogging, provider_guid};
use parquet::file::reader::{FileReader, SerializedFileReader};
use parquet::record::Field;
use parquet::schema::printer::print_schema;
use rusqlite::Connection;
use rusqlite::types::Value as Sql;

use crate::support::Scratch;

/// The declaration of each column, and the rows.
fn parquet(scratch: &Scratch, arguments: &[&str]) -> (Vec<String>, Vec<Vec<Field>>) {
    scratch.etlq(&[arguments, &["-o", "out.parquet"]].concat()).succeeded();
    let reader = SerializedFileReader::new(File::open(scratch.path("out.parquet")).unwrap());
    let reader = reader.unwrap();
    let schema = reader.metadata().file_metadata().schema();
    let declarations = schema.get_fields().iter().map(|field| {
        let mut text = Vec::new();
        print_schema(&mut text, field);
        let text = String::from_utf8(text).unwrap();
        text.trim_start_matches("OPTIONAL ").trim_end_matches([';', '\n']).to_owned()
    });
    let rows = reader
        .get_row_iter(None)
        .unwrap()
        .map(|row| row.unwrap().into_columns().into_iter().map(|(_, field)| field).collect());
    (declarations.collect(), rows.collect())
}

fn sqlite(scratch: &Scratch, arguments: &[&str], sql: &str) -> Vec<Vec<Sql>> {
    scratch.etlq(&[arguments, &["-o", "out.db"]].concat()).succeeded();
    let database = Connection::open(scratch.path("out.db")).unwrap();
    let mut statement = database.prepare(sql).unwrap();
    let columns = statement.column_count();
    let rows = statement.query_map([], |row| (0..columns).map(|index| row.get(index)).collect());
    rows.unwrap().map(Result::unwrap).collect()
}

fn event() -> TraceLogging {
    TraceLogging::new("Contoso.Tables", "Row")
}

fn filetime(filetime: i64) -> TraceLogging {
    event().field("X", In::FileTime, Payload::new().i64(filetime))
}

/// A scratch folder with these events in `x.etl`.
fn with_events(events: impl IntoIterator<Item = TraceLogging>) -> Scratch {
    let scratch = Scratch::new();
    let events = events.into_iter().zip(1..).map(|(event, ticks)| event.event().at(ticks));
    scratch.write("x.etl", Trace::new().build(events));
    scratch
}

const X: [&str; 2] = ["name == 'Row' | select X", "x.etl"];

#[test]
fn both_hold_the_rows_that_json_has() {
    let scratch = Scratch::new();
    let arguments = ["select provider, name, pid, process, message, data", "sample.etl"];
    let text = |value: &serde_json::Value| match value {
        serde_json::Value::Null => None,
        value => Some(value.as_str().map_or_else(|| value.to_string(), str::to_owned)),
    };
    let expected: Vec<Vec<_>> = (scratch.rows(&arguments).iter())
        .map(|row| row.as_object().unwrap().values().map(text).collect())
        .collect();
    assert!(expected.len() > 20);

    let of_parquet = |field: Field| match field {
        Field::Null => None,
        Field::Str(text) => Some(text),
        other => Some(other.to_string()),
    };
    let rows = parquet(&scratch, &arguments).1.into_iter();
    let rows: Vec<Vec<_>> = rows.map(|row| row.into_iter().map(of_parquet).collect()).collect();
    assert_eq!(rows, expected);

    let of_sqlite = |value: Sql| match value {
        Sql::Text(text) => Some(text),
        Sql::Integer(number) => Some(number.to_string()),
        _ => None,
    };
    let rows = sqlite(&scratch, &arguments, "SELECT * FROM events").into_iter();
    let rows: Vec<Vec<_>> = rows.map(|row| row.into_iter().map(of_sqlite).collect()).collect();
    assert_eq!(rows, expected);
}

#[test]
fn built_in_fields_have_their_types_without_any_row() {
    let scratch = Scratch::new();
    let (empty, rows) = parquet(&scratch, &["limit 0", "sample.etl"]);
    assert!(rows.is_empty());
    assert_eq!(empty, parquet(&scratch, &["sample.etl"]).0);
    for declaration in [
        "INT64 time (TIMESTAMP(NANOS,true))",
        "INT64 pid",
        "INT64 keywords (INTEGER(64,false))",
        "BYTE_ARRAY data (JSON)",
        "BYTE_ARRAY undecoded",
    ] {
        assert!(empty.iter().any(|own| own == declaration), "{declaration} in {empty:#?}");
    }
}

#[test]
fn a_column_widens_until_it_holds_every_value() {
    let check = |events: [TraceLogging; 2], declared: &str, shown: [&str; 2]| {
        let (declarations, rows) = parquet(&with_events(events), &X);
        assert_eq!(declarations, [declared]);
        assert_eq!(rows.iter().map(|row| row[0].to_string()).collect::<Vec<_>>(), shown);
    };
    let (negative, huge) = (|| event().i32("X", -1), || event().u64("X", u64::MAX));
    let (half, text) = (|| event().f64("X", 0.5), "BYTE_ARRAY X (STRING)");
    check([negative(), event().u8("X", 7)], "INT64 X", ["-1", "7"]);
    check([huge(), event()], "INT64 X (INTEGER(64,false))", ["18446744073709551615", "null"]);
    check([negative(), half()], "DOUBLE X", ["-1E0", "0.5"]);
    check([huge(), half()], text, ["\"18446744073709551615\"", "\"0.5\""]);
    check([negative(), event().wstr("X", "a")], text, ["\"-1\"", "\"a\""]);
    check([event(), event()], text, ["null", "null"]);
    check(
        [negative(), huge()],
        "FIXED_LEN_BYTE_ARRAY (9) X (DECIMAL(20,0))",
        ["-1.", "18446744073709551615."],
    );
    check(
        [filetime(Trace::START_TIME + 1), event()],
        "INT64 X (TIMESTAMP(NANOS,true))",
        ["1736933400000000100", "null"],
    );
    check(
        [filetime(Trace::START_TIME), filetime(0)],
        text,
        ["\"2025-01-15T09:30:00.0000000Z\"", "\"1601-01-01T00:00:00.0000000Z\""],
    );
}

#[test]
fn an_event_time_that_nanoseconds_do_not_reach_is_reported() {
    let scratch = Scratch::new();
    let in_the_year_2550 = 300_000_000_000_000_000;
    scratch.write("x.etl", Trace::new().start_time(in_the_year_2550).build([event().event()]));
    scratch.etlq(&["x.etl", "-o", "x.parquet"]).ended(0, "to keep them, select text(time)");
}

#[test]
fn pages_and_kinds_beyond_the_first_are_the_same_on_any_threads() {
    const ROWS: u16 = 40_000;
    let scratch = Scratch::new();
    let provider = provider_guid("Contoso.Tables");
    // Each column meets another fate: few values, ever new ones, and few at first.
    let id = |row: u16| if row < ROWS / 2 { row % 3 } else { row };
    let events = (0..ROWS).map(|row| {
        Event::manifest(provider, id(row)).at(row.into()).by((row % 300).into(), row.into())
    });
    scratch.write("x.etl", Trace::new().build(events));
    let query = format!("provider == {provider} | select id, pid, tid, pid == 7, message, kind");
    let rows = parquet(&scratch, &["-j1", &query, "x.etl"]).1;
    assert_eq!(rows.len(), usize::from(ROWS));
    for (fields, row) in rows.iter().zip(0..) {
        let [id, pid, tid] = [id(row), row % 300, row].map(|number| Field::Long(number.into()));
        assert_eq!(fields[..5], [id, pid, tid, Field::Bool(row % 300 == 7), Field::Null]);
    }
    scratch.etlq(&["-j4", &query, "x.etl", "-o", "4.parquet"]).succeeded();
    let [one, four] =
        ["out.parquet", "4.parquet"].map(|name| fs::read(scratch.path(name)).unwrap());
    assert!(one == four);
}

#[test]
fn sqlite_keeps_what_it_has_no_number_for() {
    let scratch = with_events([
        event().u64("X", u64::MAX),
        event().f64("X", f64::NAN),
        event().wstr("X", "007"),
        event().f64("X", 0.5),
        event().field("X", In::Hex64, Payload::new().u64(1 << 63 | 1)),
    ]);
    let text = |text: &str| Sql::Text(text.into());
    assert_eq!(
        sqlite(&scratch, &X, "SELECT X FROM events").concat(),
        [
            text("18446744073709551615"),
            text("NaN"),
            text("007"),
            Sql::Real(0.5),
            Sql::Integer(i64::MIN + 1)
        ]
    );
}

#[test]
fn names_and_values_stay_text_in_sql() {
    let name = "a\"); DROP TABLE events; --";
    let scratch = with_events([event().wstr(name, "'); --").u8("ID", 1)]);
    let arguments = [&format!("name == 'Row' | select `{name}`, id, ID"), "x.etl"];
    let sql = "SELECT name FROM pragma_table_info('events') UNION ALL SELECT \"a\"\"); DROP TABLE events; --\" FROM events";
    assert_eq!(
        sqlite(&scratch, &arguments, sql).concat(),
        [name, "id", "ID_2", "'); --"].map(|text| Sql::Text(text.into()))
    );
    assert_eq!(parquet(&scratch, &arguments).0[1..], ["INT64 id", "INT64 ID_2"]);
}

#[test]
fn a_database_that_is_in_use_is_not_replaced() {
    let scratch = Scratch::new();
    let database = Connection::open(scratch.path("out.db")).unwrap();
    database.execute_batch("PRAGMA journal_mode = WAL; CREATE TABLE notes (note)").unwrap();
    scratch.etlq(&["sample.etl", "-o", "out.db"]).ended(2, "out.db is in use");
}

#[test]
fn a_pipe_gets_the_same_bytes_as_a_file() {
    let scratch = Scratch::new();
    for format in ["parquet", "sqlite"] {
        let name = format!("out.{format}");
        scratch.etlq(&["sample.etl", "-o", &name]).succeeded();
        let mut command = scratch.command(crate::support::ETLQ);
        let piped = command.args(["sample.etl", "-f", format]).output().unwrap();
        assert!(piped.stdout == fs::read(scratch.path(&name)).unwrap(), "{format}");
    }
}

#[cfg(unix)]
#[test]
fn a_failed_write_leaves_the_earlier_file_and_nothing_else() {
    for name in ["out/x.parquet", "out/x.db"] {
        let scratch = Scratch::new();
        scratch.write(name, "earlier");
        let script = "trap '' XFSZ; ulimit -f 1; exec \"$0\" sample.etl -o \"$1\"";
        let ran = scratch.command("sh").args(["-c", script, crate::support::ETLQ, name]).output();
        crate::support::Ran::from(ran.unwrap()).ended(1, &format!("cannot write to {name}"));
        assert_eq!(fs::read(scratch.path(name)).unwrap(), b"earlier");
        assert_eq!(fs::read_dir(scratch.path("out")).unwrap().count(), 1);
    }
}
