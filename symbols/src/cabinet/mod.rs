//! Reads cabinets (.cab): the packed PDBs of a store, and for the crates above this one, archives of traces.
//!
//! A folder is one compressed stream that holds many members. The `cab` crate unpacks it from its start for each of
//! them, so the container is read here, and only the compression is left to crates.

mod directory;
mod folder;

use std::fs::File;
use std::io::{self, BufReader, Read, Seek};

use etlq_core::{Progress, spill};

pub use self::directory::{Directory, Folder, Member};
pub use self::folder::FolderReader;

pub(crate) const SIGNATURE: &[u8] = b"MSCF";

/// A packed PDB may unpack to this many bytes, plus so many for each of its own. PDBs shrink by 3 to 10.
const FREE_BYTES: u64 = 64 << 20;
const MAX_RATIO: u64 = 200;

/// Unpacks `x.pd_` to a temporary file.
pub(crate) fn unpack_only_member(mut file: File, progress: &Progress) -> io::Result<File> {
    let most = FREE_BYTES + file.metadata()?.len().saturating_mul(MAX_RATIO);
    file.rewind()?;
    let mut file = BufReader::new(file);
    let directory = Directory::read(&mut file)?;
    let (folder, size) = match &directory.folders[..] {
        [folder] if matches!(folder.members[..], [Member { offset: 0, .. }]) => {
            (folder, folder.members[0].size)
        }
        _ => return Err(io::Error::other("it is a cabinet, but not of one PDB alone")),
    };
    if size > most {
        return Err(io::Error::other(format!(
            "it unpacks to more than {} MiB plus {MAX_RATIO} times its size; if you trust it, unpack it yourself",
            FREE_BYTES >> 20
        )));
    }
    spill::copy("unpack to", &mut FolderReader::new(&mut file, folder)?.take(size), progress)
}
