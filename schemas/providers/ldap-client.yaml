# Directory searches and the debug output of the LDAP client.
provider: {name: Microsoft-Windows-LDAP-Client, guid: 099614a5-5dd7-4788-8bc9-e29f43db28fc}

maps:
  Scope: {0: Base, 1: OneLevel, 2: Subtree}

events:
  - {id: 1, version: 0, name: Debug/Search, fields: {Message: astr}}
  - {id: 2, version: 0, name: Debug/Write, fields: {Message: astr}}
  - {id: 3, version: 0, name: Debug/RefCount, fields: {Message: astr}}
  - {id: 4, version: 0, name: Debug/Heap, fields: {Message: astr}}
  - {id: 5, version: 0, name: Debug/Cache, fields: {Message: astr}}
  - {id: 6, version: 0, name: Debug/Ssl, fields: {Message: astr}}
  - {id: 7, version: 0, name: Debug/SpewSearch, fields: {Message: astr}}
  - {id: 8, version: 0, name: Debug/ServerDown, fields: {Message: astr}}
  - {id: 9, version: 0, name: Debug/Connect, fields: {Message: astr}}
  - {id: 10, version: 0, name: Debug/Reconnect, fields: {Message: astr}}
  - {id: 11, version: 0, name: Debug/ReceiveData, fields: {Message: astr}}
  - {id: 12, version: 0, name: Debug/BytesSent, fields: {Message: astr}}
  - {id: 13, version: 0, name: Debug/EndOfMessage, fields: {Message: astr}}
  - {id: 14, version: 0, name: Debug/Ber, fields: {Message: astr}}
  - {id: 15, version: 0, name: Debug/OutOfMemory, fields: {Message: astr}}
  - {id: 16, version: 0, name: Debug/Controls, fields: {Message: astr}}
  - {id: 17, version: 0, name: Debug/BytesReceived, fields: {Message: astr}}
  - {id: 18, version: 0, name: Debug/Cldap, fields: {Message: astr}}
  - {id: 19, version: 0, name: Debug/Filter, fields: {Message: astr}}
  - {id: 20, version: 0, name: Debug/Bind, fields: {Message: astr}}
  - {id: 21, version: 0, name: Debug/NetworkErrors, fields: {Message: astr}}
  - {id: 22, version: 0, name: Debug/Verbose, fields: {Message: astr}}
  - {id: 23, version: 0, name: Debug/Parse, fields: {Message: astr}}
  - {id: 24, version: 0, name: Debug/Referrals, fields: {Message: astr}}
  - {id: 25, version: 0, name: Debug/Request, fields: {Message: astr}}
  - {id: 26, version: 0, name: Debug/Connection, fields: {Message: astr}}
  - {id: 27, version: 0, name: Debug/InitTerm, fields: {Message: astr}}
  - {id: 28, version: 0, name: Debug/ApiErrors, fields: {Message: astr}}
  - {id: 29, version: 0, name: Debug/Errors, fields: {Message: astr}}
  - id: 30
    version: 0
    name: Search
    fields:
      ScopeOfSearch: {type: u32, map: Scope}
      SearchFilter: wstr
      DistinguishedName: wstr
      AttributeList: wstr
      ProcessId: u32
  - {id: 31, version: 0, name: Debug/Performance, fields: {Message: astr}}
