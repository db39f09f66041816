//! Reads a list as a report gives it: an indicator on each line, perhaps with a label, a bullet or a remark.

use super::kind::{Indicator, Kind};
use crate::list::trimmed;

pub(super) struct Entry {
    /// From 1.
    pub(super) line: usize,
    /// Or the text that is none.
    pub(super) indicator: Result<Indicator, String>,
    pub(super) note: Option<String>,
}

/// True for the text of STIX, MISP or OpenIOC.
pub(super) fn is_markup(text: &str) -> bool {
    let start = String::from_iter(trimmed(text).chars().filter(|it| !it.is_whitespace()).take(5));
    ["{\"", "[{", "[\"", "<?xml", "<ioc", "<stix", "<!DOC", "<html"]
        .iter()
        .any(|it| start.starts_with(it))
}

pub(super) fn is_comment(line: &str) -> bool {
    line.is_empty() || ["#", "//", ";", "```"].iter().any(|mark| line.starts_with(mark))
}

/// The lines, whichever way they end.
pub(super) fn numbered(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.lines().flat_map(|line| line.split('\r')).map(trimmed))
}

pub(super) fn read(text: &str, take: &mut impl FnMut(Entry)) {
    for (line, text) in numbered(text).filter(|(_, text)| !is_comment(text)) {
        let comment = [" #", "\t#", " // ", " ; "].iter().filter_map(|mark| text.find(mark)).min();
        let (text, comment) = text.split_at(comment.unwrap_or(text.len()));
        let (indicators, mut remarks) = in_line(without_bullet(trimmed(text)));
        let is_heading = text.ends_with(':') || !text.contains(char::is_alphanumeric);
        if indicators.is_empty() && !is_heading {
            take(Entry { line, indicator: Err(text.to_owned()), note: None });
        }
        remarks.push(comment.trim_start_matches([' ', '\t', '#', '/', ';']));
        remarks.retain(|remark| !remark.is_empty());
        let note = Some(remarks.join("; ")).filter(|note| !note.is_empty());
        for indicator in indicators {
            take(Entry { line, indicator: Ok(indicator), note: note.clone() });
        }
    }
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

/// The indicators of a line, and its other texts.
fn in_line(line: &str) -> (Vec<Indicator>, Vec<&str>) {
    // A URL may have commas and semicolons of its own.
    let is_url = |it: &Indicator| {
        it.kind == Kind::Url && line.contains('?') && line.matches("://").count() < 2
    };
    if let Some(url) = Indicator::parse(line).filter(is_url) {
        return (vec![url], Vec::new());
    }
    let (mut indicators, mut remarks) = (Vec::new(), Vec::new());
    for cell in line.split([',', ';', '\t', '|']).map(trimmed) {
        let (found, remark) = in_cell(cell);
        indicators.extend(found);
        remarks.push(remark.trim_matches([' ', '"', '-', '–', '(', ')']));
    }
    (indicators, remarks)
}

pub(super) fn in_cell(cell: &str) -> (Vec<Indicator>, &str) {
    // As `SHA256: ...` or `md5=...`. A drive has one letter, and a scheme is followed by slashes.
    let is_label = |(label, rest): &(&str, &str)| {
        label.len() > 1
            && label.chars().all(|it| it.is_alphanumeric() || " -_".contains(it))
            && !rest.starts_with(['/', '\\', ']'])
    };
    let whole = Indicator::parse(cell);
    if whole.is_none()
        && let Some((label, rest)) = cell.split_once([':', '=']).filter(is_label)
        && let (found, remark) = in_words(trimmed(rest), Indicator::parse(rest))
        && !found.is_empty()
    {
        return (found, if remark.is_empty() { label } else { remark });
    }
    in_words(cell, whole)
}

/// `whole` is what all of `text` would be.
fn in_words(text: &str, whole: Option<Indicator>) -> (Vec<Indicator>, &str) {
    let (first, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    let Some(leading) = Indicator::parse(first).filter(|_| !rest.is_empty()) else {
        return whole.map_or((Vec::new(), text), |whole| (vec![whole], ""));
    };
    if leading.kind == Kind::Path {
        // The rest is more of the path, as far as nothing sets it apart.
        let end = ["  ", " - ", " – "].iter().filter_map(|mark| text.find(mark));
        let bracket =
            text.rfind(" (").filter(|&at| text.ends_with(')') && !text[at..].contains('\\'));
        let end = end.filter(|&at| !text[at..].contains('\\')).chain(bracket).min();
        let (path, remark) = text.split_at(end.unwrap_or(text.len()));
        return (Vec::from_iter(Indicator::parse(path)), remark);
    }
    let others: Option<Vec<_>> = rest.split_whitespace().map(Indicator::parse).collect();
    let is_sinkhole =
        matches!(leading.kind, Kind::Address(it) if it.is_unspecified() || it.is_loopback());
    match others {
        // A line of a hosts file.
        Some(others) if is_sinkhole => (others, ""),
        // That of `sha256sum` has the name of the file, which is often a common one.
        Some(others)
            if leading.kind != Kind::Hash || others.iter().all(|it| it.kind == Kind::Hash) =>
        {
            ([vec![leading], others].concat(), "")
        }
        _ => (vec![leading], trimmed(rest)),
    }
}
