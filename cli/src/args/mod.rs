//! The command line. Help, completions and the manual page are all made from these definitions.

mod format;
mod help;
mod hunt;
mod search;
mod view;

use std::ffi::OsString;
use std::num::NonZero;
use std::path::PathBuf;
use std::str::FromStr;

use clap::{ColorChoice, Parser, ValueHint};
use etlq_core::CodePage;
use etlq_query::{Extent, Zone, ZoneError};

pub(crate) use self::format::Format;
use self::help::{HELP, QUERY_REFERENCE, QUERY_SUMMARY};
pub(crate) use self::hunt::HuntArgs;
pub(crate) use self::search::Search;
pub(crate) use self::view::ViewArgs;

/// Query Windows Event Trace Log (.etl) files, on any system.
#[derive(Debug, Parser)]
#[command(
    name = "etlq",
    version,
    arg_required_else_help = true,
    disable_help_subcommand = true,
    override_usage = "etlq [OPTIONS] [QUERY] TRACE...\n       etlq [OPTIONS] COMMAND ...",
    help_template = HELP,
    after_help = QUERY_SUMMARY,
    after_long_help = QUERY_REFERENCE,
    max_term_width = 100
)]
pub(crate) struct Args {
    #[command(subcommand)]
    pub(crate) command: Option<Command>,

    #[command(flatten)]
    pub(crate) search: Search,

    #[command(flatten)]
    pub(crate) around: Around,

    /// Print only the number of rows
    #[arg(short, long, help_heading = "Output")]
    pub(crate) count: bool,

    /// Print how the query would run, and do not run it
    #[arg(long, help_heading = "Query", hide_short_help = true)]
    pub(crate) explain: bool,

    #[command(flatten)]
    pub(crate) options: Options,
}

#[derive(Debug, clap::Subcommand)]
pub(crate) enum Command {
    /// Describe traces: host, session, times, providers, damage
    ///
    /// Several traces make a table, also as CSV; -f long describes each in full.
    Info {
        /// Files, folders, archives, or - for standard input
        #[arg(value_name = "TRACE", required = true)]
        traces: Vec<PathBuf>,
    },
    /// List the kinds of event in traces, with their fields
    #[command(
        override_usage = "etlq fields [OPTIONS] [QUERY] TRACE...",
        arg_required_else_help = true
    )]
    Fields(Search),
    /// Draw the tree of processes, with their users, lifetimes and command lines
    Processes {
        /// Files, folders, archives, or - for standard input
        #[arg(value_name = "TRACE", required = true)]
        traces: Vec<PathBuf>,
    },
    /// Run a saved query, or list those that the traces can answer
    #[command(
        override_usage = "etlq report [OPTIONS] NAME TRACE...\n       etlq report [OPTIONS] [TRACE...]"
    )]
    Report(ReportArgs),
    /// Run Sigma rules and lists of indicators over traces
    ///
    /// There is a row for each event and each rule or indicator that matches it. The query filters and shapes those
    /// rows, and can name @rule (id title level status author tags description file), @indicator (type note file) and
    /// @evidence.
    #[command(
        override_usage = "etlq hunt [OPTIONS] [--rules PATH]... [--iocs FILE]... [QUERY] TRACE...",
        arg_required_else_help = true
    )]
    Hunt(HuntArgs),
    /// Look at traces in the browser
    View(ViewArgs),
    /// List the loaded native plugins, and what they claim
    Plugins,
    /// List, show, check, start, import or install schemas
    #[command(subcommand, arg_required_else_help = true)]
    Schema(SchemaCommand),
    /// Print a completion script for a shell
    Completions {
        /// The shell to write it for
        shell: clap_complete::Shell,
    },
    /// Print the manual page, as roff
    Man,
}

#[derive(Debug, clap::Subcommand)]
pub(crate) enum SchemaCommand {
    /// List the providers that have schemas, and where those come from
    List {
        /// Only providers with this in their name, GUID or origin, in any case
        text: Option<String>,
        /// Also the providers of which only the name is known
        #[arg(long)]
        all: bool,
    },
    /// Print the schemas of a provider as YAML
    Show {
        /// Its name or GUID
        provider: String,
    },
    /// Find the mistakes in a schema, and see how it fits the events of a trace
    Check {
        /// A schema file of any kind, or a folder or zip of them
        path: PathBuf,
        /// Files, folders, archives, or - for standard input
        #[arg(value_name = "TRACE")]
        traces: Vec<PathBuf>,
        /// Exit with 1 if an event does not fit, if the traces have none to try, or if a schema gives a warning
        #[arg(long, requires = "traces")]
        strict: bool,
    },
    /// Print a YAML schema to start from, for the events that have none
    New {
        /// Files, folders, archives, or - for standard input
        #[arg(value_name = "TRACE", required = true)]
        traces: Vec<PathBuf>,
        /// Only this provider, by name or GUID; repeatable
        #[arg(long)]
        provider: Vec<String>,
    },
    /// Turn schemas of any kind, or those in a trace, into YAML files
    #[command(override_usage = "etlq schema import [OPTIONS] PATH... -o DIR")]
    Import {
        /// Manifests, programs, MOF, TMF and PDB files, folders of them, or .etl files
        #[arg(value_name = "PATH", required = true)]
        paths: Vec<PathBuf>,
    },
    /// Install a pack of schemas in your schema folder, or replace the pack of that name
    Add {
        /// A folder or zip, such as somebody's repository, or one schema file
        path: PathBuf,
    },
    /// Take out a pack that `add` has installed
    Remove {
        /// The name of its folder or zip, without .zip
        name: String,
    },
    /// Print the JSON Schema of the YAML format, for editors
    Json,
}

#[derive(Debug, clap::Args)]
pub(crate) struct ReportArgs {
    /// The name of a report, then files, folders, archives, or - for standard input
    ///
    /// Without a name, the reports that these traces can answer are listed; without a trace, all of them. A file
    /// NAME.etlq among your schemas is a report too.
    #[arg(value_name = "NAME|TRACE", value_hint = ValueHint::AnyPath)]
    pub(crate) arguments: Vec<OsString>,

    /// Print the report's query, and do not run it
    #[arg(long, help_heading = "Query")]
    pub(crate) explain: bool,

    /// Print only the number of rows
    #[arg(short, long, help_heading = "Output", conflicts_with = "explain")]
    pub(crate) count: bool,
}

/// The events around each match.
#[derive(Debug, clap::Args)]
#[command(next_help_heading = "Query")]
pub(crate) struct Around {
    /// Also print N events, or a time such as 5s, after each match
    #[arg(short = 'A', long, value_name = "N|TIME", hide_short_help = true)]
    pub(crate) after_context: Option<Extent>,

    /// Also print N events, or a time such as 5s, before each match
    #[arg(short = 'B', long, value_name = "N|TIME", hide_short_help = true)]
    pub(crate) before_context: Option<Extent>,

    /// Also print N events, or a time such as 5s, around each match
    #[arg(short = 'C', long, value_name = "N|TIME", hide_short_help = true)]
    pub(crate) context: Option<Extent>,
}

/// What holds for every command.
#[derive(Debug, clap::Args)]
pub(crate) struct Options {
    /// Read a file with an entry on each line, for list("NAME") in the query
    ///
    /// Repeatable. Blank lines and those that start with # are skipped.
    #[arg(
        long,
        value_name = "NAME=FILE",
        global = true,
        help_heading = "Query",
        hide_short_help = true
    )]
    pub(crate) list: Vec<NamedFile>,

    /// text, long, jsonl, json, csv, tsv, raw, or an export
    ///
    /// The exports are pcapng, perfetto, folded, svg, etl, parquet and sqlite. The default is text, or the format of the
    /// extension of -o.
    #[arg(
        short,
        long,
        global = true,
        help_heading = "Output",
        ignore_case = true,
        hide_possible_values = true
    )]
    pub(crate) format: Option<Format>,

    /// Write to a file, in the format of its extension
    ///
    /// The file appears whole or not at all. An input is never replaced, and another trace, a PDB or a read-only file
    /// only with --force.
    #[arg(short, long, value_name = "PATH", global = true, help_heading = "Output")]
    pub(crate) output: Option<PathBuf>,

    /// Let -o replace a trace that is no input, a PDB, a read-only file, or the files of an earlier import
    ///
    /// With `schema add` and `remove`: move a pack that you have changed aside.
    #[arg(long, global = true, help_heading = "Output", hide_short_help = true)]
    pub(crate) force: bool,

    /// utc, local, trace, +01:00 or Europe/Berlin
    ///
    /// `trace` is the zone of the machine that wrote the first trace. `bin` and `text` follow it. Times in queries stay UTC unless they name a
    /// zone.
    #[arg(
        long,
        value_name = "ZONE",
        global = true,
        help_heading = "Output",
        allow_hyphen_values = true
    )]
    pub(crate) tz: Option<ZoneChoice>,

    /// Print numbers instead of the names from maps and status codes
    #[arg(long, global = true, help_heading = "Output", hide_short_help = true)]
    pub(crate) numeric: bool,

    /// In CSV and TSV, do not put ' before text that a spreadsheet would run as a formula
    #[arg(long, global = true, help_heading = "Output", hide_short_help = true)]
    pub(crate) no_formula_guard: bool,

    /// Keep one copy of a packet that was logged at several components
    #[arg(long, global = true, help_heading = "Output", hide_short_help = true)]
    pub(crate) unique_packets: bool,

    /// When to use colours
    #[arg(
        long,
        value_name = "WHEN",
        default_value = "auto",
        global = true,
        help_heading = "Output",
        hide_short_help = true
    )]
    pub(crate) color: ColorChoice,

    /// YAML, manifest, DLL, MOF, TMF, PDB, or a folder or zip of them
    ///
    /// Repeatable. A folder is searched at any depth.
    #[arg(short, long, value_name = "PATH", global = true, help_heading = "Decoding")]
    pub(crate) schema: Vec<PathBuf>,

    /// A native plugin, or a folder of them; repeatable. A plugin is trusted code
    #[arg(
        long,
        value_name = "PATH",
        global = true,
        help_heading = "Decoding",
        hide_short_help = true
    )]
    pub(crate) plugin: Vec<PathBuf>,

    /// Take missing schemas from a copy of a Windows folder
    #[arg(long, value_name = "DIR", global = true, help_heading = "Decoding", value_hint = ValueHint::DirPath)]
    pub(crate) windows: Option<PathBuf>,

    /// PDBs for function names: a folder, a symbol store, a PDB, or srv*CACHE*URL
    ///
    /// Repeatable, and in the syntax of _NT_SYMBOL_PATH. A server is asked only if it is named here, since a request
    /// tells it what ran on the traced machine. PDBs that travel with a trace need no option.
    #[arg(long, value_name = "PATH", global = true, help_heading = "Decoding")]
    pub(crate) symbols: Vec<PathBuf>,

    /// Guess the fields of events that have no schema
    ///
    /// They are those of another version's layout, or else Arg1, Arg2 and so on. `decoded` stays false, and `schema()`
    /// says `guessed`.
    #[arg(long, global = true, help_heading = "Decoding")]
    pub(crate) guess: bool,

    /// The code page of 8-bit text that is not UTF-8, such as 1251 or 932 [default: 1252]
    #[arg(
        long,
        value_name = "N",
        global = true,
        help_heading = "Decoding",
        hide_short_help = true
    )]
    pub(crate) code_page: Option<CodePage>,

    /// Search for buffers at any offset of any file, such as a disk image or a memory dump
    #[arg(long, global = true, help_heading = "Reading", hide_short_help = true)]
    pub(crate) carve: bool,

    /// The number of threads [default: all cores]. The output is the same for any
    #[arg(
        short = 'j',
        long,
        value_name = "N",
        global = true,
        help_heading = "Reading",
        hide_short_help = true,
        value_parser = thread_count
    )]
    pub(crate) threads: Option<NonZero<u16>>,
}

#[derive(Clone, Debug)]
pub(crate) enum ZoneChoice {
    /// That of the machine that wrote the first trace.
    OfTrace,
    Given(Zone),
}

impl FromStr for ZoneChoice {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.parse() {
            _ if text.eq_ignore_ascii_case("trace") => Ok(Self::OfTrace),
            Ok(zone) => Ok(Self::Given(zone)),
            Err(ZoneError::Unknown) => Err("write utc, local, trace, an offset such as +01:00, or a name such as Europe/Berlin".into()),
            Err(error) => Err(error.to_string()),
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct NamedFile {
    pub(crate) name: String,
    pub(crate) path: PathBuf,
}

impl FromStr for NamedFile {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let parts =
            text.split_once('=').filter(|(name, path)| !name.is_empty() && !path.is_empty());
        let (name, path) = parts
            .ok_or("write a name for the query to use, `=`, and the file, as in bad=hosts.txt")?;
        Ok(Self { name: name.to_owned(), path: path.into() })
    }
}

impl Args {
    /// True if any option is given that only a plain query takes.
    pub(crate) fn has_query_options(&self) -> bool {
        let Around { after_context, before_context, context } = self.around;
        let has_query = self.search.query.is_some() || self.search.query_file.is_some();
        has_query
            || self.count
            || self.explain
            || after_context.or(before_context).or(context).is_some()
    }
}

fn thread_count(text: &str) -> Result<NonZero<u16>, &'static str> {
    text.parse().map_err(|_| "write a number from 1 to 65535, or leave it out for all cores")
}
