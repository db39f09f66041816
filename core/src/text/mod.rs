//! Text for and from people: their files, their terminal, names, counts and suggestions.

mod appender;
pub(crate) mod ascii;
mod digits;
pub mod escape;
mod file;
mod nearest;
mod plural;
mod snippet;
mod unique_names;

pub use appender::Appender;
pub use ascii::ascii_start;
pub use file::{EncodingError, decode_file, decode_file_lossy};
pub use nearest::{Tolerance, nearest};
pub use plural::counted;
pub use snippet::Snippet;
pub use unique_names::UniqueNames;
