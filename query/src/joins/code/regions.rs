//! The ranges of addresses that images or methods take, over time.

use std::ops::RangeInclusive;

use etlq_core::fixed_fields;
use etlq_core::spill::{Storage, Table, TableWriter};
use indexmap::IndexSet;

use super::pdbs::{PdbFact, with_pdbs};
use super::region::{Region, RegionFact};
use super::space::{Space, space};
use crate::joins::history::{History, Life, Phase, StoredHistory};
use crate::joins::machines::{Machines, Validity};
use crate::joins::processes::Process;
use crate::joins::texts::Texts;

/// How many regions that may reach an address are tried. More than one do only after an unload.
const CANDIDATES: usize = 16;

/// An address at which some region starts at some time.
#[derive(Clone, Copy, Debug)]
struct Base {
    space: u32,
    address: u64,
    /// The highest end of any region of the space from here down.
    reach: u64,
}

fixed_fields!(Base: space, address, reach);

#[derive(Debug, Default)]
pub(super) struct Regions {
    spaces: IndexSet<Space, foldhash::fast::RandomState>,
    /// By space and address.
    bases: Table<Base>,
    history: StoredHistory<Region>,
}

impl Regions {
    pub(super) fn new(
        facts: Table<RegionFact>,
        pdbs: Table<PdbFact>,
        processes: &History<Process>,
        texts: &Texts,
        machines: &Machines,
        storage: &Storage,
    ) -> Self {
        let mut spaces = IndexSet::default();
        let mut number = |process, record, at| {
            spaces.insert_full(space(processes, machines.of(record), process, at)).0 as u32
        };
        let place =
            &mut |(process, fact): RegionFact| (number(process, fact.record, fact.at), fact);
        let (facts, gaps) = machines.sorted(facts, place, Validity::Always, storage);
        let place = &mut |(process, fact): PdbFact| (number(process, fact.record, fact.at), fact);
        let (pdbs, _) = machines.sorted(pdbs, place, Validity::Always, storage);

        let (mut bases, mut last) = (TableWriter::new(storage), None::<Base>);
        let facts = with_pdbs(facts, pdbs, texts).inspect(|&(space, fact)| {
            let end = fact.id.saturating_add(fact.value.map_or(0, |region| region.size));
            let below = last.filter(|last| last.space == space);
            let base =
                Base { space, address: fact.id, reach: end.max(below.map_or(0, |it| it.reach)) };
            bases
                .extend(last.replace(base).filter(|it| (it.space, it.address) != (space, fact.id)));
        });
        let gaps_of = |number: u32| &gaps[&spaces[number as usize].0];
        let history = StoredHistory::new(facts, gaps_of, texts, storage);
        bases.extend(last);
        Self { spaces, bases: bases.finish(), history }
    }

    /// The region that holds `address`, and the offset into it. `moments` shrinks to those that have this answer too.
    pub(super) fn find(
        &self,
        (space, address): (Space, u64),
        at: i64,
        latest: Phase,
        moments: &mut RangeInclusive<i64>,
    ) -> Option<(Life<Region>, u64)> {
        let (space, mut bases) = (self.spaces.get_index_of(&space)? as u32, self.bases.cursor());
        let above = bases.partition_point(|base| (base.space, base.address) <= (space, address));
        let below = (0..above).rev().map_while(|index| bases.get(index));
        let reaching = below.take_while(|base| base.space == space && base.reach > address);
        let holders = reaching.take(CANDIDATES).filter_map(|base| {
            let life = self.history.life_within((space, base.address), at, latest, moments)?;
            Some((life, address - base.address)).filter(|&(_, offset)| offset < life.value.size)
        });
        // Of regions that overlap, all but the last to be loaded are gone, although no record says so.
        let (mut latest, mut has_rival) = (None::<(Life<Region>, u64)>, false);
        for holder in holders {
            has_rival |= latest.is_some();
            latest = latest.filter(|latest| latest.0.first > holder.0.first).or(Some(holder));
        }
        latest.filter(|(life, _)| life.has_start || !has_rival)
    }
}
