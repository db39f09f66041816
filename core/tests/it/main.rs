//! The reader against traces from the builder, which shares no code with it.

mod carving;
mod damage;
mod files;
mod headers;
mod order;
mod support;
