//! The ways in which each kind of indicator can stand in a text or in bytes.

use std::net::IpAddr;
use std::sync::OnceLock;

use super::kind::{Indicator, Kind};
use super::spelling::{Edges, Spelling, spelling};
use crate::expr::folded;

/// The folders that variables stand for, without their drive.
const VARIABLES: [(&str, &str); 16] = [
    ("%ALLUSERSPROFILE%", r"\PROGRAMDATA"),
    ("%APPDATA%", r"\APPDATA\ROAMING"),
    ("%COMMONPROGRAMFILES%", r"\COMMON FILES"),
    ("%HOMEPATH%", r"\USERS\*"),
    ("%LOCALAPPDATA%", r"\APPDATA\LOCAL"),
    ("%PROGRAMDATA%", r"\PROGRAMDATA"),
    ("%PROGRAMFILES%", r"\PROGRAM FILES*"),
    ("%PROGRAMFILES(X86)%", r"\PROGRAM FILES (X86)"),
    ("%PUBLIC%", r"\USERS\PUBLIC"),
    ("%SYSTEM%", r"\WINDOWS\SYSTEM32"),
    ("%SYSTEMDRIVE%", "C:"),
    ("%SYSTEMROOT%", r"\WINDOWS"),
    ("%TEMP%", r"\TEMP"),
    ("%TMP%", r"\TEMP"),
    ("%USERPROFILE%", r"\USERS\*"),
    ("%WINDIR%", r"\WINDOWS"),
];

/// What the path of a key has before the part below each hive. Reports use the first two.
const HIVES: [&[&str]; 4] = [
    &["HKLM", "HKEY_LOCAL_MACHINE", r"\MACHINE"],
    &["HKCU", "HKEY_CURRENT_USER", ".DEFAULT", "0"],
    &["HKU", "HKEY_USERS", r"\USER"],
    &["HKCR", "HKEY_CLASSES_ROOT", "CLASSES"],
];

/// In folded text.
pub(super) fn in_text(indicator: &Indicator) -> Vec<Spelling> {
    let text = folded(&indicator.text);
    match indicator.kind {
        Kind::Address(_) | Kind::Network(..) | Kind::Range(..) => Vec::new(),
        Kind::Domain | Kind::DomainOrFile => vec![spelling(text, Edges::Domain)],
        Kind::Mailbox | Kind::FileName => vec![spelling(text, Edges::Name)],
        Kind::Hash => vec![spelling(text, Edges::Hash)],
        Kind::Url => {
            let rest =
                text.split_once("://").map_or(&*text, |(_, rest)| rest).trim_end_matches('/');
            let (host, path) = rest.split_at(rest.find('/').unwrap_or(rest.len()));
            let usual = [":80", ":443"].iter().find_map(|port| host.strip_suffix(port));
            let all =
                [rest.to_owned()].into_iter().chain(usual.map(|host| format!("{host}{path}")));
            all.map(|url| spelling(url, Edges::Name)).collect()
        }
        Kind::Path => of_path(&text),
    }
}

/// In bytes as they are, and in bytes whose letters are folded.
pub(super) fn in_bytes(indicator: &Indicator) -> [Option<Spelling>; 2] {
    let text = &indicator.text;
    let raw = match indicator.kind {
        Kind::Address(IpAddr::V4(address)) => Some(spelling(address.octets(), Edges::InSocket)),
        // One with many zeros would occur by chance.
        Kind::Address(IpAddr::V6(address))
            if address.octets().iter().filter(|&&it| it != 0).count() > 4 =>
        {
            Some(spelling(address.octets(), Edges::Anywhere))
        }
        Kind::Hash => {
            let byte = |at: usize| u8::from_str_radix(&text[at..at + 2], 16).unwrap_or(0);
            Some(spelling(Vec::from_iter((0..text.len()).step_by(2).map(byte)), Edges::Anywhere))
        }
        _ => None,
    };
    // A DNS message has the length of each label in place of the dots.
    let labels =
        text.split('.').flat_map(|label| [label.len() as u8].into_iter().chain(label.bytes()));
    let in_message = matches!(indicator.kind, Kind::Domain | Kind::DomainOrFile)
        .then(|| spelling(Vec::from_iter(labels.chain([0])).to_ascii_uppercase(), Edges::Anywhere));
    [raw, in_message]
}

fn of_path(written: &str) -> Vec<Spelling> {
    // A report made from JSON doubles each backslash.
    let mut parts =
        written.split(['\\', '/']).filter(|part| !matches!(*part, "" | "." | "?" | "??"));
    let first = parts.next().unwrap_or_default();
    let first = first.strip_prefix("$ENV:").map_or(first.to_owned(), |name| format!("%{name}%"));
    let below = String::from_iter(parts.flat_map(|part| ["\\", part]));
    let variable = VARIABLES.iter().find(|(name, _)| *name == first).map(|(_, folder)| *folder);
    let hive = HIVES.into_iter().find(|roots| roots[..2].contains(&first.trim_end_matches(':')));
    let mut all = match (variable.unwrap_or(&first).as_bytes(), variable, hive) {
        (&[drive, b':'], ..) => {
            let in_windows =
                below.strip_prefix(r"\WINDOWS\").map(|rest| format!(r"\SYSTEMROOT\{rest}"));
            let others = in_windows.map(|path| of_parts(&path, Edges::Below));
            [of_parts(&below, Edges::OnDrive(drive))].into_iter().chain(others).collect()
        }
        (_, Some(folder), _) => vec![of_parts(&format!("{folder}{below}"), Edges::Below)],
        (.., Some(roots)) => {
            let key = below.replace(r"\CURRENTCONTROLSET", r"\*CONTROLSET*");
            vec![of_parts(key.trim_start_matches('\\'), Edges::InHive(roots))]
        }
        // The kernel and Sysmon each have a spelling of their own.
        (b"PIPE", ..) => vec![
            of_parts(&format!(r"\PIPE{below}"), Edges::Below),
            of_parts(&format!(r"\NAMEDPIPE{below}"), Edges::Below),
            spelling(below, Edges::Whole),
        ],
        _ if written.starts_with(['\\', '/']) => {
            vec![of_parts(&format!(r"\{first}{below}"), Edges::Below)]
        }
        // What an unknown variable stands for cannot be guessed.
        _ if is_variable(&first) => Vec::new(),
        _ => vec![of_parts(&format!("{first}{below}"), Edges::Name)],
    };
    // A command line may have the variable itself, and a script slashes.
    if variable.is_some() || is_variable(&first) || written.contains('/') || written.contains(r"\\")
    {
        all.push(spelling(written.trim_end_matches(['\\', '/']), Edges::Name));
    }
    all
}

fn is_variable(part: &str) -> bool {
    part.starts_with('%') && part.ends_with('%')
}

/// `<user>`, `{user}`, `%USERNAME%` and `*` stand for any name, and `?` for any character.
fn of_parts(path: &str, edges: Edges) -> Spelling {
    let is_guid = |text: &str| uuid::Uuid::try_parse(text).is_ok();
    let mut plain = String::new();
    let mut rest = path;
    while let Some(at) = rest.find(['<', '[', '{', '%']) {
        let closing = match rest.as_bytes()[at] {
            b'<' => '>',
            b'[' => ']',
            b'{' => '}',
            _ => '%',
        };
        let Some(length) = rest[at + 1..].find([closing, '\\']).filter(|&it| {
            rest[at + 1 + it..].starts_with(closing) && !is_guid(&rest[at + 1..][..it])
        }) else {
            plain += &rest[..=at];
            rest = &rest[at + 1..];
            continue;
        };
        plain.extend([&rest[..at], "*"]);
        rest = &rest[at + length + 2..];
    }
    plain += rest;
    if !plain.contains(['*', '?']) {
        return spelling(plain, edges);
    }
    let piece = |char| match char {
        '*' => r"[^\\]*".to_owned(),
        '?' => r"[^\\]".to_owned(),
        plain => regex_syntax::escape(plain.encode_utf8(&mut [0; 4])),
    };
    let regex = format!("{}(?:$|[^A-Z0-9_.-])", String::from_iter(plain.chars().map(piece)));
    let longest = plain.split(['*', '?']).max_by_key(|text| text.len()).unwrap_or_default();
    spelling(longest, Edges::InPattern(regex, OnceLock::new()))
}
