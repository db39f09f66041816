//! The names that stored facts refer to.

use etlq_core::Arena;
use etlq_core::spill::{Extent, Table};

#[derive(Debug, Default)]
pub(super) struct Texts(pub(super) Table<u8>);

impl Texts {
    #[inline]
    pub(super) fn get<'a>(&'a self, text: Extent, arena: &'a Arena) -> &'a str {
        str::from_utf8(self.0.slice(text, arena)).unwrap_or_default()
    }

    /// Windows ignores case in the names of files and keys.
    pub(super) fn agree(&self, one: Extent, other: Extent) -> bool {
        let arena = Arena::default();
        one == other
            || one.length() == other.length()
                && self.0.slice(one, &arena).eq_ignore_ascii_case(self.0.slice(other, &arena))
    }
}
