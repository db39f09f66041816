//! What the answers say.

use std::collections::HashMap;

use etlq_testdata::{awkward, kernel};
use serde_json::{Value as Json, json};

use crate::support::Served;

fn assert_leads_to_its_events(served: &Served, counted: &Json) {
    let query = counted["query"].as_str().unwrap();
    assert_eq!(served.run(query).1["rows"], counted["events"], "{query}");
}

#[test]
fn each_count_of_the_overview_leads_to_so_many_events() {
    let served = Served::sample();
    let overview = served.call("providers", json!({}));
    assert_eq!(overview["events"], 414);
    assert_leads_to_its_events(&served, &overview["failures"]);
    assert_leads_to_its_events(&served, &served.call("traces", json!({}))[0]);
    for provider in overview["providers"].as_array().unwrap() {
        assert_leads_to_its_events(&served, provider);
        for kind in provider["kinds"].as_array().unwrap() {
            assert_leads_to_its_events(&served, kind);
        }
    }
}

#[test]
fn the_flame_graph_of_a_report_counts_each_sample_once_and_says_what_it_shows() {
    let served = Served::new(etlq_testdata::profile::trace());
    let reports = served.call("reports", json!({}));
    let cpu = reports["reports"].as_array().unwrap().iter().find(|it| it["name"] == "cpu").unwrap();
    let flame = served.call("flame", json!({ "query": cpu["query"], "zoom": 0, "search": "" }));
    assert_eq!(
        (&flame["total"]["text"], &flame["of_events"]),
        (&json!("100"), &reports["samples"])
    );
}

#[test]
fn a_mistake_has_its_place_as_javascript_counts() {
    let checked = Served::sample()
        .call("check", json!({ "before": "name == '😀' and lenn(name)", "after": "" }));
    assert_eq!(checked["problem"]["place"][0], 17);
    assert!(checked["problem"]["hint"].as_str().unwrap().contains("`len"));
}

#[test]
fn a_value_keeps_its_digits_and_cannot_reorder_the_text_around_it() {
    let cells = &Served::new(awkward::trace()).rows("Large | select Large, Reversed")[0]["cells"];
    assert_eq!(cells[0], json!(["number", u64::MAX.to_string()]));
    assert!(cells[1][1].as_str().unwrap().is_ascii(), "{cells}");
}

#[test]
fn each_field_of_an_event_can_be_filtered_by() {
    let served = Served::sample();
    let event = &served.rows("name == 'Process/Start'")[0]["event"];
    let [own, context] =
        ["event", "context"].map(|name| served.call(name, json!({ "event": event })));
    for field in [&own["fields"], &own["header"], &context["fields"]]
        .iter()
        .flat_map(|it| it.as_array().unwrap())
    {
        let target = json!({ "event": event, "expression": field["expression"] });
        let only = served.call("edit", json!({ "query": "", "change": "only", "target": target }));
        let result = served.run(only["query"].as_str().unwrap()).0;
        assert!(
            served.call("find", json!({ "result": result, "event": event }))["row"].is_u64(),
            "{only}"
        );
    }
}

fn flame_of(served: &Served, query: &str) -> Json {
    served.call("flame", json!({ "query": query, "zoom": 0, "search": "" }))
}

#[test]
fn the_saved_stacks_are_those_of_the_flame_graph() {
    let served = Served::sample();
    for query in [
        "stack",
        "count by name",
        "select time, name",
        "select name, stack, pid",
        "expand stack as frame",
        "count by name, stack",
        "stats sum(pid) as `all of it` by process, stack",
        "span stack to stack by tid",
        "span stack to stack by tid | select tid, @end.stack",
    ] {
        let asked = json!({ "of": "stacks", "query": query, "format": "folded" });
        let folded = served.get(served.call("save", asked)["path"].as_str().unwrap()).body;
        let flame = flame_of(&served, query);
        let mut own = HashMap::<&str, f64>::new();
        for (frames, weight) in folded.lines().map(|line| line.rsplit_once(' ').unwrap()) {
            *own.entry(frames.rsplit(';').next().unwrap()).or_default() +=
                weight.parse::<f64>().unwrap();
        }
        let total = own.values().sum::<f64>();
        assert!(total > 0.0, "{query}");
        for function in flame["functions"].as_array().unwrap() {
            let saved = own.get(function["name"].as_str().unwrap()).unwrap_or(&0.0) / total;
            assert!(
                (saved - function["own"]["share"].as_f64().unwrap()).abs() < 1e-9,
                "{query}: {function}"
            );
        }
    }
}

#[test]
fn stacks_of_several_kinds_of_event_are_called_mixed() {
    // The events lie at the ticks from 1 on.
    let walk = |ticks| kernel::stack_walk(ticks, 4, 8, &[0x1000, 0x2000]);
    let other = kernel::disk_request(8);
    let served = Served::of([kernel::sample(8, 0x1000), walk(1), other, walk(3)]);
    let samples = served.call("samples", json!({}));
    assert_eq!(flame_of(&served, samples.as_str().unwrap())["is_mixed"], false);
    assert_eq!(flame_of(&served, "stack")["is_mixed"], true);
}

#[test]
fn what_a_query_makes_is_the_second_column_and_edits_keep_to_it() {
    let (served, query) =
        (Served::sample(), "span name == 'GC/Start' to name == 'GC/Stop' by pid, Count");
    let opened = served.call("open", json!({ "query": query, "tab": 1 }));
    assert_eq!(
        (&opened["columns"][1]["name"], &opened["row_name"]),
        (&json!("duration"), &json!("span"))
    );
    let cell = &served.rows(query)[0]["cells"][1];
    let target = json!({ "result": opened["result"], "row": 0, "column": 1 });
    let only = served.call("edit", json!({ "query": query, "change": "only", "target": target }));
    assert_eq!(
        only["query"],
        format!("{query} | where duration == {}s", cell[1].as_str().unwrap())
    );
}
