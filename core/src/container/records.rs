//! Walks the records of one buffer. Records have no sync mark, so after a bad one only a run of good ones convinces.

use super::{Buffer, Dialect};
use crate::bytes::is_blank;
use crate::event::Frame;
use crate::source::prefetch;
use crate::{Cause, Compression, Damage};

/// How many records in a row make a place convincing, unless the buffer ends exactly behind fewer.
const CONVINCING_RUN: usize = 3;
/// Enough for the header and time stamp of any record, and for a convincing run of most.
const START_SIZE: usize = 4096;
const PREFETCH_DISTANCE: usize = 2048;

/// Calls `visit` with each record of `buffer` and its position, and `report` for each stretch that holds none.
#[inline(always)]
pub(crate) fn walk<'a>(
    file: &'a [u8],
    buffer: &Buffer,
    dialect: Dialect,
    unpacked: &'a mut Vec<u8>,
    report: &mut dyn FnMut(Damage),
    mut visit: impl FnMut(Frame<'a>, usize),
) {
    let (body, is_whole) = body(file, buffer, dialect.compression, unpacked, report);
    let mut position = 0;
    while let Some(rest) = body.get(position..).filter(|rest| !rest.is_empty()) {
        prefetch(rest, PREFETCH_DISTANCE);
        match Frame::parse(rest, dialect.old_instances) {
            Ok(frame) => {
                visit(frame, Buffer::HEADER_SIZE + position);
                position += frame.step();
            }
            Err(cause) => {
                let offset = buffer.offset + Buffer::HEADER_SIZE + position;
                position += recover(rest, offset, cause, is_whole, dialect, report);
            }
        }
    }
}

/// The buffer's records, and whether all of them are there.
fn body<'a>(
    file: &'a [u8],
    buffer: &Buffer,
    compression: Compression,
    unpacked: &'a mut Vec<u8>,
    report: &mut dyn FnMut(Damage),
) -> (&'a [u8], bool) {
    let range = buffer.range();
    let stored =
        file.get(range.start + Buffer::HEADER_SIZE..range.end.min(file.len())).unwrap_or_default();
    let length = (buffer.filled as usize).saturating_sub(Buffer::HEADER_SIZE);
    if !buffer.is_compressed() {
        return (stored.get(..length).unwrap_or(stored), length <= stored.len());
    }
    if unpacked.len() < length {
        unpacked.resize(length, 0);
    }
    let Err(error) = compression.unpack(stored, &mut unpacked[..length]) else {
        return (&unpacked[..length], true);
    };
    // The chain has already reported a file that is cut short.
    if range.end <= file.len() {
        let offset = range.start + Buffer::HEADER_SIZE + error.unpacked;
        report(Damage::new(offset, length - error.unpacked, Cause::BrokenStream));
    }
    (&unpacked[..error.unpacked], false)
}

/// Reports the bad record that `rest` starts with, and returns the distance to the next good one.
#[cold]
fn recover(
    rest: &[u8],
    offset: usize,
    cause: Cause,
    is_whole: bool,
    dialect: Dialect,
    report: &mut dyn FnMut(Damage),
) -> usize {
    // Windows fills the unused end of a buffer with ones.
    if rest.iter().all(|&byte| byte == 0xFF) {
        return rest.len();
    }
    let is_cut = !is_whole && matches!(cause, Cause::BadRecordSize(_) | Cause::HeaderOverrun);
    let resumes = |&skip: &usize| hold_together(&rest[skip..], rest.len() - skip, dialect);
    let skip = (8..rest.len()).step_by(8).find(resumes).unwrap_or(rest.len());
    let cause = match cause {
        _ if is_blank(&rest[..skip]) => Cause::Blank,
        _ if is_cut && skip == rest.len() => Cause::CutRecord,
        cause => cause,
    };
    report(Damage::new(offset, skip, cause));
    skip
}

/// True if `start` begins with records in time order: enough of them, or all that there are in `length` bytes.
pub(super) fn hold_together(start: &[u8], length: usize, dialect: Dialect) -> bool {
    let start = start.get(..length).unwrap_or(start);
    let (mut position, mut latest) = (0, 0);
    for count in 0..CONVINCING_RUN {
        let frame =
            match Frame::parse(start.get(position..).unwrap_or_default(), dialect.old_instances) {
                Ok(frame) => frame,
                // The rest was cut off or not unpacked: the records so far, or the marker of a long first one, must do.
                Err(Cause::BadRecordSize(size)) if start.len() < length => {
                    return (start.len() + 1..=length).contains(&(position + usize::from(size)));
                }
                Err(_) => return count > 0 && start.len() < length && position + 8 > start.len(),
            };
        // Windows sets the marker's other bits for no record, and logs none before it has started.
        let ticks = frame.ticks().unwrap_or(latest);
        if !matches!(frame.header, [_, _, _, 0xC0, ..] | [_, _, 0, 0x90, ..]) || ticks < latest {
            return false;
        }
        // Header events are stamped out of order, by up to days; arbitrary bytes would be out by centuries.
        latest = ticks / 2;
        position += frame.step();
        if position >= length {
            break;
        }
    }
    true
}

/// Unpacks as much of the start of a compressed body as comes cheaply.
pub(super) fn unpack_start<'a>(
    body: &[u8],
    length: usize,
    compression: Compression,
    start: &'a mut Vec<u8>,
) -> &'a [u8] {
    start.resize(length.min(START_SIZE), 0);
    let unpacked =
        compression.unpack(body, start).map_or_else(|error| error.unpacked, |()| start.len());
    &start[..unpacked]
}

/// The time stamp of the buffer's first record, if that comes cheaply.
pub(crate) fn first_ticks(file: &[u8], buffer: &Buffer, dialect: Dialect) -> Option<i64> {
    let body = file.get(buffer.offset + Buffer::HEADER_SIZE..)?;
    let mut unpacked = Vec::new();
    let length = (buffer.filled as usize).checked_sub(Buffer::HEADER_SIZE)?;
    let start = if buffer.is_compressed() {
        unpack_start(body, length, dialect.compression, &mut unpacked)
    } else {
        body
    };
    Frame::parse(start.get(..length).unwrap_or(start), dialect.old_instances).ok()?.ticks()
}
