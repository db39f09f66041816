//! Reads the files of queries and lists, however an editor or a shell has saved them.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use etlq_core::text::{EncodingError, decode_file, decode_file_lossy};
use etlq_query::{List, ListError};

/// Why a file gives no query or no list.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum TextFileError {
    /// It cannot be read.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// It is neither UTF-8, nor UTF-16 with its mark.
    #[error(transparent)]
    Encoding(#[from] EncodingError),
    /// Its text is no list.
    #[error(transparent)]
    List(#[from] ListError),
}

/// The text of a query file.
pub fn read_query(path: impl AsRef<Path>) -> Result<String, TextFileError> {
    read_text(path.as_ref())
}

/// A file with an entry on each line, as [`List::parse`] takes it.
pub fn read_list(path: impl AsRef<Path>) -> Result<List, TextFileError> {
    Ok(List::parse(&read_text(path.as_ref())?)?)
}

pub(crate) fn read_text(path: &Path) -> Result<String, TextFileError> {
    /// Above the longest query or list in any encoding, so that their parsers are the ones to refuse.
    const MOST_BYTES: u64 = 2 * List::MAX_BYTES as u64 + 16;
    let mut bytes = Vec::new();
    File::open(path)?.take(MOST_BYTES).read_to_end(&mut bytes)?;
    let text = match bytes.len() as u64 {
        // Its length is the mistake, and the cut may have split a character.
        MOST_BYTES => decode_file_lossy(&bytes),
        _ => decode_file(&bytes)?,
    };
    // Ctrl-Z ends a file that was typed with `copy con`.
    Ok(text.trim_end_matches('\u{1A}').to_owned())
}
