//! The names of files and registry keys, which events refer to by a kernel address.

use std::sync::Arc;

use etlq_core::spill::{Extent, Storage, Table};
use etlq_core::{RecordPlace, fixed_fields};

use super::history::{Fact, StoredHistory, StoredMeaning};
use super::lookup::Lookup;
use super::machines::{Machines, Validity};
use super::texts::Texts;
use super::volumes::{Volume, Volumes};

const REGISTRY_ROOT: &str = r"\REGISTRY";
/// How many keys make up one path. Those further up count as unknown.
const MOST_KEY_DEPTH: usize = 64;

/// What a registry key was opened as.
#[derive(Clone, Copy, Debug)]
pub(super) struct KeyName {
    pub(super) name: Extent,
    /// The key that a relative name lies below, and the moment of opening: its address may be reused later.
    pub(super) parent: Option<(u64, i64)>,
}

fixed_fields!(KeyName: name, parent);

impl StoredMeaning for KeyName {
    const TRAILS_FOR: i64 = 0;

    fn agrees_with(&self, other: &Self, texts: &Texts) -> bool {
        self.parent == other.parent && texts.agree(self.name, other.name)
    }
}

/// The name of a file.
impl StoredMeaning for Extent {
    const TRAILS_FOR: i64 = 0;

    fn agrees_with(&self, other: &Self, texts: &Texts) -> bool {
        texts.agree(*self, *other)
    }
}

/// The facts of each machine, which count only while a trace with such facts was running.
fn history_of<V: StoredMeaning>(
    facts: Table<Fact<V>>,
    texts: &Texts,
    machines: &Machines,
    storage: &Storage,
) -> StoredHistory<V> {
    let place = &mut |fact: Fact<V>| (machines.of(fact.record), fact);
    let (facts, gaps) = machines.sorted(facts, place, Validity::WhileRunning, storage);
    StoredHistory::new(facts, |machine| &gaps[&machine], texts, storage)
}

#[derive(Debug, Default)]
pub(crate) struct Paths {
    files: StoredHistory<Extent>,
    keys: StoredHistory<KeyName>,
    texts: Arc<Texts>,
    volumes: Volumes,
}

impl Paths {
    pub(super) fn new(
        files: Table<Fact<Extent>>,
        keys: Table<Fact<KeyName>>,
        volumes: Vec<Volume>,
        texts: Arc<Texts>,
        machines: &Machines,
        storage: &Storage,
    ) -> Self {
        let volumes = Volumes::new(volumes, machines);
        let files = history_of(files, &texts, machines, storage);
        Self { files, keys: history_of(keys, &texts, machines, storage), texts, volumes }
    }

    pub(crate) fn file<'a>(&'a self, key: u64, lookup: Lookup<'a, '_>) -> Option<&'a str> {
        let life = self.files.life((lookup.machine, key), lookup.at)?;
        lookup.cite(life.records);
        Some(self.texts.get(life.value, lookup.arena))
    }

    pub(crate) fn with_drive<'a>(&self, path: &'a str, lookup: Lookup<'a, '_>) -> &'a str {
        self.volumes.with_drive(path, lookup)
    }

    pub(crate) fn has_drives(&self, lookup: Lookup<'_, '_>) -> bool {
        self.volumes.has_drives(lookup)
    }

    /// The path of `key`, through as many of its parents as are known, with `below` behind it.
    pub(crate) fn key<'a>(
        &'a self,
        key: Option<u64>,
        below: Option<&'a str>,
        lookup: Lookup<'a, '_>,
    ) -> Option<&'a str> {
        let Lookup { machine, at, arena, .. } = lookup;
        if below.is_some_and(is_absolute) {
            return below;
        }
        // Each key's name, and its first record, which tells the lives apart.
        let mut chain: [Option<(&str, RecordPlace)>; MOST_KEY_DEPTH] = [None; _];
        let (mut next, mut depth) = (key.map(|key| (key, at)), 0);
        while depth < MOST_KEY_DEPTH
            && let Some(found) = next.and_then(|(key, at)| self.keys.life((machine, key), at))
            && !chain[..depth].iter().flatten().any(|&(_, seen)| seen == found.records[0])
        {
            lookup.cite(found.records);
            let name = self.texts.get(found.value.name, arena);
            chain[depth] = Some((name, found.records[0]));
            depth += 1;
            next = found.value.parent.filter(|_| !is_absolute(name));
        }
        let names = chain[..depth].iter().rev().flatten().map(|&(name, _)| name);
        let mut parts = names.chain(below).filter(|part| !part.is_empty()).peekable();
        let first = parts.next()?;
        if parts.peek().is_none() {
            return Some(first);
        }
        Some(arena.text(|out| {
            out.extend_from_slice(first.trim_end_matches('\\').as_bytes());
            for part in parts {
                out.push(b'\\');
                out.extend_from_slice(part.trim_matches('\\').as_bytes());
            }
        }))
    }
}

fn is_absolute(name: &str) -> bool {
    name.split_at_checked(REGISTRY_ROOT.len()).is_some_and(|(root, below)| {
        root.eq_ignore_ascii_case(REGISTRY_ROOT) && (below.is_empty() || below.starts_with('\\'))
    })
}
