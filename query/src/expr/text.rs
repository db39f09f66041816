//! Text without regard to case, as Windows compares it, and patterns.

use std::cmp::Ordering;

use etlq_core::{Arena, Value};
use regex::{Regex, RegexBuilder};

/// The most memory that a compiled regular expression may take. Matching always takes linear time.
const MAX_PATTERN_SIZE: usize = 10 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TextTest {
    Contains,
    StartsWith,
    EndsWith,
}

impl TextTest {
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
pub(super) fn fold_char(char: char) -> char {
    let mut upper = char.to_uppercase();
    if upper.len() == 1 { upper.next().unwrap_or(char) } else { char }
}

pub(super) fn fold<'a>(text: &str, arena: &'a Arena) -> &'a str {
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

/// Applies `change` to the text of a value that is not null.
pub(super) fn map<'a>(
    value: Value<'a>,
    arena: &'a Arena,
    change: impl FnOnce(&'a str) -> Value<'a>,
) -> Value<'a> {
    if value.is_null() { value } else { change(value.text(arena)) }
}

/// What stands behind the last slash or backslash.
pub(crate) fn basename(path: &str) -> &str {
    path.rsplit(['\\', '/']).next().unwrap_or(path)
}

/// The first group that took part in the match, or without groups the whole match.
pub(super) fn extract<'a>(pattern: &Regex, text: &'a str) -> Value<'a> {
    let group = |groups: regex::Captures<'a>| {
        groups.iter().skip(usize::from(groups.len() > 1)).flatten().next()
    };
    pattern.captures(text).and_then(group).map_or(Value::Null, |found| Value::Text(found.as_str()))
}

/// Compiles a regular expression, or the wildcard pattern of `like`.
pub(crate) fn compile_pattern(pattern: &str, is_wildcard: bool) -> Result<Regex, String> {
    let translate = |char| match char {
        '*' => ".*".to_owned(),
        '?' => ".".to_owned(),
        plain => regex::escape(plain.encode_utf8(&mut [0; 4])),
    };
    let pattern = if is_wildcard {
        format!("(?s)^{}$", pattern.chars().map(translate).collect::<String>())
    } else {
        pattern.to_owned()
    };
    RegexBuilder::new(&pattern).case_insensitive(true).size_limit(MAX_PATTERN_SIZE).build().map_err(
        |error| match error {
            regex::Error::CompiledTooBig(limit) => {
                format!("compiled, it would take more than {} MiB", limit >> 20)
            }
            // The last line has the reason; those before it repeat the pattern.
            other => other
                .to_string()
                .lines()
                .last()
                .unwrap_or_default()
                .trim_start_matches("error: ")
                .to_owned(),
        },
    )
}
