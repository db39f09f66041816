# The multimedia class scheduler. Its events have no hook id.
provider: {name: Windows Kernel, guid: f8f10121-b617-4a56-868b-9df1b27fe32c}

events:
  - {opcode: 32, version: 0, name: MMCSSTrace/Start}
  - {opcode: 33, version: 0, name: MMCSSTrace/Stop}
  - opcode: 34
    version: 0
    name: MMCSSTrace/Scheduler
    fields: {ScheduledPID: u32, ScheduledTID: u32, SchedulingPriority: u32, TaskIndex: u32}
  - {opcode: 35, version: 0, name: MMCSSTrace/Wakeup, fields: {Reason: hex32}}
  - {opcode: 36, version: 0, name: MMCSSTrace/Sleep}
  - {opcode: 37, version: 0, name: MMCSSTrace/SleepResp}
