//! Stacks merged into a tree of calls, for flame graphs, the hottest functions, and their callers and callees.

mod profile;
mod tree;

pub use profile::Profile;
pub use tree::{Block, CallTree, CallTreeError, FunctionWeight};
