//! Hands a query to its format.

use std::io::{BufWriter, Write};
use std::path::Path;

use etlq_query::{ColumnRole, Query, RunError};

use crate::file::{Output, Part};
use crate::{ExportError, Exported, Format, Options, Source};
use crate::{delimited, etl, flame_graph, folded, json_rows, pcapng, perfetto};

/// Large enough that system calls cost nothing, small enough to stay in the processor's cache.
const BUFFER_SIZE: usize = 128 << 10;

impl Format {
    /// Fails if the format cannot hold the rows of `query`, whatever the traces. An export checks this first.
    pub fn check(self, query: &Query) -> Result<(), ExportError> {
        if let Some(feature) = self.missing_feature() {
            return Err(ExportError::NeedsFeature(feature));
        }
        match self {
            _ if self.takes_events_once() && query.repeats_events() && query.hunt().is_none() => {
                Err(ExportError::RepeatsEvents(self))
            }
            _ if query.has_events() => Ok(()),
            Self::Pcapng | Self::Perfetto | Self::Etl => Err(ExportError::NeedsEvents(self)),
            Self::Folded | Self::Svg if query.columns().len() < 2 => Err(ExportError::NeedsFrames),
            Self::Folded | Self::Svg => match &query.column_roles()[..] {
                [others @ .., ColumnRole::Key] if others.contains(&ColumnRole::Total) => {
                    Err(ExportError::NeedsWeightLast)
                }
                _ => Ok(()),
            },
            _ => Ok(()),
        }
    }

    fn takes_events_once(self) -> bool {
        matches!(self, Self::Pcapng | Self::Folded | Self::Svg | Self::Etl)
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

/// [`write()`] to a file, which appears whole or not at all. No input is replaced, nor any other trace.
/// [`Output`] gives more choice.
pub fn write_file<'a>(
    format: Format,
    query: impl Into<Source<'a>>,
    path: impl AsRef<Path>,
) -> Result<Exported, ExportError> {
    let source = query.into();
    Output::open(path.as_ref(), source.session().files(), false)?.export(
        format,
        Options::default(),
        source,
    )
}

impl Output {
    /// Runs a query, writes its rows, and completes the file.
    pub fn export<'a>(
        self,
        format: Format,
        options: Options,
        query: impl Into<Source<'a>>,
    ) -> Result<Exported, ExportError> {
        let (source, (mut out, part)) = (query.into(), self.into_parts());
        let exported = match &part {
            Some(part) => part.export(format, options, source, &mut out),
            None => write_with(format, options, source, &mut out),
        }?;
        drop(out);
        source.progress().check().map_err(RunError::from)?;
        part.map_or(Ok(()), Part::finish)?;
        Ok(exported)
    }
}

impl Part {
    /// [`write_with`], where `out` leads to this file. A database is written in place, without a temporary copy.
    pub fn export(
        &self,
        format: Format,
        options: Options,
        source: Source<'_>,
        out: impl Write,
    ) -> Result<Exported, ExportError> {
        #[cfg(feature = "sqlite")]
        if format == Format::Sqlite {
            return crate::sqlite::write_database(source, self.path_for_database()?);
        }
        write_with(format, options, source, out)
    }
}

fn dispatch(
    format: Format,
    options: Options,
    source: Source<'_>,
    out: &mut impl Write,
) -> Result<Exported, ExportError> {
    let query = source.query();
    format.check(query)?;
    // Several rules can match one event.
    let unique = (format.takes_events_once() && query.repeats_events())
        .then(|| query.clone().with_unique_events())
        .transpose()?;
    let query = unique.as_ref().unwrap_or(query);
    match format {
        Format::JsonLines => json_rows::write_lines(query, source, out),
        Format::Json => json_rows::write_array(query, source, out),
        Format::Csv | Format::Tsv | Format::Raw => {
            delimited::write(format, options, query, source, out)
        }
        Format::Pcapng if source.session().is_guessing() => Err(ExportError::GuessedPackets),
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
