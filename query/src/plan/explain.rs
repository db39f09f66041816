//! A plan, for people to read.

use std::fmt;

use super::{Plan, Span, Step};
use crate::expr::Expr;

fn list<T>(items: impl IntoIterator<Item = T>, show: impl Fn(T) -> String) -> String {
    items.into_iter().map(show).collect::<Vec<_>>().join(", ")
}

impl fmt::Display for Plan {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let times = (!self.starts_with_stats()).then_some("the time span of each buffer");
        let gathered = list(times.into_iter().chain(self.needs().gathered()), str::to_owned);
        writeln!(f, "survey   {}", if gathered.is_empty() { "none" } else { &gathered })?;
        let order = if self.starts_with_stats() { "in no order" } else { "merged by time" };
        let skips = if self.time_range().is_some() {
            ", without the buffers outside the time range"
        } else {
            ""
        };
        writeln!(f, "scan     on all threads, {order}{skips}")?;
        if self.filter.truth() != Some(true) {
            let reads =
                if self.filter.needs().has_survey() { "with schemas" } else { "headers only" };
            writeln!(f, "filter   {}  [in the workers, {reads}]", self.filter)?;
        }
        for (index, step) in self.steps.iter().enumerate() {
            let by = |keys: &[Expr]| {
                if keys.is_empty() {
                    String::new()
                } else {
                    format!(" by {}", list(keys, Expr::to_string))
                }
            };
            match step {
                Step::Where(condition) => writeln!(f, "where    {condition}"),
                Step::UniquePackets => writeln!(f, "unique   packets"),
                Step::UniqueEvents => writeln!(f, "unique   events"),
                Step::Context { matches, before, after } => {
                    writeln!(f, "context  {before} before and {after} after {matches}")
                }
                Step::Span(Span { sides, taken, .. }) => {
                    let side = |(word, side): (&str, &Vec<Expr>)| {
                        format!("{word} {}{}", side[0], by(&side[1..]))
                    };
                    let sides: Vec<_> =
                        ["span    ", "to", "with"].into_iter().zip(sides).map(side).collect();
                    let taken = list(
                        taken.iter().filter(|(_, value)| !value.is_null()),
                        |(side, value)| {
                            let owner = if *side == Span::END { "@end" } else { "@with" };
                            format!("{owner}.{value}")
                        },
                    );
                    let keeps = if taken.is_empty() { taken } else { format!("  [keeps {taken}]") };
                    writeln!(f, "{}{keeps}", sides.join(" "))
                }
                Step::Expand { list, is_distinct } => {
                    writeln!(f, "expand   {}{list}", if *is_distinct { "distinct " } else { "" })
                }
                Step::Shares(shares) => {
                    let used = shares.iter().filter(|[part, _]| !part.is_null());
                    writeln!(
                        f,
                        "percent  {}  [of the total over all groups]",
                        list(used, |[part, whole]| match (part.to_string(), whole.to_string()) {
                            (part, whole) if part == whole => part,
                            (part, whole) => format!("{part} in {whole}"),
                        })
                    )
                }
                Step::Stats { keys, aggregates } => {
                    let aggregates =
                        list(aggregates, |(aggregate, input)| format!("{aggregate}({input})"));
                    writeln!(
                        f,
                        "stats    {aggregates}{}{}",
                        by(keys),
                        if index == 0 { "  [in the workers]" } else { "" }
                    )
                }
                Step::Sort(keys) => {
                    let keys = list(keys, |(key, descending)| {
                        format!("{key}{}", if *descending { " desc" } else { "" })
                    });
                    match self.steps.get(index + 1) {
                        Some(Step::Limit(rows)) => {
                            writeln!(f, "sort     {keys}  [holds the top {rows} rows]")
                        }
                        _ => writeln!(f, "sort     {keys}  [spills to disk if it must]"),
                    }
                }
                Step::Limit(rows) => writeln!(f, "limit    {rows}"),
            }?;
        }
        let column = |(name, value): (&String, &Expr)| match value.to_string() {
            value if value == *name => value,
            value => format!("{value} as {name}"),
        };
        let more = if self.all_fields.is_some() {
            "  [`data.*` takes a pass of its own to find the fields]"
        } else {
            ""
        };
        writeln!(f, "columns  {}{more}", list(self.names.iter().zip(&self.columns), column))
    }
}
