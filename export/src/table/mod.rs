//! What Arrow, Parquet and SQLite share: the cells of a row, and the names and types of the columns.

mod cell;
#[cfg(feature = "arrow")]
mod fill;
#[cfg(feature = "arrow")]
mod row;
#[cfg(feature = "arrow")]
mod spool;
#[cfg(feature = "arrow")]
mod types;

pub(crate) use cell::Cell;
#[cfg(feature = "sqlite")]
pub(crate) use cell::{CellTexts, double};
use etlq_core::text::UniqueNames;
use etlq_query::Query;
#[cfg(feature = "arrow")]
pub use fill::Typing;
#[cfg(feature = "arrow")]
pub(crate) use {
    fill::{Table, fill},
    row::TableRow,
    types::{DECIMAL_DIGITS, Type},
};

/// The names of the columns. SQL ignores case, so of those that differ only in it, the later get `_2`, `_3`.
pub(crate) fn column_names(query: &Query) -> Vec<String> {
    UniqueNames::ignoring_case().claim_all(query.columns())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_numbered_name_takes_none_that_was_written() {
        let query = Query::parse("select id, Id, ID, id as id_2").unwrap();
        assert_eq!(column_names(&query), ["id", "Id_3", "ID_4", "id_2"]);
    }
}
