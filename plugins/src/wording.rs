//! Words for the user: suggestions, counts, and foreign text made safe to print.

use std::borrow::Cow;

/// Nobody misspells a name of more bytes, and comparing two is quadratic.
const LONGEST_WORD: usize = 128;

/// The known word that `word` is most likely a slip for.
pub(crate) fn nearest<'k>(word: &str, known: impl Iterator<Item = &'k str>) -> Option<&'k str> {
    let word = word.get(..word.len().min(LONGEST_WORD))?.to_lowercase();
    let most_edits = (word.chars().count() / 3).max(1);
    let known = known.filter(|known| known.len().abs_diff(word.len()) <= most_edits);
    let distances = known.map(|known| (strsim::osa_distance(&word, &known.to_lowercase()), known));
    let close = distances.filter(|&(edits, _)| edits <= most_edits);
    close.min_by_key(|&(edits, _)| edits).map(|(_, known)| known)
}

/// `1 event`, `2 events`.
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// True for control characters, and for those that reorder what is shown around them.
pub(crate) fn is_unsafe(char: char) -> bool {
    char.is_control()
        || matches!(char, '\u{61C}' | '\u{200E}' | '\u{200F}' | '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

/// Text from a file or a trace, with control characters escaped so that a terminal shows them.
pub(crate) fn printable(text: &str) -> Cow<'_, str> {
    if !text.contains(is_unsafe) {
        return text.into();
    }
    let escaped = |char: char| {
        if is_unsafe(char) { char.escape_default().to_string() } else { char.to_string() }
    };
    text.chars().map(escaped).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn suggests_only_what_is_close() {
        let known = ["fields", "version", "id"];
        let suggested =
            ["feilds", "Versions", "ID", "colour"].map(|word| nearest(word, known.into_iter()));
        assert_eq!(suggested, [Some("fields"), Some("version"), Some("id"), None]);
    }

    #[test]
    fn control_characters_are_escaped() {
        assert_eq!(printable("ä\u{1b}[2J\n\u{202e}"), "ä\\u{1b}[2J\\n\\u{202e}");
    }
}
