//! WPP formats from the places where PDBs are looked for. A PDB is read when a message that has no format needs it.
//!
//! A message's GUID is a hash of its source file, so it fits any PDB that has it, whichever build that is of.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use etlq_core::{Event, HeaderKind, Progress};
use etlq_symbols::{Candidate, PdbError, PdbId, Problem, Symbols};

use crate::carried::CarriedSchemas;
use crate::catalog::SchemaSet;
use crate::diagnostics::{Notice, NoticeCause, Notices};
use crate::sources::{list_any_pdb, list_open_pdb};

/// The formats of one PDB, once it has been read.
type Formats = Arc<OnceLock<Arc<SchemaSet>>>;

#[derive(Default)]
pub(super) struct PdbFormats {
    symbols: Symbols,
    by_identity: Mutex<HashMap<PdbId, Formats>>,
    loose: OnceLock<Vec<(Candidate, Formats)>>,
}

impl PdbFormats {
    pub(super) fn new(symbols: Symbols) -> Self {
        Self { symbols, ..Self::default() }
    }

    /// Those of the first PDB that has the event's GUID: among those that its trace names, and then the loose ones.
    pub(super) fn schemas_for(
        &self,
        event: &Event<'_>,
        carried: &CarriedSchemas,
        notices: &Notices,
    ) -> Option<Arc<SchemaSet>> {
        let is_wanted = event.kind() == HeaderKind::Message && !self.symbols.is_empty();
        let guid = event.provider_guid().filter(|_| is_wanted)?;
        let has_guid = |set: &Arc<SchemaSet>| set.entries_of(guid).next().is_some();
        let named = carried.pdbs_for(event).into_iter().map(|id| self.of_identity(id, notices));
        { named }.find(has_guid).or_else(|| {
            let read = |(pdb, formats): &(Candidate, Formats)| {
                Arc::clone(formats.get_or_init(|| of_loose(pdb, notices).into()))
            };
            self.loose(notices).iter().map(read).find(has_guid)
        })
    }

    fn of_identity(&self, id: &PdbId, notices: &Notices) -> Arc<SchemaSet> {
        let mut all = self.by_identity.lock().unwrap_or_else(PoisonError::into_inner);
        let formats = Arc::clone(all.entry(id.clone()).or_default());
        drop(all);
        Arc::clone(formats.get_or_init(|| {
            let mut problems = Vec::new();
            // A decoder has no handle to be cancelled by.
            let entries = self.symbols.read(id, &Progress::new(), &mut problems, |pdb| {
                list_open_pdb(pdb).map_err(PdbError::Damaged)
            });
            post(&problems, notices);
            Arc::new(entries.into_iter().flatten().flatten().collect())
        }))
    }

    fn loose(&self, notices: &Notices) -> &[(Candidate, Formats)] {
        self.loose.get_or_init(|| {
            let mut problems = Vec::new();
            let pdbs = self.symbols.loose_pdbs(&mut problems);
            post(&problems, notices);
            pdbs.into_iter().map(|pdb| (pdb, Formats::default())).collect()
        })
    }
}

fn of_loose(pdb: &Candidate, notices: &Notices) -> SchemaSet {
    let warn = |why| notices.post(Notice::about(pdb.name(), NoticeCause::UnusablePath, why));
    list_any_pdb(pdb).map_err(warn).into_iter().flatten().collect()
}

fn post(problems: &[Problem], notices: &Notices) {
    for problem in problems {
        notices.post(Notice::about(problem.subject(), NoticeCause::UnusablePath, problem.what()));
    }
}
