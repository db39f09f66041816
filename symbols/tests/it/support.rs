//! One small PDB, and a folder to put it in.

use std::fs;
use std::path::PathBuf;

use etlq_core::Progress;
use etlq_symbols::{PdbId, Symbols};
use etlq_testdata::{Payload, Pdb, Uuid, uuid};
use tempfile::TempDir;

pub(crate) const GUID: Uuid = uuid!("2eced4e7-24f9-404f-a16d-412d50a517ce");
/// The folder of [`pdb`] in a store.
pub(crate) const KEY: &str = "2ECED4E724F9404FA16D412D50A517CE1A";
pub(crate) const AGE: u32 = 0x1A;

pub(crate) fn pdb() -> Vec<u8> {
    Pdb::new(GUID, AGE).function("main", 0x1000, 0x10).build()
}

pub(crate) fn other_build() -> Vec<u8> {
    Pdb::new(GUID, AGE - 1).function("wrong", 0x1000, 0x10).build()
}

pub(crate) fn id(name: &str) -> PdbId {
    PdbId::new(&format!(r"D:\build\{name}"), GUID, AGE)
}

/// A cabinet that stores `pdb` in one block.
pub(crate) fn packed(pdb: &[u8]) -> Vec<u8> {
    let size = pdb.len() as u16;
    let header = Payload::new().bytes("MSCF").u32(0).u32(74 + u32::from(size)).u32(0).u32(44);
    let folder = header.u32(0).u16(0x0103).u16(1).u16(1).zeros(6).u32(66).u16(1).u16(0);
    let member = folder.u32(size.into()).zeros(12).astr("a.pdb");
    member.u32(0).u16(size).u16(size).bytes(pdb).into_bytes()
}

/// Whether [`pdb`] was found under this name, and the problems as lines.
pub(crate) fn search(symbols: &Symbols, name: &str) -> (bool, String) {
    let search = symbols.search(&id(name), &Progress::new()).unwrap();
    search.functions.iter().for_each(|functions| assert_eq!(functions.at(0x1000), Some("main")));
    let problems = search.problems.iter().map(|it| format!("{it}\n").replace('\\', "/"));
    (search.functions.is_some(), problems.collect())
}

pub(crate) const FOUND: (bool, String) = (true, String::new());
pub(crate) const MISSED: (bool, String) = (false, String::new());

pub(crate) struct Scratch(TempDir);

impl Scratch {
    pub(crate) fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// `{}` in `text` stands for this folder.
    pub(crate) fn expand(&self, text: &str) -> String {
        text.replace("{}", self.0.path().to_str().unwrap())
    }

    pub(crate) fn with(self, name: &str, bytes: impl AsRef<[u8]>) -> Self {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
        self
    }

    pub(crate) fn symbols(&self, path: &str) -> Symbols {
        Symbols::builder().path(self.expand(path)).unwrap().build()
    }

    /// The paths of all files below `folder`, from there.
    pub(crate) fn files(&self, folder: &str) -> Vec<String> {
        let root = self.path(folder);
        let walk = walkdir::WalkDir::new(&root).sort_by_file_name().into_iter().flatten();
        let files = walk.filter(|entry| entry.file_type().is_file());
        files
            .map(|it| it.path().strip_prefix(&root).unwrap().to_str().unwrap().replace('\\', "/"))
            .collect()
    }
}
