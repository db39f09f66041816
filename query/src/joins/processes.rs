//! Processes and threads: what a process is called, who started it, and whose a thread is.

use std::collections::BTreeMap;
use std::sync::Arc;

use etlq_core::spill::{Storage, Table};
use etlq_core::{RecordPlace, Time};
use foldhash::{HashMap, HashSet};

use super::details::Details;
use super::gaps::Gaps;
use super::history::{Fact, History, Life, Meaning, Phase, order};
use super::lookup::Machine;
use super::machines::{Machines, Validity};

/// The kernel's own record of a process has room for this many characters of its name.
const SHORTEST_CUT: usize = 14;

#[derive(Clone, Debug)]
pub(super) struct Name {
    pub(super) text: Arc<str>,
    /// It was logged as 8-bit text, which may be cut short and have lost letters.
    pub(super) is_narrow: bool,
    pub(super) record: RecordPlace,
}

impl Name {
    /// True if this is `whole`, or what logging may have made of it.
    fn could_stand_for(&self, whole: &str) -> bool {
        let own = &*self.text;
        if own.eq_ignore_ascii_case(whole) || !self.is_narrow {
            return own.eq_ignore_ascii_case(whole);
        }
        // Behind a letter that was lost, even the number of characters is in doubt.
        let is_lost = |char: char| char == '?' || !char.is_ascii();
        let mut others = whole.chars();
        for char in own.chars() {
            match others.next() {
                Some(other) if is_lost(char) => return is_lost(other),
                // Windows logs a similar ASCII letter where it knows one.
                Some(other)
                    if other.eq_ignore_ascii_case(&char)
                        || other.is_alphabetic() && is_lost(other) => {}
                _ => return false,
            }
        }
        others.next().is_none() || own.len() >= SHORTEST_CUT
    }

    fn says_more_than(&self, other: &Self) -> bool {
        let is_same = self.text.eq_ignore_ascii_case(&other.text);
        other.is_narrow && !is_same && (!self.is_narrow || self.text.len() > other.text.len())
    }
}

/// A process's entry in a rundown. Those list processes from the oldest to the youngest.
#[derive(Clone, Copy, Debug)]
pub(super) struct Listing {
    /// Tells the rundowns apart: at first by the kind of their records, and then by a number.
    pub(super) rundown: u64,
    pub(super) at: i64,
    pub(super) cpu: u16,
    pub(super) record: RecordPlace,
}

#[derive(Clone, Debug)]
pub(super) struct Process {
    pub(super) name: Name,
    pub(super) parent: Option<u32>,
    pub(super) created: Option<(Time, RecordPlace)>,
    pub(super) listings: Vec<Listing>,
    /// `None` in the table that only names processes.
    pub(super) details: Option<Box<Details>>,
}

impl Meaning for Process {
    fn agrees_with(&self, other: &Self) -> bool {
        let created = |process: &Self| process.created.map(|(time, _)| time);
        (self.name.could_stand_for(&other.name.text) || other.name.could_stand_for(&self.name.text))
            && self.parent.zip(other.parent).is_none_or(|(own, other)| own == other)
            && created(self).zip(created(other)).is_none_or(|(own, other)| own == other)
    }

    fn agrees_in_detail(&self, later: &Self) -> bool {
        let both = self.details.as_ref().zip(later.details.as_ref());
        self.created.and(later.created).is_some()
            || both.is_none_or(|(own, other)| own.agrees_with(other))
    }

    /// A process is listed as defunct for as long as anybody has a handle to it. For its name, that is all the same.
    fn lingers(&self) -> bool {
        self.details.is_some()
    }

    fn absorb(&mut self, later: Self) {
        /// The rundowns at the start and at the end, of two providers.
        const MOST_LISTINGS: usize = 4;
        if later.name.says_more_than(&self.name) {
            self.name = later.name;
        }
        (self.parent, self.created) =
            (self.parent.or(later.parent), self.created.or(later.created));
        self.listings.extend(later.listings);
        self.listings.truncate(MOST_LISTINGS);
        if let Some((own, later)) = self.details.as_mut().zip(later.details) {
            own.absorb(*later);
        }
    }
}

/// A thread stands for the id of its process.
impl Meaning for u32 {
    fn agrees_with(&self, other: &Self) -> bool {
        self == other
    }
}

/// An image in a process that may be its program.
#[derive(Debug)]
pub(super) struct Program {
    pub(super) process: u32,
    pub(super) at: i64,
    pub(super) name: Name,
    /// Gathered only for the details.
    pub(super) path: Option<Arc<str>>,
}

impl Program {
    /// The index of the life whose program this can be.
    pub(super) fn owner(&self, processes: &History<Process>, machines: &Machines) -> Option<usize> {
        let key = (machines.of(self.name.record), self.process.into());
        let (life, phase) = processes.find(key, self.at)?;
        let own = &processes.lives()[life].value.name;
        (phase <= Phase::Trailing && own.could_stand_for(&self.name.text)).then_some(life)
    }
}

#[derive(Debug, Default)]
pub(super) struct Processes {
    pub(super) history: History<Process>,
    /// The moments at which some id changes its meaning, in order.
    pub(super) turns: Vec<i64>,
    /// Those of which some process is known, in order.
    pub(super) machines: Vec<Machine>,
}

#[derive(Debug, Default)]
pub(super) struct Threads {
    pub(super) history: History<u32>,
    /// The moments at which some id changes its meaning, in order.
    pub(super) turns: Vec<i64>,
}

impl Threads {
    pub(super) fn new(facts: Table<Fact<u32>>, machines: &Machines, storage: &Storage) -> Self {
        let place = &mut |fact: Fact<u32>| (machines.of(fact.record), fact);
        let (facts, gaps) = machines.sorted(facts, place, Validity::WhileRunning, storage);
        let history = History::new(facts, |machine| &gaps[&machine]);
        Self { turns: history.turns(), history }
    }
}

/// The facts of each machine, which count only while a trace with such facts was running.
fn history_of(facts: Vec<Fact<Process>>, machines: &Machines) -> History<Process> {
    let gaps = machines.gaps_among(facts.iter().map(|fact| fact.record), Validity::WhileRunning);
    let mut facts = Vec::from_iter(facts.into_iter().map(|fact| (machines.of(fact.record), fact)));
    facts.sort_unstable_by_key(order);
    History::new(facts.into_iter(), |machine| &gaps[&machine])
}

impl Processes {
    /// `programs` are in the order of their records.
    pub(super) fn new(
        mut processes: Vec<Fact<Process>>,
        programs: &[Program],
        machines: &Machines,
    ) -> Self {
        let gaps = machines.gaps_among(processes.iter().map(|fact| fact.record), Validity::Always);
        number_rundowns(&mut processes, |record| &gaps[&machines.of(record)]);
        let mut processes = history_of(processes, machines);
        complete_names(&mut processes, programs, machines);
        let mut machines: Vec<_> =
            processes.lives().iter().map(|life| machines.of(life.records[0])).collect();
        machines.dedup();
        Self { turns: processes.turns(), history: processes, machines }
    }

    /// The process that started `child`, whose record at that moment gives `parent` as its id. With it come the
    /// records that show it to be the older.
    pub(super) fn parent(
        &self,
        machine: Machine,
        (child, parent): (u32, u32),
        at: i64,
    ) -> Option<(&Life<Process>, Option<[RecordPlace; 2]>)> {
        let child = self.history.life((machine, child.into()), at, Phase::Gone)?;
        let holder = self.history.life((machine, parent.into()), child.first, Phase::Gone)?;
        if child.has_start {
            return Some((holder, None));
        }
        // The child ran before the trace, and its parent's id may have been reused before that too.
        Some((holder, Some(proof_of_being_older(holder, &child.value)?)))
    }
}

pub(super) fn proof_of_being_older(
    life: &Life<Process>,
    than: &Process,
) -> Option<[RecordPlace; 2]> {
    if let Some(((own, own_record), (other, other_record))) = life.value.created.zip(than.created) {
        let has_outlived = life.end.is_none_or(|end| end >= other.filetime());
        return (own < other && has_outlived).then_some([own_record, other_record]);
    }
    let mut pairs = life
        .value
        .listings
        .iter()
        .flat_map(|own| than.listings.iter().map(move |other| (own, other)));
    let (own, other) = pairs.find(|(own, other)| own.rundown == other.rundown)?;
    let is_earlier = own.at < other.at
        || own.at == other.at && own.cpu == other.cpu && own.record < other.record;
    is_earlier.then_some([own.record, other.record])
}

/// A rundown ends where a process is listed again, or where its end may have been lost.
fn number_rundowns<'g>(facts: &mut [Fact<Process>], gaps: impl Fn(RecordPlace) -> &'g Gaps) {
    let listings = facts
        .iter_mut()
        .filter_map(|fact| Some((fact.id, fact.value.as_mut()?.listings.first_mut()?)));
    let mut listings: Vec<_> = listings.collect();
    let series = |listing: &Listing| (listing.record.trace_index(), listing.rundown);
    listings.sort_unstable_by_key(|(_, listing)| (series(listing), listing.at, listing.record));
    let (mut number, mut listed, mut previous) = (0, HashSet::default(), None::<Listing>);
    for (id, listing) in listings {
        let follows = previous.replace(*listing).is_some_and(|previous| {
            series(&previous) == series(listing)
                && !gaps(listing.record).any_within(previous.at..=listing.at)
        });
        if !follows || !listed.insert(id) {
            (number, listed) = (number + 1, HashSet::from_iter([id]));
        }
        listing.rundown = number;
    }
}

/// Replaces a name that logging has spoiled by that of the one image which it can stand for.
fn complete_names(processes: &mut History<Process>, programs: &[Program], machines: &Machines) {
    let mut candidates = HashMap::<usize, BTreeMap<String, Name>>::default();
    for program in programs {
        if let Some(life) = program.owner(processes, machines) {
            let names = candidates.entry(life).or_default();
            names.entry(program.name.text.to_lowercase()).or_insert_with(|| program.name.clone());
        }
    }
    for (life, mut names) in candidates {
        let own = &mut processes.value_mut(life).name;
        if let Some((_, only)) =
            names.pop_first().filter(|(_, only)| names.is_empty() && only.says_more_than(own))
        {
            *own = only;
        }
    }
}
