//! The language means what it seems to say: units, days, zones, equality, and whose a name is.

use etlq_core::Trace;
use etlq_plugins::Registry;
use etlq_query::Zone;
use etlq_testdata::tracelogging::In;
use etlq_testdata::{Clock, Event, Payload, TraceLogging, Uuid, kernel};

use crate::{in_turn, parse, rows, run, trace};

fn logged() -> TraceLogging {
    TraceLogging::new("Contoso", "Step")
}

/// The rows of a query over events of one provider, with these fields in YAML.
fn rows_by_schema(
    query: &str,
    fields: &str,
    settings: etlq_testdata::Trace,
    payloads: Vec<Payload>,
) -> Vec<String> {
    let (provider, folder) = (Uuid::from_u128(1), tempfile::tempdir().unwrap());
    let maps = "maps: {One: {1: Open, 2: Paid}, Other: {1: Late, 7: Paid}}";
    let yaml = format!(
        "provider: {{name: App, guid: {provider}}}\n{maps}\nevents: [{{id: 1, fields: {fields}}}]"
    );
    std::fs::write(folder.path().join("app.yaml"), yaml).unwrap();
    let registry = Registry::builder().schema(folder.path()).build().unwrap();
    let events =
        payloads.into_iter().map(|payload| Event::manifest(provider, 1).payload(payload).at(5_000));
    let (traces, mut rows) = ([Trace::new("test", settings.build(events)).unwrap()], Vec::new());
    let text = |row: &etlq_core::Record<'_>| {
        row.values().iter().map(ToString::to_string).collect::<Vec<_>>().join("|")
    };
    parse(&format!("id == 1 | {query}"))
        .over(&traces, &registry)
        .for_each(|row| rows.push(text(row)))
        .unwrap();
    rows
}

#[test]
fn a_unit_counts_against_durations_and_times_only() {
    let fields = "{Taken: {type: u32, unit: ms}, Ticks: {type: u32, unit: ticks}, At: {type: u64, unit: timestamp}, \
        Inner: {fields: {Wait: {type: u32, unit: us}}}, Plain: u32}";
    let payload = Payload::new().u32(2000).u32(3000).timestamp(4_000).u32(50).u32(2000);
    let cases = [
        (
            "Taken, Taken > 1s, Taken > 2s, Taken > 1999, 2s == Taken, Taken in 1s..3s, Taken in (1s, 2s)",
            "2000|true|false|true|true|true|true",
        ),
        (
            "Ticks == 3s, time - At == 1s, At < time, Inner.Wait == 50us, time - Taken < At",
            "true|true|true|true|true",
        ),
        ("Taken / 1s, Taken * 2, (Taken + 1s) / 1s, bin(Taken, 1500ms) == 1500ms", "2|4000|3|true"),
        (
            "Plain > 1s, Plain < 1s, Plain != 1s, Plain + 1s, Plain * 1ms > 1s, elapsed > 4",
            "false|false|false||true|true",
        ),
    ];
    for (columns, expected) in cases {
        let settings = etlq_testdata::Trace::new().clock(Clock::Qpc(1000));
        assert_eq!(
            rows_by_schema(&format!("select {columns}"), fields, settings, vec![payload.clone()]),
            [expected]
        );
    }
}

#[test]
fn a_disks_response_time_is_in_counter_ticks() {
    let trace = in_turn([99_999, 100_001].map(|ticks| kernel::disk_read(1, 1, 0, 1, ticks)));
    assert_eq!(rows("HighResResponseTime > 10ms | select HighResResponseTime", &trace), ["100001"]);
}

#[test]
fn a_unit_lasts_through_groups_and_rounding() {
    let trace = in_turn([10_000, 30_000].map(|ticks| kernel::disk_read(1, 1, 0, 512, ticks)));
    let cases = [
        (
            "stats avg(T) / 1ms, sum(T) > 3ms, max(T) - min(T) == 2ms, sum(TransferSize) / 2s",
            "2|true|true|512.0",
        ),
        ("stats max(T) as m by ByteOffset | stats min(m) as m | where m > 2ms", "30000"),
        (
            "limit 1 | select bin(elapsed + 2s, 1s) / TransferSize < 4ms, bin(elapsed, 1s) / TransferSize",
            "true|0.0",
        ),
        ("count by T | where T < 2ms", "10000|1"),
        (
            "where T > '2ms' | select round(elapsed + elapsed) < 1s, bin(elapsed, 5) == 0s, round(T) == 3ms",
            "true|true|true",
        ),
    ];
    for (stages, expected) in cases {
        assert_eq!(
            rows(&format!("ByteOffset | select HighResResponseTime as T | {stages}"), &trace),
            [expected],
            "{stages}"
        );
    }
}

#[test]
fn a_date_alone_is_that_whole_day() {
    let holds = |condition: &str| rows(&format!("{condition} | count"), &trace([])) == ["1"];
    let on_the_day = [
        "time == 2025-01-15",
        "2025-01-15 == time",
        "time == '2025-01-15'",
        "time in (2025-01-15, 2020-01-01)",
        "time in ('2025-01-15', '2020-01-01')",
        "time in 2025-01-14..2025-01-15",
        "time > 2025-01-15",
        "time != 2025-01-16",
    ];
    let not_on_it = [
        "time != 2025-01-15",
        "time == 2025-01-14",
        "time == 2025-01-15T00:00",
        "time not in 2025-01-15..2025-01-15",
    ];
    assert_eq!(on_the_day.map(holds), [true; 8]);
    assert_eq!(not_on_it.map(holds), [false; 4]);
}

#[test]
fn bin_and_text_follow_the_zone_also_on_a_day_when_it_changes() {
    let in_zone = |zone: &str, column: &str| {
        let (zone, mut text): (Zone, _) = (zone.parse().unwrap(), String::new());
        let (query, traces, registry) =
            (parse(&format!("select {column}")), [trace([])], Registry::builtin());
        query
            .over(&traces, &registry)
            .in_zone(&zone)
            .for_each(|row| text = zone.shown(row.values()[0]))
            .unwrap();
        text.replace(".0000000", "")
    };
    assert_eq!(in_zone("-10:00", "bin(time, 1d)"), "2025-01-14T00:00:00-10:00");
    assert_eq!(in_zone("Asia/Kolkata", "bin(time + 45m, 1h)"), "2025-01-15T15:00:00+05:30");
    assert_eq!(in_zone("+01:00", "text(time)"), "2025-01-15T10:30:00+01:00");
    assert_eq!(in_zone("+01:00", "time contains 'T10:30'"), "true");
    assert_eq!(in_zone("Europe/Berlin", "bin(2025-03-30T12:00Z, 1d)"), "2025-03-30T00:00:00+01:00");
    assert_eq!(in_zone("Europe/Berlin", "bin(2025-10-26T12:00Z, 1d)"), "2025-10-26T00:00:00+02:00");
    assert_eq!(in_zone("Europe/Berlin", "bin(2025-10-26T01:30Z, 1h)"), "2025-10-26T02:00:00+01:00");
    assert_eq!(
        in_zone("Atlantic/Azores", "bin(2024-10-27T12:00Z, 1d)"),
        in_zone("Atlantic/Azores", "bin(2024-10-27T00:30Z, 1d)")
    );
    assert_eq!(
        in_zone("Atlantic/Azores", "bin(2024-10-27T01:30Z, 1d)"),
        "2024-10-27T00:00:00+00:00"
    );
    assert_eq!(in_zone("Asia/Tokyo", "bin(time, 1d) == 2025-01-15"), "true");
    assert_eq!(in_zone("america/vancouver", "2026-12-15T12:00Z"), "2026-12-15T05:00:00-07:00");
}

#[test]
fn patterns_know_windows_line_ends() {
    let trace = in_turn([logged().wstr("Text", "Name = a.exe\r\nUser = b\r\n").event()]);
    assert_eq!(
        rows("Text | select extract(Text, 'Name = (.*)'), Text matches '(?m)= b$'", &trace),
        ["a.exe|true"]
    );
}

#[test]
fn bytes_are_searched_as_digits_and_as_text() {
    let trace = in_turn([Event::manifest(Uuid::from_u128(1), 1)
        .payload(Payload::new().astr("ab").wstr("svc_backup"))]);
    let tests = "contains 'BACKUP', contains '7300760063', startswith 'ab', matches 'svc_b.+p', startswith 'svc', contains 'restore'";
    let columns: Vec<_> = tests.split(", ").map(|test| format!("undecoded {test}")).collect();
    assert_eq!(
        rows(&format!("id == 1 | select {}", columns.join(", ")), &trace),
        ["true|true|true|true|false|false"]
    );
}

#[test]
fn equal_means_the_same_in_comparisons_groups_distinct_and_spans() {
    let values = [
        logged().wstr("V", "a.exe"),
        logged().wstr("V", "A.EXE"),
        logged().u32("V", 2),
        logged().i32("V", 2),
        logged().field("V", In::Hex32, Payload::new().u32(2)),
        logged().f64("V", 2.0),
    ];
    let trace = in_turn(values.map(TraceLogging::event));
    assert_eq!(
        rows("V | stats count(V == 2), count(V == 'a.exe'), distinct(V)", &trace),
        ["4|2|2"]
    );
    assert_eq!(rows("V | count by V | select count", &trace), ["4", "2"]);
    assert_eq!(rows("span V to V by V | count", &trace), ["4"]);
}

#[test]
fn a_named_number_is_its_name_unless_numbers_are_asked_for() {
    let (fields, settings) =
        ("{A: {type: u8, map: One}, B: {type: u8, map: Other}}", etlq_testdata::Trace::new);
    let payloads = || vec![Payload::new().u8(1).u8(1), Payload::new().u8(2).u8(7)];
    assert_eq!(
        rows_by_schema("select A == B, A == 1", fields, settings(), payloads()),
        ["false|true", "true|false"]
    );
    let trace = in_turn([kernel::registry_open(1, "", 0), logged().u32("Status", 0).event()]);
    let groups = parse("Status == 0 | count by Status | count");
    let counts = [groups.clone(), groups.with_numbers().unwrap()]
        .map(|query| run(&query, std::slice::from_ref(&trace), 1).0);
    assert_eq!(counts, [["2"], ["1"]]);
}

#[test]
fn a_percentile_is_exact() {
    let trace = in_turn((1..=41_000).map(|number| kernel::sample(number, 0)));
    assert_eq!(
        rows("ThreadId | stats percentile(ThreadId, 99.9), p0(ThreadId), p100(ThreadId)", &trace),
        ["40959|1|41000"]
    );
}

#[test]
fn only_a_repeated_column_name_changes() {
    assert_eq!(
        parse("select 1 as a, 2 as a, 3 as a_2, @time").columns(),
        ["a", "a_3", "a_2", "time"]
    );
}

#[test]
fn a_null_built_in_gives_way_to_the_payload_field_of_exactly_its_name() {
    let fields =
        [logged().wstr("path", "plugin.dll").u32("pid", 9), logged().wstr("Path", "other.dll")];
    let trace = in_turn(fields.map(|fields| fields.event().by(10, 7)));
    assert_eq!(
        rows("name == 'Step' | select path, @path, pid", &trace),
        ["plugin.dll||10", "||10"]
    );
    assert_eq!(rows("path contains 'dll' | count by @pid | where @pid == 10", &trace), ["10|1"]);
    let error = etlq_query::Query::parse("@pth").unwrap_err().to_string();
    assert!(error.contains("write `@path`"), "{error}");
}
