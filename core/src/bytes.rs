//! Little-endian reads that cannot go out of bounds.

use uuid::Uuid;

/// Reads at an offset. Each gives `None` if the value does not lie wholly inside.
pub(crate) trait ReadAt {
    fn array_at<const N: usize>(&self, offset: usize) -> Option<[u8; N]>;

    #[inline(always)]
    fn u8_at(&self, offset: usize) -> Option<u8> {
        self.array_at(offset).map(u8::from_le_bytes)
    }

    #[inline(always)]
    fn u16_at(&self, offset: usize) -> Option<u16> {
        self.array_at(offset).map(u16::from_le_bytes)
    }

    #[inline(always)]
    fn u32_at(&self, offset: usize) -> Option<u32> {
        self.array_at(offset).map(u32::from_le_bytes)
    }

    #[inline(always)]
    fn u64_at(&self, offset: usize) -> Option<u64> {
        self.array_at(offset).map(u64::from_le_bytes)
    }

    #[inline(always)]
    fn i64_at(&self, offset: usize) -> Option<i64> {
        self.array_at(offset).map(i64::from_le_bytes)
    }

    #[inline(always)]
    fn guid_at(&self, offset: usize) -> Option<Uuid> {
        self.array_at(offset).map(Uuid::from_bytes_le)
    }
}

impl ReadAt for [u8] {
    #[inline(always)]
    fn array_at<const N: usize>(&self, offset: usize) -> Option<[u8; N]> {
        self.get(offset..offset.checked_add(N)?)?.try_into().ok()
    }
}

/// True if `bytes` is all zeros or all ones, as space that was never written is.
pub(crate) fn is_blank(bytes: &[u8]) -> bool {
    // A fold has no early exit, so each block is compared with vector instructions.
    let all = |filler: u8| {
        bytes.chunks(256).all(|block| block.iter().fold(0, |odd, byte| odd | byte ^ filler) == 0)
    };
    all(0) || all(0xFF)
}
