//! What queries share, and how they stop.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use etlq_plugin_sdk::{Claim, Event, Outcome, Output, Plugin};
use etlq_session::{Progress, Query, Row, Rows, RunError, Session};
use etlq_testdata::{Trace, uuid};

use crate::support::{SAMPLE_EVENTS, all, sample, with_sample};

const CLAIMS: &[Claim] = &[Claim::event("5f1c7a52-0d3e-4b8a-9c11-2f6e8d4a7b90", 2)];

#[test]
fn a_second_query_does_not_survey_again() {
    let session = sample();
    let bytes_read = |text| {
        let progress = Progress::new();
        let rows = session.query(text).unwrap().watched_by(&progress).untyped_rows();
        assert_eq!(rows.count() as u64, SAMPLE_EVENTS);
        progress.bytes().1
    };
    let first = bytes_read("select @process, @path");
    assert_eq!(2 * bytes_read("select @path, @time"), first);
}

#[test]
fn threads_share_a_session() {
    fn is_shareable<T: Send + Sync + 'static>() {}
    fn can_be_sent<T: Send + 'static>() {}
    is_shareable::<(Session, etlq_session::PreparedQuery, Row, etlq_session::SessionError)>();
    can_be_sent::<(Rows, etlq_session::SessionBuilder)>();

    let ask = |session: &Session| all::<(Option<String>, u64)>(session, "count by path");
    let (session, expected) = (sample(), ask(&sample()));
    thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| assert_eq!(ask(&session), expected));
        }
    });
}

#[test]
fn the_report_comes_after_the_rows() {
    let mut bytes = etlq_testdata::sample();
    bytes[3 * 8192..4 * 8192].fill(0);
    let query = Session::builder().bytes("a.etl", bytes).open().unwrap().query("").unwrap();
    let mut rows = query.rows();
    assert!(rows.report().is_none());
    let count = rows.by_ref().count() as u64;
    let report = rows.finish().unwrap();
    assert_eq!((report.rows, report.damage.len(), report.has_fault()), (count, 1, true));
    assert!(!report.notes.is_empty());
    assert_eq!(query.rows().finish().unwrap().damage.len(), 1);
}

#[test]
fn the_run_waits_for_the_reader_and_stops_with_it() {
    static DECODED: AtomicUsize = AtomicUsize::new(0);
    #[derive(Default)]
    struct Counting;
    impl Plugin for Counting {
        const NAME: &str = "counting";
        const CLAIMS: &[Claim] = CLAIMS;
        fn decode(&mut self, _: &Event, out: &mut Output) -> Option<Outcome> {
            out.field("Number", DECODED.fetch_add(1, Ordering::Relaxed) as u64);
            Some(Outcome::Decoded)
        }
    }
    const EVENTS: i64 = 100_000;
    let event = etlq_testdata::Event::manifest(uuid!("5f1c7a52-0d3e-4b8a-9c11-2f6e8d4a7b90"), 2);
    let trace = Trace::new().build((1..=EVENTS).map(|ticks| event.clone().at(ticks)));
    let session =
        Session::builder().bytes("a.etl", trace).decoder::<Counting>().threads(1).open().unwrap();
    let progress = Progress::new();
    let query = session.query("select Number").unwrap().watched_by(&progress);

    // The second time shows that dropping the rows has not cancelled the user's handle.
    for _ in 0..2 {
        assert!(query.untyped_rows().nth(5).unwrap().is_ok());
    }
    let mut rows = query.untyped_rows();
    assert!(rows.next().unwrap().is_ok());
    progress.cancel();
    assert!(matches!(rows.next(), Some(Err(RunError::Cancelled))) && rows.next().is_none());
    assert!(matches!(query.for_each(|_| {}), Err(RunError::Cancelled)));
    assert!(DECODED.load(Ordering::Relaxed) < EVENTS as usize / 2);
}

#[test]
fn the_users_handle_follows_a_run_while_nobody_reads() {
    let progress = Progress::new();
    let mut rows = sample().query("limit 3").unwrap().watched_by(&progress).rows();
    assert!(rows.next().unwrap().is_ok());
    assert!(progress.bytes().0 > 0);
    assert!(rows.finish().is_ok() && !progress.is_cancelled());
}

#[test]
fn a_cancelled_query_leaves_the_session_good() {
    let (session, progress) = (sample(), Progress::new());
    progress.cancel();
    let query = session.query("path | select path").unwrap();
    let first = query.clone().watched_by(&progress).rows().next();
    assert!(matches!(first, Some(Err(RunError::Cancelled))));
    assert_eq!(query.rows().count(), all::<(String,)>(&sample(), "path | select path").len());
}

#[test]
fn a_later_query_is_told_of_a_failed_decoder_too() {
    #[derive(Default)]
    struct Failing;
    impl Plugin for Failing {
        const NAME: &str = "failing";
        const CLAIMS: &[Claim] = CLAIMS;
        fn decode(&mut self, _: &Event, _: &mut Output) -> Option<Outcome> {
            panic!("on purpose")
        }
    }
    let query = with_sample().decoder::<Failing>().open().unwrap().query("select data").unwrap();
    for _ in 0..2 {
        let report = query.for_each(|_| {}).unwrap();
        assert!(report.has_fault() && report.notices.len() == 1, "{:?}", report.notices);
    }
}

#[test]
fn a_uniform_query_has_the_same_columns_for_any_traces() {
    let (none, one) = (Session::builder().open_leniently(|_| ()).unwrap(), sample());
    for (text, last) in [("", "offset"), ("select pid, data.*", "data")] {
        let [of_none, of_one] = [&none, &one].map(|session| {
            session.prepare_uniform(Query::parse(text).unwrap()).unwrap().query().columns().to_vec()
        });
        assert_eq!((&of_none, of_one.last().unwrap().as_str()), (&of_one, last));
    }
}

#[test]
fn a_cancel_ends_the_rows_of_one_event() {
    let hundredfold = |name| format!("expand split('{}', ' ') as {name}", " ".repeat(99));
    let endless = ["a", "b", "c", "d", "e", "f"].map(hundredfold).join(" | ");
    let progress = Progress::new();
    let query = sample().query(&endless).unwrap().watched_by(&progress);
    assert!(matches!(query.for_each(|_| progress.cancel()), Err(RunError::Cancelled)));
}
