//! Which image or .NET method an address lies in.

use std::sync::Arc;

use etlq_core::{Arena, Value};
use foldhash::HashMap;

use super::Machine;
use super::history::{Fact, History};
use super::paths::joined;

/// The size and name of an image or method.
type Region = (u64, Arc<str>);

/// A fact whose id is a base address, with the process that the address is in.
pub(super) type RegionFact = (u32, Fact<Region>);

/// Drivers are listed under the idle process, or under System.
const KERNEL_PROCESSES: [u32; 2] = [0, 4];
/// How many regions that start below an address are tried. More than one overlap only after an unload.
const CANDIDATES: usize = 16;

/// The regions of one process: their base addresses in order, and what lay at each over time.
#[derive(Debug)]
struct AddressSpace {
    bases: Vec<u64>,
    regions: History<Region>,
}

#[derive(Debug, Default)]
struct Regions(HashMap<(Machine, u32), AddressSpace>);

impl Regions {
    fn new(facts: Vec<RegionFact>, machines: &[Machine]) -> Self {
        let mut by_process = HashMap::<_, Vec<_>>::default();
        for (process, fact) in facts {
            by_process.entry((machines[fact.trace as usize], process)).or_default().push(fact);
        }
        let space = |facts: Vec<Fact<Region>>| {
            let mut bases: Vec<_> = facts.iter().map(|fact| fact.id).collect();
            bases.sort_unstable();
            bases.dedup();
            AddressSpace { bases, regions: History::new(facts, machines) }
        };
        Self(by_process.into_iter().map(|(process, facts)| (process, space(facts))).collect())
    }

    /// The name of the region that holds `address`, and the offset into it.
    fn find(&self, machine: Machine, process: u32, address: u64, at: i64) -> Option<(&str, u64)> {
        let AddressSpace { bases, regions } = self.0.get(&(machine, process))?;
        let below = || {
            bases[..bases.partition_point(|&base| base <= address)].iter().rev().take(CANDIDATES)
        };
        fn holding(region: Option<&Region>, offset: u64) -> Option<(&str, u64)> {
            region.filter(|(size, _)| offset < *size).map(|(_, name)| (&**name, offset))
        }
        // A process that is ending still runs code from images that it has reported as unloaded.
        below().find_map(|&base| holding(regions.live(machine, base, at), address - base)).or_else(
            || below().find_map(|&base| holding(regions.latest(machine, base, at), address - base)),
        )
    }
}

#[derive(Debug, Default)]
pub(super) struct Code {
    images: Regions,
    methods: Regions,
}

impl Code {
    pub(super) fn new(
        images: Vec<RegionFact>,
        methods: Vec<RegionFact>,
        machines: &[Machine],
    ) -> Self {
        Self { images: Regions::new(images, machines), methods: Regions::new(methods, machines) }
    }

    /// The address, named `module!0xoffset`, `module!Method` or `Method` as far as the trace tells.
    pub(super) fn frame<'a>(
        &'a self,
        machine: Machine,
        process: Option<u32>,
        address: u64,
        at: i64,
        arena: &'a Arena,
    ) -> Value<'a> {
        let image = process
            .into_iter()
            .chain(KERNEL_PROCESSES)
            .find_map(|process| self.images.find(machine, process, address, at));
        let method = process.and_then(|process| self.methods.find(machine, process, address, at));
        let name = match (image, method) {
            (Some((image, _)), Some((method, _))) => joined(&[image, "!", method], arena),
            (Some((image, offset)), None) => {
                joined(&[image, "!", Value::Hex(offset).text(arena)], arena)
            }
            (None, Some((method, _))) => method,
            (None, None) => return Value::Hex(address),
        };
        arena.named(name, Value::Hex(address))
    }
}
