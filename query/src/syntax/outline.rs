//! Where the parts of a query stand in its text, to the byte, so that one can be changed and the rest left as it is.
//!
//! The places in the syntax tree serve for pointing at mistakes: they leave out brackets, and may take in a comment.

use pest::Parser;

use super::diagnose;
use super::grammar::{Grammar, Rule};
use crate::error::{Checked, Place};

type Pair<'a> = pest::iterators::Pair<'a, Rule>;

/// The places of one stage. Each runs from a first token to a last.
#[derive(Clone, Debug, Default)]
pub(crate) struct Outline {
    pub(crate) whole: Place,
    /// Of a filter: the conditions that `and` joins. With an `or` between them, all are one.
    pub(crate) conditions: Vec<Place>,
    pub(crate) has_or: bool,
    /// The columns or sort keys before any `by`.
    pub(crate) columns: Vec<ColumnPlaces>,
    pub(crate) by: Vec<ColumnPlaces>,
}

#[derive(Clone, Debug)]
pub(crate) struct ColumnPlaces {
    /// With its `as` and name.
    pub(crate) whole: Place,
    pub(crate) expression: Place,
}

/// One for each stage that [`parse_query`](super::parse_query) gives.
pub(crate) fn outline(text: &str) -> Checked<Vec<Outline>> {
    diagnose::check_size(text)?;
    let pairs =
        Grammar::parse(Rule::query, text).map_err(|error| diagnose::explain(text, &error))?;
    let stages = pairs.flat_map(Pair::into_inner);
    Ok(stages.filter(|pair| !matches!(pair.as_rule(), Rule::pipe | Rule::EOI)).map(stage).collect())
}

fn stage(pair: Pair<'_>) -> Outline {
    let mut outline = Outline { whole: place(&pair), ..Outline::default() };
    for part in pair.into_inner() {
        match part.as_rule() {
            Rule::or => {
                let mut alternatives = inner(part.clone(), Rule::and);
                outline.has_or = alternatives.clone().count() > 1;
                outline.conditions = match alternatives.next().filter(|_| !outline.has_or) {
                    Some(only) => inner(only, Rule::negation).map(|it| place(&it)).collect(),
                    None => vec![place(&part)],
                };
            }
            Rule::column_list => outline.columns = columns(part),
            Rule::sort_key => outline.columns.push(column(part)),
            Rule::by => outline.by = inner(part, Rule::column_list).flat_map(columns).collect(),
            _ => {}
        }
    }
    outline
}

fn inner(pair: Pair<'_>, rule: Rule) -> impl Iterator<Item = Pair<'_>> + Clone {
    pair.into_inner().filter(move |part| part.as_rule() == rule)
}

fn columns(list: Pair<'_>) -> Vec<ColumnPlaces> {
    inner(list, Rule::column).map(column).collect()
}

fn column(pair: Pair<'_>) -> ColumnPlaces {
    let whole = place(&pair);
    let expression = pair.into_inner().next().map_or(whole.clone(), |first| place(&first));
    ColumnPlaces { whole, expression }
}

fn place(pair: &Pair<'_>) -> Place {
    let last = pair.clone().into_inner().flatten().last();
    pair.as_span().start()..last.as_ref().unwrap_or(pair).as_span().end()
}
