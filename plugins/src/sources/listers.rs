//! Lists the providers of a file. Where a kind of file comes in collections of thousands, listing only finds the GUIDs,
//! and the file is read again and parsed when one of them is first met.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use etlq_core::Progress;
use etlq_core::text::{decode_file, decode_file_lossy};
use etlq_symbols::{Candidate, PdbError, PdbFile};

use super::compiled::{self, Image};
use super::draft::ParseState;
use super::entries::{Index, Parsed, lazy_entries, parse_with, parsed_entries};
use super::resources::Companions;
use super::{manifest, mof, wpp};
use crate::catalog::ProviderEntry;
use crate::model::Provider;

/// The largest manifest known has 3 MB.
const MAX_TEXT_BYTES: u64 = 64 << 20;
/// How much of a file is looked at to tell its kind.
const SNIFFED_BYTES: u64 = 4096;

/// Lists the providers in a file. The error does not name the file. A program or PDB may well have none.
pub(crate) type Lister = fn(&Path) -> Result<Vec<ProviderEntry>, String>;

/// The kinds of schema file besides YAML, by their extensions in lower case.
pub(crate) const LISTERS: &[(&[&str], Lister)] = &[
    (&["man", "xml"], list_manifest),
    (compiled::EXTENSIONS, list_compiled),
    (&["mof"], list_mof),
    (&["tmf"], list_tmf),
    (&["pdb"], list_pdb),
];

/// The kind of a file whose extension does not tell, if its start does.
pub(crate) fn lister_by_content(path: &Path) -> Option<Lister> {
    let mut start = Vec::new();
    // What is read from a pipe would be lost to the reader that follows.
    let file = File::open(Some(path).filter(|path| path.is_file())?).ok()?;
    file.take(SNIFFED_BYTES).read_to_end(&mut start).ok()?;
    let text = decode_file_lossy(&start);
    let has_line = |first: &str| text.lines().any(|line| line.starts_with(first));
    Some(match () {
        () if start.starts_with(b"MZ") => list_compiled,
        () if PdbFile::is_start_of_pdb(&start) => list_pdb,
        () if text.trim_start().starts_with('<') => list_manifest,
        () if has_line("#typev ") => list_tmf,
        () if has_line("#pragma namespace") => list_mof,
        () => return None,
    })
}

pub(super) fn list_manifest(path: &Path) -> Result<Vec<ProviderEntry>, String> {
    let file = path.to_owned();
    list_text(path, manifest::index, move |text, reading| {
        manifest::parse_with_parameters(text, &file, reading)
    })
}

pub(super) fn list_tmf(path: &Path) -> Result<Vec<ProviderEntry>, String> {
    list_text(path, wpp::index, wpp::parse_tmf)
}

/// Windows ships some WPP formats under this extension too.
pub(super) fn list_mof(path: &Path) -> Result<Vec<ProviderEntry>, String> {
    list_text(path, wpp::index, |text, reading| match wpp::index(text) {
        Some(_) => wpp::parse_tmf(text, reading),
        None => mof::parse(text, reading),
    })
}

fn list_text(
    path: &Path,
    index: fn(&str) -> Option<Index>,
    parse: impl Fn(&str, &mut ParseState) -> Result<Vec<Provider>, String> + Send + 'static,
) -> Result<Vec<ProviderEntry>, String> {
    let bytes = read_text(path)?;
    let owned = path.to_owned();
    match index(&decode_file_lossy(&bytes)).filter(|_| path.is_file()) {
        Some(index) => {
            Ok(lazy_entries(path, index, move || parse_text(&read_text(&owned)?, parse)))
        }
        None => parsed_entries(path, parse_text(&bytes, parse)),
    }
}

/// A wrong encoding is named only where it has done harm, which a stray byte in a comment does not.
fn parse_text(
    bytes: &[u8],
    parse: impl FnOnce(&str, &mut ParseState) -> Result<Vec<Provider>, String>,
) -> Parsed {
    let parsed = parse_with(bytes.len(), |reading| parse(&decode_file_lossy(bytes), reading));
    match (parsed, decode_file(bytes)) {
        (Err(_), Err(error)) if error.is_nul() => Err(error.to_string()),
        (Ok((providers, mut flaws)), Err(error)) if providers.iter().any(has_lost_characters) => {
            flaws.push(format!("some names or messages have lost characters, since {error}"));
            Ok((providers, flaws))
        }
        (parsed, _) => parsed,
    }
}

fn has_lost_characters(provider: &Provider) -> bool {
    let of_events = provider.events.iter().flat_map(|event| {
        let fields = event.variants.iter().flat_map(|fields| fields.iter());
        event.name.iter().chain(&event.message).chain(fields.map(|field| &field.name))
    });
    let of_maps = provider.maps.values().flat_map(|map| map.entries.values());
    let mut texts =
        provider.name.iter().chain(provider.keywords.values()).chain(of_events).chain(of_maps);
    texts.any(|text| text.contains(char::REPLACEMENT_CHARACTER))
}

pub(super) fn list_pdb(path: &Path) -> Result<Vec<ProviderEntry>, String> {
    list_any_pdb(&Candidate::at(path))
}

/// Whichever build it is of.
pub(crate) fn list_any_pdb(pdb: &Candidate) -> Result<Vec<ProviderEntry>, String> {
    let opened = pdb.open(&Progress::new());
    match opened.and_then(|mut pdb| list_open_pdb(&mut pdb).map_err(PdbError::Damaged)) {
        // .NET has no WPP.
        Err(PdbError::Portable) => Ok(Vec::new()),
        listed => listed.map_err(|error| error.to_string()),
    }
}

/// An error says what is damaged.
pub(crate) fn list_open_pdb(pdb: &mut PdbFile) -> Result<Vec<ProviderEntry>, String> {
    let size = pdb.size().try_into().unwrap_or(usize::MAX);
    let parsed = parse_with(size, |reading| wpp::parse_pdb(pdb, reading));
    parsed_entries(Path::new(pdb.name()), parsed)
}

pub(super) fn list_compiled(path: &Path) -> Result<Vec<ProviderEntry>, String> {
    let companions = Companions::anywhere();
    let image = Image { file: path.to_owned(), ..Image::default() };
    let index = image.index(&companions)?;
    Ok(lazy_entries(path, index, move || image.parse(None, &companions)))
}

fn read_text(path: &Path) -> Result<Vec<u8>, String> {
    let read = || {
        let file = File::open(path)?;
        let mut bytes = Vec::with_capacity(file.metadata()?.len().min(MAX_TEXT_BYTES) as usize);
        file.take(MAX_TEXT_BYTES + 1).read_to_end(&mut bytes).map(|_| bytes)
    };
    let bytes = read().map_err(|error| error.to_string())?;
    if bytes.len() as u64 > MAX_TEXT_BYTES {
        return Err(format!("a schema of this kind may have at most {} MiB", MAX_TEXT_BYTES >> 20));
    }
    Ok(bytes)
}
