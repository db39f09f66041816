//! The `etlq` command, run as its users run it.

mod etl;
mod folded;
mod inputs;
mod limits;
mod pcapng;
mod perfetto;
mod plugins;
mod schema;
mod support;
#[cfg(all(feature = "parquet", feature = "sqlite"))]
mod tables;
