//! Compresses pages, on a thread of its own if it may: that is half of the work that the rows' order leaves to one.

use std::collections::VecDeque;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::{mem, thread};

use bytes::Bytes;
use parquet::basic::Encoding;
use parquet::column::page::{CompressedPage, Page};
use parquet::errors::{ParquetError, Result};

/// Pages that are encoded, but not yet compressed.
#[derive(Default)]
pub(super) struct Pages {
    /// End to end.
    pub(super) bytes: Vec<u8>,
    /// Where each ends, and what it holds.
    ends: Vec<(usize, Content)>,
}

#[derive(Clone, Copy)]
pub(super) enum Content {
    Rows(u32, Encoding),
    Dictionary(u32),
}

impl Pages {
    /// Makes a page of the bytes that have been added since the last.
    pub(super) fn end_page(&mut self, content: Content) {
        self.ends.push((self.bytes.len(), content));
    }
}

/// Snappy, with its memory.
pub(super) struct Snappy(snap::raw::Encoder, Vec<u8>);

impl Snappy {
    pub(super) fn new() -> Self {
        Self(snap::raw::Encoder::new(), Vec::new())
    }

    pub(super) fn page(&mut self, plain: &[u8], content: Content) -> Result<CompressedPage> {
        let Self(encoder, room) = self;
        room.resize(snap::raw::max_compress_len(plain.len()).max(room.len()), 0);
        let size = encoder.compress(plain, room)?;
        let buf = Bytes::copy_from_slice(&room[..size]);
        let page = match content {
            Content::Rows(num_values, encoding) => Page::DataPage {
                buf,
                num_values,
                encoding,
                def_level_encoding: Encoding::RLE,
                rep_level_encoding: Encoding::RLE,
                statistics: None,
            },
            Content::Dictionary(num_values) => Page::DictionaryPage {
                buf,
                num_values,
                encoding: Encoding::PLAIN,
                is_sorted: false,
            },
        };
        Ok(CompressedPage::new(page, plain.len()))
    }

    /// Also gives `pages` back, emptied.
    fn all(&mut self, mut pages: Pages) -> Compressed {
        let mut start = 0;
        let compress =
            |(end, content)| self.page(&pages.bytes[mem::replace(&mut start, end)..end], content);
        let compressed = pages.ends.drain(..).map(compress).collect();
        pages.bytes.clear();
        (compressed, pages)
    }
}

type Compressed = (Result<Vec<CompressedPage>>, Pages);

/// Takes sets of pages, and gives them back in the same order.
pub(super) struct Compressor {
    /// For pages that are needed at once, too.
    pub(super) snappy: Snappy,
    /// It ends when its channels are dropped.
    thread: Option<(Sender<Pages>, Receiver<Compressed>)>,
    /// The sets that have not been taken. `None` for one that is with the thread.
    waiting: VecDeque<Option<Result<Vec<CompressedPage>>>>,
    spare: Pages,
}

impl Compressor {
    pub(super) fn new(may_use_thread: bool) -> Self {
        let thread = may_use_thread.then(|| {
            let ((give, given), (done, take)) = (channel(), channel());
            let work = move || {
                let mut snappy = Snappy::new();
                given.iter().all(|pages| done.send(snappy.all(pages)).is_ok())
            };
            thread::Builder::new().spawn(work).ok().map(|_| (give, take))
        });
        let (waiting, spare) = Default::default();
        Self { snappy: Snappy::new(), thread: thread.flatten(), waiting, spare }
    }

    /// Compresses the set of pages that `fill` makes.
    pub(super) fn give(&mut self, fill: impl FnOnce(&mut Pages)) {
        let mut pages = mem::take(&mut self.spare);
        fill(&mut pages);
        if let Some((give, _)) = &self.thread {
            // If the thread is gone, `take` says so.
            drop(give.send(pages));
            return self.waiting.push_back(None);
        }
        let compressed;
        (compressed, self.spare) = self.snappy.all(pages);
        self.waiting.push_back(Some(compressed));
    }

    /// Waits for the oldest set, unless no more than `left` are waiting.
    pub(super) fn take(&mut self, left: usize) -> Option<Result<Vec<CompressedPage>>> {
        if self.waiting.len() <= left {
            return None;
        }
        self.waiting.pop_front()?.or_else(|| {
            let Some((compressed, spare)) = self.thread.as_ref()?.1.recv().ok() else {
                return Some(Err(ParquetError::General("the compressing thread has ended".into())));
            };
            self.spare = spare;
            Some(compressed)
        })
    }
}
