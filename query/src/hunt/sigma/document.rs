//! Parses the YAML documents of a file one by one, so that a mistake costs only its own rule, and names it.

use std::collections::BTreeSet;
use std::thread;

use etlq_core::{Arena, Value};
use rsigma_parser::{
    ConditionExpr, CorrelationCondition, Detection, Modifier, SigmaCollection, SigmaString,
    SigmaValue,
};

use crate::expr::compare;
use crate::literal;
use crate::syntax::MAX_DEPTH;

/// The YAML parser takes time in the square of this. Brackets in quotes count too, so it is generous.
const MOST_OPEN_BRACKETS: usize = 2000;
const LONGEST_CAUSE: usize = 300;

pub(super) struct Document<'a> {
    text: &'a str,
    first_line: usize,
}

pub(super) struct Mistake {
    pub(super) cause: String,
    /// False if the rule runs all the same.
    pub(super) is_fatal: bool,
}

/// Those that are not empty. With `action: global` they build on each other, and stay together.
pub(super) fn documents(text: &str) -> Vec<Document<'_>> {
    let are_joined = text.lines().any(|line| line.starts_with("action:"));
    let (mut all, mut start, mut end, mut first_line) = (Vec::new(), 0, 0, 1);
    for (number, line) in (1..).zip(text.split_inclusive('\n')) {
        if !are_joined
            && line
                .strip_prefix("---")
                .is_some_and(|it| it.starts_with(char::is_whitespace) || it.is_empty())
        {
            all.push(Document { text: &text[start..end], first_line });
            (start, first_line) = (end, number);
        }
        end += line.len();
    }
    all.push(Document { text: &text[start..], first_line });
    let has_content = |line: &str| {
        !line.trim_start().starts_with(['#', '%']) && line.contains(char::is_alphanumeric)
    };
    all.retain(|document| document.text.lines().any(has_content));
    all
}

impl Document<'_> {
    pub(super) fn parse(&self) -> (SigmaCollection, Vec<Mistake>) {
        let depth = |open: usize, byte| match byte {
            b'[' | b'{' => Some(open + 1).filter(|&open| open <= MOST_OPEN_BRACKETS),
            b']' | b'}' => Some(open.saturating_sub(1)),
            _ => Some(open),
        };
        let parsed = (self.text.bytes().try_fold(0, depth))
            .ok_or_else(|| "its brackets are nested too deep".to_owned())
            .and_then(|_| parse_with_room(self.text));
        let mut parsed = parsed.unwrap_or_else(|error| SigmaCollection {
            errors: vec![error],
            ..SigmaCollection::new()
        });
        let mut errors = std::mem::take(&mut parsed.errors);
        parsed.rules.retain_mut(|rule| {
            let mut selections = rule.detection.named.values_mut();
            let restored = selections.try_for_each(|selection| self.restore_numbers(selection));
            restored.map_err(|error| errors.push(error)).is_ok()
        });
        let is_harmless = |error: &String| {
            ["related", "'related'", "invalid sigma-version"].iter().any(|it| error.starts_with(it))
                || error.starts_with("Document is not") && !parsed.is_empty()
        };
        let mistakes =
            errors.iter().filter(|it| !is_harmless(it)).map(|it| self.mistake(it)).collect();
        (parsed, mistakes)
    }

    fn mistake(&self, error: &str) -> Mistake {
        let title = self.text.lines().find_map(|line| line.strip_prefix("title:"));
        let title = title.map(|it| format!("`{}`", cut(it.trim().trim_matches(['"', '\'']))));
        let rule = match (title.unwrap_or_else(|| "a rule".into()), self.first_line) {
            (rule, 1) => rule,
            (rule, line) => format!("{rule}, whose line 1 is line {line} of the file,"),
        };
        if error.starts_with("invalid level") || error.starts_with("invalid status") {
            let cause = format!(
                "{rule} has an {}, and runs without it; the words are in lower case",
                cut(error)
            );
            return Mistake { cause, is_fatal: false };
        }
        Mistake { cause: format!("{rule} cannot run: {}", in_one_line(error)), is_fatal: true }
    }

    /// YAML makes 16 of `0x10` and 1.1 of `1.10`, but `contains` and its like mean the text as it is written.
    fn restore_numbers(&self, selection: &mut Detection) -> Result<(), String> {
        const OF_TEXT: [Modifier; 3] =
            [Modifier::Contains, Modifier::StartsWith, Modifier::EndsWith];
        let values: Vec<_> = match selection {
            Detection::AnyOf(parts) => {
                return parts.iter_mut().try_for_each(|it| self.restore_numbers(it));
            }
            Detection::Keywords(values) => values.iter_mut().collect(),
            Detection::AllOf(items) => (items.iter_mut())
                .filter(|item| OF_TEXT.iter().any(|&it| item.field.has_modifier(it)))
                .flat_map(|item| &mut item.values)
                .collect(),
            _ => Vec::new(),
        };
        let mut odd_numbers = None;
        for value in values {
            let number = match *value {
                SigmaValue::Integer(number) => Value::Int(number),
                SigmaValue::Float(number) => Value::Float(number),
                _ => continue,
            };
            let is_same = |(_, own): &&(_, Value<'_>)| {
                compare(*own, number, &Arena::default()).is_some_and(|it| it.is_eq())
            };
            let mut spellings =
                odd_numbers.get_or_insert_with(|| self.odd_numbers()).iter().filter(is_same);
            match (spellings.next(), spellings.next()) {
                (None, _) => {}
                (Some((text, _)), None) if !self.words().any(|word| word == value.to_string()) => {
                    *value = SigmaValue::String(SigmaString::from_raw(text));
                }
                (Some((text, _)), _) => {
                    return Err(format!(
                        "it has `{text}` in several spellings; put them in quotes"
                    ));
                }
            }
        }
        Ok(())
    }

    fn words(&self) -> impl Iterator<Item = &str> {
        let code = self.text.lines().filter_map(|line| line.split(" #").next());
        code.flat_map(|line| line.split([' ', '\t', ',', '[', ']', '{', '}']))
    }

    /// The words that are numbers, and that a number would not print as.
    fn odd_numbers(&self) -> Vec<(&str, Value<'static>)> {
        const MOST: usize = 256;
        let numbers = BTreeSet::from_iter(self.words())
            .into_iter()
            .filter_map(|it| Some((it, literal::number(it)?)));
        let is_odd = |(text, number): &(&str, Value<'_>)| match number {
            Value::Hex(_) => true,
            Value::Float(number) => *text != number.to_string(),
            _ => false,
        };
        numbers.filter(is_odd).take(MOST).collect()
    }
}

/// The parser recurses for each `not` of a condition, and so does the drop of what it gives.
fn parse_with_room(text: &str) -> Result<SigmaCollection, String> {
    /// Any thread has room for so many levels.
    const FEW_LEVELS: usize = 500;
    const STACK_SIZE: usize = 64 << 20;
    let parse = || {
        let parsed = rsigma_parser::parse_sigma_yaml(text).map_err(|error| error.to_string())?;
        let (rules, filters) = (parsed.rules.iter(), parsed.filters.iter());
        let detections = rules.map(|it| &it.detection).chain(filters.map(|it| &it.detection));
        let of_correlations = parsed.correlations.iter().filter_map(|it| match &it.condition {
            CorrelationCondition::Extended(condition) => Some(condition),
            CorrelationCondition::Threshold { .. } => None,
        });
        let mut conditions = detections.flat_map(|it| &it.conditions).chain(of_correlations);
        if conditions.any(|condition| is_deeper(condition, MAX_DEPTH)) {
            return Err(format!("its condition is nested more than {MAX_DEPTH} deep"));
        }
        Ok(parsed)
    };
    // An escape could spell `not` too. A thread for every long rule would keep their memory from being used again.
    let is_not = |word: &&[u8]| word.eq_ignore_ascii_case(b"not");
    if text.as_bytes().windows(3).filter(is_not).count() + text.matches(['(', '\\']).count()
        <= FEW_LEVELS
    {
        return parse();
    }
    thread::scope(|scope| {
        let parser = thread::Builder::new().stack_size(STACK_SIZE).spawn_scoped(scope, parse);
        let parsed = parser.map_err(|error| error.to_string())?.join();
        parsed.unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    })
}

fn is_deeper(condition: &ConditionExpr, levels: usize) -> bool {
    let parts = match condition {
        ConditionExpr::And(parts) | ConditionExpr::Or(parts) => parts,
        ConditionExpr::Not(part) => std::slice::from_ref(&**part),
        _ => &[][..],
    };
    parts.iter().any(|part| levels == 0 || is_deeper(part, levels - 1))
}

fn cut(text: &str) -> String {
    text.chars().take(LONGEST_CAUSE).collect()
}

/// The parser draws a mistake in a condition over several lines, and repeats its place for each bracket around it.
fn in_one_line(error: &str) -> String {
    let Some((_, innermost)) = error.rsplit_once("Condition parse error") else {
        return cut(error);
    };
    let Some((_, drawing)) = innermost.split_once(" --> ") else {
        return format!(
            "its condition is wrong: {}",
            cut(innermost.rsplit(": ").next().unwrap_or_default())
        );
    };
    let (place, mut lines) = (drawing.lines().next().unwrap_or_default(), drawing.lines());
    let condition = cut(lines.nth(2).and_then(|line| line.split_once("| ")).unwrap_or_default().1);
    let hint = if condition.contains('|') { "; what follows `|` needs several events" } else { "" };
    let column = place.rsplit(':').next().unwrap_or_default();
    format!("its condition `{condition}` is wrong at character {column}{hint}")
}
