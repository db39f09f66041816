//! Common events of the .NET runtime.

use uuid::{Uuid, uuid};

use crate::{Event, Payload};

/// Microsoft-Windows-DotNETRuntime.
pub const RUNTIME: Uuid = uuid!("e13c0d23-ccbc-4e12-931b-d9cc2eee27e4");

const INSTANCE: u16 = 7;

/// `GC/Start` of the collection numbered `count`.
pub fn gc_start(count: u32, generation: u32) -> Event {
    let (small_allocation, blocking, client_sequence) = (0, 0, 0);
    let payload = Payload::new().u32(count).u32(generation).u32(small_allocation).u32(blocking);
    gc_event(1, 2, 1).payload(payload.u16(INSTANCE).u64(client_sequence))
}

/// `GC/Stop`.
pub fn gc_stop(count: u32, generation: u32) -> Event {
    gc_event(2, 1, 2).payload(Payload::new().u32(count).u32(generation).u16(INSTANCE))
}

/// `GC/AllocationTick`.
pub fn allocation_tick(type_name: &str, bytes: u32, address: u64) -> Event {
    let (small_object, heap) = (0, 0);
    let type_id = type_name.bytes().fold(0x7ffa_2000_0000, |id, byte| id + 8 * u64::from(byte));
    let amounts = Payload::new().u32(bytes).u32(small_object).u16(INSTANCE).u64(bytes.into());
    gc_event(10, 3, 11)
        .level(5)
        .payload(amounts.ptr(type_id).wstr(type_name).u32(heap).ptr(address))
}

fn gc_event(id: u16, version: u16, opcode: u8) -> Event {
    Event::manifest(RUNTIME, id).version(version).task(1).opcode(opcode).keywords(0x1)
}

/// `Exception/Start`.
pub fn exception(type_name: &str, message: &str, hresult: u32) -> Event {
    let (thrown_at, cls_compliant) = (0x7ffa_3001_24c8, 0x10);
    let payload = Payload::new().wstr(type_name).wstr(message).ptr(thrown_at).u32(hresult);
    let event = Event::manifest(RUNTIME, 80).version(1).level(2).task(7).opcode(1).keywords(0x8000);
    event.payload(payload.u16(cls_compliant).u16(INSTANCE))
}

/// `Method/LoadVerbose`.
pub fn method_load(class: &str, method: &str, address: u64, size: u32) -> Event {
    let (method_id, module_id, token, jitted) =
        (address + (1 << 28), 0x7ffa_2000_4000, 0x0600_0001, 0x8);
    let ids =
        Payload::new().u64(method_id).u64(module_id).u64(address).u32(size).u32(token).u32(jitted);
    let event = Event::manifest(RUNTIME, 143).version(1).task(9).opcode(37).keywords(0x30);
    event.payload(ids.wstr(class).wstr(method).wstr("instance void  ()").u16(INSTANCE))
}
