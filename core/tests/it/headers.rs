//! Known values for every kind of record header, at both widths.

use etlq_core::{Arena, HeaderKind, Hook, Value};
use etlq_testdata::{Event, Item, Payload, uuid};

use crate::support::{GUID, OTHER_GUID, START, open, read_with, settings};

/// What `look` makes of `event`, which must be the same at both widths in traces of both widths.
#[track_caller]
fn at_both_widths(event: Event, look: fn(&etlq_core::Event<'_>) -> String) -> String {
    let mut texts = [(4, 4), (4, 8), (8, 4), (8, 8)].map(|(of_trace, of_event)| {
        let event = event.clone().pointer_size(of_event).payload(*b"payload");
        let trace = open(&settings().pointer_size(of_trace).build([event.clone(), event]));
        let (mut texts, damage) = read_with(&trace, |event| {
            (event.payload().to_vec(), event.pointer_size(), look(event))
        });
        assert_eq!((texts.len(), damage), (3, Vec::new()));
        let (payload, size, text) = texts.remove(2);
        assert_eq!((&payload[..], size), (&b"payload"[..], of_event));
        text
    });
    assert!(texts.iter().all(|text| *text == texts[0]), "{texts:#?}");
    std::mem::take(&mut texts[0])
}

/// The fields that are there, as `name=value`.
fn fields(event: &etlq_core::Event<'_>) -> String {
    let numbers = [
        ("elapsed", event.time().map(|time| (time.filetime() - START) as u64)),
        ("pid", event.pid().map(u64::from)),
        ("tid", event.tid().map(u64::from)),
        ("id", event.id().map(u64::from)),
        ("version", event.version().map(u64::from)),
        ("opcode", event.opcode().map(u64::from)),
        ("level", event.level().map(u64::from)),
        ("task", event.task().map(u64::from)),
        ("channel", event.channel().map(u64::from)),
        ("keywords", event.keywords()),
        ("kernel", event.cpu_times().map(|times| times.0.into())),
        ("user", event.cpu_times().map(|times| times.1.into())),
        ("sequence", event.message_sequence().map(u64::from)),
        ("component", event.message_component().map(u64::from)),
    ];
    let numbers = numbers.iter().filter_map(|(name, value)| Some(format!("{name}={}", (*value)?)));
    let guids = [event.provider_guid(), event.activity()].into_iter().flatten();
    let parts: Vec<_> = numbers.chain(guids.map(|guid| guid.to_string()[..8].to_owned())).collect();
    format!("{} {}", event.kind().name(), parts.join(" "))
}

fn items(event: &etlq_core::Event<'_>) -> String {
    fn flat(value: Value<'_>) -> String {
        let parts: Vec<_> = match value {
            Value::Record(record) => {
                record.iter().map(|(name, value)| format!("{name}={}", flat(value))).collect()
            }
            Value::List(values) => values.iter().copied().map(flat).collect(),
            Value::Null => return "null".into(),
            _ => return value.to_string(),
        };
        format!("({})", parts.join(" "))
    }
    let arena = Arena::default();
    let decoded = event.extended_items().map(|item| item.decode(&arena));
    decoded.map(|(name, value)| format!("{name}={}", flat(value))).collect::<Vec<_>>().join(" ")
}

/// Sets every field, so that one which the header lacks would show if it were read.
fn filled(event: Event) -> Event {
    let event = event.at(77).by(11, 22).level(3).task(0x1234).channel(16).keywords(1 << 63);
    event.kernel_time(5).user_time(6).activity(OTHER_GUID).sequence(8).component(9)
}

#[test]
fn each_kind_has_its_own_fields_and_no_others() {
    let classic = "elapsed=77 pid=11 tid=22 version=258 opcode=10 level=3 kernel=5 user=6 5f1c7a52";
    let cases = [
        (
            Event::system(0x0301, 4),
            "system elapsed=77 pid=11 tid=22 version=4 opcode=1 kernel=5 user=6 3d6fa8d0",
        ),
        (
            Event::compact(0x0524, 2),
            "compact elapsed=77 pid=11 tid=22 version=2 opcode=36 3d6fa8d1",
        ),
        (Event::perfinfo(0x0F2E, 2), "perfinfo elapsed=77 version=2 opcode=46 ce1dbfb4"),
        (Event::classic(GUID, 10).version(258), &format!("classic {classic}")),
        (Event::instance(GUID, 10, 1, 2, OTHER_GUID).version(258), &format!("instance {classic}")),
        (
            Event::manifest(GUID, 300).version(2).opcode(9),
            "event elapsed=77 pid=11 tid=22 id=300 version=2 opcode=9 level=3 task=4660 channel=16 \
             keywords=9223372036854775808 kernel=5 user=6 5f1c7a52 01234567",
        ),
        (Event::wpp(GUID, 12), "message elapsed=77 pid=11 tid=22 id=12 5f1c7a52"),
    ];
    for (event, expected) in cases {
        assert_eq!(at_both_widths(filled(event), fields), expected);
    }
}

#[test]
fn ids_of_minus_one_are_no_ids() {
    let event = Event::compact(0x0524, 2).by(u32::MAX, u32::MAX);
    assert_eq!(at_both_widths(event, fields), "compact elapsed=0 version=2 opcode=36 3d6fa8d1");
}

#[test]
fn a_kernel_event_has_its_hook_under_a_classic_header_too() {
    let process = uuid!("3d6fa8d0-fe05-11d0-9dda-00c04fd7ba7c");
    let bytes = settings().build([Event::classic(process, 1), Event::perfinfo(0x0301, 4)]);
    let (hooks, _) = read_with(&open(&bytes), |event| (event.hook(), event.kernel_hook()));
    assert_eq!(hooks[1..], [(None, Some(Hook(0x0301))), (Some(Hook(0x0301)), Some(Hook(0x0301)))]);
}

#[test]
fn counters_and_the_pebs_index_lie_between_a_kernel_header_and_its_payload() {
    for event in [Event::system, Event::compact, Event::perfinfo].map(|make| make(0x0524, 2)) {
        let seven = event.clone().counters(&[1, 2, 3, 4, 5, 6, 7]);
        assert_eq!(at_both_widths(seven.clone(), items), "counters=(1 2 3 4 5 6 7)");
        assert!(at_both_widths(seven, fields).contains(" version=2 "));
        assert_eq!(at_both_widths(event.clone().pebs_index(9), items), "pebs_index=9");
        let both = event.counters(&[4]).pebs_index(9);
        assert_eq!(at_both_widths(both, items), "counters=(4) pebs_index=9");
    }
}

#[test]
fn an_instance_header_gives_its_ids_as_an_item() {
    assert_eq!(
        at_both_widths(Event::instance(GUID, 1, 7, 8, OTHER_GUID), items),
        format!("instance=(id=7 parent_id=8 parent_guid={OTHER_GUID})")
    );
}

#[test]
fn each_extended_item_is_decoded_alone_and_in_a_row() {
    let cases = [
        (Item::related_activity(GUID), format!("related_activity={GUID}")),
        (Item::sid("S-1-5-21-1-2-3-1001"), "sid=S-1-5-21-1-2-3-1001".into()),
        (Item::session(2), "session=2".into()),
        (Item::instance(1, 2, GUID), format!("instance=(id=1 parent_id=2 parent_guid={GUID})")),
        (Item::stack32(1, &[16, 32, 48]), "stack=(match_id=1 frames=(0x10 0x20 0x30))".into()),
        (Item::stack64(0, &[1 << 40]), "stack=(match_id=0 frames=(0x10000000000))".into()),
        (Item::pebs_index(5), "pebs_index=5".into()),
        (Item::counters(&[6, 7]), "counters=(6 7)".into()),
        (Item::new(9, [0xAB, 0xCD]), "psm_key=abcd".into()),
        (Item::event_key(8), "event_key=8".into()),
        (Item::tracelogging_schema(b"\x81\x01E\0"), "tags=0x204000".into()),
        (
            Item::provider_traits("Shop", &[(2, GUID), (1, OTHER_GUID)]),
            format!("provider=(name=Shop group={OTHER_GUID} decode_guid={GUID})"),
        ),
        (Item::process_start_key(9), "process_start_key=9".into()),
        (Item::new(14, Payload::new().guid(GUID)), format!("control_guid={GUID}")),
        (Item::new(15, Payload::new().i64(-3)), "qpc_delta=-3".into()),
        (Item::container(GUID), format!("container={GUID}")),
        (Item::stack_key32(1, 0xA), "stack_key=(match_id=1 key=0xa)".into()),
        (Item::stack_key64(2, 1 << 32), "stack_key=(match_id=2 key=0x100000000)".into()),
        (Item::new(99, [1, 2, 3]), "item_99=010203".into()),
        (Item::new(1, [1, 2, 3]), "item_1=010203".into()),
    ];
    let mut all = Event::manifest(GUID, 1);
    for (item, expected) in &cases {
        assert_eq!(&at_both_widths(Event::manifest(GUID, 1).item(item.clone()), items), expected);
        all = all.item(item.clone());
    }
    assert_eq!(at_both_widths(all.clone(), items), cases.map(|(_, text)| text).join(" "));
    let shortcuts = at_both_widths(all, |event| {
        format!("{:?}", (event.related_activity(), event.provider_name(), event.decode_guid()))
    });
    assert_eq!(shortcuts, format!("{:?}", (Some(GUID), Some("Shop"), Some(GUID))));
}

#[test]
fn a_message_has_the_fields_that_its_options_name() {
    for options in 0..=u16::from(u8::MAX) {
        let has = |option: u16| options & option != 0;
        let event = filled(Event::wpp(GUID, 12)).options(options).payload(*b"payload");
        let (events, damage) = read_with(&open(&settings().pointer_size(4).build([event])), |it| {
            (fields(it), it.pointer_size(), it.payload() == b"payload")
        });
        let parts = [
            (true, "message"),
            (has(0x08), "elapsed=77"),
            (has(0x20), "pid=11 tid=22"),
            (true, "id=12"),
            (has(0x01), "sequence=8"),
            (has(0x04), "component=9"),
            (has(0x02) && !has(0x04), "5f1c7a52"),
        ];
        let expected: Vec<_> = parts.iter().filter(|part| part.0).map(|part| part.1).collect();
        assert_eq!(events[1], (expected.join(" "), if has(0x80) { 8 } else { 4 }, true));
        assert_eq!(damage, []);
    }
}

#[test]
fn a_record_that_its_writer_never_completed_is_an_event_of_its_own_kind() {
    const HEADER_TYPE: usize = 2;
    let event = Event::manifest(GUID, 1);
    let (mut bytes, places) = settings().build_mapped([event.clone(), event]);
    bytes[places[1].records[0].offset + HEADER_TYPE] = 0x0D;
    let (kinds, damage) = read_with(&open(&bytes), |event| event.kind());
    assert_eq!(kinds, [HeaderKind::System, HeaderKind::Error, HeaderKind::Event]);
    assert_eq!(damage, []);
}
