//! The version resources of programs and libraries, which a merge reads from the files and adds to a trace.
//!
//! It takes three records: an image's has the path, a second with the same process and addresses says which build
//! that is, and a third describes the build.

use std::hash::Hash;
use std::sync::Arc;

use etlq_core::{Arena, Role};
use foldhash::{HashMap, HashSet};

use super::interner::Interner;
use super::lookup::{Lookup, Machine};
use super::machines::Machines;
use super::roles::RoleReader;
use super::volumes::Volumes;

const ROLES: [Role; 5] =
    [Role::OriginalName, Role::Description, Role::Product, Role::Company, Role::FileVersion];

/// The text for each of [`ROLES`], where it is known.
pub(crate) type Resource = [Option<Arc<str>>; ROLES.len()];

/// Where an image lies: its trace, process, base and size.
type Mapping = (u32, u32, u64, u32);
/// A trace, and the size and time stamp of an image.
type Build = (u32, u32, u32);

/// Sets, since rundowns repeat most records.
#[derive(Debug, Default)]
pub(super) struct VersionFacts {
    paths: HashSet<(Mapping, Arc<str>)>,
    /// With the time stamp and the original name.
    builds: HashSet<(Mapping, u32, Option<Arc<str>>)>,
    resources: HashSet<(Build, Resource)>,
}

fn mapping(fields: &RoleReader<'_>) -> Option<Mapping> {
    let trace = fields.event.trace_index() as u32;
    Some((trace, fields.process()?, fields.number(Role::Base)?, fields.id(Role::Size)?))
}

impl VersionFacts {
    pub(super) fn add_image(&mut self, fields: &RoleReader<'_>, path: Arc<str>) {
        self.paths.extend(mapping(fields).map(|mapping| (mapping, path)));
    }

    /// For an event with a [`Role::Stamp`].
    pub(super) fn add(&mut self, fields: &RoleReader<'_>, texts: &mut Interner<str>) -> Option<()> {
        let stamp = fields.number(Role::Stamp)? as u32;
        let resource = ROLES.map(|role| Some(texts.get(fields.value(role)?.as_str()?)));
        match mapping(fields) {
            Some(mapping) => self.builds.insert((mapping, stamp, resource[0].clone())),
            None => {
                let build = (fields.event.trace_index() as u32, fields.id(Role::Size)?, stamp);
                self.resources.insert((build, resource))
            }
        };
        Some(())
    }

    pub(super) fn merge(&mut self, other: Self) {
        self.paths.extend(other.paths);
        self.builds.extend(other.builds);
        self.resources.extend(other.resources);
    }
}

/// For each key, its value if all agree on one.
fn agreed<K: Hash + Eq, V: PartialEq>(
    pairs: impl Iterator<Item = (K, V)>,
) -> HashMap<K, Option<V>> {
    let mut all = HashMap::<K, Option<V>>::default();
    for (key, value) in pairs {
        match all.get_mut(&key) {
            Some(known) => *known = known.take().filter(|known| *known == value),
            None => _ = all.insert(key, Some(value)),
        }
    }
    all
}

/// By machine, and by path in lower case. `None` for a path at which the traces have several builds.
#[derive(Debug, Default)]
pub(super) struct Versions(HashMap<(Machine, String), Option<Resource>>);

impl Versions {
    pub(super) fn new(facts: VersionFacts, volumes: &Volumes, machines: &Machines) -> Self {
        let builds =
            agreed(facts.builds.into_iter().map(|(mapping, stamp, name)| (mapping, (stamp, name))));
        let resources = agreed(facts.resources.into_iter());
        let mut arena = Arena::default();
        let mut key = |trace: u32, path: &str| {
            arena.reset();
            let machine = machines.of_trace[trace as usize];
            let lookup = Lookup { machine, at: 0, arena: &arena, evidence: None };
            (machine, volumes.with_drive(path, lookup).to_lowercase())
        };
        let paths = Vec::from_iter(facts.paths.iter().map(|(at, path)| (*at, key(at.0, path))));
        // An image can take the place of another, and then nothing tells whose the build is.
        let owners = agreed(paths.iter().map(|(mapping, path)| (mapping, path)));
        let described = paths.iter().filter_map(|(mapping @ (trace, _, _, size), path)| {
            let (stamp, name) =
                builds.get(mapping)?.as_ref().filter(|_| owners[mapping].is_some())?;
            let whole = resources.get(&(*trace, *size, *stamp)).cloned().flatten();
            // Two files can have the same size and time stamp.
            let mut resource = whole.filter(|[own, ..]| own == name).unwrap_or_default();
            resource[0] = name.clone().filter(|name| !name.is_empty()).or(resource[0].take());
            Some((path.clone(), resource))
        });
        Self(agreed(described))
    }

    pub(super) fn of(&self, path: &str, lookup: Lookup<'_, '_>) -> Option<&Resource> {
        self.0.get(&(lookup.machine, path.to_lowercase()))?.as_ref()
    }
}
