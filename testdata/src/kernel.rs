//! Common kernel events, in the versions that Windows 11 writes.
//!
//! Where several hooks share a layout, [`Event::id`] turns one into another.

use std::net::SocketAddrV4;

use uuid::{Uuid, uuid};

use crate::{Event, Payload};

/// The class of the system facts that a merge adds.
pub const SYSTEM_CONFIG_EX: Uuid = uuid!("9b79ee91-b5fd-41c0-a243-4248e266e9d0");
/// The provider Microsoft-Windows-Kernel-Process.
pub const KERNEL_PROCESS: Uuid = uuid!("22fb2cd6-0e7b-422b-a0c7-2fad1fd0e716");
/// The user of the processes made here.
pub const USER_SID: &str = "S-1-5-21-1004336348-1177238915-682003330-1001";

const KERNEL_POOL: u64 = 0xffff_c001_8000_0000;
const IRP: u64 = KERNEL_POOL + 0x7a10;
const STILL_ACTIVE: i32 = 259;

/// `Process/Start`. The header's ids, which name the parent, are the caller's to set.
pub fn process_start(pid: u32, parent: u32, image: &str, command_line: &str) -> Event {
    process(0x0301, pid, parent, STILL_ACTIVE, image, command_line)
}

/// `Process/End`.
pub fn process_end(pid: u32, parent: u32, image: &str, exit_status: i32) -> Event {
    process(0x0302, pid, parent, exit_status, image, "")
}

/// `Process/DCStart`: a process that ran before the trace.
pub fn process_rundown(pid: u32, parent: u32, image: &str, command_line: &str) -> Event {
    process(0x0303, pid, parent, STILL_ACTIVE, image, command_line)
}

fn process(
    hook: u16,
    pid: u32,
    parent: u32,
    status: i32,
    image: &str,
    command_line: &str,
) -> Event {
    Process { status, command_line, ..Process::new(pid, parent, image) }.event(hook)
}

/// The fields of a process's record, for tests that need more than the functions above take.
#[derive(Clone, Copy, Debug)]
pub struct Process<'a> {
    /// Its id.
    pub pid: u32,
    /// The id of its parent.
    pub parent: u32,
    /// The number of its logon session.
    pub session: u32,
    /// Its exit status.
    pub status: i32,
    /// A SID.
    pub user: &'a str,
    /// The name of its program; for Kernel-Process, the path.
    pub image: &'a str,
    /// Its command line.
    pub command_line: &'a str,
    /// The full name of its package.
    pub package: &'a str,
}

impl<'a> Process<'a> {
    /// One of [`USER_SID`] that is still active.
    pub fn new(pid: u32, parent: u32, image: &'a str) -> Self {
        let (status, user) = (STILL_ACTIVE, USER_SID);
        Self { pid, parent, session: 1, status, user, image, command_line: "", package: "" }
    }

    /// The kernel's record with this hook.
    pub fn event(self, hook: u16) -> Event {
        let Self { pid, parent, session, status, user, image, command_line, package } = self;
        let (key, page_directory) = (KERNEL_POOL + u64::from(pid) * 0x100, u64::from(pid) << 12);
        let (flags, application) = (0, "");
        let ids = Payload::new().ptr(key).u32(pid).u32(parent).u32(session).i32(status);
        let user = ids.ptr(page_directory).u32(flags).wbemsid(user);
        Event::system(hook, 4)
            .payload(user.astr(image).wstr(command_line).wstr(package).wstr(application))
    }

    /// Kernel-Process's `ProcessStart/Start`. `created` is a FILETIME.
    pub fn manifest_start(self, created: i64) -> Event {
        let ids = Payload::new().u32(self.pid).i64(created).u32(self.parent).u32(self.session);
        Event::manifest(KERNEL_PROCESS, 1).payload(ids.wstr(self.image))
    }

    /// Kernel-Process's `ProcessStop/Stop`, which has only the start of the program's name.
    pub fn manifest_stop(self, created: i64, exited: i64) -> Event {
        let name: String = self.image.rsplit('\\').take(1).flat_map(str::chars).take(14).collect();
        let ending = Payload::new().u32(self.pid).i64(created).i64(exited).i32(self.status);
        let (elevation, handles, commit) = (1, 0, 0);
        Event::manifest(KERNEL_PROCESS, 2)
            .payload(ending.u32(elevation).u32(handles).u64(commit).u64(commit).astr(&name))
    }
}

/// `SystemConfig/CPU`, which names the computer.
pub fn computer(name: &str) -> Event {
    let (mhz, processors, megabytes, page, granularity) = (3000, 4, 16384, 4096, 65536);
    let sizes = Payload::new().u32(mhz).u32(processors).u32(megabytes).u32(page).u32(granularity);
    Event::system(0x0b0a, 2).payload(sizes.fixed_wstr(name, 256).fixed_wstr("", 134).ptr(0))
}

/// `Thread/SetName`.
pub fn thread_name(pid: u32, tid: u32, name: &str) -> Event {
    Event::system(0x0548, 2).payload(Payload::new().u32(pid).u32(tid).wstr(name))
}

/// `Thread/Start`.
pub fn thread_start(pid: u32, tid: u32) -> Event {
    Event::system(0x0501, 3).payload(thread(pid, tid))
}

/// `Thread/DCStart` of a thread that has a name.
pub fn named_thread_rundown(pid: u32, tid: u32, name: &str) -> Event {
    Event::system(0x0503, 3).payload(thread(pid, tid).wstr(name))
}

fn thread(pid: u32, tid: u32) -> Payload {
    let (kernel_stack, user_stack) = (KERNEL_POOL + (u64::from(tid) << 16), u64::from(tid) << 20);
    let stacks = [kernel_stack + 0x6000, kernel_stack, user_stack + 0x8000, user_stack];
    let (affinity, start_address, teb, service_tag) =
        (0xf, 0x7ffa_1002_af00, user_stack + 0x9000, 0);
    let (base_priority, page_priority, io_priority, flags) = (8, 5, 2, 0);
    let payload =
        Payload::new().u32(pid).u32(tid).ptrs(&stacks).ptrs(&[affinity, start_address, teb]);
    payload.u32(service_tag).bytes([base_priority, page_priority, io_priority, flags])
}

/// `Thread/End`.
pub fn thread_end(pid: u32, tid: u32) -> Event {
    thread_start(pid, tid).id(0x0502)
}

/// `Thread/DCStart`.
pub fn thread_rundown(pid: u32, tid: u32) -> Event {
    thread_start(pid, tid).id(0x0503)
}

/// `Image/Load`, under the process group's hook as in real traces.
pub fn image_load(pid: u32, base: u64, size: u64, path: &str) -> Event {
    let (checksum, link_time, signature) = (0x0002_f1c4, 0x6720_0000, 0);
    let payload =
        Payload::new().ptr(base).ptr(size).u32(pid).u32(checksum).u32(link_time).u32(signature);
    Event::system(0x030a, 3).payload(payload.ptr(base).zeros(16).wstr(path))
}

/// `Image/Unload`.
pub fn image_unload(pid: u32, base: u64, size: u64, path: &str) -> Event {
    image_load(pid, base, size, path).id(0x1402)
}

/// `Image/DCStart`.
pub fn image_rundown(pid: u32, base: u64, size: u64, path: &str) -> Event {
    image_load(pid, base, size, path).id(0x1403)
}

/// `ImageID/DbgID_RSDS`, by which a merge names the PDB of the image that is recorded at the same time.
pub fn image_pdb(pid: u32, base: u64, path: &str, guid: Uuid, age: u32) -> Event {
    let payload = Payload::new().ptr(base).u32(pid).guid(guid).u32(age).astr(path);
    Event::classic(uuid!("b3e675d7-2554-4f18-830b-2762732560de"), 36).version(2).payload(payload)
}

/// `PerfInfo/SampleProf`.
pub fn sample(tid: u32, instruction: u64) -> Event {
    let (count, reserved) = (1, 0);
    Event::perfinfo(0x0f2e, 2)
        .payload(Payload::new().ptr(instruction).u32(tid).u16(count).u16(reserved))
}

/// `StackWalk/Stack` for the thread's event at `ticks`, and itself at that time.
pub fn stack_walk(ticks: i64, pid: u32, tid: u32, frames: &[u64]) -> Event {
    Event::perfinfo(0x1820, 2)
        .at(ticks)
        .payload(Payload::new().timestamp(ticks).u32(pid).u32(tid).ptrs(frames))
}

/// `StackWalk/StackKeyKernel`: the kernel part of a stack, by key.
pub fn stack_key_kernel(ticks: i64, pid: u32, tid: u32, key: u64) -> Event {
    stack_walk(ticks, pid, tid, &[key]).id(0x1825)
}

/// `StackWalk/StackKeyUser`: the user part of a stack, by key.
pub fn stack_key_user(ticks: i64, pid: u32, tid: u32, key: u64) -> Event {
    stack_walk(ticks, pid, tid, &[key]).id(0x1826)
}

/// `StackWalk/KeyDelete`, which defines a key for its earlier uses.
pub fn stack_key_definition(key: u64, frames: &[u64]) -> Event {
    Event::perfinfo(0x1823, 2).payload(Payload::new().ptr(key).ptrs(frames))
}

/// `DiskIo/Read`, which took `response_ticks`.
pub fn disk_read(tid: u32, file_key: u64, offset: u64, size: u32, response_ticks: u64) -> Event {
    let (disk, irp_flags, reserved) = (0, 0x0006_0043, 0);
    let payload = Payload::new().u32(disk).u32(irp_flags).u32(size).u32(reserved).u64(offset);
    Event::perfinfo(0x010a, 3).payload(payload.ptr(file_key).ptr(IRP).u64(response_ticks).u32(tid))
}

/// `DiskIo/ReadInit`, the request that [`disk_read`] completes.
pub fn disk_request(tid: u32) -> Event {
    Event::system(0x010c, 3).payload(Payload::new().ptr(IRP).u32(tid))
}

/// `DiskIo/Write`.
pub fn disk_write(tid: u32, file_key: u64, offset: u64, size: u32, response_ticks: u64) -> Event {
    disk_read(tid, file_key, offset, size, response_ticks).id(0x010b)
}

/// `FileIo/Name`, which names a file key.
pub fn file_name(file_key: u64, path: &str) -> Event {
    Event::perfinfo(0x0400, 2).payload(Payload::new().ptr(file_key).wstr(path))
}

/// `FileIo/FileRundown`, which names a file key at the end of the trace.
pub fn file_rundown(file_key: u64, path: &str) -> Event {
    file_name(file_key, path).id(0x0424)
}

/// `FileIo/Create`.
pub fn file_create(tid: u32, file_object: u64, path: &str) -> Event {
    let (open_existing, normal, share_read) = (0x0100_0060, 0x80, 1);
    let payload = Payload::new().ptr(IRP).ptr(file_object).u32(tid);
    Event::perfinfo(0x0440, 3)
        .payload(payload.u32(open_existing).u32(normal).u32(share_read).wstr(path))
}

/// `FileIo/Read`.
pub fn file_read(tid: u32, file_object: u64, file_key: u64, offset: u64, size: u32) -> Event {
    let io_flags = 0;
    let payload = Payload::new().u64(offset).ptrs(&[IRP, file_object, file_key]);
    Event::perfinfo(0x0443, 3).payload(payload.u32(tid).u32(size).u32(io_flags))
}

/// `FileIo/Write`.
pub fn file_write(tid: u32, file_object: u64, file_key: u64, offset: u64, size: u32) -> Event {
    file_read(tid, file_object, file_key, offset, size).id(0x0444)
}

/// `Registry/KCBCreate`, which names a key control block.
pub fn registry_kcb(handle: u64, path: &str) -> Event {
    registry_open(handle, path, 0).id(0x0916)
}

/// `Registry/Open` of `name` under the key control block `handle`, with its NTSTATUS.
pub fn registry_open(handle: u64, name: &str, status: u32) -> Event {
    let (initial_time, index) = (0, 0);
    Event::system(0x090b, 2)
        .payload(Payload::new().i64(initial_time).u32(status).u32(index).ptr(handle).wstr(name))
}

/// `TcpIp/SendIPV4`.
pub fn tcp_send(pid: u32, local: SocketAddrV4, remote: SocketAddrV4, size: u32) -> Event {
    let (start_time, end_time, sequence, connection) = (0, 0, 0, 0);
    let payload = endpoints(pid, size, local, remote).u32(start_time).u32(end_time);
    Event::perfinfo(0x060a, 2).payload(payload.u32(sequence).ptr(connection))
}

/// `TcpIp/ConnectIPV4`.
pub fn tcp_connect(pid: u32, local: SocketAddrV4, remote: SocketAddrV4) -> Event {
    let (mss, sack, timestamps, scaling, window, scale) = (1460, 1, 0, 1, 65535, 8);
    let (sequence, connection) = (0, 0);
    let options = endpoints(pid, 0, local, remote).u16(mss).u16(sack).u16(timestamps).u16(scaling);
    Event::perfinfo(0x060c, 2)
        .payload(options.u32(window).i16(scale).i16(scale).u32(sequence).ptr(connection))
}

fn endpoints(pid: u32, size: u32, local: SocketAddrV4, remote: SocketAddrV4) -> Payload {
    Payload::new()
        .u32(pid)
        .u32(size)
        .ipv4(*remote.ip())
        .ipv4(*local.ip())
        .port(remote.port())
        .port(local.port())
}

/// The merge record that gives a volume's drive letter.
pub fn volume_mapping(nt_path: &str, dos_path: &str) -> Event {
    Event::classic(SYSTEM_CONFIG_EX, 35).payload(Payload::new().wstr(nt_path).wstr(dos_path))
}
