//! What the fuzz targets share. They reach every parser through the public API.
#![forbid(unsafe_code)]

use std::hint::black_box;
use std::path::PathBuf;
use std::sync::LazyLock;

use etlq_core::Trace;
use etlq_plugins::{Registry, author};
use etlq_query::{HuntBuilder, Lists, Query};
use etlq_testdata::{Event, TraceLogging, Uuid, kernel};

/// Divides an input that has several parts.
const SEPARATOR: &[u8] = b"\n===\n";
/// The most that one part may add to a record, which holds 65,535 bytes.
const MOST_PART_BYTES: usize = 30_000;
/// How many events of a schema are tried on the payload.
const MOST_EVENTS: usize = 12;

/// The input up to its first separator, and what follows that.
pub fn split(input: &[u8]) -> (&[u8], &[u8]) {
    let found = input.windows(SEPARATOR.len()).position(|window| window == SEPARATOR);
    found.map_or((input, &[]), |end| (&input[..end], &input[end + SEPARATOR.len()..]))
}

/// As much of `part` as fits in a record.
pub fn fitting(part: &[u8]) -> &[u8] {
    &part[..part.len().min(MOST_PART_BYTES)]
}

/// A sound trace of `events`.
pub fn trace(events: impl IntoIterator<Item = Event>) -> Trace {
    let bytes = etlq_testdata::Trace::new().buffer_size(64 << 10).build(events);
    Trace::new("fuzz.etl", bytes).unwrap()
}

/// Runs `query`, and turns every value into text.
pub fn run(query: &Query, traces: &[Trace], registry: &Registry) {
    let mut text = Vec::new();
    let ran = query.over(traces, registry).threads(1).for_each(|row| {
        text.clear();
        row.iter().for_each(|(_, value)| value.write_text(&mut text));
        assert!(str::from_utf8(&text).is_ok(), "a value is not UTF-8");
    });
    black_box((ran.map_err(|error| error.to_string()).is_ok(), registry.take_notices()));
}

/// Runs a hunt, if it can be built, over a few events. `text` is in some of them, as a field and as bytes.
pub fn hunt(builder: HuntBuilder, text: &[u8]) {
    static REGISTRY: LazyLock<Registry> = LazyLock::new(Registry::builtin);
    let hunt = match builder.build() {
        Ok(hunt) => hunt,
        Err(error) => return drop(black_box(error.to_string())),
    };
    let bytes = &text[..text.len().min(MOST_PART_BYTES / 4)];
    let (text, address) = (String::from_utf8_lossy(bytes), "10.0.0.1:80".parse().unwrap());
    let events = [
        kernel::process_start(42, 4, "cmd.exe", "cmd /c dir"),
        kernel::image_load(42, 0x1000, 0x100, r"\Device\HarddiskVolume1\PROGRA~1\ä.dll"),
        kernel::tcp_connect(42, address, address),
        TraceLogging::new("Fuzz", "Text").wstr("A", &text).event(),
        Event::manifest(Uuid::max(), 1).payload(bytes),
    ];
    let query = Query::parse_hunt("", Lists::new(), &hunt).unwrap();
    run(&query, &[trace(events.into_iter().zip(1..).map(|(it, ticks)| it.at(ticks)))], &REGISTRY);
}

/// Decodes every event in full.
pub fn decode(traces: &[Trace], registry: &Registry) {
    static ALL: LazyLock<Query> = LazyLock::new(|| {
        Query::parse("select time, provider, name, pid, tid, message, data, undecoded, ext")
            .unwrap()
    });
    run(&ALL, traces, registry);
}

/// Loads `schema` from a file with this extension. If that works, its YAML form must load too, and its first events
/// are decoded from `payload`.
pub fn check_schema(extension: &str, schema: &[u8], payload: &[u8]) {
    let load = |extension, bytes| Registry::builder().schema(write(extension, bytes)).build();
    let registry = match load(extension, schema) {
        Ok(registry) => registry,
        Err(error) => return drop(black_box(error.to_string())),
    };
    let mut events = Vec::new();
    for file in author::import(&registry).iter().take(2) {
        if let Err(error) = load("yml", file.yaml.as_bytes()) {
            panic!("the imported schema does not load: {error}\n{}", file.yaml);
        }
        events.extend(events_of(&file.yaml).into_iter().take(MOST_EVENTS));
    }
    let sized = events.into_iter().zip([8, 4].into_iter().cycle());
    let events = sized.map(|(event, size)| event.pointer_size(size).payload(fitting(payload)));
    decode(&[trace(events)], &registry);
}

fn write(extension: &str, bytes: &[u8]) -> PathBuf {
    static FOLDER: LazyLock<PathBuf> = LazyLock::new(|| tempfile::tempdir().unwrap().keep());
    let path = FOLDER.join("schema").with_extension(extension);
    std::fs::write(&path, bytes).unwrap();
    path
}

/// The events that an imported schema describes, found by the words that it is always written with.
fn events_of(yaml: &str) -> Vec<Event> {
    let (mut guid, mut events) = (Uuid::nil(), Vec::<Event>::new());
    let words: Vec<_> = yaml.split([' ', '\n', '{', '}', '[', ']', ',']).collect();
    let words: Vec<_> = words.into_iter().filter(|word| !word.is_empty()).collect();
    for pair in words.windows(2) {
        let number = match pair[1].strip_prefix("0x") {
            Some(hex) => u16::from_str_radix(hex, 16),
            None => pair[1].parse(),
        };
        match (pair[0], number) {
            ("guid:", _) => guid = pair[1].parse().unwrap_or(guid),
            ("id:", Ok(id)) => events.extend([Event::wpp(guid, id), Event::manifest(guid, id)]),
            ("opcode:", Ok(opcode)) => events.push(Event::classic(guid, opcode as u8)),
            ("hook:", Ok(hook)) => events.push(Event::system(hook, 0)),
            ("version:", Ok(version)) => {
                let last = events.pop().map(|event| event.version(version));
                events.extend(last);
            }
            _ => {}
        }
    }
    events
}
