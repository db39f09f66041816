//! Compiled manifests. The input is a WEVT_TEMPLATE resource or a whole PE file, then a message table, then a payload,
//! with a line `===` between them.
#![no_main]

use etlq_fuzz::{check_schema, split};

#[expect(dead_code, reason = "the fuzzer makes the resources")]
#[path = "../../plugins/src/sources/tests/pe_builder.rs"]
mod pe_builder;

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let (templates, rest) = split(input);
    let (messages, payload) = split(rest);
    if templates.starts_with(b"MZ") {
        check_schema("dll", templates, payload);
    } else {
        check_schema("dll", &pe_builder::image(Some(templates), Some(messages)), payload);
    }
});
