//! TraceLogging. The input is the metadata behind its size, then a line `===` and a payload.
#![no_main]

use etlq_fuzz::{decode, fitting, split, trace};
use etlq_plugins::Registry;
use etlq_testdata::{Event, Item, provider_guid};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let (metadata, payload) = split(input);
    let event = Event::manifest(provider_guid("Fuzz"), 0)
        .item(Item::provider_traits("Fuzz", &[]))
        .item(Item::tracelogging_schema(fitting(metadata)))
        .payload(fitting(payload));
    let events = [4, 8].map(|size| event.clone().pointer_size(size));
    decode(&[trace(events)], &Registry::builtin());
});
