//! A schema to start from, for the kinds of event that nothing decodes.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::io;

use etlq_core::{Damage, Decoder, Event, KindCache, Trace};

use super::{Identity, for_each_event, guess, identity, is_called};
use crate::carried::Collector;
use crate::model::{EventSchema, Provider};
use crate::registry::Lookup;
use crate::wording::counted;
use crate::{Registry, yaml};

/// How many payloads of one kind are kept to guess from, and how many bytes of all kinds together.
const MOST_SAMPLES: usize = 64;
const MOST_SAMPLE_BYTES: usize = 16 << 20;
const HEADING: &str = "# Strings and sizes are guesses. Name the events and fields, then try them with `etlq schema check`.\n";

/// The result of [`skeleton`].
#[derive(Debug)]
#[non_exhaustive]
pub struct Skeleton {
    /// A YAML schema that loads as it is. `None` if there is no such kind of event.
    pub yaml: Option<String>,
    /// The damage that was met in the traces.
    pub damage: Vec<Damage>,
}

#[derive(Default)]
struct Undecoded {
    count: usize,
    least_size: usize,
    most_size: usize,
    level: Option<u8>,
    samples: Vec<Vec<u8>>,
}

/// Describes the kinds of event in `traces` that have no schema: those of `providers` (names or GUIDs), or if that is
/// empty, of all.
///
/// It fails only as [`Trace::for_each_event`] does.
pub fn skeleton(
    registry: &Registry,
    traces: &[Trace],
    providers: &[String],
) -> io::Result<Skeleton> {
    let mut carriers = Collector::default();
    for_each_event(traces, |event| carriers.add(event))?;
    let registry = registry.knowing(carriers);
    let mut names = BTreeMap::new();
    let mut undecoded: BTreeMap<Identity, Undecoded> = BTreeMap::new();
    let (mut kinds, mut room) = (KindCache::default(), MOST_SAMPLE_BYTES);
    let damage = for_each_event(traces, |event| {
        let classify = |event: &Event<'_>| {
            // A schema for the nil GUID would apply to every provider.
            let identity @ (guid, ..) =
                identity(&Lookup::of(event)).filter(|(guid, ..)| !guid.is_nil())?;
            let name = names.entry(guid).or_insert_with(|| registry.provider_name(event));
            let is_chosen = providers.iter().any(|wanted| is_called(wanted, guid, name.as_deref()));
            ((is_chosen || providers.is_empty()) && registry.bind(event).is_none())
                .then_some(identity)
        };
        if let Some(identity) = *kinds.get(event, classify) {
            undecoded.entry(identity).or_default().add(event, &mut room);
        }
    })?;
    let undecoded: Vec<_> = undecoded.into_iter().collect();
    let documents = undecoded.chunk_by(|(one, _), (other, _)| one.0 == other.0).map(|kinds| {
        let ((guid, ..), _) = kinds[0];
        let (events, notes): (_, Vec<_>) =
            kinds.iter().map(|(identity, kind)| kind.draft(*identity)).unzip();
        let provider = Provider {
            name: names[&guid].clone(),
            guid: Some(guid),
            events,
            ..Provider::default()
        };
        yaml::write_with_notes(&provider, &notes)
    });
    let documents: Vec<_> = documents.collect();
    let yaml = (!documents.is_empty()).then(|| format!("{HEADING}{}", documents.join("---\n")));
    Ok(Skeleton { yaml, damage })
}

impl Undecoded {
    fn add(&mut self, event: &Event<'_>, room: &mut usize) {
        let payload = event.payload();
        // The shortest payload limits what all have in common, so each new one is kept.
        let is_shortest = self.count == 0 || payload.len() < self.least_size;
        if is_shortest {
            self.least_size = payload.len();
            self.samples.truncate(MOST_SAMPLES - 1);
        }
        if self.samples.len() < MOST_SAMPLES && payload.len() <= *room {
            *room -= payload.len();
            self.samples.push(payload.to_vec());
        }
        self.most_size = self.most_size.max(payload.len());
        self.level = self.level.or(event.level());
        self.count += 1;
    }

    /// The event, and the comment above it.
    fn draft(&self, (_, key, version): Identity) -> (EventSchema, String) {
        let mut note = format!("{} of ", counted(self.count, "event"));
        if self.least_size < self.most_size {
            _ = write!(note, "{} to ", self.least_size);
        }
        note += &counted(self.most_size, "byte");
        self.level.inspect(|level| _ = write!(note, ", level {level}"));
        let guessed = guess::fields(&self.samples);
        for (field, example) in &guessed {
            _ = write!(note, "\n  {}: {example}", field.name);
        }
        let mut event =
            EventSchema::new(key, guessed.into_iter().map(|(field, _)| field).collect());
        event.versions.extend(version);
        event.name = Some(event.display_name());
        (event, note)
    }
}
