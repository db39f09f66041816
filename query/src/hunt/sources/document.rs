//! A file of log sources, as it is written.

use std::collections::BTreeMap;
use std::fmt;

use serde::Deserialize;
use serde::de::value::{MapAccessDeserializer, SeqAccessDeserializer};
use serde::de::{Deserializer, Error, MapAccess, SeqAccess, Visitor};

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a map with `sources`")]
pub(super) struct Document {
    #[serde(default)]
    pub(super) field_sets: BTreeMap<String, Fields>,
    pub(super) sources: Vec<SourceEntry>,
}

impl Document {
    pub(super) fn parse(text: &str) -> Result<Self, String> {
        serde_yaml::from_str(text).map_err(|error| {
            let message = error.to_string();
            let is_mark = message.contains("cannot start any token");
            message
                + if is_mark {
                    "; indent with spaces, and put quotes around what starts with @"
                } else {
                    ""
                }
        })
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a map with `category` or `service`, and `when`")]
pub(super) struct SourceEntry {
    #[serde(default = "windows")]
    pub(super) product: String,
    #[serde(default, deserialize_with = "one_or_more")]
    pub(super) category: Vec<String>,
    #[serde(default, deserialize_with = "one_or_more")]
    pub(super) service: Vec<String>,
    pub(super) when: String,
    #[serde(default, rename = "use", deserialize_with = "one_or_more")]
    pub(super) sets: Vec<String>,
    #[serde(default)]
    pub(super) fields: Fields,
    #[serde(default)]
    pub(super) payload: bool,
}

pub(super) fn windows() -> String {
    "windows".to_owned()
}

pub(super) type Fields = BTreeMap<String, ShortOrLong>;

/// Without any key, the field is never known.
#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct FieldEntry {
    pub(super) value: Option<String>,
    pub(super) file: Option<String>,
    pub(super) key: Option<String>,
    pub(super) names: Option<BTreeMap<String, String>>,
    pub(super) whole_if: Option<String>,
}

/// A field's expression alone stands for its `value`. An untagged enum would lose the line of a mistake.
pub(super) struct ShortOrLong(pub(super) FieldEntry);

impl<'de> Deserialize<'de> for ShortOrLong {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Either;
        impl<'de> Visitor<'de> for Either {
            type Value = FieldEntry;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str("an expression in quotes, or a map with `value`, `file` or `key`")
            }

            fn visit_unit<E: Error>(self) -> Result<FieldEntry, E> {
                Ok(FieldEntry::default())
            }

            fn visit_str<E: Error>(self, text: &str) -> Result<FieldEntry, E> {
                Ok(FieldEntry { value: Some(text.to_owned()), ..FieldEntry::default() })
            }

            fn visit_map<M: MapAccess<'de>>(self, map: M) -> Result<FieldEntry, M::Error> {
                FieldEntry::deserialize(MapAccessDeserializer::new(map))
            }
        }
        deserializer.deserialize_any(Either).map(Self)
    }
}

fn one_or_more<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<String>, D::Error> {
    struct Either;
    impl<'de> Visitor<'de> for Either {
        type Value = Vec<String>;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("a name, or a list of names")
        }

        fn visit_str<E: Error>(self, name: &str) -> Result<Vec<String>, E> {
            Ok(vec![name.to_owned()])
        }

        fn visit_seq<S: SeqAccess<'de>>(self, names: S) -> Result<Vec<String>, S::Error> {
            Vec::deserialize(SeqAccessDeserializer::new(names))
        }
    }
    deserializer.deserialize_any(Either)
}
