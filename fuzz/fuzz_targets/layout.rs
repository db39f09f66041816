//! YAML schemas and the layout interpreter. The input is the file, then a line `===` and a payload.
#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let (schema, payload) = etlq_fuzz::split(input);
    etlq_fuzz::check_schema("yaml", schema, payload);
});
