//! Reads a table with a header. Only some columns hold indicators: the link to the report is none.

use super::kind::{Indicator, Kind};
use super::lines::{self, Entry};

/// The words of a heading that say what its column holds.
const VALUES: &str = "address addresses artifact cidr domain domains email file filename filenames filepath files fqdn hash \
    hashes host hostname hostnames hosts imphash indicator indicators ioc iocs ip ips ipv4 ipv6 md5 network observable \
    path paths sha sha1 sha256 sha512 uri url urls value values";
const TYPES: &str = "type kind";
const NOTES: &str = "actor campaign comment comments context desc description family info malware note notes threat title";
/// These make a heading such as `reference_url` or `file size` say something else.
const OTHERS: &str = "confidence count date id link port ref reference references report reporter seen size source status time";

#[derive(Clone, Copy, PartialEq, Eq)]
enum Column {
    Value,
    FileName,
    Type,
    Note,
    Other,
    Unknown,
}

impl Column {
    fn headed(heading: &str) -> Self {
        // `IndicatorValue` has two words.
        let mut spaced = String::new();
        for (before, char) in [' '].into_iter().chain(heading.chars()).zip(heading.chars()) {
            spaced.extend((before.is_lowercase() && char.is_uppercase()).then_some(' '));
            spaced.extend(char.to_lowercase());
        }
        let words = Vec::from_iter(spaced.split(|char: char| !char.is_alphanumeric()));
        let has = |known: &str| known.split(' ').any(|word| words.contains(&word));
        match () {
            () if has(TYPES) => Self::Type,
            () if has("source") && has("ip address") => Self::Value,
            () if has(OTHERS) => Self::Other,
            () if has("filename filenames") || has("file") && has("name") => Self::FileName,
            () if has(NOTES) => Self::Note,
            () if has(VALUES) || has("io") && has("c cs") => Self::Value,
            () => Self::Unknown,
        }
    }

    fn has_values(self) -> bool {
        matches!(self, Self::Value | Self::FileName)
    }
}

fn reader(text: &str, separator: u8) -> csv::Reader<&[u8]> {
    let mut builder = csv::ReaderBuilder::new();
    builder.delimiter(separator).has_headers(false).flexible(true).trim(csv::Trim::All);
    builder.from_reader(text.as_bytes())
}

/// The separator and the columns, if `line` is a header.
fn header(line: &str) -> Option<(u8, Vec<Column>)> {
    let separator =
        b"|;\t,".iter().copied().max_by_key(|&it| line.matches(char::from(it)).count())?;
    let cells = reader(line, separator).records().next()?.ok()?;
    let mut columns = Vec::from_iter(cells.iter().map(Column::headed));
    let is_known = columns.iter().any(|&column| column != Column::Unknown);
    let is_heading = |cell: &str| cell.len() < 40 && lines::in_cell(cell).0.is_empty();
    // A single word may as well head one of several parts of a plain list.
    if !is_known || cells.len() < 2 || !cells.iter().all(is_heading) {
        return None;
    }
    if !columns.iter().any(|column| column.has_values()) {
        columns.iter_mut().filter(|it| **it == Column::Unknown).for_each(|it| *it = Column::Value);
    }
    Some((separator, columns))
}

/// True for a line that only says what follows, as `Domains` does.
pub(super) fn is_heading(line: &str) -> bool {
    let is_words = line.chars().all(|char| char.is_alphanumeric() || " -_\"*".contains(char));
    is_words && line.len() < 40 && Column::headed(line).has_values()
}

/// False if `text` is no table with a header.
pub(super) fn read(text: &str, take: &mut impl FnMut(Entry)) -> Result<bool, String> {
    // Some feeds have their header as the last line of a comment. Excel takes a first line `sep=;`.
    let mut lines =
        lines::numbered(text).filter(|(_, line)| !line.is_empty() && !line.starts_with("sep="));
    let mut last_comment = None;
    let first = lines.find(|&(number, line)| {
        last_comment = line.strip_prefix('#').map(|line| (number, line.trim())).or(last_comment);
        !lines::is_comment(line)
    });
    let Some((first_number, first)) = first else { return Ok(false) };
    let in_comment = last_comment.and_then(|(number, line)| {
        let (separator, columns) = header(line)?;
        let cells = reader(first, separator).records().next()?.ok()?;
        (cells.len() == columns.len() && columns.len() > 2)
            .then_some((number, (separator, columns)))
    });
    let Some((header_line, (separator, columns))) =
        header(first).map(|it| (first_number, it)).or(in_comment)
    else {
        return Ok(false);
    };
    // Comments are blanked, since a quote in one would reach into the next lines.
    let is_row =
        |number, line| number > header_line && !(lines::is_comment(line) && !line.starts_with(';'));
    let rows =
        lines::numbered(text).map(|(number, line)| if is_row(number, line) { line } else { "" });
    let rows = with_leading_cells(text, rows, separator);
    for row in reader(&rows, separator).records() {
        let row = row.map_err(|error| error.to_string())?;
        let start = row.position().map_or(0, |position| position.byte() as usize);
        let blank = rows[start..].bytes().take_while(|&byte| byte == b'\n').count();
        let line = row.position().map_or(0, |position| position.line() as usize) + blank;
        let has_lost_quote = row.iter().any(|cell| cell.matches('\n').count() > 20)
            || rows[start..]
                .trim_end()
                .ends_with(row.iter().next_back().filter(|it| it.contains('\n')).unwrap_or("\0"));
        if has_lost_quote {
            return Err(format!("line {line} has a quote that is never closed"));
        }
        read_row(line, Vec::from_iter(columns.iter().copied().zip(&row)), take);
    }
    Ok(true)
}

/// Joins the rows again. Where tabs separate them, those at the start of a line stand for empty cells.
fn with_leading_cells<'a>(
    text: &'a str,
    rows: impl Iterator<Item = &'a str>,
    separator: u8,
) -> String {
    let untrimmed = text.lines().flat_map(|line| line.split('\r'));
    let row = |(row, line): (&'a str, &'a str)| {
        if separator == b'\t' && !row.is_empty() { line } else { row }
    };
    rows.zip(untrimmed).flat_map(|pair| [row(pair), "\n"]).collect()
}

fn read_row(line: usize, cells: Vec<(Column, &str)>, take: &mut impl FnMut(Entry)) {
    let of =
        |wanted| cells.iter().filter(move |(column, cell)| *column == wanted && !cell.is_empty());
    let note = Some(Vec::from_iter(of(Column::Note).map(|it| it.1)).join("; "))
        .filter(|it| !it.is_empty());
    let is_file_name = of(Column::Type).any(|(_, name)| Column::headed(name) == Column::FileName);
    let is_blank = |cell: &str| {
        !cell.contains(char::is_alphanumeric)
            || ["n/a", "na", "none", "null", "unknown"].contains(&cell.to_lowercase().as_str())
    };
    for &(column, cell) in
        cells.iter().filter(|(column, cell)| column.has_values() && !is_blank(cell))
    {
        // MISP joins a name and a hash with `|`, and a cell may have several lines.
        let parts = Indicator::parse(cell).filter(|it| it.kind == Kind::Url).map_or_else(
            || cell.split(['|', '\n', ',', ';']).map(str::trim).collect(),
            |_| vec![cell],
        );
        for part in parts.into_iter().filter(|part| !is_blank(part) && part.parse::<u16>().is_err())
        {
            let (mut found, _) = lines::in_cell(part);
            let is_plain = |it: &Indicator| matches!(it.kind, Kind::Domain | Kind::DomainOrFile);
            if (is_file_name || column == Column::FileName) && found.iter().all(is_plain) {
                found = Vec::from_iter(Indicator::file_name(part));
            }
            if found.is_empty() {
                take(Entry { line, indicator: Err(part.to_owned()), note: None });
            }
            found
                .into_iter()
                .for_each(|it| take(Entry { line, indicator: Ok(it), note: note.clone() }));
        }
    }
}
