//! Log sources: which events a rule's category or service stands for, and where their fields come from.

mod document;
mod reading;

use std::sync::Arc;

use etlq_core::text::{Tolerance, nearest};
use foldhash::HashMap;
use indexmap::IndexMap;
use rsigma_parser::LogSource;

use self::document::{Document, FieldEntry, Fields, SourceEntry};
pub(super) use self::reading::{Form, Reading};
use crate::check::{self, Settings, Usage};
use crate::expr::detector::loose_name;
use crate::expr::{Comparison, Expr, Field, Op, Site, derived};

pub(super) const BUILT_IN: &str = include_str!("windows.yaml");

/// The field that a rule's keywords are looked for in. No rule can name it.
pub(super) const KEYWORDS: &str = "|keywords";

/// The product, and the category or service.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Key {
    product: String,
    category: Option<String>,
    service: Option<String>,
}

/// Where one field of rules comes from.
#[derive(Clone, Debug)]
pub(super) struct Origin {
    pub(super) value: Expr,
    pub(super) form: Form,
    /// Where this does not hold, the value is only a part of the field.
    pub(super) is_whole: Expr,
}

impl Origin {
    fn plain(value: Expr) -> Self {
        Self { value, form: Form::Plain, is_whole: Expr::TRUE }
    }
}

/// By loose name.
type Origins = HashMap<String, Origin>;

/// Some of the events of a log source.
#[derive(Debug)]
pub(super) struct Events {
    when: Expr,
    fields: Origins,
    has_payload_fields: bool,
    /// True if a field that the payload lacks is known to be absent.
    is_complete: bool,
}

impl Events {
    pub(super) fn origin(&self, field: &str) -> Origin {
        let name = loose_name(field);
        match self.fields.get(&name) {
            Some(origin) => origin.clone(),
            None if name == KEYWORDS => Origin {
                is_whole: if self.has_payload_fields { Expr::TRUE } else { Expr::FALSE },
                ..Origin::plain(Expr::Field(Field::Data))
            },
            None if self.has_payload_fields => Origin {
                form: if self.is_complete { Form::MayBeAbsent } else { Form::Plain },
                ..Origin::plain(Op::FieldLike(name.into()).of([]))
            },
            None => Origin::plain(Expr::NULL),
        }
    }
}

#[derive(Debug, Default)]
pub(super) struct Sources {
    /// For each, the events that rank first come first.
    all: IndexMap<Key, Vec<Arc<Events>>>,
    sets: HashMap<String, Origins>,
}

impl Sources {
    /// The events of `text` rank before those that are known.
    pub(super) fn add(&mut self, text: &str, settings: &Settings) -> Result<(), String> {
        let document = Document::parse(text)?;
        for (name, fields) in document.field_sets {
            let fields = origins(fields, settings).map_err(|why| format!("set {name}: {why}"))?;
            self.sets.insert(name, fields);
        }
        for (index, entry) in document.sources.into_iter().enumerate().rev() {
            let name =
                entry.category.first().or(entry.service.first()).cloned().unwrap_or_default();
            let wrong = |why| format!("source {} ({name}): {why}", index + 1);
            self.add_entry(entry, settings).map_err(wrong)?;
        }
        Ok(())
    }

    fn add_entry(&mut self, entry: SourceEntry, settings: &Settings) -> Result<(), String> {
        let mut fields = Origins::default();
        for name in &entry.sets {
            fields.extend(self.sets.get(name).cloned().ok_or_else(|| {
                let meant = nearest(name, self.sets.keys().map(String::as_str), Tolerance::Typo);
                let hint = meant.map(|meant| format!("; the nearest is `{meant}`"));
                format!("there is no set of fields `{name}`{}", hint.unwrap_or_default())
            })?);
        }
        fields.extend(origins(entry.fields, settings)?);
        let when = expression(&entry.when, Usage::Condition, settings);
        let events = Arc::new(Events {
            when: with_quick_actions(&when.map_err(|why| format!("when: {why}"))?),
            fields,
            has_payload_fields: entry.payload,
            // The rules of a category expect its fields of any event, whether its provider logs them or not.
            is_complete: entry.category.is_empty(),
        });
        let each = |names: &[String]| match names {
            [] => vec![None],
            names => names.iter().map(|name| Some(name.to_lowercase())).collect(),
        };
        for category in each(&entry.category) {
            for service in each(&entry.service) {
                let key = Key {
                    product: entry.product.to_lowercase(),
                    category: category.clone(),
                    service,
                };
                self.all.entry(key).or_default().insert(0, Arc::clone(&events));
            }
        }
        Ok(())
    }

    /// The number of the source that serves a rule.
    pub(super) fn find(&self, wanted: &LogSource) -> Option<usize> {
        let lower = |name: &Option<String>| name.as_ref().map(|name| name.trim().to_lowercase());
        let (category, service) = (lower(&wanted.category), lower(&wanted.service));
        let has_name = category.is_some() || service.is_some();
        // Such categories as `dns` are for any product.
        let product = lower(&wanted.product).or_else(|| has_name.then(document::windows))?;
        let mut key = Key { product, category, service };
        self.all.get_index_of(&key).or_else(|| {
            key.service = None;
            self.all.get_index_of(&key).filter(|_| key.category.is_some())
        })
    }

    /// The events of a source, each with the condition under which an event is one of them and of no earlier ones.
    pub(super) fn events(&self, source: usize) -> impl Iterator<Item = (Expr, &Events)> {
        let all = &self.all[source];
        all.iter().enumerate().map(|(index, events)| {
            let earlier = all[..index].iter().map(|it| Op::Not.of([it.when.clone()]));
            (
                Op::And.of(Vec::from_iter([events.when.clone()].into_iter().chain(earlier))),
                &**events,
            )
        })
    }
}

fn expression(text: &str, usage: Usage, settings: &Settings) -> Result<Expr, String> {
    check::expression(text, usage, settings).map_err(|mistake| {
        let error = mistake.within(text);
        let hint = error.hint().map(|hint| format!("; {hint}")).unwrap_or_default();
        format!("in `{}`, {}{hint}", text.trim(), error.message())
    })
}

fn origins(fields: Fields, settings: &Settings) -> Result<Origins, String> {
    let origin = |entry: FieldEntry| {
        let (value, form) = match (entry.value, entry.file, entry.key, entry.names) {
            (None, None, None, None) => return Ok(Origin::plain(Expr::NULL)),
            (Some(value), None, None, None) => (value, Form::Plain),
            (Some(value), None, None, Some(names)) => (value, Form::Names(Arc::new(names))),
            (None, Some(path), None, None) => (path, Form::File),
            (None, None, Some(path), None) => (path, Form::Key),
            _ => {
                return Err(
                    "write one of `value`, `file` and `key`; `names` goes with `value`".to_owned()
                );
            }
        };
        let is_whole = entry.whole_if.map(|text| expression(&text, Usage::Condition, settings));
        let is_whole = is_whole.transpose()?.unwrap_or(Expr::TRUE);
        Ok(Origin { value: expression(&value, Usage::Value, settings)?, form, is_whole })
    };
    let each = fields.into_iter().map(|(name, entry)| {
        Ok((loose_name(&name), origin(entry.0).map_err(|why| format!("field {name}: {why}"))?))
    });
    each.collect()
}

/// Has each test of `@action` first ask whether the kind of event can have that action, which is then known for all.
fn with_quick_actions(condition: &Expr) -> Expr {
    let Expr::Apply(op, operands) = condition else { return condition.clone() };
    match (op, operands.as_slice(), derived::named("feeds.actions")) {
        (Op::And | Op::Or, ..) => {
            op.clone().of(Vec::from_iter(operands.iter().map(with_quick_actions)))
        }
        (
            Op::Compare(Comparison::Equal, _) | Op::In(..),
            [Expr::Derived(subject, _), others @ ..],
            Some(possible),
        ) if subject.path == "action" => {
            let of_kind = op.clone().of([&[Expr::Derived(possible, Site::NONE)], others].concat());
            Op::And.of([of_kind, condition.clone()])
        }
        _ => condition.clone(),
    }
}
