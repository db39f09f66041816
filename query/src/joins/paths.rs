//! The names of files and registry keys, which events refer to by a kernel address.

use std::sync::Arc;

use etlq_core::Arena;

use super::Machine;
use super::history::{Fact, History};

/// A trace's index, a volume's device path, and the drive that it is mounted as.
pub(super) type Volume = (u32, Arc<str>, Arc<str>);

const REGISTRY_ROOT: &str = r"\REGISTRY";
/// How many keys make up one path. Those further up count as unknown.
const MOST_KEY_DEPTH: usize = 64;

/// What a registry key was opened as.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct KeyName {
    pub(super) name: Arc<str>,
    /// The key that a relative name lies below, and the moment of opening: its address may be reused later.
    pub(super) parent: Option<(u64, i64)>,
}

#[derive(Debug, Default)]
pub(super) struct Paths {
    files: History<Arc<str>>,
    keys: History<KeyName>,
    /// By machine, then longest device path first.
    volumes: Vec<Volume>,
}

impl Paths {
    pub(super) fn new(
        files: Vec<Fact<Arc<str>>>,
        keys: Vec<Fact<KeyName>>,
        mut volumes: Vec<Volume>,
        machines: &[Machine],
    ) -> Self {
        volumes.iter_mut().for_each(|volume| volume.0 = machines[volume.0 as usize]);
        volumes.sort_unstable_by(|a, b| {
            (a.0, b.1.len(), &a.1, &a.2).cmp(&(b.0, a.1.len(), &b.1, &b.2))
        });
        volumes.dedup();
        Self { files: History::new(files, machines), keys: History::new(keys, machines), volumes }
    }

    pub(super) fn file(&self, machine: Machine, key: u64, at: i64) -> Option<&str> {
        self.files.live(machine, key, at).map(|name| &**name)
    }

    /// `path` with its device replaced by a drive letter, where the trace maps it to one.
    pub(super) fn with_drive<'a>(
        &self,
        machine: Machine,
        path: &'a str,
        arena: &'a Arena,
    ) -> &'a str {
        let own = self.volumes[self.volumes.partition_point(|volume| volume.0 < machine)..].iter();
        let mapped = own.take_while(|volume| volume.0 == machine).find_map(|(_, device, drive)| {
            let device = device.trim_end_matches('\\');
            let (start, below) = path.split_at_checked(device.len())?;
            let is_inside =
                start.eq_ignore_ascii_case(device) && (below.is_empty() || below.starts_with('\\'));
            is_inside.then(|| joined(&[drive.strip_suffix('\\').unwrap_or(drive), below], arena))
        });
        mapped.unwrap_or(path)
    }

    /// The path of `key`, through as many of its parents as are known, with `below` behind it.
    pub(super) fn key<'a>(
        &'a self,
        machine: Machine,
        key: Option<u64>,
        below: Option<&'a str>,
        at: i64,
        arena: &'a Arena,
    ) -> Option<&'a str> {
        if below.is_some_and(is_absolute) {
            return below;
        }
        let mut chain: [Option<&KeyName>; MOST_KEY_DEPTH] = [None; _];
        let (mut next, mut depth) = (key.map(|key| (key, at)), 0);
        while depth < MOST_KEY_DEPTH
            && let Some(found) = next.and_then(|(key, at)| self.keys.live(machine, key, at))
            && !chain[..depth].iter().flatten().any(|&seen| std::ptr::eq(seen, found))
        {
            chain[depth] = Some(found);
            depth += 1;
            next = found.parent.filter(|_| !is_absolute(&found.name));
        }
        let names = chain[..depth].iter().rev().flatten().map(|key| &*key.name);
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

pub(super) fn joined<'a>(parts: &[&str], arena: &'a Arena) -> &'a str {
    arena.text(|out| parts.iter().for_each(|part| out.extend_from_slice(part.as_bytes())))
}
