//! Runs steps over a payload. This is the hot path.
//!
//! Each reading method gives `None` if the field does not fit. With `keep` false it steps over the same bytes and
//! fails in the same cases, but need not make the value.
//!
//! Values are written straight to their place, `out`. Returning one would copy it through the stack right after its
//! parts were stored, which stalls the processor for longer than the reading takes.

use chrono::NaiveDate;
use etlq_core::text::ascii_start;
use etlq_core::{Arena, Compression, Event, Record, Time, Trace, Uuid, Value};

use super::step::{
    Address, Compared, Conditional, Integer, List, Op, SYSTEMTIME_SIZE, Size, Slot, Step, Struct,
    Text, Units,
};
use super::{context_switch, json};

/// How many list elements and struct members one event may have. It bounds those that take no bytes.
const MOST_ELEMENTS: usize = 1 << 18;
/// How large packed text may be once it is unpacked.
const MOST_UNPACKED_BYTES: usize = 4 << 20;

pub(super) struct Reader<'a, 'slots> {
    pub(super) rest: &'a [u8],
    /// The address of the payload, from which alignment counts.
    start: usize,
    /// Set once a field of unknown size has been reached.
    pub(super) has_met_unknown: bool,
    arena: &'a Arena,
    trace: &'a Trace,
    slots: &'slots mut [Slot],
    elements_left: usize,
}

impl<'a, 'slots> Reader<'a, 'slots> {
    #[inline(always)]
    pub(super) fn new(event: &Event<'a>, slots: &'slots mut [Slot], arena: &'a Arena) -> Self {
        let (rest, trace) = (event.payload(), event.trace());
        let start = rest.as_ptr().addr();
        Self {
            rest,
            start,
            has_met_unknown: false,
            arena,
            trace,
            slots,
            elements_left: MOST_ELEMENTS,
        }
    }

    #[inline(always)]
    pub(super) fn field(&mut self, step: &'a Step, keep: bool, out: &mut Value<'a>) -> Option<()> {
        if step.optional && self.rest.is_empty() {
            return None;
        }
        self.value(&step.op, keep, out)
    }

    /// Keeps every field of `steps`, of which none is optional, as far as they fit. Gives the numbers of steps done
    /// and of values made. This is [`field`](Self::field) in a loop, without the tests that most rows do not need.
    #[inline(always)]
    pub(super) fn required_fields(
        &mut self,
        steps: &'a [Step],
        out: &mut [Value<'a>],
    ) -> (usize, usize) {
        let (mut left, mut filled) = (steps, 0);
        while let ([step, others @ ..], Some(out)) = (left, out.get_mut(filled)) {
            let read = match step.op {
                // Numbers take nothing if they fail, and are read without a call.
                Op::U8 | Op::U16 | Op::U32 | Op::U64 | Op::Hex32 | Op::Hex64 => {
                    self.value(&step.op, true, out)
                }
                _ => self.whole_or_not_at_all(step, out),
            };
            if read.is_none() {
                break;
            }
            (left, filled) = (others, filled + usize::from(!step.hidden));
        }
        (steps.len() - left.len(), filled)
    }

    #[inline(never)]
    fn whole_or_not_at_all(&mut self, step: &'a Step, out: &mut Value<'a>) -> Option<()> {
        let before = (self.rest, self.elements_left);
        let read = self.value(&step.op, !step.hidden, out);
        if read.is_none() {
            (self.rest, self.elements_left) = before;
        }
        read
    }

    #[inline(always)]
    fn value(&mut self, op: &'a Op, keep: bool, out: &mut Value<'a>) -> Option<()> {
        match op {
            Op::U8 => *out = Value::UInt(u8::from_le_bytes(self.array()?).into()),
            Op::U16 => *out = Value::UInt(u16::from_le_bytes(self.array()?).into()),
            Op::U32 => *out = Value::UInt(u32::from_le_bytes(self.array()?).into()),
            Op::U64 => *out = Value::UInt(u64::from_le_bytes(self.array()?)),
            Op::Hex32 => *out = Value::Hex(u32::from_le_bytes(self.array()?).into()),
            Op::Hex64 => *out = Value::Hex(u64::from_le_bytes(self.array()?)),
            Op::Integer(integer) => self.integer(integer, keep, out)?,
            Op::WideText => {
                let bytes = self.wide_up_to_nul()?;
                if keep {
                    *out = Value::Text(self.arena.utf16(bytes));
                }
            }
            Op::Text(Text { wide: false, size: None, one_line: false })
                if let ascii = ascii_start(self.rest)
                    && let Some([0, behind @ ..]) = self.rest.get(ascii.len()..) =>
            {
                (*out, self.rest) = (Value::Text(ascii), behind);
            }
            _ => self.rarer_value(op, keep, out)?,
        }
        Some(())
    }

    #[inline(never)]
    fn rarer_value(&mut self, op: &'a Op, keep: bool, out: &mut Value<'a>) -> Option<()> {
        if !keep
            && !matches!(op, Op::Integer(_))
            && let Some(size) = op.stride()
        {
            return self.take(size).map(drop);
        }
        match op {
            Op::U8
            | Op::U16
            | Op::U32
            | Op::U64
            | Op::Hex32
            | Op::Hex64
            | Op::Integer(_)
            | Op::WideText => {
                self.value(op, keep, out)?;
            }
            Op::F32 => *out = Value::from(f32::from_le_bytes(self.array()?)),
            Op::F64 => *out = Value::Float(f64::from_le_bytes(self.array()?)),
            Op::Guid => *out = Value::Guid(Uuid::from_bytes_le(self.array()?)),
            Op::SystemTime => {
                let bytes = self.take(SYSTEMTIME_SIZE)?;
                *out = system_time(bytes).map_or(Value::Bytes(bytes), Value::Time);
            }
            Op::Sid => *out = self.sid(keep)?,
            Op::WbemSid(token_size) => *out = self.wbem_sid(*token_size, keep)?,
            Op::Text(text) => *out = Value::Text(self.text(text, keep)?),
            Op::Texts(wide) => *out = Value::List(self.texts(*wide, keep)?),
            Op::Json(text) => {
                let text = self.text(text, keep)?;
                if keep {
                    *out = json::value(text, self.arena).unwrap_or(Value::Text(text));
                }
            }
            Op::Bytes(size, Address::None) => *out = Value::Bytes(self.sized(*size)?),
            Op::Bytes(size, address) => *out = address.value(self.sized(*size)?, self.arena),
            Op::Lznt1WideText => *out = Value::Text(self.packed_text()?),
            Op::ContextSwitches => {
                (*out, self.rest) = context_switch::read(self.rest, self.trace, self.arena)?;
            }
            Op::Struct(members) => {
                let values = self.members(members, keep)?;
                if keep {
                    *out = Value::Record(self.arena.keep(Record::new(&members.names, values)));
                }
            }
            Op::List(list) => *out = Value::List(self.list(list, keep)?),
            Op::Number(number, show) => show.write(*number, None, self.arena, out),
            Op::Literal(text) => *out = Value::Text(text),
            Op::Part(part) => {
                let bits = self.slots[usize::from(part.whole)].map(|whole| part.bits.of(whole));
                self.remember(part.slot, bits);
                *out = Value::Null;
                bits.into_iter().for_each(|bits| part.show.write(bits, None, self.arena, out));
            }
            Op::Aligned(alignment, op) => {
                let offset = self.rest.as_ptr().addr().wrapping_sub(self.start);
                self.take(offset.wrapping_neg() % alignment)?;
                self.rarer_value(op, keep, out)?;
            }
            Op::Bounded(size, op) => {
                let within = self.sized(*size)?;
                let behind = std::mem::replace(&mut self.rest, within);
                self.rarer_value(op, keep, out)?;
                self.rest = behind;
            }
            Op::Peek(slot, op) => {
                let before = (self.rest, self.has_met_unknown);
                if self.rarer_value(op, keep, out).is_none() {
                    self.remember(*slot, None);
                    *out = Value::Null;
                }
                (self.rest, self.has_met_unknown) = before;
            }
            Op::Conditional(conditional) => self.conditional(conditional, keep, out)?,
            Op::Compared(compared) => self.compared(compared, out)?,
            Op::Unknown => {
                self.has_met_unknown = true;
                return None;
            }
        }
        Some(())
    }

    #[inline(always)]
    fn remember(&mut self, slot: Option<u16>, number: Slot) {
        if let Some(slot) = slot {
            self.slots[usize::from(slot)] = number;
        }
    }

    fn conditional(
        &mut self,
        when: &'a Conditional,
        keep: bool,
        out: &mut Value<'a>,
    ) -> Option<()> {
        if self.slots[usize::from(when.tested)].is_some_and(|number| when.test.holds(number)) {
            return self.value(&when.op, keep, out);
        }
        self.remember(when.slot, None);
        *out = Value::Null;
        Some(())
    }

    fn compared(&mut self, compared: &'a Compared, out: &mut Value<'a>) -> Option<()> {
        self.value(&compared.op, true, out)?;
        let place = compared.choices.iter().position(|choice| Some(&**choice) == out.as_str());
        self.remember(Some(compared.slot), Some(place.unwrap_or(usize::MAX) as u64));
        Some(())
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
    fn integer(&mut self, integer: &'a Integer, keep: bool, out: &mut Value<'a>) -> Option<()> {
        let bits: u64 = match integer.width {
            4 => u32::from_le_bytes(self.array()?).into(),
            1 => u8::from_le_bytes(self.array()?).into(),
            2 => u16::from_le_bytes(self.array()?).into(),
            _ => u64::from_le_bytes(self.array()?),
        };
        let unused_bits = u64::BITS - u8::BITS * u32::from(integer.width);
        let bits = if integer.big_endian { bits.swap_bytes() >> unused_bits } else { bits };
        let signed = integer.signed.then(|| (bits << unused_bits).cast_signed() >> unused_bits);
        // A negative count becomes one that nothing can satisfy.
        self.remember(integer.slot, Some(signed.map_or(bits, i64::cast_unsigned)));
        if keep {
            integer.show.write(bits, signed, self.arena, out);
        }
        Some(())
    }

    /// For `Units::Rest`, the number of bytes that are left.
    #[inline]
    fn units(&mut self, units: Units) -> Option<usize> {
        match units {
            Units::Fixed(count) => count.try_into().ok(),
            Units::Slot(slot) => self.slots[usize::from(slot)]?.try_into().ok(),
            Units::U16Prefix => Some(u16::from_le_bytes(self.array()?).into()),
            Units::U16BigEndianPrefix => Some(u16::from_be_bytes(self.array()?).into()),
            Units::U32Prefix => u32::from_le_bytes(self.array()?).try_into().ok(),
            Units::Rest => Some(self.rest.len()),
        }
    }

    #[inline]
    fn sized(&mut self, size: Size) -> Option<&'a [u8]> {
        let units = self.units(size.units)?.checked_sub(size.minus as usize)?;
        self.take(units.checked_mul(size.unit.into())?)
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

    fn text(&mut self, text: &Text, keep: bool) -> Option<&'a str> {
        let bytes = match text.size {
            Some(size) => self.sized(size)?,
            None if text.wide => self.wide_up_to_nul()?,
            None => self.ansi_up_to_nul()?,
        };
        if !keep {
            return Some("");
        }
        // Behind the NUL in a buffer of constant size lies whatever was there before.
        let is_buffer = matches!(text.size, Some(Size { units: Units::Fixed(_), .. }));
        let first_nul =
            || if text.wide { Arena::utf16_len(bytes) } else { memchr::memchr(0, bytes) };
        let bytes = &bytes[..is_buffer.then(first_nul).flatten().unwrap_or(bytes.len())];
        let string =
            if text.wide { self.arena.utf16(bytes) } else { self.trace.text(bytes, self.arena) };
        let string = string.trim_end_matches('\0');
        Some(if text.one_line { one_line(string, self.arena) } else { string })
    }

    /// They are counted first, then read. The end of the payload ends them too.
    fn texts(&mut self, wide: bool, keep: bool) -> Option<&'a [Value<'a>]> {
        let next = |reader: &mut Self| {
            let bytes = if wide { reader.wide_up_to_nul() } else { reader.ansi_up_to_nul() };
            bytes.filter(|bytes| !bytes.is_empty())
        };
        let start = self.rest;
        let count = std::iter::from_fn(|| next(self)).count();
        let end = std::mem::replace(&mut self.rest, start);
        let values = self.elements(count, keep)?;
        for value in values.iter_mut() {
            *value = Value::Text(self.text(&Text { wide, size: None, one_line: false }, true)?);
        }
        self.rest = end;
        Some(values)
    }

    fn packed_text(&mut self) -> Option<&'a str> {
        let size = self.units(Units::U32Prefix).filter(|&size| size <= MOST_UNPACKED_BYTES)?;
        let packed = self.take(self.rest.len())?;
        let unpacked = self.arena.filled(size);
        Compression::Lznt1.unpack(packed, unpacked).ok()?;
        Some(self.arena.utf16(unpacked).trim_end_matches('\0'))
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

    fn members(&mut self, members: &'a Struct, keep: bool) -> Option<&'a [Value<'a>]> {
        let values = self.elements(members.steps.len(), keep)?;
        let mut filled = 0;
        for step in members.steps.iter() {
            if step.optional && self.rest.is_empty() {
                break;
            }
            if keep && !step.hidden {
                self.value(&step.op, true, &mut values[filled])?;
                filled += 1;
            } else {
                self.step_over(&step.op)?;
            }
        }
        Some(&values[..filled])
    }

    #[inline(never)]
    fn step_over(&mut self, op: &'a Op) -> Option<()> {
        self.value(op, false, &mut Value::Null)
    }

    fn list(&mut self, list: &'a List, keep: bool) -> Option<&'a [Value<'a>]> {
        let count = match (list.count, list.stride) {
            (Units::Rest, Some(stride)) => self.rest.len() / stride,
            (Units::Rest, None) => return self.list_to_the_end(&list.element, keep),
            (units, _) => self.units(units)?,
        };
        let bytes = self.rest.get(..count.checked_mul(list.stride.unwrap_or(0))?)?;
        let values = self.elements(count, keep)?;
        if list.stride.is_some() && (!keep || fill_integers(&list.element, bytes, values)) {
            self.take(bytes.len())?;
        } else if keep {
            self.fill(&list.element, values)?;
        } else {
            (0..count).try_for_each(|_| self.step_over(&list.element))?;
        }
        Some(values)
    }

    fn fill(&mut self, element: &'a Op, values: &mut [Value<'a>]) -> Option<()> {
        values.iter_mut().try_for_each(|value| self.value(element, true, value))
    }

    /// Elements of varying size, for as long as they fit and take bytes. They are counted first, then read.
    fn list_to_the_end(&mut self, element: &'a Op, keep: bool) -> Option<&'a [Value<'a>]> {
        let start = (self.rest, self.elements_left);
        let (mut count, mut end) = (0, self.rest);
        while self.elements(1, false).and_then(|_| self.step_over(element)).is_some()
            && self.rest.len() < end.len()
        {
            (count, end) = (count + 1, self.rest);
        }
        let elements_left = self.elements_left;
        (self.rest, self.elements_left) = start;
        let values = self.elements(count, keep)?;
        self.fill(element, values)?;
        (self.rest, self.elements_left) = (end, elements_left);
        Some(values)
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
