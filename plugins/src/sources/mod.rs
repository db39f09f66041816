//! Front ends for the schema files that Windows' tools use. Each reads its source into the layout model.

pub(crate) mod draft;
pub(crate) mod manifest;
pub(crate) mod text;
