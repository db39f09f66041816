# Debug output of drivers.
provider: {name: Windows Kernel, guid: 13976d09-a327-438c-950b-7f03192815c7}

events:
  - {hook: 0x0A20, version: 2, name: Debugger/DebugPrint, fields: {Component: u32, Level: u32, Message: astr}}
