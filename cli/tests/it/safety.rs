//! Nothing is lost or leaked: what `-o` may replace, what it leaves behind, and what reaches standard error.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;

use etlq_testdata::{Event, Trace, TraceLogging, Uuid};

use crate::support::{ETLQ, Ran, Scratch};

fn shell(scratch: &Scratch, line: &str) -> Ran {
    scratch.command("sh").args(["-c", line, ETLQ]).output().unwrap().into()
}

#[test]
fn an_input_is_never_replaced_even_if_it_is_unreadable() {
    let scratch = Scratch::new();
    scratch.write("logs/a.etl", etlq_testdata::sample());
    scratch.write("logs/b.etl", [7; 5000]);
    scratch.etlq(&["logs", "-o", "logs/b.etl", "--force"]).ended(2, "also an input");
    assert_eq!(fs::read(scratch.path("logs/b.etl")).unwrap(), [7; 5000]);

    scratch.write("other/a.etl", etlq_testdata::sample());
    scratch.write("other/rows.csv", "earlier");
    scratch.etlq(&["other", "-o", "other/rows.csv"]).succeeded();
}

#[test]
fn a_trace_or_a_read_only_file_is_replaced_only_by_force() {
    let scratch = Scratch::new();
    scratch.write("evidence.log", Trace::new().build([]));
    scratch.write("locked.txt", "earlier");
    fs::set_permissions(scratch.path("locked.txt"), Permissions::from_mode(0o444)).unwrap();
    for (name, why) in [("evidence.log", "is a trace"), ("locked.txt", "is read-only")] {
        let before = fs::read(scratch.path(name)).unwrap();
        scratch.etlq(&["-c", "sample.etl", "-o", name]).ended(2, why);
        assert_eq!(fs::read(scratch.path(name)).unwrap(), before);
        scratch.etlq(&["-c", "sample.etl", "-o", name, "--force"]).succeeded();
        assert_eq!(fs::read_to_string(scratch.path(name)).unwrap(), "414\n");
    }
}

#[test]
fn a_name_does_not_promise_another_format() {
    let scratch = Scratch::new();
    scratch.etlq(&["sample.etl", "-o", "a.XLSX"]).ended(2, "does not write .xlsx");
    scratch.etlq(&["info", "sample.etl", "-o", "a.json.gz"]).ended(2, "does not write .gz");
    scratch.etlq(&["-c", "sample.etl", "-o", "a.parquet"]).ended(2, "-c writes a number");
    assert_eq!(fs::read_dir(scratch.path("")).unwrap().count(), 1);
}

#[test]
fn an_open_file_is_written_where_the_shell_left_it() {
    let line = r#"echo earlier > log; ln -s /dev/stdout link
        "$0" -c sample.etl -o /dev/stdout >> log; "$0" -c sample.etl -o /dev/fd/3 3>> log
        { echo first; "$0" -c sample.etl -o link; echo last; } > second; cat log second"#;
    assert_eq!(shell(&Scratch::new(), line).stdout, "earlier\n414\n414\nfirst\n414\nlast\n");
}

#[test]
fn new_content_is_private_until_it_has_the_old_files_permissions() {
    let scratch = Scratch::new();
    scratch.write("out/rows.txt", "earlier");
    fs::set_permissions(scratch.path("out/rows.txt"), Permissions::from_mode(0o640)).unwrap();
    shell(&scratch, r#"umask 0; "$0" sample.etl -o out/rows.txt"#).succeeded();
    assert_eq!(
        fs::metadata(scratch.path("out/rows.txt")).unwrap().permissions().mode() & 0o777,
        0o640
    );
}

#[test]
fn a_signal_leaves_no_part_file_also_where_hangups_are_ignored() {
    let scratch = Scratch::new();
    let events =
        (0..200_000).map(|at| Event::manifest(Uuid::from_u128(1), 1).payload(vec![7; 64]).at(at));
    scratch.write("a.etl", Trace::new().build(events));
    scratch.write("out/rows.txt", "earlier");
    // The query is slow enough to be running still when the signals come.
    let slow: Vec<_> = (0..2000).map(|number| format!("payload contains 'x{number}'")).collect();
    scratch.write("query", slow.join(" or "));
    let line = r#"umask 0; trap '' HUP; "$0" --query-file query a.etl -o out/rows.txt &
        until ls out/.etlq-* > /dev/null 2>&1; do kill -0 $! || exit; sleep 0.01; done
        ls -l out/.etlq-* | cut -c1-10; kill -HUP $!; sleep 0.2; kill -TERM $!; wait $!; echo $?; ls -A out"#;
    assert_eq!(shell(&scratch, line).stdout, "-rw-------\n143\nrows.txt\n");
}

#[cfg(target_os = "linux")]
#[test]
fn damage_is_reported_also_when_the_run_fails() {
    let (scratch, mut bytes) = (Scratch::new(), etlq_testdata::sample());
    bytes[0x2000..0x4000].fill(0);
    scratch.write("a.etl", bytes);
    for arguments in ["a.etl", "'count by id' a.etl", "info a.etl"] {
        shell(&scratch, &format!(r#""$0" {arguments} > /dev/full"#))
            .ended(1, "offset 0x2000")
            .ended(1, "cannot write");
    }
}

#[test]
fn a_name_cannot_forge_a_message() {
    let scratch = Scratch::new();
    scratch.write("in/a.etl", etlq_testdata::sample());
    scratch.write("in/c\netlq: forged\u{1b}.rar", b"Rar!\x1a\x07\0");
    scratch.write("s\netlq: forged.yaml", "events: 5");
    let runs = [
        scratch.etlq(&["-c", "in"]).succeeded(),
        scratch.etlq(&["-s", "s\netlq: forged.yaml", "in"]).ended(2, ""),
    ];
    for Ran { stderr, .. } in runs {
        assert!(
            stderr.contains(r"\netlq: forged")
                && !stderr.contains("\netlq: forged")
                && !stderr.contains('\u{1b}'),
            "{stderr}"
        );
    }
}

#[cfg(target_os = "linux")]
#[test]
fn no_format_sends_an_escape_to_a_terminal() {
    let scratch = Scratch::new();
    let hostile = "\u{1b}]0;title\u{7}\u{9b}2J\u{202e}";
    scratch.write(
        "a.etl",
        Trace::new().build([TraceLogging::new(hostile, hostile).wstr(hostile, hostile).event()]),
    );
    let queries = [
        "text",
        "long",
        "jsonl",
        "json",
        "csv",
        "tsv",
        "raw",
        "perfetto",
        "raw -o /dev/tty",
        "folded 'count by name'",
    ];
    for arguments in queries {
        let ran = shell(
            &scratch,
            &format!(r#"script -qec "'$0' --color never -f {arguments} a.etl" /dev/null"#),
        )
        .succeeded();
        assert!(
            ran.stdout.contains("title") && !ran.stdout.contains(['\u{7}', '\u{9b}', '\u{202e}']),
            "{arguments}: {ran:?}"
        );
    }
}
