//! The limits on unpacking, which an archive made to fill the disk or the memory runs into quickly.

use std::cell::Cell;
use std::io::{self, Read};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use etlq_core::Progress;
use etlq_core::spill::is_zeros;

/// An archive may unpack to this many bytes, plus so many for each of its own. Traces shrink by 5 to 30.
const FREE_BYTES: u64 = 1 << 30;
const MAX_RATIO: u64 = 200;
/// The blank tail of a preallocated trace shrinks by far more, and takes no room on the disk.
const ZEROS_PER_BYTE: usize = 4;
/// What a member counts for besides its bytes, so that the number of members is limited too.
const MEMBER_BYTES: usize = 4 << 10;

/// The largest dictionary or window of a decoder. It is that of 7-Zip's highest level.
pub(super) const MAX_WINDOW: u32 = 256 << 20;
/// The same with a decoder's other tables.
pub(super) const MAX_DECODER_KIB: u32 = (MAX_WINDOW >> 10) + (8 << 10);

pub(super) fn window_too_large() -> io::Error {
    io::Error::other(format!(
        "it is packed with a dictionary of more than {} MiB; if you trust it, unpack it yourself",
        MAX_WINDOW >> 20
    ))
}

/// The bytes of an allowance, which PDBs draw on long after their archive was opened. `None` once overdrawn.
#[derive(Clone, Debug)]
pub(super) struct BytesLeft(Arc<Mutex<Option<u64>>>);

/// What is left to one archive on disk, and to all inside it.
#[derive(Debug)]
pub(super) struct Allowance {
    bytes: BytesLeft,
    progress: Progress,
    /// The number of archives that are open.
    pub(super) depth: Cell<usize>,
    /// True if the innermost of them is a compressed file.
    pub(super) is_in_compressor: Cell<bool>,
}

impl Allowance {
    pub(super) fn for_archive_of(size: u64, progress: &Progress) -> Self {
        let bytes = FREE_BYTES.saturating_add(size.saturating_mul(MAX_RATIO));
        Self::resumed(&BytesLeft(Arc::new(Some(bytes).into())), progress)
    }

    pub(super) fn resumed(bytes: &BytesLeft, progress: &Progress) -> Self {
        Self {
            bytes: bytes.clone(),
            progress: progress.clone(),
            depth: 0.into(),
            is_in_compressor: false.into(),
        }
    }

    pub(super) fn for_later(&self) -> BytesLeft {
        self.bytes.clone()
    }

    fn left(&self) -> MutexGuard<'_, Option<u64>> {
        self.bytes.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Cancelling spends it too, which ends every loop that unpacks.
    pub(super) fn is_spent(&self) -> bool {
        self.left().is_none() || self.progress.is_cancelled()
    }

    /// Fails once the allowance is spent.
    pub(super) fn check(&self) -> io::Result<()> {
        self.progress.check()?;
        if !self.is_spent() {
            return Ok(());
        }
        Err(io::Error::other(format!(
            "the archive unpacks to more than {} GiB plus {MAX_RATIO} times its size, and the rest \
             of it is not read; if you trust it, unpack it yourself",
            FREE_BYTES >> 30
        )))
    }

    pub(super) fn spend_on_member(&self) -> io::Result<()> {
        self.spend(MEMBER_BYTES)
    }

    pub(super) fn spend(&self, bytes: usize) -> io::Result<()> {
        let mut left = self.left();
        *left = left.and_then(|left| left.checked_sub(bytes as u64));
        drop(left);
        self.check()
    }
}

/// Unpacked bytes, which fail to come once the allowance is spent.
pub(super) struct Metered<'a, R> {
    bytes: R,
    allowance: &'a Allowance,
}

impl<'a, R> Metered<'a, R> {
    pub(super) fn new(bytes: R, allowance: &'a Allowance) -> Self {
        Self { bytes, allowance }
    }
}

impl<R: Read> Read for Metered<'_, R> {
    fn read(&mut self, block: &mut [u8]) -> io::Result<usize> {
        self.allowance.check()?;
        let read = self.bytes.read(block)?;
        let cost = if is_zeros(&block[..read]) { read.div_ceil(ZEROS_PER_BYTE) } else { read };
        self.allowance.spend(cost).map(|()| read)
    }
}
