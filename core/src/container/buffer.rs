//! WMI_BUFFER_HEADER: the 72 bytes before each run of records.

use std::ops::Range;

use crate::Compression;
use crate::bytes::ReadAt;

/// How a file's buffers and records are to be read, which changed over the versions of Windows.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Dialect {
    /// From Server 2003 on. Before, the place of the flags and type holds a count.
    pub(crate) has_flags: bool,
    /// From Vista on.
    pub(crate) has_sequence: bool,
    pub(crate) old_instances: bool,
    pub(crate) compression: Compression,
}

impl Dialect {
    pub(crate) const MODERN: Self = Self {
        has_flags: true,
        has_sequence: true,
        old_instances: false,
        compression: Compression::Xpress,
    };
}

pub(super) mod at {
    pub(crate) const SIZE: usize = 0x00;
    pub(crate) const SAVED_OFFSET: usize = 0x04;
    pub(crate) const CURRENT_OFFSET: usize = 0x08;
    pub(crate) const SEQUENCE: usize = 0x18;
    pub(crate) const PROCESSOR: usize = 0x28;
    pub(crate) const LOGGER: usize = 0x2A;
    pub(crate) const STATE: usize = 0x2C;
    pub(crate) const OFFSET: usize = 0x30;
    pub(crate) const FLAGS: usize = 0x34;
    pub(crate) const TYPE: usize = 0x36;
}

/// One buffer of a trace: the events that one processor logged between two flushes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Buffer {
    pub(crate) offset: usize,
    sequence: i64,
    /// The bytes that it takes in the file, with the header.
    pub(crate) stored: u32,
    /// The end of the records, after unpacking. Zero if the header gives no possible one.
    pub(crate) filled: u32,
    cpu: u16,
    logger: u16,
    flags: u16,
    buffer_type: u16,
}

impl Buffer {
    pub(crate) const HEADER_SIZE: usize = 0x48;
    /// The largest buffer that Windows writes.
    pub(crate) const MAX_SIZE: usize = 16 << 20;
    const EVENTS_LOST: u16 = 0x02;
    const BUFFER_LOST: u16 = 0x04;
    const PROCESSOR_INDEX: u16 = 0x20;
    pub(super) const COMPRESSED: u16 = 0x40;

    /// Reads a header without judging it.
    pub(crate) fn parse(header: &[u8], offset: usize, dialect: Dialect) -> Option<Self> {
        let header = header.get(..Self::HEADER_SIZE)?;
        let flagged =
            |offset| header.u16_at(offset).map(|value| if dialect.has_flags { value } else { 0 });
        let (stored, flags) = (header.u32_at(at::SIZE)?, flagged(at::FLAGS)?);
        let processor = header.u16_at(at::PROCESSOR)?;
        // In the first buffer SavedOffset is often too small; elsewhere the two agree, and one can mend the other.
        let mut fills = [header.u32_at(at::OFFSET)?, header.u32_at(at::SAVED_OFFSET)?];
        // One that is too small would lose events in silence.
        if dialect.has_sequence && fills[0] < fills[1] {
            fills.reverse();
        }
        let room = if flags & Self::COMPRESSED == 0 && Self::is_possible_size(stored) {
            stored
        } else {
            u32::MAX
        };
        Some(Self {
            offset,
            sequence: if dialect.has_sequence { header.i64_at(at::SEQUENCE)? } else { 0 },
            stored,
            filled: fills
                .into_iter()
                .find(|&fill| Self::is_possible_size(fill) && fill <= room)
                .unwrap_or(0),
            cpu: if dialect.has_sequence && flags & Self::PROCESSOR_INDEX != 0 {
                processor
            } else {
                processor & 0xFF
            },
            logger: header.u16_at(at::LOGGER)?,
            flags,
            buffer_type: flagged(at::TYPE)?,
        })
    }

    /// Heads `plain`, a whole buffer with records up to `filled`, like this buffer, which has this `header`.
    pub(crate) fn rewrite(
        &self,
        header: &[u8; Self::HEADER_SIZE],
        dialect: Dialect,
        filled: u32,
        sequence: i64,
        plain: &mut [u8],
    ) {
        const GENERIC: u16 = 0;
        let size = plain.len() as u32;
        let mut put =
            |offset: usize, bytes: &[u8]| plain[offset..][..bytes.len()].copy_from_slice(bytes);
        put(0, header);
        put(at::SIZE, &size.to_le_bytes());
        for offset in [at::SAVED_OFFSET, at::CURRENT_OFFSET, at::OFFSET] {
            put(offset, &filled.to_le_bytes());
        }
        if dialect.has_sequence {
            put(at::SEQUENCE, &sequence.to_le_bytes());
        }
        if dialect.has_flags {
            put(at::FLAGS, &(self.flags & !Self::COMPRESSED).to_le_bytes());
            put(at::TYPE, &(if sequence == 0 { self.buffer_type } else { GENERIC }).to_le_bytes());
        }
    }

    /// The algorithm that the first buffer of a file names for the others.
    pub(crate) fn named_compression(header: &[u8]) -> Compression {
        Compression::from_format(header.u16_at(at::STATE).unwrap_or(0))
    }

    pub(super) fn is_possible_size(size: u32) -> bool {
        (Self::HEADER_SIZE..=Self::MAX_SIZE).contains(&(size as usize))
    }

    /// Where the buffer lies in the file.
    pub(crate) fn range(&self) -> Range<usize> {
        self.offset..self.offset.saturating_add(self.stored as usize)
    }

    /// Its header and records, as far as a file of `length` bytes has them.
    pub(crate) fn used_range(&self, length: usize) -> Range<usize> {
        let used = if self.is_compressed() { self.stored } else { self.stored.min(self.filled) };
        self.offset.min(length)..self.offset.saturating_add(used as usize).min(length)
    }

    /// Where the buffer starts in the file.
    #[inline]
    pub fn offset(&self) -> u64 {
        self.offset as u64
    }

    /// The bytes that it takes in the file.
    pub fn stored_size(&self) -> u32 {
        self.stored
    }

    /// The processor that logged its events.
    #[inline]
    pub fn cpu(&self) -> u16 {
        self.cpu
    }

    /// The number of the session while it ran.
    pub fn logger_id(&self) -> u16 {
        self.logger
    }

    /// The sequence number. It has gaps, and starts again when a file is appended to.
    pub fn sequence(&self) -> i64 {
        self.sequence
    }

    /// The ETW_BUFFER_FLAG bits.
    pub fn flags(&self) -> u16 {
        self.flags
    }

    /// The ETW_BUFFER_TYPE: 0 for events, 4 for the buffer with the log file header.
    pub fn buffer_type(&self) -> u16 {
        self.buffer_type
    }

    /// True if Windows lost events or buffers next to this one.
    pub(crate) fn has_loss_flag(&self) -> bool {
        self.flags & (Self::EVENTS_LOST | Self::BUFFER_LOST) != 0
    }

    /// True if the records are stored compressed.
    #[inline]
    pub(crate) fn is_compressed(&self) -> bool {
        self.flags & Self::COMPRESSED != 0
    }
}
