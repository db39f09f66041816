//! Text for and from people: their files, their terminal, names, counts and suggestions.

pub mod escape;
mod file;
mod nearest;
mod plural;
mod snippet;
mod unique_names;

pub use file::{EncodingError, decode_file, decode_file_lossy};
pub use nearest::{Tolerance, nearest};
pub use plural::counted;
pub use snippet::Snippet;
pub use unique_names::UniqueNames;
