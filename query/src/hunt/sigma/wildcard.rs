//! A text of a rule, with its wildcards.

use rsigma_parser::{SigmaString, SpecialChar, StringPart};

use crate::expr::TextTest;

const DASHES: [char; 5] = ['-', '/', '–', '—', '―'];

#[derive(Clone, Debug, PartialEq, Eq)]
enum Piece {
    Text(String),
    AnyText,
    AnyChar,
    AnyDash,
}

/// A pattern for a whole value.
#[derive(Clone, Debug)]
pub(super) struct Wildcard(Vec<Piece>);

/// What a pattern comes down to, if it has only plain text between its ends.
pub(super) enum Simple<'a> {
    Equals(&'a str),
    /// Its text is the longest.
    Text(TextTest),
}

impl Wildcard {
    pub(super) fn plain(text: String) -> Self {
        Self(vec![Piece::Text(text)])
    }

    pub(super) fn new(value: &SigmaString) -> Self {
        let piece = |part: &StringPart| match part {
            StringPart::Plain(text) => Piece::Text(text.clone()),
            StringPart::Special(SpecialChar::WildcardMulti) => Piece::AnyText,
            StringPart::Special(SpecialChar::WildcardSingle) => Piece::AnyChar,
        };
        Self::without_repeats(value.parts.iter().map(piece).collect())
    }

    fn without_repeats(mut pieces: Vec<Piece>) -> Self {
        pieces.dedup_by(|one, other| *one == Piece::AnyText && one == other);
        Self(pieces)
    }

    /// Lets any dash stand for the `-` or `/` at the start of a word, as Windows programs do.
    pub(super) fn with_any_dash(self) -> Self {
        let is_in_word = |char: char| char.is_alphanumeric() || char == '_';
        let mut pieces = Vec::new();
        for piece in self.0 {
            let Piece::Text(text) = piece else {
                pieces.push(piece);
                continue;
            };
            let starts_option = |&at: &usize| {
                !text[..at].ends_with(is_in_word) && text[at + 1..].starts_with(is_in_word)
            };
            let mut from = 0;
            for at in text.match_indices(['-', '/']).map(|(at, _)| at).filter(starts_option) {
                pieces.extend([Piece::Text(text[from..at].into()), Piece::AnyDash]);
                from = at + 1;
            }
            pieces.push(Piece::Text(text[from..].into()));
        }
        pieces.retain(|piece| *piece != Piece::Text(String::new()));
        Self(pieces)
    }

    /// Each text that it stands for. `None` if they are too many.
    pub(super) fn spellings(&self) -> Option<Vec<String>> {
        const MOST: usize = 625;
        self.0.iter().try_fold(vec![String::new()], |texts, piece| match piece {
            Piece::Text(more) => Some(texts.into_iter().map(|text| text + more).collect()),
            Piece::AnyDash if texts.len() < MOST => {
                Some(texts.iter().flat_map(|text| DASHES.map(|it| format!("{text}{it}"))).collect())
            }
            _ => None,
        })
    }

    /// With room for other text wherever `test` leaves that.
    pub(super) fn placed(self, test: TextTest) -> Self {
        let [before, after] = [TextTest::StartsWith, TextTest::EndsWith]
            .map(|closed| (test != closed).then_some(Piece::AnyText));
        Self::without_repeats(before.into_iter().chain(self.0).chain(after).collect())
    }

    pub(super) fn simple(&self) -> Option<Simple<'_>> {
        use Piece::{AnyText, Text};
        Some(match self.0.as_slice() {
            [] => Simple::Equals(""),
            [Text(text)] => Simple::Equals(text),
            [AnyText] => Simple::Text(TextTest::Contains),
            [AnyText, Text(_), AnyText] => Simple::Text(TextTest::Contains),
            [Text(_), AnyText] => Simple::Text(TextTest::StartsWith),
            [AnyText, Text(_)] => Simple::Text(TextTest::EndsWith),
            _ => return None,
        })
    }

    /// Whether any text may come before it, and behind it.
    pub(super) fn open_ends(&self) -> [bool; 2] {
        [self.0.first(), self.0.last()].map(|end| end == Some(&Piece::AnyText))
    }

    /// The plain text that every match ends with.
    pub(super) fn ending(&self) -> Option<&str> {
        if let Piece::Text(text) = self.0.last()? { Some(text) } else { None }
    }

    /// The longest plain text that every match contains.
    pub(super) fn longest_text(&self) -> Option<&str> {
        let texts = self
            .0
            .iter()
            .filter_map(|it| if let Piece::Text(text) = it { Some(text) } else { None });
        texts.map(String::as_str).max_by_key(|text| text.len())
    }

    pub(super) fn as_regex(&self, has_case: bool) -> String {
        let [is_open_before, is_open_behind] = self.open_ends();
        let inner = self.0.iter().take(self.0.len() - usize::from(is_open_behind));
        let pieces = inner.skip(is_open_before.into()).map(|piece| match piece {
            Piece::Text(text) => regex_syntax::escape(text),
            Piece::AnyText => "(?s:.*)".to_owned(),
            Piece::AnyChar => "(?s:.)".to_owned(),
            Piece::AnyDash => format!("[{}]", String::from_iter(DASHES)),
        });
        format!(
            "{}{}{}{}",
            if has_case { "(?-i)" } else { "" },
            if is_open_before { "" } else { "^" },
            String::from_iter(pieces),
            if is_open_behind { "" } else { "$" }
        )
    }
}
