# The layouts that library.rs decodes.
provider: {guid: 5f1c7a52-0d3e-4b8a-9c11-2f6e8d4a7b90}
maps:
  State: {0: Open, 1: Paid}
events:
  - id: 1
    name: OrderPlaced
    fields:
      OrderId: u64
      Customer: wstr
      State: {type: u8, map: State}
      Count: u16
      Items: {count: Count, fields: {Sku: astr, Price: f64}}
  - id: 2
    name: OrderPaid
    fields: {OrderId: u64, Amount: f64, Card: astr}
  - id: 3
    name: Read
    fields:
      DiskNumber: u32
      IrpFlags: hex32
      TransferSize: u32
      Reserved: u32
      ByteOffset: i64
      FileObject: ptr
      ResponseTime: u64
      ThreadId: u32
