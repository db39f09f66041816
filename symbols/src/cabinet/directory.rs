//! The start of a cabinet: its CFHEADER, and a CFFOLDER and a CFFILE for each folder and member.

use std::io::{self, BufRead, Read, Seek, SeekFrom};
use std::ops::Range;

use etlq_core::{ByteCursor, UnexpectedEnd};

/// The flags of the header.
const HAS_PREVIOUS: u16 = 0x1;
const HAS_NEXT: u16 = 0x2;
const HAS_RESERVES: u16 = 0x4;

/// What a member has in place of a folder's index if it lies in several cabinets.
const FROM_PREVIOUS: u16 = 0xFFFD;
const TO_NEXT: u16 = 0xFFFE;
const FROM_PREVIOUS_TO_NEXT: u16 = 0xFFFF;

/// Names have at most 256 characters, which are more bytes in UTF-8.
const MAX_NAME_SIZE: u64 = 1024;

/// What a cabinet holds.
#[derive(Debug)]
pub struct Directory {
    /// What the size of the file should be.
    pub size: u64,
    /// True if members may begin or end in other cabinets.
    pub is_one_of_a_set: bool,
    /// In the order of the file.
    pub folders: Vec<Folder>,
    /// Members that name a folder which is not there.
    pub strays: Vec<Member>,
}

/// Members that are packed as one stream.
#[derive(Debug)]
pub struct Folder {
    /// From its first block to that of the next folder, so that no byte is unpacked twice.
    pub(super) extent: Range<u64>,
    pub(super) blocks: u16,
    /// `typeCompress`.
    pub(super) method: u16,
    /// The size of the reserved area in the header of each block.
    pub(super) block_reserve: u8,
    pub(super) begins_in_previous: bool,
    pub(super) ends_in_next: bool,
    /// In the order of their offsets.
    pub members: Vec<Member>,
}

/// A file in a cabinet.
#[derive(Debug)]
pub struct Member {
    /// Its path, with `/` between the parts.
    pub name: String,
    /// In the unpacked bytes of its folder.
    pub offset: u64,
    /// Its length, unpacked.
    pub size: u64,
}

impl Directory {
    /// Reads it from a file that is at its start.
    pub fn read(file: &mut (impl BufRead + Seek)) -> io::Result<Self> {
        Self::parse(file).map_err(|error| match error.kind() {
            io::ErrorKind::UnexpectedEof => {
                io::Error::other("the cabinet is cut short or damaged in its list of members")
            }
            _ => error,
        })
    }

    fn parse(file: &mut (impl BufRead + Seek)) -> io::Result<Self> {
        let (size, members_offset, folder_count, member_count, flags) =
            read_fixed::<36, _>(file, |header| {
                let (_signature, _reserved, size) = (header.u32()?, header.u32()?, header.u32()?);
                let (_reserved, members_offset, _reserved_too) =
                    (header.u32()?, header.u32()?, header.u32()?);
                let (_version, folder_count, member_count) =
                    (header.u16()?, header.u16()?, header.u16()?);
                let (flags, _set_id, _index_in_set) = (header.u16()?, header.u16()?, header.u16()?);
                Ok((size, members_offset, folder_count, member_count, flags))
            })?;
        let (header_reserve, folder_reserve, block_reserve) = match flags & HAS_RESERVES {
            0 => (0, 0, 0),
            _ => read_fixed::<4, _>(file, |sizes| Ok((sizes.u16()?, sizes.u8()?, sizes.u8()?)))?,
        };
        file.seek_relative(header_reserve.into())?;
        for _neighbour in [HAS_PREVIOUS, HAS_NEXT].iter().filter(|&flag| flags & flag != 0) {
            let (_cabinet, _disk) = (read_name(file)?, read_name(file)?);
        }

        let mut folders = Vec::new();
        for _ in 0..folder_count {
            let (start, blocks, method) = read_fixed::<8, _>(file, |folder| {
                Ok((folder.u32()?, folder.u16()?, folder.u16()?))
            })?;
            file.seek_relative(folder_reserve.into())?;
            folders.push(Folder {
                extent: start.into()..u64::MAX,
                blocks,
                method,
                block_reserve,
                begins_in_previous: false,
                ends_in_next: false,
                members: Vec::new(),
            });
        }

        file.seek(SeekFrom::Start(members_offset.into()))?;
        let mut strays = Vec::new();
        for _ in 0..member_count {
            // A date, a time and attributes follow these.
            let (size, offset, index) = read_fixed::<16, _>(file, |member| {
                Ok((member.u32()?.into(), member.u32()?.into(), member.u16()?))
            })?;
            let member = Member { name: read_name(file)?.replace('\\', "/"), offset, size };
            let folder = match index {
                FROM_PREVIOUS | FROM_PREVIOUS_TO_NEXT => folders.first_mut(),
                TO_NEXT => folders.last_mut(),
                _ => folders.get_mut(usize::from(index)),
            };
            let Some(folder) = folder else {
                strays.push(member);
                continue;
            };
            folder.begins_in_previous |= matches!(index, FROM_PREVIOUS | FROM_PREVIOUS_TO_NEXT);
            folder.ends_in_next |= index == TO_NEXT;
            folder.members.push(member);
        }

        folders.sort_by_key(|folder| folder.extent.start);
        let mut next_start = u64::MAX;
        for folder in folders.iter_mut().rev() {
            folder.members.sort_by_key(|member| member.offset);
            if folder.blocks > 0 {
                folder.extent.end = std::mem::replace(&mut next_start, folder.extent.start);
            }
        }
        let is_one_of_a_set = flags & (HAS_PREVIOUS | HAS_NEXT) != 0;
        Ok(Self { size: size.into(), is_one_of_a_set, folders, strays })
    }
}

/// Reads a structure of `SIZE` bytes, and has `parse` take its fields.
pub(super) fn read_fixed<const SIZE: usize, T>(
    file: &mut impl Read,
    parse: impl FnOnce(&mut ByteCursor<'_>) -> Result<T, UnexpectedEnd>,
) -> io::Result<T> {
    let mut bytes = [0; SIZE];
    file.read_exact(&mut bytes)?;
    parse(&mut ByteCursor::new(&bytes)).map_err(io::Error::other)
}

fn read_name(file: &mut impl BufRead) -> io::Result<String> {
    let mut name = Vec::new();
    file.take(MAX_NAME_SIZE).read_until(0, &mut name)?;
    match name.pop() {
        Some(0) => Ok(String::from_utf8_lossy(&name).into_owned()),
        _ => Err(io::ErrorKind::UnexpectedEof.into()),
    }
}
