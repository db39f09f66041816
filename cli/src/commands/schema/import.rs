//! `etlq schema import`: writes schemas of any kind into a folder, as YAML.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use etlq_core::text::{counted, escape};
use etlq_export::file::Part;
use etlq_plugins::author::{self, Imported};

use crate::args::Options;
use crate::failure::{Failure, Outcome};
use crate::job::{self, report_notices};
use crate::messages::{Messages, some_of};
use crate::output::clean_up_on_signals;

pub(super) fn run(paths: &[PathBuf], options: &Options, messages: &Messages) -> Outcome {
    let Some(folder) = options.output.as_deref().filter(|&folder| folder != Path::new("-")) else {
        return Err(Failure::usage("name a folder for the YAML files with -o DIR"));
    };
    let registry = job::named_schemas(paths, options).build()?;
    let files = author::import(&registry);
    report_notices(&registry, messages);
    if files.is_empty() {
        return Err(Failure::usage("there is no schema to import in what was named"));
    }
    let inputs = paths.iter().chain(&options.schema).filter_map(|path| fs::canonicalize(path).ok());
    refuse_to_replace(&files, folder, &inputs.collect::<Vec<_>>(), options.force)?;
    let explain =
        |path: &Path, error| Failure::Fault(format!("cannot write to {}: {error}", path.display()));
    fs::create_dir_all(folder).map_err(|error| explain(folder, error))?;
    // All files are written first, so that a closed pipe cannot cut the import short.
    let mut report = Vec::new();
    for Imported { file_name, yaml, events, .. } in &files {
        let path = folder.join(file_name);
        write_whole(&path, yaml).map_err(|error| explain(&path, error))?;
        escape::for_terminal(&path.display().to_string(), &mut report);
        writeln!(report, ": {}", counted(*events, "event"))?;
    }
    Ok(io::stdout().write_all(&report)?)
}

/// An earlier import may have been edited since.
fn refuse_to_replace(
    files: &[Imported],
    folder: &Path,
    inputs: &[PathBuf],
    force: bool,
) -> Outcome {
    let differs = |file: &&Imported| {
        fs::read(folder.join(&file.file_name)).is_ok_and(|old| old != file.yaml.as_bytes())
    };
    let is_input = |file: &&Imported| {
        let path = fs::canonicalize(folder.join(&file.file_name));
        path.is_ok_and(|path| inputs.iter().any(|input| path.starts_with(input)))
    };
    let replaced: Vec<_> = files.iter().filter(differs).collect();
    let (which, why) = match replaced.iter().copied().find(is_input) {
        Some(input) => (
            Some(input.file_name.clone()),
            "also an input, and would be overwritten; choose another folder for -o",
        ),
        None if force => return Ok(()),
        None => (
            some_of(replaced.iter().map(|file| file.file_name.as_str())),
            "already there with other content; --force replaces it",
        ),
    };
    which.map_or(Ok(()), |which| {
        Err(Failure::usage(format!("{which} in {}: {why}", folder.display())))
    })
}

fn write_whole(path: &Path, text: &str) -> io::Result<()> {
    clean_up_on_signals();
    let (mut file, part) = Part::create(path)?;
    file.write_all(text.as_bytes())?;
    drop(file);
    part.finish()
}
