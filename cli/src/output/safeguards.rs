//! The files that `-o` refuses to write.

use std::fs::{self, File};
use std::io::ErrorKind;
use std::path::Path;

use crate::args::{Format, Options};
use crate::failure::{Failure, Outcome};

/// Extensions that promise a format which etlq does not write.
const FOREIGN: [&str; 32] = [
    "7z", "arrow", "avro", "bz2", "cab", "doc", "docx", "duckdb", "evt", "evtx", "feather", "gz",
    "htm", "html", "jpg", "nettrace", "ods", "orc", "pdf", "png", "rar", "svg", "tar", "tgz",
    "xls", "xlsb", "xlsm", "xlsx", "xml", "xz", "zip", "zst",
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

/// `path` is an existing file.
pub(super) fn refuse_input<'a>(path: &Path, mut inputs: impl Iterator<Item = &'a Path>) -> Outcome {
    let resolved = fs::canonicalize(path).ok();
    // Comparing two files takes opening them, which an unreadable one does not allow.
    let is_it = |input: &Path| {
        if input == Path::new("-") {
            let both = same_file::Handle::stdin().ok().zip(same_file::Handle::from_path(path).ok());
            return both.is_some_and(|(stdin, output)| stdin == output);
        }
        input.is_file()
            && same_file::is_same_file(input, path)
                .unwrap_or_else(|_| fs::canonicalize(input).ok() == resolved)
    };
    if !inputs.any(is_it) {
        return Ok(());
    }
    Err(Failure::usage(format!(
        "{} is also an input, and would be overwritten; choose another name for -o",
        path.display()
    )))
}

/// `path` is an existing file.
pub(super) fn refuse_without_force(path: &Path, options: &Options) -> Outcome {
    let is_denied = || {
        File::options()
            .write(true)
            .open(path)
            .is_err_and(|it| it.kind() == ErrorKind::PermissionDenied)
    };
    let what = match () {
        () if options.force => return Ok(()),
        () if etlq_session::may_hold_trace(path) => "a trace or an archive",
        () if fs::metadata(path).is_ok_and(|file| file.permissions().readonly()) || is_denied() => {
            "read-only"
        }
        () => return Ok(()),
    };
    Err(Failure::usage(format!(
        "{} is {what}; choose another name for -o, or replace it with --force",
        path.display()
    )))
}
