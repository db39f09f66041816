//! Collects what events tell the joins, by the roles that their schemas declare.

use std::hash::BuildHasher;
use std::sync::Arc;

use etlq_core::spill::{Extent, Pile, SlicePool, Storage};
use etlq_core::{Arena, Change, Decoded, Event, Role, Subject, Value};
use foldhash::fast::FixedState;

use super::code::{Pdb, PdbFact, RegionFact};
use super::details::{Boundary, Details};
use super::history::Fact;
use super::interner::Interner;
use super::lookup::{moment, moment_of};
use super::paths::KeyName;
use super::processes::{Listing, Name, Process, Program};
use super::roles::{RoleReader, names_thread};
use super::sightings::Sightings;
use super::stacks::StackFacts;
use super::thread_names::ThreadName;
use super::versions::VersionFacts;
use super::volumes::Volume;
use crate::needs::Needs;
use crate::windows_path::basename;

/// JavaScript has many functions without a name.
const ANONYMOUS: &str = "(anonymous)";

/// The facts that can be millions. A clone is another thread's handle on the same ones.
#[derive(Clone, Debug)]
pub(super) struct StoredFacts {
    pub(super) storage: Storage,
    pub(super) threads: Pile<Fact<u32>>,
    pub(super) sightings: Sightings,
    pub(super) files: Pile<Fact<Extent>>,
    pub(super) keys: Pile<Fact<KeyName>>,
    pub(super) images: Pile<RegionFact>,
    pub(super) pdbs: Pile<PdbFact>,
    pub(super) methods: Pile<RegionFact>,
    pub(super) stacks: StackFacts,
    pub(super) texts: SlicePool<u8>,
}

/// What one thread has gathered.
#[derive(Debug)]
pub(crate) struct Facts {
    pub(super) stored: StoredFacts,
    /// The events that were read for them.
    pub(super) count: usize,
    pub(super) processes: Vec<Fact<Process>>,
    /// The same with their details.
    pub(super) described: Vec<Fact<Process>>,
    /// The details in the ends that do not name their process.
    pub(super) nameless_ends: Vec<Details>,
    pub(super) programs: Vec<Program>,
    pub(super) thread_names: Vec<ThreadName>,
    /// Each with the index of its trace.
    pub(super) hosts: Vec<(usize, Arc<str>)>,
    pub(super) volumes: Vec<Volume>,
    pub(super) versions: VersionFacts,
    names: Interner<str>,
}

impl Facts {
    /// None yet, for a survey on so many threads.
    pub(crate) fn new(storage: &Storage, threads: usize) -> Self {
        Self::adding_to(StoredFacts {
            storage: storage.clone(),
            threads: Pile::new(storage),
            sightings: Sightings::new(storage),
            files: Pile::new(storage),
            keys: Pile::new(storage),
            images: Pile::new(storage),
            pdbs: Pile::new(storage),
            methods: Pile::new(storage),
            stacks: StackFacts::new(storage, threads),
            texts: SlicePool::new(storage, threads),
        })
    }

    /// For another thread of the same survey, to be [merged](Self::merge) with these.
    pub(crate) fn branch(&self) -> Self {
        Self::adding_to(self.stored.clone())
    }

    fn adding_to(stored: StoredFacts) -> Self {
        Self {
            stored,
            count: 0,
            processes: Vec::new(),
            described: Vec::new(),
            nameless_ends: Vec::new(),
            programs: Vec::new(),
            thread_names: Vec::new(),
            hosts: Vec::new(),
            volumes: Vec::new(),
            versions: VersionFacts::default(),
            names: Interner::default(),
        }
    }

    /// True if a temporary file has failed, so that there is no use in going on.
    pub(crate) fn has_failed(&self) -> bool {
        self.stored.storage.has_failed()
    }

    fn text(&mut self, text: &str) -> Option<Extent> {
        self.stored.texts.add(text.as_bytes())
    }

    /// `None` if the event lacks a field that its effect needs.
    pub(crate) fn add<'a>(
        &mut self,
        event: &Event<'a>,
        decoded: &Decoded<'a>,
        needs: Needs,
        arena: &'a Arena,
    ) -> Option<()> {
        self.count += 1;
        let effect = decoded.shape.effect;
        let change = effect.map_or(Change::Lists, |(change, _)| change);
        let fields = RoleReader { event, decoded, change };
        let (name, record) = (fields.text(Role::Name), event.place());
        if needs.includes(Needs::HOSTS)
            && let Some(host) = fields.text(Role::Host)
        {
            self.hosts.push((event.trace_index(), self.names.get(host)));
        }
        if needs.includes(Needs::PROCESS_DETAILS) && names_thread(decoded.shape) {
            self.add_thread_name(&fields);
        }
        if needs.includes(Needs::VERSIONS) {
            self.versions.add(&fields, &mut self.names);
        }
        match effect?.1 {
            Subject::Thread if !needs.includes(Needs::THREADS) => {}
            Subject::Thread => self
                .stored
                .threads
                .push(fields.fact(fields.number(Role::Thread)?, fields.id(Role::Process))),
            Subject::Process => self.add_process(&fields, needs)?,
            subject @ (Subject::File | Subject::FileObject) => {
                let name = name.and_then(|path| self.text(path));
                let roles = [Role::FileObject, Role::File];
                let roles = if subject == Subject::File { &roles[..] } else { &roles[..1] };
                let keys =
                    roles.iter().filter_map(|&role| fields.number(role)).filter(|&key| key != 0);
                self.stored.files.extend(keys.map(|key| fields.fact(key, name)));
            }
            Subject::Key => {
                let key = fields.number(Role::Key).filter(|&key| key != 0)?;
                let parent = fields.number(Role::Parent).filter(|&parent| parent != key);
                // Without a name, the event opens its parent anew.
                let name = name.or(parent.map(|_| "")).and_then(|name| self.text(name));
                let parent = parent.map(|parent| (parent, moment(event)));
                self.stored.keys.push(fields.fact(key, name.map(|name| KeyName { name, parent })));
            }
            Subject::Volume => {
                let (device, drive) = (self.names.get(name?), fields.value(Role::Drive)?.as_str()?);
                self.volumes.push(Volume { device, drive: self.names.get(drive), record });
            }
            Subject::Image => self.add_image(&fields, name?, needs)?,
            Subject::Pdb => {
                let Value::Guid(signature) = fields.value(Role::Signature)? else { return None };
                let age = fields.number(Role::Age)?.try_into().ok()?;
                let pdb = Pdb { path: self.text(name?)?, signature, age };
                let fact = fields.fact(fields.number(Role::Base)?, Some(pdb));
                self.stored.pdbs.push((fields.process()?, fact));
            }
            Subject::Method => {
                let name = name.or_else(|| fields.value(Role::Name).map(|_| ANONYMOUS))?;
                let name = match fields.text(Role::Namespace) {
                    Some(namespace) => self.text(&[namespace, name].join(".")),
                    None => self.text(name),
                };
                self.stored.methods.push(fields.region(name?)?);
            }
            Subject::StackKey => self.stored.stacks.add_definition(&fields, arena)?,
            Subject::Request => self.stored.stacks.add_request(&fields)?,
            Subject::Stack => {
                self.add_sighting(&fields, needs);
                needs
                    .includes(Needs::STACKS)
                    .then(|| self.stored.stacks.add_part(&fields, arena))??;
            }
        }
        Some(())
    }

    fn name(&mut self, fields: &RoleReader<'_>) -> Option<Name> {
        let shape = fields.decoded.shape;
        let is_narrow = shape.types.get(shape.role(Role::Name)?).is_some_and(|name| name == "astr");
        Some(Name {
            text: self.names.get(basename(fields.text(Role::Name)?)),
            is_narrow,
            record: fields.event.place(),
        })
    }

    fn process(&mut self, fields: &RoleReader<'_>) -> Option<Process> {
        let (event, record) = (fields.event, fields.event.place());
        let created = match fields.value(Role::Created) {
            Some(Value::Time(time)) if time.filetime() != 0 => Some((time, record)),
            _ => None,
        };
        let listing = (fields.change == Change::Lists).then(|| {
            let rundown =
                FixedState::default().hash_one((event.provider_guid(), event.id(), event.opcode()));
            Listing { rundown, at: moment(event), cpu: event.cpu(), record }
        });
        Some(Process {
            name: self.name(fields)?,
            parent: fields.id(Role::Parent),
            created,
            listings: Vec::from_iter(listing),
            details: None,
        })
    }

    fn details(&mut self, fields: &RoleReader<'_>) -> Option<Details> {
        let record = fields.event.place();
        let command_line = fields.value(Role::CommandLine).and_then(|value| value.as_str());
        let boundary = Boundary {
            record,
            time: fields.event.time(),
            has_command_line: command_line.is_some(),
        };
        let boundaries = |change| Vec::from_iter((fields.change == change).then_some(boundary));
        // Until a process has ended, the field says that it is still active.
        let exit_status = fields.value(Role::ExitStatus).filter(|_| fields.change == Change::Ends);
        let path = fields.text(Role::Name).filter(|name| basename(name) != *name);
        Some(Details {
            id: fields.id(Role::Process)?,
            records: vec![record],
            path: path.map(|path| (self.names.get(path), record)),
            command_line: command_line.map(|line| self.names.get(line)),
            user: fields.text(Role::User).map(|user| self.names.get(user)),
            session: fields.id(Role::Session),
            starts: boundaries(Change::Starts),
            ends: boundaries(Change::Ends),
            exit_status: exit_status.filter(|status| !status.is_null()).map(|status| {
                let mut packed = Vec::new();
                status.pack(&mut packed);
                packed.into()
            }),
        })
    }

    fn add_process(&mut self, fields: &RoleReader<'_>, needs: Needs) -> Option<()> {
        let (id, process) = (fields.number(Role::Process)?, self.process(fields));
        if needs.includes(Needs::PROCESS_DETAILS)
            && let Some(details) = self.details(fields)
        {
            if let Some(process) = process.clone() {
                let process = Process { details: Some(details.into()), ..process };
                self.described.push(fields.fact(id, Some(process)));
            } else {
                self.described.push(fields.fact(id, None));
                self.nameless_ends.extend((fields.change == Change::Ends).then_some(details));
            }
        }
        if needs.includes(Needs::PROCESSES) {
            self.processes.push(fields.fact(id, process));
        }
        Some(())
    }

    fn add_thread_name(&mut self, fields: &RoleReader<'_>) -> Option<()> {
        let (name, is_new) = (fields.text(Role::Name), fields.decoded.shape.effect.is_none());
        // Most threads have no name.
        if is_new || name.is_some() {
            self.thread_names.push(ThreadName {
                thread: fields.id(Role::Thread)?,
                at: moment(fields.event),
                record: fields.event.place(),
                name: name.map(|name| self.names.get(name)),
                is_new,
            });
        }
        Some(())
    }

    fn add_image(&mut self, fields: &RoleReader<'_>, path: &str, needs: Needs) -> Option<()> {
        if needs.includes(Needs::VERSIONS) {
            self.versions.add_image(fields, self.names.get(path));
        }
        let name = basename(path);
        let extension = name.rsplit('.').next()?;
        if !["dll", "sys", "mui"].iter().any(|library| library.eq_ignore_ascii_case(extension)) {
            let program = Program {
                process: fields.process()?,
                at: moment(fields.event),
                name: self.name(fields)?,
                path: (needs.includes(Needs::PROCESS_DETAILS) && name != path)
                    .then(|| self.names.get(path)),
            };
            self.programs.push(program);
        }
        if needs.includes(Needs::CODE) {
            let name = self.text(name)?;
            self.stored.images.push(fields.region(name)?);
        }
        Some(())
    }

    fn add_sighting(&mut self, fields: &RoleReader<'_>, needs: Needs) -> Option<()> {
        let (event, is_needed) = (fields.event, needs.includes(Needs::THREADS));
        let thread = fields.id(Role::Thread).filter(|&thread| thread != 0 && is_needed)?;
        let at = moment_of(event.trace(), fields.number(Role::Target)? as i64);
        self.stored.sightings.add(thread, fields.id(Role::Process)?, at, event.place());
        Some(())
    }

    /// Takes in the facts of another thread. Those that are stored it has shared all along.
    pub(crate) fn merge(mut self, mut other: Self) -> Self {
        other.stored.sightings.hand_in();
        self.count += other.count;
        self.processes.append(&mut other.processes);
        self.described.append(&mut other.described);
        self.nameless_ends.append(&mut other.nameless_ends);
        self.programs.append(&mut other.programs);
        self.thread_names.append(&mut other.thread_names);
        self.hosts.append(&mut other.hosts);
        self.volumes.append(&mut other.volumes);
        self.versions.merge(other.versions);
        self
    }
}
