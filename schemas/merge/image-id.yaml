# The identity and symbols of each image, which a merge puts just before its image event.
provider: {name: KernelTraceControl, guid: b3e675d7-2554-4f18-830b-2762732560de}

layouts:
  Symbols: {ImageBase: ptr, ProcessId: u32}
  SymbolsWithPdbFileName: {ImageBase: ptr, ProcessId: u32, GuidSig: guid, Age: u32, PdbFileName: astr}

events:
  - opcode: 0
    name: ImageID
    fields: {ImageBase: ptr, ImageSize: size, ProcessId: u32, TimeDateStamp: u32, OriginalFileName: wstr}
    roles: {process: ProcessId, base: ImageBase, size: ImageSize, stamp: TimeDateStamp, original_name: OriginalFileName}
  - {opcode: 32, name: ImageID/None, fields: Symbols, roles: {process: ProcessId}}
  # An image whose symbols were split off. Observed, not published.
  - opcode: 34
    name: ImageID/DbgID_DBG
    fields: {ImageBase: ptr, ProcessId: u32, CheckSum: hex32, TimeDateStamp: u32, ImageSize: u32, DbgFileName: wstr}
    roles: {process: ProcessId}
  - opcode: 36
    name: ImageID/DbgID_RSDS
    fields: SymbolsWithPdbFileName
    roles: {process: ProcessId, base: ImageBase, signature: GuidSig, age: Age, name: PdbFileName}
    lists: pdb
  - {opcode: 37, name: ImageID/DbgID_ILRSDS, fields: SymbolsWithPdbFileName, roles: {process: ProcessId}}
  - opcode: 38
    name: ImageID/DbgPPDB
    fields: {ImageBase: ptr, ProcessId: u32, TimeDateStamp: u32, MajorVersion: u16, MinorVersion: u16}
    roles: {process: ProcessId}
  # An image that holds its own portable PDB. Observed, not published.
  - opcode: 39
    name: ImageID/DbgEmbeddedPPDB
    fields: {ImageBase: ptr, ProcessId: u32, MajorVersion: u16, MinorVersion: u16, GuidSig: guid, Age: u32}
    roles: {process: ProcessId}
  - {opcode: 40, name: ImageID/DbgDeterm, fields: Symbols, roles: {process: ProcessId}}
  # An image that the merge could not read. Observed, not published.
  - {opcode: 41, name: ImageID/Failure, fields: {Message: wstr}}
  - opcode: 64
    name: ImageID/FileVersion
    fields:
      ImageSize: u32
      TimeDateStamp: u32
      OrigFileName: wstr
      FileDescription: wstr
      FileVersion: wstr
      BinFileVersion: wstr
      VerLanguage: wstr
      ProductName: wstr
      CompanyName: wstr
      ProductVersion: wstr
      FileId: wstr
      ProgramId: wstr
    roles: {
      size: ImageSize, stamp: TimeDateStamp, original_name: OrigFileName, description: FileDescription,
      product: ProductName, company: CompanyName, file_version: FileVersion}
