//! Timelines.

use etlq_testdata::{Event, Payload, Trace, TraceLogging, Uuid, kernel};
use serde_json::{Value, json};

use crate::support::Scratch;

/// The trace events for `events`, which follow each other by a microsecond, without the header's.
fn export(events: impl IntoIterator<Item = Event>, query: &str) -> Vec<Value> {
    let scratch = Scratch::new();
    scratch.write(
        "in.etl",
        Trace::new().build(events.into_iter().zip(1..).map(|(event, at)| event.at(10 * at))),
    );
    scratch
        .etlq(&["-q", &format!("not hook == 0 | {query}"), "in.etl", "-o", "out.perfetto.json"])
        .succeeded();
    let file: Value =
        serde_json::from_slice(&std::fs::read(scratch.path("out.perfetto.json")).unwrap()).unwrap();
    file["traceEvents"].as_array().unwrap().clone()
}

/// Each as `phase name time+duration`.
fn outline(events: &[Value]) -> Vec<String> {
    let describe = |event: &Value| {
        let [phase, name] = ["ph", "name"].map(|key| event[key].as_str().unwrap());
        let duration = event.get("dur").map(|duration| format!("+{duration}")).unwrap_or_default();
        format!("{phase} {name} {}{duration}", event["ts"])
    };
    events.iter().filter(|event| event["ph"] != "M").map(describe).collect()
}

fn mark(name: &str, opcode: u8, thread: u32) -> Event {
    TraceLogging::new("Test", name)
        .u32("Opcode", opcode.into())
        .event()
        .opcode(opcode)
        .by(42, thread)
}

const ALL: &str = "limit 100";

#[test]
fn only_slices_that_nest_lie_on_their_thread() {
    let events = [
        mark("Outer", 1, 7),
        mark("InnerStart", 0, 7),
        mark("InnerStop", 0, 7),
        mark("Crossing", 1, 7),
        mark("Outer", 2, 7),
        mark("Crossing", 2, 7),
        mark("Moved", 1, 7),
        mark("Moved", 2, 8),
        mark("Lone", 2, 7),
        mark("Open", 1, 7),
    ];
    let timeline = export(events, ALL);
    assert_eq!(
        outline(&timeline),
        [
            "X Inner 2.0+1.0",
            "X Outer 1.0+4.0",
            "b Crossing 4.0",
            "e Crossing 6.0",
            "b Moved 7.0",
            "e Moved 8.0",
            "i Lone 9.0",
            "i Open 10.0"
        ]
    );
    assert_eq!(timeline[1]["args"], json!({"start": {"Opcode": 1}, "stop": {"Opcode": 2}}));
}

#[test]
fn a_stop_prefers_its_activity_and_then_its_thread() {
    let of = |activity, opcode| mark("Request", opcode, 7).activity(Uuid::from_u128(activity));
    let events =
        [of(1, 1), of(2, 1), of(1, 2), mark("Work", 1, 8), mark("Work", 1, 9), mark("Work", 2, 8)];
    assert_eq!(outline(&export(events, ALL))[..2], ["X Request 1.0+2.0", "X Work 4.0+2.0"]);
}

#[test]
fn spans_are_slices_and_selected_columns_are_arguments() {
    let events = [mark("A", 0, 7), mark("B", 0, 7), mark("A", 9, 7), mark("B", 9, 7)];
    let timeline =
        export(events, "span opcode == 0 to opcode == 9 by name | select tid + 1 as next");
    assert_eq!(outline(&timeline), ["X A 1.0+2.0", "b B 2.0", "e B 4.0"]);
    assert_eq!(timeline[0]["args"], json!({"next": 8}));
}

#[test]
fn processes_and_threads_are_named_whatever_the_filter() {
    let events = [
        kernel::process_start(42, 4, "old.exe", ""),
        mark("A", 0, 7),
        kernel::process_end(42, 4, "old.exe", 0),
        kernel::process_start(42, 4, "new.exe", ""),
        mark("A", 0, 8),
        Event::system(0x0548, 2).payload(Payload::new().u32(42).u32(7).wstr("Worker \"1\"")),
    ];
    let timeline = export(events, "where name == 'A'");
    let names = timeline.iter().filter(|event| event["ph"] == "M");
    let names: Vec<_> =
        names.map(|event| (event["pid"] == 42, event["args"]["name"].as_str().unwrap())).collect();
    assert_eq!(names, [(true, "old.exe"), (true, "Worker \"1\""), (false, "new.exe (pid 42)")]);
}
