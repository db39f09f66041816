//! Goes through a list, in which plain lines and tables may follow each other.

use super::lines::{self, Found};
use super::table::{self, Table};
use crate::list::trimmed;

/// A quote that is still open after so many lines was not meant as one.
const MOST_LINES_OF_ROW: usize = 50;

/// True for the text of STIX, MISP or OpenIOC.
fn is_markup(text: &str) -> bool {
    let start = String::from_iter(trimmed(text).chars().filter(|it| !it.is_whitespace()).take(5));
    ["{\"", "[{", "[\"", "<?xml", "<ioc", "<stix", "<!DOC", "<html"]
        .iter()
        .any(|it| start.starts_with(it))
}

/// Calls `take` with what each line or row gives, and the number of its first line.
pub(super) fn read(text: &str, mut take: impl FnMut(usize, Found)) -> Result<(), String> {
    if is_markup(text) {
        return Err("this is JSON or XML; give the indicators one on each line, or as CSV".into());
    }
    let mut all = (1..).zip(text.lines().flat_map(|line| line.split('\r')));
    let (mut table, mut in_comment, mut has_rows) = (None::<Table>, None, false);
    while let Some((number, untrimmed)) = all.next() {
        let line = trimmed(untrimmed);
        let is_row = table.as_ref().is_some_and(|table| table.has_row(untrimmed));
        // Excel takes a first line `sep=;`.
        if line.is_empty() || line.starts_with("sep=") {
            has_rows = false;
            continue;
        }
        if lines::is_comment(line) && !(is_row && line.starts_with(';')) {
            // Some feeds have their header as the last line of a comment.
            in_comment = Table::headed(line.trim_start_matches(['#', ' '])).or(in_comment);
            continue;
        }
        let is_better = |new: &Table| {
            !is_row
                || !has_rows
                    && table
                        .as_ref()
                        .is_none_or(|it| new.known_columns() >= it.known_columns().max(2))
        };
        if let Some(new) =
            (!is_row || !has_rows).then(|| Table::headed(untrimmed)).flatten().filter(is_better)
        {
            (table, in_comment, has_rows) = (Some(new), None, false);
            continue;
        }
        table =
            in_comment.take().filter(|it| it.known_columns() > 1 && it.fits(untrimmed)).or(table);
        let Some(table) = table.as_mut().filter(|table| table.has_row(untrimmed)) else {
            if !table::is_heading(line) {
                take(number, lines::read(line));
            }
            continue;
        };
        let (mut row, mut more) = (untrimmed.to_owned(), all.by_ref().take(MOST_LINES_OF_ROW));
        let found = loop {
            match table.read(&row) {
                Some(found) => break found,
                None => {
                    let unclosed = || format!("line {number} has a quote that is never closed");
                    row.extend(["\n", more.next().ok_or_else(unclosed)?.1]);
                }
            }
        };
        has_rows = true;
        take(number, found);
    }
    Ok(())
}
