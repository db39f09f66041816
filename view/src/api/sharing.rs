//! Takes a result out of the viewer: as a command line, or as a file.

use std::fs::File;
use std::io::{self, Seek, Write};

use etlq_core::Progress;
use etlq_export::Format;
use etlq_query::{Query, in_one_line};
use etlq_session::Profile;
use serde::Deserialize;
use serde_json::{Value as Json, json};

use super::notes::{self, Message};
use super::reports;
use crate::problem::{Outcome, Problem};
use crate::settings::Settings;
use crate::shell::Dialect;
use crate::workspace::{SavedFile, Workspace};

const MOST_SAVED_BYTES: u64 = 4 << 30;

/// What a screen shows.
#[derive(Debug, Deserialize)]
pub(super) struct Shown {
    #[serde(default)]
    of: Subject,
    query: String,
}

#[derive(Clone, Copy, Debug, Default, Deserialize, PartialEq)]
#[serde(rename_all = "snake_case")]
enum Subject {
    #[default]
    Rows,
    Stacks,
    Processes,
}

#[derive(Debug, Deserialize)]
pub(super) struct Save {
    #[serde(flatten)]
    shown: Shown,
    format: String,
}

impl Shown {
    /// The query from which the command makes the same, with its text. That of the processes has none.
    fn query(&self, workspace: &Workspace, progress: &Progress) -> Outcome<(Query, String)> {
        let text = match self.of {
            Subject::Processes => return Ok((workspace.processes()?, String::new())),
            Subject::Rows => self.query.clone(),
            Subject::Stacks => {
                let is_empty = self.query.trim().is_empty();
                let samples = if is_empty { reports::samples(workspace, progress)? } else { None };
                let text = workspace.with_stacks(samples.as_ref().unwrap_or(&self.query))?;
                match Profile::stage_for_export(&workspace.parse(text)?)? {
                    Some(stage) => workspace.editor(text)?.followed_by(&stage),
                    None => text.to_owned(),
                }
            }
        };
        Ok((workspace.parse(&text)?, text))
    }

    fn takes(&self, format: Format) -> bool {
        match self.of {
            Subject::Rows => true,
            Subject::Stacks => matches!(format, Format::Folded | Format::Svg),
            Subject::Processes => format.is_table(),
        }
    }

    /// Why the format cannot hold it.
    fn refusal(&self, workspace: &Workspace, query: &Query, format: Format) -> Option<String> {
        match format {
            _ if !self.takes(format) => Some(format!("this cannot be saved as {}", format.noun())),
            Format::Pcapng if workspace.session.is_guessing() => Some(
                "pcapng cannot mark a packet as a guess; start the viewer without --guess".into(),
            ),
            _ => format.check(query).err().map(|error| error.to_string()),
        }
    }
}

/// For each shell, the command that gives the same.
pub(super) fn command(workspace: &Workspace, shown: Shown, progress: &Progress) -> Outcome<Json> {
    let (parsed, query) = shown.query(workspace, progress)?;
    let Settings { command_options, command_inputs, hunt_options, .. } = &workspace.settings;
    let looks_like_option = |input: &String| input.starts_with('-') && input != "-";
    let describe = |shell: Dialect| {
        let query =
            if shell.is_of_windows() { in_one_line(&query) } else { query.trim().to_owned() };
        let mut arguments = match shown.of {
            Subject::Rows => vec!["etlq"],
            Subject::Stacks => vec!["etlq", "-o", "flame.svg"],
            Subject::Processes => vec!["etlq", "processes"],
        };
        if parsed.hunt().is_some() {
            arguments
                .splice(1..1, ["hunt"].into_iter().chain(hunt_options.iter().map(String::as_str)));
        }
        arguments.extend(command_options.iter().map(String::as_str));
        arguments.extend(["-q", &query].into_iter().filter(|_| !query.is_empty()));
        arguments.extend(command_inputs.iter().any(looks_like_option).then_some("--"));
        arguments.extend(command_inputs.iter().map(String::as_str));
        json!({ "shell": shell.name(), "is_own": shell == Dialect::of_user(), "line": shell.command_line(&arguments) })
    };
    Ok(Vec::from(Dialect::ALL.map(describe)).into())
}

/// Each format of this build that suits the screen, and why it cannot hold the result if it cannot.
pub(super) fn formats(workspace: &Workspace, shown: Shown, progress: &Progress) -> Outcome<Json> {
    let (query, _) = shown.query(workspace, progress)?;
    let describe = |&format: &Format| {
        json!({
            "name": format.name(),
            "description": format.description(),
            "refusal": shown.refusal(workspace, &query, format),
        })
    };
    let offered =
        Format::ALL.iter().filter(|&&it| it.missing_feature().is_none() && shown.takes(it));
    Ok(offered.map(describe).collect())
}

/// Writes what the command would to a temporary file, so that the page hears of a failure before any download starts.
pub(super) fn save(workspace: &Workspace, asked: Save, progress: &Progress) -> Outcome<Json> {
    let (Workspace { session, settings, .. }, Save { shown, format }) = (workspace, asked);
    let format: Format = format.parse().map_err(Problem::new)?;
    let (query, text) = shown.query(workspace, progress)?;
    if let Some(refusal) = shown.refusal(workspace, &query, format) {
        return Err(Problem::new(refusal));
    }
    // pcapng drops the copies of packets itself, so that it can count them.
    let query = match format == Format::Pcapng || shown.of == Subject::Processes {
        true => session.complete(query, progress)?,
        false => workspace.prepare(query, progress)?,
    };
    let mut out = Bounded { file: tempfile::tempfile()?, length: 0 };
    let exported = etlq_export::write_with(format, settings.export, &query, &mut out)?;
    let Bounded { mut file, length } = out;
    file.rewind()?;

    let (stem, notes) = match shown.of {
        Subject::Rows => ("etlq", notes::of_run(workspace, &text, &exported.report())),
        Subject::Stacks => ("flame", notes::of_run(workspace, &text, &exported.report())),
        Subject::Processes => ("processes", notes::of_processes(workspace, exported.report())),
    };
    let name = format!("{stem}.{}", format.extensions().first().unwrap_or(&"txt"));
    let remarks = (exported.remarks.iter())
        .map(|remark| Message::new(if remark.is_warning() { "warning" } else { "note" }, remark));
    let messages = Vec::from_iter(remarks.chain(notes));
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
