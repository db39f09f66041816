//! An opened trace: its bytes, its header, its clock and the index of its buffers.

use std::fs::File;
use std::io;
use std::ops::{ControlFlow, Range};
use std::path::Path;
use std::sync::Arc;

use crate::container::chain::{self, Chain};
use crate::container::{Dialect, carve, records};
use crate::event::Place;
use crate::scan::{Rows, Scan};
use crate::time::Clock;
use crate::{Buffer, Cause, Compression, Damage, Event, LogFileHeader, Source, Time};

/// One .etl file. Opening it reads the buffer headers only, and keeps no file descriptor.
#[derive(Debug)]
pub struct Trace {
    name: String,
    source: Arc<Source>,
    header: Option<LogFileHeader>,
    clock: Option<Clock>,
    chain: Chain,
}

/// Why a file could not be opened as a trace.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum OpenError {
    /// The file could not be read.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// The file has no bytes.
    #[error("the file is empty")]
    Empty,
    /// The file is of another known kind, which the text describes.
    #[error("this is {0}")]
    OtherFormat(&'static str),
    /// The file has neither a log file header nor a buffer near its start.
    #[error("this is not an ETL trace: it has no log file header and no buffers")]
    NotATrace,
}

/// Files that get mistaken for traces.
const OTHER_FORMATS: [(&[u8], &str); 7] = [
    (
        b"ElfFile\0",
        "a Windows event log (.evtx), not an ETL trace; read it with Event Viewer or evtx_dump",
    ),
    (
        b"Nettrace",
        "a .NET EventPipe trace (.nettrace), not an ETL trace; read it with dotnet-trace or PerfView",
    ),
    (
        b"MSCF\0\0\0\0",
        "a cabinet (.cab), not an ETL trace; unpack it with expand or cabextract, and read the .etl inside",
    ),
    (b"\x0A\x0D\x0D\x0A", "a packet capture (.pcapng), not an ETL trace; read it with Wireshark"),
    (b"7z\xBC\xAF\x27\x1C", "a 7-Zip archive, not an ETL trace; unpack it first"),
    (b"PK\x03\x04", "a zip archive, not an ETL trace; unpack it first"),
    (b"\x1F\x8B\x08", "a gzip file, not an ETL trace; unpack it first"),
];

impl Trace {
    /// Maps and indexes the file at `path`.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, OpenError> {
        let path = path.as_ref();
        Self::new(path.display().to_string(), Source::map(File::open(path)?)?)
    }

    /// Indexes `source`. A trace that has lost its header, or is damaged in any other way, still opens.
    pub fn new(name: impl Into<String>, source: impl Into<Source>) -> Result<Self, OpenError> {
        let mut source = source.into();
        let header = LogFileHeader::parse(source.bytes());
        let chain = match &header {
            Some(header) => chain::follow(&source, header),
            None if source.bytes().is_empty() => return Err(OpenError::Empty),
            None => match OTHER_FORMATS.iter().find(|(magic, _)| source.bytes().starts_with(magic))
            {
                Some((_, what)) => return Err(OpenError::OtherFormat(what)),
                None => chain::follow_headless(&source).ok_or(OpenError::NotATrace)?,
            },
        };
        source.close_file();
        let mut trace = Self::assemble(name.into(), Arc::new(source), header, chain);
        if trace.header.is_none() {
            trace.chain.damage.insert(0, Damage::new(0, 0, Cause::NoLogFileHeader));
        }
        Ok(trace)
    }

    /// Finds buffers at any offset of any file, and gives one trace for each session that they seem to be from.
    ///
    /// A buffer goes with the one that it follows directly, or else to the nearest header that has its size, its logger
    /// id and its time, and is not yet complete. Buffers with no such header make traces without one.
    pub fn carve(name: &str, source: impl Into<Source>) -> Vec<Self> {
        let mut source = source.into();
        let sessions = carve::carve(&source);
        source.close_file();
        let source = Arc::new(source);
        sessions
            .into_iter()
            .map(|one| Self::assemble(name.into(), source.clone(), one.header, one.chain))
            .collect()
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
        Self { name, source, header, clock, chain }
    }

    /// The name that the trace was opened under.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The size of the file in bytes.
    pub fn size(&self) -> u64 {
        self.source.bytes().len() as u64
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

    /// Calls `visit` with every event, in time order, on this thread, and returns the damage that was met.
    ///
    /// It fails only if so many buffers overlap in time that a temporary file is needed, and that cannot be written.
    pub fn for_each_event(&self, mut visit: impl FnMut(&Event<'_>)) -> io::Result<Vec<Damage>> {
        let traces = std::slice::from_ref(self);
        let scan = Scan::new(traces);
        let walk = scan.walk(|| ());
        scan.in_order(
            &walk.index,
            || PackedEvents,
            |packed, _| {
                Event::unpack(packed, traces).inspect(&mut visit);
                Ok(ControlFlow::Continue(()))
            },
        )?;
        // The file may have been truncated since the walk.
        Ok(scan.all_damage(walk.damage))
    }

    /// Calls `visit` with each event of one buffer, in stored order. Damage is reported without its trace's index.
    #[inline(always)]
    pub(crate) fn walk_buffer(
        &self,
        mut place: Place,
        unpacked: &mut Vec<u8>,
        report: &mut dyn FnMut(Damage),
        mut visit: impl FnMut(&Event<'_>),
    ) {
        let mut order_ticks = self.header.as_ref().map_or(0, |header| header.anchor);
        let buffer = &self.buffers()[place.buffer as usize];
        records::walk(
            self.source.bytes(),
            buffer,
            self.chain.dialect,
            unpacked,
            report,
            #[inline(always)]
            |frame, position| {
                place.position = position as u32;
                order_ticks = frame.ticks().unwrap_or(order_ticks);
                visit(&Event { frame, trace: self, place, order_ticks });
            },
        );
    }

    /// Orders raw time stamps among those of other traces. A trace without a clock comes first.
    #[inline]
    pub(crate) fn order_time(&self, ticks: i64) -> i64 {
        self.clock.as_ref().map_or(i64::MIN, |clock| clock.filetime(ticks))
    }

    pub(crate) fn first_ticks(&self, buffer: &Buffer) -> Option<i64> {
        records::first_ticks(self.source.bytes(), buffer, self.chain.dialect)
    }

    pub(crate) fn dialect(&self) -> Dialect {
        self.chain.dialect
    }

    pub(crate) fn source(&self) -> &Source {
        &self.source
    }

    /// The damage that is known without reading records.
    pub(crate) fn damage(&self) -> impl Iterator<Item = Damage> {
        let length = self.source.bytes().len();
        let vanished = self
            .source
            .vanished_from()
            .map(|from| Damage::new(from, length - from, Cause::Vanished));
        self.chain.damage.iter().copied().chain(vanished)
    }
}

struct PackedEvents;

impl Rows for PackedEvents {
    fn render(&mut self, event: &Event<'_>, out: &mut Vec<u8>) -> Option<u32> {
        event.pack(out);
        Some(0)
    }
}
