//! The session as a program uses it.

mod opening;
mod pdbs;
mod rows;
mod running;
mod support;
