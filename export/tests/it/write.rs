use std::fs;
use std::io::{self, Write};
use std::rc::Rc;

use etlq_export::file::Refusal;
use etlq_export::{ExportError, Format, NoPackets, Options, Remark, write, write_file, write_with};
use etlq_session::{Progress, RunError, Session};
use etlq_testdata::workload::Workload;
use etlq_testdata::{TraceLogging, sample};

use crate::{session, session_of};

fn formats() -> impl Iterator<Item = Format> {
    Format::ALL.iter().copied().filter(|format| format.missing_feature().is_none())
}

/// It is not `Send`, which no format may ask for.
struct FullDisk(Rc<str>);

impl Write for FullDisk {
    fn write(&mut self, _bytes: &[u8]) -> io::Result<usize> {
        Err(io::Error::new(io::ErrorKind::StorageFull, &*self.0))
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[test]
fn a_failed_write_is_the_error_of_every_format() {
    let query = session(sample()).query("select name, pid | limit 3").unwrap();
    for format in formats() {
        let error = write(format, &query, FullDisk("full".into())).unwrap_err();
        let ExportError::Run(RunError::Io(error)) = error else { panic!("{format:?}: {error}") };
        assert_eq!(error.kind(), io::ErrorKind::StorageFull, "{format:?}");
    }
}

#[test]
fn every_format_can_be_cancelled() {
    let progress = Progress::new();
    let query = session(sample()).query("").unwrap().watched_by(&progress);
    progress.cancel();
    for format in formats() {
        let ended = write(format, &query, io::sink());
        assert!(matches!(ended, Err(ExportError::Run(RunError::Cancelled))), "{format:?}");
    }
}

#[test]
fn a_file_is_whole_or_absent_and_replaces_no_trace() {
    let folder = tempfile::tempdir().unwrap();
    let [input, other, output] = ["a.etl", "b.etl", "c.csv"].map(|name| folder.path().join(name));
    [&input, &other].iter().for_each(|path| fs::write(path, sample()).unwrap());
    let query = Session::builder().input(&input).open().unwrap().query("count").unwrap();
    for (path, expected) in [(&input, Refusal::Input), (&other, Refusal::Trace)] {
        let ended = write_file(Format::Csv, &query, path);
        assert!(matches!(ended, Err(ExportError::Refused(why)) if why == expected), "{ended:?}");
    }
    write_file(Format::Csv, &query, &output).unwrap();
    write_file(Format::Pcapng, &query, &output).unwrap_err();
    assert_eq!(fs::read_to_string(&output).unwrap(), "count\n414\n");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 3);
}

#[test]
fn groups_are_refused_before_anything_is_written() {
    let (query, mut out) = (session(sample()).query("count").unwrap(), Vec::new());
    for format in [Format::Pcapng, Format::Perfetto, Format::Etl] {
        let ended = write(format, &query, &mut out);
        assert!(matches!(ended, Err(ExportError::NeedsEvents(named)) if named == format));
    }
    assert!(matches!(write(Format::Folded, &query, &mut out), Err(ExportError::NeedsFrames)));
    let query = etlq_query::Query::parse("count by name | select count, name").unwrap();
    assert!(matches!(Format::Svg.check(&query), Err(ExportError::NeedsWeightLast)));
    assert!(out.is_empty());
}

#[test]
fn formulas_are_guarded_unless_that_is_turned_off() {
    let session = session_of([TraceLogging::new("P", "E").wstr("Text", "=1+1").event()]);
    let query = session.query("Text | select Text").unwrap();
    let (mut guarded, mut plain) = (Vec::new(), Vec::new());
    write(Format::Csv, &query, &mut guarded).unwrap();
    let options = Options { no_formula_guard: true, ..Options::default() };
    write_with(Format::Csv, options, &query, &mut plain).unwrap();
    assert_eq!([&guarded[..], &plain], [&b"Text\n'=1+1\n"[..], b"Text\n=1+1\n"]);
}

#[test]
fn what_is_left_out_is_in_the_remarks() {
    let session = session_of([TraceLogging::new("P", "E").event()]);
    let query = session.query("provider == 'P'").unwrap();
    let remarks = |format| write(format, &query, io::sink()).unwrap().remarks;
    assert_eq!(
        remarks(Format::Pcapng),
        [Remark::EventsWithoutPacket(1), Remark::NoPackets(NoPackets::NoCapture)]
    );
    assert_eq!(remarks(Format::Folded), [Remark::EventsWithoutStack { count: 1, is_all: true }]);
    assert_eq!(remarks(Format::Json), []);
}

#[cfg(feature = "sqlite")]
#[test]
fn a_database_is_the_same_through_a_writer_and_replaces_nothing() {
    let (query, mut written) = (session(sample()).query("").unwrap(), Vec::new());
    let file = tempfile::NamedTempFile::new().unwrap();
    write(Format::Sqlite, &query, &mut written).unwrap();
    etlq_export::write_database(&query, file.path()).unwrap();
    let again = etlq_export::write_database(&query, file.path());
    assert!(matches!(again, Err(ExportError::Database(_))));
    assert!(written.starts_with(b"SQLite") && written == std::fs::read(file.path()).unwrap());
}

#[test]
fn every_table_is_the_same_for_any_number_of_threads() {
    let mut trace = io::Cursor::new(Vec::new());
    Workload::Profile.write(8, &mut trace).unwrap();
    let sessions = [1, 3].map(|threads| {
        Session::builder()
            .bytes("test.etl", trace.get_ref().clone())
            .threads(threads)
            .open()
            .unwrap()
    });
    for format in formats().filter(|it| matches!(it, Format::Csv | Format::Parquet)) {
        let [one, several] = sessions.each_ref().map(|session| {
            let mut out = Vec::new();
            write(format, &session.query("").unwrap(), &mut out).unwrap();
            out
        });
        assert!(one == several, "{format:?}");
    }
}
