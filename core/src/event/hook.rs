//! Hook ids: how the kernel's own events say what they are.

use uuid::{Uuid, uuid};

/// A kernel event's group (the high byte) and type (the low byte).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Hook(pub u16);

/// The class GUID that Windows reports for each group.
const GROUPS: [Uuid; 31] = [
    uuid!("68fdd900-4a3e-11d1-84f4-0000f80464e3"), // EventTrace
    uuid!("3d6fa8d4-fe05-11d0-9dda-00c04fd7ba7c"), // DiskIo
    uuid!("3d6fa8d3-fe05-11d0-9dda-00c04fd7ba7c"), // PageFault
    uuid!("3d6fa8d0-fe05-11d0-9dda-00c04fd7ba7c"), // Process
    uuid!("90cbdc39-4a3e-11d1-84f4-0000f80464e3"), // FileIo
    uuid!("3d6fa8d1-fe05-11d0-9dda-00c04fd7ba7c"), // Thread
    uuid!("9a280ac0-c8e0-11d1-84e2-00c04fb998a2"), // TcpIp
    uuid!("3282fc76-feed-498e-8aa7-e70f459d430e"), // Job
    uuid!("bf3a50c5-a9c9-4988-a005-2df0b7c80f80"), // UdpIp
    uuid!("ae53722e-c863-11d2-8659-00c04fa321a1"), // Registry
    uuid!("13976d09-a327-438c-950b-7f03192815c7"), // DbgPrint
    uuid!("01853a65-418f-4f36-aefc-dc0f1d2fd235"), // SystemConfig
    uuid!("99134383-5248-43fc-834b-529454e75df3"), // LastBranch
    uuid!("42695762-ea50-497a-9068-5cbbb35e0b95"), // Wnf
    uuid!("0268a8b6-74fd-4302-9dd0-6e8f1795c0cf"), // Pool
    uuid!("ce1dbfb4-137e-4da6-87b0-3f59aa102cbc"), // PerfInfo
    uuid!("222962ab-6180-4b88-a825-346b75f2a24a"), // Heap
    uuid!("89497f50-effe-4440-8cf2-ce6b1cdcaca7"), // Object
    uuid!("e43445e0-0903-48c3-b878-ff0fccebdd04"), // Power
    uuid!("a9152f00-3f58-4bee-92a1-70c7d079d5dd"), // ModBound
    uuid!("2cb15d1d-5fc1-11d2-abe1-00a0c911f518"), // Image
    uuid!("b2d14872-7c5b-463d-8419-ee9bf7d23e04"), // Dpc
    uuid!("7687a439-f752-45b8-b741-321aec0f8df9"), // Cache
    uuid!("3ac66736-cc59-4cff-8115-8df50e39816b"), // CritSec
    uuid!("def2fe46-7bd6-4b80-bd94-f57fe20d0ce3"), // StackWalk
    uuid!("9aec974b-5b8e-4118-9b92-3186d8002ce5"), // Ums
    uuid!("45d8cccd-539f-4b72-a8b7-5c683142609a"), // Alpc
    uuid!("d837ca92-12b9-44a5-ad6a-3a65b3578aa8"), // SplitIo
    uuid!("c861d0e2-a2c1-4d36-9f9c-970bab943a12"), // ThreadPool
    uuid!("7f2a405c-69b5-4bf9-a1f5-30e8f1afab5e"), // Hypervisor
    uuid!("2ce9a149-effe-42f0-a635-a1d39e26c8f2"), // HypervisorX
];

impl Hook {
    /// The GUID of the kernel logger as a whole. No record holds it.
    pub const KERNEL_GUID: Uuid = uuid!("9e814aad-3204-11d2-9a82-006008a86939");
    /// The name of the provider of all kernel events.
    pub const KERNEL_NAME: &str = "Windows Kernel";
    /// The first record of a file.
    pub const LOG_FILE_HEADER: Self = Self(0);

    /// The hook that Windows reports the event as: an image load is logged in the process group.
    #[must_use]
    pub fn canonical(self) -> Self {
        if self.0 == 0x030A { Self(0x140A) } else { self }
    }

    /// The class GUID of the event's group, where one is known.
    pub fn class_guid(self) -> Option<Uuid> {
        GROUPS.get(usize::from(self.canonical().0 >> 8)).copied()
    }

    /// The hook that a classic event with this class GUID and type stands for, if it is a kernel event.
    pub fn of_class(guid: Uuid, opcode: u8) -> Option<Self> {
        let group = GROUPS.iter().position(|&group| group == guid)?;
        Some(Self(u16::from_be_bytes([group as u8, opcode])))
    }
}
