# User-mode critical sections. Their classes state no version.
provider: {name: Windows Kernel, guid: 3ac66736-cc59-4cff-8115-8df50e39816b}

events:
  - hook: 0x1722
    name: CritSecTrace/Collision
    fields: {LockCount: u32, SpinCount: u32, OwningThread: size, CritSecAddr: ptr}
  - {hook: 0x1723, name: CritSecTrace/Initialize, fields: {SpinCount: ptr, CritSecAddr: ptr}}
