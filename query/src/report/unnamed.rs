//! The note on frames that have no function's name.

use std::fmt;

/// An image in which frames have no function's name.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct UnnamedModule {
    /// The name of its file, in lower case.
    pub name: String,
    /// How many of its frames have none.
    pub frames: u64,
    /// Its PDB, by the folder that a symbol store has for it. `None` if the traces do not tell.
    pub pdb: Option<String>,
    /// True if that PDB was read, and has no symbol for these frames.
    pub has_pdb: bool,
}

fn percent(part: u64, all: u64) -> String {
    match u128::from(part) * 100 / u128::from(all.max(1)) {
        0 => "under 1%".to_owned(),
        percent => format!("{percent}%"),
    }
}

/// `counts` are the frames without a name, and all.
pub(super) fn write(
    counts: Option<(u64, u64)>,
    modules: &[UnnamedModule],
    f: &mut fmt::Formatter<'_>,
) -> fmt::Result {
    let Some((unnamed, all)) = counts else {
        return f.write_str(
            "some frames have no function name; a query that reads to the end lists the PDBs that they need",
        );
    };
    let described = modules.iter().map(|UnnamedModule { name, frames, pdb, has_pdb }| {
        let why = match pdb {
            Some(_) if *has_pdb => "its PDB has no symbol there".to_owned(),
            Some(pdb) => format!("needs {pdb}"),
            None => "the trace does not name its PDB".to_owned(),
        };
        format!("{name} ({}, {why})", percent(*frames, all))
    });
    let described = Vec::from_iter(described).join(", ");
    write!(f, "{} of the frames have no function name: {described}", percent(unnamed, all))?;
    if modules.iter().map(|module| module.frames).sum::<u64>() < unnamed {
        f.write_str(", and other modules")?;
    }
    if modules.iter().all(|module| module.pdb.is_none()) {
        f.write_str("; a merge on the traced machine records which PDBs they are")?;
    }
    Ok(())
}
