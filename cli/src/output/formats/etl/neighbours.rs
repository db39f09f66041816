//! Keeps a .NET stack and its event together.
//!
//! Such a stack names no event, but follows its own among those of one provider and thread. So a match needs the
//! stack behind it, and a stack that matches needs the event before it, or it would seem to belong to another.

use std::collections::HashMap;
use std::ops::Bound::{Excluded, Included};

use etlq_core::scan::Excerpt;
use etlq_core::{Event, Trace, Uuid};

use super::wants::Wants;

/// An event's thread, provider, time stamp and offset.
pub(super) type Target = (u32, Uuid, i64, u64);

pub(super) fn target(event: &Event<'_>) -> Option<Target> {
    event.id().and(Some((event.tid()?, event.provider_guid()?, event.ticks()?, event.offset())))
}

/// The nearest event so far: how far away it is, and the packed event if it is to be kept.
type Nearest = ((u64, u64), Option<Vec<u8>>);

#[derive(Default)]
pub(super) struct Neighbours(HashMap<Target, Nearest>);

impl Neighbours {
    pub(super) fn note(&mut self, event: &Event<'_>, is_stack: bool, wants: &Wants) {
        let Some(own @ (thread, provider, ticks, offset)) = target(event) else {
            return;
        };
        let (first, last) =
            ((thread, provider, i64::MIN, 0), (thread, provider, i64::MAX, u64::MAX));
        let mut offer = |of: Target, rank: u64, is_kept: bool| {
            let packed = is_kept.then(|| {
                let mut packed = Vec::new();
                event.with_payload(&[]).pack(&mut packed);
                packed
            });
            self.keep_nearer(of, ((ticks.abs_diff(of.2), rank), packed));
        };
        if let Some(&before) = wants.may_have_stack_behind.range(first..own).next_back() {
            offer(before, offset, is_stack);
        }
        if let Some(&stack) = wants.matching_stacks.range((Excluded(own), Included(last))).next() {
            offer(stack, u64::MAX - offset, !is_stack);
        }
    }

    fn keep_nearer(&mut self, of: Target, nearest: Nearest) {
        if self.0.get(&of).is_none_or(|known| nearest.0 < known.0) {
            self.0.insert(of, nearest);
        }
    }

    pub(super) fn merge(&mut self, other: Self) {
        other.0.into_iter().for_each(|(of, nearest)| self.keep_nearer(of, nearest));
    }

    pub(super) fn add_to(self, excerpt: &Excerpt<'_>, traces: &[Trace]) {
        let events =
            self.0.values().filter_map(|(_, packed)| Event::unpack(packed.as_ref()?, traces));
        events.for_each(|event| excerpt.add(&event));
    }
}
