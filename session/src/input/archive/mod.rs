//! Opens archives and compressed files, also inside each other, and hands each member back to the finder.
//!
//! Compressed files and tar archives are read as their bytes come. The other formats have a directory, and need a file.

mod cabinet;
mod compressed;
mod lzma;
mod seven_zip;
mod tar_holes;
mod tar_members;
mod zip_members;

use std::fs::File;
use std::io::{self, BufReader, Read, Seek, SeekFrom};
use std::path::Path;

use self::compressed::Unpacked;
use super::allowance::{Allowance, Metered};
use super::content::Format;
use super::finder::{Candidate, Finder};
use super::problem::Reason;
use super::readers::WatchedFile;

/// Archives inside archives are opened this deep. A compressed tar archive counts as one.
const MAX_DEPTH: usize = 4;
const READ_SIZE: usize = 64 << 10;

const ENCRYPTED: &str = "it is encrypted; unpack it with its password first";

/// An archive whose members are being read.
#[derive(Clone, Copy)]
struct Opened<'a> {
    name: &'a str,
    was_named: bool,
    allowance: &'a Allowance,
}

impl<'a> Opened<'a> {
    fn itself(self) -> Candidate<'a> {
        Candidate { name: self.name, was_named: self.was_named, allowance: Some(self.allowance) }
    }

    fn name_of(self, member: &str) -> String {
        format!("{}!{member}", self.name)
    }
}

impl Finder<'_> {
    /// `path` is that of `file`, unless it is a temporary copy.
    pub(super) fn archive(
        &mut self,
        candidate: Candidate<'_>,
        format: Format,
        mut file: File,
        path: Option<&Path>,
    ) -> io::Result<()> {
        let size = file.seek(SeekFrom::End(0))?;
        file.rewind()?;
        let own = Allowance::for_archive_of(size, &self.progress);
        // An inner archive is part of the bytes of the outermost.
        let counted = if candidate.allowance.is_none() { size } else { 0 };
        let mut file = WatchedFile::new(file, counted, &self.progress);
        let allowance = candidate.allowance.unwrap_or(&own);
        self.descend(candidate, allowance, format, |finder, archive| match format {
            Format::Cabinet => finder.cabinet(archive, BufReader::new(file), size),
            Format::SevenZip => finder.seven_zip(archive, BufReader::new(file)),
            Format::Zip => finder.zip(archive, BufReader::new(file), size, path),
            Format::Compressed(_) | Format::Tar => finder.sequential(archive, format, &mut file),
        });
        own.check()
    }

    /// Opens a [sequential](Format::is_sequential) archive inside another.
    pub(super) fn nested_stream(
        &mut self,
        candidate: Candidate<'_>,
        allowance: &Allowance,
        format: Format,
        bytes: &mut dyn Read,
    ) {
        self.descend(candidate, allowance, format, |finder, archive| {
            finder.sequential(archive, format, bytes)
        });
    }

    fn descend(
        &mut self,
        Candidate { name, was_named, .. }: Candidate<'_>,
        allowance: &Allowance,
        format: Format,
        read: impl FnOnce(&mut Self, Opened<'_>) -> io::Result<()>,
    ) {
        let (depth, was_in_compressor) = (allowance.depth.get(), allowance.is_in_compressor.get());
        let inner_depth = depth + usize::from(!(was_in_compressor && format == Format::Tar));
        if allowance.is_spent() {
            return;
        }
        if inner_depth > MAX_DEPTH {
            return self.fault(name, Reason::NestedTooDeep(MAX_DEPTH));
        }
        allowance.depth.set(inner_depth);
        allowance.is_in_compressor.set(matches!(format, Format::Compressed(_)));
        if let Err(error) = read(self, Opened { name, was_named, allowance })
            && !allowance.is_spent()
        {
            self.fault(name, error);
        }
        allowance.depth.set(depth);
        allowance.is_in_compressor.set(was_in_compressor);
    }

    fn sequential(
        &mut self,
        archive: Opened<'_>,
        format: Format,
        bytes: &mut dyn Read,
    ) -> io::Result<()> {
        let mut bytes = BufReader::with_capacity(READ_SIZE, bytes);
        let Format::Compressed(compressor) = format else { return self.tar(archive, &mut bytes) };
        let unpacked = Unpacked::new(compressor, &mut bytes, archive.allowance);
        self.stream(archive.itself(), &mut Metered::new(unpacked, archive.allowance));
        Ok(())
    }

    /// `bytes` are metered already, if they have been unpacked.
    fn member(&mut self, archive: Opened<'_>, name: &str, bytes: &mut dyn Read) {
        if archive.allowance.spend_on_member().is_ok() {
            let name = &archive.name_of(name);
            self.stream(Candidate { name, was_named: false, ..archive.itself() }, bytes);
        }
    }

    fn unreadable_member(&mut self, archive: Opened<'_>, name: &str, why: io::Error) {
        if archive.allowance.spend_on_member().is_ok() {
            let name = &archive.name_of(name);
            self.unreadable(Candidate { name, was_named: false, ..archive.itself() }, why);
        }
    }
}
