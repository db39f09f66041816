//! Tells by its shape what an indicator is.

use std::net::{IpAddr, SocketAddr};

use crate::list::{refanged, trimmed};
use crate::literal;

/// The endings of files that are no top-level domain.
const FILE_ENDINGS: &str = "7z accdb ace apk appx asax ashx asmx asp aspx bak bat bin bmp cer cfg chm class cmd conf \
    config cpl cs csv dat db dll dmp doc docm docx dot dotm drv efi elf eml evtx exe gif gz hta htm html ico img inf ini \
    iso jar jpeg jpg js jse json jsp kdbx key library-ms lnk log msc msg msi msix msp node ocx odt pdb pdf pfx php pif png \
    ppam ppt pptm pptx ps1 psd1 psm1 pyc pyd rar rdp reg rtf scf scr sct sql svg sys tar temp tgz tmp txt url vbe vbs vhd \
    vhdx war wsf wsh xla xlam xll xls xlsb xlsm xlsx xml xsl xz yml";
/// The endings that are both. `com` is too, but few programs have it.
const AMBIGUOUS_ENDINGS: [&str; 8] = ["cab", "mov", "one", "pl", "py", "sh", "so", "zip"];
/// In bytes. URLs are the longest.
const LONGEST: usize = 8192;
/// In hex digits: MD5, SHA-1, and SHA-2 in four sizes.
const HASH_LENGTHS: [usize; 6] = [32, 40, 56, 64, 96, 128];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Address(IpAddr),
    Network(IpAddr, u8),
    /// The first and the last address.
    Range(IpAddr, IpAddr),
    Domain,
    DomainOrFile,
    Url,
    Mailbox,
    /// Of a file, a registry key or another named object.
    Path,
    FileName,
    Hash,
}

impl Kind {
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Address(_) => "address",
            Self::Network(..) | Self::Range(..) => "network",
            Self::Domain => "domain",
            Self::DomainOrFile => "domain or file name",
            Self::Url => "url",
            Self::Mailbox => "email",
            Self::Path => "path",
            Self::FileName => "file name",
            Self::Hash => "hash",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Indicator {
    /// Without disguises, and without the port of an address or a domain.
    pub(super) text: String,
    pub(super) kind: Kind,
}

fn is_host(text: &str) -> bool {
    let is_label = |label: &str| {
        !label.is_empty() && label.chars().all(|it| it.is_alphanumeric() || matches!(it, '-' | '_'))
    };
    let is_top = |top: &str| top.len() > 1 && top.starts_with(char::is_alphabetic);
    text.rsplit_once('.').is_some_and(|(_, top)| is_top(top)) && text.split('.').all(is_label)
}

/// `text` without `:443`.
fn without_port(text: &str) -> &str {
    text.rsplit_once(':').filter(|(_, port)| port.parse::<u16>().is_ok()).map_or(text, |it| it.0)
}

fn address(text: &str) -> Option<IpAddr> {
    let bare = text.trim_matches(['[', ']']).parse().ok();
    bare.or_else(|| text.parse::<SocketAddr>().ok().map(|it| it.ip()))
        .map(|it: IpAddr| it.to_canonical())
}

fn ending(name: &str) -> String {
    name.rsplit_once('.').map(|(_, ending)| ending.to_lowercase()).unwrap_or_default()
}

pub(super) fn has_file_ending(name: &str) -> bool {
    let ending = ending(name);
    FILE_ENDINGS.split(' ').any(|known| known == ending)
}

/// True if `text` starts as a whole path or key does.
pub(super) fn is_rooted(text: &str) -> bool {
    text.split_once(['\\', '/']).is_some_and(|(first, rest)| {
        !first.contains(' ')
            && !rest.starts_with('/')
            && (first.is_empty()
                || first.ends_with([':', '%'])
                || first.starts_with("HK")
                || first.starts_with('$'))
    })
}

/// `text` without what a report puts around it.
fn bare(text: &str) -> String {
    let plain = refanged(trimmed(text));
    let quotes = ['"', '\'', '`', '“', '”', '‘', '’'];
    let inner = trimmed(plain.trim_end_matches([',', ';']).trim_matches(quotes));
    inner.strip_prefix('<').and_then(|it| it.strip_suffix('>')).unwrap_or(inner).to_owned()
}

impl Indicator {
    pub(super) fn parse(text: &str) -> Option<Self> {
        let text = bare(Some(text).filter(|text| text.len() <= LONGEST)?);
        let of = |kind, text: &str| Some(Self { text: text.to_owned(), kind });
        let has_space = text.contains(char::is_whitespace);
        if let Some(address) = address(&text) {
            return of(Kind::Address(address), &address.to_string());
        }
        if let Some((address, bits)) = literal::network(&text) {
            return of(Kind::Network(address, bits), &text);
        }
        if let Some((first, last)) = text.split_once(['-', '–'])
            && let (Some(first), Some(last)) = (address(first.trim()), address(last.trim()))
        {
            let is_ordered = first.is_ipv4() == last.is_ipv4() && first <= last;
            return of(Kind::Range(first, last), &format!("{first}-{last}")).filter(|_| is_ordered);
        }
        if HASH_LENGTHS.contains(&text.len()) && text.bytes().all(|it| it.is_ascii_hexdigit()) {
            return of(Kind::Hash, &text);
        }
        let (scheme, rest) = text.split_once("://").unwrap_or(("", &text));
        let host = rest.split(['/', '?', '#']).next().unwrap_or_default();
        let is_server = is_host(without_port(host)) || address(host).is_some();
        if !has_space && is_server && (!scheme.is_empty() || rest[host.len()..].starts_with('/')) {
            // `10.0.0.0/33` is a wrong network.
            let is_network = address(host).is_some()
                && rest[host.len()..].trim_start_matches('/').parse::<u8>().is_ok();
            return of(Kind::Url, &text).filter(|_| !is_network || !scheme.is_empty());
        }
        if is_path(&text) {
            return of(Kind::Path, &text);
        }
        if text
            .split_once('@')
            .is_some_and(|(user, host)| !user.is_empty() && !has_space && is_host(host))
        {
            return of(Kind::Mailbox, &text);
        }
        let name = without_port(&text).trim_start_matches("*.").trim_matches('.');
        if has_file_ending(&text) {
            return Self::file_name(&text);
        }
        match (is_host(name), AMBIGUOUS_ENDINGS.contains(&ending(name).as_str())) {
            (true, false) => of(Kind::Domain, name),
            (true, true) => of(Kind::DomainOrFile, name),
            (false, true) => Self::file_name(&text),
            (false, false) => None,
        }
    }

    /// For a text that a table calls the name of a file, whatever its ending.
    pub(super) fn file_name(text: &str) -> Option<Self> {
        let text = bare(text);
        let is_name = text.contains(char::is_alphanumeric)
            && !text.contains(['\\', '/', ':', '*', '?', '|', '<', '>', '\t']);
        is_name.then_some(Self { text, kind: Kind::FileName })
    }
}

/// A path can have spaces, but not before its first separator: that is a sentence, or a command line.
fn is_path(text: &str) -> bool {
    let Some((first, rest)) = text.split_once(['\\', '/']) else { return false };
    !first.contains(char::is_whitespace)
        && (is_rooted(text) || text.contains('\\'))
        && rest.contains(char::is_alphanumeric)
        && !text.contains(['\t', '"', '|'])
        && !text.contains("://")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_shape_has_its_kind() {
        for (written, text, kind) in [
            ("10[.]0[.]0[.]1:8080", "10.0.0.1", "address"),
            ("[2001:DB8::1]:443", "2001:db8::1", "address"),
            ("10.0.0.0/8", "10.0.0.0/8", "network"),
            ("*.evil(.)example.", "evil.example", "domain"),
            ("“evil.example:443”,", "evil.example", "domain"),
            ("invoice.zip", "invoice.zip", "domain or file name"),
            ("my invoice.zip", "my invoice.zip", "file name"),
            ("hxxps[://]evil[.]example/a.exe", "https://evil.example/a.exe", "url"),
            ("10.0.0.1/gate.php", "10.0.0.1/gate.php", "url"),
            ("a[@]evil.example", "a@evil.example", "email"),
            (r"%TEMP%\a b.exe", r"%TEMP%\a b.exe", "path"),
            ("C:/Users/Public/a.exe", "C:/Users/Public/a.exe", "path"),
            ("Evil.EXE", "Evil.EXE", "file name"),
            (&"aB".repeat(16), &"aB".repeat(16), "hash"),
        ] {
            let found = Indicator::parse(written).unwrap();
            assert_eq!((found.text.as_str(), found.kind.name()), (text, kind), "{written}");
        }
        for other in
            ["Domains", "10.0.0.256", "10.0.0.0/33", "1.2", "n/a", r"C:\", "*.exe", &"a".repeat(31)]
        {
            assert_eq!(Indicator::parse(other), None, "{other}");
        }
    }
}
