//! Where the addresses of a PDB lie in the image. A symbol has a section and an offset in it, and a tool may have moved
//! the code since linking, which the OMAP table tells.
//!
//! This is read here because the `pdb2` crate hides the sections from before such a move, and prints and overflows
//! where it has to derive them.

use std::ops::Range;

use etlq_core::{ByteCursor, UnexpectedEnd};
use pdb2::PdbInternalSectionOffset;

use super::error::PdbError;
use super::file::PdbFile;

const DBI_STREAM: u16 = 3;
const NO_STREAM: u16 = 0xFFFF;

/// In the header of the DBI stream: the sizes of its parts, in the order of the parts.
const BEFORE_SECTION_MAP: [usize; 2] = [24, 28];
const SECTION_MAP_SIZE: usize = 32;
const BEFORE_STREAM_LIST: [usize; 3] = [36, 40, 52];
const STREAM_LIST_SIZE: usize = 48;
const DBI_HEADER_SIZE: usize = 64;

/// Indexes into the list of optional streams.
const OMAP_TO_SOURCE: usize = 3;
const SECTION_HEADERS: usize = 5;
const ORIGINAL_SECTION_HEADERS: usize = 10;

/// IMAGE_SECTION_HEADER.
const HEADER_SIZE: usize = 40;
const VIRTUAL_SIZE: usize = 8;
const VIRTUAL_ADDRESS: usize = 12;
const RAW_SIZE: usize = 16;
const CHARACTERISTICS: usize = 36;
/// `IMAGE_SCN_CNT_CODE` and `IMAGE_SCN_MEM_EXECUTE`.
pub(super) const HOLDS_CODE: u32 = 0x2000_0020;

/// OMFSegMapDesc, of which a list follows two counts.
const MAP_HEADER_SIZE: usize = 4;
const MAP_ENTRY_SIZE: usize = 20;
const MAP_FRAME: usize = 6;
const MAP_LENGTH: usize = 16;
const MAP_EXECUTE: u16 = 0x4;
/// The headers of an image take one page, and each section starts on another.
const PAGE: u32 = 0x1000;

#[derive(Debug)]
pub(super) struct Sections {
    all: Vec<Section>,
    /// False if they are derived from their lengths, as in the PDBs of precompiled .NET code.
    pub(super) are_of_linker: bool,
}

#[derive(Debug)]
struct Section {
    addresses: Range<u32>,
    holds_code: bool,
}

/// Pairs of an offset in the image and the address that the PDB has for it, sorted. Empty if nothing was moved.
#[derive(Debug, Default)]
pub(super) struct Omap(Vec<[u32; 2]>);

impl Omap {
    /// `None` for code that the tool has added.
    #[inline]
    pub(super) fn address_of(&self, offset: u32) -> Option<u32> {
        if self.0.is_empty() {
            return Some(offset);
        }
        let [from, to] = self.0[self.0.partition_point(|it| it[0] <= offset).checked_sub(1)?];
        to.checked_add(offset - from).filter(|_| to != 0)
    }

    fn parse(stream: &[u8]) -> Result<Self, PdbError> {
        let pairs = stream.as_chunks::<4>().0.as_chunks::<2>().0;
        let pairs = Vec::from_iter(pairs.iter().map(|pair| pair.map(u32::from_le_bytes)));
        if !pairs.is_sorted_by_key(|pair| pair[0]) {
            return Err(PdbError::damaged("its OMAP table is out of order"));
        }
        Ok(Self(pairs))
    }
}

impl Sections {
    /// The addresses of `size` bytes at `place`, as far as they lie in its section.
    pub(super) fn range(&self, place: PdbInternalSectionOffset, size: u32) -> Option<Range<u32>> {
        let section = &self.of(place)?.addresses;
        let start = section.start.checked_add(place.offset)?;
        Some(start..start.saturating_add(size).min(section.end)).filter(|range| !range.is_empty())
    }

    pub(super) fn holds_code(&self, place: PdbInternalSectionOffset) -> bool {
        self.of(place).is_some_and(|section| section.holds_code)
    }

    fn of(&self, place: PdbInternalSectionOffset) -> Option<&Section> {
        self.all.get(usize::from(place.section).checked_sub(1)?)
    }

    fn from_headers(stream: &[u8]) -> Result<Self, UnexpectedEnd> {
        let section = |header| {
            let field = |offset| ByteCursor::new(header).at(offset).u32();
            let (start, size) = (field(VIRTUAL_ADDRESS)?, field(VIRTUAL_SIZE)?);
            let size = if size == 0 { field(RAW_SIZE)? } else { size };
            let holds_code = field(CHARACTERISTICS)? & HOLDS_CODE != 0;
            Ok(Section { addresses: start..start.saturating_add(size), holds_code })
        };
        let all = stream.chunks(HEADER_SIZE).map(section).collect::<Result<_, _>>()?;
        Ok(Self { all, are_of_linker: true })
    }

    fn from_map(map: &[u8]) -> Result<Self, UnexpectedEnd> {
        let (mut all, mut start) = (Vec::new(), PAGE);
        let entries = map.get(MAP_HEADER_SIZE..).unwrap_or_default().chunks(MAP_ENTRY_SIZE);
        for entry in entries.map(ByteCursor::new) {
            // The entry for absolute symbols is no section, and has the number 0.
            if usize::from(entry.at(MAP_FRAME).u16()?) == all.len() + 1 {
                let end = start.saturating_add(entry.at(MAP_LENGTH).u32()?);
                let holds_code = entry.at(0).u16()? & MAP_EXECUTE != 0;
                all.push(Section { addresses: start..end, holds_code });
                start = end.checked_next_multiple_of(PAGE).unwrap_or(u32::MAX);
            }
        }
        Ok(Self { all, are_of_linker: false })
    }
}

/// The section map, and the indexes of the optional streams.
fn parts_of_dbi(stream: &[u8]) -> Result<(Vec<u8>, Vec<u16>), UnexpectedEnd> {
    let header = ByteCursor::new(stream);
    let mut next = header.at(DBI_HEADER_SIZE);
    let mut part = |size_at| next.bytes(header.at(size_at).u32()? as usize);
    BEFORE_SECTION_MAP.into_iter().try_for_each(|size_at| part(size_at).map(drop))?;
    let map = part(SECTION_MAP_SIZE)?.to_vec();
    BEFORE_STREAM_LIST.into_iter().try_for_each(|size_at| part(size_at).map(drop))?;
    let indexes = part(STREAM_LIST_SIZE)?.as_chunks().0;
    Ok((map, indexes.iter().copied().map(u16::from_le_bytes).collect()))
}

impl PdbFile {
    /// The sections that symbols refer to, and how the image differs from them.
    pub(super) fn sections(&mut self) -> Result<(Sections, Omap), PdbError> {
        let (map, indexes) =
            self.read_stream(DBI_STREAM, parts_of_dbi)?.transpose()?.unwrap_or_default();
        let index = |slot: usize| indexes.get(slot).copied().unwrap_or(NO_STREAM);
        let omap = self.read_stream(index(OMAP_TO_SOURCE), Omap::parse)?.transpose()?;
        let omap = omap.unwrap_or_default();
        let was_moved = !omap.0.is_empty();
        if was_moved != (index(ORIGINAL_SECTION_HEADERS) != NO_STREAM) {
            return Err(PdbError::damaged("its code has been moved, and it does not tell how"));
        }
        let headers = if was_moved { ORIGINAL_SECTION_HEADERS } else { SECTION_HEADERS };
        let sections = self.read_stream(index(headers), Sections::from_headers)?;
        Ok((sections.unwrap_or_else(|| Sections::from_map(&map))?, omap))
    }
}
