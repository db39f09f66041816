//! Each modifier, on values that it matches and on near misses.

use super::{builder_with, hunt_of, hunted, logged, rule};
use crate::in_turn;

/// The test of the field `A` holds for `matching` alone, and its negation for `others` alone.
#[track_caller]
fn check(test: &str, matching: &[&str], others: &[&str]) {
    let values = matching.iter().chain(others);
    let trace = in_turn(values.map(|value| logged(&[("A", value), ("B", "Ref")])));
    for (condition, expected) in [("s", matching), ("not s", others)] {
        let hunt =
            hunt_of(&[rule("t", "category: app", &format!("s: {test}, condition: {condition}"))]);
        assert_eq!(hunted(&hunt, "select A", &trace).0, expected, "{condition}: {test}");
    }
}

#[test]
fn texts_match_without_case_and_with_wildcards() {
    check("{A: Ärger}", &["äRGER"], &["Ärgernis", ""]);
    check("{A: ''}", &[""], &[" "]);
    check("{A: '*'}", &["", "a"], &[]);
    check("{A: [a?c, 'x*y*z']}", &["abc", "x\ny z", "xyz"], &["ac", "abcd", "xzy"]);
    check(r"{A: 'a\*\\*\b'}", &[r"a*\x\b"], &[r"ax\x\b", r"a*x\b"]);
    check("{A|contains: [bc, 12]}", &["aBcd", "3124"], &["b c"]);
    check("{A|contains: [0x10, 1.10]}", &["a0x10", "1.10"], &["16", "1.15"]);
    check("{A|startswith: ab}", &["ABc"], &["cab"]);
    check("{A|endswith: ab}", &["cAB"], &["abc"]);
    check("{A|contains|all: [a, b]}", &["ba"], &["aa", "b"]);
    check("{A|cased|contains: aB}", &["xaB"], &["xab"]);
    check("{A|neq: [a, b]}", &["c"], &["A", "b"]);
    check("{A|expand: 'x%hosts%'}", &["xa", "xbcd"], &["xab", "x%hosts%"]);
    check("[needle, 'a*z']", &["a NEEDLE", "-abz-"], &["need"]);
    check("{'|all': [needle, ref]}", &["needle"], &["ref"]);
}

#[test]
fn a_long_list_gives_what_a_short_one_does() {
    let many = Vec::from_iter((0..100).map(|number| format!("w{number}x"))).join(", ");
    check(&format!("{{A|contains: [{many}]}}"), &["-W77X-"], &["w100x"]);
    check(&format!("{{A|endswith: [{many}]}}"), &["-w77x"], &["w77x-"]);
    check(&format!("{{A: [{many}]}}"), &["w0X"], &["w0x-"]);
}

#[test]
fn regular_expressions_have_case_and_flags() {
    check(r"{A|re: '^a\d+$'}", &["a12"], &["A12", "a1\nb"]);
    check(r"{A|re: '\<a\>'}", &["<a>"], &["b a c"]);
    check("{A|re|i: ab}", &["xAB"], &["a b"]);
    check("{A|re|m: '^b$'}", &["a\nb"], &["ab"]);
    check("{A|re|s: a.b}", &["a\nb"], &["ab"]);
}

#[test]
fn values_are_encoded_as_the_modifiers_say() {
    check(
        "{A|windash|contains: ' -s a-b'}",
        &["x /s a-b", "x –s a-b", "x ―s a-b"],
        &["x -s a/b", "x s a-b"],
    );
    check("{A|base64: hello}", &["aGVsbG8="], &["hello"]);
    let at_each_offset = ["aGVsbG8gd29ybGQ=", "eGhlbGxvIHdvcmxk", "eHhoZWxsbyB3b3JsZA=="];
    check("{A|base64offset|contains: hello}", &at_each_offset, &["aGVscCB3b3JsZA=="]);
    check("{A|wide|base64offset|contains: ping}", &["IABwAGkAbgBnACAA"], &["IHBpbmcg"]);
    check("{A|utf16be|base64: ab}", &["AGEAYg=="], &["YQBiAA=="]);
    check("{A|utf16|base64: ab}", &["//5hAGIA"], &["YQBiAA=="]);
}

#[test]
fn numbers_networks_times_and_other_fields_compare_as_such() {
    check("{A: [16, true]}", &["16", "0x10", "True"], &["160", "false"]);
    check("{A|gt: 9}", &["10"], &["9", "-10"]);
    check("{A|lte: 9.5}", &["9"], &["10"]);
    check(
        "{A|cidr: [10.0.0.0/9, 'fe80::/10']}",
        &["10.127.0.1", "fe80::1"],
        &["10.128.0.1", "::1"],
    );
    check("{A|hour|gte: 22}", &["2025-01-02 23:00:00.000"], &["2025-01-23 05:00:00.000"]);
    check("{A|week: 1}", &["2024-12-31T10:00:00Z"], &["2025-01-06T10:00:00Z"]);
    check("{A|fieldref: B}", &["ref"], &["B"]);
    check("{A|fieldref|endswith: B}", &["a ref"], &["refs"]);
}

#[test]
fn a_rule_that_cannot_run_is_named_and_the_others_run() {
    let deep = format!("s: {{A: a}}, condition: {}s{}", "(".repeat(30_000), ")".repeat(30_000));
    let negated = format!("s: {{A: a}}, condition: {}s", "not ".repeat(15_000));
    for (detection, cause) in [
        ("s: {A|re: '(?=a)'}, condition: s", "look-around"),
        ("s: {A|cidr: 10.0.0.0/33}, condition: s", "`10.0.0.0/33` is no network"),
        ("s: {A|expand: '%users%'}, condition: s", "`%users%` needs a list"),
        ("s: {A|contains|endswith: a}, condition: s", "do not go together"),
        ("s: {A|base64: 'a*'}, condition: s", "wildcard cannot be encoded"),
        ("s: {A|gt: many}, condition: s", "has to be a number"),
        ("s: {A|contain: a}, condition: s", "Unknown modifier 'contain'"),
        ("s: {A: {b: c}}, condition: s", "a map or a list"),
        ("s: {}, condition: s", "empty"),
        ("s: {A: a}, condition: s and not filter", "no such selection"),
        ("s: {A: a}, condition: 1 of x*", "fits no selection"),
        ("s: {A: a}, condition: s | count() > 3", "several events"),
        ("s: {A: a, A: b}, condition: s", "`bad` cannot run: YAML"),
        (&deep, "ondition"),
        (&negated, "ondition"),
    ] {
        let good = rule("good", "category: app", "s: {A: a}, condition: s");
        let hunt = builder_with(&[rule("bad", "category: app", detection), good]).build().unwrap();
        let [problem] = hunt.problems() else { panic!("{cause}: {:?}", hunt.problems()) };
        assert!(
            problem.to_string().starts_with("rules.yml: ") && problem.cause.contains(cause),
            "{problem}"
        );
        let (rows, report) = hunted(&hunt, "select @rule.title", &in_turn([logged(&[("A", "a")])]));
        assert_eq!((rows, report.coverage.unwrap().refused), (vec!["good".to_owned()], 1));
    }
}
