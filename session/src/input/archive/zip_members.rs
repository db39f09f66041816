//! Reads the members of a zip archive: those that its directory lists, and those that lie between them.
//!
//! The directory is at the end, and is the first thing that a cut archive loses. It also yields only one member of each
//! name. So whatever it does not account for is searched for the header that precedes each member's bytes.

use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom};
use std::ops::Range;
use std::path::Path;

use etlq_core::ByteCursor;
use flate2::bufread::DeflateDecoder;
use zip::{CompressionMethod, ZipArchive};

use super::compressed::Unpacked;
use super::lzma::ZipLzma;
use super::{ENCRYPTED, Opened};
use crate::input::allowance::Metered;
use crate::input::content::Compressor;
use crate::input::finder::Finder;
use crate::input::pdbs::Zipped;
use crate::input::problem::Reason;
use crate::input::readers::WatchedFile;

/// What precedes a member's bytes.
struct LocalHeader {
    name: String,
    flags: u16,
    method: u16,
    /// `None` if the size follows the bytes, or is too large for its field.
    stored_size: Option<u64>,
}

impl LocalHeader {
    const SIGNATURE: u32 = u32::from_be_bytes(*b"PK\x03\x04");
    /// These are counted from the end of the signature.
    const FLAGS: usize = 2;
    const METHOD: usize = 4;
    const STORED_SIZE: usize = 14;
    const NAME_LENGTH: usize = 22;
    const EXTRA_LENGTH: usize = 24;
    const SIZE: usize = 26;

    const ENCRYPTED: u16 = 0x1;
    const SIZE_FOLLOWS: u16 = 0x8;
    const STORE: u16 = 0;
    const DEFLATE: u16 = 8;

    /// Reads up to the end of the next header, if there is a whole one.
    fn find(from: &mut impl BufRead) -> io::Result<Option<Self>> {
        let mut last_four = 0;
        for byte in from.bytes() {
            last_four = last_four << 8 | u32::from(byte?);
            if last_four == Self::SIGNATURE {
                return match Self::read(from) {
                    Err(error) if error.kind() == io::ErrorKind::UnexpectedEof => Ok(None),
                    read => read.map(Some),
                };
            }
        }
        Ok(None)
    }

    fn read(from: &mut impl Read) -> io::Result<Self> {
        let mut fixed = [0; Self::SIZE];
        from.read_exact(&mut fixed)?;
        let fixed = ByteCursor::new(&fixed);
        let word = |offset| fixed.at(offset).u16().map_err(io::Error::other);
        let (flags, name_length) = (word(Self::FLAGS)?, usize::from(word(Self::NAME_LENGTH)?));
        let mut variable = vec![0; name_length + usize::from(word(Self::EXTRA_LENGTH)?)];
        from.read_exact(&mut variable)?;
        let size = fixed.at(Self::STORED_SIZE).u32().map_err(io::Error::other)?;
        let has_size = flags & Self::SIZE_FOLLOWS == 0 && size != u32::MAX;
        Ok(Self {
            name: String::from_utf8_lossy(&variable[..name_length]).into_owned(),
            flags,
            method: word(Self::METHOD)?,
            stored_size: has_size.then_some(size.into()),
        })
    }
}

/// The methods whose members are whole compressed files, with checksums of their own.
fn compressor_of(method: CompressionMethod) -> Option<Compressor> {
    match method {
        CompressionMethod::BZIP2 => Some(Compressor::Bzip2),
        CompressionMethod::XZ => Some(Compressor::Xz),
        CompressionMethod::ZSTD => Some(Compressor::Zstd),
        _ => None,
    }
}

impl Finder<'_> {
    pub(super) fn zip(
        &mut self,
        archive: Opened<'_>,
        mut file: BufReader<WatchedFile>,
        size: u64,
        path: Option<&Path>,
    ) -> io::Result<()> {
        // In a cut archive, the directory that is found may be that of a member which is an archive too.
        let mut listed = match ZipArchive::new(&mut file).ok().filter(|zip| zip.offset() == 0) {
            Some(mut zip) => self.listed_members(archive, &mut zip, path),
            None => {
                self.fault(archive.name, Reason::ZipWithoutDirectory);
                Vec::new()
            }
        };
        listed.push(size..size);
        listed.sort_by_key(|member| member.start);
        let mut position = 0;
        for member in listed {
            if position < member.start {
                file.seek(SeekFrom::Start(position))?;
                let mut gap = (&mut file).take(member.start - position);
                self.unlisted_members(archive, &mut gap)?;
            }
            position = position.max(member.end);
        }
        Ok(())
    }

    /// Returns the parts of the file that are accounted for.
    fn listed_members(
        &mut self,
        archive: Opened<'_>,
        zip: &mut ZipArchive<impl Read + Seek>,
        path: Option<&Path>,
    ) -> Vec<Range<u64>> {
        let mut ranges = Vec::from_iter(Some(zip.central_directory_start()..u64::MAX));
        for index in (0..zip.len()).take_while(|_| !archive.allowance.is_spent()) {
            let name = zip.name_for_index(index).unwrap_or_default().to_owned();
            if let Ok(mut stored) = zip.by_index_raw(index) {
                let end =
                    stored.data_start().map(|start| start.saturating_add(stored.compressed_size()));
                ranges.extend(end.map(|end| stored.header_start()..end));
                if stored.encrypted() {
                    self.unreadable_member(archive, &name, io::Error::other(ENCRYPTED));
                    continue;
                }
                let is_deflated = stored.compression() == CompressionMethod::DEFLATE;
                if self.is_only_pdb(&name)
                    && (is_deflated || stored.compression() == CompressionMethod::STORE)
                {
                    let zipped = Zipped { is_deflated, crc: stored.crc32() };
                    let place =
                        path.zip(stored.data_start().zip(end).map(|(start, end)| start..end));
                    let Opened { allowance, .. } = archive;
                    if allowance.spend_on_member().is_ok() {
                        self.pdbs.add_zipped(
                            &archive.name_of(&name),
                            zipped,
                            place,
                            &mut stored,
                            allowance,
                        );
                    }
                    continue;
                }
                if stored.compression() == CompressionMethod::LZMA {
                    let (size, crc) = (stored.size(), stored.crc32());
                    match ZipLzma::new(BufReader::new(stored), size, crc) {
                        Ok(member) => self.member(
                            archive,
                            &name,
                            &mut Metered::new(member, archive.allowance),
                        ),
                        Err(error) => self.unreadable_member(archive, &name, error),
                    }
                    continue;
                }
                if let Some(compressor) = compressor_of(stored.compression()) {
                    let mut stored = BufReader::new(&mut stored);
                    let mut member = Unpacked::new(compressor, &mut stored, archive.allowance);
                    self.member(archive, &name, &mut Metered::new(&mut member, archive.allowance));
                    continue;
                }
            }
            match zip.by_index(index) {
                Ok(member) => {
                    self.member(archive, &name, &mut Metered::new(member, archive.allowance))
                }
                Err(error) => self.unreadable_member(archive, &name, io::Error::other(error)),
            }
        }
        ranges
    }

    fn unlisted_members(&mut self, archive: Opened<'_>, gap: &mut impl BufRead) -> io::Result<()> {
        while !archive.allowance.is_spent()
            && let Some(header) = LocalHeader::find(gap)?
        {
            let LocalHeader { name, flags, method, stored_size } = header;
            let mut stored = gap.take(stored_size.unwrap_or(u64::MAX));
            match (flags & LocalHeader::ENCRYPTED, method, stored_size) {
                (0, LocalHeader::DEFLATE, _) => {
                    let mut member =
                        Metered::new(DeflateDecoder::new(&mut stored), archive.allowance);
                    self.member(archive, &name, &mut member);
                    // Only the stream itself may tell where it ends. One that is broken ends where it breaks.
                    if stored_size.is_none() {
                        drop(io::copy(&mut member, &mut io::sink()));
                    }
                }
                (0, LocalHeader::STORE, Some(_)) => {
                    self.member(archive, &name, &mut Metered::new(&mut stored, archive.allowance));
                }
                _ if name.ends_with('/') => {}
                _ => self.unreadable_member(
                    archive,
                    &name,
                    io::Error::other(
                        "it is encrypted, or packed in a way that needs the archive's directory",
                    ),
                ),
            }
            if stored_size.is_some() {
                io::copy(&mut stored, &mut io::sink())?;
            }
        }
        Ok(())
    }
}
