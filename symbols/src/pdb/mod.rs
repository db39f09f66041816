//! Reads a Windows PDB. The `pdb2` crate gives its streams, modules and symbols.

mod annotations;
mod error;
mod extents;
mod file;
mod functions;
mod sections;
mod symbols;

pub use annotations::Annotation;
pub use error::PdbError;
pub use file::PdbFile;
#[cfg(feature = "server")]
pub(crate) use file::declared_size;
pub use functions::Functions;
