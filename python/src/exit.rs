//! Gets other libraries' threads out of the interpreter before it ends.
//!
//! A thread that asks for the GIL after that is parked for ever, and pyarrow waits for its threads at exit.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::thread::{self, ThreadId};
use std::time::{Duration, Instant};

use pyo3::prelude::*;

/// A forked process may count visitors whose threads it does not have.
const PATIENCE: Duration = Duration::from_secs(2);

/// The thread that runs Python's exit handlers, which may themselves still ask queries.
static ENDING_THREAD: OnceLock<ThreadId> = OnceLock::new();
static VISITORS: AtomicUsize = AtomicUsize::new(0);

/// True if Python is ending, on another thread than this.
pub(crate) fn has_begun() -> bool {
    ENDING_THREAD.get().is_some_and(|&ending| ending != thread::current().id())
}

/// Runs `work` with the GIL, unless Python is ending. It must not panic, and has to return once the exit [`has_begun`].
pub(crate) fn visit<T>(work: impl FnOnce(Python<'_>) -> T) -> Option<T> {
    VISITORS.fetch_add(1, SeqCst);
    let done = if has_begun() { None } else { Python::try_attach(work) };
    VISITORS.fetch_sub(1, SeqCst);
    done
}

/// For `atexit`: lets no further thread in, and waits for those that are.
#[pyfunction]
pub(crate) fn begin_exit(py: Python<'_>) {
    ENDING_THREAD.get_or_init(|| thread::current().id());
    let deadline = Instant::now() + PATIENCE;
    py.detach(|| {
        while VISITORS.load(SeqCst) > 0 && Instant::now() < deadline {
            thread::sleep(Duration::from_millis(1));
        }
    });
}
