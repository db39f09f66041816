//! Results that are read in any order, and the pictures and words that go with them.

use std::ops::Range;
use std::time::Duration;

use etlq_core::{Time, Value};
use etlq_query::SlowColumns;
use etlq_session::{Listing, ListingState, Progress, Session};
use etlq_testdata::{Trace, TraceLogging};

use crate::support::{SAMPLE_EVENTS, sample, session_of, with_sample};

pub(crate) fn finished(session: &Session, query: &str) -> Listing {
    let listing = session.query(query).unwrap().listing().unwrap();
    let state = listing.wait_for(u64::MAX, Duration::MAX).state;
    assert!(matches!(state, ListingState::Finished(_)), "{query}: {state:?}");
    listing
}

fn text_of(values: &[Value<'_>]) -> String {
    Vec::from_iter(values.iter().map(ToString::to_string)).join("|")
}

fn read(listing: &Listing, rows: Range<u64>) -> Vec<String> {
    let mut texts = Vec::new();
    let left_out = listing
        .read(rows, SlowColumns::WaitFor, &Progress::new(), |row| texts.push(text_of(row.values)));
    assert_eq!(left_out.unwrap(), [0; 0]);
    texts
}

fn streamed(session: &Session, query: &str) -> Vec<String> {
    let mut texts = Vec::new();
    session.query(query).unwrap().for_each(|row| texts.push(text_of(row.values()))).unwrap();
    texts
}

#[test]
fn pages_in_any_order_make_up_the_rows_of_the_query() {
    let two =
        || with_sample().bytes("profile.etl", etlq_testdata::profile::trace()).open().unwrap();
    for query in [
        "",
        "select time, process.parent, path, stack, @summary, file",
        "level <= warning | select name, data.*",
        "extend len(name) as length | sort length desc, time | limit 120",
        "expand stack as frame | select time, frame",
        "span name == 'Checkout' and opcode == 1 to name == 'Checkout' and opcode == 2 by activity | select time, duration, @end.time",
        "count by provider, name | extend percent(count) as share",
    ] {
        let (listing, expected) = (finished(&two(), query), streamed(&two(), query));
        assert!(!expected.is_empty(), "{query}");
        assert_eq!(listing.status().rows, expected.len() as u64, "{query}");
        for (number, page) in expected.chunks(70).enumerate().rev() {
            let first = number as u64 * 70;
            assert_eq!(read(&listing, first..first + 70), page, "{query}");
        }
    }
}

#[test]
fn a_result_that_outgrows_memory_is_read_back_from_its_file() {
    let session = session_of((0..30_000).map(|n| TraceLogging::new("A", "B").u32("N", n).event()));
    let listing = finished(&session, "name == 'B' | select N");
    assert_eq!(read(&listing, 29_998..40_000), ["29998", "29999"]);
    assert_eq!(read(&listing, 49..51), ["49", "50"]);
    assert_eq!(read(&listing, 30_000..u64::MAX), [""; 0]);

    let (progress, mut place) = (Progress::new(), None);
    listing.read(25_000..25_001, SlowColumns::WaitFor, &progress, |row| place = row.place).unwrap();
    assert_eq!(listing.find(place.unwrap(), &progress).unwrap(), Some(25_000));
    assert_eq!(finished(&session, "N < 9").find(place.unwrap(), &progress).unwrap(), None);
}

#[test]
fn a_slow_column_is_named_as_left_out_until_it_is_known() {
    let listing = finished(&sample(), "name == 'Checkout' | limit 1");
    let process = listing.query().query().columns().iter().position(|it| it == "process").unwrap();
    let left_out = || listing.read(0..1, SlowColumns::LeaveOut, &Progress::new(), |_| ()).unwrap();
    assert!(left_out().contains(&process));
    assert!(read(&listing, 0..1)[0].contains("OrderService.exe"));
    assert_eq!(left_out(), [0; 0]);
}

#[test]
fn a_stopped_query_does_not_pass_for_a_finished_one() {
    let progress = Progress::new();
    progress.cancel();
    let listing = sample().query("").unwrap().watched_by(&progress).listing().unwrap();
    assert!(matches!(listing.wait_for(u64::MAX, Duration::MAX).state, ListingState::Stopped));
}

#[test]
fn groups_by_time_are_series_with_the_largest_first() {
    let (session, progress) = (sample(), Progress::new());
    let listing = finished(&session, "count by provider, bin(time, 5s)");
    let chart = listing.time_series(None, &progress).unwrap().unwrap();
    assert_eq!((chart.time_column, chart.amount_column), (1, 2));
    let sums = chart.series.iter().map(|series| {
        assert!(series.points.is_sorted_by_key(|point| point.units));
        format!("{}|{}", series.label, series.points.iter().map(|it| it.amount).sum::<f64>())
    });
    assert_eq!(Vec::from_iter(sums), streamed(&session, "count by provider"));
    assert!(finished(&session, "count by name").time_series(None, &progress).unwrap().is_none());
}

#[test]
fn a_series_has_zero_in_its_gaps_only_if_it_counts_and_no_group_is_dropped() {
    let (session, progress) = (sample(), Progress::new());
    for (query, has_zero) in [
        ("count by bin(time, 1s), name", true),
        ("stats count() as n by bin(time, 1s) | sort n", true),
        ("count by bin(time, 1s), name | limit 5", false),
        ("count by bin(time, 1s), name | where count > 2", false),
        ("stats max(pid) by bin(time, 1s)", false),
    ] {
        let chart = finished(&session, query).time_series(None, &progress).unwrap().unwrap();
        assert_eq!(chart.has_zero_in_gaps, has_zero, "{query}");
    }
}

#[test]
fn a_histogram_counts_each_event_once_in_its_bar_and_level() {
    let session = sample();
    let bars =
        |query, bounds| session.query(query).unwrap().run().histogram(25, bounds).unwrap().unwrap();
    let total = |query| bars(query, (None, None)).bars.iter().flatten().sum::<u64>();
    assert_eq!(total("count by name"), SAMPLE_EVENTS);
    assert_eq!(total("sort pid | limit 7"), 7);
    assert_eq!(total("expand stack as frame | count by frame"), SAMPLE_EVENTS);
    assert_eq!(
        total("expand stack as frame"),
        finished(&session, "expand stack as frame").status().rows
    );

    let all = bars("", (None, None));
    assert_eq!((all.start.filetime(), all.step), (Trace::START_TIME, Time::UNITS_PER_SECOND));
    let errors = all.bars.iter().enumerate().filter(|(_, counts)| counts[2] > 0);
    assert_eq!(
        Vec::from_iter(errors.map(|(second, counts)| format!("{second}.0|{}", counts[2]))),
        streamed(&session, "level == 2 | count by bin(elapsed, 1s) as second | sort second")
    );
    let widest = bars("", (Time::from_filetime(0), Some(Time::MAX)));
    assert_eq!(widest.bars.iter().flatten().sum::<u64>(), SAMPLE_EVENTS);
}

#[test]
fn the_vocabulary_has_the_fields_and_names_of_the_traces() {
    let vocabulary = sample().vocabulary(&Progress::new()).unwrap();
    assert_eq!(vocabulary.fields["CommandLine"], "wstr");
    for (field, value) in
        [("name", "Checkout"), ("provider", "Contoso.Checkout"), ("process", "OrderService.exe")]
    {
        assert!(vocabulary.values[field].contains(value), "{value}");
    }
}
