//! Holds the specialised evaluator against the obvious one, which looks at each event's values afresh.

use std::cmp::Ordering;
use std::collections::HashMap;

use etlq_core::Value;
use etlq_plugins::Registry;
use fastrand::Rng;

use crate::{parse, run, sample};

/// Constant for a kind, from the header, from a join, and from the payload.
const FIELDS: [&str; 14] = [
    "id",
    "level",
    "opcode",
    "name",
    "cpu",
    "pid",
    "tid",
    "process",
    "path",
    "message",
    "OrderId",
    "size",
    "IoSize",
    "QueryName",
];

#[derive(Clone, Debug)]
enum Plain {
    Number(i128),
    Text(String),
}

type Row = HashMap<&'static str, Plain>;
type Test = Box<dyn Fn(&Row) -> bool>;
type Accepts = fn(Ordering) -> bool;

fn compare(one: &Plain, other: &Plain) -> Ordering {
    match (one, other) {
        (Plain::Number(one), Plain::Number(other)) => one.cmp(other),
        (Plain::Text(one), Plain::Text(other)) => one.to_uppercase().cmp(&other.to_uppercase()),
        _ => unreachable!("each field has one type"),
    }
}

/// A filter as text, and as a function.
fn filter(random: &mut Rng, rows: &[Row], depth: u32) -> (String, Test) {
    if depth > 0 {
        let ((left, one), (right, other)) =
            (filter(random, rows, depth - 1), filter(random, rows, depth / 2));
        return match random.u8(..3) {
            0 => (format!("({left}) and ({right})"), Box::new(move |row| one(row) && other(row))),
            1 => (format!("({left}) or ({right})"), Box::new(move |row| one(row) || other(row))),
            _ => (format!("not ({left})"), Box::new(move |row| !one(row))),
        };
    }
    let field = FIELDS[random.usize(..FIELDS.len())];
    let values: Vec<_> = rows.iter().filter_map(|row| row.get(field)).collect();
    let value = values[random.usize(..values.len())].clone();
    let literal = match &value {
        Plain::Number(number) => number.to_string(),
        Plain::Text(text) => format!("'{}'", text.to_lowercase().replace('\'', "''")),
    };
    let orderings: [(_, Accepts); 6] = [
        ("{} == {}", Ordering::is_eq),
        ("{} != {}", Ordering::is_ne),
        ("{} < {}", Ordering::is_lt),
        ("{} >= {}", Ordering::is_ge),
        ("{} not in ({})", Ordering::is_ne),
        ("coalesce(Missing, {}) <= {}", Ordering::is_le),
    ];
    match orderings.get(random.usize(..7)) {
        Some(&(form, accepts)) => {
            let text = form.replacen("{}", field, 1).replacen("{}", &literal, 1);
            (
                text,
                Box::new(move |row| {
                    row.get(field).is_some_and(|own| accepts(compare(own, &value)))
                }),
            )
        }
        None => (field.to_owned(), Box::new(move |row| row.contains_key(field))),
    }
}

#[test]
fn random_filters_keep_the_events_that_the_obvious_evaluator_keeps() {
    let (traces, mut rows, mut offsets) = ([sample()], Vec::new(), Vec::new());
    let everything = parse(&format!("select offset, {}", FIELDS.join(", ")));
    let plain = |value: Value<'_>| {
        value.integer().map(Plain::Number).or_else(|| Some(Plain::Text(value.as_str()?.into())))
    };
    let report = everything.over(&traces, &Registry::builtin()).for_each(|row| {
        rows.push(
            FIELDS
                .into_iter()
                .filter_map(|field| Some((field, plain(row.get(field))?)))
                .collect::<Row>(),
        );
        offsets.push(row.get("offset").to_string());
    });
    assert!(report.unwrap().rows > 400);

    let (mut random, registry) = (Rng::with_seed(11), Registry::builtin());
    for round in 0..300 {
        let (text, test) = filter(&mut random, &rows, round % 4);
        let expected: Vec<_> = rows
            .iter()
            .zip(&offsets)
            .filter(|(row, _)| test(row))
            .map(|(_, offset)| offset.clone())
            .collect();
        // Behind a limit, the filter runs in a stage and not in the workers.
        let query =
            if round % 5 == 0 { format!("limit 9999 | where {text}") } else { text.clone() };
        let mut kept = Vec::new();
        parse(&format!("{query} | select offset"))
            .over(&traces, &registry)
            .for_each(|row| kept.push(row.get("offset").to_string()))
            .unwrap();
        assert_eq!(kept, expected, "{query}");
    }
}

#[test]
fn every_kind_of_query_gives_the_same_rows_on_any_number_of_threads() {
    let mut bytes = std::io::Cursor::new(Vec::new());
    etlq_testdata::workload::Workload::Profile.write(9, &mut bytes).unwrap();
    let traces = [etlq_core::Trace::new("profile", bytes.into_inner()).unwrap()];
    let queries = [
        "opcode != 46 | select offset, process",
        "stats count(), sum(offset / 7), avg(elapsed), first(offset), last(offset), min(tid), p90(tid), distinct(tid) by process",
    ];
    for query in queries.map(parse) {
        let [one, several] = [1, 3].map(|threads| run(&query, &traces, threads).0);
        assert!(one.len() > 1 && one == several);
    }
}
