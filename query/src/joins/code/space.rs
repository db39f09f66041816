//! Address spaces.

use crate::joins::history::{History, Phase};
use crate::joins::lookup::Machine;
use crate::joins::processes::Process;

/// Drivers are listed under the idle process, or under System.
pub(in crate::joins) const KERNEL_PROCESSES: [u32; 2] = [0, 4];

pub(in crate::joins) fn is_in_kernel(address: u64, pointer_size: usize) -> bool {
    address >> (8 * pointer_size - 1) != 0
}

/// A process id, and which of its owners is meant: a life, or a stretch in which the owner is unknown.
pub(super) type Space = (Machine, u32, Option<(usize, bool)>);

pub(super) fn space(
    processes: &History<Process>,
    machine: Machine,
    process: u32,
    at: i64,
) -> Space {
    // These two last as long as the machine runs.
    let owner = processes
        .find((machine, process.into()), at)
        .filter(|_| !KERNEL_PROCESSES.contains(&process));
    (machine, process, owner.map(|(life, phase)| (life, phase <= Phase::Trailing)))
}
