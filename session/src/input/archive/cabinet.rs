//! Reads the members of a cabinet (.cab), a folder at a time.

use std::io::{self, BufReader, Read};

use etlq_symbols::cabinet::{Directory, FolderReader, Member};

use super::Opened;
use crate::input::allowance::Metered;
use crate::input::finder::Finder;
use crate::input::problem::{Reason, Severity};
use crate::input::readers::{UntilError, WatchedFile};

impl Finder<'_> {
    pub(super) fn cabinet(
        &mut self,
        archive: Opened<'_>,
        mut file: BufReader<WatchedFile>,
        size: u64,
    ) -> io::Result<()> {
        let directory = Directory::read(&mut file)?;
        if size < directory.size {
            self.fault(archive.name, Reason::CabinetCutShort { size, expected: directory.size });
        }
        if directory.is_one_of_a_set {
            self.mention(Severity::Warning, archive.name, Reason::OneOfCabinetSet);
        }
        for member in &directory.strays {
            self.unreadable_member(
                archive,
                &member.name,
                io::Error::other("the cabinet is damaged (its folder is missing)"),
            );
        }
        for folder in directory.folders.iter().filter(|folder| !folder.members.is_empty()) {
            if archive.allowance.is_spent() {
                break;
            }
            match FolderReader::new(&mut file, folder) {
                Ok(bytes) => {
                    let bytes = Metered::new(bytes, archive.allowance);
                    self.cabinet_members(archive, &folder.members, UntilError::new(bytes));
                }
                Err(error) => (folder.members.iter()).for_each(|member| {
                    self.unreadable_member(
                        archive,
                        &member.name,
                        io::Error::other(error.to_string()),
                    )
                }),
            }
        }
        Ok(())
    }

    fn cabinet_members(
        &mut self,
        archive: Opened<'_>,
        members: &[Member],
        folder: UntilError<impl Read>,
    ) {
        let mut bytes = MemberBytes { folder, position: 0, start: 0, end: 0 };
        for member in members {
            if member.size == 0 {
                self.member(archive, &member.name, &mut io::empty());
            } else if member.offset >= bytes.end {
                (bytes.start, bytes.end) = (member.offset, member.offset + member.size);
                self.member(archive, &member.name, &mut bytes);
            } else if (member.offset, member.offset + member.size) != (bytes.start, bytes.end) {
                // Packers do store equal files once, and those have been read.
                self.unreadable_member(
                    archive,
                    &member.name,
                    io::Error::other("the cabinet is damaged (members overlap)"),
                );
            }
        }
    }
}

/// The bytes of a folder from `start` to `end`. What lies before them is unpacked only when they are read.
struct MemberBytes<R> {
    folder: UntilError<R>,
    position: u64,
    start: u64,
    end: u64,
}

impl<R: Read> Read for MemberBytes<R> {
    fn read(&mut self, block: &mut [u8]) -> io::Result<usize> {
        if self.position < self.start {
            let mut before = (&mut self.folder).take(self.start - self.position);
            self.position += io::copy(&mut before, &mut io::sink())?;
        }
        let read = (&mut self.folder).take(self.end - self.position).read(block)?;
        self.position += read as u64;
        match &self.folder.error {
            _ if read > 0 || block.is_empty() || self.position == self.end => Ok(read),
            Some(error) => Err(io::Error::other(error.to_string())),
            None => Err(io::Error::other("the cabinet is damaged (its folder ends early)")),
        }
    }
}
