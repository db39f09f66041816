//! Names for WPP arguments, which have none: taken from the C expression, or from the label in the message.

/// A variable with a shorter name, such as `i`, says less than a label.
const MIN_TELLING_LENGTH: usize = 3;
/// Members that only get at the content of what comes before them.
const ACCESSORS: [&str; 6] = ["QuadPart", "Buffer", "c_str", "data", "get", "Get"];

/// `before` is the text that precedes the argument in the message.
pub(super) fn choose(expression: &str, before: &str, index: usize) -> String {
    let found = variable(expression);
    let telling = found.filter(|&(name, is_whole)| is_whole && name.len() >= MIN_TELLING_LENGTH);
    let name =
        telling.map(|(name, _)| name).or_else(|| label(before)).or(found.map(|(name, _)| name));
    name.map_or_else(|| format!("Arg{}", index + 1), str::to_owned)
}

fn is_name_char(char: char) -> bool {
    char.is_ascii_alphanumeric() || char == '_'
}

fn as_identifier(word: &str) -> Option<&str> {
    word.starts_with(|char: char| char.is_ascii_alphabetic() || char == '_').then_some(word)
}

/// `status` in `status=`, `status = 0x` or `status="`.
fn label(before: &str) -> Option<&str> {
    let before = before.strip_suffix("0x").unwrap_or(before);
    let before = before.trim_end_matches([' ', '"', '\'', '[', '(', '<', '{']);
    let before = before.strip_suffix(['=', ':'])?.trim_end();
    as_identifier(before.rsplit(|char| !is_name_char(char)).next()?)
}

/// The last name of the path that the expression starts with, as `Size` in `(ULONG)&request->Header.Size`, and
/// whether that path is all of it. Constants and literals have none.
fn variable(expression: &str) -> Option<(&str, bool)> {
    let mut rest = expression;
    loop {
        rest = rest.trim_start_matches([' ', '&', '*']);
        let Some(inner) = rest.strip_prefix('(') else { break };
        let after =
            inner.trim_start_matches(|char| is_name_char(char) || matches!(char, ' ' | '*' | ':'));
        let operand = after.strip_prefix(')').map(str::trim_start);
        let is_operand = |text: &&str| {
            text.starts_with(|char| is_name_char(char) || "(&*'-".contains(char))
                && !text.starts_with("->")
        };
        rest = operand.filter(is_operand).unwrap_or(inner);
    }
    let mut last = None;
    loop {
        let after = rest.trim_start_matches(is_name_char);
        let Some(name) = as_identifier(&rest[..rest.len() - after.len()]) else { return last };
        let after = after.trim_start_matches([' ', ')']);
        let is_constant = !name.contains(|char: char| char.is_ascii_lowercase());
        if let Some((owner, _)) = last.filter(|_| ACCESSORS.contains(&name)) {
            return Some((owner, matches!(after, "" | "()")));
        }
        last = (!is_constant || last.is_some()).then_some((name, after.is_empty()));
        let member = ["->", ".", "::"].iter().find_map(|separator| after.strip_prefix(separator));
        let Some(member) = member else { return last };
        rest = member.trim_start();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn takes_the_most_telling_name() {
        for (expression, before, name) in [
            ("status", "result: ", "status"),
            ("(ULONG)(unsigned long)&request->Header.Size", "", "Size"),
            ("(*context)->Irp", "", "Irp"),
            ("i", "work item id=", "id"),
            ("path.c_str()", "name=", "path"),
            ("(LONGLONG)u.QuadPart", "due=", "due"),
            ("i", "item ", "i"),
            ("names[i]", "name = \"", "name"),
            ("names[i]", "", "names"),
            ("(unsigned)(i & 0xff)", " status=0x", "status"),
            ("GetLastError()", "failed with ", "GetLastError"),
            ("L'root'", "", "Arg3"),
            ("(HRESULT)E_FAIL", "12:", "Arg3"),
            ("", "", "Arg3"),
        ] {
            assert_eq!(choose(expression, before, 2), name, "{expression}");
        }
    }
}
