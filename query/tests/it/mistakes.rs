//! A wrong query gets a caret and a hint; a name that never occurs gets a note.

use etlq_query::Query;

use crate::{parse, run, sample};

#[test]
fn an_error_shows_its_place() {
    let error = Query::parse("pid == 4\n| where Größe = 3").unwrap_err();
    assert_eq!(
        error.to_string(),
        "line 2: `=` is no operator\n  | where Größe = 3\n                ^\n  hint: write `==`"
    );
}

#[test]
fn each_mistake_gets_its_mend() {
    let cases = [
        ("a == 1 AND b == 2", "AND", "write `and`"),
        ("SELECT time", "time", "write `select`"),
        ("a == 1 select b", "select", "put `|` before"),
        ("a == 1 | selct b", "selct", "write `select`"),
        ("cuont by name", "by", "write `count`"),
        ("a == 1 | head 5", "head", "write `limit`"),
        ("a contans 'x'", "contans", "write `contains`"),
        ("a == 'x", "'x", "never closed"),
        ("a == “x”", "“", "straight quotes"),
        (r"a == C:\x", ":", "text needs quotes"),
        ("(a == 1", "", "`)`"),
        ("a ==", "", "expected a value"),
        ("1 < a < 5", "<", "`and`"),
        ("a > 5sec", "5sec", "the units are"),
        ("a in 10.0.0.0/33", "10.0.0.0/33", "no network"),
        ("a == 10.0.0.0/8", "10.0.0.0/8", "behind `in`"),
        ("time > 00:46:48", "00:46:48", "no time"),
        ("keywords == 'GC'", "'GC'", "keyword_names()"),
        ("a == 300.1.1.1", "300.1.1.1", "no IP address"),
        ("time > 2020-13-01", "2020-13-01", "no time"),
        ("time > 5", "5", "is a time"),
        ("level == 'bad'", "'bad'", "or critical"),
        ("a == null", "null", "a name alone"),
        ("'cmd.exe'", "'cmd.exe'", "any contains"),
        ("a matches '('", "'('", "unclosed group"),
        ("a matches '(a{1000}){1000}'", "'(a{1000}){1000}'", "10 MiB"),
        ("select lenn(a)", "lenn", "write `len`"),
        ("select len(a, b)", "len(a, b)", "takes 1 argument"),
        ("select sum(a)", "sum(a)", "only `stats`"),
        ("stats a", "a", "aggregate it"),
        ("stats sum(max(a))", "max(a)", "only `stats`"),
        ("count by name | sort time", "time", "name, count"),
        ("count by bin(time, 5)", "5", "with a unit"),
        ("name == Process/Start", "Process/Start", "text needs quotes"),
        (
            "count by provider | where provider == {9e814aad-3204-11d2-9a82-006008a86939}",
            "{9e814aad-3204-11d2-9a82-006008a86939}",
            "provider_guid",
        ),
        ("limit x", "x", "a number of rows"),
        ("a | expnad b", "expnad", "write `expand`"),
        ("select @end.a", "@end", "behind `span"),
        ("span a to b | select @with.a", "@with", "with C"),
        ("span a by x, y to b by z", "z", "this side has 1 key, and another has 2"),
        ("select @header.tick", "tick", "write `ticks`"),
        ("@net.port == 1", "port", "local_port, remote_addr, remote_port"),
        ("count by process | select process.id", "process.id", "group by `process.id`"),
        ("select @bufer", "@bufer", "write `@buffer`"),
        ("select percent(a)", "percent(a)", "extend percent(count)"),
        ("count by a | stats percent(count)", "percent(count)", "an earlier `stats`"),
        ("count by a | select time_of(a)", "time_of(a)", "needs an event"),
        ("count by data.*", "data.*", "several columns"),
        ("select (a, b)", "(a, b)", "a list is no value"),
        ("count by `sc-status` | sort sc-status", "sc-status", "backticks"),
    ];
    for (query, place, said) in cases {
        let error = Query::parse(query).expect_err(query);
        assert!(
            query[error.place()] == *place && error.to_string().contains(said),
            "{query}: {error}"
        );
    }
}

#[test]
fn queries_past_a_limit_are_refused() {
    let cases = [
        ("(".repeat(100_000), "nests more than"),
        ("not ".repeat(10_000) + "a", "nests more than"),
        ("a + ".repeat(10_000) + "a", "nests more than"),
        ("(".repeat(30) + "a" + &" not contains 'x')".repeat(30), "too large"),
        ("a".repeat(2 << 20), "longer than"),
        ("a".to_owned() + &" | limit 1".repeat(100), "at most 64 stages"),
        ("select x as a".to_owned() + &" | select a + a as a".repeat(40), "too large"),
    ];
    for (query, said) in cases {
        assert!(Query::parse(&query).unwrap_err().to_string().contains(said), "{said}");
    }
    let deepest = format!("{}pid{}", "(".repeat(64), ")".repeat(64));
    assert!(!run(&parse(&deepest), &[sample()], 1).0.is_empty());
}

#[test]
fn no_mutated_query_panics() {
    let seeds = [
        "a.b[0] in (1, 2..3) or not x like 'é*' | select if(a, 1s, {5f1c7a52-0d3e-4b8a-9c11-2f6e8d4a7b90})",
        "span id == 1 to id == 2 by pid | stats p95(duration) / 2 as d by bin(time, 1s) | sort d desc | limit 3",
    ];
    let (mut random, traces, mut valid) = (fastrand::Rng::with_seed(7), [sample()], 0);
    for _ in 0..1500 {
        let mut chars: Vec<char> = seeds[random.usize(..seeds.len())].chars().collect();
        for _ in 0..random.usize(1..3) {
            let (from, to) = (random.usize(..chars.len()), random.usize(..chars.len()));
            if random.bool() { chars[to] = chars[from] } else { _ = chars.remove(to) }
        }
        match Query::parse(&String::from_iter(chars)) {
            Ok(query) if valid < 60 => {
                valid += usize::from(run(&query, &traces, 1).1.damage.is_empty())
            }
            Ok(query) => assert!(query.explain().contains("columns")),
            Err(error) => assert!(error.to_string().contains('^')),
        }
    }
    assert_eq!(valid, 60);
}

#[test]
fn what_never_occurred_gets_the_nearest_that_did() {
    let cases = [
        ("ComandLine contains 'x'", "field `ComandLine`; the nearest is `CommandLine`"),
        (
            "provider == 'Contoso.Chekout'",
            "provider `Contoso.Chekout`; the nearest is `Contoso.Checkout`",
        ),
        ("name == 'Process/Strat'", "name `Process/Strat`; the nearest is `Process/Start`"),
        ("elapsed > 0s | select Nope | limit 2", "has the field `Nope`"),
        ("Level == 2", "the nearest is `level`"),
        (
            "provider == 5f1c7a52-0d3e-4b8a-9c11-2f6e8d4a7b91",
            "the nearest is `5f1c7a52-0d3e-4b8a-9c11-2f6e8d4a7b90`",
        ),
        ("not decoded | limit 5", "5 events had no schema: 5f1c7a52"),
    ];
    for (query, said) in cases {
        let notes = crate::sentences(&run(&parse(query), &[sample()], 1).1);
        assert!(matches!(&notes[..], [.., note] if note.contains(said)), "{query}: {notes:?}");
    }
    assert_eq!(
        crate::sentences(
            &run(&parse("name == 'Process/Start' and commandline contains 'e'"), &[sample()], 1).1
        ),
        [""; 0]
    );
}
