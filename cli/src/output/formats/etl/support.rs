//! The passes that add to an excerpt the records that its matches depend on.

use etlq_core::scan::{Excerpt, Scan, Visitor};
use etlq_core::{Arena, Binding, Decoded, Decoder, Event, KindCache, Role, Subject, Uuid, Wanted};

use super::export::number;
use super::neighbours::{self, Neighbours};
use super::wants::Wants;
use crate::job::Job;
use crate::output::formats::pcapng;

/// A stack needs its thread, the thread its process, the process its images, and they their schemas. A registry
/// key needs a pass for each of up to 64 parents.
const MOST_PASSES: usize = 6 + 64;
/// The class of the records that identify an image's symbols.
const IMAGE_IDENTITY: Uuid = Uuid::from_u128(0xb3e675d7_2554_4f18_830b_2762732560de);
/// Fields that hold a process id, by the end of their name. `process_name(ParentId)` needs that process.
const PROCESS_FIELDS: [&str; 3] = ["pid", "processid", "parentid"];

pub(super) fn add(excerpt: &Excerpt<'_>, scan: &Scan<'_>, job: &Job<'_>, mut wants: Wants) {
    let decoder = &job.registry;
    let mut neighbours = Neighbours::default();
    for pass in 0..MOST_PASSES {
        let make = || Pass {
            excerpt,
            decoder,
            wants: &wants,
            is_first: pass == 0,
            kinds: KindCache::default(),
            arena: Arena::default(),
            found: Found::default(),
        };
        let mut has_grown = pass == 0;
        for found in scan.walk(make).summaries {
            has_grown |= wants.merge(found.wants);
            neighbours.merge(found.neighbours);
        }
        if !has_grown {
            break;
        }
    }
    neighbours.add_to(excerpt, &job.traces);
}

#[derive(Default)]
struct Found {
    wants: Wants,
    neighbours: Neighbours,
}

/// When the events of a kind are needed.
enum Need {
    Always,
    /// If the provider that they describe is.
    AsSchema,
    /// If there are events of this provider.
    WithProvider(Uuid),
    /// If their image is.
    WithImage,
    /// If their subject is.
    ByEffect,
    Never,
}

struct Kind {
    need: Need,
    binding: Option<Box<dyn Binding>>,
    /// The fields that play a role.
    roles: Wanted,
    process_fields: Vec<usize>,
    is_following_stack: bool,
}

impl Kind {
    fn new(event: &Event<'_>, decoder: &dyn Decoder) -> Self {
        let binding = decoder.bind(event);
        let shape = binding.as_ref().map(|binding| binding.shape());
        let need = match (event.hook(), pcapng::names_interface_of(event)) {
            // The header's group describes the session.
            (Some(hook), _) if hook.0 >> 8 == 0 => Need::Always,
            _ if decoder.carries_schemas(event) => Need::AsSchema,
            (_, Some(provider)) => Need::WithProvider(provider),
            _ if event.provider_guid() == Some(IMAGE_IDENTITY) => Need::WithImage,
            _ if shape.is_some_and(|shape| shape.is_none_or(|shape| shape.effect.is_some())) => {
                Need::ByEffect
            }
            _ => Need::Never,
        };
        let Some(shape) = shape.flatten() else {
            return Self {
                need,
                binding,
                roles: Wanted::FIELDS,
                process_fields: Vec::new(),
                is_following_stack: false,
            };
        };
        let is_process = |&index: &usize| {
            PROCESS_FIELDS.iter().any(|end| shape.fields[index].to_lowercase().ends_with(end))
        };
        let process_fields: Vec<_> = (0..shape.fields.len()).filter(is_process).collect();
        let fields =
            shape.roles.iter().map(|&(_, index)| index).chain(process_fields.iter().copied());
        let roles = fields.fold(Wanted::NOTHING, |all, index| all | Wanted::field(index));
        let is_following_stack =
            matches!(shape.effect, Some((_, Subject::Stack))) && shape.role(Role::Target).is_none();
        Self { need, binding, roles, process_fields, is_following_stack }
    }
}

struct Pass<'a> {
    excerpt: &'a Excerpt<'a>,
    decoder: &'a dyn Decoder,
    wants: &'a Wants,
    /// The first pass sees only matches in the excerpt, and reads what they refer to.
    is_first: bool,
    kinds: KindCache<Kind>,
    arena: Arena,
    found: Found,
}

impl Visitor for Pass<'_> {
    type Summary = Found;

    fn visit(&mut self, event: &Event<'_>) {
        let (wants, is_kept) = (self.wants, self.excerpt.contains(event));
        let ends_span = self.is_first
            && !wants.span_ends.is_empty()
            && event.time().is_some_and(|time| wants.span_ends.contains(&time));
        if self.is_first && !is_kept && !ends_span {
            return;
        }
        let kind = self.kinds.get(event, |event| Kind::new(event, self.decoder));
        if !self.is_first {
            self.found.neighbours.note(event, kind.is_following_stack, wants);
            if is_kept || matches!(kind.need, Need::Never) {
                return;
            }
        }
        self.arena.reset();
        let binding = kind.binding.as_mut().filter(|_| kind.roles != Wanted::NOTHING);
        let decoded = binding.and_then(|binding| binding.decode(event, kind.roles, &self.arena));
        let found = &mut self.found.wants;
        if self.is_first {
            let has_stack = wants.with_stack.contains(&(event.buffer().offset(), event.offset()));
            found.note_match(event, decoded.as_ref(), has_stack, &self.arena);
            found
                .matching_stacks
                .extend(neighbours::target(event).filter(|_| kind.is_following_stack));
            let process = |&index: &usize| number::<u32>(*decoded?.values.get(index)?);
            found.processes.extend(kind.process_fields.iter().filter_map(process));
        } else if !kind.need.is_met(event, decoded.as_ref(), wants) {
            return;
        }
        self.excerpt.add(event);
        found.note_owner(event, decoded.as_ref());
    }

    fn finish(self) -> Found {
        self.found
    }
}

impl Need {
    fn is_met(&self, event: &Event<'_>, decoded: Option<&Decoded<'_>>, wants: &Wants) -> bool {
        match self {
            Self::Always => true,
            // A provider sends its own manifest. The records of a merge start with the GUIDs of provider and class.
            Self::AsSchema => {
                let described =
                    event.payload().as_chunks().0.iter().take(2).copied().map(Uuid::from_bytes_le);
                described
                    .chain(event.provider_guid().filter(|_| event.id().is_some_and(|id| id != 0)))
                    .any(|provider| wants.providers.contains(&provider))
            }
            Self::WithProvider(provider) => wants.providers.contains(provider),
            Self::WithImage => {
                let base = event.payload().get(..event.pointer_size()).unwrap_or_default();
                wants
                    .images
                    .contains(&base.iter().rfold(0, |base, &byte| base << 8 | u64::from(byte)))
                    && wants.includes_code_of(event.pid())
            }
            // By a borrowed layout, the roles may be misread; the trace's own schema will read them right.
            Self::ByEffect => decoded.is_some_and(|decoded| {
                decoded.shape.borrowed_version.is_some()
                    && event.id().is_some()
                    && decoded.shape.effect.is_some()
                    || wants.is_served_by(event, decoded) == Some(true)
            }),
            Self::Never => false,
        }
    }
}
