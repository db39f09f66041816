//! A symbol server: a store behind `GET`. Whatever it does wrong costs one PDB, until it has wasted too much time.
//!
//! Its `file.ptr` is never asked for: a server has no say in which files of this machine are opened.

mod client;
mod download;

use std::fs::File;
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::{Duration, Instant};
use std::{fmt, thread};

use etlq_core::{Cancelled, Progress};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use ureq::Agent;
use ureq::http::Uri;

use self::download::Failure;
use crate::candidate::Candidate;
use crate::id::StoreKey;
use crate::once_each::POLL;
use crate::path::PathError;
use crate::problem::Problem;

/// For connecting, for an answer, and for each further byte.
pub(crate) const DEFAULT_TIMEOUT: Duration = Duration::from_secs(20);
/// A server is given up once failures in a row have taken so many time-outs. One alone may be the fault of its PDB.
const PATIENCE: f64 = 1.5;

const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'.').remove(b'_').remove(b'-');

pub(crate) struct Server {
    /// Without a closing `/` or a query.
    url: String,
    /// With its `?`. It may be a token.
    query: String,
    /// The URL without a password.
    shown: String,
    uri: Uri,
    timeout: Duration,
    agent: OnceLock<Agent>,
    /// On failures, since the server last kept up.
    time_lost: Mutex<Duration>,
}

impl Server {
    pub(crate) fn new(url: &str, timeout: Duration) -> Result<Self, PathError> {
        let (base, query) = url.split_at(url.find('?').unwrap_or(url.len()));
        let has_host = |uri: &Uri| uri.host().is_some_and(|host| !host.is_empty());
        let uri = url.parse().ok().filter(|uri| has_host(uri) && !url.contains('#'));
        let uri = uri.ok_or_else(|| PathError::new(url, "this is no valid URL"))?;
        let base = base.trim_end_matches('/');
        let user = uri.authority().and_then(|it| it.as_str().rsplit_once('@'));
        let shown =
            user.map_or(base.to_owned(), |(user, _)| base.replacen(&format!("{user}@"), "", 1));
        let (agent, time_lost) = Default::default();
        Ok(Self {
            url: base.to_owned(),
            query: query.to_owned(),
            shown,
            uri,
            timeout,
            agent,
            time_lost,
        })
    }

    fn time_lost(&self) -> MutexGuard<'_, Duration> {
        self.time_lost.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The PDB in a temporary file, which is yet to be checked.
    pub(crate) fn download(
        &self,
        key: StoreKey<'_>,
        progress: &Progress,
        problems: &mut Vec<Problem>,
    ) -> Result<Option<Candidate>, Cancelled> {
        if *self.time_lost() >= self.timeout.mul_f64(PATIENCE) {
            let what = "it keeps failing to answer, so no further PDB was asked for";
            problems.push(Problem::new(&self.shown, what));
            return Ok(None);
        }
        let mut refusal = None;
        for file in [key.name(), &key.packed_name()] {
            let [name, file] = [key.name(), file].map(|part| utf8_percent_encode(part, ESCAPED));
            let (path, started) = (format!("/{name}/{}/{file}", key.build()), Instant::now());
            let fetched = self.fetch(format!("{}{path}{}", self.url, self.query), progress)?;
            match fetched {
                Err(Failure::NoAnswer(_) | Failure::Stalled(_)) => {
                    *self.time_lost() += started.elapsed().min(self.timeout)
                }
                _ => *self.time_lost() = Duration::ZERO,
            }
            let shown = format!("{}{path}", self.shown);
            match fetched {
                // Only this search reads it, so it may share its position.
                Ok(file) => return Ok(Some(Candidate::new(shown, move |_| file.try_clone()))),
                Err(Failure::Missing) => continue,
                // Some servers answer so for a file that they lack, and may have the packed one.
                Err(Failure::Refused(why)) => {
                    refusal.get_or_insert(Problem::new(&self.shown, why));
                    continue;
                }
                Err(Failure::NoAnswer(why)) => problems.push(Problem::new(&self.shown, why)),
                Err(Failure::Stalled(why) | Failure::Unusable(why)) => {
                    problems.push(Problem::new(shown, why));
                }
            }
            break;
        }
        problems.extend(refusal);
        Ok(None)
    }

    /// A socket that waits cannot be cancelled, so it is left to a thread, which ends at its next byte or time-out.
    fn fetch(&self, url: String, progress: &Progress) -> Result<Result<File, Failure>, Cancelled> {
        progress.check()?;
        let agent = self.agent.get_or_init(|| client::agent(&self.uri, self.timeout)).clone();
        let ((result, fetched), timeout, watcher) = (channel(), self.timeout, progress.clone());
        let get = move || drop(result.send(download::get(&agent, &url, timeout, &watcher)));
        if let Err(error) = thread::Builder::new().spawn(get) {
            return Ok(Err(Failure::NoAnswer(format!("it could not be asked: {error}"))));
        }
        loop {
            let received = fetched.recv_timeout(POLL);
            progress.check()?;
            match received {
                Ok(result) => return Ok(result),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => {
                    return Ok(Err(Failure::NoAnswer("the request has failed".to_owned())));
                }
            }
        }
    }
}

impl fmt::Debug for Server {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Server").field(&self.shown).finish()
    }
}
