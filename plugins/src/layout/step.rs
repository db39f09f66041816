//! The steps of a compiled layout. Names, maps and the pointer size are resolved; nothing is looked up when they run.

use std::sync::Arc;

use etlq_schemas::Codes;

use super::names::Names;

/// Reads one field.
pub(super) struct Step {
    pub(super) op: Op,
    pub(super) optional: bool,
    pub(super) hidden: bool,
}

/// An encoding and a format in one. The commonest integers have variants of their own, which spares them two branches.
// A tag of its own is quicker to dispatch on than one folded into a variant's data.
#[repr(u8)]
pub(super) enum Op {
    U8,
    U16,
    U32,
    U64,
    Hex32,
    Hex64,
    Integer(Integer),
    F32,
    F64,
    Guid,
    SystemTime,
    Sid,
    /// With the size of the TOKEN_USER before the SID.
    WbemSid(usize),
    /// UTF-16 text up to a NUL.
    WideText,
    Text(Text),
    Bytes(Size, Address),
    Lznt1WideText,
    ContextSwitches,
    Struct(Box<Struct>),
    List(Box<List>),
    Number(u64, Show),
    Literal(Box<str>),
    Unknown,
}

pub(super) struct Integer {
    /// In bytes: 1, 2, 4 or 8.
    pub(super) width: u8,
    pub(super) signed: bool,
    pub(super) show: Show,
    /// Where to remember the number, if a later field is counted or sized by it.
    pub(super) slot: Option<u16>,
}

/// What an integer means.
pub(super) enum Show {
    Decimal,
    Hex,
    Bool,
    Port,
    Ipv4,
    FileTime,
    Duration,
    FourCc,
    Code(Codes),
    Map(Arc<Names>),
}

pub(super) struct Text {
    pub(super) wide: bool,
    /// `None` for text that ends at a NUL.
    pub(super) size: Option<Size>,
    pub(super) one_line: bool,
}

/// What bytes mean.
#[derive(Clone, Copy)]
pub(super) enum Address {
    None,
    Ipv4,
    Ipv6,
    Mac,
    Socket,
}

/// How many bytes or elements there are: a number of units, and the size of one.
#[derive(Clone, Copy)]
pub(super) struct Size {
    pub(super) units: Units,
    pub(super) unit: u8,
}

#[derive(Clone, Copy)]
pub(super) enum Units {
    Fixed(u32),
    Slot(u16),
    U16Prefix,
    U16BigEndianPrefix,
    U32Prefix,
    Rest,
}

pub(super) struct Struct {
    /// Of the members that are not hidden.
    pub(super) names: Vec<String>,
    pub(super) steps: Box<[Step]>,
}

pub(super) struct List {
    pub(super) count: Units,
    pub(super) element: Op,
    /// The size of every element, if it is fixed and not zero.
    pub(super) stride: Option<usize>,
}

pub(super) const GUID_SIZE: usize = 16;
pub(super) const SYSTEMTIME_SIZE: usize = 16;

impl Op {
    /// No payload of fewer bytes holds its value.
    pub(super) fn least_size(&self) -> usize {
        match self {
            Self::Number(..) | Self::Literal(_) | Self::List(_) | Self::Struct(_) => 0,
            Self::Text(Text { size: Some(_), .. }) | Self::Bytes(..) => self.stride().unwrap_or(0),
            _ => self.stride().unwrap_or(1),
        }
    }

    /// The number of bytes that it takes, if that is fixed and not zero, and reading cannot fail in another way.
    pub(super) fn stride(&self) -> Option<usize> {
        let size = match self {
            Self::U8 => 1,
            Self::U16 => 2,
            Self::U32 | Self::Hex32 | Self::F32 => 4,
            Self::U64 | Self::Hex64 | Self::F64 => 8,
            Self::Integer(integer) => integer.width.into(),
            Self::Guid => GUID_SIZE,
            Self::SystemTime => SYSTEMTIME_SIZE,
            Self::Bytes(Size { units: Units::Fixed(count), .. }, _) => *count as usize,
            _ => 0,
        };
        (size > 0).then_some(size)
    }
}
