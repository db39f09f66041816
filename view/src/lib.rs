//! The viewer: a page for the browser, and its server on loopback.
//!
//! ```no_run
//! let session = etlq_session::Session::builder().input("triage.zip").open()?;
//! let viewer = etlq_view::Viewer::bind(session, etlq_view::Settings::default())?;
//! println!("{}", viewer.address());
//! viewer.serve()?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! `server` speaks HTTP and keeps strangers out. `api` answers the page's calls from the `workspace`, and only words
//! what the libraries give. The page, in the folder `page`, draws those answers: it never reads a query or a value.
#![forbid(unsafe_code)]

mod api;
mod problem;
mod server;
mod settings;
mod shell;
mod workspace;

pub use server::Viewer;
pub use settings::Settings;
