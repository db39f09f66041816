//! Gathers the carriers of a run. It only copies bytes, and those only once however many traces hold them.

use std::collections::BTreeMap;
use std::mem;
use std::path::Path;

use etlq_core::{Arena, ByteCursor, Event, Trace};
use etlq_symbols::PdbId;
use indexmap::IndexMap;
use uuid::Uuid;

use super::carrier::{DEBUG_ID, is_carrier};
use super::schemas::{CarriedSchemas, Descriptions, Sender};
use super::{chunks, metadata};
use crate::catalog::ProviderEntry;
use crate::diagnostics::{Notice, NoticeCause, Notices};
use crate::sources::manifest;

/// Who sent a description, each with the index of its trace.
type Senders = Vec<(usize, Sender)>;

/// Takes the carriers of a run, trace by trace and in time order.
#[derive(Default)]
pub(crate) struct CarrierCollector {
    carried: CarriedSchemas,
    trace_names: BTreeMap<usize, String>,
    /// Those of the latest trace, by provider.
    open_records: BTreeMap<Uuid, metadata::Records>,
    chunks: chunks::Assembler,
    records: IndexMap<(Uuid, metadata::Records), Senders>,
    manifests: IndexMap<(Uuid, Vec<u8>), Senders>,
}

impl CarrierCollector {
    pub(crate) fn add(&mut self, event: &Event<'_>) {
        if !is_carrier(event) {
            return;
        }
        let trace = event.trace_index();
        if !self.trace_names.contains_key(&trace) {
            self.close_trace();
            self.trace_names.insert(trace, event.trace().name().to_owned());
            self.carried
                .headers
                .extend(event.trace().header().map(|header| (trace, header.clone())));
        }
        if let Some(provider) = metadata::subject(event) {
            self.open_records.entry(provider).or_default().add(event);
        } else if let Some(manifest) = self.chunks.add(event) {
            let sender = event.pid().map_or(Sender::Merge, |id| Sender::Process(id, event.time()));
            self.manifests.entry(manifest).or_default().push((trace, sender));
        } else if let Some(id) = named_pdb(event) {
            self.carried.pdbs.entry(trace).or_default().insert(id);
        }
    }

    fn close_trace(&mut self) {
        let Some((&trace, _)) = self.trace_names.last_key_value() else { return };
        for records in mem::take(&mut self.open_records) {
            self.records.entry(records).or_default().push((trace, Sender::Merge));
        }
        self.carried.chunked.append(&mut mem::take(&mut self.chunks).into_providers());
    }

    pub(crate) fn finish(mut self) -> CarriedSchemas {
        self.close_trace();
        let mut add = |entry: ProviderEntry, senders: Senders| {
            let Descriptions { entries, by_trace } =
                self.carried.providers.entry(entry.guid).or_default();
            for (trace, sender) in senders {
                by_trace.entry(trace).or_default().push((entries.len(), sender));
            }
            entries.push(entry);
        };
        // Manifests come first, as they win.
        for ((guid, text), senders) in self.manifests {
            let origin = format!("manifest in {}", self.trace_names[&senders[0].0]);
            let load = move |_: &mut Vec<String>| {
                let mut providers = manifest::parse_event_source(&text)?;
                // The GUID that the events bear counts, whatever the manifest says.
                let own = providers.iter().position(|provider| provider.guid == Some(guid));
                let mut provider = providers.swap_remove(own.unwrap_or(0));
                provider.guid = Some(guid);
                Ok(provider)
            };
            add(ProviderEntry::lazy(origin, guid, None, load).sent_by_process(), senders);
        }
        for ((guid, records), senders) in self.records {
            let origin = format!("EventMetadata in {}", self.trace_names[&senders[0].0]);
            let name = records.provider_name();
            add(
                ProviderEntry::lazy(origin, guid, name, move |flaws| records.parse(guid, flaws)),
                senders,
            );
        }
        self.carried
    }
}

/// The providers that the trace at `path` describes, for use with other traces.
pub(crate) fn entries(path: &Path, notices: &Notices) -> Result<Vec<ProviderEntry>, String> {
    let trace = Trace::open(path).map_err(|error| error.to_string())?;
    let mut collector = CarrierCollector::default();
    let damage =
        trace.for_each_event(|event| collector.add(event)).map_err(|error| error.to_string())?;
    if let Some(first) = damage.first() {
        let what = format!("{first}; schemas in it may be lost");
        notices.post(Notice::about(path.display(), NoticeCause::DamagedTrace, what));
    }
    let providers = collector.finish().providers.into_values();
    let entries: Vec<_> = providers.flat_map(|descriptions| descriptions.entries).collect();
    if entries.is_empty() {
        return Err("this trace carries no manifest and no EventMetadata records".to_owned());
    }
    Ok(entries)
}

fn named_pdb(event: &Event<'_>) -> Option<PdbId> {
    let mut payload =
        event.hook().filter(|&it| it == DEBUG_ID).map(|_| ByteCursor::new(event.payload()))?;
    let (guid, age) = (payload.guid().ok()?, payload.u32().ok()?);
    let path = payload.rest().split(|&byte| byte == 0).next()?;
    Some(PdbId::new(Arena::default().ansi(path), guid, age)).filter(|id| !id.name().is_empty())
}
