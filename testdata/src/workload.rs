//! Large synthetic traces for benchmarks. The same kind and size always give the same bytes.

use std::io::{self, Seek, Write};
use std::str::FromStr;

use fastrand::Rng;

use crate::tracelogging::Out;
use crate::{Compression, Event, Trace, TraceLogging, Writer, dotnet, kernel};

const SEED: u64 = 0x6574_6c71;
const CPUS: u16 = 8;
const BUFFER_SIZE: usize = 64 << 10;
const PROCESSES: u32 = 32;
const THREADS: u32 = 256;
const FILES: u64 = 200;
const FIRST_FILE_KEY: u64 = 0xffff_d002_5100_0000;
const CODE: u64 = 0x7ffa_1000_0000;
/// The number of prepared events and stacks. Drawing from them is what makes writing quick.
const VARIETY: usize = 4096;
const CLASSES: [&str; 5] = [
    "System.String",
    "System.Byte[]",
    "Contoso.Orders.Order",
    "Contoso.Orders.Pricing.DiscountRule",
    "System.Collections.Generic.List`1[Contoso.Orders.Item]",
];

/// A kind of benchmark trace.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Workload {
    /// Samples, stacks, disk reads, .NET events, and a few processes and threads.
    Profile,
    /// TraceLogging events of several shapes.
    TraceLogging,
    /// [`Profile`](Self::Profile) with XPRESS.
    Compressed,
    /// Profiling events in buffers that each span the whole time range: the worst case for a merge.
    Overlap,
}

impl FromStr for Workload {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        match name {
            "profile" => Ok(Self::Profile),
            "tracelogging" => Ok(Self::TraceLogging),
            "compressed" => Ok(Self::Compressed),
            "overlap" => Ok(Self::Overlap),
            _ => Err(format!(
                "no workload is called `{name}`; use profile, tracelogging, compressed or overlap"
            )),
        }
    }
}

impl Workload {
    /// Writes a file of `megabytes` million bytes and at most a few buffers more. Returns its number
    /// of events, the log file header included.
    pub fn write(self, megabytes: u64, out: impl Write + Seek) -> io::Result<usize> {
        let compression =
            if self == Self::Compressed { Compression::Xpress } else { Compression::None };
        let trace = Trace::new().session_name("etlq synthetic workload").cpus(CPUS.into());
        let writer = trace.buffer_size(BUFFER_SIZE).compression(compression).writer(out)?;
        let mut machine = Machine::new(
            writer,
            if self == Self::TraceLogging { logged_event } else { profiled_event },
        );
        if matches!(self, Self::Profile | Self::Compressed) {
            machine.rundown()?;
        }
        while machine.writer.bytes_written() < megabytes.saturating_mul(1_000_000) {
            match self {
                Self::Profile | Self::Compressed => machine.profile_step()?,
                Self::TraceLogging => {
                    machine.advance();
                    machine.log_prepared()?;
                }
                Self::Overlap => machine.overlapping_buffer()?,
            }
        }
        let events = machine.writer.events() + 1;
        machine.writer.finish()?;
        Ok(events)
    }
}

struct Machine<W> {
    writer: Writer<W>,
    rng: Rng,
    prepared: Vec<Event>,
    stacks: Vec<Vec<u64>>,
    now: i64,
    cpu: u16,
}

impl<W: Write + Seek> Machine<W> {
    fn new(writer: Writer<W>, prepare: fn(&mut Rng, u32) -> Event) -> Self {
        let mut rng = Rng::with_seed(SEED);
        let threads = (0..THREADS).cycle().take(VARIETY).map(ids);
        let prepared = threads.map(|(pid, tid)| prepare(&mut rng, tid).by(pid, tid)).collect();
        // Outer frames have few choices and inner ones many, as in a call tree.
        let mut stack = || {
            (1..=rng.u64(6..36))
                .rev()
                .map(|depth| CODE + (depth << 14) + 52 * rng.u64(..=depth / 4))
                .collect()
        };
        let stacks = (0..VARIETY).map(|_| stack()).collect();
        Self { writer, rng, prepared, stacks, now: 0, cpu: 0 }
    }

    fn rundown(&mut self) -> io::Result<()> {
        for (pid, _) in (0..PROCESSES).map(ids) {
            let image = format!("service{pid}.exe");
            self.log(kernel::process_rundown(pid, 4, &image, &image))?;
            self.log(kernel::image_rundown(
                pid,
                CODE,
                1 << 20,
                r"\Device\HarddiskVolume3\Contoso\engine.dll",
            ))?;
        }
        for (pid, tid) in (0..THREADS).map(ids) {
            self.log(kernel::thread_rundown(pid, tid))?;
        }
        (0..FILES).try_for_each(|file| {
            self.log(kernel::file_name(
                file_key(file),
                &format!(r"\Device\HarddiskVolume3\Data\part{file}.db"),
            ))
        })
    }

    /// Moves on in time and to another CPU. Low CPUs are busier, so buffers fill at different rates.
    fn advance(&mut self) {
        self.now += self.rng.i64(0..400);
        self.cpu = self.rng.u16(..CPUS).min(self.rng.u16(..CPUS));
    }

    fn profile_step(&mut self) -> io::Result<()> {
        self.advance();
        let (pid, tid) = ids(self.rng.u32(..THREADS));
        match self.rng.u32(..10_000) {
            0 => {
                let child = 20_000 + 8 * self.rng.u32(..5000);
                self.log(
                    kernel::process_start(child, pid, "job.exe", "job.exe --once").by(pid, tid),
                )?;
                self.log(kernel::thread_start(child, child + 4).by(pid, tid))?;
                self.now += 1;
                self.log(kernel::thread_end(child, child + 4).by(child, child + 4))?;
                self.log(kernel::process_end(child, pid, "job.exe", 0).by(child, child + 4))
            }
            1..6500 => {
                let frames = &self.stacks[self.rng.u32(..VARIETY as u32) as usize];
                let stack = kernel::stack_walk(self.now, pid, tid, frames);
                self.log(kernel::sample(tid, frames[0]))?;
                self.now += 1;
                self.log(stack)
            }
            _ => self.log_prepared(),
        }
    }

    fn overlapping_buffer(&mut self) -> io::Result<()> {
        /// Few enough that the largest prepared events fit one buffer.
        const EVENTS: i64 = 200;
        const GAP: i64 = 3_000_000;
        self.cpu = self.rng.u16(..CPUS);
        for index in 0..EVENTS {
            self.now = index * GAP + self.rng.i64(0..GAP);
            self.log_prepared()?;
        }
        self.writer.flush(self.cpu)
    }

    fn log_prepared(&mut self) -> io::Result<()> {
        let event = &mut self.prepared[self.rng.u32(..VARIETY as u32) as usize];
        (event.ticks, event.cpu) = (self.now, self.cpu);
        self.writer.push(event)
    }

    fn log(&mut self, event: Event) -> io::Result<()> {
        self.writer.push(&event.at(self.now).cpu(self.cpu))
    }
}

/// The process and thread id of the thread with this index.
fn ids(thread: u32) -> (u32, u32) {
    (1000 + 4 * (thread % PROCESSES), 5000 + 4 * thread)
}

fn file_key(file: u64) -> u64 {
    FIRST_FILE_KEY + 0x170 * file
}

fn profiled_event(rng: &mut Rng, tid: u32) -> Event {
    let class = CLASSES[rng.u32(..CLASSES.len() as u32) as usize];
    match rng.u32(..100) {
        0..30 => {
            let (file, offset) = (file_key(rng.u64(..FILES)), rng.u64(..1 << 24) << 12);
            kernel::disk_read(tid, file, offset, 4096 << rng.u32(..6), rng.u64(500..90_000))
        }
        30..80 => dotnet::allocation_tick(
            class,
            rng.u32(100_000..110_000),
            rng.u64(1 << 36..1 << 37) << 3,
        ),
        80..99 => {
            let method = format!("Step{}", rng.u32(..1000));
            dotnet::method_load(
                class,
                &method,
                CODE + (rng.u64(1 << 20..1 << 24) << 4),
                rng.u32(16..2000),
            )
        }
        _ => dotnet::exception("System.IO.IOException", "Access is denied", 0x8007_0005),
    }
}

fn logged_event(rng: &mut Rng, _tid: u32) -> Event {
    let order = rng.u64(1000..1_000_000);
    let event = |name| TraceLogging::new("Contoso.Checkout", name).u64("OrderId", order);
    match rng.u32(..100) {
        0..40 => event("Request")
            .wstr("Url", &format!("https://shop.example.com/orders/{order}"))
            .astr("Method", "POST")
            .u32("Bytes", rng.u32(..100_000))
            .event(),
        40..70 => event("Priced")
            .structure(
                "Total",
                TraceLogging::members()
                    .f64("Amount", f64::from(rng.u32(..9000)) / 4.0)
                    .astr("Currency", "EUR"),
            )
            .bool("Cached", rng.bool())
            .event(),
        70..98 => event("Progress")
            .wstr("Message", &format!("Reserved {} items in stock", rng.u32(1..20)))
            .event()
            .level(5),
        _ => event("Failed")
            .wstr("Message", "Access is denied")
            .u32("Status", 0xc000_0022)
            .out(Out::NtStatus)
            .event()
            .level(2),
    }
}
