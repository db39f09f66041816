//! The viewer: a page for the browser, and its server on loopback.
#![forbid(unsafe_code)]
