//! Folded stacks, for flame graphs: `outermost;..;innermost weight`, one line for each distinct stack.

use std::collections::HashMap;
use std::io::{self, Write};
use std::ops::ControlFlow;

use etlq_core::text::escape;
use etlq_core::{Arena, Progress, Value};
use etlq_query::{CellRenderer, Column, Query, Renderer, TypedRow};

use crate::{ExportError, Exported, Remark, Source, events};

const DEFAULT_FRAMES: &str = "process, process_id, stack";
const PROCESS: usize = 0;
const PROCESS_ID: usize = 1;
const STACK: usize = 2;
/// When the stacks take this much memory, they are written. Readers add up lines that repeat.
const MOST_BYTES: usize = 32 << 20;
const NANOSECONDS_PER_UNIT: i128 = 100;

pub(crate) fn write(
    query: &Query,
    source: Source<'_>,
    out: &mut impl Write,
) -> Result<Exported, ExportError> {
    let (mut sums, progress) = (Sums::default(), source.progress());
    let (exported, _) = for_each_stack(query, source, &mut |stack, weight| {
        if sums.add(stack, weight) < MOST_BYTES { Ok(()) } else { sums.flush(&progress, out) }
    })?;
    sums.flush(&progress, out)?;
    Ok(exported)
}

/// Shows `visit` the frames and the weight of each row. Also returns what the weights count.
pub(crate) fn for_each_stack(
    query: &Query,
    source: Source<'_>,
    visit: &mut dyn FnMut(&[u8], u64) -> io::Result<()>,
) -> Result<(Exported, String), ExportError> {
    let (query, frames) = if query.has_columns() {
        let stack = query.columns().iter().position(|name| name == "stack");
        (query.clone(), Frames::Columns { stack })
    } else {
        let query = query.clone().with_columns(DEFAULT_FRAMES)?;
        let duration = events::duration_column(&query, STACK);
        (query, Frames::Stack { duration })
    };
    let (mut stack, mut arena, mut left_out, mut unit) = (Vec::new(), Arena::default(), 0, None);
    let report = source.run(&query).rendered_by(&ListsAsFrames).visit(|row| {
        arena.reset();
        match frames.fold(row, &arena, &mut stack) {
            Some(weight) => {
                unit.get_or_insert_with(|| frames.unit(row, &query).to_owned());
                visit(&stack, weight)?;
            }
            None => left_out += 1,
        }
        Ok(ControlFlow::Continue(()))
    })?;
    let is_all = left_out == report.rows;
    let exported = Exported::new(source, report).remark(left_out, |count| match frames {
        Frames::Columns { .. } => Remark::RowsWithoutStackOrWeight(count),
        Frames::Stack { .. } => Remark::EventsWithoutStack { count, is_all },
    });
    Ok((exported, unit.unwrap_or_default()))
}

/// Has the workers write out the stacks, which is most of the work.
struct ListsAsFrames;

impl Renderer for ListsAsFrames {
    fn prepare(&self, _index: usize, _column: &Column<'_>) -> Option<CellRenderer> {
        let mut arena = Arena::default();
        Some(Box::new(move |value, out| {
            let Value::List(_) = value else { return false };
            arena.reset();
            write_frames(value, &arena, out);
            true
        }))
    }
}

/// Where a row's frames come from.
#[derive(Clone, Copy)]
enum Frames {
    /// The process and the stack. A span weighs its duration.
    Stack { duration: Option<usize> },
    /// Each column. The last is the weight instead, if it is a number.
    Columns { stack: Option<usize> },
}

impl Frames {
    /// What the weight of `row` counts.
    fn unit<'q>(self, row: &TypedRow<'_>, query: &'q Query) -> &'q str {
        match (self, row.values(), query.columns()) {
            (Self::Stack { duration: None }, ..) => "events",
            (Self::Stack { .. }, ..) | (_, [_, .., Value::Duration(_)], _) => "ns",
            (_, &[_, .., last], [.., name]) if amount(last).is_some() => name,
            _ => "rows",
        }
    }

    /// Sets `out` to the row's frames, and gives its weight. `None` if the row is left out.
    fn fold(self, row: &TypedRow<'_>, arena: &Arena, out: &mut Vec<u8>) -> Option<u64> {
        out.clear();
        let weight = match self {
            Self::Stack { duration } => write_stack(row, duration, arena, out),
            Self::Columns { stack } => write_columns(row, stack, arena, out),
        }?;
        out.pop()?;
        // Two numbers at the end of a line would be taken for a comparison of two profiles.
        let is_numeric = |byte: &u8| byte.is_ascii_digit() || *byte == b'.';
        if let Some(space @ b' ') = out.iter_mut().rfind(|byte| !is_numeric(byte)) {
            *space = b'_';
        }
        Some(weight)
    }
}

fn write_stack(
    row: &TypedRow<'_>,
    duration: Option<usize>,
    arena: &Arena,
    out: &mut Vec<u8>,
) -> Option<u64> {
    let stack = row.rendered(STACK)?;
    match (row.get(PROCESS), row.get(PROCESS_ID)) {
        (Value::Null, id @ Value::UInt(_)) => {
            out.extend_from_slice(b"pid-");
            write_frames(id, arena, out);
        }
        (name, _) => write_frames(name, arena, out),
    }
    out.extend_from_slice(stack);
    duration.map_or(Some(1), |duration| amount(row.get(duration))?.try_into().ok())
}

fn write_columns(
    row: &TypedRow<'_>,
    stack: Option<usize>,
    arena: &Arena,
    out: &mut Vec<u8>,
) -> Option<u64> {
    for (index, &value) in row.values().iter().enumerate() {
        let is_weight = index > 0 && index + 1 == row.values().len();
        if value.is_null() && (is_weight || Some(index) == stack) {
            return None;
        }
        if let Some(amount) = amount(value).filter(|_| is_weight) {
            return amount.try_into().ok();
        }
        match row.rendered(index) {
            Some(frames) => out.extend_from_slice(frames),
            None => write_frames(value, arena, out),
        }
    }
    Some(1)
}

/// A number as a whole one, and a duration in nanoseconds.
fn amount(value: Value<'_>) -> Option<i128> {
    match value {
        Value::Int(_) | Value::UInt(_) => value.integer(),
        Value::Float(number) => Some(number.round() as i128),
        Value::Duration(units) => Some(i128::from(units) * NANOSECONDS_PER_UNIT),
        _ => None,
    }
}

/// Appends a frame and a semicolon; for a list, one for each item, from last to first.
fn write_frames(value: Value<'_>, arena: &Arena, out: &mut Vec<u8>) {
    if let Value::List(items) = value {
        return items.iter().rev().for_each(|&item| write_frames(item, arena, out));
    }
    let text = value.as_str().or_else(|| (!value.is_null()).then(|| value.text(arena)));
    let text = text.map(str::trim).filter(|text| !text.is_empty()).unwrap_or("(unknown)");
    escape::with(text, [b';'], out, |char, out| {
        escape::char_for_terminal(if char == ';' { ':' } else { char }, out)
    });
    out.push(b';');
}

#[derive(Default)]
pub(crate) struct Sums {
    pub(crate) weights: HashMap<Box<[u8]>, u128>,
    bytes: usize,
}

impl Sums {
    /// Returns about how much memory they take now.
    pub(crate) fn add(&mut self, stack: &[u8], weight: u64) -> usize {
        if let Some(sum) = self.weights.get_mut(stack) {
            *sum += u128::from(weight);
        } else {
            self.weights.insert(stack.into(), weight.into());
            self.bytes += stack.len() + 2 * size_of::<(Box<[u8]>, u128)>();
        }
        self.bytes
    }

    fn flush(&mut self, progress: &Progress, out: &mut impl Write) -> io::Result<()> {
        let mut lines: Vec<_> = std::mem::take(&mut self.weights).into_iter().collect();
        self.bytes = 0;
        progress.check()?;
        lines.sort_unstable();
        lines.iter().try_for_each(|(stack, weight)| {
            progress.check()?;
            out.write_all(stack)?;
            writeln!(out, " {weight}")
        })
    }
}
