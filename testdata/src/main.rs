//! Writes the synthetic sample trace or a benchmark workload to a file.

use std::fs::{self, File};
use std::path::Path;
use std::process::ExitCode;

use etlq_testdata::workload::Workload;
use etlq_testdata::{awkward, profile};

const USAGE: &str = "usage: etlq-testdata sample|profile|pdb|awkward OUT
       etlq-testdata workload profile|tracelogging|compressed|overlap MEGABYTES OUT";

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let outcome = match &arguments[..] {
        [command, out] if command == "sample" => write(out.as_ref(), &etlq_testdata::sample()),
        [command, out] if command == "profile" => write(out.as_ref(), &profile::trace()),
        [command, out] if command == "pdb" => write(out.as_ref(), &profile::pdb()),
        [command, out] if command == "awkward" => write(out.as_ref(), &awkward::trace()),
        [command, kind, size, out] if command == "workload" => {
            write_workload(&kind.to_string_lossy(), &size.to_string_lossy(), out.as_ref())
        }
        _ => Err(USAGE.into()),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(message) => {
            eprintln!("{message}");
            ExitCode::FAILURE
        }
    }
}

fn write(out: &Path, bytes: &[u8]) -> Result<(), String> {
    fs::write(out, bytes).map_err(|error| format!("cannot write {}: {error}", out.display()))
}

fn write_workload(kind: &str, size: &str, out: &Path) -> Result<(), String> {
    let workload: Workload = kind.parse()?;
    let megabytes =
        size.parse().map_err(|_| format!("`{size}` is not a whole number of megabytes"))?;
    let events = File::create(out)
        .and_then(|file| workload.write(megabytes, file))
        .map_err(|error| format!("cannot write {}: {error}", out.display()))?;
    println!("{events} events");
    Ok(())
}
