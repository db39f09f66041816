//! The cursor, progress, and cancelling. Each test cancels from inside the work, so none depends on timing.

use std::io::{self, Write};
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicUsize, Ordering};

use etlq_core::scan::{Excerpt, RowRenderer, Scan, Selection, Visitor};
use etlq_core::spill::Storage;
use etlq_core::{
    Cancelled, DamageCause, Event, OpenError, Progress, RecordPlace, Trace, remove_repeats_watched,
};
use etlq_testdata::Compression;

use crate::support::{at, causes, mixed, numbered, numbers, open, patched, settings};

const EVENTS: u32 = 60_000;
/// Well above the events in the stretch after which a pass looks at its handle, and well below those of a buffer.
const FEW: usize = 5000;

/// Two processors with one huge buffer each, so that stopping between buffers would not do.
fn huge_buffers() -> Vec<u8> {
    let events =
        (1..=EVENTS).map(|number| numbered(number, number.into(), u16::from(number > EVENTS / 2)));
    settings().buffer_size(4 << 20).build(events)
}

/// Counts events, and cancels at the first.
#[derive(Clone, Copy)]
struct Canceller<'a>(&'a Progress, &'a AtomicUsize);

impl Visitor for Canceller<'_> {
    type Summary = ();

    fn visit(&mut self, event: &Event<'_>) {
        if event.id().is_some() {
            self.0.cancel();
            self.1.fetch_add(1, Ordering::Relaxed);
        }
    }

    fn finish(self) {}
}

impl RowRenderer for Canceller<'_> {
    fn render(&mut self, event: &Event<'_>, _out: &mut Vec<u8>) -> Option<u32> {
        self.visit(event);
        event.id().map(u32::from)
    }
}

struct EmptyRows;

impl RowRenderer for EmptyRows {
    fn render(&mut self, event: &Event<'_>, _out: &mut Vec<u8>) -> Option<u32> {
        event.id().map(u32::from)
    }
}

#[test]
fn the_cursor_gives_the_order_of_a_scan_and_counts_every_byte() {
    let mut random = fastrand::Rng::with_seed(1);
    let events = (1..3000).map(|number| numbered(number, (number / 3).into(), random.u16(..3)));
    let traces = [open(&settings().build(events))];
    let (progress, mut found) = (Progress::new(), Vec::new());
    let mut events = traces[0].events().watched_by(&progress);
    while let Some(event) = events.next_event().unwrap() {
        found.extend(event.id().and(event.tid()));
    }
    assert_eq!(found.len(), 2999);
    assert_eq!(found, numbers(&Scan::new(&traces).threads(3)));
    assert!(events.next_event().unwrap().is_none());
    assert_eq!(progress.bytes(), (2 * traces[0].size(), 2 * traces[0].size()));
}

#[test]
fn a_cursor_that_stops_early_knows_the_damage_further_on() {
    let (bytes, buffers) = mixed(1, Compression::None);
    let trace = open(&patched(&bytes, buffers.last().unwrap().offset + at::RECORDS, &[1; 4]));
    let mut events = trace.events();
    assert!(events.next_event().unwrap().is_some());
    assert_eq!(causes(&events.damage()), [DamageCause::BadMarker(0x0101_0101)]);
}

#[test]
fn a_cancelled_cursor_fails_soon_and_for_good() {
    let (trace, progress) = (open(&huge_buffers()), Progress::new());
    let mut events = trace.events().watched_by(&progress);
    assert!(events.next_event().unwrap().is_some());
    progress.cancel();
    assert!((0..FEW).any(|_| events.next_event().is_err()));
    assert!(Cancelled::is_cause_of(&events.next_event().unwrap_err()));
}

#[test]
fn each_pass_stops_inside_a_buffer() {
    let bytes = huge_buffers();
    let traces = [open(&bytes), open(&bytes)];
    let index = Scan::new(&traces).walk(|| ()).unwrap().index;
    let go_on = || Ok(ControlFlow::Continue(()));
    type Pass<'a> = &'a dyn Fn(Scan<'_>, Canceller<'_>) -> io::Result<()>;
    let passes: [Pass<'_>; 3] = [
        &|scan, canceller| Ok(scan.walk(|| canceller).map(drop)?),
        &|scan, canceller| {
            scan.in_order(&index, || canceller, |_, _| panic!("a row came after the end"))
        },
        &|scan, canceller| {
            scan.in_order(
                &index,
                || EmptyRows,
                |_, _| {
                    canceller.0.cancel();
                    canceller.1.fetch_add(1, Ordering::Relaxed);
                    go_on()
                },
            )
        },
    ];
    for (number, pass) in passes.into_iter().enumerate() {
        for threads in [1, 2] {
            let (progress, seen) = (Progress::new(), AtomicUsize::new(0));
            let scan = Scan::new(&traces).threads(threads).watched_by(&progress);
            let error = pass(scan, Canceller(&progress, &seen)).unwrap_err();
            assert!(Cancelled::is_cause_of(&error), "pass {number}: {error}");
            assert!((1..FEW).contains(&seen.into_inner()), "pass {number}, {threads} threads");
        }
    }
}

#[test]
fn an_excerpt_stops_while_it_is_written() {
    struct Choosing(Vec<RecordPlace>);
    impl Visitor for Choosing {
        type Summary = Vec<RecordPlace>;
        fn visit(&mut self, event: &Event<'_>) {
            self.0.push(event.place());
        }
        fn finish(self) -> Self::Summary {
            self.0
        }
    }
    struct CancellingOutput<'a>(&'a Progress, usize);
    impl Write for CancellingOutput<'_> {
        fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
            self.1 += bytes.len();
            if self.1 > 200_000 {
                self.0.cancel();
            }
            Ok(bytes.len())
        }
        fn flush(&mut self) -> io::Result<()> {
            Ok(())
        }
    }
    let (traces, progress) = ([open(&huge_buffers())], Progress::new());
    let places = Scan::new(&traces).walk(|| Choosing(Vec::new())).unwrap().summaries.concat();
    let all = Selection::new(&mut places.into_iter(), &Storage::new("test in", &progress));
    let excerpt = Excerpt::new(&traces[0]).unwrap().of(all).watched_by(&progress);
    let mut out = CancellingOutput(&progress, 0);
    assert!(Cancelled::is_cause_of(&excerpt.write(&mut out).unwrap_err()));
    assert!(out.1 < 500_000, "{}", out.1);
}

#[test]
fn cancelled_opening_gives_no_partial_answer() {
    let (bytes, buffers) = mixed(1, Compression::None);
    let progress = Progress::new();
    progress.cancel();
    for bytes in [&bytes[..], &bytes[buffers[1].offset..]] {
        let opened = Trace::all_in_watched("a.etl", bytes.to_vec(), &progress);
        assert!(matches!(opened, Err(OpenError::Cancelled(_))));
        assert_eq!(
            Trace::carve_watched("image", bytes.to_vec(), &progress).unwrap_err(),
            Cancelled
        );
    }
    let mut copies = vec![open(&bytes), open(&bytes)];
    assert_eq!(remove_repeats_watched(&mut copies, &progress), Err(Cancelled));
    assert_eq!(copies.len(), 2);
}
