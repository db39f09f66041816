//! What one event says about another: whose thread it is, what a process, file or key is called, and its stack.
//!
//! Such facts often come after the events that need them, in the rundown at a trace's end. So one survey gathers
//! them first, from all events whatever the filter, into tables that answer for any moment and never change.
//! Where the trace does not tell, or tells of two owners that an id may have had, there is no answer.

mod code;
mod described;
mod details;
mod evidence;
mod facts;
mod gaps;
mod groups;
mod history;
mod hosts;
mod interner;
mod lookup;
mod machines;
mod paths;
mod processes;
mod roles;
mod sightings;
mod stacks;
mod tables;
mod texts;
mod thread_names;
mod versions;
mod volumes;

pub(crate) use code::{Frame, FrameNamer, Naming};
pub(crate) use described::Described;
pub(crate) use evidence::{Citations, Evidence, ImageLoad};
pub(crate) use facts::Facts;
pub(crate) use history::Phase;
pub(crate) use interner::Interner;
pub(crate) use lookup::{Lookup, moment};
pub(crate) use machines::Machines;
pub(crate) use roles::wanted_for_facts;
pub(crate) use stacks::{IMAGE_IDENTITY, Stack};
pub(crate) use tables::Joins;
