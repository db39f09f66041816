# Facts about the machine that a merge adds.
provider: {name: KernelTraceControl, guid: 9b79ee91-b5fd-41c0-a243-4248e266e9d0}

maps:
  InterfaceType: {
    1: Other, 6: Ethernet, 9: TokenRing, 23: Ppp, 24: Loopback, 37: Atm, 53: Virtual, 71: WiFi, 131: Tunnel,
    144: FireWire, 237: WiMax, 243: WwanGsm, 244: WwanCdma}
  OperStatus: {1: Up, 2: Down, 3: Testing, 4: Unknown, 5: Dormant, 6: NotPresent, 7: LowerLayerDown}
  MediaConnectState: {0: Unknown, 1: Connected, 2: Disconnected}

events:
  - {opcode: 32, name: SysConfigEx/BuildInfo, fields: {InstallDate: filetime, BuildLab: wstr, ProductName: wstr}}
  - {opcode: 33, name: SysConfigEx/SystemPaths, fields: {SystemDirectory: wstr, WindowsDirectory: wstr}}
  - {opcode: 34, name: SysConfigEx/UnknownVolume, fields: {NtPath: wstr}}
  # DosPath is empty for a volume without a drive letter.
  - opcode: 35
    name: SysConfigEx/VolumeMapping
    fields: {NtPath: wstr, DosPath: wstr}
    roles: {name: NtPath, drive: DosPath}
    lists: volume
  # A MIB_IF_ROW2. Each address has room for 32 bytes, of which Ethernet and Wi-Fi use 6.
  - opcode: 36
    name: SysConfigEx/NetworkInterface
    fields:
      Luid: hex64
      IfIndex: u32
      Guid: guid
      Alias: {type: wchar, count: 257}
      Description: {type: wchar, count: 257}
      PhysicalAddressLength: u32
      PhysicalAddress: mac
      PhysicalAddressTail: {type: bytes, length: 26, hidden: true}
      PermanentPhysicalAddress: mac
      PermanentPhysicalAddressTail: {type: bytes, length: 26, hidden: true}
      Mtu: u32
      Type: {type: u32, map: InterfaceType}
      TunnelType: u32
      MediaType: u32
      PhysicalMediumType: u32
      AccessType: u32
      DirectionType: u32
      Flags: hex8
      Padding1: {type: bytes, length: 3, hidden: true}
      OperStatus: {type: u32, map: OperStatus}
      AdminStatus: u32
      MediaConnectState: {type: u32, map: MediaConnectState}
      NetworkGuid: guid
      ConnectionType: u32
      Padding2: {type: u32, hidden: true}
      TransmitLinkSpeed: u64
      ReceiveLinkSpeed: u64
      InOctets: u64
      InUcastPkts: u64
      InNUcastPkts: u64
      InDiscards: u64
      InErrors: u64
      InUnknownProtos: u64
      InUcastOctets: u64
      InMulticastOctets: u64
      InBroadcastOctets: u64
      OutOctets: u64
      OutUcastPkts: u64
      OutNUcastPkts: u64
      OutDiscards: u64
      OutErrors: u64
      OutUcastOctets: u64
      OutMulticastOctets: u64
      OutBroadcastOctets: u64
      OutQLen: u64
  # Observed, not published. All zero on Windows 8.
  - opcode: 37
    name: SysConfigEx/OSVersion
    fields: {Revision: u16, Build: u16, Minor: u16, Major: u16, Extra: {type: bytes, length: 8}}
