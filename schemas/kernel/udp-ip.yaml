# UDP traffic. The header's process is whichever was running; PID owns the socket.
provider: {name: Windows Kernel, guid: bf3a50c5-a9c9-4988-a005-2df0b7c80f80}

layouts:
  DatagramV0: {context: ptr, saddr: ipv4, sport: port, size: u16, daddr: ipv4, dport: port, dsize: u16}
  DatagramV1: {PID: u32, size: u32, daddr: ipv4, saddr: ipv4, dport: port, sport: port}
  DatagramV2: [DatagramV1, {seqnum: u32, connid: ptr}]
  DatagramIPv6: {PID: u32, size: u32, daddr: ipv6, saddr: ipv6, dport: port, sport: port, seqnum: u32, connid: ptr}

events:
  - {hook: 0x080A, version: 0, name: UdpIp/SendIPV4, fields: DatagramV0}
  - {hook: 0x080A, version: 1, name: UdpIp/SendIPV4, fields: DatagramV1, roles: {process: PID}}
  - {hook: 0x080A, version: 2, name: UdpIp/SendIPV4, fields: DatagramV2, roles: {process: PID}}
  - {hook: 0x080B, version: 0, name: UdpIp/RecvIPV4, fields: DatagramV0}
  - {hook: 0x080B, version: 1, name: UdpIp/RecvIPV4, fields: DatagramV1, roles: {process: PID}}
  - {hook: 0x080B, version: 2, name: UdpIp/RecvIPV4, fields: DatagramV2, roles: {process: PID}}
  - {hook: 0x0811, version: 2, name: UdpIp/Fail, fields: {Proto: u16, FailureCode: u16}}
  - {hook: 0x081A, version: 2, name: UdpIp/SendIPV6, fields: DatagramIPv6, roles: {process: PID}}
  - {hook: 0x081B, version: 2, name: UdpIp/RecvIPV6, fields: DatagramIPv6, roles: {process: PID}}
