//! What stacks show of threads: each names the process of its thread, which the trace may not tell otherwise.

use etlq_core::spill::{Pile, Storage};
use etlq_core::{Change, RecordPlace};
use foldhash::HashMap;

use super::history::Fact;

/// Of the stacks that show a thread in its process, the first and last are kept in each period of so many bits.
const PERIOD_BITS: u32 = 24;
/// Those that a thread of the survey keeps to itself.
const MOST_RECENT: usize = 3500;

/// A trace and a period; a thread and its process.
type Sighted = ((usize, i64), (u32, u32));
/// The first and last moment and record.
type Ends = [(i64, RecordPlace); 2];

fn widen([first, last]: &mut Ends, other: Ends) {
    (*first, *last) = (other[0].min(*first), other[1].max(*last));
}

/// A clone is another thread's handle on the same sightings.
#[derive(Debug)]
pub(super) struct Sightings {
    recent: HashMap<Sighted, Ends>,
    all: Pile<(Sighted, Ends)>,
}

impl Clone for Sightings {
    fn clone(&self) -> Self {
        Self { recent: HashMap::default(), all: self.all.clone() }
    }
}

impl Sightings {
    pub(super) fn new(storage: &Storage) -> Self {
        Self { recent: HashMap::default(), all: Pile::new(storage) }
    }

    pub(super) fn add(&mut self, thread: u32, process: u32, at: i64, record: RecordPlace) {
        if self.recent.len() >= MOST_RECENT {
            self.hand_in();
        }
        let (sighted, ends) =
            (((record.trace_index(), at >> PERIOD_BITS), (thread, process)), [(at, record); 2]);
        widen(self.recent.entry(sighted).or_insert(ends), ends);
    }

    pub(super) fn hand_in(&mut self) {
        self.all.extend(self.recent.drain());
    }

    /// Those of all handles that have handed theirs in, and have been dropped.
    pub(super) fn into_facts(mut self) -> impl Iterator<Item = Fact<u32>> {
        self.hand_in();
        let mut all = self.all.sorted(|&(sighted, _)| sighted).peekable();
        let merged = std::iter::from_fn(move || {
            let (sighted @ (_, (thread, process)), mut ends) = all.next()?;
            while let Some((_, other)) = all.next_if(|&(other, _)| other == sighted) {
                widen(&mut ends, other);
            }
            let (id, change, value) = (thread.into(), Change::Lists, Some(process));
            Some(ends.map(|(at, record)| Fact { id, at, record, change, value }))
        });
        merged.flatten()
    }
}
