//! Turns an event's schema into steps.

use std::sync::Arc;

use etlq_core::{Shape, Unit};
use etlq_schemas::Codes;
use indexmap::IndexMap;

use super::names::Names;
use super::step::{Address, Integer, List, Op, Show, Size, Step, Struct, Text, Units};
use super::{Layout, MOST_DEPTH, MOST_FIELDS, Program};
use crate::message::Template;
use crate::model::{Constant, Count, Encoding, EventSchema, Field, Format, Length, Map};
use crate::yaml::type_label;

/// What a layout depends on besides its schema.
#[derive(Clone, Copy)]
pub(crate) struct Context<'a> {
    pub(crate) maps: &'a IndexMap<String, Arc<Map>>,
    pub(crate) pointer_size: usize,
    pub(crate) borrowed_version: Option<u16>,
    pub(crate) origin: &'a str,
}

impl Layout {
    /// Compiles all that can be. A field that cannot be read ends the decoding there, and a message that cannot be
    /// filled in is left out; `flaws` says why.
    pub(crate) fn compile(
        schema: &EventSchema,
        context: Context<'_>,
        flaws: &mut Vec<String>,
    ) -> Self {
        let mut compiler = Compiler {
            context,
            flaws,
            scope: Vec::new(),
            names: IndexMap::new(),
            slots: 0,
            fields_left: 0,
        };
        let mut variants: Vec<_> =
            schema.variants.iter().map(|fields| compiler.program(schema, fields)).collect();
        if variants.is_empty() {
            variants.push(compiler.program(schema, &[]));
        }
        Self { variants, slots: compiler.slots }
    }
}

struct Compiler<'a> {
    context: Context<'a>,
    flaws: &'a mut Vec<String>,
    /// The fields that a count or length can name, innermost last. A field's place here is its slot.
    scope: Vec<Earlier<'a>>,
    /// By the map's name and the integer's width.
    names: IndexMap<(&'a str, u8), Arc<Names>>,
    slots: usize,
    fields_left: usize,
}

struct Earlier<'a> {
    field: &'a Field,
    is_referred_to: bool,
}

impl<'a> Compiler<'a> {
    fn program(&mut self, schema: &EventSchema, fields: &'a [Field]) -> Program {
        self.fields_left = MOST_FIELDS;
        let Struct { names, steps } = self.members(fields, 0);
        let message = schema.message.as_ref().and_then(|text| {
            let flaw = |why| self.flaws.push(format!("its message is left out: {why}"));
            Template::compile(text, &names).map_err(flaw).ok()
        });
        let place = |name: &String| names.iter().position(|field| field == name);
        let shown = fields.iter().filter(|field| !field.hidden);
        let mut shape = Shape::default();
        shape.name = schema.display_name();
        shape.types = shown.take(names.len()).map(type_label).collect();
        shape.units = units(fields, 0);
        shape.has_message = message.is_some();
        shape.roles =
            schema.roles.iter().filter_map(|(role, name)| Some((*role, place(name)?))).collect();
        shape.effect = schema.effect;
        shape.borrowed_version = self.context.borrowed_version;
        shape.origin = self.context.origin.to_owned();
        shape.fields = names;
        let size = steps.iter().map(|step| step.op.stride().filter(|_| !step.optional)).sum();
        Program { shape: Arc::new(shape), steps, message, size }
    }

    fn members(&mut self, fields: &'a [Field], depth: usize) -> Struct {
        let outer = self.scope.len();
        let (mut names, mut steps) = (Vec::new(), Vec::new());
        for field in fields {
            let is_past_limit = self.fields_left == 0;
            self.fields_left = self.fields_left.saturating_sub(1);
            let op = if is_past_limit {
                Err(format!("there are more than {MOST_FIELDS} fields"))
            } else {
                self.op(field, depth)
            };
            let op = op.unwrap_or_else(|why| {
                self.flaws.push(format!("decoding stops at `{}`: {why}", field.name));
                Op::Unknown
            });
            steps.push(Step { op, optional: field.optional, hidden: field.hidden });
            names.extend((!field.hidden).then(|| field.name.clone()));
            self.scope.push(Earlier { field, is_referred_to: false });
            if is_past_limit {
                break;
            }
        }
        // Only now is it known which numbers have to be remembered.
        for (slot, step) in (outer..).zip(&mut steps) {
            let Earlier { field, is_referred_to } = self.scope[slot];
            if is_referred_to && let Some(integer) = self.integer(field) {
                step.op = Op::Integer(Integer { slot: u16::try_from(slot).ok(), ..integer });
                self.slots = self.slots.max(slot + 1);
            }
        }
        self.scope.truncate(outer);
        Struct { names, steps: steps.into() }
    }

    fn op(&mut self, field: &'a Field, depth: usize) -> Result<Op, String> {
        let count = match &field.count {
            None => None,
            Some(Count::Fixed(count)) => Some(Units::Fixed(*count)),
            Some(Count::Field(name)) => Some(self.refer_to(name)?),
            Some(Count::U16Prefix) => Some(Units::U16Prefix),
            Some(Count::Rest) => Some(Units::Rest),
        };
        if matches!(field.encoding, Encoding::WideChar | Encoding::AnsiChar) {
            let wide = field.encoding == Encoding::WideChar;
            let units = count.unwrap_or(Units::Fixed(1));
            let unit = if wide && !matches!(units, Units::Rest) { 2 } else { 1 };
            return Ok(text(field, wide, Some(Size { units, unit })));
        }
        let element = self.single(field, depth)?;
        Ok(match count {
            None => element,
            Some(count) => Op::List(Box::new(List { count, stride: element.stride(), element })),
        })
    }

    /// The step for one value of the field, whatever its count.
    fn single(&mut self, field: &'a Field, depth: usize) -> Result<Op, String> {
        if let Some(integer) = self.integer(field) {
            return Ok(match (&integer.show, integer.width, integer.signed) {
                (Show::Decimal, 1, false) => Op::U8,
                (Show::Decimal, 2, false) => Op::U16,
                (Show::Decimal, 4, false) => Op::U32,
                (Show::Decimal, 8, false) => Op::U64,
                (Show::Hex, 4, _) => Op::Hex32,
                (Show::Hex, 8, _) => Op::Hex64,
                _ => Op::Integer(integer),
            });
        }
        Ok(match &field.encoding {
            Encoding::F32 => Op::F32,
            Encoding::F64 => Op::F64,
            Encoding::Guid => Op::Guid,
            Encoding::SystemTime => Op::SystemTime,
            Encoding::Sid => Op::Sid,
            Encoding::WbemSid => Op::WbemSid(2 * self.context.pointer_size),
            Encoding::WideText(None) if field.format != Format::OneLine => Op::WideText,
            Encoding::WideText(length) | Encoding::AnsiText(length) => {
                let wide = matches!(field.encoding, Encoding::WideText(_));
                let size = length.as_ref().map(|length| self.size(length, wide)).transpose()?;
                text(field, wide, size)
            }
            Encoding::Bytes(length) => Op::Bytes(self.size(length, false)?, address(&field.format)),
            Encoding::Lznt1WideText => Op::Lznt1WideText,
            Encoding::ContextSwitches => Op::ContextSwitches,
            Encoding::Struct(_) if depth == MOST_DEPTH => {
                return Err(format!("structs lie more than {MOST_DEPTH} deep"));
            }
            Encoding::Struct(members) => Op::Struct(Box::new(self.members(members, depth + 1))),
            Encoding::Constant(Constant::Text(text)) => Op::Literal(text.as_str().into()),
            Encoding::Constant(Constant::Number(number)) => {
                Op::Number(*number, self.show(field, size_of::<u64>() as u8))
            }
            _ => Op::Unknown,
        })
    }

    fn integer(&mut self, field: &'a Field) -> Option<Integer> {
        let (width, signed) = field.encoding.integer(self.context.pointer_size)?;
        Some(Integer { width, signed, show: self.show(field, width), slot: None })
    }

    fn show(&mut self, field: &'a Field, width: u8) -> Show {
        let default = if field.encoding == Encoding::Pointer { Show::Hex } else { Show::Decimal };
        match &field.format {
            format if !format.suits(&field.encoding) => default,
            Format::Decimal => Show::Decimal,
            Format::Hex => Show::Hex,
            Format::Bool => Show::Bool,
            Format::Port => Show::Port,
            Format::Ipv4 => Show::Ipv4,
            Format::FileTime => Show::FileTime,
            Format::Duration => Show::Duration,
            Format::FourCc => Show::FourCc,
            Format::NtStatus => Show::Code(Codes::NtStatus),
            Format::Win32Error => Show::Code(Codes::Win32Error),
            Format::HResult => Show::Code(Codes::HResult),
            Format::NdisStatus => Show::Code(Codes::NdisStatus),
            Format::NdisOid => Show::Code(Codes::NdisOid),
            Format::Map(name) => self.context.maps.get(name).map_or(default, |map| {
                let names = self.names.entry((name, width));
                Show::Map(names.or_insert_with(|| Arc::new(Names::new(map, width))).clone())
            }),
            Format::Plain | Format::Ipv6 | Format::Mac => default,
            Format::SocketAddress | Format::OneLine => default,
        }
    }

    fn size(&mut self, length: &Length, wide: bool) -> Result<Size, String> {
        let character = if wide { 2 } else { 1 };
        let (units, unit) = match length {
            Length::Fixed(count) => (Units::Fixed(*count), character),
            Length::Field(name) => (self.refer_to(name)?, character),
            Length::U16Prefix => (Units::U16Prefix, 1),
            Length::U16BigEndianPrefix => (Units::U16BigEndianPrefix, 1),
            Length::U32Prefix => (Units::U32Prefix, 1),
            Length::Rest => (Units::Rest, 1),
        };
        Ok(Size { units, unit })
    }

    fn refer_to(&mut self, name: &str) -> Result<Units, String> {
        let slot = self.scope.iter().rposition(|earlier| earlier.field.name == name);
        let slot = slot
            .filter(|&slot| self.scope[slot].field.can_count())
            .ok_or_else(|| format!("`{name}` is not an earlier integer field"))?;
        self.scope[slot].is_referred_to = true;
        Ok(Units::Slot(slot as u16))
    }
}

/// Of the fields and their members, by their dotted names.
fn units(fields: &[Field], depth: usize) -> Vec<(String, Unit)> {
    let of_field = |field: &Field| match &field.encoding {
        Encoding::Struct(members) if depth < MOST_DEPTH => {
            let dotted = |(member, unit)| (format!("{}.{member}", field.name), unit);
            units(members, depth + 1).into_iter().map(dotted).collect()
        }
        _ => Vec::from_iter(
            field.unit.filter(|_| field.can_have_unit()).map(|unit| (field.name.clone(), unit)),
        ),
    };
    fields.iter().flat_map(of_field).collect()
}

fn text(field: &Field, wide: bool, size: Option<Size>) -> Op {
    Op::Text(Text { wide, size, one_line: field.format == Format::OneLine })
}

fn address(format: &Format) -> Address {
    match format {
        Format::Ipv4 => Address::Ipv4,
        Format::Ipv6 => Address::Ipv6,
        Format::Mac => Address::Mac,
        Format::SocketAddress => Address::Socket,
        _ => Address::None,
    }
}
