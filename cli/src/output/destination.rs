//! Standard output, or a file that appears whole or not at all.

use std::fs::{self, File};
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::{Path, PathBuf};

use tempfile::TempPath;

use super::{Palette, uses_color};
use crate::args::Options;
use crate::failure::{Failure, Outcome};
use crate::progress::Bar;

/// Large enough that system calls cost nothing, small enough to stay in the processor's cache.
const BUFFER_SIZE: usize = 128 << 10;
/// The exit status that shells give a program which Ctrl-C has ended.
const INTERRUPTED: i32 = 130;

pub(crate) struct Destination {
    out: BufWriter<Target>,
    /// The file that is being written, and the name that it gets when it is whole.
    rename: Option<(TempPath, PathBuf)>,
    is_terminal: bool,
    palette: Palette,
}

struct Target {
    name: String,
    stream: Box<dyn Write + Send>,
    /// A bar that has to go before the first row, as that may reach the same screen.
    bar: Option<Bar>,
}

impl Target {
    fn explain(&self, error: &io::Error) -> io::Error {
        io::Error::new(error.kind(), format!("cannot write to {}: {error}", self.name))
    }
}

impl Write for Target {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.bar.take().inspect(Bar::stop);
        self.stream.write(bytes).map_err(|error| self.explain(&error))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.stream.flush().map_err(|error| self.explain(&error))
    }
}

impl Destination {
    /// For a command that runs no query: opens the output, has `write` fill it, and completes it.
    pub(crate) fn with<'a>(
        options: &Options,
        inputs: impl IntoIterator<Item = &'a Path>,
        write: impl FnOnce(&mut Self) -> Outcome,
    ) -> Outcome {
        let mut destination = Self::open(options, inputs.into_iter(), Bar::default())?;
        write(&mut destination)?;
        destination.finish()
    }

    pub(crate) fn open<'a>(
        options: &Options,
        mut inputs: impl Iterator<Item = &'a Path>,
        bar: Bar,
    ) -> Outcome<Self> {
        let Some(path) = options.output.as_deref().filter(|&path| path != Path::new("-")) else {
            let stdout = io::stdout();
            let (is_terminal, is_colored) =
                (stdout.is_terminal(), uses_color(options.color, &stdout));
            let target =
                Target { name: "standard output".into(), stream: Box::new(stdout), bar: Some(bar) };
            // On a terminal, a match is worth seeing as soon as it is found.
            let out = BufWriter::with_capacity(if is_terminal { 0 } else { BUFFER_SIZE }, target);
            return Ok(Self {
                out,
                rename: None,
                is_terminal,
                palette: if is_colored { Palette::COLORED } else { Palette::default() },
            });
        };
        let name = path.display().to_string();
        let existing = fs::metadata(path).ok();
        let is_file = existing.as_ref().is_some_and(fs::Metadata::is_file);
        if is_file
            && inputs.any(|input| {
                input.is_file() && same_file::is_same_file(input, path).unwrap_or(false)
            })
        {
            return Err(Failure::usage(format!(
                "{name} is also an input, and would be overwritten; choose another name for -o"
            )));
        }
        let opened = match existing {
            // A device or a pipe cannot be replaced.
            Some(_) if !is_file => File::options().write(true).open(path).map(|file| (file, None)),
            _ => beside(&fs::canonicalize(path).unwrap_or_else(|_| path.to_owned()), existing)
                .map(|(file, rename)| (file, Some(rename))),
        };
        let (file, rename) =
            opened.map_err(|error| Failure::Fault(format!("cannot write to {name}: {error}")))?;
        let target = Target { name, stream: Box::new(file), bar: rename.is_none().then_some(bar) };
        let palette = if options.color == clap::ColorChoice::Always {
            Palette::COLORED
        } else {
            Palette::default()
        };
        Ok(Self {
            out: BufWriter::with_capacity(BUFFER_SIZE, target),
            rename,
            is_terminal: false,
            palette,
        })
    }

    pub(crate) fn is_terminal(&self) -> bool {
        self.is_terminal
    }

    /// The width of the terminal, if that is where the output goes.
    pub(crate) fn columns(&self) -> Option<usize> {
        let size = self.is_terminal.then(terminal_size::terminal_size)?;
        size.map(|(width, _)| usize::from(width.0))
    }

    /// What messages call the output.
    #[cfg(feature = "sqlite")]
    pub(crate) fn name(&self) -> &str {
        &self.out.get_ref().name
    }

    /// For a library that opens its own file: has `write` fill an empty one, which becomes the output.
    #[cfg(feature = "sqlite")]
    pub(crate) fn write_by_path<T>(
        &mut self,
        write: impl FnOnce(&Path) -> Outcome<T>,
    ) -> Outcome<T> {
        if let Some((temporary, _)) = &self.rename {
            return write(temporary);
        }
        let mut temporary = tempfile::NamedTempFile::with_prefix("etlq-")
            .map_err(|error| Failure::Fault(format!("cannot make a temporary file: {error}")))?;
        remove_on_interrupt(temporary.path().to_owned());
        let result = write(temporary.path())?;
        io::copy(&mut temporary, self)?;
        Ok(result)
    }

    pub(crate) fn palette(&self) -> Palette {
        self.palette
    }

    /// Without this, a file is removed when the destination is dropped.
    pub(crate) fn finish(mut self) -> Outcome {
        self.out.flush()?;
        let target = self.out.into_parts().0;
        drop(target.stream);
        let Some((temporary, path)) = self.rename else { return Ok(()) };
        temporary.persist(path).map_err(|error| {
            Failure::Fault(format!("cannot write to {}: {}", target.name, error.error))
        })
    }
}

/// A new file in the folder of `path`, which is removed on Ctrl-C.
fn beside(path: &Path, replaced: Option<fs::Metadata>) -> io::Result<(File, (TempPath, PathBuf))> {
    let folder =
        path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    // Created like any other file, and not private as a temporary one is.
    let create = |name: &Path| File::create_new(name);
    fs::metadata(folder)?;
    let (file, temporary) = tempfile::Builder::new()
        .prefix(".etlq-")
        .suffix(".part")
        .make_in(folder, create)?
        .into_parts();
    replaced.map(|replaced| file.set_permissions(replaced.permissions())).transpose()?;
    remove_on_interrupt(temporary.to_path_buf());
    Ok((file, (temporary, path.to_owned())))
}

fn remove_on_interrupt(doomed: PathBuf) {
    // This fails if the signal is already handled or ignored, and then it does not end the process either.
    let _ = ctrlc::try_set_handler(move || {
        let _ = fs::remove_file(&doomed);
        std::process::exit(INTERRUPTED);
    });
}

impl Write for Destination {
    #[inline]
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.out.write(bytes)
    }

    #[inline]
    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.out.write_all(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}
