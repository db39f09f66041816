//! Makes a file that can be mapped of bytes that come as a stream.

use std::fs::File;
use std::io::{self, Read, Seek, Write};

use super::file::SpillError;
use crate::progress::Progress;

/// Bytes that are copied at a time.
const BLOCK: usize = 256 << 10;

/// Copies bytes that can be read only once to a temporary file, and leaves that at its start. Blank space becomes a
/// hole. An error of `from` is passed on as it is. `progress` can cancel the copy, which does not count its bytes.
pub fn copy(action: &'static str, from: &mut dyn Read, progress: &Progress) -> io::Result<File> {
    let explain = |error| SpillError::wrap(action, error);
    let (mut file, mut block) = (tempfile::tempfile().map_err(explain)?, vec![0; BLOCK]);
    let mut length = 0;
    loop {
        progress.check()?;
        let read = match from.read(&mut block) {
            Ok(0) => break,
            Ok(read) => &block[..read],
            Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
            Err(error) => return Err(error),
        };
        if is_zeros(read) { file.seek_relative(read.len() as i64) } else { file.write_all(read) }
            .map_err(explain)?;
        length += read.len() as u64;
    }
    file.set_len(length).and_then(|()| file.rewind()).map_err(explain)?;
    Ok(file)
}

/// True if `bytes` would become a hole in a [`copy`].
pub fn is_zeros(bytes: &[u8]) -> bool {
    static ZEROS: [u8; 4096] = [0; _];
    bytes.chunks(ZEROS.len()).all(|chunk| ZEROS.starts_with(chunk))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::progress::Cancelled;

    #[test]
    fn a_copy_keeps_its_blank_end_and_can_be_cancelled() {
        let bytes = [vec![0; BLOCK], vec![7; 10], vec![0; 2 * BLOCK]].concat();
        let (progress, mut copied) = (Progress::new(), Vec::new());
        copy("test in", &mut &bytes[..], &progress).unwrap().read_to_end(&mut copied).unwrap();
        assert!(copied == bytes);
        progress.cancel();
        let error = copy("test in", &mut io::repeat(1), &progress).unwrap_err();
        assert!(Cancelled::is_cause_of(&error) && SpillError::within(&error).is_none());
    }
}
