//! Which stack an event gets, and the names of its frames.

use etlq_testdata::{Event, Item, Payload, Uuid, dotnet, kernel, uuid};

use crate::{in_turn, parse, rows, run, sentences};

const KERNEL: u64 = 0xFFFF_F800_0000_0000;

#[test]
fn stacks_come_in_parts_and_by_keys_that_are_defined_later() {
    let trace = in_turn([
        kernel::sample(5, KERNEL + 1),
        kernel::stack_walk(1, 10, 5, &[KERNEL + 1]),
        kernel::sample(5, KERNEL + 2),
        kernel::stack_key_kernel(3, 10, 5, 0x77),
        kernel::stack_key_definition(0x77, &[KERNEL + 2]),
        kernel::stack_walk(1, 10, 5, &[0x1010, 0x9999]).cpu(1),
        kernel::sample(5, 0x1020),
        kernel::stack_key_user(7, 10, 5, 0x77),
        kernel::sample(6, 0x1030),
        kernel::stack_key_definition(0x77, &[0x1020]),
        kernel::thread_rundown(10, 5),
        kernel::image_rundown(10, 0x1000, 0x100, r"\Windows\app.exe"),
        kernel::image_rundown(0, KERNEL, 0x100, r"\Windows\ntoskrnl.exe"),
    ]);
    let expected = [
        "[ntoskrnl.exe!0x1, app.exe!0x10, 0x9999]|true",
        "[ntoskrnl.exe!0x2, app.exe!0x10, 0x9999]|true",
        "[app.exe!0x20]|true",
        "|false",
    ];
    assert_eq!(
        rows("InstructionPointer | select stack, stack[0] == InstructionPointer", &trace),
        expected
    );
}

#[test]
fn frames_in_one_method_are_one_group() {
    let trace = in_turn([
        dotnet::method_load("Shop.Cart", "Add", 0x2000, 0x10).by(10, 5),
        kernel::sample(5, 0x2001),
        kernel::stack_walk(2, 10, 5, &[0x2001]),
        kernel::sample(5, 0x2002),
        kernel::stack_walk(4, 10, 5, &[0x2002]),
        kernel::thread_rundown(10, 5),
    ]);
    assert_eq!(rows("InstructionPointer | count by stack[0]", &trace), ["Shop.Cart.Add|2"]);
}

#[test]
fn an_event_without_a_thread_gets_the_stack_of_its_tick_and_processor() {
    let ready = || Event::perfinfo(0x0532, 2).payload(Payload::new().u32(104).u32(1));
    let trace = crate::trace([
        ready().at(5),
        ready().at(5).cpu(1),
        kernel::stack_walk(5, 10, 7, &[0x1002]).cpu(1),
    ]);
    assert_eq!(rows("hook == 0x532 | sort cpu | select stack", &trace), ["", "[0x1002]"]);
}

#[test]
fn a_stack_names_the_process_of_a_thread_without_records() {
    let trace = in_turn([
        kernel::process_rundown(10, 4, "a.exe", ""),
        kernel::image_rundown(10, 0x1000, 0x100, r"\a.exe"),
        kernel::sample(7, 0x1001),
        kernel::stack_walk(3, 10, 7, &[0x1001]),
    ]);
    assert_eq!(
        rows("InstructionPointer | select pid, process, stack", &trace),
        ["10|a.exe|[a.exe!0x1]"]
    );
}

#[test]
fn the_user_half_comes_in_a_later_event_with_the_same_match_id() {
    let half = |match_id, frame| {
        Event::manifest(uuid!("b675ec37-bdb6-4648-bc92-f3fdc74d3ca2"), 18)
            .opcode(24)
            .item(Item::stack64(match_id, &[frame]))
    };
    let event = Event::manifest(Uuid::from_u128(1), 1).item(Item::stack64(77, &[KERNEL]));
    let trace = in_turn([event, half(78, 0x1001), half(77, 0x1002)].map(|event| event.by(10, 7)));
    assert_eq!(rows("id == 1 | select stack", &trace), ["[0xfffff80000000000, 0x1002]"]);
}

#[test]
fn a_key_whose_definition_was_lost_does_not_get_the_next() {
    let trace = in_turn([
        kernel::sample(7, 0x1001),
        kernel::stack_key_user(1, 10, 7, 0xAA),
        kernel::sample(7, 0x1002),
        kernel::stack_key_user(3, 10, 7, 0xAA),
        kernel::stack_key_definition(0xAA, &[0x1002, 0x1009]),
    ]);
    assert_eq!(rows("InstructionPointer | select stack", &trace), ["", "[0x1002, 0x1009]"]);
}

#[test]
fn many_stacks_on_one_tick_each_find_their_own_event() {
    let pair = |n| [kernel::sample(7, n).at(1), kernel::stack_walk(1, 10, 7, &[n])];
    let trace = crate::trace((1..=3000).flat_map(pair));
    assert_eq!(rows("stack[0] == InstructionPointer | count", &trace), ["3000"]);
}

#[test]
fn a_disk_completion_has_the_stack_of_its_own_request() {
    let read = |tid| kernel::disk_read(tid, 0x50, 0, 512, 1);
    let trace = in_turn([
        kernel::image_load(10, 0x1000, 0x100, r"\a.dll"),
        kernel::disk_request(5).by(10, 5),
        kernel::stack_walk(2, 10, 5, &[0x1001]),
        kernel::image_unload(10, 0x1000, 0x100, r"\a.dll"),
        read(5),
        read(5),
        kernel::disk_request(5).by(10, 5),
        kernel::stack_walk(7, 10, 5, &[0x2002]),
        read(6),
    ]);
    assert_eq!(rows("name == 'DiskIo/Read' | select stack", &trace), ["[a.dll!0x1]", "", ""]);
}

#[test]
fn a_remembered_frame_does_not_outlive_its_code() {
    let script = |id, name| {
        let code = Payload::new().ptr(1).ptr(0x5000).u64(0x100).u32(1).u32(0).u64(1).u64(1);
        let provider = uuid!("57277741-3638-4a4b-bdba-0ac6e45da56c");
        Event::manifest(provider, id).by(10, 5).payload(code.wstr(name))
    };
    let sample = || kernel::sample(5, 0x5001);
    let trace = in_turn([
        kernel::thread_rundown(10, 5),
        script(9, "render"),
        sample(),
        script(9, ""),
        sample(),
        script(10, ""),
        sample(),
        kernel::image_load(10, 0x5000, 0x100, r"\a.dll"),
        sample(),
    ]);
    let query = "InstructionPointer | extend InstructionPointer as at | select module(at), symbol(at), function_of(at)";
    assert_eq!(
        rows(query, &trace),
        ["|render|render", "|(anonymous)|(anonymous)", "||?", "a.dll||a.dll!?"]
    );
}

#[test]
fn a_frame_is_taken_apart_by_its_name() {
    let trace = in_turn([kernel::sample(5, 1)]);
    for (frame, expected) in [
        ("a.dll!0x1f", "a.dll||a.dll!?"),
        ("a.dll!?", "a.dll||a.dll!?"),
        ("a.dll!Flag::operator!=", "a.dll|Flag::operator!=|a.dll!Flag::operator!="),
        ("List`1[a!B].Add", "|List`1[a!B].Add|List`1[a!B].Add"),
        ("0x9999", "||?"),
    ] {
        let parts = ["module", "symbol", "function_of"].map(|part| format!("{part}('{frame}')"));
        assert_eq!(
            rows(&format!("InstructionPointer | select {}", parts.join(", ")), &trace),
            [expected]
        );
    }
}

#[test]
fn a_note_names_the_pdbs_of_the_frames_that_were_asked_for() {
    let traces = [etlq_core::Trace::new("profile", etlq_testdata::profile::trace()).unwrap()];
    let notes = |query| sentences(&run(&parse(query), &traces, 1).1);
    assert_eq!(
        notes("stack | count by stack[0]"),
        [
            "100% of the frames have no function name: thumbs.exe (88%, needs thumbs.pdb/7C1D5E0294AB4F638D105BE3A6C7F9481), \
          ntdll.dll (12%, needs ntdll.pdb/0B6F3A112C574E8D9A42D17E80C5B3361)"
        ]
    );
    assert!(!notes("stack | count by stack[1..2]")[0].contains("ntdll"));
    for query in ["stack | count", "stack | count by len(stack), module(stack[0]), module(stack)"] {
        assert_eq!(notes(query), [""; 0], "{query}");
    }
}

#[test]
fn shares_of_a_function_and_of_all_below_it() {
    let trace = etlq_core::Trace::new("profile", etlq_testdata::profile::trace()).unwrap();
    let query = "stack | expand distinct module(stack) as it
        | stats count(it == module(stack[0])) as own, count() as all by it
        | sort it | select it, percent(own), percent(all, own)";
    assert_eq!(rows(query, &trace), ["ntdll.dll|12.0|12.0", "thumbs.exe|88.0|100.0"]);
    let outside = "stack | count by omit(module(stack), '^NTDLL')[0], not omit(stack, '!')";
    assert_eq!(rows(outside, &trace), ["thumbs.exe|true|100"]);
}

/// Enough to put the parts, the keys, the frames, the methods and the files on disk.
#[test]
fn tables_that_spill_give_the_true_answers() {
    const ROUNDS: u64 = 30_000;
    let address = |round: u64| 0x10_0000 + 0x10 * round;
    let round = |round: u64| {
        let (ticks, key, cpu) = (10 * round as i64 + 10, round % 97 + 1, round as u16 % 4);
        let frames = [address(round); 10];
        let events = [
            dotnet::method_load("N", &format!("m{round}"), address(round), 0x10).by(10, 5),
            kernel::sample(5, frames[0]),
            kernel::stack_key_user(ticks + 1, 10, 5, key),
            kernel::stack_key_definition(key, &frames),
            kernel::file_create(5, key, &format!(r"\{round:070}")),
            kernel::file_read(5, key, 0, 0, 512),
        ];
        (ticks..).zip(events).map(move |(ticks, event)| event.at(ticks).cpu(cpu))
    };
    let traces = [crate::trace((0..ROUNDS).flat_map(round))];
    let query = parse("InstructionPointer or IoSize | select coalesce(stack[9], path)");
    let expected = (0..ROUNDS).flat_map(|round| [format!("N.m{round}"), format!(r"\{round:070}")]);
    assert!(run(&query, &traces, 2).0.into_iter().eq(expected));
}
