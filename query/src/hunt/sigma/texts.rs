//! Lowers the test of a field against texts and patterns, also where only a part of the field is known.

use std::sync::Arc;

use etlq_core::Value;
use regex_syntax::hir::Look;

use super::lowered::{Clue, Known, Lowered};
use super::wildcard::{Simple, Wildcard};
use crate::expr::{
    Comparison, Constant, Expr, ManyTexts, Op, Patterns, Refusal, Set, Site, TextTest, folded,
    readings_of, reason,
};

/// Up to this many texts are tried in turn. An automaton for more is quicker, but takes long to make.
const FEW: usize = 24;

/// What holds where `test` of these whole fields is known to be true, or if not `truth`, false.
pub(super) fn either(truth: bool, test: Expr, fields: &[usize]) -> Expr {
    if truth {
        return test;
    }
    let has = |known: Known| fields.iter().map(move |&field| Op::NotNull.of([known.of(field)]));
    let fails = Op::And.of(Vec::from_iter(has(Known::Whole).chain([Op::Not.of([test])])));
    Op::Or.of(Vec::from_iter([fails].into_iter().chain(has(Known::Absence))))
}

/// Texts and patterns, of which the field has to match one.
pub(super) struct Texts<'a> {
    field: usize,
    has_case: bool,
    patterns: &'a Patterns,
    is_empty: bool,
    equal: Vec<Arc<str>>,
    /// Folded, for `contains`, `startswith` and `endswith`.
    placed: [Vec<Arc<str>>; 3],
    /// By how much of the field they need to be true: all, its end, or any part.
    regexes: [Vec<Arc<str>>; 3],
    /// For each, what its matches contain, and end with. `None` if there is one for which that is not known.
    clues: Option<Vec<Clue>>,
    endings: Option<Vec<Arc<str>>>,
}

const TESTS: [TextTest; 3] = [TextTest::Contains, TextTest::StartsWith, TextTest::EndsWith];
const NEEDED: [Known; 3] = [Known::Whole, Known::End, Known::Part];

fn needed([is_open_before, is_open_behind]: [bool; 2]) -> Known {
    NEEDED[usize::from(is_open_before) + usize::from(is_open_before && is_open_behind)]
}

impl<'a> Texts<'a> {
    pub(super) fn new(field: usize, has_case: bool, patterns: &'a Patterns) -> Self {
        let (equal, placed, regexes) = Default::default();
        let (clues, endings) = (Some(Vec::new()), Some(Vec::new()));
        Self { field, has_case, patterns, is_empty: true, equal, placed, regexes, clues, endings }
    }

    fn note(&mut self, clue: Option<Arc<str>>, ending: Option<Arc<str>>) {
        fn push<T>(all: &mut Option<Vec<T>>, one: Option<T>) {
            *all = all.take().zip(one).map(|(mut all, one)| {
                all.push(one);
                all
            });
        }
        self.is_empty = false;
        push(&mut self.clues, clue.map(|clue| (self.field, clue)));
        push(&mut self.endings, ending);
    }

    pub(super) fn add(&mut self, pattern: &Wildcard) {
        let longest = pattern.longest_text();
        let mut clue = longest.map(|text| Arc::<str>::from(folded(text)));
        let ending = pattern.ending().and_then(|text| match Some(text) == longest {
            true => clue.clone(),
            false => Some(folded(text).into()),
        });
        match pattern.simple().filter(|_| !self.has_case) {
            Some(Simple::Equals(text)) => {
                // `0x10` also equals the number 16.
                clue = clue.filter(|_| readings_of(Value::Text(text)).next().is_none());
                self.equal.push(text.into());
            }
            Some(Simple::Text(test)) => {
                self.placed[test as usize].push(clue.clone().unwrap_or_default());
            }
            None => {
                let needed = needed(pattern.open_ends());
                self.regexes[needed as usize].push(pattern.as_regex(self.has_case).into());
            }
        }
        self.note(clue, ending);
    }

    pub(super) fn add_regex(&mut self, regex: String) -> Result<(), String> {
        let tree =
            regex_syntax::parse(&regex).map_err(|error| wrong_pattern(&regex, &reason(&error)))?;
        let looks = tree.properties().look_set();
        let open_ends = [looks.remove(Look::End).is_empty(), looks.is_empty()];
        self.regexes[needed(open_ends) as usize].push(regex.into());
        self.note(None, None);
        Ok(())
    }

    /// What holds where one is known to match, or if not `truth`, none. `None` if there are no texts.
    pub(super) fn lowered(mut self, truth: bool) -> Result<Option<Lowered>, String> {
        if self.is_empty {
            return Ok(None);
        }
        let (field, clues, endings) = (self.field, self.clues.take(), self.endings.take());
        let matches = self.any_matches()?;
        if truth {
            return Ok(Some(Lowered { expr: matches, clues }));
        }
        let by_ending = endings.map(|endings| has_other_ending(field, endings)).transpose()?;
        let known = [either(false, matches, &[field])].into_iter().chain(by_ending);
        Ok(Some(Op::Or.of(Vec::from_iter(known)).into()))
    }

    fn any_matches(self) -> Result<Expr, String> {
        let whole = Known::Whole.of(self.field);
        let mut tests = match self.equal.as_slice() {
            [] => Vec::new(),
            [only] => {
                let text = Expr::Constant(Constant::Text(Arc::clone(only)));
                vec![Op::Compare(Comparison::Equal, Site::NONE).of([whole, text])]
            }
            _ => {
                let set = Set::new(self.equal.into_iter().map(Constant::Text).collect(), &[]);
                vec![Op::In(Arc::new(set), Site::NONE).of([whole])]
            }
        };
        for (test, texts) in TESTS.into_iter().zip(self.placed) {
            let open_ends = [test != TextTest::StartsWith, test != TextTest::EndsWith];
            tests.push(any_placed(test, needed(open_ends).of(self.field), texts)?);
        }
        for (needed, regexes) in NEEDED.into_iter().zip(self.regexes).filter(|it| !it.1.is_empty())
        {
            let many = ManyTexts::of_patterns(regexes, false, self.patterns).map_err(
                |(regex, Refusal::Wrong(why) | Refusal::TooLarge(why))| wrong_pattern(&regex, &why),
            )?;
            tests.push(Op::AnyOf(Arc::new(many)).of([needed.of(self.field)]));
        }
        Ok(Op::Or.of(tests))
    }
}

fn wrong_pattern(regex: &str, why: &str) -> String {
    const LONGEST: usize = 80;
    let own = regex.strip_prefix("(?-i)").unwrap_or(regex);
    format!("the pattern `{}`: {why}", String::from_iter(own.chars().take(LONGEST)))
}

/// `texts` are folded.
fn any_placed(test: TextTest, subject: Expr, texts: Vec<Arc<str>>) -> Result<Expr, String> {
    if texts.len() > FEW {
        let many = ManyTexts::new(test, texts)
            .map_err(|(Refusal::Wrong(why) | Refusal::TooLarge(why))| why)?;
        return Ok(Op::AnyOf(Arc::new(many)).of([subject]));
    }
    let one = |text| Op::Text(test).of([subject.clone(), Expr::Constant(Constant::Text(text))]);
    Ok(Op::Or.of(Vec::from_iter(texts.into_iter().map(one))))
}

/// True if only the end of the field is known, and that rules out each of `endings`: `\a.exe` is not `C:\b.exe`.
fn has_other_ending(field: usize, endings: Vec<Arc<str>>) -> Result<Expr, String> {
    let end = Known::End.of(field);
    let all =
        Expr::constant(Value::List(&Vec::from_iter(endings.iter().map(|it| Value::Text(it)))));
    let could_be_longer = Op::Text(TextTest::EndsWith).of([all, Op::Fold.of([end.clone()])]);
    Ok(Op::And.of([
        Op::Not.of([Op::NotNull.of([Known::Whole.of(field)])]),
        Op::NotNull.of([end.clone()]),
        Op::Not.of([could_be_longer]),
        Op::Not.of([any_placed(TextTest::EndsWith, end, endings)?]),
    ]))
}
