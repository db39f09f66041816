//! Chooses the schema for each kind of event. The first of these that describes it wins:
//!
//! 1. what was named to the builder, plugins before schemas,
//! 2. the user's folders, likewise,
//! 3. the event's own TraceLogging metadata,
//! 4. schemas that its trace carries, or one that was taken with it; for a WPP message, a PDB among the symbols,
//! 5. the providers of a Windows installation, where they fit or no built-in schema does,
//! 6. the built-in schemas that were written by hand,
//! 7. the generated ones, where they fit exactly.
//!
//! If none describes the event's version, those of other traces and of earlier versions are tried, and count only
//! where they fit exactly.

use std::sync::Arc;

use etlq_core::{Binding, Event, ExtendedItem};

use super::{Configured, Registry};
use crate::catalog::{Catalog, Lookup, MatchedSchema, builtin};
use crate::diagnostics::Notices;
use crate::layout::{FirstExactFit, or_else};
use crate::model::{EventSchema, Key, Provider};
use crate::tracelogging;

/// The schema if it is for the event's own version. One for an earlier version is put aside.
fn of_own_version(found: MatchedSchema, earlier: &mut Vec<MatchedSchema>) -> Option<MatchedSchema> {
    if found.borrowed_version().is_none() {
        return Some(found);
    }
    earlier.push(found);
    None
}

impl Registry {
    /// The index of the rank that describes a kind (past the last for all other sources), and its binding.
    pub(super) fn schema_binding(&self, event: &Event<'_>) -> (usize, Option<Box<dyn Binding>>) {
        let Configured { ranks, self_describing, notices, .. } = &*self.configured;
        let (mut lookup, mut earlier) = (Lookup::of(event), Vec::new());
        for (index, rank) in ranks.iter().enumerate() {
            lookup.add_patches(&rank.schemas, notices);
            let found = rank.schemas.find(&lookup, notices);
            if let Some(found) = found.and_then(|found| of_own_version(found, &mut earlier)) {
                return (index, Some(found.layout(notices).bind()));
            }
        }
        let binding = patched_metadata(event, &lookup)
            .map(|found| found.layout(notices).bind())
            .or_else(|| self_describing.bind(event))
            .or_else(|| self.carried.bind(event, &lookup, notices))
            .or_else(|| {
                Some(self.formats_for(event)?.find(&lookup, notices)?.layout(notices).bind())
            })
            .or_else(|| self.windows_binding(event, &lookup, earlier));
        (ranks.len(), binding)
    }

    /// The schema below the named ones that the patches of `lookup` would change. `None` if it has no patches.
    pub(crate) fn layout_to_patch(
        &self,
        event: &Event<'_>,
        lookup: &Lookup,
    ) -> Option<MatchedSchema> {
        let Configured { ranks: [_, listed], windows, notices, .. } = &*self.configured;
        if lookup.patches.is_empty() {
            return None;
        }
        let supplied =
            listed.schemas.find(lookup, notices).into_iter().chain(patched_metadata(event, lookup));
        let installed =
            windows.schemas_for(event, notices).and_then(|set| set.find(lookup, notices));
        let of_pdb = self.formats_for(event).and_then(|set| set.find(lookup, notices));
        let all =
            supplied.chain(self.carried.candidates(lookup, notices)).chain(of_pdb).chain(installed);
        all.chain(builtin::find(lookup, notices)).min_by_key(MatchedSchema::borrowed_version)
    }

    /// By what is known of Windows. An installation has the messages, but need not be of the build that wrote the trace.
    fn windows_binding(
        &self,
        event: &Event<'_>,
        lookup: &Lookup,
        mut earlier: Vec<MatchedSchema>,
    ) -> Option<Box<dyn Binding>> {
        let Configured { windows, notices, .. } = &*self.configured;
        let bind = |found: &MatchedSchema| found.layout(notices).bind();
        let built_in = builtin::find(lookup, notices)
            .filter_map(|found| of_own_version(found, &mut earlier))
            .find(|found| !reads_nothing(found, event, notices));
        let installed =
            windows.schemas_for(event, notices).and_then(|set| set.find(lookup, notices));
        let installed = installed.and_then(|found| of_own_version(found, &mut earlier));
        match (installed, built_in) {
            (Some(installed), Some(built_in)) if !installed.covers(&built_in) => {
                let last = built_in.needs_exact_fit().then(|| bind(&installed));
                let fitting = Box::new(FirstExactFit(vec![bind(&installed)]));
                Some(or_else(fitting, Some(or_else(bind(&built_in), last))))
            }
            (Some(installed), _) => Some(bind(&installed)),
            (None, Some(built_in)) if built_in.needs_exact_fit() => {
                Some(or_else(bind(&built_in), self.binding_where_it_fits(event, lookup, earlier)))
            }
            (None, Some(built_in)) => Some(bind(&built_in)),
            (None, None) => self.binding_where_it_fits(event, lookup, earlier),
        }
    }

    /// By the layouts that other traces carry, and `candidates`, which are of earlier versions.
    fn binding_where_it_fits(
        &self,
        event: &Event<'_>,
        lookup: &Lookup,
        mut candidates: Vec<MatchedSchema>,
    ) -> Option<Box<dyn Binding>> {
        let notices = self.notices();
        candidates.append(&mut self.carried.candidates(lookup, notices));
        candidates.sort_by_key(|found| found.fit);
        let best = candidates.first()?;
        if best.is_append_only() {
            return (!reads_nothing(best, event, notices)).then(|| best.layout(notices).bind());
        }
        let bindings = candidates.iter().map(|found| found.layout(notices).bind());
        Some(Box::new(FirstExactFit(bindings.collect())))
    }
}

/// The event's TraceLogging metadata, if there are patches for it.
fn patched_metadata(event: &Event<'_>, lookup: &Lookup) -> Option<MatchedSchema> {
    event.extended_item(ExtendedItem::EVENT_SCHEMA_TL)?;
    let mut lookup = lookup.clone();
    lookup.add_builtin_patches();
    let key = *lookup.keys.first().filter(|_| !lookup.patches.is_empty())?;
    let schema = EventSchema { key, ..tracelogging::own_schema(event)? };
    let patches = match key {
        Key::Id(0) => Some(lookup.patches.chosen_for(&schema)).filter(|it| !it.is_empty())?,
        _ => lookup.patches.clone(),
    };
    let events = vec![schema];
    let catalog =
        Catalog::new(Provider { events, ..Provider::default() }, tracelogging::ORIGIN.to_owned());
    Arc::new(catalog).find(&Lookup { patches, ..lookup })
}

/// True if the payload is plainly not what the schema was made for. Another build may mean something else by an id.
fn reads_nothing(found: &MatchedSchema, event: &Event<'_>, notices: &Notices) -> bool {
    let layout = found.layout(notices);
    // The kernel never gives a hook another meaning, and many have a name but no published layout.
    let may_grow = found.is_append_only() || !matches!(found.schema().key, Key::Id(_));
    layout.is_too_long_for(event)
        || layout.has_no_fields() && !event.payload().is_empty() && !may_grow
}
