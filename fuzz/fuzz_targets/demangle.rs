//! The decorated name of a function. The input is the name.
#![no_main]

libfuzzer_sys::fuzz_target!(|input: &str| {
    if let Some(name) = etlq_symbols::demangle(input) {
        assert!(name.len() <= 64 * input.len() + (64 << 10), "a name has grown past the limit");
    }
});
