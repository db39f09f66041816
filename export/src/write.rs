//! Hands a query to its format.

use std::io::{BufWriter, Write};

use etlq_query::Query;

use crate::{ExportError, Exported, Format, Options, Source};
use crate::{delimited, etl, flame_graph, folded, json, pcapng, perfetto};

/// Large enough that system calls cost nothing, small enough to stay in the processor's cache.
const BUFFER_SIZE: usize = 128 << 10;

impl Format {
    /// Fails if the format cannot hold the rows of `query`, whatever the traces. An export checks this first.
    pub fn check(self, query: &Query) -> Result<(), ExportError> {
        if let Some(feature) = self.missing_feature() {
            return Err(ExportError::NeedsFeature(feature));
        }
        match self {
            Self::Pcapng | Self::Folded | Self::Svg | Self::Etl if query.repeats_events() => {
                Err(ExportError::RepeatsEvents(self))
            }
            _ if query.has_events() => Ok(()),
            Self::Pcapng | Self::Perfetto | Self::Etl => Err(ExportError::NeedsEvents(self)),
            Self::Folded | Self::Svg if query.columns().len() < 2 => Err(ExportError::NeedsFrames),
            _ => Ok(()),
        }
    }
}

/// Runs a query, and writes its rows to `out`, which needs no buffer of its own.
pub fn write<'a>(
    format: Format,
    query: impl Into<Source<'a>>,
    out: impl Write,
) -> Result<Exported, ExportError> {
    write_with(format, Options::default(), query, out)
}

/// [`write()`] with options.
pub fn write_with<'a>(
    format: Format,
    options: Options,
    query: impl Into<Source<'a>>,
    mut out: impl Write,
) -> Result<Exported, ExportError> {
    let source = query.into();
    if options.unbuffered {
        return dispatch(format, options, source, &mut out);
    }
    let mut out = BufWriter::with_capacity(BUFFER_SIZE, out);
    let exported = dispatch(format, options, source, &mut out)?;
    out.flush()?;
    Ok(exported)
}

fn dispatch(
    format: Format,
    options: Options,
    source: Source<'_>,
    out: &mut impl Write,
) -> Result<Exported, ExportError> {
    let query = source.query();
    format.check(query)?;
    match format {
        Format::JsonLines => json::write_lines(query, source, out),
        Format::Json => json::write_array(query, source, out),
        Format::Csv | Format::Tsv | Format::Raw => {
            delimited::write(format, options, query, source, out)
        }
        Format::Pcapng => pcapng::write(options, query, source, out),
        Format::Perfetto => perfetto::write(query, source, out),
        Format::Folded => folded::write(query, source, out),
        Format::Svg => flame_graph::write(query, source, out),
        Format::Etl => etl::write(query, source, out),
        #[cfg(feature = "parquet")]
        Format::Parquet => crate::parquet::write(query, source, out),
        #[cfg(feature = "sqlite")]
        Format::Sqlite => crate::sqlite::write(source, out),
        #[cfg(not(feature = "parquet"))]
        Format::Parquet => Err(ExportError::NeedsFeature("parquet")),
        #[cfg(not(feature = "sqlite"))]
        Format::Sqlite => Err(ExportError::NeedsFeature("sqlite")),
    }
}
