//! PDBs that travel with a trace, and the WPP formats in PDBs.

use std::fs;
use std::io::{Cursor, Write};
use std::path::Path;

use etlq_session::{Progress, Session, SessionBuilder, SessionError};
use etlq_symbols::PdbId;
use etlq_testdata::{Event, Payload, Pdb, Trace, Uuid, uuid};
use tempfile::TempDir;
use zip::CompressionMethod;
use zip::write::SimpleFileOptions;

const BUILD: Uuid = uuid!("2eced4e7-24f9-404f-a16d-412d50a517ce");
const MESSAGES: Uuid = uuid!("11111111-2222-3333-4444-555555555555");

type Files<'a> = &'a [(&'a str, &'a [u8])];

fn pdb() -> Pdb {
    let source = format!("{MESSAGES} shop // SRC=a.c MJ= MN=");
    let format =
        ["TMF:", &source, r#"#typev a_c5 20 "%0sold %10!d!""#, "{", "n, ItemLong -- 10", "}"];
    Pdb::new(BUILD, 1).function("Sell", 0x1000, 0x10).annotation(&format)
}

/// One WPP message, and the identity of its PDB if that has a name.
fn trace(pdb: Option<&str>) -> Vec<u8> {
    let identity =
        |name| Event::system(0x0040, 2).payload(Payload::new().guid(BUILD).u32(1).astr(name));
    let message = Event::wpp(MESSAGES, 20).at(5).payload(Payload::new().u32(3));
    Trace::new().build(pdb.map(identity).into_iter().chain([message]))
}

fn folder(files: Files<'_>) -> TempDir {
    let folder = TempDir::new().unwrap();
    for (name, bytes) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    folder
}

fn zip(method: CompressionMethod, files: Files<'_>) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(name, SimpleFileOptions::default().compression_method(method)).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn tar(files: Files<'_>) -> Vec<u8> {
    let mut tar = tar::Builder::new(Vec::new());
    for (name, bytes) in files {
        let mut header = tar::Header::new_gnu();
        header.set_size(bytes.len() as u64);
        tar.append_data(&mut header, name, *bytes).unwrap();
    }
    tar.into_inner().unwrap()
}

fn inputs(folder: &Path, names: &[&str]) -> SessionBuilder {
    names.iter().fold(Session::builder(), |builder, name| builder.input(folder.join(name)))
}

/// The function that `shop.pdb` gives, or else its problems. Opening has to be silent.
#[track_caller]
fn function(builder: SessionBuilder) -> String {
    let session = builder.open().unwrap();
    assert!(session.input_problems().is_empty(), "{:?}", session.input_problems());
    let search =
        session.symbols().search(&PdbId::new("shop.pdb", BUILD, 1), &Progress::new()).unwrap();
    match &search.functions {
        Some(functions) => functions.at(0x1000).unwrap().to_owned(),
        None => search.problems.iter().map(ToString::to_string).collect(),
    }
}

/// The provider and text of the WPP message if it has a format, and the notices.
fn message(builder: SessionBuilder) -> (Vec<(String, String)>, Vec<String>) {
    let session = builder.open().unwrap();
    let rows =
        session.query(DECODED).unwrap().rows().map(|row| row.unwrap().deserialize().unwrap());
    (rows.collect(), session.notices().iter().map(ToString::to_string).collect())
}

const DECODED: &str = "id == 20 and message | select provider, message";

#[test]
fn a_pdb_beside_a_trace_or_in_a_folder_needs_no_option() {
    let (trace, stored, pdb) = (trace(None), pdb().path_in_store("shop.pdb"), pdb().build());
    for beside in ["Run.etl.NGENPDB", "run.NGenPdb", "Run.etl.NGENPDBS"] {
        let folder = folder(&[
            ("Run.etl", &trace),
            ("b.etl", &trace),
            (&format!("{beside}/{stored}"), &pdb),
        ]);
        for names in [&["Run.etl"][..], &["R*.etl"], &[""], &["b.etl", beside]] {
            assert_eq!(
                function(inputs(folder.path(), names).keep_repeats(true)),
                "Sell",
                "{names:?}"
            );
        }
        assert!(inputs(folder.path(), &["b.etl"]).open().unwrap().symbols().is_empty());
    }
}

#[test]
fn a_pdb_among_the_inputs_is_a_fault_only_without_any_trace() {
    let folder = folder(&[
        ("a.etl", &trace(None)),
        ("shop.pdb", &pdb().build()),
        ("renamed.pdb", &pdb().build()),
    ]);
    for name in ["shop.pdb", "renamed.pdb"] {
        assert_eq!(function(inputs(folder.path(), &[name, "a.etl"])), "Sell");
    }
    let error = inputs(folder.path(), &["shop.pdb"]).open().unwrap_err().to_string();
    assert!(error.ends_with("shop.pdb: no trace was found in it, only symbols"), "{error}");
}

#[test]
fn a_pdb_in_any_archive_needs_no_option() {
    let (trace, pdb, stored) = (trace(None), pdb().build(), pdb().path_in_store("shop.pdb"));
    let with_backslashes = format!("symbols/{stored}").replace('/', "\\");
    for name in [&format!("1F2E/SymCache/{}", stored.to_lowercase()), &with_backslashes, "shop.pdb"]
    {
        let files: Files<'_> =
            &[("other.pdb", &pdb[..999]), (name, &pdb), ("a.etl", &trace), ("il.pdb", b"BSJB")];
        let deflated = zip(CompressionMethod::DEFLATE, files);
        let nested = tar(&[("run.etl.zip", &deflated)]);
        for archive in [zip(CompressionMethod::STORE, files), deflated, nested, tar(files)] {
            let folder = folder(&[("run.diagsession", &archive)]);
            assert_eq!(function(inputs(folder.path(), &["run.diagsession"])), "Sell", "{name}");
            assert_eq!(function(Session::builder().bytes("run", archive)), "Sell", "{name}");
        }
    }
}

#[test]
fn damage_to_a_zipped_pdb_shows_when_it_is_asked_for() {
    let mut archive =
        zip(CompressionMethod::STORE, &[("a.etl", &trace(None)), ("shop.pdb", &pdb().build())]);
    let name = archive.windows(4).position(|bytes| bytes == b"Sell").unwrap();
    archive[name] = b'T';
    let said = function(Session::builder().bytes("run.zip", archive));
    assert_eq!(said, "run.zip!shop.pdb: the zip archive is damaged (a checksum is wrong)");
}

#[test]
fn a_place_that_is_not_there_keeps_the_session_from_opening() {
    let folder = folder(&[("a.etl", &trace(None))]);
    let opened = inputs(folder.path(), &["a.etl"]).symbols(folder.path().join("gone")).open();
    assert!(matches!(opened, Err(SessionError::Symbols(_))));
}

#[test]
fn wpp_formats_come_from_a_store_by_identity_and_from_a_loose_pdb_without() {
    let (stored, pdb) = (format!("store/{}", pdb().path_in_store("shop.pdb")), pdb().build());
    let (named, unnamed) = (trace(Some(r"D:\b\shop.pdb")), trace(None));
    let bundle = zip(CompressionMethod::DEFLATE, &[("a.etl", &named), (&stored, &pdb)]);
    let files: Files<'_> = &[(&stored, &pdb), ("plain/x64/b.pdb", &pdb), ("plain/il.pdb", b"BSJB")];
    let folder = folder(files);
    let sold = (vec![("shop".to_owned(), "sold 3".to_owned())], vec![]);
    let with = |trace: &[u8], place| {
        Session::builder().bytes("a.etl", trace).symbols(folder.path().join(place))
    };
    assert_eq!(message(with(&named, "store")), sold);
    assert_eq!(message(with(&unnamed, "store")), (vec![], vec![]));
    assert_eq!(message(with(&unnamed, "plain")), sold);
    assert_eq!(message(with(&unnamed, "plain/x64/b.pdb")), sold);
    assert_eq!(message(Session::builder().bytes("run.zip", bundle)), sold);
}

#[test]
fn a_pdb_is_read_for_formats_only_if_a_wpp_message_needs_one() {
    let folder = folder(&[("shop.pdb", &pdb().build()[..2000])]);
    let notices =
        |trace| message(Session::builder().bytes("a.etl", trace).symbols(folder.path())).1;
    assert_eq!(notices(etlq_testdata::sample()), [""; 0]);
    let said = notices(trace(Some("shop.pdb")));
    assert!(said.len() == 1 && said[0].contains("shop.pdb: the PDB is cut short"), "{said:?}");
}
