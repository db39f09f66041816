# Processor power management.
provider: {name: Windows Kernel, guid: e43445e0-0903-48c3-b878-ff0fccebdd04}

events:
  - hook: 0x123C
    version: 2
    name: PowerEvents/IdleExitLatency
    fields: {PlatformState: u32, ProcessorState: u32, ReturnLatency: u32, TotalLatency: u32}
