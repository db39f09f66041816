//! Lowers field lists.
//!
//! A layout may count by a field that only its users have, so a reference that a list cannot satisfy is handed
//! outward with it. One that is still open at the top of an event is a mistake.

use std::sync::Arc;

use super::lower::{Lower, items, number_in};
use super::tree::{Entry, Kind, Node, NodeId};
use super::words::{
    COUNTS, FIELD_KEYS, FORMATS, LENGTHS, REFERENCE_KEYS, TYPE_HINTS, TYPES, UNITS, needs_length,
    type_of,
};
use crate::layout::{MOST_DEPTH, MOST_FIELDS};
use crate::model::{Constant, Count, Encoding, Field, Fields, Format, Length};

const FIELDS_EXAMPLE: &str = "{OrderId: u64, Customer: wstr}";

/// A field list, and what its users need to know of it.
#[derive(Clone, Default)]
pub(super) struct Lowered {
    fields: Fields,
    extent: Extent,
}

#[derive(Clone, Default)]
struct Extent {
    /// The counts and lengths that name no field of the list.
    open: Vec<Reference>,
    /// How deep its structs lie.
    depth: usize,
    /// How many fields it has, with those of its structs.
    size: usize,
}

#[derive(Clone, PartialEq)]
struct Reference {
    name: String,
    at: NodeId,
}

impl Lower {
    /// The whole payload of an event.
    pub(super) fn payload(&mut self, node: &Node<'_>) -> Fields {
        let Lowered { fields, extent } = self.fields(node);
        for Reference { name, at } in extent.open {
            if has_field(&fields, &name) {
                let hint = "a count or length must come before what it measures, and not lie in another struct";
                self.mistake(at, format!("`{name}` is not an earlier field"), hint);
            } else {
                let counters = fields.iter().filter(|field| field.can_count());
                let known = counters.map(|field| field.name.as_str()).chain(["rest", "u16"]);
                self.unknown(at, "field", &name, known);
            }
        }
        fields
    }

    /// A map of fields, the name of a layout, or a list of those.
    pub(super) fn fields(&mut self, node: &Node<'_>) -> Lowered {
        if let Some(name) = node.as_str() {
            return self.layout(node.id, name);
        }
        let (mut fields, mut extent) = (Vec::new(), Extent::default());
        for part in items(node) {
            if let Kind::Map(entries) = &part.kind {
                for entry in entries {
                    let (field, inner) = self.field(entry);
                    self.append(&mut fields, &mut extent, [field], inner, entry.key.id);
                }
            } else if matches!(part.kind, Kind::Text(_) | Kind::List(_)) {
                let inner = self.fields(part);
                let added = inner.fields.iter().cloned();
                self.append(&mut fields, &mut extent, added, inner.extent, part.id);
            } else {
                self.expected(part, "fields or the name of a layout", FIELDS_EXAMPLE);
            }
            if extent.size > MOST_FIELDS {
                break;
            }
        }
        if extent.size > MOST_FIELDS {
            let what = format!("more than {MOST_FIELDS} fields, counting those of structs");
            self.mistake(node.id, what, "use `count` for what repeats");
        } else if extent.depth > MOST_DEPTH {
            let what = format!("structs lie more than {MOST_DEPTH} deep");
            self.mistake(
                node.id,
                what,
                "list the members of a struct without a count in its place",
            );
        } else {
            return Lowered { fields: fields.into(), extent };
        }
        Lowered::default()
    }

    fn layout(&mut self, at: NodeId, name: &str) -> Lowered {
        if let Some(layout) = self.layouts.get(name) {
            return layout.clone();
        }
        let layouts = std::mem::take(&mut self.layouts);
        self.unknown(at, "layout", name, layouts.keys().map(String::as_str));
        self.layouts = layouts;
        Lowered::default()
    }

    fn append(
        &mut self,
        fields: &mut Vec<Field>,
        extent: &mut Extent,
        added: impl IntoIterator<Item = Field>,
        inner: Extent,
        at: NodeId,
    ) {
        extent.size += inner.size;
        extent.depth = extent.depth.max(inner.depth);
        if extent.size > MOST_FIELDS {
            return;
        }
        for reference in inner.open {
            match fields.iter().find(|field| field.name == reference.name) {
                Some(field) if field.can_count() || field.encoding == Encoding::Unknown => {}
                Some(_) => {
                    let what = format!("`{}` is not a single integer", reference.name);
                    self.mistake(reference.at, what, "only an integer can give a count or length");
                }
                None if extent.open.contains(&reference) => {}
                None => extent.open.push(reference),
            }
        }
        for field in added {
            if fields.iter().any(|earlier| earlier.name == field.name) {
                let hint = format!("rename one of them, as to `{}_2`", field.name);
                self.mistake(at, format!("duplicate field `{}`", field.name), hint);
            } else {
                fields.push(field);
            }
        }
    }

    fn field(&mut self, entry: &Entry<'_>) -> (Field, Extent) {
        let mut field = Field::new(entry.name(), Encoding::Unknown, Format::Plain);
        let mut extent = Extent::default();
        let node = &entry.value;
        let earlier_mistakes = self.mistake_count();
        let [kind, members, value, count, length, format, map, unit, optional, hidden] =
            match node.kind {
                Kind::Map(_) => self.values(node, &FIELD_KEYS, "{type: u32}"),
                _ => std::array::from_fn(|index| (index == 0).then_some(node)),
            };
        let has_wrong_key = self.mistake_count() > earlier_mistakes;
        match (kind, members, value) {
            (Some(kind), None, None) => {
                self.set_type(&mut field, kind);
                self.set_length(&mut field, kind, length, &mut extent, has_wrong_key);
            }
            (None, Some(members), None) => {
                let inner = self.fields(members);
                field.encoding = Encoding::Struct(inner.fields);
                extent = Extent { depth: inner.extent.depth + 1, ..inner.extent };
                self.set_length(&mut field, members, length, &mut extent, has_wrong_key);
            }
            (None, None, Some(value)) => {
                field.encoding = self.constant(value).map_or(Encoding::Unknown, Encoding::Constant);
                self.set_length(&mut field, value, length, &mut extent, has_wrong_key);
            }
            (None, None, None) if has_wrong_key => {}
            _ => {
                let what =
                    format!("`{}` needs exactly one of `type`, `fields` and `value`", field.name);
                self.mistake(entry.key.id, what, "`fields` makes a struct, and `value` a constant");
            }
        }
        field.count = count
            .and_then(|count| self.amount(count, &COUNTS, Count::Fixed, Count::Field, &mut extent));
        self.set_format(&mut field, format, map);
        unit.into_iter().for_each(|unit| self.set_unit(&mut field, unit));
        field.optional = self.flag(optional);
        field.hidden = self.flag(hidden);
        extent.size += 1;
        (field, extent)
    }

    fn set_type(&mut self, field: &mut Field, node: &Node<'_>) {
        let Some(name) = node.as_str() else {
            return self.expected(node, "a type", "u32` or `{type: u32, count: 4}");
        };
        if let Some((_, encoding, format)) = TYPES.iter().find(|(known, ..)| *known == name) {
            (field.encoding, field.format) = (encoding.clone(), format.clone());
            return;
        }
        let folded = name.to_lowercase();
        let foreign =
            TYPE_HINTS.iter().find(|(word, _)| *word == folded.trim_start_matches("win:"));
        let hint = if self.layouts.contains_key(name) {
            format!("for a struct with that layout, write `{{fields: {name}}}`")
        } else if let Some((element, _)) = name.split_once('[') {
            format!("for a list, write `{{type: {element}, count: ..}}`")
        } else if let Some((_, meant)) = foreign {
            format!("did you mean `{meant}`?")
        } else {
            return self.unknown(node.id, "type", name, TYPES.iter().map(|(known, ..)| *known));
        };
        self.mistake(node.id, format!("unknown type `{name}`"), hint);
    }

    fn set_length(
        &mut self,
        field: &mut Field,
        kind: &Node<'_>,
        length: Option<&Node<'_>>,
        extent: &mut Extent,
        has_wrong_key: bool,
    ) {
        let Some(node) = length else {
            if needs_length(&field.encoding) && !has_wrong_key {
                let name = kind.as_str().unwrap_or_default();
                let hint = format!(
                    "write `{{type: {name}, length: 16}}`, or name an earlier field, or `rest`"
                );
                self.mistake(kind.id, format!("`{name}` needs a `length`"), hint);
            }
            return;
        };
        let Some(length) = self.amount(node, &LENGTHS, Length::Fixed, Length::Field, extent) else {
            return;
        };
        match &mut field.encoding {
            Encoding::WideText(own) | Encoding::AnsiText(own) => *own = Some(length),
            Encoding::Bytes(own) => *own = length,
            Encoding::Unknown => {}
            _ => {
                self.mistake(node.id, "only text and bytes have a `length`", "`count` makes a list")
            }
        }
    }

    fn set_format(&mut self, field: &mut Field, format: Option<&Node<'_>>, map: Option<&Node<'_>>) {
        let (node, chosen) = match (format, map) {
            (None, None) => return,
            (Some(node), None) => (node, self.word(node, "format", &FORMATS)),
            (None, Some(node)) => (node, self.map_name(node).map(Format::Map)),
            (Some(node), Some(_)) => {
                return self.mistake(node.id, "`format` and `map` exclude each other", "keep one");
            }
        };
        let Some(chosen) = chosen else { return };
        if chosen.suits(&field.encoding) {
            field.format = chosen;
        } else if field.encoding != Encoding::Unknown {
            let suiting = FORMATS.iter().filter(|(_, format)| format.suits(&field.encoding));
            let suiting: Vec<_> = suiting.map(|(word, _)| *word).collect();
            let kind =
                type_of(field).map_or("this field".to_owned(), |(name, ..)| format!("`{name}`"));
            let hint = match suiting.as_slice() {
                _ if map.is_some() => "only an integer can have a map".to_owned(),
                [] => "it takes no format".to_owned(),
                words => format!("it takes: {}", words.join(", ")),
            };
            let what = format!("`{}` does not suit {kind}", node.as_str().unwrap_or_default());
            self.mistake(node.id, what, hint);
        }
    }

    fn set_unit(&mut self, field: &mut Field, node: &Node<'_>) {
        field.unit = self.word(node, "unit", &UNITS);
        if !field.can_have_unit() && field.encoding != Encoding::Unknown {
            self.mistake(
                node.id,
                "only a plain number has a `unit`",
                "leave out `unit`, or `format` and `map`",
            );
        }
    }

    fn map_name(&mut self, node: &Node<'_>) -> Option<String> {
        let name = self.text(node, "State")?;
        if self.maps.contains_key(&name) {
            return Some(name);
        }
        let maps = std::mem::take(&mut self.maps);
        self.unknown(node.id, "map", &name, maps.keys().map(String::as_str));
        self.maps = maps;
        None
    }

    fn constant(&mut self, node: &Node<'_>) -> Option<Constant> {
        match node.kind {
            Kind::Number(number @ 0..) => u64::try_from(number).ok().map(Constant::Number),
            _ => self.text(node, "\"text\"").map(Constant::Text),
        }
    }

    /// A count or a length: a number, one of `words`, or an earlier field.
    fn amount<T: Clone>(
        &mut self,
        node: &Node<'_>,
        words: &[(&str, T)],
        fixed: fn(u32) -> T,
        by_field: fn(String) -> T,
        extent: &mut Extent,
    ) -> Option<T> {
        if number_in(node).is_some() {
            return self.number(node).map(fixed);
        }
        if let Some((_, meaning)) = words.iter().find(|(word, _)| node.as_str() == Some(word)) {
            return Some(meaning.clone());
        }
        let node = match node.kind {
            Kind::Map(_) => self.values(node, &REFERENCE_KEYS, "{field: Count}")[0].unwrap_or(node),
            _ => node,
        };
        let name = self.text(node, "4`, `Count` or `rest")?;
        extent.open.push(Reference { name: name.clone(), at: node.id });
        Some(by_field(name))
    }
}

fn has_field(fields: &Arc<[Field]>, name: &str) -> bool {
    fields.iter().any(|field| {
        field.name == name
            || matches!(&field.encoding, Encoding::Struct(members) if has_field(members, name))
    })
}
