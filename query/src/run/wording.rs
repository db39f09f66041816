//! Phrases that the closing notes share.

use std::cmp::Reverse;
use std::collections::BTreeMap;

/// A note names this many things, and counts the others.
pub(super) const NAMED: usize = 3;

pub(super) fn counted(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// The first few, and how many more there are.
pub(super) fn some<T: AsRef<str>>(items: impl IntoIterator<Item = T>) -> String {
    let items: Vec<_> = items.into_iter().collect();
    let named = items.iter().take(NAMED).map(AsRef::as_ref).collect::<Vec<_>>().join(", ");
    if items.len() > NAMED { format!("{named} and {} more", items.len() - NAMED) } else { named }
}

/// "a.etl", or "a.etl and 2 more". `None` if there are no names.
pub(super) fn first_of<'a>(names: impl IntoIterator<Item = &'a str>) -> Option<String> {
    let mut names = names.into_iter();
    let first = names.next()?;
    Some(match names.count() {
        0 => first.to_owned(),
        others => format!("{first} and {others} more"),
    })
}

/// The total as "N events", and the names with the most. `None` if there are none.
pub(super) fn by_count(counts: BTreeMap<&str, u64>) -> Option<(String, String)> {
    let mut counts: Vec<_> = counts.into_iter().collect();
    counts.sort_by_key(|&(_, count)| Reverse(count));
    let total = counted(counts.iter().map(|(_, count)| count).sum(), "event");
    match counts.as_slice() {
        [] => None,
        [(only, _)] => Some((total, (*only).to_owned())),
        several => {
            Some((total, some(several.iter().map(|(name, count)| format!("{name} ({count})")))))
        }
    }
}

/// The two pieces of advice that would help most, to end a note with.
pub(super) fn advice(weighted: BTreeMap<&str, u64>) -> String {
    let mut all: Vec<_> = weighted.into_iter().collect();
    all.sort_by_key(|&(_, weight)| Reverse(weight));
    all.iter().take(2).map(|(advice, _)| format!("; try {advice}")).collect()
}
