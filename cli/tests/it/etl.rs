//! Smaller traces.

use etlq_testdata::{
    Clock, Compression, Event, Item, Payload, Trace, dotnet, kernel, provider_guid,
};
use serde_json::Value;

use crate::support::Scratch;

const COLUMNS: &str =
    "time, cpu, provider, name, pid, tid, process, payload, data, ext, path, stack";

/// Writes `small.etl`, which must give the query the same rows as `trace`.
#[track_caller]
fn same_rows(scratch: &Scratch, trace: &str, query: &str) -> Vec<Value> {
    let query = format!("not hook == 0 | {query}");
    scratch.etlq(&[&query, trace, "-o", "small.etl", "--force"]).succeeded();
    let rows = scratch.rows(&[&query, trace]);
    assert!(!rows.is_empty(), "{query}");
    assert_eq!(scratch.rows(&[&query, "small.etl"]), rows, "{query}");
    rows
}

fn count(scratch: &Scratch, filter: &str) -> usize {
    scratch.rows(&[filter, "small.etl"]).len()
}

#[test]
fn queries_give_the_same_rows_on_the_smaller_sample() {
    let scratch = Scratch::new();
    for stages in [
        "where process == 'OrderService.exe' and elapsed < 10s",
        "where stack | sort time desc | limit 5",
        "where path contains 'config' or name == 'DiskIo/Read'",
        "span name == 'GC/Start' to name == 'GC/Stop' by pid | where duration > 0s",
    ] {
        same_rows(&scratch, "sample.etl", &format!("{stages} | select {COLUMNS}"));
    }
    let rows = same_rows(
        &scratch,
        "sample.etl",
        "where CommandLine contains 'OrderService' | select process_name(ParentId) as parent",
    );
    assert_eq!(rows[0]["parent"], "powershell.exe");
}

#[test]
fn only_what_the_matches_need_is_kept() {
    let scratch = Scratch::new();
    let events = [
        kernel::process_rundown(42, 4, "app.exe", "").at(1),
        kernel::process_rundown(50, 4, "other.exe", "").at(1),
        kernel::thread_rundown(42, 7).at(2),
        kernel::disk_read(7, 0xA0, 0, 512, 1).at(10).cpu(1),
        kernel::stack_key_user(10, 42, 7, 0x77).at(12).cpu(2),
        kernel::disk_read(7, 0xB0, 0, 1024, 1).at(20),
        kernel::stack_walk(20, 42, 7, &[0x5010]).at(21),
        kernel::stack_key_definition(0x77, &[0x1010]).at(30),
        kernel::stack_key_definition(0x88, &[0x5010]).at(30),
        kernel::file_rundown(0xA0, r"\Device\HarddiskVolume1\a").at(40),
        kernel::file_rundown(0xB0, r"\Device\HarddiskVolume1\b").at(40),
        kernel::image_rundown(42, 0x1000, 0x1000, "used.dll").at(41),
        kernel::image_rundown(42, 0x5000, 0x1000, "unused.dll").at(41),
        kernel::volume_mapping(r"\Device\HarddiskVolume1\", r"C:\").at(42),
    ];
    scratch.write("in.etl", Trace::new().build(events));
    let rows =
        same_rows(&scratch, "in.etl", "where TransferSize == 512 | select process, path, stack");
    assert_eq!(
        rows,
        [serde_json::json!({"process": "app.exe", "path": r"C:\a", "stack": ["used.dll!0x10"]})]
    );
    // The header, the match, and one each of process, thread, stack, key, file, image and volume; and the last stack
    // that shows the thread in its process.
    assert_eq!(count(&scratch, "time"), 10);
}

#[test]
fn stacks_that_follow_their_event_or_name_a_key_are_kept() {
    let (scratch, runtime) =
        (Scratch::new(), etlq_testdata::uuid!("e13c0d23-ccbc-4e12-931b-d9cc2eee27e4"));
    let stack = |frame| {
        Event::manifest(runtime, 82).payload(Payload::new().u32(0).u32(2).ptrs(&[frame, frame]))
    };
    let events = [
        dotnet::method_load("Class", "Method", 0x1000, 0x100),
        dotnet::gc_start(1, 0),
        dotnet::gc_start(2, 0),
        stack(0x1010),
        dotnet::gc_start(3, 0).item(Item::stack_key64(0, 0x77)),
        dotnet::gc_start(4, 0),
        stack(0x2020),
        kernel::stack_key_definition(0x77, &[0x3030]),
    ];
    scratch.write(
        "in.etl",
        Trace::new().build(events.into_iter().zip(1..).map(|(event, at)| event.at(at).by(42, 7))),
    );
    let rows = same_rows(&scratch, "in.etl", "where Count < 4 | select stack[0] as top");
    assert_eq!(
        rows.iter().map(|row| row["top"].as_str()).collect::<Vec<_>>(),
        [None, Some("Class.Method"), Some("0x3030")]
    );
    assert_eq!(count(&scratch, "id == 82"), 1);
    same_rows(&scratch, "in.etl", "where Count == 1 or id == 82 | select name, stack");
}

#[test]
fn any_kind_of_file_becomes_a_plain_closed_one() {
    const CIRCULAR: u32 = 2;
    let traces = [
        Trace::new().compression(Compression::Xpress),
        Trace::new().mode(CIRCULAR).closed(false).clock(Clock::Qpc(1_818_300)),
        Trace::new().pointer_size(4).one_byte_cpu(true).clock(Clock::SystemTime),
    ];
    let event = |number: u16| {
        let size = if number == 501 { 65_000 } else { usize::from(number % 90) };
        let event =
            Event::manifest(provider_guid("Test"), number % 2).payload(vec![number as u8; size]);
        event.at((number / 8).into()).cpu(number % 3)
    };
    for trace in traces {
        let scratch = Scratch::new();
        scratch.write("in.etl", trace.buffer_size(128 << 10).build((0..4000).map(event)));
        let rows = same_rows(&scratch, "in.etl", "where id == 1 | select time, cpu, payload");

        let small = etlq_core::Trace::open(scratch.path("small.etl")).unwrap();
        let header = small.header().unwrap();
        assert_eq!(header.mode_names().collect::<Vec<_>>(), ["sequential"]);
        assert_eq!(u64::from(header.buffers_written * header.buffer_size), small.size());
        assert_eq!(rows[rows.len() - 1]["time"], header.end_time.unwrap().to_string());
    }
}

#[test]
fn it_takes_the_events_of_one_trace_with_a_header() {
    let (scratch, sample) = (Scratch::new(), etlq_testdata::sample());
    scratch.write("other.etl", Trace::new().build([]));
    scratch.write("headless.etl", &sample[4096..]);
    scratch.etlq(&["sample.etl", "other.etl", "-o", "small.etl"]).ended(2, "from one trace, not 2");
    scratch.etlq(&["count by id", "sample.etl", "-o", "small.etl"]).ended(2, "none after `stats`");
    scratch.etlq(&["headless.etl", "-o", "small.etl"]).ended(1, "header is lost");
    assert!(!scratch.path("small.etl").exists());
}

#[test]
fn a_registry_key_keeps_all_its_parents() {
    let registry = etlq_testdata::uuid!("70eb4f03-c1de-4f73-a051-33d13d5413bd");
    let open = |parent: u64, key: u64| {
        let name = format!("K{key}");
        let payload = Payload::new().ptr(parent).ptr(key).u32(0).u32(0).wstr("").wstr(&name);
        Event::manifest(registry, 2).payload(payload).at(key as i64)
    };
    let scratch = Scratch::new();
    let opens = (1..=9).map(|key| open(key - 1, key)).chain([open(3, 20)]);
    scratch.write("a.etl", Trace::new().build(opens));
    let rows = same_rows(&scratch, "a.etl", "where KeyObject == 9 | select path");
    assert_eq!(rows[0]["path"], r"K1\K2\K3\K4\K5\K6\K7\K8\K9");
    assert_eq!(count(&scratch, "KeyObject"), 9);
}

#[test]
fn no_earlier_owner_and_no_command_line_comes_along() {
    let scratch = Scratch::new();
    let events = [
        kernel::process_rundown(42, 4, "old.exe", "--password one"),
        kernel::process_end(42, 4, "old.exe", 0),
        kernel::process_start(42, 4, "new.exe", "--password two"),
        Event::manifest(provider_guid("Test"), 1).by(42, 7),
    ];
    scratch.write(
        "in.etl",
        Trace::new().build(events.into_iter().zip(1..).map(|(event, at)| event.at(at))),
    );
    assert_eq!(
        same_rows(&scratch, "in.etl", "where id == 1 | select process")[0]["process"],
        "new.exe"
    );
    let kept =
        scratch.rows(&["ImageFileName | select ImageFileName, CommandLine, decoded", "small.etl"]);
    assert_eq!(
        kept,
        [serde_json::json!({"ImageFileName": "new.exe", "CommandLine": "", "decoded": true})]
    );

    same_rows(&scratch, "in.etl", "where name == 'Process/Start' | select CommandLine");
    scratch.etlq(&["id == 9999", "sample.etl", "-o", "empty.etl"]).succeeded();
    assert_eq!(scratch.rows(&["empty.etl"]).len(), 1);
}

#[test]
fn an_excerpt_beside_its_original_counts_once() {
    let scratch = Scratch::new();
    scratch.etlq(&["name == 'DiskIo/Read'", "sample.etl", "-o", "small.etl"]).succeeded();
    let ran = scratch
        .etlq(&["-c", "small.etl", "sample.etl"])
        .ended(0, "small.etl is a copy of sample.etl");
    assert_eq!(ran.stdout, "414\n");
}

#[test]
fn half_a_stack_does_not_pass_for_a_whole_one() {
    const KERNEL: u64 = 0xFFFF_F800_0000_0000;
    let scratch = Scratch::new();
    let events = [
        kernel::thread_rundown(42, 7).at(1),
        kernel::sample(7, KERNEL).at(10),
        kernel::stack_walk(10, 42, 7, &[KERNEL]),
        // This key's definition is lost.
        kernel::stack_key_user(10, 42, 7, 0x77).at(11),
        kernel::thread_end(42, 7).at(20),
    ];
    scratch.write("in.etl", Trace::new().build(events.clone()));
    assert_eq!(
        same_rows(&scratch, "in.etl", "where InstructionPointer | select stack")[0]["stack"],
        Value::Null
    );
    assert_eq!(count(&scratch, "StackThread"), 0);

    // Without the thread's own records, its stacks have to name its process.
    scratch.write("in.etl", Trace::new().build(events[1..4].to_vec()));
    let rows = same_rows(&scratch, "in.etl", "where InstructionPointer | select pid, stack");
    assert_eq!(rows, [serde_json::json!({"pid": 42, "stack": null})]);
    assert_eq!(count(&scratch, "len(data.Stack) > 0 or number(StackKey) > 0"), 0);
}
