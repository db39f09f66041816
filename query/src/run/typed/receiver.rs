//! The calling thread's half: it puts each row together from its bytes and its kind.

use std::sync::Arc;

use etlq_core::{Arena, Event, Record, Trace, Value};

use super::row::{Cell, MEMBERS, RENDERED, RowKind, TypedRow};
use super::sender::Sender;
use crate::expr::Constant;

pub(crate) struct Receiver<'a> {
    sender: &'a Sender<'a>,
    names: &'a [String],
    traces: &'a [Trace],
    /// A copy of the sender's, so that a row takes no lock.
    kinds: Vec<Arc<RowKind>>,
    arena: Arena,
}

#[inline]
fn take<const N: usize>(bytes: &mut &[u8]) -> [u8; N] {
    bytes.split_off(..N).and_then(|taken| taken.try_into().ok()).unwrap_or([0; N])
}

#[inline]
fn take_count(bytes: &mut &[u8]) -> usize {
    u32::from_le_bytes(take(bytes)) as usize
}

impl<'a> Receiver<'a> {
    pub(crate) fn new(sender: &'a Sender<'a>, names: &'a [String], traces: &'a [Trace]) -> Self {
        Self { sender, names, traces, kinds: Vec::new(), arena: Arena::default() }
    }

    /// The row that the sender has made into `bytes`.
    pub(crate) fn row<'r>(&'r mut self, mut bytes: &'r [u8]) -> TypedRow<'r> {
        let (number, [flags]) = (take_count(&mut bytes), take(&mut bytes));
        if number >= self.kinds.len() {
            self.sender.catch_up(&mut self.kinds);
        }
        self.arena.reset();
        let (kind, arena) = (&*self.kinds[number], &self.arena);
        let values = arena.copied::<Value<'r>>(&kind.start);
        let has_renderer = self.sender.extras.renderer.is_some();
        let are_rendered = arena.copied(if has_renderer { &kind.are_rendered } else { &[] });
        for &column in &kind.borrowing {
            match &kind.cells[column] {
                Cell::RenderedConstant(rendered) => values[column] = Value::Bytes(rendered),
                Cell::Constant(Constant::Text(text)) => values[column] = Value::Text(text),
                Cell::Constant(packed) => values[column] = packed.value(arena),
                Cell::Packed | Cell::Tagged(_) => {}
            }
        }
        for &column in &kind.varying {
            let value = &mut values[column];
            let Cell::Tagged(names) = &kind.cells[column] else {
                value.unpack_in_place(&mut bytes, arena);
                continue;
            };
            match (take(&mut bytes), names) {
                ([RENDERED], _) => {
                    let length = take_count(&mut bytes);
                    are_rendered[column] = true;
                    *value = Value::Bytes(bytes.split_off(..length).unwrap_or_default());
                }
                ([MEMBERS], Some(names)) => {
                    let members: &mut [Value<'r>] = arena.filled(take_count(&mut bytes));
                    members.iter_mut().for_each(|it| _ = it.unpack_in_place(&mut bytes, arena));
                    *value = Value::Record(arena.keep(Record::new(names, members)));
                }
                _ => _ = value.unpack_in_place(&mut bytes, arena),
            }
        }
        let event = if bytes.is_empty() { None } else { Event::unpack(bytes, self.traces) };
        TypedRow { names: self.names, values, are_rendered, kind, event, flags }
    }
}
