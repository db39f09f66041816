//! The GUIDs and names of known providers.

use crate::table::Table;

// Defines `PROVIDERS`, and `BY_NAME`: an index into it for each distinct name, in order of lower-case name.
include!(concat!(env!("OUT_DIR"), "/providers.rs"));

/// The name of a known provider. The class GUID of each group of kernel events gives `Windows Kernel`.
pub fn provider_name(guid: u128) -> Option<&'static str> {
    PROVIDERS.get(guid)
}

/// The GUID of a known provider, whose name is matched without case.
pub fn provider_guid(name: &str) -> Option<u128> {
    let found = BY_NAME.binary_search_by(|&index| {
        lower_case(PROVIDERS.name_at(index.into())).cmp(lower_case(name))
    });
    found.ok().map(|place| PROVIDERS.keys[usize::from(BY_NAME[place])])
}

/// Every known provider, in order of GUID. Several may share a name.
pub fn providers() -> impl Iterator<Item = (u128, &'static str)> {
    PROVIDERS.keys.iter().enumerate().map(|(index, &guid)| (guid, PROVIDERS.name_at(index)))
}

fn lower_case(name: &str) -> impl Iterator<Item = u8> {
    name.bytes().map(|byte| byte.to_ascii_lowercase())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_name_leads_to_a_provider_of_that_name() {
        for (guid, name) in providers() {
            assert_eq!(provider_name(guid), Some(name));
            let found = provider_guid(&name.to_ascii_uppercase()).and_then(provider_name);
            assert!(found.is_some_and(|found| found.eq_ignore_ascii_case(name)), "{name}");
        }
        assert_eq!(provider_guid("Microsoft-Windows-Kernel"), None);
        assert_eq!(provider_guid(""), None);
    }

    #[test]
    fn the_kernel_stands_for_its_logger_rather_than_for_a_group() {
        assert_eq!(provider_guid("windows kernel"), Some(0x9e814aad_3204_11d2_9a82_006008a86939));
    }
}
