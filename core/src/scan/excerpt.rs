//! Writes some of a trace's records as a trace of their own.
//!
//! Records keep their order and their processors, and the header keeps its clock. The buffers are new: smaller, filled
//! afresh, and not compressed.

use std::collections::BTreeMap;
use std::io::{self, Write};

use super::buffer_reader::BufferReader;
use super::selection::Selection;
use crate::event::RecordPlace;
use crate::frame::Frame;
use crate::{Arena, Buffer, Event, LogFileHeader, Progress, Time, Trace};

/// Records start at multiples of this.
const ALIGNMENT: usize = 8;
const PAGE_SIZE: usize = 4 << 10;
/// Buffers are larger than this only if a record needs it.
const USUAL_BUFFER_SIZE: usize = 64 << 10;
/// Each processor's last buffer is partly empty. With this many for each, that wastes little.
const BUFFERS_PER_CPU: usize = 16;
/// What Windows fills the end of a buffer with.
const FILLER: u8 = 0xFF;

/// Writes records of one trace, behind its header.
#[derive(Debug)]
pub struct Excerpt<'a> {
    trace: &'a Trace,
    header: &'a LogFileHeader,
    /// The record that holds the header.
    first: Frame<'a>,
    chosen: Selection,
    progress: Progress,
}

impl<'a> Excerpt<'a> {
    /// An excerpt with only the log file header. `None` if the trace has lost that.
    pub fn new(trace: &'a Trace) -> Option<Self> {
        let start = trace.source().bytes().get(trace.buffers().first()?.offset..)?;
        LogFileHeader::parse(start)?;
        let first = Frame::parse(start.get(Buffer::HEADER_SIZE..)?, false).ok()?;
        let (chosen, progress) = (Selection::default(), Progress::new());
        Some(Self { trace, header: trace.header()?, first, chosen, progress })
    }

    /// Lets `progress` cancel [`write`](Self::write), whose error is then [`Cancelled`](crate::Cancelled).
    #[must_use]
    pub fn watched_by(self, progress: &Progress) -> Self {
        Self { progress: progress.clone(), ..self }
    }

    /// The same with these records of the trace.
    #[must_use]
    pub fn of(self, chosen: Selection) -> Self {
        Self { chosen, ..self }
    }

    /// Writes the file from start to end, and returns its number of records.
    pub fn write(&self, out: &mut impl Write) -> io::Result<u64> {
        let Measures { records, buffer_size, end } = self.measure()?;
        // The header counts the buffers and has to come first, so they are filled twice.
        let mut count = 1;
        let mut first = self.fill(buffer_size, |_, _| {
            count += 1;
            Ok(())
        })?;
        let payload = &mut first[Buffer::HEADER_SIZE + self.first.header.len()..];
        self.header.rewrite(payload, buffer_size as u32, count, end);

        let (mut sequence, dialect) = (0, self.trace.dialect());
        let mut write = |like: &Buffer, bytes: &mut Vec<u8>| {
            let filled = bytes.len();
            bytes.resize(buffer_size, FILLER);
            let header = self.trace.source().peek(like.offset).unwrap_or([0; _]);
            like.rewrite(&header, dialect, filled as u32, sequence, bytes);
            sequence += 1;
            out.write_all(bytes)
        };
        write(&self.trace.buffers()[0], &mut first)?;
        self.fill(buffer_size, write).map(|_| records)
    }

    /// Visits the chosen records behind the header, each processor's in the order of logging.
    fn for_each(&self, mut visit: impl FnMut(&Event<'_>) -> io::Result<()>) -> io::Result<()> {
        let buffers = self.trace.buffers();
        let mut used = self.chosen.buffers();
        used.retain(|&index| index < buffers.len());
        if self.header.is_circular() {
            used.sort_by_key(|&index| (index > 0, buffers[index].sequence()));
        }
        let (mut reader, mut result) = (BufferReader::new(1), Ok(()));
        let (mut chosen, mut arena) = (self.chosen.records.cursor(), Arena::default());
        let mut other_payloads = self.chosen.other_payloads.cursor();
        for index in used {
            arena.reset();
            let place = RecordPlace { trace: 0, buffer: index as u32, position: 0 };
            // Whoever chose the records has met the damage.
            reader.walk(self.trace, place, &self.progress, &mut drop, |event| {
                let is_header = index == 0 && event.place.position as usize == Buffer::HEADER_SIZE;
                if result.is_ok() && !is_header && chosen.contains(&event.place) {
                    let other = (other_payloads.first_after(|&(place, _)| place < event.place))
                        .filter(|&(place, _)| place == event.place)
                        .map(|(_, payload)| self.chosen.payloads.slice(payload, &arena));
                    result = visit(&other.map_or(*event, |payload| event.with_payload(payload)));
                }
            });
            std::mem::replace(&mut result, Ok(()))?;
            self.progress.check()?;
        }
        self.chosen.check()
    }

    fn measure(&self) -> io::Result<Measures> {
        let (mut records, mut end) = (1, self.header.start_time);
        let (mut first_buffer, mut largest) = (self.first.step(), self.first.step());
        let mut per_cpu = BTreeMap::<u16, usize>::new();
        self.for_each(|event| {
            let step = event.frame.step();
            (records, end, largest) = (records + 1, end.max(event.time()), largest.max(step));
            match event.place.buffer {
                0 => first_buffer += step,
                _ => *per_cpu.entry(event.cpu()).or_default() += step,
            }
            Ok(())
        })?;
        let share = per_cpu.values().sum::<usize>() / (BUFFERS_PER_CPU * per_cpu.len().max(1));
        let wished = (Buffer::HEADER_SIZE + share.max(first_buffer)).min(USUAL_BUFFER_SIZE);
        let buffer_size = wished.max(Buffer::HEADER_SIZE + largest).next_multiple_of(PAGE_SIZE);
        Ok(Measures { records, buffer_size, end })
    }

    /// Deals the records into buffers, each of which starts with room for its header. Returns the first, and hands
    /// each other one to `full`, with the buffer that its last record came from.
    fn fill(
        &self,
        buffer_size: usize,
        mut full: impl FnMut(&Buffer, &mut Vec<u8>) -> io::Result<()>,
    ) -> io::Result<Vec<u8>> {
        let blank = || vec![0; Buffer::HEADER_SIZE];
        let (mut first, mut open) = (blank(), BTreeMap::new());
        append(self.first, &mut first);
        self.for_each(|event| {
            let fits = |bytes: &[u8]| bytes.len() + event.frame.step() <= buffer_size;
            // The first buffer wins ties in time, so its records stay in it.
            if event.place.buffer == 0 && open.is_empty() && fits(&first) {
                append(event.frame, &mut first);
                return Ok(());
            }
            let (like, bytes) =
                open.entry(event.cpu()).or_insert_with(|| (*event.buffer(), blank()));
            if !fits(bytes) {
                full(like, bytes)?;
                bytes.truncate(Buffer::HEADER_SIZE);
            }
            *like = *event.buffer();
            append(event.frame, bytes);
            Ok(())
        })?;
        open.values_mut().try_for_each(|(like, bytes)| full(like, bytes))?;
        Ok(first)
    }
}

struct Measures {
    records: u64,
    buffer_size: usize,
    end: Option<Time>,
}

fn append(frame: Frame<'_>, bytes: &mut Vec<u8>) {
    frame.write(bytes);
    bytes.resize(bytes.len().next_multiple_of(ALIGNMENT), 0);
}
