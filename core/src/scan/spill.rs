//! Sorted runs in one nameless temporary file, which the system removes however the process ends.

use std::fs::File;
use std::io::{self, BufWriter, Read, Seek, SeekFrom, Write};
use std::ops::Range;

use super::Order;
use super::merge::{Row, Run};
use crate::bytes::ReadAt;

/// How much of each run is held in memory at a time.
const BLOCK: usize = 8 << 10;
/// Before each row: its order, then its length and tag.
const ROW_HEAD: usize = 5 * size_of::<u64>();

/// The part of a run that has not been read back yet.
pub(super) type Stretch = Range<u64>;

pub(super) struct Spill(File);

fn explain(error: io::Error) -> io::Error {
    let folder = std::env::temp_dir();
    io::Error::new(
        error.kind(),
        format!("cannot keep overlapping buffers in {}: {error}", folder.display()),
    )
}

impl Spill {
    pub(super) fn new() -> io::Result<Self> {
        tempfile::tempfile().map(Self).map_err(explain)
    }

    /// Appends the rows that `produce` passes to its argument.
    pub(super) fn write(
        &mut self,
        produce: impl FnOnce(&mut dyn FnMut(&Row, &[u8]) -> io::Result<()>) -> io::Result<()>,
    ) -> io::Result<Stretch> {
        let start = self.0.seek(SeekFrom::End(0))?;
        let mut file = BufWriter::with_capacity(256 << 10, &self.0);
        produce(&mut |row, bytes| {
            let [a, b, c, d] = row.order.to_words();
            let head = [a, b, c, d, u64::from(row.length) << 32 | u64::from(row.tag)]
                .map(u64::to_le_bytes);
            file.write_all(head.as_flattened())?;
            file.write_all(bytes)
        })
        .and_then(|()| Ok(start..file.stream_position()?))
        .map_err(explain)
    }

    /// Replaces `run` by the next rows of `stretch`: at least one, unless it is used up.
    pub(super) fn read(&mut self, stretch: &mut Stretch, run: &mut Run) -> io::Result<()> {
        run.clear();
        let mut size = BLOCK;
        while run.rows.is_empty() && !stretch.is_empty() {
            run.bytes.resize((stretch.end - stretch.start).min(size as u64) as usize, 0);
            self.0.seek(SeekFrom::Start(stretch.start))?;
            self.0.read_exact(&mut run.bytes).map_err(explain)?;
            let mut position = 0;
            while let Some(head) = run.bytes.array_at::<ROW_HEAD>(position) {
                let [a, b, c, d, last] =
                    std::array::from_fn(|index| head.u64_at(8 * index).unwrap_or(0));
                let (start, length) = (position + ROW_HEAD, (last >> 32) as u32);
                if start + length as usize > run.bytes.len() {
                    size = ROW_HEAD + length as usize;
                    break;
                }
                run.rows.push(Row {
                    order: Order::from_words([a, b, c, d]),
                    start,
                    length,
                    tag: last as u32,
                });
                position = start + length as usize;
            }
            stretch.start += position as u64;
        }
        Ok(())
    }
}
