//! Gives names their meaning and turns a parsed query into a [`Plan`].
//!
//! `select` makes no step of its own: its columns are put in wherever later stages name them. So until `stats` every
//! row is an event, and each step asks only for what it needs of it.

mod call;
mod comparison;
mod hunt;
mod lists;
mod member;
mod mistakes;
mod names;
mod process;
mod span;
mod stages;
mod state;
mod units;

use etlq_core::Value;
use etlq_core::text::UniqueNames;

pub(crate) use self::call::function_names;
pub(crate) use self::hunt::{Usage, expression};
use self::names::Names;
use self::state::{CompiledLists, OpenSpan, Shares, side_named};
use crate::error::{Checked, Mistake, Place};
use crate::expr::derived::packet;
use crate::expr::key::Identity;
use crate::expr::{Arithmetic, Constant, Expr, Field, Function, Op, Patterns, Site};
use crate::extent::Extent;
use crate::list::Lists;
use crate::plan::{Aggregate, Mention, Operator, Plan, Step};
use crate::syntax::{Column, Form, Node, Stage};

/// A query has at most this many stages, each of which is a level of recursion when it runs.
const MAX_STAGES: usize = 64;

/// What shapes a plan besides the text of the query.
#[derive(Clone, Debug, Default)]
pub(crate) struct Settings {
    /// The columns of each event. They replace those of `select`.
    pub(crate) columns: Option<Vec<Column>>,
    /// True if those of `select` follow them instead.
    pub(crate) keeps_selected: bool,
    /// How much to keep before and after each match.
    pub(crate) context: (Extent, Extent),
    /// What `data.*` stands for, once that is known.
    pub(crate) payload_fields: Option<Vec<String>>,
    pub(crate) lists: Lists,
    pub(crate) compiled_lists: CompiledLists,
    pub(crate) numeric: bool,
    pub(crate) unique_packets: bool,
    pub(crate) patterns: Patterns,
    /// In a hunt: the list of all that is found in an event.
    pub(crate) findings: Option<Expr>,
    /// True if only the first row of each event is kept.
    pub(crate) unique_events: bool,
}

struct Checker {
    settings: Settings,
    /// Where the query has `@end` or `@with`, and where it calls `percent`. A stage has to leave room for their values.
    other_events: Vec<usize>,
    percents: Vec<usize>,
    span: Option<OpenSpan>,
    shares: Option<Shares>,
    all_fields: Option<(Place, usize)>,
    names: Names,
    /// While the columns of `stats` are checked: the aggregates found in them.
    aggregates: Option<Vec<(Aggregate, Expr)>>,
    mentions: Vec<Mention>,
    /// `None` behind the query's own text.
    operators: Option<Vec<(Operator, Place)>>,
    terms: usize,
    filter: Expr,
    steps: Vec<Step>,
    columns: Option<Vec<(String, Expr)>>,
    /// The values that steps have attached to each event, as `duration`.
    attached: Vec<(String, Expr)>,
    /// The columns that `extend` and `expand` have added to an event's default ones.
    added: Vec<(String, Expr)>,
    /// How many values each row carries.
    width: usize,
    /// For each key of the last `stats`: the built-in field that it is, if any.
    key_fields: Vec<Option<Field>>,
    /// The same keys, and whether each is a `bin`.
    binned_keys: Vec<bool>,
}

/// Numbers each repeat of a name.
fn make_unique(columns: &mut [(String, Expr)]) {
    let written: Vec<_> = columns.iter().map(|(name, _)| name).collect();
    let unique = UniqueNames::new().claim_all(&written);
    columns.iter_mut().zip(unique).for_each(|((name, _), unique)| *name = unique);
}

pub(crate) fn check(text: &str, stages: &[(Stage, Place)], settings: &Settings) -> Checked<Plan> {
    if let Some((_, place)) = stages.get(MAX_STAGES) {
        return Err(Mistake::new(
            place.clone(),
            format!("a query has at most {MAX_STAGES} stages"),
        ));
    }
    let mut checker = Checker::new(stages, settings);
    if let Some(findings) = &settings.findings {
        if settings.context != Default::default() {
            return Err(Mistake::new(0..0, "a hunt cannot give the events around its matches"));
        }
        checker.begin_hunt(findings);
    }
    let leading = stages.iter().take_while(|(stage, _)| matches!(stage, Stage::Where(_))).count();
    let (filters, rest) = stages.split_at(leading);
    filters.iter().try_for_each(|(stage, place)| checker.stage(stage, place))?;
    if let (before, after) = settings.context
        && (before, after) != Default::default()
    {
        let matches = std::mem::replace(&mut checker.filter, Expr::TRUE);
        checker.steps.push(Step::Context { matches, before, after });
        checker.attach("matched");
    }
    let behind_filter = if settings.findings.is_some() { 0 } else { checker.steps.len() };
    rest.iter().try_for_each(|(stage, place)| checker.stage(stage, place))?;
    // Only now, so that every condition that can join the filter has done so, and loses no packet to a copy.
    if settings.unique_packets {
        checker.steps.insert(behind_filter, Step::UniquePackets);
        checker.all_fields.iter_mut().for_each(|(_, steps)| *steps += 1);
    }
    if settings.unique_events && checker.names.has_events() {
        checker.steps.push(Step::UniqueEvents);
    }
    checker.finish(text, settings)
}

impl Checker {
    fn new(stages: &[(Stage, Place)], settings: &Settings) -> Self {
        let places_of = |test: &dyn Fn(&Form) -> bool| {
            let mut places = Vec::new();
            for (stage, _) in stages {
                stage.walk(&mut |node| places.extend(test(&node.form).then_some(node.place.start)));
            }
            places.sort_unstable();
            places
        };
        Self {
            settings: settings.clone(),
            other_events: places_of(&|form| side_named(form).is_some()),
            percents: places_of(
                &|form| matches!(form, Form::Call { function, .. } if function == "percent"),
            ),
            span: None,
            shares: None,
            all_fields: None,
            added: Vec::new(),
            names: Names::default(),
            aggregates: None,
            mentions: Vec::new(),
            operators: Some(Vec::new()),
            terms: 0,
            filter: Expr::TRUE,
            steps: Vec::new(),
            columns: None,
            attached: Vec::new(),
            width: 0,
            key_fields: Vec::new(),
            binned_keys: Vec::new(),
        }
    }

    /// True behind `stats`, and in it outside its aggregates.
    fn is_among_groups(&self) -> bool {
        self.aggregates.is_some() || !self.names.has_events()
    }

    /// The built-in field that `value` is, or that it was grouped by.
    fn field_of(&self, value: &Expr) -> Option<Field> {
        match value {
            Expr::Column(index) => *self.key_fields.get(*index)?,
            other => other.field(),
        }
    }

    fn is_binned(&self, value: &Expr) -> bool {
        match value {
            Expr::Column(index) => self.binned_keys.get(*index) == Some(&true),
            other => matches!(other, Expr::Apply(Op::Bin(_), _)),
        }
    }

    fn finish(mut self, text: &str, settings: &Settings) -> Checked<Plan> {
        let (has_events, has_columns) = (self.names.has_events(), self.columns.is_some());
        let mentions = std::mem::take(&mut self.mentions);
        let operators = self.operators.take().unwrap_or_default();
        let mut columns = self.columns.take().unwrap_or_default();
        if let Some(replacement) = settings.columns.as_ref().filter(|_| has_events) {
            (self.names, self.span) = (Names::strict(), None);
            let selected = std::mem::replace(&mut columns, self.columns_of(replacement)?);
            columns.extend(selected.into_iter().filter(|_| settings.keeps_selected));
            columns.append(&mut self.attached);
            if !self.added.is_empty() {
                columns.append(&mut self.added);
                make_unique(&mut columns);
            }
        }
        if settings.numeric {
            columns.iter_mut().for_each(|(_, value)| {
                *value = Op::Function(Function::Numeric).of([value.clone()])
            });
        }
        let (names, columns) = columns.into_iter().unzip();
        let mut plan = Plan {
            filter: self.filter,
            steps: self.steps,
            names,
            columns,
            mentions,
            operators,
            text: text.into(),
            identity: if settings.numeric { Identity::AsNumber } else { Identity::AsNamed },
            most_threads: settings.patterns.most_threads(),
            has_events,
            has_columns,
            all_fields: self.all_fields,
        };
        plan.forget_unused_mentions();
        units::carry(&mut plan);
        Ok(plan)
    }

    /// An expression that is used as true or false.
    fn condition(&mut self, node: &Node) -> Checked<Expr> {
        let value = self.value(node)?;
        Ok(match &node.form {
            Form::Not
            | Form::And
            | Form::Or
            | Form::Compare(_)
            | Form::Text { .. }
            | Form::In { .. } => value,
            Form::Literal(constant) if value.truth().is_none() => {
                let arena = etlq_core::Arena::default();
                let example = match constant.value(&arena) {
                    Value::Guid(guid) => format!("provider == {guid}"),
                    other => format!("any contains \"{other}\""),
                };
                let mistake = Mistake::new(node.place.clone(), "a value alone is no condition");
                return Err(mistake.hint(format!("say where to look for it: {example}")));
            }
            Form::Arithmetic(_) | Form::Negative => Op::NonZero.of([value]),
            Form::Call { function, .. } if function == "len" => Op::NonZero.of([value]),
            _ => Op::Present.of([packet::as_condition(value)]),
        })
    }

    /// Has the run watch whether the operator at `node` ever works.
    fn site(&mut self, operator: Operator, node: &Node) -> Site {
        let Some(operators) = &mut self.operators else { return Site::NONE };
        operators.push((operator, node.place.clone()));
        Site::of_operator(operators.len() - 1)
    }

    /// Has the run watch whether a function ever takes what it is given.
    fn attempt(&mut self, call: Expr, node: &Node) -> Expr {
        if call.operands().is_empty() {
            call
        } else {
            Op::Attempt(self.site(Operator::Function, node)).of([call])
        }
    }

    fn value(&mut self, node: &Node) -> Checked<Expr> {
        // The constants of a list become one set.
        self.terms += usize::from(!matches!(node.form, Form::Literal(_)));
        if self.terms > names::MAX_TERMS {
            let mistake = Mistake::new(
                node.place.clone(),
                format!("a query has at most {} terms", names::MAX_TERMS),
            );
            return Err(mistake.hint("a list behind `in` counts as one, however long it is"));
        }
        if let Some(found) = self.of_other_event(node)? {
            return Ok(found);
        }
        let op = match &node.form {
            Form::Literal(constant) => return Ok(Expr::Constant(constant.clone())),
            Form::Name { name, quoted } => return self.name(name, *quoted, node),
            Form::BuiltIn(name) => return self.built_in(name, node),
            Form::Call { function, written } => {
                // `stats sum(x) | sort sum(x)` means the column.
                return match self.names.column_written_as(written, self.aggregates.is_some()) {
                    Some(column) => self.names.inline(&column, &node.place),
                    None => self.call(function, node),
                };
            }
            Form::Compare(_) | Form::Text { .. } | Form::In { .. } => {
                return self.comparison(node).and_then(|test| names::bounded(test, &node.place));
            }
            Form::Range | Form::Network(..) => {
                return Err(Mistake::new(node.place.clone(), "this can only follow `in`"));
            }
            Form::List => return Err(mistakes::misplaced_list(node)),
            Form::AllFields => {
                let mistake = Mistake::new(node.place.clone(), "`data.*` is several columns");
                return Err(mistake.hint(
                    "it stands in `select` or `extend`, before any `stats`; `data` is one value",
                ));
            }
            Form::Not => return self.logic(Op::Not, node),
            Form::And => return self.logic(Op::And, node),
            Form::Or => return self.logic(Op::Or, node),
            Form::Member(name) => return self.member(name, node),
            Form::Index => Op::Index,
            Form::Slice => {
                let slice = Op::Function(Function::Slice).of(self.values(&node.operands)?);
                return Ok(self.attempt(slice, node));
            }
            Form::Negative => Op::Function(Function::Negative),
            Form::Arithmetic(_) if node.operands.iter().any(is_address) => {
                let mistake = Mistake::new(node.place.clone(), "an address is no number");
                return Err(mistake.hint("a network stands behind `in` or `not in`"));
            }
            Form::Arithmetic(arithmetic) => {
                self.look_for_hyphen(node)?;
                Op::Arithmetic(*arithmetic, self.site(Operator::Arithmetic, node))
            }
        };
        Ok(op.of(self.values(&node.operands)?))
    }

    fn values(&mut self, nodes: &[Node]) -> Checked<Vec<Expr>> {
        nodes.iter().map(|node| self.value(node)).collect()
    }

    fn logic(&mut self, op: Op, node: &Node) -> Checked<Expr> {
        Ok(op.of(node
            .operands
            .iter()
            .map(|operand| self.condition(operand))
            .collect::<Checked<Vec<_>>>()?))
    }

    /// `sc-status` is a subtraction, but IIS has a field of that name.
    fn look_for_hyphen(&mut self, node: &Node) -> Checked<()> {
        let Some(name) = hyphenated(node) else { return Ok(()) };
        if self.names.column(&name, self.aggregates.is_some()).is_some() && !self.names.has_events()
        {
            let mistake = Mistake::new(node.place.clone(), "this is read as a subtraction");
            return Err(mistake.hint(format!("for the column, write it in backticks: `{name}`")));
        }
        self.mentions.push(Mention::Hyphenated(name));
        Ok(())
    }

    fn mention_field(&mut self, name: &str) {
        self.mentions.push(Mention::Field(name.to_owned()));
        self.ask_of_start(name);
    }

    fn name(&mut self, name: &str, quoted: bool, node: &Node) -> Checked<Expr> {
        let found = self.names.resolve(name, quoted, &node.place, self.aggregates.is_some())?;
        if let Expr::Payload(name) = &found {
            self.mention_field(name);
        }
        if let Some(field) = found.field().filter(|field| field.name() == name) {
            self.mentions.push(Mention::BuiltIn(field.name()));
            self.mentions.extend(field.site().map(Mention::Join));
        }
        Ok(found)
    }
}

fn is_address(node: &Node) -> bool {
    matches!(node.form, Form::Literal(Constant::Plain(Value::Ip(_))))
}

/// The text of `node`, if that is only words and hyphens.
fn hyphenated(node: &Node) -> Option<String> {
    match (&node.form, node.operands.as_slice()) {
        (Form::Name { name, quoted: false }, _) => Some(name.clone()),
        (Form::Arithmetic(Arithmetic::Subtract), [left, right])
            if left.place.end + 1 == right.place.start =>
        {
            Some(format!("{}-{}", hyphenated(left)?, hyphenated(right)?))
        }
        _ => None,
    }
}
