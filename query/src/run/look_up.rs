//! Works out a query's columns for events whose places are known, and reads only the buffers that hold them.

use std::ops::{ControlFlow, Range};

use etlq_core::scan::Visitor;
use etlq_core::{Arena, Decoder, Event, PayloadParts, Record, RecordPlace};

use super::Run;
use super::typed::{Extras, Sender};
use crate::RunError;
use crate::expr::Expr;
use crate::needs::Needs;
use crate::plan::{Plan, Step};
use crate::read::{Program, Reader, Row};

/// One event, from [`Run::look_up`].
#[derive(Clone, Copy)]
pub struct FoundEvent<'a> {
    /// The values of the query's columns.
    pub row: Record<'a>,
    /// The event, with its bytes.
    pub event: &'a Event<'a>,
    decoder: &'a dyn Decoder,
}

impl FoundEvent<'_> {
    /// For each field of `data`: where it lies in the payload. `None` if it takes no bytes, or if its decoder does not
    /// tell, as a native plugin does not. The query has to have `data`, so that the traces' own schemas are known.
    pub fn field_ranges(&self) -> Vec<Option<Range<usize>>> {
        let Some(mut binding) = self.decoder.bind_or_guess(self.event) else { return Vec::new() };
        let arena = Arena::default();
        let decoded = binding.decode(self.event, PayloadParts::FIELDS, &arena);
        let fields = 0..decoded.map_or(0, |decoded| decoded.values.len());
        fields.map(|index| binding.locate(self.event, index).filter(|it| !it.is_empty())).collect()
    }
}

impl std::fmt::Debug for FoundEvent<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("FoundEvent").field("row", &self.row).finish_non_exhaustive()
    }
}

impl Run<'_> {
    /// Shows `look` the event at `place` with the query's columns, whatever its filter and stages. A column that only
    /// a stage can give is null. `None` if no event lies there.
    pub fn look_up<T>(
        &self,
        place: RecordPlace,
        mut look: impl FnMut(FoundEvent<'_>) -> T,
    ) -> Result<Option<T>, RunError> {
        let mut seen = None;
        self.read_at(&[place], self.plan.columns.clone(), |_, row, decoder| {
            let values = Vec::from_iter(row.values());
            let record = Record::new(&self.plan.names, &values);
            seen = row.event().map(|event| look(FoundEvent { row: record, event, decoder }));
        })?;
        Ok(seen)
    }

    /// Calls `visit` with the index of each place at which an event lies, and with that event's `columns`.
    pub(super) fn read_at(
        &self,
        places: &[RecordPlace],
        columns: Vec<Expr>,
        mut visit: impl FnMut(usize, &Row<'_>, &dyn Decoder),
    ) -> Result<(), RunError> {
        // A run that wants no rows does nothing but get the schemas and joins that its columns need.
        let (filter, steps) = (Expr::TRUE, vec![Step::Limit(0)]);
        let plan = Plan { filter, steps, columns, mentions: Vec::new(), ..self.plan.clone() };
        let (run, unused) = (Run { plan: &plan, ..*self }, Sender::new(0, Extras::default()));
        let mut wanted = places.to_vec();
        wanted.sort_unstable();
        let no_rows = |_: &[u8]| Ok(ControlFlow::Break(()));
        run.execute(Needs::NOTHING, &unused, no_rows, |shared, scan| {
            let buffer =
                |it: &RecordPlace| (it.trace_index(), it.buffer_index()..it.buffer_index() + 1);
            let scan = scan.clone().only(wanted.iter().map(buffer));
            let walk = scan.walk(|| Picker { wanted: &wanted, found: Vec::new() })?;
            let mut found = Vec::from_iter(walk.summaries.into_iter().flatten());
            found.sort_unstable_by_key(|(place, _)| *place);

            let program = Program { filter: Expr::TRUE, columns: plan.columns.clone() };
            let mut reader = Reader::new(shared, program, Box::new(|_, _| ()));
            for (index, place) in places.iter().enumerate() {
                let at = found.binary_search_by_key(place, |(place, _)| *place).ok();
                if let Some(event) = at.and_then(|at| Event::unpack(&found[at].1, shared.traces)) {
                    reader.read(&event, |(), row| visit(index, row, shared.decoder));
                }
            }
            Ok(())
        })?;
        Ok(())
    }
}

/// Copies the events at some places out of their buffers.
struct Picker<'a> {
    /// In order.
    wanted: &'a [RecordPlace],
    found: Vec<(RecordPlace, Vec<u8>)>,
}

impl Visitor for Picker<'_> {
    type Summary = Vec<(RecordPlace, Vec<u8>)>;

    fn visit(&mut self, event: &Event<'_>) {
        if self.wanted.binary_search(&event.place()).is_ok() {
            let mut packed = Vec::new();
            event.pack(&mut packed);
            self.found.push((event.place(), packed));
        }
    }

    fn finish(self) -> Self::Summary {
        self.found
    }
}
