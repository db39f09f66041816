//! Packed little-endian bytes, whose pointers and timestamps are settled when the event is written.

use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr};

use uuid::Uuid;

const AF_INET: u16 = 2;
const AF_INET6: u16 = 23;
/// Stands for the kernel address that leads a `TOKEN_USER`.
const TOKEN_USER_POINTER: u64 = 0xffff_c001_8a40_7d10;

/// Eight bytes whose final form depends on the trace.
#[derive(Clone, Copy, Debug)]
enum Slot {
    Pointer,
    Timestamp,
}

/// An event's payload. Each method appends one value.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Payload {
    bytes: Vec<u8>,
    slots: Vec<(usize, Slot)>,
}

macro_rules! numbers {
    ($($type:ident)*) => {$(
        #[doc = concat!("A little-endian `", stringify!($type), "`.")]
        #[inline]
        pub fn $type(self, value: $type) -> Self {
            self.bytes(value.to_le_bytes())
        }
    )*};
}

impl Payload {
    /// An empty payload.
    pub fn new() -> Self {
        Self { bytes: Vec::with_capacity(128), slots: Vec::new() }
    }

    numbers!(u8 u16 u32 u64 i8 i16 i32 i64 f32 f64);

    /// Bytes as they are.
    #[inline]
    pub fn bytes(mut self, bytes: impl AsRef<[u8]>) -> Self {
        self.bytes.extend_from_slice(bytes.as_ref());
        self
    }

    /// Zero bytes.
    pub fn zeros(mut self, count: usize) -> Self {
        self.bytes.resize(self.bytes.len() + count, 0);
        self
    }

    /// A four-byte boolean.
    pub fn bool(self, value: bool) -> Self {
        self.u32(value.into())
    }

    /// A pointer at the event's width. A 32-bit event keeps the low half.
    pub fn ptr(self, value: u64) -> Self {
        self.slot(Slot::Pointer).u64(value)
    }

    /// A run of pointers.
    pub fn ptrs(mut self, values: &[u64]) -> Self {
        let offsets = (self.bytes.len()..).step_by(size_of::<u64>());
        self.slots.extend(offsets.take(values.len()).map(|at| (at, Slot::Pointer)));
        self.bytes.reserve(size_of_val(values));
        self.bytes.extend(values.iter().flat_map(|value| value.to_le_bytes()));
        self
    }

    /// The raw timestamp of an event written [`at`](crate::Event::at) `ticks`.
    pub fn timestamp(self, ticks: i64) -> Self {
        self.slot(Slot::Timestamp).i64(ticks)
    }

    /// UTF-16 text without a terminator.
    pub fn utf16(self, text: &str) -> Self {
        text.encode_utf16().fold(self, Self::u16)
    }

    /// NUL-terminated UTF-16 text.
    pub fn wstr(self, text: &str) -> Self {
        self.utf16(text).u16(0)
    }

    /// NUL-terminated 8-bit text.
    pub fn astr(self, text: &str) -> Self {
        self.bytes(text).u8(0)
    }

    /// UTF-16 text, cut or padded with NULs to exactly `units`.
    pub fn fixed_wstr(self, text: &str, units: usize) -> Self {
        text.encode_utf16().chain(std::iter::repeat(0)).take(units).fold(self, Self::u16)
    }

    /// A 16-bit byte count, then the bytes.
    pub fn counted(self, bytes: impl AsRef<[u8]>) -> Self {
        self.u16(size16(bytes.as_ref().len())).bytes(bytes)
    }

    /// A 16-bit byte count, then UTF-16 text.
    pub fn counted_wstr(self, text: &str) -> Self {
        self.counted(Self::new().utf16(text).bytes)
    }

    /// A GUID in Windows' byte order.
    pub fn guid(self, guid: Uuid) -> Self {
        self.bytes(guid.to_bytes_le())
    }

    /// A `SYSTEMTIME`: year, month, weekday, day, hour, minute, second, millisecond.
    pub fn systemtime(self, parts: [u16; 8]) -> Self {
        parts.into_iter().fold(self, Self::u16)
    }

    /// A SID, given as text such as `S-1-5-18`.
    pub fn sid(self, text: &str) -> Self {
        let parts: Vec<u64> =
            text.split('-').skip(1).map(|part| part.parse().expect("a decimal SID part")).collect();
        let [revision, authority, rest @ ..] = &parts[..] else {
            panic!("{text} is not a SID");
        };
        let head =
            self.u8(*revision as u8).u8(rest.len() as u8).bytes(&authority.to_be_bytes()[2..]);
        rest.iter().fold(head, |payload, &part| payload.u32(part as u32))
    }

    /// A SID behind the two pointers of a `TOKEN_USER`, as in kernel process events.
    pub fn wbemsid(self, text: &str) -> Self {
        self.ptr(TOKEN_USER_POINTER).ptr(0).sid(text)
    }

    /// A big-endian port.
    pub fn port(self, port: u16) -> Self {
        self.bytes(port.to_be_bytes())
    }

    /// An IPv4 address.
    pub fn ipv4(self, address: impl Into<Ipv4Addr>) -> Self {
        self.bytes(address.into().octets())
    }

    /// An IPv6 address.
    pub fn ipv6(self, address: impl Into<Ipv6Addr>) -> Self {
        self.bytes(address.into().octets())
    }

    /// A `SOCKADDR_IN` (16 bytes) or `SOCKADDR_IN6` (28 bytes).
    pub fn sockaddr(self, address: SocketAddr) -> Self {
        match address {
            SocketAddr::V4(v4) => self.u16(AF_INET).port(v4.port()).ipv4(*v4.ip()).zeros(8),
            SocketAddr::V6(v6) => self
                .u16(AF_INET6)
                .port(v6.port())
                .u32(v6.flowinfo())
                .ipv6(*v6.ip())
                .u32(v6.scope_id()),
        }
    }

    /// Another payload.
    pub fn append(mut self, other: impl Into<Self>) -> Self {
        let other = other.into();
        let base = self.bytes.len();
        self.slots.extend(other.slots.iter().map(|&(at, slot)| (base + at, slot)));
        self.bytes(other.bytes)
    }

    /// The bytes at a pointer size of 4 or 8, with timestamps counted from zero.
    #[must_use]
    pub fn to_bytes(&self, pointer_size: usize) -> Vec<u8> {
        let mut out = Vec::new();
        self.write(&mut out, pointer_size, 0);
        out
    }

    /// The bytes, with 64-bit pointers.
    #[must_use]
    pub fn into_bytes(self) -> Vec<u8> {
        self.bytes
    }

    pub(crate) fn write(&self, out: &mut Vec<u8>, pointer_size: usize, start_ticks: i64) {
        let mut done = 0;
        for &(at, slot) in &self.slots {
            if matches!((slot, pointer_size), (Slot::Pointer, 8)) {
                continue;
            }
            out.extend_from_slice(&self.bytes[done..at]);
            let value = *self.bytes[at..].first_chunk::<8>().expect("a slot has eight bytes");
            match slot {
                Slot::Pointer => out.extend_from_slice(&value[..pointer_size]),
                Slot::Timestamp => {
                    out.extend(start_ticks.wrapping_add(i64::from_le_bytes(value)).to_le_bytes());
                }
            }
            done = at + value.len();
        }
        out.extend_from_slice(&self.bytes[done..]);
    }

    fn slot(mut self, slot: Slot) -> Self {
        self.slots.push((self.bytes.len(), slot));
        self
    }
}

impl<T: AsRef<[u8]>> From<T> for Payload {
    fn from(bytes: T) -> Self {
        Self::new().bytes(bytes)
    }
}

/// A size for one of the format's many 16-bit fields.
pub(crate) fn size16(size: usize) -> u16 {
    u16::try_from(size).unwrap_or_else(|_| panic!("{size} does not fit a 16-bit size field"))
}
