//! Values as bytes, so that they can outlive their event: cross to another thread, or wait in a temporary file.

use std::net::IpAddr;

use uuid::Uuid;

use super::{Arena, Record, Value};
use crate::Time;

mod tag {
    pub(super) const NULL: u8 = 0;
    pub(super) const BOOL: u8 = 1;
    pub(super) const INT: u8 = 2;
    pub(super) const UINT: u8 = 3;
    pub(super) const HEX: u8 = 4;
    pub(super) const FLOAT: u8 = 5;
    pub(super) const TEXT: u8 = 6;
    pub(super) const BYTES: u8 = 7;
    pub(super) const GUID: u8 = 8;
    pub(super) const TIME: u8 = 9;
    pub(super) const DURATION: u8 = 10;
    pub(super) const IPV4: u8 = 11;
    pub(super) const IPV6: u8 = 12;
    pub(super) const SOCKET: u8 = 13;
    pub(super) const NAMED: u8 = 14;
    pub(super) const LIST: u8 = 15;
    pub(super) const RECORD: u8 = 16;
}

impl<'a> Value<'a> {
    /// Appends the value in a form that [`Value::unpack`] reads. The form is not for storage: it may change.
    #[inline(always)]
    pub fn pack(&self, out: &mut Vec<u8>) {
        let word = |tag: u8, number: u64| {
            let [a, b, c, d, e, f, g, h] = number.to_le_bytes();
            [tag, a, b, c, d, e, f, g, h]
        };
        // Most values are numbers, which need not pay for a call.
        match *self {
            Self::UInt(number) => out.extend_from_slice(&word(tag::UINT, number)),
            Self::Hex(number) => out.extend_from_slice(&word(tag::HEX, number)),
            _ => self.pack_rarer(out),
        }
    }

    fn pack_rarer(&self, out: &mut Vec<u8>) {
        fn fixed<const N: usize>(tag: u8, bytes: [u8; N], out: &mut Vec<u8>) {
            out.push(tag);
            out.extend_from_slice(&bytes);
        }
        fn counted(tag: u8, count: usize, bytes: &[u8], out: &mut Vec<u8>) {
            fixed(tag, (count as u32).to_le_bytes(), out);
            out.extend_from_slice(bytes);
        }
        match *self {
            Self::Null => out.push(tag::NULL),
            Self::Bool(truth) => fixed(tag::BOOL, [truth.into()], out),
            Self::Int(number) => fixed(tag::INT, number.to_le_bytes(), out),
            Self::UInt(_) | Self::Hex(_) => self.pack(out),
            Self::Float(number) => fixed(tag::FLOAT, number.to_le_bytes(), out),
            Self::Text(text) => counted(tag::TEXT, text.len(), text.as_bytes(), out),
            Self::Bytes(bytes) => counted(tag::BYTES, bytes.len(), bytes, out),
            Self::Guid(guid) => fixed(tag::GUID, guid.into_bytes(), out),
            Self::Time(time) => fixed(tag::TIME, time.filetime().to_le_bytes(), out),
            Self::Duration(units) => fixed(tag::DURATION, units.to_le_bytes(), out),
            Self::Ip(IpAddr::V4(address)) => fixed(tag::IPV4, address.octets(), out),
            Self::Ip(IpAddr::V6(address)) => fixed(tag::IPV6, address.octets(), out),
            Self::Socket(_) => {
                fixed(tag::SOCKET, [0], out);
                let start = out.len();
                self.write_text(out);
                out[start - 1] = (out.len() - start) as u8;
            }
            Self::Named(named) => {
                counted(tag::NAMED, named.name.len(), named.name.as_bytes(), out);
                named.number.pack(out);
            }
            Self::List(items) => {
                counted(tag::LIST, items.len(), &[], out);
                items.iter().for_each(|item| item.pack(out));
            }
            Self::Record(record) => {
                counted(tag::RECORD, record.values().len(), &[], out);
                for (name, value) in record.iter() {
                    out.extend_from_slice(&(name.len() as u32).to_le_bytes());
                    out.extend_from_slice(name.as_bytes());
                    value.pack(out);
                }
            }
        }
    }

    /// Takes one packed value off the front of `bytes`. `None` if there is none.
    #[inline(always)]
    pub fn unpack(bytes: &mut &'a [u8], arena: &'a Arena) -> Option<Self> {
        let mut value = Self::Null;
        value.unpack_in_place(bytes, arena).map(|()| value)
    }

    /// Becomes what [`unpack`](Self::unpack) gives. Copying a value that has just been written stalls the processor.
    #[inline(always)]
    pub fn unpack_in_place(&mut self, bytes: &mut &'a [u8], arena: &'a Arena) -> Option<()> {
        /// Far deeper than any decoder nests its values.
        const MAX_DEPTH: usize = 256;
        self.unpack_within(MAX_DEPTH, bytes, arena)
    }

    #[inline(always)]
    fn unpack_within(
        &mut self,
        depth: usize,
        bytes: &mut &'a [u8],
        arena: &'a Arena,
    ) -> Option<()> {
        match bytes.split_first_chunk::<9>() {
            Some((&[tag::UINT, ref number @ ..], rest)) => {
                (*self, *bytes) = (Self::UInt(u64::from_le_bytes(*number)), rest);
            }
            Some((&[tag::HEX, ref number @ ..], rest)) => {
                (*self, *bytes) = (Self::Hex(u64::from_le_bytes(*number)), rest);
            }
            _ => self.unpack_rarer(depth, bytes, arena)?,
        }
        Some(())
    }

    fn unpack_rarer(&mut self, depth: usize, bytes: &mut &'a [u8], arena: &'a Arena) -> Option<()> {
        let depth = depth.checked_sub(1)?;
        fn fixed<const N: usize>(bytes: &mut &[u8]) -> Option<[u8; N]> {
            bytes.split_off(..N)?.try_into().ok()
        }
        // Each element takes at least a byte, which bounds what a count can allocate.
        fn count(bytes: &mut &[u8]) -> Option<usize> {
            Some(u32::from_le_bytes(fixed(bytes)?) as usize).filter(|&count| count <= bytes.len())
        }
        fn counted<'b>(bytes: &mut &'b [u8]) -> Option<&'b [u8]> {
            let count = count(bytes)?;
            bytes.split_off(..count)
        }
        *self = match *bytes.split_off_first()? {
            tag::NULL => Self::Null,
            tag::BOOL => Self::Bool(fixed(bytes)? != [0]),
            tag::INT => Self::Int(i64::from_le_bytes(fixed(bytes)?)),
            tag::FLOAT => Self::Float(f64::from_le_bytes(fixed(bytes)?)),
            tag::TEXT => Self::Text(arena.ansi(counted(bytes)?)),
            tag::BYTES => Self::Bytes(counted(bytes)?),
            tag::GUID => Self::Guid(Uuid::from_bytes(fixed(bytes)?)),
            tag::TIME => Self::Time(Time::from_filetime(i64::from_le_bytes(fixed(bytes)?))?),
            tag::DURATION => Self::Duration(i64::from_le_bytes(fixed(bytes)?)),
            tag::IPV4 => Self::Ip(fixed::<4>(bytes)?.into()),
            tag::IPV6 => Self::Ip(fixed::<16>(bytes)?.into()),
            tag::SOCKET => {
                let [length] = fixed(bytes)?;
                Self::Socket(
                    arena.keep(arena.ansi(bytes.split_off(..length.into())?).parse().ok()?),
                )
            }
            tag::NAMED => {
                let name = arena.ansi(counted(bytes)?);
                self.unpack_within(depth, bytes, arena)?;
                arena.named(name, *self)
            }
            tag::LIST => {
                let items: &mut [Self] = arena.filled(count(bytes)?);
                for item in &mut *items {
                    item.unpack_within(depth, bytes, arena)?;
                }
                Self::List(items)
            }
            tag::RECORD => {
                let count = count(bytes)?;
                let (names, values): (_, &mut [Self]) = (arena.filled(count), arena.filled(count));
                for (name, value) in names.iter_mut().zip(&mut *values) {
                    *name = arena.ansi(counted(bytes)?);
                    value.unpack_within(depth, bytes, arena)?;
                }
                Self::Record(arena.keep(Record::with_names(names, values)))
            }
            _ => return None,
        };
        Some(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_kind_of_value_comes_back() {
        let arena = Arena::default();
        let socket = "[fe80::1%7]:443".parse().unwrap();
        let items = [
            Value::Null,
            Value::Bool(true),
            Value::Int(-5),
            Value::UInt(u64::MAX),
            Value::Float(0.5),
            Value::Text("Größe"),
            Value::Bytes(&[1, 2]),
            Value::Guid(Uuid::from_u128(7)),
            Value::Time(Time::MAX),
            Value::Duration(-1),
            Value::Ip([10, 0, 0, 1].into()),
            Value::Ip([1_u8; 16].into()),
            Value::Socket(&socket),
            arena.named("E_FAIL", Value::Hex(0x8000_4005)),
        ];
        let members = [Value::List(&items)];
        let record = Record::with_names(&["all"], &members);
        let mut packed = Vec::new();
        Value::Record(&record).pack(&mut packed);
        assert_eq!(Value::unpack(&mut &packed[..], &arena), Some(Value::Record(&record)));
        assert!((0..packed.len()).all(|cut| Value::unpack(&mut &packed[..cut], &arena).is_none()));
    }
}
