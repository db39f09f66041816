//! Makes a row of each element of a list.

use std::ops::Range;

use etlq_core::Value;

use super::stage::{Flow, Next, Stage, pass_all};
use crate::cancel::Cancellation;
use crate::expr::key::Identity;
use crate::read::{Item, Reader};

pub(super) struct Expand<'a> {
    /// Gives the list.
    reader: Reader<'a, ()>,
    /// What tells elements apart, if repeats are left out.
    identity: Option<Identity>,
    /// Each element's packed value and its identity, as places in `bytes`.
    elements: Vec<[Range<usize>; 2]>,
    bytes: Vec<u8>,
    columns: Vec<u8>,
    cancellation: Cancellation<'a>,
}

impl<'a> Expand<'a> {
    pub(super) fn new(
        reader: Reader<'a, ()>,
        identity: Option<Identity>,
        cancellation: Cancellation<'a>,
    ) -> Self {
        Self {
            reader,
            identity,
            elements: Vec::new(),
            bytes: Vec::new(),
            columns: Vec::new(),
            cancellation,
        }
    }
}

impl Stage for Expand<'_> {
    fn push(&mut self, item: Item<'_>, next: Next<'_>) -> Flow {
        let Self { reader, identity, elements, bytes, columns, cancellation } = self;
        // Several of these stages multiply, so one event can make rows for hours.
        cancellation.check()?;
        elements.clear();
        bytes.clear();
        reader.read_item(item, |(), row| {
            let list = row.get(0);
            let values = match &list {
                Value::Null => &[][..],
                Value::List(values) => values,
                single => std::slice::from_ref(single),
            };
            for &value in values {
                let start = bytes.len();
                value.pack(bytes);
                let middle = bytes.len();
                identity.inspect(|identity| identity.write(value, bytes));
                elements.push([start..middle, middle..bytes.len()]);
            }
        });
        if identity.is_some() {
            elements
                .sort_unstable_by_key(|[value, identity]| (&bytes[identity.clone()], value.start));
            elements.dedup_by_key(|[_, identity]| &bytes[identity.clone()]);
            elements.sort_unstable_by_key(|[value, _]| value.start);
        }
        pass_all(elements.drain(..), |[value, _]| {
            item.columns.clone_into(columns);
            columns.extend_from_slice(&bytes[value]);
            next(Item { columns, ..item })
        })
    }
}
