//! Regular expressions and wildcard patterns, and the memory that those of one query take together.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use regex_automata::meta::Regex;
use regex_automata::util::syntax;

/// The most memory for one compiled pattern, and for all. Matching always takes linear time.
const MOST_BYTES_OF_ONE: usize = 10 << 20;
const MOST_BYTES_OF_ALL: usize = 128 << 20;
/// A pattern counts as at least this much, which bounds their number.
const LEAST_BYTES: usize = 8 << 10;
/// Each thread keeps the states that a pattern has been in. The first patterns get the most room for them.
const LARGEST_CACHE: usize = 2 << 20;
const SMALLEST_CACHE: usize = 16 << 10;
/// What all threads together may keep.
const MOST_BYTES_OF_CACHES: usize = 512 << 20;

#[derive(Debug)]
pub(crate) struct Pattern {
    regex: Regex,
    pub(super) source: String,
}

impl Pattern {
    /// A pattern that is known to be small, and so is not counted.
    pub(crate) fn small(source: &str) -> Option<Self> {
        Some(Self { regex: build(&[source], SMALLEST_CACHE).ok()?, source: source.to_owned() })
    }

    #[inline]
    pub(crate) fn is_match(&self, text: &str) -> bool {
        self.regex.is_match(text)
    }

    /// The first group that took part in the match, or without groups the whole match.
    pub(super) fn extract<'a>(&self, text: &'a str) -> Option<&'a str> {
        let mut groups = self.regex.create_captures();
        self.regex.captures(text, &mut groups);
        let found = groups.iter().skip(usize::from(groups.group_len() > 1)).flatten().next()?;
        text.get(found.range())
    }
}

#[derive(Debug)]
pub(crate) enum Refusal {
    Wrong(String),
    TooLarge(String),
}

/// The patterns of one query. A copy shares them, as each option has the query checked again.
#[derive(Clone, Debug, Default)]
pub(crate) struct Patterns(Arc<Mutex<Compiled>>);

#[derive(Debug, Default)]
struct Compiled {
    by_source: HashMap<String, Arc<Pattern>>,
    bytes: usize,
    bytes_per_thread: usize,
}

impl Patterns {
    /// Compiles a regular expression, or the wildcard pattern of `like`.
    pub(crate) fn compile(&self, text: &str, is_wildcard: bool) -> Result<Arc<Pattern>, Refusal> {
        let source = if is_wildcard { wildcards_as_regex(text) } else { text.to_owned() };
        self.compile_any_of(&[source])
    }

    /// One pattern that matches where any of these regular expressions does.
    pub(super) fn compile_any_of(&self, sources: &[String]) -> Result<Arc<Pattern>, Refusal> {
        let source = sources.join("\0");
        let mut all = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(known) = all.by_source.get(&source) {
            return Ok(Arc::clone(known));
        }
        let cache = (LARGEST_CACHE / (1 + all.by_source.len() / 8)).max(SMALLEST_CACHE);
        let regex = build(sources, cache)?;
        all.bytes += regex.memory_usage().max(LEAST_BYTES);
        if all.bytes > MOST_BYTES_OF_ALL {
            let most = MOST_BYTES_OF_ALL >> 20;
            return Err(Refusal::TooLarge(format!(
                "compiled, the patterns up to here take more than {most} MiB"
            )));
        }
        // One cache for each direction, and the slower engines' own, which grow with the pattern.
        all.bytes_per_thread += 2 * cache + regex.memory_usage();
        let pattern = Arc::new(Pattern { regex, source: source.clone() });
        all.by_source.insert(source, Arc::clone(&pattern));
        Ok(pattern)
    }

    /// How many threads may use the patterns at once.
    pub(crate) fn most_threads(&self) -> usize {
        let bytes = self.0.lock().unwrap_or_else(PoisonError::into_inner).bytes_per_thread;
        MOST_BYTES_OF_CACHES.checked_div(bytes).map_or(usize::MAX, |threads| threads.max(1))
    }
}

fn build(sources: &[impl AsRef<str>], cache: usize) -> Result<Regex, Refusal> {
    Regex::builder()
        .configure(
            Regex::config().nfa_size_limit(Some(MOST_BYTES_OF_ONE)).hybrid_cache_capacity(cache),
        )
        .syntax(syntax::Config::new().case_insensitive(true).crlf(true))
        .build_many(sources)
        .map_err(|error| match error.syntax_error() {
            Some(error) => Refusal::Wrong(reason(error)),
            None => Refusal::TooLarge(format!(
                "compiled, the pattern would take more than {} MiB",
                MOST_BYTES_OF_ONE >> 20
            )),
        })
}

/// The last line of the error; those before it repeat the pattern.
pub(crate) fn reason(error: &regex_syntax::Error) -> String {
    error.to_string().lines().last().unwrap_or_default().trim_start_matches("error: ").to_owned()
}

pub(super) fn wildcards_as_regex(pattern: &str) -> String {
    let translate = |char| match char {
        '*' => ".*".to_owned(),
        '?' => ".".to_owned(),
        plain => regex_syntax::escape(plain.encode_utf8(&mut [0; 4])),
    };
    format!("(?s)^{}$", pattern.chars().map(translate).collect::<String>())
}
