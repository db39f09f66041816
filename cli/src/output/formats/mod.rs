//! The output formats. Those for people are here; those for other programs are in `etlq-export`.

mod columns;
mod exports;
mod long;
mod matches;
mod readable;
mod text;

use etlq_export::{Exported, Format as Export, Source};

use super::Destination;
use crate::args::{Format, Options};
use crate::failure::Outcome;

impl Format {
    pub(crate) fn is_binary(self) -> bool {
        matches!(self, Self::Export(format) if format.is_binary())
    }

    /// The format that is asked for, else that of the output file's extension.
    pub(crate) fn chosen(options: &Options) -> Option<Self> {
        options.format.or_else(|| {
            let path = options.output.as_deref()?;
            let name = path.to_string_lossy().to_lowercase();
            let is_text = name.ends_with(".txt") || name.ends_with(".log");
            if is_text { Some(Self::Text) } else { Export::of_path(path).map(Self::Export) }
        })
    }

    /// Runs the query and writes its rows.
    pub(crate) fn write(
        self,
        options: etlq_export::Options,
        source: Source<'_>,
        out: &mut Destination,
    ) -> Outcome<Exported> {
        let (query, plain) = (source.query(), |report| Exported::new(source, report));
        match self {
            Self::Text if query.has_columns() => columns::write(query, source, out).map(plain),
            Self::Text if query.hunt().is_some() => matches::write(query, source, out).map(plain),
            Self::Text => text::write(query, source, out).map(plain),
            Self::Long => long::write(query, source, out).map(plain),
            Self::Export(format) => exports::write(format, options, source, out),
        }
    }
}
