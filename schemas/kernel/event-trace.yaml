# Records about the trace itself, which any kind of session may hold.
provider: {name: Windows Kernel, guid: 68fdd900-4a3e-11d1-84f4-0000f80464e3}

maps:
  Clock: {1: PerformanceCounter, 2: SystemTime, 3: CpuCycles}

layouts:
  GroupMasksV0:
    GroupMask1: hex32
    GroupMask2: hex32
    GroupMask3: hex32
    GroupMask4: hex32
    GroupMask5: hex32
    GroupMask6: hex32
    GroupMask7: hex32
    GroupMask8: hex32
  GroupMasksV2: [GroupMasksV0, {KernelEventVersion: hex32}]

events:
  - hook: 0x0000
    version: [0, 1, 2]
    name: EventTraceEvent/Header
    fields:
      BufferSize: u32
      Version: hex32
      ProviderVersion: u32
      NumberOfProcessors: u32
      EndTime: filetime
      TimerResolution: u32
      MaxFileSize: u32
      LogFileMode: hex32
      BuffersWritten: u32
      StartBuffers: u32
      PointerSize: u32
      EventsLost: u32
      CPUSpeed: u32
      LoggerName: ptr
      LogFileName: ptr
      TimeZoneInformation:
        fields:
          Bias: i32
          StandardName: {type: wchar, count: 32}
          StandardDate: {type: u16, count: 8}
          StandardBias: i32
          DaylightName: {type: wchar, count: 32}
          DaylightDate: {type: u16, count: 8}
          DaylightBias: i32
          Padding: {type: u32, hidden: true}
      BootTime: filetime
      PerfFreq: u64
      StartTime: filetime
      ReservedFlags: {type: u32, map: Clock}
      BuffersLost: u32
      SessionNameString: wstr
      LogFileNameString: wstr
  - {hook: 0x0005, version: [0, 1], name: EventTraceEvent/Extension, fields: GroupMasksV0}
  - {hook: 0x0005, version: 2, name: EventTraceEvent/Extension, fields: GroupMasksV2}
  - {hook: 0x0008, version: [0, 1, 2], name: EventTraceEvent/RDComplete}
  - {hook: 0x0020, version: [0, 1], name: EventTraceEvent/EndExtension, fields: GroupMasksV0}
  - {hook: 0x0020, version: 2, name: EventTraceEvent/EndExtension, fields: GroupMasksV2}
  - {hook: 0x0040, version: 2, name: EventTraceEvent/DbgIdRSDS, fields: {Guid: guid, Age: u32, PdbName: astr}}
  - {hook: 0x0042, version: 2, name: EventTraceEvent/BuildInfo, fields: {BuildString: astr}}
  - hook: 0x0043
    version: 2
    name: EventTraceEvent/ProviderBinaryPath
    fields: {GuidCount: u32, Guid: {type: guid, count: GuidCount}, BinaryPath: wstr}
  # The ids are GUIDs on some builds and text on others.
  - hook: 0x0050
    version: 2
    name: EventTraceEvent/PartitionInfoExtensionV2
    variants:
      - EventVersion: u16
        Reserved: {type: u16, hidden: true}
        PartitionType: u32
        QpcOffsetFromRoot: i64
        PartitionId: guid
        ParentId: guid
      - EventVersion: u16
        Reserved: {type: u16, hidden: true}
        PartitionType: u32
        QpcOffsetFromRoot: i64
        PartitionId: wstr
        ParentId: wstr
  - hook: 0x0052
    version: 2
    name: EventTraceEvent/LastDroppedTimes
    fields: {TimeStampCount: u32, Padding: {type: u32, hidden: true}, TimeStamp: {type: u64, count: TimeStampCount}}
