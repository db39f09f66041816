# Which events the log sources of Sigma stand for. Of a source's entries, an event takes the first whose `when` holds.
# A field that an entry does not give is unknown.

field_sets:
  # What an event log keeps beside the payload.
  header:
    EventID: '@id'
    Provider_Name: '@provider'
    Level: '@level'
    Task: '@task'
    Opcode: '@opcode'
    Computer: '@host'
    Message: '@message'
    Channel: null
    Keywords: null

  process:
    Provider_Name: '@provider'
    Computer: '@host'
    ProcessId: '@process_id'
    Image: {file: 'coalesce(@process.path, @process)'}
    CommandLine: '@process.command_line'
    User:
      value: '@user'
      names: &accounts
        S-1-5-18: NT AUTHORITY\SYSTEM
        S-1-5-19: NT AUTHORITY\LOCAL SERVICE
        S-1-5-20: NT AUTHORITY\NETWORK SERVICE
    ParentProcessId: '@process.parent.id'
    ParentImage: {file: 'coalesce(@process.parent.path, @process.parent)'}
    ParentCommandLine: '@process.parent.command_line'
    ParentUser: {value: '@process.parent.user', names: *accounts}
    GrandParentImage: {file: 'coalesce(@process.parent.parent.path, @process.parent.parent)'}

  image:
    ImageLoaded: {file: '@path'}
    OriginalFileName: file_version(@path).original_name
    Description: file_version(@path).description
    Product: file_version(@path).product
    Company: file_version(@path).company
    FileVersion: file_version(@path).version

sources:
  # Sysmon has the fields under the names that rules use.
  - {category: process_creation, when: provider == "Microsoft-Windows-Sysmon" and id == 1, use: header, payload: true}
  - {category: file_change, when: provider == "Microsoft-Windows-Sysmon" and id == 2, use: header, payload: true}
  - {category: network_connection, when: provider == "Microsoft-Windows-Sysmon" and id == 3, use: header, payload: true}
  - {category: sysmon_status, when: 'provider == "Microsoft-Windows-Sysmon" and id in (4, 16)', use: header, payload: true}
  - {category: process_termination, when: provider == "Microsoft-Windows-Sysmon" and id == 5, use: header, payload: true}
  - {category: driver_load, when: provider == "Microsoft-Windows-Sysmon" and id == 6, use: header, payload: true}
  - {category: image_load, when: provider == "Microsoft-Windows-Sysmon" and id == 7, use: header, payload: true}
  - {category: create_remote_thread, when: provider == "Microsoft-Windows-Sysmon" and id == 8, use: header, payload: true}
  - {category: raw_access_thread, when: provider == "Microsoft-Windows-Sysmon" and id == 9, use: header, payload: true}
  - {category: process_access, when: provider == "Microsoft-Windows-Sysmon" and id == 10, use: header, payload: true}
  - {category: file_event, when: provider == "Microsoft-Windows-Sysmon" and id == 11, use: header, payload: true}
  - {category: registry_event, when: provider == "Microsoft-Windows-Sysmon" and id in 12..14, use: header, payload: true}
  - category: registry_add
    when: provider == "Microsoft-Windows-Sysmon" and id == 12 and not EventType startswith "Delete"
    use: header
    payload: true
  - category: registry_delete
    when: provider == "Microsoft-Windows-Sysmon" and id == 12 and not EventType startswith "Create"
    use: header
    payload: true
  - {category: registry_set, when: provider == "Microsoft-Windows-Sysmon" and id == 13, use: header, payload: true}
  - {category: registry_rename, when: provider == "Microsoft-Windows-Sysmon" and id == 14, use: header, payload: true}
  - {category: create_stream_hash, when: provider == "Microsoft-Windows-Sysmon" and id == 15, use: header, payload: true}
  - {category: pipe_created, when: provider == "Microsoft-Windows-Sysmon" and id in 17..18, use: header, payload: true}
  - {category: wmi_event, when: provider == "Microsoft-Windows-Sysmon" and id in 19..21, use: header, payload: true}
  - {category: dns_query, when: provider == "Microsoft-Windows-Sysmon" and id == 22, use: header, payload: true}
  - {category: file_delete, when: 'provider == "Microsoft-Windows-Sysmon" and id in (23, 26)', use: header, payload: true}
  - {category: clipboard_capture, when: provider == "Microsoft-Windows-Sysmon" and id == 24, use: header, payload: true}
  - {category: process_tampering, when: provider == "Microsoft-Windows-Sysmon" and id == 25, use: header, payload: true}
  - {category: file_delete_detected, when: provider == "Microsoft-Windows-Sysmon" and id == 26, use: header, payload: true}
  - {category: file_block_executable, when: provider == "Microsoft-Windows-Sysmon" and id == 27, use: header, payload: true}
  - {category: file_block_shredding, when: provider == "Microsoft-Windows-Sysmon" and id == 28, use: header, payload: true}
  - {category: file_executable_detected, when: provider == "Microsoft-Windows-Sysmon" and id == 29, use: header, payload: true}
  - {category: sysmon_error, when: provider == "Microsoft-Windows-Sysmon" and id == 255, use: header, payload: true}

  # The audit of a new process. Its version resource, hashes and the parent's command line are not logged.
  - category: process_creation
    when: provider == "Microsoft-Windows-Security-Auditing" and id == 4688
    use: header
    fields:
      Image: {file: NewProcessName}
      CommandLine: if(CommandLine != "", CommandLine)
      ParentImage: {file: ParentProcessName}
      LogonId: SubjectLogonId
      IntegrityLevel:
        value: MandatoryLabel
        names: &integrity
          S-1-16-0: Untrusted
          S-1-16-4096: Low
          S-1-16-8192: Medium
          S-1-16-12288: High
          S-1-16-16384: System

  # The kernel, the Kernel-* providers, and any schema with an `action`.
  - category: process_creation
    when: '@action == "process_start" or @rundown and @first_of_process and @process_id > 4'
    use: process
    fields:
      TerminalSessionId: '@process.session'
      IntegrityLevel: {value: MandatoryLabel, names: *integrity}
      OriginalFileName: file_version(@process.path).original_name
      Description: file_version(@process.path).description
      Product: file_version(@process.path).product
      Company: file_version(@process.path).company
      FileVersion: file_version(@process.path).version
  - {category: process_termination, when: '@action == "process_end"', use: process}
  - category: driver_load
    when: (@action == "image_load" or name in ("Image/DCStart", "Image/DCEnd")) and @process_id <= 4 and not @path endswith ".dll"
    use: image
  # A rundown lists every library of every process, and on a clean machine dozens of those match some rule.
  - {category: image_load, when: '@action == "image_load" and @process_id > 4', use: [process, image]}
  - category: process_access
    when: provider == "Microsoft-Windows-Kernel-Audit-API-Calls" and id == 5 and ReturnCode == 0
    fields:
      Provider_Name: '@provider'
      SourceProcessId: '@process_id'
      SourceImage: {file: 'coalesce(@process.path, @process)'}
      SourceCommandLine: '@process.command_line'
      SourceUser: {value: '@user', names: *accounts}
      TargetProcessId: TargetProcessId
      TargetImage: {file: 'coalesce(process_name(TargetProcessId).path, process_name(TargetProcessId))'}
      GrantedAccess: DesiredAccess
  - {category: file_event, when: '@action == "file_create"', use: process, fields: {TargetFilename: {file: '@path'}}}
  - {category: file_delete, when: '@action == "file_delete"', use: process, fields: {TargetFilename: {file: '@path'}}}
  - category: file_access
    when: '@action in ("file_open", "file_create")'
    use: process
    fields: {FileName: {file: '@path'}}
  - category: file_rename
    when: '@action == "file_rename"'
    use: process
    fields: {SourceFilename: {file: '@path'}, TargetFilename: {file: FilePath}}
  - category: [registry_add, registry_event]
    when: '@action == "registry_create"'
    use: process
    fields: {EventType: '"CreateKey"', EventID: '12', TargetObject: {key: '@path'}}
  # The kernel's own records have the name of the value in KeyName.
  - category: [registry_delete, registry_event]
    when: '@action == "registry_delete" and name contains "Value"'
    use: process
    fields:
      EventType: '"DeleteValue"'
      EventID: '12'
      TargetObject: &value
        key: >-
          concat(coalesce(@path, ""), "\",
          if(coalesce(ValueName, KeyName) == "", "(Default)", coalesce(ValueName, KeyName)))
  - category: [registry_delete, registry_event]
    when: '@action == "registry_delete"'
    use: process
    fields: {EventType: '"DeleteKey"', EventID: '12', TargetObject: {key: '@path'}}
  - category: [registry_set, registry_event]
    when: '@action == "registry_set"'
    use: process
    fields:
      EventType: '"SetValue"'
      EventID: '13'
      TargetObject: *value
      # Windows captures the data only if the session asks for it.
      Details: >-
        if(CapturedDataSize > 0 and CapturedDataSize == DataSize,
        if(Type in (1, 2), if(utf16(CapturedData) == "", "(Empty)", utf16(CapturedData)),
        if(Type == 4 and DataSize == 4,
        concat("DWORD (0x", CapturedData[3..3], CapturedData[2..2], CapturedData[1..1], CapturedData[0..0], ")"),
        if(Type in (3, 7), "Binary Data"))))
  - category: network_connection
    when: '@action == "connect"'
    use: process
    fields:
      Initiated: 'true'
      Protocol: lower(text(@net.protocol))
      SourceIp: '@net.local_addr'
      SourcePort: '@net.local_port'
      SourceIsIpv6: if(@net.local_addr, text(@net.local_addr) contains ":")
      DestinationIp: '@net.remote_addr'
      DestinationPort: '@net.remote_port'
      DestinationIsIpv6: if(@net.remote_addr, text(@net.remote_addr) contains ":")
  - category: network_connection
    when: '@action == "accept"'
    use: process
    fields:
      Initiated: 'false'
      Protocol: lower(text(@net.protocol))
      SourceIp: '@net.remote_addr'
      SourcePort: '@net.remote_port'
      SourceIsIpv6: if(@net.remote_addr, text(@net.remote_addr) contains ":")
      DestinationIp: '@net.local_addr'
      DestinationPort: '@net.local_port'
      DestinationIsIpv6: if(@net.local_addr, text(@net.local_addr) contains ":")

  # Names, scripts and web requests.
  - category: dns_query
    when: provider == "Microsoft-Windows-DNS-Client" and id == 3008
    use: process
    fields: {QueryName: QueryName, QueryStatus: QueryStatus, QueryResults: QueryResults}
  - category: dns
    when: '@action == "dns_query"'
    fields:
      query: extract(coalesce(QueryName, QNAME), "^(.*?)\.?$")
      record_type:
        value: coalesce(QueryType, QTYPE)
        names: {'1': A, '2': NS, '5': CNAME, '6': SOA, '10': 'NULL', '12': PTR, '15': MX, '16': TXT, '28': AAAA, '33': SRV}
  - category: ps_script
    when: provider in ("Microsoft-Windows-PowerShell", "PowerShellCore") and id == 4104
    use: header
    payload: true
    fields: {ScriptBlockText: {value: ScriptBlockText, whole_if: MessageTotal <= 1}}
  - category: ps_module
    when: provider in ("Microsoft-Windows-PowerShell", "PowerShellCore") and id == 4103
    use: header
    payload: true
  - category: ps_script
    when: provider == "Microsoft-Antimalware-Scan-Interface" and @action == "script"
    fields:
      ScriptBlockText: {value: utf16(content), whole_if: contentsize == originalsize}
      Path: contentname
  - {category: ps_script, when: provider == "AmsiTrace" and @action == "script", fields: {ScriptBlockText: Script}}
  - category: webserver
    when: provider == "Microsoft-Windows-IIS-Logging" and id == 6200
    payload: true
    fields: {cs-user-agent: '`csUser-Agent`', cs-referer: csReferer, cs-cookie: csCookie}

  # A service is a channel of the event log. Ids repeat between providers, so each entry names its own.
  - service: security
    when: provider in ("Microsoft-Windows-Security-Auditing", "Microsoft-Windows-Eventlog") and channel != 8
    use: header
    payload: true
    fields: {Channel: '"Security"'}
  # The events of older programs have no channel number.
  - service: system
    when: >-
      channel == 8 or channel == 0 and provider in ("Service Control Manager", "Application Popup", "LsaSrv",
      "Ntfs", "Microsoft-Windows-DistributedCOM", "Microsoft-Windows-WER-SystemErrorReporting")
    use: header
    payload: true
    fields: {Channel: '"System"', Data: '@data'}
  - service: application
    when: >-
      channel == 9 or channel == 0 and provider in ("Application Error", "Windows Error Reporting",
      "Microsoft-Windows-Audit-CVE")
    use: header
    payload: true
    fields: {Channel: '"Application"', Data: '@data'}
  - service: amsi
    when: provider in ("Microsoft-Antimalware-Scan-Interface", "AmsiTrace")
    use: header
    payload: true
  - {service: applocker, when: provider == "Microsoft-Windows-AppLocker", use: header, payload: true}
  - {service: appmodel-runtime, when: provider == "Microsoft-Windows-AppModel-Runtime", use: header, payload: true}
  - service: appxdeployment-server
    when: provider == "Microsoft-Windows-AppXDeployment-Server"
    use: header
    payload: true
  - {service: appxpackaging-om, when: provider == "Microsoft-Windows-AppxPackagingOM", use: header, payload: true}
  - {service: bits-client, when: provider == "Microsoft-Windows-Bits-Client", use: header, payload: true}
  - {service: capi2, when: provider == "Microsoft-Windows-CAPI2", use: header, payload: true}
  - service: certificateservicesclient-lifecycle-system
    when: provider == "Microsoft-Windows-CertificateServicesClient-Lifecycle-System"
    use: header
    payload: true
  - service: codeintegrity-operational
    when: provider == "Microsoft-Windows-CodeIntegrity"
    use: header
    payload: true
  - {service: dhcp, when: provider == "Microsoft-Windows-DHCP-Server", use: header, payload: true}
  - {service: diagnosis-scripted, when: provider == "Microsoft-Windows-Diagnosis-Scripted", use: header, payload: true}
  - {service: dns-client, when: provider == "Microsoft-Windows-DNS-Client", use: header, payload: true}
  - service: [dns-server-analytic, dns-server-audit]
    when: provider == "Microsoft-Windows-DNSServer"
    use: header
    payload: true
  - service: driver-framework
    when: provider == "Microsoft-Windows-DriverFrameworks-UserMode"
    use: header
    payload: true
  - service: firewall-as
    when: provider == "Microsoft-Windows-Windows Firewall With Advanced Security"
    use: header
    payload: true
  - {service: iis-configuration, when: provider == "Microsoft-Windows-IIS-Configuration", use: header, payload: true}
  - {service: kernel-shimengine, when: provider == "Microsoft-Windows-Kernel-ShimEngine", use: header, payload: true}
  - {service: [ldap, ldap_debug], when: provider == "Microsoft-Windows-LDAP-Client", use: header, payload: true}
  - {service: lsa-server, when: provider == "LsaSrv", use: header, payload: true}
  - {service: ntlm, when: provider == "Microsoft-Windows-NTLM", use: header, payload: true}
  - {service: openssh, when: provider == "OpenSSH", use: header, payload: true}
  - service: powershell
    when: provider in ("Microsoft-Windows-PowerShell", "PowerShellCore")
    use: header
    payload: true
  - service: [printservice-admin, printservice-operational]
    when: provider == "Microsoft-Windows-PrintService"
    use: header
    payload: true
  - service: security-mitigations
    when: provider == "Microsoft-Windows-Security-Mitigations"
    use: header
    payload: true
  - {service: shell-core, when: provider == "Microsoft-Windows-Shell-Core", use: header, payload: true}
  - service: [smbclient-connectivity, smbclient-security]
    when: provider == "Microsoft-Windows-SMBClient"
    use: header
    payload: true
  - {service: smbserver-connectivity, when: provider == "Microsoft-Windows-SMBServer", use: header, payload: true}
  - {service: sysmon, when: provider == "Microsoft-Windows-Sysmon", use: header, payload: true}
  - {service: taskscheduler, when: provider == "Microsoft-Windows-TaskScheduler", use: header, payload: true}
  - service: terminalservices-localsessionmanager
    when: provider == "Microsoft-Windows-TerminalServices-LocalSessionManager"
    use: header
    payload: true
  - {service: vhdmp, when: provider == "Microsoft-Windows-VHDMP", use: header, payload: true}
  - {service: windefend, when: provider == "Microsoft-Windows-Windows Defender", use: header, payload: true}
  - {service: wmi, when: provider == "Microsoft-Windows-WMI-Activity", use: header, payload: true}

  # A rule that names only the product is for all event logs. TraceLogging has the channels 11 and 12.
  - {when: channel >= 8 and channel not in 11..12, use: header, payload: true}
