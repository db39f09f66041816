//! Runs steps over a payload. This is the hot path.
//!
//! Each reading method gives `None` if the field does not fit. With `keep` false it steps over the same bytes and
//! fails in the same cases, but may give null in place of the value.

use chrono::NaiveDate;
use etlq_core::{Arena, Compression, Event, Record, Time, Trace, Uuid, Value};
use etlq_schemas::Codes;

use super::step::{Integer, List, Op, SYSTEMTIME_SIZE, Show, Size, Step, Struct, Text, Units};
use super::{MOST_ELEMENTS, MOST_UNPACKED_BYTES, context_switch};

pub(super) struct Reader<'a, 'slots> {
    pub(super) rest: &'a [u8],
    arena: &'a Arena,
    trace: &'a Trace,
    slots: &'slots mut [u64],
    elements_left: usize,
}

impl<'a, 'slots> Reader<'a, 'slots> {
    #[inline(always)]
    pub(super) fn new(event: &Event<'a>, slots: &'slots mut [u64], arena: &'a Arena) -> Self {
        let (rest, trace) = (event.payload(), event.trace());
        Self { rest, arena, trace, slots, elements_left: MOST_ELEMENTS }
    }

    #[inline(always)]
    pub(super) fn field(&mut self, step: &'a Step, keep: bool) -> Option<Value<'a>> {
        if step.optional && self.rest.is_empty() {
            return None;
        }
        self.value(&step.op, keep)
    }

    #[inline(always)]
    fn value(&mut self, op: &'a Op, keep: bool) -> Option<Value<'a>> {
        Some(match op {
            Op::U8 => Value::UInt(u8::from_le_bytes(self.array()?).into()),
            Op::U16 => Value::UInt(u16::from_le_bytes(self.array()?).into()),
            Op::U32 => Value::UInt(u32::from_le_bytes(self.array()?).into()),
            Op::U64 => Value::UInt(u64::from_le_bytes(self.array()?)),
            Op::Hex32 => Value::Hex(u32::from_le_bytes(self.array()?).into()),
            Op::Hex64 => Value::Hex(u64::from_le_bytes(self.array()?)),
            Op::Integer(integer) => self.integer(integer, keep)?,
            Op::WideText => {
                let bytes = self.wide_up_to_nul()?;
                if keep { Value::Text(self.arena.utf16(bytes)) } else { Value::Null }
            }
            _ => self.rarer_value(op, keep)?,
        })
    }

    #[inline(never)]
    fn rarer_value(&mut self, op: &'a Op, keep: bool) -> Option<Value<'a>> {
        if let Some(size) = op.stride().filter(|_| !keep) {
            return self.take(size).map(|_| Value::Null);
        }
        Some(match op {
            Op::U8 | Op::U16 | Op::U32 | Op::U64 | Op::Hex32 | Op::Hex64 => self.value(op, keep)?,
            Op::Integer(_) | Op::WideText => self.value(op, keep)?,
            Op::F32 => Value::from(f32::from_le_bytes(self.array()?)),
            Op::F64 => Value::Float(f64::from_le_bytes(self.array()?)),
            Op::Guid => Value::Guid(Uuid::from_bytes_le(self.array()?)),
            Op::SystemTime => {
                let bytes = self.take(SYSTEMTIME_SIZE)?;
                system_time(bytes).map_or(Value::Bytes(bytes), Value::Time)
            }
            Op::Sid => self.sid(keep)?,
            Op::WbemSid(token_size) => self.wbem_sid(*token_size, keep)?,
            Op::Text(text) => self.text(text, keep)?,
            Op::Bytes(size, address) => address.value(self.sized(*size)?, self.arena),
            Op::Lznt1WideText => self.packed_text()?,
            Op::ContextSwitches => {
                let switches;
                (switches, self.rest) = context_switch::read(self.rest, self.trace, self.arena)?;
                switches
            }
            Op::Struct(members) => self.record(members, keep)?,
            Op::List(list) => self.list(list, keep)?,
            Op::Number(number, show) => show.value(*number, Value::UInt(*number), self.arena),
            Op::Literal(text) => Value::Text(text),
            Op::Unknown => return None,
        })
    }

    #[inline(always)]
    fn take(&mut self, size: usize) -> Option<&'a [u8]> {
        self.rest.split_off(..size)
    }

    #[inline(always)]
    fn array<const N: usize>(&mut self) -> Option<[u8; N]> {
        let (&array, rest) = self.rest.split_first_chunk()?;
        self.rest = rest;
        Some(array)
    }

    #[inline(always)]
    fn integer(&mut self, integer: &'a Integer, keep: bool) -> Option<Value<'a>> {
        let bits = match integer.width {
            4 => u32::from_le_bytes(self.array()?).into(),
            1 => u8::from_le_bytes(self.array()?).into(),
            2 => u16::from_le_bytes(self.array()?).into(),
            _ => u64::from_le_bytes(self.array()?),
        };
        let unused_bits = u64::BITS - u8::BITS * u32::from(integer.width);
        let extended = (bits << unused_bits).cast_signed() >> unused_bits;
        if let Some(slot) = integer.slot {
            // A negative count becomes one that nothing can satisfy.
            self.slots[usize::from(slot)] =
                if integer.signed { extended.cast_unsigned() } else { bits };
        }
        let plain = if integer.signed { Value::Int(extended) } else { Value::UInt(bits) };
        Some(match &integer.show {
            Show::Decimal => plain,
            show if keep => show.value(bits, plain, self.arena),
            _ => Value::Null,
        })
    }

    /// For `Units::Rest`, the number of bytes that are left.
    #[inline]
    fn units(&mut self, units: Units) -> Option<usize> {
        match units {
            Units::Fixed(count) => count.try_into().ok(),
            Units::Slot(slot) => self.slots[usize::from(slot)].try_into().ok(),
            Units::U16Prefix => Some(u16::from_le_bytes(self.array()?).into()),
            Units::U16BigEndianPrefix => Some(u16::from_be_bytes(self.array()?).into()),
            Units::U32Prefix => u32::from_le_bytes(self.array()?).try_into().ok(),
            Units::Rest => Some(self.rest.len()),
        }
    }

    #[inline]
    fn sized(&mut self, size: Size) -> Option<&'a [u8]> {
        let bytes = self.units(size.units)?.checked_mul(size.unit.into())?;
        self.take(bytes)
    }

    /// The end of the payload ends a text too, if there is at least one character.
    #[inline(always)]
    fn wide_up_to_nul(&mut self) -> Option<&'a [u8]> {
        match Arena::utf16_len(self.rest) {
            Some(length) => self.take(length + size_of::<u16>())?.get(..length),
            None => self.take(self.rest.len() & !1).filter(|text| !text.is_empty()),
        }
    }

    fn ansi_up_to_nul(&mut self) -> Option<&'a [u8]> {
        match memchr::memchr(0, self.rest) {
            Some(length) => self.take(length + 1)?.get(..length),
            None => self.take(self.rest.len()).filter(|text| !text.is_empty()),
        }
    }

    fn text(&mut self, text: &Text, keep: bool) -> Option<Value<'a>> {
        let bytes = match text.size {
            Some(size) => self.sized(size)?,
            None if text.wide => self.wide_up_to_nul()?,
            None => self.ansi_up_to_nul()?,
        };
        if !keep {
            return Some(Value::Null);
        }
        // Behind the NUL in a buffer of constant size lies whatever was there before.
        let is_buffer = matches!(text.size, Some(Size { units: Units::Fixed(_), .. }));
        let first_nul =
            || if text.wide { Arena::utf16_len(bytes) } else { memchr::memchr(0, bytes) };
        let bytes = &bytes[..is_buffer.then(first_nul).flatten().unwrap_or(bytes.len())];
        let string = if text.wide { self.arena.utf16(bytes) } else { self.arena.ansi(bytes) };
        let string = string.trim_end_matches('\0');
        Some(Value::Text(if text.one_line { one_line(string, self.arena) } else { string }))
    }

    fn packed_text(&mut self) -> Option<Value<'a>> {
        let size = self.units(Units::U32Prefix).filter(|&size| size <= MOST_UNPACKED_BYTES)?;
        let packed = self.take(self.rest.len())?;
        let unpacked = self.arena.filled(size);
        Compression::Lznt1.unpack(packed, unpacked).ok()?;
        Some(Value::Text(self.arena.utf16(unpacked).trim_end_matches('\0')))
    }

    fn sid(&mut self, keep: bool) -> Option<Value<'a>> {
        const HEAD_SIZE: usize = 8;
        let &[_revision, parts] = self.rest.first_chunk()?;
        let bytes = self.take(HEAD_SIZE + usize::from(parts) * size_of::<u32>())?;
        Some(if keep { Value::Text(self.arena.sid(bytes)?.0) } else { Value::Null })
    }

    /// Four zero bytes stand for no SID, unless what follows the token plainly is one.
    fn wbem_sid(&mut self, token_size: usize, keep: bool) -> Option<Value<'a>> {
        const REVISION: u8 = 1;
        const MOST_PARTS: u8 = 15;
        const NO_SID: [u8; 4] = [0; 4];
        let sid_follows =
            matches!(self.rest.get(token_size..), Some([REVISION, ..=MOST_PARTS, ..]));
        if self.rest.starts_with(&NO_SID) && !sid_follows {
            return self.take(NO_SID.len()).map(|_| Value::Null);
        }
        self.take(token_size)?;
        self.sid(keep)
    }

    /// Counts elements against the event's limit, and makes room for their values if they are kept.
    #[inline]
    fn elements(&mut self, count: usize, keep: bool) -> Option<&'a mut [Value<'a>]> {
        self.elements_left = self.elements_left.checked_sub(count)?;
        Some(if keep { self.arena.filled(count) } else { &mut [] })
    }

    fn record(&mut self, members: &'a Struct, keep: bool) -> Option<Value<'a>> {
        let values = self.elements(members.steps.len(), keep)?;
        let mut filled = 0;
        for step in members.steps.iter() {
            if step.optional && self.rest.is_empty() {
                break;
            }
            let keep = keep && !step.hidden;
            let value = self.value(&step.op, keep)?;
            if keep {
                values[filled] = value;
                filled += 1;
            }
        }
        let record = Record::new(&members.names, &values[..filled]);
        Some(if keep { Value::Record(self.arena.keep(record)) } else { Value::Null })
    }

    fn list(&mut self, list: &'a List, keep: bool) -> Option<Value<'a>> {
        let count = match (list.count, list.stride) {
            (Units::Rest, Some(stride)) => self.rest.len() / stride,
            (Units::Rest, None) => {
                let (rest, elements_left) = (self.rest, self.elements_left);
                let count = self.step_over_all(&list.element);
                if !keep {
                    return Some(Value::Null);
                }
                return self.read_again(list, count, rest, elements_left);
            }
            (units, _) => self.units(units)?,
        };
        if let Some(stride) = list.stride {
            let bytes = self.rest.get(..count.checked_mul(stride)?)?;
            let values = self.elements(count, keep)?;
            if !keep || fill_integers(&list.element, bytes, values) {
                self.take(bytes.len())?;
                return Some(Value::List(values));
            }
            return self.fill(&list.element, values);
        }
        let values = self.elements(count, keep)?;
        if keep {
            return self.fill(&list.element, values);
        }
        (0..count).try_fold(Value::Null, |_, _| self.rarer_value(&list.element, false))
    }

    fn fill(&mut self, element: &'a Op, values: &'a mut [Value<'a>]) -> Option<Value<'a>> {
        for value in values.iter_mut() {
            *value = self.value(element, true)?;
        }
        Some(Value::List(values))
    }

    /// Steps over elements for as long as they fit and take bytes, and counts them.
    fn step_over_all(&mut self, element: &'a Op) -> usize {
        let mut count = 0;
        loop {
            let before = self.rest;
            let fits = self.elements(1, false).and_then(|_| self.rarer_value(element, false));
            if fits.is_none() || self.rest.len() == before.len() {
                self.rest = before;
                return count;
            }
            count += 1;
        }
    }

    /// Goes back to make values of the elements that were just counted, without charging for them twice.
    fn read_again(
        &mut self,
        list: &'a List,
        count: usize,
        rest: &'a [u8],
        elements_left: usize,
    ) -> Option<Value<'a>> {
        let charged = std::mem::replace(&mut self.elements_left, elements_left);
        self.rest = rest;
        let values = self.elements(count, true)?;
        let list = self.fill(&list.element, values);
        self.elements_left = charged;
        list
    }
}

/// Makes values of a run of plain integers, such as a stack's frames. False if the elements are something else.
#[inline]
fn fill_integers(element: &Op, bytes: &[u8], values: &mut [Value<'_>]) -> bool {
    fn fill<'a, const N: usize>(
        bytes: &[u8],
        values: &mut [Value<'a>],
        make: impl Fn([u8; N]) -> Value<'a>,
    ) {
        for (value, &chunk) in values.iter_mut().zip(bytes.as_chunks().0) {
            *value = make(chunk);
        }
    }
    match element {
        Op::Hex64 => fill(bytes, values, |chunk| Value::Hex(u64::from_le_bytes(chunk))),
        Op::Hex32 => fill(bytes, values, |chunk| Value::Hex(u32::from_le_bytes(chunk).into())),
        Op::U64 => fill(bytes, values, |chunk| Value::UInt(u64::from_le_bytes(chunk))),
        Op::U32 => fill(bytes, values, |chunk| Value::UInt(u32::from_le_bytes(chunk).into())),
        Op::U16 => fill(bytes, values, |chunk| Value::UInt(u16::from_le_bytes(chunk).into())),
        Op::U8 => fill(bytes, values, |[byte]| Value::UInt(byte.into())),
        _ => return false,
    }
    true
}

impl Show {
    /// The value of an integer with these `bits`, which without a format would be `plain`.
    #[inline(never)]
    fn value<'a>(&'a self, bits: u64, plain: Value<'a>, arena: &'a Arena) -> Value<'a> {
        let wire_bytes = (bits as u32).to_le_bytes();
        match self {
            Self::Decimal => plain,
            Self::Hex => Value::Hex(bits),
            Self::Bool => Value::Bool(bits != 0),
            Self::Port => Value::UInt((bits as u16).swap_bytes().into()),
            Self::Ipv4 => Value::Ip(wire_bytes.into()),
            Self::FileTime => Time::from_filetime(bits.cast_signed()).map_or(plain, Value::Time),
            Self::Duration => {
                let units = plain.integer().and_then(|units| units.try_into().ok());
                units.map_or(plain, Value::Duration)
            }
            Self::FourCc => Value::Text(arena.ansi(arena.keep(wire_bytes)).trim_end_matches('\0')),
            Self::Code(codes) => {
                let is_decimal = *codes == Codes::Win32Error;
                let number = if is_decimal { Value::UInt(bits) } else { Value::Hex(bits) };
                let name = u32::try_from(bits).ok().and_then(|code| codes.name(code));
                name.map_or(number, |name| arena.named(name, number))
            }
            Self::Map(names) => names.value(bits, plain, arena),
        }
    }
}

fn one_line<'a>(text: &'a str, arena: &'a Arena) -> &'a str {
    const BREAKS: [char; 3] = ['\t', '\r', '\n'];
    if !text.contains(BREAKS) {
        return text;
    }
    arena.chars(text.chars().map(|char| if BREAKS.contains(&char) { ' ' } else { char }))
}

fn system_time(bytes: &[u8]) -> Option<Time> {
    let parts: [[u8; 2]; 8] = bytes.as_chunks().0.try_into().ok()?;
    let [year, month, _weekday, day, hour, minute, second, millisecond] =
        parts.map(|part| u32::from(u16::from_le_bytes(part)));
    let date = NaiveDate::from_ymd_opt(year.cast_signed(), month, day)?;
    Time::from_utc(date.and_hms_milli_opt(hour, minute, second, millisecond)?.and_utc())
}
