# I/O requests that the volume manager splits.
provider: {name: Windows Kernel, guid: d837ca92-12b9-44a5-ad6a-3a65b3578aa8}

events:
  - {hook: 0x1B20, version: 2, name: SplitIo/VolMgr, fields: {ParentIrp: ptr, ChildIrp: ptr}}
