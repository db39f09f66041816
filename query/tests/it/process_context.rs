//! The members of a process and of a thread, `@user`, `@host` and `module`.

use etlq_core::Trace;
use etlq_plugins::Registry;
use etlq_query::Query;
use etlq_testdata::kernel::{self, Process, USER_SID};
use etlq_testdata::{Event, Item, Payload, TraceLogging, Uuid};

use crate::{in_turn, parse, rows, run, sentences, trace};

const START: u16 = 0x0301;
const END: u16 = 0x0302;
const RUNDOWN: u16 = 0x0303;
const DEFUNCT: u16 = 0x0327;
const START_TIME: i64 = etlq_testdata::Trace::START_TIME;
const APP: Uuid = Uuid::from_u128(1);

/// An event with the id 9.
fn probe(pid: u32) -> Event {
    Event::manifest(APP, 9).by(pid, 1)
}

fn notes(query: &str, trace: Trace) -> String {
    sentences(&run(&parse(query), &[trace], 1).1).join("\n")
}

#[test]
fn each_owner_of_an_id_has_its_own_members() {
    let first = Process { command_line: "a 1", ..Process::new(10, 2, "a.exe") };
    let second = Process { command_line: "a 2", user: "S-1-5-18", session: u32::MAX, ..first };
    let trace = in_turn([
        first.event(START),
        probe(10),
        Process { status: 0xC000_0005_u32 as i32, command_line: "overwritten", ..first }.event(END),
        second.event(START),
        probe(10),
        probe(11),
    ]);
    let query = "id == 9 | select process.id, process.name, process.command_line, @process.user, \
        process.session, process.exit_status, time - process.start, process.end - time, process.key";
    assert_eq!(
        rows(query, &trace),
        [
            &format!("10|a.exe|a 1|{USER_SID}|1|STATUS_ACCESS_VIOLATION|0.0000001|0.0000001|1"),
            "10|a.exe|a 2|S-1-5-18|||0.0000001||2",
            "11||||||||"
        ]
    );
}

#[test]
fn a_rundown_tells_no_start_and_no_exit_status() {
    let trace = in_turn([kernel::process_rundown(10, 2, "a.exe", "a"), probe(10)]);
    let query =
        "id == 9 | select process.command_line, process.start, process.end, process.exit_status";
    assert_eq!(rows(query, &trace), ["a|||"]);
}

#[test]
fn ancestors_are_those_that_started_it_and_not_later_owners_of_their_ids() {
    let trace = in_turn([
        kernel::process_rundown(2, 1, "old.exe", "old"),
        kernel::process_rundown(1, 0, "younger.exe", "younger"),
        kernel::process_start(3, 2, "shell.exe", "shell"),
        kernel::process_start(4, 3, "tool.exe", "tool"),
        kernel::process_end(3, 2, "shell.exe", 7),
        kernel::process_start(3, 1, "other.exe", "other"),
        probe(4),
    ]);
    let query = "id == 9 | select process.parent, process.parent.exit_status, \
        process.parent.parent.command_line, process.parent.parent.parent.id, process.parent.parent.parent, \
        process_name(3).command_line";
    assert_eq!(rows(query, &trace), ["shell.exe|7|old|1||other"]);
    let query = "ExitStatus == 7 | select process_name(ParentId).command_line";
    assert_eq!(rows(query, &trace), ["old"]);
}

#[test]
fn both_providers_feed_one_process() {
    let path = r"\Device\HarddiskVolume1\bin\a-rather-long-name.exe";
    let kernels = Process { command_line: "go", ..Process::new(10, 2, "a-rather-long-") };
    let manifests = Process { status: 3, ..Process::new(10, 2, path) };
    let trace = in_turn([
        manifests.manifest_start(START_TIME),
        kernels.event(START),
        manifests.manifest_stop(START_TIME, START_TIME + 3),
        Process::new(11, 2, "early.exe").manifest_stop(START_TIME - 10, START_TIME + 4),
        kernel::volume_mapping(r"\Device\HarddiskVolume1\", r"C:\"),
    ]);
    let query = "@first_of_process | select process.path, process.command_line, process.exit_status, \
        time - process.start";
    assert_eq!(
        rows(query, &trace),
        [r"C:\bin\a-rather-long-name.exe|go|3|-0.0000001", "||259|0.0000014"]
    );
}

#[test]
fn the_path_is_that_of_the_one_image_with_the_name() {
    let image = |pid, base, path| kernel::image_rundown(pid, base, 0x100, path);
    let trace = in_turn([
        kernel::process_rundown(10, 2, "a.exe", ""),
        image(10, 0x1000, r"\bin\other.exe"),
        image(10, 0x2000, r"\bin\a.exe"),
        image(10, 0x2000, r"\Device\HarddiskVolume1\bin\A.exe"),
        kernel::process_rundown(11, 2, "a.exe", ""),
        image(11, 0x1000, r"\bin\a.exe"),
        image(11, 0x2000, r"\new\a.exe"),
    ]);
    assert_eq!(
        rows("@first_of_process | select process.path", &trace),
        [r"\Device\HarddiskVolume1\bin\A.exe", ""]
    );
}

#[test]
fn a_defunct_process_is_the_one_that_has_ended() {
    let process = Process { status: 1, ..Process::new(10, 2, "a.exe") };
    let trace = in_turn([process.event(RUNDOWN), process.event(END), process.event(DEFUNCT)]);
    assert_eq!(
        rows("ImageFileName | count by process.key, process.exit_status", &trace),
        ["1|1|3"]
    );
}

#[test]
fn a_second_start_with_another_command_line_is_another_process() {
    let trace =
        in_turn(["one", "one", "two"].map(|line| kernel::process_start(10, 2, "a.exe", line)));
    assert_eq!(rows("@first_of_process | select process.command_line", &trace), ["one", "two"]);
}

#[test]
fn a_loss_parts_namesakes_whose_details_differ() {
    const BUFFER_SIZE: usize = 1024;
    let with_last_line = |command_line| {
        let first = Process { command_line: "one", ..Process::new(10, 2, "a.exe") };
        let last = Process { command_line, status: 5, ..first };
        let filler = std::iter::repeat_n(Event::manifest(APP, 1), 60);
        let events = [first.event(START)].into_iter().chain(filler).chain([last.event(END)]);
        let events = (1..).zip(events).map(|(tick, event)| event.at(10 * tick));
        let mut bytes = etlq_testdata::Trace::new().buffer_size(BUFFER_SIZE).build(events);
        bytes[3 * BUFFER_SIZE..][..BUFFER_SIZE].fill(0);
        let query = "@first_of_process | select process.command_line, process.exit_status";
        rows(query, &Trace::new("damaged", bytes).unwrap())
    };
    assert_eq!(with_last_line("one"), ["one|5"]);
    assert_eq!(with_last_line("two"), ["one|", "two|5"]);
}

#[test]
fn a_custom_provider_feeds_the_members() {
    const SCHEMA: &str = "
provider: {name: Workers, guid: 00000000-0000-0000-0000-000000000001}
events:
  - {id: 1, name: Up, fields: {Pid: u32, Image: wstr, Who: wstr}, roles: {process: Pid, name: Image, user: Who}, starts: process}
  - {id: 2, name: Down, fields: {Pid: u32, Code: i32}, roles: {process: Pid, exit_status: Code}, ends: process}
  - {id: 3, name: Hello, fields: {Name: wstr}, roles: {host: Name}}
";
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("workers.yaml"), SCHEMA).unwrap();
    let registry = Registry::builder().schema(folder.path()).build().unwrap();
    let traces = [in_turn([
        Event::manifest(APP, 1).payload(Payload::new().u32(10).wstr(r"C:\w.exe").wstr("S-1-5-19")),
        probe(10),
        Event::manifest(APP, 2).payload(Payload::new().u32(10).i32(-2)),
        Event::manifest(APP, 3).payload(Payload::new().wstr("BOX")),
    ])];
    let query = parse("id == 9 | select process.path, @user, process.exit_status, @host");
    let mut found = Vec::new();
    let keep =
        |row: &etlq_core::Record<'_>| found.extend(row.values().iter().map(ToString::to_string));
    query.over(&traces, &registry).for_each(keep).unwrap();
    assert_eq!(found, [r"C:\w.exe", "S-1-5-19", "-2", "BOX"]);
}

#[test]
fn a_payload_struct_called_process_keeps_its_members() {
    let parent = TraceLogging::members().u32("id", 6).u32("depth", 2);
    let own = TraceLogging::members().u32("id", 5).u32("cpu", 8).structure("parent", parent);
    let trace = in_turn([
        kernel::process_rundown(10, 2, "a.exe", "a"),
        TraceLogging::new("P", "E").structure("process", own).event().by(10, 1),
        TraceLogging::new("P", "E").u32("process", 1).event().by(10, 1),
    ]);
    let query = "name == 'E' | select process.id, process.cpu, process.parent.id, process.parent.depth, \
        process.command_line, @process.id";
    assert_eq!(rows(query, &trace), ["5|8|6|2||10", "10||2||a|10"]);
}

#[test]
fn the_user_is_that_of_the_event_or_else_of_its_process() {
    let trace = in_turn([
        kernel::process_rundown(10, 2, "a.exe", ""),
        probe(10),
        probe(10).item(Item::sid("S-1-5-20")),
        probe(11),
    ]);
    assert_eq!(rows("id == 9 | select @user", &trace), [USER_SID, "S-1-5-20", ""]);
}

#[test]
fn a_filter_that_needs_no_schema_holds_also_where_only_decoding_tells_the_shape() {
    // Two layouts have this hook and version.
    let partition = Event::system(0x0050, 2).payload(Payload::new().bytes([0; 48]));
    let trace = in_turn([kernel::computer("A"), partition]);
    for filter in ["@host == 'A'", "@machine == 1"] {
        let query = format!("hook == 0x50 and {filter} | select data.PartitionType");
        assert_eq!(rows(&query, &trace), ["0"], "{filter}");
    }
}

#[test]
fn traces_of_one_boot_share_the_host_unless_they_disagree() {
    let taken = |start, host: Option<&str>| {
        let events = host.map(kernel::computer).into_iter().chain([probe(1)]);
        Trace::new("test", etlq_testdata::Trace::new().start_time(start).build(events)).unwrap()
    };
    let hosts = |traces: &[Trace]| run(&parse("id == 9 | count by @host | sort host"), traces, 1).0;
    let (named, nameless) = (|host| taken(START_TIME, Some(host)), |start| taken(start, None));
    let next_boot = START_TIME + 36_000_000_000;
    assert_eq!(hosts(&[named("A"), nameless(START_TIME), nameless(next_boot)]), ["A|2", "|1"]);
    assert_eq!(hosts(&[named("A"), named("B"), nameless(START_TIME)]), ["A|1", "B|1", "|1"]);
}

#[test]
fn a_thread_has_the_name_that_it_had_then() {
    let trace = in_turn([
        kernel::process_rundown(10, 2, "a.exe", "a"),
        kernel::sample(5, 1),
        kernel::named_thread_rundown(10, 5, "idle"),
        kernel::thread_name(10, 5, "busy"),
        kernel::sample(5, 1),
        kernel::thread_end(10, 5),
        kernel::thread_start(11, 5),
        kernel::sample(5, 1),
        kernel::thread_name(11, 5, "late"),
        kernel::sample(6, 1),
    ]);
    let query = "InstructionPointer | select thread_of(tid).id, thread_of(tid).name, \
        thread_of(tid).process, thread_of(tid).process.id, thread_of(tid).process.command_line";
    assert_eq!(rows(query, &trace), ["5|idle|a.exe|10|a", "5|busy|a.exe|10|a", "5|||11|", "||||"]);
    assert_eq!(rows("InstructionPointer and thread_of(tid) | count", &trace), ["3"]);
}

#[test]
fn a_module_is_found_for_frames_and_for_addresses() {
    const KERNEL: u64 = 0xffff_f800_0000_0000;
    let trace = trace([
        kernel::thread_rundown(10, 5).at(1),
        kernel::image_rundown(10, 0x1000, 0x100, r"\a[1].exe").at(2),
        kernel::image_rundown(0, KERNEL, 0x100, r"\nt.exe").at(3),
        kernel::sample(5, 0x1001).at(4),
        kernel::stack_walk(4, 10, 5, &[0x1001, 0x9000, KERNEL]),
        kernel::sample(6, 0x1001).at(5),
        kernel::sample(6, KERNEL + 1).at(6),
    ]);
    let query = "InstructionPointer | select module(InstructionPointer), module(stack[0]), \
        module(stack)[1], module(stack)[2]";
    assert_eq!(rows(query, &trace), ["a[1].exe|a[1].exe||nt.exe", "|||", "nt.exe|||"]);
    let query = "limit 1 | select module('b.dll!N.M'), module('N.List`1[!0].Add')";
    assert_eq!(rows(query, &trace), ["b.dll|"]);
}

#[test]
fn an_empty_answer_says_why() {
    let known = || in_turn([kernel::process_rundown(10, 2, "a.exe", "a"), probe(11)]);
    for (query, trace, wanted) in [
        ("process.user == 'x'", in_turn([probe(10)]), "no record names a process"),
        ("process.user == 'x'", known(), "passed over events whose process has no known name"),
        ("select process.end", known(), "`process.end`: it takes the record of the process's end"),
        ("process.comand_line", known(), "the members of a process are id, name"),
        ("select thread_of(7).name", known(), "`thread_of(7).name`: it takes"),
        ("select @host", known(), "`@host`: it takes"),
    ] {
        let notes = notes(query, trace);
        assert!(notes.contains(wanted), "{query}: {notes}");
    }
}

#[test]
fn a_wrong_member_gets_a_hint() {
    for (query, hint) in [
        ("@process.parent.comand_line", "write `command_line`"),
        ("thread_of(1).pid", "`thread_of(..)` has no member `pid`"),
        ("count by pid | select module(pid)", "needs an event"),
    ] {
        let error = Query::parse(query).unwrap_err().to_string();
        assert!(error.contains(hint) && error.contains('^'), "{error}");
    }
}

#[test]
fn only_a_query_that_uses_the_details_gathers_them() {
    let explained = parse("process.parent.user == thread_of(Id).process.user").explain();
    assert!(explained.contains("process.parent.user == thread_of(data.Id).process.user"));
    assert!(explained.contains("their details"));
    for query in ["", "select process.id, process.name, thread_of(tid).process"] {
        assert!(!parse(query).explain().contains("their details"), "{query}");
    }
}

#[test]
fn a_start_or_end_has_its_action_once() {
    let (both, single) = (Process::new(10, 2, "a.exe"), Process::new(11, 2, "b.exe"));
    let events = || {
        in_turn([
            both.manifest_start(START_TIME),
            both.event(START),
            single.manifest_start(START_TIME),
            both.manifest_stop(START_TIME, START_TIME),
            both.event(END),
            both.event(START),
        ])
    };
    let query = parse("@action | select name, process_id");
    let once = ["Process/Start|10", "ProcessStart/Start|11", "Process/End|10", "Process/Start|10"];
    assert_eq!(run(&query, &[events()], 1).0, once);
    assert_eq!(run(&query, &[events(), events()], 1).0, once);
}
