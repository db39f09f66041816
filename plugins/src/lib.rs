//! Payload decoders for etlq: schemas of every kind, and native plugins.

mod in_type;
mod message;
mod model;
mod sources;
