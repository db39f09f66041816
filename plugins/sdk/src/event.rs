//! What a plugin sees of an event.

use crate::{Reader, abi};

/// The event to decode. A field that its kind of header lacks is `None`.
#[derive(Debug)]
pub struct Event<'a> {
    /// Its spans are valid for `'a`.
    pub(crate) raw: &'a abi::Event,
    /// Valid for `'a`, on this thread.
    pub(crate) host: *mut abi::Host,
}

macro_rules! header_fields {
    ($($(#[$doc:meta])* $name:ident: $type:ty,)*) => {$(
        $(#[$doc])*
        #[inline]
        pub fn $name(&self) -> Option<$type> {
            self.raw.$name.try_into().ok()
        }
    )*};
}

impl<'a> Event<'a> {
    #[inline]
    fn lent(&self, span: abi::Span) -> &'a [u8] {
        // SAFETY: the span is from the host, which keeps its bytes until `decode` returns.
        unsafe { span.bytes() }.unwrap_or_default()
    }

    /// The bytes behind the header. They are untrusted input.
    #[inline]
    pub fn payload(&self) -> &'a [u8] {
        self.lent(self.raw.payload)
    }

    /// A cursor at the start of the payload.
    #[inline]
    pub fn reader(&self) -> Reader<'a> {
        Reader::new(self.payload(), self.pointer_size())
    }

    /// The header as stored in the trace.
    pub fn header(&self) -> &'a [u8] {
        self.lent(self.raw.header)
    }

    /// The size of a pointer in the payload: 4 or 8.
    #[inline]
    pub fn pointer_size(&self) -> usize {
        self.raw.pointer_size as usize
    }

    /// The provider's GUID, as a number that reads like its text: `0x5f1c7a52_0d3e_4b8a_9c11_2f6e8d4a7b90`.
    pub fn provider(&self) -> Option<u128> {
        guid_number(self.raw.provider)
    }

    /// The activity id, in the same form.
    pub fn activity(&self) -> Option<u128> {
        guid_number(self.raw.activity)
    }

    /// The keyword mask; 0 if the header has none.
    pub fn keywords(&self) -> u64 {
        self.raw.keywords
    }

    header_fields! {
        /// When the event was logged, as a FILETIME: units of 100 ns since 1601, UTC.
        time: u64,
        /// The process that logged it.
        pid: u32,
        /// The thread that logged it.
        tid: u32,
        /// The processor number of its buffer.
        cpu: u16,
        /// The event id, or the number of a WPP message.
        id: u16,
        /// The hook id of a kernel event.
        hook: u16,
        /// The version of the payload's layout.
        version: u16,
        /// The level: 1 is critical, 5 verbose.
        level: u8,
        /// The opcode; for a classic or kernel event, its type.
        opcode: u8,
        /// The task.
        task: u16,
        /// The channel.
        channel: u8,
    }

    /// The extended data items, each as its EVENT_HEADER_EXT_TYPE and its data.
    pub fn extended_items(&self) -> impl Iterator<Item = (u16, &'a [u8])> {
        (0..).map_while(|index| {
            let mut data = abi::Span::EMPTY;
            // SAFETY: the host is valid while the event is, and `data` can be written.
            let item_type = unsafe { ((*self.host).item)(self.host, index, &raw mut data) };
            Some((item_type.try_into().ok()?, self.lent(data)))
        })
    }
}

/// A stored GUID has its first three groups little-endian.
fn guid_number([a, b, c, d, e, f, g, h, rest @ ..]: [u8; 16]) -> Option<u128> {
    let [high, low] = [[d, c, b, a, f, e, h, g], rest].map(u64::from_be_bytes).map(u128::from);
    Some(high << 64 | low).filter(|&number| number != 0)
}
