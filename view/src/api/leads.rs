//! The queries that lead from a trace, a provider, a process or an event to the events that belong with it.

use etlq_core::{Record, Time, Value};
use etlq_query::condition_for;
use etlq_session::Session;

/// The events in which each field has its value.
pub(super) fn matching<'a>(fields: impl IntoIterator<Item = (&'a str, Value<'a>)>) -> String {
    Vec::from_iter(fields.into_iter().map(|(name, value)| condition_for(name, value))).join(" and ")
}

/// The same, without the fields that are null.
fn matching_known<'a>(fields: impl IntoIterator<Item = (&'a str, Value<'a>)>) -> String {
    matching(fields.into_iter().filter(|(_, value)| !value.is_null()))
}

/// `kind` has the columns `provider`, `name`, `id`, `hook` and `opcode`.
pub(super) fn to_kind(kind: &Record<'_>) -> String {
    let names: &[_] = match (kind.get("name"), kind.get("id")) {
        (Value::Null, Value::Null) => &["provider", "name", "hook", "opcode"],
        (Value::Null, _) => &["provider", "name", "id"],
        _ => &["provider", "name"],
    };
    let fields = names.iter().map(|&name| (name, kind.get(name)));
    matching(fields.filter(|(name, value)| *name != "hook" || !value.is_null()))
}

/// An id means something only on its machine.
fn on_machine<'a>(session: &Session, machine: Value<'a>) -> (&'static str, Value<'a>) {
    ("@machine", if session.traces().len() > 1 { machine } else { Value::Null })
}

/// Ids are reused, so the key is used where there is one. The name is there for the reader.
pub(super) fn to_process(
    session: &Session,
    [name, key, id, machine]: [Value<'_>; 4],
) -> Option<String> {
    match (key, id) {
        (Value::Null, Value::Null) => None,
        (Value::Null, _) => {
            Some(matching_known([("process_id", id), on_machine(session, machine)]))
        }
        _ => Some(matching_known([("process", name), ("process.key", key)])),
    }
}

pub(super) fn to_thread(session: &Session, [tid, pid, machine]: [Value<'_>; 3]) -> Option<String> {
    let fields = [("tid", tid), ("pid", pid), on_machine(session, machine)];
    (!tid.is_null()).then(|| matching_known(fields))
}

pub(super) fn to_activity(activity: Value<'_>) -> Option<String> {
    let sides = ["activity", "related_activity"].map(|name| condition_for(name, activity));
    (!activity.is_null()).then(|| sides.join(" or "))
}

/// From the start of the second before `time` to the end of the second after.
pub(super) fn seconds_around(time: Time) -> Option<std::ops::Range<Time>> {
    let second = time.filetime() / Time::UNITS_PER_SECOND;
    let start_of = |second: i64| Time::from_filetime(second * Time::UNITS_PER_SECOND);
    Some(start_of(second - 1)?..start_of(second + 2)?)
}
