//! Notes the PDBs that travel with the traces: in folders, in archives, and beside a trace.
//!
//! None is read here. One in a zip archive stays packed until it is asked for. Other archives can be read only from
//! their start, so their PDBs are put aside in a temporary file as they go by.

use std::collections::HashMap;
use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom};
use std::ops::Range;
use std::path::{self, Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use etlq_core::{Progress, spill};
use etlq_symbols::{Candidate, PdbFile, is_named_like_pdb};
use flate2::CrcReader;
use flate2::read::DeflateDecoder;

use super::allowance::{Allowance, Metered};
use super::readers::UntilError;

/// What WPR and xperf add to the name of a trace, with or without its `.etl`, for the folder of its PDBs.
const FOLDER_ENDINGS: [&str; 2] = [".ngenpdb", ".ngenpdbs"];

#[derive(Debug, Default)]
pub(super) struct Pdbs {
    pub(super) found: Vec<Candidate>,
    /// One for all, as a process may have few files open.
    put_aside: Option<SharedFile>,
    /// For each folder of a named trace, the folders of PDBs in it, by the trace's name in lower case.
    beside: HashMap<PathBuf, HashMap<String, Vec<PathBuf>>>,
}

/// How a zip archive holds a member.
#[derive(Clone, Copy, Debug)]
pub(super) struct Zipped {
    pub(super) is_deflated: bool,
    pub(super) crc: u32,
}

impl Pdbs {
    /// Adds those in the folders that are named after the file at `trace`.
    pub(super) fn add_beside(&mut self, trace: &Path) {
        let (Some(parent), Some(name)) = (trace.parent(), trace.file_name()) else { return };
        let folders = self.beside.entry(parent.to_owned()).or_insert_with(|| pdb_folders(parent));
        let name = name.to_string_lossy().to_lowercase();
        let stems = [&*name].into_iter().chain(name.strip_suffix(".etl"));
        for folder in stems.filter_map(|stem| folders.remove(stem)).flatten() {
            // As in any folder that is an input, links are not followed.
            let walk = walkdir::WalkDir::new(folder).follow_root_links(false).sort_by_file_name();
            let files = walk.into_iter().flatten().filter(|entry| entry.file_type().is_file());
            let pdbs = files.filter(|it| is_named_like_pdb(&it.file_name().to_string_lossy()));
            self.found.extend(pdbs.map(|entry| Candidate::at(entry.path())));
        }
    }

    /// Adds a member that is going by, of which `start` has been read. What goes wrong is told if it is asked for.
    pub(super) fn add_passing(
        &mut self,
        name: &str,
        start: &[u8],
        rest: &mut UntilError<impl Read>,
    ) {
        // Of a portable PDB and the like, the start is enough to say what it is.
        let is_of_use = PdbFile::is_start_of_pdb(start) || name.ends_with('_');
        let kept = self.put_aside(&mut start.chain(rest.by_ref().take(if is_of_use {
            u64::MAX
        } else {
            0
        })));
        let kept = rest.error.take().map_or(kept, Err);
        self.add(name, kept, |mut bytes, progress| spill::copy("unpack to", &mut bytes, progress));
    }

    /// Adds a member of a zip archive. `place` is where its packed bytes lie, if the archive is a file on disk.
    pub(super) fn add_zipped(
        &mut self,
        name: &str,
        Zipped { is_deflated, crc }: Zipped,
        place: Option<(&Path, Range<u64>)>,
        packed: &mut dyn Read,
        allowance: &Allowance,
    ) {
        let kept = match place {
            Some((path, range)) => path::absolute(path).map(|path| Kept::InArchive(path, range)),
            None => self.put_aside(&mut Metered::new(packed, allowance)),
        };
        let left = allowance.for_later();
        self.add(name, kept, move |mut bytes, progress| {
            if is_deflated {
                bytes = Box::new(DeflateDecoder::new(bytes));
            }
            let allowance = Allowance::resumed(&left, progress);
            let mut bytes = CrcReader::new(Metered::new(bytes, &allowance));
            let file = spill::copy("unpack to", &mut bytes, progress)?;
            let damaged = || io::Error::other("the zip archive is damaged (a checksum is wrong)");
            Some(file).filter(|_| bytes.crc().sum() == crc).ok_or_else(damaged)
        });
    }

    fn add(
        &mut self,
        name: &str,
        kept: io::Result<Kept>,
        unpack: impl Fn(Box<dyn Read>, &Progress) -> io::Result<File> + Send + Sync + 'static,
    ) {
        self.found.push(Candidate::new(name.to_owned(), move |progress| match &kept {
            Ok(kept) => unpack(kept.bytes()?, progress),
            Err(error) => Err(io::Error::other(error.to_string())),
        }));
    }

    fn put_aside(&mut self, bytes: &mut dyn Read) -> io::Result<Kept> {
        let shared = match &self.put_aside {
            Some(shared) => shared,
            None => self.put_aside.insert(SharedFile(Arc::new(tempfile::tempfile()?.into()))),
        };
        let mut file = shared.lock();
        let start = file.seek(SeekFrom::End(0))?;
        // The traces need the room that a failed copy has taken.
        let size = io::copy(bytes, &mut *file).inspect_err(|_| drop(file.set_len(start)))?;
        Ok(Kept::Aside(Part { file: shared.clone(), unread: start..start + size }))
    }
}

fn pdb_folders(parent: &Path) -> HashMap<String, Vec<PathBuf>> {
    let mut folders = HashMap::<_, Vec<_>>::new();
    let entries = fs::read_dir(Path::new(".").join(parent)).into_iter().flatten().flatten();
    for own_name in entries.map(|entry| entry.file_name()) {
        let name = own_name.to_string_lossy().to_lowercase();
        if let Some(stem) = FOLDER_ENDINGS.iter().find_map(|ending| name.strip_suffix(ending)) {
            folders.entry(stem.to_owned()).or_default().push(parent.join(own_name));
        }
    }
    folders.values_mut().for_each(|folders| folders.sort());
    folders
}

/// Where the bytes of a member are.
enum Kept {
    InArchive(PathBuf, Range<u64>),
    Aside(Part),
}

impl Kept {
    fn bytes(&self) -> io::Result<Box<dyn Read>> {
        match self {
            Self::InArchive(path, range) => {
                let mut file = File::open(path)?;
                file.seek(SeekFrom::Start(range.start))?;
                Ok(Box::new(file.take(range.end - range.start)))
            }
            Self::Aside(part) => Ok(Box::new(part.clone())),
        }
    }
}

#[derive(Clone, Debug)]
struct SharedFile(Arc<Mutex<File>>);

impl SharedFile {
    fn lock(&self) -> MutexGuard<'_, File> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Some bytes of a file that other threads read too.
#[derive(Clone)]
struct Part {
    file: SharedFile,
    unread: Range<u64>,
}

impl Read for Part {
    fn read(&mut self, block: &mut [u8]) -> io::Result<usize> {
        let mut file = self.file.lock();
        file.seek(SeekFrom::Start(self.unread.start))?;
        let read = (&mut *file).take(self.unread.end - self.unread.start).read(block)?;
        self.unread.start += read as u64;
        Ok(read)
    }
}
