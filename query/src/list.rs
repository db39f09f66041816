//! Named lists of texts, which a query refers to as `list("NAME")`.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::Arc;

/// The separators that a spreadsheet puts between columns.
const SEPARATORS: [char; 3] = [',', ';', '\t'];

/// Texts to look for, such as indicators. A clone shares them.
#[derive(Clone, Debug)]
pub struct List(Arc<[Arc<str>]>);

/// Lists by their names.
pub type Lists = BTreeMap<String, List>;

/// Why a text is no list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ListError {
    /// It is longer than [`List::MAX_BYTES`].
    #[error("a list has at most {} MiB", List::MAX_BYTES >> 20)]
    TooLarge,
    /// The line of this number, from 1, has several columns; or it is the first, and all seem to.
    #[error(
        "line {0} has several columns, and a list has one; an entry with a comma, semicolon or tab needs double quotes"
    )]
    SeveralColumns(usize),
    /// The line of this number opens a quote that it does not close.
    #[error("line {0} has a quote that is never closed; an entry is one line")]
    OpenQuote(usize),
    /// The line of this number has a `#` that may or may not start a comment.
    #[error(
        "line {0}: the `#` could start a comment or belong to the entry; put a space behind it, or the entry in quotes"
    )]
    UnclearComment(usize),
}

impl List {
    /// The longest text of a list.
    pub const MAX_BYTES: usize = 16 << 20;

    /// Reads an entry from each line, without the spaces at its ends, and without quotes around all of it. Blank lines
    /// are skipped, and so are comments: lines that start with `#`, and the rest of a line from a `#` between spaces.
    pub fn parse(text: &str) -> Result<Self, ListError> {
        if text.len() > Self::MAX_BYTES {
            return Err(ListError::TooLarge);
        }
        let mut all = Vec::new();
        for (number, line) in (1..).zip(text.lines().flat_map(|line| line.split('\r')).map(trimmed))
        {
            let entry = entry(line, number)?;
            if !entry.is_empty() && !entry.starts_with('#') {
                all.push((number, line.starts_with('"'), entry));
            }
        }
        // A spreadsheet puts no quotes around plain cells, so only all lines together show that it has several columns.
        for separator in SEPARATORS {
            if all.iter().all(|(_, is_quoted, entry)| !is_quoted && entry.contains(separator)) {
                for (number, _, entry) in &mut all {
                    *entry = trimmed(entry.trim_end_matches(separator)).into();
                    if entry.contains(separator) {
                        return Err(ListError::SeveralColumns(*number));
                    }
                }
            }
        }
        Ok(Self(
            all.into_iter().map(|(.., entry)| entry).filter(|entry| !entry.is_empty()).collect(),
        ))
    }

    /// Each entry, and behind it what it stands for if it was written for a web page: `hxxp://a[.]b` for `http://a.b`.
    pub(crate) fn spellings(&self) -> Vec<Arc<str>> {
        let plain = |entry: &Arc<str>| match refanged(entry) {
            Cow::Owned(plain) => Some(Arc::from(plain)),
            Cow::Borrowed(_) => None,
        };
        self.0.iter().flat_map(|entry| [Some(Arc::clone(entry)), plain(entry)]).flatten().collect()
    }

    /// The entries, in order.
    pub fn entries(&self) -> &[Arc<str>] {
        &self.0
    }
}

impl<T: AsRef<str>> FromIterator<T> for List {
    /// Takes each entry as it is.
    fn from_iter<I: IntoIterator<Item = T>>(entries: I) -> Self {
        Self(entries.into_iter().map(|entry| entry.as_ref().into()).collect())
    }
}

/// `text` without the disguises that keep a reader from following it.
pub(crate) fn refanged(text: &str) -> Cow<'_, str> {
    const DISGUISES: [(&str, &str); 17] = [
        ("\u{A0}", " "),
        (" [.] ", "."),
        ("[.]", "."),
        ("(.)", "."),
        ("{.}", "."),
        ("[dot]", "."),
        ("[DOT]", "."),
        ("(dot)", "."),
        ("[://]", "://"),
        ("[:]", ":"),
        ("[/]", "/"),
        ("[@]", "@"),
        ("[at]", "@"),
        ("hxxp", "http"),
        ("hXXp", "http"),
        ("HXXP", "http"),
        ("fxp:", "ftp:"),
    ];
    if !text.contains(['[', '(', '{', '\u{A0}']) && !text.contains(['x', 'X']) {
        return text.into();
    }
    let found = DISGUISES.iter();
    found.fold(text.into(), |text, (old, new)| match text.contains(old) {
        true => text.replace(old, new).into(),
        false => text,
    })
}

/// Files that were joined have a byte order mark inside, a web page leaves zero-width spaces, and DOS ends with Ctrl-Z.
pub(crate) fn trimmed(text: &str) -> &str {
    text.trim_matches(|char: char| {
        char.is_whitespace() || matches!(char, '\u{FEFF}' | '\u{200B}' | '\u{1A}')
    })
}

fn entry(line: &str, number: usize) -> Result<Arc<str>, ListError> {
    if let Some(opened) = line.strip_prefix('"') {
        let (inside, rest) = up_to_closing_quote(opened).ok_or(ListError::OpenQuote(number))?;
        let behind = trimmed(rest.trim_start_matches(SEPARATORS));
        if behind.is_empty() || behind.starts_with('#') {
            return Ok(trimmed(&inside.replace("\"\"", "\"")).into());
        }
        if rest.starts_with(SEPARATORS) {
            return Err(ListError::SeveralColumns(number));
        }
        // Otherwise it is a command line that starts with a path in quotes.
    }
    let mut marks = line.match_indices('#').map(|(at, _)| (&line[..at], &line[at + 1..]));
    let entry = match marks
        .find(|(before, _)| before.is_empty() || before.ends_with(char::is_whitespace))
    {
        None => line,
        Some((before, after))
            if before.is_empty() || after.is_empty() || after.starts_with(char::is_whitespace) =>
        {
            trimmed(before)
        }
        Some(_) => return Err(ListError::UnclearComment(number)),
    };
    if entry.contains('\t') { Err(ListError::SeveralColumns(number)) } else { Ok(entry.into()) }
}

/// What stands before and behind the first quote that is not doubled.
pub(crate) fn up_to_closing_quote(text: &str) -> Option<(&str, &str)> {
    let mut from = 0;
    loop {
        let at = from + text[from..].find('"')?;
        if !text[at + 1..].starts_with('"') {
            return Some((&text[..at], &text[at + 1..]));
        }
        from = at + 2;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn entries(text: &str) -> Result<Vec<String>, ListError> {
        Ok(List::parse(text)?.entries().iter().map(ToString::to_string).collect())
    }

    #[test]
    fn a_list_as_people_save_it_has_the_same_entries() {
        for saved in [
            "a.example\nb#c \"d\"",
            "# hosts\r\n\r\n  a.example\u{A0}\t\r\n\u{FEFF}b#c \"d\"\r\n\u{1A}",
            "a.example  # seen on Monday\rb#c \"d\" #\r",
            "\"# hosts\"\n\"\"\n\"a.example \",,\n\"b#c \"\"d\"\"\" # why",
        ] {
            assert_eq!(entries(saved).unwrap(), ["a.example", "b#c \"d\""], "{saved:?}");
        }
        assert_eq!(entries(r#""C:\a b.exe" -x"#).unwrap(), [r#""C:\a b.exe" -x"#]);
    }

    #[test]
    fn what_could_be_read_in_two_ways_is_refused_with_its_line() {
        assert_eq!(entries("a\r\n\"b\",\"c\""), Err(ListError::SeveralColumns(2)));
        assert_eq!(entries("# x\nhost,kind\na.example,c2"), Err(ListError::SeveralColumns(2)));
        assert_eq!(entries("a;\n;\nb;").unwrap(), ["a", "b"]);
        assert_eq!(entries("a.dll,Run\nb").unwrap(), ["a.dll,Run", "b"]);
        assert_eq!(entries("a\tb"), Err(ListError::SeveralColumns(1)));
        assert_eq!(entries("\n\nuser #1"), Err(ListError::UnclearComment(3)));
        assert_eq!(entries("\"a\nb\""), Err(ListError::OpenQuote(1)));
    }
}
