//! A choice of one trace's records, of any size.

use std::io;

use super::Scan;
use crate::event::RecordPlace;
use crate::spill::{Extent, Storage, Table};

/// Some records of the first trace of a scan.
#[derive(Debug, Default)]
pub struct Selection {
    /// In order, each once.
    pub(super) records: Table<RecordPlace>,
    /// In order.
    pub(super) other_payloads: Table<(RecordPlace, Extent)>,
    pub(super) payloads: Table<u8>,
    storage: Option<Storage>,
}

impl Selection {
    /// The records may come in any order, and more than once.
    pub fn new(records: &mut dyn Iterator<Item = RecordPlace>, storage: &Storage) -> Self {
        Self { records: storage.set(records), storage: Some(storage.clone()), ..Self::default() }
    }

    /// Gives some of them one of `payloads`, which must be no longer than their own. `others` are in order.
    #[must_use]
    pub fn with_payloads(self, others: Table<(RecordPlace, Extent)>, payloads: Table<u8>) -> Self {
        Self { other_payloads: others, payloads, ..self }
    }

    /// The records, in order.
    pub fn records(&self) -> &Table<RecordPlace> {
        &self.records
    }

    /// `scan` without the buffers that hold none of them.
    pub fn narrow<'s>(&self, scan: &Scan<'s>) -> Scan<'s> {
        scan.clone().only(self.buffers().into_iter().map(|buffer| (0, buffer..buffer + 1)))
    }

    /// The indexes of the buffers that hold any, in order.
    pub(super) fn buffers(&self) -> Vec<usize> {
        let mut last = None;
        let all = self.records.iter().map(|record| record.buffer as usize);
        all.filter(|&buffer| last.replace(buffer) != Some(buffer)).collect()
    }

    /// Fails if records were missed because a temporary file could not be used.
    pub(super) fn check(&self) -> io::Result<()> {
        self.storage.as_ref().map_or(Ok(()), Storage::check)
    }
}
