//! The things that the records of an excerpt refer to, and which other records tell about them.

use std::collections::{BTreeSet, HashSet};

use etlq_core::{Arena, Decoded, Event, Role, Subject, Time, Uuid, Value};

use super::export::number;
use super::neighbours::{self, Target};

/// Drivers are listed under the idle process, or under System.
const KERNEL_PROCESSES: [u32; 2] = [0, 4];

#[derive(Default)]
pub(super) struct Wants {
    pub(super) processes: HashSet<u32>,
    pub(super) threads: HashSet<u32>,
    /// The return addresses in stacks.
    pub(super) addresses: BTreeSet<u64>,
    /// The offsets of buffer and record of the matches that have a stack.
    pub(super) with_stack: HashSet<(u64, u64)>,
    pub(super) span_ends: HashSet<Time>,
    /// The threads and time stamps of those matches.
    targets: BTreeSet<(u32, i64)>,
    pub(super) may_have_stack_behind: BTreeSet<Target>,
    /// The matches that are stacks, but name no event.
    pub(super) matching_stacks: BTreeSet<Target>,
    pub(super) providers: HashSet<Uuid>,
    /// The base addresses of images.
    pub(super) images: HashSet<u64>,
    /// Files, registry keys and stack keys.
    objects: HashSet<(Subject, u64)>,
}

/// The number that plays `role`.
pub(super) fn role<T: TryFrom<i128>>(decoded: &Decoded<'_>, role: Role) -> Option<T> {
    number(*decoded.values.get(decoded.shape.role(role)?)?)
}

fn objects(decoded: &Decoded<'_>) -> impl Iterator<Item = (Subject, u64)> {
    let roles = [
        (Subject::File, Role::File),
        (Subject::File, Role::FileObject),
        (Subject::Key, Role::Key),
        (Subject::StackKey, Role::StackKey),
    ];
    roles.into_iter().filter_map(|(subject, played)| Some((subject, role(decoded, played)?)))
}

impl Wants {
    /// True if `other` had anything new.
    pub(super) fn merge(&mut self, other: Self) -> bool {
        let size = |all: &Self| {
            let sizes =
                [all.processes.len(), all.threads.len(), all.targets.len(), all.providers.len()];
            (sizes, all.images.len(), all.objects.len())
        };
        let before = size(self);
        self.processes.extend(other.processes);
        self.threads.extend(other.threads);
        self.targets.extend(other.targets);
        self.may_have_stack_behind.extend(other.may_have_stack_behind);
        self.matching_stacks.extend(other.matching_stacks);
        self.providers.extend(other.providers);
        self.images.extend(other.images);
        self.objects.extend(other.objects);
        size(self) != before
    }

    /// Notes what any record needs to be decoded, and to have its `process`.
    pub(super) fn note_owner(&mut self, event: &Event<'_>, decoded: Option<&Decoded<'_>>) {
        let played = |played| role::<u32>(decoded?, played);
        self.providers.extend(event.provider_guid());
        match played(Role::Process).or_else(|| event.pid()) {
            Some(process) => self.processes.extend([process]),
            None => self.threads.extend(event.tid().or_else(|| played(Role::Thread))),
        }
        match decoded.and_then(|decoded| Some((decoded, decoded.shape.effect?.1))) {
            Some((decoded, Subject::Stack)) => self.objects.extend(objects(decoded)),
            Some((decoded, Subject::Key)) => {
                self.objects.extend(role(decoded, Role::Parent).map(|key| (Subject::Key, key)));
            }
            Some((decoded, Subject::Image)) => self.images.extend(role::<u64>(decoded, Role::Base)),
            _ => {}
        }
    }

    /// Notes what a match needs besides.
    pub(super) fn note_match(
        &mut self,
        event: &Event<'_>,
        decoded: Option<&Decoded<'_>>,
        has_stack: bool,
        arena: &Arena,
    ) {
        let threads = [event.tid(), decoded.and_then(|decoded| role(decoded, Role::Thread))];
        self.threads.extend(threads.into_iter().flatten());
        self.objects.extend(decoded.into_iter().flat_map(objects));
        let Some(ticks) = event.ticks().filter(|_| has_stack) else { return };
        self.targets.extend(threads.into_iter().flatten().map(|thread| (thread, ticks)));
        self.may_have_stack_behind.extend(neighbours::target(event));
        for item in event.extended_items() {
            if let (_, Value::Record(stack)) = item.decode(arena) {
                self.objects.extend(number(stack.get("key")).map(|key| (Subject::StackKey, key)));
            }
        }
    }

    pub(super) fn includes_code_of(&self, process: Option<u32>) -> bool {
        process.is_none_or(|process| {
            KERNEL_PROCESSES.contains(&process) || self.processes.contains(&process)
        })
    }

    /// True if the record tells about something that is wanted.
    pub(super) fn is_served_by(&self, event: &Event<'_>, decoded: &Decoded<'_>) -> Option<bool> {
        Some(match decoded.shape.effect?.1 {
            Subject::Process => self.processes.contains(&role(decoded, Role::Process)?),
            Subject::Thread => self.threads.contains(&role(decoded, Role::Thread)?),
            Subject::File | Subject::Key | Subject::StackKey => {
                objects(decoded).any(|object| object.1 != 0 && self.objects.contains(&object))
            }
            Subject::Image | Subject::Method => {
                let (base, size): (u64, u64) =
                    (role(decoded, Role::Base)?, role(decoded, Role::Size)?);
                self.addresses.range(base..).next().is_some_and(|address| address - base < size)
                    && self.includes_code_of(role(decoded, Role::Process).or_else(|| event.pid()))
            }
            Subject::Stack => {
                let thread = role(decoded, Role::Thread).or_else(|| event.tid())?;
                let target = role::<i128>(decoded, Role::Target)? as i64;
                // A user-mode part also completes the stacks that were taken while it was due.
                let until = event.ticks()?.max(target);
                self.targets.range((thread, target)..=(thread, until)).next().is_some()
            }
            _ => true,
        })
    }
}
