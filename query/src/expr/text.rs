//! Text without regard to case, as Windows compares it.

use std::cmp::Ordering;

use etlq_core::Arena;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TextTest {
    Contains,
    StartsWith,
    EndsWith,
}

impl TextTest {
    pub(crate) fn named(keyword: &str) -> Option<Self> {
        match keyword {
            "contains" => Some(Self::Contains),
            "startswith" => Some(Self::StartsWith),
            "endswith" => Some(Self::EndsWith),
            _ => None,
        }
    }

    #[inline]
    pub(super) fn holds(self, text: &str, part: &str) -> bool {
        match self {
            Self::Contains => memchr::memmem::find(text.as_bytes(), part.as_bytes()).is_some(),
            Self::StartsWith => text.starts_with(part),
            Self::EndsWith => text.ends_with(part),
        }
    }
}

/// Windows folds to upper case, one character for one.
#[inline]
pub(super) fn fold_char(char: char) -> char {
    if char.is_ascii() {
        return char.to_ascii_uppercase();
    }
    let mut upper = char.to_uppercase();
    if upper.len() == 1 { upper.next().unwrap_or(char) } else { char }
}

pub(crate) fn folded(text: &str) -> String {
    text.chars().map(fold_char).collect()
}

pub(crate) fn fold<'a>(text: &str, arena: &'a Arena) -> &'a str {
    if !text.is_ascii() {
        return arena.chars(text.chars().map(fold_char));
    }
    let folded = arena.str_mut(text);
    folded.make_ascii_uppercase();
    folded
}

pub(super) fn compare(one: &str, other: &str) -> Ordering {
    one.chars().map(fold_char).cmp(other.chars().map(fold_char))
}
