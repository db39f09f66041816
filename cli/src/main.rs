//! The `etlq` command.

fn main() {}
