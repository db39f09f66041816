//! Little-endian reads from compiled resources and PDB records, with errors that say where.

use uuid::Uuid;

/// A place in a binary source.
#[derive(Clone, Copy)]
pub(super) struct Place<'a> {
    whole: &'a [u8],
    offset: usize,
}

impl<'a> Place<'a> {
    pub(super) fn start(whole: &'a [u8]) -> Self {
        Self { whole, offset: 0 }
    }

    pub(super) fn offset(self) -> usize {
        self.offset
    }

    /// The place `distance` bytes further on.
    pub(super) fn at(self, distance: usize) -> Self {
        Self { offset: self.offset.saturating_add(distance), ..self }
    }

    /// All bytes from here on.
    pub(super) fn rest(self) -> &'a [u8] {
        self.whole.get(self.offset..).unwrap_or_default()
    }

    pub(super) fn bytes(self, size: usize) -> Result<&'a [u8], String> {
        self.rest().get(..size).ok_or_else(|| self.cut_short())
    }

    pub(super) fn array<const N: usize>(self) -> Result<[u8; N], String> {
        self.rest().first_chunk().copied().ok_or_else(|| self.cut_short())
    }

    pub(super) fn u16(self) -> Result<u16, String> {
        self.array().map(u16::from_le_bytes)
    }

    pub(super) fn u32(self) -> Result<u32, String> {
        self.array().map(u32::from_le_bytes)
    }

    pub(super) fn guid(self) -> Result<Uuid, String> {
        self.array().map(Uuid::from_bytes_le)
    }

    /// Where the offset that is stored here leads. An offset of 0 leads nowhere.
    pub(super) fn follow(self) -> Result<Option<Self>, String> {
        let offset = self.u32()? as usize;
        Ok((offset != 0).then_some(Self { offset, ..self }))
    }

    /// The places of `count` entries of `size` bytes that start here, all of which lie inside.
    pub(super) fn entries(
        self,
        count: u32,
        size: usize,
    ) -> Result<impl Iterator<Item = Self> + Clone, String> {
        self.bytes((count as usize).saturating_mul(size))?;
        Ok((0..count as usize).map(move |index| self.at(index * size)))
    }

    fn cut_short(self) -> String {
        format!(
            "what starts at offset {:#x} runs past the end, {:#x}",
            self.offset,
            self.whole.len()
        )
    }
}
