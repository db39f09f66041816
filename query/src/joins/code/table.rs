//! The images and methods of all processes.

use std::ops::RangeInclusive;
use std::sync::Arc;

use etlq_core::spill::{Storage, Table};

use super::pdbs::PdbFact;
use super::region::{Region, RegionFact};
use super::regions::Regions;
use super::space::{KERNEL_PROCESSES, Space, is_in_kernel, space};
use crate::joins::history::{History, Life, MOMENT, Phase};
use crate::joins::lookup::{Lookup, Machine};
use crate::joins::machines::Machines;
use crate::joins::processes::Process;
use crate::joins::texts::Texts;

#[derive(Debug, Default)]
pub(in crate::joins) struct Code {
    images: Regions,
    methods: Regions,
    pub(super) texts: Arc<Texts>,
}

impl Code {
    pub(in crate::joins) fn new(
        [images, methods]: [Table<RegionFact>; 2],
        pdbs: Table<PdbFact>,
        processes: &History<Process>,
        texts: Arc<Texts>,
        machines: &Machines,
        storage: &Storage,
    ) -> Self {
        let [images, methods] = [(images, pdbs), (methods, Table::default())]
            .map(|(facts, pdbs)| Regions::new(facts, pdbs, processes, &texts, machines, storage));
        Self { images, methods, texts }
    }

    pub(in crate::joins) fn as_seen_by<'a>(
        &'a self,
        (process, processes): (Option<u32>, &History<Process>),
        pointer_size: usize,
        lookup: Lookup<'a, 'a>,
    ) -> AddressSpace<'a> {
        let Lookup { machine, at, .. } = lookup;
        let own = process.map(|process| space(processes, machine, process, at));
        let owner = process
            .and_then(|process| processes.life((machine, process.into()), at, Phase::Trailing));
        lookup.cite(owner.into_iter().flat_map(|owner| owner.records));
        let is_ending =
            owner.and_then(|owner| owner.end).is_some_and(|end| end.saturating_sub(at) <= MOMENT);
        AddressSpace { code: self, view: View { machine, own, is_ending, pointer_size }, lookup }
    }
}

/// All that the place of an address depends on, besides the moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct View {
    machine: Machine,
    own: Option<Space>,
    /// A process that is ending still runs code from images that it has reported as unloaded.
    is_ending: bool,
    pointer_size: usize,
}

/// The code that one process can run at one moment.
#[derive(Clone, Copy)]
pub(crate) struct AddressSpace<'a> {
    pub(super) code: &'a Code,
    pub(super) view: View,
    pub(super) lookup: Lookup<'a, 'a>,
}

/// Where an address lies.
pub(super) struct Location {
    /// With the offset into it.
    pub(super) image: Option<(Life<Region>, u64)>,
    pub(super) method: Option<Life<Region>>,
    /// When it lies there.
    pub(super) moments: RangeInclusive<i64>,
}

impl AddressSpace<'_> {
    pub(super) fn is_in_kernel(&self, address: u64) -> bool {
        is_in_kernel(address, self.view.pointer_size)
    }

    pub(super) fn locate(&self, address: u64) -> Location {
        let (Code { images, methods, .. }, View { machine, own, is_ending, .. }) =
            (self.code, self.view);
        let (at, mut moments) = (self.lookup.at, i64::MIN..=i64::MAX);
        let [image, method] = [images, methods].map(|regions| {
            let mut find = |latest| regions.find((own?, address), at, latest, &mut moments);
            find(Phase::Live).or_else(|| is_ending.then(|| find(Phase::Trailing))?)
        });
        // System also has images in the user half, which are its own.
        let mut sharers = KERNEL_PROCESSES.into_iter().filter(|_| self.is_in_kernel(address));
        let in_kernel = |process| {
            images.find(((machine, process, None), address), at, Phase::Live, &mut moments)
        };
        let image = image.or_else(|| sharers.find_map(in_kernel));
        Location { image, method: method.map(|(life, _)| life), moments }
    }
}
