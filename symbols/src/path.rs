//! The syntax of `_NT_SYMBOL_PATH`, as people type and paste it.

use std::fmt;

use etlq_core::text::escape::printable;

/// What a shell or a word processor may have left around a part.
const QUOTES: [char; 6] = ['"', '\'', '“', '”', '‘', '’'];
const CHAIN_FORM: &str = "write srv*STORE, srv*URL or srv*CACHE*URL";

/// Why a place for PDBs cannot be used. `Display` names the place.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{}`: {}", printable(.place), printable(.why))]
pub struct PathError {
    place: String,
    why: String,
}

impl PathError {
    pub(crate) fn new(place: impl fmt::Display, why: impl fmt::Display) -> Self {
        Self { place: place.to_string(), why: why.to_string() }
    }

    /// For a place that is a URL or a piece of one, which may hold a password or a token.
    pub(crate) fn without_secrets(self) -> Self {
        let (scheme, rest) = self.place.split_at(self.place.find("://").map_or(0, |at| at + 3));
        let rest = rest.rsplit_once('@').map_or(rest.into(), |(_, host)| format!("…@{host}"));
        let rest = rest.find(['?', '#']).map_or(rest.clone(), |at| format!("{}…", &rest[..=at]));
        Self { place: format!("{scheme}{rest}"), ..self }
    }
}

/// What stands between two semicolons.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Entry<'a> {
    /// A folder or a file.
    Plain(&'a str),
    /// A store that keeps what the later entries find. `None` is the default one.
    Cache(Option<&'a str>),
    /// Searched from the left. A find is copied to the stores on its left.
    Chain(Vec<Link<'a>>),
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Link<'a> {
    /// `None` is the default store.
    Store(Option<&'a str>),
    Server(&'a str),
}

pub(crate) fn parse(path: &str) -> Result<Vec<Entry<'_>>, PathError> {
    let entries = path.split(';').map(bare).filter(|entry| !entry.is_empty());
    let entries = entries.map(entry).collect::<Result<Vec<_>, _>>()?;
    if entries.is_empty() {
        return Err(PathError::new(path, "it names no place"));
    }
    Ok(entries)
}

fn bare(part: &str) -> &str {
    part.trim_matches(|char: char| char.is_whitespace() || QUOTES.contains(&char))
}

fn entry(text: &str) -> Result<Entry<'_>, PathError> {
    let parts: Vec<_> = text.split('*').map(bare).collect();
    let is = |part: &str, word| part.eq_ignore_ascii_case(word);
    let links = match parts[..] {
        [only] if !only.contains("://") => return Ok(Entry::Plain(only)),
        [_] => &parts[..],
        [word, folder] if is(word, "cache") && !folder.contains("://") => {
            return Ok(Entry::Cache(filled(folder)));
        }
        [word, ref links @ ..] if is(word, "srv") => links,
        // The second part names the library that Windows would load.
        [word, _, ref links @ ..] if is(word, "symsrv") => links,
        _ => {
            let why = format!("only srv*, symsrv* and cache*FOLDER take a `*`; {CHAIN_FORM}");
            return Err(PathError::new(text, why));
        }
    };
    if links.iter().all(|part| part.is_empty()) {
        // Windows' debuggers would ask Microsoft's server.
        return Err(PathError::new(text, format!("it names no store or server; {CHAIN_FORM}")));
    }
    links.iter().map(|part| link(part)).collect::<Result<_, _>>().map(Entry::Chain)
}

fn link(part: &str) -> Result<Link<'_>, PathError> {
    match part.split_once("://") {
        None => Ok(Link::Store(filled(part))),
        Some((scheme, _)) if ["http", "https"].contains(&&*scheme.to_ascii_lowercase()) => {
            Ok(Link::Server(part))
        }
        Some(_) => Err(PathError::new(part, "a server's URL starts with http:// or https://")),
    }
}

fn filled(part: &str) -> Option<&str> {
    Some(part).filter(|part| !part.is_empty())
}

#[cfg(test)]
mod tests {
    use super::Link::{Server, Store};
    use super::*;

    #[test]
    fn a_path_is_read_as_people_type_it() {
        let chain = || vec![Entry::Chain(vec![Store(Some("my cache")), Server("https://a/b")])];
        for path in [
            "srv*my cache*https://a/b",
            "\"SRV*my cache*https://a/b;\"",
            " ;Srv*'my cache'* https://a/b ;;\r\n",
            "“symsrv*symsrv.dll*my cache*https://a/b”",
        ] {
            assert_eq!(parse(path), Ok(chain()), "{path}");
        }
        let entries = vec![
            Entry::Plain(r"C:\a"),
            Entry::Cache(None),
            Entry::Cache(Some("b")),
            Entry::Chain(vec![Store(None), Server("http://c")]),
            Entry::Chain(vec![Server("HTTP://d")]),
        ];
        assert_eq!(parse(r"C:\a;cache*;CACHE*b;srv**http://c;HTTP://d"), Ok(entries));
    }

    #[test]
    fn a_mistake_is_named() {
        for (path, said) in [
            (" ; ", "` ; `: it names no place"),
            ("a;srv*", "`srv*`: it names no store or server"),
            ("symsrv*symsrv.dll", "it names no store or server"),
            ("svr*a*https://b", "`svr*a*https://b`: only srv*"),
            ("cache*https://b", "only srv*"),
            ("srv*a*ftp://b", "`ftp://b`: a server's URL starts with"),
        ] {
            let error = parse(path).unwrap_err().to_string();
            assert!(error.contains(said), "{error}");
        }
    }
}
