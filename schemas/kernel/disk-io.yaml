# Disk requests and calls into drivers. FileObject in a transfer is the file key that FileIo events name.
provider: {name: Windows Kernel, guid: 3d6fa8d4-fe05-11d0-9dda-00c04fd7ba7c}

maps:
  MajorFunction: {
    0: Create, 1: CreateNamedPipe, 2: Close, 3: Read, 4: Write, 5: QueryInformation, 6: SetInformation, 7: QueryEa,
    8: SetEa, 9: FlushBuffers, 10: QueryVolumeInformation, 11: SetVolumeInformation, 12: DirectoryControl,
    13: FileSystemControl, 14: DeviceControl, 15: InternalDeviceControl, 16: Shutdown, 17: LockControl, 18: Cleanup,
    19: CreateMailslot, 20: QuerySecurity, 21: SetSecurity, 22: Power, 23: SystemControl, 24: DeviceChange,
    25: QueryQuota, 26: SetQuota, 27: Pnp}

layouts:
  TransferV0:
    DiskNumber: u32
    IrpFlags: hex32
    TransferSize: u32
    Reserved: {type: u32, hidden: true}
    ByteOffset: u64
    FileObject: ptr
  TransferV1:
    DiskNumber: u32
    IrpFlags: hex32
    TransferSize: u32
    ResponseTime: u32
    ByteOffset: u64
    FileObject: ptr
    HighResResponseTime: {type: u64, unit: qpc}
  TransferV2: [TransferV0, {Irp: ptr, HighResResponseTime: {type: u64, unit: qpc}}]
  TransferV3: [TransferV2, {IssuingThreadId: u32}]
  RequestV3: {Irp: ptr, IssuingThreadId: u32}
  FlushV2: {DiskNumber: u32, IrpFlags: hex32, HighResResponseTime: {type: u64, unit: qpc}, Irp: ptr}
  FlushV3: [FlushV2, {IssuingThreadId: u32}]
  DriverReturnV2: {Irp: ptr, UniqMatchId: u32}

events:
  - {hook: 0x010A, version: 0, name: DiskIo/Read, fields: TransferV0, roles: {file: FileObject}}
  - hook: 0x010A
    version: 1
    name: DiskIo/Read
    fields: TransferV1
    roles: {file: FileObject, duration: HighResResponseTime}
  - hook: 0x010A
    version: 2
    name: DiskIo/Read
    fields: TransferV2
    roles: {file: FileObject, duration: HighResResponseTime, request: Irp}
    ends: request
  - hook: 0x010A
    version: 3
    name: DiskIo/Read
    fields: TransferV3
    roles: {thread: IssuingThreadId, file: FileObject, duration: HighResResponseTime, request: Irp}
    ends: request
  - {hook: 0x010B, version: 0, name: DiskIo/Write, fields: TransferV0, roles: {file: FileObject}}
  - hook: 0x010B
    version: 1
    name: DiskIo/Write
    fields: TransferV1
    roles: {file: FileObject, duration: HighResResponseTime}
  - hook: 0x010B
    version: 2
    name: DiskIo/Write
    fields: TransferV2
    roles: {file: FileObject, duration: HighResResponseTime, request: Irp}
    ends: request
  - hook: 0x010B
    version: 3
    name: DiskIo/Write
    fields: TransferV3
    roles: {thread: IssuingThreadId, file: FileObject, duration: HighResResponseTime, request: Irp}
    ends: request
  - hook: 0x010C
    version: 2
    name: DiskIo/ReadInit
    fields: {Irp: ptr}
    roles: {request: Irp}
    starts: request
  - hook: 0x010C
    version: 3
    name: DiskIo/ReadInit
    fields: RequestV3
    roles: {request: Irp, thread: IssuingThreadId}
    starts: request
  - hook: 0x010D
    version: 2
    name: DiskIo/WriteInit
    fields: {Irp: ptr}
    roles: {request: Irp}
    starts: request
  - hook: 0x010D
    version: 3
    name: DiskIo/WriteInit
    fields: RequestV3
    roles: {request: Irp, thread: IssuingThreadId}
    starts: request
  - hook: 0x010E
    version: 2
    name: DiskIo/FlushBuffers
    fields: FlushV2
    roles: {duration: HighResResponseTime, request: Irp}
    ends: request
  - hook: 0x010E
    version: 3
    name: DiskIo/FlushBuffers
    fields: FlushV3
    roles: {thread: IssuingThreadId, duration: HighResResponseTime, request: Irp}
    ends: request
  - hook: 0x010F
    version: 2
    name: DiskIo/FlushInit
    fields: {Irp: ptr}
    roles: {request: Irp}
    starts: request
  - hook: 0x010F
    version: 3
    name: DiskIo/FlushInit
    fields: RequestV3
    roles: {request: Irp, thread: IssuingThreadId}
    starts: request
  - hook: 0x0122
    version: 1
    name: DiskIo/DrvMjFnCall
    fields:
      UniqMatchId: u32
      RoutineAddr: ptr
      Irp: ptr
      MajorFunction: {type: u32, map: MajorFunction}
      MinorFunction: u32
      FileObject: ptr
    roles: {file_object: FileObject}
  - hook: 0x0122
    version: 2
    name: DiskIo/DrvMjFnCall
    fields:
      MajorFunction: {type: u32, map: MajorFunction}
      MinorFunction: u32
      RoutineAddr: ptr
      FileObject: ptr
      Irp: ptr
      UniqMatchId: u32
    roles: {file_object: FileObject}
  - {hook: 0x0123, version: 1, name: DiskIo/DrvMjFnRet, fields: {UniqMatchId: u32, Irp: ptr}}
  - {hook: 0x0123, version: 2, name: DiskIo/DrvMjFnRet, fields: DriverReturnV2}
  - {hook: 0x0125, version: 2, name: DiskIo/DrvComplRout, fields: {Routine: ptr, IrpPtr: ptr, UniqMatchId: u32}}
  - {hook: 0x0134, version: [1, 2], name: DiskIo/DrvComplReq, fields: {RoutineAddr: ptr, Irp: ptr, UniqMatchId: u32}}
  - {hook: 0x0135, version: [1, 2], name: DiskIo/DrvComplReqRet, fields: DriverReturnV2}
  - hook: 0x0137
    version: 3
    name: DiskIo/OpticalRead
    fields: TransferV3
    roles: {thread: IssuingThreadId, file: FileObject, duration: HighResResponseTime, request: Irp}
    ends: request
  - hook: 0x0138
    version: 3
    name: DiskIo/OpticalWrite
    fields: TransferV3
    roles: {thread: IssuingThreadId, file: FileObject, duration: HighResResponseTime, request: Irp}
    ends: request
  - hook: 0x0139
    version: 3
    name: DiskIo/OpticalFlushBuffers
    fields: FlushV3
    roles: {thread: IssuingThreadId, duration: HighResResponseTime, request: Irp}
    ends: request
  - hook: 0x013A
    version: 3
    name: DiskIo/OpticalReadInit
    fields: RequestV3
    roles: {request: Irp, thread: IssuingThreadId}
    starts: request
  - hook: 0x013B
    version: 3
    name: DiskIo/OpticalWriteInit
    fields: RequestV3
    roles: {request: Irp, thread: IssuingThreadId}
    starts: request
  - hook: 0x013C
    version: 3
    name: DiskIo/OpticalFlushInit
    fields: RequestV3
    roles: {request: Irp, thread: IssuingThreadId}
    starts: request
