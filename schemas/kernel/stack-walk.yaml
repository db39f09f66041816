# Call stacks. Each names the event that it belongs to by raw time stamp and thread.
provider: {name: Windows Kernel, guid: def2fe46-7bd6-4b80-bd94-f57fe20d0ce3}

layouts:
  KeyDefinition: {key: ptr, StackFrame: {type: ptr, count: rest}}
  KeyReference: {EventTimeStamp: {type: u64, unit: timestamp}, StackProcess: u32, StackThread: u32, StackKey: ptr}

events:
  # The frames run to the end of the payload, whatever count the class declares.
  - hook: 0x1820
    version: 2
    name: StackWalk/Stack
    fields: {EventTimeStamp: {type: u64, unit: timestamp}, StackProcess: u32, StackThread: u32, Stack: {type: ptr, count: rest}}
    roles: {process: StackProcess, thread: StackThread, target: EventTimeStamp, frames: Stack}
    starts: stack
  - hook: 0x1822
    version: 2
    name: StackWalk/KeyCreate
    fields: KeyDefinition
    roles: {stack_key: key, frames: StackFrame}
    starts: stack_key
  # A key is defined after its uses, when it is evicted or the trace ends.
  - hook: 0x1823
    version: 2
    name: StackWalk/KeyDelete
    fields: KeyDefinition
    roles: {stack_key: key, frames: StackFrame}
    ends: stack_key
  - hook: 0x1824
    version: 2
    name: StackWalk/KeyRundown
    fields: KeyDefinition
    roles: {stack_key: key, frames: StackFrame}
    lists: stack_key
  - hook: 0x1825
    version: 2
    name: StackWalk/StackKeyKernel
    fields: KeyReference
    roles: {process: StackProcess, thread: StackThread, target: EventTimeStamp, stack_key: StackKey}
    starts: stack
  - hook: 0x1826
    version: 2
    name: StackWalk/StackKeyUser
    fields: KeyReference
    roles: {process: StackProcess, thread: StackThread, target: EventTimeStamp, stack_key: StackKey}
    starts: stack
