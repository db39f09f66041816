//! An opened trace: its bytes, its header, its clock and the index of its buffers.

use std::fs::File;
use std::ops::Range;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use crate::container::chain::{self, Chain};
use crate::container::{Dialect, carve, records};
use crate::time::Clock;
use crate::{
    Arena, Buffer, Cancelled, CodePage, Compression, Damage, DamageCause, LogFileHeader, Losses,
    OpenError, OtherFormat, Progress, Source, Time,
};

/// One trace, which is usually one .etl file. Opening it reads the buffer headers only, and keeps no file descriptor.
#[derive(Debug)]
pub struct Trace {
    name: String,
    source: Arc<Source>,
    header: Option<LogFileHeader>,
    clock: Option<Clock>,
    chain: Chain,
    losses: Losses,
    code_page: Option<CodePage>,
    has_foreign_text: AtomicBool,
}

impl Trace {
    /// Traces of one machine count as taken together if they lie no further apart, in units of 100 ns.
    pub const LONGEST_PAUSE: i64 = 60 * Time::UNITS_PER_SECOND;

    /// Maps and indexes the file at `path`.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, OpenError> {
        let path = path.as_ref();
        Self::new(path.display().to_string(), Source::map(File::open(path)?)?)
    }

    /// Indexes `source`. A trace that has lost its header, or is damaged in any other way, still opens.
    ///
    /// Of a file that holds [several](Self::all_in), this is the first, and the others are reported as damage.
    pub fn new(name: impl Into<String>, source: impl Into<Source>) -> Result<Self, OpenError> {
        let mut first = Self::all_in(&name.into(), source)?.swap_remove(0);
        let (end, length) = (first.chain.extent.end, first.source.bytes().len());
        first.chain.damage.extend(
            (end < length).then(|| Damage::new(end, length - end, DamageCause::AnotherTrace)),
        );
        Ok(first)
    }

    /// Indexes the traces in `source`, each with its own clock. There is one, unless files were joined, or one was
    /// appended to after a restart.
    pub fn all_in(name: &str, source: impl Into<Source>) -> Result<Vec<Self>, OpenError> {
        Self::all_in_watched(name, source, &Progress::new())
    }

    /// [`all_in`](Self::all_in), which `progress` can cancel. It counts no bytes.
    pub fn all_in_watched(
        name: &str,
        source: impl Into<Source>,
        progress: &Progress,
    ) -> Result<Vec<Self>, OpenError> {
        let mut source = source.into();
        source.progress = progress.clone();
        let bytes = source.bytes();
        if bytes.is_empty() {
            return Err(OpenError::Empty);
        }
        let (mut parts, mut start) = (Vec::new(), 0);
        if LogFileHeader::parse(bytes).is_none() {
            if let Some(format) = OtherFormat::of(bytes) {
                return Err(OpenError::OtherFormat(format));
            }
            let chain = chain::follow_headless(&source);
            progress.check()?;
            let chain = chain.ok_or(OpenError::NotATrace)?;
            start = chain.extent.end;
            parts.push((None, chain));
        }
        while let Some(header) = LogFileHeader::parse(&bytes[start..]) {
            let mut chain = chain::follow(&source, start, &header);
            progress.check()?;
            start = chain.extent.end;
            let appended = chain.split_at_restart(&source, &header);
            source.release(chain.extent.start..start);
            parts.push((Some(header), chain));
            parts.extend(appended.map(|chain| (None, chain)));
        }
        progress.check()?;
        source.end_indexing();
        let source = Arc::new(source);
        let assemble = |(header, chain)| Self::assemble(name.into(), source.clone(), header, chain);
        Ok(parts.into_iter().map(assemble).collect())
    }

    /// Finds buffers at any offset of any file, and gives one trace for each session that they seem to be from.
    ///
    /// A buffer goes with the one that it follows directly, or else to the nearest header that has its size, its logger
    /// id and its time, and is not yet complete. Buffers with no such header, or with several that disagree on their
    /// time, make traces without one.
    pub fn carve(name: &str, source: impl Into<Source>) -> Vec<Self> {
        // Nobody else has the handle, so nobody can cancel.
        Self::carve_watched(name, source, &Progress::new()).unwrap_or_default()
    }

    /// [`carve`](Self::carve), which `progress` can cancel. It counts no bytes.
    pub fn carve_watched(
        name: &str,
        source: impl Into<Source>,
        progress: &Progress,
    ) -> Result<Vec<Self>, Cancelled> {
        let mut source = source.into();
        source.progress = progress.clone();
        let sessions = carve::carve(&source);
        progress.check()?;
        source.end_indexing();
        let source = Arc::new(source);
        Ok(sessions
            .into_iter()
            .map(|one| Self::assemble(name.into(), source.clone(), one.header, one.chain))
            .collect())
    }

    /// True if `start`, the first 64 KiB or more of a file, is that of a trace, with or without its header.
    pub fn is_start_of_trace(start: &[u8]) -> bool {
        LogFileHeader::parse(start).is_some() || chain::starts_with_buffer(start)
    }

    fn assemble(
        name: String,
        source: Arc<Source>,
        header: Option<LogFileHeader>,
        mut chain: Chain,
    ) -> Self {
        /// The years 1995 to 2100. No counter that starts with the machine gets this far.
        const SYSTEM_TIMES: Range<i64> = 124_333_920_000_000_000..157_469_184_000_000_000;
        let first = chain.buffers.first();
        let clock = match header.as_ref().map(LogFileHeader::make_clock) {
            Some(Ok(clock)) => Some(clock),
            Some(Err(cause)) => {
                chain.damage.insert(
                    0,
                    Damage::new(
                        first.map_or(0, |first| first.offset) + Buffer::HEADER_SIZE,
                        0,
                        cause,
                    ),
                );
                None
            }
            None => (chain.buffers.iter())
                .find_map(|buffer| records::first_ticks(source.bytes(), buffer, chain.dialect))
                .and_then(|ticks| SYSTEM_TIMES.contains(&ticks).then_some(Clock::SYSTEM)),
        };
        let (losses, has_foreign_text) =
            (Losses::of(header.as_ref(), &chain.buffers), false.into());
        Self { name, source, header, clock, chain, losses, code_page: None, has_foreign_text }
    }

    /// The name that the trace was opened under.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The size of the file in bytes, or of this trace's part of it.
    pub fn size(&self) -> u64 {
        self.chain.extent.len() as u64
    }

    /// What Windows has lost or overwritten.
    pub fn losses(&self) -> Losses {
        self.losses
    }

    /// Says which code page the machine that wrote the trace used for 8-bit text.
    pub fn set_code_page(&mut self, code_page: CodePage) {
        self.code_page = Some(code_page);
    }

    /// The 8-bit text in a field: UTF-8 if it is valid as that, else in the trace's code page, else in Windows-1252.
    #[inline]
    pub fn text<'a>(&self, bytes: &'a [u8], arena: &'a Arena) -> &'a str {
        str::from_utf8(bytes).unwrap_or_else(|_| {
            self.has_foreign_text.store(true, Ordering::Relaxed);
            self.bytes_as_text(bytes, arena)
        })
    }

    /// The same for bytes that need not be text, and so tell nothing about the code page.
    pub fn bytes_as_text<'a>(&self, bytes: &'a [u8], arena: &'a Arena) -> &'a str {
        let code_page = self.code_page.unwrap_or(CodePage::WESTERN);
        str::from_utf8(bytes).unwrap_or_else(|_| arena.in_code_page(bytes, code_page))
    }

    /// True if [`text`](Self::text) has had to fall back on Windows-1252.
    pub fn has_assumed_code_page(&self) -> bool {
        self.code_page.is_none() && self.has_foreign_text.load(Ordering::Relaxed)
    }

    /// How fast the raw time stamps count, if the trace has a usable clock.
    pub fn ticks_per_second(&self) -> Option<i64> {
        self.clock.as_ref().map(Clock::ticks_per_second)
    }

    /// The log file header, unless it is lost.
    #[inline]
    pub fn header(&self) -> Option<&LogFileHeader> {
        self.header.as_ref()
    }

    /// The buffers, in file order, which is not time order.
    #[inline]
    pub fn buffers(&self) -> &[Buffer] {
        &self.chain.buffers
    }

    /// The algorithm, if any buffer is compressed.
    pub fn compression(&self) -> Option<Compression> {
        self.buffers().iter().any(Buffer::is_compressed).then_some(self.chain.dialect.compression)
    }

    /// The instant of a raw time stamp, if the trace has a usable clock.
    #[inline]
    pub fn time_of(&self, ticks: i64) -> Option<Time> {
        Time::from_filetime(self.clock.as_ref()?.filetime(ticks))
    }

    /// Orders raw time stamps among those of other traces. A trace without a clock comes first.
    #[inline]
    pub(crate) fn order_time(&self, ticks: i64) -> i64 {
        self.clock.as_ref().map_or(i64::MIN, |clock| clock.filetime(ticks))
    }

    pub(crate) fn first_ticks(&self, buffer: &Buffer) -> Option<i64> {
        records::first_ticks(self.source.bytes(), buffer, self.chain.dialect)
    }

    /// The stored bytes of a buffer, as far as they are there.
    pub(crate) fn bytes_of(&self, buffer: &Buffer) -> &[u8] {
        let (file, range) = (self.source.bytes(), buffer.range());
        file.get(range.start..range.end.min(file.len())).unwrap_or_default()
    }

    /// `offsets` are in order.
    pub(crate) fn forget_buffers(&mut self, offsets: &[usize]) {
        self.chain.buffers.retain(|buffer| offsets.binary_search(&buffer.offset).is_err());
    }

    #[inline]
    pub(crate) fn dialect(&self) -> Dialect {
        self.chain.dialect
    }

    #[inline]
    pub(crate) fn source(&self) -> &Source {
        &self.source
    }

    /// The damage that is known without reading records.
    pub(crate) fn damage(&self) -> impl Iterator<Item = Damage> {
        let length = self.source.bytes().len();
        let vanished = self
            .source
            .vanished_from()
            .map(|from| Damage::new(from, length - from, DamageCause::Vanished));
        self.chain.damage.iter().copied().chain(vanished)
    }
}
