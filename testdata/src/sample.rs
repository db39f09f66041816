//! The synthetic sample trace: twenty seconds in the life of a made-up order service.

mod machine;
mod network;
mod orders;

use uuid::{Uuid, uuid};

use crate::{Event, Trace};

/// The GUID of Contoso-Orders, the provider that has no schema.
pub const ORDERS: Uuid = uuid!("5f1c7a52-0d3e-4b8a-9c11-2f6e8d4a7b90");

const TICKS_PER_MILLISECOND: i64 = 10_000;

/// A thread, and the CPU that it runs on.
#[derive(Clone, Copy)]
struct Thread {
    pid: u32,
    tid: u32,
    cpu: u16,
}

const SYSTEM: Thread = Thread { pid: 4, tid: 8, cpu: 0 };
const EXPLORER: Thread = Thread { pid: 4312, tid: 4316, cpu: 1 };
const POWERSHELL: Thread = Thread { pid: 6120, tid: 6124, cpu: 0 };
const SERVICE: Thread = Thread { pid: 7244, tid: 7248, cpu: 1 };
const WORKERS: [Thread; 2] =
    [Thread { tid: 7260, cpu: 2, ..SERVICE }, Thread { tid: 7264, cpu: 3, ..SERVICE }];

/// The bytes of `sample.etl`, a synthetic trace.
#[must_use]
pub fn sample() -> Vec<u8> {
    let mut story = Story { events: Vec::new(), now: 0, thread: SYSTEM };
    machine::rundown(&mut story);
    machine::launch(&mut story);
    network::look_up_hosts(&mut story);
    orders::serve(&mut story);
    machine::profile(&mut story);
    machine::shut_down(&mut story);
    network::component_rundown(&mut story);
    story.events.sort_by_key(|event| event.ticks);
    Trace::new()
        .session_name("etlq synthetic sample")
        .file_name(r"C:\Traces\synthetic-sample.etl")
        .buffer_size(4096)
        .build(story.events)
}

/// The events so far, and when and where the next one happens.
struct Story {
    events: Vec<Event>,
    now: i64,
    thread: Thread,
}

impl Story {
    fn scene(&mut self, milliseconds: i64, thread: Thread) -> &mut Self {
        self.now = milliseconds * TICKS_PER_MILLISECOND;
        self.thread = thread;
        self
    }

    fn wait(&mut self, milliseconds: i64) -> &mut Self {
        self.now += milliseconds * TICKS_PER_MILLISECOND;
        self
    }

    /// Logs an event a few microseconds on. The gaps are uneven, so that times look measured.
    fn log(&mut self, event: Event) -> &mut Self {
        self.now += 31 + self.events.len() as i64 * 7919 % 613;
        let Thread { pid, tid, cpu } = self.thread;
        self.events.push(event.at(self.now).by(pid, tid).cpu(cpu));
        self
    }
}
