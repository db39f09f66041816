//! Follows the chain of buffers to the end of the file, whatever the log file header says of their number.
//!
//! Every byte ends up in a buffer, in a [`Damage`], or in the blank tail of a preallocated file.

use super::{Buffer, Dialect, LogFileHeader, search};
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
    chain.damage.extend(missing_buffers(&chain, header, source.bytes().len()));
    chain
}

/// Only the count tells of a file that was cut between two buffers, or whose last ones were zeroed.
fn missing_buffers(chain: &Chain, header: &LogFileHeader, length: usize) -> Option<Damage> {
    let (found, written) = (chain.buffers.len() as u32, header.buffers_written);
    let end = chain.buffers.last()?.range().end;
    let is_reported = chain.damage.last().is_some_and(|last| last.offset >= end.min(length) as u64);
    // Damage further up has taken buffers too, so the count alone does not show that any are missing here.
    let ends_early = match chain.buffers.iter().any(Buffer::is_compressed) {
        true => chain.damage.is_empty() || end < length,
        false => (end as u64) < u64::from(written) * u64::from(header.buffer_size),
    };
    let is_counted = header.end_time.is_some() && !header.may_have_wrapped();
    (is_counted && found < written && ends_early && !is_reported)
        .then(|| Damage::new(end, length - end, Cause::MissingBuffers { found, written }))
}

struct Walk<'a> {
    source: &'a Source,
    length: usize,
    /// The size of every buffer, unless the file is compressed.
    stride: u32,
    /// The results of the last searches, so that no stretch is searched twice.
    next_convincing: usize,
    next_found: usize,
    chain: Chain,
}

impl<'a> Walk<'a> {
    fn new(source: &'a Source, dialect: Dialect, stride: u32) -> Self {
        let chain = Chain { buffers: Vec::new(), damage: Vec::new(), dialect };
        Self {
            source,
            length: source.bytes().len(),
            stride,
            next_convincing: 0,
            next_found: 0,
            chain,
        }
    }

    fn run(mut self) -> Chain {
        let mut offset = 0;
        while offset < self.length {
            offset = self.step(offset);
        }
        self.chain.buffers.shrink_to_fit();
        self.confirm_compression();
        self.chain
    }

    /// The header names the algorithm, but one damaged byte there must not cost every buffer.
    fn confirm_compression(&mut self) {
        const TRIED: usize = 8;
        let (bytes, named) = (self.source.bytes(), self.chain.dialect);
        let mut compressed = self.chain.buffers.iter().filter(|it| it.is_compressed()).take(TRIED);
        let found = compressed.find_map(|buffer| search::convincing(bytes, buffer.offset, named));
        self.chain.dialect = found.map_or(named, |(_, dialect)| dialect);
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
        let (header, dialect) = (self.header_at(offset), self.chain.dialect);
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
            let leads_on = end == self.length
                || self.source.peek(end).is_some_and(|next| search::is_header(&next, dialect));
            if is_sane(&buffer) && leads_on && !leaps {
                return self.accept(buffer);
            }
        }

        let next = self.next_buffer(offset);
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
        let is_possible = buffer.is_compressed() || search::is_plain_size(buffer.stored);
        buffer.range().end <= next && is_possible || next == self.length && buffer.is_compressed()
    }

    fn has_records(&self, buffer: &Buffer) -> bool {
        let body = self.source.bytes().get(buffer.offset + Buffer::HEADER_SIZE..);
        search::dialect_of(buffer, body.unwrap_or_default(), self.chain.dialect).is_some()
    }

    /// The offset of the next buffer behind `offset`, or the end of the file. A buffer in the usual place and of the
    /// usual size need not convince: it may be empty, or have damage of its own.
    fn next_buffer(&mut self, offset: usize) -> usize {
        if self.next_convincing <= offset {
            let found = search::find(self.source, offset + 1, self.length, self.chain.dialect);
            self.next_convincing = found.map_or(self.length, |(buffer, _)| buffer.offset);
        }
        if self.next_found <= offset {
            let usual = self.next_usual(offset + 1, self.next_convincing);
            self.next_found = usual.unwrap_or(self.next_convincing);
        }
        self.next_found
    }

    fn next_usual(&self, from: usize, to: usize) -> Option<usize> {
        let stride = search::is_plain_size(self.stride).then_some(self.stride as usize)?;
        (from.next_multiple_of(stride)..to).step_by(stride).find(|&offset| {
            self.header_at(offset).is_some_and(|it| it.stored == self.stride && it.filled != 0)
        })
    }

    fn accept(&mut self, buffer: Buffer) -> usize {
        let end = buffer.range().end;
        if buffer.offset > 0
            && buffer.buffer_type() == search::HEADER_TYPE
            && self.has_other_clock(&buffer)
        {
            self.report(buffer.offset, 0, Cause::AnotherTrace);
        }
        if end > self.length {
            self.report(self.length, 0, Cause::CutShort((end - self.length) as u64));
        }
        self.chain.buffers.push(buffer);
        end
    }

    /// True if `buffer` holds a log file header, and not just a copy of the file's own.
    fn has_other_clock(&self, buffer: &Buffer) -> bool {
        let start = |offset| {
            let header = LogFileHeader::parse(self.source.bytes().get(offset..)?)?;
            Some((header.start_time, header.anchor))
        };
        start(buffer.offset).is_some_and(|other| Some(other) != start(0))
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
