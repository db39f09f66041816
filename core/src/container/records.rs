//! Walks the records of one buffer. Records have no sync mark, so after a bad one only a run of good ones convinces.

use std::ops::Range;

use super::{Buffer, Dialect};
use crate::bytes::{ReadAt, is_blank};
use crate::frame::Frame;
use crate::source::{PREFETCH_DISTANCE, PREFETCH_SIZE, prefetch};
use crate::{Compression, Damage, DamageCause, Progress};

/// How many records in a row make a place convincing, unless the buffer ends exactly behind fewer.
const CONVINCING_RUN: usize = 3;
/// Enough for the header and time stamp of any record, and for a convincing run of most.
const START_SIZE: usize = 4096;
/// Then the rest of a buffer is given up. A few compressed bytes could otherwise fill the memory with reports.
const MOST_BAD_PLACES: usize = 64;
/// A buffer can take long, so cancelling is looked for after this many bytes of it.
const STRETCH: usize = 64 << 10;

/// Calls `visit` with each record of `buffer` and its position, and `report` for each stretch that holds none.
/// `used` are the bytes of its [`Buffer::used_range`].
#[inline(always)]
pub(crate) fn walk<'a>(
    used: &'a [u8],
    buffer: &Buffer,
    dialect: Dialect,
    unpacked: &'a mut Vec<u8>,
    progress: &Progress,
    report: &mut dyn FnMut(Damage),
    mut visit: impl FnMut(Frame<'a>, usize),
) {
    let (body, end) = body(used, buffer, dialect, unpacked, report);
    (0..PREFETCH_DISTANCE).step_by(PREFETCH_SIZE).for_each(|distance| prefetch(body, distance));
    let (mut position, mut bad_places) = (0, 0);
    while position < body.len() && !progress.is_cancelled() {
        let stretch_end = body.len().min(position + STRETCH);
        while position < stretch_end {
            let rest = &body[position..];
            prefetch(rest, PREFETCH_DISTANCE);
            let visited = Frame::parse_then(
                rest,
                dialect.old_instances,
                #[inline(always)]
                |frame| {
                    visit(frame, Buffer::HEADER_SIZE + position);
                    frame.step()
                },
            );
            match visited {
                Ok(step) => position += step,
                Err(cause) => {
                    let offset = buffer.offset + Buffer::HEADER_SIZE + position;
                    bad_places += 1;
                    position += recover(rest, offset, cause, end, bad_places, dialect, report);
                }
            }
        }
    }
}

/// How the bytes of a buffer's records end.
#[derive(Clone, Copy, PartialEq, Eq)]
enum End {
    /// With the last record, as the header says.
    Stated,
    /// With the buffer, whose unused part Windows fills with ones.
    OfBuffer,
    Early,
}

/// The buffer's records, as far as they are there.
fn body<'a>(
    used: &'a [u8],
    buffer: &Buffer,
    dialect: Dialect,
    unpacked: &'a mut Vec<u8>,
    report: &mut dyn FnMut(Damage),
) -> (&'a [u8], End) {
    let stored = used.get(Buffer::HEADER_SIZE..).unwrap_or_default();
    let length = (buffer.filled as usize).saturating_sub(Buffer::HEADER_SIZE);
    if !buffer.is_compressed() {
        let end = if buffer.filled == buffer.stored { End::OfBuffer } else { End::Stated };
        return stored.get(..length).map_or((stored, End::Early), |records| (records, end));
    }
    if unpacked.len() < length {
        unpacked.resize(length, 0);
    }
    let Err(error) = dialect.compression.unpack(stored, &mut unpacked[..length]) else {
        return (&unpacked[..length], End::Stated);
    };
    // The chain has already reported a buffer that is cut short, by the file's end or by the next trace.
    if used.len() < buffer.stored as usize
        || used.u32_at(0).is_some_and(|stated| stated > buffer.stored)
    {
        return (&unpacked[..error.unpacked], End::Early);
    }
    // A stream goes wrong some way before it breaks: at the latest in the last record that still holds together.
    let sound = last_sound(&unpacked[..error.unpacked], dialect).start;
    report(Damage::new(
        buffer.offset + Buffer::HEADER_SIZE + sound,
        length - sound,
        DamageCause::BrokenStream,
    ));
    (&unpacked[..sound], End::Stated)
}

/// Reports the bad record that `rest` starts with, and returns the distance to the next good one.
#[cold]
fn recover(
    rest: &[u8],
    offset: usize,
    cause: DamageCause,
    end: End,
    bad_places: usize,
    dialect: Dialect,
    report: &mut dyn FnMut(Damage),
) -> usize {
    if end == End::OfBuffer && rest.iter().all(|&byte| byte == 0xFF) {
        return rest.len();
    }
    if bad_places > MOST_BAD_PLACES {
        report(Damage::new(offset, rest.len(), DamageCause::TooManyBadRecords));
        return rest.len();
    }
    let is_cut = end == End::Early
        && matches!(cause, DamageCause::BadRecordSize(_) | DamageCause::HeaderOverrun);
    let resumes = |&skip: &usize| hold_together(&rest[skip..], rest.len() - skip, dialect);
    let skip = (8..rest.len()).step_by(8).find(resumes).unwrap_or(rest.len());
    let cause = match cause {
        _ if is_blank(&rest[..skip]) => DamageCause::Blank,
        _ if is_cut && skip == rest.len() => DamageCause::CutRecord,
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
        let rest = start.get(position..).unwrap_or_default();
        // Windows sets the marker's other bits for no record, nor the high byte of a message's options.
        let has_marker = matches!(rest, [_, _, _, 0xC0, ..] | [_, _, 0, 0x90, _, _, _, 0, ..]);
        let frame = match Frame::parse(rest, dialect.old_instances) {
            Ok(frame) => frame,
            // The rest was cut off or not unpacked: the records so far, or the marker of a long first one, must do.
            Err(DamageCause::BadRecordSize(size)) if start.len() < length => {
                let end = position + usize::from(size);
                return has_marker && (start.len() + 1..=length).contains(&end);
            }
            Err(_) => return count > 0 && start.len() < length && position + 8 > start.len(),
        };
        let ticks = frame.ticks().unwrap_or(latest);
        if !has_marker || ticks < latest {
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

/// True if the first record of `body` is all there. A marker alone, before a cut or a break, can be chance.
pub(super) fn has_whole_record(buffer: &Buffer, body: &[u8], dialect: Dialect) -> bool {
    /// Room for the largest record, and for a match that runs on into the next.
    const ENOUGH: usize = 128 << 10;
    let is_whole = |start: &[u8]| Frame::parse(start, dialect.old_instances).is_ok();
    if !buffer.is_compressed() {
        return is_whole(body);
    }
    let (length, mut start) = (buffer.filled as usize - Buffer::HEADER_SIZE, Vec::new());
    [START_SIZE, ENOUGH]
        .into_iter()
        .any(|most| is_whole(unpack_part(body, length.min(most), dialect.compression, &mut start)))
}

/// The last record that can be reached from the start of `body` without meeting a bad one.
pub(super) fn last_sound(body: &[u8], dialect: Dialect) -> Range<usize> {
    let record_at = |position: usize| {
        let frame = Frame::parse(body.get(position..)?, dialect.old_instances).ok()?;
        Some(position..position + frame.header.len() + frame.payload.len())
    };
    let next = |record: &Range<usize>| record_at(record.end.next_multiple_of(8));
    std::iter::successors(record_at(0), next).last().unwrap_or_default()
}

/// Unpacks as much of the start of a compressed body as comes cheaply.
pub(super) fn unpack_start<'a>(
    body: &[u8],
    length: usize,
    compression: Compression,
    start: &'a mut Vec<u8>,
) -> &'a [u8] {
    unpack_part(body, length.min(START_SIZE), compression, start)
}

fn unpack_part<'a>(
    body: &[u8],
    length: usize,
    compression: Compression,
    start: &'a mut Vec<u8>,
) -> &'a [u8] {
    start.resize(length, 0);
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
