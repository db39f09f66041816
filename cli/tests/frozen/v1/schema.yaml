# A schema of format 1, with each of its keys.
format: 1
provider: {name: Frozen, guid: 00000000-0000-0000-0000-000000000001}
maps:
  State: {0: Open, 1: Paid}
bitmaps:
  Options: {0x1: Gift, 0x2: Express}
layouts:
  Worker: {Pid: u32, Image: wstr}
events:
  - {id: 1, version: [0, 1], name: Started, fields: Worker, roles: {process: Pid, name: Image}, starts: process}
  - id: 2
    message: "{State} for {Source}, {Mask:08x}"
    fields:
      - {State: {type: u8, map: State}, Options: {type: u8, map: Options}, Padding: {type: u16, hidden: true}}
      - Source: {value: constant}
        Mask: {type: u32, format: hex}
        Count: u8
        Items: {count: Count, fields: {Sku: astr, Price: f64}}
        Tag: {type: bytes, length: 2}
        Note: {type: wstr, length: u16}
        Later: {type: u32, optional: true}
  - id: 3
    name: Typed
    fields: {When: filetime, Who: sid, Address: ipv4, Port: port, Status: ntstatus, Id: guid, Ok: bool, At: ptr, Minus: i16}
  - id: 4
    name: Either
    variants: [{Wide: u64}, {Narrow: u32}]
  - {opcode: 10, name: Classic, fields: {Rest: {type: u8, count: rest}}}
  - {hook: 0x7701, name: Hooked, fields: {Value: u16}}
