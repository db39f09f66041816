//! Every schema and plugin of a run, as one decoder. [`choice`] says which of them decodes an event.

mod advice;
mod builder;
mod choice;
mod conflicts;
mod files;
mod finder;
mod foreign;
mod guessing;
mod pack;
mod pdb_formats;
mod unzip;
mod user_folders;

use std::collections::BTreeMap;
use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use etlq_core::{Binding, Decoder, Event, Hook, Uuid};
use etlq_symbols::Symbols;

pub use builder::RegistryBuilder;
pub use files::QueryFile;
pub use pack::{Installed, PackError, Packs, Removed};

use self::pdb_formats::PdbFormats;
use crate::carried::{self, CarriedSchemas, CarrierCollector};
use crate::catalog::{Lookup, ProviderEntry, SchemaSet, builtin};
use crate::diagnostics::{Notice, Notices};
use crate::guess::Guesses;
use crate::native::{PluginInfo, Plugins};
use crate::sources::WindowsProviders;
use crate::tracelogging::SelfDescribing;

/// Every schema and plugin of a run, as one [`Decoder`]. Clones share what has been loaded.
///
/// A schema is parsed when its provider is first met, except the user's YAML and files that were named one by one.
#[derive(Clone)]
pub struct Registry {
    configured: Arc<Configured>,
    carried: Arc<CarriedSchemas>,
    pdb_formats: Arc<PdbFormats>,
    guesses: Arc<Guesses>,
}

/// What does not depend on the traces.
#[derive(Default)]
struct Configured {
    /// What was named to the builder, then what the user's folders hold.
    ranks: [UserDecoders; 2],
    /// The schema files behind them.
    files: Vec<PathBuf>,
    queries: Vec<QueryFile>,
    /// The YAML and XML files in folders and zips that are no schemas.
    passed_over: Vec<String>,
    self_describing: SelfDescribing,
    windows: WindowsProviders,
    notices: Notices,
}

/// Decoders that the user supplied in one way.
#[derive(Default)]
struct UserDecoders {
    plugins: Plugins,
    schemas: SchemaSet,
}

impl Registry {
    /// Knows the built-in schemas, and what events and traces tell of themselves.
    pub fn builtin() -> Self {
        let (configured, carried, pdb_formats, guesses) = Default::default();
        Self { configured, carried, pdb_formats, guesses }
    }

    /// Also looks among `symbols` for the formats of WPP messages that have no other schema.
    #[must_use]
    pub fn with_symbols(self, symbols: Symbols) -> Self {
        Self { pdb_formats: Arc::new(PdbFormats::new(symbols)), ..self }
    }

    /// What has gone wrong since the last call. Each distinct notice is given once.
    pub fn take_notices(&self) -> Vec<Notice> {
        let Configured { ranks, notices, .. } = &*self.configured;
        ranks.iter().flat_map(|rank| rank.plugins.take_faults()).for_each(|it| notices.post(it));
        notices.take()
    }

    /// The loaded plugins, in order of rank.
    pub fn plugins(&self) -> impl Iterator<Item = &PluginInfo> {
        self.configured.ranks.iter().flat_map(|rank| rank.plugins.infos())
    }

    /// The schema files and plugin libraries that were named, or found in folders.
    pub fn files(&self) -> impl Iterator<Item = &Path> {
        let libraries = self.plugins().filter_map(|plugin| plugin.path.as_deref());
        self.configured.files.iter().map(PathBuf::as_path).chain(libraries)
    }

    /// The `.etlq` files among the schemas, in order of rank.
    pub fn query_files(&self) -> &[QueryFile] {
        &self.configured.queries
    }

    pub(crate) fn passed_over(&self) -> &[String] {
        &self.configured.passed_over
    }

    pub(crate) fn notices(&self) -> &Notices {
        &self.configured.notices
    }

    /// The schemas that were named to the builder.
    pub(crate) fn named_schemas(&self) -> &SchemaSet {
        &self.configured.ranks[0].schemas
    }

    pub(crate) fn windows(&self) -> &WindowsProviders {
        &self.configured.windows
    }

    /// The schemas that are known without a trace, rank by rank. `installed` are from [`Registry::windows`].
    pub(crate) fn ranked_entries<'r>(
        &'r self,
        installed: &'r [Arc<SchemaSet>],
    ) -> Vec<Vec<&'r ProviderEntry>> {
        let supplied =
            self.configured.ranks.iter().map(|rank| rank.schemas.entries().iter().collect());
        let installed = installed.iter().flat_map(|set| set.entries()).collect();
        let built_in = builtin::entries().map(|entry| -> &ProviderEntry { entry }).collect();
        supplied.chain([installed, built_in]).collect()
    }

    /// The formats in the PDB that describes a WPP message.
    fn formats_for(&self, event: &Event<'_>) -> Option<Arc<SchemaSet>> {
        self.pdb_formats.schemas_for(event, &self.carried, self.notices())
    }

    /// A clone that also knows what the traces carry.
    pub(crate) fn with_carried(&self, carriers: CarrierCollector) -> Self {
        Self { carried: Arc::new(carriers.finish()), ..self.clone() }
    }
}

impl Decoder for Registry {
    fn bind(&self, event: &Event<'_>) -> Option<Box<dyn Binding>> {
        let (schema_rank, binding) = self.schema_binding(event);
        let ranks = self.configured.ranks.iter().take(schema_rank + 1);
        ranks.rev().fold(binding, |next, rank| rank.plugins.bind(event, next))
    }

    fn bind_or_guess(&self, event: &Event<'_>) -> Option<Box<dyn Binding>> {
        self.guesses.behind(self.bind(event), event)
    }

    /// Roles come from plugins and from YAML that someone wrote. Other layouts only get them from that.
    fn may_give_roles(&self, event: &Event<'_>) -> bool {
        let ranks = &self.configured.ranks;
        let has_yaml = |guid: Uuid| {
            let supplied = ranks.iter().flat_map(|rank| rank.schemas.entries_of(guid));
            // The built-in schema for every provider has no roles.
            let built_in = builtin::entries_of(guid).any(|entry| entry.is_yaml && !guid.is_nil());
            built_in || { supplied }.any(|entry| entry.is_yaml)
        };
        self.plugins().next().is_some() || Lookup::of(event).guids().any(has_yaml)
    }

    fn provider_name(&self, event: &Event<'_>) -> Option<String> {
        let Configured { ranks, windows, notices, .. } = &*self.configured;
        if Lookup::of(event).is_kernel() {
            return Some(Hook::KERNEL_NAME.to_owned());
        }
        let guid = event.provider_guid()?;
        let supplied = || ranks.iter().map(|rank| &rank.schemas);
        let given = ranks.iter().find_map(|rank| {
            let of_plugin = rank.plugins.infos().find_map(|plugin| plugin.provider_name(guid));
            of_plugin.or_else(|| rank.schemas.yaml_name(guid))
        });
        let known = given
            .or_else(|| event.provider_name())
            .or_else(|| etlq_schemas::provider_name(guid.as_u128()));
        known
            .map(str::to_owned)
            .or_else(|| supplied().find_map(|set| set.name(guid, notices)))
            .or_else(|| self.carried.name(guid, event, notices))
            .or_else(|| self.formats_for(event)?.name(guid, notices))
            .or_else(|| windows.schemas_for(event, notices)?.name(guid, notices))
    }

    fn keyword_names(&self, event: &Event<'_>) -> Vec<String> {
        let Configured { ranks, windows, notices, .. } = &*self.configured;
        let Some((guid, held)) = event.provider_guid().zip(event.keywords()) else {
            return Vec::new();
        };
        let supplied = ranks.iter().flat_map(|rank| {
            let entries = rank.schemas.entries_of(guid);
            entries.clone().filter(|it| it.is_yaml).chain(entries.filter(|it| !it.is_yaml))
        });
        let known = supplied.chain(self.carried.own_entries(guid, event));
        let installed = windows.schemas_for(event, notices);
        let known = known.chain(installed.iter().flat_map(|set| set.entries_of(guid)));
        let built_in = builtin::entries_of(guid).map(|entry| -> &ProviderEntry { entry });
        let mut entries: Vec<_> = known.chain(built_in).collect();
        if entries.is_empty() {
            entries.extend(self.carried.entries_of(guid));
        }
        // The earlier of two names for a mask is the later here, and replaces the other.
        let catalogs = entries.into_iter().rev().filter_map(|entry| entry.catalog(notices));
        let names: BTreeMap<_, _> = catalogs.flat_map(|it| &it.provider.keywords).collect();
        let held = names.into_iter().filter(|&(&mask, _)| held & mask == mask);
        held.map(|(_, name)| name.clone()).collect()
    }

    fn advice(&self, event: &Event<'_>) -> Option<etlq_core::Advice> {
        Some(self.advice_for(event))
    }

    fn carries_schemas(&self, event: &Event<'_>) -> bool {
        carried::is_carrier(event)
    }

    fn described_provider(&self, carrier: &Event<'_>) -> Option<Uuid> {
        carried::described_provider(carrier)
    }

    fn with_carried_schemas(
        &self,
        carriers: &mut dyn Iterator<Item = Event<'_>>,
    ) -> Option<Box<dyn Decoder>> {
        let mut collector = CarrierCollector::default();
        carriers.for_each(|event| collector.add(&event));
        Some(Box::new(self.with_carried(collector)))
    }
}

impl fmt::Debug for Registry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Registry").finish_non_exhaustive()
    }
}
