# User-mode scheduling.
provider: {name: Windows Kernel, guid: 9aec974b-5b8e-4118-9b92-3186d8002ce5}

layouts:
  DirectedSwitch: {ProcessId: u32, ScheduledThreadId: u32, PrimaryThreadId: u32, SwitchFlags: hex32}

events:
  - {hook: 0x1920, version: 2, name: UmsEvent/DSwitchStart, fields: DirectedSwitch, roles: {process: ProcessId}}
  - {hook: 0x1921, version: 2, name: UmsEvent/DSwitchEnd, fields: DirectedSwitch, roles: {process: ProcessId}}
  - hook: 0x1922
    version: 2
    name: UmsEvent/ScheduledPark
    fields: {ProcessId: u32, ScheduledThreadId: u32, ParkFlags: hex32}
    roles: {process: ProcessId}
  - hook: 0x1923
    version: 2
    name: UmsEvent/Disassociate
    fields: {ProcessId: u32, ScheduledThreadId: u32, PrimaryThreadId: u32, UmsApcControlFlags: hex32, Status: hex32}
    roles: {process: ProcessId}
  - hook: 0x1924
    version: 2
    name: UmsEvent/CSwitch
    fields: {ScheduledThreadId: u32, SwitchCount: u32, KernelYieldCount: u32, MixedYieldCount: u32, YieldCount: u32}
