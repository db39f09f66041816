//! Reads the rows below a header. Only some columns hold indicators: the link to the report is none.

use super::kind::{Indicator, Kind};
use super::lines::{self, Found};

/// The words of a heading that say what its column holds.
const VALUES: &str = "address addresses artifact c2 cidr cs domain domains email file filename filenames filepath files \
    fqdn hash hashes host hostname hostnames hosts imphash indicator indicators ioc iocs ip ips ipv4 ipv6 md5 network \
    observable path paths sha sha1 sha256 sha512 uri url urls value values";
const NOTES: &str = "actor campaign comment comments context desc description family info malware note notes threat title";
const OTHERS: &str = "confidence count date id link seen size source status time";
/// These say so wherever they stand, as in `reference_url`.
const REFERENCES: &str = "ref reference references report reporter";

#[derive(Clone, Copy, PartialEq, Eq)]
enum Column {
    Value,
    FileName,
    Type,
    Note,
    /// MISP's `to_ids`.
    IsForDetection,
    Other,
    Unknown,
}

impl Column {
    fn headed(heading: &str) -> Self {
        // `IndicatorValue` has two words. So has `IoCs`, whose second stands for it.
        let mut spaced = String::new();
        for (before, char) in [' '].into_iter().chain(heading.chars()).zip(heading.chars()) {
            spaced.extend((before.is_lowercase() && char.is_uppercase()).then_some(' '));
            spaced.extend(char.to_lowercase());
        }
        let words = Vec::from_iter(spaced.split(|char: char| !char.is_alphanumeric()));
        let is_among = |known: &str, word: &str| known.split(' ').any(|own| own == word);
        let has = |known: &str| words.iter().any(|word| is_among(known, word));
        // The last word that is known decides: `malware hash`, but `hash comment`.
        let by_word = |word: &&str| {
            let all = [
                ("type kind", Self::Type),
                (VALUES, Self::Value),
                (NOTES, Self::Note),
                (OTHERS, Self::Other),
            ];
            all.into_iter().find(|(known, _)| is_among(known, word)).map(|(_, column)| column)
        };
        match words.iter().rev().find_map(by_word) {
            _ if words == ["to", "ids"] => Self::IsForDetection,
            _ if has(REFERENCES) || has("source") && has("url") => Self::Other,
            Some(Self::Value) if has("filename filenames") || has("file") && has("name") => {
                Self::FileName
            }
            found => found.unwrap_or(Self::Unknown),
        }
    }

    fn has_values(self) -> bool {
        matches!(self, Self::Value | Self::FileName)
    }
}

/// True for a line that only says what follows, as `Domains` does.
pub(super) fn is_heading(line: &str) -> bool {
    let is_words = line.chars().all(|char| char.is_alphanumeric() || " -_\"*".contains(char));
    is_words && line.len() < 40 && Column::headed(line).has_values()
}

/// `None` if a quote is still open. Feeds put spaces before quotes, which readers of strict CSV take for text.
fn split(row: &str, separator: char) -> Option<Vec<String>> {
    let (mut cells, mut rest) = (Vec::new(), Some(row));
    while let Some(text) = rest {
        let quoted = text.trim_start_matches(' ').strip_prefix('"');
        let (inside, behind) = quoted.map_or(Some(("", text)), crate::list::up_to_closing_quote)?;
        let (outside, others) =
            behind.split_once(separator).map_or((behind, None), |(a, b)| (a, Some(b)));
        cells.push(crate::list::trimmed(&(inside.replace("\"\"", "\"") + outside)).to_owned());
        rest = others;
    }
    Some(cells)
}

pub(super) struct Table {
    separator: char,
    /// Each with its heading, until a doubt has named it.
    columns: Vec<(Column, Option<String>)>,
}

impl Table {
    /// `None` unless `line` is a header with a column of indicators.
    pub(super) fn headed(line: &str) -> Option<Self> {
        let separator =
            ['|', ';', '\t', ','].into_iter().max_by_key(|&it| line.matches(it).count())?;
        let cells =
            split(line, separator).filter(|cells| cells.len() > 1 && !line.ends_with(':'))?;
        let is_heading = |cell: &String| {
            let mut found = Found::default();
            lines::read_cell(cell, &mut found);
            cell.len() < 60 && found.indicators.is_empty()
        };
        if !cells.iter().all(is_heading) {
            return None;
        }
        let columns = Vec::from_iter(cells.into_iter().map(|it| (Column::headed(&it), Some(it))));
        columns.iter().any(|(column, _)| column.has_values()).then_some(Self { separator, columns })
    }

    /// A title can look like a header too, but the header has more.
    pub(super) fn known_columns(&self) -> usize {
        self.columns.iter().filter(|(column, _)| *column != Column::Unknown).count()
    }

    /// False for a line of prose around the table.
    pub(super) fn has_row(&self, line: &str) -> bool {
        line.contains(self.separator)
    }

    pub(super) fn fits(&self, row: &str) -> bool {
        split(row, self.separator).is_some_and(|cells| cells.len() == self.columns.len())
    }

    /// `None` if a cell goes on in the next line.
    pub(super) fn read(&mut self, row: &str) -> Option<Found> {
        let (cells, mut found) = (split(row, self.separator)?, Found::default());
        let of = |wanted| {
            let own =
                self.columns.iter().zip(&cells).filter(move |((column, _), _)| *column == wanted);
            own.map(|(_, cell)| cell.as_str()).filter(|cell| !cell.is_empty())
        };
        let is_file_name = of(Column::Type).any(|name| Column::headed(name) == Column::FileName);
        let is_for_context = of(Column::Type).any(|name| ["link", "comment"].contains(&name))
            || of(Column::IsForDetection)
                .any(|flag| flag == "0" || flag.eq_ignore_ascii_case("false"));
        let notes = of(Column::Note).map(str::to_owned).collect();
        if is_for_context {
            found
                .doubts
                .push("the row is marked as not for detection, and is not looked for".into());
            return Some(found);
        }
        let unheaded = std::iter::repeat_with(|| None);
        for (column, cell) in self.columns.iter_mut().map(Some).chain(unheaded).zip(&cells) {
            match column {
                Some((column, _)) if column.has_values() => {
                    read_values(cell, is_file_name || *column == Column::FileName, &mut found);
                }
                _ if Indicator::parse(cell).is_none_or(|it| it.text.contains(' ')) => {}
                Some((_, heading)) => found.doubts.extend(heading.take().map(|heading| {
                    format!("the column `{heading}` is not looked for; call it `indicator` if it should be")
                })),
                None => found.doubts.push(format!("`{cell}` lies beyond the last heading, and is not looked for")),
            }
        }
        Some(Found { remarks: notes, ..found })
    }
}

fn read_values(cell: &str, is_file_name: bool, found: &mut Found) {
    let is_blank = |part: &str| {
        !part.contains(char::is_alphanumeric)
            || ["n/a", "na", "none", "null", "unknown"].contains(&part.to_lowercase().as_str())
    };
    // MISP joins a name and a hash with `|`, and so an address and a port.
    for part in
        lines::cells(cell).into_iter().filter(|it| !is_blank(it) && it.parse::<u16>().is_err())
    {
        let known = found.indicators.len();
        lines::read_cell(part, found);
        let is_plain = |it: &Indicator| matches!(it.kind, Kind::Domain | Kind::DomainOrFile);
        if is_file_name && found.indicators[known..].iter().all(is_plain) {
            found.indicators.splice(known.., Indicator::file_name(part));
        }
        if found.indicators.len() == known {
            found.unusable(part);
        }
    }
}
