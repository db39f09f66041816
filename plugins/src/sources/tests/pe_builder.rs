//! Writes PE files that hold nothing but resources, and a small compiled manifest to put in them.

use etlq_testdata::{Payload, Uuid};

const SECTION_OFFSET: u32 = 0x200;
const SECTION_ADDRESS: u32 = 0x1000;
/// Marks a directory entry that has a name, or leads to a table.
const HIGH_BIT: u32 = 1 << 31;

/// Bytes to which parts are added, each at an offset that later parts can cite.
struct Blob(Vec<u8>);

impl Blob {
    fn add(&mut self, part: Payload) -> u32 {
        let offset = self.0.len() as u32;
        self.0.extend(part.into_bytes());
        offset
    }

    fn name(&mut self, name: &str) -> u32 {
        self.add(Payload::new().u32(2 * name.len() as u32 + 6).wstr(name))
    }

    fn start_with(mut self, head: Payload) -> Vec<u8> {
        let head = head.into_bytes();
        self.0[..head.len()].copy_from_slice(&head);
        self.0
    }
}

/// A 64-bit file if it has templates, else a 32-bit one, as `.mui` files are. Each resource is there in English, and
/// as nonsense in German.
pub(super) fn image(templates: Option<&[u8]>, messages: Option<&[u8]>) -> Vec<u8> {
    let table = |named: usize, entries: &[(u32, u32)]| {
        let head = Payload::new().zeros(12).u16(named as u16).u16((entries.len() - named) as u16);
        entries.iter().fold(head, |table, &(name, offset)| table.u32(name).u32(offset))
    };
    let mut section = Blob(vec![0; 32]);
    let type_name = section.add(Payload::new().u16(13).utf16("WEVT_TEMPLATE"));
    let mut types = Vec::new();
    let mut contents = Vec::new();
    for (id, data) in [(type_name | HIGH_BIT, templates), (11, messages)] {
        let Some(data) = data else { continue };
        let german = section.add(Payload::new().u32(SECTION_ADDRESS).u32(4).zeros(8));
        let english = section.add(Payload::new().u32(0).u32(data.len() as u32).zeros(8));
        let languages = section.add(table(0, &[(0x407, german), (0x409, english)]));
        types.push((id, section.add(table(0, &[(1, languages | HIGH_BIT)])) | HIGH_BIT));
        contents.push((english as usize, data));
    }
    for (entry, data) in contents {
        let address = SECTION_ADDRESS + section.add(Payload::new().bytes(data));
        section.0[entry..][..4].copy_from_slice(&address.to_le_bytes());
    }
    let section = section.start_with(table(templates.is_some().into(), &types));
    let size = section.len() as u32;
    let (magic, fixed_size) = if templates.is_some() { (0x20B, 112) } else { (0x10B, 96) };
    let dos = Payload::new().bytes("MZ").zeros(58).u32(64);
    let coff =
        dos.bytes("PE\0\0").u16(0x8664).u16(1).zeros(12).u16(fixed_size as u16 + 128).u16(0x2022);
    let optional = coff
        .u16(magic)
        .zeros(fixed_size - 6)
        .u32(16)
        .zeros(16)
        .u32(SECTION_ADDRESS)
        .u32(size)
        .zeros(104);
    let headers =
        optional.bytes(".rsrc\0\0\0").u32(size).u32(SECTION_ADDRESS).u32(size).u32(SECTION_OFFSET);
    let mut file = headers.into_bytes();
    file.resize(SECTION_OFFSET as usize, 0);
    file.extend(section);
    file
}

/// Texts with ids from 1. Those at even places are UTF-16, the others 8-bit.
pub(super) fn message_table(texts: &[&str]) -> Vec<u8> {
    let head = Payload::new().u32(1).u32(1).u32(texts.len() as u32).u32(16);
    let entry = |table: Payload, (index, text): (usize, &&str)| {
        let (line, is_wide) = (format!("{text}\r\n"), index % 2 == 0);
        let text = if is_wide { Payload::new().wstr(&line) } else { Payload::new().astr(&line) }
            .into_bytes();
        table.u16(text.len() as u16 + 4).u16(is_wide.into()).bytes(text)
    };
    texts.iter().enumerate().fold(head, entry).into_bytes()
}

/// The provider `Shop`. Its event 1, `Order/Start`, has message 1 and the fields `Count`, `State` (whose value 1 has
/// message 2) and `Items`: `Count` times `Size` and `Sku`. The template of event 2 is a struct that holds itself.
pub(super) fn crim(guid: Uuid) -> Vec<u8> {
    const NO_MESSAGE: u32 = u32::MAX;
    let mut blob = Blob(vec![0; 36]);
    let [count, state, items, size, sku, states, order, start] =
        ["Count", "State", "Items", "Size", "Sku", "States", "Order", "win:Start"]
            .map(|name| blob.name(name));
    let block = |signature: &str| Payload::new().bytes(signature).u32(0);
    let map = blob.add(block("VMAP").u32(states).u32(0).u32(1).u32(1).u32(2));
    // Flags, the two types or a struct's first member and size, map, count, length, name.
    let item = |flags, types: [u8; 4], map, count, length, name| {
        Payload::new().u32(flags).bytes(types).u32(map).u16(count).u16(length).u32(name)
    };
    let first = blob.add(item(0, [6, 6, 0, 0], 0, 0, 0, count));
    blob.add(item(0, [4, 4, 0, 0], map, 0, 0, state));
    blob.add(item(0x11, [3, 0, 2, 0], 0, 0, 0, items));
    blob.add(item(0, [4, 4, 0, 0], 0, 0, 0, size));
    blob.add(item(0x04, [2, 1, 0, 0], 0, 0, 3, sku));
    let good = blob.add(block("TEMP").u32(3).u32(5).u32(first));
    let endless = blob.add(item(0x01, [0, 0, 1, 0], 0, 0, 0, items));
    let bad = blob.add(block("TEMP").u32(1).u32(1).u32(endless));
    let task = blob.add(Payload::new().u32(7).u32(NO_MESSAGE).zeros(16).u32(order));
    let opcode = blob.add(Payload::new().u16(0).u16(1).u32(NO_MESSAGE).u32(start));
    let event = |id, message, template| {
        let descriptor = Payload::new().u16(id).bytes([0, 0, 4, 1]).u16(7).u64(0);
        descriptor.u32(message).u32(template).u32(opcode).u32(0).u32(task).zeros(12)
    };
    let events = blob.add(
        block("EVNT").u32(2).u32(0).append(event(1, 1, good)).append(event(2, NO_MESSAGE, bad)),
    );
    let name = blob.add(Payload::new().wstr("Shop"));
    let attributes = blob.add(block("PRVA").u32(1).u32(0x1000_0001).u32(name));
    let wevt =
        blob.add(block("WEVT").u32(NO_MESSAGE).u32(2).u32(13).u32(attributes).u32(4).u32(events));
    blob.start_with(block("CRIM").u16(5).u16(1).u32(1).guid(guid).u32(wevt))
}
