//! EventMetadata records. The input is an event's description, then a map, then a payload, with a line `===` between them.
#![no_main]

use etlq_fuzz::{decode, fitting, split, trace};
use etlq_plugins::Registry;
use etlq_testdata::{Event, Uuid, uuid};

const EVENT_METADATA: Uuid = uuid!("bbccf6c1-6cd1-48c4-80ff-839482e37671");
const EVENT_INFO: u8 = 32;
const MAP_INFO: u8 = 33;

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let (info, rest) = split(input);
    let (map, payload) = split(rest);
    // A description starts with the GUIDs of its provider and its class, then the event's descriptor.
    let ([provider, class, descriptor, ..], _) = info.as_chunks::<16>() else { return };
    let &[low, high, version, _channel, _level, opcode, ..] = descriptor;
    let described = [
        Event::manifest(Uuid::from_bytes_le(*provider), u16::from_le_bytes([low, high])),
        Event::classic(Uuid::from_bytes_le(*class), opcode),
    ];
    let described = described.map(|event| event.version(version.into()).payload(fitting(payload)));
    let records = [(EVENT_INFO, info), (MAP_INFO, map)]
        .map(|(opcode, bytes)| Event::classic(EVENT_METADATA, opcode).payload(fitting(bytes)));
    decode(&[trace(records.into_iter().chain(described))], &Registry::builtin());
});
