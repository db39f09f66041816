//! Conditions with three values, filters, coverage, and queries over matches.

use etlq_query::{Lists, Query, Reach};
use fastrand::Rng;

use super::{builder_with, hunt_of, hunted, logged, rule};
use crate::{in_turn, sentences};

const FIELDS: [&str; 3] = ["A", "B", "C"];

/// False, unknown or true, as 0, 1 or 2.
type Truth = u8;

/// A condition, with its truth for each of the 27 events. The selection `sA` tests the field `A`.
fn condition(random: &mut Rng, depth: usize) -> (String, Vec<Truth>) {
    let of_field =
        |field: usize| Vec::from_iter((0..27).map(|event| event / 3_u8.pow(field as u32) % 3));
    let ranked = |place: usize| {
        let each = [0, 1, 2].map(of_field);
        let sorted = |event: usize| {
            let mut truths = each.each_ref().map(|field| field[event]);
            truths.sort_unstable();
            truths[place]
        };
        (0..27).map(sorted).collect()
    };
    match random.usize(..if depth == 0 { 6 } else { 15 }) {
        field @ 0..3 => (format!("s{}", FIELDS[field]), of_field(field)),
        3 => ("1 of s*".into(), ranked(2)),
        4 => ("2 of them".into(), ranked(1)),
        5 => ("all of s*".into(), ranked(0)),
        choice => {
            let [(one, left), (other, right)] = [(); 2].map(|()| condition(random, depth - 1));
            let both = left.iter().zip(right);
            match choice % 3 {
                0 => (format!("not ({one})"), left.iter().map(|truth| 2 - truth).collect()),
                1 => (format!("({one}) and ({other})"), both.map(|(&a, b)| a.min(b)).collect()),
                _ => (format!("({one}) or ({other})"), both.map(|(&a, b)| a.max(b)).collect()),
            }
        }
    }
}

#[test]
fn only_what_is_true_by_three_valued_logic_is_reported() {
    let event = |number: u8| {
        let value = |field: usize| {
            [Some("no"), None, Some("yes")][usize::from(number / 3_u8.pow(field as u32) % 3)]
        };
        let (text, known) =
            (number.to_string(), (0..3).filter_map(|it| Some((FIELDS[it], value(it)?))));
        logged(&Vec::from_iter(known.chain([("N", text.as_str())])))
    };
    let (trace, mut random) = (in_turn((0..27).map(event)), Rng::with_seed(1));
    let conditions = Vec::from_iter((0..200).map(|_| condition(&mut random, 3)));
    let selections = "sA: {A: 'yes'}, sB: {B|contains: ye}, sC: {C|re: es$}";
    let rules = (0..).zip(&conditions).map(|(number, (text, _))| {
        rule(&format!("r{number}"), "category: app", &format!("{selections}, condition: {text}"))
    });
    let (rows, _) = hunted(&hunt_of(&Vec::from_iter(rules)), "select N, @rule.title", &trace);
    let matching = |event: usize| {
        let holding = (0..).zip(&conditions).filter(move |(_, (_, truths))| truths[event] == 2);
        holding.map(move |(number, _)| format!("{event}|r{number}"))
    };
    assert_eq!(rows, Vec::from_iter((0..27).flat_map(matching)));
    assert!((1000..4000).contains(&rows.len()));
}

#[test]
fn a_missing_field_is_null_only_to_the_rules_of_a_service() {
    let detections = [
        "s: {B: null}, condition: s",
        "s: {B|exists: false}, condition: s",
        "s: {B: b}, condition: not s",
    ];
    for (source, expected) in [("service: app", 3), ("category: app", 0)] {
        let mut builder = builder_with(&detections.map(|detection| rule("t", source, detection)));
        builder
            .sources("b.yaml", "sources: [{service: app, when: provider == 'App', payload: true}]");
        let trace = in_turn([logged(&[("A", "without")]), logged(&[("A", "with"), ("b", "b")])]);
        assert_eq!(
            hunted(&builder.build().unwrap(), "select A", &trace).0,
            vec!["without"; expected]
        );
    }
}

#[test]
fn a_filter_narrows_its_rule_and_a_correlation_does_not_run() {
    let named = |name| {
        format!("name: {name}\n{}", rule(name, "category: app", "s: {A|contains: a}, condition: s"))
    };
    let filter = "title: f\nlogsource: {category: app}\nfilter: {rules: [one], s: {A: ab}, condition: not s}\n";
    let correlation = "title: c\ncorrelation: {type: event_count, rules: [step], group-by: [A], timespan: 1m, condition: {gte: 5}}\n";
    let hunt = builder_with(&[
        named("one"),
        named("two"),
        named("step"),
        filter.into(),
        correlation.into(),
    ]);
    let (hunt, trace) =
        (hunt.build().unwrap(), in_turn([logged(&[("A", "ab")]), logged(&[("A", "ac")])]));
    assert_eq!(hunted(&hunt, "select A, @rule.title", &trace).0, ["ab|two", "ac|one", "ac|two"]);
    let causes = Vec::from_iter(hunt.problems().iter().map(|problem| problem.cause.as_str()));
    assert!(
        causes.len() == 2
            && causes[0].contains("`c` cannot run")
            && causes[1].contains("`step` is left out")
    );
}

#[test]
fn the_report_says_which_rules_could_have_matched() {
    let hunt = hunt_of(&[
        rule("whole", "category: app", "s: {A: x}, condition: s"),
        rule("partial", "category: app", "s: {A: x}, t: {Z: x}, condition: s or t"),
        rule("fields", "category: app", "s: {A: x}, t: {Z: x}, condition: s and not t"),
        rule("source", "category: dns_query", "s: {QueryName: x}, condition: s"),
        rule("id", "service: powershell", "s: {EventID: 4104}, condition: s"),
        rule("mapping", "category: other", "s: {A: x}, condition: s"),
    ]);
    let powershell = etlq_testdata::uuid!("a0c1853b-5c40-4b15-8766-3cf1c58f985a");
    let trace = in_turn([
        logged(&[("A", "a")]),
        etlq_testdata::Event::manifest(powershell, 4098).version(1),
    ]);
    let (rows, report) = hunted(&hunt, "", &trace);
    let rules = &report.coverage.as_ref().unwrap().rules;
    let of = |title| {
        rules.iter().find(|it| it.title == title).map(|it| (it.reach, it.lacking.concat())).unwrap()
    };
    assert_eq!(
        ["whole", "partial", "fields", "source", "id", "mapping"].map(of),
        [
            (Reach::Whole, ""),
            (Reach::Partial, "Z"),
            (Reach::NoFields, "Z"),
            (Reach::NoEvents, ""),
            (Reach::NoEvents, ""),
            (Reach::NoMapping, "")
        ]
        .map(|(reach, lacking)| (reach, lacking.to_owned()))
    );
    assert!(rows.is_empty());
    assert_eq!(
        sentences(&report).last().unwrap(),
        "of 6 rules loaded, 2 could have matched in these traces"
    );
}

#[test]
fn levels_compare_and_sort_by_severity() {
    let with_level = |level| {
        format!("level: {level}\n{}", rule(level, "category: app", "s: {A: a}, condition: s"))
    };
    let hunt = hunt_of(&["low", "critical", "informational", "high", "medium"].map(with_level));
    let rows = |query| hunted(&hunt, query, &in_turn([logged(&[("A", "a")])])).0;
    assert_eq!(rows("@rule.level >= high | select @rule.title"), ["critical", "high"]);
    assert_eq!(rows("@rule.level in (low, 'Critical') | select @rule.title"), ["critical", "low"]);
    assert_eq!(
        rows("count by @rule.level | where rule.level < 'medium' | sort rule.level"),
        ["informational|1", "low|1"]
    );
    assert_eq!(rows("stats max(@rule.level) as worst | where worst == critical"), ["critical"]);
    let mistake = Query::parse_hunt("@rule.level == warning", Lists::new(), &hunt).unwrap_err();
    assert_eq!(mistake.message(), "no rule has this level");
    assert!(Query::parse("select @rule.id").unwrap_err().lacks_hunt());
}

#[test]
fn the_evidence_has_the_fields_that_matched_and_the_place_in_a_long_one() {
    let detection = "s: {A|contains: needle}, t: {B: x}, u: {C: x}, condition: (s or t) and not u";
    let hunt = hunt_of(&[rule("t", "category: app", detection)]);
    let long = format!("{}Needle{}", "ä".repeat(1500), "z".repeat(1500));
    let trace = in_turn([logged(&[("A", &long), ("B", "b"), ("C", "c")])]);
    let expected = format!("…{}Needle{}…||", "ä".repeat(200), "z".repeat(794));
    assert_eq!(hunted(&hunt, "select @evidence.A, @evidence.B, @evidence.C", &trace).0, [expected]);
}
