//! The calls that the page can make. Each takes JSON and gives JSON; `page/types.js` describes the answers.
//!
//! No call names a file. A value from a trace goes to the page as text and never comes back: the page points at a
//! cell or a field, and the value is looked up again here.

mod edits;
mod event;
mod flame;
mod hunt;
mod leads;
mod notes;
mod overview;
mod processes;
mod reports;
mod results;
mod sharing;
mod timelines;
mod typing;
mod values;

use etlq_core::Progress;
use serde::de::DeserializeOwned;
use serde_json::{Value as Json, json};

pub(crate) use self::values::share_done;
use crate::problem::{Outcome, Problem};
use crate::workspace::Workspace;

pub(crate) type Call = fn(&Workspace, &[u8], &Progress) -> Outcome<Json>;

pub(crate) fn named(name: &str) -> Option<Call> {
    let call: Call = match name {
        "ping" => |_, _, _| Ok(json!({})),
        "session" => |workspace, _, _| overview::session(workspace),
        "traces" => |workspace, _, progress| overview::traces(workspace, progress),
        "providers" => |workspace, _, progress| overview::providers(workspace, progress),
        "reports" => |workspace, _, progress| reports::fitting(workspace, progress),
        "hunt" => |workspace, _, progress| hunt::summary(workspace, progress),
        "samples" => |workspace, _, progress| Ok(reports::samples(workspace, progress)?.into()),
        "processes" => |workspace, _, progress| processes::tree(workspace, progress),
        "learn" => |workspace, _, progress| typing::learn(workspace, progress),
        "check" => |workspace, body, _| Ok(typing::check(workspace, read(body)?)),
        "open" => |workspace, body, progress| results::open(workspace, read(body)?, progress),
        "rows" => |workspace, body, progress| results::rows(workspace, read(body)?, progress),
        "status" => |workspace, body, _| results::status(workspace, read(body)?),
        "stop" => |workspace, body, _| results::stop(workspace, read(body)?),
        "find" => |workspace, body, progress| results::find(workspace, read(body)?, progress),
        "histogram" => {
            |workspace, body, progress| timelines::histogram(workspace, read(body)?, progress)
        }
        "chart" => |workspace, body, progress| timelines::chart(workspace, read(body)?, progress),
        "edit" => |workspace, body, progress| edits::edit(workspace, read(body)?, progress),
        "value" => |workspace, body, progress| edits::value(workspace, read(body)?, progress),
        "event" => |workspace, body, progress| event::fields(workspace, read(body)?, progress),
        "context" => |workspace, body, progress| event::context(workspace, read(body)?, progress),
        "stack" => |workspace, body, progress| event::stack(workspace, read(body)?, progress),
        "flame" => |workspace, body, progress| flame::graph(workspace, read(body)?, progress),
        "command" => |workspace, body, progress| sharing::command(workspace, read(body)?, progress),
        "formats" => |workspace, body, progress| sharing::formats(workspace, read(body)?, progress),
        "save" => |workspace, body, progress| sharing::save(workspace, read(body)?, progress),
        _ => return None,
    };
    Some(call)
}

fn read<T: DeserializeOwned>(body: &[u8]) -> Outcome<T> {
    serde_json::from_slice(body)
        .map_err(|error| Problem::new(format!("the request is wrong: {error}")))
}
