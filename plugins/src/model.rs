//! The one layout model. Every front end reads its source into these types, and YAML can say all that they can, so
//! there is one interpreter, one set of limits, and any source can be imported.
//!
//! A field is an encoding (how to step over it), a count, and a format (what it means).

use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;

use etlq_core::{Change, Hook, Role, Subject, Unit};
use indexmap::IndexMap;
use uuid::Uuid;

/// The schemas of one provider, of one class of classic events, or of one WPP message GUID.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Provider {
    pub(crate) name: Option<String>,
    /// `None` only if every event has a hook.
    pub(crate) guid: Option<Uuid>,
    /// True if a new version of an event only ever adds fields at its end.
    pub(crate) is_append_only: bool,
    pub(crate) keywords: Keywords,
    pub(crate) maps: IndexMap<String, Arc<Map>>,
    pub(crate) events: Vec<EventSchema>,
}

/// Names by mask. No mask is 0.
pub(crate) type Keywords = BTreeMap<u64, String>;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct EventSchema {
    pub(crate) key: Key,
    /// Empty for any version that has no entry of its own.
    pub(crate) versions: Vec<u16>,
    pub(crate) name: Option<String>,
    /// A template with `{Field}` inserts.
    pub(crate) message: Option<String>,
    /// At least one. The first that fits an event exactly is used, or else the first.
    pub(crate) variants: Vec<Fields>,
    pub(crate) roles: Vec<(Role, String)>,
    pub(crate) effect: Option<(Change, Subject)>,
}

impl EventSchema {
    pub(crate) fn new(key: Key, fields: Fields) -> Self {
        let variants = vec![fields];
        Self {
            key,
            versions: Vec::new(),
            name: None,
            message: None,
            variants,
            roles: Vec::new(),
            effect: None,
        }
    }

    /// The event's `name`.
    pub(crate) fn display_name(&self) -> String {
        self.name.clone().unwrap_or_else(|| match self.key {
            Key::Id(id) | Key::Hook(Hook(id)) => format!("Event{id}"),
            Key::Opcode(opcode) => format!("Event{opcode}"),
        })
    }

    /// The key with each version; `None` stands for any version.
    pub(crate) fn claims(&self) -> impl Iterator<Item = (Key, Option<u16>)> {
        let any = self.versions.is_empty().then_some(None);
        self.versions.iter().copied().map(Some).chain(any).map(|version| (self.key, version))
    }

    /// The names of the maps that its fields use, some perhaps more than once.
    pub(crate) fn map_names(&self) -> Vec<&str> {
        let mut names = Vec::new();
        let mut lists: Vec<&Fields> = self.variants.iter().collect();
        while let Some(fields) = lists.pop() {
            for field in fields.iter() {
                match (&field.encoding, &field.format) {
                    (Encoding::Struct(members), _) => lists.push(members),
                    (_, Format::Map(name)) => names.push(name.as_str()),
                    _ => {}
                }
            }
        }
        names
    }
}

/// What tells an event from the others of its provider.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Key {
    /// An event id or a WPP message number.
    Id(u16),
    /// The type of a classic event.
    Opcode(u8),
    /// A kernel event, by its canonical hook.
    Hook(Hook),
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Id(id) => write!(f, "id {id}"),
            Self::Opcode(opcode) => write!(f, "opcode {opcode}"),
            Self::Hook(Hook(hook)) => write!(f, "hook {hook:#06x}"),
        }
    }
}

/// In wire order, with no two names the same; see [`unique_name`].
pub(crate) type Fields = Arc<[Field]>;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Field {
    pub(crate) name: String,
    pub(crate) encoding: Encoding,
    /// `None` for a single value.
    pub(crate) count: Option<Count>,
    pub(crate) format: Format,
    pub(crate) unit: Option<Unit>,
    /// The payload may end before this field.
    pub(crate) optional: bool,
    /// Read, but not shown.
    pub(crate) hidden: bool,
}

impl Field {
    pub(crate) fn new(name: impl Into<String>, encoding: Encoding, format: Format) -> Self {
        Self {
            name: name.into(),
            encoding,
            count: None,
            format,
            unit: None,
            optional: false,
            hidden: false,
        }
    }

    /// True if its values are plain numbers, which alone can have a unit.
    pub(crate) fn can_have_unit(&self) -> bool {
        let is_number = self.encoding.integer(size_of::<u64>()).is_some()
            || matches!(self.encoding, Encoding::F32 | Encoding::F64);
        is_number && matches!(self.format, Format::Plain | Format::Decimal | Format::Hex)
    }

    /// True if a later field can take its count or length from this one.
    pub(crate) fn can_count(&self) -> bool {
        self.count.is_none() && self.encoding.integer(size_of::<u64>()).is_some()
    }
}

/// The names of the fields that are not hidden.
pub(crate) fn shown_names(fields: &[Field]) -> Vec<String> {
    fields.iter().filter(|field| !field.hidden).map(|field| field.name.clone()).collect()
}

/// `name`, or if one of `earlier` has it already, the first of `name_2`, `name_3`, ... that is free.
pub(crate) fn unique_name(name: &str, earlier: &[Field]) -> String {
    let is_free = |candidate: &String| earlier.iter().all(|field| field.name != *candidate);
    // Starting from the number of namesakes keeps a run of equal names from taking cubic time.
    let namesakes = earlier
        .iter()
        .filter(|field| field.name.strip_prefix(name).is_some_and(is_number_suffix))
        .count();
    let numbered = (namesakes + 2..).map(|number| format!("{name}_{number}"));
    std::iter::once(name.to_owned()).chain(numbered).find(is_free).unwrap_or_default()
}

fn is_number_suffix(suffix: &str) -> bool {
    suffix.strip_prefix('_').is_some_and(|number| number.parse::<u32>().is_ok())
}

/// How one value lies on the wire.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Encoding {
    U8,
    U16,
    U32,
    U64,
    I8,
    I16,
    I32,
    I64,
    F32,
    F64,
    /// Four or eight bytes, as the event's header says.
    Pointer,
    Guid,
    SystemTime,
    Sid,
    /// A TOKEN_USER, then a SID.
    WbemSid,
    /// UTF-16 text; without a length, up to a NUL.
    WideText(Option<Length>),
    /// Eight-bit text; without a length, up to a NUL.
    AnsiText(Option<Length>),
    /// With a count, these two make one text, not a list.
    WideChar,
    AnsiChar,
    Bytes(Length),
    /// A u32 unpacked size, then LZNT1-packed UTF-16 text to the end of the payload.
    Lznt1WideText,
    /// The kernel's packed batch of context switches, to the end of the payload.
    ContextSwitches,
    Struct(Fields),
    /// Takes no bytes.
    Constant(Constant),
    /// The size is not known, so decoding stops here.
    Unknown,
}

impl Encoding {
    /// For an integer: its width in bytes, and whether it is signed.
    pub(crate) fn integer(&self, pointer_size: usize) -> Option<(u8, bool)> {
        let width = match self {
            Self::U8 | Self::I8 => 1,
            Self::U16 | Self::I16 => 2,
            Self::U32 | Self::I32 => 4,
            Self::U64 | Self::I64 => 8,
            Self::Pointer => pointer_size as u8,
            _ => return None,
        };
        Some((width, matches!(self, Self::I8 | Self::I16 | Self::I32 | Self::I64)))
    }

    /// The length of text or bytes.
    pub(crate) fn length(&self) -> Option<&Length> {
        match self {
            Self::WideText(length) | Self::AnsiText(length) => length.as_ref(),
            Self::Bytes(length) => Some(length),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Constant {
    Number(u64),
    Text(String),
}

/// The size of one text or byte string.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Length {
    /// In UTF-16 units for wide text, else in bytes.
    Fixed(u32),
    /// An earlier integer field, in the same units.
    Field(String),
    /// A count of bytes comes first.
    U16Prefix,
    U16BigEndianPrefix,
    U32Prefix,
    Rest,
}

/// The number of elements in a list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Count {
    Fixed(u32),
    /// An earlier integer field: a sibling, or else one outside the struct.
    Field(String),
    /// A count of elements comes first.
    U16Prefix,
    /// As many as the payload still holds.
    Rest,
}

/// What a value means.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) enum Format {
    /// Hex for a pointer, decimal for other integers.
    #[default]
    Plain,
    Decimal,
    Hex,
    Bool,
    Port,
    Ipv4,
    Ipv6,
    Mac,
    SocketAddress,
    FileTime,
    Duration,
    NtStatus,
    Win32Error,
    HResult,
    NdisStatus,
    NdisOid,
    FourCc,
    OneLine,
    /// By its name in [`Provider::maps`]. A number that it lacks is shown as if there were no map.
    Map(String),
}

impl Format {
    /// True if a value of this encoding can have the format. One that does not suit is ignored.
    pub(crate) fn suits(&self, encoding: &Encoding) -> bool {
        use Encoding::{
            AnsiChar, AnsiText, Bytes, I16, I32, I64, U16, U32, U64, WideChar, WideText,
        };
        match self {
            Self::Plain => true,
            Self::Port => matches!(encoding, U16 | I16),
            Self::Ipv4 => matches!(encoding, U32 | I32 | Bytes(_)),
            Self::FourCc => matches!(encoding, U32 | I32),
            Self::FileTime => matches!(encoding, U64 | I64),
            Self::Ipv6 | Self::Mac | Self::SocketAddress => matches!(encoding, Bytes(_)),
            Self::OneLine => matches!(encoding, WideText(_) | AnsiText(_) | WideChar | AnsiChar),
            _ => {
                encoding.integer(size_of::<u64>()).is_some()
                    || matches!(encoding, Encoding::Constant(Constant::Number(_)))
            }
        }
    }
}

/// Names for numbers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Map {
    /// The numbers are masks, and a value stands for all that it holds.
    pub(crate) is_bit_map: bool,
    pub(crate) entries: IndexMap<u64, String>,
}
