//! Takes a result out of the viewer: as a command line, or as a file.

use std::fs::File;
use std::io::{self, Seek, Write};

use etlq_core::Progress;
use etlq_export::Format;
use etlq_query::in_one_line;
use serde::Deserialize;
use serde_json::{Value as Json, json};

use super::notes::{self, Message};
use crate::problem::{Outcome, Problem};
use crate::settings::Settings;
use crate::shell::Dialect;
use crate::workspace::{SavedFile, Workspace};

const MOST_SAVED_BYTES: u64 = 4 << 30;

#[derive(Debug, Deserialize)]
pub(super) struct OfQuery {
    query: String,
}

#[derive(Debug, Deserialize)]
pub(super) struct Save {
    query: String,
    format: String,
}

/// For each shell, the command that gives the same rows.
pub(super) fn command(workspace: &Workspace, OfQuery { query }: OfQuery) -> Outcome<Json> {
    workspace.parse(&query)?;
    let Settings { command_options, command_inputs, .. } = &workspace.settings;
    let looks_like_option = |input: &String| input.starts_with('-') && input != "-";
    let describe = |shell: Dialect| {
        let query =
            if shell.is_of_windows() { in_one_line(&query) } else { query.trim().to_owned() };
        let mut arguments = vec!["etlq"];
        arguments.extend(command_options.iter().map(String::as_str));
        arguments.extend(["-q", &query].into_iter().filter(|_| !query.is_empty()));
        arguments.extend(command_inputs.iter().any(looks_like_option).then_some("--"));
        arguments.extend(command_inputs.iter().map(String::as_str));
        json!({ "shell": shell.name(), "is_own": shell == Dialect::of_user(), "line": shell.command_line(&arguments) })
    };
    Ok(Vec::from(Dialect::ALL.map(describe)).into())
}

/// Each format of this build, and why it cannot hold the result if it cannot.
pub(super) fn formats(workspace: &Workspace, OfQuery { query }: OfQuery) -> Outcome<Json> {
    let query = workspace.parse(&query)?;
    let describe = |format: &Format| {
        json!({
            "name": format.name(),
            "description": format.description(),
            "refusal": format.check(&query).err().map(|error| error.to_string()),
        })
    };
    Ok(Format::ALL.iter().filter(|it| it.missing_feature().is_none()).map(describe).collect())
}

/// Writes what the command would to a temporary file, so that the page hears of a failure before any download starts.
pub(super) fn save(workspace: &Workspace, asked: Save, progress: &Progress) -> Outcome<Json> {
    let Workspace { session, settings, .. } = workspace;
    let format: Format = asked.format.parse().map_err(Problem::new)?;
    let query = match (workspace.parse(&asked.query)?, format) {
        (_, Format::Pcapng) if session.is_guessing() => {
            return Err(Problem::new(
                "pcapng cannot mark a packet as a guess; start the viewer without --guess",
            ));
        }
        // It drops the copies of packets itself, so that it can count them.
        (query, Format::Pcapng) => session.complete(query, progress)?,
        (query, _) => workspace.prepare(query, progress)?,
    };
    let mut out = Bounded { file: tempfile::tempfile()?, length: 0 };
    let exported = etlq_export::write_with(format, settings.export, &query, &mut out)?;
    let Bounded { mut file, length } = out;
    file.rewind()?;

    let name = format!("etlq.{}", format.extensions().first().unwrap_or(&"txt"));
    let remarks = (exported.remarks.iter())
        .map(|remark| Message::new(if remark.is_warning() { "warning" } else { "note" }, remark));
    let messages =
        Vec::from_iter(remarks.chain(notes::of_run(workspace, &asked.query, &exported.report())));
    let number = workspace.keep_saved(SavedFile { file, length, name: name.clone() });
    Ok(
        json!({ "path": format!("saved/{number}"), "name": name, "bytes": length, "messages": messages }),
    )
}

/// Keeps one click from filling the disk.
struct Bounded {
    file: File,
    length: u64,
}

impl Write for Bounded {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.length + bytes.len() as u64 > MOST_SAVED_BYTES {
            let limit = MOST_SAVED_BYTES >> 30;
            return Err(io::Error::other(format!(
                "the file would be over {limit} GiB; copy the command, and add -o FILE"
            )));
        }
        self.file.write(bytes).inspect(|&written| self.length += written as u64)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush()
    }
}
