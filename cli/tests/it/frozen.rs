//! What users have stored keeps working. Nothing in `tests/frozen` is ever edited.

use etlq_testdata::{Event, Payload, Trace, Uuid};

use crate::support::{Scratch, repository};

fn trace() -> Vec<u8> {
    let provider = Uuid::from_u128(1);
    let event = |id, payload| Event::manifest(provider, id).payload(payload);
    let order = Payload::new()
        .u8(1)
        .u8(7)
        .u16(0)
        .u32(0xBEEF)
        .u8(1)
        .astr("pen")
        .f64(1.5)
        .bytes([1, 2])
        .counted_wstr("hi");
    let typed = Payload::new()
        .i64(Trace::START_TIME)
        .sid("S-1-5-18")
        .ipv4([10, 0, 0, 1])
        .port(443)
        .u32(0xC000_0022);
    let events = [
        event(1, Payload::new().u32(7).wstr(r"C:\worker.exe")),
        event(2, order),
        event(3, typed.guid(provider).bool(true).ptr(0x1F).i16(-2)),
        event(4, Payload::new().u32(4)),
        event(9, Payload::new().bytes("text")),
        event(9, Payload::new()),
        Event::classic(provider, 10).payload(Payload::new().bytes([1, 2])),
        Event::system(0x7701, 2).payload(Payload::new().u16(5).u8(0xFF)),
    ];
    Trace::new().build((1..).zip(events).map(|(tick, event)| event.by(7, 8).at(tick)))
}

#[test]
fn a_schema_a_query_and_a_plugin_of_version_1_give_the_same_rows() {
    let (scratch, folder) = (Scratch::new(), repository().join("cli/tests/frozen/v1"));
    let [source, schema, query, rows] = ["plugin.c", "schema.yaml", "query.txt", "rows.jsonl"]
        .map(|name| folder.join(name).display().to_string());
    scratch.write("frozen.etl", trace());
    assert!(
        scratch
            .command("cc")
            .args(["-shared", "-fPIC", "-o", "frozen.so", &source])
            .status()
            .unwrap()
            .success()
    );
    let arguments = [
        "--plugin",
        "frozen.so",
        "--schema",
        &schema,
        "--query-file",
        &query,
        "--format",
        "jsonl",
        "--threads",
        "2",
    ];
    let printed = scratch.etlq(&[&arguments[..], &["frozen.etl"]].concat()).succeeded().stdout;
    assert!(printed == std::fs::read_to_string(rows).unwrap(), "the rows are now:\n{printed}");
}
