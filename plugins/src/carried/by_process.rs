//! For processes that give one event different layouts, as two versions of a library do.

use std::sync::Arc;

use etlq_core::{Arena, Binding, Decoded, Event, Shape, Wanted};
use foldhash::HashMap;

pub(super) struct ByProcess {
    /// The first is also for processes that sent no manifest.
    bindings: Vec<Box<dyn Binding>>,
    /// Indexes into `bindings`.
    processes: HashMap<u32, usize>,
}

impl ByProcess {
    /// If there is only one binding, that one, which keeps its fixed shape.
    pub(super) fn or_only(
        mut bindings: Vec<Box<dyn Binding>>,
        processes: HashMap<u32, usize>,
    ) -> Option<Box<dyn Binding>> {
        if bindings.len() > 1 {
            Some(Box::new(Self { bindings, processes }))
        } else {
            bindings.pop()
        }
    }
}

impl Binding for ByProcess {
    fn shape(&self) -> Option<&Arc<Shape>> {
        None
    }

    fn decode<'a>(
        &'a mut self,
        event: &Event<'a>,
        wanted: Wanted,
        arena: &'a Arena,
    ) -> Option<Decoded<'a>> {
        let index = event.pid().and_then(|process| self.processes.get(&process).copied());
        self.bindings[index.unwrap_or(0)].decode(event, wanted, arena)
    }
}
