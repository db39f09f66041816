//! The `etlq` program.

fn main() -> std::process::ExitCode {
    etlq::run(std::env::args_os()).into()
}
