//! Where the command finds plugins, where it must not, and how their faults end a run.

use std::fs;
use std::path::{Path, PathBuf};

use crate::support::{ETLQ, Scratch, repository};

const EXAMPLE: &str = include_str!("../../../plugins/examples/c/shipped.c");
const COUNT: &str = "-c warehouse sample.etl";

/// Builds the C example at `path`, with one change to its source.
fn plugin(scratch: &Scratch, path: &str, (old, new): (&str, &str)) -> PathBuf {
    let library = scratch.path(path);
    fs::create_dir_all(library.parent().unwrap()).unwrap();
    scratch.write("source.c", EXAMPLE.replace(old, new));
    let mut compiler = scratch.command("cc");
    compiler.args(["-shared", "-fPIC", "-o", path, "source.c", "-I"]);
    assert!(compiler.arg(repository().join("plugins/sdk/include")).status().unwrap().success());
    library
}

/// The exit status, standard output and standard error.
fn etlq(
    scratch: &Scratch,
    arguments: &str,
    plugin_path: impl AsRef<Path>,
) -> (i32, String, String) {
    let mut command = scratch.command(ETLQ);
    command.env("ETLQ_PLUGIN_PATH", plugin_path.as_ref());
    let output = command.args(arguments.split(' ')).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

const UNCHANGED: (&str, &str) = ("", "");

#[test]
fn plugins_come_from_the_option_the_variable_and_the_configuration_folder() {
    let scratch = Scratch::new();
    let library = plugin(&scratch, "mine/shipped.so", UNCHANGED);
    assert_eq!(etlq(&scratch, &format!("--plugin mine {COUNT}"), "").1, "17\n");
    assert_eq!(etlq(&scratch, COUNT, library.parent().unwrap()).1, "17\n");
    assert_eq!(etlq(&scratch, COUNT, "").1, "0\n");
    plugin(&scratch, "config/etlq/plugins/shipped.so", UNCHANGED);
    assert_eq!(etlq(&scratch, COUNT, "").1, "17\n");
}

#[test]
fn nothing_is_loaded_from_beside_the_trace_or_from_a_schema_folder() {
    let scratch = Scratch::new();
    plugin(&scratch, "shipped.so", UNCHANGED);
    for plugin_path in ["", ":", ".", "shipped.so"] {
        let (status, rows, errors) = etlq(&scratch, &format!("--schema . {COUNT}"), plugin_path);
        assert_eq!((status, rows.as_str()), (0, "0\n"), "{errors}");
        assert_eq!(errors.contains("no absolute path"), plugin_path.contains('.'), "{errors}");
    }
}

#[test]
fn the_option_outranks_the_users_folders_and_may_decline_to_them() {
    let scratch = Scratch::new();
    let users = plugin(&scratch, "users.so", ("OrderShipped", "Users"));
    plugin(&scratch, "picky.so", ("count == ETLQ_MAX_FIELDS", "count == 3"));
    let yaml = "{provider: {guid: 5f1c7a52-0d3e-4b8a-9c11-2f6e8d4a7b90}, \
        events: [{id: 4, name: Yaml, fields: {order: astr}}]}";
    scratch.write("orders.yaml", yaml);
    for (schema, next) in [("", "Users"), ("-s orders.yaml ", "Yaml")] {
        let arguments = format!("{schema}--plugin picky.so -f raw order|select(name) sample.etl");
        let (_, rows, errors) = etlq(&scratch, &arguments, &users);
        assert!(rows.starts_with(&format!("{next}\nOrderShipped\n")), "{rows}{errors}");
    }
}

#[test]
fn the_list_gives_the_path_and_the_claims() {
    let scratch = Scratch::new();
    let library = plugin(&scratch, "shipped.so", UNCHANGED).canonicalize().unwrap();
    let claim = "event 4 of 5f1c7a52-0d3e-4b8a-9c11-2f6e8d4a7b90 (Contoso-Orders)";
    let expected = format!("shipped 1.0\n  from {}\n  {claim}\n", library.display());
    assert_eq!(etlq(&scratch, "plugins", &library), (0, expected, String::new()));
    let json: serde_json::Value = etlq(&scratch, "plugins -f json", &library).1.parse().unwrap();
    assert_eq!(json[0]["claims"][0]["id"], 4);
}

#[test]
fn a_plugin_that_does_not_load_is_status_2_and_one_that_fails_is_status_1() {
    let scratch = Scratch::new();
    plugin(&scratch, "future.so", ("etlq_plugin_v1", "etlq_plugin_v2"));
    for path in ["missing.so", "sample.etl", "future.so"] {
        let (status, rows, errors) = etlq(&scratch, &format!("--plugin {path} {COUNT}"), "");
        assert!(status == 2 && rows.is_empty() && errors.contains(path), "{errors}");
    }
    let failing = plugin(&scratch, "failing.so", ("return ETLQ_DECODED", "return ETLQ_FAILED"));
    let (status, rows, errors) = etlq(&scratch, "-f jsonl sample.etl", failing);
    assert_eq!((status, errors.matches("plugin shipped").count()), (1, 1), "{errors}");
    assert_eq!(rows.lines().count(), etlq(&scratch, "-f jsonl sample.etl", "").1.lines().count());
}
