//! The files that are not written over.

use std::fs::{self, File};
use std::io::ErrorKind;
use std::path::Path;

/// Why a file is not replaced. It displays as what follows the file's name: "is read-only".
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    /// The output would destroy what it is made from.
    #[error("is also an input, and would be overwritten")]
    Input,
    /// It may be evidence.
    #[error("is a trace or an archive")]
    Trace,
    /// The query may need it, and a build's symbols cannot be made again.
    #[error("is a PDB")]
    Pdb,
    /// Somebody has protected it.
    #[error("is read-only")]
    ReadOnly,
    /// It has a log with this ending, which SQLite would apply to the new database, and so ruin that.
    #[error("is in use, or was not closed, as its {0} file exists")]
    OpenDatabase(&'static str),
}

impl Refusal {
    /// True if `force` overrides it.
    pub fn yields_to_force(self) -> bool {
        matches!(self, Self::Trace | Self::Pdb | Self::ReadOnly)
    }
}

/// `path` is an existing file. Among the inputs, `-` is standard input.
pub(super) fn refuse_input<'a>(
    path: &Path,
    mut inputs: impl Iterator<Item = &'a Path>,
) -> Result<(), Refusal> {
    let resolved = fs::canonicalize(path).ok();
    // Comparing two files takes opening them, which an unreadable one does not allow.
    let is_it = |input: &Path| {
        if input == Path::new("-") {
            let both = same_file::Handle::stdin().ok().zip(same_file::Handle::from_path(path).ok());
            return both.is_some_and(|(stdin, output)| stdin == output);
        }
        input.is_file()
            && same_file::is_same_file(input, path)
                .unwrap_or_else(|_| fs::canonicalize(input).ok() == resolved)
    };
    if inputs.any(is_it) { Err(Refusal::Input) } else { Ok(()) }
}

/// `path` is an existing file.
pub(super) fn refuse_precious(path: &Path) -> Result<(), Refusal> {
    let is_denied = || {
        File::options()
            .write(true)
            .open(path)
            .is_err_and(|it| it.kind() == ErrorKind::PermissionDenied)
    };
    if etlq_session::may_hold_trace(path) {
        Err(Refusal::Trace)
    } else if etlq_session::is_pdb(path) {
        Err(Refusal::Pdb)
    } else if fs::metadata(path).is_ok_and(|file| file.permissions().readonly()) || is_denied() {
        Err(Refusal::ReadOnly)
    } else {
        Ok(())
    }
}

#[cfg(feature = "sqlite")]
pub(super) fn refuse_open_database(path: &Path) -> Result<(), Refusal> {
    let has_log = |ending: &&str| {
        let mut log = path.as_os_str().to_owned();
        log.push(ending);
        fs::metadata(&log).is_ok_and(|log| log.len() > 0)
    };
    ["-wal", "-journal"]
        .into_iter()
        .find(has_log)
        .map_or(Ok(()), |it| Err(Refusal::OpenDatabase(it)))
}
