//! Which stack an event gets, and the names of its frames.

use etlq_testdata::{Event, Item, Payload, Uuid, dotnet, kernel, uuid};

use crate::{in_turn, rows};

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
