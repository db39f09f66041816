//! Puts a value of the trace in the form that rules expect, and tells how much of it is known.
//!
//! Rules are written for Sysmon, which asks the running system for drive letters and whole paths. A trace often has
//! less, and to make up the rest would trip the rules about where a file lies.

use std::collections::BTreeMap;
use std::sync::Arc;

use etlq_core::{Arena, Value};

use crate::expr::{Outcome, Scope, Site};

#[derive(Clone, Debug)]
pub(in crate::hunt) enum Form {
    Plain,
    /// A payload field, which an event is known not to have if its schema lacks it.
    MayBeAbsent,
    File,
    Key,
    /// What rules call each value. The name of any other is unknown.
    Names(Arc<BTreeMap<String, String>>),
}

/// What is known of a field. Each value is null if there is none.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(in crate::hunt) struct Reading<'a> {
    pub(in crate::hunt) whole: Value<'a>,
    /// What the field ends with.
    pub(in crate::hunt) end: Value<'a>,
    /// What it contains.
    pub(in crate::hunt) part: Value<'a>,
    pub(in crate::hunt) is_absent: bool,
}

impl<'a> Reading<'a> {
    fn whole(value: Value<'a>) -> Self {
        Self { whole: value, end: value, part: value, is_absent: false }
    }

    fn end(text: &'a str) -> Self {
        Self { end: Value::Text(text), ..Self::part(Value::Text(text)) }
    }

    pub(in crate::hunt) fn part(part: Value<'a>) -> Self {
        Self { part, ..Self::default() }
    }
}

impl Form {
    #[inline]
    pub(in crate::hunt) fn read<'a>(&'a self, value: Value<'a>, scope: &Scope<'a>) -> Reading<'a> {
        let arena = scope.arena;
        // An event log has the numbers, and not their names.
        match (self, value.unnamed()) {
            (Self::MayBeAbsent, Value::List([])) => {
                Reading { is_absent: true, ..Reading::default() }
            }
            (_, Value::Null | Value::List([])) => Reading::default(),
            (Self::Plain | Self::MayBeAbsent, Value::Bytes(_)) => {
                Reading::whole(Value::Text(scope.text(value)))
            }
            (Self::Plain | Self::MayBeAbsent, value) => Reading::whole(value),
            (Self::Names(names), value) => (names.get(scope.text(value)))
                .map_or_else(Reading::default, |name| Reading::whole(Value::Text(name))),
            (Self::File, Value::Text(path)) if !path.is_empty() => {
                let has_drives =
                    || scope.joins().is_some_and(|(joins, at)| joins.paths().has_drives(at));
                let assume_drive = || scope.observe(Site::DRIVE, Outcome::Unanswered);
                file(path, has_drives, assume_drive, arena)
            }
            (Self::Key, Value::Text(path)) if !path.is_empty() => key(path, arena),
            (Self::File | Self::Key, _) => Reading::default(),
        }
    }
}

fn below<'p>(path: &'p str, start: &str) -> Option<&'p str> {
    let (own, rest) = path.split_at_checked(start.len())?;
    own.eq_ignore_ascii_case(start).then_some(rest)
}

fn joined<'a>(parts: &[&str], arena: &'a Arena) -> &'a str {
    arena.text(|out| parts.iter().for_each(|part| out.extend_from_slice(part.as_bytes())))
}

fn file<'a>(
    path: &'a str,
    has_drives: impl Fn() -> bool,
    assume_drive: impl Fn(),
    arena: &'a Arena,
) -> Reading<'a> {
    let path = [r"\??\", r"\\?\"].iter().find_map(|start| below(path, start)).unwrap_or(path);
    let on_c = |folder, rest| {
        assume_drive();
        Reading::whole(Value::Text(joined(&["C:", folder, rest], arena)))
    };
    let volume = below(path, r"\Device\HarddiskVolume")
        .map(|rest| rest.trim_start_matches(|char: char| char.is_ascii_digit()))
        .filter(|rest| rest.starts_with('\\'));
    let reading = if let Some(rest) = volume {
        // The drives that the trace gives have been put in, so this volume has none, or it was mounted later.
        if has_drives() { Reading::end(rest) } else { on_c("", rest) }
    } else if let Some(rest) = below(path, r"\SystemRoot\") {
        on_c(r"\Windows\", rest)
    } else if let Some(rest) = below(path, r"\Device\Mup\").or_else(|| below(path, r"UNC\")) {
        // A redirector puts its own name and the drive letter before the server.
        let mut rest = rest;
        while let Some((_, behind)) = rest.split_once('\\').filter(|_| rest.starts_with(';')) {
            rest = behind;
        }
        Reading::whole(Value::Text(joined(&[r"\\", rest], arena)))
    } else {
        match path.as_bytes() {
            [_, b':', ..] | [b'\\', b'\\', ..] => Reading::whole(Value::Text(path)),
            _ if below(path, r"\Device\").is_some() => Reading::whole(Value::Text(path)),
            [b'\\', ..] => on_c("", path),
            _ if path.contains('\\') => Reading::end(joined(&["\\", path], arena)),
            _ => return name_of_process(path, arena),
        }
    };
    without_short_names(reading)
}

/// The kernel's record of a process has only the start of a long name, and `?` for a letter that it cannot spell.
fn name_of_process<'a>(name: &'a str, arena: &'a Arena) -> Reading<'a> {
    const SHORTEST_CUT: usize = 14;
    let (in_folder, extension) = (joined(&["\\", name], arena), name.rsplit_once('.'));
    let is_program = extension.is_some_and(|(_, it)| it.eq_ignore_ascii_case("exe"));
    match extension {
        _ if name.contains('?') || name.len() >= SHORTEST_CUT && !is_program => {
            Reading::part(Value::Text(in_folder))
        }
        // As `System` or `Registry`, which have no file.
        None => Reading::end(name),
        Some(_) => Reading::end(in_folder),
    }
}

/// Rules would not know `PROGRA~2` for the folder that it is, so only what follows counts as known.
fn without_short_names(reading: Reading<'_>) -> Reading<'_> {
    let Value::Text(path) = reading.end else { return reading };
    let is_short = |&at: &usize| {
        let is_numbered = path.as_bytes().get(at + 1).is_some_and(u8::is_ascii_digit);
        is_numbered && path[..at].rsplit('\\').next().is_some_and(|it| (1..=6).contains(&it.len()))
    };
    let Some(last) = memchr::memrchr_iter(b'~', path.as_bytes()).find(is_short) else {
        return reading;
    };
    let rest = &path[last..];
    let end = rest.find('\\').or_else(|| rest.find('.')).map(|at| Value::Text(&rest[at..]));
    Reading { end: end.unwrap_or_default(), ..Reading::part(reading.part) }
}

fn key<'a>(path: &'a str, arena: &'a Arena) -> Reading<'a> {
    const ROOTS: [(&str, &str); 3] = [
        (r"\REGISTRY\MACHINE\SOFTWARE\Classes", "HKCR"),
        (r"\REGISTRY\MACHINE", "HKLM"),
        (r"\REGISTRY\USER", "HKU"),
    ];
    let under = |start| below(path, start).filter(|it| it.is_empty() || it.starts_with('\\'));
    let control_set =
        below(path, r"\REGISTRY\MACHINE\SYSTEM\ControlSet").and_then(|it| it.get(3..));
    let root = match control_set {
        Some(rest) => Some((r"HKLM\System\CurrentControlSet", rest)),
        None => ROOTS.iter().find_map(|&(start, short)| Some((short, under(start)?))),
    };
    match root {
        Some((root, rest)) => Reading::whole(Value::Text(joined(&[root, rest], arena))),
        None if under(r"\REGISTRY").is_some() => Reading::whole(Value::Text(path)),
        // The key was opened before the trace, below one that no record names.
        None => Reading::end(joined(&["\\", path.trim_start_matches('\\')], arena)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The whole value, or else what is known of it, with `*` for the rest.
    fn known(reading: Reading<'_>) -> String {
        match reading {
            Reading { whole: Value::Text(text), .. } => text.to_owned(),
            Reading { end: Value::Text(text), .. } => format!("*{text}"),
            Reading { part, .. } => format!("*{part}*"),
        }
    }

    #[test]
    fn a_file_is_known_as_far_as_the_trace_tells() {
        let arena = Arena::default();
        for (path, expected, is_assumed) in [
            (r"\Device\HarddiskVolume12\a\b.exe", r"C:\a\b.exe", true),
            (r"\SystemRoot\System32\a.sys", r"C:\Windows\System32\a.sys", true),
            (r"\Windows\a.exe", r"C:\Windows\a.exe", true),
            (r"\??\D:\a.exe", r"D:\a.exe", false),
            (r"\Device\Mup\;LanmanRedirector\;Z:01\host\a.exe", r"\\host\a.exe", false),
            (r"\??\UNC\host\a.exe", r"\\host\a.exe", false),
            (r"\Device\HarddiskVolumeShadowCopy1\a", r"\Device\HarddiskVolumeShadowCopy1\a", false),
            (r"System32\a.sys", r"*\System32\a.sys", false),
            ("cmd.exe", r"*\cmd.exe", false),
            ("SearchProtocol", r"*\SearchProtocol*", false),
            ("Registry", "*Registry", false),
            (r"D:\PROGRA~2\a\b.exe", r"*\a\b.exe", false),
            (r"D:\a\LONGNA~1.EXE", "*.EXE", false),
            (r"D:\a\~1.tmp", r"D:\a\~1.tmp", false),
        ] {
            let assumed = std::cell::Cell::new(false);
            assert_eq!(known(file(path, || false, || assumed.set(true), &arena)), expected);
            assert_eq!(assumed.get(), is_assumed, "{path}");
        }
        let unmapped = file(r"\Device\HarddiskVolume7\a.exe", || true, || (), &arena);
        assert_eq!(known(unmapped), r"*\a.exe");
    }

    #[test]
    fn a_key_is_spelt_as_sysmon_spells_it() {
        let arena = Arena::default();
        for (path, expected) in [
            (
                r"\Registry\Machine\SYSTEM\ControlSet001\Services",
                r"HKLM\System\CurrentControlSet\Services",
            ),
            (r"\REGISTRY\MACHINE\SOFTWARE\Classes\exefile", r"HKCR\exefile"),
            (r"\REGISTRY\MACHINE\SOFTWARE\ClassesToo", r"HKLM\SOFTWARE\ClassesToo"),
            (r"\REGISTRY\USER\S-1-5-18\Run", r"HKU\S-1-5-18\Run"),
            (r"\REGISTRY\A\x", r"\REGISTRY\A\x"),
            (r"Software\Run", r"*\Software\Run"),
        ] {
            assert_eq!(known(key(path, &arena)), expected);
        }
    }
}
