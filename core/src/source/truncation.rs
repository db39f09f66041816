//! Survives the truncation of a mapped file, which would otherwise end the process with SIGBUS.
//!
//! The handler maps zeros over the part that is gone and notes the place. It may take no lock and free nothing, so
//! the watched ranges are in a list that only grows, and whose entries are reused.
#![expect(unsafe_code, reason = "a signal handler has no safe form")]

use std::ffi::{c_int, c_void};
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::sync::{Mutex, OnceLock, PoisonError};
use std::{mem, ptr};

/// A watched range of addresses. It is unused while `end` is zero.
struct Entry {
    start: AtomicUsize,
    end: AtomicUsize,
    vanished_from: AtomicUsize,
    next: OnceLock<&'static Entry>,
}

impl Entry {
    const fn unused() -> Self {
        let vanished_from = AtomicUsize::new(usize::MAX);
        Self {
            start: AtomicUsize::new(0),
            end: AtomicUsize::new(0),
            vanished_from,
            next: OnceLock::new(),
        }
    }
}

static FIRST: Entry = Entry::unused();
/// The last entry of the list, and those that are free again. The handler never looks here.
static SPARE: Mutex<(&Entry, Vec<&Entry>)> = Mutex::new((&FIRST, Vec::new()));
/// The handler that was there before, and the size of a page.
static INSTALLED: OnceLock<(libc::sigaction, usize)> = OnceLock::new();

/// Watches one mapping until it is dropped.
pub(super) struct Watch(&'static Entry);

impl Watch {
    pub(super) fn new(mapping: &[u8]) -> Self {
        INSTALLED.get_or_init(install);
        let (last, free) = &mut *SPARE.lock().unwrap_or_else(PoisonError::into_inner);
        let entry = free.pop().unwrap_or_else(|| {
            *last = last.next.get_or_init(|| Box::leak(Box::new(Entry::unused())));
            last
        });
        entry.vanished_from.store(usize::MAX, SeqCst);
        entry.start.store(mapping.as_ptr().addr(), SeqCst);
        entry.end.store(mapping.as_ptr_range().end.addr(), SeqCst);
        Self(entry)
    }

    pub(super) fn vanished_from(&self) -> Option<usize> {
        Some(self.0.vanished_from.load(SeqCst)).filter(|&offset| offset != usize::MAX)
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        self.0.end.store(0, SeqCst);
        SPARE.lock().unwrap_or_else(PoisonError::into_inner).1.push(self.0);
    }
}

fn install() -> (libc::sigaction, usize) {
    // SAFETY: All zeros is a valid `sigaction`, and both pointers are to live ones.
    unsafe {
        let (mut ours, mut previous): (libc::sigaction, libc::sigaction) =
            (mem::zeroed(), mem::zeroed());
        ours.sa_sigaction = (on_bus_error as *const ()).expose_provenance();
        ours.sa_flags = libc::SA_SIGINFO | libc::SA_ONSTACK;
        libc::sigaction(libc::SIGBUS, &raw const ours, &raw mut previous);
        (previous, libc::sysconf(libc::_SC_PAGESIZE) as usize)
    }
}

extern "C" fn on_bus_error(signal: c_int, info: *mut libc::siginfo_t, _context: *mut c_void) {
    let Some((previous, page_size)) = INSTALLED.get() else { return };
    // A later handler, such as Python's faulthandler, hands a fault on by raising the signal anew, without its address.
    // The fault happens again on return, and then comes here.
    #[cfg(target_os = "linux")]
    // SAFETY: With SA_SIGINFO the system passes a valid `info`.
    if unsafe { (*info).si_code } == libc::SI_TKILL {
        return;
    }
    // SAFETY: With SA_SIGINFO the system passes a valid `info`, which for SIGBUS holds an address.
    let address = unsafe { (*info).si_addr() };
    let page = address.map_addr(|address| address - address % page_size);
    for entry in std::iter::successors(Some(&FIRST), |entry| entry.next.get().copied()) {
        let (end, start) = (entry.end.load(SeqCst), entry.start.load(SeqCst));
        // The entry may have passed to another mapping between the two loads.
        if (start..end).contains(&address.addr()) && entry.end.load(SeqCst) == end {
            let flags = libc::MAP_PRIVATE | libc::MAP_ANON | libc::MAP_FIXED;
            // SAFETY: The range lies inside a mapping of ours, which the faulting thread is borrowing.
            if unsafe { libc::mmap(page, end - page.addr(), libc::PROT_READ, flags, -1, 0) }
                != libc::MAP_FAILED
            {
                entry.vanished_from.fetch_min(page.addr() - start, SeqCst);
                return;
            }
        }
    }
    // The fault is not ours. It happens again on return, and then goes to the previous handler.
    // SAFETY: `previous` is what the system gave us.
    unsafe { libc::sigaction(signal, previous, ptr::null_mut()) };
}
