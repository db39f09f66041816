//! Lists of indicators. The input is a list, a separator, and a text that it is looked for in.
#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let ((list, text), mut hunt) = (etlq_fuzz::split(input), etlq_query::Hunt::builder());
    if hunt.indicators("fuzz.txt", &String::from_utf8_lossy(list)).is_ok() {
        etlq_fuzz::hunt(hunt, text);
    }
});
