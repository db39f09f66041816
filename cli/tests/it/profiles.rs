//! Frames with the names of their functions, and flame graphs.

use etlq_testdata::{Event, Pdb, Trace, Uuid, kernel, profile};
use serde_json::json;

use crate::support::Scratch;

const BASE: u64 = 0x40_0000;
const KERNEL: u64 = 0xFFFF_F800_0000_0000;
const SAMPLES: &str = "name == 'PerfInfo/SampleProf'";

fn pdb(build: u128, names: [&str; 2]) -> Vec<u8> {
    let functions = [(names[0], 0x1000, 0x100), (names[1], 0x1100, 0x100)];
    Pdb::new(Uuid::from_u128(build), 1).functions(functions).build()
}

fn identity(build: u128, ticks: i64) -> Event {
    kernel::image_pdb(10, BASE, &format!("a{build}.pdb"), Uuid::from_u128(build), 1).at(ticks)
}

fn load(ticks: i64) -> Event {
    kernel::image_load(10, BASE, 0x2000, r"\a.dll").at(ticks)
}

fn unload(ticks: i64) -> Event {
    kernel::image_unload(10, BASE, 0x2000, r"\a.dll").at(ticks)
}

fn sample(ticks: i64, frames: &[u64]) -> [Event; 2] {
    [kernel::sample(5, frames[0]).at(ticks), kernel::stack_walk(ticks, 10, 5, frames).at(ticks + 1)]
}

fn stacks(scratch: &Scratch, traces: &[&str]) -> Vec<serde_json::Value> {
    let query = format!("{SAMPLES} | select stack");
    let rows = scratch.rows(&[&["--symbols", "pdbs", &query], traces].concat());
    rows.into_iter().map(|row| row["stack"].clone()).collect()
}

#[test]
fn a_return_address_belongs_to_the_function_that_called() {
    let (scratch, border) = (Scratch::new(), BASE + 0x1100);
    scratch.write("pdbs/a1.pdb", pdb(1, ["first", "second"]));
    let samples = [sample(10, &[border, border, BASE + 0x1900]), sample(20, &[KERNEL, border])];
    let events = [identity(1, 1), load(1)].into_iter().chain(samples.concat());
    scratch.write("a.etl", Trace::new().build(events));
    assert_eq!(
        stacks(&scratch, &["a.etl"]),
        [
            json!(["a.dll!second", "a.dll!first", "a.dll!0x1900"]),
            json!(["0xfffff80000000000", "a.dll!second"])
        ]
    );
}

#[test]
fn each_load_has_its_own_pdb_which_another_file_may_name() {
    let (scratch, frames) = (Scratch::new(), [BASE + 0x1010]);
    scratch.write("pdbs/a1.pdb", pdb(1, ["old", "b"]));
    scratch.write("pdbs/a2.pdb", pdb(2, ["new", "b"]));
    let lives = [10, 20, 30]
        .map(|at| [&[load(at)][..], &sample(at + 1, &frames), &[unload(at + 5)]].concat());
    scratch.write("kernel.etl", Trace::new().build(lives.concat()));
    scratch.write(
        "merged.etl",
        Trace::new().session_name("other").build([identity(1, 10), identity(2, 35)]),
    );
    assert_eq!(
        stacks(&scratch, &["kernel.etl", "merged.etl"]),
        [json!(["a.dll!old"]), json!(["a.dll!0x1010"]), json!(["a.dll!new"])]
    );
}

#[test]
fn a_pdb_is_read_only_for_a_function_and_a_damaged_one_is_named() {
    let scratch = Scratch::new();
    scratch.write("a.etl", profile::trace());
    scratch.write("pdbs/thumbs.pdb", &profile::pdb()[..600]);
    let run = |query| scratch.etlq(&["--symbols", "pdbs", query, "a.etl"]).succeeded();
    assert_eq!(run("stack | count by module(stack[0])").stderr, "");
    let warned = run("stack | count by stack[0]");
    let warning = warned.stderr.lines().next().unwrap();
    assert!(warning.starts_with("etlq: warning: ") && warning.contains("thumbs.pdb"), "{warned:?}");
    assert!(warned.stdout.contains("thumbs.exe!0x1424"), "{warned:?}");
}

#[test]
fn a_pdb_is_not_written_over() {
    let scratch = Scratch::new();
    scratch.write("a.etl", profile::trace());
    scratch.write("pdbs/thumbs.pdb", profile::pdb());
    let refused =
        scratch.etlq(&["--symbols", "pdbs", "-f", "jsonl", "-o", "pdbs/thumbs.pdb", "a.etl"]);
    assert!(refused.stderr.contains("is a PDB"), "{refused:?}");
}

#[test]
fn an_excerpt_keeps_what_finds_the_pdbs() {
    let scratch = Scratch::new();
    scratch.write("a.etl", profile::trace());
    scratch.write("pdbs/thumbs.pdb", profile::pdb());
    scratch.etlq(&[&format!("{SAMPLES} | limit 1"), "a.etl", "-o", "b.etl"]).succeeded();
    let expected =
        json!(["thumbs.exe!Jpeg::decode", "thumbs.exe!make_thumbnail", "thumbs.exe!main"]);
    assert_eq!(stacks(&scratch, &["b.etl"]), [expected]);
}

/// The tooltip of each frame. The file has to be XML, with no script but inferno's two.
fn frames_in(svg: &str) -> Vec<String> {
    let options = roxmltree::ParsingOptions { allow_dtd: true, ..Default::default() };
    let document = roxmltree::Document::parse_with_options(svg, options).unwrap();
    let named = |name| document.descendants().filter(move |node| node.has_tag_name(name));
    assert!(named("script").count() <= 2 && named("svg").count() > 0);
    let mut frames: Vec<_> = named("title").map(|title| title.text().unwrap().to_owned()).collect();
    frames.sort();
    frames
}

#[test]
fn a_flame_graph_has_each_frame_once_and_as_text() {
    let scratch = Scratch::new();
    let hostile = "</title><script>alert(1)</script>]]>&\u{FFFF}\u{1B}_[k]";
    let processes = [(10, "# a"), (11, "a"), (12, "a2"), (13, "a")];
    let mut events =
        Vec::from_iter(processes.map(|(id, name)| kernel::process_rundown(id, 4, name, "")));
    events.push(kernel::process_rundown(14, 4, "b", hostile));
    scratch.write("a&b.etl", Trace::new().build(events));
    let query = "ProcessId | select process, if(ProcessId >= 13, coalesce(extract(CommandLine, '.+'), 'x')) as f, 2 as bytes";
    scratch.etlq(&[query, "a&b.etl", "-o", "a.svg"]).succeeded();
    let frames = frames_in(&std::fs::read_to_string(scratch.path("a.svg")).unwrap());
    assert!(frames[0].starts_with("#\u{A0}a (2 bytes, 20.00%)"), "{frames:?}");
    for start in ["a (4 bytes, 40.00%)", "all (10 bytes", "</title><script>alert(1)</script>]]>&"] {
        assert_eq!(
            frames.iter().filter(|it| it.starts_with(start)).count(),
            1,
            "{start}: {frames:?}"
        );
    }
}

#[test]
fn a_flame_graph_of_nothing_says_so() {
    let ran = Scratch::new().etlq(&["-f", "svg", "name == 'Process/Start'", "sample.etl"]);
    let ran = ran.ended(0, "left out: no stack");
    assert!(frames_in(&ran.stdout).is_empty() && ran.stdout.contains("No row has a stack"));
}
