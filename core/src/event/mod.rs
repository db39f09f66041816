//! One record of a trace, with its header decoded on demand.

mod extended;
mod hook;
mod kind;

use std::fmt;

pub use extended::ExtendedItem;
pub use hook::Hook;
pub use kind::KindCache;
use uuid::Uuid;

use crate::bytes::ReadAt;
use crate::frame::{self, Frame, HeaderKind, at};
use crate::{Buffer, Time, Trace};

/// A view of one record. A field that its kind of header lacks is `None`, never zero.
#[derive(Clone, Copy)]
pub struct Event<'a> {
    pub(crate) frame: Frame<'a>,
    pub(crate) trace: &'a Trace,
    pub(crate) place: RecordPlace,
    /// The record's time stamp, or for one without, that of the record before it.
    pub(crate) order_ticks: i64,
}

/// Where a record lies among the traces of a scan. Places sort in stored order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct RecordPlace {
    pub(crate) trace: u32,
    pub(crate) buffer: u32,
    /// From the start of the buffer, after unpacking.
    pub(crate) position: u32,
}

crate::fixed_fields!(RecordPlace: trace, buffer, position);

impl RecordPlace {
    /// The length of [`RecordPlace::to_bytes`].
    pub const BYTES: usize = 12;

    /// The position of its trace among those being scanned.
    pub fn trace_index(self) -> usize {
        self.trace as usize
    }

    /// The position of its buffer among [those of its trace](Trace::buffers).
    pub fn buffer_index(self) -> usize {
        self.buffer as usize
    }

    /// The place in a form that [`RecordPlace::from_bytes`] reads. The form is not for storage: it may change.
    pub fn to_bytes(self) -> [u8; Self::BYTES] {
        let words = [self.trace, self.buffer, self.position].map(u32::to_le_bytes);
        std::array::from_fn(|index| words.as_flattened()[index])
    }

    /// The place that `bytes` starts with.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        Some(Self { trace: bytes.u32_at(0)?, buffer: bytes.u32_at(4)?, position: bytes.u32_at(8)? })
    }
}

impl<'a> Event<'a> {
    /// Payloads below this size, that of a GUID, may lack room for even one field.
    pub const SHORT_PAYLOAD: usize = 16;

    /// The layout of the header.
    #[inline(always)]
    pub fn kind(&self) -> HeaderKind {
        self.frame.kind
    }

    /// The header as stored, with its counters, extended items and TraceLogging metadata. The record is this and the payload.
    #[inline(always)]
    pub fn header(&self) -> &'a [u8] {
        self.frame.header
    }

    /// The bytes behind the header.
    #[inline(always)]
    pub fn payload(&self) -> &'a [u8] {
        self.frame.payload
    }

    /// The size of a pointer in the payload: 4 or 8. One trace can hold both.
    #[inline]
    pub fn pointer_size(&self) -> usize {
        const WIDE_TYPES: u32 =
            1 << 0x02 | 1 << 0x04 | 1 << 0x11 | 1 << 0x13 | 1 << 0x14 | 1 << 0x15;
        if self.kind() == HeaderKind::Message {
            let of_logger = || self.trace.header().map_or(8, |header| header.pointer_size);
            return self.frame.message_options().pointer_size().unwrap_or_else(of_logger);
        }
        4 << (WIDE_TYPES >> (self.header().u8_at(at::HEADER_TYPE).unwrap_or(0) & 31) & 1)
    }

    /// The raw time stamp, in the trace's clock.
    #[inline]
    pub fn ticks(&self) -> Option<i64> {
        if self.kind() == HeaderKind::Message { self.frame.ticks() } else { Some(self.order_ticks) }
    }

    /// When the event was logged. `None` if it has no time stamp, or the trace no usable clock.
    #[inline]
    pub fn time(&self) -> Option<Time> {
        self.trace.time_of(self.ticks()?)
    }

    /// The provider's GUID; the class GUID for kernel and classic events; the message GUID for WPP.
    #[inline]
    pub fn provider_guid(&self) -> Option<Uuid> {
        match self.hook() {
            Some(hook) => hook.class_guid(),
            None => self.header().guid_at(self.guid_offset()?),
        }
    }

    #[inline(always)]
    fn guid_offset(&self) -> Option<usize> {
        match self.kind() {
            HeaderKind::Event | HeaderKind::Classic | HeaderKind::Error => Some(at::GUID),
            HeaderKind::Instance => {
                (self.header().len() == frame::INSTANCE_SIZE).then_some(at::GUID)
            }
            HeaderKind::Message => self.frame.message_options().guid(),
            HeaderKind::System | HeaderKind::Compact | HeaderKind::PerfInfo => None,
        }
    }

    /// The hook id of a kernel header.
    #[inline]
    pub fn hook(&self) -> Option<Hook> {
        self.header().u16_at(at::HOOK).filter(|_| self.kind().has_hook()).map(Hook)
    }

    /// The [canonical](Hook::canonical) hook of any kernel event, also of one that came with a classic header.
    pub fn kernel_hook(&self) -> Option<Hook> {
        if self.is_classic() {
            return Hook::of_class(self.provider_guid()?, self.opcode()?);
        }
        self.hook().map(Hook::canonical)
    }

    #[inline]
    fn is_classic(&self) -> bool {
        matches!(self.kind(), HeaderKind::Classic | HeaderKind::Instance)
    }

    /// The header, if it is an EVENT_HEADER.
    #[inline(always)]
    fn event_header(&self) -> Option<&'a [u8]> {
        matches!(self.kind(), HeaderKind::Event | HeaderKind::Error).then_some(self.header())
    }

    /// The event id, or the number of a WPP message.
    pub fn id(&self) -> Option<u16> {
        if self.kind() == HeaderKind::Message {
            return self.header().u16_at(at::MESSAGE_NUMBER);
        }
        self.event_header()?.u16_at(at::ID)
    }

    /// The version of the payload's layout.
    pub fn version(&self) -> Option<u16> {
        match self.kind() {
            kind if kind.has_hook() => self.header().u8_at(at::KERNEL_VERSION).map(u16::from),
            _ if self.is_classic() => self.header().u16_at(at::CLASS_VERSION),
            _ => self.event_header()?.u8_at(at::VERSION).map(u16::from),
        }
    }

    /// The opcode; for a classic or kernel event, its type.
    pub fn opcode(&self) -> Option<u8> {
        match self.kind() {
            kind if kind.has_hook() => self.header().u8_at(at::HOOK),
            _ if self.is_classic() => self.header().u8_at(at::CLASS_TYPE),
            _ => self.event_header()?.u8_at(at::OPCODE),
        }
    }

    /// The level: 1 is critical, 5 verbose, and 0 "log always".
    pub fn level(&self) -> Option<u8> {
        if self.is_classic() {
            self.header().u8_at(at::CLASS_LEVEL)
        } else {
            self.event_header()?.u8_at(at::LEVEL)
        }
    }

    /// The task.
    pub fn task(&self) -> Option<u16> {
        self.event_header()?.u16_at(at::TASK)
    }

    /// The channel.
    pub fn channel(&self) -> Option<u8> {
        self.event_header()?.u8_at(at::CHANNEL)
    }

    /// The keyword mask.
    pub fn keywords(&self) -> Option<u64> {
        self.event_header()?.u64_at(at::KEYWORDS)
    }

    /// The EVENT_HEADER_FLAG bits.
    pub fn flags(&self) -> Option<u16> {
        self.event_header()?.u16_at(at::FLAGS)
    }

    /// The EVENT_HEADER_PROPERTY bits.
    pub fn property(&self) -> Option<u16> {
        self.event_header()?.u16_at(at::PROPERTY)
    }

    /// True if the payload is one UTF-16 string, with no schema.
    pub fn is_string_only(&self) -> bool {
        const STRING_ONLY: u16 = 4;
        self.flags().is_some_and(|flags| flags & STRING_ONLY != 0)
    }

    /// The activity id, unless it is zero.
    #[inline(always)]
    pub fn activity(&self) -> Option<Uuid> {
        self.event_header()?.guid_at(at::ACTIVITY).filter(|guid| !guid.is_nil())
    }

    /// The id at `offset` from the thread id, unless it is -1.
    #[inline]
    fn logger_id(&self, offset: usize) -> Option<u32> {
        let thread = match self.kind() {
            HeaderKind::PerfInfo => return None,
            HeaderKind::Message => self.frame.message_options().ids()?,
            _ => at::THREAD,
        };
        self.header().u32_at(thread + offset).filter(|&id| id != u32::MAX)
    }

    /// The thread that logged the event, unless the header lacks it or says -1.
    #[inline]
    pub fn tid(&self) -> Option<u32> {
        self.logger_id(0)
    }

    /// The process that logged the event, unless the header lacks it or says -1.
    #[inline]
    pub fn pid(&self) -> Option<u32> {
        self.logger_id(size_of::<u32>())
    }

    /// The thread's running totals of kernel and user time, in ticks of the trace's timer resolution.
    pub fn cpu_times(&self) -> Option<(u32, u32)> {
        let offset = match self.kind() {
            HeaderKind::System => at::SYSTEM_CPU_TIMES,
            HeaderKind::Classic | HeaderKind::Instance => at::CLASS_CPU_TIMES,
            HeaderKind::Event => at::EVENT_CPU_TIMES,
            _ => return None,
        };
        self.header().u32_at(offset).zip(self.header().u32_at(offset + size_of::<u32>()))
    }

    /// In a private session, the place of the two [`cpu_times`](Self::cpu_times) holds one count of processor cycles.
    pub fn processor_time(&self) -> Option<u64> {
        const PRIVATE_SESSION_OR_NO_CPU_TIME: u16 = 0x02 | 0x10;
        const PRIVATE_LOGGER_MODE: u32 = 0x800;
        let is_one_count =
            self.flags().is_some_and(|flags| flags & PRIVATE_SESSION_OR_NO_CPU_TIME != 0)
                || self.trace.header().is_some_and(|header| header.mode & PRIVATE_LOGGER_MODE != 0);
        let (low, high) = self.cpu_times().filter(|_| is_one_count)?;
        Some(u64::from(high) << u32::BITS | u64::from(low))
    }

    /// The processor number of the event's buffer.
    #[inline]
    pub fn cpu(&self) -> u16 {
        self.buffer().cpu()
    }

    /// The buffer that holds the event.
    #[inline]
    pub fn buffer(&self) -> &'a Buffer {
        &self.trace.buffers()[self.place.buffer as usize]
    }

    /// The position of that buffer among [those of its trace](Trace::buffers).
    #[inline]
    pub fn buffer_index(&self) -> usize {
        self.place.buffer as usize
    }

    /// The trace that holds the event.
    #[inline]
    pub fn trace(&self) -> &'a Trace {
        self.trace
    }

    /// The position of that trace among those being scanned.
    #[inline]
    pub fn trace_index(&self) -> usize {
        self.place.trace as usize
    }

    /// The record's offset in the file. In a compressed buffer: the buffer's offset plus the record's position in
    /// the unpacked bytes.
    #[inline]
    pub fn offset(&self) -> u64 {
        self.buffer().offset() + u64::from(self.place.position)
    }

    /// Where the record lies. Unlike its offset, this tells any two records apart.
    #[inline]
    pub fn place(&self) -> RecordPlace {
        self.place
    }

    /// The same event with another payload.
    #[must_use]
    pub fn with_payload(mut self, payload: &'a [u8]) -> Self {
        self.frame.payload = payload;
        self
    }

    /// Appends the event in a form that [`Event::unpack`] reads. The form is not for storage: it may change.
    pub fn pack(&self, out: &mut Vec<u8>) {
        let RecordPlace { trace, buffer, position } = self.place;
        for word in [trace, buffer, position, self.header().len() as u32, self.kind() as u32] {
            out.extend_from_slice(&word.to_le_bytes());
        }
        for part in [&self.order_ticks.to_le_bytes(), self.header(), self.payload()] {
            out.extend_from_slice(part);
        }
    }

    /// The event that was packed into exactly `bytes` during a scan of `traces`.
    pub fn unpack(mut bytes: &'a [u8], traces: &'a [Trace]) -> Option<Self> {
        use HeaderKind::{Classic, Compact, Error, Event, Instance, Message, PerfInfo, System};
        let mut word = || bytes.split_off(..size_of::<u32>())?.u32_at(0);
        let place = RecordPlace { trace: word()?, buffer: word()?, position: word()? };
        let (header_size, kind) = (word()? as usize, word()? as usize);
        let kind =
            *[System, Compact, PerfInfo, Classic, Instance, Event, Message, Error].get(kind)?;
        let order_ticks = bytes.split_off(..size_of::<i64>())?.i64_at(0)?;
        let (header, payload) = bytes.split_at_checked(header_size)?;
        let trace = traces
            .get(place.trace as usize)
            .filter(|trace| trace.buffers().len() > place.buffer as usize)?;
        Some(Self { frame: Frame { kind, header, payload }, trace, place, order_ticks })
    }
}

impl fmt::Debug for Event<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Event")
            .field("kind", &self.kind())
            .field("offset", &self.offset())
            .field("provider_guid", &self.provider_guid())
            .field("id", &self.id())
            .field("hook", &self.hook())
            .finish_non_exhaustive()
    }
}
