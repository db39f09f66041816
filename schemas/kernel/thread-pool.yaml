# The user-mode thread pool. Its classes state no version.
provider: {name: Windows Kernel, guid: c861d0e2-a2c1-4d36-9f9c-970bab943a12}

layouts:
  Callback: {PoolId: ptr, TaskId: ptr, CallbackFunction: ptr, CallbackContext: ptr, SubProcessTag: ptr}
  ThreadMinSet: {PoolId: ptr, ThreadNum: u32}

events:
  - {hook: 0x1C20, name: ThreadPoolTrace/CBEnqueue, fields: Callback}
  - {hook: 0x1C21, name: ThreadPoolTrace/CBDequeue, fields: {TaskId: ptr}}
  - {hook: 0x1C22, name: ThreadPoolTrace/CBStart, fields: Callback}
  - {hook: 0x1C23, name: ThreadPoolTrace/CBStop, fields: {TaskId: ptr}}
  - {hook: 0x1C24, name: ThreadPoolTrace/CBCancel, fields: {TaskId: ptr, CancelCount: u32}}
  - {hook: 0x1C25, name: ThreadPoolTrace/PoolCreate, fields: {PoolId: ptr}}
  - {hook: 0x1C26, name: ThreadPoolTrace/PoolClose, fields: {PoolId: ptr}}
  - {hook: 0x1C27, name: ThreadPoolTrace/ThreadMinSet, fields: ThreadMinSet}
  - {hook: 0x1C28, name: ThreadPoolTrace/ThreadMaxSet, fields: ThreadMinSet}
