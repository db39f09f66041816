//! Reads the modifiers of a field, and applies those that change its values.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use rsigma_parser::{Modifier, SigmaString};

use super::wildcard::Wildcard;
use crate::expr::{Comparison, TextTest};
use crate::list::Lists;

/// The most texts that one value may stand for, through its placeholders.
const MOST_EXPANSIONS: usize = 100_000;

/// How a field is tested.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Method {
    Equals,
    Text(TextTest),
    Regex,
    Network,
    Order(Comparison),
    Exists,
}

pub(super) struct Modifiers<'a> {
    all: &'a [Modifier],
    pub(super) method: Method,
}

fn method_of(modifier: &Modifier) -> Option<Method> {
    Some(match modifier {
        Modifier::Contains => Method::Text(TextTest::Contains),
        Modifier::StartsWith => Method::Text(TextTest::StartsWith),
        Modifier::EndsWith => Method::Text(TextTest::EndsWith),
        Modifier::Re => Method::Regex,
        Modifier::Cidr => Method::Network,
        Modifier::Gt => Method::Order(Comparison::Greater),
        Modifier::Gte => Method::Order(Comparison::AtLeast),
        Modifier::Lt => Method::Order(Comparison::Less),
        Modifier::Lte => Method::Order(Comparison::AtMost),
        Modifier::Exists => Method::Exists,
        _ => return None,
    })
}

impl<'a> Modifiers<'a> {
    pub(super) fn new(all: &'a [Modifier], usual: Method) -> Result<Self, String> {
        use Modifier::{
            Base64, Base64Offset, DotAll, IgnoreCase, Multiline, Utf16, Utf16be, Wide, WindAsh,
        };
        let mut methods = all.iter().filter_map(method_of);
        let own = Self { all, method: methods.next().unwrap_or(usual) };
        let has_any = |wanted: &[Modifier]| wanted.iter().any(|&it| own.has(it));
        let changes_text = has_any(&[Base64, Base64Offset, Utf16, Utf16be, Wide, WindAsh]);
        let is_of_text = matches!(own.method, Method::Equals | Method::Text(_));
        let is_at_odds = methods.any(|other| other != own.method)
            || changes_text && (!is_of_text || own.has(Modifier::FieldRef))
            || has_any(&[IgnoreCase, Multiline, DotAll]) && own.method != Method::Regex;
        if is_at_odds { Err("the modifiers do not go together".into()) } else { Ok(own) }
    }

    pub(super) fn has(&self, modifier: Modifier) -> bool {
        self.all.contains(&modifier)
    }

    /// True if a number or `true` has to be taken as its text.
    pub(super) fn needs_text(&self) -> bool {
        !matches!(self.method, Method::Equals | Method::Order(_) | Method::Exists)
            || self.has(Modifier::Base64)
            || self.has(Modifier::Base64Offset)
    }

    /// The texts that `value` stands for, with the entries of a list in place of each `%name%`.
    pub(super) fn expanded(
        &self,
        value: SigmaString,
        lists: &Lists,
    ) -> Result<Vec<SigmaString>, String> {
        if !self.has(Modifier::Expand) {
            return Ok(vec![value]);
        }
        let (mut texts, mut rest) = (vec![String::new()], value.original.as_str());
        while let Some((before, (name, behind))) = rest
            .split_once('%')
            .and_then(|(before, behind)| Some((before, behind.split_once('%')?)))
        {
            // `\%` is a plain percent sign.
            if let Some(plain) = before.strip_suffix('\\').filter(|it| !it.ends_with('\\')) {
                texts.iter_mut().for_each(|text| text.extend([plain, "%"]));
                rest = &rest[before.len() + 1..];
                continue;
            }
            let list = lists.iter().find(|(own, _)| own.eq_ignore_ascii_case(name));
            let (_, list) = list.ok_or_else(|| format!("`%{name}%` needs a list of that name"))?;
            if texts.len() * list.entries().len() > MOST_EXPANSIONS {
                return Err(format!(
                    "the placeholders stand for more than {MOST_EXPANSIONS} values"
                ));
            }
            let with_each =
                |text| list.entries().iter().map(move |it| format!("{text}{before}{it}"));
            (texts, rest) = (texts.iter().flat_map(with_each).collect(), behind);
        }
        let rest = rest.replace("\\%", "%");
        Ok(texts.into_iter().map(|text| SigmaString::new(&(text + &rest))).collect())
    }

    /// The regular expression as the language spells it: there, case counts only if the pattern says so.
    pub(super) fn regex(&self, pattern: &str) -> String {
        let flags =
            [(Modifier::IgnoreCase, 'i'), (Modifier::Multiline, 'm'), (Modifier::DotAll, 's')];
        let set = String::from_iter(flags.iter().filter(|it| self.has(it.0)).map(|it| it.1));
        let unset = if self.has(Modifier::IgnoreCase) { "" } else { "-i" };
        // To PCRE these are plain brackets, and here they would be the edges of a word.
        let pieces =
            pattern.split(r"\\").map(|piece| piece.replace(r"\<", "<").replace(r"\>", ">"));
        format!("(?{set}{unset}){}", Vec::from_iter(pieces).join(r"\\"))
    }

    /// The patterns of which the field has to match one, for `value`.
    pub(super) fn wildcards(&self, value: &SigmaString) -> Result<Vec<Wildcard>, String> {
        let is_encoded = |it: &Modifier| {
            use Modifier::{Base64, Base64Offset, Utf16, Utf16be, Wide};
            matches!(it, Base64 | Base64Offset | Utf16 | Utf16be | Wide)
        };
        let mut plain = Wildcard::new(value);
        if self.has(Modifier::WindAsh) {
            plain = plain.with_any_dash();
        }
        let all = match self.all.iter().any(is_encoded) {
            true => self.encoded(plain.spellings().ok_or("a wildcard cannot be encoded")?)?,
            false => vec![plain],
        };
        let placed = |pattern: Wildcard| match self.method {
            Method::Text(test) => pattern.placed(test),
            _ => pattern,
        };
        Ok(all.into_iter().map(placed).collect())
    }

    fn encoded(&self, texts: Vec<String>) -> Result<Vec<Wildcard>, String> {
        const NO_TEXT: &str = "only `base64` or `base64offset` makes text of this encoding";
        let mut all = Vec::from_iter(texts.into_iter().map(String::into_bytes));
        // Each modifier works on what the one before it has made.
        for (index, modifier) in self.all.iter().enumerate() {
            if self.all[..index].contains(modifier) {
                return Err("a modifier is repeated".into());
            }
            let wide = |bytes: &[u8], mark: &str, unit: fn(u16) -> [u8; 2]| {
                let text = str::from_utf8(bytes).map_err(|_| NO_TEXT)?;
                Ok::<_, &str>(vec![
                    mark.encode_utf16().chain(text.encode_utf16()).flat_map(unit).collect(),
                ])
            };
            let each = all.iter().map(|bytes| match modifier {
                Modifier::Wide => wide(bytes, "", u16::to_le_bytes),
                Modifier::Utf16 => wide(bytes, "\u{FEFF}", u16::to_le_bytes),
                Modifier::Utf16be => wide(bytes, "", u16::to_be_bytes),
                Modifier::Base64 => Ok(vec![base64(bytes)]),
                Modifier::Base64Offset => {
                    Ok((0..3).map(|shift| base64_inside(bytes, shift)).collect())
                }
                _ => Ok(vec![bytes.clone()]),
            });
            all = each.collect::<Result<Vec<_>, _>>()?.concat();
        }
        let as_pattern =
            |bytes| String::from_utf8(bytes).map(Wildcard::plain).map_err(|_| NO_TEXT.into());
        all.into_iter().filter(|bytes| !bytes.is_empty()).map(as_pattern).collect()
    }
}

fn base64(bytes: &[u8]) -> Vec<u8> {
    let mut digits = vec![0; bytes.len().div_ceil(3) * 4];
    let length = STANDARD.encode_slice(bytes, &mut digits).unwrap_or(0);
    digits.truncate(length);
    digits
}

/// The digits that depend on `bytes` alone, where `shift` bytes of their group of three come before them.
fn base64_inside(bytes: &[u8], shift: usize) -> Vec<u8> {
    let digits = base64(&[&[0; 2][..shift], bytes].concat());
    let (first, end) = ((8 * shift).div_ceil(6), 8 * (shift + bytes.len()) / 6);
    digits.get(first..end).unwrap_or_default().to_vec()
}
