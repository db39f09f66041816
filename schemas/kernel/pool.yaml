# Kernel pool allocations.
provider: {name: Windows Kernel, guid: 0268a8b6-74fd-4302-9dd0-6e8f1795c0cf}

layouts:
  Block: {Type: hex32, Tag: {type: u32, format: fourcc}, NumberOfBytes: size, Entry: ptr}
  SessionBlock: [Block, {SessionId: u32}]

events:
  - {hook: 0x0E20, version: 2, name: PoolTrace/PoolAllocation, fields: Block}
  - {hook: 0x0E21, version: 2, name: PoolTrace/SessionPoolAllocation, fields: SessionBlock}
  - {hook: 0x0E22, version: 2, name: PoolTrace/PoolFree, fields: Block}
  - {hook: 0x0E23, version: 2, name: PoolTrace/SessionPoolFree, fields: SessionBlock}
  - {hook: 0x0E28, version: 2, name: PoolTrace/PoolSnapDCStart}
  - {hook: 0x0E29, version: 2, name: PoolTrace/PoolSnapDCEnd}
  - {hook: 0x0E2A, version: 2, name: PoolTrace/BigPoolSnapDCStart}
  - {hook: 0x0E2B, version: 2, name: PoolTrace/BigPoolSnapDCEnd}
  - {hook: 0x0E2C, version: 2, name: PoolTrace/SessionPoolSnapDCStart}
  - {hook: 0x0E2D, version: 2, name: PoolTrace/SessionPoolSnapDCEnd}
  - {hook: 0x0E2E, version: 2, name: PoolTrace/SessionBigPoolSnapDCStart}
  - {hook: 0x0E2F, version: 2, name: PoolTrace/SessionBigPoolSnapDCEnd}
