//! Rewrites the message texts of manifests, which follow the rules of Windows' FormatMessage, as templates.

use super::{Printf, push_insert, push_literal};

/// Inserts run from `%1` to `%99`.
const MAX_INSERT_DIGITS: usize = 2;

/// `field_names` are the top-level fields. Unknown escapes and inserts of no field stay as they are.
pub(crate) fn from_format_message(text: &str, field_names: &[&str]) -> String {
    let mut template = String::with_capacity(text.len());
    let mut rest = text;
    while let Some((before, escape)) = rest.split_once('%') {
        push_literal(&mut template, before);
        if let Some((name, spec, after)) = parse_insert(escape, field_names) {
            push_insert(&mut template, name, &spec);
            rest = after;
            continue;
        }
        let (replacement, skipped) = match escape.as_bytes() {
            [b'0', ..] => return template.trim_end().to_owned(),
            // A parameter string that nobody resolved keeps its mark; `%%%1` takes its number from a field.
            [b'%', b'0'..=b'9', ..] => ("%%", 1),
            [b'%', b'%', b'1'..=b'9', ..] => ("", 1),
            [b'%', ..] => ("%", 1),
            [b'n', ..] => ("\r\n", 1),
            [b'r', ..] => ("\r", 1),
            [b't', ..] => ("\t", 1),
            [b'b' | b' ', ..] => (" ", 1),
            [b'.', ..] => (".", 1),
            [b'!', ..] => ("!", 1),
            _ => ("%", 0),
        };
        template.push_str(replacement);
        rest = &escape[skipped..];
    }
    push_literal(&mut template, rest);
    template.trim_end().to_owned()
}

/// Reads `12` or `12!08x!`. Returns the field, the spec and the text that follows.
fn parse_insert<'t, 'n>(text: &'t str, names: &[&'n str]) -> Option<(&'n str, String, &'t str)> {
    let digits = text.bytes().take(MAX_INSERT_DIGITS).take_while(u8::is_ascii_digit).count();
    let (number, rest) = text.split_at(digits);
    if number.starts_with('0') {
        return None;
    }
    let name = names.get(number.parse::<usize>().ok()? - 1)?;
    let formatted = rest.strip_prefix('!').and_then(|rest| {
        let (format, rest) = rest.split_once('!')?;
        Some((Printf::parse(format)?.spec(), rest))
    });
    let (spec, rest) = formatted.unwrap_or((String::new(), rest));
    Some((name, spec, rest))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rewrites_inserts_and_escapes() {
        for (text, template) in [
            ("{%1} at %2!016I64x!%n%t%1!S!. \r\n", "{{{A}}} at {`B:`:016x}\r\n\t{A}."),
            ("%1! Really%!", "{A}! Really!"),
            ("%1%% of %3, %11, %q%", "{A}% of %3, %11, %q%"),
            ("%%1833 and %%%1", "%%1833 and {A}"),
            ("stop%0 here", "stop"),
        ] {
            assert_eq!(from_format_message(text, &["A", "B:"]), template);
        }
    }
}
