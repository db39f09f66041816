//! A synthetic trace that is hard to show: a thousand providers, long paths, and texts that look like markup.

use crate::{Trace, TraceLogging, kernel};

/// It is in every kind of name and value. A page that took it for markup would have an element with the id `planted`.
pub const MARKUP: &str = r#""'><img id=planted src=x onerror="document.title='planted'">`&amp;"#;

const PROVIDERS: u32 = 1000;
const GENERATIONS: u32 = 20;
const MARKED_PROCESS: u32 = 100;
const MARKED_THREAD: u32 = 101;
const IMAGE: u64 = 0x7ff6_4000_0000;
const TICKS_PER_EVENT: i64 = 100_000;

/// The bytes of the trace.
#[must_use]
pub fn trace() -> Vec<u8> {
    let long_path =
        format!(r"C:\Users\Ada{}\report.docx", r"\A folder with a rather long name".repeat(30));
    let mut events = vec![
        kernel::computer(MARKUP),
        kernel::process_rundown(MARKED_PROCESS, 4, MARKUP, MARKUP),
        kernel::thread_rundown(MARKED_PROCESS, MARKED_THREAD),
        kernel::image_rundown(MARKED_PROCESS, IMAGE, 0x1_0000, MARKUP),
        kernel::file_create(MARKED_THREAD, 0x10, &long_path),
        kernel::sample(MARKED_THREAD, IMAGE),
    ];
    for parent in (MARKED_PROCESS..).step_by(4).take(GENERATIONS as usize) {
        let name = format!("{}{parent}.exe", "LongProgramName".repeat(4));
        events.push(kernel::process_start(parent + 4, parent, &name, &long_path));
    }
    let marked = TraceLogging::new(MARKUP, MARKUP)
        .wstr(MARKUP, MARKUP)
        .wstr("Path", &long_path)
        .wstr("Reversed", "photo\u{202e}gpj.exe")
        .wstr("Lines", "one\r\ntwo")
        .u64("Large", u64::MAX);
    events.push(marked.event().by(MARKED_PROCESS, MARKED_THREAD).level(2));
    for number in 0..PROVIDERS {
        let provider = format!("Contoso.{}{number}", "Department.".repeat(number as usize % 12));
        let event = TraceLogging::new(&provider, "Tick").u32("Number", number).event();
        events.push(event.by(MARKED_PROCESS, MARKED_THREAD).level(4));
    }

    let times = (1..).map(|number| number * TICKS_PER_EVENT);
    let mut events = Vec::from_iter(events.into_iter().zip(times).map(|(event, at)| event.at(at)));
    let last = (events.len() as i64 + 1) * TICKS_PER_EVENT;
    let frames = Vec::from_iter((0..120).map(|depth| IMAGE + depth * 0x10));
    events.push(kernel::sample(MARKED_THREAD, IMAGE).at(last));
    events.push(kernel::stack_walk(last, MARKED_PROCESS, MARKED_THREAD, &frames).at(last + 1));
    Trace::new().session_name(MARKUP).build(events)
}
