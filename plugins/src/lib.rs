//! Payload decoders for etlq: schemas of every kind, and native plugins.

mod model;
