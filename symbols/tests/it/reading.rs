//! Which name an offset gets.

use std::io::Cursor;

use etlq_core::Progress;
use etlq_symbols::{Functions, PdbError, PdbFile};
use etlq_testdata::Pdb;

use crate::support::{AGE, GUID};

fn read(bytes: Vec<u8>) -> Result<Functions, PdbError> {
    PdbFile::open("a.pdb".to_owned(), Cursor::new(bytes))?.functions(&Progress::new())
}

/// An empty name stands for none.
#[track_caller]
fn expect(pdb: Pdb, expected: &[(u32, &str)]) {
    let functions = read(pdb.build()).unwrap();
    let names = expected.iter().map(|&(offset, _)| (offset, functions.at(offset).unwrap_or("")));
    assert_eq!(Vec::from_iter(names), expected);
}

fn empty() -> Pdb {
    Pdb::new(GUID, AGE)
}

#[test]
fn a_procedure_covers_its_length_and_its_separated_parts() {
    let pdb =
        empty().functions([("b", 0x1020, 0x20), ("a", 0x1000, 0x10), ("folded", 0x1000, 0x10)]);
    let pdb =
        pdb.function("handler", 0x1028, 4).separated(0x1020, 0x1800, 8).public("?x@@YAXXZ", 0x1000);
    let (a, b) = ([(0x1000, "a"), (0x100F, "a")], [(0x1020, "b"), (0x102C, "b"), (0x1807, "b")]);
    let none = [0, 0xFFF, 0x1010, 0x1040, 0x1808, u32::MAX].map(|offset| (offset, ""));
    expect(pdb, &[&a[..], &b, &none, &[(0x102B, "handler")]].concat());
}

#[test]
fn a_public_symbol_ends_with_its_contribution_or_at_the_next_symbol() {
    let pdb =
        empty().contribution(0x1000, 0x40).contribution(0x1050, 0x10).contribution(0x1060, 0x40);
    let pdb =
        pdb.public("?Run@Job@@QEAAXXZ", 0x1000).public("_next", 0x1020).public("outside", 0x1044);
    let pdb =
        pdb.public("last", 0x1060).function("known", 0x1070, 8).public("??_C@_01A@a@", 0x1080);
    let named = [(0x101F, "Job::Run"), (0x103F, "_next"), (0x106F, "last"), (0x1070, "known")];
    let none = [0x1040, 0x1044, 0x1050, 0x1078, 0x1081].map(|offset| (offset, ""));
    expect(pdb, &[&named[..], &none].concat());
}

#[test]
fn only_what_a_linker_has_decorated_loses_its_underscore() {
    let pdb = || empty().x86().public("_Sleep@4", 0x1000).function("_own", 0x1010, 1);
    expect(pdb(), &[(0x1000, "Sleep"), (0x1010, "_own")]);
    let ngen = empty().x86().ngen().public("_App.Main()", 0x1000).public("App.Next()", 0x1100);
    expect(ngen, &[(0x10FF, "_App.Main()"), (0x1FFF, "App.Next()"), (0x2000, "")]);
}

#[test]
fn code_that_was_moved_keeps_its_name() {
    let pdb = empty().functions([("a", 0x1000, 0x20), ("b", 0x1020, 0x10)]);
    let pdb =
        pdb.moved(0x1000, 0x1020).moved(0x1010, 0x1000).moved(0x1020, 0).moved(0x5000, 0x1010);
    let names =
        [(0xFFF, ""), (0x1000, "b"), (0x1010, "a"), (0x1020, ""), (0x2020, ""), (0x500F, "a")];
    expect(pdb.moved(0x5010, 0), &names);
}

#[test]
fn a_name_is_demangled_when_it_is_first_asked_for() {
    let functions =
        read(empty().public("?a@A@@YAXXZ", 0x1000).public("b", 0x1010).build()).unwrap();
    let allocations = |offset, name| {
        allocation_counter::measure(|| assert_eq!(functions.at(offset), Some(name))).count_total
    };
    assert!(allocations(0x1000, "A::a") > 0);
    assert_eq!([allocations(0x1001, "A::a"), allocations(0x1010, "b")], [0, 0]);
}

#[test]
fn no_change_to_a_pdb_causes_a_panic_or_a_large_allocation() {
    let pdb = empty()
        .function("a", 0x1000, 0x20)
        .separated(0x1000, 0x1100, 8)
        .contribution(0x1000, 0x200);
    let pdb = pdb.annotation(&["TMF:"]).public("??$f@P6AHPEAD0@Z$1?g@@YAXXZ@A@@YAXXZ", 0x1040);
    let seeds = [pdb.clone(), pdb.clone().ngen(), pdb.x86().moved(0x1000, 0x1020).moved(0x1020, 0)];
    let (mut random, mut readable) = (fastrand::Rng::with_seed(16), 0);
    for seed in seeds.map(|pdb| pdb.build()) {
        // Most of a page is padding.
        let used = Vec::from_iter((0..seed.len() - 8).filter(|&at| seed[at..at + 8] != [0; 8]));
        for _ in 0..2000 {
            let mut bytes = seed.clone();
            for _ in 0..random.u8(1..4) {
                let patches =
                    [&[0; 4][..], &[0xFF; 4], &[0xFF, 0xFF, 0xFF, 0x7F], &[random.u8(..)]];
                let (at, patch) = (used[random.usize(..used.len())], patches[random.usize(..4)]);
                bytes[at..at + patch.len()].copy_from_slice(patch);
            }
            let memory = allocation_counter::measure(|| {
                let Ok(functions) = read(bytes) else { return };
                readable += 1;
                (0xFF0..0x1120).step_by(8).chain([u32::MAX]).for_each(|it| _ = functions.at(it));
            });
            assert!(memory.bytes_max < 1 << 20, "{memory:?}");
        }
    }
    assert!((500..5500).contains(&readable), "{readable} of 6000 could be read");
}
