//! Sigma rules. The input is a file of them, which is run on a few events if any is right.
#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let mut hunt = etlq_query::Hunt::builder();
    hunt.rules("fuzz.yml", &String::from_utf8_lossy(input));
    etlq_fuzz::hunt(hunt, b"");
});
