//! Cuts a query into words for colouring and completing it. Unlike the grammar, it takes any text, also half a query.

use std::ops::Range;

use uuid::Uuid;

use super::diagnose::{OPERATORS, STAGES};

/// A piece of a query's text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Token {
    /// What it is.
    pub kind: TokenKind,
    /// Its bytes.
    pub place: Range<usize>,
}

/// What a [`Token`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TokenKind {
    /// White space.
    Space,
    /// From `#` to the end of the line.
    Comment,
    /// Text in quotes, of which the last may be missing.
    Text,
    /// A number, a time, a GUID or their like.
    Literal,
    /// A stage, or an operator that is a word.
    Keyword,
    /// The name in a call.
    Function,
    /// A field or a column, with its members.
    Name,
    /// One character of an operator, or a bracket, comma or `|`.
    Symbol,
}

/// The tokens of `text`, which together are all of it.
pub fn tokens(text: &str) -> Vec<Token> {
    let (mut tokens, mut start) = (Vec::new(), 0);
    let mut starts_stage = true;
    while let Some((kind, length)) = first_token(&text[start..], starts_stage) {
        let place = start..start + length;
        if !matches!(kind, TokenKind::Space | TokenKind::Comment) {
            starts_stage = &text[place.clone()] == "|" && !text[..start].ends_with('|');
        }
        start = place.end;
        tokens.push(Token { kind, place });
    }
    tokens
}

fn first_token(text: &str, starts_stage: bool) -> Option<(TokenKind, usize)> {
    const GUID_LENGTH: usize = 36;
    let length_of = |test: &dyn Fn(char) -> bool| text.find(|it| !test(it)).unwrap_or(text.len());
    let is_in_word = |char: char| char.is_alphanumeric() || matches!(char, '_' | '@' | '.');
    Some(match text.chars().next()? {
        first if first.is_whitespace() => (TokenKind::Space, length_of(&char::is_whitespace)),
        '#' => (TokenKind::Comment, length_of(&|char| !matches!(char, '\r' | '\n'))),
        quote @ ('"' | '\'') => (TokenKind::Text, quoted_length(text, quote)),
        '`' => (TokenKind::Name, quoted_length(text, '`')),
        _ if text.get(..GUID_LENGTH).is_some_and(|start| Uuid::try_parse(start).is_ok()) => {
            (TokenKind::Literal, GUID_LENGTH)
        }
        '0'..='9' => {
            (TokenKind::Literal, length_of(&|char| is_in_word(char) || matches!(char, '-' | ':')))
        }
        first if is_in_word(first) => {
            let (word, rest) = text.split_at(length_of(&is_in_word));
            let kind = match word {
                "true" | "false" => TokenKind::Literal,
                _ if OPERATORS.contains(&word) || starts_stage && STAGES.contains(&word) => {
                    TokenKind::Keyword
                }
                _ if rest.starts_with('(') => TokenKind::Function,
                _ => TokenKind::Name,
            };
            (kind, word.len())
        }
        other => (TokenKind::Symbol, other.len_utf8()),
    })
}

/// A doubled quote does not end it.
fn quoted_length(text: &str, quote: char) -> usize {
    let mut end = 0;
    while text[end..].starts_with(quote) {
        end = text[end + 1..].find(quote).map_or(text.len(), |inside| end + inside + 2);
    }
    end
}

/// A valid query as Windows' shells can pass it on: without comments and line breaks, and with texts in single quotes.
pub fn in_one_line(query: &str) -> String {
    let mut line = String::new();
    for Token { kind, place } in tokens(query) {
        let written = &query[place];
        let in_double_quotes = written.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
        match (kind, in_double_quotes) {
            (TokenKind::Space | TokenKind::Comment, _) if line.ends_with(' ') => {}
            (TokenKind::Space | TokenKind::Comment, _) => line.push(' '),
            (TokenKind::Text, Some(inside)) => {
                line += &format!("'{}'", inside.replace("\"\"", "\"").replace('\'', "''"));
            }
            _ => line += written,
        }
    }
    line.trim().to_owned()
}
