//! Indicators of compromise: addresses, networks, domains, URLs, paths, file names and hashes.

mod addresses;
mod kind;
mod lines;
mod search;
mod spelling;
mod table;

use std::sync::Arc;

use indexmap::IndexMap;

use self::kind::Indicator;
use self::lines::Entry;
use self::search::{Listed, Search};
use super::problem::HuntProblem;
use crate::list::List;

/// A list names so many of its lines that it cannot use, and counts the others.
const MOST_NAMED: usize = 10;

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
        if lines::is_markup(text) {
            return Err(
                "this is JSON or XML; give the indicators one on each line, or as CSV".into()
            );
        }
        let (name, mut usable, mut unusable) = (Arc::<str>::from(file), 0, Vec::new());
        let mut take = |Entry { line, indicator, note }| match indicator {
            Ok(indicator) => {
                usable += 1;
                let listed = || Listed {
                    indicator: Indicator::clone(&indicator),
                    note,
                    file: Arc::clone(&name),
                };
                self.all.entry(crate::expr::folded(&indicator.text)).or_insert_with(listed);
            }
            Err(text) if table::is_heading(&text) => {}
            Err(text) => unusable.push((line, text)),
        };
        if !table::read(text, &mut take)? {
            lines::read(text, &mut take);
        }
        let mut causes = unusable.iter().map(|(line, text)| {
            let text = String::from_iter(text.chars().take(80));
            format!(
                "line {line}: `{text}` is no address, network, domain, URL, path, file name or hash"
            )
        });
        if usable == 0 {
            return Err(causes.next().unwrap_or_else(|| "it holds no indicator".into()));
        }
        let named = causes.by_ref().take(MOST_NAMED).map(|cause| cause + ", and is not looked for");
        problems.extend(named.map(|cause| HuntProblem::new(file, cause)));
        if unusable.len() > MOST_NAMED {
            let cause = format!("{} more are not looked for", unusable.len() - MOST_NAMED);
            problems.push(HuntProblem::new(file, cause));
        }
        Ok(())
    }

    pub(super) fn count(&self) -> usize {
        self.all.len()
    }

    pub(super) fn into_search(self) -> Result<Search, String> {
        Search::new(self.all.into_values().collect())
    }
}
