//! Imported YAML decodes as its source does.

use std::path::{Path, PathBuf};
use std::{env, fs};

use etlq_core::Trace;
use etlq_plugins::{Registry, author};
use etlq_testdata::Payload;

use crate::carried::order_records;
use crate::harness::{Row, decode_traces, event, load_files, trace};

fn registry_of(path: &Path) -> Result<Registry, etlq_plugins::LoadError> {
    Registry::builder().schema(path).build()
}

/// The registry of the imported files, which must import to the same text again.
fn imported(registry: &Registry) -> Registry {
    let files = author::import(registry);
    let named: Vec<_> =
        files.iter().map(|file| (file.file_name.as_str(), file.yaml.as_bytes())).collect();
    let imported = load_files(&named).unwrap_or_else(|error| panic!("{error}"));
    let texts = |files: &[author::Imported]| {
        let lines =
            |yaml: &str| yaml.lines().filter(|line| !line.starts_with('#')).collect::<String>();
        files
            .iter()
            .map(|file| (file.file_name.clone(), lines(&file.yaml)))
            .collect::<std::collections::BTreeMap<_, _>>()
    };
    assert!(texts(&author::import(&imported)) == texts(&files), "a second import differs");
    imported
}

fn assert_decode_alike(source: &Registry, imported: &Registry, traces: &[Trace]) {
    let without_origin = |mut row: Row| {
        row.shape.iter_mut().for_each(|shape| shape.origin.clear());
        row
    };
    for (one, other) in
        decode_traces(source, traces).into_iter().zip(decode_traces(imported, traces))
    {
        assert_eq!(without_origin(one), without_origin(other), "{}", traces[0].name());
    }
}

#[test]
fn the_schemas_of_a_trace_decode_another() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("merged.etl");
    fs::write(&path, etlq_testdata::Trace::new().build(order_records())).unwrap();
    let source = registry_of(&path).unwrap();
    let traces = [trace([event(1, Payload::new().bytes(b"\x01\x01\x01a"))])];
    assert_eq!(
        decode_traces(&source, &traces).pop().unwrap().text,
        "State=Paid Count=1 Items=[{Size=1, Sku=a}]"
    );
    assert_decode_alike(&source, &imported(&source), &traces);
    fs::write(&path, etlq_testdata::Trace::new().build([])).unwrap();
    assert!(registry_of(&path).unwrap_err().to_string().contains("carries no manifest"));
}

fn shared() -> PathBuf {
    env::var_os("ETLQ_SHARED").expect("ETLQ_SHARED names the folder of reference material").into()
}

fn real_traces() -> Vec<PathBuf> {
    let entries = ["traces", "traces/wpp"]
        .into_iter()
        .flat_map(|it| fs::read_dir(shared().join(it)).unwrap());
    let paths = entries.map(|entry| entry.unwrap().path());
    let paths: Vec<_> =
        paths.filter(|path| path.extension().is_some_and(|it| it == "etl")).collect();
    assert!(!paths.is_empty());
    paths
}

#[test]
#[ignore = "needs the reference material"]
fn all_reference_schemas_import_to_the_same() {
    let folders =
        fs::read_dir(shared().join("reference")).unwrap().map(|entry| entry.unwrap().path());
    for folder in folders.filter(|path| path.is_dir()) {
        imported(&registry_of(&folder).unwrap());
    }
    let builder =
        Registry::builder().schema(shared().join("reference")).schema(shared().join("traces/wpp"));
    let source = builder.build().unwrap();
    let imported = imported(&source);
    for path in real_traces() {
        assert_decode_alike(&source, &imported, &[Trace::open(path).unwrap()]);
    }
}

#[test]
#[ignore = "needs the reference material"]
fn the_schemas_of_real_traces_import_to_the_same() {
    let carriers =
        real_traces().into_iter().filter_map(|path| Some((registry_of(&path).ok()?, path)));
    let compared = carriers.map(|(source, path)| {
        assert_decode_alike(&source, &imported(&source), &[Trace::open(path).unwrap()]);
    });
    assert!(compared.count() > 0);
}
