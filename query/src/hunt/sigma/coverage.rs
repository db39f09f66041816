//! Works out which rules could have matched.
//!
//! A run keeps the distinct states in which it has met each log source: how much of each field was known, and the
//! values of those that are the same for a whole kind of event, such as its id. A rule could have matched if, in one
//! of these states, some values of the other fields would make it true.

use std::collections::BTreeSet;
use std::hash::{BuildHasher, Hash, Hasher};

use etlq_core::{Arena, Value};
use foldhash::quality::FixedState;

use super::group::Group;
use super::lowered::{Known, fields_in};
use crate::expr::{Constant, Expr, Op, Scope};
use crate::hunt::sources::{KEYWORDS, Reading};
use crate::report::{Reach, RuleCoverage};

/// How much of a field is known, from nothing to all.
const UNKNOWN: u8 = 0;
const PART: u8 = 1;
/// The end of a path, but none of its folders.
const NAME: u8 = 2;
const END: u8 = 3;
const WHOLE: u8 = 4;
const ABSENT: u8 = 5;
/// Its packed value follows.
const CONSTANT: u8 = 6;

fn has_folder(path: &str) -> bool {
    path.trim_start_matches('\\').contains('\\')
}

/// False for a test of texts that each reach beyond a name.
fn can_hold_for_name(test: &Expr) -> bool {
    match test {
        Expr::Apply(Op::Text(_), operands) => {
            !matches!(operands.as_slice(), [_, Expr::Constant(Constant::Text(text))] if has_folder(text))
        }
        Expr::Apply(Op::AnyOf(many), _) if many.keyword() == "matches" => {
            many.entries().iter().any(|regex| !regex.trim_start_matches('\\').contains(r"\\"))
        }
        Expr::Apply(Op::AnyOf(many), _) => many.entries().iter().any(|text| !has_folder(text)),
        _ => true,
    }
}

fn extent(input: &Expr, reading: &Reading<'_>) -> u8 {
    match reading {
        Reading { is_absent: true, .. } => ABSENT,
        Reading { part: Value::Null, .. } => UNKNOWN,
        Reading { end: Value::Null, .. } => PART,
        Reading { whole: Value::Null, part: Value::Text(end), .. } if !has_folder(end) => NAME,
        Reading { whole: Value::Null, .. } => END,
        _ if matches!(input, Expr::Constant(_)) => CONSTANT,
        _ => WHOLE,
    }
}

pub(super) fn record(
    group: &Group,
    inputs: &[[Expr; 2]],
    readings: &[Reading<'_>],
    scope: &Scope<'_>,
) {
    let Some(environment) = scope.environment else { return };
    let fields =
        || inputs.iter().zip(readings).map(|([input, _], it)| (extent(input, it), it.whole));
    let mut hasher = FixedState::default().build_hasher();
    hasher.write_usize(group.number);
    for (extent, value) in fields() {
        hasher.write_u8(extent);
        if extent == CONSTANT {
            value.text(scope.arena).hash(&mut hasher);
        }
    }
    environment.observations.record_state(hasher.finish(), || {
        let mut state = group.number.to_be_bytes().to_vec();
        for (extent, value) in fields() {
            state.push(extent);
            if extent == CONSTANT {
                value.pack(&mut state);
            }
        }
        state
    });
}

/// One state of a log source.
struct State<'a> {
    extents: Vec<u8>,
    /// Null where a column is, and otherwise its value if that is constant.
    columns: Vec<Value<'a>>,
}

impl<'a> State<'a> {
    fn unpack(mut bytes: &'a [u8], arena: &'a Arena) -> Self {
        let mut state = Self { extents: Vec::new(), columns: Vec::new() };
        while let Some(&extent) = bytes.split_off_first() {
            let value = match extent {
                CONSTANT => Value::unpack(&mut bytes, arena).unwrap_or_default(),
                _ => Value::Bool(true),
            };
            let from =
                |least| if extent >= least && extent != ABSENT { value } else { Value::Null };
            let (whole, end, part) = (from(WHOLE), from(NAME), from(PART));
            state.columns.extend(Known::columns(Reading {
                whole,
                end,
                part,
                is_absent: extent == ABSENT,
            }));
            state.extents.push(extent);
        }
        state
    }

    /// True if some values of the fields that vary make `condition` hold. With `knows_all`, the fields that are not
    /// known may have any value too.
    fn allows(&self, condition: &Expr, knows_all: bool, arena: &Arena) -> bool {
        let allows = |part| self.allows(part, knows_all, arena);
        match condition {
            Expr::Apply(Op::And, parts) => return parts.iter().all(allows),
            Expr::Apply(Op::Or, parts) => return parts.iter().any(allows),
            _ => {}
        }
        let has_column = |test: &dyn Fn(usize) -> bool| {
            condition.has(&|part| matches!(part, Expr::Column(column) if test(*column)))
        };
        let varies = has_column(&|column| self.extents[column / Known::COUNT] != CONSTANT);
        if varies && (knows_all || !has_column(&|column| self.columns[column].is_null())) {
            let is_of_name = has_column(&|column| self.extents[column / Known::COUNT] == NAME);
            return knows_all || !is_of_name || can_hold_for_name(condition);
        }
        condition.holds(&Scope { columns: &self.columns, ..Scope::new(arena) })
    }
}

pub(super) fn of_group(group: &Group, states: &BTreeSet<Vec<u8>>) -> Vec<RuleCoverage> {
    let (arena, mut scratch, number) =
        (Arena::default(), Arena::default(), group.number.to_be_bytes());
    let own = states.iter().filter_map(|state| state.strip_prefix(&number));
    let states = Vec::from_iter(own.map(|bytes| State::unpack(bytes, &arena)));
    let each = group.rules.iter().map(|rule| {
        scratch.reset();
        let fields = BTreeSet::from_iter(fields_in(&rule.condition));
        let (mut can_match, mut nearest) = (false, None);
        let mut all_lacking = BTreeSet::new();
        for state in states.iter().filter(|state| state.allows(&rule.condition, true, &scratch)) {
            let is_possible = state.allows(&rule.condition, false, &scratch);
            let is_lacking = |&&field: &&usize| {
                state.extents[field] < WHOLE || state.extents[field] == ABSENT && !is_possible
            };
            let lacking =
                BTreeSet::from_iter(fields.iter().filter(is_lacking).map(|&it| &group.fields[it]));
            all_lacking.extend(&lacking);
            // A rule that asks for a null has been served by an event that has the field.
            can_match |= is_possible || lacking.is_empty();
            nearest = nearest.into_iter().chain([lacking]).min_by_key(BTreeSet::len);
        }
        // For a rule that could not match, the events that came nearest tell best what it takes.
        let (reach, lacking) = match nearest {
            None => (Reach::NoEvents, BTreeSet::new()),
            Some(nearest) if !can_match => (Reach::NoFields, nearest),
            Some(_) if all_lacking.is_empty() => (Reach::Whole, all_lacking),
            Some(_) => (Reach::Partial, all_lacking),
        };
        let name = |name: &String| if name == KEYWORDS { "keywords".into() } else { name.clone() };
        rule.description.coverage(reach, lacking.into_iter().map(name).collect())
    });
    each.collect()
}
