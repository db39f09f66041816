//! Which bytes of its payload each field of an event has.

use std::ops::Range;

use etlq_query::SlowColumns;
use etlq_session::{Progress, Session};
use etlq_testdata::{Event, Payload, Trace, TraceLogging, uuid};

use crate::listing::finished;
use crate::support::{sample, session_of};

type Ranges = Vec<Option<Range<usize>>>;

/// For each event that `filter` matches: the ranges, and the number of bytes that were decoded.
fn ranges(session: &Session, filter: &str) -> Vec<(Ranges, usize)> {
    let (listing, mut places) = (finished(session, filter), Vec::new());
    listing
        .read(0..u64::MAX, SlowColumns::LeaveOut, &Progress::new(), |row| places.extend(row.place))
        .unwrap();
    let query = session.query("select data, len(undecoded)").unwrap();
    let of_event = |place| {
        query.run().look_up(place, |found| {
            let undecoded = found.row.values()[1].integer().unwrap_or(0) as usize;
            (found.field_ranges(), found.event.payload().len() - undecoded)
        })
    };
    places.into_iter().map(|place| of_event(place).unwrap().unwrap()).collect()
}

#[test]
fn a_text_has_its_terminator_and_a_struct_all_its_members() {
    let point = TraceLogging::members().u16("X", 1).u16("Y", 2);
    let event = TraceLogging::new("A", "B")
        .u32("N", 7)
        .wstr("Text", "hi")
        .structure("At", point)
        .u8("Last", 0);
    assert_eq!(
        ranges(&session_of([event.event()]), "name == 'B'")[0].0,
        [0..4, 4..10, 10..14, 14..15].map(Some)
    );
}

#[test]
fn the_fields_of_the_sample_lie_in_order_within_what_was_decoded() {
    let all = ranges(&sample(), "decoded and len(payload) > 0");
    assert!(all.len() > 300);
    for (ranges, decoded) in all {
        let known = Vec::from_iter(ranges.iter().flatten());
        assert!(known.is_sorted_by(|one, next| one.end <= next.start || one == next), "{ranges:?}");
        assert!(known.last().is_some_and(|last| last.end <= decoded), "{ranges:?}");
    }
}

#[test]
fn only_a_schema_or_a_guess_gives_ranges() {
    let unknown = uuid!("11111111-2222-3333-4444-555555555555");
    let event =
        Event::manifest(unknown, 77).payload(Payload::new().wstr("first text").wstr("second"));
    let bytes = Trace::new().build([event.at(1)]);
    let open =
        |guess| Session::builder().bytes("a.etl", bytes.clone()).guess(guess).open().unwrap();
    assert_eq!(ranges(&open(false), "id == 77")[0].0, []);
    assert_eq!(ranges(&open(true), "id == 77")[0].0, [0..22, 22..36].map(Some));
}
