//! `pid`, `process` and `path`, which come from other events.

use etlq_core::Trace;
use etlq_testdata::{Event, Payload, Uuid, kernel, uuid};

use crate::{in_turn, parse, rows, run, trace};

#[test]
fn owners_hold_under_reuse_and_from_a_late_rundown() {
    let trace = in_turn([
        kernel::sample(7, 1),
        kernel::process_start(10, 1, "first.exe", "").by(1, 2),
        kernel::thread_start(10, 5),
        kernel::sample(5, 2),
        kernel::thread_end(10, 5),
        kernel::process_end(10, 1, "first.exe", 0),
        kernel::sample(5, 3),
        kernel::process_start(10, 1, "second.exe", "").by(1, 2),
        kernel::thread_start(10, 6),
        kernel::thread_start(1, 5),
        kernel::sample(6, 4),
        kernel::sample(5, 5),
        kernel::sample(99, 6),
        kernel::thread_rundown(1, 7),
        kernel::process_rundown(1, 0, "parent.exe", ""),
    ]);
    let samples = rows("InstructionPointer | select tid, pid, process", &trace);
    assert_eq!(
        samples,
        [
            "7|1|parent.exe",
            "5|10|first.exe",
            "5|10|first.exe",
            "6|10|second.exe",
            "5|1|parent.exe",
            "99||"
        ]
    );
    let starts = rows(
        "name == 'Process/Start' | select pid, process_id, process, process_name(ParentId)",
        &trace,
    );
    assert_eq!(starts, ["1|10|first.exe|parent.exe", "1|10|second.exe|parent.exe"]);
}

#[test]
fn traces_share_their_processes_only_if_they_were_taken_together() {
    let named = |start| {
        let events = [kernel::process_rundown(10, 1, "app.exe", "").at(1)];
        Trace::new("kernel", etlq_testdata::Trace::new().start_time(start).build(events)).unwrap()
    };
    let user = || trace([Event::manifest(uuid::Uuid::from_u128(1), 1).by(10, 11).at(2)]);
    let query = parse("id == 1 | select process");
    assert_eq!(run(&query, &[user(), named(etlq_testdata::Trace::START_TIME)], 1).0, ["app.exe"]);
    assert_eq!(
        run(&query, &[user(), named(etlq_testdata::Trace::START_TIME + 36_000_000_000)], 1).0,
        [""]
    );
}

#[test]
fn paths_follow_their_keys_and_get_drive_letters() {
    let trace = in_turn([
        kernel::disk_read(1, 0xA, 0, 1, 0),
        kernel::disk_read(1, 0xB, 0, 1, 0),
        kernel::file_name(0xB, r"\Device\HarddiskVolume1\old.txt"),
        // Nothing tells when the key changed hands.
        kernel::disk_read(1, 0xB, 0, 1, 0),
        kernel::file_name(0xB, r"\Device\HarddiskVolume10\new.txt"),
        kernel::disk_read(1, 0xB, 0, 1, 0),
        kernel::file_create(1, 0xC, r"\device\harddiskvolume1\opened.txt"),
        kernel::file_read(1, 0xC, 0xD, 0, 1),
        kernel::disk_read(1, 0xE, 0, 1, 0),
        kernel::registry_kcb(0xF, r"\REGISTRY\MACHINE"),
        kernel::registry_open(0xF, "Software", 0),
        kernel::file_rundown(0xA, r"\Device\HarddiskVolume1\late.txt"),
        kernel::volume_mapping(r"\Device\HarddiskVolume1\", r"C:\"),
    ]);
    let expected = [
        r"C:\late.txt",
        r"C:\old.txt",
        "",
        r"\Device\HarddiskVolume10\new.txt",
        r"C:\opened.txt",
        "",
        r"\REGISTRY\MACHINE\Software",
    ];
    assert_eq!(
        rows("name endswith '/Read' or name == 'Registry/Open' | select path", &trace),
        expected
    );
}

const KERNEL_REGISTRY: Uuid = uuid!("70eb4f03-c1de-4f73-a051-33d13d5413bd");

fn open_key(parent: u64, key: u64, name: &str) -> Event {
    let payload = Payload::new().ptr(parent).ptr(key).u32(0).u32(0).wstr("").wstr(name);
    Event::manifest(KERNEL_REGISTRY, 2).payload(payload)
}

fn close_key(key: u64) -> Event {
    Event::manifest(KERNEL_REGISTRY, 13).payload(Payload::new().ptr(key).u32(0).wstr(""))
}

fn flush_key(key: u64) -> Event {
    Event::manifest(KERNEL_REGISTRY, 12).payload(Payload::new().ptr(key).u32(0).wstr(""))
}

#[test]
fn a_key_lies_below_what_its_parent_was_when_it_was_opened() {
    let steps = [
        (open_key(0, 1, r"\REGISTRY\MACHINE"), r"\REGISTRY\MACHINE"),
        (open_key(1, 2, "Software"), r"\REGISTRY\MACHINE\Software"),
        (open_key(2, 3, ""), r"\REGISTRY\MACHINE\Software"),
        (open_key(3, 4, "Contoso"), r"\REGISTRY\MACHINE\Software\Contoso"),
        (open_key(4, 2, r"\Registry\User"), r"\Registry\User"),
        (flush_key(4), r"\REGISTRY\MACHINE\Software\Contoso"),
        (flush_key(2), r"\Registry\User"),
        (open_key(2, 0, "Missing"), r"\Registry\User\Missing"),
        (open_key(99, 5, "Lost"), "Lost"),
        (open_key(5, 6, "Child"), r"Lost\Child"),
        (open_key(99, 4, ""), ""),
        (flush_key(4), ""),
        (open_key(7, 7, "Own"), "Own"),
        (flush_key(7), "Own"),
        (close_key(7), "Own"),
        (flush_key(7), ""),
    ];
    let expected = steps.each_ref().map(|&(_, path)| path);
    assert_eq!(rows("KeyObject | select path", &in_turn(steps.map(|(event, _)| event))), expected);
}

#[test]
fn parents_end_at_a_cycle_and_at_a_depth() {
    let cycle = trace([open_key(2, 1, "A").at(1), open_key(1, 2, "B").at(1), flush_key(1).at(2)]);
    assert_eq!(rows("name == 'FlushKey' | select path", &cycle), [r"B\A"]);
    let opens = (1..=100).map(|key| open_key(key - 1, key, "K").at(1));
    let deep = trace(opens.chain([flush_key(100).at(2)]));
    assert_eq!(rows("name == 'FlushKey' | select path", &deep), [["K"; 64].join(r"\")]);
}

#[test]
fn a_younger_process_is_no_parent() {
    let trace = in_turn([
        kernel::process_rundown(4, 0, "System", ""),
        kernel::process_rundown(516, 496, "csrss.exe", ""),
        kernel::process_rundown(600, 4, "services.exe", ""),
        kernel::process_rundown(496, 600, "svchost.exe", ""),
    ]);
    assert_eq!(
        rows("ParentId > 0 | select process_name(ParentId)", &trace),
        ["", "System", "services.exe"]
    );
}

#[test]
fn a_spoiled_process_name_is_completed_by_its_image() {
    let cases = [("??.exe", "记事.exe"), ("SearchProtocol", "SearchProtocolHost.exe")];
    for (logged, whole) in cases {
        let trace = in_turn([
            kernel::process_rundown(10, 4, logged, ""),
            kernel::image_rundown(10, 0x1000, 0x100, r"\Windows\other.exe"),
            kernel::image_rundown(10, 0x2000, 0x100, &format!(r"\Apps\{whole}")),
        ]);
        assert_eq!(rows("count by process | where process", &trace), [format!("{whole}|3")]);
    }
}

#[test]
fn a_closed_file_object_names_nothing() {
    let file = |id, payload| {
        Event::manifest(uuid!("edd08927-9cc4-4e65-b970-c2560fb5c289"), id)
            .version(1)
            .payload(payload)
    };
    let write = |key| file(16, Payload::new().ptrs(&[0, 1, 0xA0, key]).zeros(16));
    let trace = in_turn([
        file(12, Payload::new().ptrs(&[1, 0xA0]).zeros(16).wstr(r"\first.txt")),
        write(0xB0),
        file(14, Payload::new().ptrs(&[1, 0xA0, 0xB0]).u32(0)),
        write(0xC0),
    ]);
    assert_eq!(rows("name == 'Write' | select path", &trace), [r"\first.txt", ""]);
}

#[test]
fn every_volume_mapping_counts_and_any_includes_the_path() {
    let paths = [
        r"\??\C:\probe.sys",
        r"\Device\Volume2\b.dll",
        r"\Device\Volume3\c.dll",
        r"\Windows\d.dll",
    ];
    let mappings =
        [(r"\??\", ""), (r"\Device\Volume2", "D:"), (r"\Device\Volume3\", ""), (r"\", r"\")];
    let images = paths.map(|path| kernel::image_rundown(0, 0x1000, 1, path));
    let trace = in_turn(
        images.into_iter().chain(mappings.map(|(from, to)| kernel::volume_mapping(from, to))),
    );
    let expected = [r"C:\probe.sys", r"D:\b.dll", r"\Device\Volume3\c.dll", r"\Windows\d.dll"];
    assert_eq!(rows("ImageBase | select path", &trace), expected);
    assert_eq!(rows(r"any contains 'D:\b.dll' | count", &trace), ["1"]);
}
