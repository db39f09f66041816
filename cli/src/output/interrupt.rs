//! Removes unfinished files when a signal ends the program.

use std::io;
use std::sync::Once;

/// Shells report this plus the number of the signal.
const SIGNALLED: i32 = 128;

/// To be called before a file is begun.
pub(crate) fn clean_up_on_signals() {
    static WATCHER: Once = Once::new();
    // Without a watcher the output is still right, so a failure to start one stops nothing.
    WATCHER.call_once(|| _ = watch_signals());
}

fn end_by(signal: i32) -> ! {
    let _no_further_file = etlq_export::file::remove_unfinished();
    std::process::exit(SIGNALLED + signal)
}

#[cfg(unix)]
fn watch_signals() -> io::Result<()> {
    use libc::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXCPU, SIGXFSZ};
    // `nohup` and `&` have some ignored, and those must stay so.
    let fatal = [SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXCPU, SIGXFSZ]
        .into_iter()
        .filter(|&it| !is_ignored(it));
    let mut signals = signal_hook::iterator::Signals::new(fatal)?;
    std::thread::Builder::new()
        .spawn(move || signals.forever().next().map(|signal| end_by(signal)))
        .map(drop)
}

#[cfg(unix)]
#[expect(unsafe_code, reason = "no safe interface tells how a signal is handled")]
fn is_ignored(signal: i32) -> bool {
    // SAFETY: the struct is plain data, for which zeros are valid, and without a new action the call only fills it.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &mut action) == 0
            && action.sa_sigaction == libc::SIG_IGN
    }
}

#[cfg(not(unix))]
fn watch_signals() -> io::Result<()> {
    const INTERRUPT: i32 = 2;
    ctrlc::try_set_handler(|| end_by(INTERRUPT)).map_err(io::Error::other)
}
