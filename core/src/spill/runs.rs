//! Runs of records of any length, which are each read back once.

use std::io::{self, Read, Write};
use std::ops::Range;
use std::sync::Arc;

use super::file::{SharedFile, SpillError};

/// Bytes that are written at a time.
const BLOCK: usize = 256 << 10;
/// Each record follows its length.
const LENGTH_SIZE: usize = size_of::<u32>();

/// Writes runs of records to one temporary file.
///
/// ```
/// let mut spill = etlq_core::spill::Spill::new("sort in")?;
/// spill.push(&[b"key", b"value"])?;
/// let mut run = spill.end_run(16 << 10)?;
/// assert_eq!(run.next_record()?, Some(&b"keyvalue"[..]));
/// assert_eq!(run.next_record()?, None);
/// # Ok::<(), std::io::Error>(())
/// ```
#[derive(Debug)]
pub struct Spill {
    file: Arc<SharedFile>,
    unwritten: Vec<u8>,
    /// What is on disk of the open run. It ends where the file does.
    written: Range<u64>,
}

impl Spill {
    /// Makes the file.
    pub fn new(action: &'static str) -> io::Result<Self> {
        let file = Arc::new(SharedFile::new(action)?);
        Ok(Self { file, unwritten: Vec::new(), written: 0..0 })
    }

    /// Adds to the open run one record, which is `parts` back to back.
    #[inline]
    pub fn push(&mut self, parts: &[&[u8]]) -> io::Result<()> {
        let length = u32::try_from(parts.iter().map(|part| part.len()).sum::<usize>())
            .map_err(|_| SpillError::wrap(self.file.action, io::ErrorKind::FileTooLarge.into()))?;
        self.unwritten.extend_from_slice(&length.to_le_bytes());
        parts.iter().for_each(|part| self.unwritten.extend_from_slice(part));
        if self.unwritten.len() >= BLOCK { self.flush() } else { Ok(()) }
    }

    /// Ends the open run and starts another. The reader holds `read_ahead` bytes, or one record if that is larger.
    pub fn end_run(&mut self, read_ahead: usize) -> io::Result<SpilledRun> {
        self.flush()?;
        let unread = self.written.clone();
        self.written.start = self.written.end;
        let file = Arc::clone(&self.file);
        Ok(SpilledRun { file, unread, read_ahead, block: Vec::new(), record: 0..0 })
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.at(self.written.end, |file| file.write_all(&self.unwritten))?;
        self.written.end += self.unwritten.len() as u64;
        self.unwritten.clear();
        Ok(())
    }
}

/// Reads one run of a [`Spill`] back, in the order of writing. It keeps the file, so it may outlive the `Spill`.
#[derive(Debug)]
pub struct SpilledRun {
    file: Arc<SharedFile>,
    unread: Range<u64>,
    read_ahead: usize,
    block: Vec<u8>,
    /// Where the current record lies in `block`.
    record: Range<usize>,
}

impl SpilledRun {
    /// Moves on to the next record, if there is one.
    #[inline]
    pub fn next_record(&mut self) -> io::Result<Option<&[u8]>> {
        if self.record.end == self.block.len() && self.unread.is_empty() {
            return Ok(None);
        }
        self.take(LENGTH_SIZE)?;
        let length = self.record().first_chunk().map_or(0, |&length| u32::from_le_bytes(length));
        self.take(length as usize)?;
        Ok(Some(self.record()))
    }

    /// The record that [`next_record`](Self::next_record) gave last, for a heap of runs to compare.
    #[inline]
    pub fn record(&self) -> &[u8] {
        &self.block[self.record.clone()]
    }

    #[inline]
    fn take(&mut self, size: usize) -> io::Result<()> {
        if self.block.len() - self.record.end < size {
            self.refill(size)?;
        }
        self.record = self.record.end..self.record.end + size;
        Ok(())
    }

    /// Drops what has been taken, and reads until the block has at least `size` bytes.
    fn refill(&mut self, size: usize) -> io::Result<()> {
        self.block.drain(..self.record.end);
        self.record = 0..0;
        let kept = self.block.len();
        let more =
            (self.unread.end - self.unread.start).min((size.max(self.read_ahead) - kept) as u64);
        self.block.resize(kept + more as usize, 0);
        self.file.at(self.unread.start, |file| match self.block.len() < size {
            true => Err(io::ErrorKind::UnexpectedEof.into()),
            false => file.read_exact(&mut self.block[kept..]),
        })?;
        self.unread.start += more;
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn runs_read_back_while_others_are_written() {
        let mut random = fastrand::Rng::with_seed(1);
        let mut spill = Spill::new("test in").unwrap();
        let mut runs = Vec::new();
        for (count, read_ahead) in [(300, 0), (0, 16), (300, 100), (300, 1 << 20)] {
            let records: Vec<_> = (0..count)
                .map(|number| {
                    vec![random.u8(..); if number % 7 == 0 { 0 } else { random.usize(..3000) }]
                })
                .collect();
            for record in &records {
                let (head, tail) = record.split_at(record.len() / 3);
                spill.push(&[head, tail]).unwrap();
            }
            let mut run = spill.end_run(read_ahead).unwrap();
            assert_eq!(run.next_record().unwrap(), records.first().map(Vec::as_slice));
            runs.push((run, records));
        }
        drop(spill);
        for index in 1..=300 {
            for (run, records) in &mut runs {
                assert_eq!(run.next_record().unwrap(), records.get(index).map(Vec::as_slice));
            }
        }
    }
}
