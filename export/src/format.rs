//! The formats, with the names and extensions that every front knows them by.

use std::fmt;
use std::path::Path;
use std::str::FromStr;

use etlq_core::text::escape::printable;

/// A format for other programs. It parses from its [name](Self::name), in any case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Format {
    /// One JSON object on each line.
    JsonLines,
    /// One JSON array.
    Json,
    /// Comma-separated values, with a heading.
    Csv,
    /// Tab-separated values, with a heading.
    Tsv,
    /// The values alone, with tabs between them and no quotes.
    Raw,
    /// Captured packets, for Wireshark.
    Pcapng,
    /// A timeline in Chrome's trace JSON.
    Perfetto,
    /// Folded stacks, for flame graphs.
    Folded,
    /// A flame graph of the same stacks, as SVG.
    Svg,
    /// A smaller trace of the matching records.
    Etl,
    /// A Parquet file. It needs the cargo feature `parquet`.
    Parquet,
    /// An SQLite database with one table, `events`. It needs the cargo feature `sqlite`.
    Sqlite,
}

impl Format {
    /// Every format, also those whose [feature is missing](Self::missing_feature).
    pub const ALL: &[Self] = &[
        Self::JsonLines,
        Self::Json,
        Self::Csv,
        Self::Tsv,
        Self::Raw,
        Self::Pcapng,
        Self::Perfetto,
        Self::Folded,
        Self::Svg,
        Self::Etl,
        Self::Parquet,
        Self::Sqlite,
    ];

    /// What a user asks for it by: `jsonl`.
    pub fn name(self) -> &'static str {
        match self {
            Self::JsonLines => "jsonl",
            Self::Json => "json",
            Self::Csv => "csv",
            Self::Tsv => "tsv",
            Self::Raw => "raw",
            Self::Pcapng => "pcapng",
            Self::Perfetto => "perfetto",
            Self::Folded => "folded",
            Self::Svg => "svg",
            Self::Etl => "etl",
            Self::Parquet => "parquet",
            Self::Sqlite => "sqlite",
        }
    }

    /// What a sentence calls the output: "a Perfetto trace".
    pub fn noun(self) -> &'static str {
        match self {
            Self::JsonLines => "JSON lines",
            Self::Json => "JSON",
            Self::Csv => "CSV",
            Self::Tsv => "TSV",
            Self::Raw => "raw text",
            Self::Pcapng => "pcapng",
            Self::Perfetto => "a Perfetto trace",
            Self::Folded => "folded stacks",
            Self::Svg => "a flame graph",
            Self::Etl => "an ETL trace",
            Self::Parquet => "Parquet",
            Self::Sqlite => "an SQLite database",
        }
    }

    /// One line for a list of formats.
    pub fn description(self) -> &'static str {
        match self {
            Self::JsonLines => "One JSON object on each line",
            Self::Json => "One JSON array",
            Self::Csv => "Comma-separated values",
            Self::Tsv => "Tab-separated values",
            Self::Raw => "The values alone, with no quotes, and escapes only on a terminal",
            Self::Pcapng => "Captured packets, for Wireshark",
            Self::Perfetto => "A timeline in Chrome's trace JSON, for Perfetto",
            Self::Folded => "Folded stacks, for flame graphs and speedscope",
            Self::Svg => "A flame graph that a browser can search and zoom",
            Self::Etl => "A smaller trace of the matching records",
            Self::Parquet => "A Parquet file, for DuckDB, Spark or pandas",
            Self::Sqlite => "An SQLite database with one table, `events`",
        }
    }

    /// How the names of its files end, behind a dot. The usual ending is first.
    pub fn extensions(self) -> &'static [&'static str] {
        match self {
            Self::JsonLines => &["jsonl", "ndjson"],
            Self::Json => &["json"],
            Self::Csv => &["csv"],
            Self::Tsv => &["tsv", "tab"],
            Self::Raw => &[],
            Self::Pcapng => &["pcapng", "pcap"],
            Self::Perfetto => &["perfetto.json", "perfetto"],
            Self::Folded => &["folded", "collapsed"],
            Self::Svg => &["svg"],
            Self::Etl => &["etl"],
            Self::Parquet => &["parquet"],
            Self::Sqlite => &["db", "sqlite", "sqlite3"],
        }
    }

    /// The format that the name of a file promises. The longest extension counts, in any case.
    pub fn of_path(path: &Path) -> Option<Self> {
        let name = path.to_string_lossy().to_lowercase();
        let length_in_name = |format: Self| {
            let ends_name = |extension: &&&str| name.ends_with(&format!(".{extension}"));
            format.extensions().iter().filter(ends_name).map(|extension| extension.len()).max()
        };
        let promised = Self::ALL.iter().filter_map(|&it| Some((it, length_in_name(it)?)));
        promised.max_by_key(|&(_, length)| length).map(|(format, _)| format)
    }

    /// True if the output is no text.
    pub fn is_binary(self) -> bool {
        matches!(self, Self::Pcapng | Self::Etl | Self::Parquet | Self::Sqlite)
    }

    /// True if it holds the rows and columns of any query as they are.
    pub fn is_table(self) -> bool {
        use Format::{Csv, Json, JsonLines, Parquet, Raw, Sqlite, Tsv};
        matches!(self, JsonLines | Json | Csv | Tsv | Raw | Parquet | Sqlite)
    }

    /// The cargo feature that it needs, if this build lacks that.
    pub fn missing_feature(self) -> Option<&'static str> {
        match self {
            Self::Parquet if !cfg!(feature = "parquet") => Some("parquet"),
            Self::Sqlite if !cfg!(feature = "sqlite") => Some("sqlite"),
            _ => None,
        }
    }
}

impl FromStr for Format {
    type Err = UnknownFormat;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        let found = Self::ALL.iter().find(|format| format.name().eq_ignore_ascii_case(name));
        found.copied().ok_or_else(|| UnknownFormat(name.to_owned()))
    }
}

/// A text is not the name of a [`Format`]. It displays with the names that there are.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnknownFormat(String);

impl fmt::Display for UnknownFormat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names = Vec::from_iter(Format::ALL.iter().map(|format| format.name()));
        write!(f, "no format is called `{}`; there are {}", printable(&self.0), names.join(", "))
    }
}

impl std::error::Error for UnknownFormat {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_name_and_extension_leads_back_to_its_format() {
        for &format in Format::ALL {
            assert_eq!(format.name().to_uppercase().parse(), Ok(format));
            for extension in format.extensions() {
                let name = format!("a.b.{}", extension.to_uppercase());
                assert_eq!(Format::of_path(Path::new(&name)), Some(format));
            }
        }
        assert_eq!(Format::of_path(Path::new("csv")), None);
        assert!("xlsx".parse::<Format>().unwrap_err().to_string().contains("jsonl, json, csv"));
    }
}
