//! Finds buffers anywhere in a file, such as a disk image, and sorts them into the traces they came from.

use super::chain::Chain;
use super::{Buffer, Dialect, LogFileHeader, search};
use crate::Source;

/// The buffers that seem to be of one session.
pub(crate) struct Carved {
    pub(crate) header: Option<LogFileHeader>,
    pub(crate) chain: Chain,
}

impl Carved {
    /// True if `buffer` could have been written by this session.
    fn could_hold(&self, buffer: &Buffer, dialect: Dialect) -> bool {
        let Some(last) = self.chain.buffers.last() else { return false };
        let is_full = self.header.as_ref().is_some_and(|header| {
            header.end_time.is_some() && self.chain.buffers.len() >= header.buffers_written as usize
        });
        let same_form = if buffer.is_compressed() {
            dialect.compression == self.chain.dialect.compression
        } else {
            buffer.stored == self.header.as_ref().map_or(last.stored, |header| header.buffer_size)
        };
        // Merging a trace changes logger ids, so lying side by side counts for more.
        same_form
            && !is_full
            && (last.range().end == buffer.offset || last.logger_id() == buffer.logger_id())
    }
}

/// Only this many of the latest sessions are asked about a buffer, which keeps the time linear.
const RECENT: usize = 256;

pub(crate) fn carve(source: &Source) -> Vec<Carved> {
    const RELEASE_EVERY: usize = 8 << 20;
    let bytes = source.bytes();
    let mut sessions: Vec<Carved> = Vec::new();
    let (mut offset, mut released) = (0, 0);
    while let Some((buffer, dialect)) = search::find(source, offset, bytes.len(), Dialect::MODERN) {
        // Behind the records of a plain buffer another file's cluster may begin.
        offset = buffer.offset
            + if buffer.is_compressed() { buffer.stored } else { buffer.filled } as usize;
        if offset - released > RELEASE_EVERY {
            source.release(released..offset);
            released = offset;
        }
        let start = &bytes[buffer.offset..];
        let header = LogFileHeader::parse(start).filter(|_| !buffer.is_compressed());
        let mut recent = sessions.iter_mut().rev().take(RECENT).filter(|_| header.is_none());
        if let Some(session) = recent.find(|session| session.could_hold(&buffer, dialect)) {
            session.chain.buffers.push(buffer);
        } else {
            let dialect = header
                .as_ref()
                .map_or(dialect, |header| header.dialect(Buffer::named_compression(start)));
            sessions.push(Carved {
                header,
                chain: Chain { buffers: vec![buffer], damage: Vec::new(), dialect },
            });
        }
    }
    sessions
}
