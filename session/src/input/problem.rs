//! What is met while the inputs are opened, as values.

use std::sync::Arc;
use std::{fmt, io};

use etlq_core::{OpenError, Repeat};

use super::content::Container;

/// How much a problem matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Severity {
    /// It is worth knowing.
    Note,
    /// Something was passed over that is probably no trace.
    Warning,
    /// Events are, or should be, missing.
    Fault,
}

/// Something that the user should know about an input. It displays as "a.zip!b.etl: the file is empty".
///
/// Names come from archives, so escape the text before it goes to a terminal.
#[derive(Clone, Debug)]
pub struct InputProblem {
    severity: Severity,
    name: String,
    pub(crate) others: usize,
    reason: Reason,
}

impl InputProblem {
    pub(crate) fn new(severity: Severity, name: &str, reason: Reason) -> Self {
        Self { severity, name: name.to_owned(), others: 0, reason }
    }

    /// How much it matters.
    pub fn severity(&self) -> Severity {
        self.severity
    }

    /// The file, or the member of an archive as `a.zip!b.etl`. Empty if the problem is with no single one.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The number of further files with the same problem.
    pub fn others(&self) -> usize {
        self.others
    }

    /// What is the matter.
    pub fn reason(&self) -> &Reason {
        &self.reason
    }
}

impl fmt::Display for InputProblem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { name, others, reason, .. } = self;
        match (reason, others) {
            (Reason::NoTimeZone | Reason::NotListed(_), _) => write!(f, "{reason}"),
            (Reason::Repeats(_), 0) => write!(f, "{name} {reason}; their events count once"),
            (Reason::Repeats(_), 1) => write!(
                f,
                "{name} {reason}, and one more trace repeats another; their events count once"
            ),
            (Reason::Repeats(_), _) => write!(
                f,
                "{name} {reason}, and {others} more traces repeat others; their events count once"
            ),
            (_, 0) => write!(f, "{name}: {reason}"),
            (_, _) => write!(f, "{name} and {others} more: {reason}"),
        }
    }
}

impl std::error::Error for InputProblem {}

/// What is the matter with an input.
#[derive(Clone, Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Reason {
    /// The path leads nowhere. It comes with what the system said, if that was more.
    #[error("{}", .0.as_ref().map_or("no such file or folder".to_owned(), ToString::to_string))]
    NotFound(Option<Arc<io::Error>>),
    /// A wildcard has matched nothing.
    #[error("no file matches")]
    NoMatch,
    /// A folder or archive has only other files.
    #[error("no trace was found in it")]
    NoTrace,
    /// The input is a PDB or holds some, and no other has given a trace.
    #[error("no trace was found in it, only symbols")]
    OnlyPdbs,
    /// Carving has found nothing.
    #[error("no buffer was found")]
    NoBuffer,
    /// A file that is named like a trace or an archive has no bytes.
    #[error("empty")]
    Empty,
    /// A file that should be a trace is none.
    #[error("{0}")]
    NoValidTrace(Arc<OpenError>),
    /// It could not be read or unpacked.
    #[error("{0}")]
    Unreadable(Arc<io::Error>),
    /// The same after some bytes, which are used.
    #[error("only a part could be read: {0}")]
    BrokeOff(Arc<io::Error>),
    /// The same of a member whose name does not promise a trace.
    #[error("passed over: {0}")]
    PassedOver(Arc<io::Error>),
    /// What should be a trace is a container that is not opened.
    #[error("this is {0}")]
    Unopened(Container),
    /// Such a container lies in a folder or archive.
    #[error("may hold traces, but is {0}")]
    MayHoldTraces(Container),
    /// Its name and its first bytes disagree.
    #[error(
        "passed over: named like an archive, but does not start like one; it may be damaged, or a later volume"
    )]
    NamedLikeArchive,
    /// A symbolic link in a folder is named like a trace.
    #[error("links in a folder are not followed; name it to read it")]
    LinkInFolder,
    /// The same in an archive.
    #[error("links in an archive are not followed")]
    LinkInArchive,
    /// It lies inside this many archives, which is the limit.
    #[error("archives are nested more than {0} deep")]
    NestedTooDeep(usize),
    /// The members of a zip archive have to be searched for.
    #[error(
        "the zip archive is cut short, has lost its directory, or is one of several volumes; \
         reading its members from the start"
    )]
    ZipWithoutDirectory,
    /// The first block of a 7z archive has to be carved.
    #[error(
        "the 7z archive is cut short, has a damaged directory, or is the first of several volumes, \
         which have to be joined; searching its first block for traces"
    )]
    SevenZipWithoutDirectory,
    /// Bytes of a tar archive belong to no member.
    #[error(
        "at offset {offset:#x}: the tar archive has no valid header, so a member may be lost; \
         {length} bytes skipped"
    )]
    TarGap {
        /// Where they start.
        offset: u64,
        /// How many they are.
        length: u64,
    },
    /// A cabinet is smaller than its header says.
    #[error("the cabinet is cut short: it has {size} of {expected} bytes")]
    CabinetCutShort {
        /// Its size in bytes.
        size: u64,
        /// What its header says.
        expected: u64,
    },
    /// Members may go on in another cabinet.
    #[error(
        "one of a set of cabinets, which are read each by itself; cabextract unpacks the whole set"
    )]
    OneOfCabinetSet,
    /// This many carved buffers have no clock.
    #[error(
        "no log file header was found for {0} of the buffers, or several that disagree, so their times \
         are unknown unless the events hold the system time"
    )]
    BuffersWithoutHeader(usize),
    /// Another trace holds its events too.
    #[error("{}", repeated(.0))]
    Repeats(Repeat),
    /// The traces' own time zone was asked for, and none has a header.
    #[error("no trace tells its time zone, so times are in UTC")]
    NoTimeZone,
    /// There were this many problems more than a session keeps.
    #[error("{0} further problems with the inputs are not listed")]
    NotListed(usize),
}

fn repeated(repeat: &Repeat) -> String {
    match repeat.is_whole() {
        _ if repeat.copy() == repeat.original() => "holds a trace that is there twice".to_owned(),
        true => format!("is a copy of {}", repeat.original()),
        false => format!("shares buffers with {}", repeat.original()),
    }
}

impl From<io::Error> for Reason {
    fn from(error: io::Error) -> Self {
        Self::Unreadable(error.into())
    }
}
