//! WPP formats from TMF files and PDBs.

use etlq_testdata::{Payload, Pdb};

use super::*;

const GUID_LINE: &str = "11111111-2222-3333-4444-555555555555 shop // SRC=my order.c MJ=Sales MN=";

pub(super) const TMF: &str = r#"// PDB: shop.pdb
11111111-2222-3333-4444-555555555555 shop // SRC=my order.c MJ=Sales MN=
#typev my_order_c12 10 "%0 [%!FUNC!] "a" // b {%10!s!} 100%% %11!d!" //   LEVEL=TRACE_LEVEL_ERROR FLAGS=ORDERS FUNC=operator new
{
Pick(a, b--)->Flags, ItemListByte(Item0,Item1) -- 10
i, ItemLong -- 11
}
#typev my_order_c20 11 "%0no list"
	#typev   my_order_c21	12   "%0a=%10!u!"
#typev my_order_c22 13 "%0b=%10!x!"
{ 1 ,ItemLong--10 }
#typev my_order_c30 14 "%1|%2|%3!04X!|%4!s!|%5|%6|%7!u!|%8!04X!|%9!d!|%!COMPNAME!|%!LINE!|%42!s!|%!NEW!"
#typev my_order_c40 15 "%0%10!s! %11!s!"
{
state, ItemEnum(State) -- 10
access, ItemFlagsEnum(Access) -- 11
}
#enumv State
{
Open,0x0
Paid,0x10
}
#enumv Access
{
Read,0x1
Execute,0x4
}
"#;

fn wpp(number: u16, payload: Payload) -> Event {
    Event::wpp(GUID, number).by(0x1F, 0x2E).payload(payload)
}

#[test]
fn gives_the_message_the_arguments_and_the_constants() {
    let registry = with_file("a.tmf", TMF.replace('\n', "\r\n"));
    let expected = Seen {
        provider: "shop".into(),
        name: "my_order_c12".into(),
        data: "{Pick=Item1, i=-1, Function=operator new, File=my order.c, Line=12, Flags=ORDERS, Level=TRACE_LEVEL_ERROR}".into(),
        message: r#"[operator new] "a" // b {0x00000001(Item1)} 100% -1"#.into(),
        is_exact: true,
    };
    assert_eq!(decode(&registry, wpp(10, Payload::new().u8(1).i32(-1))), expected);
    assert_eq!(notices(&registry), [""; 0]);
}

#[test]
fn messages_may_share_a_list_or_have_none() {
    let registry = with_file("a.tmf", TMF);
    assert!(decode(&registry, wpp(11, Payload::new())).is_exact);
    let messages =
        [12, 13].map(|number| decode(&registry, wpp(number, Payload::new().i32(-1))).message);
    assert_eq!(messages, ["a=4294967295", "b=ffffffff"]);
}

#[test]
fn low_inserts_come_from_the_header() {
    let message = decode(&with_file("a.tmf", TMF), wpp(14, Payload::new())).message;
    let mut parts: Vec<_> = message.split('|').collect();
    assert_eq!(parts.remove(3).len(), "01/15/2025-09:30:00.000".len());
    assert_eq!(
        parts.join("|"),
        "shop|my_order_c30|002E|00000000|00000000|0|001F|0|Sales|30|%42!s!|%!NEW!"
    );
}

#[test]
fn every_item_type_has_its_size_and_its_shown_form() {
    let new = Payload::new;
    for (item, conversion, payload, shown) in [
        ("ItemChar", "c", new().u8(b'A'), "A"),
        ("ItemChar", "d", new().u8(255), "-1"),
        ("ItemUChar", "02X", new().u8(10), "0A"),
        ("ItemShort", "hx", new().u16(0xFFFF), "ffff"),
        ("ItemULongLong", "I64u", new().u64(u64::MAX), "18446744073709551615"),
        ("ItemLongLongXX", "012I64X", new().u64(0xAB), "0000000000AB"),
        ("ItemLongLongO", "s", new().u64(8), "10"),
        ("ItemPtr", "Iu", new().ptr(16), "16"),
        ("ItemPtr", "p", new().ptr(0xAB), "00000000000000AB"),
        ("ItemDouble", "s", new().f64(0.5), "0.5"),
        ("ItemString", "-4s", new().astr("a"), "a   "),
        ("ItemRWString", "s", new().wstr("a\tb"), "a b"),
        ("ItemPString", "s", new().counted("ab"), "ab"),
        ("ItemPWString", "s", new().counted_wstr("ab"), "ab"),
        ("ItemHEXDump", "s", new().counted([0xDE, 1]), "DE 01"),
        ("ItemCLSID", "s", new().guid(GUID), "11111111-2222-3333-4444-555555555555"),
        ("ItemSid", "s", new().sid("S-1-5-18"), "S-1-5-18"),
        ("ItemNTSTATUS", "s", new().u32(0xC000_0022), "0xc0000022(STATUS_ACCESS_DENIED)"),
        ("ItemNTSTATUS", "08X", new().u32(0xC000_0022), "C0000022"),
        ("ItemWINERROR", "s", new().u32(2), "2(ERROR_FILE_NOT_FOUND)"),
        ("ItemIPAddr", "s", new().ipv4([127, 0, 0, 1]), "127.0.0.1"),
        ("ItemPort", "s", new().port(80), "80"),
        ("ItemIPV6Addr", "s", new().zeros(15).u8(1), "::1"),
        ("ItemMACAddr", "s", new().bytes([1, 2, 3, 4, 5, 6]), "01:02:03:04:05:06"),
        ("ItemTimestamp", "s", new().u64(132_223_104_000_000_000), "01/01/2020-00:00:00.000"),
        ("ItemTimeDelta", "s", new().u64(50_000_000), "5.000s"),
        ("ItemTimeDelta", "s", new().u64(1_750_000), "175ms"),
        ("ItemWaitTime", "s", new().i64(-50_000_000), "+5.000s"),
        ("ItemWaitTime", "s", new().u64(0), "+0ms"),
        ("ItemWaitTime", "s", new().u64(132_223_104_000_000_000), "01/01/2020-00:00:00.000"),
        ("ItemNTSTATUS", "d", new().i32(-2), "-2"),
        ("ItemPtr", "Id", new().i64(-2), "-2"),
        ("ItemLongLong", "I64d! %10!I64x", new().i64(-1), "-1 ffffffffffffffff"),
        ("ItemIPAddr", "x", new().ipv4([127, 0, 0, 1]), "100007f"),
        ("ItemNETEVENT", "s", new().u32(7), "0x00000007"),
        ("ItemChar4", "s", new().bytes("RGBA"), "RGBA"),
        ("ItemListShort(a,b=5,c)", "s", new().u16(6), "0x00000006(c)"),
        ("ItemSetByte(1,2,3)", "s", new().u8(5), "[1,3]"),
        ("ItemEnum(Unlisted)", "s", new().u32(5), "5"),
    ] {
        let tmf = format!(
            "{GUID_LINE}\n#typev a_c1 10 \"%0<%10!{conversion}!>\"\n{{\nx, {item} -- 10\n}}"
        );
        let seen = decode(&with_file("a.tmf", tmf), wpp(10, payload));
        assert_eq!((seen.message, seen.is_exact), (format!("<{shown}>"), true), "{item}");
    }
}

#[test]
fn an_unknown_item_type_stops_the_arguments_but_not_the_constants() {
    let registry = with_file("a.tmf", TMF.replace("i, ItemLong", "i, ItemNew"));
    let seen = decode(&registry, wpp(10, Payload::new().u8(1).u32(2)));
    assert!(seen.data.starts_with("{Pick=Item1, Function=") && !seen.is_exact, "{seen:?}");
    assert!(notices(&registry)[0].ends_with("my_order_c12: the item type `ItemNew` is unknown"));
}

pub(super) fn pdb() -> Vec<u8> {
    let message = [
        "TMF:",
        GUID_LINE,
        r#"#typev a_c5 20 "%0%!FUNC!: %10!s!" // LEVEL=L"#,
        "{",
        "state, ItemEnum(State) -- 10",
        "}",
    ];
    let pdb = Pdb::new(Uuid::nil(), 1).function("Ship", 0x1000, 1).annotation(&["TMC:", "a", "b"]);
    let pdb = pdb.annotation(&message).annotation(&message);
    pdb.enumeration("State", &[("Lost", -2), ("Sent", 3)]).build()
}

#[test]
fn a_pdb_and_a_tmf_file_add_up() {
    let folder = Folder::new();
    folder.write("a.pdb", pdb());
    folder.write("b.tmf", TMF);
    let registry = folder.as_schemas();
    let message = |number, payload| decode(&registry, wpp(number, payload)).message;
    assert_eq!(message(20, Payload::new().i32(-2)), "Ship: Lost");
    assert_eq!(message(20, Payload::new().i32(3)), "Ship: Sent");
    assert_eq!(message(15, Payload::new().u32(16).u32(5)), "Paid Read | Execute(0x5)");
    assert_eq!(notices(&registry), [""; 0]);
}

#[test]
fn a_pdb_without_formats_is_an_error_only_by_name() {
    let folder = Folder::new();
    let path = folder.write("a.pdb", Pdb::new(Uuid::nil(), 1).function("main", 0x1000, 1).build());
    assert_eq!(notices(&folder.as_schemas()), [""; 0]);
    assert!(error_of(Registry::builder().schema(path)).contains("describes no events"));
}

#[test]
fn a_public_format_gives_no_made_up_place_or_names() {
    let tmf = format!(
        "{GUID} shop // SRC=Unknown_cxx00 MJ= MN=\n\
         #typev Unknown_cxx00 10 \"%0size=%10!d! %11!d!\" // Level=ERROR Flag=ORDERS FUNC=Pay\n\
         {{\nArg, ItemLong -- 10\nArg, ItemLong -- 11\n}}\nPUBLIC_TMF:\n"
    );
    let registry = with_file("a.tmf", tmf);
    let seen = decode(&registry, wpp(10, Payload::new().u32(1).u32(2)));
    assert_eq!(seen.data, "{size=1, Arg2=2, Function=Pay, Flags=ORDERS, Level=ERROR}");
    assert_eq!(notices(&registry), [""; 0]);
}

#[test]
fn formats_may_come_in_a_file_named_mof() {
    let folder = Folder::new();
    folder.write("a.mof", TMF);
    for registry in [folder.as_schemas(), with_file("a.mof", TMF)] {
        assert_eq!(decode(&registry, wpp(12, Payload::new().u32(7))).message, "a=7");
    }
}
