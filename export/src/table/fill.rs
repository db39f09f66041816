//! Fills a table that declares its types first. If the query does not tell them all, the rows wait in a spool.

use std::io;
use std::ops::ControlFlow;

use etlq_query::Query;

use super::cell::CellTexts;
use super::row::TableRow;
use super::spool::Spool;
use super::types::Type;
use crate::{ExportError, Exported, Remark, Source};

pub(crate) trait Table {
    fn add(&mut self, row: &impl TableRow) -> io::Result<ControlFlow<()>>;

    /// Gives for each column how many values are null because its type cannot hold them.
    fn finish(self) -> io::Result<Vec<u64>>;
}

/// What decides the type of a column that the query alone does not tell, such as a payload field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Typing {
    /// Its values do. So the rows wait in a temporary file until the last has been seen.
    ByValues,
    /// Nothing: it is text. So the schema is the same for any traces, and no row has to wait.
    ByQuery,
}

/// Runs `query`, and puts its rows into the table that `create` makes for the types of the columns.
pub(crate) fn fill<T: Table>(
    query: &Query,
    source: Source<'_>,
    names: &[String],
    typing: Typing,
    create: impl FnOnce(&[Type]) -> io::Result<T>,
) -> Result<Exported, ExportError> {
    let otherwise = (typing == Typing::ByQuery).then_some(Type::Text);
    let known = query.column_types().into_iter().map(|known| known.map(Type::of).or(otherwise));
    let known = Vec::from_iter(known);
    let texts = CellTexts::new(query);
    let run = source.run(query).rendered_by(&texts);
    let (mut table, report);
    if let Some(types) = known.iter().copied().collect::<Option<Vec<_>>>() {
        table = create(&types)?;
        report = run.visit(|row| table.add(row))?;
    } else {
        let mut spool = Spool::new(known.len())?;
        report = run.visit(|row| spool.add(row).map(ControlFlow::Continue))?;
        let types: Vec<_> =
            known.iter().zip(spool.types()).map(|(known, seen)| known.unwrap_or(seen)).collect();
        table = create(&types)?;
        let progress = source.progress();
        spool.replay(|row| {
            progress.check()?;
            table.add(row)
        })?;
    }
    let misfits = names.iter().zip(table.finish()?);
    Ok(misfits.fold(Exported::new(source, report), |exported, (name, count)| {
        exported.remark(count, |count| Remark::ValuesOutOfRange { count, column: name.clone() })
    }))
}
