//! Sorts events into kinds, so that whatever is the same for a kind is worked out once.
//!
//! This look-up is all that most events cost, so the table is a plain open-addressed one: a general hash map took
//! twice as long as walking the records.

use std::hash::BuildHasher;

use foldhash::fast::FixedState;

use super::{Event, ExtendedItem};
use crate::bytes::ReadAt;
use crate::frame::{self, HeaderKind, at};

/// Keeps a `T` for each kind of event.
///
/// Events are of one kind if they are from the same trace and agree in header kind, pointer size, provider GUID, id,
/// hook, version, level, opcode, task, channel, keywords, flags, TraceLogging metadata and provider traits, in
/// whether they have an item for a related activity, and in the size of a payload below [`Event::SHORT_PAYLOAD`].
///
/// Memory is bounded: when there are too many kinds, all are forgotten, and made again as they come.
#[derive(Debug)]
pub struct KindCache<T> {
    /// Indexes into `kinds`, by hash. At most a quarter are taken, so a search soon meets a free one.
    slots: Box<[u16; SLOTS]>,
    /// The kind that was last found for a header and such items. Trying it first spares hashing the metadata.
    hints: [u16; HINTS],
    kinds: Vec<Entry<T>>,
    /// What the kinds hold beyond their own size.
    bytes: usize,
    weigh: fn(&T) -> usize,
}

const SLOTS: usize = 1 << 14;
const HINTS: usize = 1024;
/// Room for the heads and the padding of two items.
const ITEM_SLACK: usize = 32;
const FREE: u16 = u16::MAX;
const MOST_KINDS: usize = SLOTS / 4;
const MOST_BYTES: usize = 16 << 20;

#[derive(Debug)]
struct Entry<T> {
    key: Key,
    value: T,
    metadata: Box<[u8]>,
    traits: Box<[u8]>,
    /// The extended items of its first event, if they are little more than those two. Most events repeat them.
    items: Box<[u8]>,
    is_related: bool,
}

#[derive(Clone, Copy, Debug)]
struct Key {
    /// The header's first word, with a short payload's size and a bit for items in place of the record's size. It holds
    /// the header's type and flags, so keys that agree in it have the same other parts.
    head: u64,
    trace: u32,
    /// The GUID and the event descriptor.
    identity: [u64; 4],
}

/// What an event's extended items add to its kind.
#[derive(Default)]
struct Description<'a> {
    metadata: &'a [u8],
    traits: &'a [u8],
    is_related: bool,
}

#[inline(always)]
fn description<'a>(event: &Event<'a>) -> Description<'a> {
    let mut found = Description::default();
    for item in event.stored_items() {
        match item.item_type {
            ExtendedItem::EVENT_SCHEMA_TL if found.metadata.is_empty() => {
                found.metadata = item.data
            }
            ExtendedItem::PROV_TRAITS if found.traits.is_empty() => found.traits = item.data,
            ExtendedItem::RELATED_ACTIVITY_ID => found.is_related = true,
            _ => {}
        }
    }
    found
}

/// Comparing no bytes can be very slow: `memcmp` loads from the address all the same, with every lane masked.
#[inline(always)]
fn same(one: &[u8], other: &[u8]) -> bool {
    one.len() == other.len() && (one.is_empty() || one == other)
}

/// The same without a call, for bytes that are likely to be equal. False unless they are whole words, as items are.
#[inline(always)]
fn same_words(one: &[u8], other: &[u8]) -> bool {
    let ((one, []), (other, [])) = (one.as_chunks(), other.as_chunks()) else { return false };
    let differences =
        one.iter().zip(other).map(|(&a, &b)| u64::from_ne_bytes(a) ^ u64::from_ne_bytes(b));
    one.len() == other.len() && differences.fold(0, |all, bits| all | bits) == 0
}

/// A cheap hash. Long items mostly hold a stack, which differs from event to event, so only their length counts.
#[inline(always)]
fn sum_of_words(items: &[u8]) -> u64 {
    const LONG: usize = 256;
    let words = if items.len() <= LONG { items.as_chunks().0 } else { &[] };
    words.iter().fold(items.len() as u64, |sum, &word| sum.wrapping_add(u64::from_ne_bytes(word)))
}

#[inline(always)]
fn slot_of(mixed: u64) -> usize {
    (mixed.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> (u64::BITS - SLOTS.ilog2())) as usize
}

impl<T> KindCache<T> {
    /// A cache for values that can be large. `weigh` gives about how many bytes one holds.
    pub fn weighing(weigh: fn(&T) -> usize) -> Self {
        Self {
            slots: Box::new([FREE; SLOTS]),
            hints: [FREE; HINTS],
            kinds: Vec::new(),
            bytes: 0,
            weigh,
        }
    }

    /// Forgets all kinds.
    pub fn clear(&mut self) {
        self.slots.fill(FREE);
        self.kinds.clear();
        self.bytes = 0;
    }

    /// The value for the event's kind. `make` is called if there is none yet.
    #[inline(always)]
    pub fn get(&mut self, event: &Event<'_>, make: impl FnOnce(&Event<'_>) -> T) -> &mut T {
        const WITHOUT_SIZE: u64 = !0xFFFF;
        const WITHOUT_KERNEL_SIZE: u64 = !(0xFFFF << 32);
        let word = |offset| event.header().u64_at(offset).unwrap_or(0);
        let (trace, size) =
            (event.place.trace, event.payload().len().min(Event::SHORT_PAYLOAD) as u64);
        let (key, found) = if event.kind().has_hook() {
            let head = word(0) & WITHOUT_KERNEL_SIZE | size << 32;
            let found = self.find(head ^ u64::from(trace) << 37, |kind| {
                kind.key.head == head && kind.key.trace == trace
            });
            (Key { head, trace, identity: [0; 4] }, found)
        } else {
            let [low, high] =
                event.guid_offset().map_or([0, 0], |guid| [word(guid), word(guid + 8)]);
            let [id, keywords] =
                event.event_header().map_or([0, 0], |_| [word(at::ID), word(at::KEYWORDS)]);
            let is_described =
                event.header().len() > frame::EVENT_SIZE && event.kind() == HeaderKind::Event;
            let head = word(0) & WITHOUT_SIZE | size | u64::from(is_described) << 15;
            let mixed = head.rotate_left(21)
                ^ u64::from(trace) << 26
                ^ low
                ^ high.rotate_left(7)
                ^ id
                ^ keywords.rotate_left(29);
            // Compared word by word in registers: a derived `eq` would store the key and call `memcmp`.
            let has_key = move |kind: &Entry<T>| {
                let [a, b, c, d] = kind.key.identity;
                (kind.key.head ^ head) | (a ^ low) | (b ^ high) | (c ^ id) | (d ^ keywords) == 0
                    && kind.key.trace == trace
            };
            let found = if is_described {
                let items = &event.header()[frame::EVENT_SIZE..];
                let hint = slot_of(mixed ^ sum_of_words(items)) % HINTS;
                let hinted = usize::from(self.hints[hint]);
                let has_items = |kind: &Entry<T>| has_key(kind) && same_words(&kind.items, items);
                if self.kinds.get(hinted).is_some_and(has_items) {
                    return &mut self.kinds[hinted].value;
                }
                self.find_described(*event, mixed, hint, has_key)
            } else {
                self.find(mixed, has_key)
            };
            (Key { head, trace, identity: [low, high, id, keywords] }, found)
        };
        let index = found.unwrap_or_else(|free| self.insert(*event, key, free, make));
        &mut self.kinds[index].value
    }

    /// [`find`](Self::find) by what the event's extended items say.
    #[inline(never)]
    fn find_described(
        &mut self,
        event: Event<'_>,
        mixed: u64,
        hint: usize,
        has_key: impl Fn(&Entry<T>) -> bool,
    ) -> Result<usize, usize> {
        let Description { metadata, traits, is_related } = description(&event);
        let is_it = |kind: &Entry<T>| {
            has_key(kind)
                && kind.is_related == is_related
                && same(&kind.metadata, metadata)
                && same(&kind.traits, traits)
        };
        let hinted = usize::from(self.hints[hint]);
        if self.kinds.get(hinted).is_some_and(is_it) {
            return Ok(hinted);
        }
        let hash = FixedState::default().hash_one((metadata, traits));
        self.find(mixed ^ hash, is_it).inspect(|&index| self.hints[hint] = index as u16)
    }

    /// The index of the kind; or else the slot that its search began at.
    #[inline(always)]
    fn find(&self, mixed: u64, is_it: impl Fn(&Entry<T>) -> bool) -> Result<usize, usize> {
        let mut slot = slot_of(mixed);
        loop {
            let index = usize::from(self.slots[slot]);
            match self.kinds.get(index) {
                Some(kind) if is_it(kind) => return Ok(index),
                Some(_) => slot = (slot + 1) % SLOTS,
                None => return Err(slot_of(mixed)),
            }
        }
    }

    /// Takes a copy of the event, so that the hot path can keep its own in registers.
    #[cold]
    #[inline(never)]
    fn insert(
        &mut self,
        event: Event<'_>,
        key: Key,
        mut slot: usize,
        make: impl FnOnce(&Event<'_>) -> T,
    ) -> usize {
        if self.kinds.len() >= MOST_KINDS || self.bytes >= MOST_BYTES {
            self.clear();
        }
        while self.slots[slot] != FREE {
            slot = (slot + 1) % SLOTS;
        }
        let Description { metadata, traits, is_related } = description(&event);
        let value = make(&event);
        let described = metadata.len() + traits.len();
        let items = event.header().get(frame::EVENT_SIZE..);
        let items = items.filter(|items| items.len() <= described + ITEM_SLACK).unwrap_or_default();
        self.bytes += described + items.len() + (self.weigh)(&value);
        let (index, metadata, traits) = (self.kinds.len(), metadata.into(), traits.into());
        self.kinds.push(Entry { key, value, metadata, traits, items: items.into(), is_related });
        self.slots[slot] = index as u16;
        index
    }
}

impl<T> Default for KindCache<T> {
    fn default() -> Self {
        Self::weighing(|_| 0)
    }
}
