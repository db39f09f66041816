//! Tables against vectors, with so little memory that they are files.

use super::*;
use crate::{Arena, Cancelled, Progress};

fn storage(memory: usize) -> Storage {
    Storage::with_memory("test in", &Progress::new(), memory)
}

/// A block holds two of these, so that a short table has many blocks between its samples.
type Large = (u32, [u128; 128]);

#[test]
fn a_search_agrees_with_that_of_a_vector() {
    let mut random = fastrand::Rng::with_seed(1);
    for count in [0, 1, 2, 5, 4096, 4097, 17_001] {
        let mut keys: Vec<_> = (0..count).map(|_| random.u32(1..=count)).collect();
        keys.sort_unstable();
        let table: Table<Large> = storage(10_000).table(keys.iter().map(|&key| (key, [7; _])));
        assert!(table.iter().map(|(key, _)| key).eq(keys.iter().copied()));
        let (mut cursor, mut wanted) = (table.cursor(), 0);
        for turn in 0..300 {
            wanted = match turn % 10 {
                0 => random.u32(0..count + 2),
                5 => [0, count][turn / 10 % 2],
                _ => wanted + 1,
            };
            let index = keys.partition_point(|&key| key < wanted);
            assert_eq!(cursor.partition_point(|it| it.0 < wanted), index, "{wanted} of {count}");
            assert_eq!(cursor.get(index).map(|it| it.0), keys.get(index).copied());
        }
    }
}

#[test]
fn sorts_what_several_threads_have_piled_up() {
    for (count, memory) in [(10, 1000), (250, 1000), (30_000, 1000)] {
        let (storage, mut random) = (storage(memory), fastrand::Rng::with_seed(2));
        let mut items: Vec<_> =
            (0..count).map(|_| (random.i64(-900..900), random.choice([1u32, 2, 3]))).collect();
        let pile = Pile::new(&storage);
        std::thread::scope(|scope| {
            for part in items.chunks(count / 3) {
                let mut handle = pile.clone();
                scope.spawn(move || handle.extend(part.iter().copied()));
            }
        });
        let set = pile.into_set();
        items.sort_unstable();
        items.dedup();
        assert_eq!(Vec::from_iter(set.iter()), items);
        assert!(set.cursor().contains(&items[3]) && !set.cursor().contains(&(0, None)));
        storage.check().unwrap();
    }
}

#[test]
fn slices_come_back_across_blocks_and_are_kept_once() {
    let (mut pool, mut random) = (SlicePool::new(&storage(5000), 1), fastrand::Rng::with_seed(3));
    let slices: Vec<Vec<u64>> =
        (0..60).map(|_| (0..random.usize(..1500)).map(|_| random.u64(..)).collect()).collect();
    let extents: Vec<_> = slices.iter().map(|slice| pool.add(slice).unwrap()).collect();
    assert_eq!(pool.add(&slices[7]), Some(extents[7]));
    assert_eq!(pool.add(&vec![0; 1 << 20]), None);
    let (table, arena) = (pool.finish(), Arena::default());
    assert_eq!(table.len(), slices.iter().map(Vec::len).sum());
    for (slice, &extent) in slices.iter().zip(&extents).rev() {
        assert_eq!(table.slice(extent, &arena), slice);
    }
}

#[test]
fn a_cancelled_sort_does_not_pass_for_a_whole_one() {
    let progress = Progress::new();
    let storage = Storage::with_memory("test in", &progress, 1000);
    let mut items = (0..9000u32).inspect(|&item| {
        if item == 5000 {
            progress.cancel();
        }
    });
    assert!(storage.sorted(&mut items, |&item| item).count() < 9000);
    for _ in 0..2 {
        assert!(Cancelled::is_cause_of(&storage.check().unwrap_err()));
    }
}
