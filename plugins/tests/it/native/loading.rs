//! The C example, and all that can be wrong with a library.

use std::fs;
use std::path::Path;

use etlq_core::Trace;
use etlq_plugins::Registry;
use etlq_testdata::{Event, Uuid, uuid};

use super::{build, compile, faults, lines};

const EXAMPLE: &str = include_str!("../../../examples/c/shipped.c");
const ORDERS: Uuid = uuid!("5f1c7a52-0d3e-4b8a-9c11-2f6e8d4a7b90");

fn refusal(path: &Path) -> String {
    let error = Registry::builder().plugin(path).build().unwrap_err().to_string();
    assert!(error.contains(path.file_name().unwrap().to_str().unwrap()), "{error}");
    error
}

#[test]
fn the_c_example_decodes_the_sample_and_declines_what_is_malformed() {
    let folder = tempfile::tempdir().unwrap();
    let library = compile(folder.path(), "shipped", EXAMPLE);
    let registry = Registry::builder().plugin(library).build().unwrap();
    let mut shipped =
        lines(&registry, &Trace::new("sample", etlq_testdata::sample()).unwrap(), ORDERS);
    shipped.retain(|line| line != "no schema");
    assert_eq!(shipped.len(), 17);
    assert_eq!(shipped[0], "OrderShipped order=1001 warehouse=north parcels=1 express=yes");

    let payloads = ["a=;a=99999999999999999999;", "novalue", "=1", "é=1", &"a=1;".repeat(1025)];
    let trace = build(payloads.map(|text| Event::manifest(ORDERS, 4).payload(text.to_owned())));
    let lines = lines(&registry, &trace, ORDERS);
    assert_eq!(lines[0], "OrderShipped a= a_2=99999999999999999999");
    assert_eq!(lines[1..], ["no schema"; 4]);
    assert_eq!(faults(&registry), [""; 0]);
}

#[test]
fn a_folder_gives_its_libraries_and_copies_count_once() {
    let folder = tempfile::tempdir().unwrap();
    assert!(refusal(folder.path()).contains("holds no"));
    let library = compile(folder.path(), "a", EXAMPLE);
    fs::copy(&library, folder.path().join("copy.so")).unwrap();
    fs::create_dir(folder.path().join("below")).unwrap();
    fs::write(folder.path().join("below/ignored.so"), "text").unwrap();
    let registry = Registry::builder().plugin(folder.path()).plugin(&library).build().unwrap();
    let paths: Vec<_> = registry.plugins().map(|plugin| plugin.path.clone()).collect();
    assert_eq!(paths, [library.canonicalize().ok()]);

    compile(folder.path(), "b", &EXAMPLE.replace("OrderShipped", "Other"));
    let error = refusal(folder.path());
    assert!(error.contains("a.so") && error.contains("b.so"), "{error}");
}

#[test]
fn what_is_no_plugin_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    assert!(refusal(&folder.path().join("missing.so")).contains("No such file"));
    // A bare name is a path, never something for the system to search for.
    assert!(refusal(Path::new("libc.so.6")).contains("No such file"));
    let text = folder.path().join("text.so");
    fs::write(&text, "This is text, and long enough to hold the header of a library. ".repeat(9))
        .unwrap();
    assert!(refusal(&text).contains("no library"));
    let other = compile(folder.path(), "other", "int answer = 42;");
    assert!(refusal(&other).contains("no etlq plugin"));
    if cfg!(target_os = "linux") {
        let half = folder.path().join("half.so");
        fs::write(&half, &fs::read(&other).unwrap()[..5000]).unwrap();
        assert!(refusal(&half).contains("cut short"));
    }
}

#[test]
fn a_wrong_description_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let changes = [
        ("etlq_plugin_v1", "etlq_plugin_v2", "ABI version 2"),
        ("= ETLQ_ABI_VERSION", "= 7", "ABI version 7"),
        ("return &plugin", "return plugin.size ? NULL : &plugin", "NULL"),
        ("= sizeof plugin", "= 8", "`size` is 8"),
        ("\"shipped\"", "\"\"", "no name"),
        ("sizeof claims / sizeof *claims", "0", "claims"),
        ("ETLQ_CLAIM_EVENT", "9", "kind 9"),
        (".number = 4", ".number = 65536", "past 16 bits"),
        ("5f1c7a52-", "", "no GUID"),
        (".decode = decode", ".decode = 1 ? NULL : decode", "no `decode`"),
    ];
    for (index, (old, new, reason)) in changes.into_iter().enumerate() {
        let error =
            refusal(&compile(folder.path(), &index.to_string(), &EXAMPLE.replace(old, new)));
        assert!(error.contains(reason), "{error}");
    }
}
