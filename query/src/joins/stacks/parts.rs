//! The pieces that stacks are logged in.

use etlq_core::spill::Extent;
use etlq_core::{Event, RecordPlace, fixed_fields};
use uuid::{Uuid, uuid};

use crate::joins::code::is_in_kernel;

/// The records that a merge adds beside each image event. They copy its time and thread, but not its stack.
pub(crate) const IMAGE_IDENTITY: Uuid = uuid!("b3e675d7-2554-4f18-830b-2762732560de");

/// Return addresses, innermost first. There is at least one.
#[derive(Clone, Copy, Debug)]
pub(super) struct Frames {
    pub(super) addresses: Extent,
    pub(super) innermost: u64,
    pub(super) ends_in_kernel: bool,
    pointer_size: u8,
}

fixed_fields!(Frames: addresses, innermost, ends_in_kernel, pointer_size);

impl Frames {
    /// `kept` is where `addresses` lie.
    pub(super) fn new(addresses: &[u64], kept: Extent, pointer_size: usize) -> Option<Self> {
        Some(Self {
            addresses: kept,
            innermost: *addresses.first()?,
            ends_in_kernel: is_in_kernel(*addresses.last()?, pointer_size),
            pointer_size: pointer_size as u8,
        })
    }

    pub(super) fn is_in_kernel(&self, address: u64) -> bool {
        is_in_kernel(address, self.pointer_size.into())
    }

    pub(super) fn starts_in_kernel(&self) -> bool {
        self.is_in_kernel(self.innermost)
    }
}

/// A thread of one trace. Each processor has an idle thread 0, which its number tells apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Thread {
    trace: u32,
    id: u32,
    idle_on: u16,
}

fixed_fields!(Thread: trace, id, idle_on);

impl Thread {
    pub(super) fn new(event: &Event<'_>, id: u32) -> Self {
        Self {
            trace: event.trace_index() as u32,
            id,
            idle_on: if id == 0 { event.cpu() } else { 0 },
        }
    }
}

/// A record that holds a stack, or a part of one.
#[derive(Clone, Copy, Debug)]
pub(super) struct Part {
    pub(super) record: RecordPlace,
    pub(super) cpu: u16,
    pub(super) thread: Thread,
    pub(super) process: Option<u32>,
    /// The time stamp of the event that it belongs to, or the match id of the stack that it completes.
    pub(super) target: i64,
    /// Its own time stamp.
    pub(super) logged: i64,
    /// It has one of these two.
    pub(super) frames: Option<Frames>,
    pub(super) key: Option<u64>,
}

fixed_fields!(Part: record, cpu, thread, process, target, logged, frames, key);

impl Part {
    /// The trace and time stamp of its event.
    pub(super) fn instant(&self) -> Instant {
        (self.record.trace_index() as u32, self.target)
    }
}

/// A trace, and a raw time stamp in it.
pub(super) type Instant = (u32, i64);
