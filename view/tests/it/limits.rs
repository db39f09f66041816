//! The stated limits of requests and results, and requests that make no sense.

use etlq_testdata::TraceLogging;
use serde_json::json;

use crate::support::Served;

#[test]
fn a_request_that_is_too_large_is_refused() {
    let served = Served::sample();
    let (line, host) = (format!("POST /{}/api/check", served.token), served.own_host());
    let too_long = format!("Content-Length: {}", (2 << 20) + 1);
    assert_eq!(served.send(&line, &[&host, &too_long], "").status, 413);
    let padding = format!("Padding: {}", "x".repeat(64 << 10));
    assert_eq!(served.send(&line, &[&host, &padding], "").status, 431);
    assert_eq!(served.post("ping", &" ".repeat(2 << 20)).status, 200);
}

#[test]
fn a_page_has_200_rows_and_200_columns_and_says_so() {
    let served = Served::sample();
    assert_eq!(served.rows("").len(), 200);
    let columns = Vec::from_iter((0..201).map(|number| format!("pid as c{number}")));
    let query = format!("limit 1 | select {}", columns.join(", "));
    assert_eq!(served.rows(&query)[0]["cells"].as_array().unwrap().len(), 200);
    let warning = &served.run(&query).1["messages"][0]["text"];
    assert_eq!(warning, "only the first 200 columns are shown; a saved file has all");
}

#[test]
fn a_long_text_is_cut_in_its_cell_but_copied_and_compared_whole() {
    let long = "é".repeat(500);
    let said = |text: &str| TraceLogging::new("A", "B").wstr("Text", text).event();
    let (served, query) =
        (Served::of([said(&long), said(&format!("{long}!"))]), "Text | select Text");
    assert_eq!(served.rows(query)[0]["cells"][0][1], format!("{}…", "é".repeat(400)));
    let cell = json!({ "result": served.run(query).0, "row": 0, "column": 0 });
    assert_eq!(served.call("value", cell.clone())["text"], long);
    let only = served.call("edit", json!({ "query": query, "change": "only", "target": cell }));
    assert_eq!(served.run(only["query"].as_str().unwrap()).1["rows"], 1);
}

#[test]
fn the_result_that_was_used_longest_ago_makes_room() {
    let served = Served::sample();
    let results = Vec::from_iter((0..7).map(|number| served.run(&format!("limit {number}")).0));
    assert_eq!(
        served.outcome("status", &json!({ "result": results[0] }))["problem"]["is_expired"],
        true
    );
    assert_eq!(served.run("limit 1").0, results[1]);
}

#[test]
fn a_saved_file_is_given_once_and_only_the_last_two_wait() {
    let served = Served::sample();
    let save = || served.call("save", json!({ "query": "count by level", "format": "csv" }));
    let saved = [save(), save(), save()];
    let fetch = |index: usize| served.get(saved[index]["path"].as_str().unwrap()).status;
    assert_eq!([fetch(0), fetch(1), fetch(2), fetch(2)], [404, 200, 200, 404]);
}

#[test]
fn a_request_that_makes_no_sense_gets_a_reason() {
    let served = Served::sample();
    let (result, cell) = (
        served.run("").0,
        |row: u64, column: u64| json!({ "result": 1, "row": row, "column": column }),
    );
    let times = |edges| json!({ "query": "", "change": "times", "edges": edges });
    for (name, request, reason) in [
        ("open", json!([]), "the request is wrong"),
        ("open", json!({ "query": "(".repeat(100_000), "tab": 1 }), "nest"),
        ("rows", json!({ "result": result, "first": -1 }), "the request is wrong"),
        ("value", cell(u64::MAX, 0), "no such row"),
        ("value", cell(0, u64::MAX), "no such column"),
        ("event", json!({ "event": "zz" }), "names no event"),
        ("event", json!({ "event": "ffffffffffffffffffffffff" }), "no such event"),
        ("context", json!({ "event": "ffffffff00000000" }), "no such event"),
        ("stack", json!({ "event": "10000000000000000" }), "no such event"),
        ("edit", times(["x", "-1"]), "no such time"),
        (
            "edit",
            json!({ "query": "", "change": "within_group", "result": result, "row": 0 }),
            "no groups",
        ),
    ] {
        let message = served.problem(name, request);
        assert!(message.contains(reason), "{name}: {message}");
    }
    assert!(served.post("open", "{").body.contains("the request is wrong"));
    assert_eq!(served.post("none", "{}").status, 404);
}

#[test]
fn numbers_beyond_their_range_are_held_to_it() {
    let served = Served::sample();
    for bars in [0, u64::MAX] {
        let histogram = served.call("histogram", json!({ "query": "", "bars": bars }));
        assert!((1..=401).contains(&histogram["bars"].as_array().unwrap().len()));
    }
    let last =
        json!({ "result": served.run("").0, "first": u64::MAX, "count": u64::MAX, "whole": true });
    assert_eq!(served.call("rows", last)["rows"], json!([]));
    let flame = json!({ "query": "", "zoom": u32::MAX, "search": "", "function": u32::MAX });
    assert_eq!(served.call("flame", flame)["blocks"][0]["total"]["share"], 1.0);
}
