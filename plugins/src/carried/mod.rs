//! Schemas that traces carry: the EventMetadata records of a merge, and the manifests that EventSources send.
//!
//! They may lie behind the events that they describe, or in another file of the run, so a first pass collects them.
//! That pass only copies bytes; a provider is parsed when an event needs it.

mod by_process;
mod chunks;
mod metadata;

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use etlq_core::{Arena, Binding, Event, Hook, Trace};
use foldhash::HashMap;
use indexmap::IndexMap;
use uuid::Uuid;

use crate::registry::{Entry, Found, Lookup, Notice, Notices};
use crate::sources::manifest;
use crate::wording::printable;
use by_process::ByProcess;

/// Names the PDB of a binary that logs WPP messages: a GUID, an age, then the path.
const DEBUG_ID: Hook = Hook(0x0040);
const PDB_PATH_OFFSET: usize = size_of::<Uuid>() + size_of::<u32>();
const MOST_PDBS_NAMED: usize = 4;

/// True if events of this kind describe other events.
pub(crate) fn is_carrier(event: &Event<'_>) -> bool {
    metadata::is_record(event) || chunks::is_chunk(event) || event.hook() == Some(DEBUG_ID)
}

/// The providers that the trace at `path` describes, for use with other traces.
pub(crate) fn entries(path: &Path, notices: &Notices) -> Result<Vec<Entry>, String> {
    let trace = Trace::open(path).map_err(|error| error.to_string())?;
    let mut collector = Collector::default();
    let damage =
        trace.for_each_event(|event| collector.add(event)).map_err(|error| error.to_string())?;
    if let Some(first) = damage.first() {
        notices
            .post(Notice::fault(format!("{}: {first}; schemas in it may be lost", path.display())));
    }
    let descriptions = collector.finish().providers.into_values().flatten();
    let entries: Vec<_> = descriptions.map(|description| description.entry).collect();
    if entries.is_empty() {
        return Err("this trace carries no manifest and no EventMetadata records".to_owned());
    }
    Ok(entries)
}

/// Takes the carriers of a run, trace by trace and in time order.
#[derive(Default)]
pub(crate) struct Collector {
    trace_names: BTreeMap<usize, String>,
    /// By provider and trace.
    records: BTreeMap<(Uuid, usize), metadata::Records>,
    chunks: chunks::Assembler,
    /// By provider and text, since most processes send the same one, and send it often.
    manifests: IndexMap<(Uuid, Vec<u8>), BTreeSet<Sender>>,
    pdbs: BTreeMap<usize, BTreeSet<String>>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Sender {
    trace: usize,
    /// `None` for a merge, which speaks for all processes.
    process: Option<u32>,
}

impl Collector {
    pub(crate) fn add(&mut self, event: &Event<'_>) {
        if !is_carrier(event) {
            return;
        }
        let trace = event.trace_index();
        self.trace_names.entry(trace).or_insert_with(|| event.trace().name().to_owned());
        if let Some(provider) = metadata::subject(event) {
            self.records.entry((provider, trace)).or_default().add(event);
        } else if let Some(manifest) = self.chunks.add(event) {
            let sender = Sender { trace, process: event.pid() };
            self.manifests.entry(manifest).or_default().insert(sender);
        } else if let Some(name) = pdb_name(event) {
            self.pdbs.entry(trace).or_default().insert(name);
        }
    }

    pub(crate) fn finish(self) -> Carried {
        let mut providers: BTreeMap<Uuid, Vec<Description>> = BTreeMap::new();
        let mut add = |entry: Entry, senders| {
            providers.entry(entry.guid).or_default().push(Description { entry, senders });
        };
        for ((guid, trace), records) in self.records {
            let origin = format!("EventMetadata in {}", self.trace_names[&trace]);
            let name = records.provider_name();
            let entry = Entry::lazy(origin, guid, name, move |flaws| records.parse(guid, flaws));
            add(entry, BTreeSet::from([Sender { trace, process: None }]));
        }
        for ((guid, text), senders) in self.manifests {
            let trace = senders.first().map_or("", |sender| &self.trace_names[&sender.trace]);
            let load = move |_: &mut Vec<String>| {
                let mut providers = manifest::parse_event_source(&text)?;
                // The GUID that the events bear counts, whatever the manifest says.
                let own = providers.iter().position(|provider| provider.guid == Some(guid));
                let mut provider = providers.swap_remove(own.unwrap_or(0));
                provider.guid = Some(guid);
                Ok(provider)
            };
            add(Entry::lazy(format!("manifest in {trace}"), guid, None, load), senders);
        }
        Carried { providers, pdbs: self.pdbs, chunked: self.chunks.into_providers() }
    }
}

/// Only the last part of the path, which is that of the build machine.
fn pdb_name(event: &Event<'_>) -> Option<String> {
    let path = event.payload().get(PDB_PATH_OFFSET..).filter(|_| event.hook() == Some(DEBUG_ID))?;
    let name = path.split(|&byte| byte == 0).next()?.rsplit(|byte| b"\\/".contains(byte)).next()?;
    Some(printable(Arena::default().ansi(name)).into_owned()).filter(|name| !name.is_empty())
}

/// What the traces of a run tell.
#[derive(Default)]
pub(crate) struct Carried {
    providers: BTreeMap<Uuid, Vec<Description>>,
    pdbs: BTreeMap<usize, BTreeSet<String>>,
    /// The providers that sent any chunk of a manifest.
    chunked: BTreeSet<Uuid>,
}

struct Description {
    entry: Entry,
    senders: BTreeSet<Sender>,
}

impl Carried {
    fn descriptions(&self, guid: Option<Uuid>) -> &[Description] {
        guid.and_then(|guid| self.providers.get(&guid)).map_or(&[], Vec::as_slice)
    }

    /// By what the event's own trace says of it, or else another. Only the event's own version counts.
    pub(crate) fn bind(
        &self,
        event: &Event<'_>,
        lookup: &Lookup,
        notices: &Notices,
    ) -> Option<Box<dyn Binding>> {
        let bind = |counts: &dyn Fn(&Sender) -> bool| {
            let mut distinct: Vec<Found> = Vec::new();
            let mut processes = HashMap::default();
            for Description { entry, senders } in self.descriptions(lookup.guid) {
                let mut senders = senders.iter().filter(|sender| counts(sender)).peekable();
                let found = senders.peek().and_then(|_| entry.catalog(notices)?.find(lookup));
                let Some(found) = found.filter(|found| found.borrowed_version().is_none()) else {
                    continue;
                };
                let index = distinct.iter().position(|other| other.agrees_with(&found));
                let index = index.unwrap_or_else(|| {
                    distinct.push(found);
                    distinct.len() - 1
                });
                for process in senders.filter_map(|sender| sender.process) {
                    processes.entry(process).or_insert(index);
                }
            }
            let bindings = distinct.iter().map(|found| found.layout(notices).bind());
            ByProcess::or_only(bindings.collect(), processes)
        };
        let own = event.trace_index();
        bind(&|sender| sender.trace == own).or_else(|| bind(&|sender| sender.trace != own))
    }

    /// The schemas of earlier versions of the event.
    pub(crate) fn earlier_versions<'c>(
        &'c self,
        lookup: &'c Lookup,
        notices: &'c Notices,
    ) -> impl Iterator<Item = Found> {
        let descriptions = self.descriptions(lookup.guid).iter();
        descriptions.filter_map(|description| description.entry.catalog(notices)?.find(lookup))
    }

    pub(crate) fn entries_of(&self, guid: Uuid) -> impl Iterator<Item = &Entry> {
        self.descriptions(Some(guid)).iter().map(|found| &found.entry)
    }

    pub(crate) fn name(&self, guid: Uuid, notices: &Notices) -> Option<String> {
        self.entries_of(guid).find_map(|entry| entry.provider_name(notices))
    }

    /// The PDBs that the event's trace names, as `a.pdb, b.pdb`.
    pub(crate) fn pdb_names(&self, event: &Event<'_>) -> Option<String> {
        let names = self.pdbs.get(&event.trace_index())?;
        let mut listed: Vec<_> = names.iter().take(MOST_PDBS_NAMED).cloned().collect();
        let further = names.len() - listed.len();
        listed.extend((further > 0).then(|| format!("and {further} more")));
        Some(listed.join(", "))
    }

    /// True if the provider began to send a manifest, but none arrived whole.
    pub(crate) fn lost_manifest(&self, guid: Option<Uuid>) -> bool {
        guid.is_some_and(|guid| self.chunked.contains(&guid)) && self.descriptions(guid).is_empty()
    }
}
