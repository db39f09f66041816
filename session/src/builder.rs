//! Says what a session reads and how, and opens it.

use std::io::{self, Read};
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::Duration;
use std::{panic, thread};

use etlq_core::{Cancelled, CodePage, Progress, Trace, remove_repeats_watched};
use etlq_plugins::{LoadError, Registry, RegistryBuilder};
use etlq_query::Zone;
use etlq_symbols::{PathError, Symbols, SymbolsBuilder};

use crate::input::{Finder, Input, InputProblem, Reason, Severity};
use crate::session::{Session, Shared};

/// An archive can hold any number of broken members.
const MOST_PROBLEMS: usize = 1000;

/// Why a session did not open.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum SessionError {
    /// The builder was given nothing to read.
    #[error("no input was given")]
    NoInput,
    /// An input has given no trace.
    #[error(transparent)]
    Input(Box<InputProblem>),
    /// A schema or a plugin is wrong.
    #[error(transparent)]
    Load(#[from] LoadError),
    /// A place for PDBs does not exist, or is not written as one.
    #[error(transparent)]
    Symbols(#[from] PathError),
    /// The traces could not be read for guessing, or a thread could not be started.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// [`Progress::cancel`] was called.
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
}

/// Says what a [`Session`] reads and how. Nothing is read before [`open`](Self::open).
///
/// Only what is named here counts: the user's folders, the environment and the running Windows have to be asked for.
#[derive(Debug, Default)]
#[must_use]
pub struct SessionBuilder {
    inputs: Vec<Input>,
    registry: RegistryBuilder,
    symbol_paths: Vec<PathBuf>,
    guess: bool,
    carve: bool,
    keep_repeats: bool,
    code_page: Option<CodePage>,
    threads: Option<usize>,
    zone: Zone,
    uses_zone_of_trace: bool,
    progress: Option<Progress>,
}

impl Session {
    /// Starts a session.
    pub fn builder() -> SessionBuilder {
        SessionBuilder::default()
    }
}

impl SessionBuilder {
    /// Adds a trace, an archive, a folder at any depth, or a pattern with `*` and `?`. All make one timeline.
    pub fn input(self, path: impl Into<PathBuf>) -> Self {
        self.with_input(Input::Path(path.into()))
    }

    /// Adds a trace or an archive on standard input, under the name `-`.
    pub fn stdin(self) -> Self {
        self.with_input(Input::Stdin)
    }

    /// Adds a trace or an archive that `bytes` gives, by way of a temporary file.
    pub fn reader(self, name: impl Into<String>, bytes: impl Read + Send + 'static) -> Self {
        self.with_input(Input::Stream(name.into(), Box::new(bytes)))
    }

    /// Adds a trace or an archive in memory. A trace is read where it is.
    pub fn bytes(self, name: impl Into<String>, bytes: impl Into<Vec<u8>>) -> Self {
        self.with_input(Input::Memory(name.into(), bytes.into()))
    }

    /// Adds a trace that is open already.
    pub fn trace(self, trace: Trace) -> Self {
        self.with_input(Input::Opened(trace.into()))
    }

    fn with_input(mut self, input: Input) -> Self {
        self.inputs.push(input);
        self
    }

    /// Adds a schema file of any kind, or a folder or zip of them.
    pub fn schema(self, path: impl Into<PathBuf>) -> Self {
        Self { registry: self.registry.schema(path), ..self }
    }

    /// Adds a native plugin, or a folder of them. A plugin is trusted code, with all the rights of this process.
    pub fn plugin(self, path: impl Into<PathBuf>) -> Self {
        Self { registry: self.registry.plugin(path), ..self }
    }

    /// Adds a place for PDBs: a folder, a symbol store, a PDB, or a list in the syntax of `_NT_SYMBOL_PATH`. They
    /// give the names of functions, and the formats of WPP messages. PDBs that travel with a trace are found without it.
    ///
    /// A server needs the feature `symbol-server`, and is asked only if it is named here.
    pub fn symbols(mut self, path: impl Into<PathBuf>) -> Self {
        self.symbol_paths.push(path.into());
        self
    }

    /// Adds a decoder that is compiled into this program.
    pub fn decoder<P: etlq_plugin_sdk::Plugin>(self) -> Self {
        Self { registry: self.registry.decoder::<P>(), ..self }
    }

    /// Adds the schemas and plugins in the user's folders, and in `ETLQ_SCHEMA_PATH` and `ETLQ_PLUGIN_PATH`.
    pub fn user_folders(self) -> Self {
        Self { registry: self.registry.user_folders(), ..self }
    }

    /// Takes missing schemas from a mounted or copied Windows folder.
    pub fn windows(self, folder: impl Into<PathBuf>) -> Self {
        Self { registry: self.registry.windows(folder), ..self }
    }

    /// On Windows, takes missing schemas from the running system, unless a [folder](Self::windows) is given.
    pub fn running_windows(self) -> Self {
        Self { registry: self.registry.running_windows(), ..self }
    }

    /// Takes schemas and plugins from `registry`, in place of those that were named so far.
    pub fn registry(self, registry: RegistryBuilder) -> Self {
        Self { registry, ..self }
    }

    /// Guesses the fields of events that have no schema. `decoded` stays false for them.
    pub fn guess(self, guess: bool) -> Self {
        Self { guess, ..self }
    }

    /// Searches for buffers at any offset of any file, such as a disk image or a memory dump.
    pub fn carve(self, carve: bool) -> Self {
        Self { carve, ..self }
    }

    /// Keeps the events that several traces hold, which otherwise count once.
    pub fn keep_repeats(self, keep_repeats: bool) -> Self {
        Self { keep_repeats, ..self }
    }

    /// Reads 8-bit text that is not UTF-8 in this code page, in place of Windows-1252.
    pub fn code_page(self, code_page: CodePage) -> Self {
        Self { code_page: Some(code_page), ..self }
    }

    /// Gives each query this many threads, in place of one for each core. The rows are the same for any number.
    pub fn threads(self, threads: usize) -> Self {
        Self { threads: Some(threads), ..self }
    }

    /// Writes times in `zone`, and has `bin` count days and hours in it, in place of UTC.
    pub fn time_zone(self, zone: Zone) -> Self {
        Self { zone, uses_zone_of_trace: false, ..self }
    }

    /// The same with the zone of the machine that wrote the first trace.
    pub fn time_zone_of_trace(self) -> Self {
        Self { zone: Zone::UTC, uses_zone_of_trace: true, ..self }
    }

    /// Lets `progress` cancel the opening, and count the bytes of archives. Each query has a handle of its own.
    ///
    /// A read that blocks, as on a pipe, has to return before the opening stops.
    pub fn watched_by(self, progress: &Progress) -> Self {
        Self { progress: Some(progress.clone()), ..self }
    }

    /// Loads the schemas and opens the traces. It fails if any input gives no trace at all. Lesser problems, such as
    /// a damaged member of an archive, are [kept](Session::input_problems), and are in each query's report.
    pub fn open(self) -> Result<Session, SessionError> {
        if self.inputs.is_empty() {
            return Err(SessionError::NoInput);
        }
        self.open_and_report(true, &mut |_| {})
    }

    /// Opens whatever can be read, even if that is nothing, and shows `report` each problem as it is met.
    pub fn open_leniently(
        self,
        mut report: impl FnMut(&InputProblem),
    ) -> Result<Session, SessionError> {
        self.open_and_report(false, &mut report)
    }

    fn open_and_report(
        self,
        needs_every_input: bool,
        report: &mut dyn FnMut(&InputProblem),
    ) -> Result<Session, SessionError> {
        let (watcher, progress) =
            (self.progress.as_ref(), self.progress.clone().unwrap_or_default());
        let symbols =
            self.symbol_paths.iter().try_fold(Symbols::builder(), SymbolsBuilder::path)?;
        let registry: Registry = unless_cancelled(watcher, || self.registry.build())??;
        let mut problems = Problems::default();
        let mut report = |problem| {
            report(&problem);
            problems.add(problem);
        };
        let mut found = Finder::find(self.inputs, self.carve, &progress, &mut report);
        progress.check()?;
        if let Some(failure) = found.failure.filter(|_| needs_every_input) {
            return Err(SessionError::Input(failure.into()));
        }
        if let Some(code_page) = self.code_page {
            found.traces.iter_mut().for_each(|trace| trace.set_code_page(code_page));
        }
        if !self.keep_repeats
            && let [first, others @ ..] = &remove_repeats_watched(&mut found.traces, &progress)?[..]
        {
            let mut problem =
                InputProblem::new(Severity::Note, first.copy(), Reason::Repeats(first.clone()));
            problem.others = others.len();
            report(problem);
        }
        let mut zone = self.zone;
        if self.uses_zone_of_trace && !found.traces.is_empty() {
            match found.traces.iter().find_map(Trace::header) {
                Some(header) => zone = Zone::from(&header.time_zone),
                None => report(InputProblem::new(Severity::Warning, "", Reason::NoTimeZone)),
            }
        }
        let symbols = found.named_pdbs.iter().try_fold(symbols, SymbolsBuilder::path)?;
        let symbols = found.pdbs.into_iter().fold(symbols, SymbolsBuilder::companion).build();
        found.files.extend(symbols.files().map(PathBuf::from));
        let mut registry = registry.with_symbols(symbols.clone());
        let traces = Arc::new(found.traces);
        if self.guess {
            let traces = Arc::clone(&traces);
            registry = unless_cancelled(watcher, move || registry.guessing(&traces))??;
        }
        Ok(Session(Arc::new(Shared {
            traces,
            files: found.files,
            may_be_several: found.may_be_several,
            input_problems: problems.finish(),
            registry,
            symbols,
            is_guessing: self.guess,
            zone,
            threads: self.threads,
            surveys: Default::default(),
            notices: Default::default(),
        })))
    }
}

/// The first problems, and a summary of the others.
#[derive(Default)]
struct Problems {
    listed: Vec<InputProblem>,
    unlisted: usize,
    worst_unlisted: Option<Severity>,
}

impl Problems {
    fn add(&mut self, problem: InputProblem) {
        if self.listed.len() < MOST_PROBLEMS {
            return self.listed.push(problem);
        }
        self.unlisted += 1;
        self.worst_unlisted = self.worst_unlisted.max(Some(problem.severity()));
    }

    fn finish(self) -> Arc<[InputProblem]> {
        let summary = |severity| InputProblem::new(severity, "", Reason::NotListed(self.unlisted));
        self.listed.into_iter().chain(self.worst_unlisted.map(summary)).collect()
    }
}

/// Waits for `work`, which cannot be stopped. If `progress` is cancelled, it is left to end on a thread of its own.
fn unless_cancelled<T: Send + 'static>(
    progress: Option<&Progress>,
    work: impl FnOnce() -> T + Send + 'static,
) -> Result<T, SessionError> {
    const POLL: Duration = Duration::from_millis(10);
    let Some(progress) = progress else { return Ok(work()) };
    progress.check()?;
    let (running, ended) = channel::<()>();
    let worker = thread::Builder::new().stack_size(crate::rows::STACK_SIZE).spawn(move || {
        let _running = running;
        work()
    })?;
    while ended.recv_timeout(POLL) == Err(RecvTimeoutError::Timeout) {
        progress.check()?;
    }
    Ok(worker.join().unwrap_or_else(|payload| panic::resume_unwind(payload)))
}
