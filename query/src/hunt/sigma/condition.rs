//! Lowers the condition of a rule, and its selections.

use rsigma_parser::{
    ConditionExpr, Detection, DetectionItem, Detections, FieldSpec, Quantifier, SelectorPattern,
};

use super::lowered::{FieldNumbers, Lowered};
use super::values::FieldTest;
use crate::check::Settings;
use crate::expr::Expr;
use crate::syntax::MAX_DEPTH;

/// The most values in a rule, with each selection counted wherever the condition names it.
const MOST_TERMS: usize = 200_000;

pub(super) struct Lowering<'a> {
    fields: &'a mut FieldNumbers,
    settings: &'a Settings,
    terms: usize,
}

type Outcome = Result<Lowered, String>;

/// In each method, `truth` says whether the result is to hold where the part is known to be true, or false.
impl<'a> Lowering<'a> {
    pub(super) fn new(fields: &'a mut FieldNumbers, settings: &'a Settings) -> Self {
        Self { fields, settings, terms: 0 }
    }

    pub(super) fn detections(&mut self, all: &Detections) -> Outcome {
        if all.conditions.is_empty() {
            return Err("it has no condition".into());
        }
        let each = all.conditions.iter().map(|condition| self.condition(condition, true, all));
        each.collect::<Result<_, _>>().map(Lowered::any)
    }

    fn spend(&mut self, terms: usize) -> Result<(), String> {
        self.terms += terms;
        if self.terms > MOST_TERMS {
            return Err(format!("written out, it has more than {MOST_TERMS} terms"));
        }
        Ok(())
    }

    fn condition(&mut self, part: &ConditionExpr, truth: bool, all: &Detections) -> Outcome {
        match part {
            ConditionExpr::Not(inner) => self.condition(inner, !truth, all),
            ConditionExpr::And(parts) | ConditionExpr::Or(parts) => {
                let is_and = matches!(part, ConditionExpr::And(_));
                let each = parts.iter().map(|it| self.condition(it, truth, all));
                Ok(Lowered::joined(is_and == truth, each.collect::<Result<_, _>>()?))
            }
            ConditionExpr::Identifier(name) => {
                let unknown =
                    || format!("its condition names `{name}`, and there is no such selection");
                self.selection(all.named.get(name).ok_or_else(unknown)?, truth)
            }
            ConditionExpr::Selector { quantifier, pattern } => {
                let mut named =
                    Vec::from_iter(all.named.iter().filter(|(name, _)| stands_for(pattern, name)));
                named.sort_unstable_by_key(|(name, _)| *name);
                self.spend(all.named.len())?;
                if named.is_empty() {
                    return Err(format!(
                        "its condition names `{pattern}`, which fits no selection"
                    ));
                }
                let wanted = match quantifier {
                    Quantifier::Any => 1,
                    Quantifier::All => named.len(),
                    Quantifier::Count(count) => usize::try_from(*count).unwrap_or(usize::MAX),
                };
                let wanted = if truth { wanted } else { (named.len() + 1).saturating_sub(wanted) };
                let each = named.into_iter().map(|(_, selection)| self.selection(selection, truth));
                let parts = each.collect::<Result<Vec<_>, _>>()?;
                self.at_least(wanted, parts)
            }
        }
    }

    fn at_least(&mut self, count: usize, mut parts: Vec<Lowered>) -> Outcome {
        match count {
            0 => return Ok(Expr::TRUE.into()),
            1 => return Ok(Lowered::any(parts)),
            _ if count == parts.len() => return Ok(Lowered::all(parts)),
            _ if parts.len() > MAX_DEPTH => return Err("`of` counts too many selections".into()),
            _ => {}
        }
        // The last of those that hold, and one fewer among those before it.
        let mut choices = Vec::new();
        while parts.len() >= count {
            self.spend(parts.iter().map(|part| part.expr.size()).sum())?;
            let Some(last) = parts.pop() else { break };
            choices.push(Lowered::all(vec![self.at_least(count - 1, parts.clone())?, last]));
        }
        Ok(Lowered::any(choices))
    }

    fn selection(&mut self, selection: &Detection, truth: bool) -> Outcome {
        let (is_and, parts): (_, Result<Vec<_>, _>) = match selection {
            Detection::AllOf(items) => {
                (true, items.iter().map(|it| self.item(it, truth)).collect())
            }
            Detection::AnyOf(parts) => {
                (false, parts.iter().map(|it| self.selection(it, truth)).collect())
            }
            Detection::Keywords(values) => {
                let field = FieldSpec::new(None, Vec::new());
                return self.item(&DetectionItem { field, values: values.clone() }, truth);
            }
            _ => return Err("tests of the elements of an array are not supported".into()),
        };
        match parts? {
            parts if parts.is_empty() => Err("a selection is empty".into()),
            parts => Ok(Lowered::joined(is_and == truth, parts)),
        }
    }

    fn item(&mut self, item: &DetectionItem, truth: bool) -> Outcome {
        let name = item.field.name.as_deref().unwrap_or("its keywords");
        let in_field = |why| format!("in {name}, {why}");
        let test = FieldTest::new(item, self.fields, self.settings).map_err(in_field)?;
        self.spend(test.size())?;
        test.lowered(truth).map_err(in_field)
    }
}

/// The parser's own test takes only one `*`.
fn stands_for(pattern: &SelectorPattern, name: &str) -> bool {
    let SelectorPattern::Pattern(pattern) = pattern else { return !name.starts_with('_') };
    let mut pieces = pattern.split('*');
    let Some(mut rest) = pieces.next().and_then(|first| name.strip_prefix(first)) else {
        return false;
    };
    let Some(last) = pieces.next_back() else { return rest.is_empty() };
    pieces.all(|piece| rest.split_once(piece).map(|(_, behind)| rest = behind).is_some())
        && rest.ends_with(last)
}
