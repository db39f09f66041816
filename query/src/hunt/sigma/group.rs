//! The rules of one log source, and a sieve for them.
//!
//! Most rules need one of a few texts in some field. One search of each field for all those texts tells which rules
//! can match, and only these are evaluated.

use std::cell::Cell;
use std::sync::OnceLock;

use etlq_core::Value;
use indexmap::IndexMap;

use super::rule::Rule;
use crate::expr::{Needles, Scope, fold, some_leaf};
use crate::hunt::sources::Reading;

#[derive(Debug)]
pub(super) struct Group {
    pub(super) number: usize,
    /// The names of the fields, by their numbers.
    pub(super) fields: Vec<String>,
    /// The most severe first.
    pub(super) rules: Vec<Rule>,
    /// Made for the first event, as most traces have few of the sources.
    sieve: OnceLock<Sieve>,
}

#[derive(Debug, Default)]
struct Sieve {
    /// A field, its clues, and the rules that each clue is one of.
    clues: Vec<(usize, Needles, Vec<Vec<usize>>)>,
    /// The rules that every event has to be tested with.
    others: Vec<usize>,
}

impl Group {
    pub(super) fn new(number: usize, fields: Vec<String>, mut rules: Vec<Rule>) -> Self {
        rules.sort_by_key(|rule| std::cmp::Reverse(rule.description.level));
        Self { number, fields, rules, sieve: OnceLock::new() }
    }

    fn make_sieve(&self) -> Sieve {
        let mut by_field = vec![IndexMap::<&str, Vec<usize>>::new(); self.fields.len()];
        let mut sieve = Sieve::default();
        for (index, rule) in self.rules.iter().enumerate() {
            sieve.others.extend(rule.clues.is_none().then_some(index));
            for (field, text) in rule.clues.iter().flatten() {
                by_field[*field].entry(text).or_default().push(index);
            }
        }
        for (field, clues) in by_field.into_iter().enumerate().filter(|(_, it)| !it.is_empty()) {
            match Needles::new(&Vec::from_iter(clues.keys().map(|it| it.as_bytes().to_vec()))) {
                Ok(needles) => sieve.clues.push((field, needles, clues.into_values().collect())),
                Err(_) => sieve.others.extend(clues.into_values().flatten()),
            }
        }
        sieve
    }

    /// For each rule: false if it cannot match.
    pub(super) fn candidates<'a>(
        &self,
        readings: &[Reading<'a>],
        scope: &Scope<'a>,
    ) -> &'a [Cell<bool>] {
        let (sieve, arena) = (self.sieve.get_or_init(|| self.make_sieve()), scope.arena);
        let candidates = Cell::from_mut(arena.filled(self.rules.len())).as_slice_of_cells();
        let mark = |rules: &[usize]| rules.iter().for_each(|&rule| candidates[rule].set(true));
        mark(&sieve.others);
        for (field, needles, rules) in &sieve.clues {
            some_leaf(readings[*field].part, &|leaf| {
                // Texts can lie in bytes in several encodings.
                if let Value::Bytes(_) = leaf {
                    rules.iter().for_each(|rules| mark(rules));
                }
                needles.any_in(fold(scope.text(leaf), arena).as_bytes(), |clue| {
                    mark(&rules[clue]);
                    false
                })
            });
        }
        candidates
    }
}
