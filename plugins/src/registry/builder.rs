//! Gathers the user's schemas, and refuses them all if one is wrong or two contradict each other.

use std::path::PathBuf;
use std::sync::Arc;
use std::{env, fmt};

use foldhash::HashMap;

use super::{Entry, Known, Notice, Notices, Rank, Registry, Shelf, catalog, files};
use crate::model::Key;
use crate::native::{Plugins, Source};
use crate::sources::Windows;
use crate::wording::printable;
use crate::yaml::Mistake;

/// Says where a [`Registry`] finds schemas. Nothing is read before [`build`](Self::build).
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct RegistryBuilder {
    schemas: Vec<PathBuf>,
    plugins: Vec<Source>,
    user_folders: bool,
    windows: Option<PathBuf>,
    running_windows: bool,
}

impl RegistryBuilder {
    /// Adds a schema file of any kind, or a folder: the files of known extensions in it, at any depth.
    pub fn schema(mut self, path: impl Into<PathBuf>) -> Self {
        self.schemas.push(path.into());
        self
    }

    /// Adds a native plugin, or the libraries directly in a folder. A plugin is trusted code: it runs with all the
    /// rights of this process from the moment it is loaded, and is never unloaded.
    pub fn plugin(mut self, path: impl Into<PathBuf>) -> Self {
        self.plugins.push(Source::Named(path.into()));
        self
    }

    /// Adds a decoder that is compiled into this program. It is treated as a [`plugin`](Self::plugin) is.
    ///
    /// Its first event wraps the panic hook in one that is silent for the decoder's own panics, which become notices.
    pub fn decoder<P: etlq_plugin_sdk::Plugin>(mut self) -> Self {
        self.plugins.push(Source::of::<P>());
        self
    }

    /// Adds the paths in `ETLQ_SCHEMA_PATH` and `ETLQ_PLUGIN_PATH`, and `etlq/schemas` and `etlq/plugins` in the
    /// platform's configuration folder. They rank below all that is named to this builder.
    pub fn user_folders(mut self) -> Self {
        self.user_folders = true;
        self
    }

    /// Looks for providers in a mounted or copied Windows folder, or the root of its drive, when an event has no
    /// other schema. Names match without case, and no link is followed out of the folder.
    pub fn windows(mut self, folder: impl Into<PathBuf>) -> Self {
        self.windows = Some(folder.into());
        self
    }

    /// On Windows, looks among the running system's providers when an event has no other schema, unless a folder is
    /// given to [`windows`](Self::windows). Does nothing elsewhere.
    pub fn running_windows(mut self) -> Self {
        self.running_windows = true;
        self
    }

    /// Reads all YAML and every file that was named itself, and lists the providers of the other files.
    pub fn build(self) -> Result<Registry, LoadError> {
        let notices = Notices::default();
        let mut errors = LoadError::default();
        let user_schemas = self.user_paths("ETLQ_SCHEMA_PATH", "schemas", &notices);
        let named = Plugins::load(&self.plugins, &Plugins::default(), &mut errors);
        let listed = Plugins::load(&self.user_plugins(&notices), &named, &mut errors);
        let mut files = Vec::new();
        let ranks = [(named, &self.schemas), (listed, &user_schemas)].map(|(plugins, paths)| {
            Rank { plugins, schemas: shelf_of(paths, &mut files, &mut errors, &notices) }
        });
        let windows = self.installation(&mut errors);
        if !errors.mistakes.is_empty() {
            return Err(errors);
        }
        Ok(Registry {
            known: Arc::new(Known { ranks, files, windows, notices, ..Known::default() }),
            carried: Arc::default(),
        })
    }

    fn installation(&self, errors: &mut LoadError) -> Windows {
        match &self.windows {
            Some(folder) => Windows::in_folder(folder)
                .map_err(|why| errors.add(folder.display(), [Mistake::new(why)]))
                .unwrap_or_default(),
            None if self.running_windows => Windows::running(),
            None => Windows::default(),
        }
    }

    /// Only absolute paths count: what the working directory holds must never be run.
    fn user_plugins(&self, notices: &Notices) -> Vec<Source> {
        let paths = self.user_paths("ETLQ_PLUGIN_PATH", "plugins", notices).into_iter();
        let (absolute, relative): (Vec<_>, Vec<_>) = paths.partition(|path| path.is_absolute());
        for path in relative {
            let text = format!(
                "ETLQ_PLUGIN_PATH: {} is no absolute path, so it is ignored",
                path.display()
            );
            notices.post(Notice::warning(text));
        }
        absolute.into_iter().map(Source::Listed).collect()
    }

    /// What exists of the paths in `variable`, and of `folder` in etlq's configuration folder.
    fn user_paths(&self, variable: &str, folder: &str, notices: &Notices) -> Vec<PathBuf> {
        if !self.user_folders {
            return Vec::new();
        }
        let listed = env::var_os(variable).unwrap_or_default();
        // An empty part must not come to mean the working directory.
        let listed = env::split_paths(&listed).filter(|path| !path.as_os_str().is_empty());
        let (mut paths, missing): (Vec<_>, Vec<_>) = listed.partition(|path| path.exists());
        for path in missing {
            notices.post(Notice::warning(format!("{variable}: {} does not exist", path.display())));
        }
        let own = configuration_folder().map(|base| base.join("etlq").join(folder));
        paths.extend(own.filter(|path| path.is_dir()));
        paths
    }
}

fn configuration_folder() -> Option<PathBuf> {
    let absolute = |name| env::var_os(name).map(PathBuf::from).filter(|path| path.is_absolute());
    if cfg!(windows) {
        return absolute("APPDATA");
    }
    let below_home =
        if cfg!(target_os = "macos") { "Library/Application Support" } else { ".config" };
    absolute("XDG_CONFIG_HOME").or_else(|| Some(absolute("HOME")?.join(below_home)))
}

fn shelf_of(
    paths: &[PathBuf],
    read: &mut Vec<PathBuf>,
    errors: &mut LoadError,
    notices: &Notices,
) -> Shelf {
    let files = files::find(paths, errors, notices);
    read.extend(files.iter().map(|file| file.path.clone()));
    let shelf: Shelf = files.iter().flat_map(|file| file.entries(errors, notices)).collect();
    check_conflicts(shelf.entries(), errors, notices);
    shelf
}

/// Two YAML schemas of one rank may describe the same event only if they agree.
fn check_conflicts(entries: &[Entry], errors: &mut LoadError, notices: &Notices) {
    let mut claimed = HashMap::default();
    for entry in entries.iter().filter(|entry| entry.is_yaml) {
        let Ok(catalog) = entry.load(notices) else { continue };
        let provider = &catalog.provider;
        for event in &provider.events {
            let owner = Some(entry.guid).filter(|_| !matches!(event.key, Key::Hook(_)));
            let own = (provider, event);
            let mut firsts =
                event.claims().map(|claim| *claimed.entry((owner, claim)).or_insert((entry, own)));
            if let Some((rival, _)) = firsts.find(|&(_, first)| !catalog::agree(own, first)) {
                let owner = provider.name.clone().unwrap_or_else(|| entry.guid.to_string());
                let what = format!(
                    "{} of {owner} is described differently in {}",
                    event.key, rival.origin
                );
                let hint = Some("keep one of them, or give each its own `version`".to_owned());
                errors.add(&entry.origin, [Mistake { place: None, what, hint }]);
            }
        }
    }
}

/// All that is wrong with the schemas and plugins given to a [`RegistryBuilder`].
///
/// It displays as a line `file:line:column: what` for each mistake, followed by a hint where there is one.
#[derive(Debug, Default)]
pub struct LoadError {
    /// Each with the name of its file.
    mistakes: Vec<(String, Mistake)>,
}

impl LoadError {
    pub(crate) fn add(
        &mut self,
        file: impl fmt::Display,
        found: impl IntoIterator<Item = Mistake>,
    ) {
        self.mistakes.extend(found.into_iter().map(|mistake| (file.to_string(), mistake)));
    }
}

impl fmt::Display for LoadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, (file, mistake)) in self.mistakes.iter().enumerate() {
            write!(f, "{}{}{mistake}", if index == 0 { "" } else { "\n" }, printable(file))?;
        }
        Ok(())
    }
}

impl std::error::Error for LoadError {}
