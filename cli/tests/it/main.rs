//! The `etlq` command, run as its users run it.

mod plugins;
mod schema;
mod support;
