//! The question and the answers of a DNS message (RFC 1035), also of multicast DNS and LLMNR.
//!
//! A port does not prove a protocol, and a TCP segment may start in the middle of a message. So bytes count as a
//! message only if its header and its whole first question are well formed.

use std::io::Write;
use std::net::IpAddr;

use etlq_core::ByteCursor;
use etlq_core::text::escape;

use super::transport::Transport;

const DNS_PORT: u16 = 53;
const MULTICAST_DNS_PORT: u16 = 5353;
const LLMNR_PORT: u16 = 5355;
const HEADER_SIZE: usize = 12;
/// A record's type and class.
const QUESTION_TAIL_SIZE: usize = 4;
const LONGEST_LABEL: u8 = 63;
const LONGEST_NAME: usize = 255;
/// A length with these bits is the start of an offset, at which the name goes on.
const POINTER: u8 = 0xC0;
/// Each pointer of a real name leads to at least one label.
const MOST_POINTERS: usize = LONGEST_NAME / 2;

const A: u16 = 1;
const NS: u16 = 2;
const CNAME: u16 = 5;
const PTR: u16 = 12;
const AAAA: u16 = 28;
const TYPE_NAMES: [(u16, &str); 17] = [
    (A, "A"),
    (NS, "NS"),
    (CNAME, "CNAME"),
    (6, "SOA"),
    (10, "NULL"),
    (PTR, "PTR"),
    (15, "MX"),
    (16, "TXT"),
    (AAAA, "AAAA"),
    (33, "SRV"),
    (43, "DS"),
    (46, "RRSIG"),
    (48, "DNSKEY"),
    (64, "SVCB"),
    (65, "HTTPS"),
    (252, "AXFR"),
    (255, "ANY"),
];

fn word(cursor: &mut ByteCursor<'_>) -> Option<u16> {
    cursor.array().ok().map(u16::from_be_bytes)
}

/// The usual name of a type of record.
pub(super) fn type_name(record_type: u16) -> Option<&'static str> {
    TYPE_NAMES.iter().find(|known| known.0 == record_type).map(|known| known.1)
}

/// A DNS message that has a question. It may be cut short behind that.
#[derive(Clone, Copy, Debug)]
pub struct Dns<'a> {
    bytes: &'a [u8],
    pub(super) id: u16,
    flags: u16,
    /// Of questions, answers, authorities and additional records.
    pub(super) counts: [u16; 4],
    pub(super) question_type: u16,
}

/// What an answer says.
#[derive(Clone, Copy, Debug)]
pub enum Answer<'a> {
    /// That of an A or AAAA record.
    Address(IpAddr),
    /// That of an NS, CNAME or PTR record.
    Name(DnsName<'a>),
    /// A record of another type.
    Other,
}

impl<'a> Dns<'a> {
    /// The message that a UDP datagram or a TCP segment starts with, if one of its ports is for DNS.
    pub fn of(transport: Transport<'a>) -> Option<Self> {
        let (source, destination) = transport.ports()?;
        let has_port = |port| source == port || destination == port;
        if transport.protocol() == Transport::UDP {
            let is_dns = [DNS_PORT, MULTICAST_DNS_PORT, LLMNR_PORT].into_iter().any(has_port);
            return Self::new(transport.payload().filter(|_| is_dns)?);
        }
        let (size, rest) =
            transport.payload().filter(|_| has_port(DNS_PORT))?.split_first_chunk()?;
        let message = rest.get(..u16::from_be_bytes(*size).into()).unwrap_or(rest);
        Self::new(message).filter(|message| message.counts[0] == 1)
    }

    fn new(bytes: &'a [u8]) -> Option<Self> {
        /// Query, status, notify and update.
        const OPCODES: [u16; 4] = [0, 2, 4, 5];
        /// Internet, Chaos, Hesiod, none and any.
        const CLASSES: [u16; 5] = [1, 3, 4, 254, 255];
        /// Multicast DNS asks with this bit of the class for a unicast answer.
        const UNICAST: u16 = 0x8000;
        let mut header = ByteCursor::new(bytes);
        let mut next = || word(&mut header);
        let (id, flags, counts) = (next()?, next()?, [next()?, next()?, next()?, next()?]);
        let (_, mut question) = DnsName::at(bytes, HEADER_SIZE)?;
        let (question_type, class) = (word(&mut question)?, word(&mut question)?);
        let is_well_formed = counts[0] > 0
            && OPCODES.contains(&(flags >> 11 & 0xF))
            && CLASSES.contains(&(class & !UNICAST));
        is_well_formed.then_some(Self { bytes, id, flags, counts, question_type })
    }

    /// The name in the first question. A response repeats that of its query.
    pub fn name(self) -> DnsName<'a> {
        DnsName { message: self.bytes, start: HEADER_SIZE }
    }

    /// The code of a response, in which 0 is success. `None` for a query.
    pub(super) fn response_code(self) -> Option<u16> {
        const RESPONSE: u16 = 0x8000;
        (self.flags & RESPONSE != 0).then_some(self.flags & 0xF)
    }

    pub(super) fn wants_recursion(self) -> bool {
        const RECURSION_DESIRED: u16 = 0x100;
        self.flags & RECURSION_DESIRED != 0
    }

    /// The answers with their types, as far as they were captured. None if there are several questions.
    pub fn answers(self) -> impl Iterator<Item = (u16, Answer<'a>)> {
        const CLASS_AND_LIFETIME_SIZE: usize = 6;
        let question = DnsName::at(self.bytes, HEADER_SIZE).filter(|_| self.counts[0] == 1);
        let mut start = question.map(|(_, tail)| tail.offset() + QUESTION_TAIL_SIZE);
        (0..self.counts[1]).map_while(move |_| {
            let (_owner, mut record) = DnsName::at(self.bytes, start?)?;
            let record_type = word(&mut record)?;
            record = record.at(CLASS_AND_LIFETIME_SIZE);
            let (size, data_at) = (word(&mut record)?, record.offset());
            let data = record.bytes(size.into()).ok()?;
            start = Some(record.offset());
            let answer = match record_type {
                A => <[u8; 4]>::try_from(data).ok().map(|it| Answer::Address(it.into())),
                AAAA => <[u8; 16]>::try_from(data).ok().map(|it| Answer::Address(it.into())),
                NS | CNAME | PTR => DnsName::at(self.bytes, data_at).map(|it| Answer::Name(it.0)),
                _ => None,
            };
            Some((record_type, answer.unwrap_or(Answer::Other)))
        })
    }
}

/// A name in a message, all of whose labels were captured.
#[derive(Clone, Copy, Debug)]
pub struct DnsName<'a> {
    message: &'a [u8],
    start: usize,
}

impl<'a> DnsName<'a> {
    /// The name at `start`, and what follows it.
    fn at(message: &'a [u8], start: usize) -> Option<(Self, ByteCursor<'a>)> {
        let name = Self { message, start };
        Some((name, name.for_each_label(|_| ())?))
    }

    /// Gives what follows the name. `None` if that is cut short or malformed.
    fn for_each_label(self, mut visit: impl FnMut(&[u8])) -> Option<ByteCursor<'a>> {
        let message = ByteCursor::new(self.message);
        let (mut cursor, mut end, mut size, mut pointers) = (message.at(self.start), None, 1, 0);
        while size <= LONGEST_NAME && pointers <= MOST_POINTERS {
            let here = cursor.offset();
            match cursor.u8().ok()? {
                0 => return end.or(Some(cursor)),
                length @ ..=LONGEST_LABEL => {
                    visit(cursor.bytes(length.into()).ok()?);
                    size += 1 + usize::from(length);
                }
                high @ POINTER.. => {
                    let target = u16::from_be_bytes([high & !POINTER, cursor.u8().ok()?]).into();
                    end = end.or(Some(cursor));
                    cursor =
                        message.at(Some(target).filter(|it| (HEADER_SIZE..here).contains(it))?);
                    pointers += 1;
                }
                _ => return None,
            }
        }
        None
    }

    /// Appends the labels with dots between them; for the root, a dot alone. As in a zone file, a dot or a backslash
    /// within a label gets a backslash, and a byte that is no printable text is written as `\007`.
    pub fn write(self, out: &mut Vec<u8>) {
        let start = out.len();
        self.for_each_label(|label| {
            out.extend((out.len() > start).then_some(b'.'));
            write_label(label, out);
        });
        out.extend((out.len() == start).then_some(b'.'));
    }
}

fn write_label(label: &[u8], out: &mut Vec<u8>) {
    let as_numbers = |bytes: &[u8], out: &mut Vec<u8>| {
        bytes.iter().for_each(|byte| drop(write!(out, "\\{byte:03}")));
    };
    for chunk in label.utf8_chunks() {
        for char in chunk.valid().chars() {
            let room = &mut [0; 4];
            let bytes = char.encode_utf8(room).as_bytes();
            out.extend(matches!(char, '.' | '\\').then_some(b'\\'));
            if escape::is_unsafe(char) {
                as_numbers(bytes, out)
            } else {
                out.extend_from_slice(bytes)
            }
        }
        as_numbers(chunk.invalid(), out);
    }
}
