//! Output by path: a file appears whole or not at all, and never in place of an input.

mod part;
mod safeguards;
mod unfinished;

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

pub use part::Part;
#[cfg(feature = "sqlite")]
pub(crate) use part::private_file;
pub use safeguards::Refusal;
pub use unfinished::remove_unfinished;

/// What a path leads to, open for writing.
#[derive(Debug)]
pub enum Output {
    /// Standard output, as by `/dev/stdout`. Opening it anew would lose the place that a shell has reached in it.
    Stdout,
    /// The same for standard error.
    Stderr,
    /// A device or a pipe, which cannot be replaced.
    Stream(File),
    /// A new file, which [`Part::finish`] puts in place.
    Whole(File, Part),
}

/// Why a path is not written.
#[derive(Debug, thiserror::Error)]
pub enum OutputError {
    /// The file that is there has to stay.
    #[error("the file {0}")]
    Refused(#[from] Refusal),
    /// The system does not allow it.
    #[error(transparent)]
    Io(#[from] io::Error),
}

impl Output {
    /// Opens `path`, unless it is one of the `inputs`. Another trace, an archive or a read-only file takes `force`.
    pub fn open<'a>(
        path: &Path,
        inputs: impl IntoIterator<Item = &'a Path>,
        force: bool,
    ) -> Result<Self, OutputError> {
        if path.is_file() {
            safeguards::refuse_input(path, inputs.into_iter())?;
        }
        match descriptor(path) {
            Some(1) => return Ok(Self::Stdout),
            Some(2) => return Ok(Self::Stderr),
            None if is_windows_device(path) => {
                return Ok(Self::Stream(File::options().write(true).open(path)?));
            }
            None if path.is_file() && !force => safeguards::refuse_precious(path)?,
            None if path.is_file() || !path.exists() => {}
            _ => return Ok(Self::Stream(File::options().append(true).open(path)?)),
        }
        let (file, part) = Part::create(path)?;
        Ok(Self::Whole(file, part))
    }

    /// The stream to write to, and what has to be finished once that is closed.
    pub(crate) fn into_parts(self) -> (Box<dyn Write>, Option<Part>) {
        match self {
            Self::Stdout => (Box::new(io::stdout()), None),
            Self::Stderr => (Box::new(io::stderr()), None),
            Self::Stream(file) => (Box::new(file), None),
            Self::Whole(file, part) => (Box::new(file), Some(part)),
        }
    }
}

/// True for `NUL` and `CON`, which stand for `\\.\NUL` and `\\.\CON`, and have no metadata.
fn is_windows_device(path: &Path) -> bool {
    use std::path::{Component, Prefix};
    std::path::absolute(path).is_ok_and(|path| {
        let first = path.components().next();
        path.parent().is_none()
            && matches!(first, Some(Component::Prefix(it)) if matches!(it.kind(), Prefix::DeviceNS(_)))
    })
}

/// The number of the open file that `path` leads to, as `/dev/stdout` does.
fn descriptor(path: &Path) -> Option<u32> {
    const MOST_LINKS: usize = 40;
    let folder_of = |path: &Path| fs::canonicalize(std::path::absolute(path).ok()?.parent()?).ok();
    let descriptors = fs::canonicalize("/dev/fd").ok()?;
    let links = std::iter::successors(Some(path.to_owned()), |link| {
        Some(folder_of(link)?.join(fs::read_link(link).ok()?))
    });
    let entry =
        links.take(MOST_LINKS).find(|link| folder_of(link).as_ref() == Some(&descriptors))?;
    entry.file_name()?.to_str()?.parse().ok()
}
