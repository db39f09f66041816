//! Looks for all indicators in the values of an event.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::sync::Arc;

use etlq_core::Value;
use foldhash::HashSet;

use super::addresses::Addresses;
use super::kind::{Indicator, Kind};
use super::spelling::Spelling;
use super::spellings;
use crate::expr::derived::finding;
use crate::expr::{Detector, Expr, Needles, Scope, fold, some_leaf};
use crate::hunt::evidence::excerpt;

#[derive(Debug)]
pub(super) struct Listed {
    pub(super) indicator: Indicator,
    pub(super) note: Option<Arc<str>>,
    pub(super) file: Arc<str>,
}

/// Spellings, each with the number of its indicator.
#[derive(Debug)]
struct Spellings {
    all: Vec<(usize, Spelling)>,
    needles: Needles,
}

impl Spellings {
    fn new(mut all: Vec<(usize, Spelling)>) -> Result<Self, String> {
        all.retain(|(_, spelling)| !spelling.needle.is_empty());
        let needles = Needles::new(&Vec::from_iter(all.iter().map(|(_, it)| it.needle.clone())));
        Ok(Self { all, needles: needles.map_err(|_| "they are too many to search for")? })
    }

    /// Calls `visit` with the number of each indicator in `text`, and its place.
    #[inline]
    fn each_in(&self, text: &[u8], mut visit: impl FnMut(usize, usize)) {
        let mut tried = None;
        self.needles.any_in(text, |index| {
            let (number, spelling) = &self.all[index];
            if tried.get_or_insert_with(HashSet::default).insert(index) {
                spelling.find(text).inspect(|&at| visit(*number, at));
            }
            false
        });
    }
}

#[derive(Debug)]
pub(in crate::hunt) struct Search {
    listed: Vec<Listed>,
    addresses: Addresses,
    in_text: Spellings,
    in_bytes: Spellings,
    in_folded_bytes: Spellings,
}

/// For the number of each indicator that was found: the fields that have it.
type Hits<'a> = BTreeMap<usize, Vec<(&'a str, Value<'a>)>>;

impl Search {
    pub(super) fn new(listed: Vec<Listed>) -> Result<Self, String> {
        let (mut addresses, mut in_text, mut in_bytes) =
            (Addresses::default(), Vec::new(), [Vec::new(), Vec::new()]);
        for (number, Listed { indicator, .. }) in listed.iter().enumerate() {
            match indicator.kind {
                Kind::Address(address) => addresses.add_range(address, address, number),
                Kind::Network(address, length) => addresses.add_network(address, length, number),
                Kind::Range(first, last) => addresses.add_range(first, last, number),
                _ => {}
            }
            in_text.extend(spellings::in_text(indicator).into_iter().map(|it| (number, it)));
            for (all, own) in in_bytes.iter_mut().zip(spellings::in_bytes(indicator)) {
                all.extend(own.map(|it| (number, it)));
            }
        }
        let [in_bytes, in_folded_bytes] = in_bytes.map(Spellings::new);
        let (in_text, in_bytes, in_folded_bytes) =
            (Spellings::new(in_text)?, in_bytes?, in_folded_bytes?);
        Ok(Self { listed, addresses, in_text, in_bytes, in_folded_bytes })
    }

    /// Calls `hit` with the number of each indicator in a single value, and with what shows it.
    #[inline]
    fn in_value<'a>(
        &self,
        field: &str,
        value: Value<'a>,
        scope: &Scope<'a>,
        hit: &impl Fn(usize, Value<'a>),
    ) {
        let arena = scope.arena;
        let in_text = |text: &'a str, show: &dyn Fn(usize) -> Value<'a>| {
            let folded = fold(text, arena).as_bytes();
            let chars_before = |at: usize| String::from_utf8_lossy(&folded[..at]).chars().count();
            self.in_text.each_in(folded, |number, at| hit(number, show(chars_before(at))));
            self.addresses.in_text(folded, |number, at| {
                if !field.to_ascii_lowercase().contains("version") {
                    hit(number, show(chars_before(at)));
                }
            });
        };
        match value {
            Value::Text(text) => in_text(text, &|at| excerpt(text, at, arena)),
            Value::Ip(address) => self.addresses.of(address).for_each(|it| hit(it, value)),
            Value::Socket(socket) => self.addresses.of(socket.ip()).for_each(|it| hit(it, value)),
            Value::Bytes(bytes) => {
                for text in scope.readings(bytes) {
                    in_text(text, &|at| Value::Text(readable_around(text, at)));
                }
                const SHOWN: usize = 64;
                let from = |at: usize| Value::Bytes(&bytes[at..bytes.len().min(at + SHOWN)]);
                self.in_bytes.each_in(bytes, |number, at| hit(number, from(at)));
                let folded = arena.copied(bytes);
                folded.make_ascii_uppercase();
                self.in_folded_bytes.each_in(folded, |number, at| hit(number, from(at)));
            }
            _ => {}
        }
    }
}

/// The run of plain characters around the one at `hit`, in bytes that were read as text.
fn readable_around(text: &str, hit: usize) -> &str {
    const REACH: usize = 200;
    let at = text.char_indices().nth(hit).map_or(text.len(), |(at, _)| at);
    let is_plain = |byte: &u8| matches!(byte, b' '..=b'~');
    let before = text[..at].bytes().rev().take(REACH).take_while(is_plain).count();
    let behind = text[at..].chars().take(2 * REACH).take_while(|char| !char.is_control());
    &text[at - before..at + behind.map(char::len_utf8).sum::<usize>()]
}

impl Detector for Search {
    fn name(&self) -> String {
        etlq_core::text::counted(self.listed.len(), "indicator")
    }

    fn detect<'a>(&'a self, inputs: &'a [Expr], scope: &Scope<'a>, found: &mut Vec<Value<'a>>) {
        let Some(Value::Record(fields)) = inputs.first().map(|input| input.value(scope)) else {
            return;
        };
        let hits = RefCell::new(Hits::new());
        for (field, value) in fields.iter() {
            let hit = |number, shown| {
                let mut hits = hits.borrow_mut();
                let known = hits.entry(number).or_default();
                // `path` mostly repeats a field, and `packet` its frame.
                let is_repeat = known.iter().any(|&(name, value)| name == field || value == shown);
                known.extend((!is_repeat).then_some((field, shown)));
            };
            some_leaf(value, &|leaf| {
                self.in_value(field, leaf, scope, &hit);
                false
            });
        }
        found.extend(hits.into_inner().into_iter().map(|(number, evidence)| {
            let Listed { indicator, note, file } = &self.listed[number];
            let note = note.as_deref().map_or(Value::Null, Value::Text);
            let members = [
                Value::Text(&indicator.text),
                Value::Text(indicator.kind.name()),
                note,
                Value::Text(file),
            ];
            finding::of_indicator(members, &evidence, scope.arena)
        }));
    }
}
