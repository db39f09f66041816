//! Finds where a record's payload starts and where the record ends. All later reads rely on these checks.

use crate::DamageCause;
use crate::bytes::ReadAt;

/// The layouts that a record's header can have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum HeaderKind {
    /// SYSTEM_TRACE_HEADER: a kernel event with ids and CPU times.
    System,
    /// The same without the CPU times.
    Compact,
    /// PERFINFO_TRACE_HEADER: a kernel event with only a time.
    PerfInfo,
    /// EVENT_TRACE_HEADER: a classic (MOF) event.
    Classic,
    /// EVENT_INSTANCE_GUID_HEADER: a classic event with instance ids.
    Instance,
    /// EVENT_HEADER: a manifest or TraceLogging event.
    Event,
    /// MESSAGE_TRACE_HEADER: a WPP message.
    Message,
    /// An EVENT_HEADER whose writer failed to complete it.
    Error,
}

impl HeaderKind {
    /// The kind's name in lower case, as queries spell it.
    pub fn name(self) -> &'static str {
        match self {
            Self::System => "system",
            Self::Compact => "compact",
            Self::PerfInfo => "perfinfo",
            Self::Classic => "classic",
            Self::Instance => "instance",
            Self::Event => "event",
            Self::Message => "message",
            Self::Error => "error",
        }
    }

    #[inline(always)]
    pub(crate) fn has_hook(self) -> bool {
        matches!(self, Self::System | Self::Compact | Self::PerfInfo)
    }
}

/// Offsets in the headers. Those that a kind lacks are never read for it.
pub(crate) mod at {
    pub(crate) const HEADER_TYPE: usize = 2;
    pub(crate) const MARKER: usize = 3;
    pub(crate) const KERNEL_VERSION: usize = 0;
    pub(crate) const KERNEL_COUNTER_BITS: usize = 1;
    pub(crate) const KERNEL_SIZE: usize = 4;
    pub(crate) const HOOK: usize = 6;
    pub(crate) const PERFINFO_TIME: usize = 8;
    pub(crate) const THREAD: usize = 8;
    pub(crate) const TIME: usize = 0x10;
    pub(crate) const SYSTEM_CPU_TIMES: usize = 0x18;
    pub(crate) const GUID: usize = 0x18;
    pub(crate) const CLASS_TYPE: usize = 4;
    pub(crate) const CLASS_LEVEL: usize = 5;
    pub(crate) const CLASS_VERSION: usize = 6;
    pub(crate) const CLASS_CPU_TIMES: usize = 0x28;
    pub(crate) const INSTANCE_INFO: usize = 0x30;
    pub(crate) const FLAGS: usize = 4;
    pub(crate) const PROPERTY: usize = 6;
    pub(crate) const ID: usize = 0x28;
    pub(crate) const VERSION: usize = 0x2A;
    pub(crate) const CHANNEL: usize = 0x2B;
    pub(crate) const LEVEL: usize = 0x2C;
    pub(crate) const OPCODE: usize = 0x2D;
    pub(crate) const TASK: usize = 0x2E;
    pub(crate) const KEYWORDS: usize = 0x30;
    pub(crate) const EVENT_CPU_TIMES: usize = 0x38;
    pub(crate) const ACTIVITY: usize = 0x40;
    pub(crate) const MESSAGE_NUMBER: usize = 4;
    pub(crate) const MESSAGE_OPTIONS: usize = 6;
}

pub(crate) const SYSTEM_SIZE: usize = 0x20;
pub(crate) const COMPACT_SIZE: usize = 0x18;
pub(crate) const PERFINFO_SIZE: usize = 0x10;
const CLASSIC_SIZE: usize = 0x30;
pub(crate) const INSTANCE_SIZE: usize = 0x48;
/// Windows 2000 and XP have handles in place of the GUIDs.
const OLD_INSTANCE_SIZE: usize = 0x38;
pub(crate) const EVENT_SIZE: usize = 0x50;
pub(crate) const ITEM_HEAD_SIZE: usize = 8;
/// The type of the item with TraceLogging metadata.
pub(crate) const ITEM_EVENT_SCHEMA_TL: u16 = 11;
pub(crate) const HAS_EXTENDED_ITEMS: u8 = 1;
const TRACELOGGING_CHANNEL: u8 = 11;

/// A record that lies wholly inside its buffer, and whose header lies wholly inside it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Frame<'a> {
    pub(crate) kind: HeaderKind,
    /// The header with its counters, options, extended items or [inline metadata](InlineMetadata).
    pub(crate) header: &'a [u8],
    pub(crate) payload: &'a [u8],
}

impl<'a> Frame<'a> {
    /// Frames the record that `bytes` starts with.
    pub(crate) fn parse(bytes: &'a [u8], old_instances: bool) -> Result<Self, DamageCause> {
        Self::parse_then(bytes, old_instances, |frame| frame)
    }

    /// The same, passing the frame to `then`. That is called from a separate place for each of the two kinds that
    /// nearly all records have, so that once it is inlined there, it need not test the kind again.
    #[inline(always)]
    pub(crate) fn parse_then<R>(
        bytes: &'a [u8],
        old_instances: bool,
        mut then: impl FnMut(Self) -> R,
    ) -> Result<R, DamageCause> {
        let Some(start) = bytes.u64_at(0) else { return Err(DamageCause::HeaderOverrun) };
        let byte = |offset: usize| (start >> (8 * offset)) as u8;
        let (word, size, kernel_size) = (start as u32, start as u16, (start >> 32) as u16);
        let counters = || {
            let bits = byte(at::KERNEL_COUNTER_BITS);
            8 * usize::from((bits & 7) + (bits >> 7))
        };
        let frame = |kind, size: u16, header_size| {
            let parts =
                bytes.get(..size.into()).and_then(|record| record.split_at_checked(header_size));
            parts
                .map(|(header, payload)| Self { kind, header, payload })
                .ok_or(DamageCause::BadRecordSize(size))
        };
        // Each test takes the marker and both widths of pointer at once. The first also asks for no counters.
        if word & 0xC0FE_8700 == 0xC010_0000 {
            return Ok(then(frame(HeaderKind::PerfInfo, kernel_size, PERFINFO_SIZE)?));
        }
        if word & 0xC0FE_0000 == 0xC012_0000 {
            let mut frame = frame(HeaderKind::Event, size, EVENT_SIZE)?;
            let has_items = byte(at::FLAGS) & HAS_EXTENDED_ITEMS != 0;
            if has_items || frame.header[at::CHANNEL] == TRACELOGGING_CHANNEL {
                let record = &bytes[..size.into()];
                (frame.header, frame.payload) =
                    split_behind_items(record, has_items).ok_or(DamageCause::HeaderOverrun)?;
            }
            return Ok(then(frame));
        }
        let marker = byte(at::MARKER);
        let is_typed = marker & 0xC0 == 0xC0;
        let frame = match byte(at::HEADER_TYPE) {
            _ if marker & 0xD0 == 0x90 => {
                frame(HeaderKind::Message, size, MessageOptions(byte(at::MESSAGE_OPTIONS)).size())
            }
            0x01 | 0x02 if is_typed => {
                frame(HeaderKind::System, kernel_size, SYSTEM_SIZE + counters())
            }
            0x03 | 0x04 if is_typed => {
                frame(HeaderKind::Compact, kernel_size, COMPACT_SIZE + counters())
            }
            0x10 | 0x11 if is_typed => {
                frame(HeaderKind::PerfInfo, kernel_size, PERFINFO_SIZE + counters())
            }
            0x0A | 0x14 if is_typed => frame(HeaderKind::Classic, size, CLASSIC_SIZE),
            0x0B if is_typed && old_instances => {
                frame(HeaderKind::Instance, size, OLD_INSTANCE_SIZE)
            }
            0x0B | 0x15 if is_typed => frame(HeaderKind::Instance, size, INSTANCE_SIZE),
            0x0D if is_typed => frame(HeaderKind::Error, size, EVENT_SIZE),
            _ => Err(DamageCause::BadMarker(word)),
        };
        Ok(then(frame?))
    }

    /// Appends the record, with its size made that of its header and payload.
    pub(crate) fn write(&self, out: &mut Vec<u8>) {
        let size_at = out.len() + if self.kind.has_hook() { at::KERNEL_SIZE } else { 0 };
        let size = (self.header.len() + self.payload.len()) as u16;
        out.extend_from_slice(self.header);
        out[size_at..][..size_of::<u16>()].copy_from_slice(&size.to_le_bytes());
        out.extend_from_slice(self.payload);
    }

    /// The distance to the next record.
    #[inline(always)]
    pub(crate) fn step(&self) -> usize {
        (self.header.len() + self.payload.len() + 7) & !7
    }

    /// The raw time stamp. Only a WPP message can lack one.
    #[inline(always)]
    pub(crate) fn ticks(&self) -> Option<i64> {
        self.header.i64_at(match self.kind {
            HeaderKind::PerfInfo => at::PERFINFO_TIME,
            HeaderKind::Message => self.message_options().time()?,
            _ => at::TIME,
        })
    }

    #[inline(always)]
    pub(crate) fn message_options(&self) -> MessageOptions {
        MessageOptions(self.header.u8_at(at::MESSAGE_OPTIONS).unwrap_or(0))
    }
}

/// The head of an extended item.
pub(crate) struct ItemHead {
    pub(crate) span: usize,
    pub(crate) item_type: u16,
    pub(crate) is_last: bool,
    pub(crate) length: usize,
}

impl ItemHead {
    #[inline(always)]
    pub(crate) fn parse(bytes: &[u8], offset: usize) -> Option<Self> {
        let word = bytes.u64_at(offset)?;
        let [span, item_type, link, length] = [0, 16, 32, 48].map(|shift| (word >> shift) as u16);
        let head =
            Self { span: span.into(), item_type, is_last: link & 1 == 0, length: length.into() };
        (head.span >= ITEM_HEAD_SIZE + head.length).then_some(head)
    }
}

#[inline]
fn split_behind_items(record: &[u8], mut has_more: bool) -> Option<(&[u8], &[u8])> {
    let (mut offset, mut has_metadata) = (EVENT_SIZE, false);
    while has_more {
        let head = ItemHead::parse(record, offset)?;
        offset += head.span;
        has_metadata |= head.item_type == ITEM_EVENT_SCHEMA_TL;
        has_more = !head.is_last;
    }
    if !has_metadata && record.u8_at(at::CHANNEL) == Some(TRACELOGGING_CHANNEL) {
        let inline = InlineMetadata::parse(record.get(offset..)?);
        offset += inline.map_or(0, |inline| inline.traits.len() + inline.event.len());
    }
    record.split_at_checked(offset)
}

/// The two blocks that a TraceLogging writer sends ahead of its data. Windows 10 makes extended items of them. An
/// older Windows takes them for data, and only the event's channel tells.
pub(crate) struct InlineMetadata<'a> {
    pub(crate) traits: &'a [u8],
    pub(crate) event: &'a [u8],
}

impl<'a> InlineMetadata<'a> {
    /// `None` unless `bytes` starts with two blocks that each have their size and hold a name.
    #[cold]
    pub(crate) fn parse(mut bytes: &'a [u8]) -> Option<Self> {
        const MORE_TAGS: u8 = 0x80;
        let mut block = || bytes.split_off(..bytes.u16_at(0)?.into());
        let (traits, event) = (block()?, block()?);
        let name = |bytes: &'a [u8]| std::ffi::CStr::from_bytes_until_nul(bytes).ok();
        let tagged = event.get(size_of::<u16>()..)?;
        let last_tag = tagged.iter().position(|byte| byte & MORE_TAGS == 0)?;
        name(&tagged[last_tag + 1..])?;
        let provider = name(traits.get(size_of::<u16>()..)?)?;
        (!provider.is_empty()).then_some(Self { traits, event })
    }
}

/// Says which optional fields a WPP message has. Each method gives the offset of one, if it is there.
#[derive(Clone, Copy)]
pub(crate) struct MessageOptions(u8);

impl MessageOptions {
    const FIXED_SIZE: usize = 8;
    const SEQUENCE: u8 = 0x01;
    const GUID: u8 = 0x02;
    const COMPONENT: u8 = 0x04;
    const TIME: u8 = 0x08;
    /// Takes the room of a time stamp, but holds none.
    const PERFORMANCE_TIME: u8 = 0x10;
    const IDS: u8 = 0x20;
    const POINTER_32: u8 = 0x40;
    const POINTER_64: u8 = 0x80;

    fn has(self, options: u8) -> bool {
        self.0 & options != 0
    }

    fn after_sequence(self) -> usize {
        Self::FIXED_SIZE + 4 * usize::from(self.has(Self::SEQUENCE))
    }

    fn after_identity(self) -> usize {
        self.after_sequence()
            + if self.has(Self::COMPONENT) { 4 } else { 16 * usize::from(self.has(Self::GUID)) }
    }

    fn after_time(self) -> usize {
        self.after_identity() + 8 * usize::from(self.has(Self::TIME | Self::PERFORMANCE_TIME))
    }

    fn size(self) -> usize {
        self.after_time() + 8 * usize::from(self.has(Self::IDS))
    }

    pub(crate) fn sequence(self) -> Option<usize> {
        self.has(Self::SEQUENCE).then_some(Self::FIXED_SIZE)
    }

    pub(crate) fn component(self) -> Option<usize> {
        self.has(Self::COMPONENT).then(|| self.after_sequence())
    }

    pub(crate) fn guid(self) -> Option<usize> {
        (self.has(Self::GUID) && !self.has(Self::COMPONENT)).then(|| self.after_sequence())
    }

    fn time(self) -> Option<usize> {
        self.has(Self::TIME).then(|| self.after_identity())
    }

    pub(crate) fn ids(self) -> Option<usize> {
        self.has(Self::IDS).then(|| self.after_time())
    }

    pub(crate) fn pointer_size(self) -> Option<usize> {
        if self.has(Self::POINTER_64) { Some(8) } else { self.has(Self::POINTER_32).then_some(4) }
    }
}
