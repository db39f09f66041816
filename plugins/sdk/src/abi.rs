//! The C interface, type for type. `include/etlq_plugin.h` documents it; a plugin in Rust needs none of it.
//!
//! A struct that starts with `size` may gain members in any release, so only the host should construct one.

#![expect(missing_docs, reason = "the header documents each name")]

use std::ffi::c_void;

pub const ABI_VERSION: u32 = 1;

pub const MAX_DEPTH: usize = 16;
pub const MAX_FIELDS: usize = 1024;
pub const MAX_VALUES: usize = 1 << 18;
pub const MAX_NAME: usize = 255;
pub const MAX_BYTES: usize = 1 << 24;

pub const ABSENT: i32 = -1;

pub const NULL: u32 = 0;
pub const BOOL: u32 = 1;
pub const INT: u32 = 2;
pub const UINT: u32 = 3;
pub const HEX: u32 = 4;
pub const FLOAT: u32 = 5;
pub const TIME: u32 = 6;
pub const DURATION: u32 = 7;
pub const TEXT: u32 = 8;
pub const ANSI: u32 = 9;
pub const UTF16: u32 = 10;
pub const BYTES: u32 = 11;
pub const GUID: u32 = 12;
pub const IP: u32 = 13;
pub const SOCKET: u32 = 14;
pub const LIST: u32 = 15;
pub const RECORD: u32 = 16;
pub const END: u32 = 64;
pub const NAME: u32 = 65;
pub const MESSAGE: u32 = 66;
pub const UNREAD: u32 = 67;
pub const ERROR: u32 = 68;

pub const DECLINED: i32 = 0;
pub const DECODED: i32 = 1;
pub const PARTIAL: i32 = 2;
pub const ADDED: i32 = 3;
pub const FAILED: i32 = 4;

pub const CLAIM_PROVIDER: u32 = 1;
pub const CLAIM_EVENT: u32 = 2;
pub const CLAIM_HOOK: u32 = 3;

#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct Span {
    pub data: *const u8,
    pub size: usize,
}

impl Span {
    pub const EMPTY: Self = Self::of(&[]);

    #[inline]
    pub const fn of(bytes: &[u8]) -> Self {
        Self { data: bytes.as_ptr(), size: bytes.len() }
    }

    /// The bytes. `None` if the pointer is null though the size is not 0, or the size exceeds [`MAX_BYTES`].
    ///
    /// # Safety
    /// Otherwise, `data` must point to `size` bytes that stay unchanged for `'a`.
    #[inline]
    pub unsafe fn bytes<'a>(self) -> Option<&'a [u8]> {
        if self.data.is_null() || self.size > MAX_BYTES {
            return (self.size == 0).then_some(&[]);
        }
        // SAFETY: the pointer is not null, and the caller answers for the rest.
        Some(unsafe { std::slice::from_raw_parts(self.data, self.size) })
    }
}

#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct Event {
    pub size: u32,
    pub pointer_size: u32,
    pub payload: Span,
    pub header: Span,
    pub provider: [u8; 16],
    pub activity: [u8; 16],
    pub keywords: u64,
    pub time: i64,
    pub pid: i64,
    pub tid: i64,
    pub cpu: i32,
    pub id: i32,
    pub hook: i32,
    pub version: i32,
    pub level: i32,
    pub opcode: i32,
    pub task: i32,
    pub channel: i32,
}

#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct Value {
    pub kind: u32,
    pub name: Span,
    pub number: u64,
    pub data: Span,
}

#[derive(Debug)]
#[repr(C)]
pub struct Host {
    pub size: u32,
    pub put: unsafe extern "C" fn(host: *mut Host, value: *const Value),
    pub item: unsafe extern "C" fn(host: *mut Host, index: u32, data: *mut Span) -> i32,
}

#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct Claim {
    pub kind: u32,
    pub number: u32,
    pub provider: Span,
    pub provider_name: Span,
}

pub type Decode =
    unsafe extern "C" fn(state: *mut *mut c_void, event: *const Event, host: *mut Host) -> i32;
pub type Destroy = unsafe extern "C" fn(state: *mut c_void);

#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct Plugin {
    pub size: u32,
    pub abi_version: u32,
    pub name: Span,
    pub version: Span,
    pub claims: *const Claim,
    pub claim_count: usize,
    pub decode: Option<Decode>,
    pub destroy: Option<Destroy>,
}

pub use crate::export::describe;
