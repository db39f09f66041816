//! The query language. The input is a query, which is run on a tiny trace if it is right.
#![no_main]

use std::hint::black_box;
use std::sync::LazyLock;

use etlq_core::Trace;
use etlq_plugins::Registry;
use etlq_query::Query;
use etlq_testdata::{TraceLogging, kernel};

static TRACES: LazyLock<[Trace; 1]> = LazyLock::new(|| {
    let extremes = TraceLogging::new("Fuzz", "Extremes")
        .u64("a", u64::MAX)
        .i64("b", i64::MIN)
        .f64("c", f64::NAN)
        .u32("d", 0)
        .wstr("e", "ßİ é");
    let address = "10.0.0.1:80".parse().unwrap();
    let events = [
        kernel::process_start(42, 4, "cmd.exe", "cmd /c dir"),
        kernel::thread_start(42, 7),
        kernel::file_name(1, r"C:\a.txt"),
        kernel::disk_read(7, 1, 0, 512, 9),
        kernel::stack_walk(4, 42, 7, &[0x1000, 0x2000]),
        kernel::tcp_send(42, address, address, 100),
        extremes.clone().event().by(42, 7),
        extremes.event().by(42, 7),
    ];
    [etlq_fuzz::trace(events.into_iter().zip(1..).map(|(event, ticks)| event.at(ticks)))]
});
static REGISTRY: LazyLock<Registry> = LazyLock::new(Registry::builtin);

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    match Query::parse(&String::from_utf8_lossy(input)) {
        Ok(query) => {
            black_box(query.explain());
            etlq_fuzz::run(&query, &*TRACES, &REGISTRY);
        }
        Err(error) => drop(black_box(error.to_string())),
    }
});
