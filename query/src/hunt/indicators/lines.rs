//! Reads a line as a report gives it: an indicator, perhaps with a label, a bullet or a remark.

use super::kind::{Indicator, Kind, is_rooted};
use crate::list::trimmed;

/// What a line or a cell gives.
#[derive(Default)]
pub(super) struct Found {
    pub(super) indicators: Vec<Indicator>,
    pub(super) remarks: Vec<String>,
    /// What it cannot use, or could read in two ways.
    pub(super) doubts: Vec<String>,
}

impl Found {
    pub(super) fn unusable(&mut self, text: &str) {
        let shown = String::from_iter(text.chars().take(80));
        let doubt =
            format!("`{shown}` is no address, network, domain, URL, path, file name or hash");
        self.doubts.push(doubt + ", and is not looked for");
    }

    fn remark(&mut self, text: &str) {
        let text = text.trim_matches([' ', '\t', '"', '-', '–', '(', ')']);
        self.remarks.extend((!text.is_empty()).then(|| text.to_owned()));
    }
}

pub(super) fn is_comment(line: &str) -> bool {
    ["#", "//", ";", "```"].iter().any(|mark| line.starts_with(mark))
}

pub(super) fn read(line: &str) -> Found {
    let comment = [" #", "\t#", " // ", " ; "].iter().filter_map(|mark| line.find(mark)).min();
    let (text, comment) = line.split_at(comment.unwrap_or(line.len()));
    let (text, mut found) = (without_bullet(trimmed(text)), Found::default());
    if let Some(names) = names_in_hosts_file(text) {
        found
            .indicators
            .extend(names.filter(|it| !it.starts_with("localhost")).filter_map(Indicator::parse));
    } else {
        cells(text).into_iter().for_each(|cell| read_cell(cell, &mut found));
        let is_heading = text.ends_with(':') || !text.contains(char::is_alphanumeric);
        if found.indicators.is_empty() && !is_heading {
            found.unusable(text);
        }
        // In quotes or behind a label, it would be plain.
        if let [Indicator { kind: Kind::FileName, text: name }] = found.indicators.as_slice()
            && name == text
            && name.contains(' ')
        {
            found.doubts.push(format!("`{name}` is read as one file name, with its spaces"));
        }
    }
    found.remark(comment.trim_start_matches([' ', '\t', '#', '/', ';']));
    found
}

fn without_bullet(line: &str) -> &str {
    let is_bullet = |mark: &str| {
        ["-", "*", "•", "·", "–", "+"].contains(&mark)
            || mark.strip_suffix(['.', ')']).is_some_and(|number| number.parse::<u16>().is_ok())
    };
    line.split_once([' ', '\t'])
        .filter(|(mark, _)| is_bullet(mark))
        .map_or(line, |(_, rest)| trimmed(rest))
}

/// The address of such a line only says where the names are to lead.
fn names_in_hosts_file(line: &str) -> Option<impl Iterator<Item = &str>> {
    let (address, names) = line.split_once([' ', '\t'])?;
    let is_sink = ["0.0.0.0", "127.0.0.1", "127.0.1.1", "255.255.255.255", "::", "::1"]
        .contains(&address)
        || ["fe00::", "fe80::1%", "ff00::", "ff02::"]
            .iter()
            .any(|start| address.starts_with(start));
    is_sink.then(|| names.split_whitespace())
}

/// The parts between separators. A path or a URL may have commas and semicolons of its own.
pub(super) fn cells(line: &str) -> Vec<&str> {
    const MOST_BYTES: usize = 4096;
    let (mut cells, mut start, mut end) = (Vec::new(), 0, 0);
    for part in line.split([',', ';', '\t', '|', '\n']) {
        let before = &line[start..end];
        let goes_on = before.len() < MOST_BYTES
            && before.ends_with([',', ';'])
            && match Indicator::parse(before).map(|it| it.kind) {
                Some(Kind::Path) => {
                    part.contains('\\') && !is_rooted(part.trim_matches([' ', '"']))
                }
                Some(Kind::Url) => {
                    part.contains(['=', '&', '/'])
                        && !part.contains(' ')
                        && Indicator::parse(part).is_none()
                }
                _ => false,
            };
        if !goes_on && end > 0 {
            cells.push(trimmed(&line[start..end - 1]));
            start = end;
        }
        end += part.len() + 1;
        end = end.min(line.len());
    }
    cells.push(trimmed(&line[start..]));
    cells
}

pub(super) fn read_cell(cell: &str, found: &mut Found) {
    // As `SHA256: ...` or `md5=...`. A drive has one letter, and a scheme is followed by slashes.
    let is_label = |(label, rest): &(&str, &str)| {
        label.len() > 1
            && label.chars().all(|it| it.is_alphanumeric() || " -_".contains(it))
            && !rest.starts_with(['/', '\\', ']'])
    };
    let labelled =
        cell.split_once([':', '=']).filter(is_label).filter(|_| Indicator::parse(cell).is_none());
    let known = found.indicators.len();
    let remark = read_words(labelled.map_or(cell, |(_, rest)| trimmed(rest)), found);
    match labelled {
        _ if found.indicators.len() == known => found.remark(cell),
        Some((label, _)) if remark.is_empty() => found.remark(label),
        _ => found.remark(remark),
    }
}

/// Gives what is left over.
fn read_words<'a>(text: &'a str, found: &mut Found) -> &'a str {
    let (first, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    let whole = Indicator::parse(text);
    let leading = Indicator::parse(first).filter(|_| !rest.is_empty());
    let leading = match (leading, whole) {
        (_, Some(range @ Indicator { kind: Kind::Range(..), .. })) => {
            found.indicators.push(range);
            return "";
        }
        (Some(leading), _) if leading.kind != Kind::Path => leading,
        (None, whole) if !is_rooted(text.trim_start_matches('"')) => {
            found.indicators.extend(whole);
            return "";
        }
        _ => {
            let (path, remark) = text.split_at(end_of_path(text));
            found.indicators.extend(Indicator::parse(path));
            return remark;
        }
    };
    let words = rest.split_whitespace().map(|word| word.trim_matches(['(', ')']));
    let others = Vec::from_iter(
        words.filter(|it| !["and", "or", "&", "/"].contains(it)).map(Indicator::parse),
    );
    // A line of `sha256sum` has the name of the file, which is often a common one.
    let is_of_hash = |it: &Indicator| leading.kind == Kind::Hash && it.kind != Kind::Hash;
    let is_list = others.iter().all(|other| other.as_ref().is_some_and(|it| !is_of_hash(it)));
    let others = Vec::from_iter(others.into_iter().flatten().filter(|it| !is_of_hash(it)));
    found.indicators.push(leading);
    if is_list {
        found.indicators.extend(others);
        return "";
    }
    let unread = others.first().map(|it| format!("`{}` is taken for part of a remark", it.text));
    found.doubts.extend(unread.map(|doubt| doubt + ", and is not looked for"));
    trimmed(rest)
}

/// A path can have spaces, so it goes on until something sets the rest apart, as the ending of a program does.
fn end_of_path(text: &str) -> usize {
    if let Some(length) = text.strip_prefix('"').and_then(|inside| inside.find('"')) {
        return length + 2;
    }
    let ends_file = |&at: &usize| {
        let name = text[..at].rsplit(['\\', '/']).next().unwrap_or_default();
        super::kind::has_file_ending(name)
    };
    let marks = ["  ", " - ", " – "].iter().filter_map(|mark| text.rfind(mark));
    let bracket = text.rfind(" (").filter(|_| text.ends_with(')') && !text.ends_with("(x86)"));
    let remark = marks.chain(bracket).filter(|&at| !text[at..].contains('\\'));
    let spaces = text.match_indices(' ').map(|(at, _)| at).take(100);
    remark.chain(spaces.filter(ends_file)).min().unwrap_or(text.len())
}
