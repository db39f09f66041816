//! Every word of the YAML format, in tables that the reader, the writer and the JSON Schema share.

use etlq_core::{Change, Role, Subject, Unit};

use crate::model::{Count, Encoding, Field, Format, Length};

/// The one value of the key `format`.
pub(super) const FORMAT_VERSION: u8 = 1;

/// A key of a map whose keys are fixed.
pub(super) struct Key {
    pub(super) name: &'static str,
    /// The JSON Schema's definition of its value.
    pub(super) definition: &'static str,
    pub(super) meaning: &'static str,
}

const fn key(name: &'static str, definition: &'static str, meaning: &'static str) -> Key {
    Key { name, definition, meaning }
}

pub(super) const DOCUMENT_KEYS: [Key; 10] = [
    key("format", "formatVersion", "The version of this file format."),
    key("provider", "provider", "Whose events these are."),
    key("append_only", "flag", "A new version of an event only adds fields at its end."),
    key("exact_fit", "flag", "A layout counts only for a payload that it fits to the last byte."),
    key("omits_last_texts", "flag", "Texts that a payload leaves out at its end are empty."),
    key("keywords", "keywords", "The names of the provider's keywords, by mask."),
    key("maps", "maps", "Value maps by name: a number stands for one name."),
    key("bitmaps", "maps", "Bit maps by name: a number stands for all masks that it holds."),
    key("layouts", "layouts", "Field lists by name, for events and structs to share."),
    key("events", "events", "The provider's events."),
];

pub(super) const PROVIDER_KEYS: [Key; 2] = [
    key("name", "text", "Alone, it stands for the known provider or for TraceLogging's GUID."),
    key("guid", "guid", "The provider's GUID, a class GUID, or a WPP message GUID."),
];

pub(super) const EVENT_KEYS: [Key; 19] = [
    key("id", "number", "The event id, or the number of a WPP message."),
    key("hook", "number", "The hook id of a kernel event."),
    key("opcode", "number", "The type of a classic event."),
    key("version", "versions", "Left out: any version that has no entry of its own."),
    key("name", "text", "The event's name."),
    key("description", "text", "What the event means."),
    key("message", "text", "Text with {Field} inserts."),
    key("fields", "fields", "The payload, in wire order."),
    key("variants", "variants", "Several payloads. The first that fits exactly is used."),
    key("patch", "patch", "In place of a layout: how to show fields of the one that is in use."),
    key("roles", "roles", "The parts that fields play in joins and built-in names."),
    key("starts", "subject", "What the event creates."),
    key("lists", "subject", "What the event reports to exist."),
    key("ends", "subject", "What the event removes."),
    key("action", "actions", "What happened, for @action: the first case that holds."),
    key("net", "nets", "The event's traffic, for @net: the first case that holds."),
    UNLESS_LOGGED,
    key("rundown", "flag", "The event reports state. Left out: as its header and name suggest."),
    key("summary", "names", "The fields that @summary shows."),
];

/// Stands for an empty list of cases or events.
pub(super) const NONE: &str = "none";

const WHEN: Key = key("when", "tests", "The case holds only if all of these do.");
const UNLESS_LOGGED: Key =
    key("unless_logged", "otherEvents", "Events that take its place in a trace that has them.");

pub(super) const ACTION_KEYS: [Key; 3] =
    [key("is", "action", "What happened."), WHEN, UNLESS_LOGGED];

pub(super) const NET_KEYS: [Key; 9] = [
    key("protocol", "text", "The protocol's name, as TCP or UDP."),
    key("direction", "direction", "Which way the data went, or the connection was opened."),
    key("local_addr", "text", "The field with this machine's address."),
    key("local_port", "text", "The field with this machine's port."),
    key("remote_addr", "text", "The field with the peer's address."),
    key("remote_port", "text", "The field with the peer's port."),
    key("size", "text", "The field with the number of bytes."),
    WHEN,
    UNLESS_LOGGED,
];

pub(super) const OTHER_EVENT_KEYS: [Key; 3] = [
    key("id", "number", "The other event's id."),
    key("hook", "number", "The hook id of a kernel event."),
    key("provider", "text", "The name or GUID of the id's provider. Left out: this one."),
];

pub(super) const FIELD_KEYS: [Key; 17] = [
    key("type", "type", "How the value lies on the wire."),
    key("fields", "fields", "The members of a struct."),
    key("value", "text", "A constant text or number that takes no bytes."),
    key("of", "text", "An earlier integer field, whose `bits` this one shows. It takes no bytes."),
    key("bits", "bits", "Parts of an integer by name, as `Low: 0..3`. With `of`, one range."),
    key("when", "condition", "The field is there only if this holds."),
    key("align", "alignment", "It starts at a multiple of this, from the start of the payload."),
    key("count", "count", "Makes a list: a number, an earlier field, rest or u16."),
    key("length", "length", "A number, an earlier field, rest, u16, u16be or u32."),
    FORMAT,
    MAP,
    key("in_message", "form", "The format or map in which the event's message shows an integer."),
    UNIT,
    key("optional", "flag", "The payload may end before this field."),
    HIDDEN,
    key("peek", "flag", "The next field reads the same bytes. Null if they do not fit this one."),
    DESCRIPTION,
];

const FORMAT: Key = key("format", "format", "What the value means.");
const MAP: Key = key("map", "text", "The name of a value map or bit map.");
const UNIT: Key =
    key("unit", "unit", "What a number counts, for comparing it with a duration or a time.");
const HIDDEN: Key = key("hidden", "flag", "Read, but not shown.");
const DESCRIPTION: Key = key("description", "text", "What the field means.");
const REFERENCE: Key = key("field", "text", "An earlier field, whatever it is called.");

pub(super) const FORM_KEYS: [Key; 2] = [FORMAT, MAP];

pub(super) const PART_KEYS: [Key; 3] =
    [key("bits", "range", "One bit, or the lowest and highest, as `4..7`."), FORMAT, MAP];

pub(super) const PATCH_KEYS: [Key; 6] =
    [FORMAT, MAP, key("bits", "parts", "Parts of an integer by name."), UNIT, HIDDEN, DESCRIPTION];

pub(super) const COUNT_KEYS: [Key; 1] = [REFERENCE];

pub(super) const LENGTH_KEYS: [Key; 3] = [
    REFERENCE,
    key("unit", "lengthUnit", "`bytes`, if the field counts those also for UTF-16 text."),
    key("minus", "number", "How much of what the field counts is not this value."),
];

const IS: Key = key("is", "values", "The field has this value, or one of these.");
const IS_NOT: Key = key("is_not", "values", "The field has none of these values.");
const HAS: Key = key("has", "number", "The field has any of these bits.");

pub(super) const CONDITION_KEYS: [Key; 4] = [REFERENCE, IS, IS_NOT, HAS];

pub(super) const TEST_KEYS: [Key; 5] = [
    key("bits", "range", "Only these bits of the field count, as a number of their own."),
    key("field", "text", "A top-level field."),
    IS,
    IS_NOT,
    HAS,
];

/// True for bytes.
pub(super) static LENGTH_UNITS: [(&str, bool); 2] = [("bytes", true), ("characters", false)];

/// The `align` that stands for the size of a pointer.
pub(super) const POINTER_ALIGNMENT: &str = "ptr";

/// Stands for the `length` that a field of the type has to give.
const GIVEN: Length = Length::Rest;

/// Where several names fit a field, the writer takes the last.
pub(super) static TYPES: [(&str, Encoding, Format); 45] = [
    ("u8", Encoding::U8, Format::Plain),
    ("u16", Encoding::U16, Format::Plain),
    ("u32", Encoding::U32, Format::Plain),
    ("u64", Encoding::U64, Format::Plain),
    ("i8", Encoding::I8, Format::Plain),
    ("i16", Encoding::I16, Format::Plain),
    ("i32", Encoding::I32, Format::Plain),
    ("i64", Encoding::I64, Format::Plain),
    ("u16be", Encoding::U16BigEndian, Format::Plain),
    ("u32be", Encoding::U32BigEndian, Format::Plain),
    ("u64be", Encoding::U64BigEndian, Format::Plain),
    ("f32", Encoding::F32, Format::Plain),
    ("f64", Encoding::F64, Format::Plain),
    ("ptr", Encoding::Pointer, Format::Plain),
    ("guid", Encoding::Guid, Format::Plain),
    ("systemtime", Encoding::SystemTime, Format::Plain),
    ("sid", Encoding::Sid, Format::Plain),
    ("wbemsid", Encoding::WbemSid, Format::Plain),
    ("wstr", Encoding::WideText(None), Format::Plain),
    ("astr", Encoding::AnsiText(None), Format::Plain),
    ("wchar", Encoding::WideChar, Format::Plain),
    ("char", Encoding::AnsiChar, Format::Plain),
    ("multi_wstr", Encoding::WideTexts, Format::Plain),
    ("multi_astr", Encoding::AnsiTexts, Format::Plain),
    ("bytes", Encoding::Bytes(GIVEN), Format::Plain),
    ("lznt1_wstr", Encoding::Lznt1WideText, Format::Plain),
    ("context_switches", Encoding::ContextSwitches, Format::Plain),
    ("unknown", Encoding::Unknown, Format::Plain),
    ("hex8", Encoding::U8, Format::Hex),
    ("hex16", Encoding::U16, Format::Hex),
    ("hex32", Encoding::U32, Format::Hex),
    ("hex64", Encoding::U64, Format::Hex),
    ("bool", Encoding::U32, Format::Bool),
    ("bool8", Encoding::U8, Format::Bool),
    ("size", Encoding::Pointer, Format::Decimal),
    ("filetime", Encoding::U64, Format::FileTime),
    ("duration", Encoding::I64, Format::Duration),
    ("port", Encoding::U16, Format::Port),
    ("ipv4", Encoding::U32, Format::Ipv4),
    ("ipv6", Encoding::Bytes(Length::Fixed(16)), Format::Ipv6),
    ("mac", Encoding::Bytes(Length::Fixed(6)), Format::Mac),
    ("sockaddr", Encoding::Bytes(GIVEN), Format::SocketAddress),
    ("ntstatus", Encoding::U32, Format::NtStatus),
    ("win32error", Encoding::U32, Format::Win32Error),
    ("hresult", Encoding::U32, Format::HResult),
];

/// What people who know other languages or manifests write, and the type that they mean.
pub(super) const TYPE_HINTS: [(&str, &str); 24] = [
    ("string", "wstr"),
    ("str", "wstr"),
    ("unicodestring", "wstr"),
    ("ansistring", "astr"),
    ("int", "i32"),
    ("uint", "u32"),
    ("long", "i64"),
    ("byte", "u8"),
    ("word", "u16"),
    ("dword", "u32"),
    ("float", "f32"),
    ("double", "f64"),
    ("boolean", "bool"),
    ("pointer", "ptr"),
    ("binary", "bytes"),
    ("uuid", "guid"),
    ("uint8", "u8"),
    ("uint16", "u16"),
    ("uint32", "u32"),
    ("uint64", "u64"),
    ("int8", "i8"),
    ("int16", "i16"),
    ("int32", "i32"),
    ("int64", "i64"),
];

pub(super) static FORMATS: [(&str, Format); 21] = [
    ("decimal", Format::Decimal),
    ("signed", Format::Signed),
    ("hex", Format::Hex),
    ("bool", Format::Bool),
    ("port", Format::Port),
    ("ipv4", Format::Ipv4),
    ("ipv6", Format::Ipv6),
    ("mac", Format::Mac),
    ("sockaddr", Format::SocketAddress),
    ("filetime", Format::FileTime),
    ("unix_s", Format::UnixSeconds),
    ("unix_ms", Format::UnixMilliseconds),
    ("duration", Format::Duration),
    ("ntstatus", Format::NtStatus),
    ("win32error", Format::Win32Error),
    ("hresult", Format::HResult),
    ("ndis_status", Format::NdisStatus),
    ("ndis_oid", Format::NdisOid),
    ("fourcc", Format::FourCc),
    ("oneline", Format::OneLine),
    ("json", Format::Json),
];

pub(super) static UNITS: [(&str, Unit); 7] = [
    ("s", Unit::Seconds),
    ("ms", Unit::Milliseconds),
    ("us", Unit::Microseconds),
    ("ns", Unit::Nanoseconds),
    ("ticks", Unit::Ticks),
    ("qpc", Unit::CounterTicks),
    ("timestamp", Unit::Timestamp),
];

pub(super) static COUNTS: [(&str, Count); 2] = [("rest", Count::Rest), ("u16", Count::U16Prefix)];

pub(super) static LENGTHS: [(&str, Length); 4] = [
    ("rest", Length::Rest),
    ("u16", Length::U16Prefix),
    ("u16be", Length::U16BigEndianPrefix),
    ("u32", Length::U32Prefix),
];

pub(super) static ROLES: [(&str, Role); 36] = [
    ("process", Role::Process),
    ("thread", Role::Thread),
    ("file", Role::File),
    ("file_object", Role::FileObject),
    ("key", Role::Key),
    ("parent", Role::Parent),
    ("created", Role::Created),
    ("command_line", Role::CommandLine),
    ("name", Role::Name),
    ("namespace", Role::Namespace),
    ("base", Role::Base),
    ("size", Role::Size),
    ("drive", Role::Drive),
    ("target", Role::Target),
    ("frames", Role::Frames),
    ("stack_key", Role::StackKey),
    ("instruction", Role::Instruction),
    ("user", Role::User),
    ("session", Role::Session),
    ("exit_status", Role::ExitStatus),
    ("host", Role::Host),
    ("ethernet_frame", Role::EthernetFrame),
    ("wifi_frame", Role::WifiFrame),
    ("ip_packet", Role::IpPacket),
    ("path", Role::Path),
    ("duration", Role::Duration),
    ("began", Role::Began),
    ("request", Role::Request),
    ("signature", Role::Signature),
    ("age", Role::Age),
    ("stamp", Role::Stamp),
    ("original_name", Role::OriginalName),
    ("description", Role::Description),
    ("product", Role::Product),
    ("company", Role::Company),
    ("file_version", Role::FileVersion),
];

pub(super) static CHANGES: [(&str, Change); 3] =
    [("starts", Change::Starts), ("lists", Change::Lists), ("ends", Change::Ends)];

pub(super) static SUBJECTS: [(&str, Subject); 12] = [
    ("process", Subject::Process),
    ("thread", Subject::Thread),
    ("file", Subject::File),
    ("file_object", Subject::FileObject),
    ("key", Subject::Key),
    ("image", Subject::Image),
    ("pdb", Subject::Pdb),
    ("method", Subject::Method),
    ("volume", Subject::Volume),
    ("stack", Subject::Stack),
    ("stack_key", Subject::StackKey),
    ("request", Subject::Request),
];

/// The word for `meaning`.
pub(super) fn word_for<T: PartialEq>(
    table: &[(&'static str, T)],
    meaning: &T,
) -> Option<&'static str> {
    table.iter().find(|(_, known)| known == meaning).map(|(word, _)| *word)
}

/// True for the types whose size a field has to give.
pub(super) fn needs_length(encoding: &Encoding) -> bool {
    *encoding == Encoding::Bytes(GIVEN)
}

/// The type that says most about a field. Structs and constants have none.
pub(super) fn type_of(field: &Field) -> Option<&'static (&'static str, Encoding, Format)> {
    TYPES.iter().rfind(|(_, encoding, format)| {
        let has_own_length = encoding.length().is_some() && !needs_length(encoding);
        let is_same = std::mem::discriminant(encoding) == std::mem::discriminant(&field.encoding);
        is_same
            && (!has_own_length || *encoding == field.encoding)
            && (*format == Format::Plain || *format == field.format)
    })
}

/// A field's type in one word, as `u32`, or `ptr[]` for a list.
pub(crate) fn type_label(field: &Field) -> String {
    let name = match &field.encoding {
        Encoding::WideChar if field.count.is_some() => return "wstr".to_owned(),
        Encoding::AnsiChar if field.count.is_some() => return "astr".to_owned(),
        Encoding::Constant(_) => "constant",
        Encoding::BitsOf(..) => "bits",
        _ => type_of(field).map_or("struct", |(name, ..)| name),
    };
    if field.count.is_some() { format!("{name}[]") } else { name.to_owned() }
}
