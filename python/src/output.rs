//! Exports to a path, or to one of Python's file objects.

use std::io::{self, Write};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use etlq_core::Cancelled;
use etlq_export::file::Output;
use etlq_export::{ExportError, Exported, Format, Options};
use etlq_session::{PreparedQuery, RunError};

use crate::failure::{Failure, Outcome};

/// A format with its options.
#[derive(Clone, Copy)]
pub(crate) struct Target {
    format: Format,
    options: Options,
}

impl Target {
    /// The format of that name, else that of the path's extension.
    pub(crate) fn new(
        name: Option<&str>,
        path: Option<&Path>,
        formula_guard: bool,
    ) -> Outcome<Self> {
        let unnamed = || {
            let names = Vec::from_iter(Format::ALL.iter().map(|format| format.name())).join(", ");
            let what = path.map_or("a file object".into(), Path::to_string_lossy);
            Failure::export(format_args!("{what} does not tell the format; format= takes {names}"))
        };
        let format = match name {
            Some(name) => name.parse().map_err(Failure::export)?,
            None => path.and_then(Format::of_path).ok_or_else(unnamed)?,
        };
        Ok(Self {
            format,
            options: Options { no_formula_guard: !formula_guard, ..Options::default() },
        })
    }

    pub(crate) fn write(self, query: &PreparedQuery, out: impl Write) -> Outcome<Exported> {
        refuse_emptiness(query)?;
        Ok(etlq_export::write_with(self.format, self.options, query, out)?)
    }

    pub(crate) fn write_file(
        self,
        query: &PreparedQuery,
        path: &Path,
        inputs: &[PathBuf],
        force: bool,
    ) -> Outcome<Exported> {
        refuse_emptiness(query)?;
        let inputs = inputs.iter().map(PathBuf::as_path).chain(query.session().files());
        let output = Output::open(path, inputs, force).map_err(ExportError::from);
        let name = path.display();
        output.and_then(|it| it.export(self.format, self.options, query)).map_err(|error| {
            match error {
                ExportError::Refused(why) => {
                    let remedy =
                        if why.yields_to_force() { ", or replace it with force=True" } else { "" };
                    Failure::export(format_args!("{name} {why}; choose another name{remedy}"))
                }
                ExportError::Run(RunError::Io(why)) => {
                    io::Error::new(why.kind(), format!("cannot write to {name}: {why}")).into()
                }
                other => other.into(),
            }
        })
    }
}

/// If every input has failed, an empty result would hide that, or replace an earlier one.
fn refuse_emptiness(query: &PreparedQuery) -> Outcome<()> {
    match query.session().traces() {
        [] => Err(Failure::input("no input has given a trace, so nothing is written", false)),
        _ => Ok(()),
    }
}

/// Hands on each write, until the function breaks.
pub(crate) struct Pieces<F>(pub(crate) F);

impl<F: FnMut(Vec<u8>) -> ControlFlow<()>> Write for Pieces<F> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0(bytes.to_vec()).continue_value().ok_or(Cancelled)?;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
