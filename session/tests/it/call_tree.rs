//! The tree of a query's stacks.

use etlq_session::{CallTree, Profile};
use etlq_testdata::kernel;

use crate::support::session_of;

const SAMPLES: &str = "name == 'PerfInfo/SampleProf'";
/// Innermost first. Function 0xb calls itself, and the last sample has no stack.
const STACKS: [&[u64]; 6] =
    [&[0xc, 0xb, 0xa], &[0xc, 0xb, 0xa], &[0xb, 0xb, 0xa], &[0xc, 0xa], &[0xa], &[]];

fn profile(query: &str) -> Profile {
    let mut events =
        vec![kernel::process_rundown(10, 4, "app.exe", ""), kernel::thread_rundown(10, 5)];
    for stack in STACKS {
        events.push(kernel::sample(5, 0xa));
        let ticks = events.len() as i64;
        events.extend((!stack.is_empty()).then(|| kernel::stack_walk(ticks, 10, 5, stack)));
    }
    session_of(events).query(query).unwrap().profile().unwrap()
}

/// Each block as `name start+total`, with a dot for each ancestor.
fn drawn(tree: &CallTree, zoomed: u32) -> String {
    let blocks = tree.blocks(zoomed, 0.0, usize::MAX).into_iter();
    Vec::from_iter(
        blocks.map(|it| format!("{}{} {}+{}", ".".repeat(it.depth), it.name, it.start, it.total)),
    )
    .join(" ")
}

fn number_of(tree: &CallTree, name: &str) -> u32 {
    tree.functions().iter().find(|function| function.name == name).unwrap().function
}

#[test]
fn stacks_merge_below_their_process_with_the_heaviest_first() {
    let Profile { tree, left_out, events, weighed_by, .. } = profile(SAMPLES);
    assert_eq!(
        drawn(&tree, 0),
        " 0+5 .app.exe 0+5 ..0xa 0+5 ...0xb 0+3 ...0xc 3+1 ....0xc 0+2 ....0xb 2+1"
    );
    assert_eq!((left_out, weighed_by), (1, None));
    assert_eq!(events, [("PerfInfo/SampleProf".to_owned(), 5)]);
}

#[test]
fn a_zoom_keeps_the_ancestors_and_small_blocks_are_left_out() {
    let tree = profile(SAMPLES).tree;
    let right = tree.blocks(0, 0.0, usize::MAX).into_iter().find(|it| it.start == 3).unwrap();
    assert_eq!(drawn(&tree, right.node), " 0+5 .app.exe 0+5 ..0xa 0+5 ...0xc 0+1");
    assert_eq!(drawn(&tree, u32::MAX), drawn(&tree, 0));
    assert_eq!((tree.blocks(0, 0.4, usize::MAX).len(), tree.blocks(0, 0.0, 2).len()), (5, 2));
}

#[test]
fn a_function_that_calls_itself_counts_once() {
    let tree = profile(SAMPLES).tree;
    let functions = tree.functions().into_iter().map(|it| (it.name, it.own, it.total));
    assert_eq!(Vec::from_iter(functions), [("0xc", 3, 3), ("0xa", 1, 5), ("0xb", 1, 3)]);
    assert_eq!(tree.weight_of(|name| name == "0xb" || name == "0xc"), 4);
}

#[test]
fn callers_and_callees_are_gathered_from_all_places() {
    let tree = profile(SAMPLES).tree;
    let callers = tree.callers(number_of(&tree, "0xc")).unwrap().unwrap();
    assert_eq!(
        drawn(&callers, 0),
        "0xc 0+3 .0xb 0+2 .0xa 2+1 ..0xa 0+2 ..app.exe 2+1 ...app.exe 0+2"
    );
    let callees = tree.callees(number_of(&tree, "0xb")).unwrap().unwrap();
    assert_eq!(drawn(&callees, 0), "0xb 0+3 .0xc 0+2 .0xb 2+1");
    assert!(tree.callers(u32::MAX).unwrap().is_none() && tree.callees(u32::MAX).unwrap().is_none());
}

#[test]
fn a_process_among_the_callers_is_no_function() {
    let tree = profile(SAMPLES).tree;
    let callers = tree.callers(number_of(&tree, "0xa")).unwrap().unwrap();
    let blocks =
        callers.blocks(0, 0.0, usize::MAX).into_iter().map(|it| (it.name, it.function.is_some()));
    assert_eq!(Vec::from_iter(blocks), [("0xa", true), ("app.exe", false)]);
}

#[test]
fn a_group_weighs_what_its_last_column_has() {
    let of_groups = profile(&format!("{SAMPLES} | stats sum(2ms) as spent by stack"));
    assert_eq!((of_groups.weighed_by.as_deref(), of_groups.is_duration), (Some("spent"), true));
    assert_eq!((of_groups.tree.total(), of_groups.left_out), (5 * 20_000, 1));
}
