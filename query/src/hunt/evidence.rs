//! Shortens the values that a match shows. A script can be long, and can match many rules.

use etlq_core::{Arena, Value};

use crate::expr::fold;

/// In characters. Few command lines are longer.
const LONGEST: usize = 1000;
const BEFORE_HIT: usize = 200;

/// The number of the characters before the first place at which `text` has one of the folded `needles`.
pub(super) fn first_hit<'n>(
    text: &str,
    needles: impl Iterator<Item = &'n str>,
    arena: &Arena,
) -> Option<usize> {
    let folded = fold(text, arena);
    Some(folded[..needles.filter_map(|needle| folded.find(needle)).min()?].chars().count())
}

/// `text`, or if that is long, the part around the character `hit`.
pub(super) fn excerpt<'a>(text: &'a str, hit: usize, arena: &'a Arena) -> Value<'a> {
    let length = text.chars().count();
    if length <= LONGEST {
        return Value::Text(text);
    }
    let start = hit.saturating_sub(BEFORE_HIT).min(length - LONGEST);
    let [before, after] = [start > 0, start + LONGEST < length].map(|is_cut| is_cut.then_some('…'));
    let kept = text.chars().skip(start).take(LONGEST);
    Value::Text(arena.chars(before.into_iter().chain(kept).chain(after)))
}
