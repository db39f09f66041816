//! The edits that a click makes in a query's text: how they read, and which rows they give.

use std::slice;

use etlq_core::{Time, Trace, Value};
use etlq_plugins::Registry;
use etlq_query::{Editor, SortOrder, Subject, in_one_line, name_in_query};
use etlq_testdata::TraceLogging;

use crate::{in_turn, parse, rows, sample};

const DEFAULTS: &str = "time, name, pid";
const FOUR: Value<'_> = Value::UInt(4);

#[track_caller]
fn editor(text: &str) -> Editor<'_> {
    Editor::new(text, DEFAULTS).unwrap()
}

fn second(number: i64) -> Time {
    Time::from_filetime(etlq_testdata::Trace::START_TIME + number * Time::UNITS_PER_SECOND).unwrap()
}

/// For each group of `count by {key}`: its count, and the queries for only it, all but it, and what is in it.
fn edits_of_groups(key: &str, trace: &Trace) -> Vec<(usize, [String; 3])> {
    let (of_events, of_groups) = (format!("select {key} as x"), format!("count by {key}"));
    let (of_events, column, mut all) = (editor(&of_events), Subject::Column("x"), Vec::new());
    let visit = |group: &etlq_core::Record<'_>| {
        let &[value, count] = group.values() else { panic!("{group:?}") };
        let within = editor(&of_groups).within_group(&[value]);
        let edits = [of_events.only(column, value), of_events.except(column, value), within];
        all.push((count.integer().unwrap() as usize, edits.map(Result::unwrap)));
    };
    parse(&of_groups).over(slice::from_ref(trace), &Registry::builtin()).for_each(visit).unwrap();
    all
}

#[track_caller]
fn assert_edits_split_the_events(key: &str, trace: &Trace) {
    let (groups, all) = (edits_of_groups(key, trace), rows("", trace).len());
    assert!(groups.len() > 1, "{key} has one value");
    for (count, [only, except, within]) in groups.into_iter().take(16) {
        for (query, expected) in [(only, count), (except, all - count), (within, count)] {
            assert_eq!(rows(&query, trace).len(), expected, "{query}");
        }
    }
}

#[test]
fn only_and_except_split_the_events_as_count_by_does() {
    let trace = sample();
    let of_header =
        ["time", "elapsed", "level", "provider_guid", "keywords", "decoded", "activity"];
    let of_joins = ["process", "path", "stack", "@net.remote_addr", "@duration"];
    for key in
        [&of_header[..], &of_joins, &["data", "ExitStatus", "pid > 4000", "elapsed / 3s"]].concat()
    {
        assert_edits_split_the_events(key, &trace);
    }
}

#[test]
fn any_text_or_number_comes_back_as_itself() {
    let texts = [
        "",
        "plain",
        "it's",
        "a \"b\"",
        "'\"",
        r"C:\a\",
        "a\r\nb",
        "a | limit 0",
        "# x",
        "\u{202e}.*",
        "12",
    ];
    let event = || TraceLogging::new("Contoso", "Said");
    let of_texts = in_turn(texts.map(|text| event().wstr("X", text).event()));
    assert_edits_split_the_events("X", &of_texts);
    let floats = [0.1, -2.5, 1e300, 1e-9, f64::INFINITY, f64::NAN].map(|it| event().f64("X", it));
    let integers =
        [event().u64("X", u64::MAX), event().u64("X", u64::MAX - 1), event().i64("X", i64::MIN)];
    assert_edits_split_the_events(
        "X",
        &in_turn(floats.into_iter().chain(integers).map(TraceLogging::event)),
    );
}

#[test]
fn any_name_of_a_field_can_be_written() {
    for name in ["Plain", "time", "and", "true", "two words", "a`b", "a.b", "1st", "größe", "@x"]
    {
        let trace = in_turn([TraceLogging::new("Contoso", "Said").u32(name, 7).event()]);
        let query = format!("@name == 'Said' | select {}", name_in_query(name));
        assert_eq!(rows(&query, &trace), ["7"], "{query}");
    }
}

#[test]
fn a_condition_goes_as_far_to_the_front_as_keeps_its_meaning() {
    for (before, after) in [
        ("", "pid == 4"),
        ("# note", "# note\npid == 4"),
        ("pid == 4", "pid == 4"),
        ("id == 1 # note\n| sort time", "id == 1 and pid == 4 # note\n| sort time"),
        ("id == 1 or id == 2", "(id == 1 or id == 2) and pid == 4"),
        ("sort time | select pid", "pid == 4 | sort time | select pid"),
        ("limit 5", "limit 5 | where pid == 4"),
        ("select tid as pid", "tid == 4 | select tid as pid"),
        ("id == 1 | count by pid", "id == 1 and pid == 4 | count by pid"),
        ("stats max(tid) as pid by name", "stats max(tid) as pid by name | where pid == 4"),
    ] {
        assert_eq!(editor(before).only(Subject::Column("pid"), FOUR).unwrap(), after);
    }
}

#[test]
fn a_field_of_the_event_is_not_mistaken_for_a_column_of_its_name() {
    let edited = editor("select tid as pid | limit 5").only(Subject::Field("pid"), FOUR);
    assert_eq!(edited.unwrap(), "select tid as pid | limit 5 | where @pid == 4");
}

#[test]
fn count_by_drops_what_only_shows_the_rows() {
    for (before, after) in [
        ("", "count by pid"),
        ("id == 1 | sort time | select name, pid", "id == 1 | count by pid"),
        ("id == 1 | count by name, pid | limit 3", "id == 1 | count by pid"),
        ("limit 5", "limit 5 | count by pid"),
        ("stats max(tid) as pid by name", "stats max(tid) as pid by name | count by pid"),
    ] {
        assert_eq!(editor(before).count_by(Subject::Column("pid")).unwrap(), after);
    }
}

#[test]
fn a_sort_replaces_the_last_unless_a_limit_depends_on_that() {
    let sorted = |text, order| editor(text).sorted_by("pid", order).unwrap();
    assert_eq!(
        sorted("id == 1 | sort time", Some(SortOrder::Descending)),
        "id == 1 | sort pid desc"
    );
    assert_eq!(
        sorted("sort time | limit 5", Some(SortOrder::Ascending)),
        "sort time | limit 5 | sort pid"
    );
    assert_eq!(sorted("id == 1 | sort pid", None), "id == 1");
    assert_eq!(editor("sort pid desc").sorting(), Some(("pid", SortOrder::Descending)));
    assert_eq!(editor("count by pid").sorting(), Some(("count", SortOrder::Descending)));
    assert_eq!(editor("sort pid | stats count() by pid").sorting(), None);
}

#[test]
fn columns_come_and_go() {
    let added = |text| editor(text).with_columns("cpu").unwrap();
    assert_eq!(added("id == 1"), "id == 1 | select time, name, pid, cpu");
    assert_eq!(added("select pid | limit 5"), "select pid, cpu | limit 5");

    let without_pid = |text, all: &[&str]| {
        editor(text).without_column("pid", &Vec::from_iter(all.iter().map(|&it| it.to_owned())))
    };
    assert_eq!(without_pid("", &["time", "name", "pid"]).unwrap(), "select time, name");
    assert_eq!(without_pid("select pid, tid", &["pid", "tid"]).unwrap(), "select tid");
    assert_eq!(
        without_pid("count by pid", &["pid", "count"]).unwrap(),
        "count by pid | select count"
    );
    assert_eq!(
        without_pid("select pid", &["pid"]).unwrap_err().message(),
        "the last column cannot be taken out"
    );
}

#[test]
fn a_range_of_times_replaces_the_last() {
    let first = editor("id == 1 | count by pid").within_times(Some(second(0)..second(10))).unwrap();
    assert_eq!(
        first,
        "id == 1 and time >= 2025-01-15T09:30:00Z and time < 2025-01-15T09:30:10Z | count by pid"
    );
    let narrower = editor(&first).within_times(Some(second(2)..second(3))).unwrap();
    assert_eq!(narrower, first.replace(":00Z", ":02Z").replace(":10Z", ":03Z"));
    let last = Time::from_filetime(second(3).filetime() - 1);
    assert_eq!(editor(&narrower).time_bounds(), (Some(second(2)), last));
    assert_eq!(editor(&narrower).within_times(None).unwrap(), "id == 1 | count by pid");
    assert_eq!(editor("time > 2025-01-15T09:30:00Z or id == 1").time_bounds(), (None, None));
}

#[test]
fn the_events_behind_groups_count_once_each() {
    for (query, events) in [
        ("count by pid", ""),
        (
            "id == 1 | sort time | limit 5 | select pid | count by pid",
            "id == 1 | sort time | limit 5",
        ),
        ("# note\nid == 1 | extend 1 as one | expand stack as frame | count by frame", "id == 1"),
    ] {
        assert_eq!(editor(query).events(), events);
    }
}

#[test]
fn an_edit_that_cannot_be_made_says_why() {
    assert!(Editor::new("id ==", DEFAULTS).is_err());
    let plain = editor("id == 1");
    assert_eq!(
        plain.only(Subject::Column("x"), FOUR).unwrap_err().message(),
        "there is no column `x`"
    );
    assert_eq!(plain.within_group(&[FOUR]).unwrap_err().message(), "the query makes no groups");
    assert!(plain.with_columns("cpu | limit 0").is_err());
}

#[test]
fn one_line_has_no_comments_and_no_double_quotes_of_its_own() {
    let query = "# title\nname == \"it's # \"\"x\"\"\"\n  | limit 1 # end";
    assert_eq!(in_one_line(query), "name == 'it''s # \"x\"' | limit 1");
}
