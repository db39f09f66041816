//! The tables of all joins. Each is built at most once, and shared by the queries that need it.

use std::cell::RefCell;
use std::io;
use std::ops::Range;
use std::sync::Arc;

use etlq_core::scan::Scan;
use etlq_core::spill::{Pile, Storage};
use etlq_core::{Arena, Decoder, Event, RecordPlace};

use super::code::{AddressSpace, Code};
use super::described::DescribedProcesses;
use super::facts::Facts;
use super::history::Phase;
use super::hosts::Hosts;
use super::lookup::{Lookup, Machine, moment};
use super::machines::Machines;
use super::paths::Paths;
use super::processes::{Processes, Threads};
use super::stacks::{SortedStackFacts, Stack, Stacks};
use super::texts::Texts;
use super::thread_names::ThreadNames;
use super::versions::{Resource, Versions};
use super::volumes::Volumes;
use crate::cancel::Cancellation;
use crate::error::RunError;
use crate::needs::Needs;

/// A table that is not needed is empty.
#[derive(Clone, Debug, Default)]
pub(crate) struct Joins {
    /// For each trace.
    machines: Vec<Machine>,
    threads: Arc<Threads>,
    processes: Arc<Processes>,
    described: Arc<DescribedProcesses>,
    thread_names: Arc<ThreadNames>,
    hosts: Arc<Hosts>,
    paths: Arc<Paths>,
    stacks: Arc<Stacks>,
    code: Arc<Code>,
    versions: Arc<Versions>,
    /// One for each survey that has added tables.
    storages: Vec<Storage>,
}

impl Joins {
    /// Adds the `missing` tables, from the facts that have been gathered for them.
    pub(crate) fn with_tables(
        mut self,
        missing: Needs,
        facts: Facts,
        machines: Machines,
        (scan, decoder): (&Scan<'_>, &dyn Decoder),
        cancellation: Cancellation<'_>,
    ) -> Result<Self, RunError> {
        let (count, storage) = (facts.count, facts.stored.storage.clone());
        storage.check()?;
        self.storages.push(storage.clone());
        let (mut joins, stack_facts) = cancellation.wait_for(count, move || {
            let stack_facts = self.add_tables(missing, facts, &machines);
            (self, stack_facts)
        })?;
        storage.check()?;
        if missing.includes(Needs::STACKS) {
            let (targets, storage) =
                (stack_facts.find_targets(scan, decoder, &storage), storage.clone());
            joins = cancellation.wait_for(count, move || {
                let stacks = stack_facts.assemble(targets?, &storage).into();
                Ok::<_, RunError>(Self { stacks, ..joins })
            })??;
        }
        storage.check()?;
        Ok(joins)
    }

    /// All but the stacks, which take another pass.
    fn add_tables(
        &mut self,
        missing: Needs,
        mut facts: Facts,
        machines: &Machines,
    ) -> SortedStackFacts {
        let mut stored = facts.stored;
        let (storage, texts) = (&stored.storage, Arc::new(Texts(stored.texts.finish())));
        self.machines.clone_from(&machines.of_trace);
        if missing.includes(Needs::THREADS) {
            stored.threads.extend(stored.sightings.into_facts());
            self.threads = Threads::new(stored.threads.finish(), machines, storage).into();
        }
        facts.programs.sort_unstable_by_key(|program| program.name.record);
        if missing.includes(Needs::PROCESSES) {
            self.processes = Processes::new(facts.processes, &facts.programs, machines).into();
        }
        if missing.includes(Needs::PROCESS_DETAILS) {
            self.described = Arc::new(DescribedProcesses::new(
                (facts.described, facts.nameless_ends),
                &facts.programs,
                facts.volumes.clone(),
                machines,
            ));
            self.thread_names = ThreadNames::new(facts.thread_names, machines).into();
        }
        drop(facts.programs);
        if missing.includes(Needs::HOSTS) {
            self.hosts = Hosts::new(&facts.hosts, machines).into();
        }
        if missing.includes(Needs::VERSIONS) {
            let volumes = Volumes::new(facts.volumes.clone(), machines);
            self.versions = Versions::new(facts.versions, &volumes, machines).into();
        }
        if missing.includes(Needs::PATHS) {
            let (files, keys, texts) =
                (stored.files.finish(), stored.keys.finish(), Arc::clone(&texts));
            self.paths = Paths::new(files, keys, facts.volumes, texts, machines, storage).into();
        }
        if missing.includes(Needs::CODE) {
            let (regions, pdbs) =
                ([stored.images, stored.methods].map(Pile::finish), stored.pdbs.finish());
            self.code =
                Code::new(regions, pdbs, &self.processes.history, texts, machines, storage).into();
        }
        stored.stacks.sorted(machines, storage)
    }

    /// Fails if a table could not be read, so that some answer is missing.
    pub(crate) fn check(&self) -> io::Result<()> {
        self.storages.iter().try_for_each(Storage::check)
    }

    /// Without the tables that are not in `needs`, so that an answer does not depend on earlier queries.
    pub(crate) fn only(&self, needs: Needs) -> Self {
        fn kept<T: Default>(table: &Arc<T>, is_needed: bool) -> Arc<T> {
            if is_needed { Arc::clone(table) } else { Arc::default() }
        }
        Self {
            machines: if needs.has_joins() { self.machines.clone() } else { Vec::new() },
            threads: kept(&self.threads, needs.includes(Needs::THREADS)),
            processes: kept(&self.processes, needs.includes(Needs::PROCESSES)),
            described: kept(&self.described, needs.includes(Needs::PROCESS_DETAILS)),
            thread_names: kept(&self.thread_names, needs.includes(Needs::PROCESS_DETAILS)),
            hosts: kept(&self.hosts, needs.includes(Needs::HOSTS)),
            paths: kept(&self.paths, needs.includes(Needs::PATHS)),
            stacks: kept(&self.stacks, needs.includes(Needs::STACKS)),
            code: kept(&self.code, needs.includes(Needs::CODE)),
            versions: kept(&self.versions, needs.includes(Needs::VERSIONS)),
            storages: self.storages.clone(),
        }
    }

    /// True if the trace, or one that was taken with it, names any process.
    pub(crate) fn knows_processes_of(&self, trace_index: usize) -> bool {
        let machine = self.machines.get(trace_index);
        machine.is_some_and(|machine| self.processes.machines.binary_search(machine).is_ok())
    }

    /// The index of the first to start of the traces that were taken with this one.
    pub(crate) fn machine_of(&self, trace_index: usize) -> Option<u32> {
        self.machines.get(trace_index).copied()
    }

    pub(crate) fn host_of(&self, trace_index: usize) -> Option<&str> {
        self.hosts.of(trace_index)
    }

    pub(crate) fn described(&self) -> &DescribedProcesses {
        &self.described
    }

    pub(crate) fn version_of(&self, path: &str, lookup: Lookup<'_, '_>) -> Option<&Resource> {
        self.versions.of(path, lookup)
    }

    pub(crate) fn thread_name(&self, thread: u32, lookup: Lookup<'_, '_>) -> Option<&str> {
        self.thread_names.of(thread, &self.threads.history, lookup)
    }

    /// The code of `process` and of the kernel.
    pub(crate) fn address_space<'a>(
        &'a self,
        process: Option<u32>,
        pointer_size: usize,
        lookup: Lookup<'a, 'a>,
    ) -> AddressSpace<'a> {
        self.code.as_seen_by((process, &self.processes.history), pointer_size, lookup)
    }

    /// Each stack that names no event, with the event that it follows.
    pub(super) fn stack_owners(&self) -> impl Iterator<Item = (RecordPlace, RecordPlace)> {
        self.stacks.owners()
    }

    /// The moments around `at` in which every thread and process id keeps its meaning.
    pub(crate) fn stable_ids_around(&self, at: i64) -> Range<i64> {
        let [one, other] = [&self.threads.turns, &self.processes.turns].map(|turns| {
            let (past, coming) = turns.split_at(turns.partition_point(|&turn| turn <= at));
            past.last().copied().unwrap_or(i64::MIN)..coming.first().copied().unwrap_or(i64::MAX)
        });
        one.start.max(other.start)..one.end.min(other.end)
    }

    /// The circumstances of `event`. The records that answers rest on go to `evidence`.
    #[inline]
    pub(crate) fn lookup<'a, 's>(
        &self,
        event: &Event<'_>,
        arena: &'a Arena,
        evidence: Option<&'s RefCell<Vec<RecordPlace>>>,
    ) -> Option<Lookup<'a, 's>> {
        let machine = *self.machines.get(event.trace_index())?;
        Some(Lookup { machine, at: moment(event), arena, evidence })
    }

    #[inline]
    pub(crate) fn paths(&self) -> &Paths {
        &self.paths
    }

    pub(crate) fn stack<'a>(
        &'a self,
        event: &Event<'a>,
        lookup: Lookup<'a, 'a>,
    ) -> Option<Stack<'a>> {
        self.stacks.of(event, lookup)
    }

    #[inline]
    pub(crate) fn process_name(
        &self,
        process: u32,
        latest: Phase,
        lookup: Lookup<'_, '_>,
    ) -> Option<&str> {
        let life =
            self.processes.history.life((lookup.machine, process.into()), lookup.at, latest)?;
        lookup.cite(life.records.into_iter().chain([life.value.name.record]));
        Some(&life.value.name.text)
    }

    pub(crate) fn parent_name(&self, ids: (u32, u32), lookup: Lookup<'_, '_>) -> Option<&str> {
        let (parent, proof) = self.processes.parent(lookup.machine, ids, lookup.at)?;
        let name = &parent.value.name;
        lookup.cite(
            parent.records.into_iter().chain([name.record]).chain(proof.into_iter().flatten()),
        );
        Some(&name.text)
    }

    #[inline]
    pub(crate) fn process_of(&self, thread: u32, lookup: Lookup<'_, '_>) -> Option<u32> {
        // Every processor has an idle thread 0, so their starts and ends say nothing.
        if thread == 0 {
            return Some(0);
        }
        let life = self.threads.history.life(
            (lookup.machine, thread.into()),
            lookup.at,
            Phase::Trailing,
        )?;
        lookup.cite(life.records);
        Some(life.value)
    }
}
