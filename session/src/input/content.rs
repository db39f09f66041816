//! Tells what a file is by its first bytes, and what its name claims.

use std::fmt;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use etlq_core::Trace;
use tar::Header;

pub(super) const TAR_BLOCK_SIZE: usize = 512;

/// Enough of a file to tell what it is.
const START_SIZE: u64 = 68 << 10;

/// The endings of files that hold one other.
const COMPRESSED_ENDINGS: [&str; 4] = [".gz", ".xz", ".zst", ".bz2"];
const ARCHIVE_ENDINGS: [&str; 9] =
    [".zip", ".diagsession", ".cab", ".7z", ".tar", ".tgz", ".txz", ".tzst", ".tbz2"];

/// A container that may hold traces, and is not opened. It displays as what it is and what to do about it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Container {
    name: &'static str,
    remedy: Remedy,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Remedy {
    Unpack,
    Mount,
    MountOrCarve,
}

const UNOPENED: [(&[u8], &str, Remedy); 9] = [
    (b"Rar!\x1A\x07", "a RAR archive", Remedy::Unpack),
    (b"\x04\x22\x4D\x18", "an LZ4 file", Remedy::Unpack),
    (b"LZIP\x01", "an lzip file", Remedy::Unpack),
    (b"\x5D\0\0\x80\0", "an .lzma file", Remedy::Unpack),
    (b"\x1F\x9D\x90", "a .Z file", Remedy::Unpack),
    (b"MSWIM\0\0\0", "a Windows image (.wim)", Remedy::Unpack),
    (b"EVF\x09\x0D\x0A\xFF\0", "an EnCase image (.E01)", Remedy::Mount),
    (b"vhdxfile", "a virtual disk (.vhdx)", Remedy::MountOrCarve),
    (b"conectix", "a virtual disk (.vhd)", Remedy::MountOrCarve),
];

impl Container {
    /// True if its bytes are not compressed, so that carving finds the buffers in it.
    pub fn can_be_carved(self) -> bool {
        self.remedy == Remedy::MountOrCarve
    }
}

impl fmt::Display for Container {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let remedy = match self.remedy {
            Remedy::Unpack => "unpack it first",
            Remedy::Mount => "mount it first",
            Remedy::MountOrCarve => "mount it",
        };
        write!(f, "{}; {remedy}", self.name)
    }
}

/// An archive that is opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Format {
    Cabinet,
    Compressed(Compressor),
    SevenZip,
    Tar,
    Zip,
}

impl Format {
    /// True if it is read as its bytes come, and so needs no file.
    pub(super) fn is_sequential(self) -> bool {
        matches!(self, Self::Compressed(_) | Self::Tar)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Compressor {
    Bzip2,
    Gzip,
    Xz,
    Zstd,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Content {
    Empty,
    Trace,
    Archive(Format),
    Unopened(Container),
    /// What macOS writes as `._x.etl`, beside `x.etl`.
    AppleDouble,
    Other,
}

impl Content {
    pub(super) fn of(start: &[u8]) -> Self {
        Self::Archive(match start {
            [] => return Self::Empty,
            _ if Trace::is_start_of_trace(start) => return Self::Trace,
            // It starts with a member's name, which may look like any of the marks below.
            _ if is_tar_header(start) => Format::Tar,
            // A member, the end of an empty archive, and the first of several volumes.
            [b'P', b'K', 3, 4, ..] | [b'P', b'K', 5, 6, ..] | [b'P', b'K', 7, 8, ..] => Format::Zip,
            [b'M', b'S', b'C', b'F', 0, 0, 0, 0, ..] => Format::Cabinet,
            [b'7', b'z', 0xBC, 0xAF, 0x27, 0x1C, ..] => Format::SevenZip,
            [0x1F, 0x8B, 8, ..] => Format::Compressed(Compressor::Gzip),
            [0xFD, b'7', b'z', b'X', b'Z', 0, ..] => Format::Compressed(Compressor::Xz),
            // A block, or the end of an empty stream.
            [b'B', b'Z', b'h', b'1'..=b'9', 0x31, 0x41, ..]
            | [b'B', b'Z', b'h', b'1'..=b'9', 0x17, 0x72, ..] => {
                Format::Compressed(Compressor::Bzip2)
            }
            // A frame, or one to be skipped, as pzstd starts with.
            [0x28, 0xB5, 0x2F, 0xFD, ..] | [0x50..=0x5F, 0x2A, 0x4D, 0x18, ..] => {
                Format::Compressed(Compressor::Zstd)
            }
            [0, 5, 0x16, 7, ..] => return Self::AppleDouble,
            _ => {
                let known = UNOPENED.iter().find(|(mark, ..)| start.starts_with(mark));
                return known.map_or(Self::Other, |&(_, name, remedy)| {
                    Self::Unopened(Container { name, remedy })
                });
            }
        })
    }
}

/// The oldest form has no mark, so the checksum decides.
pub(super) fn is_tar_header(start: &[u8]) -> bool {
    let Some(block) = start.get(..TAR_BLOCK_SIZE) else { return false };
    let mut header = Header::from_byte_slice(block).clone();
    header.cksum().is_ok_and(|stored| {
        header.set_cksum();
        header.cksum().is_ok_and(|sum| sum == stored) && header.entry_size().is_ok()
    })
}

pub(super) fn start_of(bytes: &mut dyn Read) -> io::Result<Vec<u8>> {
    let mut start = Vec::with_capacity(START_SIZE as usize);
    bytes.take(START_SIZE).read_to_end(&mut start).map(|_| start)
}

/// True for a file that is or claims to be a trace, or is an archive.
pub fn may_hold_trace(path: &Path) -> bool {
    let start = File::open(path).and_then(|mut file| start_of(&mut file));
    match start.map_or(Content::Other, |start| Content::of(&start)) {
        Content::Empty => false,
        Content::Trace | Content::Archive(_) | Content::Unopened(_) => true,
        Content::AppleDouble | Content::Other => claims_to_be_trace(&path.to_string_lossy()),
    }
}

/// True for a file that starts like a PDB.
pub fn is_pdb(path: &Path) -> bool {
    let start = File::open(path).and_then(|mut file| start_of(&mut file));
    start.is_ok_and(|start| etlq_symbols::PdbFile::is_start_of_pdb(&start))
}

/// True for `x.etl`, `x.ETL.001` and `x.etl.gz`, whose loss must not pass in silence.
pub(super) fn claims_to_be_trace(name: &str) -> bool {
    let name = name.to_lowercase();
    let name = without_compressor(&name);
    name.trim_end_matches(|char: char| char.is_ascii_digit() || char == '.').ends_with(".etl")
}

/// True for `x.zip`, `x.tar.gz` and `x.7z.002`, but not for `x.log.gz`.
pub fn claims_to_be_archive(name: &str) -> bool {
    let name = name.to_lowercase();
    let volume = name.trim_end_matches(|char: char| char.is_ascii_digit()).strip_suffix('.');
    let name = without_compressor(volume.unwrap_or(&name));
    ARCHIVE_ENDINGS.iter().any(|ending| name.ends_with(ending))
}

fn without_compressor(name: &str) -> &str {
    COMPRESSED_ENDINGS.iter().find_map(|ending| name.strip_suffix(ending)).unwrap_or(name)
}
