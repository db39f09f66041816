//! What the traces of a run say of each provider, and which of it holds for an event.

use std::collections::{BTreeMap, BTreeSet};

use etlq_core::text::escape::printable;
use etlq_core::{Binding, Event, LogFileHeader, Time, Trace};
use etlq_symbols::PdbId;
use uuid::Uuid;

use super::by_process::{ByProcess, Sendings};
use crate::catalog::{Lookup, MatchedSchema, ProviderEntry};
use crate::diagnostics::Notices;

const MOST_PDBS_NAMED: usize = 4;
/// How many layouts from other machines are tried on an event.
const MOST_FOREIGN_LAYOUTS: usize = 16;

/// What the traces of a run tell.
#[derive(Default)]
pub(crate) struct CarriedSchemas {
    pub(super) providers: BTreeMap<Uuid, Descriptions>,
    /// Of the traces that carry anything.
    pub(super) headers: BTreeMap<usize, LogFileHeader>,
    pub(super) pdbs: BTreeMap<usize, BTreeSet<PdbId>>,
    /// The providers that sent any chunk of a manifest.
    pub(super) chunked: BTreeSet<Uuid>,
}

/// What is said of one provider.
#[derive(Default)]
pub(super) struct Descriptions {
    pub(super) entries: Vec<ProviderEntry>,
    /// Indexes into `entries`.
    pub(super) by_trace: BTreeMap<usize, Vec<(usize, Sender)>>,
}

#[derive(Clone, Copy)]
pub(super) enum Sender {
    /// It speaks for all processes.
    Merge,
    Process(u32, Option<Time>),
}

/// A rundown is often written to a file of its own, just after the trace.
fn were_taken_together(one: &LogFileHeader, other: &LogFileHeader) -> bool {
    let starts_in_time = |one: &LogFileHeader, other: &LogFileHeader| {
        let end = other.end_time.unwrap_or(Time::MAX).filetime() + Trace::LONGEST_PAUSE;
        one.start_time.is_some_and(|start| start.filetime() <= end)
    };
    one.is_of_same_boot(other) && starts_in_time(one, other) && starts_in_time(other, one)
}

/// The index of `found` among `distinct`, to which it is added if it is new.
fn index_among(distinct: &mut Vec<MatchedSchema>, found: MatchedSchema) -> usize {
    distinct.iter().position(|other| other.agrees_with(&found)).unwrap_or_else(|| {
        distinct.push(found);
        distinct.len() - 1
    })
}

impl Descriptions {
    /// What a merge says of an EventSource is only a copy of one process's manifest, with other names.
    fn bind<'s>(
        &self,
        sent: impl Iterator<Item = &'s (usize, Sender)>,
        lookup: &Lookup,
        notices: &Notices,
    ) -> Option<Box<dyn Binding>> {
        let (merged, manifests): (Vec<_>, Vec<_>) =
            sent.partition(|(_, by)| matches!(by, Sender::Merge));
        self.bind_any(manifests, lookup, notices).or_else(|| self.bind_any(merged, lookup, notices))
    }

    fn bind_any(
        &self,
        sent: Vec<&(usize, Sender)>,
        lookup: &Lookup,
        notices: &Notices,
    ) -> Option<Box<dyn Binding>> {
        let (mut distinct, mut of_entry, mut sendings) =
            (Vec::new(), BTreeMap::new(), Sendings::default());
        for &(entry, sender) in sent {
            let layout = of_entry.entry(entry).or_insert_with(|| {
                let found = self.entries[entry].catalog(notices)?.find(lookup)?;
                found.borrowed_version().is_none().then(|| index_among(&mut distinct, found))
            });
            if let (Some(layout), Sender::Process(id, time)) = (*layout, sender) {
                sendings.entry(id).or_default().push((time, layout));
            }
        }
        let bindings = distinct.iter().map(|found| found.layout(notices).bind());
        ByProcess::or_only(bindings.collect(), sendings)
    }
}

impl CarriedSchemas {
    /// By what the event's own trace says of it, or else one that was taken with it. Only its own version counts.
    pub(crate) fn bind(
        &self,
        event: &Event<'_>,
        lookup: &Lookup,
        notices: &Notices,
    ) -> Option<Box<dyn Binding>> {
        let descriptions = self.providers.get(&lookup.guid?)?;
        let own = descriptions.by_trace.get(&event.trace_index()).into_iter().flatten();
        let is_companion = |trace: &usize| {
            let headers = self.headers.get(trace).zip(event.trace().header());
            headers.is_some_and(|(other, own)| were_taken_together(other, own))
        };
        let companions = descriptions.by_trace.iter().filter(|(trace, _)| is_companion(trace));
        descriptions
            .bind(own, lookup, notices)
            .or_else(|| descriptions.bind(companions.flat_map(|(_, sent)| sent), lookup, notices))
    }

    /// What any trace says of the event, in its version or an earlier one.
    pub(crate) fn candidates(&self, lookup: &Lookup, notices: &Notices) -> Vec<MatchedSchema> {
        let entries = lookup.guid.into_iter().flat_map(|guid| self.entries_of(guid));
        let mut all: Vec<_> =
            entries.filter_map(|entry| entry.catalog(notices)?.find(lookup)).collect();
        all.sort_by_key(|found| found.fit);
        let mut distinct = Vec::new();
        for found in all {
            if index_among(&mut distinct, found) + 1 == MOST_FOREIGN_LAYOUTS {
                break;
            }
        }
        distinct
    }

    pub(crate) fn entries_of(&self, guid: Uuid) -> impl Iterator<Item = &ProviderEntry> {
        self.providers.get(&guid).into_iter().flat_map(|descriptions| &descriptions.entries)
    }

    /// Those that the event's own trace carries.
    pub(crate) fn own_entries(&self, guid: Uuid, event: &Event<'_>) -> Vec<&ProviderEntry> {
        let Some(Descriptions { entries, by_trace }) = self.providers.get(&guid) else {
            return Vec::new();
        };
        let own = by_trace.get(&event.trace_index()).into_iter().flatten();
        let own: BTreeSet<_> = own.map(|&(entry, _)| entry).collect();
        own.into_iter().map(|entry| &entries[entry]).collect()
    }

    pub(crate) fn name(&self, guid: Uuid, event: &Event<'_>, notices: &Notices) -> Option<String> {
        let mut entries = self.own_entries(guid, event).into_iter().chain(self.entries_of(guid));
        entries.find_map(|entry| entry.provider_name(notices))
    }

    /// The PDBs that the event's trace names for its WPP messages. A file that goes on from another may name none, and
    /// then has those of the whole run.
    pub(crate) fn pdbs_for(&self, event: &Event<'_>) -> BTreeSet<&PdbId> {
        match self.pdbs.get(&event.trace_index()) {
            Some(own) => own.iter().collect(),
            None => self.pdbs.values().flatten().collect(),
        }
    }

    /// The PDBs that the event's trace names, as `a.pdb, b.pdb`.
    pub(crate) fn pdb_names(&self, event: &Event<'_>) -> Option<String> {
        let names: BTreeSet<_> =
            self.pdbs.get(&event.trace_index())?.iter().map(PdbId::name).collect();
        let listed = names.iter().take(MOST_PDBS_NAMED);
        let mut listed: Vec<_> = listed.map(|name| printable(name).into_owned()).collect();
        let further = names.len() - listed.len();
        listed.extend((further > 0).then(|| format!("and {further} more")));
        Some(listed.join(", "))
    }

    /// True if the provider began to send a manifest, but none arrived whole.
    pub(crate) fn lost_manifest(&self, guid: Option<Uuid>) -> bool {
        guid.is_some_and(|guid| self.chunked.contains(&guid) && !self.providers.contains_key(&guid))
    }
}
