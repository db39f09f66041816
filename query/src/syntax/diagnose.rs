//! Says in a user's words why a query does not parse.

use etlq_core::text::{Tolerance, nearest};
use pest::error::{Error, ErrorVariant, InputLocation};

use super::grammar::Rule;
use super::{MAX_DEPTH, MAX_LENGTH};
use crate::error::{Mistake, Place};

pub(crate) const STAGES: [&str; 9] =
    ["where", "select", "extend", "expand", "stats", "count", "sort", "limit", "span"];
pub(crate) const OPERATORS: [&str; 15] = [
    "and",
    "or",
    "not",
    "in",
    "contains",
    "startswith",
    "endswith",
    "like",
    "matches",
    "as",
    "by",
    "to",
    "with",
    "desc",
    "asc",
];
/// What other query languages call things.
const FOREIGN: [(&str, &str); 17] = [
    ("head", "limit"),
    ("take", "limit"),
    ("top", "limit"),
    ("project", "select"),
    ("table", "select"),
    ("eval", "extend"),
    ("unnest", "expand"),
    ("mvexpand", "expand"),
    ("filter", "where"),
    ("order", "sort"),
    ("summarize", "stats"),
    ("group", "count by"),
    ("distinct", "count by"),
    ("eq", "=="),
    ("is", "=="),
    ("has", "contains"),
    ("between", "in 1..3"),
];

pub(super) fn too_deep(place: Place) -> Mistake {
    Mistake::new(place, format!("the query nests more than {MAX_DEPTH} deep"))
        .hint("split it into several `where` stages")
}

/// Refuses what would exhaust the parser, which recurses for each bracket, and finds quotes that are left open.
pub(super) fn check_size(text: &str) -> Result<(), Mistake> {
    if text.len() > MAX_LENGTH {
        return Err(Mistake::new(0..0, format!("the query is longer than {MAX_LENGTH} bytes")));
    }
    let (mut depth, mut inside) = (0_usize, None);
    for (at, char) in text.char_indices() {
        match (inside, char) {
            (Some((_, '#')), '\n' | '\r') => inside = None,
            (Some((_, quote)), _) if char == quote && quote != '#' => inside = None,
            (None, '"' | '\'' | '`' | '#') => inside = Some((at, char)),
            (None, '(' | '[') if depth == MAX_DEPTH => return Err(too_deep(at..at + 1)),
            (None, '(' | '[') => depth += 1,
            (None, ')' | ']') => depth = depth.saturating_sub(1),
            _ => {}
        }
    }
    match inside {
        Some((at, quote)) if quote != '#' => Err(Mistake::new(at..text.len(), "this quote is never closed")
            .hint(format!("end it with {quote}; inside, a quote is written twice and a backslash is just a backslash"))),
        _ => Ok(()),
    }
}

pub(super) fn explain(text: &str, error: &Error<Rule>) -> Mistake {
    let (InputLocation::Pos(at) | InputLocation::Span((at, _))) = error.location;
    let (before, rest) = text.split_at_checked(at).unwrap_or((text, ""));
    let word =
        rest.split(|char: char| !char.is_alphanumeric() && char != '_').next().unwrap_or_default();
    let token =
        if word.is_empty() { &rest[..rest.chars().next().map_or(0, char::len_utf8)] } else { word };
    let rules = match &error.variant {
        ErrorVariant::ParsingError { positives, .. } => positives.as_slice(),
        ErrorVariant::CustomError { .. } => &[],
    };
    let expects = |rule| rules.contains(&rule);
    let wants_stage = before.trim_end().ends_with('|') && !before.trim_end().ends_with("||");
    let wants_operator =
        expects(Rule::sum_op) || expects(Rule::pipe) || expects(Rule::close) && !expects(Rule::or);
    let expected = match () {
        () if wants_stage => "a stage",
        () if expects(Rule::row_count) => "a number of rows",
        () if expects(Rule::alias) || expects(Rule::member_name) => "a name",
        () if expects(Rule::close) && wants_operator => "an operator or `)`",
        () if expects(Rule::close_index) => "an operator or `]`",
        () if expects(Rule::kw_to) => "an operator or `to`",
        () if expects(Rule::kw_in) && !wants_operator => "`in`, `contains` or their like",
        () if wants_operator => "an operator or `|`",
        () if expects(Rule::kw_by) && !expects(Rule::sort_key) => "`by`",
        () => "a value",
    };
    let found =
        if token.is_empty() { "the end of the query".to_owned() } else { format!("`{token}`") };
    let mistake = Mistake::new(at..at + token.len(), format!("expected {expected}, found {found}"));
    match hint(before, token, wants_stage, wants_operator) {
        Some(hint) => mistake.hint(hint),
        None => mistake,
    }
}

fn hint(before: &str, token: &str, wants_stage: bool, wants_operator: bool) -> Option<String> {
    let previous = before.split_whitespace().last().unwrap_or_default();
    let starts_stage = before.rsplit('|').next().is_some_and(|stage| stage.trim() == previous);
    let is_keyword = |word: &str| STAGES.contains(&word) || OPERATORS.contains(&word);
    let foreign = |word: &str| {
        FOREIGN.iter().find(|(theirs, _)| word.eq_ignore_ascii_case(theirs)).map(|&(_, ours)| ours)
    };
    let lower_case =
        |word: &str| Some(word.to_lowercase()).filter(|lower| lower != word && is_keyword(lower));
    let write = |meant: &str| Some(format!("write `{meant}`"));

    // A misspelt keyword at the start is read as a field, and the word behind it is what does not fit.
    let leading = Some(previous).filter(|_| wants_operator && (starts_stage || previous == "NOT"));
    if let Some(lower) = lower_case(token).or_else(|| lower_case(leading?)) {
        return Some(format!("keywords are lower-case: write `{lower}`"));
    }
    if let Some(ours) = foreign(token).or_else(|| foreign(leading?)) {
        return write(ours);
    }
    match token {
        "“" | "”" | "‘" | "’" => Some("write straight quotes, \" or '".into()),
        "{" => Some("a GUID has 8-4-4-4-12 hex digits".into()),
        "*" if previous == "select" => {
            Some("leave `select` out to get whole events; `data.*` is every payload field".into())
        }
        "*" if previous.ends_with("count(") => write("count()"),
        "*" if previous.ends_with('.') => {
            Some("only `data.*` stands for all members, as a column of its own".into())
        }
        "\\" | ":" | "*" | "?" | "$" | "@" => {
            Some("text needs quotes; if you wrote some, the shell may have removed them".into())
        }
        "=" | "<" | ">" | "!" if wants_operator => {
            Some("join comparisons with `and`, or write `x in 1..3`".into())
        }
        _ if wants_stage => match nearest(token, STAGES, Tolerance::Resemblance) {
            Some(stage) => write(stage),
            None => Some(format!("the stages are {}; `or` joins conditions", STAGES.join(", "))),
        },
        _ if STAGES.contains(&token) && wants_operator => Some(format!("put `|` before `{token}`")),
        _ if is_keyword(token) && !wants_operator => {
            Some(format!("for a field of this name, write it in backticks: `{token}`"))
        }
        "" => None,
        _ if wants_operator => {
            match nearest(token, OPERATORS, Tolerance::Resemblance)
                .filter(|&operator| operator != token)
                .or_else(|| nearest(leading?, STAGES, Tolerance::Resemblance))
            {
                Some(keyword) => write(keyword),
                None => Some(
                    "join conditions with `and`, and columns with `,`; text needs quotes".into(),
                ),
            }
        }
        _ => None,
    }
}
