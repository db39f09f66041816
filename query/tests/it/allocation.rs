//! No event allocates: four times the events take no more allocations than the buffers that hold them.

use etlq_core::Trace;
use etlq_plugins::Registry;
use etlq_testdata::{TraceLogging, dotnet, kernel};

use crate::parse;

fn trace(rounds: i64) -> Trace {
    let round = |number: i64| {
        let logged = TraceLogging::new("P", "E")
            .wstr("Message", "Größe")
            .structure("S", TraceLogging::members().u32("N", 1));
        let events = [
            kernel::sample(5, 0x1010),
            kernel::stack_walk(number, 10, 5, &[0x1010, 2]),
            kernel::disk_read(5, 7, 0, 1, 0),
        ];
        events
            .into_iter()
            .chain([logged.event(), dotnet::allocation_tick("System.String", 100, 0)])
            .map(move |event| event.at(number))
    };
    let rundown = [
        kernel::process_rundown(10, 1, "a.exe", ""),
        kernel::thread_rundown(10, 5),
        kernel::file_rundown(7, r"\a"),
    ];
    crate::trace(rundown.into_iter().chain((1..rounds).flat_map(round)))
}

#[test]
fn allocations_do_not_grow_with_the_events() {
    let registry = Registry::builtin();
    let traces = [500, 2000].map(|rounds| [trace(rounds)]);
    let queries = [
        "",
        "any contains 'string' or path like '*a' | select upper(message), ext",
        "stats sum(TransferSize), max(TypeName), last(data) by process",
    ];
    for query in queries.map(parse) {
        let count = |traces: &[Trace; 1]| {
            allocation_counter::measure(|| {
                drop(query.over(traces, &registry).threads(1).for_each(|_| ()).unwrap())
            })
            .count_total
        };
        // The first run loads the schemas.
        let [_, few, many] = [&traces[0], &traces[0], &traces[1]].map(count);
        let more_buffers = (traces[1][0].buffers().len() - traces[0][0].buffers().len()) as u64;
        assert!(
            more_buffers < 100 && many <= few + 4 * more_buffers + 30,
            "{few} for 2,500 events, {many} for 10,000"
        );
    }
}
