//! Events that describe themselves.

use etlq_plugins::Registry;
use etlq_testdata::tracelogging::{In, Out};
use etlq_testdata::{Event, Item, Payload, TraceLogging};

use crate::harness::{GUID, Row, decode_one};

fn decode(event: TraceLogging) -> Row {
    decode_one(&Registry::builtin(), event.event())
}

fn described(metadata: &[u8], payload: Payload) -> Row {
    let sized = Payload::new().u16(metadata.len() as u16 + 2).bytes(metadata);
    decode_one(
        &Registry::builtin(),
        Event::manifest(GUID, 0).item(Item::new(11, sized)).payload(payload),
    )
}

#[test]
fn names_types_and_tags() {
    let bytes = Payload::new;
    let row = decode(
        TraceLogging::new("Contoso.Checkout", "Paid")
            .group(GUID)
            .tag(0x0FFF_FFFF)
            .field("Raw Script", In::CountedWstr, bytes().counted_wstr("dir"))
            .tag(0x123)
            .field("A", In::U16, bytes().port(443))
            .out(Out::Port)
            .field("A", In::I32, bytes().u32(0x8000_4005))
            .out(Out::HResult)
            .field("Pad", In::U8, bytes().u8(0))
            .out(Out::NoPrint)
            .field("Flag", In::U8, bytes().u8(1))
            .out(Out::Boolean)
            .field("Ip", In::Binary, bytes().u16(16).zeros(15).u8(1))
            .out(Out::Ipv6)
            .custom("Blob", 5, b"schema", &[0xAB]),
    );
    assert_eq!((row.provider.as_deref(), row.name()), (Some("Contoso.Checkout"), "Paid"));
    assert_eq!(row.text, "Raw Script=dir A=443 A_2=E_FAIL Flag=true Ip=::1 Blob=ab");
}

#[test]
fn arrays_and_structs() {
    let point = |x| {
        TraceLogging::members().u32("X", x).structure("In", TraceLogging::members().u32("Y", 9))
    };
    let row = decode(
        TraceLogging::new("P", "E")
            .array("Text", In::U16, 2, Payload::new().utf16("hi"))
            .out(Out::String)
            .constant_array("Pair", In::U8, 2, Payload::new().u8(1).u8(2))
            .struct_array("None", &point(0), &[])
            .struct_array("Some", &point(0), &[point(1), point(2)])
            .constant_struct_array("One", &[point(3)]),
    );
    let expected =
        "Text=hi Pair=[1, 2] None=[] Some=[{X=1, In={Y=9}}, {X=2, In={Y=9}}] One=[{X=3, In={Y=9}}]";
    assert_eq!(row.text, expected);
}

#[test]
fn broken_metadata_keeps_the_fields_before_it() {
    let payload = || Payload::new().u8(1).u8(2);
    for broken in [&b"B"[..], b"B\0", b"B\0\x1F", b"B\0\x84", b"B\0\x98\x02", b"B\0\x24\x01"] {
        assert_eq!(
            described(&[b"\0E\0A\0\x04", broken].concat(), payload()).text,
            "A=1 | 02 (short)"
        );
    }
    assert_eq!(described(b"\0no NUL", payload()).shape, None);
    let nested = [b"\0E\0", &b"S\0\x98\x01".repeat(5000)[..], b"A\0\x04"].concat();
    assert_eq!(described(&nested, payload()).text, "| 0102 (short)");
}

#[test]
fn a_string_only_event_is_its_message() {
    let row = decode_one(&Registry::builtin(), Event::string(GUID, "héllo"));
    assert_eq!(
        (row.name(), row.message.as_deref(), row.text.as_str()),
        ("String", Some("héllo"), "")
    );
}
