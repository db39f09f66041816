# Notices of loss in a real-time session. They have no hook id.
provider: {name: Windows Kernel, guid: 6a399ae0-4bc6-4de9-870b-3657f8947e7e}

events:
  - {opcode: 32, version: 0, name: Lost_Event/RTLostEvent}
  - {opcode: 33, version: 0, name: Lost_Event/RTLostBuffer}
  - {opcode: 34, version: 0, name: Lost_Event/RTLostFile}
