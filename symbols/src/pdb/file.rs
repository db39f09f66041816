//! Opens a PDB: tells it from its relatives, checks that it is whole, and reads its identity.

use std::fmt;
use std::io::{self, Read, Seek, SeekFrom};

use etlq_core::ByteCursor;
use pdb2::{
    DebugInformation, FallibleIterator, PDB, Source, SourceSlice, SourceView, StreamIndex,
    SymbolIter,
};

use super::error::PdbError;
use crate::id::Build;

const SIGNATURE: &[u8] = b"Microsoft C/C++ MSF 7.00\r\n\x1aDS\0\0\0";
/// In the header, behind the signature.
const PAGE_SIZE: usize = 32;
const PAGE_COUNT: usize = 40;
const HEADER_SIZE: u64 = 44;

const TYPE_STREAM: u16 = 2;
/// Modules are numbered with 16 bits.
const MAX_MODULES: usize = 1 << 16;
/// Streams may claim the same pages, so reading stops after this many times the file's size.
const MAX_PASSES: u64 = 4;

/// An open PDB. Only the streams that are needed are read.
pub struct PdbFile {
    name: String,
    size: u64,
    build: Build,
    pub(super) streams: PDB<'static, Bounded>,
    pub(super) information: DebugInformation<'static>,
}

/// The size of the PDB that starts with these bytes.
pub(crate) fn declared_size(start: &[u8]) -> Result<u64, PdbError> {
    let starts = |mark: &[u8]| start.starts_with(mark);
    let field = |offset| ByteCursor::new(start).at(offset).u32().map(u64::from);
    match () {
        () if starts(SIGNATURE) => Ok(field(PAGE_SIZE)? * field(PAGE_COUNT)?),
        () if starts(b"BSJB") => Err(PdbError::Portable),
        () if starts(b"Microsoft MSFZ Container") => Err(PdbError::Compressed),
        () if starts(b"Microsoft C/C++ program database 2") => Err(PdbError::TooOld),
        () if starts(b"PK\x03\x04") => Err(PdbError::Zip),
        () => Err(PdbError::NotAPdb),
    }
}

impl PdbFile {
    /// True if a file that starts with these bytes is a Windows PDB.
    pub fn is_start_of_pdb(start: &[u8]) -> bool {
        start.starts_with(SIGNATURE)
    }

    /// Opens `file`, which the user knows as `name`.
    pub fn open(
        name: String,
        mut file: impl Read + Seek + fmt::Debug + Send + 'static,
    ) -> Result<Self, PdbError> {
        let (size, mut start) = (file.seek(SeekFrom::End(0))?, Vec::new());
        file.rewind()?;
        (&mut file).take(HEADER_SIZE).read_to_end(&mut start)?;
        let expected = declared_size(&start)?;
        if size < expected {
            return Err(PdbError::CutShort { size, expected });
        }
        let source =
            Bounded { file: Box::new(file), size, bytes_left: size.saturating_mul(MAX_PASSES) };
        let mut streams = PDB::open(source).map_err(PdbError::damaged)?;
        let general = streams.pdb_information().map_err(PdbError::damaged)?;
        let information = streams.debug_information().map_err(PdbError::damaged)?;
        // Tools that change a PDB after linking raise its general age, but not the image's.
        let build = Build { guid: general.guid, age: information.age().unwrap_or(general.age) };
        Ok(Self { name, size, build, streams, information })
    }

    /// Its path for the user. Not escaped.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The size of the file.
    pub fn size(&self) -> u64 {
        self.size
    }

    pub(crate) fn build(&self) -> Build {
        self.build
    }

    /// Gives `read` the bytes of the type stream (TPI), if there is one.
    pub fn read_types<T>(&mut self, read: impl FnOnce(&[u8]) -> T) -> Result<Option<T>, PdbError> {
        self.read_stream(TYPE_STREAM, read)
    }

    pub(super) fn read_stream<T>(
        &mut self,
        index: u16,
        read: impl FnOnce(&[u8]) -> T,
    ) -> Result<Option<T>, PdbError> {
        let stream = self.streams.raw_stream(StreamIndex(index)).map_err(PdbError::damaged)?;
        Ok(stream.map(|stream| read(stream.as_slice())))
    }

    /// Gives `visit` the name of each module that has symbols, and those or why they cannot be read.
    pub(super) fn for_each_module(
        &mut self,
        mut visit: impl FnMut(&str, pdb2::Result<SymbolIter<'_>>) -> Result<(), PdbError>,
    ) -> Result<(), PdbError> {
        let mut modules = self.information.modules().map_err(PdbError::damaged)?.take(MAX_MODULES);
        while let Some(module) = modules.next().map_err(PdbError::damaged)? {
            match self.streams.module_info(&module) {
                Ok(Some(stream)) => visit(&module.module_name(), stream.symbols())?,
                Ok(None) => {}
                Err(error) => visit(&module.module_name(), Err(error))?,
            }
        }
        Ok(())
    }
}

impl fmt::Debug for PdbFile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("PdbFile").field("name", &self.name).finish_non_exhaustive()
    }
}

/// Keeps the sizes that a damaged file states from sizing allocations.
#[derive(Debug)]
pub(super) struct Bounded {
    file: Box<dyn Source<'static> + Send>,
    size: u64,
    bytes_left: u64,
}

impl Source<'static> for Bounded {
    fn view(
        &mut self,
        slices: &[SourceSlice],
    ) -> io::Result<Box<dyn SourceView<'static> + Send + Sync>> {
        let wanted: u64 = slices.iter().map(|slice| slice.size as u64).sum();
        let left = self.bytes_left.checked_sub(wanted).filter(|_| wanted <= self.size);
        self.bytes_left =
            left.ok_or_else(|| io::Error::other("its streams are larger than the file"))?;
        self.file.view(slices)
    }
}
