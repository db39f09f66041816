//! The names of files and registry keys, which events refer to by a kernel address.

use std::sync::Arc;

use etlq_core::Arena;

use super::Machine;
use super::history::{Fact, History};

/// A trace's index, a volume's device path, and the drive that it is mounted as.
pub(super) type Volume = (u32, Arc<str>, Arc<str>);

#[derive(Debug, Default)]
pub(super) struct Paths {
    files: History<Arc<str>>,
    keys: History<Arc<str>>,
    /// By machine, then longest device path first.
    volumes: Vec<Volume>,
}

impl Paths {
    pub(super) fn new(
        files: Vec<Fact<Arc<str>>>,
        keys: Vec<Fact<Arc<str>>>,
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

    /// The path of `key` with `below` behind it. Either alone, if the other is unknown.
    pub(super) fn key<'a>(
        &'a self,
        machine: Machine,
        key: Option<u64>,
        below: Option<&'a str>,
        at: i64,
        arena: &'a Arena,
    ) -> Option<&'a str> {
        let is_absolute = below.is_some_and(|below| {
            below.get(..10).is_some_and(|root| root.eq_ignore_ascii_case("\\REGISTRY\\"))
        });
        match (key.filter(|_| !is_absolute).and_then(|key| self.keys.live(machine, key, at)), below)
        {
            (Some(key), Some(below)) => {
                Some(joined(&[key, "\\", below.trim_start_matches('\\')], arena))
            }
            (Some(key), None) => Some(key),
            (None, below) => below,
        }
    }
}

pub(super) fn joined<'a>(parts: &[&str], arena: &'a Arena) -> &'a str {
    arena.text(|out| parts.iter().for_each(|part| out.extend_from_slice(part.as_bytes())))
}
