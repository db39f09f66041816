//! Builds synthetic traces and PDBs for tests and benchmarks.
//!
//! The crate shares no code with the reader, so a mistake in one shows up against the other.
//! Builders panic on what the format cannot hold, such as a record of more than 65,535 bytes.
//!
//! ```
//! use etlq_testdata::{Compression, Event, Payload, Trace, TraceLogging, kernel, provider_guid};
//!
//! let orders = provider_guid("Contoso-Orders");
//! let bytes = Trace::new().cpus(2).compression(Compression::Xpress).build([
//!     kernel::process_start(42, 4, "cmd.exe", "cmd /c dir").at(10),
//!     Event::manifest(orders, 1).at(20).cpu(1).payload(Payload::new().u64(7).wstr("Ada")),
//!     TraceLogging::new("Contoso.Checkout", "Paid").u32("Cents", 995).event().at(30),
//! ]);
//! assert!(!bytes.is_empty());
//! ```

#![forbid(unsafe_code)]

pub mod awkward;
pub mod compress;
pub mod dotnet;
mod event;
pub mod frame;
mod item;
pub mod kernel;
pub mod packet;
mod payload;
mod pdb;
pub mod profile;
pub mod sample;
mod trace;
pub mod tracelogging;
pub mod workload;
mod writer;

pub use compress::Compression;
pub use event::Event;
pub use item::Item;
pub use payload::Payload;
pub use pdb::Pdb;
pub use sample::sample;
pub use trace::{Clock, Trace};
pub use tracelogging::{TraceLogging, provider_guid};
pub use uuid::{Uuid, uuid};
pub use writer::{BufferPlace, RecordPlace, Writer};
