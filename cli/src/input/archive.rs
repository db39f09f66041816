//! Opens zip and gzip archives, within limits that an archive made to fill the disk runs into quickly.

use std::cell::Cell;
use std::fs::File;
use std::io::{self, BufReader, Read, Seek, SeekFrom, Write};

use flate2::bufread::MultiGzDecoder;

use super::{Candidate, Content, Finder};

/// Archives inside archives are opened this deep.
const MAX_DEPTH: usize = 4;
/// An archive may unpack to this many bytes, plus so many for each of its own. Traces shrink by 5 to 30.
const FREE_BYTES: u64 = 1 << 30;
const MAX_RATIO: u64 = 200;
/// The blank tail of a preallocated trace shrinks by far more, and takes no room on the disk.
const ZEROS_PER_BYTE: usize = 4;
/// What a member counts for besides its bytes, so that the number of members is limited too.
const MEMBER_BYTES: usize = 4 << 10;

/// What is left to one archive on disk, and to all inside it.
#[derive(Debug)]
pub(super) struct Allowance {
    /// `None` once it has been overdrawn.
    bytes: Cell<Option<u64>>,
    depth: Cell<usize>,
}

impl Allowance {
    pub(super) fn is_spent(&self) -> bool {
        self.bytes.get().is_none()
    }

    fn spend(&self, bytes: usize) -> io::Result<()> {
        self.bytes.update(|left| left?.checked_sub(bytes as u64));
        if !self.is_spent() {
            return Ok(());
        }
        Err(io::Error::other(format!(
            "the archive unpacks to more than {} GiB plus {MAX_RATIO} times its size, and the rest \
             of it is not read; if you trust it, unpack it yourself",
            FREE_BYTES >> 30
        )))
    }
}

/// A member's bytes, which fail to come once the allowance is spent.
pub(super) struct Metered<'a, R> {
    bytes: R,
    allowance: &'a Allowance,
    owed: usize,
}

impl<'a, R> Metered<'a, R> {
    pub(super) fn new(bytes: R, allowance: &'a Allowance) -> Self {
        Self { bytes, allowance, owed: MEMBER_BYTES }
    }
}

impl<R: Read> Read for Metered<'_, R> {
    fn read(&mut self, block: &mut [u8]) -> io::Result<usize> {
        self.allowance.spend(std::mem::take(&mut self.owed))?;
        let read = self.bytes.read(block)?;
        self.owed = if is_zeros(&block[..read]) { read.div_ceil(ZEROS_PER_BYTE) } else { read };
        Ok(read)
    }
}

fn is_zeros(bytes: &[u8]) -> bool {
    static ZEROS: [u8; 4096] = [0; _];
    bytes.chunks(ZEROS.len()).all(|chunk| ZEROS.starts_with(chunk))
}

/// Copies `from` to `to`. What was read before an error is kept, and the error returned as a value.
pub(super) fn spool(from: &mut dyn Read, to: &mut File) -> io::Result<Option<io::Error>> {
    let mut block = vec![0; 256 << 10];
    let broken = loop {
        let read = match from.read(&mut block) {
            Ok(0) => break None,
            Ok(read) => &block[..read],
            Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
            Err(error) => break Some(error),
        };
        // Blank space becomes a hole.
        if is_zeros(read) { to.seek_relative(read.len() as i64) } else { to.write_all(read) }?;
    };
    let length = to.stream_position()?;
    to.set_len(length).map(|()| broken)
}

impl Finder<'_> {
    pub(super) fn archive(
        &mut self,
        candidate: Candidate<'_>,
        content: Content,
        mut file: File,
    ) -> io::Result<()> {
        let size = file.seek(SeekFrom::End(0))?;
        let own = Allowance {
            bytes: Cell::new(Some(FREE_BYTES.saturating_add(size.saturating_mul(MAX_RATIO)))),
            depth: Cell::new(0),
        };
        let allowance = candidate.allowance.unwrap_or(&own);
        if allowance.is_spent() {
            return Ok(());
        }
        if allowance.depth.get() == MAX_DEPTH {
            return Err(io::Error::other(format!(
                "archives are nested more than {MAX_DEPTH} deep"
            )));
        }
        file.rewind()?;
        allowance.depth.update(|depth| depth + 1);
        let (candidate, file) =
            (Candidate { allowance: Some(allowance), ..candidate }, BufReader::new(file));
        let read = if content == Content::Zip {
            self.zip(candidate, allowance, file, size)
        } else {
            self.stream(candidate, &mut Metered::new(MultiGzDecoder::new(file), allowance));
            Ok(())
        };
        allowance.depth.update(|depth| depth - 1);
        read
    }
}
