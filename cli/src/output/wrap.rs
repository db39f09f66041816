//! Breaks long lines for a terminal, between words and with an indent, so that each row's start stands out.

use std::io::{self, Write};

use unicode_width::UnicodeWidthStr;

const INDENT: &str = "    ";

/// Takes one whole line with each write.
pub(super) struct Wrapped<W> {
    pub(super) out: W,
    /// `None` leaves lines as they are.
    pub(super) columns: Option<usize>,
}

/// The width of `word` without its colour codes. Any other escape character has been spelt out by now.
fn width(word: &str) -> usize {
    let mut parts = word.split('\u{1B}');
    parts.next().unwrap_or_default().width()
        + parts.map(|part| part.split_once('m').map_or(0, |(_, text)| text.width())).sum::<usize>()
}

fn wrap(line: &str, columns: usize) -> String {
    let (mut wrapped, mut used) = (String::with_capacity(line.len()), 0);
    for piece in line.split_inclusive(' ') {
        let word = width(piece.trim_end());
        // A word that fits no line is left to the terminal, so that it can still be copied in one piece.
        if word > 0 && used + word > columns && used > INDENT.len() {
            wrapped.truncate(wrapped.trim_end_matches(' ').len());
            wrapped.extend(["\n", INDENT]);
            used = INDENT.len();
        }
        wrapped.push_str(piece);
        used += word + usize::from(piece.ends_with(' '));
        if used > columns && word > 0 && word + INDENT.len() > columns {
            used = (used - 1) % columns + 1;
        }
    }
    wrapped
}

impl<W: Write> Write for Wrapped<W> {
    #[inline]
    fn write(&mut self, line: &[u8]) -> io::Result<usize> {
        match self.columns.filter(|&columns| line.len() > columns && columns > INDENT.len()) {
            Some(columns) => {
                self.out.write_all(wrap(&String::from_utf8_lossy(line), columns).as_bytes())
            }
            None => self.out.write_all(line),
        }
        .map(|()| line.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn breaks_between_words_and_does_not_count_colours() {
        assert_eq!(
            wrap("one  \u{1B}[2mtwo=\u{1B}[0m2  three four\n", 10),
            "one  \u{1B}[2mtwo=\u{1B}[0m2\n    three\n    four\n"
        );
        // The terminal breaks the long word, and leaves room for one more behind it.
        assert_eq!(wrap("a bbbbbbbbbbbbbb c dd\n", 10), "a bbbbbbbbbbbbbb c\n    dd\n");
    }
}
