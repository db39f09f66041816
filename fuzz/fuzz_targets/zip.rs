//! Archives, and the recovery of a zip without its directory. The input is a .zip file, or any other archive.
#![no_main]

use std::hint::black_box;

use etlq_session::Session;

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let builder = Session::builder().threads(1).bytes("fuzz.zip", input);
    if let Ok(session) = builder.open_leniently(|problem| drop(black_box(problem.to_string()))) {
        black_box(session.traces().iter().map(|trace| trace.buffers().len()).sum::<usize>());
    }
});
