//! The JSON Schema of the YAML format, made from the tables that the reader uses.

use serde_json::{Map, Value, json};

use super::words::{
    COUNTS, DOCUMENT_KEYS, EVENT_KEYS, FIELD_KEYS, FORMAT_VERSION, FORMATS, Key, LENGTHS,
    PROVIDER_KEYS, REFERENCE_KEYS, ROLES, SUBJECTS, TYPES, UNITS,
};

const NUMBER_PATTERN: &str = "^([0-9]+|0[xX][0-9a-fA-F]+)$";
const GUID_PATTERN: &str = r"^\{?[0-9a-fA-F]{8}(-?[0-9a-fA-F]{4}){3}-?[0-9a-fA-F]{12}\}?$";

/// A JSON Schema for YAML schemas, with which editors complete and check them.
pub fn json_schema() -> String {
    let guid = json!({"type": "string", "pattern": GUID_PATTERN});
    let roles = ROLES.iter().map(|(role, _)| (role.to_string(), link("text")));
    let definitions = json!({
        "formatVersion": {"enum": [FORMAT_VERSION, FORMAT_VERSION.to_string()]},
        "text": {"type": ["string", "number", "boolean"]},
        "flag": {"enum": [true, false, "true", "false"]},
        "number": {"anyOf": [
            {"type": "integer", "minimum": 0},
            {"type": "string", "pattern": NUMBER_PATTERN},
        ]},
        "guid": {"anyOf": [guid, {"type": "object", "propertyNames": guid, "maxProperties": 1}]},
        "provider": object(&PROVIDER_KEYS, "anyOf", &["name", "guid"]),
        "keywords": named(link("text")),
        "maps": named(named(link("text"))),
        "layouts": named(link("fields")),
        "events": {"type": ["array", "null"], "items": link("event")},
        "event": object(&EVENT_KEYS, "oneOf", &["id", "hook", "opcode"]),
        "versions": {"anyOf": [link("number"), {"type": "array", "items": link("number")}]},
        "variants": {"type": "array", "minItems": 1, "items": link("fields")},
        "roles": {"type": "object", "properties": Map::from_iter(roles), "additionalProperties": false},
        "subject": words(&SUBJECTS),
        "fields": {"anyOf": [
            named(link("field")),
            {"type": "string", "description": "The name of a layout."},
            {"type": "array", "items": link("fields")},
        ]},
        "field": {"anyOf": [link("type"), object(&FIELD_KEYS, "oneOf", &["type", "fields", "value"])]},
        "type": {"enum": Vec::from_iter(TYPES.iter().map(|(name, ..)| *name))},
        "format": words(&FORMATS),
        "unit": words(&UNITS),
        "count": {"anyOf": [words(&COUNTS), link("amount")]},
        "length": {"anyOf": [words(&LENGTHS), link("amount")]},
        "amount": {"anyOf": [
            link("number"),
            {"type": "string", "description": "The name of an earlier field."},
            object(&REFERENCE_KEYS, "anyOf", &["field"]),
        ]},
    });
    let mut schema = json!({
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "etlq event schema",
        "type": "object",
        "properties": properties(&DOCUMENT_KEYS),
        "additionalProperties": false,
        "definitions": definitions,
    });
    // Sorted, so that the text does not depend on which features of serde_json other crates ask for.
    schema.sort_all_objects();
    format!("{schema:#}\n")
}

fn link(definition: &str) -> Value {
    json!({"$ref": format!("#/definitions/{definition}")})
}

fn words<T>(table: &[(&str, T)]) -> Value {
    json!({"enum": Vec::from_iter(table.iter().map(|(word, _)| *word))})
}

/// A map whose keys the author chooses.
fn named(value: Value) -> Value {
    json!({"type": ["object", "null"], "additionalProperties": value})
}

fn properties(keys: &[Key]) -> Map<String, Value> {
    let property = |key: &Key| json!({"description": key.meaning, "allOf": [link(key.definition)]});
    keys.iter().map(|key| (key.name.to_owned(), property(key))).collect()
}

/// A map of `keys` that has `any` or exactly `one` of the `required`.
fn object(keys: &[Key], how_many: &str, required: &[&str]) -> Value {
    let required: Vec<_> = required.iter().map(|key| json!({"required": [key]})).collect();
    json!({
        "type": "object",
        "properties": properties(keys),
        "additionalProperties": false,
        how_many: required,
    })
}
