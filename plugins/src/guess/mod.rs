//! Fields for events that have no schema: by the layout of another version, or inferred from sample payloads.
//!
//! A guess has a shape that says so, and no name, message or part in joins.

mod fixed;
mod infer;
#[cfg(test)]
mod measure;
mod part;
mod samples;
mod versions;

use std::collections::BTreeMap;
use std::sync::Arc;

use etlq_core::{Arena, Binding, Decoded, Event, PayloadParts, Shape};
use indexmap::IndexMap;

pub(crate) use infer::{Naming, infer};
pub(crate) use samples::{SampleKey, Samples, sample};

use crate::layout::{Context, Layout};
use crate::model::{EventSchema, Field, Key};

/// What `schema()` says of a guess.
const ORIGIN: &str = "guessed";

/// A layout for each kind of event that had no schema.
#[derive(Default)]
pub(crate) struct Guesses(BTreeMap<SampleKey, Arc<Layout>>);

impl Guesses {
    /// Guesses for `kind`. `event` is one of that kind, and `other_versions` are tried first, in their order.
    pub(crate) fn add(
        &mut self,
        kind: SampleKey,
        samples: &Samples,
        event: &Event<'_>,
        mut other_versions: impl Iterator<Item = Arc<Layout>>,
    ) {
        let payloads = samples.payloads();
        let lent = other_versions.find(|layout| versions::suits(layout, event, &payloads));
        let inferred = || {
            let fields = infer(&payloads, kind.pointer_size, Naming::Arguments);
            (!fields.is_empty()).then(|| Arc::new(compile(fields, kind.pointer_size)))
        };
        self.0.extend(lent.or_else(inferred).map(|layout| (kind, layout)));
    }

    /// `own`, with a guess for the events that it has no schema for.
    pub(crate) fn behind(
        &self,
        own: Option<Box<dyn Binding>>,
        event: &Event<'_>,
    ) -> Option<Box<dyn Binding>> {
        if self.0.is_empty() || own.as_ref().is_some_and(|own| own.shape().is_some()) {
            return own;
        }
        let Some(layout) = SampleKey::of(event).and_then(|kind| self.0.get(&kind)) else {
            return own;
        };
        let guess = layout.clone().bind_to_any_payload();
        let shapes = guess.shape().map(|shape| (shape.clone(), as_guess(shape)));
        Some(Box::new(Guessing { own, guess, shapes: shapes.into_iter().collect() }))
    }
}

/// The layout of inferred fields.
pub(crate) fn compile(fields: Vec<Field>, pointer_size: usize) -> Layout {
    let maps = &IndexMap::new();
    let context = Context { maps, pointer_size, borrowed_version: None, origin: ORIGIN };
    Layout::compile(&EventSchema::new(Key::Id(0), fields.into()), context, &mut Vec::new())
}

/// Only the fields of `shape`.
fn as_guess(shape: &Shape) -> Arc<Shape> {
    let mut guess = Shape::default();
    (guess.fields, guess.types) = (shape.fields.clone(), shape.types.clone());
    (guess.origin, guess.is_guess) = (ORIGIN.to_owned(), true);
    Arc::new(guess)
}

struct Guessing {
    own: Option<Box<dyn Binding>>,
    guess: Box<dyn Binding>,
    /// Each shape of `guess` that has been met, and what is given in its place.
    shapes: Vec<(Arc<Shape>, Arc<Shape>)>,
}

impl Binding for Guessing {
    fn shape(&self) -> Option<&Arc<Shape>> {
        self.guess.shape().filter(|_| self.own.is_none())?;
        Some(&self.shapes.first()?.1)
    }

    fn decode<'a>(
        &'a mut self,
        event: &Event<'a>,
        wanted: PayloadParts,
        arena: &'a Arena,
    ) -> Option<Decoded<'a>> {
        if let Some(decoded) = self.own.as_mut().and_then(|own| own.decode(event, wanted, arena)) {
            return Some(decoded);
        }
        let read = self.guess.decode(event, wanted, arena)?;
        let known = self.shapes.iter().position(|(shape, _)| Arc::ptr_eq(shape, read.shape));
        let index = known.unwrap_or_else(|| {
            self.shapes.push((read.shape.clone(), as_guess(read.shape)));
            self.shapes.len() - 1
        });
        let mut guessed = Decoded::new(&self.shapes[index].1, read.values);
        (guessed.rest, guessed.complete) = (read.rest, false);
        Some(guessed)
    }

    fn locate(&mut self, event: &Event<'_>, index: usize) -> Option<std::ops::Range<usize>> {
        let arena = Arena::default();
        let has_schema = (self.own.as_mut())
            .is_some_and(|own| own.decode(event, PayloadParts::END, &arena).is_some());
        self.own.as_mut().filter(|_| has_schema).unwrap_or(&mut self.guess).locate(event, index)
    }
}
