//! Message templates: text with `{Field}` and `{Field:spec}` inserts, compiled once for each kind of event.
//!
//! FormatMessage texts and WPP formats are rewritten as such templates, so that YAML can say them too.

mod format_message;
mod parameters;
mod printf;
mod spec;

use std::sync::Arc;

use etlq_core::text::{Appender, Snippet};
use etlq_core::{Arena, Event, Value};
pub(crate) use format_message::{from_format_message, with_attributes, without_inserts};
use indexmap::IndexMap;
pub(crate) use parameters::PARAMETER_MARK;
use parameters::{MAX_MESSAGE_BYTES, Parameters};
pub(crate) use printf::Printf;
use printf::Sizes;
use spec::Spec;

use crate::model::{Encoding, Field, Map};

/// Encloses a field name that has a character with a meaning of its own.
const QUOTE: char = '`';
/// Starts the name of a header value.
const HEADER_MARK: char = '$';

/// A compiled message.
#[derive(Clone, Debug, Default)]
pub(crate) struct Template {
    inserts: Vec<Insert>,
    tail: Snippet,
    parameters: Parameters,
    /// The event has no message of its own, and its only field stands in.
    is_only_text: bool,
}

#[derive(Clone, Debug)]
struct Insert {
    before: Snippet,
    /// The field, if it is inserted without a spec, as most are.
    plain_field: Option<usize>,
    origin: Origin,
    spec: Spec,
    /// Its bytes on the wire, if it is an integer.
    size: Option<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Origin {
    Field(usize),
    Pid,
    Tid,
    Cpu,
    Time,
    KernelTime,
    UserTime,
    Sequence,
}

const HEADER_VALUES: [(&str, Origin); 7] = [
    ("$pid", Origin::Pid),
    ("$tid", Origin::Tid),
    ("$cpu", Origin::Cpu),
    ("$time", Origin::Time),
    ("$kernel_time", Origin::KernelTime),
    ("$user_time", Origin::UserTime),
    ("$sequence", Origin::Sequence),
];

impl Template {
    /// Resolves the inserts of `text` to indexes into `field_names`. The error is a sentence for the user.
    pub(crate) fn compile(text: &str, field_names: &[String]) -> Result<Self, String> {
        let mut inserts = Vec::new();
        let mut literal = String::new();
        let mut rest = text;
        while let Some(at) = rest.find(['{', '}']) {
            literal.push_str(&rest[..at]);
            let (brace, after) = rest[at..].split_at(1);
            if let Some(after) = after.strip_prefix(brace) {
                literal.push_str(brace);
                rest = after;
            } else if brace == "}" {
                return Err("a `}` closes no insert; write `}}` for a brace".into());
            } else {
                let (origin, spec, after) = parse_insert(after, field_names)?;
                let before = Snippet::new(std::mem::take(&mut literal).as_bytes());
                let plain_field = match (origin, &spec) {
                    (Origin::Field(index), Spec::Plain) => Some(index),
                    _ => None,
                };
                inserts.push(Insert { before, plain_field, origin, spec, size: None });
                rest = after;
            }
        }
        literal.push_str(rest);
        Ok(Self { inserts, tail: Snippet::new(literal.as_bytes()), ..Self::default() })
    }

    /// The message of an event that has none of its own: its only field, if that is a text.
    pub(crate) fn of_only_text(shown: &[&Field]) -> Option<Self> {
        let [field] = shown else { return None };
        let is_text = match field.encoding {
            Encoding::WideText(_) | Encoding::AnsiText(_) => field.count.is_none(),
            Encoding::WideChar | Encoding::AnsiChar => field.count.is_some(),
            _ => false,
        };
        is_text.then(|| Self { is_only_text: true, ..Self::default() })
    }

    /// Adds what names do not tell: the widths of the `shown` fields, and the provider's parameter strings.
    pub(crate) fn fitted_to(
        mut self,
        shown: &[&Field],
        maps: &IndexMap<String, Arc<Map>>,
        pointer_size: usize,
    ) -> Self {
        self.parameters = Parameters(maps.get(PARAMETER_MARK).cloned());
        let resolve = |literal: &mut Snippet| {
            let text = String::from_utf8_lossy(literal.bytes()).into_owned();
            literal.replace(|out| self.parameters.write(&text, out));
        };
        let mut length = 0;
        for insert in &mut self.inserts {
            if let Origin::Field(index) = insert.origin {
                let integer = shown.get(index).and_then(|it| it.encoding.integer(pointer_size));
                insert.size = integer.map(|(size, _)| size);
            }
            // What lies past the limit is never shown.
            if length <= MAX_MESSAGE_BYTES {
                resolve(&mut insert.before);
                length += insert.before.bytes().len();
            }
        }
        resolve(&mut self.tail);
        self
    }

    /// Fills in the values. One that is missing leaves a gap.
    #[inline]
    pub(crate) fn render<'a>(
        &self,
        event: &Event<'_>,
        values: &[Value<'a>],
        arena: &'a Arena,
    ) -> Option<&'a str> {
        if self.is_only_text {
            let &Value::Text(text) = values.first()? else { return None };
            let resolved = || arena.text(|out| self.parameters.write(text, out));
            return Some(if self.parameters.exist() { resolved() } else { text });
        }
        // A text with a length may hold NULs, which Microsoft's decoders show as spaces.
        Some(arena.text_with_nuls_as(b' ', |out| {
            Appender::to(
                out,
                #[inline(always)]
                |out| self.write(event, values, out),
            );
        }))
    }

    #[inline(always)]
    fn write(&self, event: &Event<'_>, values: &[Value<'_>], out: &mut Appender<'_>) {
        for insert in &self.inserts {
            insert.before.write(out);
            match insert.plain_field.and_then(|index| values.get(index)) {
                Some(number @ (Value::UInt(_) | Value::Hex(_))) => number.append_text(out),
                Some(Value::Named(named)) => out.put(named.name.as_bytes()),
                Some(Value::Text(text)) if !self.parameters.exist() => out.put(text.as_bytes()),
                _ => out.aside(|out| self.write_insert(insert, event, values, out)),
            }
            if out.position() > MAX_MESSAGE_BYTES {
                return out.put("…".as_bytes());
            }
        }
        self.tail.write(out);
    }

    #[inline(never)]
    fn write_insert(
        &self,
        Insert { origin, spec, size, .. }: &Insert,
        event: &Event<'_>,
        values: &[Value<'_>],
        out: &mut Vec<u8>,
    ) {
        let sizes = Sizes { pointer: event.pointer_size() as u8, integer: *size };
        match (spec, origin.value(event, values)) {
            (Spec::Plain, Value::Text(text)) => self.parameters.write(text, out),
            (Spec::Parameter, value) => match self.parameters.numbered_by(value) {
                Some(string) => out.extend_from_slice(string.as_bytes()),
                None => value.write_text(out),
            },
            (_, value) => spec.write(value, sizes, out),
        }
    }
}

impl Origin {
    #[inline]
    fn value<'v>(self, event: &Event<'_>, values: &[Value<'v>]) -> Value<'v> {
        let number = match self {
            Self::Field(index) => return values.get(index).copied().unwrap_or_default(),
            Self::Time => return event.time().map_or(Value::Null, Value::Time),
            Self::Pid => event.pid(),
            Self::Tid => event.tid(),
            Self::Cpu => Some(event.cpu().into()),
            // tracefmt shows 0 for these three where the header has none.
            Self::KernelTime => Some(event.cpu_times().unwrap_or_default().0),
            Self::UserTime => Some(event.cpu_times().unwrap_or_default().1),
            Self::Sequence => Some(event.message_sequence().unwrap_or_default()),
        };
        number.map_or(Value::Null, |number| Value::UInt(number.into()))
    }
}

/// Reads what follows a `{`, and returns the text after its `}`.
fn parse_insert<'t>(text: &'t str, names: &[String]) -> Result<(Origin, Spec, &'t str), String> {
    let unclosed = || "a `{` is not closed; write `{{` for a brace".to_owned();
    let (origin, rest) = if let Some(quoted) = text.strip_prefix(QUOTE) {
        let (name, rest) = unquote(quoted).ok_or("a quoted field name is not closed")?;
        (find_field(&name, names)?, rest)
    } else {
        let (name, rest) = text.split_at(text.find([':', '}']).ok_or_else(unclosed)?);
        if name.starts_with(HEADER_MARK) {
            (find_header_value(name)?, rest)
        } else {
            (find_field(name, names)?, rest)
        }
    };
    let (spec, rest) = rest.split_once('}').ok_or_else(unclosed)?;
    let spec = match spec.strip_prefix(':') {
        Some(spec) => Spec::parse(spec)?,
        None if spec.is_empty() => Spec::Plain,
        None => {
            return Err(format!("`{spec}` follows a quoted field name; a spec starts with `:`"));
        }
    };
    Ok((origin, spec, rest))
}

/// Splits at the closing quote. A doubled quote is a quote.
fn unquote(mut text: &str) -> Option<(String, &str)> {
    let mut name = String::new();
    loop {
        let (part, rest) = text.split_once(QUOTE)?;
        name.push_str(part);
        let Some(rest) = rest.strip_prefix(QUOTE) else { return Some((name, rest)) };
        name.push(QUOTE);
        text = rest;
    }
}

fn find_field(name: &str, names: &[String]) -> Result<Origin, String> {
    let exact = names.iter().position(|known| known == name);
    exact
        .or_else(|| names.iter().position(|known| known.eq_ignore_ascii_case(name)))
        .map(Origin::Field)
        .ok_or_else(|| format!("the message inserts `{name}`, which is not a field of the event"))
}

fn find_header_value(name: &str) -> Result<Origin, String> {
    let found = HEADER_VALUES.iter().find(|(known, _)| *known == name);
    found.map(|&(_, origin)| origin).ok_or_else(|| {
        let known = HEADER_VALUES.map(|(known, _)| known).join(", ");
        format!("`{name}` is not a header value; there are {known}")
    })
}

/// Appends `text` to a template, so that it stands for itself.
pub(crate) fn push_literal(template: &mut String, text: &str) {
    for char in text.chars() {
        template.push(char);
        if matches!(char, '{' | '}') {
            template.push(char);
        }
    }
}

/// Appends an insert of the field `name` to a template. `spec` may be empty.
pub(crate) fn push_insert(template: &mut String, name: &str, spec: &str) {
    template.push('{');
    if name.starts_with(HEADER_MARK) || name.contains(['{', '}', ':', QUOTE]) {
        template.push(QUOTE);
        template.push_str(&name.replace(QUOTE, "``"));
        template.push(QUOTE);
    } else {
        template.push_str(name);
    }
    if !spec.is_empty() {
        template.push(':');
        template.push_str(spec);
    }
    template.push('}');
}

#[cfg(test)]
mod tests {
    use etlq_core::Trace;

    use super::*;

    fn compile(text: &str, names: &[&str]) -> Result<Template, String> {
        Template::compile(text, &names.iter().map(|&name| name.to_owned()).collect::<Vec<_>>())
    }

    pub(super) fn render(text: &str, names: &[&str], values: &[Value<'_>]) -> String {
        let event = etlq_testdata::Event::wpp(etlq_core::Uuid::max(), 1).by(26, 26);
        let trace = Trace::new("test", etlq_testdata::Trace::new().build([event])).unwrap();
        let (template, arena, mut last) = (compile(text, names).unwrap(), Arena::default(), None);
        trace.for_each_event(|event| last = template.render(event, values, &arena)).unwrap();
        last.unwrap().to_owned()
    }

    #[test]
    fn fills_in_fields_and_header_values() {
        let text = render("{{{A}}} {b} {$pid:04X}.", &["A", "B"], &[Value::Int(-1)]);
        assert_eq!(text, "{-1}  001A.");
    }

    #[test]
    fn any_name_can_be_inserted() {
        for name in ["", "Raw Script", "a:b", "{", "}}", "`", "``a`", "$pid", " é "] {
            let mut template = String::new();
            push_literal(&mut template, "{");
            push_insert(&mut template, name, "x");
            push_literal(&mut template, "}");
            assert_eq!(render(&template, &[name], &[Value::UInt(255)]), "{ff}", "{template}");
        }
    }

    #[test]
    fn errors_say_what_is_wrong() {
        for (text, part) in [
            ("{A", "not closed"),
            ("A}", "closes no insert"),
            ("{B}", "`B`"),
            ("{$who}", "$pid"),
            ("{`A}", "quoted"),
            ("{`A`x}", "starts with `:`"),
            ("{A:zz}", "`zz`"),
            ("{A:99999d}", "`99999d`"),
        ] {
            let error = compile(text, &["A"]).unwrap_err();
            assert!(error.contains(part), "{text}: {error}");
        }
    }

    #[test]
    fn a_message_cannot_grow_without_bound() {
        let long = "x".repeat(60_000);
        let text = render(&"{A}".repeat(1000), &["A"], &[Value::Text(&long)]);
        assert!(text.len() < 2 * MAX_MESSAGE_BYTES && text.ends_with('…'));
    }
}
