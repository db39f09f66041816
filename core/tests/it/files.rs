//! The log file header, clocks, compression, and files that are unusual but sound.

use etlq_core::scan::Scan;
use etlq_core::{ClockKind, DamageCause, OpenError, Time, Trace};
use etlq_testdata::{Clock, Compression, Event};
use fastrand::Rng;

use crate::support::*;

#[test]
fn the_log_file_header_is_read_at_both_widths() {
    for size in [4, 8] {
        let named = settings().pointer_size(size).session_name("Größe").file_name(r"C:\a.etl");
        let machine = named.os_version((6, 3)).os_build(9600).cpus(12).time_zone("Tokyo", -540);
        let session = machine.clock(Clock::Qpc(2_000_000)).mode(0x1001_0001);
        let lossy = session.events_lost(7).buffers_lost(2);
        let trace = open(&lossy.build([numbered(1, 4_000_000, 0)]));
        let it = trace.header().unwrap();
        assert_eq!((&*it.session_name, &*it.file_name), ("Größe", r"C:\a.etl"));
        assert_eq!((it.windows_version, it.layout_version, it.build), ((6, 3), (1, 5), 9600));
        assert_eq!((it.processors, it.pointer_size, it.cpu_mhz), (12, size, 3000));
        assert_eq!((it.buffer_size, it.buffers_written, it.maximum_file_size), (1024, 2, 0));
        assert_eq!((it.events_lost, it.buffers_lost, it.timer_resolution), (7, 2, 156_250));
        assert_eq!(
            (it.clock, it.performance_frequency),
            (ClockKind::PerformanceCounter, 2_000_000)
        );
        let modes: Vec<_> = it.mode_names().collect();
        assert_eq!(modes, ["sequential", "relog", "no-per-processor-buffering"]);
        let zone = &it.time_zone;
        assert_eq!(
            (zone.bias, &*zone.standard_name, &*zone.daylight_name),
            (-540, "Tokyo", "Tokyo")
        );
        assert_eq!(
            [it.boot_time, it.start_time, it.end_time].map(|time| time.unwrap().to_string()),
            ["08:30:00", "09:30:00", "09:30:02"].map(|time| format!("2025-01-15T{time}.0000000Z"))
        );
    }
}

#[test]
fn each_clock_gives_known_times() {
    let cases = [
        (Clock::Qpc(10_000_000), 12_345_678, "2025-01-15T09:30:01.2345678Z"),
        (Clock::Qpc(1_818_300), 90_458_426, "2025-01-15T09:30:49.7489006Z"),
        (Clock::Qpc(3_000_000), -1, "2025-01-15T09:29:59.9999996Z"),
        (Clock::SystemTime, 600 * SECOND + 1, "2025-01-15T09:40:00.0000001Z"),
        (Clock::Cycles(2400), 2_400_000_000 * 86_400 + 479, "2025-01-16T09:30:00.0000001Z"),
    ];
    for (clock, ticks, expected) in cases {
        let events = sound(&settings().clock(clock).build([numbered(1, ticks, 0)]));
        assert_eq!(events[0].time, Time::from_filetime(START));
        assert_eq!(events[1].time.unwrap().to_string(), expected);
    }
}

#[test]
fn every_compression_gives_the_same_events() {
    // Large buffers hold several chunks and blocks, and long runs of one byte need the widest lengths.
    let mut events = mixed_events(&mut Rng::with_seed(1), 300);
    let long = |byte| Event::manifest(GUID, 1).at(SECOND).payload(vec![byte; 40_000]);
    events.extend([long(0), long(0), long(7), long(0)]);
    let build = |compression| {
        settings().buffer_size(128 << 10).compression(compression).build(events.clone())
    };
    let plain = sound(&build(Compression::None));
    assert_eq!(plain.len(), 305);
    let algorithms = [
        (Compression::Lznt1, etlq_core::Compression::Lznt1),
        (Compression::Xpress, etlq_core::Compression::Xpress),
        (Compression::XpressHuffman, etlq_core::Compression::XpressHuffman),
    ];
    for (written, read) in algorithms {
        let bytes = build(written);
        assert!(sound(&bytes)[1..] == plain[1..], "{written:?}");
        assert_eq!(open(&bytes).compression(), Some(read));
    }
}

#[test]
fn offsets_are_those_of_the_records() {
    for compression in Compression::ALL {
        let (bytes, places) = mixed(1, compression);
        let mut records: Vec<_> = places.iter().flat_map(|buffer| &buffer.records).collect();
        records.sort_by_key(|record| record.event);
        let (offsets, _) = read_with(&open(&bytes), |event| event.offset() as usize);
        assert!(records.iter().map(|record| record.offset).eq(offsets[1..].iter().copied()));
    }
}

#[test]
fn the_processor_is_one_byte_or_two() {
    assert_eq!(sound(&settings().one_byte_cpu(true).build([numbered(1, 1, 3)]))[1].cpu, 3);
    assert_eq!(sound(&settings().build([numbered(1, 1, 700)]))[1].cpu, 700);
}

#[test]
fn a_file_that_was_never_closed_or_is_preallocated_is_no_damage() {
    for compression in Compression::ALL {
        let events = mixed_events(&mut Rng::with_seed(2), 100);
        let bytes = settings().compression(compression).closed(false).build(events);
        assert_eq!(open(&bytes).header().unwrap().end_time, None);
        for tail in [&[][..], &[0; 5], &[0; 10 * BUFFER_SIZE], &[0xFF; BUFFER_SIZE]] {
            assert_eq!(sound(&[&bytes, tail].concat()).len(), 101);
        }
    }
    assert_eq!(sound(&settings().build([])).len(), 1);
}

#[test]
fn sequence_numbers_that_start_again_do_not_reorder_an_appended_file() {
    let events = (0..40).map(|number| numbered(number, 5, 0));
    let (mut bytes, places) = settings().mode(0x4).build_mapped(events);
    bytes[places[3].offset + at::SEQUENCE] = 1;
    assert_eq!(numbers(&Scan::new(&[open(&bytes)])), Vec::from_iter(0..40));
}

#[test]
fn a_wrapped_file_is_in_time_order_even_where_times_tie() {
    let events = (0..100).map(|number| numbered(number, (number / 30).into(), 0));
    let mut bytes = settings().mode(0x2).build(events);
    bytes[BUFFER_SIZE..].rotate_left(4 * BUFFER_SIZE);
    bytes[at::BUFFERS_WRITTEN] = 200;
    assert_eq!(numbers(&Scan::new(&[open(&bytes)])), Vec::from_iter(0..100));

    // With room for a megabyte it cannot have wrapped, so buffers are missing.
    bytes[at::MAXIMUM_FILE_SIZE] = 1;
    assert_eq!(causes(&read(&bytes).1), [DamageCause::MissingBuffers { found: 11, written: 200 }]);
}

#[test]
fn a_file_from_windows_xp_has_no_flags_and_short_instance_headers() {
    const OLD_INSTANCE_SIZE: usize = 0x38;
    let instance = Event::instance(GUID, 1, 2, 3, GUID).at(5).cpu(1);
    let xp = settings().os_version((5, 1)).one_byte_cpu(true).clock(Clock::SystemTime);
    let (mut bytes, places) = xp.build_mapped([instance.pointer_size(4)]);
    bytes[at::LAYOUT_VERSION + 1] = 0;
    bytes[at::CLOCK] = 0;
    // A count of lost events, which today would mean "compressed".
    bytes[places[1].offset + at::FLAGS] = 0x60;
    let (events, damage) = read_with(&open(&bytes), |event| {
        (event.time(), event.cpu(), event.header().len(), event.provider_guid())
    });
    assert_eq!(events[1], (Time::from_filetime(START + 5), 1, OLD_INSTANCE_SIZE, None));
    assert_eq!(damage, []);
}

#[test]
fn what_is_no_trace_says_what_it_is() {
    let error = |bytes: &[u8]| Trace::new("x", bytes.to_vec()).unwrap_err();
    assert!(matches!(error(b""), OpenError::Empty));
    assert!(matches!(error(&[0; 100_000]), OpenError::NotATrace));
    assert!(error(b"ElfFile\0").to_string().contains(".evtx"));
}

#[cfg(unix)]
#[test]
fn a_file_that_is_truncated_during_a_scan_gives_what_is_left() {
    // A small file is read through its mapping, and a large one stays open.
    [5000, 30_000].into_iter().for_each(truncate_during_a_scan);
}

#[cfg(unix)]
fn truncate_during_a_scan(count: u32) {
    /// A multiple of any system's page size.
    const KEPT: usize = 128 << 10;
    let events = (0..count).map(|number| numbered(number, number.into(), 0));
    let (bytes, places) = settings().build_mapped(events);
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, &bytes).unwrap();
    let mut visited = 0;
    let visit = |_: &etlq_core::Event<'_>| {
        file.as_file().set_len(KEPT as u64).unwrap();
        visited += 1;
    };
    let damage = Trace::open(&file).unwrap().for_each_event(visit).unwrap();
    let kept: usize = places[..KEPT / BUFFER_SIZE].iter().map(|it| it.records.len()).sum();
    assert!((kept..count as usize).contains(&visited), "{visited}");
    assert_eq!(causes(&damage), [DamageCause::Vanished]);

    std::fs::write(&file, &bytes).unwrap();
    let traces = [Trace::open(&file).unwrap()];
    file.as_file().set_len(KEPT as u64).unwrap();
    let walk = Scan::new(&traces).threads(4).walk(|| ()).unwrap();
    assert_eq!(walk.index.events(0), 1 + kept as u64);
    assert_eq!(causes(&walk.damage), [DamageCause::Vanished]);
    assert_eq!(walk.damage[0].offset() + walk.damage[0].length(), bytes.len() as u64);
}

#[test]
fn large_files_give_the_events_of_their_bytes_however_many_are_open() {
    let events = (0..30_000).map(|number| numbered(number, number.into(), (number % 3) as u16));
    let (bytes, file) = (settings().build(events), tempfile::NamedTempFile::new().unwrap());
    assert!(bytes.len() > 1 << 20);
    std::fs::write(&file, &bytes).unwrap();
    let records = |trace: &Trace| {
        read_with(trace, |event| (event.offset(), [event.header(), event.payload()].concat()))
    };
    // Only some of them keep their descriptor.
    let traces = Vec::from_iter((0..20).map(|_| Trace::open(&file).unwrap()));
    let expected = records(&open(&bytes));
    assert!(records(&traces[0]) == expected && records(&traces[19]) == expected);
}
