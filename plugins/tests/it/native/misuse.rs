//! Libraries that go wrong while they decode.

use std::process::Command;

use etlq_plugins::Registry;

use super::{GUID, PROVIDER, compile, faults, in_crate, lines, run, trace_of};

#[test]
fn each_misuse_costs_one_event_and_is_reported_once() {
    let reasons = [
        "null pointer",
        "null pointer",
        "a size past",
        "null pointer",
        "text that is not UTF-8",
        "a name that is not",
        "a name that is not",
        "a name that is not",
        "wrong size",
        "wrong size",
        "more bytes unread",
        "had not begun",
        "left a list or record open",
        "more than 16 deep",
        "more than 1024 fields",
        "more than 262144 values",
        "more than 16777216 bytes",
        "kind 17",
        "returned 99",
        "no reason",
        "out of cheese",
    ];
    let folder = tempfile::tempdir().unwrap();
    let library = compile(folder.path(), "misuse", include_str!("misuse.c"));
    for (id, reason) in (1..).zip(reasons) {
        let registry = Registry::builder().plugin(&library).build().unwrap();
        let (lost, good) = (format!("Event{id} +2 incomplete"), "Event0 x=1.5".to_owned());
        let trace = trace_of(&[(id, b"ab"), (0, b""), (id, b"ab")]);
        assert_eq!(lines(&registry, &trace, GUID), [lost.clone(), good, lost]);
        let faults = faults(&registry);
        assert!(matches!(&faults[..], [fault] if fault.contains(reason)), "{id}: {faults:?}");
    }
}

/// A panic that left the library would abort this process.
#[test]
fn a_panic_stays_inside_a_rust_library() {
    let source = format!(
        r#"use etlq_plugin_sdk::*;
        #[derive(Default)]
        struct First;
        impl Plugin for First {{
            const NAME: &str = "first";
            const CLAIMS: &[Claim] = &[Claim::provider("{PROVIDER}")];
            fn decode(&mut self, event: &Event, out: &mut Output) -> Option<Outcome> {{
                out.list("bytes", |list| list.push(event.payload()[0]));
                Some(Outcome::Decoded)
            }}
        }}
        export!(First);"#
    );
    let folder = tempfile::tempdir().unwrap();
    let library = folder.path().join("first.so");
    std::fs::write(folder.path().join("first.rs"), source).unwrap();
    let rustc = |arguments: &str| {
        let mut command = Command::new("rustc");
        command.current_dir(&folder).args(["--edition", "2024"]).args(arguments.split(' '));
        command
    };
    run(rustc("--crate-type rlib --crate-name etlq_plugin_sdk").arg(in_crate("sdk/src/lib.rs")));
    run(&mut rustc("--crate-type cdylib -L . --extern etlq_plugin_sdk first.rs -o first.so"));

    let registry = Registry::builder().plugin(library).build().unwrap();
    assert_eq!(
        lines(&registry, &trace_of(&[(1, &[]), (1, &[7]), (1, &[])]), GUID),
        ["Event1 incomplete", "Event1 bytes=[7]", "Event1 incomplete"]
    );
    let faults = faults(&registry);
    assert!(matches!(&faults[..], [it] if it.contains("panicked at first.rs:8")), "{faults:?}");
}
