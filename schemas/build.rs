//! Embeds the YAML files, and compiles `tables/*.tsv` into sorted arrays, so that nothing is parsed at start-up.

use std::collections::BTreeMap;
use std::error::Error;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const SCHEMA_FOLDERS: [&str; 3] = ["kernel", "merge", "providers"];
const ANY_PROVIDER: &str = "any-provider.yaml";
const CODE_TABLES: [&str; 5] = ["ntstatus", "win32error", "hresult", "ndis_status", "ndis_oid"];

/// A YAML file, and the provider name in it.
struct SchemaFile {
    path: String,
    name: String,
}

fn main() -> Result<()> {
    for input in SCHEMA_FOLDERS.iter().chain(&[ANY_PROVIDER, "tables"]) {
        println!("cargo::rerun-if-changed={input}");
    }
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let schemas = schema_files()?;
    fs::write(out.join("schemas.rs"), schemas_source(&schemas)?)?;
    fs::write(out.join("providers.rs"), providers_source(&schemas)?)?;
    fs::write(out.join("codes.rs"), codes_source()?)?;
    Ok(())
}

fn schema_files() -> Result<BTreeMap<u128, SchemaFile>> {
    let mut paths = vec![ANY_PROVIDER.to_owned()];
    for folder in SCHEMA_FOLDERS {
        for entry in fs::read_dir(folder)? {
            let file = entry?.file_name();
            if Path::new(&file).extension().is_some_and(|extension| extension == "yaml") {
                paths.push(format!("{folder}/{}", file.display()));
            }
        }
    }
    let mut files = BTreeMap::new();
    for path in paths {
        let (guid, name) = declared_provider(&fs::read_to_string(&path)?).ok_or_else(|| {
            format!("{path}: expected a line `provider: {{name: NAME, guid: GUID}}`")
        })?;
        if let Some(other) = files.insert(guid, SchemaFile { path: path.clone(), name }) {
            return Err(format!("{path} and {} have the same GUID", other.path).into());
        }
    }
    Ok(files)
}

fn declared_provider(yaml: &str) -> Option<(u128, String)> {
    let entries = yaml
        .lines()
        .find_map(|line| line.strip_prefix("provider: {")?.trim_end().strip_suffix('}'))?;
    let value = |key| entries.split(", ").find_map(|entry| entry.strip_prefix(key));
    Some((parse_guid(value("guid: ")?)?, value("name: ").unwrap_or_default().to_owned()))
}

fn parse_guid(text: &str) -> Option<u128> {
    let digits = text.replace('-', "");
    u128::from_str_radix(&digits, 16).ok().filter(|_| digits.len() == 32)
}

fn parse_code(text: &str) -> Option<u32> {
    match text.strip_prefix("0x") {
        Some(digits) => u32::from_str_radix(digits, 16).ok(),
        None => text.parse().ok(),
    }
}

/// The rows of `tables/<table>.tsv`, in the file's order.
fn read_table<K>(table: &str, parse_key: fn(&str) -> Option<K>) -> Result<Vec<(K, String)>> {
    let path = format!("tables/{table}.tsv");
    let text = fs::read_to_string(&path)?;
    let rows = text.lines().zip(1..).filter(|(line, _)| !line.starts_with('#'));
    rows.map(|(line, number)| {
        let row =
            line.split_once('\t').and_then(|(key, name)| Some((parse_key(key)?, name.to_owned())));
        row.ok_or_else(|| format!("{path}:{number}: expected a key, a tab and a name").into())
    })
    .collect()
}

fn schemas_source(schemas: &BTreeMap<u128, SchemaFile>) -> Result<String> {
    let mut source = String::from("&[\n");
    for (guid, SchemaFile { path, name }) in schemas {
        let yaml = format!("include_str!(concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/\", {path:?}))");
        writeln!(
            source,
            "Schema {{ path: {path:?}, guid: {guid:#x}, name: {name:?}, yaml: {yaml} }},"
        )?;
    }
    Ok(source + "]")
}

/// The listed providers, and those that only a schema names.
fn providers_source(schemas: &BTreeMap<u128, SchemaFile>) -> Result<String> {
    let mut rows = read_table("providers", parse_guid)?;
    for (guid, schema) in schemas {
        if !schema.name.is_empty() && rows.iter().all(|(listed, _)| listed != guid) {
            rows.push((*guid, schema.name.clone()));
        }
    }
    let mut guids: Vec<u128> = rows.iter().map(|(guid, _)| *guid).collect();
    guids.sort_unstable();
    let mut by_name = BTreeMap::new();
    for (guid, name) in &rows {
        by_name
            .entry(name.to_ascii_lowercase())
            .or_insert_with(|| guids.partition_point(|other| other < guid));
    }
    let by_name: Vec<usize> = by_name.into_values().collect();
    Ok(format!(
        "{}static BY_NAME: &[u16] = &{by_name:?};\n",
        table_source("providers", "u128", rows)?
    ))
}

fn codes_source() -> Result<String> {
    CODE_TABLES
        .iter()
        .map(|table| table_source(table, "u32", read_table(table, parse_code)?))
        .collect()
}

fn table_source<K>(table: &str, key_type: &str, mut rows: Vec<(K, String)>) -> Result<String>
where
    K: Copy + Ord + std::fmt::Debug,
{
    rows.sort();
    if let Some(pair) = rows.windows(2).find(|pair| pair[0].0 == pair[1].0) {
        return Err(format!(
            "tables/{table}.tsv: {} and {} have the same key",
            pair[0].1, pair[1].1
        )
        .into());
    }
    let keys: Vec<K> = rows.iter().map(|(key, _)| *key).collect();
    let mut text = String::new();
    let mut bounds = vec![0];
    for (_, name) in &rows {
        text += name;
        bounds.push(text.len());
    }
    let item = table.to_uppercase();
    Ok(format!(
        "static {item}: Table<{key_type}> = Table {{ keys: &{keys:?}, bounds: &{bounds:?}, text: {text:?} }};\n"
    ))
}
