//! PDBs by their names, wherever they lie in a folder or an archive.

use std::collections::BTreeMap;

use uuid::Uuid;
use uuid::fmt::Simple;

use crate::candidate::Candidate;
use crate::id::StoreKey;

/// The keys are in lower case.
#[derive(Debug, Default)]
pub(crate) struct Index(BTreeMap<String, Vec<Listed>>);

#[derive(Debug)]
struct Listed {
    candidate: Candidate,
    /// What its folder is named after, if it lies as in a store.
    guid: Option<Uuid>,
}

impl Index {
    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn add(&mut self, candidate: Candidate) {
        let path = candidate.name().to_lowercase();
        let mut parts = path.rsplit(['/', '\\']);
        let name = parts.next().unwrap_or_default();
        let guid = parts.next().and_then(|folder| folder.get(..Simple::LENGTH)?.parse().ok());
        let guid = guid.filter(|_| parts.next().is_some_and(|folder| folder.ends_with(".pdb")));
        // A `!` ends the name of an archive, but a file's own name may have one too.
        let member = name.rsplit_once('!').map(|(_, member)| member);
        for name in [name].into_iter().chain(member) {
            let listed = Listed { candidate: candidate.clone(), guid };
            self.0.entry(name.to_owned()).or_default().push(listed);
        }
    }

    /// Leaves out what its folder shows to be of another build, so that it need not be unpacked.
    pub(super) fn candidates(&self, key: StoreKey<'_>) -> Vec<Candidate> {
        let names = [key.name().to_lowercase(), key.packed_name().to_lowercase()];
        let named = names.iter().filter_map(|name| self.0.get(name)).flatten();
        let fitting = named.filter(|it| it.guid.is_none_or(|guid| guid == key.build().guid));
        fitting.map(|it| it.candidate.clone()).collect()
    }

    pub(super) fn loose_pdbs(&self) -> Vec<Candidate> {
        let loose = self.0.values().flatten().filter(|it| it.guid.is_none());
        loose.map(|it| it.candidate.clone()).collect()
    }
}
