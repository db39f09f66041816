//! Finds the traces in the inputs: files, wildcards, folders, archives and streams.
//!
//! A file that was named is always tried, and says why it is no trace. One that is only found is known by its
//! content, and passed over if it is something else, unless its name claims that it is a trace.

use std::fmt;
use std::fs::File;
use std::io::{self, Read, Seek};
use std::path::{Path, PathBuf};

use etlq_core::{Progress, Source, Trace, spill};
use etlq_symbols::{PdbFile, is_named_like_pdb};
use indexmap::IndexMap;

use super::allowance::Allowance;
use super::content::{Content, Format, claims_to_be_archive, claims_to_be_trace, start_of};
use super::pdbs::Pdbs;
use super::problem::{InputProblem, Reason, Severity};
use super::readers::UntilError;

/// Something that should hold traces.
pub(crate) enum Input {
    /// A file, a folder or a wildcard.
    Path(PathBuf),
    Stdin,
    Stream(String, Box<dyn Read + Send>),
    Memory(String, Vec<u8>),
    Opened(Box<Trace>),
}

impl Input {
    fn name(&self) -> String {
        match self {
            Self::Path(path) => path.display().to_string(),
            Self::Stdin => "-".to_owned(),
            Self::Stream(name, _) | Self::Memory(name, _) => name.clone(),
            Self::Opened(trace) => trace.name().to_owned(),
        }
    }
}

impl fmt::Debug for Input {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.name().fmt(f)
    }
}

#[derive(Debug, Default)]
pub(crate) struct Found {
    pub(crate) traces: Vec<Trace>,
    /// The files on disk that they came from, and those that were meant to give some.
    pub(crate) files: Vec<PathBuf>,
    /// The PDBs that travel with them.
    pub(crate) pdbs: Vec<etlq_symbols::Candidate>,
    /// The PDBs that are inputs themselves, and may have been renamed.
    pub(crate) named_pdbs: Vec<PathBuf>,
    /// True if the inputs could give several traces, however many they do.
    pub(crate) may_be_several: bool,
    /// The first fault of the first input that has given no trace.
    pub(crate) failure: Option<InputProblem>,
}

/// A file or a member of an archive, and how it was come by.
#[derive(Clone, Copy)]
pub(super) struct Candidate<'a> {
    pub(super) name: &'a str,
    pub(super) was_named: bool,
    /// `None` outside any archive.
    pub(super) allowance: Option<&'a Allowance>,
}

pub(crate) struct Finder<'a> {
    found: Found,
    pub(super) pdbs: Pdbs,
    /// The inputs that have given PDBs and no trace, which is a fault only if no other has one.
    with_pdbs_alone: Vec<String>,
    carve: bool,
    pub(super) progress: Progress,
    report: &'a mut dyn FnMut(InputProblem),
    /// That of the input which is being read.
    first_fault: Option<InputProblem>,
    /// For each sentence that many files may share, the problem of the first of them.
    mentions: IndexMap<(Severity, String), InputProblem>,
    /// The number of carved buffers that have no header, and the files that they are in.
    timeless: (usize, Vec<String>),
}

impl<'a> Finder<'a> {
    /// Once `progress` is cancelled, nothing more is reported, and the result is incomplete.
    pub(crate) fn find(
        inputs: Vec<Input>,
        carve: bool,
        progress: &Progress,
        report: &'a mut dyn FnMut(InputProblem),
    ) -> Found {
        let (found, pdbs, with_pdbs_alone, first_fault, mentions, timeless) = Default::default();
        let progress = progress.clone();
        let mut finder = Self {
            found,
            pdbs,
            with_pdbs_alone,
            carve,
            progress,
            report,
            first_fault,
            mentions,
            timeless,
        };
        finder.found.may_be_several = inputs.len() > 1 || carve;
        inputs.into_iter().for_each(|input| finder.input(input));
        if finder.found.traces.is_empty() {
            for name in std::mem::take(&mut finder.with_pdbs_alone) {
                finder.fault(&name, Reason::OnlyPdbs);
            }
            finder.found.failure = finder.found.failure.take().or(finder.first_fault.take());
        }
        let (buffers, names) = std::mem::take(&mut finder.timeless);
        for name in names {
            finder.mention(Severity::Note, &name, Reason::BuffersWithoutHeader(buffers));
        }
        std::mem::take(&mut finder.mentions).into_values().for_each(|problem| finder.tell(problem));
        finder.found.may_be_several |= finder.found.traces.len() > 1;
        Found { pdbs: finder.pdbs.found, ..finder.found }
    }

    fn pdb_count(&self) -> usize {
        self.pdbs.found.len() + self.found.named_pdbs.len()
    }

    /// True if the name is that of a PDB, and nothing else is to be looked for in it.
    pub(super) fn is_only_pdb(&self, name: &str) -> bool {
        !self.carve && is_named_like_pdb(name)
    }

    fn tell(&mut self, problem: InputProblem) {
        if !self.progress.is_cancelled() {
            (self.report)(problem);
        }
    }

    pub(super) fn fault(&mut self, name: &str, reason: impl Into<Reason>) {
        let problem = InputProblem::new(Severity::Fault, name, reason.into());
        self.first_fault.get_or_insert_with(|| problem.clone());
        self.tell(problem);
    }

    /// Reports at the end, once for all files with the same reason.
    pub(super) fn mention(&mut self, severity: Severity, name: &str, reason: Reason) {
        (self.mentions.entry((severity, reason.to_string())))
            .and_modify(|first| first.others += 1)
            .or_insert_with(|| InputProblem::new(severity, name, reason));
    }

    /// Reports that the bytes of `candidate` broke off.
    pub(super) fn broke_off(&mut self, candidate: Candidate<'_>, why: io::Error) {
        if !candidate.is_past_limit() {
            self.fault(candidate.name, Reason::BrokeOff(why.into()));
        }
    }

    /// What cannot be read cannot be told from a trace, but most members are none.
    pub(super) fn unreadable(&mut self, candidate: Candidate<'_>, why: io::Error) {
        let name = candidate.name;
        match candidate.was_named || claims_to_be_archive(name) || claims_to_be_trace(name) {
            _ if candidate.is_past_limit() => {}
            true => self.fault(name, why),
            false => self.mention(Severity::Warning, name, Reason::PassedOver(why.into())),
        }
    }

    fn input(&mut self, input: Input) {
        if self.progress.is_cancelled() {
            return;
        }
        let (name, traces, pdbs) = (input.name(), self.found.traces.len(), self.pdb_count());
        let candidate = Candidate { name: &name, was_named: true, allowance: None };
        match input {
            Input::Path(path) if path.exists() => self.path(&path),
            Input::Path(_) if name.contains(['*', '?']) => self.wildcard(&name),
            Input::Path(path) => {
                // On Windows a query, with its `<` or `|`, is not even a valid name.
                let why = File::open(path).err().filter(|why| {
                    !matches!(why.kind(), io::ErrorKind::NotFound | io::ErrorKind::InvalidFilename)
                });
                self.fault(&name, Reason::NotFound(why.map(Into::into)));
            }
            Input::Stdin => {
                // Standard input may be a file, which the output must not replace.
                self.found.files.push("-".into());
                self.stream(candidate, &mut io::stdin().lock());
            }
            Input::Stream(_, mut bytes) => self.stream(candidate, &mut bytes),
            Input::Memory(_, bytes) => match start_of(&mut &bytes[..]).map(|it| Content::of(&it)) {
                Ok(content @ (Content::Trace | Content::Other)) => {
                    self.index(&name, content, Ok(bytes.into()))
                }
                _ => self.stream(candidate, &mut &bytes[..]),
            },
            Input::Opened(trace) => self.found.traces.push(*trace),
        }
        let is_fruitless = self.found.traces.len() == traces;
        match (is_fruitless && self.first_fault.is_none(), self.carve) {
            (true, true) => self.tell(InputProblem::new(Severity::Note, &name, Reason::NoBuffer)),
            (true, false) if self.pdb_count() > pdbs => self.with_pdbs_alone.push(name.clone()),
            (true, false) => self.fault(&name, Reason::NoTrace),
            (false, _) => {}
        }
        let fault = self.first_fault.take().filter(|_| is_fruitless);
        self.found.failure = self.found.failure.take().or(fault);
    }

    /// Windows' shells leave wildcards to the program.
    fn wildcard(&mut self, pattern: &str) {
        self.found.may_be_several = true;
        // Only `*` and `?` are special: brackets are common in file names.
        let literal =
            |char| if matches!(char, '[' | ']') { format!("[{char}]") } else { char.to_string() };
        let options =
            glob::MatchOptions { case_sensitive: !cfg!(windows), ..glob::MatchOptions::new() };
        match glob::glob_with(&pattern.chars().map(literal).collect::<String>(), options)
            .map(Iterator::collect::<Vec<_>>)
        {
            Ok(found) if found.is_empty() => self.fault(pattern, Reason::NoMatch),
            Ok(found) => found.into_iter().for_each(|path| match path {
                Ok(path) => self.path(&path),
                Err(error) => self.fault(pattern, io::Error::new(error.error().kind(), error)),
            }),
            Err(error) => self.fault(pattern, io::Error::other(error)),
        }
    }

    fn path(&mut self, path: &Path) {
        if !path.is_dir() {
            self.pdbs.add_beside(path);
            return self.file(path, true);
        }
        self.found.may_be_several = true;
        for entry in walkdir::WalkDir::new(path).sort_by_file_name() {
            if self.progress.is_cancelled() {
                return;
            }
            match entry {
                // Links are not followed: in a mounted image they lead out of it. Devices and pipes could block.
                Ok(entry) if entry.file_type().is_file() => self.file(entry.path(), false),
                Ok(entry)
                    if entry.path_is_symlink()
                        && entry.depth() > 0
                        && claims_to_be_trace(&entry.path().to_string_lossy()) =>
                {
                    self.mention(
                        Severity::Warning,
                        &entry.path().to_string_lossy(),
                        Reason::LinkInFolder,
                    );
                }
                Ok(_) => {}
                Err(error) => {
                    let name = error.path().unwrap_or(path).to_string_lossy().into_owned();
                    // Only a circle of links has no error of the system, and links are not followed.
                    let why = error.into_io_error().unwrap_or_else(|| io::ErrorKind::Other.into());
                    self.fault(&name, why);
                }
            }
        }
    }

    fn file(&mut self, path: &Path, was_named: bool) {
        if self.progress.is_cancelled() {
            return;
        }
        let name = path.display().to_string();
        let candidate = Candidate { name: &name, was_named, allowance: None };
        let mut is_input = true;
        let read = File::open(path).and_then(|mut file| {
            if file.rewind().is_err() {
                self.stream(candidate, &mut file);
                return Ok(());
            }
            let start = start_of(&mut file)?;
            let content = Content::of(&start);
            if self.is_pdb(&name, content)
                || was_named && !self.carve && PdbFile::is_start_of_pdb(&start)
            {
                match was_named {
                    true => self.found.named_pdbs.push(path.to_owned()),
                    false => self.pdbs.found.push(etlq_symbols::Candidate::at(path)),
                }
                return Ok(());
            }
            is_input = self.is_wanted(candidate, content);
            if is_input {
                self.take(candidate, content, file, Some(path));
            } else {
                self.pass_over(candidate.name, content);
            }
            Ok(())
        });
        if is_input || claims_to_be_trace(&name) {
            self.found.files.push(path.to_owned());
        }
        read.unwrap_or_else(|error| self.fault(&name, error));
    }

    /// Whatever is wrong with a PDB is told when it is asked for.
    fn is_pdb(&self, name: &str, content: Content) -> bool {
        let is_packed = content == Content::Archive(Format::Cabinet) && name.ends_with('_');
        self.is_only_pdb(name) && (is_packed || matches!(content, Content::Empty | Content::Other))
    }

    fn is_wanted(&self, candidate: Candidate<'_>, content: Content) -> bool {
        match content {
            Content::Trace | Content::Archive(_) => true,
            _ if candidate.was_named => true,
            Content::Empty => false,
            Content::AppleDouble => self.carve,
            Content::Unopened(_) | Content::Other => {
                self.carve || claims_to_be_trace(candidate.name)
            }
        }
    }

    /// Says so if a file that is not opened may hold traces all the same.
    fn pass_over(&mut self, name: &str, content: Content) {
        match content {
            Content::Empty if claims_to_be_trace(name) || claims_to_be_archive(name) => {
                self.mention(Severity::Note, name, Reason::Empty);
            }
            Content::Unopened(container) => {
                self.mention(Severity::Warning, name, Reason::MayHoldTraces(container))
            }
            Content::Other if claims_to_be_archive(name) => {
                self.mention(Severity::Warning, name, Reason::NamedLikeArchive)
            }
            _ => {}
        }
    }

    /// Takes bytes that can be read only once. Nothing is ever written under a member's own path.
    pub(super) fn stream(&mut self, candidate: Candidate<'_>, bytes: &mut dyn Read) {
        let mut bytes = UntilError::new(bytes);
        let start = start_of(&mut bytes).unwrap_or_default();
        let content = Content::of(&start);
        if self.is_pdb(candidate.name, content) {
            return self.pdbs.add_passing(candidate.name, &start, &mut bytes);
        }
        if !self.is_wanted(candidate, content) || start.is_empty() && bytes.error.is_some() {
            return match bytes.error {
                Some(error) => self.unreadable(candidate, error),
                None => self.pass_over(candidate.name, content),
            };
        }
        let mut whole = start.chain(&mut bytes);
        let copy = match (content, candidate.allowance) {
            // The outermost archive has to be copied, since its allowance depends on its size.
            (Content::Archive(format), Some(allowance)) if format.is_sequential() => {
                self.nested_stream(candidate, allowance, format, &mut whole);
                None
            }
            _ => self.copy(candidate.name, &mut whole),
        };
        if let Some(error) = bytes.error {
            self.broke_off(candidate, error);
        }
        if let Some(file) = copy {
            self.take(candidate, content, file, None);
        }
    }

    pub(super) fn copy(&mut self, name: &str, bytes: &mut dyn Read) -> Option<File> {
        spill::copy("unpack to", bytes, &self.progress)
            .map_err(|error| self.fault(name, error))
            .ok()
    }

    pub(super) fn map(&self, file: File) -> io::Result<Source> {
        Source::map_watched(file, &self.progress)
    }

    fn take(
        &mut self,
        candidate: Candidate<'_>,
        content: Content,
        file: File,
        path: Option<&Path>,
    ) {
        let name = candidate.name;
        match content {
            Content::Archive(format) => {
                self.archive(candidate, format, file, path)
                    .unwrap_or_else(|error| self.fault(name, error));
            }
            _ => self.index(name, content, self.map(file)),
        }
    }

    /// Finds the traces in what is no archive.
    fn index(&mut self, name: &str, content: Content, source: io::Result<Source>) {
        let indexed = match (content, source) {
            (Content::Unopened(container), _) if !self.carve => Err(Reason::Unopened(container)),
            (_, Err(error)) => Err(error.into()),
            (_, Ok(source)) if self.carve => self.carve(name, source).map_err(Reason::from),
            (_, Ok(source)) => Trace::all_in_watched(name, source, &self.progress)
                .map(|traces| self.found.traces.extend(traces))
                .map_err(|error| Reason::NoValidTrace(error.into())),
        };
        indexed.unwrap_or_else(|reason| self.fault(name, reason));
    }

    pub(super) fn carve(&mut self, name: &str, source: Source) -> io::Result<()> {
        let traces = Trace::carve_watched(name, source, &self.progress)?;
        let headless = traces.iter().filter(|trace| trace.header().is_none());
        let buffers: usize = headless.map(|trace| trace.buffers().len()).sum();
        self.timeless.0 += buffers;
        self.timeless.1.extend((buffers > 0).then(|| name.to_owned()));
        self.found.traces.extend(traces);
        Ok(())
    }
}

impl Candidate<'_> {
    /// Past the limit on unpacking every read fails, and the outermost archive says why, once.
    pub(super) fn is_past_limit(&self) -> bool {
        self.allowance.is_some_and(Allowance::is_spent)
    }
}
