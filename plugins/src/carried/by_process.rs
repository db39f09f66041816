//! For processes that give one event different layouts, as two versions of a library do.

use std::ops::Range;
use std::sync::Arc;

use etlq_core::{Arena, Binding, Decoded, Event, PayloadParts, Shape, Time};
use foldhash::HashMap;

use crate::layout::FirstExactFit;

/// For each process id: when it sent a manifest, and the index of that layout. In order.
pub(super) type Sendings = HashMap<u32, Vec<(Option<Time>, usize)>>;

pub(super) struct ByProcess {
    layouts: FirstExactFit,
    sendings: Sendings,
}

impl ByProcess {
    /// If there is only one binding, that one, which keeps its fixed shape.
    pub(super) fn or_only(
        mut bindings: Vec<Box<dyn Binding>>,
        mut sendings: Sendings,
    ) -> Option<Box<dyn Binding>> {
        if bindings.len() <= 1 {
            return bindings.pop();
        }
        sendings.values_mut().for_each(|sent| sent.sort_unstable());
        Some(Box::new(Self { layouts: FirstExactFit(bindings), sendings }))
    }

    /// A process sends its manifest before its first event, so a later sending may be from the id's next owner. Only
    /// one that ran before the trace sends it late.
    fn sent_by_process(&self, event: &Event<'_>) -> Option<usize> {
        let sent = self.sendings.get(&event.pid()?)?;
        let earlier = sent.partition_point(|&(time, _)| time <= event.time());
        Some(sent.get(earlier.saturating_sub(1))?.1)
    }

    #[inline]
    fn layout_for(&mut self, event: &Event<'_>, arena: &Arena) -> Option<&mut dyn Binding> {
        let index = self.sent_by_process(event).or_else(|| {
            let mut fitting = self.layouts.fitting(event, arena);
            fitting.next().filter(|_| fitting.next().is_none())
        })?;
        Some(&mut *self.layouts.0[index])
    }
}

impl Binding for ByProcess {
    fn shape(&self) -> Option<&Arc<Shape>> {
        None
    }

    fn decode<'a>(
        &'a mut self,
        event: &Event<'a>,
        wanted: PayloadParts,
        arena: &'a Arena,
    ) -> Option<Decoded<'a>> {
        self.layout_for(event, arena)?.decode(event, wanted, arena)
    }

    fn locate(&mut self, event: &Event<'_>, index: usize) -> Option<Range<usize>> {
        self.layout_for(event, &Arena::default())?.locate(event, index)
    }
}
