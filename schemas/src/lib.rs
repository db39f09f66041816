//! The schemas built into etlq, and the names of known providers and status codes.
//!
//! All of it is static data, sorted when the crate is built. GUIDs are numbers, as `Uuid::as_u128` gives them.
//!
//! ```
//! use etlq_schemas::{Codes, provider_guid, provider_name};
//!
//! let dns = provider_guid("microsoft-windows-dns-client").unwrap();
//! assert_eq!(provider_name(dns), Some("Microsoft-Windows-DNS-Client"));
//! assert_eq!(Codes::NtStatus.name(0xC000_0022), Some("STATUS_ACCESS_DENIED"));
//! ```

#![forbid(unsafe_code)]

mod codes;
mod providers;
mod table;

pub use codes::Codes;
pub use providers::{provider_guid, provider_name, providers};

/// One built-in YAML file, which describes one provider or one group of kernel events.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Schema {
    /// The file's path within this crate, such as `kernel/process.yaml`.
    pub path: &'static str,
    /// The provider's GUID, or the class GUID of kernel and classic events. Zero for the schema that applies to
    /// every provider.
    pub guid: u128,
    /// The provider's name. Empty for the schema that applies to every provider.
    pub name: &'static str,
    /// The file's text.
    pub yaml: &'static str,
}

static SCHEMAS: &[Schema] = include!(concat!(env!("OUT_DIR"), "/schemas.rs"));

/// Every built-in schema, in order of GUID.
pub fn all() -> &'static [Schema] {
    SCHEMAS
}

/// The built-in schema for a provider or class GUID.
pub fn find(guid: u128) -> Option<&'static Schema> {
    SCHEMAS.binary_search_by_key(&guid, |schema| schema.guid).ok().map(|index| &SCHEMAS[index])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_schema_is_found_by_its_guid() {
        for schema in all() {
            assert_eq!(find(schema.guid).map(|found| found.path), Some(schema.path));
        }
        assert_eq!(find(1), None);
    }

    #[test]
    fn schemas_and_the_provider_table_agree_on_names() {
        for schema in all() {
            assert_eq!(
                provider_name(schema.guid).unwrap_or_default(),
                schema.name,
                "{}",
                schema.path
            );
        }
    }

    #[test]
    fn the_nil_guid_has_a_schema_but_no_name() {
        assert_eq!(find(0).map(|schema| schema.path), Some("any-provider.yaml"));
        assert_eq!(provider_name(0), None);
    }
}
