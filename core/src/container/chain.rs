//! Follows the chain of buffers to the end of the file, whatever the log file header says of their number.
//!
//! Every byte ends up in a buffer, in a [`Damage`], or in the blank tail of a preallocated file.

use super::{Buffer, Dialect, LogFileHeader, records, search};
use crate::bytes::is_blank;
use crate::{Cause, Damage, Source};

/// The buffers of a file, and what lay between them.
#[derive(Debug)]
pub(crate) struct Chain {
    pub(crate) buffers: Vec<Buffer>,
    pub(crate) damage: Vec<Damage>,
    pub(crate) dialect: Dialect,
}

/// Walks a file that has no log file header. `None` if no buffer starts where the second one could.
pub(crate) fn follow_headless(source: &Source) -> Option<Chain> {
    let (first, dialect) = search::find(source, 0, 2 * Buffer::MAX_SIZE, Dialect::MODERN)?;
    Some(Walk::new(source, dialect, first.stored).run())
}

/// True if the file starts with a buffer of any kind.
pub(crate) fn starts_with_buffer(bytes: &[u8]) -> bool {
    search::convincing(bytes, 0, Dialect::MODERN).is_some()
}

pub(crate) fn follow(source: &Source, header: &LogFileHeader) -> Chain {
    let dialect = header.dialect(Buffer::named_compression(source.bytes()));
    let mut chain = Walk::new(source, dialect, header.buffer_size).run();
    // Only the count tells of a file that was cut between two buffers. A circular one holds fewer than were written.
    let (found, written) = (chain.buffers.len() as u32, header.buffers_written);
    if found < written
        && header.end_time.is_some()
        && !header.is_circular()
        && chain.damage.is_empty()
    {
        let end = chain.buffers.last().map_or(0, |last| last.range().end);
        chain.damage.push(Damage::new(
            end,
            source.bytes().len() - end,
            Cause::MissingBuffers { found, written },
        ));
    }
    chain
}

struct Walk<'a> {
    source: &'a Source,
    length: usize,
    /// The size of every buffer, unless the file is compressed.
    stride: u32,
    /// The result of the last search, so that no stretch is searched twice.
    next_found: usize,
    chain: Chain,
}

impl<'a> Walk<'a> {
    fn new(source: &'a Source, dialect: Dialect, stride: u32) -> Self {
        let chain = Chain { buffers: Vec::new(), damage: Vec::new(), dialect };
        Self { source, length: source.bytes().len(), stride, next_found: 0, chain }
    }

    fn run(mut self) -> Chain {
        let mut offset = 0;
        while offset < self.length {
            offset = self.step(offset);
        }
        self.chain.buffers.shrink_to_fit();
        self.chain
    }

    fn header_at(&self, offset: usize) -> Option<Buffer> {
        Buffer::parse(
            &self.source.peek::<{ Buffer::HEADER_SIZE }>(offset)?,
            offset,
            self.chain.dialect,
        )
    }

    /// Accounts for what starts at `offset`, and returns where it ends.
    fn step(&mut self, offset: usize) -> usize {
        let is_sane =
            |buffer: &Buffer| Buffer::is_possible_size(buffer.stored) && buffer.filled != 0;
        let header = self.header_at(offset);
        if let Some(mut buffer) = header.filter(|buffer| Buffer::is_possible_size(buffer.stored)) {
            let end = buffer.range().end;
            if buffer.stored == self.stride && !buffer.is_compressed() {
                if buffer.filled == 0 {
                    self.report(offset, 0, Cause::BadFillLevel);
                    buffer.filled = buffer.stored;
                }
                return self.accept(buffer);
            }
            // A size that leads to another header is right, unless it leaps over buffers of the usual size.
            let leaps = !buffer.is_compressed() && buffer.stored > self.stride;
            let leads_on =
                end == self.length || self.header_at(end).is_some_and(|next| is_sane(&next));
            if is_sane(&buffer) && leads_on && !leaps {
                return self.accept(buffer);
            }
        }

        let next = self.next_buffer(offset + 1);
        match header.filter(|buffer| self.has_records(buffer)) {
            Some(buffer) if is_sane(&buffer) && self.fits_before(&buffer, next) => {
                self.accept(buffer)
            }
            Some(mut buffer) => {
                self.report(offset, 0, Cause::BadBufferSize(buffer.stored));
                let room = if buffer.is_compressed() {
                    Buffer::MAX_SIZE
                } else {
                    self.stride.max(buffer.filled) as usize
                };
                buffer.stored = (next - offset).min(room) as u32;
                self.accept(buffer)
            }
            None => self.skip(offset, next),
        }
    }

    /// True if the size is believable although no header follows: the damage is behind the buffer, not in it.
    fn fits_before(&self, buffer: &Buffer, next: usize) -> bool {
        buffer.range().end <= next && (buffer.is_compressed() || buffer.stored.is_multiple_of(512))
            || next == self.length && buffer.is_compressed()
    }

    fn has_records(&self, buffer: &Buffer) -> bool {
        let length = (buffer.filled as usize).saturating_sub(Buffer::HEADER_SIZE);
        let body =
            self.source.bytes().get(buffer.offset + Buffer::HEADER_SIZE..).unwrap_or_default();
        let (dialect, mut unpacked) = (self.chain.dialect, Vec::new());
        let start = if buffer.is_compressed() {
            records::unpack_start(body, length, dialect.compression, &mut unpacked)
        } else {
            body
        };
        length > 0 && records::hold_together(start, length, dialect)
    }

    /// The offset of the next convincing buffer, or the end of the file.
    fn next_buffer(&mut self, from: usize) -> usize {
        if self.next_found < from {
            let found = search::find(self.source, from, self.length, self.chain.dialect);
            self.next_found = found.map_or(self.length, |(buffer, _)| buffer.offset);
        }
        self.next_found
    }

    fn accept(&mut self, buffer: Buffer) -> usize {
        let end = buffer.range().end;
        if end > self.length {
            self.report(self.length, 0, Cause::CutShort((end - self.length) as u64));
        }
        self.chain.buffers.push(buffer);
        end
    }

    fn skip(&mut self, from: usize, to: usize) -> usize {
        const STRETCH: usize = 8 << 20;
        let blank = (from..to).step_by(STRETCH).all(|start| {
            let stretch = start..to.min(start + STRETCH);
            let blank = is_blank(&self.source.bytes()[stretch.clone()]);
            self.source.release(stretch);
            blank
        });
        match (blank, to == self.length) {
            (true, true) => {}
            (true, false) => self.report(from, to - from, Cause::Blank),
            (false, _) => self.report(from, to - from, Cause::NoBufferHeader),
        }
        to
    }

    fn report(&mut self, offset: usize, length: usize, cause: Cause) {
        self.chain.damage.push(Damage::new(offset, length, cause));
    }
}
