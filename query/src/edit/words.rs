//! Writes names and values so that a query reads them back as they are.

use std::fmt::Write;

use etlq_core::Value;
use etlq_core::text::escape::is_unsafe;

use crate::expr::Field;
use crate::literal::LEVELS;
use crate::syntax::{self, Form, Node};

/// A payload field's name as it has to be written in a query.
pub fn name_in_query(name: &str) -> String {
    if Field::named(name).is_some() { format!("data.{name}") } else { column_in_query(name) }
}

/// The member `name` of the struct that the expression `owner` gives.
pub fn member_in_query(owner: &str, name: &str) -> String {
    format!("{owner}.{}", column_in_query(name))
}

/// A column's name as a later stage has to write it.
pub fn column_in_query(name: &str) -> String {
    let is_word = name.chars().all(|char| char.is_alphanumeric() || char == '_')
        && matches!(parsed(name), Some(Node { form: Form::Name { .. }, .. }));
    if is_word { name.to_owned() } else { format!("`{}`", name.replace('`', "``")) }
}

/// `None` unless `expression` is one.
pub(super) fn parsed(expression: &str) -> Option<Node> {
    let [column] = syntax::parse_columns(expression).ok()?.try_into().ok()?;
    Some(column.node)
}

/// The condition that holds where `expression` has `value`, as `count by` would group it.
pub fn condition_for(expression: &str, value: Value<'_>) -> String {
    let node = parsed(expression);
    let form = node.as_ref().map(|node| &node.form);
    let binds_loosely = matches!(
        form,
        Some(
            Form::Or
                | Form::And
                | Form::Not
                | Form::Compare(_)
                | Form::Text { .. }
                | Form::In { .. }
        )
    );
    let subject = if binds_loosely { format!("({expression})") } else { expression.to_owned() };
    let field = match form {
        Some(Form::Name { name, quoted: false } | Form::BuiltIn(name)) => Field::named(name),
        _ => None,
    };
    let as_text = format!("text({expression})");
    match value {
        Value::Null if field.is_some() => format!("not {subject}"),
        // `not` alone would also take a value that is false.
        Value::Null => format!("not {as_text}"),
        // `info` would also take level 0.
        Value::UInt(level @ (1..=3 | 5)) if field == Some(Field::Level) => {
            format!("{subject} == {}", LEVELS[level as usize - 1])
        }
        // `==` would hold if any one element were equal.
        Value::List(_) | Value::Record(_) => equals_text(&as_text, &value.to_string()),
        Value::Float(number) if !number.is_finite() => equals_text(&as_text, &value.to_string()),
        Value::Text(_) | Value::Named(_) | Value::Bytes(_) | Value::Socket(_) => {
            equals_text(&subject, &value.to_string())
        }
        Value::Duration(_) => format!("{subject} == {value}s"),
        _ => format!("{subject} == {value}"),
    }
}

/// Quotes have no escapes, and a control character would not survive a text box or a shell. A pattern can spell one.
fn equals_text(subject: &str, text: &str) -> String {
    if !text.contains(is_unsafe) {
        return format!("{subject} == {}", quoted(text));
    }
    let mut pattern = String::new();
    for char in regex_syntax::escape(text).chars() {
        match is_unsafe(char) {
            true => _ = write!(pattern, "\\x{{{:x}}}", u32::from(char)),
            false => pattern.push(char),
        }
    }
    format!("{subject} matches {}", quoted(&format!("\\A{pattern}\\z")))
}

pub(crate) fn quoted(text: &str) -> String {
    if text.contains('"') && !text.contains('\'') {
        format!("'{text}'")
    } else {
        format!("\"{}\"", text.replace('"', "\"\""))
    }
}

/// The opposite of what [`condition_for`] gives.
pub(super) fn negated(condition: &str) -> String {
    condition.strip_prefix("not ").map_or_else(|| format!("not {condition}"), str::to_owned)
}
