//! `etlq hunt`: its files, its formats and its refusals.

use std::io::{Cursor, Write};

use zip::write::SimpleFileOptions;

use crate::support::Scratch;

fn rule(title: &str, more: &str) -> String {
    format!(
        "title: {title}\nauthor: Its author\n{more}\nlogsource: {{product: windows, category: process_creation}}\n\
        detection: {{s: {{Image|endswith: '\\powershell.exe'}}, condition: s}}\n"
    )
}

fn with_rules() -> Scratch {
    let scratch = Scratch::new();
    scratch.write("rules/a.yml", rule("Low", "level: low"));
    scratch.write("rules/b.yml", rule("\"High\\e[31m\"", "level: high"));
    scratch
}

#[test]
fn a_repository_gives_the_same_as_a_folder_and_as_a_zip() {
    let (scratch, mut zip) = (Scratch::new(), zip::ZipWriter::new(Cursor::new(Vec::new())));
    let utf16 =
        format!("\u{FEFF}{}", rule("Wide", "")).encode_utf16().flat_map(u16::to_le_bytes).collect();
    for (name, bytes) in [
        ("rules/a.yml", rule("Plain", "").into_bytes()),
        ("rules/b.YAML", utf16),
        ("rules/broken.yml", b"title: a\ndetection: [".to_vec()),
        ("rules/copy.yml", rule("Plain", "").into_bytes()),
        ("deprecated/old.yml", rule("Old", "status: deprecated").into_bytes()),
        (".github/rule.yml", rule("Hidden", "").into_bytes()),
        ("tests/info.yml", b"id: 1\n".to_vec()),
    ] {
        scratch.write(&format!("sigma/{name}"), &bytes);
        zip.start_file(format!("sigma/{name}"), SimpleFileOptions::default()).unwrap();
        zip.write_all(&bytes).unwrap();
    }
    scratch.write("sigma.zip", zip.finish().unwrap().into_inner());
    for path in ["sigma", "sigma.zip"] {
        let ran = scratch.etlq(&[
            "hunt",
            "--rules",
            path,
            "-f",
            "raw",
            "select @rule.title",
            "sample.etl",
        ]);
        let ran = ran
            .ended(0, "broken.yml: `a` cannot run: YAML")
            .ended(0, "1 more left out as broken or not supported; 1 more left out as retired");
        assert_eq!(ran.stdout, "Plain\nWide\n");
    }
    let named = scratch.etlq(&["hunt", "--rules", "sigma/deprecated/old.yml", "-c", "sample.etl"]);
    assert_eq!(named.succeeded().stdout, "1\n");
}

#[test]
fn text_leads_with_the_summary_and_keeps_a_rules_text_harmless() {
    let scratch = with_rules();
    scratch.write("iocs.txt", "coreclr.dll # the runtime\n");
    let ran =
        scratch.etlq(&["hunt", "--rules", "rules", "--iocs", "iocs.txt", "sample.etl"]).succeeded();
    let lines = Vec::from_iter(ran.stdout.lines());
    assert_eq!(
        (lines[0], lines[4], lines.len()),
        ("3 matches: 1 high, 1 low, 1 of indicators", "", 8)
    );
    assert!(
        lines[1].contains("High") && lines[5].ends_with("powershell.exe (by Its author)"),
        "{lines:#?}"
    );
    assert!(lines[7].ends_with("coreclr.dll (the runtime)") && !ran.stdout.contains('\u{1B}'));
}

#[test]
fn every_format_names_the_author_or_has_each_event_once() {
    let scratch = with_rules();
    for format in ["long", "jsonl", "json", "csv", "tsv", "perfetto", "sqlite", "parquet"] {
        scratch
            .etlq(&["hunt", "--rules", "rules", "-f", format, "-o", format, "sample.etl"])
            .succeeded();
        let written = std::fs::read(scratch.path(format)).unwrap();
        assert!(String::from_utf8_lossy(&written).contains("Its author"), "{format}");
    }
    scratch.etlq(&["hunt", "--rules", "rules", "-o", "hits.etl", "sample.etl"]).succeeded();
    assert_eq!(
        scratch
            .rows(&["@action == 'process_start' and process == 'powershell.exe'", "hits.etl"])
            .len(),
        1
    );
    scratch.write("iocs.txt", "db.contoso.com\n192.0.2.53\n");
    let packets =
        ["hunt", "--iocs", "iocs.txt", "@packet.dns_name == 'db.contoso.com'", "sample.etl"];
    assert_eq!(scratch.rows(&packets).len(), 4);
    scratch.etlq(&[&packets[..], &["-o", "hunt.pcapng"]].concat()).succeeded();
    scratch.etlq(&[&packets[3..], &["-o", "query.pcapng"]].concat()).succeeded();
    let [hunted, queried] =
        ["hunt.pcapng", "query.pcapng"].map(|name| std::fs::read(scratch.path(name)).unwrap());
    assert_eq!(hunted, queried);
}

#[test]
fn a_hunt_with_nothing_to_look_for_is_refused() {
    let scratch = with_rules();
    scratch.write("empty/README.md", "");
    scratch.write("linux.yml", rule("Other", "").replace("windows", "linux"));
    let run = |options: &[&str]| scratch.etlq(&[&["hunt"], options, &["sample.etl"]].concat());
    run(&[]).ended(2, "--rules PATH");
    run(&["--rules", "missing"]).ended(2, "missing: No such file");
    run(&["--rules", "empty"]).ended(2, "no .yml or .yaml file");
    run(&["--rules", "linux.yml"]).ended(2, "no log source is mapped for linux/process_creation");
    run(&["--iocs", "empty/README.md"]).ended(2, "no indicator");
    run(&["--rules", "rules", "-o", "rules/a.yml"]).ended(2, "a.yml");
    scratch.etlq(&["select @rule.id", "sample.etl"]).ended(2, "write `etlq hunt`");
}
