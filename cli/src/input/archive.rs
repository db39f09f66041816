//! Opens zip and gzip archives, within limits that an archive made to fill the disk runs into quickly.

use std::cell::Cell;
use std::fs::File;
use std::io::{self, BufReader, Read, Seek, SeekFrom, Write};

use flate2::bufread::MultiGzDecoder;
use zip::ZipArchive;

use super::{Candidate, Content, Finder};

/// Archives inside archives are opened this deep.
const MAX_DEPTH: usize = 4;
/// An archive may unpack to this many bytes, plus so many for each of its own. Traces shrink by 5 to 30; only the
/// blank tail of a preallocated one does by much more.
const FREE_BYTES: u64 = 4 << 30;
const MAX_RATIO: u64 = 200;

/// What is left to one archive on disk, and to all inside it.
#[derive(Debug)]
pub(super) struct Allowance {
    bytes: Cell<u64>,
    depth: Cell<usize>,
}

impl Allowance {
    fn is_spent(&self) -> bool {
        self.bytes.get() == 0
    }
}

/// Copies `from` to `to`. What was read before an error is kept, and the error returned as a value.
pub(super) fn spool(
    from: &mut dyn Read,
    to: &mut File,
    allowance: Option<&Allowance>,
) -> io::Result<Option<io::Error>> {
    let mut block = vec![0; 256 << 10];
    let broken = loop {
        let read = match from.read(&mut block) {
            Ok(0) => break None,
            Ok(read) => &block[..read],
            Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
            Err(error) => break Some(error),
        };
        // Blank space becomes a hole, and takes no room on the disk.
        if read.iter().all(|&byte| byte == 0) {
            to.seek_relative(read.len() as i64)
        } else {
            to.write_all(read)
        }?;
        allowance
            .inspect(|left| left.bytes.update(|bytes| bytes.saturating_sub(read.len() as u64)));
        if allowance.is_some_and(Allowance::is_spent) {
            let limit = format!(
                "the archive unpacks to more than {} GiB plus {MAX_RATIO} times its size",
                FREE_BYTES >> 30
            );
            break Some(io::Error::other(format!("{limit}; if you trust it, unpack it yourself")));
        }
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
            bytes: Cell::new(FREE_BYTES.saturating_add(size.saturating_mul(MAX_RATIO))),
            depth: Cell::new(0),
        };
        let allowance = candidate.allowance.unwrap_or(&own);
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
            self.zip(candidate, file)
        } else {
            self.stream(candidate, &mut MultiGzDecoder::new(file));
            Ok(())
        };
        allowance.depth.update(|depth| depth - 1);
        read
    }

    fn zip(&mut self, archive: Candidate<'_>, mut file: BufReader<File>) -> io::Result<()> {
        let has_room = || !archive.allowance.is_some_and(Allowance::is_spent);
        let mut zip = match ZipArchive::new(&mut file) {
            Ok(zip) => zip,
            // The list of members is at the end, and is the first thing that a cut archive loses.
            Err(error) => {
                self.fault(
                    archive.name,
                    format_args!("{error}; reading its members from the start"),
                );
                file.rewind()?;
                while has_room()
                    && let Ok(Some(mut member)) = zip::read::read_zipfile_from_stream(&mut file)
                {
                    self.member(archive, &member.name().to_owned(), &mut member);
                }
                return Ok(());
            }
        };
        for index in (0..zip.len()).take_while(|_| has_room()) {
            let name = zip.name_for_index(index).unwrap_or_default().to_owned();
            match zip.by_index(index) {
                Ok(mut member) => self.member(archive, &name, &mut member),
                // What cannot be read cannot be told from a trace, but most members are none.
                Err(error) if super::claims_to_be_trace(&name) => {
                    self.fault(&format!("{}!{name}", archive.name), error)
                }
                Err(error) => self
                    .messages
                    .warning(format_args!("{}!{name}: passed over: {error}", archive.name)),
            }
        }
        Ok(())
    }

    fn member(&mut self, archive: Candidate<'_>, name: &str, bytes: &mut dyn Read) {
        self.stream(
            Candidate { name: &format!("{}!{name}", archive.name), was_named: false, ..archive },
            bytes,
        );
    }
}
