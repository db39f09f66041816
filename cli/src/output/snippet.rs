//! Short text that is rendered once and written for every row.

/// A copy of this size is two vector moves, where one of any other size is a call.
const BLOCK: usize = 32;

/// Bytes, with a copy that is padded to a block if they fit one.
#[derive(Clone, Debug, Default)]
pub(super) struct Snippet {
    bytes: Box<[u8]>,
    padded: [u8; BLOCK],
}

impl Snippet {
    pub(super) fn new(bytes: &[u8]) -> Self {
        Self {
            bytes: bytes.into(),
            padded: std::array::from_fn(|index| bytes.get(index).copied().unwrap_or(0)),
        }
    }

    #[inline(always)]
    pub(super) fn write(&self, out: &mut Vec<u8>) {
        if self.bytes.len() > BLOCK {
            return out.extend_from_slice(&self.bytes);
        }
        let end = out.len() + self.bytes.len();
        out.extend_from_slice(&self.padded);
        out.truncate(end);
    }
}
