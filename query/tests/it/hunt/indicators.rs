//! Lists of indicators, and what each matches.

use etlq_query::{Hunt, HuntProblem};
use etlq_testdata::{Event, Payload, Uuid};

use super::{hunted, logged};
use crate::{in_turn, sample};

fn hunt_of(list: &str) -> Hunt {
    let mut builder = Hunt::builder();
    builder.indicators("iocs.txt", list).unwrap_or_else(|error| panic!("{error}"));
    builder.build().unwrap()
}

#[track_caller]
fn check(indicator: &str, matching: &[&str], others: &[&str]) {
    let trace = in_turn(matching.iter().chain(others).map(|value| logged(&[("A", value)])));
    assert_eq!(hunted(&hunt_of(indicator), "select A", &trace).0, matching, "{indicator}");
}

#[test]
fn each_kind_is_matched_as_what_it_is() {
    let addresses =
        ["10.0.0.1", "to 10.0.0.1:80.", "[::ffff:10.0.0.1]", "a;10.0.0.1;b", "ip:10.0.0.1"];
    check(
        "10.0.0.1",
        &addresses,
        &["10.0.0.18", "110.0.0.1", "10.0.0.1.5", "Version=10.0.0.1", "a_10.0.0.1_b"],
    );
    check("10.0.0.1", &["http%3A%2F%2F10.0.0.1%2Fa", "Connecting...10.0.0.1"], &[]);
    check("10.0.0.3 - 10.0.0.9", &["10.0.0.3", "10.0.0.7", "10.0.0.9"], &["10.0.0.2", "10.0.0.10"]);
    check("http://a.example:80/dl?id=", &["a.example/dl?id=5"], &["a.example/dl"]);
    check("http://a.example/a?x=1,y=2,label", &["a.example/a?x=1,y=2"], &["a.example/a?x=1"]);
    check("10.0.0.0/9", &["10.127.3.4"], &["10.128.0.1"]);
    check("2001:db8::1", &["[2001:DB8:0::1]:443", "Address:2001:db8::1"], &["2001:db8::10"]);
    let hosts = ["EVIL.example.", "https://a.evil.example/x", "u@evil.example", "%2Fevil.example"];
    check(
        "evil.example",
        &hosts,
        &["notevil.example", "a-evil.example", "evil.example.org", "evil.examples"],
    );
    let urls = ["http://evil.example/a?b", "evil.example/a/b"];
    check(
        "https://evil.example/a",
        &urls,
        &["evil.example/ab", "evil.example", "x.evil.example/a"],
    );
    check(
        "evil.exe",
        &[r#""C:\Evil.exe" -x"#, "evil.exe"],
        &["notevil.exe", "a.evil.exe", "evil.exe.config"],
    );
    let hash = "0123456789abcdef".repeat(2);
    check(
        &hash,
        &[&format!("MD5={},", hash.to_uppercase())],
        &[&format!("{hash}0"), &format!("f{hash}")],
    );
}

#[test]
fn a_path_is_found_however_the_trace_spells_its_start() {
    let spellings = [
        r"c:\windows\a.exe",
        r"\Device\HarddiskVolume3\Windows\a.exe",
        r"\SystemRoot\a.exe",
        r"x \??\C:\Windows\a.exe y",
    ];
    check(
        r"C:\Windows\a.exe",
        &spellings,
        &[r"D:\Windows\a.exe", r"C:\Old\Windows\a.exe", r"C:\Windows\a.exe2"],
    );
    check(
        r"%TEMP%\a.exe",
        &[r"C:\Users\u\AppData\Local\Temp\a.exe", r"%temp%\a.exe"],
        &[r"C:\Windows\a.exe"],
    );
    check(r"C:\Users\<user>\a.exe", &[r"C:\Users\Ada L\a.exe"], &[r"C:\Users\u\bin\a.exe"]);
    check(r"$env:TEMP\{user}\a.exe -k run", &[r"C:\Temp\u\a.exe"], &[]);
    check(r"C:\Temp", &[r"C:\Temp\a", r"dir C:\Temp C:\b"], &[r"C:\Temp Files\a"]);
    check(r"C:\Acme, Inc\a.exe", &[r"C:\Acme, Inc\a.exe"], &[r"C:\Acme\b.exe"]);
    check(r"\\.\pipe\evil", &[r"\Device\NamedPipe\evil", r"\evil"], &[r"C:\evil"]);
    let of_user = [r"HKCU:\Software\A", r"\REGISTRY\USER\S-1-5-18\Software\A", r"Software\A"];
    check(r"HKCU\Software\A", &of_user, &[r"HKLM\Software\A", r"C:\Software\A"]);
    let key = r"\REGISTRY\MACHINE\SYSTEM\ControlSet001\Services\a";
    check(r"HKLM\System\CurrentControlSet\Services\a", &[key], &[&format!("{key}b")]);
}

#[test]
fn undecoded_bytes_and_dns_packets_are_searched() {
    let unknown = |payload: Payload| Event::manifest(Uuid::from_u128(1), 1).payload(payload);
    let trace = in_turn([
        unknown(Payload::new().u8(1).wstr("www.evil.example")),
        unknown(Payload::new().u32(0xFFFF).astr("from 10.0.0.1")),
        unknown(Payload::new().bytes(b"\x03www\x04Evil\x07example\0")),
        unknown(Payload::new().sockaddr("10.0.0.1:80".parse().unwrap())),
        unknown(Payload::new().u32(7).bytes([0xAB; 16])),
        unknown(Payload::new().u32(7).bytes([10, 0, 0, 1]).astr("notevil.example")),
    ]);
    let hunt = hunt_of(&format!("evil.example\n10.0.0.1\n{}", "ab".repeat(16)));
    assert_eq!(
        hunted(&hunt, "select @indicator.type", &trace).0,
        ["domain", "address", "domain", "address", "hash"]
    );
    let query = "@packet.dns_name | count by @indicator, @packet.sport == 53";
    let (rows, _) = hunted(&hunt_of("db.contoso.com\n198.51.100.7"), query, &sample());
    assert_eq!(rows, ["198.51.100.7|true|1", "db.contoso.com|false|1", "db.contoso.com|true|1"]);
}

#[test]
fn a_list_as_reports_give_it_has_the_same_indicators() {
    let trace = in_turn(
        ["evil.example", "10.0.0.1", "a b.exe", "report.example", "0.0.0.0"]
            .map(|it| logged(&[("A", it)])),
    );
    for list in [
        "evil.example\n10.0.0.1\n`a b.exe`",
        "# Report\r\nDomains:\r\n- evil[.]example # C2\r\n\r\nIP addresses\r\n1. 10[.]0[.]0[.]1:443 (C2)\r\nFile name: a b.exe\r\n",
        "127.0.0.1 localhost\n0.0.0.0\tevil.example\n\"10.0.0.1\"\n\"a b.exe\"",
        "C2: evil.example and 10.0.0.1\n'a b.exe'",
        "Indicators,,\n\nThreat Domain,IP:Port,Malware File\nevil.example,10.0.0.1:80,a b.exe\n",
        "0.0.0.0 evil.example\n\"10.0.0.1\",\"a b.exe\"",
        "type,indicator,description,reference\ndomain,evil[.]example,\"see report.example, p. 2\",report.example\nip,10.0.0.1,,\nfilename,a b.exe,,\n",
        "sep=;\nDomain;IP;File name;Source\nevil.example;n/a;;report.example\n;10.0.0.1;a b.exe;\n",
        "Host\tAddress\tFile\nevil.example\t\t\n\t10.0.0.1\ta b.exe\n",
        "| Indicator | Comment |\n|---|---|\n| `evil.example` | report.example |\n| 10.0.0.1 | |\n| a b.exe | |\n",
        "# A feed\n# \"first_seen\",\"ioc_value\",\"reference\"\n\"2025\", \"evil.example\", \"report.example\"\n\"2025\",\"10.0.0.1:443\",\"\"\n\"2025\",\"a b.exe\",\"\"",
    ] {
        let hunt = hunt_of(list);
        let is_of_column = |it: &HuntProblem| it.cause.contains("the column `");
        assert!(hunt.problems().iter().all(is_of_column), "{list}: {:?}", hunt.problems());
        assert_eq!(
            hunted(&hunt, "select @indicator", &trace).0,
            ["evil.example", "10.0.0.1", "a b.exe"],
            "{list}"
        );
    }
}

#[test]
fn what_is_no_indicator_is_named_with_its_line() {
    let hunt = hunt_of("evil.example\n\n10.0.0.256\n");
    assert!(
        hunt.problems()[0].to_string().starts_with("iocs.txt: line 3: `10.0.0.256` is no address")
    );
    for (list, doubt) in [
        (
            "Acme report,,\nindicator,ref\nevil.example,report.example",
            "line 3: the column `ref` is not looked for",
        ),
        ("value,to_ids\nreport.example,0\nevil.example,1", "line 2: the row is marked"),
        (
            "evil.example looks like report.example",
            "line 1: `report.example` is taken for part of a remark",
        ),
        ("Dropped file a.exe", "line 1: `Dropped file a.exe` is read as one file name"),
    ] {
        let hunt = hunt_of(list);
        assert!(
            hunt.indicator_count() == 1 && hunt.problems().last().unwrap().cause.starts_with(doubt),
            "{list}"
        );
    }
    for (list, cause) in [
        ("# none", "no indicator"),
        ("[{\"a\": 1}]", "JSON"),
        ("ip,note\n10.0.0.1,\"a\n10.0.0.2,b\n", "line 2"),
    ] {
        let error = Hunt::builder().indicators("iocs.txt", list).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}
