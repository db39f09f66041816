//! Compresses pages, on a thread of its own if it may: that is half of the work that the rows' order leaves to one.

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

/// Takes one set of pages at a time.
pub(super) struct Compressor {
    /// For pages that are needed at once, too.
    pub(super) snappy: Snappy,
    /// It ends when its channels are dropped.
    thread: Option<(Sender<Pages>, Receiver<Compressed>)>,
    state: State,
}

enum State {
    Idle,
    InThread,
    Done(Compressed),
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
        Self { snappy: Snappy::new(), thread: thread.flatten(), state: State::Idle }
    }

    /// The last set must have been [taken](Self::take).
    pub(super) fn give(&mut self, pages: Pages) {
        self.state = match &self.thread {
            Some((give, _)) => {
                // If the thread is gone, `take` says so.
                drop(give.send(pages));
                State::InThread
            }
            None => State::Done(self.snappy.all(pages)),
        };
    }

    /// Waits for the set that was given last, if any, and returns it with its memory.
    pub(super) fn take(&mut self) -> Result<(Vec<CompressedPage>, Pages)> {
        let (compressed, spare) = match mem::replace(&mut self.state, State::Idle) {
            State::Idle => return Ok(Default::default()),
            State::Done(done) => done,
            State::InThread => (self.thread.as_ref().and_then(|(_, take)| take.recv().ok()))
                .ok_or_else(|| ParquetError::General("the compressing thread has ended".into()))?,
        };
        Ok((compressed?, spare))
    }
}
