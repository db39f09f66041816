//! The processes with all their details.
//!
//! This table has lives of its own, apart from the one that only names processes. So default rows pay nothing for it,
//! and neither depends on which was built first. It is also stricter: two processes that share an id, a name and a
//! parent are as good as one for a name, but not for a command line.

use std::sync::Arc;

use etlq_core::{Arena, RecordPlace, Time, Value};
use foldhash::{HashMap, HashSet};

use super::details::Details;
use super::history::{Fact, History, Life, Phase};
use super::lookup::Lookup;
use super::machines::{Machines, Validity};
use super::processes::{Process, Processes, Program, proof_of_being_older};
use super::volumes::{Volume, Volumes};

#[derive(Debug, Default)]
pub(crate) struct DescribedProcesses {
    history: History<Process>,
    /// The index of the life that each record is about.
    life_of_record: HashMap<RecordPlace, usize>,
    /// The starts and ends that another record also tells.
    repeats: HashSet<RecordPlace>,
    /// Only the volumes.
    drives: Volumes,
}

impl DescribedProcesses {
    pub(super) fn new(
        (facts, nameless_ends): (Vec<Fact<Process>>, Vec<Details>),
        programs: &[Program],
        volumes: Vec<Volume>,
        machines: &Machines,
    ) -> Self {
        let gaps = machines.gaps_among(facts.iter().map(|fact| fact.record), Validity::Always);
        let mut history = Processes::new(facts, programs, machines).history;
        let mut paths = paths_of_programs(&history, programs, machines);
        let mut nameless_ends: HashMap<_, _> =
            nameless_ends.into_iter().map(|end| (end.records[0], end)).collect();
        let (mut life_of_record, mut repeats) = (HashMap::default(), HashSet::default());
        for index in 0..history.lives().len() {
            let Life { records: [_, last_record], last, end, .. } = history.lives()[index];
            // Behind a gap, an end that names nobody may be that of the id's next owner.
            let is_own = |end| !gaps[&machines.of(last_record)].any_within(last..=end);
            let ending = nameless_ends.remove(&last_record).filter(|_| end.is_some_and(is_own));
            let Some(details) = &mut history.value_mut(index).details else { continue };
            ending.into_iter().for_each(|ending| details.absorb(ending));
            details.path = details.path.take().or(paths.remove(&index).flatten());
            life_of_record.extend(details.records.iter().map(|&record| (record, index)));
            let later = details.starts.iter().skip(1).chain(details.ends.iter().skip(1));
            repeats.extend(later.map(|boundary| boundary.record));
        }
        let drives = Volumes::new(volumes, machines);
        Self { history, life_of_record, repeats, drives }
    }

    pub(crate) fn has_repeats(&self) -> bool {
        !self.repeats.is_empty()
    }

    /// True for a start or end of which another record is the one that counts.
    pub(crate) fn is_repeat(&self, record: RecordPlace) -> bool {
        self.repeats.contains(&record)
    }

    /// The process that `record` starts, lists or ends.
    pub(crate) fn of_record(
        &self,
        record: RecordPlace,
        lookup: Lookup<'_, '_>,
    ) -> Option<Described<'_>> {
        self.cited(*self.life_of_record.get(&record)?, lookup)
    }

    /// The owner of `id` at the moment of `lookup`, if it is no further on than `latest`.
    pub(crate) fn with_id(
        &self,
        id: u32,
        latest: Phase,
        lookup: Lookup<'_, '_>,
    ) -> Option<Described<'_>> {
        let (index, phase) = self.history.find((lookup.machine, id.into()), lookup.at)?;
        self.cited(Some(index).filter(|_| phase <= latest)?, lookup)
    }

    fn cited(&self, index: usize, lookup: Lookup<'_, '_>) -> Option<Described<'_>> {
        let life = self.history.lives().get(index)?;
        let details = life.value.details.as_deref()?;
        lookup.cite(details.records.iter().copied().chain([life.value.name.record]));
        Some(Described { table: self, index, life, details })
    }
}

/// For each life with an image of its name: that image's path, or `None` if they are several files.
fn paths_of_programs(
    history: &History<Process>,
    programs: &[Program],
    machines: &Machines,
) -> HashMap<usize, Option<(Arc<str>, RecordPlace)>> {
    // Some records leave out the device.
    let ends_with = |whole: &str, end: &str| {
        let tail = whole.len().checked_sub(end.len()).and_then(|start| whole.get(start..));
        tail.is_some_and(|tail| tail.eq_ignore_ascii_case(end))
    };
    let mut paths = HashMap::default();
    for program in programs {
        let Some((life, path)) = program.owner(history, machines).zip(program.path.as_ref()) else {
            continue;
        };
        let this = Some((Arc::clone(path), program.name.record));
        let known = paths.entry(life).or_insert_with(|| this.clone());
        if let Some((earlier, _)) = known
            && !ends_with(earlier, path)
        {
            *known = this.filter(|_| ends_with(path, earlier));
        }
    }
    paths
}

/// One process. What the trace does not tell of it is `None`.
#[derive(Clone, Copy)]
pub(crate) struct Described<'a> {
    table: &'a DescribedProcesses,
    index: usize,
    life: &'a Life<Process>,
    details: &'a Details,
}

impl<'a> Described<'a> {
    /// No other process in the traces has the same.
    pub(crate) fn key(self) -> u64 {
        self.index as u64 + 1
    }

    pub(crate) fn id(self) -> u32 {
        self.details.id
    }

    pub(crate) fn name(self) -> &'a str {
        &self.life.value.name.text
    }

    pub(crate) fn first_record(self) -> RecordPlace {
        self.life.records[0]
    }

    pub(crate) fn path(self, lookup: Lookup<'a, '_>) -> Option<&'a str> {
        let (path, record) = self.details.path.as_ref()?;
        lookup.cite([*record]);
        Some(self.table.drives.with_drive(path, lookup))
    }

    pub(crate) fn command_line(self) -> Option<&'a str> {
        self.details.command_line()
    }

    pub(crate) fn user(self) -> Option<&'a str> {
        self.details.user.as_deref()
    }

    pub(crate) fn session(self) -> Option<u32> {
        self.details.session
    }

    /// The time of its start's record, or else the time of creation that another record gives.
    pub(crate) fn start(self) -> Option<Time> {
        let created = self.life.value.created.map(|(time, _)| time);
        self.details.starts.first().and_then(|start| start.time).or(created)
    }

    pub(crate) fn end(self) -> Option<Time> {
        self.details.ends.first()?.time
    }

    pub(crate) fn exit_status(self, arena: &'a Arena) -> Option<Value<'a>> {
        Value::unpack(&mut self.details.exit_status.as_deref()?, arena)
    }

    /// Its records give this even if they do not tell who had the id.
    pub(crate) fn parent_id(self) -> Option<u32> {
        self.life.value.parent
    }

    pub(crate) fn parent(self, lookup: Lookup<'_, '_>) -> Option<Self> {
        let Self { table, life, .. } = self;
        let id = self.parent_id().filter(|&id| id != self.id())?;
        let (index, phase) = table.history.find((lookup.machine, id.into()), life.first)?;
        // An owner that has ended may have had a successor whose records are missing, as they are in an excerpt.
        let latest = if life.has_start { Phase::Live } else { Phase::Gone };
        if phase > latest {
            return None;
        }
        // The child ran before the trace, and its parent's id may have been reused before that too.
        if !life.has_start {
            lookup.cite(proof_of_being_older(table.history.lives().get(index)?, &life.value)?);
        }
        table.cited(index, lookup)
    }
}
