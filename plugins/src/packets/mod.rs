//! Takes captured frames out of events, and reads their link, network and transport headers.
//!
//! [`read`] gives what an event holds, [`Fragments`] joins a frame that came in several events, and [`Copies`] knows a
//! packet again at the next component. A [`Frame`] reads headers without copying or allocating.
//!
//! Captures are often cut short, and with offloads Windows logs lengths as zero. So each value is read only when it is
//! asked for, and is `None` if its bytes are missing.
//!
//! ```
//! use etlq_plugins::packets::{Frame, Link, Transport};
//!
//! let ip = [0x45, 0, 0, 60, 0, 0, 0, 0, 64, 17, 0, 0, 10, 0, 0, 1, 10, 0, 0, 2];
//! let bytes = [&ip[..], &[0xC0, 0, 0, 53]].concat();
//! let frame = Frame::new(Link::Ip, &bytes);
//! assert_eq!(frame.stated_length(), Some(60));
//! let segment = frame.packet().and_then(|packet| packet.transport()).unwrap();
//! assert_eq!((segment.protocol(), segment.ports()), (Transport::UDP, Some((49152, 53))));
//! ```

mod bluetooth;
mod captured;
mod copies;
mod dns;
mod events;
mod fragments;
mod link;
mod network;
mod point;
mod summary;
#[cfg(test)]
mod tests;
mod transport;

pub use captured::{Captured, Direction, Dropped, Part, Reception, Sighting};
pub use copies::{Copies, CopyFinder};
pub use dns::{Answer as DnsAnswer, Dns, DnsName};
pub use events::{BTHPORT, FromSchema, NDIS, PKTMON, PacketKind, RAS, known_events, read};
pub use fragments::{Ended, Fragments, Joined};
pub use link::{Frame, Link};
pub use network::Packet;
pub use point::{Capturer, Point, PointNumbers};
pub use transport::Transport;
