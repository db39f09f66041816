//! Tests of one text against many, which take about as long as against one. Each is made once for a query.

mod needles;
mod patterns;

use std::sync::Arc;

use aho_corasick::Anchored;
use aho_corasick::automaton::Automaton;
use aho_corasick::nfa::contiguous::NFA;
use etlq_core::{Arena, Value};

pub(crate) use self::needles::Needles;
use self::patterns::PatternList;
use super::pattern::{Patterns, Refusal};
use super::text::{self, TextTest, fold};

#[derive(Debug)]
pub(crate) struct ManyTexts {
    /// As they were written.
    entries: Vec<Arc<str>>,
    test: Test,
}

#[derive(Debug)]
enum Test {
    Contains(Box<Needles>),
    /// A tree of the entries; for `endswith`, each backwards.
    Anchored(TextTest, Box<NFA>),
    Matches(Box<PatternList>),
}

fn too_large(_: aho_corasick::BuildError) -> Refusal {
    Refusal::TooLarge("the list is too large to search for".into())
}

impl ManyTexts {
    pub(crate) fn new(test: TextTest, mut entries: Vec<Arc<str>>) -> Result<Self, Refusal> {
        let mut folded = indexmap::IndexSet::<_, foldhash::fast::RandomState>::default();
        entries.retain(|entry| folded.insert(text::folded(entry).into_bytes()));
        let mut folded = Vec::from_iter(folded);
        if test == TextTest::EndsWith {
            folded.iter_mut().for_each(|entry| entry.reverse());
        }
        let test = match test {
            TextTest::Contains => Test::Contains(Needles::new(&folded).map_err(too_large)?.into()),
            _ => Test::Anchored(
                test,
                NFA::builder().prefilter(false).build(folded).map_err(too_large)?.into(),
            ),
        };
        Ok(Self { entries, test })
    }

    /// Of regular expressions, or of the patterns of `like`. A refusal comes with the entry that it is about.
    pub(crate) fn of_patterns(
        entries: Vec<Arc<str>>,
        are_wildcards: bool,
        all: &Patterns,
    ) -> Result<Self, (Arc<str>, Refusal)> {
        let test = Test::Matches(PatternList::new(&entries, are_wildcards, all)?.into());
        Ok(Self { entries, test })
    }

    /// True if a text can only pass by how it starts.
    pub(super) fn is_from_start(&self) -> bool {
        matches!(self.test, Test::Anchored(TextTest::StartsWith, _))
    }

    pub(super) fn holds(&self, text: &str, arena: &Arena) -> bool {
        match &self.test {
            Test::Contains(needles) => needles.any_in(fold(text, arena).as_bytes(), |_| true),
            Test::Anchored(TextTest::EndsWith, tree) => {
                leads_to_entry(tree, fold(text, arena).bytes().rev())
            }
            Test::Anchored(_, tree) => leads_to_entry(tree, fold(text, arena).bytes()),
            Test::Matches(patterns) => patterns.any_matches(text, arena),
        }
    }

    /// Adds the numbers of the entries that `text` contains.
    pub(super) fn find_all(
        &self,
        text: &str,
        arena: &Arena,
        found: &mut std::collections::BTreeSet<usize>,
    ) {
        if let Test::Contains(needles) = &self.test {
            needles.any_in(fold(text, arena).as_bytes(), |number| {
                found.insert(number);
                false
            });
        }
    }

    pub(super) fn entry(&self, number: usize) -> Value<'_> {
        Value::Text(&self.entries[number])
    }

    pub(crate) fn keyword(&self) -> &'static str {
        match &self.test {
            Test::Contains(_) => "contains",
            Test::Anchored(TextTest::EndsWith, _) => "endswith",
            Test::Anchored(..) => "startswith",
            Test::Matches(patterns) if patterns.are_wildcards => "like",
            Test::Matches(_) => "matches",
        }
    }

    pub(crate) fn entries(&self) -> &[Arc<str>] {
        &self.entries
    }
}

/// True if `bytes` start with one of the tree's entries.
fn leads_to_entry(tree: &NFA, mut bytes: impl Iterator<Item = u8>) -> bool {
    let Ok(mut state) = tree.start_state(Anchored::Yes) else { return false };
    for depth in 0.. {
        // A state also lists the entries that end in it without starting at the root.
        let is_whole = |index| tree.pattern_len(tree.match_pattern(state, index)) == depth;
        if tree.is_match(state) && (0..tree.match_len(state)).any(is_whole) {
            return true;
        }
        match bytes.next().filter(|_| !tree.is_dead(state)) {
            Some(byte) => state = tree.next_state(Anchored::Yes, state, byte),
            None => break,
        }
    }
    false
}

#[cfg(test)]
mod tests {
    use super::*;

    fn word(random: &mut fastrand::Rng, longest: usize) -> String {
        let letters = ['a', 'A', 'b', 'k', '\u{212A}', 'ö', 'Ö'];
        let letters = &letters[..random.usize(2..=letters.len())];
        (0..random.usize(..=longest)).map(|_| letters[random.usize(..letters.len())]).collect()
    }

    #[test]
    fn a_list_finds_just_what_its_entries_find_one_by_one() {
        let (mut random, arena, mut passes) =
            (fastrand::Rng::with_seed(1), Arena::default(), [0; 5]);
        for round in 0..60 {
            let least = "b".repeat(round % 12);
            let entries: Vec<_> = (0..4).map(|_| word(&mut random, 6) + &least).collect();
            let texts: Vec<_> = (0..20)
                .map(|at| {
                    word(&mut random, 2 * (at % 5))
                        + &entries[at % 4].repeat(at % 2)
                        + &word(&mut random, at % 3)
                })
                .collect();
            let shared =
                |entries: &[String]| entries.iter().map(|entry| entry.as_str().into()).collect();
            for (index, test) in [TextTest::Contains, TextTest::StartsWith, TextTest::EndsWith]
                .into_iter()
                .enumerate()
            {
                let many = ManyTexts::new(test, shared(&entries)).unwrap();
                for text in &texts {
                    let one = |entry: &String| test.holds(fold(text, &arena), fold(entry, &arena));
                    assert_eq!(
                        many.holds(text, &arena),
                        entries.iter().any(one),
                        "{text} {test:?} {entries:?}"
                    );
                    passes[index] += usize::from(many.holds(text, &arena));
                }
            }
            for (index, forms) in [
                (3, ["*_", "_?*", "*a*_", "_"]),
                (4, ["^(?i:_)", "(?<n>_|ab|)k", "(?<n>a(_)?b{3}|kö)", "(?i)_[aA].b"]),
            ] {
                let (all, are_wildcards) = (Patterns::default(), index == 3);
                let entries: Vec<_> =
                    forms.iter().zip(&entries).map(|(form, it)| form.replace('_', it)).collect();
                let many = ManyTexts::of_patterns(shared(&entries), are_wildcards, &all).unwrap();
                for text in &texts {
                    let one =
                        |entry: &String| all.compile(entry, are_wildcards).unwrap().is_match(text);
                    assert_eq!(
                        many.holds(text, &arena),
                        entries.iter().any(one),
                        "{text} {entries:?}"
                    );
                    passes[index] += usize::from(many.holds(text, &arena));
                }
            }
        }
        assert!(passes.iter().all(|passes| (50..1150).contains(passes)), "{passes:?}");
    }
}
