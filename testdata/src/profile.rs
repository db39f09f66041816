//! A synthetic CPU profile of a made-up program that makes thumbnails, and that program's PDB.

use crate::{Event, Pdb, Trace, Uuid, kernel, uuid};

/// The GUID of [`pdb`], whose age is 1.
pub const SIGNATURE: Uuid = uuid!("7c1d5e02-94ab-4f63-8d10-5be3a6c7f948");

const PROCESS: u32 = 5120;
const THREAD: u32 = 5124;
const PROGRAM: u64 = 0x7ff6_4000_0000;
const NTDLL: u64 = 0x7ffa_1000_0000;
const IMAGE_SIZE: u64 = 0x20_0000;
const TICKS_PER_SAMPLE: i64 = 10_000;

/// They lie back to back, from the start of the code.
const FUNCTIONS: [&str; 7] = [
    "main",
    "make_thumbnail",
    "Jpeg::decode",
    "Image::resize",
    "Image::pixel",
    "Jpeg::encode",
    "dct",
];
const CODE_START: u32 = 0x1000;
const FUNCTION_SIZE: u32 = 0x100;

/// Each number of samples with its calls below `make_thumbnail`. A name that is no function stands for ntdll.
const STACKS: [(usize, &[&str]); 7] = [
    (12, &["Jpeg::decode"]),
    (9, &["Jpeg::decode", "dct"]),
    (10, &["Image::resize"]),
    (46, &["Image::resize", "Image::pixel"]),
    (12, &["Image::resize", "Image::pixel", "the heap"]),
    (5, &["Jpeg::encode"]),
    (6, &["Jpeg::encode", "dct"]),
];

fn offsets() -> impl Iterator<Item = (&'static str, u32)> {
    FUNCTIONS.into_iter().zip((CODE_START..).step_by(FUNCTION_SIZE as usize))
}

fn address_in(function: &str) -> u64 {
    let offset = offsets().find(|&(name, _)| name == function);
    offset.map_or(NTDLL + 0x2_b3c1, |(_, offset)| PROGRAM + u64::from(offset) + 0x24)
}

/// The bytes of `symbols/thumbs.pdb`.
#[must_use]
pub fn pdb() -> Vec<u8> {
    let functions = offsets().map(|(name, offset)| (name, offset, FUNCTION_SIZE));
    Pdb::new(SIGNATURE, 1).functions(functions).build()
}

/// The bytes of `profile.etl`.
#[must_use]
pub fn trace() -> Vec<u8> {
    let ntdll = uuid!("0b6f3a11-2c57-4e8d-9a42-d17e80c5b336");
    let rundown = [
        kernel::process_rundown(PROCESS, 4312, "thumbs.exe", r"thumbs.exe C:\Photos"),
        kernel::thread_rundown(PROCESS, THREAD),
        kernel::image_pdb(PROCESS, PROGRAM, r"C:\build\thumbs.pdb", SIGNATURE, 1),
        kernel::image_rundown(PROCESS, PROGRAM, IMAGE_SIZE, r"\Tools\thumbs.exe"),
        kernel::image_pdb(PROCESS, NTDLL, "ntdll.pdb", ntdll, 1),
        kernel::image_rundown(PROCESS, NTDLL, IMAGE_SIZE, r"\Windows\System32\ntdll.dll"),
    ];
    let mut events: Vec<Event> = rundown.into_iter().map(|event| event.at(1)).collect();
    let stacks = STACKS.into_iter().flat_map(|(count, calls)| std::iter::repeat_n(calls, count));
    for (ticks, calls) in (1..).map(|number| number * TICKS_PER_SAMPLE).zip(stacks) {
        let functions = ["main", "make_thumbnail"].iter().chain(calls).rev();
        let frames: Vec<_> = functions.map(|function| address_in(function)).collect();
        events.push(kernel::sample(THREAD, frames[0]).at(ticks));
        events.push(kernel::stack_walk(ticks, PROCESS, THREAD, &frames).at(ticks + 1));
    }
    Trace::new().session_name("etlq synthetic profile").cpus(1).buffer_size(4096).build(events)
}
