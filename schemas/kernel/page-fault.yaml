# Page faults, virtual memory and heap ranges.
provider: {name: Windows Kernel, guid: 3d6fa8d3-fe05-11d0-9dda-00c04fd7ba7c}

bitmaps:
  AllocationFlags: {
    0x1000: Commit, 0x2000: Reserve, 0x4000: Decommit, 0x8000: Release, 0x80000: Reset, 0x100000: TopDown,
    0x200000: WriteWatch, 0x400000: Physical, 0x1000000: ResetUndo, 0x20000000: LargePages}

layouts:
  Fault: {VirtualAddress: ptr, ProgramCounter: ptr}
  Region: {BaseAddress: ptr, RegionSize: size, ProcessId: u32, Flags: {type: u32, map: AllocationFlags}}
  HeapRundownV2: {HeapHandle: ptr, HRFlags: hex32, HRPid: u32, HRRangeCount: u32}
  HeapRange: {HeapHandle: ptr, HRAddress: ptr, HRSize: size}
  RegionRundown: [Region, {CommitSizeInBytes: size}]

events:
  - {hook: 0x020A, version: 2, name: PageFault/TransitionFault, fields: Fault}
  - {hook: 0x020B, version: 2, name: PageFault/DemandZeroFault, fields: Fault}
  - {hook: 0x020C, version: 2, name: PageFault/CopyOnWrite, fields: Fault}
  - {hook: 0x020D, version: 2, name: PageFault/GuardPageFault, fields: Fault}
  - {hook: 0x020E, version: 2, name: PageFault/HardPageFault, fields: Fault}
  - {hook: 0x020F, version: 2, name: PageFault/AccessViolation, fields: Fault}
  - hook: 0x0220
    version: 2
    name: PageFault/HardFault
    fields: {InitialTime: {type: u64, unit: timestamp}, ReadOffset: u64, VirtualAddress: ptr, FileObject: ptr, TThreadId: u32, ByteCount: u32}
    roles: {thread: TThreadId, file: FileObject}
  - {hook: 0x0262, version: 2, name: PageFault/VirtualAlloc, fields: Region, roles: {process: ProcessId}}
  - {hook: 0x0263, version: 2, name: PageFault/VirtualFree, fields: Region, roles: {process: ProcessId}}
  # Some builds pad the end.
  - hook: 0x0264
    version: 2
    name: PageFault/HRRundown
    variants: [[HeapRundownV2, {Reserved: {type: u32, hidden: true}}], HeapRundownV2]
    roles: {process: HRPid}
  - hook: 0x0264
    version: 3
    name: PageFault/HRRundown
    fields: [HeapRundownV2, {HRHeapTag: u64}]
    roles: {process: HRPid}
  - hook: 0x0265
    version: 2
    name: PageFault/HRCreate
    fields: {HeapHandle: ptr, FirstRangeSize: size, HRCreateFlags: hex32}
  - {hook: 0x0266, version: 2, name: PageFault/HRReserve, fields: HeapRange}
  - {hook: 0x0267, version: 2, name: PageFault/HRRelease, fields: HeapRange}
  - {hook: 0x0268, version: 2, name: PageFault/HRDestroy, fields: {HeapHandle: ptr}}
  - hook: 0x0269
    version: 2
    name: PageFault/ImageLoadBacked
    fields: {FileObject: ptr, DeviceChar: hex32, FileChar: hex16, LoadFlags: hex16}
    roles: {file: FileObject}
  - hook: 0x0270
    version: 2
    name: PageFault/MemInfo
    fields:
      ZeroPageCount: size
      FreePageCount: size
      ModifiedPageCount: size
      ModifiedNoWritePageCount: size
      BadPageCount: size
      PageCountByPriority: {type: size, count: 8}
      RepurposedPagesByPriority: {type: size, count: 8}
      ModifiedPageCountPageFile: size
  - {hook: 0x027F, version: 2, name: PageFault/VirtualRotate, fields: {BaseAddress: ptr, SizeInBytes: size}}
  - {hook: 0x0280, version: 2, name: PageFault/VirtualAllocDCStart, fields: RegionRundown, roles: {process: ProcessId}}
  - {hook: 0x0281, version: 2, name: PageFault/VirtualAllocDCEnd, fields: RegionRundown, roles: {process: ProcessId}}
  - hook: 0x0286
    version: 2
    name: PageFault/MemResetInfo
    fields: {BaseAddress: ptr, SizeInBytes: size, Flags: hex32}
