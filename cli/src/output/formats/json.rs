//! JSON rows. All that is the same for a kind of event, keys and constant values, is rendered once.

use std::io::Write;

use etlq_core::Value;
use etlq_query::{Column, Encode, Encoder, Query, Report};

use crate::failure::Outcome;
use crate::job::Job;
use crate::output::snippet::Snippet;
use crate::output::zone::TimeWriter;
use crate::output::{Destination, Zone, json};

pub(super) fn write_lines(query: &Query, job: &Job<'_>, out: &mut Destination) -> Outcome<Report> {
    Ok(job.run(query).encode(&Json::new(query, job), |line| out.write_all(line))?)
}

pub(super) fn write_array(query: &Query, job: &Job<'_>, out: &mut Destination) -> Outcome<Report> {
    let mut array = json::Array::default();
    let report = job.run(query).encode(&Json::new(query, job), |line| array.add(line, out))?;
    array.finish(out)?;
    Ok(report)
}

struct Json {
    zone: Zone,
    /// Selected columns are always there; the default ones only if they have a value.
    keeps_nulls: bool,
}

impl Json {
    fn new(query: &Query, job: &Job<'_>) -> Self {
        Self { zone: job.zone.clone(), keeps_nulls: query.has_columns() }
    }
}

/// A column whose value differs from row to row.
struct Member {
    /// The constant members before it, then its own key.
    lead: Snippet,
    key_length: usize,
    column: usize,
    fields: FieldKeys,
}

/// The rendered keys of `data`, if that is the column.
pub(super) struct FieldKeys(Option<Vec<Snippet>>);

impl FieldKeys {
    pub(super) fn new(column: &Column<'_>) -> Self {
        let render = |name: &String| {
            let mut key = Vec::new();
            json::key(name, &mut key);
            Snippet::new(&key)
        };
        Self(column.members.map(|names| names.iter().map(render).collect()))
    }

    /// Appends the column's value as JSON.
    #[inline(always)]
    pub(super) fn write(&self, value: Value<'_>, times: &mut TimeWriter, out: &mut Vec<u8>) {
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
    fn prepare(&self, columns: &[Column<'_>]) -> Encode {
        let (mut times, keeps_nulls) = (self.zone.writer(), self.keeps_nulls);
        let (mut members, mut constants) = (Vec::new(), Vec::new());
        for (index, column) in columns
            .iter()
            .enumerate()
            .filter(|(_, column)| keeps_nulls || column.constant != Some(Value::Null))
        {
            let before = constants.len();
            json::key(column.name, &mut constants);
            if let Some(value) = column.constant {
                json::write(value, &mut times, &mut constants);
            } else {
                let key_length = constants.len() - before;
                members.push(Member {
                    lead: Snippet::new(&std::mem::take(&mut constants)),
                    key_length,
                    column: index,
                    fields: FieldKeys::new(column),
                });
            }
        }
        let tail = Snippet::new(&constants);
        Box::new(move |row, out| {
            json::bracketed(*b"{}", out, |out| {
                for member in &members {
                    member.lead.write(out);
                    match row.get(member.column) {
                        Value::Null if !keeps_nulls => out.truncate(out.len() - member.key_length),
                        Value::UInt(number) => Value::UInt(number).write_text(out),
                        value => member.fields.write(value, &mut times, out),
                    }
                }
                tail.write(out);
            });
            out.push(b'\n');
        })
    }
}
