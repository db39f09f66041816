//! `@packet`: the headers of a captured frame. For a kind of event that holds none, all of it is a constant null.
//!
//! A frame that NDIS has logged in several events belongs to the first, and is read as far as that one has it.

use etlq_core::{Arena, Event, Record, Value};
use etlq_plugins::packets::{
    self, Dns, DnsAnswer, FromSchema, Link, Packet, PacketKind, Sighting, Transport,
};

use crate::column_type::ColumnType;
use crate::expr::{Derived, EventFunction, EventKind, Expr, Op, Scope, Site};
use crate::needs::Needs;

const WITH_COPIES: Needs = Needs::SHAPE.and(Needs::PACKET_COPIES);
const TAKES_CAPTURE: &str =
    "captured frames, as from `pktmon start --capture` or `netsh trace start capture=yes`";
const TAKES_ADDRESSES: &str = "a captured IP or ARP packet";
const TAKES_PORTS: &str = "a captured TCP or UDP packet";

/// The function whose value `$get` takes from a [`Seen`].
macro_rules! function {
    ($name:literal, $type:ident, $needs:expr, $get:path) => {{
        static FUNCTION: EventFunction = EventFunction {
            name: $name,
            needs: $needs,
            result: Some(ColumnType::$type),
            apply: |operands, scope| $get(&Seen::new(operands, scope)?),
        };
        &FUNCTION
    }};
}

/// The row of the name that has such a value.
macro_rules! name {
    ($path:literal, $type:ident, $needs:expr, $takes:expr, $get:path) => {
        Derived {
            path: $path,
            column_type: ColumnType::$type,
            choices: &[],
            needs: $needs,
            is_from_schema: false,
            takes: $takes,
            for_kind: |kind| on_frames(kind, function!($path, $type, $needs, $get)),
        }
    };
}

pub(super) static NAMES: &[Derived] = &[
    name!("packet", Nested, WITH_COPIES, TAKES_CAPTURE, Seen::whole),
    name!("packet.saddr", Text, Needs::SHAPE, TAKES_ADDRESSES, Seen::source),
    name!("packet.daddr", Text, Needs::SHAPE, TAKES_ADDRESSES, Seen::destination),
    name!("packet.sport", Integer, Needs::SHAPE, TAKES_PORTS, Seen::source_port),
    name!("packet.dport", Integer, Needs::SHAPE, TAKES_PORTS, Seen::destination_port),
    name!("packet.protocol", Text, Needs::SHAPE, TAKES_CAPTURE, Seen::protocol),
    name!("packet.length", Integer, Needs::SHAPE, TAKES_CAPTURE, Seen::length),
    name!("packet.tcp_flags", Text, Needs::SHAPE, "a captured TCP packet", Seen::tcp_flags),
    name!("packet.dns_name", Text, Needs::SHAPE, "a captured DNS message", Seen::dns_name),
    name!("packet.first", Bool, WITH_COPIES, TAKES_CAPTURE, Seen::is_first),
    // These are the packet in other forms, and so are not in the struct.
    Derived {
        path: "packet.summary",
        column_type: ColumnType::Text,
        choices: &[],
        needs: Needs::SHAPE,
        is_from_schema: false,
        takes: TAKES_CAPTURE,
        for_kind: line,
    },
    name!("packet.link", Text, Needs::SHAPE, TAKES_CAPTURE, Seen::link),
    name!("packet.frame", Bytes, Needs::SHAPE, TAKES_CAPTURE, Seen::frame),
];

/// To ask whether there is a packet takes none of its members, and so no search for copies.
pub(crate) fn as_condition(value: Expr) -> Expr {
    static IS_PRESENT: Derived =
        name!("packet", Bool, Needs::SHAPE, TAKES_CAPTURE, Seen::is_present);
    match value {
        Expr::Derived(derived, site) if derived.path == IS_PRESENT.path => {
            Expr::Derived(&IS_PRESENT, site)
        }
        other => other,
    }
}

/// What `any` covers of a captured packet.
pub(in crate::expr) fn searchable(kind: &EventKind<'_>) -> Expr {
    on_frames(kind, function!("packet_names", Nested, Needs::SHAPE, Seen::searchable))
}

/// The same with the addresses and names that a DNS response gives.
pub(super) fn names_and_answers(kind: &EventKind<'_>) -> Expr {
    on_frames(kind, function!("packet_names", Nested, Needs::SHAPE, Seen::names_and_answers))
}

/// A captured packet in one line, as tcpdump would print it.
pub(super) fn line(kind: &EventKind<'_>) -> Expr {
    on_frames(kind, function!("packet.summary", Text, Needs::SHAPE, Seen::summary))
}

/// What the stage that drops copies needs of each row. [`sighting`] takes the one value.
pub(crate) fn inputs_for_copies() -> Vec<Expr> {
    static SCHEMA_VALUES: Derived = Derived {
        path: "packet",
        column_type: ColumnType::Nested,
        choices: &[],
        needs: Needs::SHAPE,
        is_from_schema: false,
        takes: TAKES_CAPTURE,
        for_kind: |kind| {
            let record = |it| Op::Record(&["frame", "out_of_band", "link"]).of(schema_values(it));
            PacketKind::of(kind.event, kind.schema()).map_or(Expr::NULL, record)
        },
    };
    vec![Expr::Derived(&SCHEMA_VALUES, Site::NONE)]
}

/// The frame or fragment of a row, from the value of its [input](inputs_for_copies).
pub(crate) fn sighting<'a>(input: Value<'a>, scope: &Scope<'a>) -> Option<Sighting<'a>> {
    let Value::Record(input) = input else { return None };
    read(scope.event?, input.values().try_into().ok()?, scope.arena)
}

/// What [`read`] needs besides the event.
fn schema_values(kind: PacketKind) -> [Expr; 3] {
    let slot = |field: Option<usize>| field.map_or(Expr::NULL, Expr::Slot);
    let link = kind.link.map_or(Value::Null, |link| Value::UInt(link as u64));
    [slot(kind.frame_field), slot(kind.out_of_band_field), Expr::plain(link)]
}

fn read<'a>(
    event: &Event<'a>,
    [frame, out_of_band, link]: [Value<'a>; 3],
    arena: &'a Arena,
) -> Option<Sighting<'a>> {
    let link = link.integer().and_then(Link::from_number);
    packets::read(event, FromSchema { frame, out_of_band, link }, arena).sighting()
}

fn on_frames(kind: &EventKind<'_>, function: &'static EventFunction) -> Expr {
    PacketKind::of(kind.event, kind.schema())
        .filter(|packets| packets.has_network_headers)
        .map_or(Expr::NULL, |packets| Op::OnEvent(function).of(schema_values(packets)))
}

/// The frame of the event in scope.
struct Seen<'s, 'a> {
    sighting: Sighting<'a>,
    scope: &'s Scope<'a>,
}

impl<'s, 'a> Seen<'s, 'a> {
    fn new(operands: &'a [Expr], scope: &'s Scope<'a>) -> Option<Self> {
        let values = <&[Expr; 3]>::try_from(operands).ok()?.each_ref().map(|it| it.value(scope));
        Some(Self { sighting: read(scope.event?, values, scope.arena)?, scope })
    }

    fn packet(&self) -> Option<Packet<'a>> {
        self.sighting.frame().packet()
    }

    fn transport(&self) -> Option<Transport<'a>> {
        self.packet()?.transport()
    }

    fn is_present(&self) -> Option<Value<'a>> {
        Some(Value::Bool(true))
    }

    fn whole(&self) -> Option<Value<'a>> {
        let members = [
            ("saddr", self.source()),
            ("daddr", self.destination()),
            ("sport", self.source_port()),
            ("dport", self.destination_port()),
            ("protocol", self.protocol()),
            ("length", self.length()),
            ("tcp_flags", self.tcp_flags()),
            ("dns_name", self.dns_name()),
            ("first", self.is_first()),
        ];
        let arena = self.scope.arena;
        let names = arena.slice(&members.map(|(name, _)| name));
        let values = arena.slice(&members.map(|(_, value)| value.unwrap_or_default()));
        Some(Value::Record(arena.keep(Record::with_names(names, values))))
    }

    fn searchable(&self) -> Option<Value<'a>> {
        let values = [self.source(), self.destination(), self.dns_name()];
        Some(Value::List(self.scope.arena.slice(&values.map(Option::unwrap_or_default))))
    }

    fn names_and_answers(&self) -> Option<Value<'a>> {
        let (arena, message) = (self.scope.arena, self.transport().and_then(Dns::of));
        let answers = message.into_iter().flat_map(Dns::answers).filter_map(|(_, it)| match it {
            DnsAnswer::Address(address) => Some(Value::Ip(address)),
            DnsAnswer::Name(name) => Some(Value::Text(arena.text(|out| name.write(out)))),
            DnsAnswer::Other => None,
        });
        let all = Vec::from_iter(self.searchable().into_iter().chain(answers));
        Some(Value::List(arena.slice(&all)))
    }

    fn source(&self) -> Option<Value<'a>> {
        Some(Value::Ip(self.packet()?.addresses()?.0))
    }

    fn destination(&self) -> Option<Value<'a>> {
        Some(Value::Ip(self.packet()?.addresses()?.1))
    }

    fn source_port(&self) -> Option<Value<'a>> {
        Some(Value::UInt(self.transport()?.ports()?.0.into()))
    }

    fn destination_port(&self) -> Option<Value<'a>> {
        Some(Value::UInt(self.transport()?.ports()?.1.into()))
    }

    /// That of an IP packet; else the EtherType, which is too large to be taken for one.
    fn protocol(&self) -> Option<Value<'a>> {
        let (packet, arena) = (self.packet()?, self.scope.arena);
        let ether_type = Value::Hex(packet.ether_type().into());
        match packet.ether_type() {
            Packet::IPV4 | Packet::IPV6 => {
                let transport = packet.transport()?;
                let number = Value::UInt(transport.protocol().into());
                Some(transport.name().map_or(number, |name| arena.named(name, number)))
            }
            Packet::ARP => Some(arena.named("ARP", ether_type)),
            other => (other >= Packet::FIRST_ETHER_TYPE).then_some(ether_type),
        }
    }

    fn length(&self) -> Option<Value<'a>> {
        Some(Value::UInt(self.sighting.length()? as u64))
    }

    fn tcp_flags(&self) -> Option<Value<'a>> {
        const FLAGS: [&str; 8] = ["FIN", "SYN", "RST", "PSH", "ACK", "URG", "ECE", "CWR"];
        let (flags, arena) = (self.transport()?.tcp_flags()?, self.scope.arena);
        let names = arena.text(|out| {
            for (_, name) in (0..).zip(FLAGS).filter(|(bit, _)| flags >> bit & 1 != 0) {
                out.extend((!out.is_empty()).then_some(b'|'));
                out.extend_from_slice(name.as_bytes());
            }
        });
        let number = Value::Hex(flags.into());
        Some(if flags == 0 { number } else { arena.named(names, number) })
    }

    fn dns_name(&self) -> Option<Value<'a>> {
        let name = Dns::of(self.transport()?)?.name();
        Some(Value::Text(self.scope.arena.text(|out| name.write(out))))
    }

    fn is_first(&self) -> Option<Value<'a>> {
        Some(Value::Bool(!self.scope.environment?.packet_copies.contains(self.scope.event?)))
    }

    fn summary(&self) -> Option<Value<'a>> {
        Some(Value::Text(self.scope.arena.text(|out| self.sighting.write_summary(out))))
    }

    fn link(&self) -> Option<Value<'a>> {
        let link = self.sighting.at.link;
        Some(self.scope.arena.named(link.name(), Value::UInt(link as u64)))
    }

    fn frame(&self) -> Option<Value<'a>> {
        Some(Value::Bytes(self.sighting.bytes))
    }
}
