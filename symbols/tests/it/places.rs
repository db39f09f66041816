//! Folders, stores and single files.

use std::fs::File;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use etlq_core::{Cancelled, Progress};
use etlq_symbols::{Candidate, Symbols};

use crate::support::*;

#[test]
fn a_pdb_is_found_in_any_layout_and_case() {
    let (stored, lower) = (format!("App.pdb/{KEY}/App.pdb"), KEY.to_lowercase());
    for (file, mark) in [
        ("APP.PDB", "x"),
        (&stored, "x"),
        (&stored, "pingme.txt"),
        (&format!("app.pdb/{lower}/APP.pdb"), "x"),
        (&format!("aP/{stored}"), "Index2.txt"),
    ] {
        let scratch = Scratch::new().with(file, pdb()).with(mark, "");
        for path in ["{}", "srv*{}", "\"SRV*{}\";"] {
            assert_eq!(search(&scratch.symbols(path), "App.pdb"), FOUND, "{file} in {path}");
            assert_eq!(search(&scratch.symbols(path), "other.pdb"), MISSED);
        }
    }
}

#[test]
fn a_plain_folder_is_searched_at_any_depth_and_the_build_decides() {
    let scratch =
        Scratch::new().with("a;b/x64/a.pdb", other_build()).with("a;b/x86/Release/a.pdb", pdb());
    assert_eq!(search(&scratch.symbols("{}/a;b"), "a.pdb"), FOUND);
    let (is_found, said) = search(&scratch.symbols("{}/a;b/x64"), "a.pdb");
    let builds = format!(
        "x64/a.pdb: not used: it is of the build {}19, and the trace needs {KEY}\n",
        &KEY[..32]
    );
    assert!(!is_found && said.ends_with(&builds) && said.lines().count() == 1, "{said}");
}

#[test]
fn a_file_that_is_named_may_have_any_name() {
    let scratch = Scratch::new()
        .with("copy.bin", pdb())
        .with("old.bin", other_build())
        .with("b.pd_", packed(&pdb()));
    assert_eq!(search(&scratch.symbols("{}/old.bin;{}/copy.bin"), "a.pdb"), FOUND);
    assert_eq!(search(&scratch.symbols("{}/b.pd_"), "a.pdb"), FOUND);
    assert!(search(&scratch.symbols("{}/old.bin"), "a.pdb").1.contains("old.bin: not used"));
}

#[test]
fn a_file_of_no_use_is_named_and_the_search_goes_on() {
    for (bytes, said) in [
        (&b"BSJB\x01\0\x01\0"[..], "it is a portable PDB"),
        (b"Microsoft MSFZ Container\r\n\x1aALD\0\0", "it is a compressed PDB (MSFZ)"),
        (b"<html>", "it is not a PDB"),
        (b"", "it is not a PDB"),
        (&pdb()[..2000], "the PDB is cut short: it has 2000 of"),
        (&packed(&pdb())[..2000], "the cabinet is cut short"),
    ] {
        let scratch = Scratch::new().with("bad/a.pdb", bytes).with("good/a.pdb", pdb());
        for path in ["{}/bad;{}/good", "{}/bad/a.pdb;{}/good"] {
            let (is_found, problems) = search(&scratch.symbols(path), "a.pdb");
            assert!(is_found && problems.contains(&format!("bad/a.pdb: {said}")), "{problems}");
        }
    }
}

#[test]
fn a_store_may_hold_a_packed_pdb_or_a_pointer() {
    let scratch = Scratch::new();
    let pointer = scratch.expand("PATH:{}/builds/1/b.pdb\r\n");
    let scratch = scratch
        .with(&format!("store/a.pdb/{KEY}/a.pd_"), packed(&pdb()))
        .with(&format!("store/b.pdb/{KEY}/file.ptr"), pointer)
        .with(&format!("store/c.pdb/{KEY}/file.ptr"), "MSG: purged")
        .with("builds/1/b.pdb", pdb());
    let symbols = scratch.symbols("srv*{}/store");
    assert_eq!([search(&symbols, "a.pdb"), search(&symbols, "b.pdb")], [FOUND, FOUND]);
    assert!(search(&symbols, "c.pdb").1.ends_with("file.ptr: the store says: purged\n"));
}

#[test]
fn a_find_is_copied_unpacked_to_the_caches_on_its_left() {
    let scratch = Scratch::new()
        .with(&format!("store/a.pdb/{KEY}/a.pd_"), packed(&pdb()))
        .with("near/index2.txt", "")
        .with("plain/b.pdb", pdb());
    let symbols = scratch.symbols("cache*{}/new/all;srv*{}/near*{}/store;{}/plain");
    assert_eq!([search(&symbols, "a.pdb"), search(&symbols, "b.pdb")], [FOUND, FOUND]);
    let [a, b] = ["a", "b"].map(|name| format!("{name}.pdb/{KEY}/{name}.pdb"));
    assert_eq!(scratch.files("new/all"), [&*a, &b]);
    assert_eq!(scratch.files("plain"), ["b.pdb"]);
    assert_eq!(scratch.files("near").len(), 2);
    assert_eq!(search(&scratch.symbols("srv*{}/near"), "a.pdb"), FOUND);
    assert_eq!(std::fs::read(scratch.path("new/all").join(a)).unwrap(), pdb());
}

#[test]
fn a_cache_that_cannot_be_written_costs_no_name() {
    let scratch = Scratch::new().with("cache/a.pdb", "in the way").with("plain/a.pdb", pdb());
    let (is_found, said) = search(&scratch.symbols("cache*{}/cache;{}/plain"), "a.pdb");
    assert!(is_found && said.contains("cache: PDBs cannot be kept in this cache"), "{said}");
}

#[test]
fn a_place_that_is_not_there_is_refused_by_name() {
    let scratch = Scratch::new().with("file", "");
    for (path, said) in [
        ("{};{}/gone", "`{}/gone`: no such file or folder"),
        ("srv*{}/cache*{}/gone", "`{}/gone`: no such file or folder"),
        ("cache*{}/file", "`{}/file`: a store has to be a folder"),
    ] {
        let error = Symbols::builder().path(scratch.expand(path)).unwrap_err();
        assert_eq!(error.to_string(), scratch.expand(said));
    }
    #[cfg(unix)]
    assert!(Symbols::builder().path(r"cache*C:\Symbols").is_err());
    assert!(Symbols::builder().build().is_empty() && !scratch.symbols("cache*{}/new").is_empty());
}

#[test]
fn a_refusal_shows_no_password_or_token() {
    for path in [
        "svr*c*http://user:secret@127.0.0.1:1/a?secret",
        "cache*http://user:secret@127.0.0.1:1/a",
        "http://user:secret@127.0.0.1:1/a#secret",
        "srv*http://user:a*secret@127.0.0.1:1/a",
        "http://user:a;secret@127.0.0.1:1/a?secret",
    ] {
        let error = Symbols::builder().path(path).unwrap_err().to_string();
        assert!(!error.contains("secret"), "{error}");
    }
}

#[test]
fn a_name_from_a_trace_is_no_path() {
    let scratch =
        Scratch::new().with(&format!("{KEY}/x"), "").with("a.pdb", pdb()).with("store/x", "");
    let symbols = scratch.symbols("srv*{}/store");
    assert_eq!(search(&symbols, "../a.pdb"), MISSED);
    for name in ["..", "C:a.pdb", "nul.pdb", "a\x1B[0m.pdb"] {
        let (is_found, said) = search(&symbols, name);
        assert!(!is_found && said.contains("is not looked up") && !said.contains('\x1B'), "{said}");
    }
}

#[test]
fn a_pdb_is_read_once_when_asked_for_unless_that_is_cancelled() {
    let scratch = Scratch::new().with("a.pdb", pdb());
    let (path, opened) = (scratch.path("a.pdb"), Arc::new(AtomicUsize::new(0)));
    let counter = Arc::clone(&opened);
    let open = move |progress: &Progress| {
        if counter.fetch_add(1, Ordering::SeqCst) == 0 {
            progress.cancel();
        }
        File::open(&path)
    };
    let of_other_build = format!(r"run.zip!symbols\a.pdb\{}1\a.pdb", "0".repeat(32));
    let builder =
        Symbols::builder().companion(Candidate::new(of_other_build, |_| panic!("opened")));
    let symbols = builder.companion(Candidate::new("run.zip!A.pdb".to_owned(), open)).build();
    assert_eq!(search(&symbols, "b.pdb"), MISSED);
    assert_eq!(symbols.search(&id("a.pdb"), &Progress::new()).err(), Some(Cancelled));
    std::thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| assert_eq!(search(&symbols, "a.pdb"), FOUND));
        }
    });
    assert_eq!(opened.load(Ordering::SeqCst), 2);
}
