//! Short text that is rendered once and written for many rows.

use super::Appender;

/// A copy of this size is two vector moves, where one of any other size is a call.
const BLOCK: usize = 32;

/// Bytes, with a copy that is padded to a block if they fit one.
#[derive(Clone, Debug, Default)]
pub struct Snippet {
    bytes: Vec<u8>,
    padded: [u8; BLOCK],
}

impl Snippet {
    /// A copy of `bytes`.
    pub fn new(bytes: &[u8]) -> Self {
        let mut snippet = Self::default();
        snippet.replace(|out| out.extend_from_slice(bytes));
        snippet
    }

    /// Becomes what `write` appends to an empty vector.
    #[inline]
    pub fn replace(&mut self, write: impl FnOnce(&mut Vec<u8>)) {
        self.bytes.clear();
        write(&mut self.bytes);
        if let Some(start) = self.padded.get_mut(..self.bytes.len()) {
            start.copy_from_slice(&self.bytes);
        }
    }

    /// Without the padding.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// Appends it.
    #[inline(always)]
    pub fn write(&self, out: &mut Appender<'_>) {
        if self.bytes.len() > BLOCK {
            out.put(&self.bytes);
        } else {
            out.put_start(&self.padded, self.bytes.len());
        }
    }
}
