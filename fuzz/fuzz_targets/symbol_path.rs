//! The syntax of `_NT_SYMBOL_PATH`, and `file.ptr`. The input is tried as each. Nothing is searched for, so no file is
//! opened and no server is asked.
#![no_main]

// This module is private to its crate.
#[path = "../../symbols/src/places/pointer.rs"]
mod pointer;

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    if let Err(error) = etlq_symbols::Symbols::builder().path(&*String::from_utf8_lossy(input)) {
        assert!(!error.to_string().contains('\x1B'), "an error can steer the terminal");
    }
    if let Ok(path) = pointer::target(input) {
        assert!(!path.replace('/', "\\").starts_with(r"\\"), "a pointer leads to a share");
    }
});
