//! Front ends for the schema files that Windows' tools use. Each reads its source into the layout model.

mod draft;
pub(crate) mod manifest;
mod text;
