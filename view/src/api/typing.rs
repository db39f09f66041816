//! What the query box asks while the user types: colours, mistakes and completions.

use etlq_core::Progress;
use etlq_query::{Completion, CompletionKind, Token, TokenKind, Vocabulary, tokens};
use serde::Deserialize;
use serde_json::{Value as Json, json};

use super::values::one_line;
use crate::problem::{Outcome, Problem, units_before};
use crate::workspace::Workspace;

/// The rest of a longer query has no colours.
const MOST_TOKENS: usize = 5000;

/// A query, cut at the cursor.
#[derive(Debug, Deserialize)]
pub(super) struct Typed {
    before: String,
    after: String,
}

/// Reads the traces for their words. Until then, only those of the language are suggested.
pub(super) fn learn(workspace: &Workspace, progress: &Progress) -> Outcome<Json> {
    if workspace.vocabulary.get().is_none() {
        let (words, has_hunt) =
            (workspace.session.vocabulary(progress)?, workspace.settings.hunt.is_some());
        _ = workspace.vocabulary.set(Vocabulary { has_hunt, ..words });
    }
    Ok(json!({}))
}

pub(super) fn check(workspace: &Workspace, Typed { before, after }: Typed) -> Json {
    let (text, empty) = (format!("{before}{after}"), Vocabulary::default());
    let completions = workspace.vocabulary.get().unwrap_or(&empty).complete(&text, before.len());
    let piece = |Token { kind, place }| json!([class_of(kind), text[place].encode_utf16().count()]);
    json!({
        "tokens": Vec::from_iter(tokens(&text).into_iter().take(MOST_TOKENS).map(piece)),
        "problem": workspace.parse(&text).err().map(Problem::from),
        "word": ([completions.place.start, completions.place.end].map(|at| units_before(&text, at))),
        "completions": Vec::from_iter(completions.items.into_iter().map(describe)),
    })
}

fn class_of(kind: TokenKind) -> &'static str {
    match kind {
        TokenKind::Space | TokenKind::Name => "plain",
        TokenKind::Comment => "comment",
        TokenKind::Text => "text",
        TokenKind::Literal => "literal",
        TokenKind::Keyword => "keyword",
        TokenKind::Function => "function",
        TokenKind::Symbol => "symbol",
    }
}

fn describe(Completion { text, kind }: Completion) -> Json {
    let (class, detail) = match &kind {
        CompletionKind::Stage => ("keyword", "stage"),
        CompletionKind::Operator => ("keyword", "operator"),
        CompletionKind::BuiltIn => ("plain", "built in"),
        CompletionKind::Payload(type_name) => ("plain", type_name.as_str()),
        CompletionKind::Column => ("plain", "column"),
        CompletionKind::Function => ("function", "function"),
        CompletionKind::Value => ("text", ""),
    };
    json!({ "text": text, "class": class, "detail": one_line(detail) })
}
