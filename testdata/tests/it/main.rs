//! Holds the builder to known bytes, and the committed sample to the builder.

use std::io::Cursor;

use etlq_testdata::workload::Workload;
use etlq_testdata::{Event, Payload, Trace, TraceLogging, compress, provider_guid, uuid};

#[test]
fn the_committed_synthetic_sample_is_current() {
    let sample = etlq_testdata::sample();
    assert!(sample.len() < 100_000);
    assert!(
        sample == include_bytes!("../../sample.etl"),
        "run `cargo run -p etlq-testdata -- sample testdata/sample.etl`"
    );
}

#[test]
fn the_committed_synthetic_profile_is_current() {
    let committed = |name| std::fs::read(format!("{}/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap();
    assert!(etlq_testdata::profile::trace() == committed("profile.etl"), "see README.md");
    assert!(etlq_testdata::profile::pdb() == committed("symbols/thumbs.pdb"), "see README.md");
}

#[test]
fn compressors_give_known_streams() {
    assert_eq!(
        compress::xpress(&b"abc".repeat(100)),
        b"\xff\xff\xff\x1fabc\x17\x00\x0f\xff\x26\x01"
    );
    assert_eq!(compress::lznt1(&b"abc".repeat(4)), b"\x05\xb0\x08abc\x06\x20");
}

#[test]
fn tracelogging_matches_what_eventsource_writes() {
    assert_eq!(provider_guid("MySource"), uuid!("a61ea624-4944-55fc-c2a8-37838829438d"));
    let members = TraceLogging::members().wstr("b", "Hello").wstr("c", "World!");
    let event = TraceLogging::new("MySource", "TestEvent").structure("a", members);
    assert_eq!(event.schema().data(), b"\x17\0\0TestEvent\0a\0\x98\x02b\0\x01c\0\x01");
}

#[test]
fn pointers_take_the_width_of_their_event() {
    let payload = Payload::new().u8(1).append(Payload::new().ptr(0x0302)).u8(4);
    assert_eq!(payload.to_bytes(4), [1, 2, 3, 0, 0, 4]);
    assert_eq!(payload.to_bytes(8), [1, 2, 3, 0, 0, 0, 0, 0, 0, 4]);
}

#[test]
fn the_map_locates_every_record() {
    let event = |index: usize| {
        Event::system(0x0301, 2).at(index as i64).cpu(index as u16 % 3).payload(vec![7; index])
    };
    let (file, buffers) =
        Trace::new().buffer_size(1024).start_ticks(0).build_mapped((0..100).map(event));
    let records: Vec<_> = buffers.iter().flat_map(|buffer| &buffer.records).collect();
    assert_eq!(records.len(), 100);
    assert!(!records.is_sorted_by_key(|record| record.event));
    for record in records {
        assert_eq!(file[record.offset..][..record.length], event(record.event).to_bytes(8));
    }
}

#[test]
fn workloads_are_repeatable_and_near_their_size() {
    for workload in
        [Workload::Profile, Workload::TraceLogging, Workload::Compressed, Workload::Overlap]
    {
        let [first, second] = [(); 2].map(|()| {
            let mut file = Cursor::new(Vec::new());
            workload.write(1, &mut file).unwrap();
            file.into_inner()
        });
        assert!(first == second, "{workload:?}");
        assert!((1_000_000..1_700_000).contains(&first.len()), "{workload:?}");
    }
}
