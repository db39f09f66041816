//! Standard output, or a file that appears whole or not at all.

use std::io::{self, BufWriter, Write};
use std::path::Path;

use anstream::stream::RawStream;
use clap::ColorChoice;
use etlq_export::file::{Output, OutputError, Part};
use etlq_export::{ExportError, Exported, Format, Source};

use super::{Palette, clean_up_on_signals, refusals, uses_color};
use crate::args::Options;
use crate::failure::{Failure, Outcome};
use crate::progress::Bar;

/// Large enough that system calls cost nothing, small enough to stay in the processor's cache.
const BUFFER_SIZE: usize = 128 << 10;

pub(crate) struct Destination {
    out: BufWriter<Target>,
    /// `None` for a stream.
    part: Option<Part>,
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
        inputs: impl Iterator<Item = &'a Path>,
        bar: Bar,
    ) -> Outcome<Self> {
        let Some(path) = options.output.as_deref().filter(|&path| path != Path::new("-")) else {
            return Ok(Self::stream("standard output".into(), io::stdout(), options, bar));
        };
        let name = path.display().to_string();
        refusals::refuse_foreign_extension(path, options)?;
        clean_up_on_signals();
        match Output::open(path, inputs, options.force) {
            Ok(Output::Stdout) => Ok(Self::stream(name, io::stdout(), options, bar)),
            Ok(Output::Stderr) => Ok(Self::stream(name, io::stderr(), options, bar)),
            Ok(Output::Stream(file)) => Ok(Self::stream(name, file, options, bar)),
            Ok(Output::Whole(file, part)) => {
                let mut whole = Self { part: Some(part), ..Self::stream(name, file, options, bar) };
                whole.out.get_mut().bar = None;
                Ok(whole)
            }
            Err(OutputError::Refused(refusal)) => Err(refusals::worded(refusal, &name)),
            Err(OutputError::Io(error)) => {
                Err(Failure::Fault(format!("cannot write to {name}: {error}")))
            }
        }
    }

    fn stream(
        name: String,
        stream: impl RawStream + Send + 'static,
        options: &Options,
        bar: Bar,
    ) -> Self {
        let is_terminal = stream.is_terminal();
        let is_named = options.output.as_deref().is_some_and(|path| path != Path::new("-"));
        let is_colored = if is_named && !is_terminal {
            options.color == ColorChoice::Always
        } else {
            uses_color(options.color, &stream)
        };
        let target = Target { name, stream: Box::new(stream), bar: Some(bar) };
        Self {
            // On a terminal, a match is worth seeing as soon as it is found.
            out: BufWriter::with_capacity(if is_terminal { 0 } else { BUFFER_SIZE }, target),
            part: None,
            is_terminal,
            palette: if is_colored { Palette::COLORED } else { Palette::default() },
        }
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
    pub(crate) fn name(&self) -> &str {
        &self.out.get_ref().name
    }

    /// Runs the query, and writes its rows for another program.
    pub(crate) fn export(
        &mut self,
        format: Format,
        options: etlq_export::Options,
        source: Source<'_>,
    ) -> Result<Exported, ExportError> {
        let options =
            etlq_export::Options { for_terminal: self.is_terminal, unbuffered: true, ..options };
        if format == Format::Sqlite {
            // On its way to a stream too, a database is a temporary file.
            clean_up_on_signals();
        }
        match &self.part {
            Some(part) => part.export(format, options, source, &mut self.out),
            None => etlq_export::write_with(format, options, source, &mut self.out),
        }
    }

    pub(crate) fn palette(&self) -> Palette {
        self.palette
    }

    /// Without this, a file is removed when the destination is dropped.
    pub(crate) fn finish(mut self) -> Outcome {
        self.out.flush()?;
        let target = self.out.into_parts().0;
        drop(target.stream);
        let finished = self.part.map_or(Ok(()), Part::finish);
        finished
            .map_err(|error| Failure::Fault(format!("cannot write to {}: {error}", target.name)))
    }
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
