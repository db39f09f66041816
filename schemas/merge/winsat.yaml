# Results of the machine's last performance assessment, as packed XML.
provider: {name: KernelTraceControl, guid: ed54dff8-c409-4cf6-bf83-05e1e61a09c4}

layouts:
  Report: {Format: u32, Xml: lznt1_wstr}

events:
  - {opcode: 33, name: WinSat/WinSPR, fields: Report}
  - {opcode: 35, name: WinSat/Metrics, fields: Report}
  - {opcode: 37, name: WinSat/SystemConfig, fields: Report}
