//! Runs the command in a folder of its own.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use serde_json::Value;
use tempfile::TempDir;

pub(crate) const ETLQ: &str = env!("CARGO_BIN_EXE_etlq");

pub(crate) fn repository() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..")
}

/// A temporary folder that holds the synthetic sample as `sample.etl`.
pub(crate) struct Scratch(TempDir);

impl Scratch {
    pub(crate) fn new() -> Self {
        let scratch = Self(TempDir::new().unwrap());
        scratch.write("sample.etl", etlq_testdata::sample());
        scratch
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// Writes a file, and the folders above it.
    pub(crate) fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }

    /// `program` in this folder, out of reach of the user's own schemas, plugins and settings.
    pub(crate) fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.0.path());
        for folder in ["HOME", "XDG_CONFIG_HOME", "APPDATA"] {
            command.env(folder, self.path("config"));
        }
        for setting in
            ["ETLQ_SCHEMA_PATH", "ETLQ_PLUGIN_PATH", "NO_COLOR", "CLICOLOR_FORCE", "COLUMNS"]
        {
            command.env_remove(setting);
        }
        command
    }

    pub(crate) fn etlq(&self, arguments: &[&str]) -> Ran {
        self.command(ETLQ).args(arguments).output().unwrap().into()
    }

    /// The rows of a run that must succeed.
    #[track_caller]
    pub(crate) fn rows(&self, arguments: &[&str]) -> Vec<Value> {
        self.etlq(&[&["-f", "jsonl"], arguments].concat()).succeeded().rows()
    }
}

/// What a run has left behind.
#[derive(Debug)]
pub(crate) struct Ran {
    /// `None` if a signal ended it.
    pub(crate) status: Option<i32>,
    pub(crate) stdout: String,
    pub(crate) stderr: String,
}

impl From<Output> for Ran {
    fn from(output: Output) -> Self {
        let [stdout, stderr] = [output.stdout, output.stderr]
            .map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
        Self { status: output.status.code(), stdout, stderr }
    }
}

impl Ran {
    #[track_caller]
    pub(crate) fn succeeded(self) -> Self {
        self.ended(0, "")
    }

    /// Asserts the exit status, and that standard error holds `said`.
    #[track_caller]
    pub(crate) fn ended(self, status: i32, said: &str) -> Self {
        assert!(
            self.status == Some(status) && self.stderr.contains(said),
            "expected {status} and {said:?}: {self:#?}"
        );
        self
    }

    /// Standard output as JSON lines.
    pub(crate) fn rows(&self) -> Vec<Value> {
        self.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}
