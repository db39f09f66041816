//! One request. Its answer goes to a temporary file, if it starts like a PDB and stays within the limits.

use std::fs::File;
use std::io::{self, Read};
use std::time::{Duration, Instant};

use etlq_core::{ByteCursor, Progress, spill};
use ureq::Agent;
use ureq::http::StatusCode;

use crate::cabinet;
use crate::pdb::{PdbError, declared_size};

/// The largest PDBs, those of browsers, come near this.
const MOST_BYTES: u64 = 4 << 30;
/// Enough of a file to tell its kind and size.
const START_SIZE: u64 = 64;
const CABINET_SIZE: usize = 8;
/// What may follow the size that a file states, such as the signature of a cabinet.
const MOST_TRAILING_BYTES: u64 = 1 << 20;
/// A server that sends less would never time out, and never be done.
const LEAST_BYTES_PER_SECOND: f64 = 4096.0;

/// Why a request has given no file.
#[derive(Debug)]
pub(super) enum Failure {
    Missing,
    /// The server has answered with something else.
    Refused(String),
    NoAnswer(String),
    /// The file has begun to come, and then run out of time.
    Stalled(String),
    /// The file is of no use, or has broken off.
    Unusable(String),
}

pub(super) fn get(
    agent: &Agent,
    url: &str,
    timeout: Duration,
    progress: &Progress,
) -> Result<File, Failure> {
    let response = agent.get(url).call();
    let response = response.map_err(|error| Failure::NoAnswer(explained(error, timeout)))?;
    match response.status() {
        StatusCode::OK => {}
        StatusCode::NOT_FOUND | StatusCode::GONE => return Err(Failure::Missing),
        status => return Err(Failure::Refused(format!("it answers {status}"))),
    }
    let body = response.into_body();
    let length = body.content_length();
    let mut body = Watched::new(body.into_reader(), timeout, progress);
    let broke_off = |error| failed_transfer(error, timeout);
    let mut start = Vec::new();
    (&mut body).take(START_SIZE).read_to_end(&mut start).map_err(broke_off)?;
    let size = stated_size(&start)?;
    if size.max(length.unwrap_or(0)) > MOST_BYTES {
        let limit = MOST_BYTES >> 30;
        return Err(Failure::Unusable(format!(
            "it is larger than {limit} GiB, the limit for a download"
        )));
    }
    body.expect(length.unwrap_or(size), size + MOST_TRAILING_BYTES);
    spill::copy("download to", &mut start.chain(body), progress).map_err(broke_off)
}

fn failed_transfer(error: io::Error, timeout: Duration) -> Failure {
    let (kind, error) = (error.kind(), ureq::Error::from(error));
    let is_late = kind == io::ErrorKind::TimedOut || matches!(error, ureq::Error::Timeout(_));
    let why = format!("the download failed: {}", explained(error, timeout));
    if is_late { Failure::Stalled(why) } else { Failure::Unusable(why) }
}

fn stated_size(start: &[u8]) -> Result<u64, Failure> {
    let size = if start.starts_with(cabinet::SIGNATURE) {
        ByteCursor::new(start).at(CABINET_SIZE).u32().map(u64::from).map_err(PdbError::from)
    } else {
        declared_size(start)
    };
    size.map_err(|error| match error {
        PdbError::NotAPdb => Failure::Refused(
            "it answers with something that is not a PDB, perhaps a login page".to_owned(),
        ),
        other => Failure::Unusable(other.to_string()),
    })
}

/// Without the URL of a redirect, which may hold a token.
fn explained(error: ureq::Error, timeout: Duration) -> String {
    match error {
        ureq::Error::Timeout(_) => format!("timed out after {timeout:?}"),
        ureq::Error::Io(error) if error.kind() == io::ErrorKind::UnexpectedEof => {
            "the connection was closed early".to_owned()
        }
        ureq::Error::Io(error) => error.to_string(),
        ureq::Error::RequireHttpsOnly(_) => "it redirects from HTTPS to HTTP".to_owned(),
        ureq::Error::BadUri(_) => "it redirects to no valid URL".to_owned(),
        other => other.to_string(),
    }
}

/// A body that counts its bytes, and fails if they are too many or too slow.
struct Watched<'a, R> {
    body: R,
    progress: &'a Progress,
    started: Instant,
    timeout: Duration,
    bytes_read: u64,
    most_bytes: u64,
    /// Bytes that have been announced and not yet counted.
    uncounted: u64,
}

impl<'a, R> Watched<'a, R> {
    fn new(body: R, timeout: Duration, progress: &'a Progress) -> Self {
        let started = Instant::now();
        Self {
            body,
            progress,
            started,
            timeout,
            bytes_read: 0,
            most_bytes: START_SIZE,
            uncounted: 0,
        }
    }

    fn expect(&mut self, bytes: u64, most_bytes: u64) {
        (self.uncounted, self.most_bytes) = (bytes, most_bytes);
        self.progress.add_total(bytes);
    }
}

impl<R: Read> Read for Watched<'_, R> {
    fn read(&mut self, block: &mut [u8]) -> io::Result<usize> {
        self.progress.check()?;
        let earned = Duration::from_secs_f64(self.bytes_read as f64 / LEAST_BYTES_PER_SECOND);
        if self.started.elapsed().saturating_sub(earned) > self.timeout {
            return Err(io::Error::new(io::ErrorKind::TimedOut, "it comes too slowly"));
        }
        let read = self.body.read(block)?;
        self.bytes_read += read as u64;
        if self.bytes_read > self.most_bytes {
            return Err(io::Error::other("it goes on behind the end of the file"));
        }
        let counted = self.uncounted.min(read as u64);
        self.uncounted -= counted;
        self.progress.add_done(counted);
        Ok(read)
    }
}

impl<R> Drop for Watched<'_, R> {
    fn drop(&mut self) {
        self.progress.add_done(self.uncounted);
    }
}
