//! Parquet.
//!
//! The `parquet` crate writes the page headers and the footer. The pages are encoded here, so that a value which is
//! constant for a kind of event is converted and looked up once, and not in every row. Measured on 718,000 events,
//! the crate's `ArrowWriter` over our batches took about 30% more processor time, and as much more memory.

mod chunk;
mod compressor;
mod file;
mod pandas;
mod runs;
mod types;

use std::io::Write;

use etlq_query::Query;

use self::compressor::Compressor;
use self::file::ParquetFile;
use crate::table::{self, Typing};
use crate::{ExportError, Exported, Source};

pub(crate) fn write(
    query: &Query,
    source: Source<'_>,
    out: &mut dyn Write,
) -> Result<Exported, ExportError> {
    let names = table::column_names(query);
    table::fill(query, source, &names, Typing::ByValues, |types| {
        let compressor = Compressor::new(source.run(query).most_threads() > 1);
        Ok(ParquetFile::new(&names, types, compressor, out)?)
    })
}
