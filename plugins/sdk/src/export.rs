//! Puts a [`Plugin`] behind the C interface. A panic that left the library would abort the host, so all stop here.

use std::any::Any;
use std::cell::Cell;
use std::ffi::c_void;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;
use std::{mem, ptr};

use crate::abi::{self, Span};
use crate::{Event, Output, Plugin};

/// Exports a [`Plugin`] from a `cdylib`. A library has one.
#[macro_export]
macro_rules! export {
    ($plugin:ty) => {
        #[cfg(panic = "abort")]
        compile_error!("a plugin needs panic = \"unwind\", or its panics would end etlq");

        /// The entry point that etlq looks for.
        #[unsafe(no_mangle)]
        pub extern "C" fn etlq_plugin_v1() -> *const $crate::abi::Plugin {
            $crate::abi::describe::<$plugin>()
        }
    };
}

/// The C description of `P`, as [`export!`](crate::export!) hands it to the host.
pub fn describe<P: Plugin>() -> &'static abi::Plugin {
    &const {
        abi::Plugin {
            size: size_of::<abi::Plugin>() as u32,
            abi_version: abi::ABI_VERSION,
            name: Span::of(P::NAME.as_bytes()),
            version: Span::of(P::VERSION.as_bytes()),
            claims: P::CLAIMS.as_ptr().cast(),
            claim_count: P::CLAIMS.len(),
            decode: Some(decode::<P>),
            destroy: Some(destroy::<P>),
        }
    }
}

/// # Safety
/// The arguments are as the header describes them, and only this function has written `*state`.
unsafe extern "C" fn decode<P: Plugin>(
    state: *mut *mut c_void,
    event: *const abi::Event,
    host: *mut abi::Host,
) -> i32 {
    // SAFETY: all three are valid, and this thread's alone, until the function returns.
    let (state, raw, mut out) = unsafe { (&mut *state, &*event, Output::new(host)) };
    let result = catch_quietly(|| {
        if state.is_null() {
            install_hook();
            *state = Box::into_raw(Box::<P>::default()).cast();
        }
        // SAFETY: a state that is not null was boxed just above, in this call or an earlier one.
        let plugin = unsafe { &mut *state.cast::<P>() };
        plugin.decode(&Event { raw, host }, &mut out)
    });
    match result {
        Ok(outcome) => outcome.map_or(abi::DECLINED, |outcome| outcome as i32),
        Err(why) => {
            // SAFETY: the state is null or a boxed `P`, and is not used again. The panic may have left it torn.
            unsafe { destroy::<P>(mem::replace(state, ptr::null_mut())) };
            out.fail(&why) as i32
        }
    }
}

/// # Safety
/// `state` is null or was made by `decode::<P>`, and is not used again.
unsafe extern "C" fn destroy<P: Plugin>(state: *mut c_void) {
    if !state.is_null() {
        // SAFETY: the caller gives up a boxed `P`.
        let plugin = unsafe { Box::from_raw(state.cast::<P>()) };
        // No event is at stake, so a panic in `drop` has nobody to be reported to.
        _ = catch_quietly(|| drop(plugin));
    }
}

thread_local! {
    /// True while the thread runs a plugin's code.
    static IN_PLUGIN: Cell<bool> = const { Cell::new(false) };
    /// Where that code last panicked.
    static PLACE: Cell<String> = const { Cell::new(String::new()) };
}

/// Keeps a plugin's panics from printing once per event. Any other panic goes to the hook that was there.
#[cold]
fn install_hook() {
    static ONCE: Once = Once::new();
    ONCE.call_once(|| {
        let previous = panic::take_hook();
        panic::set_hook(Box::new(move |info| match info.location() {
            Some(place) if IN_PLUGIN.get() => {
                _ = PLACE.try_with(|last| last.set(format!(" at {place}")));
            }
            _ => previous(info),
        }));
    });
}

#[inline]
fn catch_quietly<R>(run: impl FnOnce() -> R) -> Result<R, String> {
    IN_PLUGIN.with(|in_plugin| {
        let before = in_plugin.replace(true);
        let result = panic::catch_unwind(AssertUnwindSafe(run)).map_err(explain);
        in_plugin.set(before);
        result
    })
}

#[cold]
fn explain(payload: Box<dyn Any + Send>) -> String {
    let place = PLACE.try_with(Cell::take).unwrap_or_default();
    let text = payload.downcast_ref::<String>().map(String::as_str);
    let why = match text.or_else(|| payload.downcast_ref().copied()) {
        Some(text) => format!("it panicked{place}: {text}"),
        None => format!("it panicked{place}"),
    };
    // Even dropping the payload can panic.
    _ = panic::catch_unwind(AssertUnwindSafe(|| drop(payload))).map_err(mem::forget);
    why
}
