//! What a trace says of a PDB.

use std::fmt;

use etlq_core::text::escape::is_unsafe;
use uuid::Uuid;

/// The most that file systems allow.
const MOST_NAME_BYTES: usize = 255;

/// One build of a PDB. `Display` gives its place in a store, as `ntdll.pdb/6048FDB62DCD41C18835594844CE71432`.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct PdbId {
    name: String,
    build: Build,
}

/// What tells the builds of a PDB apart. `Display` gives the name of its folder in a store.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Build {
    pub(crate) guid: Uuid,
    pub(crate) age: u32,
}

impl PdbId {
    /// `path` is as the trace has it. Only its last part is kept.
    pub fn new(path: &str, guid: Uuid, age: u32) -> Self {
        Self { name: last_part(path).to_owned(), build: Build { guid, age } }
    }

    /// The name of the file. It comes from a trace, so escape it before it goes to a terminal.
    pub fn name(&self) -> &str {
        &self.name
    }

    pub(crate) fn build(&self) -> Build {
        self.build
    }

    /// `None` if the name could mean more than one file in a folder, to any system or server.
    pub(crate) fn key(&self) -> Option<StoreKey<'_>> {
        let name = self.name.as_str();
        let is_plain = name.len() <= MOST_NAME_BYTES
            && has_ending(name, ".pdb")
            && !name.contains(|char| is_unsafe(char) || "<>:\"|?*%".contains(char))
            && !is_device(name);
        is_plain.then_some(StoreKey { name, build: self.build })
    }
}

/// A [`PdbId`] whose name is safe as a part of a path or a URL.
#[derive(Clone, Copy, Debug)]
pub(crate) struct StoreKey<'a> {
    name: &'a str,
    build: Build,
}

impl<'a> StoreKey<'a> {
    pub(crate) fn name(self) -> &'a str {
        self.name
    }

    /// The name of the PDB in a cabinet: `x.pd_`.
    pub(crate) fn packed_name(self) -> String {
        format!("{}_", &self.name[..self.name.len() - 1])
    }

    pub(crate) fn build(self) -> Build {
        self.build
    }
}

/// Paths come from traces and archives of any system, so both kinds of slash count.
pub(crate) fn last_part(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or(path)
}

pub(crate) fn has_ending(name: &str, ending: &str) -> bool {
    let start = name.len().checked_sub(ending.len());
    start.and_then(|start| name.get(start..)).is_some_and(|it| it.eq_ignore_ascii_case(ending))
}

/// Windows opens a device for these names, in any folder and with any extension.
fn is_device(name: &str) -> bool {
    let stem = name.split('.').next().unwrap_or(name).trim_end().to_ascii_uppercase();
    let port = stem.strip_prefix("COM").or_else(|| stem.strip_prefix("LPT"));
    port.is_some_and(|number| number.chars().count() == 1 && number.starts_with(char::is_numeric))
        || ["CON", "PRN", "AUX", "NUL", "CONIN$", "CONOUT$"].contains(&&*stem)
}

impl fmt::Display for PdbId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.name, self.build)
    }
}

impl fmt::Display for Build {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:X}{:X}", self.guid.simple(), self.age)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn key_name(path: &str) -> Option<String> {
        PdbId::new(path, Uuid::nil(), 1).key().map(|key| key.name().to_owned())
    }

    #[test]
    fn only_a_plain_name_becomes_part_of_a_path() {
        for (path, name) in [
            (r"\\host\share\a.pdb", "a.pdb"),
            ("../../My App#2.PDB", "My App#2.PDB"),
            ("console.pdb", "console.pdb"),
            ("com10.pdb", "com10.pdb"),
            ("记事.ni.pdb", "记事.ni.pdb"),
        ] {
            assert_eq!(key_name(path).as_deref(), Some(name));
        }
        let long = "a".repeat(252) + ".pdb";
        let paths = ["", "..", r"a\..", "C:a.pdb", "a.txt:b.pdb", "a.pdb ", "%2e%2e%2f.pdb", &long];
        let special = ["nul.pdb", "Con .x.pdb", "COM1.pdb", "lpt².pdb", "a\r\n.pdb", "a?.pdb"];
        for path in paths.into_iter().chain(special) {
            assert_eq!(key_name(path), None, "{path}");
        }
    }
}
