//! What can be wrong with the files of a hunt.

use std::fmt;

/// A rule or an indicator that cannot be used as it is written. The others run.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct HuntProblem {
    /// The name of its file.
    pub file: String,
    /// What is wrong, and what has come of that.
    pub cause: String,
}

impl HuntProblem {
    /// For the caller that reads the files.
    pub fn new(file: &str, cause: impl Into<String>) -> Self {
        Self { file: file.to_owned(), cause: cause.into() }
    }
}

impl fmt::Display for HuntProblem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.file, self.cause)
    }
}

/// Why there is no hunt.
#[derive(Clone, Debug, thiserror::Error)]
#[non_exhaustive]
pub enum HuntError {
    /// A whole file is wrong, and to go on without it would give a false picture.
    #[error("{0}")]
    File(HuntProblem),
    /// No rule and no indicator can be used, for these reasons.
    #[error("there is no rule and no indicator to hunt with{}", first_causes(.0))]
    Nothing(Vec<HuntProblem>),
}

fn first_causes(problems: &[HuntProblem]) -> String {
    const MOST_NAMED: usize = 20;
    let others =
        problems.len().checked_sub(MOST_NAMED + 1).map(|it| format!("and {} more", it + 1));
    let named = problems.iter().take(MOST_NAMED).map(ToString::to_string);
    let line = |text: String| format!("\n  {}", etlq_core::text::escape::printable(&text));
    named.chain(others).map(line).collect()
}
