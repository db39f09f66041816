//! The drive letters of devices.

use std::cmp::Reverse;
use std::sync::Arc;

use etlq_core::{Arena, RecordPlace};

use super::lookup::{Lookup, Machine};
use super::machines::Machines;

/// Says that paths which start with `device` are known to users as starting with `drive`.
#[derive(Clone, Debug)]
pub(super) struct Volume {
    pub(super) device: Arc<str>,
    pub(super) drive: Arc<str>,
    pub(super) record: RecordPlace,
}

impl Volume {
    /// The two parts of `path` as users know it, if it is on this volume.
    fn translate<'p>(&'p self, path: &'p str) -> Option<[&'p str; 2]> {
        let device = self.device.strip_suffix('\\').unwrap_or(&self.device);
        let (start, below) = path.split_at_checked(device.len())?;
        if !start.eq_ignore_ascii_case(device) || !(below.is_empty() || below.starts_with('\\')) {
            return None;
        }
        match below.as_bytes() {
            // `\??\` maps to no text because a drive letter follows it, and a volume because it has none.
            [_, letter, b':', ..] if self.drive.is_empty() && letter.is_ascii_alphabetic() => {
                Some(["", &below[1..]])
            }
            _ if self.drive.is_empty() => None,
            _ => Some([self.drive.strip_suffix('\\').unwrap_or(&self.drive), below]),
        }
    }
}

/// By machine, then longest device path first.
#[derive(Debug, Default)]
pub(super) struct Volumes(Vec<(Machine, Volume)>);

impl Volumes {
    pub(super) fn new(volumes: Vec<Volume>, machines: &Machines) -> Self {
        let mut volumes: Vec<_> =
            volumes.into_iter().map(|it| (machines.of(it.record), it)).collect();
        // Of a volume's several mounts, the shortest is its drive.
        volumes.sort_by_cached_key(|(machine, Volume { device, drive, record })| {
            (*machine, Reverse(device.len()), device.clone(), drive.len(), *record)
        });
        volumes.dedup_by(|(a, one), (b, other)| {
            (*a, &one.device, &one.drive) == (*b, &other.device, &other.drive)
        });
        Self(volumes)
    }

    /// True if the traces give the drive of any volume.
    pub(super) fn has_drives(&self, lookup: Lookup<'_, '_>) -> bool {
        let is_disk = |volume: &Volume| volume.device.contains("Harddisk");
        self.0.iter().any(|(machine, volume)| *machine == lookup.machine && is_disk(volume))
    }

    /// `path` with its device replaced by a drive letter, where the trace maps it to one.
    pub(super) fn with_drive<'a>(&self, path: &'a str, lookup: Lookup<'a, '_>) -> &'a str {
        let from = self.0.partition_point(|(machine, _)| *machine < lookup.machine);
        let mut own = self.0[from..].iter().take_while(|(machine, _)| *machine == lookup.machine);
        let mapped = own.find_map(|(_, volume)| {
            let parts = volume.translate(path)?;
            lookup.cite([volume.record]);
            Some(joined(&parts, lookup.arena))
        });
        mapped.unwrap_or(path)
    }
}

fn joined<'a>(parts: &[&str], arena: &'a Arena) -> &'a str {
    arena.text(|out| parts.iter().for_each(|part| out.extend_from_slice(part.as_bytes())))
}
