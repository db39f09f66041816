//! The extended data items that may follow an `EVENT_HEADER`.

use uuid::Uuid;

use crate::Payload;
use crate::payload::size16;

const HEADER_SIZE: usize = 8;

/// One extended data item.
#[derive(Clone, Debug)]
#[must_use]
pub struct Item {
    kind: u16,
    data: Vec<u8>,
}

impl Item {
    /// An item of any `EVENT_HEADER_EXT_TYPE`.
    pub fn new(kind: u16, data: impl Into<Payload>) -> Self {
        Self { kind, data: data.into().into_bytes() }
    }

    /// The related activity id.
    pub fn related_activity(id: Uuid) -> Self {
        Self::new(1, id.to_bytes_le())
    }

    /// The user's SID, given as text.
    pub fn sid(text: &str) -> Self {
        Self::new(2, Payload::new().sid(text))
    }

    /// The terminal session id.
    pub fn session(id: u32) -> Self {
        Self::new(3, id.to_le_bytes())
    }

    /// Instance information.
    pub fn instance(id: u32, parent_id: u32, parent: Uuid) -> Self {
        Self::new(4, Payload::new().u32(id).u32(parent_id).guid(parent))
    }

    /// A stack of 32-bit addresses.
    pub fn stack32(match_id: u64, frames: &[u32]) -> Self {
        Self::new(5, frames.iter().copied().fold(Payload::new().u64(match_id), Payload::u32))
    }

    /// A stack of 64-bit addresses.
    pub fn stack64(match_id: u64, frames: &[u64]) -> Self {
        Self::new(6, Payload::new().u64(match_id).ptrs(frames))
    }

    /// The PEBS index.
    pub fn pebs_index(index: u64) -> Self {
        Self::new(7, index.to_le_bytes())
    }

    /// Performance counters.
    pub fn counters(values: &[u64]) -> Self {
        Self::new(8, Payload::new().ptrs(values))
    }

    /// The event key.
    pub fn event_key(key: u64) -> Self {
        Self::new(10, key.to_le_bytes())
    }

    /// TraceLogging metadata: all that follows its size field.
    pub fn tracelogging_schema(metadata: &[u8]) -> Self {
        Self::self_sized(11, metadata)
    }

    /// The provider's name and traits. Trait 1 is a group GUID, 2 a decode GUID.
    pub fn provider_traits(name: &str, traits: &[(u8, Uuid)]) -> Self {
        const GUID_TRAIT_SIZE: u16 = 19;
        let body = traits.iter().fold(Payload::new().astr(name), |body, &(kind, guid)| {
            body.u16(GUID_TRAIT_SIZE).u8(kind).guid(guid)
        });
        Self::self_sized(12, &body.into_bytes())
    }

    /// The process start key.
    pub fn process_start_key(key: u64) -> Self {
        Self::new(13, key.to_le_bytes())
    }

    /// The container id, which Windows writes as text.
    pub fn container(id: Uuid) -> Self {
        Self::new(16, id.to_string())
    }

    /// A 32-bit stack key.
    pub fn stack_key32(match_id: u64, key: u32) -> Self {
        Self::new(17, Payload::new().u64(match_id).u32(key).u32(0))
    }

    /// A 64-bit stack key.
    pub fn stack_key64(match_id: u64, key: u64) -> Self {
        Self::new(18, Payload::new().u64(match_id).u64(key))
    }

    /// The item's data, without its header.
    #[must_use]
    pub fn data(&self) -> &[u8] {
        &self.data
    }

    fn self_sized(kind: u16, body: &[u8]) -> Self {
        Self::new(kind, Payload::new().u16(size16(size_of::<u16>() + body.len())).bytes(body))
    }

    pub(crate) fn write(&self, out: &mut Vec<u8>, another_follows: bool) {
        let span = (HEADER_SIZE + self.data.len()).next_multiple_of(8);
        let end = out.len() + span;
        for word in [size16(span), self.kind, another_follows.into(), size16(self.data.len())] {
            out.extend(word.to_le_bytes());
        }
        out.extend_from_slice(&self.data);
        out.resize(end, 0);
    }
}
