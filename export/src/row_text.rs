//! Rows as lines of text, compiled for each kind of event into constant text and slots.
//!
//! All that is the same for the kind, such as keys and constant values, is rendered once; the columns that name a
//! thread and its process, once for each run of its events.

use etlq_core::Value;
use etlq_core::text::{Appender, Snippet};
use etlq_query::{AtHand, Column, Encoder, RepeatTracker, Row, RowEncoder, TimeWriter, Zone};

use crate::json::FieldKeys;

/// How a format spells the parts of a line.
pub(crate) trait Syntax: Clone + Sync + 'static {
    /// What stands on both sides of a time.
    const TIME_QUOTE: &'static [u8];

    /// True if a null is left out together with its lead.
    fn omits_nulls(&self) -> bool;

    /// Appends what comes before the value of the column at `index`.
    fn lead(&self, index: usize, name: &str, out: &mut Vec<u8>);

    /// Prepares for [`members`](Self::members).
    fn keys(&self, column: &Column<'_>) -> FieldKeys;

    fn text(&self, text: &str, out: &mut Vec<u8>);

    fn value(&mut self, value: &Value<'_>, times: &mut TimeWriter, out: &mut Appender<'_>);

    /// Appends the values of `data`.
    fn members(
        &mut self,
        keys: &FieldKeys,
        values: &[Value<'_>],
        times: &mut TimeWriter,
        out: &mut Appender<'_>,
    );

    /// Completes the line that begins at `start`.
    fn end(&self, start: usize, out: &mut Appender<'_>);
}

pub(crate) struct Lines<S> {
    pub(crate) syntax: S,
    pub(crate) zone: Zone,
}

/// A column that is not constant.
struct Slot {
    /// The columns before it, back to the last that is not constant, then its own lead.
    lead: Snippet,
    /// What is taken back if its value is null.
    null_length: usize,
    column: usize,
    keys: FieldKeys,
}

/// Slots that often repeat, which are part of the lead of the next that does not, or of the line's tail.
struct Repeating {
    slots: Vec<Slot>,
    /// The rest of that lead.
    constants: Vec<u8>,
    next: usize,
}

/// Writes the lines of one kind of event.
struct Template<S> {
    slots: Vec<Slot>,
    tail: Snippet,
    repeating: Vec<Repeating>,
    repeats: RepeatTracker,
    cells: Cells<S>,
}

struct Cells<S> {
    syntax: S,
    times: TimeWriter,
}

impl<S: Syntax> Encoder for Lines<S> {
    fn prepare(&self, columns: &[Column<'_>]) -> RowEncoder {
        let mut cells = Cells { syntax: self.syntax.clone(), times: self.zone.writer() };
        let (mut slots, mut repeating) = (Vec::new(), Vec::new());
        let (mut pending, mut constants) = (Vec::new(), Vec::new());
        let mut end_repeating = |slots: Vec<Slot>, constants: &[u8], next| {
            let constants = constants.to_vec();
            repeating.extend((!slots.is_empty()).then_some(Repeating { slots, constants, next }));
        };
        let omits_nulls = self.syntax.omits_nulls();
        for (index, column) in columns.iter().enumerate() {
            if omits_nulls && column.constant == Some(Value::Null) {
                continue;
            }
            let before = constants.len();
            self.syntax.lead(index, column.name, &mut constants);
            if let Some(value) = &column.constant {
                cells.write(value, &mut constants);
                continue;
            }
            let slot = Slot {
                lead: Snippet::new(&constants),
                null_length: if omits_nulls { constants.len() - before } else { 0 },
                column: index,
                keys: self.syntax.keys(column),
            };
            if column.often_repeats {
                pending.push(slot);
            } else {
                end_repeating(std::mem::take(&mut pending), &constants, slots.len());
                slots.push(slot);
            }
            constants.clear();
        }
        end_repeating(pending, &constants, slots.len());
        let (tail, repeats) = (Snippet::new(&constants), RepeatTracker::default());
        let mut template = Template { slots, tail, repeating, repeats, cells };
        Box::new(move |row, out| template.write(row, out))
    }
}

impl<S: Syntax> Cells<S> {
    #[inline(never)]
    fn write(&mut self, value: &Value<'_>, out: &mut Vec<u8>) {
        Appender::to(out, |out| self.syntax.value(value, &mut self.times, out));
    }

    /// Appends the slot's value, behind its lead, if the row does not have that at hand.
    #[inline(never)]
    fn work_out(&mut self, slot: &Slot, row: &Row<'_>, out: &mut Vec<u8>) {
        match &row.get(slot.column) {
            Value::Null if slot.null_length > 0 => out.truncate(out.len() - slot.null_length),
            value => self.write(value, out),
        }
    }

    #[inline(always)]
    fn fill(&mut self, slot: &Slot, row: &Row<'_>, out: &mut Appender<'_>) {
        slot.lead.write(out);
        match row.at_hand(slot.column) {
            Some(AtHand::Time(time)) => {
                out.put(S::TIME_QUOTE);
                self.times.append(time, out);
                out.put(S::TIME_QUOTE);
            }
            Some(AtHand::Text(text)) => out.aside(|out| self.syntax.text(text, out)),
            Some(AtHand::Members(values)) if slot.keys.are_known() => {
                self.syntax.members(&slot.keys, values, &mut self.times, out);
            }
            Some(AtHand::Null | AtHand::Field(Value::Null)) if slot.null_length > 0 => {
                out.take_back(slot.null_length);
            }
            Some(AtHand::Null) => self.syntax.value(&Value::Null, &mut self.times, out),
            Some(AtHand::Field(value)) => out.aside(|out| self.write(value, out)),
            _ => out.aside(|out| self.work_out(slot, row, out)),
        }
    }
}

impl<S: Syntax> Template<S> {
    #[inline(always)]
    fn write(&mut self, row: &Row<'_>, out: &mut Vec<u8>) {
        if !self.repeating.is_empty() && self.repeats.may_have_changed(row) {
            self.render_repeating(row);
        }
        Appender::to(
            out,
            #[inline(always)]
            |out| {
                let start = out.position();
                for slot in &self.slots {
                    self.cells.fill(slot, row, out);
                }
                self.tail.write(out);
                self.cells.syntax.end(start, out);
            },
        );
    }

    #[inline(never)]
    fn render_repeating(&mut self, row: &Row<'_>) {
        for Repeating { slots, constants, next } in &self.repeating {
            let lead = self.slots.get_mut(*next).map_or(&mut self.tail, |next| &mut next.lead);
            lead.replace(|out| {
                for slot in slots {
                    Appender::to(out, |out| slot.lead.write(out));
                    self.cells.work_out(slot, row, out);
                }
                out.extend_from_slice(constants);
            });
        }
    }
}
