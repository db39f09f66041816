//! Rows as dicts. They cross from the query's thread in chunks of bytes, and become objects one at a time.
//!
//! Most of a row is the same for its whole kind: the keys, the provider, the name, the names of the fields. That
//! crosses once, and becomes a dict that is updated and copied for each row.

mod chunk;
mod dicts;

pub(crate) use chunk::produce;
pub(crate) use dicts::Rows;
