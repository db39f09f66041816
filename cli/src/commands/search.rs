//! Tells the query from the traces among the arguments, and reads the files that belong to it.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use etlq_query::Lists;
use etlq_session::{Query, claims_to_be_archive, read_list};

use crate::args::{NamedFile, Options, Search};
use crate::failure::{Failure, Outcome};
use crate::messages::Messages;

impl Search {
    /// The text of the query, and the traces. Without `needs_traces`, a lone argument can be the query.
    pub(super) fn split(
        &self,
        needs_traces: bool,
        messages: &Messages,
    ) -> Outcome<(String, Vec<PathBuf>)> {
        let given =
            self.query_file.as_deref().map(read_query).transpose()?.or_else(|| self.query.clone());
        let (query, traces) = match (given, self.arguments.as_slice()) {
            (Some(query), traces) => (query, traces),
            (None, [first, traces @ ..])
                if !(is_trace(first) || needs_traces && traces.is_empty()) =>
            {
                let query = first
                    .to_str()
                    .ok_or_else(|| Failure::usage("the query is not valid Unicode"))?;
                (query.to_owned(), traces)
            }
            (None, traces) => {
                let name =
                    traces.first().and_then(|first| first.to_str()).filter(|_| traces.len() > 1);
                if let Some(name) = name.filter(|name| Query::is_built_in(name)) {
                    messages.note(format_args!(
                        "`{name}` exists, so it is read as a trace; for the field, write -q {name}"
                    ));
                }
                (String::new(), traces)
            }
        };
        if needs_traces && traces.is_empty() {
            return Err(Failure::usage(
                "name at least one trace, as in `etlq \"level <= warning\" trace.etl`",
            ));
        }
        Ok((query, traces.iter().map(PathBuf::from).collect()))
    }
}

pub(super) fn is_trace(argument: &OsStr) -> bool {
    let name = argument.to_string_lossy().to_lowercase();
    name == "-"
        || [".etl", ".zip", ".gz"].iter().any(|ending| name.ends_with(ending))
        || !name.contains(' ') && claims_to_be_archive(&name)
        || Path::new(argument).exists()
        // Windows' shells leave wildcards to the program.
        || name.contains(['*', '?'])
            && glob::glob(&argument.to_string_lossy()).is_ok_and(|mut found| found.next().is_some())
}

fn read_query(path: &Path) -> Outcome<String> {
    etlq_session::read_query(path).map_err(|why| {
        Failure::usage(format!("cannot read the query in {}: {why}", path.display()))
    })
}

/// The lists that the options name.
pub(super) fn lists(options: &Options) -> Outcome<Lists> {
    let mut lists = Lists::new();
    for NamedFile { name, path } in &options.list {
        let list = read_list(path).map_err(|why| {
            Failure::usage(format!("cannot read the list in {}: {why}", path.display()))
        })?;
        if lists.insert(name.clone(), list).is_some() {
            return Err(Failure::usage(format!(
                "two lists are called `{name}`; to use both, name them apart and write (list('a'), list('b'))"
            )));
        }
    }
    Ok(lists)
}
