//! Collects what events tell the joins, by the roles that their schemas declare.

use std::hash::Hash;
use std::sync::Arc;

use etlq_core::scan::Scan;
use etlq_core::{Change, Decoded, Event, Role, Shape, Subject, Value, Wanted};
use foldhash::HashSet;
use uuid::Uuid;

use super::code::{Code, RegionFact};
use super::history::{Fact, History};
use super::paths::{KeyName, Paths, Volume};
use super::stacks::{self, Content, Definition, Frames, Part, Stacks, Thread};
use super::{Joins, Machine, moment};
use crate::expr::{Needs, basename};

/// Keeps one copy of each name or stack: a rundown repeats most of them.
#[derive(Debug)]
pub(super) struct Interner<T: ?Sized>(HashSet<Arc<T>>);

impl<T: ?Sized> Default for Interner<T> {
    fn default() -> Self {
        Self(HashSet::default())
    }
}

impl<T: ?Sized + Eq + Hash> Interner<T>
where
    for<'a> Arc<T>: From<&'a T>,
{
    pub(super) fn get(&mut self, item: &T) -> Arc<T> {
        self.0.get(item).cloned().unwrap_or_else(|| {
            let kept = Arc::from(item);
            self.0.insert(Arc::clone(&kept));
            kept
        })
    }
}

/// The fields to decode from events of this shape, if they tell a join that is needed.
pub(super) fn wanted(shape: &Shape, needs: Needs) -> Option<Wanted> {
    let join = match shape.effect?.1 {
        Subject::Process => Needs::PROCESSES,
        Subject::Thread => Needs::THREADS,
        Subject::File | Subject::Key | Subject::Volume => Needs::PATHS,
        _ => Needs::STACKS,
    };
    needs.includes(join).then(|| {
        shape.roles.iter().fold(Wanted::NOTHING, |all, &(_, index)| all | Wanted::field(index))
    })
}

#[derive(Debug, Default)]
pub(super) struct Facts {
    threads: Vec<Fact<u32>>,
    processes: Vec<Fact<Arc<str>>>,
    files: Vec<Fact<Arc<str>>>,
    keys: Vec<Fact<KeyName>>,
    volumes: Vec<Volume>,
    images: Vec<RegionFact>,
    methods: Vec<RegionFact>,
    stack_parts: Vec<Part>,
    /// With the provider whose previous event they belong to.
    stacks_without_target: Vec<(Uuid, Part)>,
    stack_keys: Vec<Definition>,
    names: Interner<str>,
    frames: Interner<[u64]>,
}

/// One event, read by roles.
struct Told<'a> {
    event: &'a Event<'a>,
    decoded: &'a Decoded<'a>,
    change: Change,
}

impl<'a> Told<'a> {
    fn value(&self, role: Role) -> Option<Value<'a>> {
        self.decoded.values.get(self.decoded.shape.role(role)?).copied()
    }

    fn number(&self, role: Role) -> Option<u64> {
        Some(self.value(role)?.integer()? as u64)
    }

    fn id(&self, role: Role) -> Option<u32> {
        self.number(role)?.try_into().ok()
    }

    fn text(&self, role: Role) -> Option<&'a str> {
        self.value(role)?.as_str().filter(|text| !text.is_empty())
    }

    fn fact<V>(&self, id: u64, value: Option<V>) -> Fact<V> {
        Fact {
            trace: self.event.trace_index() as u32,
            id,
            at: moment(self.event),
            change: self.change,
            value,
        }
    }
}

impl Facts {
    /// `None` if the event lacks a field that its effect needs.
    pub(super) fn add(&mut self, event: &Event<'_>, decoded: &Decoded<'_>) -> Option<()> {
        let (change, subject) = decoded.shape.effect?;
        let told = Told { event, decoded, change };
        let name = told.text(Role::Name);
        let trace = event.trace_index() as u32;
        match subject {
            Subject::Thread => {
                self.threads.push(told.fact(told.number(Role::Thread)?, told.id(Role::Process)))
            }
            Subject::Process => {
                self.processes.push(told.fact(
                    told.number(Role::Process)?,
                    name.map(|path| self.names.get(basename(path))),
                ));
            }
            Subject::File => {
                let name = name.map(|path| self.names.get(path));
                let keys =
                    [Role::File, Role::FileObject].into_iter().filter_map(|role| told.number(role));
                self.files
                    .extend(keys.filter(|&key| key != 0).map(|key| told.fact(key, name.clone())));
            }
            Subject::Key => {
                let key = told.number(Role::Key).filter(|&key| key != 0)?;
                let parent = told.number(Role::Parent).filter(|&parent| parent != key);
                // Without a name, the event opens its parent anew.
                let name = name.or(parent.map(|_| "")).map(|name| KeyName {
                    name: self.names.get(name),
                    parent: parent.map(|parent| (parent, moment(event))),
                });
                self.keys.push(told.fact(key, name));
            }
            Subject::Volume => self.volumes.push((
                trace,
                self.names.get(name?),
                self.names.get(told.text(Role::Drive)?),
            )),
            Subject::Image => self.images.push(region(&told, self.names.get(basename(name?)))?),
            Subject::Method => {
                let name = match told.text(Role::Namespace) {
                    Some(namespace) => self.names.get(&[namespace, name?].join(".")),
                    None => self.names.get(name?),
                };
                self.methods.push(region(&told, name)?);
            }
            Subject::StackKey => {
                let frames = self.frames_of(&told)?;
                self.stack_keys.push((trace, told.number(Role::StackKey)?, event.ticks()?, frames));
            }
            Subject::Stack => {
                let content = self
                    .frames_of(&told)
                    .map(Content::Frames)
                    .or_else(|| told.number(Role::StackKey).map(Content::Key))?;
                let thread = Thread::new(event, told.id(Role::Thread).or_else(|| event.tid())?);
                let part =
                    Part { thread, target: 0, logged: (event.ticks()?, event.offset()), content };
                match told.number(Role::Target) {
                    Some(target) => self.stack_parts.push(Part { target: target as i64, ..part }),
                    None => self.stacks_without_target.push((event.provider_guid()?, part)),
                }
            }
            _ => {}
        }
        Some(())
    }

    fn frames_of(&mut self, told: &Told<'_>) -> Option<Frames> {
        let Value::List(frames) = told.value(Role::Frames)? else { return None };
        let addresses: Vec<_> =
            frames.iter().filter_map(|frame| Some(frame.integer()? as u64)).collect();
        let ends_in_kernel = addresses.last()? >> (8 * told.event.pointer_size() - 1) != 0;
        Some(Frames { addresses: self.frames.get(&addresses), ends_in_kernel })
    }

    /// Takes in the facts of another thread.
    pub(super) fn merge(mut self, mut other: Self) -> Self {
        self.threads.append(&mut other.threads);
        self.processes.append(&mut other.processes);
        self.files.append(&mut other.files);
        self.keys.append(&mut other.keys);
        self.volumes.append(&mut other.volumes);
        self.images.append(&mut other.images);
        self.methods.append(&mut other.methods);
        self.stack_parts.append(&mut other.stack_parts);
        self.stacks_without_target.append(&mut other.stacks_without_target);
        self.stack_keys.append(&mut other.stack_keys);
        self
    }

    pub(super) fn into_joins(mut self, scan: &Scan<'_>, machines: Vec<Machine>) -> Joins {
        self.stack_parts.extend(stacks::find_targets(scan, self.stacks_without_target));
        let threads = History::new(self.threads, &machines).without_ends();
        let processes = History::new(self.processes, &machines).without_ends();
        let mut turns: Vec<_> = threads.turns().chain(processes.turns()).collect();
        turns.sort_unstable();
        turns.dedup();
        Joins {
            threads,
            processes,
            turns,
            paths: Paths::new(self.files, self.keys, self.volumes, &machines),
            code: Code::new(self.images, self.methods, &machines),
            stacks: Stacks::new(self.stack_parts, self.stack_keys),
            machines,
        }
    }
}

fn region(told: &Told<'_>, name: Arc<str>) -> Option<RegionFact> {
    let process = told.id(Role::Process).or_else(|| told.event.pid())?;
    Some((process, told.fact(told.number(Role::Base)?, Some((told.number(Role::Size)?, name)))))
}
