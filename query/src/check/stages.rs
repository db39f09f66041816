//! Checks each stage, and adds its steps and columns.

use super::state::Shares;
use super::{Checked, Checker, make_unique};
use crate::error::{Mistake, Place};
use crate::expr::{Expr, Field, Function, Op};
use crate::needs::Needs;
use crate::plan::Step;
use crate::syntax::{Column, Form, Node, Stage};

/// The most columns that `data.*` may stand for. SQLite takes 2,000 in all.
const MOST_PAYLOAD_COLUMNS: usize = 1900;

impl Checker {
    pub(super) fn stage(&mut self, stage: &Stage, place: &Place) -> Checked<()> {
        match stage {
            Stage::Where(node) => {
                let condition = self.condition(node)?;
                self.keep_only(condition);
            }
            Stage::Select(columns) => {
                let columns = self.listed_columns(columns)?;
                self.added.clear();
                self.columns = Some(columns);
            }
            Stage::Stats { columns, by } => self.stats(columns, by, place)?,
            Stage::Count { by } => {
                let node = Node::leaf(
                    Form::Call { function: "count".into(), written: "count()".into() },
                    place.clone(),
                );
                self.stats(&[Column { name: "count".into(), node }], by, place)?;
                self.steps.push(Step::Sort(vec![(Expr::Column(by.len()), true)]));
            }
            Stage::Sort(keys) => {
                let keys = keys
                    .iter()
                    .map(|key| Ok((self.value(&key.node)?, key.descending)))
                    .collect::<Checked<_>>()?;
                self.steps.push(Step::Sort(keys));
            }
            Stage::Limit(rows) => match self.steps.last_mut() {
                Some(Step::Limit(earlier)) => *earlier = (*earlier).min(*rows),
                _ => self.steps.push(Step::Limit(*rows)),
            },
            Stage::Span(sides) => self.span(sides, place)?,
            Stage::Extend(columns) => {
                let columns = self.listed_columns(columns)?;
                self.extend(columns);
            }
            Stage::Expand { list: Column { name, node }, is_distinct } => {
                let list = self.value(node)?;
                self.steps.push(Step::Expand { list, is_distinct: *is_distinct });
                let column = vec![(name.clone(), Expr::Column(self.width))];
                self.names.define(&column);
                self.extend(column);
                self.width += 1;
            }
        }
        Ok(())
    }

    /// A condition runs as early as it can: in the workers, or at least before a sort.
    pub(super) fn keep_only(&mut self, condition: Expr) {
        let sorts =
            self.steps.iter().rev().take_while(|step| matches!(step, Step::Sort(_))).count();
        match self.steps.len() - sorts {
            0 => self.filter = Op::And.of([self.filter.clone(), condition]),
            position => self.steps.insert(position, Step::Where(condition)),
        }
    }

    pub(super) fn attach(&mut self, name: &str) {
        let column = (name.to_owned(), Expr::Column(self.width));
        self.names.define(std::slice::from_ref(&column));
        self.attached.retain(|(earlier, _)| earlier != name);
        self.attached.push(column);
        self.width += 1;
    }

    fn stats(&mut self, columns: &[Column], by: &[Column], place: &Place) -> Checked<()> {
        let (mut table, keys): (Vec<_>, Vec<_>) = (self.columns_of(by)?.into_iter().enumerate())
            .map(|(index, (name, key))| ((name, Expr::Column(index)), self.as_shown(key)))
            .unzip();
        self.names.begin_stats(table.clone());
        self.aggregates = Some(Vec::new());
        for column in columns {
            table.push((column.name.clone(), self.value(&column.node)?));
        }
        let aggregates = self.aggregates.take().unwrap_or_default();
        make_unique(&mut table);
        self.names.end_stats(&table);
        self.key_fields = keys.iter().map(|key| self.field_of(key)).collect();
        self.binned_keys = keys.iter().map(|key| self.is_binned(key)).collect();
        self.width = keys.len() + aggregates.len();
        self.steps.push(Step::Stats { keys, aggregates });
        (self.columns, self.span) = (Some(table), None);
        self.leave_room_for_shares(place);
        Ok(())
    }

    /// Many addresses lie in one method, and frames that look the same should count as one.
    pub(super) fn as_shown(&self, value: Expr) -> Expr {
        let has_frames = !self.settings.numeric && value.needs().includes(Needs::STACKS);
        if has_frames { Op::Function(Function::Names).of([value]) } else { value }
    }

    pub(super) fn columns_of(&mut self, columns: &[Column]) -> Checked<Vec<(String, Expr)>> {
        let checked =
            columns.iter().map(|column| Ok((column.name.clone(), self.value(&column.node)?)));
        let mut columns = checked.collect::<Checked<Vec<_>>>()?;
        make_unique(&mut columns);
        Ok(columns)
    }

    /// The columns of `select` or `extend`, with `data.*` written out. Later stages see only the names that the query
    /// itself has, so that what they mean does not depend on the traces.
    fn listed_columns(&mut self, columns: &[Column]) -> Checked<Vec<(String, Expr)>> {
        let (mut all, mut written) = (Vec::new(), Vec::new());
        for Column { name, node } in columns {
            if matches!(node.form, Form::AllFields) && self.names.has_events() {
                all.extend(self.payload_columns(node, columns)?);
            } else {
                written.push(all.len());
                all.push((name.clone(), self.value(node)?));
            }
        }
        make_unique(&mut all);
        self.names.define(&Vec::from_iter(written.into_iter().map(|index| all[index].clone())));
        Ok(all)
    }

    fn payload_columns(&mut self, node: &Node, beside: &[Column]) -> Checked<Vec<(String, Expr)>> {
        let fields = self.settings.payload_fields.as_deref();
        if fields.is_none() {
            self.all_fields.get_or_insert((node.place.clone(), self.steps.len()));
        }
        let Some(fields @ [_, ..]) = fields else {
            return Ok(vec![("data".into(), Expr::Field(Field::Data))]);
        };
        if fields.len() > MOST_PAYLOAD_COLUMNS {
            let message = format!(
                "these events have {} payload fields, and a table has at most {MOST_PAYLOAD_COLUMNS}",
                fields.len()
            );
            return Err(Mistake::new(node.place.clone(), message)
                .hint("filter by `provider` or `name` first"));
        }
        let is_taken = |name: &str| {
            Field::named(name).is_some()
                || self.names.column(name, false).is_some()
                || beside.iter().any(|it| it.name == name)
        };
        let title =
            |name: &String| if is_taken(name) { format!("data.{name}") } else { name.clone() };
        Ok(fields.iter().map(|name| (title(name), Expr::Payload(name.as_str().into()))).collect())
    }

    /// Each column takes the place of the one of its name, or else goes to the end.
    fn extend(&mut self, columns: Vec<(String, Expr)>) {
        let known = self.columns.as_mut().unwrap_or(&mut self.added);
        for column in columns {
            match known.iter_mut().find(|(name, _)| *name == column.0) {
                Some(namesake) => *namesake = column,
                None => known.push(column),
            }
        }
    }

    /// Shares are taken right behind the `stats`, so that no later `where` or `limit` changes their total.
    fn leave_room_for_shares(&mut self, behind: &Place) {
        let earlier = self.percents.partition_point(|&place| place < behind.end);
        let room = self.percents.len() - earlier;
        self.shares = Some(Shares { step: self.steps.len(), first: self.width, earlier });
        if room > 0 {
            self.steps.push(Step::Shares(vec![[Expr::NULL; 2]; room]));
            self.width += room;
        }
    }

    pub(super) fn percent(&mut self, node: &Node) -> Checked<Expr> {
        let wrong = |message: &str| {
            let mistake = Mistake::new(node.place.clone(), message);
            mistake.hint("write it as in `count by name | extend percent(count) as share`")
        };
        let Some(Shares { step, first, earlier }) =
            self.shares.take().filter(|_| self.aggregates.is_none())
        else {
            return Err(wrong("`percent` takes a column of an earlier `stats` or `count`"));
        };
        let part = self.value(&node.operands[0])?;
        let whole = node.operands.get(1).map_or(Ok(part.clone()), |whole| self.value(whole))?;
        self.shares = Some(Shares { step, first, earlier });
        let is_later = |part: &Expr| matches!(part, Expr::Column(index) if *index >= first);
        if part.has(&is_later) || whole.has(&is_later) {
            return Err(wrong("`percent` takes only what `stats` or `count` has given"));
        }
        let slot = self.percents.partition_point(|&place| place < node.place.start) - earlier;
        if let Some(Step::Shares(shares)) = self.steps.get_mut(step) {
            shares[slot] = [part, whole];
        }
        Ok(Expr::Column(first + slot))
    }
}
