//! Operators, literals and functions, on one event that has a field of each sort.

use etlq_core::Trace;
use etlq_testdata::tracelogging::{In, Out};
use etlq_testdata::{Payload, TraceLogging, kernel};

use crate::{rows, trace};

fn one_event() -> Trace {
    let item = |sku, price| TraceLogging::members().astr("Sku", sku).f64("Price", price);
    let event = TraceLogging::new("Contoso.Shop", "Order")
        .u32("Count", 7)
        .u32("count", 0)
        .i32("Exit", -1_073_741_819)
        .u64("Big", u64::MAX)
        .f64("Ratio", 0.25)
        .bool("Flag", false)
        .wstr("Path", r"C:\new\Größe.TXT")
        .wstr("Raw Script", r#"say "hi""#)
        .wstr("Digits", "007")
        .wstr("name", "shadowed")
        .wstr("MESSAGE", "Access denied")
        .u32("Status", 0xC000_0022)
        .out(Out::NtStatus)
        .field("Address", In::U32, Payload::new().ipv4([10, 1, 2, 3]))
        .out(Out::Ipv4)
        .struct_array("Items", &item("", 0.0), &[item("pen", 1.5), item("ink", 20.0)])
        .event();
    trace([
        event.level(0).keywords(0x30).by(100, 101).at(15_000_000),
        kernel::sample(9, 1).at(16_000_000),
    ])
}

#[test]
fn filters_hold_or_not() {
    let holding = [
        "Count == 7 and count == 0 && COUNT == 7 and data.Count == 7",
        "count and not Flag and !Missing and not Missing == 1 and not Missing != 1",
        "keywords & 0x10 and not keywords & 0x40 and keywords & 0x10 != 0",
        "Exit == 0xC0000005 and Exit < 0 and Big == 18446744073709551615 and Big > Big - 1",
        "Ratio == 0.25 and Ratio in 0..1 and Count in 1..7 and Count in (1, 5..8) and Count not in (1, 2)",
        r#"Path == "c:\NEW\größe.txt" and Path !== "c:\NEW\größe.txt" and Path === 'C:\new\Größe.TXT'"#,
        r#"Path startswith "c:\n" and Path endswith ".txt" and Path contains "GRÖ" and Path not contains "x.""#,
        r#"Path like "c:\*\gr??e.*" and Path not like "*.tx" and Path matches '\\gr.+\.txt$'"#,
        r#"`Raw Script` == "say ""hi""" and `name` == "shadowed" and name == "order""#,
        "Digits == 7 and Count == '7' and Count == '0x7' and 7 == Count and 6 < Count",
        "Status == 'status_access_denied' and Status == 0xC0000022 and Status contains 'DENIED'",
        "Exit == 'STATUS_ACCESS_VIOLATION' and Exit != 'STATUS_SUCCESS' and not Exit != 'status_access_violation'",
        "Address == 10.1.2.3 and Address == '10.1.2.3' and Address in 10.0.0.0/8 and Address == ::ffff:10.1.2.3",
        "Address not in (192.168.0.0/16, fe80::/10) and Address in 0.0.0.0/0",
        "Items[1].Sku == 'ink' and Items[-2].Price == 1.5 and Items.Sku == 'pen' and Items.Sku != 'cap'",
        "any contains 'INK' and any == 7 and any == 10.1.2.3 and message == 'access denied'",
        "level <= 3 and level == info and level > warning and level in warning..verbose and level == 'Info'",
        "provider == 'contoso.shop' and provider != 'x' and provider != 9e814aad-3204-11d2-9a82-006008a86939",
        "provider == provider_guid and provider startswith 'Contoso.' and kind == 'event' and not hook",
        "time == 2025-01-15T09:30:01.5Z and time > 2025-01-15T10:30+01:00 and time < '2025-01-16' and time > 2025-01-15",
        "elapsed == 1500ms and elapsed == 1.5 and elapsed in 1s..2s and time - 1.5s == 2025-01-15T09:30:00Z",
        "pid == 100 and tid == 101 and process_id == 100 and decoded and not undecoded  # a comment",
    ];
    let failing = [
        "Missing != 1",
        "Missing not in (1, 2)",
        "Missing not contains 'x'",
        "Missing + 1 < 5",
        "Flag",
        "Count & 8",
        "Count == 'seven'",
        "Path < 5",
        "Items.Sku != 'pen'",
        "Items[2]",
        "level <= warning",
        "Address in 10.1.2.4/32",
        "any contains 'nowhere'",
    ];
    let trace = one_event();
    for (filters, expected) in [(&holding[..], 1), (&failing, 0)] {
        for filter in filters {
            assert_eq!(
                rows(&format!("id == 0 | where {filter}"), &trace).len(),
                expected,
                "{filter}"
            );
        }
    }
}

#[test]
fn a_kernel_event_has_no_level_and_two_provider_guids() {
    let trace = one_event();
    assert_eq!(rows("level <= 3 | select name", &trace), ["Order"]);
    for provider in [
        "'Windows Kernel'",
        "9e814aad-3204-11d2-9a82-006008a86939",
        "{CE1DBFB4-137E-4DA6-87B0-3F59AA102CBC}",
    ] {
        let query = format!(
            "provider == {provider} and hook == 0x0f2e | select name, level, id, opcode, tid"
        );
        assert_eq!(rows(&query, &trace), ["PerfInfo/SampleProf|||46|9"]);
    }
}

#[test]
fn expressions_have_these_values() {
    let cases = [
        ("1 + 2 * 3 - -4, (1 + 2) * 3, 7 / 2, 8 / 2, 7 % 4, 1 / 0, 4KB", "11|9|3.5|4|3||4096"),
        (
            "keywords, keywords + 0, Big + 1, Exit * 2, Status + 0",
            "0x30|48|1.8446744073709552e19|-2147483638|3221225506",
        ),
        (
            "elapsed * 2, elapsed / 4, elapsed / 500ms, Count / 2s, time - time",
            "3.0|0.375|3|3.5|0.0",
        ),
        (
            "bin(time, 1s), bin(elapsed, 400ms), bin(Count, 5), bin(-1, 5)",
            "2025-01-15T09:30:01.0000000Z|1.2|5|-5",
        ),
        (
            "len(Path), len(Items), lower(Path), upper('é'), len(Missing)",
            r"16|2|c:\new\größe.txt|É|",
        ),
        (
            "basename(Path), dirname(Path), hex(Count), hex(Exit), hex('A')",
            r"Größe.TXT|C:\new|0x7|0xc0000005|41",
        ),
        (r"extract(Path, '\.(\w+)$'), extract(Path, 'NE.'), extract(Path, 'zzz')", "TXT|new|"),
        (
            "coalesce(Missing, Count), if(Flag, 1, 2), if(Count > 1, 'many'), if(Missing, 1)",
            "7|2|many|",
        ),
        (
            "number(Digits) + 1, number(Status), number(elapsed), number('x'), text(Count) === '7'",
            "8|3221225506|1.5||true",
        ),
        (
            "round(2.567, 1), round(Ratio), abs(Exit), ip('[::1]:53'), port('10.0.0.1:443')",
            "2.6|0|1073741819|::1|443",
        ),
        (
            "Items.Price, Status, schema(), field_types().Count, payload[0]",
            "[1.5, 20.0]|STATUS_ACCESS_DENIED|TraceLogging|u32|7",
        ),
    ];
    let trace = one_event();
    for (columns, expected) in cases {
        assert_eq!(rows(&format!("id == 0 | select {columns}"), &trace), [expected], "{columns}");
    }
}

#[test]
fn columns_are_named_as_written() {
    let query =
        crate::parse("select a.b[0], `Raw Script`, x + 1 # why\n, x as 'y z', x, x, len( x )");
    assert_eq!(query.columns(), ["a.b[0]", "Raw Script", "x + 1", "y z", "x", "x_2", "len( x )"]);
}

#[test]
fn any_reads_undecoded_bytes_in_both_encodings() {
    let event =
        |payload| etlq_testdata::Event::manifest(uuid::Uuid::from_u128(1), 1).payload(payload);
    let payloads = [
        Payload::new().astr("Evil.exe"),
        Payload::new().wstr("evil.EXE"),
        Payload::new().u8(1).wstr("evil.exe"),
        Payload::new().wstr("good"),
    ];
    assert_eq!(
        rows("any contains 'evil.exe' | select len(undecoded)", &trace(payloads.map(event))),
        ["9", "18", "19"]
    );
}

#[test]
fn keywords_have_names() {
    let collection = |keywords| {
        etlq_testdata::Event::manifest(etlq_testdata::dotnet::RUNTIME, 1)
            .version(2)
            .keywords(keywords)
    };
    let trace = crate::trace([0x1, 0x1, 0x8001, 0x8000, 1 << 62].map(collection));
    assert_eq!(
        rows("keyword_names() == 'GCKeyword' | select keywords", &trace),
        ["0x1", "0x1", "0x8001"]
    );
    assert_eq!(
        rows("id == 1 and not keyword_names() | select keywords", &trace),
        ["0x4000000000000000"]
    );
    assert_eq!(
        rows("keywords & 1 | count by keyword_names()", &trace),
        ["[GCKeyword]|2", "[GCKeyword, ExceptionKeyword]|1"]
    );
}

#[test]
fn a_network_may_stand_in_quotes() {
    let trace = crate::sample();
    let bare = rows("daddr in 0.0.0.0/0 | select offset", &trace);
    assert!(!bare.is_empty());
    assert_eq!(rows("daddr in ('0.0.0.0/0', 'x') | select offset", &trace), bare);
}
