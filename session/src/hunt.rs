//! Reads the files of a hunt: rules in files, folders and zips, lists of indicators, and log sources.

use std::fs::File;
use std::io::{self, BufReader, Read};
use std::path::{Path, PathBuf};

use etlq_core::text::decode_file;
use etlq_core::{Progress, Record, Value};
use etlq_query::{
    Hunt, HuntBuilder, HuntError, HuntProblem, Lists, Query, QueryError, RuleCoverage, Zone,
};
use walkdir::WalkDir;
use zip::ZipArchive;

use crate::prepared::PreparedQuery;
use crate::row::Row;
use crate::session::Session;
use crate::text_file::read_text;

/// SigmaHQ's repository has 4,000 rules in 7 MB, and its largest has 0.3 MB.
const MOST_BYTES_OF_FILE: u64 = 16 << 20;
const MOST_BYTES_OF_RULES: u64 = 64 << 20;

/// The files that a [`Hunt`] is made of.
///
/// ```no_run
/// use etlq_session::{HuntFiles, Lists, Session};
///
/// let hunt = HuntFiles { rules: vec!["sigma.zip".into()], ..Default::default() }.load(Lists::new())?;
/// let session = Session::builder().input("triage.zip").open()?;
/// for row in session.hunt(&hunt, "@rule.level >= high")?.rows() {
///     println!("{:?}", row?);
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct HuntFiles {
    /// Sigma rules: files, and folders and zips with `.yml` or `.yaml` files at any depth.
    pub rules: Vec<PathBuf>,
    /// Lists of indicators.
    pub indicators: Vec<PathBuf>,
    /// Mappings from log sources to events. A later one ranks before an earlier one.
    pub sources: Vec<PathBuf>,
}

impl HuntFiles {
    /// Reads them all. `lists` has the values of the placeholders in rules.
    pub fn load(&self, lists: Lists) -> Result<Hunt, HuntError> {
        self.read(lists)?.build()
    }

    /// The same, for a caller that has more to add.
    pub fn read(&self, lists: Lists) -> Result<HuntBuilder, HuntError> {
        let mut rules = RuleReader { builder: Hunt::builder(), room: MOST_BYTES_OF_RULES };
        for path in &self.rules {
            rules.path(path).map_err(|why| failure(path, why))?;
        }
        let (mut builder, text) =
            (rules.builder, |path: &Path| read_text(path).map_err(|why| failure(path, why)));
        for path in &self.indicators {
            builder.indicators(&path.display().to_string(), &text(path)?)?;
        }
        for path in &self.sources {
            builder.sources(&path.display().to_string(), &text(path)?);
        }
        builder.lists(lists);
        Ok(builder)
    }

    /// Every file that is read. No output should replace one.
    pub fn paths(&self) -> impl Iterator<Item = PathBuf> {
        let folders = self.rules.iter().filter(|path| path.is_dir());
        let named = self.rules.iter().chain(&self.indicators).chain(&self.sources).cloned();
        named.chain(folders.flat_map(|folder| yaml_files(folder).flatten()))
    }
}

fn failure(path: &Path, why: impl ToString) -> HuntError {
    HuntError::File(HuntProblem::new(&path.display().to_string(), why.to_string()))
}

fn is_yaml(name: &str) -> bool {
    let name = name.to_lowercase();
    name.ends_with(".yml") || name.ends_with(".yaml")
}

/// As `.git`, `.github`, and the `._` files that macOS adds to a zip.
fn is_hidden(name: &str) -> bool {
    name.starts_with('.') && !matches!(name, "." | "..")
}

fn yaml_files(folder: &Path) -> impl Iterator<Item = walkdir::Result<PathBuf>> {
    let walk = WalkDir::new(folder).follow_links(true).sort_by_file_name().into_iter();
    let seen =
        walk.filter_entry(|it| it.depth() == 0 || !is_hidden(&it.file_name().to_string_lossy()));
    let is_wanted = |it: &walkdir::DirEntry| {
        it.file_type().is_file() && is_yaml(&it.file_name().to_string_lossy())
    };
    seen.filter(move |it| it.as_ref().map_or(true, is_wanted))
        .map(|it| it.map(walkdir::DirEntry::into_path))
}

struct RuleReader {
    builder: HuntBuilder,
    /// In bytes.
    room: u64,
}

impl RuleReader {
    fn path(&mut self, path: &Path) -> io::Result<()> {
        let mut start = [0; 2];
        // What is read from a pipe would be lost to the reader that follows.
        let is_zip =
            path.is_file() && File::open(path)?.read_exact(&mut start).is_ok() && start == *b"PK";
        let files = match path.is_dir() {
            true => self.folder(path)?,
            false if is_zip => self.zip(path)?,
            false => return self.file(&path.display().to_string(), Ok(File::open(path)?), true),
        };
        if files == 0 { Err(io::Error::other("it holds no .yml or .yaml file")) } else { Ok(()) }
    }

    /// Gives the number of files, as [`zip`](Self::zip) does.
    fn folder(&mut self, folder: &Path) -> io::Result<usize> {
        let mut files = 0;
        for found in yaml_files(folder) {
            match found {
                Ok(path) => self.file(&path.display().to_string(), File::open(&path), false)?,
                Err(error) => {
                    let name = error.path().unwrap_or(folder).display().to_string();
                    self.builder.unreadable_rules(&name, io::Error::from(error));
                }
            }
            files += 1;
        }
        Ok(files)
    }

    fn zip(&mut self, path: &Path) -> io::Result<usize> {
        let mut zip = ZipArchive::new(BufReader::new(File::open(path)?))?;
        let is_wanted = |name: &&str| is_yaml(name) && !name.split(['/', '\\']).any(is_hidden);
        let mut names = Vec::from_iter(zip.file_names().filter(is_wanted).map(str::to_owned));
        names.sort_unstable();
        for name in &names {
            let member = zip.by_name(name).map_err(io::Error::from);
            self.file(&format!("{}!{name}", path.display()), member, false)?;
        }
        Ok(names.len())
    }

    /// Fails only if there is no room for more rules.
    fn file(&mut self, name: &str, file: io::Result<impl Read>, is_named: bool) -> io::Result<()> {
        let mut bytes = Vec::new();
        let read = file.and_then(|file| file.take(MOST_BYTES_OF_FILE + 1).read_to_end(&mut bytes));
        self.room = self.room.checked_sub(bytes.len() as u64).ok_or_else(|| {
            io::Error::other(format!(
                "a hunt takes at most {} MiB of rules",
                MOST_BYTES_OF_RULES >> 20
            ))
        })?;
        let text = match read {
            Err(error) => Err(error.to_string()),
            Ok(length) if length as u64 > MOST_BYTES_OF_FILE => {
                Err(format!("a file of rules has at most {} MiB", MOST_BYTES_OF_FILE >> 20))
            }
            Ok(_) => decode_file(&bytes).map_err(|error| error.to_string()),
        };
        match text {
            Ok(text) if is_named => self.builder.rules(name, &text),
            Ok(text) => self.builder.found_rules(name, &text),
            Err(why) => self.builder.unreadable_rules(name, why),
        }
        Ok(())
    }
}

impl Session {
    /// Parses and checks a query over the matches of `hunt`. An empty one gives them all, in order of time. Its
    /// [`Report`](crate::Report) says which rules could have matched.
    pub fn hunt(&self, hunt: &Hunt, query: &str) -> Result<PreparedQuery, QueryError> {
        let query = Query::parse_hunt(query, Lists::new(), hunt)?;
        Ok(self.prepare(self.with_all_columns(query, &Progress::new())?))
    }
}

/// One rule's coverage as a row of a table.
pub fn coverage_row(rule: &RuleCoverage) -> Row {
    const NAMES: [&str; 7] = ["reach", "level", "title", "id", "source", "lacking", "file"];
    let lacking = Vec::from_iter(rule.lacking.iter().map(|name| Value::Text(name)));
    let values = [
        Value::Text(rule.reach.name()),
        rule.level.map_or(Value::Null, Value::Text),
        Value::Text(&rule.title),
        rule.id.as_deref().map_or(Value::Null, Value::Text),
        Value::Text(&rule.source),
        Value::List(&lacking),
        Value::Text(&rule.file),
    ];
    Row::copy_of(&Record::with_names(&NAMES, &values), &Zone::UTC)
}
