//! The names of a PDB's functions, by their addresses. It holds nothing else of the file.

use std::fmt;
use std::ops::Range;
use std::sync::OnceLock;

use super::error::PdbError;
use super::extents::Extents;
use super::sections::Omap;
use crate::demangle::demangle;

/// The functions of one image.
pub struct Functions {
    pub(super) omap: Omap,
    pub(super) extents: Extents,
    pub(super) names: Names,
}

#[derive(Default)]
pub(super) struct Names {
    /// All of them in a row, as the PDB has them.
    text: String,
    each: Vec<Name>,
}

struct Name {
    in_text: Range<u32>,
    /// `None` inside if it has to stay as it is.
    demangled: OnceLock<Option<Box<str>>>,
}

impl Names {
    /// Returns its index.
    pub(super) fn add(&mut self, name: &str) -> Result<u32, PdbError> {
        let short =
            |size| u32::try_from(size).map_err(|_| PdbError::damaged("its names take 4 GiB"));
        let (index, start) = (short(self.each.len())?, short(self.text.len())?);
        self.text.push_str(name);
        self.each
            .push(Name { in_text: start..short(self.text.len())?, demangled: OnceLock::new() });
        Ok(index)
    }
}

impl Functions {
    /// The name of the function that covers an offset from the image's base, demangled and without arguments.
    ///
    /// Only the first call for a function may allocate. The name comes from a file, so escape it for a terminal.
    pub fn at(&self, offset: u32) -> Option<&str> {
        let index = self.extents.function_at(self.omap.address_of(offset)?)?;
        let Name { in_text, demangled } = &self.names.each[index as usize];
        let name = &self.names.text[in_text.start as usize..in_text.end as usize];
        let demangled = demangled.get_or_init(|| demangle(name).map(String::into_boxed_str));
        Some(demangled.as_deref().unwrap_or(name)).filter(|name| !name.is_empty())
    }
}

impl fmt::Debug for Functions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Functions").field("count", &self.names.each.len()).finish_non_exhaustive()
    }
}
