//! The `etlq` command, run as its users run it.

mod arguments;
mod bundles;
#[cfg(unix)]
mod docs;
mod etl;
mod folded;
mod formats;
#[cfg(unix)]
mod frozen;
mod hunt;
mod info;
mod inputs;
mod library;
mod limits;
mod lists;
mod packers;
mod packets;
mod pcapng;
mod perfetto;
mod plugins;
mod processes;
mod profiles;
mod reports;
#[cfg(unix)]
mod safety;
mod schema;
mod support;
#[cfg(all(feature = "parquet", feature = "sqlite"))]
mod tables;
mod view;
