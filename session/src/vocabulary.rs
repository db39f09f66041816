//! Gathers the words of the traces that a query may be completed with.

use etlq_core::{Progress, Record, Value};
use etlq_query::{Query, RunError, Vocabulary};

use crate::session::Session;

/// Of the fields, and of the values of each built-in one.
const MOST_WORDS: usize = 20_000;

impl Session {
    /// The payload fields in the traces, and the names of their events, providers and processes.
    pub fn vocabulary(&self, progress: &Progress) -> Result<Vocabulary, RunError> {
        let mut vocabulary = Vocabulary::default();
        let Vocabulary { fields, values, .. } = &mut vocabulary;
        let mut note = |row: &Record<'_>| {
            for name in ["provider", "name", "process"] {
                let known = values.entry(name).or_default();
                known.extend(
                    row.get(name).as_str().filter(|_| known.len() < MOST_WORDS).map(Into::into),
                );
            }
            if let Value::Record(types) = row.get("field_types") {
                let room = MOST_WORDS - fields.len();
                fields.extend(
                    types.iter().take(room).map(|(name, it)| (name.into(), it.to_string())),
                );
            }
        };
        for text in
            ["count by @provider, @name, field_types()", "@first_of_process | count by @process"]
        {
            let query = Query::parse(text).map_err(std::io::Error::other)?;
            self.run(&query).watched_by(progress).for_each(&mut note)?;
        }
        Ok(vocabulary)
    }
}
