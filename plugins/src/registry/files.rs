//! Finds schema files, and hands each to the front end of its kind.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::{Entry, LoadError, Notice, Notices};
use crate::carried;
use crate::sources::{LISTERS, Lister, lister_by_content, text};
use crate::yaml::{self, Mistake};

/// No YAML schema comes near this size, and a device has no end.
const MOST_YAML_BYTES: u64 = 64 << 20;

const NO_SCHEMAS: &str = "it describes no events: a program needs a compiled manifest (a WEVT_TEMPLATE resource), and a PDB needs WPP formats, which public PDBs mostly lack";
const YAML_EXTENSIONS: &[&str] = &["yaml", "yml"];
/// A trace counts only if it is named: a folder of schemas may also hold the traces that they are for.
const TRACE_EXTENSIONS: &[&str] = &["etl"];

/// A file to read.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct SchemaFile {
    pub(crate) path: PathBuf,
    /// It was named itself, not found in a folder.
    is_named: bool,
}

/// The files that `paths` name, and those of known extensions in the folders that they name, by path and each once.
pub(crate) fn find(
    paths: &[PathBuf],
    errors: &mut LoadError,
    notices: &Notices,
) -> Vec<SchemaFile> {
    let mut finder = Finder { files: Vec::new(), seen: BTreeSet::new(), notices };
    let (folders, files): (Vec<_>, Vec<_>) = paths.iter().partition(|path| path.is_dir());
    for path in files {
        finder.add(path.clone(), true);
    }
    for folder in folders {
        if let Err(error) = finder.search(folder) {
            errors.add(folder.display(), [Mistake::new(error)]);
        }
    }
    finder.files.sort();
    finder.files
}

struct Finder<'a> {
    files: Vec<SchemaFile>,
    /// With links resolved, so that a loop of them ends.
    seen: BTreeSet<PathBuf>,
    notices: &'a Notices,
}

impl Finder<'_> {
    fn is_new(&mut self, path: &Path) -> bool {
        self.seen.insert(fs::canonicalize(path).unwrap_or_else(|_| path.to_owned()))
    }

    fn add(&mut self, path: PathBuf, is_named: bool) {
        if self.is_new(&path) {
            self.files.push(SchemaFile { path, is_named });
        }
    }

    fn search(&mut self, folder: &Path) -> io::Result<()> {
        if !self.is_new(folder) {
            return Ok(());
        }
        let paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
        let mut paths = paths.collect::<io::Result<Vec<_>>>()?;
        paths.sort();
        // Editors and version control keep their own files under names that start with a dot.
        paths.retain(|path| {
            path.file_name().is_some_and(|name| !name.as_encoded_bytes().starts_with(b"."))
        });
        for path in paths {
            let is_schema = has_extension(&path, YAML_EXTENSIONS) || lister(&path).is_some();
            let result = match fs::metadata(&path) {
                Ok(kind) if kind.is_dir() => self.search(&path),
                Ok(kind) if kind.is_file() && is_schema => {
                    self.add(path, false);
                    continue;
                }
                Err(error) if is_schema => Err(error),
                _ => Ok(()),
            };
            if let Err(error) = result {
                self.notices.post(Notice::warning(format!("{}: {error}", path.display())));
            }
        }
        Ok(())
    }
}

fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension()
        .is_some_and(|own| extensions.iter().any(|known| own.eq_ignore_ascii_case(known)))
}

fn lister(path: &Path) -> Option<Lister> {
    LISTERS.iter().find(|(extensions, _)| has_extension(path, extensions)).map(|&(_, list)| list)
}

impl SchemaFile {
    /// The file's providers. YAML and named files are read in full, and what is wrong with them goes to `errors`;
    /// other files only get a warning. A named file of no known extension is told by its start, or else taken for YAML.
    pub(crate) fn entries(&self, errors: &mut LoadError, notices: &Notices) -> Vec<Entry> {
        let origin = self.path.display().to_string();
        let is_yaml = has_extension(&self.path, YAML_EXTENSIONS);
        let by_content = || (!is_yaml).then(|| lister_by_content(&self.path)).flatten();
        let listed = if has_extension(&self.path, TRACE_EXTENSIONS) {
            Some(carried::entries(&self.path, notices))
        } else {
            lister(&self.path).or_else(by_content).map(|list| list(&self.path))
        };
        let entries = match listed {
            None => yaml_entries(&self.path, &origin),
            Some(listed) => match listed {
                Ok(entries) if entries.is_empty() && self.is_named => {
                    Err(vec![Mistake::new(NO_SCHEMAS)])
                }
                listed => listed.map_err(|why| vec![Mistake::new(why)]),
            },
        };
        let is_strict = self.is_named || is_yaml;
        match entries {
            Ok(entries) if is_strict => {
                let failures: BTreeSet<_> =
                    entries.iter().filter_map(|entry| entry.load(notices).err()).collect();
                errors.add(&origin, failures.into_iter().map(Mistake::new));
                return entries;
            }
            Ok(entries) => return entries,
            Err(mistakes) if is_strict => errors.add(&origin, mistakes),
            Err(mistakes) => {
                mistakes
                    .iter()
                    .for_each(|it| notices.post(Notice::warning(format!("{origin}{it}"))));
            }
        }
        Vec::new()
    }
}

fn yaml_entries(path: &Path, origin: &str) -> Result<Vec<Entry>, Vec<Mistake>> {
    let mut bytes = Vec::new();
    let read =
        File::open(path).and_then(|file| file.take(MOST_YAML_BYTES + 1).read_to_end(&mut bytes));
    if read.map_err(|error| vec![Mistake::new(error)])? as u64 > MOST_YAML_BYTES {
        let what = format!("a YAML schema may have at most {} MiB", MOST_YAML_BYTES >> 20);
        return Err(vec![Mistake::new(what)]);
    }
    let providers = yaml::parse(&text::decode(&bytes)).map_err(|mut mistakes| {
        if !has_extension(path, YAML_EXTENSIONS) {
            let known = LISTERS.iter().flat_map(|(extensions, _)| extensions.iter().copied());
            let known: Vec<_> = YAML_EXTENSIONS.iter().copied().chain(known).collect();
            let what =
                format!("read as YAML, since its extension is none of: {}", known.join(", "));
            mistakes.push(Mistake::new(what));
        }
        mistakes
    })?;
    Ok(providers
        .into_iter()
        .map(|provider| Entry::ready(origin, provider).written_in_yaml())
        .collect())
}
