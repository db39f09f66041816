//! The built-in log sources, on the events of the kernel and of Windows' providers.

use etlq_query::{Hunt, Reach};
use etlq_testdata::{Event, Payload, Uuid, kernel, uuid};

use super::{builder_with, hunt_of, hunted, rule};
use crate::{in_turn, sentences};

/// The titles of the rules that match, each of which is its own detection.
#[track_caller]
fn check(source: &str, events: Vec<Event>, matching: &[&str], others: &[&str]) {
    let of_test = |(number, test): (usize, &&str)| {
        let (condition, selection) =
            test.strip_prefix("not ").map_or(("s", *test), |it| ("not s", it));
        rule(&format!("r{number}"), source, &format!("s: {{{selection}}}, condition: {condition}"))
    };
    let tests = Vec::from_iter(matching.iter().chain(others));
    let hunt = hunt_of(&Vec::from_iter(tests.iter().copied().enumerate().map(of_test)));
    let (rows, _) = hunted(&hunt, "count by @rule.title", &in_turn(events));
    let found = (0..tests.len())
        .filter(|number| rows.iter().any(|row| row.starts_with(&format!("r{number}|"))));
    assert_eq!(Vec::from_iter(found.map(|number| *tests[number])), matching);
}

#[test]
fn a_name_without_its_folder_decides_only_what_it_can() {
    let start = || kernel::process_start(10, 8, "evil.exe", "evil -x");
    let true_anywhere = [
        r"Image|endswith: '\evil.exe'",
        "Image|contains: vil",
        r"not Image: 'C:\Windows\good.exe'",
    ];
    let of_location = [
        r"Image: 'C:\Temp\evil.exe'",
        r"not Image|startswith: 'C:\Windows\'",
        r"not Image|endswith: '\Windows\evil.exe'",
    ];
    let unknown = [
        "not ParentImage|endswith: a.exe",
        "ParentImage: null",
        "not Hashes|contains: a",
        "not User|contains: AUTHORI",
    ];
    check(
        "category: process_creation",
        vec![start()],
        &true_anywhere,
        &[&of_location[..], &unknown].concat(),
    );
    let image = kernel::image_load(10, 0x1000, 0x100, r"\Device\HarddiskVolume3\Temp\evil.exe");
    check(
        "category: process_creation",
        vec![start(), image],
        &[true_anywhere, of_location].concat(),
        &unknown,
    );
}

#[test]
fn a_rule_about_folders_could_not_have_matched_a_bare_name() {
    let of_image = |test| {
        rule("t", "category: process_creation", &format!("s: {{Image|{test}}}, condition: s"))
    };
    let hunt = hunt_of(&[r"contains: '\Users\'", r"endswith: '\b.exe'"].map(of_image));
    let (_, report) = hunted(&hunt, "", &in_turn([kernel::process_start(10, 8, "a.exe", "a")]));
    let reaches = report.coverage.unwrap().rules.into_iter().map(|rule| rule.reach);
    assert_eq!(Vec::from_iter(reaches), [Reach::NoFields, Reach::Partial]);
}

#[test]
fn an_assumed_drive_is_noted_and_rundown_is_marked() {
    let hunt = hunt_of(&[rule(
        "t",
        "category: process_creation",
        r"s: {Image|startswith: 'C:\a'}, condition: s",
    )]);
    let path = r"\Device\HarddiskVolume3\a.exe";
    let events = [
        kernel::process_rundown(10, 8, "a.exe", "a"),
        kernel::image_rundown(10, 0x1000, 0x100, path),
    ];
    let is_assumed =
        |report| sentences(&report).iter().any(|note| note.contains("as if it were C:"));
    let (rows, report) =
        hunted(&hunt, "select @rundown, @evidence.Image", &in_turn(events.clone()));
    assert_eq!((rows, is_assumed(report)), (vec![format!("true|{path}")], true));
    let on_d =
        events.into_iter().chain([kernel::volume_mapping(r"\Device\HarddiskVolume3\", r"D:\")]);
    let (rows, report) = hunted(&hunt, "", &in_turn(on_d));
    assert_eq!((rows.len(), is_assumed(report)), (0, false));
}

#[test]
fn a_merged_trace_gives_the_version_resource() {
    let merge = |opcode, payload| {
        Event::classic(uuid!("b3e675d7-2554-4f18-830b-2762732560de"), opcode)
            .version(2)
            .payload(payload)
    };
    let identity =
        |pid| merge(0, Payload::new().ptr(0x1000).ptr(0x100).u32(pid).u32(7).wstr("Cmd.Exe"));
    let texts = ["Cmd.Exe", "Shell", "1.0", "1.0", "1033", "Windows", "Contoso", "1.0", "", ""];
    let version =
        merge(64, texts.into_iter().fold(Payload::new().u32(0x100).u32(7), Payload::wstr));
    let started = [
        kernel::process_start(10, 8, "a.exe", "a"),
        kernel::image_load(10, 0x1000, 0x100, r"C:\a.exe"),
    ];
    let tests = [
        "OriginalFileName: cmd.exe",
        "Description: Shell",
        "Product: Windows",
        "not Company: Other",
    ];
    check(
        "category: process_creation",
        [&started[..], &[identity(10), version.clone()]].concat(),
        &tests,
        &[],
    );
    check(
        "category: process_creation",
        [&started[..], &[identity(11), version]].concat(),
        &[],
        &tests,
    );
}

#[test]
fn registry_events_are_spelt_as_sysmon_spells_them() {
    const REGISTRY: Uuid = uuid!("70eb4f03-c1de-4f73-a051-33d13d5413bd");
    let path = r"\REGISTRY\MACHINE\SYSTEM\ControlSet001\Run";
    let create = Event::manifest(REGISTRY, 1)
        .payload(Payload::new().ptr(0).ptr(9).u32(0).u32(1).wstr("").wstr(path));
    let set = |name, kind: u32, size: u32, data: &[u8]| {
        let payload = Payload::new().ptr(9).u32(0).u32(kind).u32(size).wstr("").wstr(name);
        let event =
            Event::manifest(REGISTRY, 5).payload(payload.counted(data).u32(0).u32(0).u16(0));
        vec![create.clone(), event]
    };
    let (source, key) =
        ("category: registry_set", r"TargetObject: 'HKLM\System\CurrentControlSet\Run\(Default)'");
    check(
        source,
        set("", 4, 4, &[0x1F, 0, 0, 1]),
        &[key, "Details: DWORD (0x0100001f)"],
        &["Details: Binary Data"],
    );
    check(
        source,
        set("A", 1, 6, b"h\0i\0\0\0"),
        &[r"TargetObject|endswith: '\Run\A'", "Details: hi"],
        &[key],
    );
    check(source, set("", 1, 6, b""), &[key], &["Details: (Empty)", "not Details: hi"]);
    let mut by_value = Hunt::builder();
    by_value.indicators("iocs.txt", r"HKLM\System\CurrentControlSet\Run\A").unwrap();
    assert_eq!(
        hunted(&by_value.build().unwrap(), "select id", &in_turn(set("A", 1, 0, b""))).0,
        ["5"]
    );
    check(
        "category: registry_add",
        vec![create.clone()],
        &["EventType: CreateKey", r"TargetObject|endswith: '\Run'"],
        &[],
    );
}

#[test]
fn connections_files_and_names_have_their_fields() {
    let connect = kernel::tcp_connect(
        10,
        "10.0.0.1:50000".parse().unwrap(),
        "192.0.2.7:443".parse().unwrap(),
    );
    let matching = [
        "Initiated: 'true'",
        "DestinationIp|cidr: 192.0.2.0/24",
        "DestinationPort: 443",
        "Protocol: tcp",
        "DestinationIsIpv6: 'false'",
    ];
    check(
        "category: network_connection",
        vec![connect],
        &matching,
        &["SourcePort: 443", "not DestinationHostname: a"],
    );
    let open = vec![kernel::file_create(1, 9, r"\Device\HarddiskVolume3\a.kdbx")];
    check("category: file_access", open.clone(), &[r"FileName: 'C:\a.kdbx'"], &[]);
    check("category: file_event", open, &[], &["TargetFilename|endswith: .kdbx"]);
    let answer = Payload::new().wstr("a.example").u32(1).u64(0).u32(0).wstr("");
    let query =
        vec![Event::manifest(uuid!("1c95126e-7eea-49a9-a3fe-a378b03ddb4d"), 3008).payload(answer)];
    check("category: dns_query", query.clone(), &["QueryName|endswith: .example"], &[]);
    check("category: dns", query.clone(), &["query: a.example", "record_type: A"], &[]);
    check(
        "service: dns-client",
        query.clone(),
        &["EventID: 3008", "Query_Name: a.example"],
        &["EventID: 3006"],
    );
    check("service: taskscheduler", query, &[], &["EventID: 3008"]);
}

#[test]
fn a_part_of_a_script_cannot_clear_it() {
    let part = |total| {
        let payload = Payload::new().i32(1).i32(total).wstr("iex evil").wstr("id").wstr("");
        vec![
            Event::manifest(uuid!("a0c1853b-5c40-4b15-8766-3cf1c58f985a"), 4104)
                .version(1)
                .payload(payload),
        ]
    };
    let found = ["ScriptBlockText|contains: iex", "ScriptBlockText|re: 'x +e'"];
    let of_whole = ["not ScriptBlockText|contains: good", "ScriptBlockText|endswith: evil"];
    check("category: ps_script", part(1), &[found, of_whole].concat(), &[]);
    check("category: ps_script", part(2), &found, &of_whole);
}

#[test]
fn every_provider_of_the_built_in_sources_is_known_by_name() {
    let providers = etlq_plugins::author::list(&etlq_plugins::Registry::builtin());
    let conditions =
        Hunt::BUILT_IN_SOURCES.split("provider ").skip(1).filter_map(|rest| {
            match rest.strip_prefix("in (") {
                Some(list) => list.split(')').next(),
                None => rest
                    .strip_prefix("== ")?
                    .split_inclusive('"')
                    .nth(1)
                    .map(|name| &rest[3..4 + name.len()]),
            }
        });
    let names = Vec::from_iter(conditions.flat_map(|quoted| quoted.split('"').skip(1).step_by(2)));
    assert!(names.len() > 70);
    for name in names {
        let mut known = providers.iter().filter_map(|provider| provider.name.as_deref());
        assert!(known.any(|known| known == name), "{name}");
    }
}

#[test]
fn a_wrong_mapping_is_refused_with_its_place() {
    for (text, cause) in [
        ("sources:\n- category: a\n  wen: id == 1", "unknown field `wen`"),
        ("sources:\n- category: a\n  when: @action == 'connect'", "line 3"),
        ("sources: [{category: a, when: id ==}]", "source 1 (a): when: in `id ==`"),
        ("sources: [{service: a, when: id == 1, use: proces}]", "the nearest is `process`"),
        ("sources: [{service: a, when: id == 1, fields: {A: '@process.nam'}}]", "field A:"),
        ("sources: [{service: a, when: id == 1, fields: {A: {file: a, key: b}}}]", "write one of"),
    ] {
        let mut builder = builder_with(&[rule("t", "category: app", "s: {A: a}, condition: s")]);
        builder.sources("own.yaml", text);
        let error = builder.build().unwrap_err().to_string();
        assert!(error.starts_with("own.yaml: ") && error.contains(cause), "{error}");
    }
}
