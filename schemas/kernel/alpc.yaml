# Local procedure calls.
provider: {name: Windows Kernel, guid: 45d8cccd-539f-4b72-a8b7-5c683142609a}

events:
  - {hook: 0x1A21, version: 2, name: ALPC/ALPC-Send-Message, fields: {MessageID: u32}}
  - {hook: 0x1A22, version: 2, name: ALPC/ALPC-Receive-Message, fields: {MessageID: u32}}
  - {hook: 0x1A23, version: 2, name: ALPC/ALPC-Wait-For-Reply, fields: {MessageID: u32}}
  - {hook: 0x1A24, version: 2, name: ALPC/ALPC-Wait-For-New-Message, fields: {IsServerPort: bool, PortName: wstr}}
  - {hook: 0x1A25, version: 2, name: ALPC/ALPC-Unwait, fields: {Status: ntstatus}}
