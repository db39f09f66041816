//! Short text that is rendered once and written for every row.

/// Copies of this size are two vector moves, where one of any other size is a call.
const BLOCK: usize = 32;

/// Bytes, padded to whole blocks.
#[derive(Clone, Debug, Default)]
pub(super) struct Snippet {
    first: [u8; BLOCK],
    others: Box<[[u8; BLOCK]]>,
    length: usize,
}

impl Snippet {
    pub(super) fn new(bytes: &[u8]) -> Self {
        let mut blocks = bytes
            .chunks(BLOCK)
            .map(|part| std::array::from_fn(|index| part.get(index).copied().unwrap_or(0)));
        Self {
            first: blocks.next().unwrap_or_default(),
            others: blocks.collect(),
            length: bytes.len(),
        }
    }

    #[inline(always)]
    pub(super) fn write(&self, out: &mut Vec<u8>) {
        let end = out.len() + self.length;
        out.extend_from_slice(&self.first);
        self.others.iter().for_each(|block| out.extend_from_slice(block));
        out.truncate(end);
    }
}
