//! Turns what the user has named into places, and refuses those that are not there.

use std::path::{Path, PathBuf};
#[cfg(feature = "server")]
use std::time::Duration;
use std::{env, fs, io};

use crate::candidate::Candidate;
use crate::path::{self, Entry, Link, PathError};
use crate::places::{Folder, Index, Place, SingleFile, Source, Store};
use crate::search::Symbols;
#[cfg(feature = "server")]
use crate::server::{DEFAULT_TIMEOUT, Server};

/// Says where [`Symbols`] looks. Nothing is read, written or asked before a search.
///
/// Only what is named here counts: the variable `_NT_SYMBOL_PATH` is never read.
#[derive(Debug, Default)]
#[must_use]
pub struct SymbolsBuilder {
    places: Vec<Place>,
    /// The stores of the `cache*` entries so far.
    caches: Vec<PathBuf>,
    companions: Index,
    #[cfg(feature = "server")]
    timeout: Option<Duration>,
}

impl Symbols {
    /// Starts a list of places.
    pub fn builder() -> SymbolsBuilder {
        SymbolsBuilder::default()
    }
}

impl SymbolsBuilder {
    /// Adds a folder, a symbol store, a PDB, or a list in the syntax of `_NT_SYMBOL_PATH`.
    ///
    /// It fails if a place does not exist, unless that is a cache, which is made when it is first written to.
    pub fn path(mut self, path: impl AsRef<Path>) -> Result<Self, PathError> {
        let path = path.as_ref();
        // A file's own name may have `;` or quotes in it.
        let Some(text) = path.to_str().filter(|_| !path.exists()) else {
            return self.add_plain(path).map(|()| self);
        };
        match self.add_list(text) {
            Ok(()) => Ok(self),
            Err(error) if text.contains("://") => Err(error.without_secrets()),
            Err(error) => Err(error),
        }
    }

    /// Adds a PDB that travels with a trace. It is opened only if its name is asked for.
    pub fn companion(mut self, pdb: Candidate) -> Self {
        self.companions.add(pdb);
        self
    }

    /// Gives the servers that are named after this call so long to answer, in place of 20 seconds.
    #[cfg(feature = "server")]
    pub fn timeout(self, timeout: Duration) -> Self {
        Self { timeout: Some(timeout), ..self }
    }

    /// The places in the order in which they were named, but with servers last, and before those the companions.
    pub fn build(self) -> Symbols {
        let (servers, mut places): (Vec<_>, Vec<_>) =
            self.places.into_iter().partition(|place| place.source.is_server());
        if !self.companions.is_empty() {
            places.push(Place { source: Source::Companions(self.companions), caches: Vec::new() });
        }
        places.extend(servers);
        Symbols::new(places)
    }

    fn add(&mut self, source: Source, own_caches: &[PathBuf]) {
        self.places.push(Place { source, caches: [&self.caches, own_caches].concat() });
    }

    fn add_list(&mut self, text: &str) -> Result<(), PathError> {
        for entry in path::parse(text)? {
            match entry {
                Entry::Plain(path) => self.add_plain(&local_path(path)?)?,
                Entry::Cache(folder) => {
                    let cache = self.add_store(folder, &[], false)?;
                    self.caches.extend(cache);
                }
                Entry::Chain(links) => self.add_chain(&links)?,
            }
        }
        Ok(())
    }

    fn add_plain(&mut self, path: &Path) -> Result<(), PathError> {
        let source = match fs::metadata(path).map_err(|error| unusable(path, &error))? {
            found if found.is_dir() => Source::Folder(Folder::new(&anchored(path)?)),
            found if found.is_file() => Source::File(SingleFile::new(&anchored(path)?)),
            _ => return Err(PathError::new(path.display(), "it is neither a file nor a folder")),
        };
        self.add(source, &[]);
        Ok(())
    }

    fn add_chain(&mut self, links: &[Link<'_>]) -> Result<(), PathError> {
        let mut on_the_left = Vec::new();
        for (index, link) in links.iter().enumerate() {
            match *link {
                Link::Store(folder) => {
                    let must_exist = folder.is_some() && index + 1 == links.len();
                    let store = self.add_store(folder, &on_the_left, must_exist)?;
                    on_the_left.extend(store);
                }
                Link::Server(url) => {
                    if on_the_left.is_empty() && self.caches.is_empty() {
                        on_the_left.extend(self.add_store(None, &[], false)?);
                    }
                    self.add(self.server(url)?, &on_the_left);
                }
            }
        }
        Ok(())
    }

    /// Returns its folder. There is none if it is the default store, and the user has no home.
    fn add_store(
        &mut self,
        folder: Option<&str>,
        caches: &[PathBuf],
        must_exist: bool,
    ) -> Result<Option<PathBuf>, PathError> {
        let Some(root) = folder.map(local_path).transpose()?.or_else(default_store) else {
            return Ok(None);
        };
        match fs::metadata(&root) {
            Ok(found) if !found.is_dir() => {
                return Err(PathError::new(root.display(), "a store has to be a folder"));
            }
            Err(error) if must_exist => return Err(unusable(&root, &error)),
            _ => {}
        }
        let root = anchored(&root)?;
        self.add(Source::Store(Store::new(&root)), caches);
        Ok(Some(root))
    }

    #[cfg(feature = "server")]
    fn server(&self, url: &str) -> Result<Source, PathError> {
        Server::new(url, self.timeout.unwrap_or(DEFAULT_TIMEOUT)).map(Source::Server)
    }

    #[cfg(not(feature = "server"))]
    fn server(&self, url: &str) -> Result<Source, PathError> {
        Err(PathError::new(url, "this program was built without a client for symbol servers"))
    }
}

/// A place is read only when a query needs it, by when the program may be in another folder.
fn anchored(path: &Path) -> Result<PathBuf, PathError> {
    std::path::absolute(path).map_err(|error| unusable(path, &error))
}

fn unusable(path: &Path, error: &io::Error) -> PathError {
    match error.kind() {
        io::ErrorKind::NotFound => PathError::new(path.display(), "no such file or folder"),
        _ => PathError::new(path.display(), error),
    }
}

/// A part of a list, where no shell has expanded `~`.
fn local_path(text: &str) -> Result<PathBuf, PathError> {
    // As a cache it would become a folder of that odd name in the working directory.
    let is_of_windows = matches!(text.as_bytes(), [b'\\', b'\\', ..] | [_, b':', b'\\' | b'/', ..]);
    if is_of_windows && !cfg!(windows) {
        return Err(PathError::new(
            text,
            "this is a path of Windows; name a folder of this machine",
        ));
    }
    let below_home = || Some(env::home_dir()?.join(text.strip_prefix("~/")?));
    Ok(below_home().unwrap_or_else(|| text.into()))
}

fn default_store() -> Option<PathBuf> {
    let absolute = |name| env::var_os(name).map(PathBuf::from).filter(|path| path.is_absolute());
    let below_home = if cfg!(target_os = "macos") { "Library/Caches" } else { ".cache" };
    let caches = if cfg!(windows) {
        absolute("LOCALAPPDATA")
    } else {
        absolute("XDG_CACHE_HOME").or_else(|| Some(absolute("HOME")?.join(below_home)))
    };
    Some(caches?.join("etlq").join("symbols"))
}
