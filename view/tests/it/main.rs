//! The viewer's server, over HTTP. The page is tested in `tests/browser`.

mod calls;
mod guards;
mod limits;
mod support;
