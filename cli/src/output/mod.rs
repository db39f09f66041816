//! Where output goes, and in which form.

mod description;
mod destination;
pub(crate) mod escape;
mod formats;
mod json;
mod palette;
mod snippet;
mod table;
mod wrap;
mod zone;

pub(crate) use description::Description;
pub(crate) use destination::Destination;
pub(crate) use formats::Format;
pub(crate) use palette::{Palette, uses_color};
pub(crate) use table::Table;
pub(crate) use zone::Zone;
