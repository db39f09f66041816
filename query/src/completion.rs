//! Suggests how a query that is being typed may go on.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use etlq_core::text::escape::is_unsafe;

use crate::check::function_names;
use crate::edit::{name_in_query, quoted};
use crate::expr::Field;
use crate::expr::derived::{self, finding, process::members};
use crate::literal::LEVELS;
use crate::syntax::{OPERATORS, STAGES, TokenKind, tokens};

const MOST_COMPLETIONS: usize = 50;
const COMPARISONS: [&str; 6] = ["==", "!=", "<=", ">=", "<", ">"];

/// The words that some traces add to those of the language. An empty one will do.
#[derive(Clone, Debug, Default)]
pub struct Vocabulary {
    /// Each payload field, with its type in one of the events that have it.
    pub fields: BTreeMap<String, String>,
    /// For some built-in fields, by name: the texts that they have in the traces.
    pub values: BTreeMap<&'static str, BTreeSet<String>>,
    /// True if a query may name `@rule` and `@indicator`.
    pub has_hunt: bool,
}

/// What may stand at a cursor.
#[derive(Clone, Debug, Default)]
pub struct Completions {
    /// The bytes of the query that each would replace.
    pub place: Range<usize>,
    /// The likeliest first.
    pub items: Vec<Completion>,
}

/// One way to go on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Completion {
    /// As it has to stand in the query. A function comes with its opening bracket.
    pub text: String,
    /// What it is.
    pub kind: CompletionKind,
}

/// What a [`Completion`] is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CompletionKind {
    /// The word that starts a stage.
    Stage,
    /// An operator, or another word between two expressions.
    Operator,
    /// A built-in field.
    BuiltIn,
    /// A payload field of this type.
    Payload(String),
    /// A name that the query has given.
    Column,
    /// A function or an aggregate.
    Function,
    /// A value that the field in front can have.
    Value,
}

type Word<'a> = (TokenKind, &'a str);

fn all_of(
    kind: CompletionKind,
    texts: impl IntoIterator<Item = impl Into<String>>,
) -> impl Iterator<Item = Completion> {
    texts.into_iter().map(move |text| Completion { text: text.into(), kind: kind.clone() })
}

impl Vocabulary {
    /// The completions for the word that ends at the byte `cursor` of `query`, or goes on there.
    pub fn complete(&self, query: &str, cursor: usize) -> Completions {
        use TokenKind::{Comment, Function, Keyword, Literal, Name, Space, Symbol, Text};
        let cursor = query.floor_char_boundary(cursor);
        let mut before = tokens(query);
        before.retain(|token| token.place.start < cursor);
        let current = before.pop_if(|last| !matches!(last.kind, Space | Symbol));
        let place = match &current {
            Some(token) if matches!(token.kind, Comment | Literal) => {
                return Completions::default();
            }
            // A quote that is still open reaches over all the stages behind it.
            Some(token) if is_open(&query[token.place.clone()]) => token.place.start..cursor,
            Some(token) => token.place.clone(),
            None => cursor..cursor,
        };
        before.retain(|token| !matches!(token.kind, Space | Comment));
        let words = Vec::from_iter(before.into_iter().map(|it| (it.kind, &query[it.place])));
        let values = self.values_behind(&words);
        let candidates: Vec<_> = match words.as_slice() {
            _ if !values.is_empty() || current.is_some_and(|token| token.kind == Text) => values,
            [] => self.names(&words).chain(all_of(CompletionKind::Stage, STAGES)).collect(),
            [.., (_, previous), (Symbol, "|")] if *previous != "|" => {
                all_of(CompletionKind::Stage, STAGES).collect()
            }
            [.., (Keyword, "as" | "limit")] => Vec::new(),
            [.., (Keyword, "count")] => all_of(CompletionKind::Operator, ["by"]).collect(),
            [.., (Name | Text | Literal | Function, _) | (Symbol, ")" | "]")] => {
                all_of(CompletionKind::Operator, COMPARISONS.into_iter().chain(OPERATORS)).collect()
            }
            _ => self.names(&words).collect(),
        };
        Completions { items: likeliest(candidates, &query[place.start..cursor]), place }
    }

    /// All that can start an expression behind `words`.
    fn names(&self, words: &[Word<'_>]) -> impl Iterator<Item = Completion> {
        let given = words.windows(2).filter(|pair| pair[0].1 == "as").map(|pair| pair[1].1);
        let built_in = (Field::NAMED.map(|(name, _)| name.to_owned()).into_iter())
            .chain(derived::all().map(|derived| format!("@{}", derived.path)))
            .chain(finding::names().filter(|_| self.has_hunt).map(str::to_owned))
            .chain(members::ALL.map(|member| format!("process.{}", member.name())));
        let payload = self.fields.iter().map(|(name, type_name)| Completion {
            text: name.clone(),
            kind: CompletionKind::Payload(type_name.clone()),
        });
        all_of(CompletionKind::Column, given)
            .chain(all_of(CompletionKind::BuiltIn, built_in))
            .chain(payload)
            .chain(all_of(CompletionKind::Function, function_names().map(|it| format!("{it}("))))
            .chain(all_of(CompletionKind::Operator, ["not"]))
    }

    /// If `words` end with a field and the start of a comparison: the values that the field is known to have.
    fn values_behind(&self, words: &[Word<'_>]) -> Vec<Completion> {
        let is_in_list = |(kind, word): &&Word<'_>| *kind == TokenKind::Text || *word == ",";
        let listed = words.iter().rev().take_while(is_in_list).count();
        let words = match &words[..words.len() - listed] {
            _ if words.last().is_some_and(|(kind, _)| *kind == TokenKind::Text) => &[],
            [words @ .., (_, "(")] => words,
            words if listed == 0 => words,
            _ => &[],
        };
        let compares = |(_, word): &&Word<'_>| {
            matches!(*word, "=" | "!" | "<" | ">" | "not" | "in" | "contains" | "startswith")
        };
        let operator = words.iter().rev().take_while(compares).count();
        let Some((_, field)) = words.iter().rev().nth(operator).filter(|_| operator > 0) else {
            return Vec::new();
        };
        if field.ends_with("rule.level") {
            return all_of(CompletionKind::Value, finding::RULE_LEVELS).collect();
        }
        let name = field.trim_start_matches('@');
        if name == "level" {
            return all_of(CompletionKind::Value, LEVELS).collect();
        }
        let choices = derived::named(name).filter(|_| name != *field).map(|it| it.choices);
        let found = self.values.get(name).into_iter().flatten().map(String::as_str);
        let texts = choices.unwrap_or_default().iter().copied().chain(found);
        all_of(CompletionKind::Value, texts.map(quoted)).collect()
    }
}

fn is_open(token: &str) -> bool {
    let quote = token.chars().next().filter(|first| matches!(first, '"' | '\'' | '`'));
    quote.is_some_and(|quote| token.matches(quote).count() % 2 == 1)
}

/// Those that start with what was typed, and then those that contain it.
fn likeliest(candidates: Vec<Completion>, typed: &str) -> Vec<Completion> {
    let bare = |text: &str| text.trim_matches(['"', '\'', '`', '@']).to_lowercase();
    let (wanted, wants_built_in) = (bare(typed), typed.starts_with('@'));
    let rank = |candidate: &Completion| {
        let text = &candidate.text;
        let is_possible = !text.contains(is_unsafe) && (text.starts_with('@') || !wants_built_in);
        let position = bare(text).find(&wanted).filter(|_| is_possible)?;
        Some((position > 0, !text.starts_with(typed)))
    };
    let mut ranked = Vec::from_iter(candidates.into_iter().filter_map(|it| Some((rank(&it)?, it))));
    ranked.sort_by_key(|(rank, _)| *rank);
    let as_written = |(_, Completion { text, kind })| match kind {
        CompletionKind::Payload(_) => Completion { text: name_in_query(&text), kind },
        _ => Completion { text, kind },
    };
    ranked.into_iter().take(MOST_COMPLETIONS).map(as_written).collect()
}
