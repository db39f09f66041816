//! The WPP formats in a PDB: annotations whose strings are `TMF:` and the lines of one message.

use std::collections::HashSet;

use etlq_core::Arena;
use etlq_symbols::{Annotation, PdbError, PdbFile};

use super::tmf::Formats;
use super::{item, pdb_enums};
use crate::model::Provider;
use crate::sources::draft::ParseState;

const MAX_FUNCTION_BYTES: usize = 1024;

/// A PDB without formats has no providers. An error says what is damaged.
pub(crate) fn parse(pdb: &mut PdbFile, reading: &mut ParseState) -> Result<Vec<Provider>, String> {
    let damage = |error| if let PdbError::Damaged(what) = error { what } else { error.to_string() };
    let mut formats = Formats::default();
    pdb.for_each_annotation(|annotation| match annotation {
        Ok(annotation) => read_annotation(&annotation, &mut formats, reading),
        Err(why) => reading.flaw(|| why),
    })
    .map_err(damage)?;
    let arguments = formats.messages.iter().flat_map(|message| message.arguments.iter());
    let wanted: HashSet<_> = arguments
        .filter_map(|argument| item::parse(&argument.item, None)?.labels?.enum_name())
        .collect();
    if !wanted.is_empty() {
        match pdb.read_types(|types| pdb_enums::read(types, &wanted, reading)).map_err(damage)? {
            Some(Ok(enums)) => formats.enums.extend(enums),
            Some(Err(why)) => reading.flaw(|| {
                format!("enumerations stay numbers, as the type stream is damaged: {why}")
            }),
            None => {}
        }
    }
    super::providers(&formats, reading)
}

fn read_annotation(annotation: &Annotation<'_>, formats: &mut Formats, reading: &mut ParseState) {
    let arena = Arena::default();
    let mut lines = annotation.strings.iter().map(|line| arena.ansi(line));
    if lines.next().is_some_and(|first| first.trim() == "TMF:") {
        let function = annotation.function.map(|name| &name[..name.len().min(MAX_FUNCTION_BYTES)]);
        formats.read(lines, function.map(String::from_utf8_lossy).as_deref(), reading);
    }
}
