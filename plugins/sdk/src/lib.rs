//! Write a native etlq decoder plugin in Rust or C.
