//! A symbol store: `name.pdb/<GUID><age>/name.pdb`. Its writers differ in case, which only Windows ignores.

use std::collections::HashMap;
use std::fs::{self, File};
use std::io::{self, Read, Seek};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use super::pointer;
use crate::candidate::Candidate;
use crate::id::StoreKey;
use crate::problem::Problem;

/// With this file in its root, a store has a further level: the first two letters of each name.
const TWO_TIER_MARK: &str = "index2.txt";
/// What Microsoft's symstore leaves in the root.
const MARKS: [&str; 3] = [TWO_TIER_MARK, "pingme.txt", "000admin"];
const POINTER: &str = "file.ptr";
const MOST_POINTER_BYTES: u64 = 8 << 10;

#[derive(Debug)]
pub(crate) struct Store {
    root: PathBuf,
    listing: OnceLock<Listing>,
}

/// What one folder holds, by names in lower case. Several may differ only in case.
#[derive(Debug, Default)]
struct Listing {
    paths: HashMap<String, Vec<PathBuf>>,
    problem: Option<Problem>,
}

impl Listing {
    /// A folder that is not there is empty.
    fn of(folder: &Path) -> Self {
        use io::ErrorKind::{NotADirectory, NotFound};
        let mut listing = Self::default();
        match fs::read_dir(folder) {
            Ok(entries) => entries.flatten().for_each(|entry| {
                let name = entry.file_name().to_string_lossy().to_lowercase();
                listing.paths.entry(name).or_default().push(entry.path());
            }),
            Err(error) if matches!(error.kind(), NotFound | NotADirectory) => {}
            // Not every system says so of a file, such as a PDB that lies where a store has its folder.
            Err(_) if folder.is_file() => {}
            Err(error) => listing.problem = Some(Problem::new(folder.display(), error)),
        }
        listing.paths.values_mut().for_each(|paths| paths.sort());
        listing
    }

    fn named(&self, name: &str) -> &[PathBuf] {
        self.paths.get(&name.to_lowercase()).map_or(&[], Vec::as_slice)
    }
}

impl Store {
    pub(crate) fn new(root: &Path) -> Self {
        Self { root: root.to_owned(), listing: OnceLock::new() }
    }

    pub(super) fn root(&self) -> &Path {
        &self.root
    }

    fn listing(&self) -> &Listing {
        self.listing.get_or_init(|| Listing::of(&self.root))
    }

    /// True if it is surely a store.
    pub(super) fn is_marked(&self) -> bool {
        MARKS.iter().any(|mark| !self.listing().named(mark).is_empty())
    }

    /// The folders from the root down to that of the PDB.
    fn folders(&self, key: StoreKey<'_>) -> Vec<String> {
        let is_two_tier = !self.listing().named(TWO_TIER_MARK).is_empty();
        let tier = is_two_tier.then(|| key.name().chars().take(2).collect::<String>());
        let tier = tier.filter(|tier| tier != "..");
        tier.into_iter().chain([key.name().to_owned(), key.build().to_string()]).collect()
    }

    pub(super) fn candidates(
        &self,
        key: StoreKey<'_>,
        problems: &mut Vec<Problem>,
    ) -> Vec<Candidate> {
        problems.extend(self.listing().problem.clone());
        let folders = self.folders(key);
        let mut paths = self.listing().named(&folders[0]).to_vec();
        // A cache grows after its root has been listed.
        paths.extend(Some(self.root.join(&folders[0])).filter(|path| !paths.contains(path)));
        let mut list = |paths: &[PathBuf]| {
            let listings = Vec::from_iter(paths.iter().map(|path| Listing::of(path)));
            problems.extend(listings.iter().filter_map(|listing| listing.problem.clone()));
            listings
        };
        for folder in &folders[1..] {
            paths = list(&paths).iter().flat_map(|it| it.named(folder)).cloned().collect();
        }
        let listings = list(&paths);
        // A pipe or a device could block.
        let files = |name: &str| {
            let named = listings.iter().chain([self.listing()]).flat_map(|it| it.named(name));
            Vec::from_iter(named.filter(|path| path.is_file()).cloned())
        };
        let mut found = [files(key.name()), files(&key.packed_name())].concat();
        if found.is_empty() {
            for pointer in listings.iter().flat_map(|it| it.named(POINTER)) {
                match follow(pointer) {
                    Ok(target) => found.push(target),
                    Err(why) => problems.push(Problem::new(pointer.display(), why)),
                }
            }
        }
        found.iter().map(|path| Candidate::at(path)).collect()
    }

    /// Nobody sees a part of the PDB under its name, even if several programs write it at once.
    pub(crate) fn keep(&self, key: StoreKey<'_>, pdb: &mut File) -> io::Result<()> {
        let folder = self.root.join(PathBuf::from_iter(self.folders(key)));
        fs::create_dir_all(&folder)?;
        // A cache may be shared, so the file gets the usual permissions, and not those of a temporary one.
        let create = |path: &Path| File::create_new(path);
        let mut part = tempfile::Builder::new().suffix(".part").make_in(&folder, create)?;
        pdb.rewind()?;
        io::copy(pdb, part.as_file_mut())?;
        part.as_file().sync_all()?;
        part.persist(folder.join(key.name()))?;
        Ok(())
    }
}

fn follow(pointer: &Path) -> io::Result<PathBuf> {
    let mut bytes = Vec::new();
    if pointer.is_file() {
        File::open(pointer)?.take(MOST_POINTER_BYTES).read_to_end(&mut bytes)?;
    }
    let target = pointer::target(&bytes).map_err(io::Error::other)?;
    let path = pointer.with_file_name(&target);
    let lost = || io::Error::other(format!("it points to {target}, where there is no file"));
    Some(path).filter(|path| path.is_file()).ok_or_else(lost)
}
