# The custom provider of the synthetic sample. Its event 4 takes a plugin.
provider: {name: Contoso-Orders, guid: 5f1c7a52-0d3e-4b8a-9c11-2f6e8d4a7b90}
maps:
  State: {0: Open, 1: Paid}
events:
  - id: 1
    name: OrderPlaced
    message: "Order {OrderId} for {Customer}"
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
    name: OrderFailed
    fields: {OrderId: u64, Status: hresult, Reason: wstr}
