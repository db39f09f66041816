//! JSON rows. All that is the same for a kind of event, keys and constant values, is rendered once; the
//! members that name a thread and its process, once for each run of its events.

use std::io::Write;

use etlq_core::Value;
use etlq_core::text::Snippet;
use etlq_query::{Column, Encoder, Query, RepeatTracker, Row, RowEncoder, TimeWriter, Zone};

use super::value as json;
use crate::{ExportError, Exported, Source};

pub(crate) fn write_lines(
    query: &Query,
    source: Source<'_>,
    out: &mut impl Write,
) -> Result<Exported, ExportError> {
    Ok(Exported::new(
        source,
        source.run(query).encode(&Json::new(query, source), |line| out.write_all(line))?,
    ))
}

pub(crate) fn write_array(
    query: &Query,
    source: Source<'_>,
    out: &mut impl Write,
) -> Result<Exported, ExportError> {
    let mut array = json::Array::default();
    let report =
        source.run(query).encode(&Json::new(query, source), |line| array.add(line, out))?;
    array.finish(out)?;
    Ok(Exported::new(source, report))
}

struct Json {
    zone: Zone,
    /// Selected columns are always there; the default ones only if they have a value.
    keeps_nulls: bool,
}

impl Json {
    fn new(query: &Query, source: Source<'_>) -> Self {
        Self { zone: source.zone().clone(), keeps_nulls: query.has_columns() }
    }
}

/// A column that is not constant.
struct Member {
    /// The members before it, back to the last that is not constant, then its own key.
    lead: Snippet,
    /// What is taken back if its value is null.
    null_length: usize,
    column: usize,
    fields: FieldKeys,
}

/// Members that often repeat, which are part of the lead of the next member that is not, or of the row's tail.
struct Repeating {
    members: Vec<Member>,
    /// The rest of that lead.
    constants: Vec<u8>,
    next: usize,
}

/// Writes the rows of one kind of event.
struct Object {
    members: Vec<Member>,
    tail: Snippet,
    repeating: Vec<Repeating>,
    repeats: RepeatTracker,
    times: TimeWriter,
}

/// The rendered keys of `data`, if that is the column.
pub(crate) struct FieldKeys(Option<Vec<Snippet>>);

impl FieldKeys {
    pub(crate) fn new(column: &Column<'_>) -> Self {
        let render = |name: &String| {
            let mut key = Vec::new();
            json::key(name, &mut key);
            Snippet::new(&key)
        };
        Self(column.members.map(|names| names.iter().map(render).collect()))
    }

    /// Appends the column's value as JSON.
    #[inline(always)]
    pub(crate) fn write(&self, value: Value<'_>, times: &mut TimeWriter, out: &mut Vec<u8>) {
        let (Value::Record(data), Some(keys)) = (value, &self.0) else {
            return json::write(value, times, out);
        };
        json::bracketed(*b"{}", out, |out| {
            for (key, value) in keys.iter().zip(data.values()) {
                key.write(out);
                json::write_in_place(value, times, out);
            }
        });
    }
}

impl Encoder for Json {
    fn prepare(&self, columns: &[Column<'_>]) -> RowEncoder {
        let mut times = self.zone.writer();
        let (mut members, mut repeating) = (Vec::new(), Vec::new());
        let (mut pending, mut constants) = (Vec::new(), Vec::new());
        let mut end_repeating = |members: Vec<Member>, constants: &[u8], next| {
            let constants = constants.to_vec();
            repeating.extend((!members.is_empty()).then_some(Repeating {
                members,
                constants,
                next,
            }));
        };
        for (index, column) in columns.iter().enumerate() {
            if !self.keeps_nulls && column.constant == Some(Value::Null) {
                continue;
            }
            let before = constants.len();
            json::key(column.name, &mut constants);
            if let Some(value) = column.constant {
                json::write(value, &mut times, &mut constants);
                continue;
            }
            let member = Member {
                lead: Snippet::new(&constants),
                null_length: if self.keeps_nulls { 0 } else { constants.len() - before },
                column: index,
                fields: FieldKeys::new(column),
            };
            if column.often_repeats {
                pending.push(member);
            } else {
                end_repeating(std::mem::take(&mut pending), &constants, members.len());
                members.push(member);
            }
            constants.clear();
        }
        end_repeating(pending, &constants, members.len());
        let (tail, repeats) = (Snippet::new(&constants), RepeatTracker::default());
        let mut object = Object { members, tail, repeating, repeats, times };
        Box::new(move |row, out| object.write(row, out))
    }
}

#[inline(always)]
fn write_members(members: &[Member], row: &Row<'_>, times: &mut TimeWriter, out: &mut Vec<u8>) {
    for member in members {
        member.lead.write(out);
        match row.get(member.column) {
            Value::Null if member.null_length > 0 => out.truncate(out.len() - member.null_length),
            value => member.fields.write(value, times, out),
        }
    }
}

impl Object {
    #[inline(always)]
    fn write(&mut self, row: &Row<'_>, out: &mut Vec<u8>) {
        if !self.repeating.is_empty() && self.repeats.may_have_changed(row) {
            self.render_repeating(row);
        }
        json::bracketed(*b"{}", out, |out| {
            write_members(&self.members, row, &mut self.times, out);
            self.tail.write(out);
        });
        out.push(b'\n');
    }

    #[inline(never)]
    fn render_repeating(&mut self, row: &Row<'_>) {
        for Repeating { members, constants, next } in &self.repeating {
            let lead = self.members.get_mut(*next).map_or(&mut self.tail, |next| &mut next.lead);
            lead.replace(|out| {
                write_members(members, row, &mut self.times, out);
                out.extend_from_slice(constants);
            });
        }
    }
}
