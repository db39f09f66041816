//! Where output goes, and in which form.

mod description;
mod destination;
mod formats;
mod interrupt;
mod palette;
mod refusals;
mod table;
mod wrap;

pub(crate) use crate::args::Format;
pub(crate) use description::Description;
pub(crate) use destination::Destination;
pub(crate) use etlq_query::{TimeWriter, Zone};
pub(crate) use interrupt::clean_up_on_signals;
pub(crate) use palette::{Palette, uses_color};
pub(crate) use table::Table;
