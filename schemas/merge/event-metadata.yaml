# Descriptions of the trace's own events, which a merge adds. Only the fixed part of each is named here, since the rest
# is reached through offsets.
provider: {name: KernelTraceControl, guid: bbccf6c1-6cd1-48c4-80ff-839482e37671}

maps:
  DecodingSource: {0: Manifest, 1: Mof, 2: Wpp, 3: TraceLogging}

bitmaps:
  MapKind: {
    0x1: ValueMap, 0x2: BitMap, 0x4: PatternMap, 0x8: MofValueMap, 0x10: MofBitMap, 0x20: MofFlags, 0x40: MofByPosition}

events:
  # A TRACE_EVENT_INFO.
  - opcode: 32
    name: MetaData/EventInfo
    fields:
      ProviderGuid: guid
      EventGuid: guid
      EventId: u16
      EventVersion: u8
      EventChannel: u8
      EventLevel: u8
      EventOpcode: u8
      EventTask: u16
      EventKeywords: hex64
      DecodingSource: {type: u32, map: DecodingSource}
      TextOffsets: {type: bytes, length: 48, hidden: true}
      PropertyCount: u32
      TopLevelPropertyCount: u32
      Flags: hex32
      Data: {type: bytes, length: rest}
  # A provider, then an EVENT_MAP_INFO.
  - opcode: 33
    name: MetaData/EventMapInfo
    fields:
      ProviderGuid: guid
      NameOffset: {type: u32, hidden: true}
      Kind: {type: u32, map: MapKind}
      EntryCount: u32
      ValueType: u32
      Data: {type: bytes, length: rest}
