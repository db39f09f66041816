//! The query's thread: it packs what differs from row to row.

use std::mem;
use std::ops::ControlFlow;

use etlq_core::Value;
use etlq_query::{Report, RunError, TypedRow};
use etlq_session::PreparedQuery;

/// The first row crosses alone, and each chunk may be twice as large as the last, up to this.
const MOST_BYTES: usize = 128 << 10;

#[derive(Default)]
pub(crate) struct Chunk {
    /// Those that first occur here. Kinds are numbered in the order in which they cross.
    pub(super) kinds: Vec<Vec<Cell>>,
    /// For each row, packed values: the number of its kind, and its cells that are not constant.
    pub(super) bytes: Vec<u8>,
}

/// How the rows of a kind have one column.
pub(super) enum Cell {
    /// The same in all, as this packed value.
    Constant(Vec<u8>),
    /// A packed value.
    Varying,
    /// A record with the first so many of these names: their number, and their packed values. Or else null.
    Members(Vec<String>),
}

impl Cell {
    fn of(row: &TypedRow<'_>, column: usize) -> Self {
        match (row.kind().members(column), row.get(column)) {
            (Some(names), _) => Self::Members(names.to_vec()),
            // Lists and dicts can be changed, so each row needs its own.
            (None, Value::List(_) | Value::Record(_)) => Self::Varying,
            (None, value) if row.kind().is_constant(column) => {
                let mut packed = Vec::new();
                value.pack(&mut packed);
                Self::Constant(packed)
            }
            (None, _) => Self::Varying,
        }
    }
}

struct Kind {
    number: u64,
    /// The columns that are not constant, and whether each has members.
    varying: Vec<(usize, bool)>,
}

#[derive(Default)]
struct Packer {
    /// By the run's own number.
    kinds: Vec<Option<Kind>>,
    kinds_met: u64,
    chunk: Chunk,
}

impl Packer {
    fn add(&mut self, row: &TypedRow<'_>) {
        let index = row.kind().number();
        if index >= self.kinds.len() {
            self.kinds.resize_with(index + 1, || None);
        }
        let kind = self.kinds[index].get_or_insert_with(|| {
            let cells = Vec::from_iter((0..row.values().len()).map(|column| Cell::of(row, column)));
            let varying = cells.iter().enumerate().filter_map(|(column, cell)| match cell {
                Cell::Constant(_) => None,
                Cell::Varying | Cell::Members(_) => {
                    Some((column, matches!(cell, Cell::Members(_))))
                }
            });
            let kind = Kind { number: self.kinds_met, varying: varying.collect() };
            self.kinds_met += 1;
            self.chunk.kinds.push(cells);
            kind
        });
        let out = &mut self.chunk.bytes;
        Value::UInt(kind.number).pack(out);
        for &(column, has_members) in &kind.varying {
            match &row.values()[column] {
                Value::Record(record) if has_members => {
                    Value::UInt(record.values().len() as u64).pack(out);
                    record.values().iter().for_each(|member| member.pack(out));
                }
                value => value.pack(out),
            }
        }
    }
}

/// Runs the query, and hands its rows to `send`, until that breaks.
pub(crate) fn produce(
    query: &PreparedQuery,
    mut send: impl FnMut(Chunk) -> ControlFlow<()>,
) -> Result<Report, RunError> {
    let (mut packer, mut limit) = (Packer::default(), 0);
    let ended = query.run().visit(|row| {
        packer.add(row);
        if packer.chunk.bytes.len() < limit {
            return Ok(ControlFlow::Continue(()));
        }
        limit = MOST_BYTES.min(2 * packer.chunk.bytes.len());
        let next = Chunk { kinds: Vec::new(), bytes: Vec::with_capacity(2 * limit) };
        Ok(send(mem::replace(&mut packer.chunk, next)))
    });
    // The rows before a failure are good.
    _ = send(packer.chunk);
    ended
}
