# Compiled JavaScript functions. Chakra logs these, and so does V8 in Chrome, Edge and Node.
provider: {name: Microsoft-JScript, guid: 57277741-3638-4a4b-bdba-0ac6e45da56c}

maps:
  AddressRange: {1: Interpreted, 2: JIT, 3: JITLoopBody, 4: JITLoopBody}

layouts:
  Code: {ScriptContextID: ptr, MethodStartAddress: ptr, MethodSize: u64, MethodID: u32, MethodFlags: u16}
  Source: {SourceID: u64, Line: u32, Column: u32, MethodName: wstr}
  Load: [Code, {MethodAddressRangeID: u16}, Source]
  Rundown: [Code, {MethodAddressRangeID: {type: u16, map: AddressRange}}, Source]

events:
  - id: 5
    version: 0
    name: MethodRundown/MethodDCStart
    fields: Rundown
    roles: {base: MethodStartAddress, size: MethodSize, name: MethodName}
    lists: method
  - id: 6
    version: 0
    name: MethodRundown/MethodDCEnd
    fields: Rundown
    roles: {base: MethodStartAddress, size: MethodSize, name: MethodName}
    lists: method
  - id: 9
    version: 0
    name: MethodRuntime/MethodLoad
    fields: Load
    roles: {base: MethodStartAddress, size: MethodSize, name: MethodName}
    starts: method
  - id: 10
    version: 0
    name: MethodRuntime/MethodUnload
    fields: Load
    roles: {base: MethodStartAddress, size: MethodSize, name: MethodName}
    ends: method
