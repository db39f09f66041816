//! A row of bytes that stands for an indicator, and what may come before and behind it.

use std::sync::OnceLock;

use crate::expr::Pattern;

#[derive(Debug)]
pub(super) struct Spelling {
    /// Folded, unless it is for raw bytes.
    pub(super) needle: Vec<u8>,
    edges: Edges,
}

#[derive(Debug)]
pub(super) enum Edges {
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
    /// It is a key below one of these roots, or below one that is not known.
    InHive(&'static [&'static str]),
    /// It is all of the text.
    Whole,
    /// It is a part of a path with wildcards, which has to match. That is compiled when it is first needed.
    InPattern(String, OnceLock<Option<Pattern>>),
    /// It is the address of a `sockaddr_in`. Any four bytes would occur by chance.
    InSocket,
}

pub(super) fn spelling(needle: impl Into<Vec<u8>>, edges: Edges) -> Spelling {
    Spelling { needle: needle.into(), edges }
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
            _ if self.needle.ends_with(b"=") || self.needle.ends_with(b"?") => true,
            [b'.', next, ..] | [next, ..] => !is_in_name(next),
            [] => true,
        };
        // In a URL, `%2F` is a slash.
        let starts_name = !before.last().is_some_and(is_in_name)
            || matches!(before, [.., b'%', b'2' | b'3' | b'4' | b'5', _]);
        // `C:\Temp` is not the start of `C:\Temp Files\a`.
        let ends_path = || {
            let more = behind.strip_prefix(b" ").unwrap_or_default();
            let words = more
                .iter()
                .take_while(|it| it.is_ascii_alphanumeric() || b" ()".contains(it))
                .count();
            let has_ending =
                self.needle.rsplit(|&it| it == b'\\').next().is_some_and(|it| it.contains(&b'.'));
            ends_name && (has_ending || words == 0 || more.get(words) != Some(&b'\\'))
        };
        match &self.edges {
            Edges::Anywhere => true,
            Edges::Domain => starts_name && ends_name,
            Edges::Name => starts_name && ends_name && !before.ends_with(b"."),
            Edges::Below => ends_path(),
            Edges::Whole => before.is_empty() && behind.is_empty(),
            Edges::InHive(roots) => ends_path() && is_below_root(before, roots),
            // The id of a file in a merged trace is its SHA-1 behind four zeros.
            Edges::Hash => {
                let before = before.strip_suffix(b"0000").unwrap_or(before);
                ![before.last(), behind.first()].into_iter().flatten().any(u8::is_ascii_hexdigit)
            }
            Edges::OnDrive(drive) => ends_path() && is_root(before, *drive),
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

/// A root that is a digit stands for any, as the SID of a user ends in one.
fn is_below_root(before: &[u8], roots: &[&str]) -> bool {
    let Some(root) = before.strip_suffix(b"\\") else { return before.is_empty() };
    let root = root.strip_suffix(b":").unwrap_or(root);
    let is_it = |own: &&str| match *own {
        "0" => {
            root.last().is_some_and(u8::is_ascii_digit)
                && memchr::memmem::find(root, b"S-1-").is_some()
        }
        own => root.ends_with(own.as_bytes()),
    };
    root.is_empty() || roots.iter().any(is_it)
}
