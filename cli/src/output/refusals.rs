//! The names that `-o` refuses, in the command's words.

use std::path::Path;

use etlq_export::file::Refusal;

use crate::args::{Format, Options};
use crate::failure::{Failure, Outcome};

/// Extensions that promise a format which etlq does not write.
const FOREIGN: [&str; 31] = [
    "7z", "arrow", "avro", "bz2", "cab", "doc", "docx", "duckdb", "evt", "evtx", "feather", "gz",
    "htm", "html", "jpg", "nettrace", "ods", "orc", "pdf", "png", "rar", "tar", "tgz", "xls",
    "xlsb", "xlsm", "xlsx", "xml", "xz", "zip", "zst",
];

pub(super) fn refuse_foreign_extension(path: &Path, options: &Options) -> Outcome {
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    if Format::chosen(options).is_some() || !FOREIGN.contains(&extension.as_str()) {
        return Ok(());
    }
    Err(Failure::usage(format!(
        "etlq does not write .{extension} files; end the name in .csv, .json, .parquet or .txt, or choose a format with -f"
    )))
}

pub(super) fn worded(refusal: Refusal, name: &str) -> Failure {
    Failure::usage(match refusal {
        Refusal::Input => format!("{name} {refusal}; choose another name for -o"),
        Refusal::Trace | Refusal::Pdb | Refusal::ReadOnly => {
            format!("{name} {refusal}; choose another name for -o, or replace it with --force")
        }
        Refusal::OpenDatabase(ending) => format!(
            "{name} is in use, or was not closed, as {name}{ending} exists; close it, or choose another name for -o"
        ),
    })
}
