//! The `etlq` command, run as its users run it.

mod etl;
mod folded;
mod inputs;
mod limits;
mod pcapng;
mod perfetto;
mod arguments;
#[cfg(unix)]
mod docs;
mod formats;
mod plugins;
mod schema;
mod support;
#[cfg(all(feature = "parquet", feature = "sqlite"))]
mod tables;
