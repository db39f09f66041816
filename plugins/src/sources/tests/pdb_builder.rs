//! Writes a small PDB: one module with one procedure and its annotations, and one enumeration.

use etlq_testdata::Payload;

const PAGE: usize = 512;
const MODULE_STREAM: u16 = 4;
const FIRST_TYPE: u32 = 0x1000;

pub(super) fn build(
    function: &str,
    annotations: &[&[&str]],
    enum_name: &str,
    labels: &[(&str, i32)],
) -> Vec<u8> {
    let symbols = symbols(function, annotations);
    container(&[Vec::new(), Vec::new(), types(enum_name, labels), modules(symbols.len()), symbols])
}

fn record(kind: u16, body: Payload) -> Vec<u8> {
    let mut body = body.into_bytes();
    body.resize(body.len().next_multiple_of(4), 0xF1);
    Payload::new().u16(body.len() as u16 + 2).u16(kind).bytes(body).into_bytes()
}

fn symbols(function: &str, annotations: &[&[&str]]) -> Vec<u8> {
    let mut stream =
        Payload::new().u32(4).bytes(record(0x1110, Payload::new().zeros(35).astr(function)));
    for strings in annotations {
        let head = Payload::new().zeros(6).u16(strings.len() as u16);
        stream =
            stream.bytes(record(0x1019, strings.iter().fold(head, |body, text| body.astr(text))));
    }
    stream.into_bytes()
}

/// Each label has a field list of its own, which continues in the one before.
fn types(enum_name: &str, labels: &[(&str, i32)]) -> Vec<u8> {
    let mut stream = Payload::new().u32(20_040_203).u32(56).u32(FIRST_TYPE).zeros(44);
    for (index, &(label, number)) in (FIRST_TYPE..).zip(labels) {
        let mut list = Payload::new().u16(0x1502).u16(3).u16(0x8003).i32(number).astr(label);
        if index > FIRST_TYPE {
            list = list.u8(0xF1).u16(0x1404).u16(0).u32(index - 1);
        }
        stream = stream.bytes(record(0x1203, list));
    }
    let declared = |list| record(0x1507, Payload::new().zeros(8).u32(list).astr(enum_name));
    stream.bytes(declared(0)).bytes(declared(FIRST_TYPE + labels.len() as u32 - 1)).into_bytes()
}

fn modules(symbols_size: usize) -> Vec<u8> {
    let module = Payload::new().zeros(34).u16(MODULE_STREAM).u32(symbols_size as u32).zeros(24);
    let module = module.astr("a.obj").astr("a.obj").into_bytes();
    let header =
        Payload::new().i32(-1).u32(19_990_903).u32(1).zeros(12).u32(module.len() as u32).zeros(36);
    header.bytes(module).into_bytes()
}

/// Page 0 is the header, page 1 names the directory's page 2, and the streams follow.
fn container(streams: &[Vec<u8>]) -> Vec<u8> {
    let sizes = streams.iter().map(|stream| stream.len() as u32);
    let pages = 3 + streams.iter().map(|stream| stream.len().div_ceil(PAGE)).sum::<usize>() as u32;
    let numbers = [streams.len() as u32].into_iter().chain(sizes).chain(3..pages);
    let directory: Vec<_> = numbers.flat_map(u32::to_le_bytes).collect();
    let header =
        Payload::new().bytes(b"Microsoft C/C++ MSF 7.00\r\n\x1aDS\0\0\0").u32(PAGE as u32).u32(1);
    let header = header.u32(pages).u32(directory.len() as u32).u32(0).u32(1).into_bytes();
    let mut file = Vec::new();
    for part in [header, vec![2], directory].iter().chain(streams) {
        file.extend(part);
        file.resize(file.len().next_multiple_of(PAGE), 0);
    }
    // Readers take the first 4 KiB at once.
    file.resize(file.len().max(4096), 0);
    file
}
