//! The session as a program uses it.

mod call_tree;
mod field_ranges;
mod listing;
mod opening;
mod pdbs;
mod rows;
mod running;
mod support;
