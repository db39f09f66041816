//! WPP message formats, from TMF files and from the annotations in PDBs, which hold the same lines.
//!
//! Each message GUID, which stands for one source file, becomes a provider named after its module.

mod field_name;
mod format;
mod item;
mod pdb;
mod pdb_enums;
mod tmf;

use std::collections::HashMap;

use format::Piece;
use indexmap::IndexMap;
pub(super) use pdb::parse as parse_pdb;
use tmf::{Argument, Formats, Message, Source};

use super::draft::{self, Draft, ParseState};
use super::entries::Index;
use crate::message::{Printf, push_insert, push_literal};
use crate::model::{Constant, Encoding, EventSchema, Field, Format, Key, Provider};
use crate::text;

/// The message GUIDs of a TMF file, with their modules. `None` if it does not look like one.
pub(super) fn index(text: &str) -> Option<Index> {
    let sources = lines(text).filter_map(|line| Source::parse(line.trim()));
    let modules: IndexMap<_, _> =
        sources.map(|it| (it.guid, text::filled(&it.module).map(str::to_owned))).collect();
    (!modules.is_empty() && text.contains("#type")).then(|| modules.into_iter().collect())
}

fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.split('\n').flat_map(|line| line.trim_end().split('\r'))
}

/// The providers of a TMF file.
pub(super) fn parse_tmf(text: &str, reading: &mut ParseState) -> Result<Vec<Provider>, String> {
    let mut formats = Formats::default();
    formats.read(lines(text), None, reading);
    if formats.messages.is_empty() {
        return Err("it has no `#typev` line after a message GUID, so it is not a TMF file".into());
    }
    providers(&formats, reading)
}

fn providers(formats: &Formats, reading: &mut ParseState) -> Result<Vec<Provider>, String> {
    let mut drafts = IndexMap::new();
    for message in &formats.messages {
        let source = &message.source;
        let (draft, maps) = drafts
            .entry(source.guid)
            .or_insert_with(|| (Draft::new(source.guid, Some(&source.module)), HashMap::new()));
        let event = Builder { formats, draft, maps, reading }.event(message)?;
        draft.add_event(event, reading)?;
    }
    Ok(drafts.into_values().map(|(draft, _)| draft.finish()).collect())
}

/// Builds the events of one message GUID.
struct Builder<'a, 'f> {
    formats: &'f Formats,
    draft: &'a mut Draft,
    /// The name of the map for each item type that has labels.
    maps: &'a mut HashMap<&'f str, String>,
    reading: &'a mut ParseState,
}

impl<'f> Builder<'_, 'f> {
    fn event(&mut self, message: &'f Message) -> Result<EventSchema, String> {
        let pieces = format::split(&message.format);
        let mut fields = constants(message);
        let constant_count = fields.len();
        // For each insert number: the field's index, and the spec of its shown form.
        let mut inserts = HashMap::new();
        for (index, argument) in message.arguments.iter().enumerate() {
            self.reading.spend(
                size_of::<Field>() + argument.item.len() + argument.expression.len() + pieces.len(),
            )?;
            let (label, printf) = format::use_of(&pieces, argument.insert);
            let name = field_name::choose(&argument.expression, label, index);
            let (field, shown) = self.argument(name, argument, printf, message)?;
            inserts.insert(argument.insert, (fields.len(), shown));
            fields.push(field);
        }
        // The constants come first here, so that they keep their names.
        let mut fields = self.draft.layout(&fields, &message.id, self.reading).to_vec();
        let mut text = String::new();
        for piece in pieces {
            match piece {
                Piece::Text(literal) => push_literal(&mut text, literal),
                Piece::Named { name, written } => {
                    let value = message.named(name).unwrap_or(written);
                    self.reading.spend(value.len())?;
                    push_literal(&mut text, value);
                }
                Piece::Insert { number, printf, written } => {
                    let argument = inserts
                        .get(&number)
                        .and_then(|&(index, shown)| Some((fields.get(index)?, shown)));
                    match argument {
                        Some((field, shown)) => {
                            push_insert(&mut text, &field.name, &spec(printf, shown))
                        }
                        None => push_standard_insert(&mut text, number, printf, message, written),
                    }
                }
            }
        }
        let readable =
            fields.iter().take_while(|field| field.encoding != Encoding::Unknown).count();
        fields[..readable].rotate_left(constant_count);
        Ok(EventSchema {
            name: text::filled(&message.id).map(draft::short_name),
            message: text::filled(&text).map(str::to_owned),
            ..EventSchema::new(Key::Id(message.number), fields.into())
        })
    }

    fn argument(
        &mut self,
        name: String,
        argument: &'f Argument,
        printf: Option<Printf>,
        message: &Message,
    ) -> Result<(Field, &'static str), String> {
        let Some(item) = item::parse(&argument.item, printf.map(Printf::letter)) else {
            self.reading
                .flaw(|| format!("{}: the item type `{}` is unknown", message.id, argument.item));
            return Ok((draft::unknown(name), ""));
        };
        let mut field = Field::new(name, item.encoding, item.format);
        if let Some(labels) = item.labels {
            if !self.maps.contains_key(&*argument.item) {
                let map = format!(
                    "{}_{}",
                    labels.enum_name().unwrap_or(&field.name),
                    self.maps.len() + 1
                );
                let entries = labels.entries(&self.formats.enums);
                self.draft.add_map(&map, labels.are_bits(), entries, self.reading)?;
                self.maps.insert(&argument.item, map);
            }
            self.draft.apply_map(&mut field, &self.maps[&*argument.item]);
        }
        Ok((field, item.shown))
    }
}

/// What the format tells of every event of a message.
fn constants(message: &Message) -> Vec<Field> {
    let text = |name| text::filled(message.named(name)?).map(|text| Constant::Text(text.into()));
    let constants = [
        ("Function", text("FUNC")),
        ("File", text("FILE")),
        ("Line", message.named("LINE").and_then(text::number).map(Constant::Number)),
        ("Flags", text("FLAGS")),
        ("Level", text("LEVEL")),
    ];
    let field = |(name, value): (&str, Option<_>)| {
        Some(Field::new(name, Encoding::Constant(value?), Format::Plain))
    };
    constants.into_iter().filter_map(field).collect()
}

/// `!s!` asks for the item type's shown form, if it has one.
fn spec(printf: Option<Printf>, shown: &str) -> String {
    match printf {
        Some(printf) if printf.letter() != 's' || shown.is_empty() => printf.spec(),
        _ => shown.to_owned(),
    }
}

/// `%1` to `%9`. Any other insert stays as it was `written`.
fn push_standard_insert(
    text: &mut String,
    number: u16,
    printf: Option<Printf>,
    message: &Message,
    written: &str,
) {
    let (name, shown) = match number {
        1 => return push_literal(text, &message.source.module),
        2 => return push_literal(text, &message.id),
        3 => ("$tid", "04X"),
        4 => ("$time", "date"),
        5 => ("$kernel_time", "08u"),
        6 => ("$user_time", "08u"),
        7 => ("$sequence", ""),
        8 => ("$pid", "04X"),
        9 => ("$cpu", ""),
        _ => return push_literal(text, written),
    };
    let spec = spec(printf, shown);
    text.extend(["{", name, if spec.is_empty() { "" } else { ":" }, &spec, "}"]);
}
