//! Where the command finds plugins, where it must not, and how their faults end a run.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use tempfile::TempDir;

const EXAMPLE: &str = include_str!("../../../plugins/examples/c/shipped.c");
const COUNT: &str = "-c warehouse sample.etl";

/// A working directory with the sample, which is also the home folder.
struct Scratch(TempDir);

impl Scratch {
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("sample.etl"), etlq_testdata::sample()).unwrap();
        Self(folder)
    }

    /// Builds the C example at `path`, with one change to its source.
    fn plugin(&self, path: &str, (old, new): (&str, &str)) -> PathBuf {
        let (source, library) = (self.0.path().join("source.c"), self.0.path().join(path));
        fs::create_dir_all(library.parent().unwrap()).unwrap();
        fs::write(&source, EXAMPLE.replace(old, new)).unwrap();
        let include = concat!(env!("CARGO_MANIFEST_DIR"), "/../plugins/sdk/include");
        let mut compiler = Command::new("cc");
        compiler.args(["-shared", "-fPIC", "-I", include, "-o"]).args([&library, &source]);
        assert!(compiler.status().unwrap().success());
        library
    }

    /// The exit status, standard output and standard error.
    fn etlq(&self, arguments: &str, plugin_path: impl AsRef<Path>) -> (i32, String, String) {
        let output = Command::new(env!("CARGO_BIN_EXE_etlq"))
            .args(arguments.split(' '))
            .current_dir(&self.0)
            .env("XDG_CONFIG_HOME", self.0.path().join("config"))
            .env("ETLQ_PLUGIN_PATH", plugin_path.as_ref())
            .output()
            .unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
    }
}

const UNCHANGED: (&str, &str) = ("", "");

#[test]
fn plugins_come_from_the_option_the_variable_and_the_configuration_folder() {
    let scratch = Scratch::new();
    let library = scratch.plugin("mine/shipped.so", UNCHANGED);
    assert_eq!(scratch.etlq(&format!("--plugin mine {COUNT}"), "").1, "17\n");
    assert_eq!(scratch.etlq(COUNT, library.parent().unwrap()).1, "17\n");
    assert_eq!(scratch.etlq(COUNT, "").1, "0\n");
    scratch.plugin("config/etlq/plugins/shipped.so", UNCHANGED);
    assert_eq!(scratch.etlq(COUNT, "").1, "17\n");
}

#[test]
fn nothing_is_loaded_from_beside_the_trace_or_from_a_schema_folder() {
    let scratch = Scratch::new();
    scratch.plugin("shipped.so", UNCHANGED);
    for plugin_path in ["", ":", ".", "shipped.so"] {
        let (status, rows, errors) = scratch.etlq(&format!("--schema . {COUNT}"), plugin_path);
        assert_eq!((status, rows.as_str()), (0, "0\n"), "{errors}");
        assert_eq!(errors.contains("no absolute path"), plugin_path.contains('.'), "{errors}");
    }
}

#[test]
fn the_option_outranks_the_users_folders_and_may_decline_to_them() {
    let scratch = Scratch::new();
    let users = scratch.plugin("users.so", ("OrderShipped", "Users"));
    scratch.plugin("picky.so", ("count == ETLQ_MAX_FIELDS", "count == 3"));
    let yaml = "{provider: {guid: 5f1c7a52-0d3e-4b8a-9c11-2f6e8d4a7b90}, \
        events: [{id: 4, name: Yaml, fields: {order: astr}}]}";
    fs::write(scratch.0.path().join("orders.yaml"), yaml).unwrap();
    for (schema, next) in [("", "Users"), ("-s orders.yaml ", "Yaml")] {
        let arguments = format!("{schema}--plugin picky.so -f raw order|select(name) sample.etl");
        let (_, rows, errors) = scratch.etlq(&arguments, &users);
        assert!(rows.starts_with(&format!("{next}\nOrderShipped\n")), "{rows}{errors}");
    }
}

#[test]
fn the_list_gives_the_path_and_the_claims() {
    let scratch = Scratch::new();
    let library = scratch.plugin("shipped.so", UNCHANGED).canonicalize().unwrap();
    let claim = "event 4 of 5f1c7a52-0d3e-4b8a-9c11-2f6e8d4a7b90 (Contoso-Orders)";
    let expected = format!("shipped 1.0\n  from {}\n  {claim}\n", library.display());
    assert_eq!(scratch.etlq("plugins", &library), (0, expected, String::new()));
    let json: serde_json::Value = scratch.etlq("plugins -f json", &library).1.parse().unwrap();
    assert_eq!(json[0]["claims"][0]["id"], 4);
}

#[test]
fn a_plugin_that_does_not_load_is_status_2_and_one_that_fails_is_status_1() {
    let scratch = Scratch::new();
    scratch.plugin("future.so", ("etlq_plugin_v1", "etlq_plugin_v2"));
    for path in ["missing.so", "sample.etl", "future.so"] {
        let (status, rows, errors) = scratch.etlq(&format!("--plugin {path} {COUNT}"), "");
        assert!(status == 2 && rows.is_empty() && errors.contains(path), "{errors}");
    }
    let failing = scratch.plugin("failing.so", ("return ETLQ_DECODED", "return ETLQ_FAILED"));
    let (status, rows, errors) = scratch.etlq("-f jsonl sample.etl", failing);
    assert_eq!((status, errors.matches("plugin shipped").count()), (1, 1), "{errors}");
    assert_eq!(rows.lines().count(), scratch.etlq("-f jsonl sample.etl", "").1.lines().count());
}
