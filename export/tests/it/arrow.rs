use std::ops::ControlFlow;

use arrow_array::cast::AsArray;
use arrow_array::types::{Decimal128Type, Int64Type};
use arrow_schema::{DataType, TimeUnit};
use etlq_export::ExportError;
use etlq_export::arrow::{
    BatchReader, RecordBatchReader, Typing, for_each_batch, for_each_batch_with,
};
use etlq_session::{Progress, RunError, Session};
use etlq_testdata::TraceLogging;

const EVENTS: u32 = 20_000;

/// Only the last event shows that `Mixed` is text and that `Wide` is no `u64`.
fn session() -> Session {
    let event = |number| {
        let event = TraceLogging::new("P", "E").u32("N", number);
        let event = match number {
            EVENTS => event.wstr("Mixed", "läst").i64("Wide", -1),
            _ => event.u32("Mixed", number).u64("Wide", u64::MAX),
        };
        event.event().at(number.into())
    };
    crate::session_of((1..=EVENTS).map(event))
}

#[test]
fn by_the_query_alone_a_payload_field_is_text() {
    let (query, mut first) = (session().query("N | select N, pid").unwrap(), None);
    for_each_batch_with(Typing::ByQuery, &query, |batch| {
        first = Some(batch);
        Ok(ControlFlow::Break(()))
    })
    .unwrap();
    let batch = first.unwrap();
    assert_eq!(batch.column(0).as_string::<i32>().value(1), "2");
    assert_eq!(batch.column(1).data_type(), &DataType::Int64);
}

#[test]
fn a_column_has_one_type_in_all_batches() {
    let query = session().query("N | select time, provider, data, N, Mixed, Wide").unwrap();
    let mut reader = BatchReader::new(&query).unwrap();
    let schema = reader.schema();
    let batches: Vec<_> = reader.by_ref().map(Result::unwrap).collect();
    assert!(batches.len() > 1 && batches.iter().all(|batch| batch.schema() == schema));
    assert_eq!(reader.exported().unwrap().report().rows, u64::from(EVENTS));

    let time = DataType::Timestamp(TimeUnit::Nanosecond, Some("UTC".into()));
    let types: Vec<_> = schema.fields().iter().map(|field| field.data_type().clone()).collect();
    use DataType::{Decimal128, Int64, Utf8};
    assert_eq!(types, [time, Utf8, Utf8, Int64, Utf8, Decimal128(20, 0)]);
    assert_eq!(schema.field(2).extension_type_name(), Some("arrow.json"));

    let numbers =
        batches.iter().flat_map(|it| it["N"].as_primitive::<Int64Type>().values().to_vec());
    assert!(numbers.eq(1..=i64::from(EVENTS)));
    let last = batches.last().map(|batch| batch.slice(batch.num_rows() - 1, 1)).unwrap();
    let ends = [&batches[0], &last];
    assert_eq!(ends.map(|it| it["Mixed"].as_string::<i32>().value(0)), ["1", "läst"]);
    assert_eq!(
        ends.map(|it| it["Wide"].as_primitive::<Decimal128Type>().value(0)),
        [u64::MAX.into(), -1]
    );
    assert_eq!(last["provider"].as_string::<i32>().value(0), "P");
    assert_eq!(last["data"].as_string::<i32>().value(0), r#"{"N":20000,"Mixed":"läst","Wide":-1}"#);
}

#[test]
fn a_break_gives_no_further_batch() {
    let session = session();
    for text in ["", "select N"] {
        let mut batches = 0;
        let exported = for_each_batch(&session.query(text).unwrap(), |_| {
            batches += 1;
            Ok(ControlFlow::Break(()))
        });
        assert!(exported.is_ok() && batches == 1, "{text}");
    }
}

#[test]
fn no_rows_still_have_a_schema_and_a_cancelled_query_is_an_error() {
    let query = crate::session_of([]).query("provider == 'None' | select id").unwrap();
    let reader = BatchReader::new(&query).unwrap();
    assert_eq!(reader.schema().field(0).data_type(), &DataType::Int64);
    assert_eq!(reader.map(|batch| batch.unwrap().num_rows()).collect::<Vec<_>>(), [0]);

    let progress = Progress::new();
    progress.cancel();
    let started = BatchReader::new(&query.watched_by(&progress));
    assert!(matches!(started, Err(ExportError::Run(RunError::Cancelled))));
}
