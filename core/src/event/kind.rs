//! Sorts events into kinds, so that whatever is the same for a kind is worked out once.

use std::hash::BuildHasher;

use foldhash::fast::FixedState;
use hashbrown::HashTable;

use super::frame::{self, at};
use super::{Event, ExtendedItem, HeaderKind};
use crate::bytes::ReadAt;

/// Keeps a `T` for each kind of event.
///
/// Events are of one kind if they are from the same trace and agree in header kind, pointer size, provider GUID, id,
/// hook, version, level, opcode, task, channel, keywords, flags, TraceLogging metadata and provider traits.
///
/// Memory is bounded: when there are too many kinds, all are forgotten, and made again as they come.
#[derive(Debug)]
pub struct KindCache<T> {
    table: HashTable<u32>,
    kinds: Vec<Kind<T>>,
    description_bytes: usize,
}

const MOST_KINDS: usize = 4096;
const MOST_DESCRIPTION_BYTES: usize = 1 << 20;

#[derive(Debug)]
struct Kind<T> {
    hash: u64,
    key: Key,
    description: [Box<[u8]>; 2],
    value: T,
}

/// The header's first word without the size, the trace, the GUID and the event descriptor.
#[derive(Clone, Copy, Debug)]
struct Key([u64; 6]);

impl Key {
    #[inline(always)]
    fn of(event: &Event<'_>) -> Self {
        const WITHOUT_SIZE: u64 = !0xFFFF;
        const WITHOUT_KERNEL_SIZE: u64 = !(0xFFFF << 32);
        let word = |offset| event.header().u64_at(offset).unwrap_or(0);
        let trace = event.place.trace.into();
        if event.kind().has_hook() {
            return Self([word(0) & WITHOUT_KERNEL_SIZE, trace, 0, 0, 0, 0]);
        }
        let [low, high] = event.guid_offset().map_or([0, 0], |guid| [word(guid), word(guid + 8)]);
        let [id, keywords] =
            event.event_header().map_or([0, 0], |_| [word(at::ID), word(at::KEYWORDS)]);
        Self([word(0) & WITHOUT_SIZE, trace, low, high, id, keywords])
    }

    #[inline(always)]
    fn hash(&self) -> u64 {
        let [head, trace, low, high, id, keywords] = self.0;
        let mixed = head
            ^ trace.rotate_left(36)
            ^ low
            ^ high.rotate_left(7)
            ^ id.rotate_left(13)
            ^ keywords.rotate_left(29);
        let product = u128::from(mixed) * 0x9E37_79B9_7F4A_7C15;
        product as u64 ^ (product >> 64) as u64
    }

    /// Compares in registers, where a derived `eq` would store the key and call `memcmp`.
    #[inline(always)]
    fn equals(&self, other: &Self) -> bool {
        self.0.iter().zip(other.0).fold(0, |difference, (one, other)| difference | one ^ other) == 0
    }
}

/// The event's TraceLogging metadata and provider traits, if it has extended items at all.
#[inline(always)]
fn description<'a>(event: &Event<'a>) -> Option<[&'a [u8]; 2]> {
    (event.header().len() > frame::EVENT_SIZE && event.kind() == HeaderKind::Event).then(|| {
        [ExtendedItem::EVENT_SCHEMA_TL, ExtendedItem::PROV_TRAITS]
            .map(|item| event.extended_item(item).unwrap_or(&[]))
    })
}

impl<T> KindCache<T> {
    /// The value for the event's kind. `make` is called if there is none yet.
    #[inline(always)]
    pub fn get(&mut self, event: &Event<'_>, make: impl FnOnce(&Event<'_>) -> T) -> &mut T {
        let (key, description) = (Key::of(event), description(event));
        let hash = key.hash()
            ^ description.map_or(0, |[metadata, _]| FixedState::default().hash_one(metadata));
        // The flags are part of the key, so events with and without items never meet here.
        let found = self.table.find(hash, |&index| {
            let kind = &self.kinds[index as usize];
            kind.key.equals(&key)
                && description
                    .is_none_or(|parts| parts == kind.description.each_ref().map(|part| &**part))
        });
        let index = match found {
            Some(&index) => index as usize,
            None => self.insert(*event, hash, make),
        };
        &mut self.kinds[index].value
    }

    /// Takes a copy of the event, so that the hot path can keep its own in registers.
    #[cold]
    #[inline(never)]
    fn insert(&mut self, event: Event<'_>, hash: u64, make: impl FnOnce(&Event<'_>) -> T) -> usize {
        if self.kinds.len() >= MOST_KINDS || self.description_bytes >= MOST_DESCRIPTION_BYTES {
            *self = Self::default();
        }
        let (index, description) = (self.kinds.len(), description(&event).unwrap_or_default());
        self.description_bytes += description.iter().map(|part| part.len()).sum::<usize>();
        self.kinds.push(Kind {
            hash,
            key: Key::of(&event),
            description: description.map(Box::from),
            value: make(&event),
        });
        self.table.insert_unique(hash, index as u32, |&index| self.kinds[index as usize].hash);
        index
    }
}

impl<T> Default for KindCache<T> {
    fn default() -> Self {
        Self { table: HashTable::new(), kinds: Vec::new(), description_bytes: 0 }
    }
}
