//! Rows that wait in a nameless temporary file until the last has shown which types the columns need.

use std::env;
use std::fs::File;
use std::io::{self, BufReader, BufWriter, Read, Seek, Write};

use super::types::{Candidates, Type};
use crate::output::formats::typed::{self, Cell, Kinds, PerKind};

const BUFFER_SIZE: usize = 128 << 10;

pub(super) struct Spool<'a> {
    /// Each row behind its length.
    file: BufWriter<File>,
    rows: u64,
    kinds: &'a Kinds,
    /// The columns whose cells are in the rows.
    varying: PerKind<Vec<usize>>,
    candidates: Vec<Candidates>,
}

fn explain(error: io::Error) -> io::Error {
    let folder = env::temp_dir();
    io::Error::other(format!(
        "cannot keep rows in a temporary file in {}: {error}",
        folder.display()
    ))
}

impl<'a> Spool<'a> {
    pub(super) fn new(kinds: &'a Kinds, columns: usize) -> io::Result<Self> {
        Ok(Self {
            file: BufWriter::with_capacity(BUFFER_SIZE, tempfile::tempfile().map_err(explain)?),
            rows: 0,
            kinds,
            varying: PerKind::new(),
            candidates: vec![Candidates::ALL; columns],
        })
    }

    pub(super) fn add(&mut self, row: &[u8]) -> io::Result<()> {
        let (number, mut cells) = typed::split(row);
        let varying = self.varying.get(number, || {
            let mut varying = Vec::new();
            for (column, constant) in self.kinds.get(number).iter().enumerate() {
                match constant.as_deref() {
                    Some(mut cell) => self.candidates[column].narrow(Cell::unpack(&mut cell)),
                    None => varying.push(column),
                }
            }
            varying
        });
        for &column in &*varying {
            self.candidates[column].narrow(Cell::unpack(&mut cells));
        }
        self.rows += 1;
        self.file.write_all(&row.len().to_le_bytes()).map_err(explain)?;
        self.file.write_all(row).map_err(explain)
    }

    pub(super) fn types(&self) -> impl Iterator<Item = Type> {
        self.candidates.iter().map(|candidates| candidates.best())
    }

    pub(super) fn replay(self, mut sink: impl FnMut(&[u8]) -> io::Result<()>) -> io::Result<()> {
        let mut file = self.file.into_inner().map_err(|error| explain(error.into_error()))?;
        file.rewind().map_err(explain)?;
        let mut file = BufReader::with_capacity(BUFFER_SIZE, file);
        let (mut length, mut row) = ([0; size_of::<usize>()], Vec::new());
        for _ in 0..self.rows {
            file.read_exact(&mut length).map_err(explain)?;
            row.resize(usize::from_le_bytes(length), 0);
            file.read_exact(&mut row).map_err(explain)?;
            sink(&row)?;
        }
        Ok(())
    }
}
