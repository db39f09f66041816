//! Finds the traces in what the user has named: files, wildcards, folders, archives and standard input.
//!
//! A file that was named is always tried, and says why it is no trace. One that is only found is known by its
//! content, and passed over if it is something else, unless its name claims that it is a trace.

mod archive;
mod members;

use std::fmt::Display;
use std::fs::File;
use std::io::{self, Read, Seek};
use std::path::{Path, PathBuf};

use etlq_core::{Source, Trace, remove_repeats};
use indexmap::IndexMap;

use self::archive::Allowance;
use crate::args::Options;
use crate::messages::{Messages, some_of};

/// Enough of a file to tell what it is.
const START_SIZE: u64 = 68 << 10;

#[derive(Debug, Default)]
pub(crate) struct Inputs {
    pub(crate) traces: Vec<Trace>,
    /// The files on disk that they came from, and those that were meant to give some.
    pub(crate) files: Vec<PathBuf>,
    /// True if the arguments could give several traces, so that rows have the same columns however many they do.
    pub(crate) is_several: bool,
}

impl Inputs {
    pub(crate) fn open(paths: &[PathBuf], options: &Options, messages: &Messages) -> Self {
        let carve = options.carve;
        let mut finder = Finder {
            inputs: Self::default(),
            carve,
            messages,
            passed_over: IndexMap::new(),
            timeless: Vec::new(),
        };
        paths.iter().for_each(|path| finder.argument(path));
        for (why, names) in &finder.passed_over {
            some_of(names.iter().map(String::as_str))
                .inspect(|which| messages.warning(format_args!("{which}: {why}")));
        }
        if let Some(which) = some_of(finder.timeless.iter().map(|(name, _)| name.as_str())) {
            let buffers: usize = finder.timeless.iter().map(|(_, buffers)| buffers).sum();
            messages.note(format_args!(
                "{which}: no log file header was found for {buffers} of the buffers, or several that disagree, so their times \
                 are unknown unless the events hold the system time"
            ));
        }
        let mut inputs = finder.inputs;
        inputs.is_several |= paths.len() > 1 || inputs.traces.len() > 1 || carve;
        if let Some(code_page) = options.code_page {
            inputs.traces.iter_mut().for_each(|trace| trace.set_code_page(code_page));
        }
        inputs
    }

    /// So that no event counts twice.
    pub(crate) fn without_repeats(mut self, messages: &Messages) -> Self {
        let repeats = remove_repeats(&mut self.traces);
        if let Some((first, others)) = repeats.split_first() {
            let what = match first.is_whole {
                _ if first.copy == first.original => "holds a trace that is there twice".to_owned(),
                true => format!("is a copy of {}", first.original),
                false => format!("shares buffers with {}", first.original),
            };
            let more = if others.is_empty() {
                String::new()
            } else {
                format!(", and {} more traces repeat others", others.len())
            };
            messages.note(format_args!("{} {what}{more}; their events count once", first.copy));
        }
        self
    }
}

/// True for a file that is or claims to be a trace, or is an archive.
pub(crate) fn may_hold_trace(path: &Path) -> bool {
    let Ok(start) = File::open(path).and_then(|mut file| start_of(&mut file)) else {
        return claims_to_be_trace(&path.to_string_lossy());
    };
    !start.is_empty() && claims_to_be_trace(&path.to_string_lossy())
        || !matches!(Content::of(&start), Content::Other | Content::AppleDouble)
}

struct Finder<'a> {
    inputs: Inputs,
    carve: bool,
    messages: &'a Messages,
    /// The names of what may hold traces and was not read, by the reason.
    passed_over: IndexMap<String, Vec<String>>,
    /// Carved files, with their number of buffers that have no header.
    timeless: Vec<(String, usize)>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Content {
    Trace,
    Zip,
    Gzip,
    Tar,
    OtherArchive,
    /// What macOS writes as `._x.etl`, beside `x.etl`.
    AppleDouble,
    Other,
}

impl Content {
    fn of(start: &[u8]) -> Self {
        const TAR_MAGIC_OFFSET: usize = 257;
        match start {
            _ if Trace::is_start_of_trace(start) => Self::Trace,
            [b'P', b'K', 3, 4, ..] | [b'P', b'K', 5, 6, ..] => Self::Zip,
            [0x1F, 0x8B, 8, ..] => Self::Gzip,
            [0, 5, 0x16, 7, ..] => Self::AppleDouble,
            [b'M', b'S', b'C', b'F', 0, 0, 0, 0, ..]
            | [b'7', b'z', 0xBC, 0xAF, ..]
            | [b'R', b'a', b'r', b'!', ..] => Self::OtherArchive,
            _ if start.get(TAR_MAGIC_OFFSET..).is_some_and(|rest| rest.starts_with(b"ustar")) => {
                Self::Tar
            }
            _ => Self::Other,
        }
    }
}

/// A file or a member of an archive, and how it was come by.
#[derive(Clone, Copy)]
struct Candidate<'a> {
    name: &'a str,
    was_named: bool,
    /// `None` outside any archive.
    allowance: Option<&'a Allowance>,
}

impl Finder<'_> {
    fn fault(&self, name: &str, why: impl Display) {
        self.messages.fault(format_args!("{name}: {why}"));
    }

    fn pass_over(&mut self, name: &str, why: impl Display) {
        self.passed_over.entry(why.to_string()).or_default().push(name.to_owned());
    }

    fn argument(&mut self, path: &Path) {
        let name = path.display().to_string();
        let (traces, had_fault) = (self.inputs.traces.len(), self.messages.faults());
        if name == "-" {
            // Standard input may be a file, which the output must not replace.
            self.inputs.files.extend(cfg!(unix).then(|| "/dev/stdin".into()));
            self.stream(
                Candidate { name: "-", was_named: true, allowance: None },
                &mut io::stdin().lock(),
            );
        } else if path.exists() {
            self.path(path);
        } else if name.contains(['*', '?']) {
            self.wildcard(&name);
        } else {
            let looks_like_query =
                name.contains([' ', '=', '<', '>', '|']) && !name.to_lowercase().ends_with(".etl");
            let hint = if looks_like_query {
                "; a query comes first, in one pair of quotes, and a trace behind it"
            } else {
                ""
            };
            let why =
                File::open(path).err().filter(|error| error.kind() != io::ErrorKind::NotFound);
            self.fault(
                &name,
                format_args!(
                    "{}{hint}",
                    why.map_or("no such file or folder".into(), |error| error.to_string())
                ),
            );
        }
        match (
            self.inputs.traces.len() == traces && self.messages.faults() == had_fault,
            self.carve,
        ) {
            (true, true) => self.messages.note(format_args!("{name}: no buffer was found")),
            (true, false) => self.fault(&name, "no trace was found in it"),
            (false, _) => {}
        }
    }

    /// Windows' shells leave wildcards to the program.
    fn wildcard(&mut self, pattern: &str) {
        self.inputs.is_several = true;
        // Only `*` and `?` are special: brackets are common in file names.
        let literal =
            |char| if matches!(char, '[' | ']') { format!("[{char}]") } else { char.to_string() };
        let options =
            glob::MatchOptions { case_sensitive: !cfg!(windows), ..glob::MatchOptions::new() };
        match glob::glob_with(&pattern.chars().map(literal).collect::<String>(), options)
            .map(Iterator::collect::<Vec<_>>)
        {
            Ok(found) if found.is_empty() => self.fault(pattern, "no file matches"),
            Ok(found) => found.into_iter().for_each(|path| match path {
                Ok(path) => self.path(&path),
                Err(error) => self.fault(pattern, error),
            }),
            Err(error) => self.fault(pattern, error),
        }
    }

    fn path(&mut self, path: &Path) {
        if !path.is_dir() {
            return self.file(path, true);
        }
        self.inputs.is_several = true;
        for entry in walkdir::WalkDir::new(path).sort_by_file_name() {
            match entry {
                // Links are not followed: in a mounted image they lead out of it. Devices and pipes could block.
                Ok(entry) if entry.file_type().is_file() => self.file(entry.path(), false),
                Ok(entry)
                    if entry.path_is_symlink()
                        && entry.depth() > 0
                        && claims_to_be_trace(&entry.path().to_string_lossy()) =>
                {
                    self.pass_over(
                        &entry.path().to_string_lossy(),
                        "links in a folder are not followed; name it to read it",
                    );
                }
                Ok(_) => {}
                Err(error) => self.messages.fault(error),
            }
        }
    }

    fn file(&mut self, path: &Path, was_named: bool) {
        let name = path.display().to_string();
        let candidate = Candidate { name: &name, was_named, allowance: None };
        let mut is_input = true;
        let read = File::open(path).and_then(|mut file| {
            if file.rewind().is_err() {
                self.stream(candidate, &mut file);
            } else if let Some(content) = self.wanted(candidate, &start_of(&mut file)?) {
                self.take(candidate, content, file);
            } else {
                is_input = false;
            }
            Ok(())
        });
        if is_input {
            self.inputs.files.push(path.to_owned());
        }
        read.unwrap_or_else(|error| self.fault(&name, error));
    }

    /// What a file that begins with `start` is, if it is to be opened.
    fn wanted(&mut self, candidate: Candidate<'_>, start: &[u8]) -> Option<Content> {
        let content = Content::of(start);
        let is_claimed = claims_to_be_trace(candidate.name) && content != Content::AppleDouble;
        let is_tried = candidate.was_named || self.carve || is_claimed;
        if matches!(content, Content::Tar | Content::OtherArchive) && !is_tried {
            self.pass_over(
                candidate.name,
                "may hold traces, but only zip and gzip are opened; unpack it first",
            );
        }
        (is_tried || matches!(content, Content::Trace | Content::Zip | Content::Gzip))
            .then_some(content)
    }

    /// Copies what cannot be mapped to a nameless temporary file. Nothing is ever written under a member's own path.
    fn stream(&mut self, candidate: Candidate<'_>, bytes: &mut dyn Read) {
        let mut start = Vec::new();
        let begun = bytes.take(START_SIZE).read_to_end(&mut start);
        let Some(content) = self.wanted(candidate, &start) else {
            return match begun {
                Err(error) if candidate.allowance.is_some_and(Allowance::is_spent) => {
                    self.fault(candidate.name, error)
                }
                Err(error) => self.unreadable(candidate.name, error),
                Ok(_) => {}
            };
        };
        let spooled = tempfile::tempfile().and_then(|mut file| {
            let mut whole = start.chain(bytes.take(if begun.is_ok() { u64::MAX } else { 0 }));
            archive::spool(&mut whole, &mut file).map(|broken| (file, broken))
        });
        match spooled {
            Ok((file, broken)) => {
                let broken = begun.err().or(broken);
                if let Some(error) = &broken {
                    self.fault(candidate.name, format_args!("only a part could be read: {error}"));
                }
                if broken.is_none() || !start.is_empty() {
                    self.take(candidate, content, file);
                }
            }
            Err(error) => self.fault(
                candidate.name,
                format_args!("cannot unpack to {}: {error}", std::env::temp_dir().display()),
            ),
        }
    }

    fn take(&mut self, candidate: Candidate<'_>, content: Content, file: File) {
        let name = candidate.name;
        let taken = match content {
            Content::Zip | Content::Gzip => {
                self.archive(candidate, content, file).map_err(|error| error.to_string())
            }
            _ if self.carve => Source::map(file)
                .map(|source| self.carve(name, source))
                .map_err(|error| error.to_string()),
            Content::Tar => {
                Err("this is a tar archive; unpack it first, or search it with --carve".into())
            }
            _ => match Source::map(file)
                .map_err(Into::into)
                .and_then(|source| Trace::all_in(name, source))
            {
                Ok(traces) => {
                    self.inputs.traces.extend(traces);
                    Ok(())
                }
                Err(error @ etlq_core::OpenError::NotATrace) => {
                    Err(format!("{error}; --carve searches any file for buffers"))
                }
                Err(error) => Err(error.to_string()),
            },
        };
        taken.unwrap_or_else(|why| self.fault(name, why));
    }

    fn carve(&mut self, name: &str, source: Source) {
        let traces = Trace::carve(name, source);
        let headless = traces.iter().filter(|trace| trace.header().is_none());
        let buffers: usize = headless.map(|trace| trace.buffers().len()).sum();
        self.timeless.extend((buffers > 0).then(|| (name.to_owned(), buffers)));
        self.inputs.traces.extend(traces);
    }
}

fn start_of(file: &mut File) -> io::Result<Vec<u8>> {
    let mut start = Vec::with_capacity(START_SIZE as usize);
    file.take(START_SIZE).read_to_end(&mut start).map(|_| start)
}

/// True for `x.etl` and `x.ETL.001`, whose loss must not pass in silence.
fn claims_to_be_trace(name: &str) -> bool {
    let name = name.to_lowercase();
    let name = name.strip_suffix(".gz").unwrap_or(&name);
    name.trim_end_matches(|char: char| char.is_ascii_digit() || char == '.').ends_with(".etl")
}
