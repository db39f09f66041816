//! Which image, method and function an address lies in.

mod frames;
mod modules;
mod pdbs;
mod region;
mod regions;
mod space;
mod table;

pub(crate) use frames::{Frame, FrameNamer, Naming};
pub(super) use pdbs::PdbFact;
pub(super) use region::{Pdb, Region, RegionFact};
pub(super) use space::{KERNEL_PROCESSES, is_in_kernel};
pub(super) use table::{AddressSpace, Code};
