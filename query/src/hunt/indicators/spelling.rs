//! How an indicator can stand in a text or in bytes, and where it has to begin and end there.

use std::net::IpAddr;
use std::sync::OnceLock;

use super::kind::{Indicator, Kind};
use crate::expr::{Pattern, folded};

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

#[derive(Debug)]
pub(super) struct Spelling {
    /// Folded, unless it is for raw bytes.
    pub(super) needle: Vec<u8>,
    edges: Edges,
}

#[derive(Debug)]
enum Edges {
    Anywhere,
    /// It is not in the middle of a name. A dot may come before it.
    Domain,
    /// No dot may.
    Name,
    Hash,
    /// Any folders may come before it.
    Below,
    /// It starts at the root of this drive, or of a volume whose drive is not known.
    OnDrive(u8),
    /// It is a part of a path with wildcards, which has to match. That is compiled when it is first needed.
    InPattern(String, OnceLock<Option<Pattern>>),
    /// It is the address of a `sockaddr_in`. Any four bytes would occur by chance.
    InSocket,
}

fn spelling(needle: impl Into<Vec<u8>>, edges: Edges) -> Spelling {
    Spelling { needle: needle.into(), edges }
}

/// In folded text.
pub(super) fn in_text(indicator: &Indicator) -> Vec<Spelling> {
    let text = folded(&indicator.text);
    match indicator.kind {
        Kind::Address(_) | Kind::Network(..) => Vec::new(),
        Kind::Domain | Kind::DomainOrFile => vec![spelling(text, Edges::Domain)],
        Kind::Mailbox | Kind::FileName => vec![spelling(text, Edges::Name)],
        Kind::Hash => vec![spelling(text, Edges::Hash)],
        Kind::Url => {
            let rest = text.split_once("://").map_or(&*text, |(_, rest)| rest);
            vec![spelling(rest.trim_end_matches('/'), Edges::Name)]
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
    let is_share = written.starts_with(r"\\");
    let parts =
        Vec::from_iter(written.split(['\\', '/']).filter(|part| !part.is_empty() && *part != "."));
    let (first, below) =
        parts.split_first().map_or(("", &[][..]), |(first, below)| (*first, below));
    let below = String::from_iter(below.iter().flat_map(|part| ["\\", part]));
    let variable = VARIABLES.iter().find(|(name, _)| *name == first).map(|(_, folder)| *folder);
    let is_hive = first.starts_with("HKEY_")
        || ["HKLM", "HKCU", "HKU", "HKCR"].contains(&first.trim_end_matches(':'));
    let mut all = match (variable.unwrap_or(first).as_bytes(), variable) {
        (&[drive, b':'], _) => {
            let in_windows =
                below.strip_prefix(r"\WINDOWS\").map(|rest| format!(r"\SYSTEMROOT\{rest}"));
            let others = in_windows.map(|path| of_parts(&path, Edges::Below));
            [of_parts(&below, Edges::OnDrive(drive))].into_iter().chain(others).collect()
        }
        (_, Some(folder)) => vec![of_parts(&format!("{folder}{below}"), Edges::Below)],
        _ if is_hive => {
            vec![of_parts(&below.replace(r"\CURRENTCONTROLSET", r"\*CONTROLSET*"), Edges::Below)]
        }
        _ if is_share || written.starts_with(['\\', '/']) => {
            vec![of_parts(&format!(r"\{first}{below}"), Edges::Below)]
        }
        // What an unknown variable stands for cannot be guessed.
        _ if first.starts_with('%') => Vec::new(),
        _ => vec![of_parts(&format!("{first}{below}"), Edges::Name)],
    };
    // A command line may have the variable itself, and a script slashes.
    all.push(spelling(written.trim_end_matches(['\\', '/']), Edges::Name));
    all
}

/// `<user>`, `%USERNAME%` and `*` stand for any name, and `?` for any character.
fn of_parts(path: &str, edges: Edges) -> Spelling {
    let mut plain = String::new();
    let mut rest = path;
    while let Some(at) = rest.find(['<', '[', '%']) {
        let closing = match rest.as_bytes()[at] {
            b'<' => '>',
            b'[' => ']',
            _ => '%',
        };
        let Some(length) = rest[at + 1..]
            .find([closing, '\\'])
            .filter(|&it| rest[at + 1 + it..].starts_with(closing))
        else {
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

fn is_in_name(byte: &u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'-' | b'_')
}

impl Spelling {
    /// The first place at which it stands in `text`.
    pub(super) fn find(&self, text: &[u8]) -> Option<usize> {
        let mut from = 0;
        // Occurrences can overlap, and only a later one may have the right edges.
        while let Some(found) = memchr::memmem::find(&text[from..], &self.needle) {
            let at = from + found;
            if self.fits(text, &text[..at], &text[at + self.needle.len()..]) {
                return Some(at);
            }
            if matches!(self.edges, Edges::InPattern(..)) || at == text.len() {
                break;
            }
            from = at + 1;
        }
        None
    }

    fn fits(&self, text: &[u8], before: &[u8], behind: &[u8]) -> bool {
        let ends_name = match behind {
            [b'.', next, ..] | [next, ..] => !is_in_name(next),
            [] => true,
        };
        // In a URL, `%2F` is a slash.
        let starts_name = !before.last().is_some_and(is_in_name)
            || matches!(before, [.., b'%', b'2' | b'3' | b'4' | b'5', _]);
        match &self.edges {
            Edges::Anywhere => true,
            Edges::Domain => starts_name && ends_name,
            Edges::Name => starts_name && ends_name && !before.ends_with(b"."),
            Edges::Below => ends_name,
            // The id of a file in a merged trace is its SHA-1 behind four zeros.
            Edges::Hash => {
                let before = before.strip_suffix(b"0000").unwrap_or(before);
                ![before.last(), behind.first()].into_iter().flatten().any(u8::is_ascii_hexdigit)
            }
            Edges::OnDrive(drive) => ends_name && is_root(before, *drive),
            Edges::InPattern(regex, compiled) => {
                (compiled.get_or_init(|| Pattern::small(regex)).as_ref())
                    .zip(str::from_utf8(text).ok())
                    .is_some_and(|(pattern, text)| pattern.is_match(text))
            }
            Edges::InSocket => matches!(before, [.., 2, 0, _, _]) && behind.starts_with(&[0; 8]),
        }
    }
}

/// True if a path that follows `before` starts at the root of `drive`, as far as the text tells.
fn is_root(before: &[u8], drive: u8) -> bool {
    let digits = before.iter().rev().take_while(|byte| byte.is_ascii_digit()).count();
    match before {
        [.., letter, b':' | b'$'] => *letter == drive,
        [.., last] if is_in_name(last) || matches!(last, b')' | b'%' | b'.' | 0x80..) => {
            before[..before.len() - digits].ends_with(b"HARDDISKVOLUME")
                || before.ends_with(b"%SYSTEMDRIVE%")
        }
        _ => true,
    }
}
