//! Keeps rows in a nameless temporary file, with the place of every fiftieth, so that any few can be read back.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::ops::Range;

use etlq_core::ByteCursor;
use etlq_query::BriefRow;

const ROWS_PER_MARK: u64 = 50;
/// Bytes that are written at a time. A smaller result never makes a file.
const BLOCK: usize = 256 << 10;

/// Each row follows its length.
#[derive(Debug, Default)]
pub(super) struct Spool {
    file: Option<File>,
    written: u64,
    unwritten: Vec<u8>,
    marks: Vec<u64>,
    rows: u64,
}

/// Some rows that were read back.
#[derive(Debug, Default)]
pub(super) struct Stretch {
    bytes: Vec<u8>,
    /// Which of the rows in `bytes` were asked for.
    wanted: Range<usize>,
}

impl Stretch {
    pub(super) fn rows(&self) -> impl Iterator<Item = BriefRow<'_>> {
        let mut cursor = ByteCursor::new(&self.bytes);
        let next = move || {
            let length = cursor.u32().ok()?;
            cursor.bytes(length as usize).ok().map(BriefRow)
        };
        std::iter::from_fn(next).take(self.wanted.end).skip(self.wanted.start)
    }
}

impl Spool {
    pub(super) fn rows(&self) -> u64 {
        self.rows
    }

    pub(super) fn bytes(&self) -> u64 {
        self.written + self.unwritten.len() as u64
    }

    pub(super) fn push(&mut self, row: BriefRow<'_>) -> io::Result<()> {
        if self.rows.is_multiple_of(ROWS_PER_MARK) {
            self.marks.push(self.bytes());
        }
        let length = u32::try_from(row.0.len()).map_err(io::Error::other)?;
        self.unwritten.extend_from_slice(&length.to_le_bytes());
        self.unwritten.extend_from_slice(row.0);
        self.rows += 1;
        if self.unwritten.len() < BLOCK { Ok(()) } else { self.flush().map_err(explained) }
    }

    fn flush(&mut self) -> io::Result<()> {
        let file = match &mut self.file {
            Some(file) => file,
            none => none.insert(tempfile::tempfile()?),
        };
        file.seek(SeekFrom::Start(self.written))?;
        file.write_all(&self.unwritten)?;
        self.written = self.bytes();
        self.unwritten.clear();
        Ok(())
    }

    /// As many of `rows` as there are.
    pub(super) fn read(&self, rows: Range<u64>) -> io::Result<Stretch> {
        let rows = rows.start..rows.end.min(self.rows);
        if rows.is_empty() {
            return Ok(Stretch::default());
        }
        let offset = |mark: u64| self.marks.get(mark as usize).copied().unwrap_or(self.bytes());
        let first_mark = rows.start / ROWS_PER_MARK;
        let (start, end) = (offset(first_mark), offset(rows.end.div_ceil(ROWS_PER_MARK)));
        let mut bytes = vec![0; end.min(self.written).saturating_sub(start) as usize];
        if let Some(mut file) = self.file.as_ref().filter(|_| !bytes.is_empty()) {
            let read = file.seek(SeekFrom::Start(start)).and_then(|_| file.read_exact(&mut bytes));
            read.map_err(explained)?;
        }
        let [start, end] = [start, end].map(|offset| offset.saturating_sub(self.written) as usize);
        bytes.extend_from_slice(&self.unwritten[start..end]);
        let [first, last] = [rows.start, rows.end].map(|row| row - first_mark * ROWS_PER_MARK);
        Ok(Stretch { bytes, wanted: first as usize..last as usize })
    }
}

fn explained(error: io::Error) -> io::Error {
    let folder = std::env::temp_dir();
    io::Error::new(error.kind(), format!("cannot keep rows in {}: {error}", folder.display()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_rows_come_back_from_the_file_and_from_memory() {
        let row = |number: u64| number.to_string().repeat(number as usize % 90).into_bytes();
        let mut spool = Spool::default();
        for count in 1..5000 {
            spool.push(BriefRow(&row(count - 1))).unwrap();
            for start in [count * 7 / 11, count.saturating_sub(60)] {
                let read = spool.read(start..start + 70).unwrap();
                assert!(read.rows().map(|it| it.0).eq((start..count.min(start + 70)).map(row)));
            }
        }
        assert!(spool.written > 2 * BLOCK as u64);
        assert_eq!(spool.read(u64::MAX - 1..u64::MAX).unwrap().rows().count(), 0);
    }
}
