//! JSON as the exports write it, for a program that has values of its own to show beside them.

mod string;
mod value;

pub(crate) use string::{Doubled, Single, write_string};
pub use value::{Array, write};
pub(crate) use value::{FieldKeys, append, bracketed, key};
