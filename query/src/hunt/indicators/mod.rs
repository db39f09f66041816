//! Indicators of compromise: addresses, networks, domains, URLs, paths, file names and hashes.

mod addresses;
mod document;
mod kind;
mod lines;
mod search;
mod spelling;
mod spellings;
mod table;

use std::sync::Arc;

use indexmap::IndexMap;

use self::lines::Found;
use self::search::{Listed, Search};
use super::problem::HuntProblem;
use crate::expr::folded;
use crate::list::List;

/// A list names so many of its lines that it cannot use, and counts the others.
const MOST_NAMED: usize = 20;

#[derive(Debug, Default)]
pub(super) struct Indicators {
    /// By folded text.
    all: IndexMap<String, Listed>,
}

impl Indicators {
    /// Fails if the text is no list at all.
    pub(super) fn add(
        &mut self,
        file: &str,
        text: &str,
        problems: &mut Vec<HuntProblem>,
    ) -> Result<(), String> {
        if text.len() > List::MAX_BYTES {
            return Err(crate::list::ListError::TooLarge.to_string());
        }
        let (name, mut usable, mut doubts) = (Arc::<str>::from(file), 0, Vec::new());
        document::read(text, |line, Found { indicators, remarks, doubts: own }| {
            let note = Some(Arc::<str>::from(remarks.join("; "))).filter(|note| !note.is_empty());
            usable += indicators.len();
            for indicator in indicators {
                let (key, note, file) = (folded(&indicator.text), note.clone(), Arc::clone(&name));
                self.all.entry(key).or_insert(Listed { indicator, note, file });
            }
            doubts.extend(own.into_iter().map(|doubt| format!("line {line}: {doubt}")));
        })?;
        if usable == 0 {
            let first = doubts.first().map(|doubt| format!("; {doubt}")).unwrap_or_default();
            return Err(format!("it holds no indicator{first}"));
        }
        if doubts.len() > MOST_NAMED {
            let others = doubts.split_off(MOST_NAMED).len();
            doubts.push(format!("and {others} more like these"));
        }
        problems.extend(doubts.into_iter().map(|cause| HuntProblem::new(file, cause)));
        Ok(())
    }

    pub(super) fn count(&self) -> usize {
        self.all.len()
    }

    pub(super) fn into_search(self) -> Result<Search, String> {
        Search::new(self.all.into_values().collect())
    }
}
