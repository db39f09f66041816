//! Times the `etlq` command on synthetic traces, beside a plain read of the same file in the same run.
//!
//! `cargo bench -p etlq -- [MEGABYTES] [PART OF A JOB'S NAME]`. The traces are made in the temporary folder and
//! removed afterwards. If Python has dissect.etl (`PYTHON` names the interpreter), that is timed too.

use std::fs::File;
use std::io::{self, BufWriter, Read};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use etlq_testdata::workload::Workload;
use wait4::Wait4;

const HEADER_FILTER: &str = "provider == e13c0d23-ccbc-4e12-931b-d9cc2eee27e4 and level <= 3";
/// The quickest of so many runs counts.
const RUNS: usize = 3;
/// dissect.etl is slow, so it gets a trace of this size at most.
const PEER_MEGABYTES: u64 = 10;
const PEER: &str = "import sys, dissect.etl as d\nfor record in d.ETL(open(sys.argv[1], 'rb')): record.header.timestamp";

/// A name, the number of threads, and the other arguments.
type Job = (&'static str, &'static str, &'static [&'static str]);

const PLAIN_JOBS: [Job; 11] = [
    ("header filter", "1", &["--count", HEADER_FILTER]),
    ("time range", "1", &["--count", "elapsed < 1s"]),
    ("first ten", "1", &["select time, name | limit 10"]),
    ("count by name", "1", &["count by provider, name"]),
    ("payload filter", "1", &["--count", "TypeName contains 'string'"]),
    ("JSON", "1", &["-f", "jsonl"]),
    ("JSON, 2 threads", "2", &["-f", "jsonl"]),
    ("text", "1", &[]),
    ("CSV", "1", &["-f", "csv"]),
    ("Parquet", "1", &["-f", "parquet"]),
    ("full sort", "1", &["sort tid | select tid"]),
];
const OTHER_JOBS: [Job; 2] = [PLAIN_JOBS[0], PLAIN_JOBS[5]];

/// Seconds, and peak resident megabytes. `None` if the command fails.
fn time(command: &mut Command) -> Option<(f64, u64)> {
    let start = Instant::now();
    let ended = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().ok()?.wait4().ok()?;
    ended.status.success().then(|| (start.elapsed().as_secs_f64(), ended.rusage.maxrss / 1_000_000))
}

fn seconds_to_read(path: &Path) -> io::Result<f64> {
    let (start, mut file, mut block) = (Instant::now(), File::open(path)?, vec![0; 128 << 10]);
    while file.read(&mut block)? > 0 {}
    Ok(start.elapsed().as_secs_f64())
}

struct Made {
    file: tempfile::TempPath,
    events: f64,
    megabytes: f64,
}

impl Made {
    fn new(workload: Workload, megabytes: u64) -> io::Result<Self> {
        let (file, path) = tempfile::NamedTempFile::new()?.into_parts();
        let events = workload.write(megabytes, BufWriter::new(&file))? as f64;
        // Otherwise the disk is still being written while the first jobs run.
        file.sync_all()?;
        Ok(Self { file: path, events, megabytes: file.metadata()?.len() as f64 / 1e6 })
    }

    fn report(&self, name: &str, command: &mut Command) -> io::Result<()> {
        let (mut best, mut read, mut peak) = (f64::MAX, f64::MAX, 0);
        for _ in 0..RUNS {
            read = read.min(seconds_to_read(&self.file)?);
            let Some((seconds, memory)) = time(command) else {
                println!("{name:<38} did not run");
                return Ok(());
            };
            (best, peak) = (best.min(seconds), peak.max(memory));
        }
        let (events, megabytes) = (self.events / 1e6 / best, self.megabytes / best);
        println!(
            "{name:<38}{best:>9.3}{:>9.1}{events:>12.3}{megabytes:>9.1}{peak:>9}",
            best / read
        );
        Ok(())
    }
}

fn main() -> io::Result<()> {
    let arguments: Vec<_> =
        std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    let megabytes = arguments.iter().find_map(|argument| argument.parse().ok()).unwrap_or(1000);
    let is_wanted = |name: &str| {
        arguments.iter().all(|part| part.parse::<u64>().is_ok() || name.contains(part))
    };
    let workloads = [
        ("plain", Workload::Profile, megabytes, &PLAIN_JOBS[..]),
        ("compressed", Workload::Compressed, megabytes / 10 + 1, &OTHER_JOBS),
        ("TraceLogging", Workload::TraceLogging, megabytes, &OTHER_JOBS[1..]),
        ("overlapping", Workload::Overlap, megabytes, &OTHER_JOBS[1..]),
    ];
    println!(
        "{:<38}{:>9}{:>9}{:>12}{:>9}{:>9}",
        "trace: job", "seconds", "/ read", "M events/s", "MB/s", "peak MB"
    );
    for (trace, workload, megabytes, jobs) in workloads {
        let mut jobs = jobs
            .iter()
            .map(|job| (format!("{trace}: {}", job.0), job))
            .filter(|(name, _)| is_wanted(name))
            .peekable();
        if jobs.peek().is_some() {
            let made = Made::new(workload, megabytes)?;
            for (name, (_, threads, arguments)) in jobs {
                made.report(
                    &name,
                    Command::new(env!("CARGO_BIN_EXE_etlq"))
                        .args(["-j", threads])
                        .args(*arguments)
                        .arg(&made.file),
                )?;
            }
        }
        let name = format!("{trace}: headers, dissect.etl");
        if matches!(workload, Workload::Profile | Workload::Compressed) && is_wanted(&name) {
            let made = Made::new(workload, (megabytes / 100).clamp(1, PEER_MEGABYTES))?;
            let python = std::env::var_os("PYTHON").unwrap_or_else(|| "python3".into());
            made.report(&name, Command::new(python).args(["-c", PEER]).arg(&made.file))?;
        }
    }
    Ok(())
}
